//! JSON as it is while someone types: any text gives a tree.

use std::iter::Peekable;

use worldloom_pack::{Span, deeper, limits};

pub struct Item {
    /// That of an object or a list which is never closed reaches past the end of the text.
    pub span: Span,
    pub kind: Kind,
}

pub enum Kind {
    /// A string, with the span between its quotes.
    Text(String, Span),
    /// A number, `true`, or anything else without quotes.
    Word,
    /// The room after a colon where a value is still to come.
    Gap,
    List(Vec<Item>),
    Object(Vec<Entry>),
}

pub struct Entry {
    pub key: Item,
    /// Nothing until there is a colon.
    pub value: Option<Item>,
}

impl Item {
    /// A string that lacks its closing quote is taken to end at the `cursor`, if that is in it, or else with its line.
    pub fn parse(text: &str, cursor: Option<u32>) -> Self {
        let tokens = Tokens { text, at: 0, cursor: cursor.map(|offset| offset as usize) }.peekable();
        Parser { tokens, end: text.len() as u32 + 1, open: Vec::new() }.value(0)
    }

    pub fn text(&self) -> Option<&str> {
        if let Kind::Text(text, _) = &self.kind { Some(text) } else { None }
    }

    /// Whether typing at this offset would go into it.
    pub fn holds(&self, offset: u32) -> bool {
        let Span { start, end } = match self.kind {
            Kind::Text(_, inside) => inside,
            Kind::Word | Kind::Gap => self.span,
            Kind::List(_) | Kind::Object(_) => Span { start: self.span.start + 1, end: self.span.end - 1 },
        };
        (start..=end).contains(&offset)
    }
}

enum Token {
    Mark(u8, u32),
    /// With whether a colon follows, which makes it a key.
    Scalar(Item, bool),
}

struct Tokens<'a> {
    text: &'a str,
    at: usize,
    cursor: Option<usize>,
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        self.skip_blanks();
        let (start, rest) = (self.at, &self.text[self.at..]);
        let kind = match *rest.as_bytes().first()? {
            mark @ (b'{' | b'}' | b'[' | b']' | b':' | b',') => {
                self.at += 1;
                return Some(Token::Mark(mark, start as u32));
            }
            b'"' => self.string(),
            _ => {
                self.at += rest.find(|it: char| it.is_whitespace() || "{}[]:,\"".contains(it)).unwrap_or(rest.len());
                Kind::Word
            }
        };
        let item = Item { span: (start..self.at).into(), kind };
        self.skip_blanks();
        Some(Token::Scalar(item, self.text[self.at..].starts_with(':')))
    }
}

impl Tokens<'_> {
    fn skip_blanks(&mut self) {
        let mut rest = self.text[self.at..].trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
        while let Some((_, end)) = [("//", "\n"), ("/*", "*/")].iter().find(|(start, _)| rest.starts_with(start)) {
            rest = rest.split_once(end).map_or("", |(_, after)| after.trim_start());
        }
        self.at = self.text.len() - rest.len();
    }

    fn string(&mut self) -> Kind {
        let (start, rest) = (self.at + 1, &self.text[self.at + 1..]);
        let mut stops = stops(rest).map(|index| start + index);
        let mut end = stops.next().unwrap_or(self.text.len());
        let is_quote = |at: usize| self.text[at..].starts_with('"');
        let mut is_closed = is_quote(end);
        if let Some(cursor) = self.cursor.filter(|cursor| (start..=end).contains(cursor)) {
            // The quotes further on in the line pair up among themselves if this string has none of its own.
            is_closed = is_closed && stops.take_while(|&at| is_quote(at)).count() % 2 == 0;
            end = if is_closed { end } else { cursor };
        }
        self.at = end + usize::from(is_closed);
        let written = &self.text[start..end];
        let unescaped = written.contains('\\').then(|| serde_json::from_str(&self.text[start - 1..self.at]).ok());
        Kind::Text(unescaped.flatten().unwrap_or_else(|| written.to_owned()), (start..end).into())
    }
}

/// The offsets of the line breaks, and of the quotes that are not escaped.
fn stops(text: &str) -> impl Iterator<Item = usize> {
    let mut is_escaped = false;
    text.bytes().enumerate().filter_map(move |(index, byte)| {
        let is_stop = matches!(byte, b'\n' | b'\r') || byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_stop.then_some(index)
    })
}

struct Parser<'a> {
    tokens: Peekable<Tokens<'a>>,
    end: u32,
    /// The closing marks that are due.
    open: Vec<u8>,
}

impl Parser<'_> {
    /// The value that comes next, or the gap from `start` on.
    fn value(&mut self, start: u32) -> Item {
        let is_value = |token: &Token| matches!(token, Token::Scalar(_, false) | Token::Mark(b'{' | b'[', _));
        match self.tokens.next_if(is_value) {
            Some(Token::Scalar(item, _)) => item,
            Some(Token::Mark(mark, start)) => self.container(mark, start),
            None => Item { span: Span { start, end: self.next_start() }, kind: Kind::Gap },
        }
    }

    fn next_start(&mut self) -> u32 {
        match self.tokens.peek() {
            Some(Token::Mark(_, at)) => *at,
            Some(Token::Scalar(item, _)) => item.span.start,
            None => self.end,
        }
    }

    fn container(&mut self, opening: u8, start: u32) -> Item {
        if self.open.len() > 2 * limits::NESTING {
            return Item { span: Span { start, end: start + 1 }, kind: Kind::Word };
        }
        let (mut items, mut entries, is_list) = (Vec::new(), Vec::new(), opening == b'[');
        let closing = if is_list { b']' } else { b'}' };
        self.open.push(closing);
        let end = loop {
            // What can only belong to something further out ends this too.
            let is_foreign = match self.tokens.peek() {
                Some(Token::Mark(mark, _)) => *mark != closing && self.open.contains(mark),
                Some(Token::Scalar(_, is_key)) => *is_key && is_list,
                None => true,
            };
            if is_foreign {
                break self.end.min(self.next_start() + 1);
            }
            match self.tokens.next() {
                Some(Token::Mark(mark, at)) if mark == closing => break at + 1,
                Some(Token::Mark(mark @ (b'{' | b'['), at)) => items.push(deeper(|| self.container(mark, at))),
                Some(Token::Scalar(item, _)) if is_list => items.push(item),
                Some(Token::Scalar(key, has_colon)) => {
                    let colon = self.next_start();
                    let value = self.tokens.next_if(|_| has_colon).map(|_| deeper(|| self.value(colon + 1)));
                    entries.push(Entry { key, value });
                }
                _ => {}
            }
        };
        self.open.pop();
        let span = Span { start, end: end.max(start + 2) };
        Item { span, kind: if is_list { Kind::List(items) } else { Kind::Object(entries) } }
    }
}
