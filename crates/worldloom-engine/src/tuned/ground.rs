//! A tile's solid blocks as runs, from which any block's depths and spaces follow.

use std::array;
use std::ops::Range;

use smallvec::SmallVec;

use super::selection::Selection;
use crate::material::Counters;
use crate::space::{TILE_COLUMNS, WORLD_HEIGHTS, bits};

pub struct Ground {
    pub solid: Selection,
    /// For each column, the heights at which a solid run starts and ends in turn.
    changes: [SmallVec<[i32; 8]>; TILE_COLUMNS],
}

impl Ground {
    /// `solid` has room for all heights of the world.
    pub fn new(solid: Selection) -> Self {
        let mut changes = array::from_fn(|_| SmallVec::new());
        let mut below = 0;
        for (y, &layer) in (0..).zip(solid.at(WORLD_HEIGHTS).iter().chain(&[0])) {
            bits(layer ^ below).for_each(|column| changes[column].push(y));
            below = layer;
        }
        Self { solid: solid.trimmed(), changes }
    }

    /// Each solid run's column and heights.
    pub fn runs(&self) -> impl Iterator<Item = (usize, Range<i32>)> {
        let columns = self.changes.iter().enumerate();
        columns.flat_map(|(column, changes)| changes.chunks_exact(2).map(move |run| (column, run[0]..run[1])))
    }

    /// The same as [`Counters::of_column`] gives.
    pub fn counters(&self, column: usize, y: i32) -> Counters {
        let changes = &self.changes[column];
        let passed = changes.iter().take_while(|&&change| change <= y).count();
        // The spaces of a free block, from the changes on either side of its gap.
        let above =
            |y: i32, next: Option<&i32>| next.map_or(Counters::OPEN_SKY + WORLD_HEIGHTS.end, |&start| start) - 1 - y;
        let below = |y: i32, last: Option<&i32>| last.map_or(Counters::OPEN_VOID.wrapping_add(y), |&end| y - end);
        if passed % 2 == 0 {
            let (above_floor, below_ceiling) = (above(y, changes.get(passed)), below(y, changes[..passed].last()));
            return Counters { into_floor: 0, into_ceiling: 0, above_floor, below_ceiling };
        }
        let (start, end) = (changes[passed - 1], changes[passed]);
        Counters {
            into_floor: end - y,
            into_ceiling: y - start + 1,
            above_floor: above(end.min(WORLD_HEIGHTS.end - 1), changes.get(passed + 1)),
            below_ceiling: below((start - 1).max(0), changes[..passed - 1].last()),
        }
    }
}
