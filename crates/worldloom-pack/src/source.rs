//! Files as text, and places in them.

use std::collections::VecDeque;
use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::json::{self, Json, Value};

/// A range of bytes in a file's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn contains(self, other: Span) -> bool {
        self.start <= other.start && other.end <= self.end
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }
}

/// The text of one file of a pack.
pub struct SourceFile {
    /// The place of its pack in the list of packs.
    pub pack: usize,
    /// Its path in the pack, with `/`.
    pub path: String,
    /// Its path as the user would open it.
    pub shown_path: String,
    pub text: String,
    /// Most files are never asked about a place, so their tree is not kept but parsed again.
    tree: OnceLock<Option<Json>>,
    line_starts: OnceLock<Vec<usize>>,
}

impl SourceFile {
    pub fn new(pack: usize, path: String, shown_path: String, text: String) -> Arc<Self> {
        Arc::new(Self { pack, path, shown_path, text, tree: OnceLock::new(), line_starts: OnceLock::new() })
    }

    /// A file that belongs to no pack on disk.
    pub fn detached(name: &str, text: impl Into<String>) -> Arc<Self> {
        Self::new(0, name.to_owned(), name.to_owned(), text.into())
    }

    /// The number of the line that holds a byte, from 1, and where it starts.
    pub(crate) fn line_at(&self, offset: usize) -> (usize, usize) {
        let after_breaks = || self.text.match_indices('\n').map(|(end, _)| end + 1);
        let starts = self.line_starts.get_or_init(|| [0].into_iter().chain(after_breaks()).collect());
        let number = starts.partition_point(|start| *start <= offset);
        (number, starts[number - 1])
    }

    /// The JSON as the author wrote it, before any rewriting.
    pub fn tree(&self) -> Option<&Json> {
        self.tree.get_or_init(|| json::parse_leniently(&self.text)).as_ref()
    }
}

/// The place in the author's JSON that something came from.
#[derive(Clone)]
pub struct Origin {
    pub file: Arc<SourceFile>,
    pub span: Span,
    /// The name of the nearest named entry around it.
    pub label: Option<Arc<str>>,
}

impl Origin {
    pub fn new(file: &Arc<SourceFile>, span: Span) -> Self {
        Self { file: file.clone(), span, label: None }
    }

    /// Equal for two origins at one place of one file, and for no others while the file lives.
    pub fn id(&self) -> (usize, Span) {
        (Arc::as_ptr(&self.file).addr(), self.span)
    }

    pub fn contains(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.file, &other.file) && self.span.contains(other.span)
    }

    /// The line and the column in characters, both from 1.
    pub fn line_and_column(&self) -> (usize, usize) {
        let (line, start) = self.file.line_at(self.span.start as usize);
        let before = self.file.text.get(start..self.span.start as usize).unwrap_or_default();
        (line, before.chars().count() + 1)
    }

    /// The JSON pointer of the innermost value or member around this place.
    pub fn pointer(&self) -> String {
        self.locate().map(|(pointer, _)| pointer).unwrap_or_default()
    }

    /// The value of a key of the object here; this place itself if the key is not written.
    pub fn field(&self, key: &str) -> Self {
        self.narrowed(|json| json.get(key))
    }

    /// An element of the list here, whose entries may be named; this place itself if there is none.
    pub fn item(&self, index: usize) -> Self {
        self.narrowed(|json| match &json.value {
            Value::Array(items) => items.get(index),
            Value::Object(members) => members.get(index).map(|member| &member.value),
            _ => None,
        })
    }

    /// The shallowest string with this text in the value here; this place itself if there is none.
    pub fn string(&self, text: &str) -> Self {
        self.narrowed(|json| {
            let mut pending = VecDeque::from([json]);
            while let Some(json) = pending.pop_front() {
                if json.as_str() == Some(text) {
                    return Some(json);
                }
                pending.extend(json.items().iter().chain(json.members().iter().map(|member| &member.value)));
            }
            None
        })
    }

    /// The innermost value around this place.
    pub fn json(&self) -> Option<&Json> {
        self.locate().map(|(_, json)| json)
    }

    fn narrowed(&self, step: impl FnOnce(&Json) -> Option<&Json>) -> Self {
        let span = self.json().and_then(step).map_or(self.span, |json| json.span);
        Self { span, ..self.clone() }
    }

    fn locate(&self) -> Option<(String, &Json)> {
        let (mut pointer, mut json) = (String::new(), self.file.tree()?);
        while let Some((step, child)) = json.child_around(self.span) {
            pointer = format!("{pointer}/{}", step.replace('~', "~0").replace('/', "~1"));
            json = child;
        }
        Some((pointer, json))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, column) = self.line_and_column();
        write!(f, "{}:{line}:{column}", self.file.shown_path)
    }
}

impl fmt::Debug for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_knows_its_line_and_pointer() {
        let file = SourceFile::detached("a.json", "{\"é\": 1,\n \"é/b\": [0, {\"C\": 5}]}");
        let place = Origin::new(&file, file.tree().unwrap().span).field("é/b").item(1).field("C");
        assert_eq!(place.to_string(), "a.json:2:19");
        assert_eq!(place.pointer(), "/é~1b/1/C");
        assert_eq!(place.field("Absent").span, place.span);
    }
}
