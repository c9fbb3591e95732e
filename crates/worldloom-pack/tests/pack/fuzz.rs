//! Feeds the loaders files that are damaged at random. A run is seeded and short: the long ones are in `fuzz/`.

use std::panic::catch_unwind;

use fastrand::Rng;

use crate::soundness;

const BIOME: &str = r##"{"Parent": "Base", "Name": "é", "$Comment": "a",
  "Terrain": {"Density": {"Type": "Pipeline", "Inputs": [
    {"Type": "SimplexNoise2D", "Frequency": 0.1, "Amplitude": 4, "Octaves": 2, "ExportAs": "N"},
    {"Type": "Rotator", "NewYAxis": {"X": 1}, "Inputs": [null, null]}]}},
  "MaterialProvider": {"Type": "SpaceAndDepth", "Layers": []},
  "TintProvider": {"Type": "Constant", "Color": "#123456"},
  "Props": {"a": {"Positions": {"Type": "Mesh2D", "Spacing": 8}, "Assignments": {"Type": "Weighted", "Entries": [
    {"Assignments": {"Type": "Constant", "Prop": {"Type": "Union", "Props": [
      {"Type": "Box", "Range": {"X": 2, "Y": 1, "Z": 3}, "Material": {"Solid": "A", "Fluid": "B"}},
      {"Type": "Density", "Material": {"Type": "Constant"}, "Pattern": {"Type": "Floor"}},
      {"Type": "Prefab", "WeightedPrefabPaths": [{"Path": "A.prefab"}], "Scanner": {"Type": "ColumnLinear", "MaxY": 9}}
    ]}}}]}}}}"##;

const PREFAB: &str = r#"{"version": 8, "blockIdVersion": 8, "anchorX": 1, "anchorY": 2, "anchorZ": 3,
  "blocks": [{"x": 0, "y": 0, "z": 0, "name": "5%é", "rotation": 3, "support": 1, "filler": 0},
    {"x": 1, "y": 0, "z": 0, "name": "B", "components": {"Components": {"prefabspawner": {"PrefabPath": "A.*"}}}}],
  "fluids": [{"x": 0, "y": 1, "z": 0, "name": "Water", "level": 8}],
  "entities": [{"Components": {"Transform": {"Position": {"X": 0.5, "Y": 1, "Z": -4.5}}}}]}"#;

const VALUES: &str = r#"null NULL TRUE 0 -1 1 2 3 007 +1. .5 2.0 1e999 -1e-320 2147483647 -2147483648 32767 99999999999999999999
  "" "7" "super" "A" "{" "]" "\ud800" "\u0000" "../.." "Box" "Pipeline" "Imported" "Sum" {} [] [null] {"a":null} {"Type":"Box"}"#;
const KEYS: [&str; 10] =
    ["Type", "Parent", "Skip", "Inputs", "ExportAs", "Tags", "$NodeId", "$Title", "Range", "state"];
const NOISE: [&str; 14] = ["{", "}", "[", "]", ",", ":", "\"", "\\", "//", "/*", "*/", "\n", "\u{a0}", "\u{feff}"];

fn damaged(seed_text: &str, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = seed_text.as_bytes().to_vec();
    let values: Vec<_> = VALUES.split_whitespace().collect();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..=bytes.len());
        let after = |marks: &[u8], from: usize| (from..bytes.len()).find(|&index| marks.contains(&bytes[index]));
        let (value, key) = (values[rng.usize(..values.len())], KEYS[rng.usize(..KEYS.len())]);
        let near = (at + rng.usize(..60)).min(bytes.len());
        // Most changes keep the file JSON, so that they get past the parser.
        let (range, new): (_, Vec<u8>) = match (rng.u8(..12), after(b":", at), after(b"{", at)) {
            (0..4, Some(colon), _) => (colon + 1..colon + 1, format!(r#"{value}, "$TODO":"#).into()),
            (4..6, Some(colon), _) => (colon + 1..after(b",}", colon).unwrap_or(colon + 1), value.into()),
            (6..8, _, Some(brace)) => (brace + 1..brace + 1, format!("{key:?}: {value},").into()),
            (8, ..) => (at..near, Vec::new()),
            (9, ..) => (at..at, bytes[at..near].to_vec()),
            (10, ..) => (at..at, vec![rng.u8(..)]),
            _ => (at..at, NOISE[rng.usize(..NOISE.len())].into()),
        };
        bytes.splice(range, new);
    }
    bytes
}

fn fuzz(seed_text: &str, test: fn(&[u8])) {
    for seed in 0..300 {
        let bytes = damaged(seed_text, &mut Rng::with_seed(seed));
        assert!(catch_unwind(|| test(&bytes)).is_ok(), "seed {seed}:\n{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn assets() {
    fuzz(BIOME, soundness::asset);
}

#[test]
fn prefabs() {
    fuzz(PREFAB, soundness::prefab);
}
