//! Random prefab files, with all that a paste treats in its own way.

use serde_json::{Value, json};

use crate::draw::{Draw, PROP_BLOCKS};

/// `Small` holds only blocks and fluids, `Busy` also chances and entities, and `Parents` also calls for children.
pub const PATHS: [&str; 6] = ["Small", "Small", "Small/0.prefab.json", "Posts", "Busy", "Parents"];

pub fn files(draw: &mut Draw) -> Vec<(String, Vec<u8>)> {
    let names = ["Small", "Posts", "Busy", "Parents"].into_iter().flat_map(|folder| [(folder, 0), (folder, 1)]);
    let file = |(folder, number)| {
        (format!("Server/Prefabs/{folder}/{number}.prefab.json"), prefab(draw, folder).to_string().into_bytes())
    };
    names.map(file).collect()
}

fn prefab(draw: &mut Draw, folder: &str) -> Value {
    let mut side = || if folder == "Posts" { 0..=0 } else { -draw.rng.i32(0..4)..=draw.rng.i32(1..4) };
    let (xs, zs, is_busy) = (side(), side(), ["Busy", "Parents"].contains(&folder));
    let (mut blocks, mut fluids, mut entities) = (Vec::new(), Vec::new(), Vec::new());
    for (x, z) in xs.flat_map(|x| zs.clone().map(move |z| (x, z))) {
        let (name, bottom) = (draw.pick(&PROP_BLOCKS), draw.rng.i32(-2..2));
        for y in bottom..bottom + draw.rng.i32(0..4) {
            let mut block = json!({"x": x, "y": y, "z": z, "name": name});
            match draw.rng.u32(..24) {
                0 => block["rotation"] = draw.rng.u8(..64).into(),
                1 => block["support"] = draw.rng.u8(..16).into(),
                2 => block["filler"] = 1.into(),
                3 => block["components"] = json!({"Components": {}}),
                4 => fluids.push(json!({"x": x, "y": y + 1, "z": z, "name": "Water", "level": draw.rng.u8(..9)})),
                5..9 if is_busy => block["name"] = format!("50%{name}").into(),
                _ => {}
            }
            blocks.push(block);
        }
        if is_busy && draw.chance(0.15) {
            let [x, y, z] = [x, 1, z].map(|corner| f64::from(corner) + draw.pick(&[0.0, 0.5, 0.75]));
            entities.push(json!({"Components": {"Transform": {"Position": {"X": x, "Y": y, "Z": z}}}}));
        }
    }
    if folder == "Parents" {
        let spawner = json!({"Components": {"prefabspawner": {"PrefabPath": draw.pick(&["Small", "Busy", "Posts"])}}});
        let [x, z, rotation] = [-7..5, -7..5, 0..4].map(|range| draw.rng.i32(range));
        blocks
            .push(json!({"x": x, "y": 5, "z": z, "name": "Prop_Marker", "rotation": rotation, "components": spawner}));
    }
    json!({"version": 8, "anchorX": 0, "anchorY": 0, "anchorZ": 0, "blocks": blocks, "fluids": fluids, "entities": entities})
}
