//! What is wrong with a pack, as data that the terminal, JSON and editors all show alike.

mod code;
mod render;

pub use code::Code;

use crate::{Origin, Span};

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// Nothing is wrong, but the user should know.
    Note,
    /// The game runs, but probably not as the author meant.
    Warning,
    /// The game refuses a file, or cannot build the world.
    Error,
}

impl Severity {
    /// `note`, `warning` or `error`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

/// The one sure repair: this text in place of that span of the diagnostic's file. The file is then written as plain
/// UTF-8, which alone repairs a byte-order mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub span: Span,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub severity: Severity,
    pub code: Code,
    /// The cause.
    pub message: String,
    pub origin: Option<Origin>,
    /// What the game does about it, shown at the origin.
    pub effect: Option<String>,
    /// What to do.
    pub help: Option<String>,
    pub fix: Option<Fix>,
}

impl Diagnostic {
    pub fn error(code: Code, message: impl Into<String>) -> Self {
        let severity = Severity::Error;
        Self { severity, code, message: message.into(), origin: None, effect: None, help: None, fix: None }
    }

    pub fn warning(code: Code, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, message) }
    }

    pub fn note(code: Code, message: impl Into<String>) -> Self {
        Self { severity: Severity::Note, ..Self::error(code, message) }
    }

    pub(crate) fn unreadable(path: &str, error: &std::io::Error) -> Self {
        let code = if error.kind() == std::io::ErrorKind::FileTooLarge { Code::Limit } else { Code::Unreadable };
        Self::error(code, format!("`{path}` cannot be read: {error}"))
    }

    pub fn at(self, origin: Origin) -> Self {
        Self { origin: Some(origin), ..self }
    }

    pub fn effect(self, effect: impl Into<String>) -> Self {
        Self { effect: Some(effect.into()), ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub fn fix(self, span: Span, text: impl Into<String>) -> Self {
        Self { fix: Some(Fix { span, text: text.into() }), ..self }
    }

    /// Makes the fix of another string for the one at its origin, provided that the author wrote that one there.
    pub fn fix_string(self, written: &str, meant: &str) -> Self {
        let text =
            self.origin.as_ref().and_then(|origin| Some((origin.span, origin.file.text.get(origin.span.range())?)));
        match text.filter(|(_, text)| serde_json::from_str::<String>(text).is_ok_and(|text| text == written)) {
            Some((span, _)) => self.fix(span, serde_json::Value::from(meant).to_string()),
            None => self,
        }
    }

    /// Offers the name among `known` that `name` may be a misspelling of, if there is one.
    pub fn did_you_mean<'a>(self, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match nearest(name, known) {
            Some(meant) => self.help(format!("did you mean `{meant}`?")),
            None => self,
        }
    }

    /// Whether worldloom cannot go on either. It reads some files that the game refuses.
    pub fn is_fatal(&self) -> bool {
        self.severity == Severity::Error && !self.code.is_tolerated()
    }
}

/// The one of `known` that is most like `name`, unless none is close.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    near(name, known).min().map(|(_, other)| other)
}

/// Likewise, if it can hardly be any other: `Scale` is nearest to `ScaleY`, but may as well be `ScaleXZ`.
pub(crate) fn surely_meant<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let mut close: Vec<_> = near(name, known).collect();
    close.sort_unstable();
    match close[..] {
        [(0, meant), ..] | [(1 | 2, meant)] => Some(meant),
        [(edits @ (1 | 2), meant), (next, _), ..] if next > edits + 1 => Some(meant),
        _ => None,
    }
}

/// Each with the number of edits between the two, apart from letter case.
fn near<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> impl Iterator<Item = (usize, &'a str)> {
    let name = name.to_lowercase();
    let (length, most_edits) = (name.len(), name.chars().count().div_ceil(3));
    let candidates = known.into_iter().filter(move |other| other.len().abs_diff(length) <= most_edits);
    let edits = candidates.map(move |other| (strsim::osa_distance(&name, &other.to_lowercase()), other));
    edits.filter(move |&(edits, _)| edits <= most_edits)
}
