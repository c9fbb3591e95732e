//! Densities that are driven by the points of a position provider around the position.

use std::f64::consts::PI;

use smallvec::SmallVec;

use super::Fields;
use crate::Point;
use crate::curve::Curve;
use crate::math::vector::{Metric, Rotation, add, subtract, times};
use crate::positions::{Positions, Query, Window};

/// The most numbers that a [`Reading`] gives.
pub const NEARBY_OUTPUTS: usize = 6;

#[derive(Debug)]
pub struct Nearby {
    pub positions: Positions,
    pub max_distance: f64,
    /// The heights that are searched, where they do not follow the position.
    pub heights: Option<[f64; 2]>,
    pub reading: Reading,
    pub metric: Metric,
}

/// What is made of the points.
#[derive(Debug)]
pub enum Reading {
    /// Gives the smallest raw distance, and the next if it is `second`; with `cell` also the nearest point and the distance
    /// to its cell's wall. Unless it is `mended`, it has the two quirks of [`Nearest`].
    Nearest { manhattan: bool, second: bool, cell: bool, mended: bool },
    /// Gives a moved position.
    Pinch { curve: Curve, normalize: bool, blends: bool },
    /// Gives a moved position. A point weighs 1 less its distance, which is in parts of `weight_unit`.
    Twist { curve: Curve, normalize: bool, weight_unit: f64, axis: Point },
}

/// The search for the two nearest points, which are known by their indices.
#[derive(Clone, Copy)]
pub struct Nearest {
    pub raw: [f64; 2],
    /// The nearest, and the one across its cell's wall; -1 for none.
    pub holders: [i64; 2],
}

impl Nearest {
    pub const NONE: Self = Self { raw: [f64::MAX; 2], holders: [-1; 2] };

    /// Quirk: unless `mended`, the Manhattan sum is treated as if it were a square.
    #[inline(always)]
    pub fn raw_distance(manhattan: bool, mended: bool, metric: Metric, v: Point) -> f64 {
        let sum = v[0].abs() + v[1].abs() + v[2].abs();
        match (manhattan, mended) {
            (false, _) => metric.dot(v, v),
            (true, false) => sum,
            (true, true) => sum * sum,
        }
    }

    /// Takes a point that is in reach into account.
    #[inline(always)]
    pub fn offer(self, raw: f64, index: i64, mended: bool) -> Self {
        let (Self { raw: [first, second], holders }, record) = (self, raw < self.raw[0]);
        // Quirk: unless `mended`, the second holder is not the second nearest point, but the previous record holder.
        let runner_up = if mended & (raw < second) { index } else { holders[1] };
        let second = if (raw < second) | raw.is_nan() { raw } else { second };
        Self {
            raw: [if record { raw } else { first }, if first > second { first } else { second }],
            holders: [if record { index } else { holders[0] }, if record { holders[0] } else { runner_up }],
        }
    }

    /// The nearest point, and the distance from `p` to the wall of its cell.
    #[inline]
    pub fn cell(self, p: Point, points: &[Point], max_distance: f64, metric: Metric) -> [f64; 4] {
        let [nearest, previous] = self.holders.map(|index| points.get(index as usize));
        let Some(&nearest @ [x, y, z]) = nearest else { return [0.0; 4] };
        let inner = metric.length(subtract(p, nearest));
        let wall = previous.map_or(max_distance - inner, |&other| (metric.length(subtract(p, other)) - inner) / 2.0);
        [x, y, z, wall.abs()]
    }
}

impl Nearby {
    /// What is asked of the provider for the positions from `low` to `high`.
    pub fn query(&self, low: Point, high: Point) -> Query {
        let positions = Window { min: low, max: high };
        let (mut window, mut wanted) = (positions.grown(self.max_distance), positions.grown(self.farthest() + 1.0));
        if let Some([min, max]) = self.heights {
            (window.min[1], window.max[1]) = (min, max);
            (wanted.min[1], wanted.max[1]) = (f64::NEG_INFINITY, f64::INFINITY);
        }
        // From a position that is not finite, no distance is too far.
        let finite = low.iter().chain(&high).all(|part| part.is_finite());
        Query::new(window, if finite { wanted } else { Window::EVERYWHERE })
    }

    /// How far along an axis a point can be and still count.
    pub fn farthest(&self) -> f64 {
        let manhattan = matches!(self.reading, Reading::Nearest { manhattan: true, mended: false, .. });
        if manhattan { self.max_distance * self.max_distance } else { self.max_distance }
    }

    pub(crate) fn at(&self, p: Point, fields: &dyn Fields) -> [f64; NEARBY_OUTPUTS] {
        self.read(p, &self.positions.points(self.query(p, p), fields))
    }

    /// The outputs at `p`, from the points that the provider gives for it.
    pub fn read(&self, p: Point, points: &[Point]) -> [f64; NEARBY_OUTPUTS] {
        let reach = self.max_distance;
        let [x, y, z] = match self.reading {
            Reading::Nearest { manhattan, cell, mended, .. } => {
                let found = points.iter().zip(0..).fold(Nearest::NONE, |found, (&point, index)| {
                    let raw = Nearest::raw_distance(manhattan, mended, self.metric, subtract(point, p));
                    if reach * reach < raw { found } else { found.offer(raw, index, mended) }
                });
                let [x, y, z, wall] = if cell { found.cell(p, points, reach, self.metric) } else { [0.0; 4] };
                return [found.raw[0], found.raw[1], x, y, z, wall];
            }
            Reading::Pinch { ref curve, normalize, blends } => self.pinch(p, points, curve, normalize, blends),
            Reading::Twist { ref curve, normalize, weight_unit, axis } => {
                self.twist(p, points, curve, normalize, weight_unit, axis)
            }
        };
        [x, y, z, 0.0, 0.0, 0.0]
    }

    fn pinch(&self, p: Point, points: &[Point], curve: &Curve, normalize: bool, blends: bool) -> Point {
        let (reach, horizontal) = (self.max_distance, self.heights.is_some());
        let pull = |&point: &Point| {
            let [x, y, z] = subtract(point, p);
            let towards = [x, if horizontal { 0.0 } else { y }, z];
            let distance = self.metric.length(towards);
            if distance > reach || (blends && !horizontal && distance < 1e-9) {
                return None;
            }
            let strength = if normalize { curve.at(distance / reach) * reach } else { curve.at(distance) };
            Some((
                if distance < 1e-9 { towards } else { self.metric.resize(towards, strength) },
                1.0 - distance / reach,
            ))
        };
        let pulls: Shifts = points.iter().filter_map(pull).collect();
        match pulls[..] {
            [(pull, _)] => add(p, pull),
            _ if horizontal => add(blend([0.0; 3], &pulls), p),
            _ if blends => blend(p, &pulls),
            // Quirk: before Update 5, two or more points in reach do not warp at all.
            _ => p,
        }
    }

    fn twist(&self, p: Point, points: &[Point], curve: &Curve, normalize: bool, unit: f64, axis: Point) -> Point {
        let measured_from = [p[0], if self.heights.is_some() { 0.0 } else { p[1] }, p[2]];
        let shift = |&point: &Point| {
            let distance = self.metric.length(subtract(measured_from, point));
            if distance > self.max_distance {
                return None;
            }
            let along = if normalize { distance / self.max_distance } else { distance };
            let turned = Rotation::new(axis, curve.at(along) / 180.0 * PI, self.metric).apply(subtract(p, point));
            Some((subtract(add(turned, point), p), 1.0 - distance / unit))
        };
        let shifts: Shifts = points.iter().filter_map(shift).collect();
        if let [(shift, _)] = shifts[..] { add(p, shift) } else { blend(p, &shifts) }
    }
}

/// Each with its weight.
type Shifts = SmallVec<[(Point, f64); 8]>;

fn blend(start: Point, shifts: &Shifts) -> Point {
    let total = shifts.iter().fold(0.0, |total, (_, weight)| total + weight);
    shifts.iter().fold(start, |sum, &(shift, weight)| add(sum, times(shift, weight / total)))
}
