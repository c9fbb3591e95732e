//! `profile`.

use serde_json::json;

use crate::*;

/// For a chunk, of the noise in a terrain that covers the whole valley.
fn evaluations(noise: &str, wrap: fn(Value) -> Value) -> Value {
    let terrain = edited(MEADOW, |it| it["Terrain"]["Density"] = wrap(json!({"Type": noise, "Seed": "a"})));
    let alone = edited("WorldStructures/Valley.json", |it| it["Biomes"] = json!([]));
    let report = json(&[&valley(), terrain.path(), alone.path()], "profile --chunk=0,0", 0);
    let is_it = |it: &&Value| it["node"]["type"] == noise && it["node"]["file"].as_str().unwrap().ends_with(MEADOW);
    items(&report["game_estimate"]["densities"]).iter().find(is_it).unwrap()["evaluations_per_chunk"].clone()
}

#[test]
fn the_estimate_counts_what_the_game_does_not_remember() {
    assert_eq!(evaluations("SimplexNoise3D", |noise| noise), 1024 * 320);
    assert_eq!(evaluations("SimplexNoise2D", |noise| noise), 1024);
    assert_eq!(evaluations("SimplexNoise3D", |noise| json!({"Type": "Cache2D", "Inputs": [noise]})), 1024);
    let sampled = |noise| json!({"Type": "YSampled", "SampleDistance": 4, "Inputs": [noise]});
    assert_eq!(evaluations("SimplexNoise3D", sampled), 1024 * 81);
}

#[test]
fn a_margin_names_the_prop_that_sets_it() {
    let pack = edited(TREES, |it| {
        let scanner = it["Prop"]["Scanner"].take();
        it["Prop"]["Scanner"] = json!({"Type": "Area", "ScanRange": 30, "ResultCap": 1, "ChildScanner": scanner});
    });
    let report = json(&[&valley(), pack.path()], "profile --chunk=0,0", 0);
    let [trees, flowers] = [0, 1].map(|stage| &report["game_estimate"]["margins"][stage]);
    assert!(trees["blocks"].as_i64().unwrap() >= 30 && flowers["blocks"].as_i64().unwrap() < 5);
    assert_eq!([&trees["prop"]["type"], &trees["entry"]["pointer"]], ["Prefab", "/Props/0"]);
    says(
        &[&valley()],
        "profile --chunk=0,0",
        0,
        &["worldloom's time", "Estimate for the game, not measured in it", "/Props/1"],
    );
}
