//! What a key takes, in words.

use worldloom_pack::Release;
use worldloom_pack::spec::{FamilySpec, Releases, TypeSpec, ValueSpec};

use super::{Declaration, Key};

/// A type with the keys that it has in a release, as Markdown.
pub fn describe_type(family: &FamilySpec, ty: &TypeSpec, release: Release) -> String {
    let release = release.clamp(ty.releases.first, ty.releases.last);
    let keys = Key::of_type(ty).filter(|key| key.releases.contains(release));
    let keys: String = keys.map(|key| format!("\n- `{}`: {}. {}", key.name, key.facts(), key.doc)).collect();
    format!("**{}** ({})\n\n{}\n{keys}", ty.name, family.name, type_doc(ty))
}

/// What a type does, and what sets it apart among the releases.
pub(super) fn type_doc(ty: &TypeSpec) -> String {
    let deprecation = ty.replaced_by.map(|other| format!(" *Deprecated from Update 4 on: use {other}.*"));
    format!("{}{}{}", ty.doc, only_in(ty.releases), deprecation.unwrap_or_default())
}

/// A sentence to append, unless it would name all releases.
pub(super) fn only_in(releases: Releases) -> String {
    if releases == Releases::ALL { String::new() } else { format!(" *In {releases}.*") }
}

impl Key {
    /// The key with all that is declared about it, as Markdown.
    pub fn describe(&self) -> String {
        format!("**{}**: {}\n\n{}{}", self.name, self.facts(), self.doc, only_in(self.releases))
    }

    /// Its kind of value, limits and default in one phrase.
    fn facts(&self) -> String {
        let takes = self.takes(&|_, name| name.to_owned());
        self.default_text().map_or(takes.clone(), |default| format!("{takes}; default {default}"))
    }

    /// `link` writes the name of a family or a record.
    pub(super) fn takes(&self, link: &dyn Fn(Declaration, &str) -> String) -> String {
        let limits = self.limits.map(|limits| limits.to_string()).filter(|limits| !limits.is_empty());
        kind(self.value, link) + &limits.map(|limits| format!(", {limits}")).unwrap_or_default()
    }

    /// Nothing for a default that goes without saying: an empty list, or an object of defaults.
    pub(super) fn default_text(&self) -> Option<String> {
        let default = (self.default)()?;
        let is_plain = match (&default, Declaration::of(self.value)) {
            (serde_json::Value::Array(items), _) => items.is_empty(),
            (serde_json::Value::Object(members), Some(Declaration::Record(record))) => {
                Key::of_type(record).all(|key| members.get(key.name) == (key.default)().as_ref())
            }
            _ => false,
        };
        (!is_plain).then(|| format!("`{default}`"))
    }
}

fn kind(value: ValueSpec, link: &dyn Fn(Declaration, &str) -> String) -> String {
    match value {
        ValueSpec::Boolean => "boolean".into(),
        ValueSpec::Integer => "whole number".into(),
        ValueSpec::Number => "number".into(),
        ValueSpec::Float => "32-bit number".into(),
        ValueSpec::Text => "string".into(),
        ValueSpec::Colour => "colour".into(),
        ValueSpec::Choice(choice) => {
            format!("one of {}", Vec::from_iter(choice.spellings().map(|name| format!("`{name}`"))).join(", "))
        }
        ValueSpec::List(element) => format!("list of {}", kind(*element, link)),
        ValueSpec::Nullable(inner) => format!("{} or `null`", kind(*inner, link)),
        ValueSpec::Record(record) => link(Declaration::Record(record()), record().name),
        ValueSpec::Node(family) => link(Declaration::Family(family()), family().name),
        ValueSpec::Reference(family) => format!("{} or its id", link(Declaration::Family(family()), family().name)),
    }
}
