//! Regions of 32 × 32 chunks, each of which is a file.

mod file;
mod part;
mod shard;

use std::fmt;

pub(crate) use file::{RegionFile, RegionWriter};
pub use part::Part;
pub use shard::Shard;
use worldloom_engine::ChunkPos;

const SIDE: usize = 32;
/// A chunk's slot is 32·z + x, counted within its region.
pub(crate) const SLOTS: usize = SIDE * SIDE;
const SUFFIX: &str = ".region.bin";

/// Regions sort row by row. It shows as `x.z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RegionPos {
    z: i32,
    x: i32,
}

impl RegionPos {
    pub fn containing(chunk: ChunkPos) -> Self {
        Self { x: chunk.x >> 5, z: chunk.z >> 5 }
    }

    pub(crate) fn file_name(self) -> String {
        format!("{self}{SUFFIX}")
    }

    /// Nothing for a name that the game would not give a region of its world.
    pub(crate) fn of_file_name(name: &str) -> Option<Self> {
        let (x, z) = name.strip_suffix(SUFFIX)?.split_once('.')?;
        let first_chunk = |region: &str| region.parse::<i32>().ok()?.checked_mul(SIDE as i32);
        Some(Self::containing(ChunkPos::new(first_chunk(x)?, first_chunk(z)?))).filter(|it| it.file_name() == name)
    }

    pub(crate) fn chunk(self, slot: usize) -> ChunkPos {
        ChunkPos::new(self.x << 5 | (slot % SIDE) as i32, self.z << 5 | (slot / SIDE) as i32)
    }
}

impl fmt::Display for RegionPos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.x, self.z)
    }
}

pub(crate) fn slot_of(chunk: ChunkPos) -> usize {
    (chunk.z & 31) as usize * SIDE + (chunk.x & 31) as usize
}
