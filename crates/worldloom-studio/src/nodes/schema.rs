//! JSON Schemas, in draft 7, which is the latest that VS Code knows whole.

use serde_json::{Map, Value, json};
use worldloom_pack::spec::{ChoiceSpec, FamilySpec, Releases, Spelling, TypeSpec, ValueSpec};
use worldloom_pack::{AssetFolder, Release};

use super::wording::type_doc;
use super::{Declaration, Key};

const COLOUR: &str =
    r"^\s*(#([0-9A-Fa-f]{3,4}|[0-9A-Fa-f]{6}|[0-9A-Fa-f]{8})|rgb\((\s*[+-]?[0-9]+\s*,){2}\s*[+-]?[0-9]+\s*\))\s*$";

/// The schema of the files in one folder. It refers to no other file.
///
/// Unknown keys pass, as they do in the game, whose own files have many.
pub fn schema(folder: AssetFolder, release: Release) -> Value {
    let only = Releases { first: release, last: release };
    let define = |declaration: Declaration| {
        let definition = match declaration {
            Declaration::Family(family) if family.typed => node(family, release),
            Declaration::Family(FamilySpec { doc, .. }) | Declaration::Record(TypeSpec { doc, .. }) => {
                object(doc, declaration.keys(only))
            }
        };
        (declaration.slug(), definition)
    };
    let mut schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": format!("Hytale World Generation V2, {release}: a file in {}", folder.name()),
    });
    extend(&mut schema, asset(folder.family()));
    schema["definitions"] = Declaration::reachable([folder.family()], only).into_iter().map(define).collect();
    schema
}

/// With a `Parent`, any node may inherit its `Type`, and a schema cannot follow that.
fn asset(family: &'static FamilySpec) -> Value {
    json!({
        "type": "object",
        "properties": { "Parent": { "type": "string", "description": "An asset from which only types are inherited." } },
        "if": { "required": ["Parent"] },
        "else": reference(Declaration::Family(family)),
    })
}

fn node(family: &FamilySpec, release: Release) -> Value {
    let types: Vec<_> = family.types_in(release).collect();
    let keys_of = |ty: &&TypeSpec| {
        json!({
            "if": { "required": ["Type"], "properties": { "Type": { "const": ty.name } } },
            "then": { "properties": properties(Key::of_type(ty).filter(|key| key.releases.contains(release))) },
        })
    };
    let mut schema = object(family.doc, Key::of_family(family));
    schema["required"] = json!(["Type"]);
    schema["properties"]["Type"] = json!({
        "description": format!("The type of this {}.", family.name),
        "enum": Value::from_iter(types.iter().map(|ty| ty.name)),
        "markdownEnumDescriptions": Value::from_iter(types.iter().map(|ty| type_doc(ty))),
    });
    schema["allOf"] = types.iter().map(keys_of).collect();
    schema
}

fn object(doc: &str, keys: impl Iterator<Item = Key>) -> Value {
    json!({ "description": doc, "type": "object", "properties": properties(keys) })
}

fn properties(keys: impl Iterator<Item = Key>) -> Map<String, Value> {
    let property = |key: Key| {
        let mut schema = json!({ "description": key.doc });
        extend(&mut schema, value(key.value));
        extend(&mut schema, Value::from_iter((key.default)().map(|default| ("default", default))));
        if let Some(limits) = key.limits {
            let limits = [("exclusiveMinimum", limits.above), ("minimum", limits.min), ("maximum", limits.max)];
            extend(&mut schema, limits.into_iter().filter_map(|(word, limit)| Some((word, limit?))).collect());
        }
        (key.name.to_owned(), schema)
    };
    keys.map(property).collect()
}

fn value(spec: ValueSpec) -> Value {
    match spec {
        ValueSpec::Boolean => json!({ "type": "boolean" }),
        ValueSpec::Integer => json!({ "type": "integer" }),
        ValueSpec::Number => json!({ "type": "number" }),
        ValueSpec::Float => json!({ "anyOf": [{ "type": "number" }, { "enum": ["NaN", "Infinity", "-Infinity"] }] }),
        ValueSpec::Text => json!({ "type": "string" }),
        ValueSpec::Colour => json!({ "type": "string", "pattern": COLOUR }),
        ValueSpec::Choice(spec) => choice(spec),
        ValueSpec::List(element) => json!({ "type": "array", "items": value(*element) }),
        ValueSpec::Nullable(inner) => json!({ "if": { "type": "null" }, "else": value(*inner) }),
        ValueSpec::Record(record) => reference(Declaration::Record(record())),
        ValueSpec::Node(family) => reference(Declaration::Family(family())),
        ValueSpec::Reference(family) => json!({ "if": { "type": "string" }, "else": asset(family()) }),
    }
}

fn choice(spec: ChoiceSpec) -> Value {
    let usual = json!({ "enum": Value::from_iter(spec.spellings()) });
    if spec.spelling != Spelling::Either {
        return usual;
    }
    let any_case = |name: String| name.chars().map(|it| format!("[{it}{}]", it.to_ascii_lowercase())).collect();
    let others: Vec<String> = spec.spellings().map(any_case).chain(spec.names.iter().map(|&it| it.into())).collect();
    json!({ "anyOf": [usual, { "type": "string", "pattern": format!("^({})$", others.join("|")) }] })
}

/// Draft 7 ignores whatever stands beside a `$ref`, so that is wrapped.
fn reference(declaration: Declaration) -> Value {
    json!({ "allOf": [{ "$ref": format!("#/definitions/{}", declaration.slug()) }] })
}

fn extend(schema: &mut Value, more: Value) {
    if let (Value::Object(schema), Value::Object(more)) = (schema, more) {
        schema.extend(more);
    }
}
