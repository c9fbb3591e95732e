//! Loose files: one JSON file outside any pack, shown in a world that is made for it.

mod kind;
mod preview;

use std::sync::Arc;

pub(crate) use preview::{PREVIEW, Preview, prefab_paths};

use crate::load::id_of;
use crate::model::{Assignments, Biome, Density, Directionality, Prop, PropEntry, Terrain, WorldStructure};
use crate::pack::LooseFile;
use crate::spec::FamilySpec;
use crate::{AssetFolder, Assets, Diagnostic, Document, Family, Json, SourceFile};

/// What a JSON file outside any pack holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LooseKind {
    /// A world structure.
    World,
    /// A biome.
    Biome,
    /// A biome's `Terrain`.
    Terrain,
    /// A density node.
    Density,
    /// One entry of a biome's `Props`.
    Entry,
    /// An assignments node.
    Assignments,
    /// A prop.
    Prop,
    /// A directionality.
    Directionality,
}

/// Each kind with its name on the command line, and what it is read as.
const KINDS: [(LooseKind, &str, &FamilySpec); 8] = [
    (LooseKind::World, "world", WorldStructure::FAMILY),
    (LooseKind::Biome, "biome", Biome::FAMILY),
    (LooseKind::Terrain, "terrain", Terrain::FAMILY),
    (LooseKind::Density, "density", Density::FAMILY),
    (LooseKind::Entry, "entry", PropEntry::FAMILY),
    (LooseKind::Assignments, "assignments", Assignments::FAMILY),
    (LooseKind::Prop, "prop", Prop::FAMILY),
    (LooseKind::Directionality, "directionality", Directionality::FAMILY),
];

/// The kinds that a pack has a folder for.
const FOLDERS: [(LooseKind, AssetFolder); 4] = [
    (LooseKind::World, AssetFolder::WorldStructures),
    (LooseKind::Biome, AssetFolder::Biomes),
    (LooseKind::Density, AssetFolder::Density),
    (LooseKind::Assignments, AssetFolder::Assignments),
];

impl LooseKind {
    pub(crate) fn folder(self) -> Option<AssetFolder> {
        FOLDERS.into_iter().find(|(kind, _)| *kind == self).map(|(_, folder)| folder)
    }
}

impl Assets {
    /// What the last pack holds, if it is a loose file.
    pub fn preview(&self) -> Option<LooseKind> {
        self.documents.iter().rev().take_while(|document| self.is_last(document.file.pack)).find_map(|it| it.loose)
    }

    /// The documents that a loose file gives: itself, and its preview world if it is the last pack.
    pub(crate) fn loose_documents(&mut self, pack: usize, loose: &LooseFile) -> Vec<(Document, Vec<Diagnostic>)> {
        let mut found = Vec::new();
        let file = self.packs[pack].source(pack, &loose.name, &mut found);
        let Some(kind) = self.loose_kind(&file, loose, &mut found) else {
            self.diagnostics.extend(found);
            return Vec::new();
        };
        let (folder, id) = match kind {
            LooseKind::World => (AssetFolder::WorldStructures, id_of(&loose.name)),
            LooseKind::Biome => (AssetFolder::Biomes, id_of(&loose.name)),
            _ => (AssetFolder::Biomes, PREVIEW),
        };
        let mut documents = vec![(Document { folder, id: id.to_owned(), file, loose: Some(kind) }, found)];
        if kind != LooseKind::World && self.is_last(pack) {
            let path = AssetFolder::WorldStructures.path_of(PREVIEW);
            let file = SourceFile::new(pack, path, "(the preview world)".into(), preview::world(id));
            let world = Document { folder: AssetFolder::WorldStructures, id: PREVIEW.into(), file, loose: None };
            documents.push((world, Vec::new()));
        }
        documents
    }

    /// Gives nothing after adding a fatal diagnostic.
    fn loose_kind(&self, file: &Arc<SourceFile>, loose: &LooseFile, found: &mut Vec<Diagnostic>) -> Option<LooseKind> {
        if found.iter().any(Diagnostic::is_fatal) {
            return None;
        }
        let by_folder =
            FOLDERS.into_iter().find(|(_, folder)| Some(folder.name()) == loose.generator_folder.as_deref());
        let stated = self.options.loose_kind.filter(|_| self.is_last(file.pack));
        stated.or(by_folder.map(|(kind, _)| kind)).or_else(|| {
            // If it parses, what is loose in its syntax is reported when it is read.
            let json = Json::parse(file, &mut Vec::new()).or_else(|| Json::parse(file, found))?;
            self.tell_kind(file, &json, found)
        })
    }
}
