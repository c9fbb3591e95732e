//! Visits the objects of a tree that the game would read, each with the type that it would be read as.

use crate::read::Field;
use crate::spec::{FamilySpec, TypeSpec, ValueSpec};
use crate::{Json, Value, deeper};

/// What an object is.
#[derive(Clone, Copy)]
pub struct Place {
    /// The name of its family; empty for a record.
    pub family: &'static str,
    pub spec: &'static TypeSpec,
}

impl Place {
    pub fn name(self) -> (&'static str, &'static str) {
        (self.family, self.spec.name)
    }
}

pub enum Step<'a> {
    /// At an object, before its fields.
    Enter(Place),
    /// At the value of a field that takes a list, before its elements.
    List { key: &'a str, element: &'static ValueSpec },
    /// At an object, after its fields.
    Leave(Place),
}

type Visit<'a> = dyn FnMut(Step, &mut Json) + 'a;

pub fn walk(family: &'static FamilySpec, json: &mut Json, visit: &mut Visit) {
    if let Some(spec) = family.type_of(json) {
        deeper(|| object(Place { family: family.name, spec }, family.inputs, json, visit));
    }
}

fn object(place: Place, has_inputs: bool, json: &mut Json, visit: &mut Visit) {
    const INPUTS: ValueSpec = <Vec<crate::Node<crate::model::Density>>>::VALUE;
    visit(Step::Enter(place), json);
    if let Value::Object(members) = &mut json.value {
        for member in members {
            let inputs = (has_inputs && member.key == "Inputs").then_some(INPUTS);
            if let Some(spec) = inputs.or_else(|| Some(place.spec.field(&member.key)?.value)) {
                value(&member.key, spec, &mut member.value, visit);
            }
        }
    }
    visit(Step::Leave(place), json);
}

fn value(key: &str, spec: ValueSpec, json: &mut Json, visit: &mut Visit) {
    match spec {
        ValueSpec::Node(family) | ValueSpec::Reference(family) => walk(family(), json, visit),
        ValueSpec::Record(record) if json.is_object() => {
            object(Place { family: "", spec: record() }, false, json, visit)
        }
        ValueSpec::Nullable(inner) => value(key, *inner, json, visit),
        ValueSpec::List(element) => {
            visit(Step::List { key, element }, json);
            if let Value::Array(items) = &mut json.value {
                items.iter_mut().for_each(|item| value(key, *element, item, visit));
            }
        }
        _ => {}
    }
}
