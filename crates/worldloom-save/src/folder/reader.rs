//! Reading a world's chunks.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use worldloom_engine::ChunkPos;

use super::{CHUNKS, WorldFolder};
use crate::region::{RegionFile, slot_of};
use crate::{Cause, Error, Part, RegionPos, Saved, Stored};

/// Well below what a system lets a process have.
const OPEN_FILES: usize = 64;

/// It can be shared between threads.
pub struct Reader {
    folder: WorldFolder,
    open: Mutex<FxHashMap<RegionPos, Arc<RegionFile>>>,
}

/// Which of some chunks a world has.
#[derive(Default)]
pub struct Survey {
    /// In the order of their regions. None is empty.
    pub parts: Vec<Part>,
    /// About the region files that cannot be opened.
    pub damaged: Vec<Error>,
}

impl Survey {
    pub fn count(&self) -> u64 {
        self.parts.iter().map(Part::count).sum()
    }

    pub fn has(&self, chunk: ChunkPos) -> bool {
        let found = self.parts.binary_search_by_key(&RegionPos::containing(chunk), |part| part.region);
        found.is_ok_and(|index| self.parts[index].has(slot_of(chunk)))
    }

    /// Its chunks, in rows that run through all regions.
    pub fn in_rows(&self) -> impl Iterator<Item = ChunkPos> + Send + use<> {
        Part::in_rows(&self.parts)
    }
}

impl Reader {
    /// It reads the chunks of any generator, and needs no configuration; but one that names another store is refused.
    pub fn new(folder: WorldFolder) -> Result<Self, Error> {
        if folder.config()?.is_none() && !folder.0.join(CHUNKS).is_dir() {
            return Err(Cause::new("this is not a world's folder, which has `config.json` and `chunks`").at(&folder.0));
        }
        Ok(Self { folder, open: Mutex::default() })
    }

    pub fn survey(&self, is_wanted: impl Fn(ChunkPos) -> bool) -> Result<Survey, Error> {
        let mut survey = Survey::default();
        let wanted = |region| Part::whole(region).filter(|chunk| chunk.is_in_world() && is_wanted(chunk));
        for part in self.folder.regions()?.into_iter().map(wanted).filter(|part| part.count() > 0) {
            match self.file(part.region) {
                Ok(file) => survey.parts.push(part.filter(|chunk| file.has(slot_of(chunk)))),
                Err(error) => survey.damaged.push(error),
            }
        }
        survey.parts.retain(|part| part.count() > 0);
        Ok(survey)
    }

    /// A chunk's bytes as they lie in its file. One that is absent is an error.
    pub fn stored(&self, chunk: ChunkPos) -> Result<Stored, Error> {
        let stored = self.file(RegionPos::containing(chunk))?.read(slot_of(chunk));
        stored.and_then(|it| it.ok_or_else(|| Cause::new("it is not in the save"))).map_err(|it| self.error(chunk, it))
    }

    pub fn chunk(&self, chunk: ChunkPos) -> Result<Saved, Error> {
        self.stored(chunk)?.decode(chunk).map_err(|cause| self.error(chunk, cause))
    }

    fn error(&self, chunk: ChunkPos, cause: Cause) -> Error {
        Error::Chunk { path: self.folder.region_path(RegionPos::containing(chunk)), chunk, cause }
    }

    fn file(&self, region: RegionPos) -> Result<Arc<RegionFile>, Error> {
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        if !open.contains_key(&region) {
            if open.len() == OPEN_FILES {
                open.clear();
            }
            open.insert(region, Arc::new(self.folder.open(region)?));
        }
        Ok(open[&region].clone())
    }
}
