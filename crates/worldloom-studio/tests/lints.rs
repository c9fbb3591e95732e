//! Each lint finds its mistake, and nothing else.
//!
//! A file in `lints/` has cases by name. A case puts nodes into the slots of the sound world below, or adds keys to its
//! `world`, `biome` or `entry`. Each object that must get a finding has the code in its `$TODO`, which the game ignores.

use std::collections::BTreeSet;
use std::path::Path;

use rayon::prelude::*;
use serde_json::{Value, json};
use worldloom_pack::{AssetFolder, Assets, Dialect, LoadOptions, Pack, Release};
use worldloom_studio::check::{Options, check};

/// Hills at about y = 64, with grass over stone and a flower here and there.
fn world(case: &Value) -> Value {
    let slot = |name: &str, sound: Value| case.get(name).cloned().unwrap_or(sound);
    let with_keys = |name: &str, mut object: Value| {
        for (key, value) in case[name].as_object().into_iter().flatten() {
            object[key] = value.clone();
        }
        object.as_object_mut().unwrap().retain(|_, value| !value.is_null());
        object
    };
    let made_of = |name: &str| json!({ "Type": "Constant", "Material": { "Solid": name } });
    let block = |name: &str| json!({ "Type": "BlockType", "Material": { "Solid": name } });

    let pattern = slot("pattern", json!({ "Type": "Floor", "Origin": block("Empty"), "Floor": block("Grass") }));
    let flower = json!({
        "Type": "Column",
        "ColumnBlocks": [{ "Y": 0, "Material": { "Solid": "Flower" } }],
        "Directionality": { "Type": "Static", "Pattern": pattern },
        "Scanner": slot("scanner", json!({ "Type": "ColumnLinear", "MinY": 40, "MaxY": 90 })),
    });
    let grid = json!({ "Type": "Mesh2D", "PointGenerator": { "Type": "Mesh", "ScaleX": 9, "ScaleZ": 9 } });
    let plant = json!({ "Type": "Constant", "Prop": slot("prop", flower.clone()) });
    let entry = json!({ "Positions": slot("positions", grid.clone()), "Assignments": slot("assignments", plant) });
    let turf = json!({ "Type": "ConstantThickness", "Thickness": 1, "Material": made_of("Grass") });
    let layers = json!({ "Type": "SpaceAndDepth", "Layers": [turf, slot("layer", turf.clone())] });
    let noise = json!({ "Type": "SimplexNoise2D", "Scale": 40 });
    let fall = json!({ "Type": "Manual", "Points": [{ "In": 56, "Out": 2 }, { "In": 72, "Out": -2 }] });
    let hills = json!({ "Type": "Sum", "Inputs": [
        noise, { "Type": "CurveMapper", "Curve": fall, "Inputs": [{ "Type": "YValue" }] },
        { "Type": "Clamp", "WallA": -0.1, "WallB": 0.1, "Inputs": [slot("density", noise.clone())] },
    ] });
    let mut entries = vec![with_keys("entry", entry)];
    entries.extend(case.get("another entry").cloned());
    let biome = json!({
        "Terrain": { "Type": "DAOTerrain", "Density": slot("terrain", hills) },
        "MaterialProvider": { "Type": "Solidity", "Solid": {
            "Type": "Queue", "Queue": [layers.clone(), slot("material", layers), made_of("Stone")],
        } },
        "TintProvider": { "Type": "Constant", "Color": "#5B9E28" },
        "Props": entries,
    });
    let heights = json!([{ "Type": "DecimalConstants", "Entries": [{ "Name": "Base", "Value": 64 }] }]);
    let world = json!({ "Type": "NoiseRange", "DefaultBiome": with_keys("biome", biome), "Framework": heights });
    let parts = [
        ("noise", noise),
        ("grid", grid),
        ("stone", made_of("Stone")),
        ("air", block("Empty")),
        ("grass", block("Grass")),
        ("floor", json!({ "Type": "Floor", "Origin": block("Empty"), "Floor": block("Grass") })),
        ("column", json!({ "Type": "ColumnLinear", "MinY": 40, "MaxY": 90 })),
        ("plant", json!({ "Type": "Constant", "Prop": flower })),
        ("flower", flower),
    ];
    let text = with_keys("world", world).to_string();
    let text =
        parts.iter().rev().fold(text, |text, (name, part)| text.replace(&format!("\"@{name}\""), &part.to_string()));
    serde_json::from_str(&text).unwrap()
}

/// Each expected code, with the pointer of its object.
fn marks(json: &Value, pointer: &str, found: &mut BTreeSet<(String, String)>) {
    let codes = json["$TODO"].as_str().into_iter().flat_map(str::split_whitespace);
    found.extend(codes.map(|code| (code.to_owned(), pointer.to_owned())));
    let items = json.as_array().into_iter().flatten().enumerate().map(|(index, item)| (index.to_string(), item));
    for (step, child) in items.chain(json.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it))) {
        marks(child, &format!("{pointer}/{step}"), found);
    }
}

fn fault(case: &Value) -> Option<String> {
    let (world, release) = (world(case), |key: &str| case[key].as_u64().and_then(|it| Release::from_number(it as u32)));
    let prefab = |anchor: i32, name: &str| {
        let blocks = json!([{ "x": 0, "y": 0, "z": 0, "name": name }, { "x": 0, "y": 1, "z": 0, "name": "Leaves" }]);
        json!({ "version": 8, "anchorX": 0, "anchorY": anchor, "anchorZ": 0, "blocks": blocks })
    };
    let files = [
        (AssetFolder::WorldStructures.path_of("Hills"), world.clone()),
        ("Server/Prefabs/Tree/A.prefab.json".into(), prefab(0, "Wood")),
        ("Server/Prefabs/Hovering/A.prefab.json".into(), prefab(-9, "Wood")),
        ("Server/Prefabs/Old/A.prefab.json".into(), prefab(0, "Wood|Yaw=90")),
        ("Server/Prefabs/Chancy/A.prefab.json".into(), prefab(0, "50%Wood")),
    ];
    let pack = Pack::from_files("pack", files.map(|(path, json)| (path, json.to_string().into_bytes())));
    let reading = LoadOptions {
        release: release("release").or(Some(Release::Update3)),
        dialect: Dialect::Strict,
        loose_kind: None,
    };
    let options = Options { sample_seed: Some(0), written_for: release("written for"), ..Options::default() };
    let findings = check(&Assets::load(vec![pack], &reading), &options);

    let mut expected = BTreeSet::new();
    marks(&world, "", &mut expected);
    let blamed = findings.iter().map(|finding| {
        let pointer = finding.origin.as_ref().map(|origin| origin.pointer()).unwrap_or_default();
        // It may point into the object: at a field, an element of that, or a field of that.
        let outward = std::iter::successors(Some(&*pointer), |it| it.rsplit_once('/').map(|it| it.0));
        let mut keys = outward.take(4).map(|pointer| (finding.code.as_str().to_owned(), pointer.to_owned()));
        keys.find(|key| expected.contains(key)).unwrap_or((finding.code.as_str().to_owned(), pointer.clone()))
    });
    let blamed: BTreeSet<_> = blamed.collect();
    let says = |words: &str| findings.iter().any(|finding| finding.to_string().contains(words));
    let is_right = blamed == expected && case["says"].as_str().is_none_or(says);
    let messages: Vec<_> = findings.iter().map(|it| (&it.message, &it.help)).collect();
    (!is_right).then(|| format!("expected {expected:?}, found {blamed:?}: {messages:?}"))
}

#[test]
fn every_case_has_its_findings_and_no_others() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lints");
    let read = |entry: std::io::Result<std::fs::DirEntry>| -> serde_json::Map<_, _> {
        serde_json::from_slice(&std::fs::read(entry.unwrap().path()).unwrap()).unwrap()
    };
    let cases: Vec<_> = std::fs::read_dir(folder).unwrap().flat_map(read).collect();
    assert!(!cases.is_empty());
    let faults: Vec<_> =
        cases.par_iter().filter_map(|(name, case)| Some(format!("{name}: {}", fault(case)?))).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
