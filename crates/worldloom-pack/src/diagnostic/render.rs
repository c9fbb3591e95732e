//! A diagnostic as text for a terminal.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Diagnostic, Severity};
use crate::Origin;

impl Diagnostic {
    /// The message with its line of the file, in ANSI colours.
    pub fn styled(&self) -> String {
        self.render(&Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let level = match self.severity {
            Severity::Note => Level::NOTE,
            Severity::Warning => Level::WARNING,
            Severity::Error => Level::ERROR,
        };
        let title = level.primary_title(self.message.as_str()).id(self.code.as_str());
        let label = self.origin.as_ref().and_then(|origin| origin.label.as_ref());
        let group = Group::with_title(title)
            .elements(self.origin.iter().map(|origin| {
                let mark = AnnotationKind::Primary.span(first_line(origin)).label(self.effect.as_deref());
                Snippet::source(origin.file.text.as_str()).path(origin.file.shown_path.as_str()).annotation(mark)
            }))
            .elements(label.map(|label| Level::NOTE.message(format!("in the entry {label:?}"))))
            .elements(self.help.iter().map(|help| Level::HELP.message(help.as_str())));
        renderer.render(&[group])
    }
}

/// The part of the span on its first line: a whole node can be thousands of lines long.
fn first_line(origin: &Origin) -> std::ops::Range<usize> {
    let Some(text) = origin.file.text.get(origin.span.range()) else { return 0..0 };
    let start = origin.span.start as usize;
    start..start + text.lines().next().map_or(0, str::len)
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}
