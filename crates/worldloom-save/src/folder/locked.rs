//! Adding chunks to a region.

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use worldloom_engine::ChunkPos;

use super::{Draft, WorldFolder, unlockable};
use crate::error::unwritable;
use crate::region::{RegionFile, RegionWriter, SLOTS, slot_of};
use crate::{Cause, Error, Part, RegionPos, Stored};

/// A region that no other run can write until this is dropped.
pub struct LockedRegion {
    region: RegionPos,
    path: PathBuf,
    old: RegionFile,
    _lock: File,
}

impl WorldFolder {
    /// Nothing while another run has it.
    pub fn try_lock(&self, region: RegionPos) -> Result<Option<LockedRegion>, Error> {
        let (path, lock) = self.lock_file(&region.to_string())?;
        match lock.try_lock() {
            Ok(()) => {
                Ok(Some(LockedRegion { region, path: self.region_path(region), old: self.open(region)?, _lock: lock }))
            }
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(unlockable(error).at(&path)),
        }
    }
}

impl LockedRegion {
    pub fn absent(&self, part: Part) -> Part {
        part.filter(|chunk| !self.old.has(slot_of(chunk)))
    }

    /// Fails if a chunk that is not among `replaced` is too damaged to be copied, as a new file would lose what is left.
    pub fn check_others(&self, replaced: Part) -> Result<(), Error> {
        let mut damaged =
            (0..SLOTS).filter(|&slot| !replaced.has(slot)).filter_map(|it| Some((it, self.old.damage(it)?)));
        damaged.next().map_or(Ok(()), |(slot, cause)| Err(self.chunk_error(slot, cause.clone())))
    }

    /// Replaces the file with one that has these chunks, which come in the order of their slots, and the same bytes for
    /// all others. `added` is told each one's size in the file. After an error the old file is as it was.
    ///
    /// Chunks lie in the order of their slots, so a file does not show in how many runs it was made.
    pub fn write(
        mut self,
        chunks: impl Iterator<Item = (ChunkPos, Result<Stored, Cause>)>,
        mut added: impl FnMut(u64),
    ) -> Result<(), Error> {
        let mut chunks = chunks.peekable();
        if chunks.peek().is_none() {
            return Ok(());
        }
        let failed = |error| unwritable(error).at(&self.path);
        let draft = Draft::new(&self.path).map_err(failed)?;
        let mut writer = RegionWriter::new(&draft.file).map_err(failed)?;
        for slot in 0..SLOTS {
            let damaged = |cause| self.chunk_error(slot, cause);
            if let Some((_, new)) = chunks.next_if(|(chunk, _)| *chunk == self.region.chunk(slot)) {
                added(writer.add(slot, &new.map_err(damaged)?).map_err(failed)?);
            } else if let Some(old) = self.old.read(slot).map_err(damaged)? {
                writer.add(slot, &old).map_err(failed)?;
            }
        }
        assert!(chunks.next().is_none(), "chunks must be of the region, and in order");
        writer.finish().map_err(failed)?;
        // Not every system can replace a file that is open.
        self.old = RegionFile::default();
        draft.commit().map_err(failed)
    }

    fn chunk_error(&self, slot: usize, cause: Cause) -> Error {
        Error::Chunk { path: self.path.clone(), chunk: self.region.chunk(slot), cause }
    }
}
