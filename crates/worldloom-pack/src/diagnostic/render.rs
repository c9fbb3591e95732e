//! A diagnostic as text for a terminal.

use std::fmt;
use std::ops::Range;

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
        let mut group = Group::with_title(title);
        let mut notes = Vec::new();
        if let Some(origin) = &self.origin {
            let path = printable(&origin.file.shown_path);
            if origin.file.text.is_empty() {
                group = group.element(annotate_snippets::Origin::path(path));
                notes.extend(self.effect.clone());
            } else {
                let (number, line, part) = first_line(origin);
                let mark = AnnotationKind::Primary.span(part).label(self.effect.as_deref());
                group = group.element(Snippet::source(line).line_start(number).path(path).annotation(mark));
            }
            notes.extend(origin.label.iter().map(|label| format!("in the entry {label:?}")));
        }
        let notes = notes.iter().map(|note| Level::NOTE.message(printable(note)));
        let help = self.help.iter().map(|help| Level::HELP.message(printable(help)));
        renderer.render(&[group.elements(notes).elements(help)])
    }
}

/// A pack's text must not steer the terminal.
fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n', "\u{fffd}")
}

/// The span's first line with its number, and the span's part of it: a whole node can be thousands of lines long.
fn first_line(origin: &Origin) -> (usize, &str, Range<usize>) {
    let (number, start) = origin.file.line_at(origin.span.start as usize);
    let line = origin.file.text[start..].lines().next().unwrap_or_default();
    let within = |offset: u32| line.floor_char_boundary((offset as usize).saturating_sub(start));
    (number, line, within(origin.span.start)..within(origin.span.end))
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}
