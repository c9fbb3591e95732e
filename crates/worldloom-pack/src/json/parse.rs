//! Text to [`Json`].

use std::sync::Arc;

use jsonc_parser::common::Ranged;
use jsonc_parser::errors::ParseError;
use jsonc_parser::{CollectOptions, ParseOptions, ast};

use super::mend::mend;
use super::refusals::first_refusal;
use super::{Json, Member, Value};
use crate::{Code, Diagnostic, Origin, SourceFile, Span};

/// What the game's parser accepts, once [`mend`] has run.
const AS_THE_GAME: ParseOptions = ParseOptions {
    allow_comments: false,
    allow_trailing_commas: false,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: true,
    allow_bare_decimal_point_numbers: true,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// Also what editors let people save, and whose meaning is plain.
const LENIENT: ParseOptions = ParseOptions { allow_comments: true, allow_trailing_commas: true, ..AS_THE_GAME };

impl Json {
    /// Parses a file. Text that only the game would refuse gives both a tree and a diagnostic.
    pub fn parse(file: &Arc<SourceFile>, diagnostics: &mut Vec<Diagnostic>) -> Option<Json> {
        let at = |error: &ParseError| Origin::new(file, span(&error.range()));
        let parsed = parse(&file.text, &AS_THE_GAME).or_else(|_| {
            let mended = mend(&file.text);
            parse(&mended, &AS_THE_GAME).or_else(|refusal| {
                let tree = parse(&mended, &LENIENT)?;
                let message = format!("the game refuses this file: {}", cause(&refusal));
                diagnostics.push(Diagnostic::error(Code::LooseJson, message).at(at(&refusal)).help("remove it"));
                Ok(tree)
            })
        });
        let (message, origin) = match parsed {
            Ok(Some(tree)) => {
                diagnostics.extend(first_refusal(file, &tree));
                return Some(tree);
            }
            Ok(None) => ("the file is empty".to_owned(), Origin::new(file, Span::default())),
            Err(error) => (format!("this is not valid JSON: {}", cause(&error)), at(&error)),
        };
        diagnostics.push(Diagnostic::error(Code::InvalidJson, message).at(origin));
        None
    }
}

pub(crate) fn parse_leniently(text: &str) -> Option<Json> {
    parse(&mend(text), &LENIENT).ok()?
}

fn parse(text: &str, options: &ParseOptions) -> Result<Option<Json>, ParseError> {
    // The parser recurses once for each level, up to `limits::NESTING`.
    stacker::maybe_grow(1 << 20, 8 << 20, || {
        Ok(jsonc_parser::parse_to_ast(text, &CollectOptions::default(), options)?.value.map(convert))
    })
}

fn cause(error: &ParseError) -> String {
    error.kind().to_string().to_lowercase()
}

fn span(ranged: &impl Ranged) -> Span {
    (ranged.start()..ranged.end()).into()
}

fn convert(value: ast::Value) -> Json {
    let member = |property: ast::ObjectProp| Member {
        key_span: span(&property.name),
        key: property.name.into_string(),
        value: convert(property.value),
    };
    let whole = span(&value);
    let value = match value {
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::BooleanLit(boolean) => Value::Bool(boolean.value),
        ast::Value::NumberLit(number) => Value::Number(number.value.to_owned()),
        ast::Value::StringLit(text) => Value::String(text.value.into_owned()),
        ast::Value::Array(array) => Value::Array(array.elements.into_iter().map(convert).collect()),
        ast::Value::Object(object) => Value::Object(object.properties.into_iter().map(member).collect()),
    };
    Json::new(value, whole)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse_text(text: &str) -> (Option<Json>, Vec<Code>) {
        let mut diagnostics = Vec::new();
        let tree = Json::parse(&SourceFile::detached("a.json", text), &mut diagnostics);
        (tree, diagnostics.iter().map(|diagnostic| diagnostic.code).collect())
    }

    #[test]
    fn reads_what_only_the_game_accepts() {
        let (tree, codes) = parse_text(r#"{"A": -007, "B": TRUE, "C": +1., "D": "00 TRUE }", "A": 00.5} and more {"#);
        let tree = tree.unwrap();
        assert_eq!(codes, []);
        assert_eq!(tree.members()[0].value.as_f64(), Some(-7.0));
        assert_eq!(tree.get("A").unwrap().as_f64(), Some(0.5));
        assert_eq!(tree.get("B").unwrap().value, Value::Bool(true));
        assert_eq!(tree.get("C").unwrap().as_f64(), Some(1.0));
        assert_eq!(tree.get("D").unwrap().as_str(), Some("00 TRUE }"));
    }

    #[test]
    fn reads_comments_and_says_that_the_game_does_not() {
        let (tree, codes) = parse_text("{\"A\": 1, // a \" and a }\n \"B\": 02, }");
        assert_eq!(tree.unwrap().get("B").unwrap().as_f64(), Some(2.0));
        assert_eq!(codes, [Code::LooseJson]);
    }

    #[test]
    fn refuses_broken_and_empty_files() {
        for text in ["", "{\"A\" 1}", "{\"A\": [1 2]}", &"[".repeat(100_000)] {
            assert_eq!(parse_text(text), (None, vec![Code::InvalidJson]));
        }
    }
}
