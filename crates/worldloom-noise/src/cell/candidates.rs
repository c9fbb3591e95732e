//! The cells whose points can be nearest to some point in a box.
//!
//! Rounding never reverses an order, so the arithmetic of a distance, done on the ends of the box, truly bounds it.

use fearless_simd::prelude::*;

use super::CellType;
use super::vector::directions;
use crate::lanes::{array, load, store};
use crate::lattice::{AXIS_PRIMES, MIX_FACTOR, round_away};

/// The most cells along one axis, and in all, that are worth trying against every point.
pub(super) const WIDEST: usize = 6;
const MOST: usize = u128::BITS as usize;
/// More than an offset within the box loses by being worked out in `f32`.
const SLACK: f32 = 1e-5;

/// One axis of the box, and the slabs of cells that its points search.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    first_index: i32,
    slabs: usize,
    /// The ends of the box, from the centre of the first slab.
    low: f32,
    high: f32,
}

impl Extent {
    #[inline(always)]
    pub fn new([low, high]: [f64; 2]) -> Self {
        let first_index = round_away(low) - 1;
        Self {
            first_index,
            slabs: round_away(high).abs_diff(first_index) as usize + 2,
            low: (low - f64::from(first_index)) as f32 - SLACK,
            high: (high - f64::from(first_index)) as f32 + SLACK,
        }
    }

    /// The lattice index of a slab.
    #[inline(always)]
    pub fn index(&self, slab: usize) -> i32 {
        self.first_index + slab as i32
    }

    /// Whether every point of the box searches a slab: the lowest searches the first three, the highest the last three.
    #[inline(always)]
    pub fn all_search(&self, slab: usize) -> bool {
        slab < 3 && slab + 3 >= self.slabs
    }
}

/// Yields the slab on each axis of every cell that is not ruled out, in the order that settles ties.
pub(super) struct Candidates<const N: usize> {
    /// One byte for each axis.
    slabs: [i32; MOST],
    remaining: u128,
}

impl<const N: usize> Default for Candidates<N> {
    #[inline(always)]
    fn default() -> Self {
        Self { slabs: [0; MOST], remaining: 0 }
    }
}

impl<const N: usize> Candidates<N> {
    /// Starts on the candidates of a box, or returns false if it is too large for that to pay.
    #[inline(always)]
    pub fn find<S: Simd>(&mut self, simd: S, seed: i32, jitter: f32, extents: &[Extent; N], kind: CellType) -> bool {
        let count = extents.iter().map(|extent| extent.slabs.min(MOST)).product::<usize>();
        if count > MOST || extents.iter().any(|extent| extent.slabs > WIDEST) {
            return false;
        }
        let zero = S::f32s::splat(simd, 0.0);
        let infinity = S::f32s::splat(simd, f32::INFINITY);
        let mut closest = [0.0; MOST];
        // The two smallest of the greatest distances, among the cells that every point searches.
        let (mut first, mut second) = (infinity, infinity);
        let vectors = 0..count.div_ceil(S::f32s::LEN);
        for index in vectors.clone() {
            let slabs = slabs_of::<S, N>(simd, index, extents);
            let (mut hash, mut packed) = (S::i32s::splat(simd, seed), S::i32s::splat(simd, 0));
            for axis in 0..N {
                let slab: S::i32s = slabs[axis].to_int();
                hash ^= (slab + extents[axis].first_index) * AXIS_PRIMES[axis];
                packed |= slab << (8 * axis as u32);
            }
            let directions = directions::<S, N>(hash * MIX_FACTOR);

            let (mut least, mut greatest) = (zero, zero);
            let mut all_search = S::mask32s::splat(simd, true);
            for (axis, extent) in extents.iter().enumerate() {
                let low = slabs[axis] - extent.high + directions[axis] * jitter;
                let high = slabs[axis] - extent.low + directions[axis] * jitter;
                let (near, far) = (low.max(-high).max(zero), high.max(-low));
                least += near * near;
                greatest += far * far;
                all_search &= slabs[axis].simd_lt(3.0) & slabs[axis].simd_ge((extent.slabs - 3) as f32);
            }
            let greatest = all_search.select(greatest, infinity);
            (first, second) = (first.min(greatest), first.max(second.min(greatest)));
            store(&mut closest, index, least);
            store(&mut self.slabs, index, packed);
        }

        // Every point has as many cells as it needs within this squared distance.
        let mut limit = first.reduce_min();
        if !matches!(kind, CellType::CellValue | CellType::Distance) {
            limit = first.simd_eq(limit).select(second, first).reduce_min();
        }
        self.remaining = 0;
        for index in vectors.rev() {
            let kept = load::<S, S::f32s>(simd, &closest, index).simd_le(limit);
            self.remaining = self.remaining << S::f32s::LEN | u128::from(kept.to_bitmask());
        }
        self.remaining &= u128::MAX >> (MOST - count);
        true
    }
}

impl<const N: usize> Iterator for Candidates<N> {
    type Item = [usize; N];

    #[inline(always)]
    fn next(&mut self) -> Option<[usize; N]> {
        let slabs = self.slabs.get(self.remaining.trailing_zeros() as usize)?.to_le_bytes();
        self.remaining &= self.remaining - 1;
        Some(array!(for axis in 0..N => usize::from(slabs[axis])))
    }
}

/// The slabs of one vector of the box's cells, which are numbered with the last axis fastest.
#[inline(always)]
fn slabs_of<S: Simd, const N: usize>(simd: S, index: usize, extents: &[Extent; N]) -> [S::f32s; N] {
    let mut number = S::f32s::from_fn(simd, |lane| lane as f32) + (index * S::f32s::LEN) as f32;
    let mut slabs = [number; N];
    for axis in (1..N).rev() {
        let width = extents[axis].slabs as f32;
        // The half keeps the rounded quotient clear of whole numbers.
        let quotient = ((number + 0.5) * width.recip()).floor();
        (slabs[axis], number) = (number - quotient * width, quotient);
    }
    slabs[0] = number;
    slabs
}
