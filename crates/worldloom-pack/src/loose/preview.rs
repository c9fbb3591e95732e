//! The biome and the world that are built around a loose file.

use serde_json::json;

use super::LooseKind;
use crate::model::Biome;
use crate::prefab::PrefabRoot;
use crate::shorthand::{BoxPrefab, Step, prefab_root, walk};
use crate::{Assets, Code, Diagnostic, Family, Json, Reader, Value};

/// The id of the world, and of the biome if the file is less than one.
pub const PREVIEW: &str = "Preview";

/// The first free block above flat ground.
const GROUND: i32 = 64;
/// Small, so that one candidate is always next to the origin.
const JITTER: f64 = 0.1;
const LEAST_SPACING: f64 = 16.0;

pub fn world(biome: &str) -> String {
    let heights = [("Base", 100), ("Water", 100), ("Bedrock", 0)].map(|(name, y)| json!({ "Name": name, "Value": y }));
    let framework = json!([{ "Type": "DecimalConstants", "Entries": heights }]);
    format!("{:#}\n", json!({ "Type": "NoiseRange", "DefaultBiome": biome, "Framework": framework }))
}

fn stone() -> serde_json::Value {
    json!({ "Type": "Solidity", "Solid": { "Type": "Constant", "Material": { "Solid": "Rock_Stone" } } })
}

/// Turns a loose file's tree into that of an asset.
pub struct Preview(pub LooseKind);

impl Preview {
    /// The prefab that shows a directionality, below the prefab root.
    pub const POINTER_PATH: &str = "Preview/Pointer.prefab.json";

    /// A post with a long arm to the north and a short one to the east.
    pub fn pointer() -> String {
        let block = |x, y, z, name| json!({ "x": x, "y": y, "z": z, "name": name });
        let post = (0..4).map(|y| block(0, y, 0, "Wood_Oak_Trunk"));
        let north = (1..5).map(|step| block(0, 3, -step, "Rock_Sandstone_Red"));
        let east = (1..3).map(|step| block(step, 1, 0, "Rock_Aqua"));
        let blocks: Vec<_> = post.chain(north).chain(east).collect();
        let file =
            json!({ "version": 8, "blockIdVersion": 11, "anchorX": 0, "anchorY": 0, "anchorZ": 0, "blocks": blocks });
        format!("{file:#}\n")
    }

    /// Puts the file's node into the next larger one, until that is a biome.
    pub fn wrap(&self, json: Json) -> Json {
        let span = json.span;
        let made = |value| Json::made(value, span);
        let biome = || {
            made(json!({
                "Name": PREVIEW,
                "Terrain": { "Type": "DAOTerrain", "Density": { "Type": "Sum", "Inputs": [
                    { "Type": "Constant", "Value": GROUND },
                    { "Type": "Inverter", "Inputs": [{ "Type": "YValue" }] },
                ] } },
                "MaterialProvider": stone(),
                "EnvironmentProvider": { "Type": "Constant", "Environment": "Env_Zone1_Plains" },
                "TintProvider": { "Type": "Constant", "Color": "#5B9E28" },
            }))
        };
        let (kind, outer) = match self.0 {
            LooseKind::World | LooseKind::Biome => return json,
            LooseKind::Terrain => return biome().with("Terrain", json),
            LooseKind::Entry => return biome().with("Props", Json::new(Value::Array(vec![json]), span)),
            LooseKind::Density => (LooseKind::Terrain, made(json!({ "Type": "DAOTerrain" })).with("Density", json)),
            LooseKind::Assignments => {
                let entry = made(json!({ "Positions": { "Type": "Mesh2D", "PointsY": GROUND } }));
                (LooseKind::Entry, entry.with("Assignments", json))
            }
            LooseKind::Prop => (LooseKind::Assignments, made(json!({ "Type": "Constant" })).with("Prop", json)),
            LooseKind::Directionality => {
                let prop = made(json!({ "Type": "Prefab", "WeightedPrefabPaths": [{ "Path": Self::POINTER_PATH }] }));
                (LooseKind::Prop, prop.with("Directionality", json))
            }
        };
        Self(kind).wrap(outer)
    }

    /// The last touches, which need the tree in the game's form.
    pub fn finish(&self, biome: &mut Json, boxes: &[BoxPrefab], assets: &Assets, reader: &mut Reader) {
        match self.0 {
            LooseKind::Biome => show_ground(biome, reader),
            LooseKind::Assignments | LooseKind::Prop | LooseKind::Directionality => {
                let widest_box = boxes.iter().map(|prefab| f64::from(prefab.size[0].max(prefab.size[2])));
                let width = widest_box.fold(widest_prop(biome, assets), f64::max);
                // Two neighbours do not touch, even if they stray towards each other.
                let spacing = ((width + 1.0) / (1.0 - 2.0 * JITTER)).ceil().clamp(LEAST_SPACING, 512.0);
                let grid = json!({ "Type": "Mesh", "Jitter": JITTER, "ScaleX": spacing, "ScaleZ": spacing });
                let entries = biome.get_mut("Props").map(Json::children_mut).unwrap_or_default();
                for positions in entries.into_iter().filter_map(|entry| entry.get_mut("Positions")) {
                    positions.set("PointGenerator", grid.clone());
                }
            }
            _ => {}
        }
    }
}

fn show_ground(biome: &mut Json, reader: &mut Reader) {
    let mut note = |span, cause: &str| {
        let message = format!("{cause}, so the preview shows solid ground as `Rock_Stone`");
        reader.report(span, Diagnostic::note(Code::Preview, message));
        Json::made(stone(), span)
    };
    let Some(mut provider) = biome.get_mut("MaterialProvider") else {
        let stone = note(biome.span, "this biome has no `MaterialProvider`");
        return biome.put("MaterialProvider", stone);
    };
    if provider.type_name() == Some("Solidity") {
        let Some(solid) = provider.get_mut("Solid") else { return };
        provider = solid;
    }
    let has_layers = provider.get("Layers").is_some_and(|it| it.value != Value::Array(Vec::new()));
    if provider.type_name() == Some("SpaceAndDepth") && !has_layers {
        *provider = note(provider.span, "this material provider has no `Layers`");
    }
}

/// In blocks, as far as the tree itself tells.
fn widest_prop(biome: &mut Json, assets: &Assets) -> f64 {
    let mut reach: f64 = 0.0;
    walk(Biome::FAMILY, biome, &mut |step, json| {
        if let (Step::Enter(place), Some(range)) = (step, json.get("Range"))
            && place.family == "prop"
        {
            let radii = [Some(range), range.get("X"), range.get("Z")].into_iter().flatten().filter_map(Json::as_f64);
            reach = radii.fold(reach, f64::max);
        }
    });
    for prefab in prefab_paths(Biome::FAMILY, biome).iter().flat_map(|(root, path)| assets.prefabs(*root, path).prefabs)
    {
        reach = prefab.min.iter().chain(&prefab.max).map(|edge| edge.abs().into()).fold(reach, f64::max);
    }
    2.0 * reach + 1.0
}

/// The paths that a tree's `Prefab` props name.
pub fn prefab_paths(family: &'static crate::spec::FamilySpec, json: &mut Json) -> Vec<(PrefabRoot, String)> {
    let mut paths = Vec::new();
    walk(family, json, &mut |step, json| {
        if let (Step::Enter(_), Some(choices)) = (step, json.get("WeightedPrefabPaths")) {
            let named = choices.items().iter().filter_map(|choice| choice.get("Path")?.as_str());
            paths.extend(named.map(|path| (prefab_root(json), path.to_owned())));
        }
    });
    paths
}
