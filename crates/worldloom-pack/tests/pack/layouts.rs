//! Packs as people lay them out, folders of mods, and servers.

use std::path::Path;

use worldloom_pack::prefab::PrefabRoot;
use worldloom_pack::{Assets, Pack, WorldChoice};

use crate::{STONE, WORLD, codes, load, pack, write_files, write_zip};

const ISLE: &str = "Server/HytaleGenerator/WorldStructures/Isle.json";

fn open(path: &Path) -> Assets {
    load(Pack::open_all(path).unwrap())
}

fn manifest(name: &str, more: &str) -> String {
    format!(r#"{{"Group": "G", "Name": "{name}"{more}}}"#)
}

fn ids(assets: &Assets) -> String {
    assets.packs().iter().filter_map(Pack::id).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_pack_is_found_however_it_is_wrapped() {
    // What is named, where the generator's folder and the prefabs are below it, and how many things the game minds.
    let cases = [
        ("my pack é", "Server/HytaleGenerator/", "Server/Prefabs/", 0),
        ("repository", "src/main/resources/Server/HytaleGenerator/", "src/main/resources/Server/Prefabs/", 0),
        (
            "many",
            "plugins/a/src/main/resources/Server/HytaleGenerator/",
            "plugins/a/src/main/resources/Server/Prefabs/",
            0,
        ),
        ("no-server", "HytaleGenerator/", "Prefabs/", 2),
        ("bare", "", "Prefabs/", 2),
        ("plain.ZIP", "Server/HytaleGenerator/", "Server/Prefabs/", 0),
        ("wrapped.zip", "Mod é/Server/HytaleGenerator/", "Mod é/Server/Prefabs/", 1),
        (
            "source.zip",
            "mod-main/src/main/resources/Server/HytaleGenerator/",
            "mod-main/src/main/resources/Server/Prefabs/",
            1,
        ),
        ("backslashes.zip", "Server\\HytaleGenerator\\", "Server\\Prefabs\\", 1),
        ("unmarked.jar", "Server/HytaleGenerator/", "Server/Prefabs/", 1),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (name, generator, prefabs, faults) in cases {
        let separator = if generator.contains('\\') { '\\' } else { '/' };
        let (world, prefab) = (format!("{generator}WorldStructures{separator}Isle.json"), format!("{prefabs}A.json"));
        let (path, files) = (folder.path().join(name), [(&*world, WORLD), (&*prefab, STONE)]);
        if name.contains('.') {
            write_zip(&path, files)
        } else {
            write_files(&path, &files)
        }
        let assets = open(&path);
        assert_eq!(codes(&assets), vec!["pack-layout"; faults], "{name}");
        assert!(!assets.diagnostics.iter().any(|it| it.is_fatal()));
        assert_eq!(assets.world("Isle").unwrap().file.path, ISLE);
        assert_eq!(assets.prefabs(PrefabRoot::Current, "A.json").prefabs.len(), 1, "{name}");
        let all: Vec<_> = assets.packs()[0].files("").unwrap().into_iter().map(|file| file.path).collect();
        assert!(all.len() == 2 && all.contains(&ISLE.to_owned()), "{name}: {all:?}");
    }
    for inner in ["my pack é/Server", "my pack é/Server/HytaleGenerator"] {
        let assets = open(&folder.path().join(inner));
        assert_eq!((codes(&assets), assets.prefab_paths(PrefabRoot::Current).len()), (vec![], 1));
    }
}

#[test]
fn what_is_no_pack_says_what_was_expected() {
    let folder = tempfile::tempdir().unwrap();
    write_files(folder.path(), &[("notes/a.txt", ""), ("cut.zip", "PK")]);
    for (name, cause) in
        [("notes", "not a pack"), ("notes/a.txt", "not a pack"), ("cut.zip", "cannot be read"), ("none", "not exist")]
    {
        let error = Pack::open(&folder.path().join(name)).unwrap_err();
        assert!(error.message.contains(cause) && error.help.unwrap().contains("Server/HytaleGenerator"), "{name}");
    }
}

#[test]
fn what_the_game_passes_over_is_named_and_not_read() {
    let cases = [
        ("server/HytaleGenerator/WorldStructures/A.json", "`Server`"),
        ("Server/hytalegenerator/WorldStructures/A.json", "`HytaleGenerator`"),
        ("Server/HytaleGenerator/WorldStructures /A.json", "`WorldStructures`"),
        ("Server/HytaleGenerator/worldstructures/A.json", "`WorldStructures`"),
        ("Server/HytaleGenerator/WorldStructures/A.Json", "`.json`"),
        ("Server/HytaleGenerator/WorldStructures/A.json.txt", "`.json`"),
    ];
    for (path, proper) in cases {
        let folder = tempfile::tempdir().unwrap();
        write_files(folder.path(), &[(path, WORLD)]);
        let assets = open(folder.path());
        assert_eq!(codes(&assets), ["ignored-file"], "{path}");
        assert!(assets.choose_world(None).unwrap_err().help.unwrap().contains(proper), "{path}");
    }
}

/// Two folders, a zip and three jars, of which the first needs the second and the third is only code.
fn write_mods(mods: &Path) {
    let off = manifest("Off", r#", "DisabledByDefault": true"#);
    write_files(
        mods,
        &[("c/manifest.json", &manifest("C", "")), (&format!("c/{ISLE}"), WORLD), ("d/manifest.json", &off)],
    );
    write_files(mods, &[("plugin-data/config.json", "{}")]);
    let jars = [
        ("a.jar", manifest("A", r#", "IncludesAssetPack": true, "Dependencies": {"G:B": "*"}"#)),
        ("b.jar", manifest("B", r#", "IncludesAssetPack": true"#)),
        ("code.jar", manifest("Code", "")),
        ("Z.zip", manifest("Z", "")),
    ];
    for (name, manifest) in jars {
        write_zip(&mods.join(name), [("manifest.json", &*manifest)]);
    }
}

#[test]
fn a_folder_of_mods_is_in_the_games_order() {
    let folder = tempfile::tempdir().unwrap();
    write_mods(folder.path());
    let assets = open(folder.path());
    assert_eq!((&*ids(&assets), codes(&assets)), ("G:Z G:C G:Off G:B G:A", vec![]));
    assert!(Pack::open(folder.path()).unwrap_err().message.contains("several packs"));
}

fn saved_world(seed: i32) -> String {
    format!(r#"{{"Seed": {seed}, "WorldGen": {{"Type": "HytaleGenerator", "WorldStructure": "Isle"}}}}"#)
}

#[test]
fn a_server_gives_its_enabled_mods_and_its_world() {
    let server = tempfile::tempdir().unwrap();
    write_mods(&server.path().join("mods"));
    write_files(
        server.path(),
        &[
            ("config.json", r#"{"Defaults": {"World": "home"}, "Mods": {"G:Z": {"Enabled": false}}}"#),
            ("universe/worlds/home/config.json", &saved_world(5)),
            ("universe/worlds/away/config.json", &saved_world(6)),
            (&format!("mods/nameless/{ISLE}"), WORLD),
        ],
    );
    let assets = open(server.path());
    assert_eq!((&*ids(&assets), codes(&assets)), ("G:C G:B G:A", vec!["manifest"]));
    assert_eq!(assets.choose_world(None).unwrap(), WorldChoice { id: "Isle".into(), seed: Some(5) });
    assert_eq!(assets.choose_world(Some("away")).unwrap().seed, Some(6));
    assert_eq!(open(&server.path().join("universe/worlds/away")).choose_world(None).unwrap().seed, Some(6));
}

#[test]
fn a_single_player_save_has_only_the_mods_that_it_turns_on() {
    let user_data = tempfile::tempdir().unwrap();
    write_mods(&user_data.path().join("Mods"));
    let config = r#"{"Mods": {"G:C": {"Enabled": true}, "G:Off": {"Enabled": true}}}"#;
    let save = user_data.path().join("Saves/Mine");
    write_files(&save, &[("config.json", config), ("universe/worlds/default/config.json", &saved_world(7))]);
    let assets = open(&save);
    assert_eq!((&*ids(&assets), assets.choose_world(None).unwrap().seed), ("G:C G:Off", Some(7)));
}

#[test]
fn a_manifest_is_checked() {
    let with = |text: &str| pack(&[("/manifest.json", text)]);
    let needy = with(&manifest("A", r#", "Dependencies": {"G:Base": "*", "Hytale:EntityModule": "*"}"#));
    assert_eq!(codes(&load([needy.clone()])), ["missing-dependency"]);
    assert_eq!(codes(&load([with(&manifest("Base", "")), needy.clone(), needy])), ["pack-layout"]);
    for broken in ["{", "{}", r#"{"Name": "A",}"#] {
        assert_eq!(codes(&load([with(broken)])), ["manifest"]);
    }
}

#[test]
fn of_a_zip64_archive_only_what_is_needed_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Assets.zip");
    let filler = (0..70_000).map(|index| (format!("Common/{index}.png"), "INTACT"));
    let prefabs = [("Server/Prefabs/Used.json", STONE), ("Server/Prefabs/Unused.json", "INTACT"), (ISLE, WORLD)];
    write_zip(&path, filler.chain(prefabs.map(|(name, text)| (name.to_owned(), text))));
    // Reading any of the other entries now fails on its checksum.
    let mut bytes = std::fs::read(&path).unwrap();
    let starts: Vec<_> = (0..bytes.len()).filter(|&start| bytes[start..].starts_with(b"INTACT")).collect();
    starts.into_iter().for_each(|start| bytes[start] = b'!');
    std::fs::write(&path, bytes).unwrap();

    let assets = open(&path);
    assert_eq!((codes(&assets), &*assets.choose_world(None).unwrap().id), (vec![], "Isle"));
    assert_eq!(assets.prefabs(PrefabRoot::Current, "Used.json").prefabs.len(), 1);
    assert!(assets.prefabs(PrefabRoot::Current, "Unused.json").diagnostics[0].is_fatal());
}
