//! The model of a whole list of packs, after overriding.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crate::model::{Biome, Density, WorldStructure};
use crate::pack::GAME;
use crate::prefab::PrefabCache;
use crate::registry::{Migrations, Registries};
use crate::{Child, Diagnostic, Document, Export, Family, LoadOptions, Node, Pack, Release, SourceFile};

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
    pub(crate) worlds: BTreeMap<String, Asset<WorldStructure>>,
    pub(crate) biomes: BTreeMap<String, Asset<Biome>>,
    /// The files of the `Density` folder, whether or not they export anything.
    pub(crate) densities: BTreeMap<String, Node<Density>>,
    /// By the family's name, then the export's.
    pub(crate) exports: BTreeMap<&'static str, BTreeMap<String, Export>>,
    pub(crate) broken_exporters: BTreeMap<String, Vec<Arc<SourceFile>>>,
    /// The files without any text to go by, which may export anything.
    pub(crate) unreadable: Vec<Arc<SourceFile>>,
    /// Whether any file has a type, a key or a folder that only a later release knows.
    pub(crate) has_later_parts: bool,
    pub(crate) options: LoadOptions,
    pub(crate) packs: Vec<Pack>,
    /// What the manifest of each calls it.
    pub(crate) pack_ids: Vec<Option<String>>,
    pub(crate) documents: Vec<Document>,
    pub(crate) prefab_cache: PrefabCache,
    pub(crate) registries: OnceLock<Registries>,
    pub(crate) migrations: OnceLock<Migrations>,
}

impl Assets {
    /// In the order of loading.
    pub fn packs(&self) -> &[Pack] {
        &self.packs
    }

    /// Whether the game's own pack is among the packs.
    pub fn has_game(&self) -> bool {
        self.pack_ids.iter().flatten().any(|id| id == GAME)
    }

    /// What to tell of a name that leads nowhere, if a pack that is not loaded may have it.
    pub fn game_hint(&self) -> Option<&'static str> {
        if matches!(&self.packs[..], [only] if only.loose().is_some_and(|file| file.generator_folder.is_some())) {
            return Some("the rest of this file's pack is not loaded: name the pack before the file");
        }
        (!self.has_game()).then_some("if the game's own pack has it, add `--game`, or name its `Assets.zip` first")
    }

    pub(crate) fn is_last(&self, pack: usize) -> bool {
        pack + 1 == self.packs.len()
    }

    /// Every generator file, replaced ones too, in the order of reading.
    pub fn documents(&self) -> &[Document] {
        &self.documents
    }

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

    pub fn density_files(&self) -> impl Iterator<Item = &Node<Density>> {
        self.densities.values()
    }

    pub fn biomes(&self) -> impl Iterator<Item = &Asset<Biome>> {
        self.biomes.values()
    }

    /// The node that importers of this name get.
    pub fn export<K: Family>(&self, name: &str) -> Option<Node<K>> {
        self.export_of(K::FAMILY.name, name)?.node()
    }

    /// The same for a family that is known by its name.
    pub fn export_of(&self, family: &str, name: &str) -> Option<&Export> {
        self.exports.get(family)?.get(name)
    }

    pub fn exports<K: Family>(&self) -> impl Iterator<Item = &Export> {
        self.exports.get(K::FAMILY.name).into_iter().flat_map(BTreeMap::values)
    }

    /// The exports of all families, by family and name.
    pub fn all_exports(&self) -> impl Iterator<Item = &Export> {
        self.exports.values().flat_map(BTreeMap::values)
    }

    /// Enters an export, and returns the one that it replaces.
    pub fn register(&mut self, export: Export) -> Option<Export> {
        self.exports.entry(export.family.name).or_default().insert(export.name.clone(), export)
    }

    /// The broken files whose text exports this name. An importer depends on them, whether or not the node was read.
    pub fn broken_exporters(&self, name: &str) -> &[Arc<SourceFile>] {
        self.broken_exporters.get(name).unwrap_or(&self.unreadable)
    }
}
