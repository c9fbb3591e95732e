//! Simplex noise for a row of points.
//!
//! An octave takes two passes, since the processor overlaps the iterations of a short loop better: the first finds
//! each point's cell, and the second adds up the terms of its corners.

use fearless_simd::prelude::*;
use fearless_simd::{f64x8, mask64x8, u64x8};

use super::corners::{self, GRADIENT_LENGTH};
use super::scalar::Shape;
use super::{OFFSET_LIMIT, Octave, Simplex};
use crate::batch::{Kernel, Points};
use crate::lanes::{Row, array, load, store, vectors};

/// Below this, no index of a cell leaves the range of an `i32`, nor does the sum of a cell's indices.
const LATTICE_LIMIT: f64 = (1 << 28) as f64;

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
        let magnitude = points.bounds.iter().map(|[low, high]| low.abs() + high.abs()).sum::<f64>() + OFFSET_LIMIT;
        let mut sum = Row::of(0.0);
        for octave in &self.octaves {
            if magnitude * octave.frequency.abs() < LATTICE_LIMIT {
                places.locate::<S, false>(simd, &points.axes, octave);
            } else {
                places.locate::<S, true>(simd, &points.axes, octave);
            }
            for index in vectors::<S, f64x8<S>>() {
                let total = load::<S, f64x8<S>>(simd, &sum, index) + places.noise(simd, index) * octave.amplitude;
                store(&mut sum, index, total);
            }
        }
        for (value, sum) in points.axes[0].iter_mut().zip(sum.iter()) {
            *value = sum * self.normalizer;
        }
    }
}

/// Where the points lie in the lattice of one octave.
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
    /// With `OVERFLOWS`, indices saturate and their sum wraps as an `i32` would. Real packs have such octaves.
    #[inline(always)]
    fn locate<S: Simd, const OVERFLOWS: bool>(&mut self, simd: S, scaled: &[Row<f64>; N], octave: &Octave<N>) {
        for index in vectors::<S, f64x8<S>>() {
            let point = array!(for axis in 0..N => {
                (load::<S, f64x8<S>>(simd, &scaled[axis], index) + octave.offset[axis]) * octave.frequency
            });
            let skew = sum::<S, N>(point) * Shape::<N>::SKEW;
            let mut cell = array!(for axis in 0..N => (point[axis] + skew).floor());
            let mut cell_sum = sum::<S, N>(cell);
            if OVERFLOWS {
                let (min, max, period) = (f64::from(i32::MIN), f64::from(i32::MAX), (1u64 << 32) as f64);
                cell = array!(for axis in 0..N => cell[axis].max(min).min(max));
                cell_sum = sum::<S, N>(cell);
                cell_sum -= ((cell_sum - min) / period).floor() * period;
            }
            let unskew = cell_sum * Shape::<N>::UNSKEW;
            for axis in 0..N {
                store(&mut self.within[axis], index, point[axis] - (cell[axis] - unskew));
            }
            store(&mut self.keys, index, corners::key::<S, N>(cell));
        }
    }

    /// One vector of the octave. A zero may have the wrong sign, which is lost when it is added to the sum.
    #[inline(always)]
    fn noise<S: Simd>(&self, simd: S, index: usize) -> f64x8<S> {
        let within = array!(for axis in 0..N => load::<S, f64x8<S>>(simd, &self.within[axis], index));
        let keys = &self.keys[index * u64x8::<S>::LEN..][..u64x8::<S>::LEN];
        let gradients = u64x8::from_fn(simd, |lane| corners::gradients::<N>(keys[lane]));
        let at = corners::gradient_at::<S>;

        let mut total = term::<S, N>(within, at(gradients, 0));
        if N == 2 {
            let x = within[0].simd_gt(within[1]);
            let gradient = x.select(at(gradients, 0b01), at(gradients, 0b10));
            total += term::<S, N>(from_corner::<S, N>(within, &[x, !x], 1.0), gradient);
        } else {
            let (xy, xz, yz) =
                (within[0].simd_ge(within[1]), within[0].simd_ge(within[2]), within[1].simd_ge(within[2]));
            let (x, y, z) = (xy & xz, !xy & yz, !(xz | yz));
            let gradient = x.select(at(gradients, 0b001), y.select(at(gradients, 0b010), at(gradients, 0b100)));
            total += term::<S, N>(from_corner::<S, N>(within, &[x, y, z], 1.0), gradient);

            let (x, y, z) = (xy | xz, !xy | yz, !(xz & yz));
            let gradient = x.select(y.select(at(gradients, 0b011), at(gradients, 0b101)), at(gradients, 0b110));
            total += term::<S, N>(from_corner::<S, N>(within, &[x, y, z], 2.0), gradient);
        }
        let last = array!(for axis in 0..N => within[axis] - 1.0 + N as f64 * Shape::<N>::UNSKEW);
        total += term::<S, N>(last, at(gradients, (1 << N) - 1));
        total * (Shape::<N>::GAIN / GRADIENT_LENGTH)
    }
}

/// The offset from the corner that lies one step along each of `axes`, of which there are `steps`.
#[inline(always)]
fn from_corner<S: Simd, const N: usize>(within: [f64x8<S>; N], axes: &[mask64x8<S>], steps: f64) -> [f64x8<S>; N] {
    array!(for axis in 0..N => {
        let step: f64x8<S> = (axes[axis].to_vector() & 1f64.to_bits() as i64).bitcast();
        within[axis] - step + steps * Shape::<N>::UNSKEW
    })
}

#[inline(always)]
fn term<S: Simd, const N: usize>(offset: [f64x8<S>; N], gradient: u64x8<S>) -> f64x8<S> {
    let mut weight = f64x8::splat(gradient.token(), Shape::<N>::RADIUS_SQUARED) - offset[0] * offset[0];
    let mut slope = corners::component::<S>(gradient, 0) * offset[0];
    for (axis, &offset) in offset.iter().enumerate().skip(1) {
        weight -= offset * offset;
        // The product is exact, so it is all one whether the processor fuses this.
        slope = corners::component::<S>(gradient, axis).mul_add(offset, slope);
    }
    let weight = weight.max(0.0);
    (weight * weight) * (weight * weight) * slope
}

#[inline(always)]
fn sum<S: Simd, const N: usize>(terms: [f64x8<S>; N]) -> f64x8<S> {
    if N == 2 { terms[0] + terms[1] } else { terms[0] + terms[1] + terms[2] }
}
