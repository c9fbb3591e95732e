//! Telling the release of some packs, and what changes with it.

use std::sync::Arc;

use worldloom_pack::prefab::PrefabRoot;
use worldloom_pack::{Assets, LoadOptions, Pack, Release};

use crate::{STONE, WORLD, codes, load, pack};

const NEW_ENTRY: &str = r#"{"Props": [{"PropDistribution": {"Type": "Union"}}]}"#;

fn detect(files: &[(&str, &str)]) -> (u32, String) {
    let files = [files, &[("WorldStructures/Test.json", WORLD)]].concat();
    let detected = Arc::new(load([pack(&files)])).detect(Some("Test"));
    (detected.assets.release.number(), detected.reason.unwrap())
}

fn load_for(release: Release, packs: impl IntoIterator<Item = Pack>) -> Assets {
    Assets::load(packs.into_iter().collect(), &LoadOptions { release: Some(release), ..LoadOptions::default() })
}

#[test]
fn only_what_the_world_reaches_is_a_sign() {
    let (release, reason) = detect(&[("Biomes/Meadow.json", NEW_ENTRY)]);
    assert!(release == 4 && reason.ends_with("has the key `PropDistribution`"), "{reason}");
    assert_eq!(detect(&[("Biomes/Meadow.json", "{}"), ("Biomes/Unused.json", NEW_ENTRY)]).0, 3);

    let importer = |skip| {
        let prop = format!(r#"{{"Type": "Imported", "Name": "Rock", "Skip": {skip}}}"#);
        format!(r#"{{"Props": [{{"Assignments": {{"Type": "Constant", "Prop": {prop}}}}}]}}"#)
    };
    let with = |skip, rock| detect(&[("Biomes/Meadow.json", &importer(skip)), ("Props/Rock.json", rock)]).0;
    assert_eq!(with(false, r#"{"Type": "Box", "ExportAs": "Rock"}"#), 4);
    assert_eq!(with(false, r#"{"Type": "Empty", "ExportAs": "Rock"}"#), 5);
    assert_eq!(with(true, r#"{"Type": "Empty", "ExportAs": "Rock"}"#), 3);
}

#[test]
fn a_manifest_comes_before_the_nodes_and_the_user_before_both() {
    let with = |version: &str| {
        let manifest = format!(r#"{{"Name": "Mod", "ServerVersion": "{version}"}}"#);
        detect(&[("/manifest.json", &manifest), ("Biomes/Meadow.json", NEW_ENTRY)]).0
    };
    assert_eq!(["2026.02.19-1a", "*", "2026.03.19-c0", ">=0.5.4"].map(with), [3, 4, 4, 5]);

    let chosen = Arc::new(load_for(Release::Update3, [pack(&[("Biomes/Meadow.json", NEW_ENTRY)])])).detect(None);
    assert_eq!((chosen.assets.release, chosen.reason), (Release::Update3, None));
}

#[test]
fn what_update_5_no_longer_reads_in_a_prefab_is_reported() {
    let marker = r#""Stone", "components": {"Components": {"prefabspawner": {"PrefabPath": "Huts"}}}"#;
    let (marked, old) = (STONE.replace("\"Stone\"", marker), STONE.replace("\"version\": 8", "\"version\": 7"));
    let files = [
        ("/Server/Prefabs/A.prefab.json", &*marked),
        ("/Server/Prefabs/A.lpf", ""),
        ("/Server/Prefabs/B.prefab.json", &old),
    ];
    let read = |release| {
        let assets = load_for(release, [pack(&files)]);
        assert_eq!(codes(&assets), [""; 0]);
        let list = assets.prefabs(PrefabRoot::Current, "");
        (list.prefabs.len(), list.prefabs[0].markers.len(), list.diagnostics.len())
    };
    assert_eq!([Release::Update4, Release::Update5].map(read), [(2, 1, 0), (1, 0, 3)]);
}

#[test]
fn each_manifest_counts_for_as_much_as_its_range_allows() {
    let manifest = |version| format!(r#"{{"Name": "{version}", "ServerVersion": "{version}"}}"#);
    let biome = r#"{"Props": [{"ContextPrecision": "CHUNK"}]}"#;
    let files =
        [("/manifest.json", &*manifest(">=0.5")), ("WorldStructures/Test.json", WORLD), ("Biomes/Meadow.json", biome)];
    let assets = Arc::new(load([pack(&files), pack(&[("/manifest.json", &manifest("0.6.1"))])])).detect(None).assets;
    assert_eq!((assets.release, codes(&assets)), (Release::Update7, vec![]));
}
