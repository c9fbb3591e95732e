//! Shorthand, a friendlier dialect of the game's JSON. It is rewritten to the game's form before it is read, with
//! its spans kept, so nothing behind the loader knows of it.

mod advice;
mod boxes;
mod findings;
mod meaning;
mod pipeline;
mod spelling;
mod walk;

pub(crate) use advice::advise;
pub(crate) use boxes::BoxPrefab;
pub(crate) use walk::{Place, Step, walk};

use crate::prefab::PrefabRoot;
use crate::spec::FamilySpec;
use crate::{Code, Diagnostic, Json, Reader, Span, Value, deeper};

/// Rewrites one file.
pub(crate) struct Rewriter<'a> {
    reader: &'a mut Reader,
    holds_prefabs: &'a dyn Fn(PrefabRoot, &str) -> bool,
    /// The prefabs that the rewritten file now names.
    pub boxes: Vec<BoxPrefab>,
    pub changed: bool,
    /// How many values pipelines have copied.
    copied: usize,
}

impl<'a> Rewriter<'a> {
    pub fn new(reader: &'a mut Reader, holds_prefabs: &'a dyn Fn(PrefabRoot, &str) -> bool) -> Self {
        Self { reader, holds_prefabs, boxes: Vec::new(), changed: false, copied: 0 }
    }

    pub fn rewrite(&mut self, family: &'static FamilySpec, json: &mut Json) {
        walk(family, json, &mut |step, json| match step {
            Step::Enter(place) => self.respell_keys(place, json),
            Step::List { key, element } => self.list_entries(key, element, json),
            // What replaces an object is made once its fields are in the game's form, and is not visited again.
            Step::Leave(place) => {
                self.report_omissions(place, json);
                match place.name() {
                    ("density", "Pipeline") => self.join_stages(json),
                    ("density", _) => self.multiply_by_amplitude(place, json),
                    ("prop", "Prefab") => self.complete_paths(json),
                    _ => {}
                }
                self.give_meaning(place, json);
            }
        });
    }

    /// Records a spelling that has been rewritten, so that it does not ship by accident.
    fn respelled(&mut self, span: Span, message: String, effect: &str) {
        self.changed = true;
        let warning = Diagnostic::warning(Code::Shorthand, message).effect(effect);
        self.reader.report(span, warning.help("`worldloom convert` writes the game's form"));
    }
}

/// Whether the node editor has saved this file, which makes it the game's dialect.
pub(crate) fn has_editor_keys(json: &Json) -> bool {
    let is_editors = |key: &str| matches!(key, "$NodeId" | "$Position" | "$NodeEditorMetadata" | "$WorkspaceID");
    json.members().iter().any(|member| is_editors(&member.key) || deeper(|| has_editor_keys(&member.value)))
        || json.items().iter().any(|item| deeper(|| has_editor_keys(item)))
}

/// Whether a file has named entries or a `null` stage, with which the game cannot run it. The tree is not changed.
pub(crate) fn is_only_shorthand(family: &'static FamilySpec, json: &mut Json) -> bool {
    let mut found = false;
    walk(family, json, &mut |step, json| {
        found |= match step {
            Step::List { element, .. } => spelling::has_named_entries(element, json),
            Step::Enter(place) => place.name() == ("density", "Pipeline") && pipeline::has_null_stage(json),
            Step::Leave(_) => false,
        }
    });
    found
}

fn is_true(json: &Json, key: &str) -> bool {
    json.get(key).is_some_and(|value| value.value == Value::Bool(true))
}

/// The root that a `Prefab` prop's paths start from.
pub(crate) fn prefab_root(prop: &Json) -> PrefabRoot {
    if is_true(prop, "LegacyPath") { PrefabRoot::Legacy } else { PrefabRoot::Current }
}

/// A density of this type with these inputs.
fn density(type_name: &str, inputs: Vec<Json>, span: Span) -> Json {
    Json::made(serde_json::json!({ "Type": type_name }), span).with("Inputs", Json::new(Value::Array(inputs), span))
}
