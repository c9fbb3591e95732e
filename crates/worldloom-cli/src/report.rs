//! A report that is written for a reader, or as JSON.

use std::fmt::Display;

use indicatif::HumanCount;
use serde::Serialize;
use worldloom_studio::fate::Reason;

use crate::failure::{Failure, Outcome};
use crate::output;

pub fn json(report: &impl Serialize) -> Outcome {
    output::line(serde_json::to_string(report).map_err(|error| Failure::Output(error.into()))?)
}

/// Lines of text. Names from a pack cannot break them or steer the terminal.
#[derive(Default)]
pub struct Page(String);

impl Page {
    pub fn line(&mut self, line: impl Display) {
        self.0 += line.to_string().replace(char::is_control, " ").trim_end();
        self.0.push('\n');
    }

    pub fn heading(&mut self, heading: impl Display) {
        if !self.0.is_empty() {
            self.0.push('\n');
        }
        self.line(heading);
    }

    /// `sides` has `<` or `>` for each column: the side that it keeps to.
    pub fn table<const N: usize>(&mut self, sides: &str, rows: impl IntoIterator<Item = [String; N]>) {
        aligned(sides, rows).into_iter().for_each(|line| self.line(line));
    }

    /// A table of the first so many rows, and how many are left out.
    pub fn top<const N: usize>(&mut self, sides: &str, rows: impl ExactSizeIterator<Item = [String; N]>, most: usize) {
        let left_out = rows.len().saturating_sub(most);
        self.table(sides, rows.take(most));
        self.left_out(left_out);
    }

    pub fn left_out(&mut self, rows: usize) {
        if rows > 0 {
            self.line(format_args!("  and {} more; --all lists them", count(rows as u64)));
        }
    }

    /// Why some candidates were lost.
    pub fn reason(&mut self, indent: usize, lost: impl Display, reason: &Reason) {
        self.line(format_args!("{:indent$}{lost}: {}", "", reason.cause));
        self.line(format_args!("{:indent$}  --> {}", "", reason.node));
        reason.help.iter().for_each(|help| self.line(format_args!("{:indent$}  help: {help}", "")));
    }

    pub fn print(&self) -> Outcome {
        output::text(&self.0)
    }
}

/// The lines of [`Page::table`].
pub fn aligned<const N: usize>(sides: &str, rows: impl IntoIterator<Item = [String; N]>) -> Vec<String> {
    let rows: Vec<_> = rows.into_iter().collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let cell = |((text, width), side): ((&String, usize), char)| match side {
        _ if width == 0 => String::new(),
        '>' => format!("  {text:>width$}"),
        _ => format!("  {text:width$}"),
    };
    rows.iter().map(|row| row.iter().zip(widths).zip(sides.chars()).map(cell).collect()).collect()
}

pub fn count(count: u64) -> String {
    HumanCount(count).to_string()
}

/// A count with its noun, whose plural ends in s.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", count(number), if number == 1 { "" } else { "s" })
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub fn position([x, y, z]: [i32; 3]) -> String {
    format!("{x},{y},{z}")
}
