//! What can be typed at the cursor.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use worldloom_pack::spec::{FamilySpec, TypeSpec, ValueSpec};
use worldloom_pack::{Release, Span};
use worldloom_studio::nodes::{Key, describe_type};

use super::names::Namespace;
use super::objects::{Object, Spot};
use super::protocol::{Cursor, markdown};
use super::tree::{Entry, Item, Kind};
use super::workspace::Workspace;

struct Offer {
    label: String,
    form: Form,
    detail: String,
    documentation: String,
    is_deprecated: bool,
}

/// What a label stands for, and so how it is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Key {
        has_colon: bool,
    },
    Type,
    /// A whole node of that type.
    Node,
    Name,
    Choice,
    Boolean,
}

pub fn complete(workspace: &Workspace, at: &Cursor) -> Option<Value> {
    let top = Item::parse(&at.buffer.text, Some(at.offset));
    let (object, spot) = Object::at(at.buffer.folder()?, &top, at.offset)?;
    let release = workspace.release(at.buffer);
    let (offers, typed) = match spot {
        Spot::Key(entry) => (keys(&object, entry, release), entry.map(|entry| &entry.key)),
        Spot::Value { key, item, lists } => {
            let offers = match (object.typed_family().filter(|_| key == "Type"), Namespace::of(&object, key)) {
                (Some(family), _) => types(family, Form::Type, release),
                // A name that is taken is the one thing not to export as.
                (_, Some(_)) if matches!(key, "ExportAs" | "ExportName") => Vec::new(),
                (_, Some(namespace)) => names(workspace, at, namespace),
                _ => values(object.key(key, release)?.value, lists, release),
            };
            (offers, item)
        }
    };
    Some(offers.iter().filter_map(|offer| offer.item(typed, at)).collect())
}

/// Those that the object does not have yet.
fn keys(object: &Object, current: Option<&Entry>, release: Release) -> Vec<Offer> {
    let form = Form::Key { has_colon: current.is_some_and(|entry| entry.value.is_some()) };
    let offer = |key: Key| Offer { documentation: key.describe(), ..Offer::new(key.name, form) };
    let type_key = object.typed_family().map(|family| Offer { detail: family.name.into(), ..Offer::new("Type", form) });
    let offers = type_key.into_iter().chain(object.keys().filter(|key| key.releases.contains(release)).map(offer));
    let others = object.entries.iter().filter(|entry| current.is_none_or(|it| it.key.span != entry.key.span));
    offers.filter(|offer| others.clone().all(|entry| entry.key.text() != Some(&offer.label))).collect()
}

fn types(family: &FamilySpec, form: Form, release: Release) -> Vec<Offer> {
    let offer = |ty: &TypeSpec| Offer {
        detail: family.name.into(),
        documentation: describe_type(family, ty, release),
        is_deprecated: ty.deprecation(release).is_some(),
        ..Offer::new(ty.name, form)
    };
    family.types_in(release).map(offer).collect()
}

fn names(workspace: &Workspace, at: &Cursor, namespace: Namespace) -> Vec<Offer> {
    let definitions = workspace.definitions(at, namespace);
    let latest: BTreeMap<_, _> = definitions.into_iter().map(|(file, mention)| (mention.name, file)).collect();
    latest
        .iter()
        .map(|(name, file)| Offer { detail: file.short_path().into(), ..Offer::new(name, Form::Name) })
        .collect()
}

/// For a place that is so many lists deep in a value.
fn values(spec: ValueSpec, lists: usize, release: Release) -> Vec<Offer> {
    match (spec, lists) {
        (ValueSpec::Nullable(inner), _) => values(*inner, lists, release),
        (ValueSpec::List(element), 1..) => values(*element, lists - 1, release),
        (ValueSpec::Boolean, 0) => ["true", "false"].map(|word| Offer::new(word, Form::Boolean)).into(),
        (ValueSpec::Choice(choice), 0) => choice.spellings().map(|name| Offer::new(&name, Form::Choice)).collect(),
        (ValueSpec::Node(family), 0) if family().typed => types(family(), Form::Node, release),
        _ => Vec::new(),
    }
}

impl Offer {
    fn new(label: &str, form: Form) -> Self {
        Self { label: label.into(), form, detail: String::new(), documentation: String::new(), is_deprecated: false }
    }

    /// The protocol's `CompletionItem`, which replaces what is typed so far.
    fn item(&self, typed: Option<&Item>, at: &Cursor) -> Option<Value> {
        let quoted = Value::from(self.label.as_str()).to_string();
        let (whole, kind) = match self.form {
            Form::Key { has_colon: false } => (quoted + ": ", 10),
            Form::Key { has_colon: true } => (quoted, 10),
            Form::Type => (quoted, 7),
            Form::Node => (format!("{{ \"Type\": {quoted} }}"), 4),
            Form::Name => (quoted, 18),
            Form::Choice => (quoted, 20),
            Form::Boolean => (self.label.clone(), 14),
        };
        let (span, text) = match typed {
            // Editors filter by the text that is replaced, so the quotes that are there stay out of it.
            Some(&Item { kind: Kind::Text(_, inside), span }) => {
                let rest = whole.strip_prefix('"')?;
                (inside, if inside.end == span.end { rest } else { rest.rsplit_once('"')?.0 })
            }
            Some(&Item { kind: Kind::Word, span }) => (span, whole.as_str()),
            _ => (Span { start: at.offset, end: at.offset }, whole.as_str()),
        };
        let mut item = json!({ "label": self.label, "kind": kind, "textEdit": at.lines.edit(span, text) });
        if !self.detail.is_empty() {
            item["detail"] = self.detail.as_str().into();
        }
        if !self.documentation.is_empty() {
            item["documentation"] = markdown(&self.documentation);
        }
        if self.is_deprecated {
            item["tags"] = json!([1]);
        }
        Some(item)
    }
}
