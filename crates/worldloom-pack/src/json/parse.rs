//! Text to [`Json`].

use std::sync::Arc;

use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{CollectOptions, ParseOptions, ast};

use super::mend::{loose_tokens, mend};
use super::refusals::first_refusal;
use super::{Json, Member, Value};
use crate::{Code, Diagnostic, Origin, SourceFile, Span, limits};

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

/// What the game's other parser, that of prefab files, accepts.
const AS_PREFABS: ParseOptions = ParseOptions {
    allow_trailing_commas: true,
    allow_loose_object_property_names: true,
    allow_single_quoted_strings: true,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    ..AS_THE_GAME
};

impl Json {
    /// Parses a file. Text that only the game would refuse gives both a tree and a diagnostic.
    pub fn parse(file: &Arc<SourceFile>, diagnostics: &mut Vec<Diagnostic>) -> Option<Json> {
        let at = |span| Origin::new(file, span);
        if is_too_dense(&file.text) {
            let message = format!("this file has more values than worldloom's limit of {}", limits::VALUES);
            diagnostics.push(Diagnostic::error(Code::Limit, message).at(at(Span::default())));
            return None;
        }
        let (is_standard, parsed) = match parse(&file.text, &AS_THE_GAME) {
            Ok(tree) => (true, Ok(tree)),
            Err(_) => (false, parse_mended(&file.text)),
        };
        let tree = match parsed {
            Ok(Some(tree)) => tree,
            Ok(None) => {
                diagnostics.push(Diagnostic::error(Code::InvalidJson, "the file is empty").at(at(Span::default())));
                return None;
            }
            Err(error) => {
                diagnostics.push(syntax_error(&file.text, &error).at(at(span(&error.range()))));
                return None;
            }
        };
        let loose = if is_standard && file.text.is_ascii() { Vec::new() } else { loose_tokens(&file.text) };
        for (span, what, proper) in loose.into_iter().take(limits::FINDINGS) {
            let error = Diagnostic::error(Code::LooseJson, format!("the game refuses this file: it has {what}"));
            let help = if proper.is_empty() { "remove it" } else { "type a plain space" };
            diagnostics.push(error.at(at(span)).help(help).fix(span, proper));
        }
        diagnostics.extend(first_refusal(file, &tree));
        Some(tree)
    }
}

pub(crate) fn parse_leniently(text: &str) -> Option<Json> {
    (!is_too_dense(text)).then(|| parse(text, &AS_THE_GAME).or_else(|_| parse_mended(text)).ok()?)?
}

/// A prefab file as standard JSON, if the game can parse it.
pub(crate) fn standardise_prefab(text: &str) -> Option<String> {
    (!is_too_dense(text)).then(|| Some(parse(text, &AS_PREFABS).ok()??.to_text("")))?
}

/// A value takes far more memory in a tree than the two bytes that it can take in text.
fn is_too_dense(text: &str) -> bool {
    text.len() > limits::VALUES && text.matches(',').count() > limits::VALUES
}

fn parse_mended(text: &str) -> Result<Option<Json>, ParseError> {
    parse(&mend(text, false), &LENIENT).or_else(|error| parse(&mend(text, true), &LENIENT).map_err(|_| error))
}

fn syntax_error(text: &str, error: &ParseError) -> Diagnostic {
    if matches!(error.kind(), ParseErrorKind::NestingDepthExceeded) {
        let message = format!("this file nests deeper than worldloom's limit of {} levels", limits::NESTING);
        return Diagnostic::error(Code::Limit, message);
    }
    let cause = error.kind().to_string().to_lowercase();
    let invalid = Diagnostic::error(Code::InvalidJson, format!("this is not valid JSON: {cause}"));
    match text.get(error.range().start..).and_then(|rest| rest.chars().next()) {
        _ if text.contains('\0') => invalid.help("it holds zero bytes, as UTF-16 does: save it as UTF-8"),
        Some('“' | '”' | '‘' | '’' | '\'') => {
            invalid.help("a string is written between straight double quotes")
        }
        _ => invalid,
    }
}

fn parse(text: &str, options: &ParseOptions) -> Result<Option<Json>, ParseError> {
    // The parser recurses once for each level, up to `limits::NESTING`.
    stacker::maybe_grow(1 << 20, 8 << 20, || {
        Ok(jsonc_parser::parse_to_ast(text, &CollectOptions::default(), options)?.value.map(convert))
    })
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
        assert_eq!(codes, [Code::LooseJson; 2]);
        assert_eq!(parse_text("{\"A\":\u{2003}\"\u{a0}\",\u{a0}\"B\": 1}").1, [Code::LooseJson]);
    }

    #[test]
    fn does_not_look_inside_the_editors_keys() {
        let (tree, codes) = parse_text(r#"{"$Groups": [1 2,, é], "A": 1}"#);
        assert_eq!((tree.unwrap().get("A").unwrap().as_f64(), codes), (Some(1.0), vec![]));
    }

    #[test]
    fn nests_up_to_the_limit() {
        let nested = |levels| parse_text(&("{\"A\":".repeat(levels) + "0" + &"}".repeat(levels))).1;
        assert_eq!([nested(limits::NESTING), nested(limits::NESTING + 1)], [vec![], vec![Code::Limit]]);
    }

    #[test]
    fn refuses_broken_and_empty_files() {
        for text in ["", "{\"A\" 1}", "{\"A\": [1 2]}"] {
            assert_eq!(parse_text(text), (None, vec![Code::InvalidJson]));
        }
    }
}
