//! Input past the limits is refused by name.

use worldloom_pack::prefab::PrefabRoot;
use worldloom_pack::{Assets, Pack, limits};

use crate::{codes, load, pack, write_zip};

/// A zip of small entries that all claim to unpack to `size` bytes.
fn claiming(folder: &str, count: usize, size: u64, test: impl FnOnce(Assets)) {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("a.zip");
    write_zip(&path, (0..count).map(|index| (format!("{folder}/A{index}.json"), "{    }")));
    let mut bytes = std::fs::read(&path).unwrap();
    let headers: Vec<_> = (0..bytes.len()).filter(|&start| bytes[start..].starts_with(b"PK\x01\x02")).collect();
    for start in headers {
        bytes[start + 24..start + 28].copy_from_slice(&(size as u32).to_le_bytes());
    }
    std::fs::write(&path, bytes).unwrap();
    test(load([Pack::open(&path).unwrap()]));
}

#[test]
fn generator_files_are_limited_each_and_together() {
    let biomes = "Server/HytaleGenerator/Biomes";
    claiming(biomes, 1, limits::ASSET_BYTES + 1, |assets| {
        assert_eq!(codes(&assets), ["limit"]);
        assert!(assets.diagnostics[0].message.contains("Biomes/A0.json"));
        assert_eq!(assets.broken_exporters("Anything").len(), 1);
    });
    claiming(biomes, 100, limits::ASSET_BYTES, |assets| {
        assert_eq!((codes(&assets), assets.choose_world(None).unwrap_err().code.as_str()), (vec!["limit"], "limit"));
    });
    claiming(biomes, 1, 3, |assets| assert_eq!(codes(&assets), ["unreadable"]));
}

#[test]
fn prefabs_are_limited_each_and_together() {
    for (count, size) in [(1, limits::PREFAB_BYTES + 1), (100, limits::PREFAB_BYTES)] {
        claiming("Server/Prefabs", count, size, |assets| {
            let found = assets.prefabs(PrefabRoot::Current, "").diagnostics;
            assert_eq!((found.len(), found[0].code.as_str()), (1, "limit"));
        });
    }
}

#[test]
fn the_deepest_file_is_read_and_converted() {
    let levels = limits::NESTING / 2 - 2;
    let text =
        r#"{"Type": "SimplexNoise2D", "Amplitude": 2, "Inputs": {"a": "#.repeat(levels) + r#"{"Type": "XValue"}"#;
    let assets = load([pack(&[("Density/A.json", &(text + &"}}".repeat(levels)))])]);
    assert_eq!(assets.convert().unwrap().rewritten.len(), 1);
}

#[test]
fn an_archives_names_cannot_climb_out() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["Server/A.json", "../B.json", "Server/../../C.json", "Server/..\\..\\D.json"];
    write_zip(&folder.path().join("a.zip"), names.map(|name| (name, "{}")));
    let files = Pack::open(&folder.path().join("a.zip")).unwrap().files("").unwrap();
    assert_eq!(files.iter().map(|file| &file.path).collect::<Vec<_>>(), ["Server/A.json"]);
}

#[test]
fn a_flood_of_values_or_findings_is_cut_short() {
    let inputs = |input: &str, count, last| {
        let text = format!(r#"{{"Type": "Sum", "Inputs": [{}{last}]}}"#, format!("{input},").repeat(count));
        codes(&load([pack(&[("Density/A.json", &text)])]))
    };
    assert_eq!(inputs("0", limits::VALUES, "0"), ["limit"]);
    let found = inputs(r#"{"Type": "Abs", "A": 1}"#, 2 * limits::FINDINGS, "0");
    assert_eq!((found.len(), found[limits::FINDINGS]), (limits::FINDINGS + 1, "wrong-kind"));
}
