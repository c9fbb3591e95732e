//! What is wrong with a pack, and where.

use std::fmt;

use worldloom_pack::{Origin, Severity};

/// Why packs could not be opened or a world could not be built. It shows as all of its diagnostics.
///
/// ```
/// let error = worldloom::Packs::demo().world("Dmeo").unwrap_err();
/// assert_eq!(error.diagnostics()[0].code(), "unknown-world");
/// ```
#[derive(Clone)]
pub struct Error(pub(crate) Vec<Diagnostic>);

impl Error {
    pub(crate) fn new(diagnostics: impl IntoIterator<Item = worldloom_pack::Diagnostic>) -> Self {
        Self(diagnostics.into_iter().map(Diagnostic).collect())
    }

    /// Every error that was found. There is at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n\n"))
    }
}

/// The same as `Display`, since this is what `main` and `unwrap` print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// One finding about a pack. It shows as a message with the line of the file that it is about.
#[derive(Clone, Debug)]
pub struct Diagnostic(pub(crate) worldloom_pack::Diagnostic);

impl Diagnostic {
    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// The stable name of its kind, such as `unknown-field`.
    pub fn code(&self) -> &str {
        self.0.code.as_str()
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to do about it, where that is known.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The place that it is about, if it has one.
    pub fn location(&self) -> Option<Location<'_>> {
        self.0.origin.as_ref().map(Location)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A place in a pack's JSON. It shows as `path:line:column`.
#[derive(Clone, Copy, Debug)]
pub struct Location<'a>(pub(crate) &'a Origin);

impl<'a> Location<'a> {
    /// The file's path within its pack, with `/`.
    pub fn file(&self) -> &'a str {
        &self.0.file.path
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.0.line_and_column().0
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> usize {
        self.0.line_and_column().1
    }

    /// The JSON pointer of the value there.
    pub fn pointer(&self) -> String {
        self.0.pointer()
    }
}

impl fmt::Display for Location<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
