//! How each release finds and reads prefab files.

use std::ops::RangeInclusive;

use crate::Release;

#[derive(Clone, Debug)]
pub struct PrefabRules {
    /// Whether a later pack's file hides that of an earlier one. If not, both count.
    pub packs_override: bool,
    /// Whether a name must end in `.prefab.json`, not just in `.json`.
    pub needs_whole_suffix: bool,
    /// Adopted: from Update 6 on, an archive lists its files as a folder does.
    pub sorts_archives: bool,
    /// Adopted: the JSON is read even where the game takes a binary file beside it.
    pub prefers_binary: bool,
    pub versions: RangeInclusive<i32>,
    /// The component that calls for a child prefab.
    pub marker: &'static str,
    pub columns: Columns,
}

/// How columns are loaded, and what becomes of one that has only entities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Columns {
    /// Through one hash table. Skipping the last cell that was loaded ends a paste.
    HashedOnce,
    /// Through two. Quirk: a column without cells is lost (`prefab-files`).
    WithCells,
    /// Adopted: likewise, but such a column comes last.
    WithEntities,
}

impl PrefabRules {
    pub const OLD_MARKER: &str = "prefabspawner";

    pub fn of(release: Release) -> Self {
        let (from_5, from_6) = (release >= Release::Update5, release >= Release::Update6);
        Self {
            packs_override: release >= Release::Update4,
            needs_whole_suffix: from_5,
            sorts_archives: from_6,
            prefers_binary: from_5,
            versions: if from_5 { 8..=8 } else { 1..=8 },
            marker: if from_5 { "PrefabSpawner" } else { Self::OLD_MARKER },
            columns: match release {
                Release::Update3 | Release::Update4 => Columns::HashedOnce,
                Release::Update5 => Columns::WithCells,
                _ => Columns::WithEntities,
            },
        }
    }

    pub fn is_prefab_file(&self, path: &str) -> bool {
        if self.needs_whole_suffix {
            path.ends_with(".prefab.json")
        } else {
            path.to_ascii_lowercase().ends_with(".json")
        }
    }
}
