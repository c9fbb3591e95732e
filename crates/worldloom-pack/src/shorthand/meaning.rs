//! What means something else in shorthand: omitted patterns, a terrain's height, and a `Density` prop's shape.

use serde_json::json;

use super::{Place, Rewriter, density, is_true, walk};
use crate::model::Density;
use crate::{Family, Json};

/// The densities that are the same at every height if their inputs are.
const LEVEL_DENSITIES: [&str; 36] = [
    "Constant",
    "XValue",
    "ZValue",
    "SimplexNoise2D",
    "CellNoise2D",
    "Abs",
    "Inverter",
    "Sqrt",
    "Pow",
    "OffsetConstant",
    "AmplitudeConstant",
    "CurveMapper",
    "Normalizer",
    "Floor",
    "Ceiling",
    "Clamp",
    "SmoothFloor",
    "SmoothCeiling",
    "SmoothClamp",
    "SmoothMin",
    "SmoothMax",
    "Sum",
    "Multiplier",
    "Min",
    "Max",
    "Mix",
    "MultiMix",
    "XOverride",
    "YOverride",
    "ZOverride",
    "Slider",
    "Scale",
    "Cache",
    "Cache2D",
    "Exported",
    "Pipeline",
];

impl Rewriter<'_> {
    pub(super) fn give_meaning(&mut self, place: Place, json: &mut Json) {
        if is_true(json, "Skip") {
            return;
        }
        let anywhere = || json!({ "Type": "Constant", "Value": true });
        for key in pattern_keys(place, json) {
            self.fill(json, key, anywhere());
        }
        match place.name() {
            ("prop", "Column" | "Prefab") => {
                self.fill(json, "Directionality", json!({ "Type": "Static", "Pattern": anywhere() }));
            }
            ("prop", "Box") => self.size_box(json),
            ("prop", "Density") => self.shape_by_density(json),
            ("terrain", "DAOTerrain") => self.take_as_height(json),
            _ => {}
        }
    }

    fn fill(&mut self, object: &mut Json, key: &str, value: serde_json::Value) -> bool {
        let is_omitted = object.get(key).is_none();
        if is_omitted {
            object.set(key, value);
            self.changed = true;
        }
        is_omitted
    }

    fn shape_by_density(&mut self, prop: &mut Json) {
        let mask = json!({ "DontPlace": { "Materials": [{ "Solid": "Empty" }] } });
        if self.fill(prop, "PlacementMask", mask)
            && let Some(provider) = prop.get_mut("Material")
        {
            provider.replace_with(|solid| Json::made(json!({ "Type": "Solidity" }), solid.span).with("Solid", solid));
        }
    }

    fn take_as_height(&mut self, terrain: &mut Json) {
        let Some(height) = terrain.get_mut("Density") else { return };
        if is_height(height) {
            let span = height.span;
            let depth = Json::made(json!({ "Type": "Inverter", "Inputs": [{ "Type": "YValue" }] }), span);
            height.replace_with(|height| density("Sum", vec![height, depth], span));
            self.changed = true;
        }
    }
}

/// The fields in which an omitted pattern always matches.
fn pattern_keys(place: Place, json: &Json) -> &'static [&'static str] {
    match place.name() {
        ("prop", "Box" | "Cluster" | "Density" | "PondFiller") | ("directionality", "Static" | "Random") => {
            &["Pattern"]
        }
        ("prop", "Prefab") if json.get("MoldingDirection").is_some() => &["MoldingPattern"],
        ("directionality", "Pattern") => &["NorthPattern", "SouthPattern", "EastPattern", "WestPattern"],
        ("pattern", "Floor") => &["Origin", "Floor"],
        ("pattern", "Ceiling") => &["Origin", "Ceiling"],
        ("pattern", "Wall") => &["Origin", "Wall"],
        _ => &[],
    }
}

fn is_height(json: &mut Json) -> bool {
    let mut is_level = Density::FAMILY.type_of(json).is_some() && !is_true(json, "Skip");
    walk(Density::FAMILY, json, &mut |step, node| {
        if let super::Step::Enter(place) = step {
            let (family, name) = place.name();
            is_level &= match (family, name) {
                (_, "Imported") => false,
                ("density", "BaseHeight") => !is_true(node, "Distance"),
                ("density", _) => LEVEL_DENSITIES.contains(&name),
                _ => true,
            };
        }
    });
    is_level
}
