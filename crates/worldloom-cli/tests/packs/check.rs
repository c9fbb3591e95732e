//! The options of `check`. The lints themselves are tested in `worldloom-studio`, and by the conformance cases.

use std::fs;

use serde_json::{Value, json};

use crate::Home;

const HILLS: &str = "Server/HytaleGenerator/Biomes/Starter_Hills.json";
const BOULDERS: &str = "Server/HytaleGenerator/Assignments/Starter_Boulders.json";

/// A home with the starter pack of a release in `starter`.
fn with_starter(release: u32) -> Home {
    let home = Home::new();
    home.result(&format!("new starter --release {release}"));
    home
}

impl Home {
    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.path().join("starter").join(path)).unwrap()
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join("starter").join(path), bytes).unwrap();
    }

    fn replace(&self, path: &str, old: &str, new: &str) {
        assert!(self.read(path).contains(old), "{path} has no {old}");
        self.write(path, self.read(path).replace(old, new));
    }

    fn codes(&self, arguments: &str) -> Vec<String> {
        let report: Value = serde_json::from_str(&self.run(&format!("check --format json {arguments}")).out).unwrap();
        report["findings"].as_array().unwrap().iter().map(|it| it["code"].as_str().unwrap().to_owned()).collect()
    }
}

#[test]
fn the_demo_and_every_starter_have_no_finding() {
    assert_eq!(Home::new().result("check"), "no findings\n");
    for release in worldloom::Release::ALL {
        assert_eq!(with_starter(release.number()).result("check starter"), "no findings\n", "{release}");
    }
}

#[test]
fn a_warning_fails_only_if_it_is_denied_and_not_allowed() {
    let home = with_starter(3);
    home.replace(HILLS, r#""Scale": 160"#, r#""Scale": 0.01"#);
    assert_eq!(home.codes("starter --no-sampling"), ["wrong-unit"]);
    assert!(home.run("check starter --no-sampling").succeeded);
    assert!(!home.run("check starter --no-sampling --deny-warnings").succeeded);
    assert!(home.run("check starter --no-sampling --deny-warnings --allow quirk,wrong-unit").succeeded);
    assert!(!home.run("bundle starter --no-sampling --deny-warnings --out starter.zip").succeeded);

    home.replace(HILLS, "0.01", "-1");
    assert!(!home.run("check starter --allow invalid-value").succeeded);
}

#[test]
fn only_the_last_pack_counts_and_equal_findings_are_shown_once() {
    let (home, odd) = (with_starter(3), json!({ "Type": "YValue", "Sampled": true }));
    let files = ["A", "B"].map(|id| format!("Server/HytaleGenerator/Density/{id}.json"));
    home.write_pack("base", &files.each_ref().map(|path| (path.as_str(), odd.clone())));
    assert!(home.codes("base starter --no-sampling").is_empty());
    assert_eq!(home.codes("base starter --no-sampling --all-packs"), ["unknown-field"; 2]);
    let text = home.result("check starter base");
    assert_eq!((text.matches("has no field").count(), text.matches("also at").count()), (1, 1), "{text}");
}

#[test]
fn a_fix_changes_only_the_bytes_concerned() {
    let home = with_starter(3);
    home.replace(HILLS, "\n", "\r\n");
    home.replace(HILLS, r#""Terrain":"#, "\"$NodeEditorMetadata\": {\"é\":\t[ 1.50 ]}, \"Terrain\":");
    let prefab = "Server/Prefabs/Starter/Boulder.prefab.json";
    let sound = [HILLS, BOULDERS, prefab].map(|path| (path, home.read(path)));

    home.replace(HILLS, r#""Octaves": 3"#, r#""octaves": 3.0"#);
    home.replace(HILLS, r#""SimplexNoise2D""#, r#""simplexnoise2d""#);
    home.replace(BOULDERS, "Starter/", r"Starter\\");
    home.write(prefab, format!("\u{feff}{}", home.read(prefab)));
    let utf16 = format!("\u{feff}{}", home.read(HILLS));
    home.write(HILLS, Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes)));

    assert_eq!(home.result("check starter --fix"), "no findings\n");
    sound.into_iter().for_each(|(path, text)| assert_eq!(home.read(path), text));
}

#[test]
fn a_name_with_two_likely_corrections_is_left_alone() {
    for misspelt in ["SimplexNoise3D", "SimplexNoise"] {
        let home = with_starter(3);
        home.replace(HILLS, "SimplexNoise2D", misspelt);
        let before = home.read(HILLS);
        assert!(home.run("check starter --fix --no-sampling").out.contains("did you mean"));
        assert_eq!(home.read(HILLS), before);
    }
}

#[test]
fn a_pack_is_moved_to_a_later_release() {
    let home = with_starter(3);
    let mut boulders: Value = serde_json::from_str(&home.read(BOULDERS)).unwrap();
    boulders["Prop"] = json!({ "Type": "Queue", "Queue": [boulders["Prop"].take()] });
    home.write(BOULDERS, boulders.to_string());
    home.replace(HILLS, r#""Persistence""#, r#""$Comment""#);
    assert!(home.codes("starter --no-sampling").is_empty());
    assert_eq!(home.codes("starter --release 5"), ["unknown-field", "idle-node"]);

    let report = home.result("check starter --release 7 --fix --deny-warnings");
    assert!(report.contains("`Mesh2D` changed in Update 6"), "{report}");
    assert!(home.read(BOULDERS).contains(r#""Type":"Queue","Props":["#));
    assert!(home.read(HILLS).contains(r#""SimplexNoise2D", "Persistence": 1.0"#));
}

#[test]
fn what_a_mod_breaks_in_an_earlier_pack_is_shown_in_the_mod() {
    let home = Home::new();
    let path = |name| format!("Server/HytaleGenerator/{name}.json");
    let map = json!({ "Type": "SimplexNoise2D", "Scale": 90, "ExportAs": "Map" });
    let level = json!({ "Type": "BaseHeight", "BaseHeightName": "Base", "Distance": true });
    let biome = json!({
        "Terrain": { "Type": "DAOTerrain", "Density": { "Type": "Inverter", "Inputs": [level] } },
        "MaterialProvider": { "Type": "Constant", "Material": { "Solid": "Rock_Stone" } },
    });
    let world = json!({
        "Type": "NoiseRange", "DefaultBiome": "Flat", "Density": { "Type": "Imported", "Name": "Map" },
        "Biomes": [{ "Biome": "Flat", "Min": -1, "Max": -0.5 }],
        "Framework": [{ "Type": "DecimalConstants", "Entries": [{ "Name": "Base", "Value": 64 }] }],
    });
    let files = [("Density/Map", map), ("Biomes/Flat", biome), ("WorldStructures/Old", world)];
    let paths = files.each_ref().map(|file| path(file.0));
    home.write_pack("base", &[0, 1, 2].map(|index| (&*paths[index], files[index].1.clone())));

    let positive = json!({ "Type": "Abs", "ExportAs": "Map", "Inputs": [{ "Type": "XValue" }] });
    home.write_pack("map", &[(&path("Density/Map"), positive)]);
    assert_eq!(home.codes("base map --no-sampling"), ["unmet-range"]);

    home.write_pack(
        "world",
        &[(&path("WorldStructures/New"), json!({ "Type": "NoiseRange", "DefaultBiome": "Flat" }))],
    );
    assert_eq!(home.codes("base world --no-sampling"), ["unknown-framework-entry"]);
}

#[test]
fn a_height_in_shorthand_must_stay_above_0() {
    let (home, noise) = (Home::new(), json!({ "Type": "SimplexNoise2D", "Frequency": 0.01, "Amplitude": 50 }));
    for (base, is_reported) in [(0, true), (64, false)] {
        let height = json!({ "Type": "Sum", "Inputs": [noise, { "Type": "Constant", "Value": base }] });
        let terrain = json!({ "Type": "DAOTerrain", "Density": height });
        fs::write(home.0.path().join("hills.json"), terrain.to_string()).unwrap();
        assert_eq!(home.codes("hills.json").contains(&"uniform-terrain".into()), is_reported);
    }
}
