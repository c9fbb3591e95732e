//! The parts of the protocol's messages that the server reads, and its way of naming files and places.

use std::path::{Path, PathBuf};

use line_index::{LineIndex, TextSize, WideEncoding, WideLineCol};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use worldloom_pack::Span;

use super::workspace::Buffer;

pub const INCREMENTAL_SYNC: u8 = 2;

/// A result, or why there is none, in words for the user.
pub type Answer = Result<Value, String>;

/// The parameters of all methods. Each method sends only some.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Params {
    pub text_document: TextDocument,
    pub position: Position,
    pub range: Range,
    pub content_changes: Vec<Change>,
    pub context: Context,
    pub new_name: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TextDocument {
    pub uri: String,
    pub version: Option<i32>,
    pub text: String,
}

#[derive(Deserialize)]
pub struct Change {
    /// Nothing if the whole text is replaced.
    pub range: Option<Range>,
    pub text: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Context {
    pub include_declaration: bool,
}

/// Both count from 0, and `character` in UTF-16 code units.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Position {
    line: u32,
    character: u32,
}

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

/// Converts between the positions of the protocol and the bytes of a text.
pub struct Lines<'a> {
    text: &'a str,
    index: LineIndex,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, index: LineIndex::new(text) }
    }

    /// A position beyond its line means the end of that line, and one beyond the text its end.
    pub fn offset(&self, Position { line, character }: Position) -> usize {
        let Some(range) = self.index.line(line) else { return self.text.len() };
        let content = self.text[range].trim_end_matches(['\r', '\n']);
        let wide = WideLineCol { line, col: character.min(content.len() as u32) };
        let column = self.index.to_utf8(WideEncoding::Utf16, wide).map_or(0, |place| place.col);
        usize::from(range.start()) + content.floor_char_boundary(column as usize)
    }

    pub fn range(&self, span: Span) -> Range {
        let position = |offset: u32| {
            let offset = TextSize::new(self.text.floor_char_boundary(offset as usize) as u32);
            let wide = self.index.to_wide(WideEncoding::Utf16, self.index.line_col(offset));
            wide.map(|wide| Position { line: wide.line, character: wide.col }).unwrap_or_default()
        };
        Range { start: position(span.start), end: position(span.end) }
    }

    pub fn edit(&self, span: Span, text: &str) -> Value {
        json!({ "range": self.range(span), "newText": text })
    }
}

/// The place that a request is about.
pub struct Cursor<'a> {
    pub buffer: &'a Buffer,
    pub lines: Lines<'a>,
    pub offset: u32,
}

impl<'a> Cursor<'a> {
    pub fn new(buffer: &'a Buffer, position: Position) -> Self {
        let lines = Lines::new(&buffer.text);
        Self { buffer, offset: lines.offset(position) as u32, lines }
    }
}

pub fn markdown(text: &str) -> Value {
    json!({ "kind": "markdown", "value": text })
}

/// Nothing for a document that is not a file.
pub fn path_of(uri: &str) -> Option<PathBuf> {
    let path = percent_decode_str(uri.strip_prefix("file://")?).decode_utf8().ok()?;
    Some(match path.strip_prefix('/') {
        Some(from_drive) if cfg!(windows) => from_drive.into(),
        Some(_) => path.as_ref().into(),
        None => format!("//{path}").into(),
    })
}

pub fn uri_of(path: &Path) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'.').remove(b'-').remove(b'_');
    let path = std::path::absolute(path).unwrap_or_default().to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let rest = path.strip_prefix("//").map_or_else(|| format!("/{}", path.trim_start_matches('/')), str::to_owned);
    format!("file://{}", utf8_percent_encode(&rest, ESCAPED))
}
