//! What each piece of shorthand becomes, and which files are read as shorthand.

use serde_json::{Value, json};
use worldloom_pack::prefab::PrefabRoot;
use worldloom_pack::{Assets, Dialect};

use crate::{STONE, codes, load, load_as, pack, text};

fn read(folder: &str, node: &Value) -> Assets {
    let files = [(&*format!("{folder}/A.json"), &*node.to_string()), ("/Server/Prefabs/Old.prefab/A.json", STONE)];
    load_as(Dialect::Shorthand, [pack(&files)])
}

fn game_form(folder: &str, node: Value) -> Value {
    let converted = read(folder, &node).convert().unwrap().pack;
    serde_json::from_str(&text(&converted, &format!("Server/HytaleGenerator/{folder}/A.json"))).unwrap()
}

fn constant(prop: Value) -> Value {
    json!({ "Type": "Constant", "Prop": prop })
}

fn prop_form(prop: Value) -> Value {
    game_form("Assignments", constant(prop))["Prop"].take()
}

fn anywhere() -> Value {
    json!({ "Type": "Constant", "Value": true })
}

fn sized_box([x, y, z]: [i32; 3]) -> Value {
    json!({ "Type": "Box", "Range": { "X": x, "Y": y, "Z": z }, "Material": { "Solid": "Oak", "Fluid": "Water_Source" } })
}

#[test]
fn a_noise_takes_a_frequency_and_an_amplitude() {
    let noise = json!({ "Type": "SimplexNoise3D", "Frequency": 0.25, "ScaleY": 9, "Amplitude": 3, "ExportAs": "N" });
    let inputs = json!([{ "Type": "SimplexNoise3D", "ScaleY": 9, "ScaleXZ": 4.0 }, { "Type": "Constant", "Value": 3 }]);
    assert_eq!(game_form("Density", noise), json!({ "Type": "Multiplier", "Inputs": inputs, "ExportAs": "N" }));
    assert_eq!(
        codes(&read("Density", &json!({ "Type": "SimplexNoise2D", "Frequency": 0 }))),
        ["shorthand", "invalid-value"]
    );
}

#[test]
fn a_null_is_the_stage_before() {
    let pipeline =
        json!({ "Type": "Pipeline", "Inputs": [{ "Type": "XValue" }, { "Type": "Sum", "Inputs": [null, null] }] });
    assert_eq!(
        game_form("Density", pipeline),
        json!({ "Type": "Sum", "Inputs": [{ "Type": "XValue" }, { "Type": "XValue" }] })
    );
}

#[test]
fn a_pipeline_cannot_grow_without_bound() {
    for (stage, count) in [(json!([null, null]), 60), (json!([null]), 5000)] {
        let mut stages = vec![json!({ "Type": "Sum", "Inputs": stage }); count];
        stages[0] = json!({ "Type": "XValue" });
        assert!(codes(&read("Density", &json!({ "Type": "Pipeline", "Inputs": stages }))).contains(&"limit"));
    }
}

#[test]
fn a_terrain_that_does_not_read_y_is_a_height() {
    let terrain = |density: &Value| {
        let biome = json!({ "Terrain": { "Type": "DAOTerrain", "Density": density } });
        game_form("Biomes", biome)["Terrain"]["Density"].take()
    };
    let height = json!({ "Type": "Abs", "Inputs": [{ "Type": "SimplexNoise2D" }] });
    let depth = json!({ "Type": "Inverter", "Inputs": [{ "Type": "YValue" }] });
    assert_eq!(terrain(&height), json!({ "Type": "Sum", "Inputs": [height, depth] }));
    let base = json!({ "Type": "BaseHeight", "BaseHeightName": "Base" });
    assert_eq!(terrain(&base), json!({ "Type": "Sum", "Inputs": [base, depth] }));
    for other in [
        depth,
        json!({ "Type": "BaseHeight", "Distance": true }),
        json!({ "Type": "CurveMapper", "Curve": { "Type": "Imported", "Name": "C" } }),
    ] {
        assert_eq!(terrain(&other), other);
    }
}

#[test]
fn entries_keep_their_names_and_a_mesh_gets_its_generator() {
    let biome = json!({ "Props": { "oaks": { "Positions": { "Type": "Mesh2D", "Spacing": 8, "Seed": "s" } } } });
    let grid = json!({ "Type": "Mesh", "ScaleX": 8, "ScaleY": 8, "ScaleZ": 8, "Seed": "s" });
    let assets = read("Biomes", &biome);
    let entry = &assets.biome("A").unwrap().node.as_ref().unwrap().kind.props[0];
    assert_eq!((entry.origin.label.as_deref(), &*entry.origin.pointer()), (Some("oaks"), "/Props/oaks"));
    let entries = json!([{ "$Comment": "oaks", "Positions": { "Type": "Mesh2D", "PointGenerator": grid } }]);
    assert_eq!(game_form("Biomes", biome)["Props"], entries);
}

#[test]
fn a_box_has_a_size() {
    let odd = prop_form(sized_box([3, 5, 1]));
    assert_eq!((&odd["Range"], &odd["Pattern"]), (&json!({ "X": 1, "Y": 2, "Z": 0 }), &anywhere()));
    assert_eq!(prop_form(sized_box([3, 0, 3]))["Skip"], true);
    assert_eq!(codes(&read("Assignments", &constant(sized_box([3, 0, 3])))), ["omission"]);
    assert_eq!(prop_form(sized_box([1, 3, 1]))["Type"], "Prefab");

    let even = prop_form(sized_box([2, 3, 4]));
    assert_eq!(even["Directionality"], json!({ "Type": "Static", "Pattern": anywhere() }));
    let assets = read("Assignments", &constant(sized_box([2, 3, 4])));
    let prefab =
        assets.prefabs(PrefabRoot::Current, even["WeightedPrefabPaths"][0]["Path"].as_str().unwrap()).prefabs.remove(0);
    assert_eq!(
        (prefab.min, prefab.max, &prefab.columns[0].cells[..]),
        ([-1, -2], [0, 1], &[(0, 0), (1, 0), (2, 0)][..])
    );
    assert_eq!((&*prefab.palette[0].name, prefab.palette[0].level), ("Oak", 1));
    assert_eq!(codes(&read("Assignments", &constant(sized_box([i32::MAX - 1; 3])))), ["limit"]);
}

#[test]
fn a_density_prop_writes_only_where_it_is_solid() {
    let prop = prop_form(json!({ "Type": "Density", "Material": { "Type": "Constant" } }));
    assert_eq!(prop["Material"], json!({ "Type": "Solidity", "Solid": { "Type": "Constant" } }));
    assert_eq!(prop["PlacementMask"], json!({ "DontPlace": { "Materials": [{ "Solid": "Empty" }] } }));
}

#[test]
fn a_prefab_path_is_completed_unless_it_exists() {
    let prop = prop_form(
        json!({ "Type": "Prefab", "WeightedPrefabPaths": [{ "Path": "New.prefab" }, { "Path": "Old.prefab" }] }),
    );
    assert_eq!(prop["WeightedPrefabPaths"], json!([{ "Path": "New.prefab.json" }, { "Path": "Old.prefab" }]));
}

#[test]
fn the_fix_for_a_prop_in_mid_air_gives_it_a_floor() {
    let scanner = json!({ "Type": "ColumnLinear", "MinY": 60, "MaxY": 120 });
    let prop = json!({ "Type": "Column", "Directionality": { "Type": "Random" }, "Scanner": scanner });
    let assets = read("Assignments", &constant(prop));
    assert!(assets.diagnostics[0].message.contains("y = 119"));
    let (mut mended, fix) = (assets.documents()[0].file.text.clone(), assets.diagnostics[0].fix.as_ref().unwrap());
    mended.replace_range(fix.span.range(), &fix.text);
    let mended: Value = serde_json::from_str(&mended).unwrap();
    assert_eq!(mended["Prop"]["Directionality"]["Pattern"]["Type"], "Floor");
    assert_eq!(codes(&read("Assignments", &mended)), [""; 0]);
}

#[test]
fn only_a_file_that_the_game_cannot_run_is_detected() {
    let verdict = |dialect, text| codes(&load_as(dialect, [pack(&[("Assignments/A.json", text)])]));
    let named = r#"{"Type": "Sandwich", "Delimiters": {}}"#;
    assert_eq!(verdict(Dialect::Detect, named), ["shorthand-file", "shorthand", "omission"]);
    assert_eq!(verdict(Dialect::Strict, named), ["wrong-kind"]);
    assert_eq!(verdict(Dialect::Detect, r#"{"$NodeId": "a", "Type": "Sandwich", "Delimiters": {}}"#), ["wrong-kind"]);
    assert_eq!(verdict(Dialect::Detect, r#"{"Type": "Sandwich", "Delimiters": {"Assignments": {}}}"#), ["wrong-kind"]);
    assert_eq!(verdict(Dialect::Detect, r#"{"Type": "Weighted", "Entries": {"a": {}}}"#), ["unknown-field"]);
}

#[test]
fn in_the_games_dialect_a_shorthand_key_is_ignored_and_its_fix_is_the_rewrite() {
    for key in ["Frequency", "Amplitude"] {
        let noise = json!({ "Type": "SimplexNoise2D", key: 0.5 });
        let assets = load([pack(&[("Density/A.json", &noise.to_string())])]);
        assert_eq!(codes(&assets), ["unknown-field"]);
        let (mut mended, fix) = (noise.to_string(), assets.diagnostics[0].fix.as_ref().unwrap());
        mended.replace_range(fix.span.range(), &fix.text);
        let mended: Value = serde_json::from_str(&mended.replace(": 2", ": 2.0")).unwrap();
        assert_eq!(mended, game_form("Density", noise));
    }
}
