//! Finds the generator files of a list of packs, and reads their text.

use std::sync::Arc;

use rayon::prelude::*;

use crate::model::{Assignments, Biome, BlockMask, Density, Settings, WorldStructure};
use crate::spec::FamilySpec;
use crate::{Code, Diagnostic, Family, Origin, Pack, PackFile, SourceFile, Span, limits};

/// Where a pack keeps its generator files.
pub const GENERATOR: &str = "Server/HytaleGenerator";

/// The folders below [`GENERATOR`] that the game reads. Each has its own ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AssetFolder {
    Assignments,
    Biomes,
    Density,
    MaterialMasks,
    Settings,
    WorldStructures,
}

impl AssetFolder {
    pub const ALL: [Self; 6] =
        [Self::Assignments, Self::Biomes, Self::Density, Self::MaterialMasks, Self::Settings, Self::WorldStructures];

    pub fn name(self) -> &'static str {
        ["Assignments", "Biomes", "Density", "MaterialMasks", "Settings", "WorldStructures"][self as usize]
    }

    /// What each of its files holds.
    pub fn family(self) -> &'static FamilySpec {
        match self {
            Self::Assignments => Assignments::FAMILY,
            Self::Biomes => Biome::FAMILY,
            Self::Density => Density::FAMILY,
            Self::MaterialMasks => BlockMask::FAMILY,
            Self::Settings => Settings::FAMILY,
            Self::WorldStructures => WorldStructure::FAMILY,
        }
    }

    /// The folder of the file at this path of a pack, if the game reads that file.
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
}

/// A file's name without its folders and its suffix.
pub(crate) fn id_of(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(id, _)| id)
}

/// The documents in the order of reading, each with what was found while its bytes became text.
pub(super) fn collect(packs: &[Pack], diagnostics: &mut Vec<Diagnostic>) -> Vec<(Document, Vec<Diagnostic>)> {
    let mut found: Vec<(usize, AssetFolder, PackFile)> = Vec::new();
    for (index, pack) in packs.iter().enumerate().filter(|(_, pack)| pack.loose_file().is_none()) {
        let mut files = pack.files(GENERATOR).unwrap_or_else(|error| {
            let message = format!("`{}` cannot be read: {error}", pack.shown_path(GENERATOR));
            diagnostics.push(Diagnostic::error(Code::Unreadable, message));
            Vec::new()
        });
        files.sort_by(|a, b| a.path.cmp(&b.path));
        found.extend(files.into_iter().filter_map(|file| Some((index, AssetFolder::of(&file.path)?, file))));
    }
    let mut total = 0;
    let past_limit = found.iter().find(|(_, _, file)| {
        total += if file.size > limits::ASSET_BYTES { 0 } else { file.size };
        total > limits::TOTAL_ASSET_BYTES
    });
    if let Some((index, _, file)) = past_limit {
        let (path, limit) = (packs[*index].shown_path(&file.path), limits::TOTAL_ASSET_BYTES >> 20);
        let message = format!("with `{path}` the generator files pass worldloom's limit of {limit} MiB in all");
        diagnostics.push(Diagnostic::error(Code::Limit, message));
        return Vec::new();
    }
    let read = |(index, folder, file): (usize, AssetFolder, PackFile)| {
        let mut diagnostics = Vec::new();
        let file = read_text(packs, index, &file.path, &mut diagnostics);
        (Document { folder, id: id_of(&file.path).to_owned(), file }, diagnostics)
    };
    found.into_par_iter().map(read).collect()
}

/// A file that cannot be read has no text, and a fatal diagnostic.
pub(crate) fn read_text(packs: &[Pack], pack: usize, path: &str, diagnostics: &mut Vec<Diagnostic>) -> Arc<SourceFile> {
    let bytes = packs[pack].read(path, limits::ASSET_BYTES);
    let content = bytes.as_deref().unwrap_or_default();
    let (text, encoding, _) = encoding_rs::UTF_8.decode(content);
    let file = SourceFile::new(pack, path.to_owned(), packs[pack].shown_path(path), text.into_owned());
    let start = Origin::new(&file, Span::default());
    if let Err(error) = &bytes {
        diagnostics.push(Diagnostic::unreadable(&file.shown_path, error).at(start));
    } else if encoding_rs::Encoding::for_bom(content).is_some() {
        let message = format!("the game refuses this file: it is {} with a byte-order mark", encoding.name());
        // The text has no mark, so writing it back unchanged is the repair.
        let error = Diagnostic::error(Code::LooseJson, message).at(start).fix(Span::default(), "");
        diagnostics.push(error.help("save it as UTF-8 without a byte-order mark"));
    }
    file
}
