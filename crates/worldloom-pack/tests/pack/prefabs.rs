//! Finding and reading prefab files.

use std::sync::Arc;

use worldloom_pack::prefab::{PrefabList, PrefabRoot};
use worldloom_pack::{Assets, Pack};

use crate::{STONE, load, pack, prefab, write_files, write_zip};

fn paths(assets: &Assets, path: &str) -> Vec<String> {
    assets.prefabs(PrefabRoot::Current, path).prefabs.iter().map(|prefab| prefab.path.replace(".json", "")).collect()
}

fn read(text: &str) -> PrefabList {
    load([pack(&[("/Server/Prefabs/A.json", text)])]).prefabs(PrefabRoot::Current, "A.json")
}

#[test]
fn an_archive_lists_each_folder_backwards() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["m.json", "sub/b.json", "a.json", "ex/", "z.json", "sub/a.json", "ex/2.json", "ex/1.json"];
    let entry = |name: &str| (format!("Server/Prefabs/{name}"), if name.ends_with('/') { "" } else { STONE });
    write_zip(&folder.path().join("a.zip"), names.map(entry));
    let assets = load([Pack::open(&folder.path().join("a.zip")).unwrap()]);
    assert_eq!(paths(&assets, ""), ["z", "ex/1", "ex/2", "a", "sub/a", "sub/b", "m"]);
}

#[test]
fn folders_are_walked_by_name_and_packs_add_up() {
    let files = [
        "/Server/Prefabs/T/a.json",
        "/Server/Prefabs/T/a/b.JSON",
        "/Server/Prefabs/T/a.json.lpf",
        "/Server/Prefabs/T2/a.json",
    ];
    let both = pack(&files.map(|path| (path, STONE)));
    let assets = load([both.clone(), both]);
    assert_eq!(paths(&assets, "T/"), ["T/a/b.JSON", "T/a", "T/a/b.JSON", "T/a"]);
    let first = |path| assets.prefabs(PrefabRoot::Current, path).prefabs[0].clone();
    assert!(Arc::ptr_eq(&first("T2"), &first("T/../T2/a.json")));
}

#[test]
fn no_path_leaves_its_pack() {
    let folder = tempfile::tempdir().unwrap();
    write_files(
        folder.path(),
        &[("pack/Server/Prefabs/In.json", STONE), ("pack/Server/Near.json", STONE), ("out/Far.json", STONE)],
    );
    let outside = folder.path().join("out");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, folder.path().join("pack/Server/Prefabs/Link")).unwrap();
    let pack = Pack::open(&folder.path().join("pack")).unwrap();
    assert!(pack.read("../out/Far.json", u64::MAX).is_err());
    let assets = load([pack]);
    assert_eq!(paths(&assets, ""), ["In"]);
    for path in ["..", "../Near.json", "../../../out", "Link", "Link/Far.json", outside.to_str().unwrap()] {
        assert_eq!(paths(&assets, path), [""; 0], "{path}");
    }
}

#[test]
fn a_path_that_finds_nothing_is_told_what_would() {
    let assets = load([pack(&[("/Server/Prefabs/Trees/Oak.prefab.json", STONE)])]);
    let help = |path| assets.prefabs(PrefabRoot::Current, path).help.unwrap();
    assert_eq!(help("Trees\\Oak.prefab.json"), "a backslash does not separate folders: write `Trees/Oak.prefab.json`");
    assert_eq!(help("Trees/Oak"), "a file needs its whole name: write `Trees/Oak.prefab.json`");
    assert_eq!(help("Server/Prefabs/Trees"), "a path starts below `Server/Prefabs`: write `Trees`");
    assert_eq!(help("trees"), "letter case matters: write `Trees`");
    assert_eq!(help("Prefabs/Trees"), "a path starts below `Server/Prefabs`: write `Trees`");
    assert_eq!(["Trees/Oax", "Oak"].map(help), ["did you mean `Trees/Oak.prefab.json`?"; 2]);
    assert_eq!(help("Tres"), "did you mean `Trees`?");
    assert!(assets.prefabs(PrefabRoot::Legacy, "Trees").help.unwrap().ends_with("`LegacyPath` to false"));
}

#[test]
fn cells_join_blocks_and_fluids_around_the_anchor() {
    let list = read(
        r#"{"version": 8, "anchorX": 10, "anchorY": 5, "anchorZ": 0,
            "blocks": [{"x": 10, "y": 6, "z": 0, "name": "35%Fern", "rotation": 6, "support": 31,
                        "components": {"Components": {"prefabspawner": {"PrefabPath": "Camps.Tents.*"}}}}],
            "fluids": [{"x": 10, "y": 6, "z": 0, "name": "Lava", "level": 1}, {"x": 10, "y": 6, "z": 0, "name": "Water", "level": 3},
                       {"x": 10, "y": 4, "z": 0, "name": "Empty", "level": 8}],
            "entities": [{"Components": {"Transform": {"Position": {"X": 7.5, "Y": 5, "Z": 2.5}}}}]}"#,
    );
    let prefab = &list.prefabs[0];
    assert_eq!((prefab.min, prefab.max), ([-3, 0], [0, 2]));
    let [cells, entities] = &prefab.columns[..] else { panic!("{prefab:?}") };
    assert_eq!((&cells.cells[..], entities.loaded_last), (&[(-1, 1), (1, 0)][..], true));
    assert_eq!(entities.entities[0].position, [-2.5, 0.0, 2.5]);
    let [fern, air] = &prefab.palette[..] else { panic!("{prefab:?}") };
    assert_eq!((&*fern.name, fern.chance, fern.support, &*fern.fluid, fern.level), ("Fern", 0.35, 15, "Water", 3));
    assert_eq!((&*air.name, &*air.fluid, air.level), ("Empty", "Empty", 0));
    let marker = &prefab.markers[0];
    assert_eq!((marker.position, marker.yaw, &*marker.path), ([0, 1, 0], 2, "Camps/Tents/"));
}

#[test]
fn a_file_that_the_game_rejects_is_left_out_with_its_cause() {
    let block = |rest: &str| prefab(&format!(r#""blocks": [{{"y": 0, "z": 0, {rest}}}]"#));
    let cases = [
        (block(r#""x": 1.0, "name": "A""#), "`1.0`, expected a whole number"),
        (block(r#""x": "1", "name": "A""#), "no quotes"),
        (block(r#""x": 1, /* west */ "name": "A""#), "it has a comment"),
        (format!("// A stone.\n{STONE}"), "it has a comment"),
        (block(r#""x": 40000, "name": "A""#), "from the anchor"),
        (block(r#""x": 0, "name": "101%A""#), "from 0 to 100"),
        (block(r#""x": 0, "name": "A", "rotation": 64"#), "from 0 to 63"),
        (block(r#""x": 0, "name": "A"}, {"x": 0, "y": 0, "z": 0, "name": "B""#), "two blocks"),
        (prefab(r#""entities": [{"Components": {}}]"#), "no `Transform`"),
        (format!("\u{feff}{STONE}"), "byte-order mark"),
    ];
    for (text, cause) in cases {
        let list = read(&text);
        assert!(list.prefabs.is_empty() && list.diagnostics[0].message.contains(cause), "{}", list.diagnostics[0]);
    }
}
