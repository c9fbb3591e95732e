//! A set of blocks of one tile.

use std::ops::Range;

use crate::space::{bits, overlap};

/// For each height from `bottom` upward, a bit for each column.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    bottom: i32,
    layers: Vec<u64>,
}

impl Selection {
    /// The same columns at each of some heights.
    pub fn prism(columns: u64, ys: Range<i32>) -> Self {
        Self { bottom: ys.start, layers: vec![columns; ys.len()] }
    }

    /// No blocks, but room for any of this one's.
    pub fn blank(&self) -> Self {
        Self::prism(0, self.ys())
    }

    /// The heights that it has room for.
    pub fn ys(&self) -> Range<i32> {
        self.bottom..self.bottom + self.layers.len() as i32
    }

    pub fn is_empty(&self) -> bool {
        self.layers.iter().fold(0, |any, layer| any | layer) == 0
    }

    /// The layers of some heights that it has room for.
    #[inline]
    pub fn at(&self, ys: Range<i32>) -> &[u64] {
        &self.layers[(ys.start - self.bottom) as usize..(ys.end - self.bottom) as usize]
    }

    #[inline]
    pub fn at_mut(&mut self, ys: Range<i32>) -> &mut [u64] {
        &mut self.layers[(ys.start - self.bottom) as usize..(ys.end - self.bottom) as usize]
    }

    #[inline]
    pub fn layer(&mut self, y: i32) -> &mut u64 {
        &mut self.layers[(y - self.bottom) as usize]
    }

    pub fn into_layers(self) -> Vec<u64> {
        self.layers
    }

    /// Each block's column and height, layer by layer.
    pub fn blocks(&self) -> impl Iterator<Item = (usize, i32)> {
        self.layers.iter().zip(self.ys()).flat_map(|(&layer, y)| bits(layer).map(move |column| (column, y)))
    }

    /// Without room for the empty layers at its two ends.
    pub fn trimmed(mut self) -> Self {
        self.layers.truncate(self.layers.iter().rposition(|&layer| layer != 0).map_or(0, |top| top + 1));
        let empty = self.layers.iter().take_while(|&&layer| layer == 0).count();
        self.layers.drain(..empty);
        Self { bottom: self.bottom + empty as i32, ..self }
    }

    /// Its blocks within some heights.
    pub fn between(&self, ys: Range<i32>) -> Self {
        let ys = overlap(ys, self.ys());
        if ys.is_empty() { Self::default() } else { Self { bottom: ys.start, layers: self.at(ys).to_vec() } }
    }

    pub fn in_columns(mut self, columns: u64) -> Self {
        self.layers.iter_mut().for_each(|layer| *layer &= columns);
        self
    }

    /// Its blocks that are in `other` too.
    pub fn and(&self, other: &Self) -> Self {
        let mut both = self.between(other.ys());
        both.combine(other, |a, b| a & b);
        both
    }

    pub fn remove(&mut self, other: &Self) {
        self.combine(other, |a, b| a & !b);
    }

    /// Adds the blocks of `other` that it has room for.
    pub fn add(&mut self, other: &Self) {
        self.combine(other, |a, b| a | b);
    }

    pub fn clear(&mut self) {
        self.layers.fill(0);
    }

    fn combine(&mut self, other: &Self, op: impl Fn(u64, u64) -> u64) {
        let ys = overlap(self.ys(), other.ys());
        if !ys.is_empty() {
            self.at_mut(ys.clone()).iter_mut().zip(other.at(ys)).for_each(|(own, &other)| *own = op(*own, other));
        }
    }
}
