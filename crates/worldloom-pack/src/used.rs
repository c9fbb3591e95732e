//! Which files of the packs can shape the worlds that have been built from them.

use crate::prefab::PrefabRoot;
use crate::{Assets, registry};

impl Assets {
    /// The paths of those in one pack, apart from its [documents](Self::documents): the prefabs that have been read, in
    /// the game's order, and the files of the registries.
    pub fn used_files(&self, pack: usize) -> Vec<String> {
        let files = &self.packs[pack];
        let paths = |folder| files.files(folder).unwrap_or_default().into_iter().map(|file| file.path);
        let mut prefabs = self.prefab_cache.paths_in(pack);
        if files.loose().is_some() {
            // What lies beside a loose file can be a whole home folder, so it is not walked.
            return prefabs.into_iter().collect();
        }
        let registries = registry::FOLDERS.into_iter().filter(|_| self.has_game()).chain([registry::MIGRATIONS]);
        let mut entries: Vec<_> = registries.flat_map(paths).filter(|path| path.ends_with(".json")).collect();
        entries.sort();
        let in_order = [PrefabRoot::Current, PrefabRoot::Legacy].into_iter().flat_map(|root| paths(root.folder()));
        in_order.filter(|path| prefabs.remove(path)).chain(entries).collect()
    }
}
