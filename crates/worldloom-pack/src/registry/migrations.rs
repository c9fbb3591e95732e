//! The blocks that the game has renamed since a prefab was saved.

use rustc_hash::FxHashMap;

use crate::load::id_of;
use crate::{Json, Pack};

/// For each version, the new name of each old one.
#[derive(Default)]
pub struct Migrations(FxHashMap<i32, FxHashMap<String, String>>);

impl Migrations {
    pub fn read(packs: &[Pack]) -> Self {
        let mut versions = FxHashMap::default();
        for pack in packs.iter().filter(|pack| pack.loose().is_none()) {
            for file in pack.files(super::MIGRATIONS).unwrap_or_default() {
                let (Ok(version), true) = (id_of(&file.path).parse(), file.path.ends_with(".json")) else { continue };
                let source = pack.source(0, &file.path, &mut Vec::new());
                // The direct ones come last, and so win.
                let tables =
                    ["NameMigrations", "DirectMigrations"].map(|key| source.tree().and_then(|json| json.get(key)));
                let renames = tables.into_iter().flatten().flat_map(Json::members);
                let renames =
                    renames.filter_map(|rename| Some((rename.key.clone(), rename.value.as_str()?.to_owned())));
                versions.insert(version, renames.collect());
            }
        }
        Self(versions)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// What a block that had this name at `version` is called now.
    pub fn current_name<'a>(&'a self, name: &'a str, version: i32) -> &'a str {
        let steps = (version..=i32::MAX).map_while(|version| self.0.get(&version));
        steps.fold(name, |name, renames| renames.get(name).map_or(name, String::as_str))
    }
}
