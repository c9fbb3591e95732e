//! Which cells the server is to wake when it loads the chunk.

use std::ops::Range;

use worldloom_engine::{CHUNK_SIZE, HEIGHT};

use super::runs::{Material, Runs};
use super::{COLUMNS, LAYERS, columns};

/// A bit for each cell of the chunk, by 1024·y + its column's number.
pub struct Ticking(Vec<u64>);

impl Ticking {
    pub fn none() -> Self {
        Self(vec![0; HEIGHT * COLUMNS / 64])
    }

    /// Blocks that have a tick procedure, and fluid that has somewhere to flow. What lies in the next chunk is not known,
    /// so fluid at the border counts too, as it does in the game.
    pub fn of(runs: &Runs) -> Self {
        let mut ticking = Self::none();
        for (column, (x, z)) in columns().enumerate() {
            let is_at_border = [x, z].iter().any(|&along| along == 0 || along == CHUNK_SIZE - 1);
            let mut below = None;
            for (heights, material) in runs.column(column) {
                if material.ticks || material.fluid.is_some() && is_at_border {
                    ticking.set(column, heights);
                } else if let Some(fluid) = material.fluid {
                    let is_open = |it: &Material| !it.is_cube && it.fluid.is_none_or(|it| it.name() != fluid.name());
                    if below.is_some_and(is_open) {
                        ticking.set(column, heights.start..heights.start + 1);
                    }
                    let sides = [column - 1, column + 1, column - CHUNK_SIZE, column + CHUNK_SIZE];
                    for (beside, other) in sides.into_iter().flat_map(|side| runs.column(side)) {
                        let shared = beside.start.max(heights.start)..beside.end.min(heights.end);
                        if !shared.is_empty() && is_open(other) {
                            ticking.set(column, shared);
                        }
                    }
                }
                below = Some(material);
            }
        }
        ticking
    }

    fn set(&mut self, column: usize, heights: Range<usize>) {
        heights.for_each(|y| self.0[(y * COLUMNS + column) / 64] |= 1 << (column % 64));
    }

    /// The words of a section, up to the last that has a bit set.
    pub fn words(&self, section: usize) -> &[u64] {
        const WORDS: usize = LAYERS * COLUMNS / 64;
        let words = &self.0[section * WORDS..][..WORDS];
        &words[..words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1)]
    }
}
