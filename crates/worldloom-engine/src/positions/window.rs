//! What a position provider is asked for.

use std::array;

use crate::math::vector::{add, subtract};
use crate::space::{HEIGHT, Point, Rect};

/// The points from `min` to just short of `max`. It may be reversed, and then holds none.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub min: Point,
    pub max: Point,
}

impl Window {
    pub const EVERYWHERE: Self = Self { min: [f64::NEG_INFINITY; 3], max: [f64::INFINITY; 3] };

    /// The whole height of the world over some columns.
    pub fn over(Rect { min, max }: Rect) -> Self {
        Self { min: [min[0].into(), 0.0, min[1].into()], max: [max[0].into(), HEIGHT as f64, max[1].into()] }
    }

    /// With both corners at one point.
    pub fn at(point: Point) -> Self {
        Self { min: point, max: point }
    }

    /// The smallest that has some points in it or on its faces.
    pub fn around(points: &[Point]) -> Option<Self> {
        let ends = |pick: fn(f64, f64) -> f64| {
            points.iter().copied().reduce(|a, b| array::from_fn(|axis| pick(a[axis], b[axis])))
        };
        Some(Self { min: ends(f64::min)?, max: ends(f64::max)? })
    }

    /// From any two opposite corners.
    pub fn between(a: Point, b: Point) -> Self {
        let ends = |axis: usize| if b[axis] < a[axis] { [b[axis], a[axis]] } else { [a[axis], b[axis]] };
        Self { min: array::from_fn(|axis| ends(axis)[0]), max: array::from_fn(|axis| ends(axis)[1]) }
    }

    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        (0..3).fold(true, |inside, axis| inside & (self.min[axis] <= point[axis]) & (point[axis] < self.max[axis]))
    }

    pub fn size(&self) -> Point {
        subtract(self.max, self.min)
    }

    pub fn grown(&self, by: f64) -> Self {
        self.grown_by([by; 3])
    }

    pub fn grown_by(&self, by: Point) -> Self {
        Self { min: subtract(self.min, by), max: add(self.max, by) }
    }

    pub fn moved(&self, by: Point) -> Self {
        Self { min: add(self.min, by), max: add(self.max, by) }
    }

    pub(super) fn moved_back(&self, by: Point) -> Self {
        Self { min: subtract(self.min, by), max: subtract(self.max, by) }
    }

    pub(super) fn sorted(&self) -> Self {
        Self::between(self.min, self.max)
    }

    pub(super) fn scaled(&self, by: Point) -> Self {
        Self { min: array::from_fn(|i| self.min[i] * by[i]), max: array::from_fn(|i| self.max[i] * by[i]) }
    }

    /// Whether it is reversed on no axis, and has no NaN.
    pub fn is_sorted(&self) -> bool {
        (0..3).all(|axis| self.min[axis] <= self.max[axis])
    }

    pub fn is_empty(&self) -> bool {
        (0..3).any(|axis| self.min[axis] >= self.max[axis])
    }

    pub fn meets(&self, other: &Self) -> bool {
        (0..3).all(|axis| self.min[axis] < other.max[axis] && self.max[axis] > other.min[axis])
    }

    pub fn overlap(&self, other: &Self) -> Self {
        Self {
            min: array::from_fn(|axis| self.min[axis].max(other.min[axis])),
            max: array::from_fn(|axis| self.max[axis].min(other.max[axis])),
        }
    }

    /// Itself, and every point from which a step within `steps` leads into it.
    pub(super) fn with_approaches(&self, steps: &Self) -> Self {
        if self.is_empty() || steps.is_empty() {
            return *self;
        }
        Self {
            min: array::from_fn(|axis| self.min[axis].min(self.min[axis] - steps.max[axis])),
            max: array::from_fn(|axis| self.max[axis].max(self.max[axis] - steps.min[axis])),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Query {
    /// What the game asks for. Not every provider keeps to it.
    pub window: Window,
    /// The caller has no use for points outside this, so they may be left out.
    pub wanted: Window,
    /// The point of the cluster or graph node that asks.
    pub anchor: Option<Point>,
}

impl Query {
    pub fn new(window: Window, wanted: Window) -> Self {
        Self { window, wanted, anchor: None }
    }

    /// What to ask of a child whose points are then moved.
    pub fn before_move(self, by: Point) -> Self {
        // A block of slack, as moving a point rounds.
        Self { window: self.window.sorted().moved_back(by), wanted: self.wanted.moved_back(by).grown(1.0), ..self }
    }
}
