//! The model of a whole list of packs, after overriding.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::model::{Biome, WorldStructure};
use crate::prefab::{PrefabList, PrefabRoot};
use crate::{Child, Diagnostic, Export, Family, Node, Release, SourceFile};

/// A file that is known by its name.
#[derive(Clone)]
pub struct Asset<K> {
    pub id: String,
    pub file: Arc<SourceFile>,
    /// Nothing if the file is too broken to read.
    pub node: Child<K>,
}

#[derive(Default)]
pub struct Assets {
    pub release: Release,
    /// Everything found while reading, in the order of the files.
    pub diagnostics: Vec<Diagnostic>,
    /// By lower-case id, as ids are compared ignoring case.
    worlds: BTreeMap<String, Asset<WorldStructure>>,
    biomes: BTreeMap<String, Asset<Biome>>,
    /// By the family's name, then the export's.
    exports: BTreeMap<&'static str, BTreeMap<String, Export>>,
}

impl Assets {
    /// The world structure with exactly this id.
    pub fn world(&self, id: &str) -> Option<&Asset<WorldStructure>> {
        self.worlds.get(&id.to_lowercase()).filter(|world| world.id == id)
    }

    pub fn worlds(&self) -> impl Iterator<Item = &Asset<WorldStructure>> {
        self.worlds.values()
    }

    /// The biome with this id, in any letter case.
    pub fn biome(&self, id: &str) -> Option<&Asset<Biome>> {
        self.biomes.get(&id.to_lowercase())
    }

    pub fn biomes(&self) -> impl Iterator<Item = &Asset<Biome>> {
        self.biomes.values()
    }

    /// The node that importers of this name get.
    pub fn export<K: Family>(&self, name: &str) -> Option<Node<K>> {
        self.exports.get(K::FAMILY.name)?.get(name)?.node()
    }

    pub fn exports<K: Family>(&self) -> impl Iterator<Item = &Export> {
        self.exports.get(K::FAMILY.name).into_iter().flat_map(BTreeMap::values)
    }

    /// Enters an export, and returns the one that it replaces.
    pub fn register(&mut self, export: Export) -> Option<Export> {
        self.exports.entry(export.family.name).or_default().insert(export.name.clone(), export)
    }

    /// The broken files whose text exports this name. An importer depends on them, whether or not the node was read.
    pub fn broken_exporters(&self, _name: &str) -> &[Arc<SourceFile>] {
        &[]
    }

    /// The prefabs that a prop's `Path` stands for, in the order in which the game picks among them.
    pub fn prefabs(&self, _root: PrefabRoot, _path: &str) -> PrefabList {
        PrefabList::default()
    }
}
