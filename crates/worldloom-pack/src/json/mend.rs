//! Text that is not quite JSON: what the game's parser accepts all the same, and what only worldloom does.

use crate::Span;
use crate::read::EDITOR_KEYS;

/// The game takes every other Unicode space for a space.
const NO_BREAK_SPACES: [char; 5] = ['\u{85}', '\u{a0}', '\u{2007}', '\u{202f}', '\u{feff}'];

/// Lower-cases keywords, blanks leading zeros and odd spaces, and drops whatever follows the top object. Nothing moves.
///
/// The game does not look inside the objects and arrays of the editor's keys; `blank_unread` empties them.
pub fn mend(text: &str, blank_unread: bool) -> String {
    let mut mended = String::with_capacity(text.len());
    for token in tokens(text, blank_unread) {
        match token.as_bytes()[0] {
            b'a'..=b'z' | b'A'..=b'Z' => mended += &token.to_ascii_lowercase(),
            b'0'..=b'9' | b'+' | b'-' => mended += &right_aligned(&without_leading_zeros(token), token.len()),
            b'{' | b'[' if token.len() > 1 => mended += &format!("{{{}", right_aligned("}", token.len() - 1)),
            0x80.. if is_space(token) => mended += &right_aligned("", token.len()),
            _ => mended += token,
        }
    }
    mended
}

/// The comments, trailing commas and no-break spaces, each with what it is and with what to put in its place.
pub fn loose_tokens(text: &str) -> Vec<(Span, &'static str, &'static str)> {
    let (mut found, mut start, mut comma) = (Vec::new(), 0, None);
    for token in tokens(text, true) {
        let span = Span::from(start..start + token.len());
        start += token.len();
        if token.starts_with('/') {
            found.push((span, "a comment", ""));
        } else if token.starts_with(NO_BREAK_SPACES) {
            found.push((span, "a no-break space", " "));
        } else if !is_space(token) {
            found.extend(comma.filter(|_| matches!(token, "}" | "]")).map(|comma| (comma, "a trailing comma", "")));
            comma = (token == ",").then_some(span);
        }
    }
    found
}

fn is_space(token: &str) -> bool {
    token.starts_with(char::is_whitespace) || token.starts_with(NO_BREAK_SPACES)
}

fn right_aligned(text: &str, bytes: usize) -> String {
    " ".repeat(bytes - text.len()) + text
}

/// The tokens up to the end of the top object. With `join_unread`, an editor key's object or array is one token.
fn tokens(mut rest: &str, join_unread: bool) -> impl Iterator<Item = &str> {
    let (mut depth, mut is_unread) = (0, false);
    std::iter::from_fn(move || {
        let length = is_unread.then(|| bracketed_length(rest)).flatten().or_else(|| token_length(rest))?;
        let token;
        (token, rest) = rest.split_at(length);
        if token != ":" && !is_space(token) {
            is_unread = join_unread && token.starts_with("\"$") && EDITOR_KEYS.contains(&token.trim_matches('"'));
        }
        depth += i32::from(token == "{" || token == "[") - i32::from(token == "}" || token == "]");
        if token == "}" && depth == 0 {
            rest = "";
        }
        Some(token)
    })
}

/// The length of the object or array that `text` starts with, by the game's count of its brackets, which includes
/// those in strings. All of `text` if it does not end.
pub fn bracketed_length(text: &str) -> Option<usize> {
    let [open, close] = [*b"{}", *b"[]"].into_iter().find(|[open, _]| text.as_bytes().first() == Some(open))?;
    let mut depth = 0;
    let last = text.bytes().position(|byte| {
        depth += i32::from(byte == open) - i32::from(byte == close);
        depth == 0
    });
    Some(last.map_or(text.len(), |last| last + 1))
}

/// That of the string, comment, word or single character that `text` starts with.
fn token_length(text: &str) -> Option<usize> {
    let first = text.chars().next()?;
    let in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '-' | '.');
    let end = if first == '"' {
        let mut escaped = true;
        let closes = |byte| {
            let was_escaped = escaped;
            escaped = !was_escaped && byte == b'\\';
            !was_escaped && byte == b'"'
        };
        text.bytes().position(closes).map(|quote| quote + 1)
    } else if text.starts_with("//") {
        text.find(['\r', '\n'])
    } else if let Some(comment) = text.strip_prefix("/*") {
        comment.find("*/").map(|star| star + 4)
    } else if in_word(first) {
        text.find(|c| !in_word(c))
    } else {
        Some(first.len_utf8())
    };
    Some(end.unwrap_or(text.len()))
}

fn without_leading_zeros(number: &str) -> String {
    let (sign, mut digits) = number.split_at(usize::from(number.starts_with(['+', '-'])));
    while digits.starts_with('0') && digits[1..].starts_with(|c: char| c.is_ascii_digit()) {
        digits = &digits[1..];
    }
    format!("{sign}{digits}")
}
