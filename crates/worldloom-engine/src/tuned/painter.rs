//! From sets of blocks with a value each to columns of runs.

use super::selection::Selection;
use crate::chunk::Columns;
use crate::space::{HEIGHT, TILE_COLUMNS, bits};

/// Every block of the tile has to be painted exactly once.
pub struct Painter<T> {
    /// Where a value starts: its column, its height, and the value.
    starts: Vec<(u8, u16, T)>,
}

impl<T: Copy + Default + PartialEq> Painter<T> {
    pub fn new() -> Self {
        Self { starts: Vec::with_capacity(8 * TILE_COLUMNS) }
    }

    pub fn paint(&mut self, blocks: &Selection, value: T) {
        let mut below = 0;
        for (y, &layer) in blocks.ys().zip(blocks.at(blocks.ys())) {
            if layer != below {
                bits(layer & !below).for_each(|column| self.starts.push((column as u8, y as u16, value)));
                below = layer;
            }
        }
    }

    pub fn finish(self) -> Columns<T> {
        // A counting sort by column, which leaves only a few to be sorted by height.
        let mut ends = [0; TILE_COLUMNS];
        self.starts.iter().for_each(|start| ends[usize::from(start.0)] += 1);
        let mut total = 0;
        ends.iter_mut().for_each(|count| total += std::mem::replace(count, total));
        let mut sorted = vec![(0, T::default()); total];
        for (column, y, value) in self.starts {
            sorted[ends[usize::from(column)]] = (y, value);
            ends[usize::from(column)] += 1;
        }

        let (mut columns, mut first) = (Columns::with_capacity(total), 0);
        for end in ends {
            let starts = &mut sorted[std::mem::replace(&mut first, end)..end];
            starts.sort_unstable_by_key(|start| start.0);
            for (index, &(_, value)) in starts.iter().enumerate() {
                columns.push(starts.get(index + 1).map_or(HEIGHT, |next| next.0.into()), value);
            }
        }
        columns
    }
}
