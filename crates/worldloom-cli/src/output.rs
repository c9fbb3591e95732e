//! Results go to standard output, and everything else to standard error.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use worldloom_pack::{Diagnostic, Severity};

use crate::failure::{Failure, Outcome};

/// Writes a result as it is.
pub fn text(text: &str) -> Outcome {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(Failure::Output)
}

/// Writes a result and ends its line.
pub fn line(line: impl Display) -> Outcome {
    text(&format!("{line}\n"))
}

/// Writes a result that has colours, which only a terminal gets.
pub fn styled(text: &str) -> Outcome {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(Failure::Output)
}

pub fn diagnostic(finding: &Diagnostic) {
    aside(format_args!("{}\n", finding.styled()));
}

pub fn error(cause: impl Display) {
    headed(AnsiColor::BrightRed, "error", cause);
}

pub fn warning(cause: impl Display) {
    headed(AnsiColor::Yellow, "warning", cause);
}

pub fn note(fact: impl Display) {
    headed(AnsiColor::BrightGreen, "note", fact);
}

fn headed(colour: AnsiColor, head: &str, text: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    aside(format_args!("{style}{head}{style:#}: {text}"));
}

/// If standard error is gone, there is nowhere left to say so.
fn aside(text: impl Display) {
    _ = writeln!(anstream::stderr(), "{text}");
}

/// Gives each note a line, and sums the warnings up in one: the game's own pack has hundreds.
pub fn summary<'a>(findings: impl IntoIterator<Item = &'a Diagnostic>) {
    let mut counts = BTreeMap::<_, usize>::new();
    for finding in findings {
        match finding.severity {
            Severity::Note => note(&finding.message),
            _ => *counts.entry(finding.code.as_str()).or_default() += 1,
        }
    }
    if !counts.is_empty() {
        let counts: Vec<_> = counts.iter().map(|(code, count)| format!("{count} {code}")).collect();
        warning(format_args!("the packs have {}; --warnings shows them", counts.join(", ")));
    }
}

/// A bar that counts chunks. It shows only on a terminal, and goes when it is dropped.
pub fn progress(chunks: u64) -> ProgressBar {
    progress_in("chunks", chunks)
}

/// Likewise, of something else.
pub fn progress_in(unit: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left"));
    ProgressBar::new(length).with_style(style.expect("the template is valid")).with_finish(ProgressFinish::AndClear)
}
