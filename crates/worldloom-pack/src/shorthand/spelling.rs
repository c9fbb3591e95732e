//! What shorthand spells in another way: named entries, some keys, and prefab paths.

use serde_json::json;

use super::{Place, Rewriter, density, prefab_root};
use crate::read::{EDITOR_KEYS, loose_number};
use crate::spec::ValueSpec;
use crate::{Code, Diagnostic, Json, Member, Value};

const IGNORED: &str = "the game ignores this";

/// How a key of shorthand is written for the game.
#[derive(Clone, Copy, PartialEq)]
pub enum Respelling {
    Renamed(&'static str),
    /// Its reciprocal is the value of these keys.
    Reciprocal(&'static [&'static str]),
    /// It is a setting of a `Mesh2D`'s point generator.
    Grid,
    Amplitude,
}

impl Respelling {
    const KEYS: [&str; 7] = ["Frequency", "Amplitude", "Spacing", "Jitter", "Seed", "Entries", "ExponentA"];

    pub fn of(place: Place, key: &str) -> Option<Self> {
        Some(match (place.name(), key) {
            (("density", "SimplexNoise2D"), "Frequency") => Self::Reciprocal(&["Scale"]),
            (("density", "SimplexNoise3D"), "Frequency") => Self::Reciprocal(&["ScaleXZ", "ScaleY"]),
            (("density", "SimplexNoise2D" | "SimplexNoise3D"), "Amplitude") => Self::Amplitude,
            (("position provider", "Mesh2D"), "Spacing" | "Jitter" | "Seed") => Self::Grid,
            (("assignments", "Weighted"), "Entries") => Self::Renamed("WeightedAssignments"),
            (("curve", "DistanceExponential"), "ExponentA") => Self::Renamed("Exponent"),
            _ => return None,
        })
    }

    /// The game's form, as it reads in a sentence.
    pub fn describe(self) -> String {
        match self {
            Self::Renamed(key) => format!("`{key}`"),
            Self::Reciprocal(keys) => format!("1 / `{}`", keys.join("` and 1 / `")),
            Self::Grid => "a setting of its `PointGenerator`".into(),
            Self::Amplitude => "a `Multiplier` of the noise and a `Constant`".into(),
        }
    }

    /// Rewrites `key` of an object. Where the game's own key is present too, that wins.
    pub fn apply(self, key: &str, object: &mut Json) -> Result<(), Diagnostic> {
        let Some(value) = object.take(key) else { return Ok(()) };
        match self {
            Self::Renamed(key) => put_if_absent(object, key, value),
            Self::Reciprocal(keys) => {
                let scale = Json::made(reciprocal(&value)?.into(), value.span);
                keys.iter().for_each(|key| put_if_absent(object, key, scale.clone()));
            }
            Self::Grid => {
                object.put(key, value);
                gather_grid(object);
            }
            Self::Amplitude => object.replace_with(|noise| multiplied(noise, value)),
        }
        Ok(())
    }
}

pub fn reciprocal(frequency: &Json) -> Result<f64, Diagnostic> {
    let scale = loose_number(frequency).map(f64::recip).filter(|scale| scale.is_finite() && *scale > 0.0);
    scale.ok_or_else(|| Diagnostic::error(Code::InvalidValue, "`Frequency` must be a number above 0"))
}

fn put_if_absent(object: &mut Json, key: &str, value: Json) {
    if object.get(key).is_none() {
        object.put(key, value);
    }
}

fn gather_grid(mesh: &mut Json) {
    let mut generator = Json::made(json!({ "Type": "Mesh" }), mesh.span);
    let settings = [("Spacing", &["ScaleX", "ScaleY", "ScaleZ"][..]), ("Jitter", &["Jitter"]), ("Seed", &["Seed"])];
    for (key, targets) in settings {
        if let Some(value) = mesh.take(key) {
            targets.iter().for_each(|target| generator.put(target, value.clone()));
        }
    }
    put_if_absent(mesh, "PointGenerator", generator);
}

fn multiplied(mut noise: Json, amplitude: Json) -> Json {
    // These are about the node as a whole.
    let outer = ["ExportAs", "Skip", "Parent", "Tags"].map(|key| (key, noise.take(key)));
    let factor = Json::made(json!({ "Type": "Constant" }), amplitude.span).with("Value", amplitude);
    let span = noise.span;
    let moved = outer.into_iter().filter_map(|(key, value)| Some((key, value?)));
    moved.fold(density("Multiplier", vec![noise, factor], span), |product, (key, value)| product.with(key, value))
}

/// Whether the value of a list field is an object of named entries, and not one element that lacks its brackets.
pub fn has_named_entries(element: &ValueSpec, json: &Json) -> bool {
    let element_spec = match element {
        ValueSpec::Nullable(inner) => return has_named_entries(inner, json),
        ValueSpec::Record(record) => Some(record()),
        ValueSpec::Node(family) => family().types.first().filter(|_| !family().typed),
        _ => return false,
    };
    let entries = || json.members().iter().filter(|member| !EDITOR_KEYS.contains(&member.key.as_str()));
    let is_field = |member: &Member| element_spec.is_some_and(|spec| spec.field(&member.key).is_some());
    json.is_object()
        && entries().all(|entry| entry.value.is_object() || entry.value.value == Value::Null)
        && (entries().next().is_none() || !entries().all(is_field))
}

impl Rewriter<'_> {
    pub(super) fn list_entries(&mut self, key: &str, element: &ValueSpec, json: &mut Json) {
        if !has_named_entries(element, json) {
            return;
        }
        let Value::Object(members) = std::mem::replace(&mut json.value, Value::Null) else { return };
        let entries = members.into_iter().filter(|member| !EDITOR_KEYS.contains(&member.key.as_str()));
        json.value = Value::Array(entries.map(|entry| Json { label: Some(entry.key.into()), ..entry.value }).collect());
        let message = format!("named entries in `{key}` are shorthand for an array");
        self.respelled(json.span, message, "the game refuses the file");
    }

    pub(super) fn respell_keys(&mut self, place: Place, json: &mut Json) {
        self.respell(place, json, |respelling| respelling != Respelling::Amplitude);
    }

    pub(super) fn multiply_by_amplitude(&mut self, place: Place, json: &mut Json) {
        self.respell(place, json, |respelling| respelling == Respelling::Amplitude);
    }

    fn respell(&mut self, place: Place, json: &mut Json, is_due: fn(Respelling) -> bool) {
        let due = |key| {
            let respelling = Respelling::of(place, key).filter(|respelling| is_due(*respelling))?;
            let member = json.members().iter().rfind(|member| member.key == key)?;
            Some((respelling, key, member.key_span, member.value.span))
        };
        for (respelling, key, key_span, value_span) in Respelling::KEYS.map(due).into_iter().flatten() {
            self.respelled(key_span, format!("`{key}` is shorthand for {}", respelling.describe()), IGNORED);
            if let Err(error) = respelling.apply(key, json) {
                self.reader.report(value_span, error);
            }
        }
    }

    pub(super) fn complete_paths(&mut self, prop: &mut Json) {
        let root = prefab_root(prop);
        let choices = prop.get_mut("WeightedPrefabPaths").map(Json::children_mut).unwrap_or_default();
        for path in choices.into_iter().filter_map(|choice| choice.get_mut("Path")) {
            if let Value::String(text) = &mut path.value
                && text.ends_with(".prefab")
                && !(self.holds_prefabs)(root, text)
            {
                let message = format!("`{text}` is shorthand for `{text}.json`");
                *text += ".json";
                self.respelled(path.span, message, "the game finds no prefab");
            }
        }
    }
}
