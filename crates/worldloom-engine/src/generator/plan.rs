//! How a job is cut up, so that its threads seldom wait for each other and little is made that nobody wants.

use std::num::NonZeroUsize;
use std::ops::Range;

use crate::space::{Area, CHUNK_TILES, TilePos};

/// The most chunks that a thread takes at once.
const LONGEST_BATCH: usize = 16;

/// The regions in which the prop stages run.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The chunks that will all be asked for.
    pub wanted: Area,
    /// How many tiles of those make a region: a power of two, so that they are a rectangle.
    pub region_tiles: usize,
}

impl Plan {
    pub fn whole_chunks(wanted: Area) -> Self {
        Self { wanted, region_tiles: CHUNK_TILES }
    }

    /// The places in its chunk of the tiles that are made together with this one. A tile of the margin is made alone.
    pub fn region(self, tile: TilePos) -> Range<usize> {
        let count = if self.wanted.contains(tile.chunk()) { self.region_tiles } else { 1 };
        let first = tile.index_in_chunk() / count * count;
        first..first + count
    }
}

/// How some threads share a list of chunks.
#[derive(Debug, PartialEq, Eq)]
pub struct Sharing {
    /// How many chunks, or batches of them, are in the making at once.
    pub workers: NonZeroUsize,
    /// How many chunks in a row a worker takes.
    pub batch: usize,
    /// Less than a chunk where there are threads to spare, each of which then makes one region of it.
    pub region_tiles: usize,
}

impl Sharing {
    /// `width` is the length of the rows, if the chunks fill an area.
    pub fn new(chunks: usize, width: Option<usize>, threads: NonZeroUsize) -> Self {
        let workers = NonZeroUsize::new(chunks).map_or(NonZeroUsize::MIN, |chunks| chunks.min(threads));
        // Threads that work side by side wait for each other's margins. So each takes a stretch of a row, or else several rows.
        let batch = match width.map(|width| width.div_ceil(workers.get())) {
            None => 1,
            Some(stretch @ 3..) => stretch,
            Some(_) => chunks / workers.get() / 4,
        };
        let regions = 1 << (threads.get() / workers.get()).min(CHUNK_TILES).ilog2();
        Self { workers, batch: batch.clamp(1, LONGEST_BATCH), region_tiles: CHUNK_TILES / regions }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sharing(width: usize, depth: usize, threads: usize) -> [usize; 3] {
        let sharing = Sharing::new(width * depth, Some(width), NonZeroUsize::new(threads).unwrap());
        [sharing.workers.get(), sharing.batch, sharing.region_tiles]
    }

    #[test]
    fn every_shape_of_area_has_work_for_every_thread() {
        assert_eq!(sharing(1, 1, 2), [1, 1, 8]);
        assert_eq!(sharing(1, 1, 64), [1, 1, 1]);
        assert_eq!(sharing(2, 1, 9), [2, 1, 4]);
        assert_eq!(sharing(1, 500, 4), [4, 16, 16]);
        assert_eq!(sharing(10, 10, 2), [2, 5, 16]);
        assert_eq!(sharing(1000, 1000, 2), [2, 16, 16]);
    }
}
