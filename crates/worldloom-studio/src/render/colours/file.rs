//! The user's file of colours: a JSON object from names, in which `*` stands for any text, to colours or `null`.

use std::sync::Arc;

use worldloom_pack::model::Colour;
use worldloom_pack::{Code, Diagnostic, Json, Origin, SourceFile, Value};

use super::{Colours, Rgb};

const EXAMPLE: &str = r##"write it like `{ "Rock_Stone": "#808080", "Plant_Leaves_*": "#2e7d32" }`"##;

impl Colours {
    /// Puts a file's colours before all others, or tells every mistake in it.
    pub fn choose(&mut self, file: &Arc<SourceFile>) -> Result<(), Vec<Diagnostic>> {
        let mut mistakes = Vec::new();
        let Some(json) = Json::parse(file, &mut mistakes) else { return Err(mistakes) };
        let mistake = |json: &Json, message: String| {
            Diagnostic::error(Code::InvalidValue, message).at(Origin::new(file, json.span)).help(EXAMPLE)
        };
        // What the game would say of the syntax does not matter, as it never reads this file.
        mistakes.clear();
        if !json.is_object() {
            mistakes.push(mistake(&json, format!("a file of colours holds an object, not {}", json.kind())));
        }
        for member in json.members() {
            match member.value.as_str().and_then(Colour::parse) {
                Some(colour) => self.chosen.push((member.key.to_lowercase(), Some(Rgb(colour.0)))),
                None if member.value.value == Value::Null => self.chosen.push((member.key.to_lowercase(), None)),
                None => mistakes.push(mistake(&member.value, format!("the value of `{}` is no colour", member.key))),
            }
        }
        if mistakes.is_empty() { Ok(()) } else { Err(mistakes) }
    }
}

pub fn matches(pattern: &str, name: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == name };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = name.strip_prefix(start).and_then(|name| name.strip_suffix(end));
    between.and_then(|name| middle.split('*').try_fold(name, |name, part| Some(name.split_once(part)?.1))).is_some()
}

#[cfg(test)]
mod tests {
    use super::matches;

    #[test]
    fn a_star_stands_for_any_text() {
        for pattern in ["rock_stone", "*", "rock_*", "*stone", "r*k*s*e", "rock_stone*"] {
            assert!(matches(pattern, "rock_stone"), "{pattern}");
        }
        for pattern in ["rock", "stone*", "*rock", "r*s*k*e", "rock_s*stone"] {
            assert!(!matches(pattern, "rock_stone"), "{pattern}");
        }
    }
}
