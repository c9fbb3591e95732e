//! Loose files and their preview worlds.

use worldloom_pack::model::{PointGenerator, Positions};
use worldloom_pack::prefab::PrefabRoot;
use worldloom_pack::{Assets, LoadOptions, LooseKind, Pack};

use crate::{STONE, WORLD, codes, load, pack, write_files};

fn with_loose<R>(path: &str, text: &str, test: impl FnOnce(Pack) -> R) -> R {
    let folder = tempfile::tempdir().unwrap();
    write_files(folder.path(), &[(path, text), ("Trees/Oak.prefab.json", STONE), ("Trees2/Unused.prefab.json", STONE)]);
    test(Pack::open(&folder.path().join(path)).unwrap())
}

fn read(text: &str) -> Assets {
    with_loose("my file.json", text, |file| load([file]))
}

#[test]
fn the_kind_is_told_from_the_type_and_fields() {
    let cases = [
        (WORLD, LooseKind::World),
        (r#"{"Name": "Moor"}"#, LooseKind::Biome),
        (r#"{"Type": "DAOTerrain"}"#, LooseKind::Terrain),
        (r#"{"Type": "Constant", "Value": 3}"#, LooseKind::Density),
        (r#"{"Runtime": 1}"#, LooseKind::Entry),
        (r#"{"Type": "Constant", "Prop": {"Type": "Union"}}"#, LooseKind::Assignments),
        (r#"{"Type": "Weighted", "Entries": {"a": {"Assignments": {"Type": "Sandwich"}}}}"#, LooseKind::Assignments),
        (r#"{"Type": "Weighted", "Entries": {"a": {"Prop": {"Type": "Union"}}}}"#, LooseKind::Prop),
        (r#"{"Type": "Random"}"#, LooseKind::Directionality),
    ];
    for (text, kind) in cases {
        let assets = read(text);
        assert_eq!(assets.preview(), Some(kind), "{text}");
        assert!(assets.choose_world(None).is_ok() && !assets.diagnostics.iter().any(|it| it.is_fatal()), "{text}");
    }
}

#[test]
fn an_unclear_kind_is_asked_for() {
    let unclear = r#"{"Type": "Weighted"}"#;
    assert_eq!(read(unclear).choose_world(None).unwrap_err().help.unwrap(), "say which with `--as assignments|prop`");
    let options = LoadOptions { loose_kind: Some(LooseKind::Prop), ..LoadOptions::default() };
    assert_eq!(
        with_loose("a.json", unclear, |file| Assets::load(vec![file], &options)).preview(),
        Some(LooseKind::Prop)
    );
    assert_eq!(read("{").choose_world(None).unwrap_err().code.as_str(), "invalid-json");
}

#[test]
fn an_import_has_the_kind_of_its_export() {
    let base = pack(&[("Assignments/A.json", r#"{"Type": "Sandwich", "ExportAs": "Woods"}"#)]);
    let assets = with_loose("a.json", r#"{"Type": "Imported", "Name": "Woods"}"#, |file| load([base, file]));
    assert_eq!(assets.preview(), Some(LooseKind::Assignments));
}

#[test]
fn a_file_in_a_generator_folder_has_its_kind_and_the_games_dialect() {
    let text = r#"{"Type": "Weighted", "Entries": []}"#;
    let assets = with_loose("HytaleGenerator/Assignments/Deep/A.json", text, |file| load([file]));
    assert_eq!((assets.preview(), codes(&assets)), (Some(LooseKind::Assignments), vec!["unknown-field"]));
}

#[test]
fn wide_props_stand_farther_apart() {
    let spacing = |side| {
        let assets = read(&format!(r#"{{"Type": "Box", "Range": {{"X": {side}, "Y": 1, "Z": 1}}}}"#));
        let biome = assets.biome("Preview").unwrap().node.clone().unwrap();
        let positions = biome.kind.props[0].kind.positions.clone().unwrap();
        let Positions::Mesh2D { point_generator: Some(grid), points_y: 64 } = &positions.kind else { panic!() };
        let PointGenerator::Mesh { scale_x, .. } = grid.kind;
        scale_x
    };
    assert_eq!([3, 30, 31].map(spacing), [16.0, 39.0, 40.0]);
}

#[test]
fn a_loose_file_converts_to_a_pack_with_the_prefabs_that_it_uses() {
    let prop = r#"{"Type": "Prefab", "WeightedPrefabPaths": {"oak": {"Path": "Trees/Oak.prefab"}}}"#;
    let converted = with_loose("tree.json", prop, |file| load([file]).convert().unwrap().pack);
    let assets = load([converted]);
    assert_eq!((codes(&assets), &*assets.choose_world(None).unwrap().id), (vec![], "Preview"));
    assert_eq!(Vec::from_iter(assets.prefab_paths(PrefabRoot::Current)), ["Trees", "Trees/Oak.prefab.json"]);
}

#[test]
fn ground_without_layers_is_shown_as_stone() {
    let idle = r#"{"Type": "SpaceAndDepth"}"#;
    for provider in [idle, &format!(r#"{{"Type": "Solidity", "Solid": {idle}}}"#)] {
        let assets = read(&format!(r#"{{"Terrain": {{"Type": "DAOTerrain"}}, "MaterialProvider": {provider}}}"#));
        assert!(codes(&assets).contains(&"preview"), "{provider}");
    }
}
