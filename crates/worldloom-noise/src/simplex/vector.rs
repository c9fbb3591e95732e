//! Simplex noise for a row of points.
//!
//! Rounding never reverses an order, so if the two ends of the box around the row share a cell, or a simplex, so do all
//! its points. What is known for the whole row is worked out once, outside the loop over it.

use fearless_simd::prelude::*;
use fearless_simd::{f64x8, u64x8};

use super::terms::{Cell, Lanes, Order, noise};
use super::{OFFSET_LIMIT, Octave, Simplex, corners};
use crate::batch::{Kernel, Points};
use crate::lanes::{Row, array, load, store, vectors};

/// Below this, no index of a cell leaves the range of an `i32`, nor does the sum of a cell's indices.
const LATTICE_LIMIT: f64 = (1 << 28) as f64;
/// A box whose sides add up to more than this is too seldom in one cell to be worth the test.
const SMALL_GIRTH: f64 = 0.5;

impl<const N: usize> Kernel<N, 1> for Simplex<N> {
    type Scratch = Places<N>;

    fn scale(&self) -> [f64; N] {
        self.scale
    }

    fn reach(&self) -> f64 {
        self.reach
    }

    fn point(&self, point: [f64; N]) -> [f64; 1] {
        [self.value(point)]
    }

    #[inline(always)]
    fn rows<S: Simd>(&self, simd: S, points: &mut Points<N>, places: &mut Places<N>) {
        match self.fused {
            true => self.sum_octaves::<S, true>(simd, points, places),
            false => self.sum_octaves::<S, false>(simd, points, places),
        }
    }
}

impl<const N: usize> Simplex<N> {
    #[inline(always)]
    fn sum_octaves<S: Simd, const FUSED: bool>(&self, simd: S, points: &mut Points<N>, places: &mut Places<N>) {
        let ends = array!(for axis in 0..N => f64x8::from_fn(simd, |lane| points.bounds[axis][lane % 2]));
        let magnitude = points.bounds.iter().map(|[low, high]| low.abs() + high.abs()).sum::<f64>() + OFFSET_LIMIT;
        let girth: f64 = points.bounds.iter().map(|[low, high]| high - low).sum();
        let mut sum = Row::of(0.0);
        for octave in &self.octaves {
            if magnitude * octave.frequency.abs() >= LATTICE_LIMIT {
                places.locate::<S, FUSED>(simd, &points.axes, octave, true);
            } else if girth * octave.frequency.abs() < SMALL_GIRTH
                && octave.add_in_one_cell::<S, FUSED>(ends, &points.axes, &mut sum)
            {
                continue;
            } else {
                places.locate::<S, FUSED>(simd, &points.axes, octave, false);
            }
            places.add::<S, FUSED>(simd, octave, &mut sum);
        }
        for (value, sum) in points.axes[0].iter_mut().zip(sum.iter()) {
            *value = sum * self.normalizer;
        }
    }
}

impl<const N: usize> Octave<N> {
    #[inline(always)]
    fn shift<S: Simd>(&self, scaled: Lanes<S, N>) -> Lanes<S, N> {
        array!(for axis in 0..N => (scaled[axis] + self.offset[axis]) * self.frequency)
    }

    /// Adds this octave and returns true, if the `ends` of the row, given in alternate lanes, share a cell.
    #[inline(always)]
    fn add_in_one_cell<S: Simd, const FUSED: bool>(
        &self,
        ends: Lanes<S, N>,
        scaled: &[Row<f64>; N],
        sum: &mut Row<f64>,
    ) -> bool {
        let simd = ends[0].token();
        let ends = self.shift(ends);
        let cell = Cell::around(ends, false);
        if cell.index.iter().any(|index| index[0] != index[1]) {
            return false;
        }
        let gradients = u64x8::splat(simd, corners::gradients::<N>(corners::key(cell.index)[0]));
        let ends = cell.offset_of::<FUSED>(ends);
        let order = Order::between(ends, array!(for axis in 0..N => ends[axis].reverse()));
        if order.is_unanimous() {
            for index in vectors::<S, f64x8<S>>() {
                let within = cell.offset_of::<FUSED>(self.shift(load_lanes(simd, scaled, index)));
                self.add(noise::<S, N, FUSED>(within, &order, gradients), sum, index);
            }
        } else {
            for index in vectors::<S, f64x8<S>>() {
                let within = cell.offset_of::<FUSED>(self.shift(load_lanes(simd, scaled, index)));
                self.add(noise::<S, N, FUSED>(within, &Order::between(within, within), gradients), sum, index);
            }
        }
        true
    }

    #[inline(always)]
    fn add<S: Simd>(&self, noise: f64x8<S>, sum: &mut Row<f64>, index: usize) {
        let total = load::<S, f64x8<S>>(noise.token(), sum, index) + noise * self.amplitude;
        store(sum, index, total);
    }
}

/// Where each point of a row lies in the lattice of one octave. Finding that is a loop of its own, since the processor
/// overlaps the iterations of a short loop better.
pub(crate) struct Places<const N: usize> {
    /// From the first corner of the cell to the point.
    within: [Row<f64>; N],
    keys: Row<u64>,
}

impl<const N: usize> Default for Places<N> {
    #[inline(always)]
    fn default() -> Self {
        Self { within: [const { Row::of(0.0) }; N], keys: Row::of(0) }
    }
}

impl<const N: usize> Places<N> {
    #[inline(always)]
    fn locate<S: Simd, const FUSED: bool>(
        &mut self,
        simd: S,
        scaled: &[Row<f64>; N],
        octave: &Octave<N>,
        overflows: bool,
    ) {
        for index in vectors::<S, f64x8<S>>() {
            let point = octave.shift(load_lanes(simd, scaled, index));
            let cell = Cell::around(point, overflows);
            for (row, within) in self.within.iter_mut().zip(cell.offset_of::<FUSED>(point)) {
                store(row, index, within);
            }
            store(&mut self.keys, index, corners::key(cell.index));
        }
    }

    #[inline(always)]
    fn add<S: Simd, const FUSED: bool>(&self, simd: S, octave: &Octave<N>, sum: &mut Row<f64>) {
        for (index, keys) in self.keys.as_chunks::<8>().0.iter().enumerate() {
            let gradients = u64x8::from_fn(simd, |lane| corners::gradients::<N>(keys[lane]));
            let within = load_lanes(simd, &self.within, index);
            octave.add(noise::<S, N, FUSED>(within, &Order::between(within, within), gradients), sum, index);
        }
    }
}

#[inline(always)]
fn load_lanes<S: Simd, const N: usize>(simd: S, rows: &[Row<f64>; N], index: usize) -> Lanes<S, N> {
    array!(for axis in 0..N => load(simd, &rows[axis], index))
}
