//! Cell noise for a row of points.
//!
//! Points that lie close together share their cells, so each cell is hashed once for the row, and most are ruled out by
//! their distance from the box around the points. Only scattered points are searched each in its own cells.

use fearless_simd::prelude::*;

use super::candidates::{Candidates, Extent, WIDEST};
use super::scalar::{direction, neighbours};
use super::{Cell, CellType};
use crate::batch::{Kernel, Points};
use crate::lanes::{Row, array, load, store, vectors};
use crate::lattice::{AXIS_PRIMES, MIX_FACTOR, hash, round_away_lanes};

pub(crate) struct Scratch<const N: usize> {
    candidates: Candidates<N>,
    /// The cells in one slab of the lattice share their offsets along its axis.
    offsets: [[Row<f32>; WIDEST]; N],
}

impl<const N: usize> Default for Scratch<N> {
    #[inline(always)]
    fn default() -> Self {
        Self { candidates: Candidates::default(), offsets: [const { [Row::of(0.0); WIDEST] }; N] }
    }
}

impl<const N: usize> Kernel<N, 1> for Cell<N> {
    type Scratch = Scratch<N>;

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
    fn rows<S: Simd>(&self, simd: S, points: &mut Points<N>, scratch: &mut Scratch<N>) {
        let mut sum = Row::of(0.0);
        for (octave, (seed, amplitude)) in self.octaves().enumerate() {
            if octave > 0 {
                points.axes.iter_mut().for_each(|row| double(row));
                double(points.bounds.as_flattened_mut());
            }
            let mut search = Search::new(seed, self.jitter, self.cell_type);
            let extents = array!(for axis in 0..N => Extent::new(points.bounds[axis]));
            if scratch.candidates.find(simd, seed, self.jitter, &extents, self.cell_type) {
                search.together(simd, &points.axes, &extents, scratch);
            } else {
                search.scattered(simd, &points.axes);
            }
            for index in vectors::<S, S::f32s>() {
                let total = load::<S, S::f32s>(simd, &sum, index) + search.measure(simd, index) * amplitude;
                store(&mut sum, index, total);
            }
        }
        for (value, &sum) in points.axes[0].iter_mut().zip(sum.iter()) {
            *value = sum.into();
        }
    }
}

#[inline(always)]
fn double(values: &mut [f64]) {
    values.iter_mut().for_each(|value| *value *= 2.0);
}

/// One octave's scalar `Nearest` for each point, of which only the parts that the cell type reads are kept up.
struct Search {
    seed: i32,
    jitter: f32,
    cell_type: CellType,
    first: Row<f32>,
    second: Row<f32>,
    hash: Row<i32>,
}

impl Search {
    #[inline(always)]
    fn new(seed: i32, jitter: f32, cell_type: CellType) -> Self {
        Self { seed, jitter, cell_type, first: Row::of(f32::MAX), second: Row::of(f32::MAX), hash: Row::of(0) }
    }

    #[inline(always)]
    fn together<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        points: &[Row<f64>; N],
        extents: &[Extent; N],
        Scratch { candidates, offsets }: &mut Scratch<N>,
    ) {
        let mut measured = [[false; WIDEST]; N];
        for slabs in candidates {
            for (axis, &slab) in slabs.iter().enumerate() {
                if !std::mem::replace(&mut measured[axis][slab], true) {
                    measure_slab(simd, &points[axis], &extents[axis], slab, &mut offsets[axis][slab]);
                }
            }
            let hash = hash(self.seed, array!(for axis in 0..N => extents[axis].index(slabs[axis])));
            let jitter = array!(for axis in 0..N => direction::<N>(hash)[axis] * self.jitter);
            for index in vectors::<S, S::f32s>() {
                let offset = array!(for axis in 0..N => {
                    load::<S, S::f32s>(simd, &offsets[axis][slabs[axis]], index) + jitter[axis]
                });
                self.consider(simd, index, offset, S::i32s::splat(simd, hash));
            }
        }
    }

    #[inline(always)]
    fn scattered<S: Simd, const N: usize>(&mut self, simd: S, points: &[Row<f64>; N]) {
        for index in vectors::<S, S::f32s>() {
            let mut centres = [[S::f32s::splat(simd, 0.0); 3]; N];
            let mut primed = [[S::i32s::splat(simd, 0); 3]; N];
            for axis in 0..N {
                let point = array!(for half in 0..2 => load::<S, S::f64s>(simd, &points[axis], 2 * index + half));
                let home = array!(for half in 0..2 => round_away_lanes::<S>(point[half]));
                let indices = home[0].to_int::<S::i64s>().narrow(home[1].to_int());
                for (slab, step) in (-1..2).enumerate() {
                    let [low, high] = array!(for half in 0..2 => home[half] + f64::from(step) - point[half]);
                    centres[axis][slab] = low.narrow(high);
                    primed[axis][slab] = (indices + step) * AXIS_PRIMES[axis];
                }
            }
            for steps in neighbours::<N>() {
                let slabs = array!(for axis in 0..N => (steps[axis] + 1) as usize);
                let mut hash = S::i32s::splat(simd, self.seed);
                for axis in 0..N {
                    hash ^= primed[axis][slabs[axis]];
                }
                hash *= MIX_FACTOR;
                let directions = directions::<S, N>(hash);
                let offset = array!(for axis in 0..N => centres[axis][slabs[axis]] + directions[axis] * self.jitter);
                self.consider(simd, index, offset, hash);
            }
        }
    }

    /// Takes account of one cell's point, at `offset` from each point of one vector.
    #[inline(always)]
    fn consider<S: Simd, const N: usize>(&mut self, simd: S, index: usize, offset: [S::f32s; N], hash: S::i32s) {
        let mut distance = offset[0] * offset[0];
        for &offset in &offset[1..] {
            distance += offset * offset;
        }
        let first: S::f32s = load(simd, &self.first, index);
        store(&mut self.first, index, first.min(distance));
        if self.cell_type == CellType::CellValue {
            let hash = distance.simd_lt(first).select(hash, load::<S, S::i32s>(simd, &self.hash, index));
            store(&mut self.hash, index, hash);
        } else {
            let second = distance.min(load::<S, S::f32s>(simd, &self.second, index)).max(first);
            store(&mut self.second, index, second);
        }
    }

    #[inline(always)]
    fn measure<S: Simd>(&self, simd: S, index: usize) -> S::f32s {
        let first = load::<S, S::f32s>(simd, &self.first, index).sqrt();
        let second = load::<S, S::f32s>(simd, &self.second, index).sqrt();
        match self.cell_type {
            CellType::CellValue => {
                load::<S, S::i32s>(simd, &self.hash, index).to_float::<S::f32s>() / (1u32 << 31) as f32
            }
            CellType::Distance => first - 1.0,
            CellType::Distance2 => second - 1.0,
            CellType::Distance2Add => (second + first) * 0.5 - 1.0,
            CellType::Distance2Sub => second - first - 1.0,
            CellType::Distance2Mul => second * first * 0.5 - 1.0,
            CellType::Distance2Div => first / second - 1.0,
        }
    }
}

/// The direction in which each of a vector of cells moves its point.
#[inline(always)]
pub(super) fn directions<S: Simd, const N: usize>(hash: S::i32s) -> [S::f32s; N] {
    array!(for axis in 0..N => S::f32s::from_fn(hash.token(), |lane| direction::<N>(hash[lane])[axis]))
}

/// Writes the offset from each point to the centres of one slab: infinite if the point's search does not reach it.
#[inline(always)]
fn measure_slab<S: Simd>(simd: S, points: &Row<f64>, extent: &Extent, slab: usize, offsets: &mut Row<f32>) {
    let centre = S::f64s::splat(simd, extent.index(slab).into());
    if extent.all_search(slab) {
        for index in vectors::<S, S::f32s>() {
            let [low, high] = array!(for half in 0..2 => centre - load::<S, S::f64s>(simd, points, 2 * index + half));
            store(offsets, index, low.narrow(high));
        }
    } else {
        for index in vectors::<S, S::f32s>() {
            let [low, high] = array!(for half in 0..2 => {
                let point: S::f64s = load(simd, points, 2 * index + half);
                let searches = (centre - round_away_lanes::<S>(point)).abs().simd_le(1.0);
                searches.select(centre - point, S::f64s::splat(simd, f64::INFINITY))
            });
            store(offsets, index, low.narrow(high));
        }
    }
}
