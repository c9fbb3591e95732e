//! Formulas on vectors.

use std::array;
use std::f64::consts::PI;

use super::{Real, Unary};
use crate::Point;

#[inline(always)]
pub fn add<T: Real>(a: [T; 3], b: [T; 3]) -> [T; 3] {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}

#[inline(always)]
pub fn subtract<T: Real>(a: [T; 3], b: [T; 3]) -> [T; 3] {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

pub fn times<T: Real>(a: [T; 3], factor: T) -> [T; 3] {
    a.map(|part| part * factor)
}

/// A constant vector of the same kind as `like`.
pub fn constant<T: Real>(like: [T; 3], vector: Point) -> [T; 3] {
    vector.map(|part| like[0].constant(part))
}

#[inline(always)]
pub fn dot<T: Real>(a: [T; 3], b: [T; 3]) -> T {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub fn cross<T: Real>(a: [T; 3], b: [T; 3]) -> [T; 3] {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

pub fn length<T: Real>(a: [T; 3]) -> T {
    dot(a, a).root()
}

/// The order in which a release rounds when it measures and resizes a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// As [`dot`] and [`length`].
    FromLeft,
    FromRight,
}

impl Metric {
    #[inline(always)]
    pub fn dot<T: Real>(self, a: [T; 3], b: [T; 3]) -> T {
        match self {
            Self::FromLeft => dot(a, b),
            Self::FromRight => a[0] * b[0] + (a[1] * b[1] + a[2] * b[2]),
        }
    }

    pub fn length<T: Real>(self, a: [T; 3]) -> T {
        self.dot(a, a).root()
    }

    /// NaN for the zero vector.
    pub fn resize<T: Real>(self, a: [T; 3], to: T) -> [T; 3] {
        times(a, if self == Self::FromLeft { to / self.length(a) } else { to.constant(1.0) / self.length(a) * to })
    }

    /// The projection of `q` on the line along `axis`.
    pub fn along<T: Real>(self, q: [T; 3], axis: Point) -> [T; 3] {
        let shrink = 1.0 / self.length(axis);
        times(constant(q, axis), self.dot(constant(q, times(axis, shrink)), q.map(|part| part * shrink)))
    }
}

/// In radians. NaN for a zero vector, or where rounding takes the cosine past 1.
pub fn angle<T: Real>(a: [T; 3], b: Point) -> T {
    (dot(a, constant(a, b)) / (length(a) * length(b))).unary(&Unary::Acos)
}

/// A turn about a fixed axis.
#[derive(Clone, Copy, Debug)]
pub struct Rotation {
    unit: Point,
    sin: f64,
    cos: f64,
}

impl Rotation {
    pub fn new(axis: Point, radians: f64, metric: Metric) -> Self {
        Self { unit: metric.resize(axis, 1.0), sin: pxfm::f_sin(radians), cos: pxfm::f_cos(radians) }
    }

    pub fn apply<T: Real>(&self, v: [T; 3]) -> [T; 3] {
        let Self { unit, sin, cos } = *self;
        let projected = dot(v, constant(v, unit));
        array::from_fn(|axis| {
            let (next, last) = ((axis + 1) % 3, (axis + 2) % 3);
            let across = v[last] * unit[next] - v[next] * unit[last];
            projected * unit[axis] * (1.0 - cos) + v[axis] * cos + across * sin
        })
    }
}

/// A tilt of the y axis, and then a spin about it.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    negate: bool,
    tilt: Option<Rotation>,
    spin: Rotation,
}

impl Turn {
    /// Quirk: unless it `points_down`, straight down is still tilted, about a zero vector, and every coordinate is NaN.
    pub fn new(new_y: Point, spin_degrees: f64, metric: Metric, points_down: bool) -> Self {
        let [x, y, z] = new_y;
        let vertical = (z * z + x * x).sqrt() < 1e-8;
        let negate = vertical && y < 0.0;
        let tilt = (!vertical || (negate && !points_down))
            .then(|| Rotation::new([z, 0.0, -x], libm::acos(y / metric.length(new_y)), metric));
        Self { negate, tilt, spin: Rotation::new([0.0, 1.0, 0.0], spin_degrees * PI / 180.0, metric) }
    }

    pub fn is_straight_down(&self) -> bool {
        self.negate
    }

    pub fn apply<T: Real>(&self, p: [T; 3]) -> [T; 3] {
        let p = if self.negate { p.map(|part| part.unary(&Unary::Negate)) } else { p };
        self.spin.apply(self.tilt.map_or(p, |tilt| tilt.apply(p)))
    }
}
