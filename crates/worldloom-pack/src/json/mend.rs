//! Turns the oddities that the game's parser accepts into standard JSON, without moving anything.

/// Lower-cases keywords, blanks leading zeros and drops whatever follows the top object.
pub fn mend(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    let mut depth = 0;
    while mended.len() < text.len() {
        let token = first_token(&text[mended.len()..]);
        match token.as_bytes()[0] {
            b'a'..=b'z' | b'A'..=b'Z' => mended += &token.to_ascii_lowercase(),
            b'0'..=b'9' | b'+' | b'-' => mended += &format!("{:>1$}", without_leading_zeros(token), token.len()),
            _ => mended += token,
        }
        depth += i32::from(token == "{" || token == "[") - i32::from(token == "}" || token == "]");
        if token == "}" && depth == 0 {
            break;
        }
    }
    mended
}

/// The string, comment, word or single character that `text` starts with.
fn first_token(text: &str) -> &str {
    let in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '-' | '.');
    let end = if text.starts_with('"') {
        let mut escaped = true;
        let closes = |byte| {
            let was_escaped = escaped;
            escaped = !was_escaped && byte == b'\\';
            !was_escaped && byte == b'"'
        };
        text.bytes().position(closes).map(|quote| quote + 1)
    } else if text.starts_with("//") {
        text.find('\n')
    } else if text.starts_with("/*") {
        text.find("*/").map(|star| star + 2)
    } else if text.starts_with(in_word) {
        text.find(|c| !in_word(c))
    } else {
        text.chars().next().map(char::len_utf8)
    };
    &text[..end.unwrap_or(text.len())]
}

fn without_leading_zeros(number: &str) -> String {
    let (sign, mut digits) = number.split_at(usize::from(number.starts_with(['+', '-'])));
    while digits.starts_with('0') && digits[1..].starts_with(|c: char| c.is_ascii_digit()) {
        digits = &digits[1..];
    }
    format!("{sign}{digits}")
}
