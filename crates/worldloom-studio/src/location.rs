//! A place in an author's files, as reports give it.

use std::fmt;

use serde::Serialize;
use worldloom_engine::Source;
use worldloom_pack::Origin;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Location {
    /// The `Type` of the node there.
    #[serde(rename = "type")]
    pub type_name: &'static str,
    /// The file's path in its pack.
    pub file: String,
    /// Its path as the user would open it.
    pub path: String,
    pub pointer: String,
    pub line: usize,
    pub column: usize,
    /// The name of the nearest named entry around it.
    pub label: Option<String>,
}

impl Location {
    pub fn new(type_name: &'static str, origin: &Origin) -> Self {
        let (line, column) = origin.line_and_column();
        let (file, path) = (origin.file.path.clone(), origin.file.shown_path.clone());
        let label = origin.label.as_deref().map(str::to_owned);
        Self { type_name, file, path, pointer: origin.pointer(), line, column, label }
    }

    /// With only the file's name, for long lists.
    pub fn file_and_line(&self) -> String {
        format!("{}:{}", self.file.rsplit('/').next().unwrap_or_default(), self.line)
    }

    /// Likewise, with the label.
    pub fn brief(&self) -> String {
        self.file_and_line() + &self.label_after()
    }

    /// What to call a `Props` entry within its biome.
    pub fn entry_name(&self) -> String {
        self.pointer.clone() + &self.label_after()
    }

    fn label_after(&self) -> String {
        self.label.iter().map(|label| format!(" ({label:?})")).collect()
    }

    /// Where the node's key is, if that is written.
    pub fn of_field(source: &Source, key: &str) -> Self {
        Self::new(source.type_name, &source.origin.field(key))
    }
}

impl From<&Source> for Location {
    fn from(source: &Source) -> Self {
        Self::new(source.type_name, &source.origin)
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}{}", self.path, self.line, self.column, self.label_after())
    }
}

/// Equal for all that was linked from one node of a pack, however often it is imported.
pub(crate) fn identity(source: &Source) -> (usize, &str, u32) {
    (source.origin.file.pack, &source.origin.file.path, source.origin.span.start)
}
