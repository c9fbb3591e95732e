//! From a list of packs to [`Assets`]: every file is read on its own and in parallel, then entered in order.

mod catalog;
mod enter;
mod options;
mod parent;

use rayon::prelude::*;

pub(crate) use catalog::read_text;
pub use catalog::{AssetFolder, Document, GENERATOR};
pub use options::{Dialect, LoadOptions, LooseKind};
use parent::Parents;

use crate::model::{Assignments, Biome, BlockMask, Density, Settings, WorldStructure};
use crate::{Assets, Child, Diagnostic, Json, Node, Pack, Reader};

/// What one file gave.
struct Reading {
    reader: Reader,
    world: Child<WorldStructure>,
    biome: Child<Biome>,
}

impl Assets {
    /// Reads packs, of which later ones override earlier ones. All that is wrong goes to `diagnostics`.
    pub fn load(packs: Vec<Pack>, options: &LoadOptions) -> Assets {
        let mut assets = Assets { release: options.release, ..Assets::default() };
        let (documents, found): (Vec<_>, Vec<_>) =
            catalog::collect(&packs, &mut assets.diagnostics).into_iter().unzip();
        let parents = Parents::new(&documents);
        let readings =
            documents.par_iter().zip(found).map(|(document, found)| read(document, found, &parents, options));
        assets.enter(&documents, readings.collect());
        Assets { packs, documents, ..assets }
    }
}

fn read(document: &Document, found: Vec<Diagnostic>, parents: &Parents, options: &LoadOptions) -> Reading {
    let mut reading = Reading { reader: Reader::new(&document.file, options.release), world: None, biome: None };
    let reader = &mut reading.reader;
    reader.diagnostics = found;
    if reader.diagnostics.iter().any(Diagnostic::is_fatal) {
        return reading;
    }
    let Some(mut json) = Json::parse(&document.file, &mut reader.diagnostics) else { return reading };
    parents.inherit(document, &mut json, &mut reader.diagnostics);
    match document.folder {
        AssetFolder::WorldStructures => reading.world = reader.read_asset(&json),
        AssetFolder::Biomes => reading.biome = reader.read_asset(&json),
        // Only their exports count.
        AssetFolder::Assignments => drop(reader.read_asset::<Node<Assignments>>(&json)),
        AssetFolder::Density => drop(reader.read_asset::<Node<Density>>(&json)),
        AssetFolder::MaterialMasks => drop(reader.read_asset::<Node<BlockMask>>(&json)),
        AssetFolder::Settings => drop(reader.read_asset::<Node<Settings>>(&json)),
    }
    reading
}
