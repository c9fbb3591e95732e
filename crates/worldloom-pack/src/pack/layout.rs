//! Where a pack lies within a folder or an archive, as people really lay them out.

use std::io;

use super::{EntryKind, MANIFEST, PackFile, Store, below, is_within, join};
use crate::{AssetFolder, GENERATOR};

/// Where a plugin's repository keeps its pack.
const RESOURCES: &str = "src/main/resources";

/// The folders of `Server` that worldloom reads.
const SERVER_FOLDERS: [&str; 6] = ["HytaleGenerator", "Prefabs", "Instances", "Item", "Environments", "World"];

#[derive(Default)]
pub struct Layout {
    /// The top of the pack in its store.
    pub top: String,
    /// Folders that lie at the top but belong deeper: each one's name, and its proper path.
    pub misplaced: Vec<(String, String)>,
}

impl Layout {
    /// The packs in a folder of a store: itself, or the resources of a repository at most `depth` levels below it.
    pub fn find(store: &Store, folder: &str, depth: usize) -> Vec<Self> {
        let entries = store.entries(folder);
        if let Some(layout) = Self::at(folder, &entries) {
            return vec![layout];
        }
        let found = Self::in_repositories(store, folder, depth);
        let is_bare = found.is_empty() && entries.iter().any(|(name, _)| name == MANIFEST);
        if is_bare { vec![Self { top: folder.to_owned(), misplaced: Vec::new() }] } else { found }
    }

    fn in_repositories(store: &Store, folder: &str, depth: usize) -> Vec<Self> {
        let resources = join(folder, RESOURCES);
        match Self::at(&resources, &store.entries(&resources)) {
            Some(layout) => vec![layout],
            None if depth == 0 => Vec::new(),
            None => {
                sub_folders(store, folder).flat_map(|inner| Self::in_repositories(store, &inner, depth - 1)).collect()
            }
        }
    }

    fn at(top: &str, entries: &[(String, EntryKind)]) -> Option<Self> {
        let folders = || entries.iter().filter(|(_, kind)| *kind != EntryKind::File).map(|(name, _)| name.as_str());
        if folders().any(|name| name.eq_ignore_ascii_case("Server")) {
            return Some(Self { top: top.to_owned(), misplaced: Vec::new() });
        }
        if !folders().any(|name| matches!(name, "HytaleGenerator" | "Biomes" | "WorldStructures")) {
            return None;
        }
        let place = |name: &str| {
            let is_asset_folder = AssetFolder::ALL.iter().any(|folder| folder.name() == name);
            let parent = is_asset_folder.then_some(GENERATOR).or(SERVER_FOLDERS.contains(&name).then_some("Server"))?;
            Some((name.to_owned(), join(parent, name)))
        };
        Some(Self { top: top.to_owned(), misplaced: folders().filter_map(place).collect() })
    }

    /// Where the store has what belongs at this path of the pack.
    pub fn stored(&self, path: &str) -> String {
        let moved = self.misplaced.iter().find_map(|(name, proper)| Some(join(name, below(path, proper)?)));
        join(&self.top, moved.as_deref().unwrap_or(path))
    }

    pub fn files(&self, store: &Store, path: &str) -> io::Result<Vec<PackFile>> {
        let mut files = store.files(&self.stored(path))?;
        for (_, proper) in &self.misplaced {
            if !path.is_empty() && path != proper && is_within(proper, path) {
                files.extend(store.files(&self.stored(proper))?);
            }
        }
        for file in &mut files {
            let path = below(&file.path, &self.top).unwrap_or(&file.path);
            let moved = self.misplaced.iter().find_map(|(name, proper)| Some(join(proper, below(path, name)?)));
            file.path = moved.unwrap_or_else(|| path.to_owned());
        }
        Ok(files)
    }
}

/// The paths of the folders in a folder, without those that tools hide there.
pub fn sub_folders<'a>(store: &Store, folder: &'a str) -> impl Iterator<Item = String> + use<'a> {
    let is_plain =
        |(name, kind): &(String, _)| *kind == EntryKind::Folder && !name.starts_with('.') && name != "__MACOSX";
    store.entries(folder).into_iter().filter(is_plain).map(move |(name, _)| join(folder, &name))
}
