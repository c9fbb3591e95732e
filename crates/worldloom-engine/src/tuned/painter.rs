//! From sets of blocks with a value each to columns of runs.

use super::pool::Pooled;
use super::selection::Selection;
use crate::chunk::Columns;
use crate::space::{HEIGHT, TILE_COLUMNS, bits};

/// Every block of the tile has to be painted exactly once.
pub struct Painter<T> {
    /// One for each time that it was used.
    values: Vec<T>,
    /// For each column, a bit for each height at which a value starts.
    starts: [[u64; HEIGHT / 64]; TILE_COLUMNS],
    count: usize,
    marks: Pooled<Marks>,
}

/// For each block at which a value starts, the place of that value. Any other holds what an earlier tile left.
#[derive(Default)]
pub struct Marks(Vec<[u16; TILE_COLUMNS]>);

impl<T: Copy + PartialEq> Painter<T> {
    pub fn new() -> Self {
        let mut marks = Pooled::<Marks>::take();
        marks.0.resize(HEIGHT, [0; TILE_COLUMNS]);
        Self { values: Vec::with_capacity(16), starts: [[0; HEIGHT / 64]; TILE_COLUMNS], count: 0, marks }
    }

    pub fn paint(&mut self, blocks: &Selection, value: T) {
        let (mut below, before) = (0, self.count);
        for (y, &layer) in blocks.ys().map(|y| y as usize).zip(blocks.at(blocks.ys())) {
            if layer != below {
                let marks = &mut self.marks.0[y];
                for column in bits(layer & !below) {
                    self.starts[column][y / 64] |= 1 << (y % 64);
                    marks[column] = self.values.len() as u16;
                    self.count += 1;
                }
                below = layer;
            }
        }
        // So there are no more values than blocks.
        self.values.extend((self.count > before).then_some(value));
    }

    pub fn finish(&self) -> Columns<T> {
        let (mut columns, marks) = (Columns::with_capacity(self.count), &self.marks.0[..]);
        for (column, starts) in self.starts.iter().enumerate() {
            let mut start = 0;
            for (word, &starts) in starts.iter().enumerate() {
                for next in bits(starts).map(|bit| 64 * word + bit).filter(|&y| y > 0) {
                    columns.push(next, self.values[usize::from(marks[start][column])]);
                    start = next;
                }
            }
            columns.push(HEIGHT, self.values[usize::from(marks[start][column])]);
        }
        columns
    }
}
