//! Valid JSON that the game refuses all the same.
//!
//! Quirk: before it parses an object, the game scans it for `Type`, and the top object for `Parent`. It steps over
//! other values by counting their brackets, also those inside strings (`brace-in-comment`).

use std::sync::Arc;

use super::mend::bracketed_length;
use super::{Json, Value};
use crate::{Code, Diagnostic, Origin, SourceFile, Span, deeper};

/// The first thing in a file on which the game's parser fails.
pub fn first_refusal(file: &Arc<SourceFile>, tree: &Json) -> Option<Diagnostic> {
    Scan { text: &file.text }.value(tree, true).map(|refusal| error(file, refusal))
}

/// The same for the value of an unknown key, which the game steps over too.
pub fn refusal_to_skip(file: &Arc<SourceFile>, value: &Json) -> Option<Diagnostic> {
    Scan { text: &file.text }.step_over(value).map(|refusal| error(file, refusal))
}

fn error(file: &Arc<SourceFile>, (span, cause, help): Refusal) -> Diagnostic {
    let error = Diagnostic::error(Code::LooseJson, format!("the game refuses this file: {cause}"));
    error.at(Origin::new(file, span)).help(help)
}

/// Where, why, and what to do.
type Refusal = (Span, &'static str, &'static str);

struct Scan<'a> {
    text: &'a str,
}

impl Scan<'_> {
    fn value(&self, json: &Json, is_top: bool) -> Option<Refusal> {
        match &json.value {
            Value::String(_) if self.text[json.span.range()].contains(char::is_control) => {
                Some((json.span, "a string holds a tab, a line break or another control character", "escape it"))
            }
            Value::Array(items) => items.iter().find_map(|item| match item.value {
                Value::Null if &self.text[item.span.range()] != "null" => {
                    Some((item.span, "`null` in an array is not in lower case", "write `null`"))
                }
                _ => self.value(item, false),
            }),
            Value::Object(members) => {
                let place = |key| members.iter().position(|member| member.key == key);
                let parent_scan = if is_top { place("Parent").unwrap_or(members.len()) } else { 0 };
                let scanned = parent_scan.max(place("Type").unwrap_or(0));
                members.iter().enumerate().find_map(|(index, member)| {
                    let is_ignored = member.key.starts_with('$');
                    let stepped = (is_ignored || index < scanned).then(|| self.step_over(&member.value)).flatten();
                    let is_unread = is_ignored && member.value.as_str().is_none();
                    stepped.or_else(|| (!is_unread).then(|| deeper(|| self.value(&member.value, false)))?)
                })
            }
            _ => None,
        }
    }

    fn step_over(&self, json: &Json) -> Option<Refusal> {
        let text = &self.text[json.span.range()];
        let [open, close] = match json.value {
            Value::Object(_) => *b"{}",
            Value::Array(_) => *b"[]",
            Value::Number(_) if text.starts_with('.') => {
                return Some((json.span, "a number starts with its point", "write a 0 before the point"));
            }
            _ => return None,
        };
        let culprit = unbalanced_string(json, open, close)?;
        let length = bracketed_length(&self.text[json.span.start as usize..]);
        let cause = "it counts the brackets inside this string, and loses its place";
        (length != Some(text.len())).then_some((culprit, cause, "remove the bracket, or add its partner"))
    }
}

pub fn is_balanced(text: &str, [open, close]: [u8; 2]) -> bool {
    let step = |depth: u32, byte| (depth + u32::from(byte == open)).checked_sub(u32::from(byte == close));
    text.bytes().try_fold(0, step) == Some(0)
}

fn unbalanced_string(json: &Json, open: u8, close: u8) -> Option<Span> {
    let is_unbalanced = |text: &str| !is_balanced(text, [open, close]);
    match &json.value {
        Value::String(text) => is_unbalanced(text).then_some(json.span),
        Value::Array(items) => items.iter().find_map(|item| unbalanced_string(item, open, close)),
        Value::Object(members) => members.iter().find_map(|member| {
            is_unbalanced(&member.key)
                .then_some(member.key_span)
                .or_else(|| unbalanced_string(&member.value, open, close))
        }),
        _ => None,
    }
}
