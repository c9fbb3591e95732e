//! [`Json`] to text that the game accepts.

use std::fmt::Write;

use super::refusals::is_balanced;
use super::{Json, Value};
use crate::deeper;

impl Json {
    /// Indented by two spaces, with each label as a `$Comment`. Lines after the first start with `margin`.
    pub fn to_text(&self, margin: &str) -> String {
        let mut text = String::new();
        self.write(&mut text, margin);
        text
    }

    fn write(&self, text: &mut String, margin: &str) {
        match &self.value {
            Value::Null => *text += "null",
            Value::Bool(value) => *text += if *value { "true" } else { "false" },
            Value::Number(number) => *text += &standard_number(number),
            Value::String(string) => write_string(text, string),
            Value::Array(items) => write_all(text, margin, ['[', ']'], items.iter().map(|item| (None, item)).collect()),
            Value::Object(members) => {
                let comment = self.label.as_ref().map(|label| match self.get("$Comment").and_then(Json::as_str) {
                    Some(comment) => format!("{label}: {comment}"),
                    None => label.to_string(),
                });
                let comment = comment.map(|comment| Json::new(Value::String(comment), self.span));
                let others = members.iter().filter(|member| comment.is_none() || member.key != "$Comment");
                let comment = comment.iter().map(|comment| (Some("$Comment"), comment));
                let parts = comment.chain(others.map(|member| (Some(member.key.as_str()), &member.value)));
                write_all(text, margin, ['{', '}'], parts.collect());
            }
        }
    }
}

/// A few plain values share a line, as in a vector.
fn write_all(text: &mut String, margin: &str, [open, close]: [char; 2], parts: Vec<(Option<&str>, &Json)>) {
    let is_plain = |json: &Json| json.members().is_empty() && json.items().is_empty();
    let is_short = parts.len() <= 3 && parts.iter().all(|(_, json)| is_plain(json));
    let inner = format!("{margin}  ");
    let gap = |margin| if is_short { " ".to_owned() } else { format!("\n{margin}") };
    text.push(open);
    for (index, (key, json)) in parts.iter().enumerate() {
        *text += &gap(inner.as_str());
        if let Some(key) = key {
            write_string(text, key);
            *text += ": ";
        }
        deeper(|| json.write(text, &inner));
        *text += &if index + 1 < parts.len() { ",".to_owned() } else { gap(margin) };
    }
    text.push(close);
}

/// The game would count a lone bracket, unless it is escaped.
fn write_string(text: &mut String, string: &str) {
    let hides_brackets = !is_balanced(string, *b"{}") || !is_balanced(string, *b"[]");
    for letter in serde_json::Value::from(string).to_string().chars() {
        if letter.is_control() || hides_brackets && "{}[]".contains(letter) {
            let _ = write!(text, "\\u{:04x}", u32::from(letter));
        } else {
            text.push(letter);
        }
    }
}

/// Without a `+`, and with a digit on both sides of a point.
fn standard_number(number: &str) -> String {
    let (sign, digits) = number.split_at(usize::from(number.starts_with(['+', '-'])));
    let sign = sign.trim_start_matches('+');
    let Some((whole, rest)) = digits.split_once('.') else { return format!("{sign}{digits}") };
    let pad = |digits: &str| if digits.starts_with(|letter: char| letter.is_ascii_digit()) { "" } else { "0" };
    format!("{sign}{}{whole}.{}{rest}", pad(whole), pad(rest))
}
