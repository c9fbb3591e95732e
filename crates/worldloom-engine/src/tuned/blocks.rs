//! Which block of a tile each lane of a batch stands for.

use std::ops::Range;

use super::batch::LANES;
use crate::space::{TILE_COLUMNS, bits};

/// The blocks of one batch.
pub struct Blocks {
    /// Each height with its columns, in the order of the lanes.
    pub layers: Vec<(i32, u64)>,
    pub columns: [u8; LANES],
    pub len: usize,
}

impl Blocks {
    pub const NONE: Self = Self { layers: Vec::new(), columns: [0; LANES], len: 0 };

    /// At most [`LANES`] blocks, given as heights with their columns.
    pub fn set(&mut self, layers: impl Iterator<Item = (i32, u64)>) {
        self.layers.clear();
        self.layers.extend(layers.filter(|&(_, columns)| columns != 0));
        self.len = 0;
        for &(_, columns) in &self.layers {
            let lanes = &mut self.columns[self.len..][..columns.count_ones() as usize];
            self.len += lanes.len();
            match columns {
                u64::MAX => (0..).zip(lanes).for_each(|(column, lane)| *lane = column),
                _ => bits(columns).zip(lanes).for_each(|(column, lane)| *lane = column as u8),
            }
        }
    }

    /// Each height with its columns and its lanes.
    pub fn segments(&self) -> impl Iterator<Item = (i32, u64, Range<usize>)> {
        self.layers.iter().scan(0, |end, &(y, columns)| {
            let start = std::mem::replace(end, *end + columns.count_ones() as usize);
            Some((y, columns, start..*end))
        })
    }

    pub fn spread_columns<T: Copy>(&self, by_column: &[T], out: &mut [T]) {
        let by_column = &by_column[..TILE_COLUMNS];
        if self.len == self.layers.len() * TILE_COLUMNS {
            out.chunks_exact_mut(TILE_COLUMNS).for_each(|layer| layer.copy_from_slice(by_column));
        } else {
            out.iter_mut()
                .zip(&self.columns)
                .for_each(|(out, &column)| *out = by_column[usize::from(column) % TILE_COLUMNS]);
        }
    }

    pub fn spread_heights(&self, at: impl Fn(i32) -> f64, out: &mut [f64]) {
        self.segments().for_each(|(y, _, lanes)| out[lanes].fill(at(y)));
    }
}
