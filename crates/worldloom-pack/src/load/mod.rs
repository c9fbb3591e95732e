//! From a list of packs to [`Assets`]. A pack's files are read each on its own and in parallel, then entered in order.

mod catalog;
mod enter;
mod options;
mod parent;
mod prepare;
mod survey;

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

pub(crate) use catalog::id_of;
pub use catalog::{AssetFolder, Document, GENERATOR};
pub use options::{Dialect, LoadOptions};
pub(crate) use parent::Parents;

use crate::detect::Declared;
use crate::loose::Preview;
use crate::model::{
    Assignments, Biome, BlockMask, ContentPredicate, ContentSupplier, Density, GraphGenerator, GraphPass, Positions,
    Prop, PropDistribution, Settings, WorldStructure,
};
use crate::prefab::PrefabRoot;
use crate::shorthand::BoxPrefab;
use crate::{Assets, Child, Code, Diagnostic, Json, LooseKind, Node, Pack, Reader, limits};

/// What one file gave.
pub(crate) struct Reading {
    pub reader: Reader,
    world: Child<WorldStructure>,
    biome: Child<Biome>,
    density: Child<Density>,
    boxes: Vec<BoxPrefab>,
}

impl Assets {
    /// Reads packs, of which later ones override earlier ones. All that is wrong goes to `diagnostics`.
    pub fn load(packs: Vec<Pack>, options: &LoadOptions) -> Assets {
        let release = options.release.or_else(|| Some(Declared::by(&packs)?.release())).unwrap_or_default();
        let pack_ids = packs.iter().map(Pack::id).collect();
        let mut assets = Assets { release, options: *options, packs, pack_ids, ..Assets::default() };
        (0..assets.packs.len()).for_each(|pack| assets.load_pack(pack));
        assets
    }

    fn load_pack(&mut self, pack: usize) {
        let collected = match self.packs[pack].loose().cloned() {
            Some(loose) => self.loose_documents(pack, &loose),
            None => self.collect(pack),
        };
        let (documents, found): (Vec<_>, Vec<_>) = collected.into_iter().unzip();
        if documents.iter().any(|document| document.loose == Some(LooseKind::Directionality)) {
            self.add_prefabs(pack, [(Preview::POINTER_PATH.to_owned(), Preview::pointer())]);
        }
        self.documents.extend(documents.iter().cloned());
        let parents = Parents::new(&self.documents);
        let readings = documents.par_iter().zip(found).map(|(document, found)| self.read(document, found, &parents));
        let mut readings: Vec<_> = readings.collect();
        self.add_boxes(pack, readings.iter_mut().flat_map(|reading| reading.boxes.drain(..)).collect());
        self.enter(&documents, readings);
    }

    fn read(&self, document: &Document, found: Vec<Diagnostic>, parents: &Parents) -> Reading {
        let mut reader = Reader::new(&document.file, self.release);
        reader.diagnostics = found;
        let is_readable = !reader.diagnostics.iter().any(Diagnostic::is_fatal);
        match is_readable.then(|| self.prepare(document, parents, &mut reader)).flatten() {
            Some(prepared) => Reading { boxes: prepared.boxes, ..Reading::of(document.folder, &prepared.json, reader) },
            None => Reading { reader, world: None, biome: None, density: None, boxes: Vec::new() },
        }
    }

    fn add_boxes(&mut self, pack: usize, boxes: Vec<BoxPrefab>) {
        let (mut files, mut blocks) = (BTreeMap::new(), 0);
        for prefab in boxes {
            if files.contains_key(&prefab.path()) {
                continue;
            }
            if prefab.blocks() > limits::BOX_BLOCKS - blocks {
                let message =
                    format!("boxes with an even side pass worldloom's limit of {} blocks", limits::BOX_BLOCKS);
                let error = Diagnostic::error(Code::Limit, message).help("a box whose sides are all odd has no limit");
                self.diagnostics.push(error.at(prefab.origin));
                continue;
            }
            blocks += prefab.blocks();
            files.insert(prefab.path(), prefab.text(self.fluid_level(&prefab.material.fluid)));
        }
        self.add_prefabs(pack, files);
    }

    fn add_prefabs(&mut self, pack: usize, files: impl IntoIterator<Item = (String, String)>) {
        let pack = &mut self.packs[pack];
        let folder = pack.prefab_folder(PrefabRoot::Current);
        let files = files.into_iter().map(|(path, text)| (crate::pack::join(folder, &path), text.into_bytes()));
        *pack = pack.clone().with_files(files);
    }
}

impl Reading {
    pub fn of(folder: AssetFolder, json: &Json, mut reader: Reader) -> Self {
        let (mut world, mut biome, mut density) = (None, None, None);
        match folder {
            AssetFolder::WorldStructures => world = reader.read_asset(json),
            AssetFolder::Biomes => biome = reader.read_asset(json),
            AssetFolder::Density => density = reader.read_asset(json),
            // Only their exports count.
            AssetFolder::Assignments => drop(reader.read_asset::<Node<Assignments>>(json)),
            AssetFolder::GraphContentPredicates => drop(reader.read_asset::<Node<ContentPredicate>>(json)),
            AssetFolder::GraphContentSuppliers => drop(reader.read_asset::<Node<ContentSupplier>>(json)),
            AssetFolder::GraphGenerators => drop(reader.read_asset::<Node<GraphGenerator>>(json)),
            AssetFolder::GraphPasses => drop(reader.read_asset::<Node<GraphPass>>(json)),
            AssetFolder::MaterialMasks => drop(reader.read_asset::<Node<BlockMask>>(json)),
            AssetFolder::Positions => drop(reader.read_asset::<Node<Positions>>(json)),
            AssetFolder::PropDistributions => drop(reader.read_asset::<Node<PropDistribution>>(json)),
            AssetFolder::Props => drop(reader.read_asset::<Node<Prop>>(json)),
            AssetFolder::Settings => drop(reader.read_asset::<Node<Settings>>(json)),
        }
        // Shorthand can put one value in several places.
        let mut seen = FxHashSet::default();
        reader.diagnostics.retain(|it| seen.insert((it.origin.as_ref().map(|origin| origin.span), it.message.clone())));
        Self { reader, world, biome, density, boxes: Vec::new() }
    }
}
