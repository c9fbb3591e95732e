//! Reading objects: their `Type`, their keys, and the keys that lead nowhere.

use super::releases::{explain_key, explain_stranger, explain_type, final_type_name};
use super::{Export, Family, Field, Node, NodeData, Reader, Record, Visit};
use crate::diagnostic::surely_meant;
use crate::json::refusal_to_skip;
use crate::shorthand::{Place, advise};
use crate::spec::{FamilySpec, TypeSpec, ValueSpec};
use crate::{Code, Diagnostic, Json, Member, Value, deeper, nearest};

/// The node editor's keys, which the game passes over in silence.
pub const EDITOR_KEYS: [&str; 10] = [
    "$Title",
    "$Comment",
    "$TODO",
    "$Author",
    "$Position",
    "$FloatingFunctionNodes",
    "$Groups",
    "$WorkspaceID",
    "$NodeEditorMetadata",
    "$NodeId",
];

impl<K: Family> Field for Node<K> {
    const VALUE: ValueSpec = ValueSpec::Node(|| K::FAMILY);

    fn each_node<'a>(&'a self, key: &'static str, visit: &mut Visit<'a, '_>) {
        visit(key, self);
    }

    fn read(json: &Json, reader: &mut Reader) -> Option<Self> {
        deeper(|| reader.in_object(json, |reader| reader.read_node(json)))
    }
}

impl Reader {
    pub(crate) fn read_record<T: Record>(&mut self, json: &Json) -> Option<T> {
        self.in_object(json, |reader| {
            let mut record = T::blank(reader.release);
            for member in json.members() {
                match T::SPEC.field_in(&member.key, reader.release) {
                    Some(spec) => record.read_field(spec, &member.value, reader),
                    None => reader.other_key(json, member, T::SPEC, None),
                }
            }
            Some(record)
        })
    }

    fn in_object<T>(&mut self, json: &Json, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if !matches!(json.value, Value::Object(_)) {
            return self.null_or_wrong_kind(json, "an object");
        }
        let label = json.label.clone().or_else(|| self.label.clone());
        let outer = std::mem::replace(&mut self.label, label);
        let value = read(self);
        self.label = outer;
        value
    }

    fn read_node<K: Family>(&mut self, json: &Json) -> Option<Node<K>> {
        let family = K::FAMILY;
        let type_index = if family.typed { self.read_type(family, json)? } else { 0 };
        let (spec, mut kind) = (&family.types[type_index], K::blank(type_index, self.release)?);
        let (mut skip, mut export_as, mut inputs) = (false, String::new(), Vec::new());
        let (mut type_is_due, outer_nulls) = (family.typed, self.nulls.len());
        for member in json.members() {
            let value = &member.value;
            match member.key.as_str() {
                "Type" if type_is_due => type_is_due = false,
                "Skip" if family.skip => skip = Field::read(value, self).unwrap_or_default(),
                key if family.export && key == family.export_key => {
                    export_as = Field::read(value, self).unwrap_or_default()
                }
                "Inputs" if family.inputs => inputs = Field::read(value, self).unwrap_or_default(),
                key => match spec.field_in(key, self.release) {
                    Some(field) => kind.read_field(field, value, self),
                    None => self.other_key(json, member, spec, Some(family)),
                },
            }
        }
        let (origin, nulls) = (self.origin(json.span), self.nulls.split_off(outer_nulls));
        let node = Node::new(NodeData { kind, origin, skip, export_as, inputs, nulls });
        if !node.export_as.is_empty() {
            self.exports.push(Export::new(&node, json.get(family.export_key).unwrap_or(json).span));
        }
        Some(node)
    }

    fn read_type(&mut self, family: &FamilySpec, json: &Json) -> Option<usize> {
        let release = self.release;
        let names = || family.types_in(release).map(|ty| ty.name);
        let listed = || format!("the types are {}", names().collect::<Vec<_>>().join(", "));
        let Some(written) = json.get("Type") else {
            self.has_room(Code::MissingType).then_some(())?;
            let error = Diagnostic::error(Code::MissingType, format!("this {} has no `Type`", family.name));
            let miswritten = json.members().iter().find(|member| member.key.trim().eq_ignore_ascii_case("Type"));
            let error = match miswritten {
                Some(member) => {
                    error.help(format!("`{}` must be exactly `Type`", member.key)).fix(member.key_span, "\"Type\"")
                }
                None => error.help(listed()),
            };
            self.refuse(json.span, error);
            return None;
        };
        let name = written.as_str().or_else(|| self.wrong_kind(written, "the name of a type"))?;
        let index = family.type_index(name).filter(|&index| family.types[index].releases.contains(release));
        if index.is_none() {
            self.met_later_part |= family.type_of(json).is_some_and(|ty| ty.releases.first > release);
            let error = Diagnostic::error(Code::UnknownType, format!("there is no {} type `{name}`", family.name));
            let error = match explain_type(family, name, release) {
                Some(explanation) => error.help(explanation),
                None if let Some(meant) =
                    final_type_name(family, name).filter(|&it| names().any(|known| known == it)) =>
                {
                    error
                        .help(format!("a pre-release had this name for `{meant}`"))
                        .fix(written.span, format!("{meant:?}"))
                }
                None if let Some(meant) = surely_meant(name, names()) => {
                    error.help(format!("did you mean `{meant}`?")).fix(written.span, format!("{meant:?}"))
                }
                None => error.help(explain_stranger(family, name, &listed())).did_you_mean(name, names()),
            };
            self.refuse(written.span, error);
        }
        index
    }

    fn other_key(&mut self, object: &Json, member: &Member, spec: &'static TypeSpec, family: Option<&FamilySpec>) {
        let key = member.key.as_str();
        let at_top = object.span == self.top;
        if EDITOR_KEYS.contains(&key) || at_top && key == "Parent" {
            return;
        }
        if key == "Tags" && at_top {
            return self.check_tags(&member.value);
        }
        if key == "Tags" && family.is_some() {
            let error = Diagnostic::error(Code::InvalidValue, "only the top object of a file can have `Tags`");
            return self.refuse(member.key_span, error.help("remove it"));
        }
        self.met_later_part |= spec.field(key).is_some_and(|field| field.releases.first > self.release);
        if !self.has_room(Code::UnknownField) {
            return;
        }
        self.diagnostics.extend(refusal_to_skip(&self.file, &member.value));
        let mut warning = Diagnostic::warning(Code::UnknownField, format!("`{}` has no field `{key}`", spec.name))
            .effect("the game ignores this");
        let place = Place { family: family.map_or("", |family| family.name), spec };
        if let Some(explained) = explain_key(&warning, place, object, member, self.release) {
            return self.report(member.key_span, explained);
        }
        if let Some(advised) = advise(&warning, place, object, member, &self.file.text) {
            return self.report(member.key_span, advised);
        }
        let own = spec.fields_in(self.release).map(|field| field.key);
        let keys: Vec<_> = own.chain(family.into_iter().flat_map(FamilySpec::common_keys)).collect();
        if let Some(meant) = nearest(key, keys.clone()).filter(|meant| object.get(meant).is_none()) {
            let default = spec.field_in(meant, self.release).and_then(|field| (field.default)());
            let stays = default.map(|default| format!(" It stays at its default, {default}")).unwrap_or_default();
            warning = warning.help(format!("did you mean `{meant}`?{stays}"));
            if surely_meant(key, keys).is_some() {
                warning = warning.fix(member.key_span, format!("{meant:?}"));
            }
        } else if !keys.is_empty() {
            warning = warning.help(format!("its fields are {}", keys.join(", ")));
        }
        self.report(member.key_span, warning);
    }

    fn check_tags(&mut self, tags: &Json) {
        let is_text = |item: &Json| matches!(item.value, Value::String(_) | Value::Null);
        let is_list = |it: &Member| {
            matches!(it.value.value, Value::Array(_) | Value::Null) && it.value.items().iter().all(is_text)
        };
        if !(matches!(tags.value, Value::Object(_) | Value::Null) && tags.members().iter().all(is_list)) {
            let error = Diagnostic::error(Code::LooseJson, "`Tags` must be an object of lists of strings");
            self.refuse(tags.span, error.help("remove it: it has no effect on the world"));
        }
    }
}
