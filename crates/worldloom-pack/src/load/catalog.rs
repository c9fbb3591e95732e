//! Finds the generator files of a list of packs, and reads their text.

use std::sync::Arc;

use rayon::prelude::*;

use crate::model::{
    Assignments, Biome, BlockMask, ContentPredicate, ContentSupplier, Density, GraphGenerator, GraphPass, Positions,
    Prop, PropDistribution, Settings, WorldStructure,
};
use crate::spec::FamilySpec;
use crate::{Assets, Code, Diagnostic, Family, LooseKind, PackFile, Release, SourceFile, limits};

/// Where a pack keeps its generator files.
pub const GENERATOR: &str = "Server/HytaleGenerator";

/// The folders below [`GENERATOR`] that the game reads. Each has its own ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AssetFolder {
    Assignments,
    Biomes,
    Density,
    GraphContentPredicates,
    GraphContentSuppliers,
    GraphGenerators,
    GraphPasses,
    MaterialMasks,
    Positions,
    PropDistributions,
    Props,
    Settings,
    WorldStructures,
}

impl AssetFolder {
    /// Those of all releases.
    pub const ALL: [Self; 13] = [
        Self::Assignments,
        Self::Biomes,
        Self::Density,
        Self::GraphContentPredicates,
        Self::GraphContentSuppliers,
        Self::GraphGenerators,
        Self::GraphPasses,
        Self::MaterialMasks,
        Self::Positions,
        Self::PropDistributions,
        Self::Props,
        Self::Settings,
        Self::WorldStructures,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Assignments => "Assignments",
            Self::Biomes => "Biomes",
            Self::Density => "Density",
            Self::GraphContentPredicates => "GraphContentPredicates",
            Self::GraphContentSuppliers => "GraphContentSuppliers",
            Self::GraphGenerators => "GraphGenerators",
            Self::GraphPasses => "GraphPasses",
            Self::MaterialMasks => "MaterialMasks",
            Self::Positions => "Positions",
            Self::PropDistributions => "PropDistributions",
            Self::Props => "Props",
            Self::Settings => "Settings",
            Self::WorldStructures => "WorldStructures",
        }
    }

    /// The first release that reads it.
    pub fn since(self) -> Release {
        match self {
            Self::Positions | Self::PropDistributions | Self::Props => Release::Update4,
            Self::GraphContentPredicates | Self::GraphContentSuppliers | Self::GraphGenerators | Self::GraphPasses => {
                Release::Update6
            }
            _ => Release::Update3,
        }
    }

    /// What each of its files holds.
    pub fn family(self) -> &'static FamilySpec {
        match self {
            Self::Assignments => Assignments::FAMILY,
            Self::Biomes => Biome::FAMILY,
            Self::Density => Density::FAMILY,
            Self::GraphContentPredicates => ContentPredicate::FAMILY,
            Self::GraphContentSuppliers => ContentSupplier::FAMILY,
            Self::GraphGenerators => GraphGenerator::FAMILY,
            Self::GraphPasses => GraphPass::FAMILY,
            Self::MaterialMasks => BlockMask::FAMILY,
            Self::Positions => Positions::FAMILY,
            Self::PropDistributions => PropDistribution::FAMILY,
            Self::Props => Prop::FAMILY,
            Self::Settings => Settings::FAMILY,
            Self::WorldStructures => WorldStructure::FAMILY,
        }
    }

    /// The usual path of the asset with this id.
    pub fn path_of(self, id: &str) -> String {
        format!("{GENERATOR}/{}/{id}.json", self.name())
    }

    /// The folder of the file at this path of a pack, if some release reads that file.
    pub fn of(path: &str) -> Option<Self> {
        let (name, rest) = path.strip_prefix(GENERATOR)?.strip_prefix('/')?.split_once('/')?;
        Self::ALL.into_iter().find(|folder| folder.name() == name && rest.ends_with(".json"))
    }
}

/// A generator file, whether or not a later one replaces it.
#[derive(Clone)]
pub struct Document {
    pub folder: AssetFolder,
    pub id: String,
    pub file: Arc<SourceFile>,
    /// What it holds, if it is a loose file. `folder` and `id` are then those of the asset that is made around it.
    pub loose: Option<LooseKind>,
}

/// A file's name without its folders and its suffix.
pub(crate) fn id_of(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(id, _)| id)
}

impl Assets {
    /// A pack's documents in the order of reading, each with what was found while its bytes became text.
    pub(super) fn collect(&mut self, pack: usize) -> Vec<(Document, Vec<Diagnostic>)> {
        let mut files = self.packs[pack].files(GENERATOR).unwrap_or_else(|error| {
            self.diagnostics.push(Diagnostic::unreadable(&self.packs[pack].shown_path(GENERATOR), &error));
            Vec::new()
        });
        files.sort_by(|a, b| a.path.cmp(&b.path));
        self.diagnostics.extend(self.survey(pack, &files));
        self.has_later_parts |=
            files.iter().filter_map(|file| AssetFolder::of(&file.path)).any(|it| it.since() > self.release);
        let folder = |path| AssetFolder::of(path).filter(|folder| folder.since() <= self.release);
        let assets: Vec<_> = files.iter().filter_map(|file| Some((folder(&file.path)?, file))).collect();
        let mut total: u64 = self.documents.iter().map(|document| document.file.text.len() as u64).sum();
        let past_limit = assets.iter().filter(|(_, file)| file.size <= limits::ASSET_BYTES).find(|(_, file)| {
            total += file.size;
            total > limits::TOTAL_ASSET_BYTES
        });
        if let Some((_, file)) = past_limit {
            let (path, limit) = (self.packs[pack].shown_path(&file.path), limits::TOTAL_ASSET_BYTES >> 20);
            let message = format!("with `{path}` the generator files pass worldloom's limit of {limit} MiB in all");
            self.diagnostics.push(Diagnostic::error(Code::Limit, message));
            return Vec::new();
        }
        let read = |(folder, file): (AssetFolder, &PackFile)| {
            let mut diagnostics = Vec::new();
            let file = self.packs[pack].source(pack, &file.path, &mut diagnostics);
            (Document { folder, id: id_of(&file.path).to_owned(), file, loose: None }, diagnostics)
        };
        assets.into_par_iter().map(read).collect()
    }
}
