//! Ids, overriding, exports, `Parent` and the choice of a world.

use worldloom_pack::model::{Density, Terrain};
use worldloom_pack::{Assets, WorldChoice};

use crate::{WORLD, codes, load, pack};

fn level(value: i32) -> String {
    format!(r#"{{"Type": "Constant", "Value": {value}, "ExportAs": "Level"}}"#)
}

fn exported_level(assets: &Assets) -> f64 {
    let node = assets.export::<Density>("Level").unwrap();
    let Density::Constant(amount) = &node.kind else { panic!("{node:?}") };
    amount.value
}

#[test]
fn a_later_file_replaces_its_id_in_any_case_but_not_its_exports() {
    let base = pack(&[("Biomes/Deep/Meadow.json", &format!(r#"{{"FloatingFunctionNodes": [{}]}}"#, level(1)))]);
    let assets = load([base, pack(&[("Biomes/MEADOW.json", "{}")])]);
    assert_eq!(assets.biome("meadow").unwrap().file.pack, 1);
    assert_eq!((exported_level(&assets), codes(&assets)), (1.0, vec![]));
}

#[test]
fn an_inline_biome_exports_after_every_world_structure() {
    let inline = format!(r#"{{"Type": "NoiseRange", "DefaultBiome": {{"FloatingFunctionNodes": [{}]}}}}"#, level(1));
    let later = format!(r#"{{"Type": "NoiseRange", "Density": {}}}"#, level(2));
    let assets = load([pack(&[("WorldStructures/A.json", &inline), ("WorldStructures/B.json", &later)])]);
    assert_eq!((exported_level(&assets), codes(&assets)), (1.0, vec!["duplicate-export"]));
}

#[test]
fn only_another_file_is_warned_of_replacing_an_earlier_packs_export() {
    let base = pack(&[("Density/A.json", &level(1))]);
    assert_eq!(codes(&load([base.clone(), pack(&[("Density/A.json", &level(2))])])), [""; 0]);
    let assets = load([base, pack(&[("Density/B.json", &level(2))])]);
    assert_eq!((exported_level(&assets), codes(&assets)), (2.0, vec!["replaced-export"]));
}

#[test]
fn odd_ids_are_warned_of() {
    let assets =
        load([pack(&[("Biomes/A/Hill.json", "{}"), ("Biomes/B/Hill.json", "{}"), ("Biomes/My_hill.json", "{}")])]);
    assert_eq!(codes(&assets), ["duplicate-id", "lower-case-id"]);
    assert!(assets.biome("Hill").unwrap().file.path.ends_with("B/Hill.json"));
}

#[test]
fn a_file_that_is_not_json_is_still_known_to_export() {
    let assets = load([pack(&[("Density/A.json", r#"{"ExportAs" : "Level", "Type": "#)])]);
    assert_eq!(assets.broken_exporters("Level").len(), 1);
    assert!(assets.broken_exporters("Type").is_empty());
}

#[test]
fn a_parent_gives_types_and_vector_parts_and_no_field() {
    let terrain = |parent, density| format!(r#"{{{parent} "Terrain": {{"Density": {density}}}}}"#);
    let first = terrain("", r#"{"Type": "Rotator", "SpinAngle": 5, "NewYAxis": {"X": 1, "Z": 3}}"#);
    let first = first.replace(r#"{"Density""#, r#"{"Type": "DAOTerrain", "Density""#);
    let second = terrain(r#""Parent": "super","#, r#"{"NewYAxis": {"Y": 2}}"#);
    let third = terrain(r#""Parent": "hill","#, r#"{"NewYAxis": {"Z": 4}}"#);
    let files = [("Biomes/Hill.json", first), ("Biomes/Hill.json", second), ("Biomes/Dale.json", third)];
    let assets = load(files.map(|(path, text)| pack(&[(path, &text)])));
    assert_eq!(codes(&assets), ["parent", "parent"]);
    let biome = assets.biome("Dale").unwrap().node.clone().unwrap();
    let Terrain::Density { density } = &biome.kind.terrain.as_ref().unwrap().kind;
    let Density::Rotator { new_y_axis, spin_angle } = &density.as_ref().unwrap().kind else { panic!() };
    assert_eq!((new_y_axis.to_array(), *spin_angle), ([1.0, 2.0, 4.0], 0.0));
}

#[test]
fn a_parent_must_exist_exactly_and_lead_somewhere() {
    let child =
        |parent| load([pack(&[("Biomes/A.json", "{}"), ("Biomes/B.json", &format!(r#"{{"Parent": "{parent}"}}"#))])]);
    assert_eq!(
        ["a", "super", "B"].map(|parent| codes(&child(parent))),
        [["unknown-parent"], ["unknown-parent"], ["cycle"]]
    );
}

#[test]
fn brackets_in_strings_matter_only_where_the_game_counts_them() {
    let verdict = |text| codes(&load([pack(&[("Biomes/A.json", text)])]));
    assert_eq!(verdict(r#"{"$Comment": "a { b", "Props": [{"$Comment": "a { b"}]}"#), [""; 0]);
    assert_eq!(verdict(r#"{"Props": [{"$Comment": "a ] b"}]}"#), ["loose-json"]);
    assert_eq!(verdict(r#"{"Terrain": {"Type": "DAOTerrain", "$Comment": "a { b"}}"#), ["loose-json"]);
    assert_eq!(verdict(r#"{"Props": [{"Notes": {"Why": "a { b"}}]}"#), ["loose-json", "unknown-field"]);
}

#[test]
fn tags_are_lists_of_strings() {
    let verdict = |tags| codes(&load([pack(&[("Biomes/A.json", &format!(r#"{{"Tags": {tags}}}"#))])]));
    assert_eq!(verdict(r#"{"Zone": ["One"]}"#), [""; 0]);
    assert_eq!([r#"["One"]"#, r#"{"Zone": "One"}"#].map(verdict), [["loose-json"]; 2]);
}

fn instance(generator: &str) -> String {
    format!(r#"{{"Seed": 1234567890123, "WorldGen": {{{generator}}}}}"#)
}

#[test]
fn an_instance_names_a_world_and_a_seed() {
    let plain = r#""Type": "HytaleGenerator", "WorldStructure": "Isle""#;
    let assets = load([pack(&[
        ("WorldStructures/Isle.json", WORLD),
        ("/Server/Instances/A/B/instance.bson", &instance(plain)),
        ("/Server/Instances/Text/instance.bson", &instance(&format!(r#"{plain}, "SeedOverride": "hello""#))),
        ("/Server/Instances/Lost/instance.bson", &instance(&plain.replace("Isle", "Isles"))),
        ("/Server/Instances/Old/instance.bson", &instance(r#""Type": "Hytale""#)),
    ])]);
    let choice = |seed| WorldChoice { id: "Isle".into(), seed };
    assert_eq!(assets.choose_world(None).unwrap(), choice(None));
    assert_eq!(assets.choose_world(Some("A/B")).unwrap(), choice(Some(1_234_567_890_123)));
    assert_eq!(assets.choose_world(Some("Text")).unwrap(), choice(Some(99_162_353)));
    assert!(assets.choose_world(Some("Old")).unwrap_err().message.contains("first-generation"));
    let lost: Vec<_> = assets.instances_without_world().map(|it| it.help.unwrap()).collect();
    assert_eq!(lost, ["did you mean `Isle`?"]);
}

#[test]
fn a_world_that_cannot_be_chosen_lists_the_others() {
    let assets = load([pack(&[("WorldStructures/Isle.json", WORLD), ("WorldStructures/Moor.json", WORLD)])]);
    let help = |name| assets.choose_world(name).unwrap_err().help.unwrap();
    assert_eq!(help(None), "name one with `--world`: Isle, Moor");
    assert_eq!(help(Some("ISLE")), "letter case matters here: write `Isle`");
    assert!(help(Some("Mor")).starts_with("did you mean `Moor`?"));
}
