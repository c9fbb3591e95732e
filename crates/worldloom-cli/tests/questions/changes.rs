//! `diff`.

use serde_json::json;

use crate::*;

fn after(file: &str, pointer: &str, value: Value) -> Value {
    let pack = edited(file, |json| *json.pointer_mut(pointer).unwrap() = value);
    json(&[&valley(), pack.path()], "diff --radius=32 --against VALLEY", 1)
}

#[test]
fn equal_worlds_pass() {
    says(&[&valley()], "diff --radius=32 --seed=5 --against VALLEY", 0, &["nothing differs in 4 chunks"]);
}

#[test]
fn a_lost_prop_is_counted_and_named() {
    let trees = json(&[&valley()], "stats --radius=32", 0)["entries"][0]["placed"].as_u64().unwrap();
    let report = after(TREES, "/Prop/Scanner/MaxY", json!(-9));
    let first = &report["changes"][0];
    let leaves = items(&report["changes"]).iter().find(|it| it["before"] == "Plant_Leaves_Oak").unwrap();
    assert_eq!([&leaves["after"], &leaves["count"]], [&json!("Empty"), &json!(trees)]);
    assert_eq!([&first["before"], &first["cause"]["type"]], ["Wood_Oak_Trunk", "Prefab"]);
    assert_eq!(block_at(&world(0), position(&first["example"])), "Wood_Oak_Trunk");
}

#[test]
fn a_change_is_traced_to_the_node_that_was_edited() {
    for (file, node, key, value) in [
        (MEADOW, "/Terrain/Density/Inputs/0", "Scale", json!(25)),
        (MEADOW, "/MaterialProvider/Solid/Queue/1", "Material", json!({"Solid": "Rock_Chalk"})),
        ("Density/Valley_Map.json", "", "Seed", json!("other")),
    ] {
        let cause = &after(file, &format!("{node}/{key}"), value)["changes"][0]["cause"];
        assert_eq!([&cause["file"], &cause["pointer"]], [&format!("Server/HytaleGenerator/{file}"), node]);
    }
}

#[test]
fn a_tint_alone_is_a_difference() {
    let report = after(MEADOW, "/TintProvider/Color", json!("#000000"));
    let stats = json(&[&valley()], "stats --radius=32", 0);
    let meadow = items(&stats["biomes"]).iter().find(|it| it["id"] == "Meadow").unwrap();
    assert_eq!([&report["blocks"], &report["tints"]], [&json!(0), &meadow["columns"]]);
}

#[test]
fn the_picture_colours_the_changed_columns() {
    let pack = edited(MEADOW, |biome| biome["Props"] = json!([]));
    let call = "diff --radius=32 --out=a.png --format=json --against VALLEY";
    let (answer, folder) = ask(&[&valley(), pack.path()], call);
    let changed = serde_json::from_str::<Value>(&answer.out).unwrap()["changed_columns"].as_u64().unwrap();
    let (width, pixels) = picture(&folder);
    let is_orange = |&&[red, _, blue, _]: &&[u8; 4]| red > blue.saturating_add(100);
    let orange = pixels.chunks(width).flat_map(|row| &row[..1024]).filter(is_orange).count();
    assert!(changed > 100);
    assert_eq!(orange as u64, changed * 16 * 16);
}
