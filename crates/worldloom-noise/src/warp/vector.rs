//! The gradient warp for a row of points.
//!
//! An octave takes several short loops, whose iterations the processor overlaps better than those of one long loop.
//! A push that does not apply is added with a weight of zero, which changes no bit of the sum.

use fearless_simd::prelude::*;

use super::scalar::{RADIUS_SQUARED, SECOND_LATTICE_SEED, gradient_and_direction};
use super::{GradientWarp, Octave, ROTATION};
use crate::batch::{Kernel, Points};
use crate::lanes::{Row, array, load, store, vectors};
use crate::lattice::{AXIS_PRIMES, MIX_FACTOR, round_away_lanes};

#[derive(Default)]
pub(crate) struct Scratch {
    /// The indices of each point's nearest vertex in the first lattice, each times its axis's prime.
    vertices: [Row<i32>; 3],
    offsets: [Row<f32>; 3],
    /// Two in each lattice.
    pushes: [Push; 4],
}

impl Kernel<3, 3> for GradientWarp {
    type Scratch = Scratch;

    fn scale(&self) -> [f64; 3] {
        [1.0; 3]
    }

    fn reach(&self) -> f64 {
        self.reach
    }

    fn point(&self, point: [f64; 3]) -> [f64; 3] {
        self.at(point)
    }

    #[inline(always)]
    fn rows<S: Simd>(&self, simd: S, Points { axes: points, .. }: &mut Points<3>, scratch: &mut Scratch) {
        let Scratch { vertices, offsets, pushes } = scratch;
        for octave in &self.octaves {
            locate(simd, points, octave, vertices, offsets);
            for index in vectors::<S, S::f32s>() {
                let vertex = array!(for axis in 0..3 => load(simd, &vertices[axis], index));
                let offset = array!(for axis in 0..3 => load(simd, &offsets[axis], index));
                let first = Place::<S>::new(octave.seed, vertex, offset);
                let second = first.in_second_lattice();
                first.write_nearest(&mut pushes[0], index);
                first.write_next_nearest(&mut pushes[1], index);
                second.write_nearest(&mut pushes[2], index);
                second.write_next_nearest(&mut pushes[3], index);
            }
            for index in vectors::<S, S::f32s>() {
                let mut sum = [S::f32s::splat(simd, 0.0); 3];
                for push in &*pushes {
                    push.add_to(simd, &mut sum, index);
                }
                for (row, sum) in points.iter_mut().zip(sum) {
                    let (low, high) = (sum * octave.amplitude).widen();
                    for (index, shift) in [(2 * index, low), (2 * index + 1, high)] {
                        let moved = load::<S, S::f64s>(simd, row, index) + shift;
                        store(row, index, moved);
                    }
                }
            }
        }
    }
}

/// Finds each point's nearest vertex in the first lattice, and its offset from there.
#[inline(always)]
fn locate<S: Simd>(
    simd: S,
    points: &[Row<f64>; 3],
    octave: &Octave,
    vertices: &mut [Row<i32>; 3],
    offsets: &mut [Row<f32>; 3],
) {
    for index in vectors::<S, S::f32s>() {
        let [low, high] = array!(for half in 0..2 => {
            let point = array!(for axis in 0..3 => load::<S, S::f64s>(simd, &points[axis], 2 * index + half));
            let pivot = (point[0] + point[1] + point[2]) * ROTATION;
            array!(for axis in 0..3 => (pivot - point[axis]) * octave.frequency)
        });
        for axis in 0..3 {
            let vertex = round_away_lanes::<S>(low[axis]).narrow(round_away_lanes::<S>(high[axis]));
            store(&mut offsets[axis], index, low[axis].narrow(high[axis]) - vertex);
            store(&mut vertices[axis], index, vertex.to_int::<S::i32s>() * AXIS_PRIMES[axis]);
        }
    }
}

/// Where a vector of points lies in one lattice: the scalar `Place`, lane by lane.
struct Place<S: Simd> {
    seed: i32,
    /// The indices of the nearest vertex, each times its axis's prime.
    vertex: [S::i32s; 3],
    offset: [S::f32s; 3],
    /// Whether the vertex is on the lower side of the point.
    below: [S::mask32s; 3],
    distance: [S::f32s; 3],
    weight: S::f32s,
}

impl<S: Simd> Place<S> {
    #[inline(always)]
    fn new(seed: i32, vertex: [S::i32s; 3], offset: [S::f32s; 3]) -> Self {
        // The sum is rounded, so a tiny negative offset counts as positive, as it does in the definition.
        let below = array!(for axis in 0..3 => (offset[axis] + 1.0).simd_ge(1.0));
        let distance = array!(for axis in 0..3 => negate_where::<S>(!below[axis], offset[axis]));
        let [x, y, z] = offset;
        let weight = S::f32s::splat(x.token(), RADIUS_SQUARED) - x * x - (y * y + z * z);
        Self { seed, vertex, offset, below, distance, weight }
    }

    #[inline(always)]
    fn in_second_lattice(&self) -> Self {
        let simd = self.weight.token();
        let distance = array!(for axis in 0..3 => S::f32s::splat(simd, 0.5) - self.distance[axis]);
        Self {
            seed: self.seed.wrapping_add(SECOND_LATTICE_SEED),
            vertex: array!(for axis in 0..3 => self.vertex[axis] + (self.below[axis].to_vector() & AXIS_PRIMES[axis])),
            offset: array!(for axis in 0..3 => negate_where::<S>(self.below[axis], distance[axis])),
            below: array!(for axis in 0..3 => !self.below[axis]),
            distance,
            weight: self.weight + (S::f32s::splat(simd, 0.75) - distance[0] - (distance[1] + distance[2])),
        }
    }

    #[inline(always)]
    fn write_nearest(&self, push: &mut Push, index: usize) {
        push.write::<S>(index, self.weight, self.seed, self.vertex, self.offset);
    }

    #[inline(always)]
    fn write_next_nearest(&self, push: &mut Push, index: usize) {
        let simd = self.weight.token();
        let [x, y, z] = self.distance;
        let furthest = x.max(y).max(z);
        let weight = self.weight + furthest + furthest - 1.0;
        let along_x = x.simd_eq(furthest);
        let along_y = y.simd_eq(furthest) & !along_x;
        let (mut vertex, mut offset) = (self.vertex, self.offset);
        for (axis, along) in [along_x, along_y, !(along_x | along_y)].into_iter().enumerate() {
            let prime = S::i32s::splat(simd, AXIS_PRIMES[axis]);
            vertex[axis] += self.below[axis].select(prime, -prime) & along.to_vector();
            let step: S::f32s = (along.to_vector() & 1f32.to_bits() as i32).bitcast();
            offset[axis] += negate_where::<S>(self.below[axis], step);
        }
        push.write::<S>(index, weight, self.seed, vertex, offset);
    }
}

/// For each point, one vertex that may push it.
#[derive(Default)]
struct Push {
    strength: Row<f32>,
    hash: Row<i32>,
    offset: [Row<f32>; 3],
}

impl Push {
    #[inline(always)]
    fn write<S: Simd>(&mut self, index: usize, weight: S::f32s, seed: i32, vertex: [S::i32s; 3], offset: [S::f32s; 3]) {
        let weight = weight.max(0.0);
        store(&mut self.strength, index, (weight * weight) * (weight * weight));
        store(&mut self.hash, index, (vertex[0] ^ vertex[1] ^ vertex[2] ^ seed) * MIX_FACTOR);
        for (row, offset) in self.offset.iter_mut().zip(offset) {
            store(row, index, offset);
        }
    }

    #[inline(always)]
    fn add_to<S: Simd>(&self, simd: S, sum: &mut [S::f32s; 3], index: usize) {
        let strength: S::f32s = load(simd, &self.strength, index);
        let idle = strength.simd_eq(0.0);
        if idle.all_true() {
            return;
        }
        let hashes = &self.hash[index * S::i32s::LEN..][..S::i32s::LEN];
        let hash = S::i32s::from_slice(simd, hashes);
        // Neighbouring points seldom have more than two vertices between them, so two look-ups serve most vectors.
        let (first, last) = (hashes[0], hashes[hashes.len() - 1]);
        let is_first = hash.simd_eq(first);
        let [gradient, direction] = if (is_first | hash.simd_eq(last) | idle).all_true() {
            let (first, last) = (gradient_and_direction(first), gradient_and_direction(last));
            array!(for row in 0..2 => array!(for axis in 0..3 => {
                is_first.select(S::f32s::splat(simd, first[row][axis]), S::f32s::splat(simd, last[row][axis]))
            }))
        } else {
            array!(for row in 0..2 => array!(for axis in 0..3 => {
                S::f32s::from_fn(simd, |lane| gradient_and_direction(hashes[lane])[row][axis])
            }))
        };
        let [x, y, z] = array!(for axis in 0..3 => load::<S, S::f32s>(simd, &self.offset[axis], index));
        // The products are exact, so it is all one whether the processor fuses them.
        let slope = z.mul_add(gradient[2], y.mul_add(gradient[1], x * gradient[0]));
        for axis in 0..3 {
            sum[axis] += strength * (slope * direction[axis]);
        }
    }
}

#[inline(always)]
fn negate_where<S: Simd>(mask: S::mask32s, value: S::f32s) -> S::f32s {
    (value.bitcast::<S::i32s>() ^ (mask.to_vector() & i32::MIN)).bitcast()
}
