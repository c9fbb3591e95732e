//! What must hold of the loaders for any bytes at all. The targets in `fuzz/` include this file too.

use std::sync::LazyLock;

use worldloom_pack::prefab::PrefabRoot;
use worldloom_pack::{Assets, Dialect, LoadOptions, Pack, Release, Severity};

/// Each input is read under one release, so that changing its length changes that too.
fn load(packs: Vec<Pack>, dialect: Dialect, input: &[u8]) -> Assets {
    let release = Some(Release::ALL[input.len() % Release::ALL.len()]);
    Assets::load(packs, &LoadOptions { dialect, release, ..LoadOptions::default() })
}

fn pack(path: &str, bytes: &[u8]) -> Pack {
    Pack::from_files("pack", [(path.to_owned(), bytes.to_vec())])
}

/// As a biome in both dialects, and as a loose file, which can be of any kind.
pub fn asset(bytes: &[u8]) {
    static LOOSE: LazyLock<Pack> = LazyLock::new(|| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("A.json"), "").unwrap();
        Pack::open(&folder.path().join("A.json")).unwrap()
    });
    let base = pack("Server/HytaleGenerator/Biomes/Base.json", br#"{"Terrain": {"Type": "DAOTerrain"}}"#);
    let packed = pack("Server/HytaleGenerator/Biomes/A.json", bytes);
    let loose = LOOSE.clone().with_files([("A.json".into(), bytes.to_vec())]);
    for (dialect, last) in [(Dialect::Strict, packed.clone()), (Dialect::Shorthand, packed), (Dialect::Detect, loose)] {
        let assets = load(vec![base.clone(), last], dialect, bytes);
        for diagnostic in &assets.diagnostics {
            let origin = diagnostic.origin.as_ref().unwrap();
            assert!(diagnostic.to_string().contains("A.json"), "the file is not named: {diagnostic}");
            assert!(origin.file.tree().is_some() || origin.pointer().is_empty());
            assert!(diagnostic.fix.as_ref().is_none_or(|fix| origin.file.text.get(fix.span.range()).is_some()));
        }
        let Ok(converted) = assets.convert() else { continue };
        let again = load(vec![base.clone(), converted.pack], Dialect::Strict, bytes);
        let error = again.diagnostics.iter().find(|it| it.severity == Severity::Error);
        assert!(error.is_none(), "the game refuses what was converted: {}", error.unwrap());
    }
}

pub fn prefab(bytes: &[u8]) {
    let assets = load(vec![pack("Server/Prefabs/A.prefab.json", bytes)], Dialect::Detect, bytes);
    let list = assets.prefabs(PrefabRoot::Current, "");
    assert!(list.diagnostics.iter().all(|diagnostic| diagnostic.to_string().contains("A.prefab.json")));
    let Some(prefab) = list.prefabs.first() else { return assert_eq!(list.diagnostics.len(), 1) };
    assert!(prefab.columns.iter().filter(|column| column.loaded_last).count() <= 1);
    for column in &prefab.columns {
        assert!((prefab.min[0]..=prefab.max[0]).contains(&column.x) && column.cells.is_sorted_by(|a, b| a.0 < b.0));
        assert!(column.cells.iter().all(|&(_, index)| (index as usize) < prefab.palette.len()));
    }
}
