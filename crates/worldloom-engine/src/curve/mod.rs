//! Curves: functions of one number.

mod link;
mod profile;

use std::sync::Arc;

pub use profile::{Polyline, Profile};

use crate::math::{Binary, Interval, Real, Unary};

#[derive(Clone, Debug)]
pub enum Curve {
    Input,
    Constant(f64),
    Unary(Unary, Arc<Curve>),
    /// Combines the curves from left to right. There is at least one.
    Fold(Binary, Arc<[Curve]>),
}

impl Curve {
    pub const ZERO: Self = Self::Constant(0.0);

    pub fn profile(profile: Profile) -> Self {
        Self::Input.then(Unary::Profile(Arc::new(profile)))
    }

    pub fn at<T: Real>(&self, x: T) -> T {
        match self {
            Self::Input => x,
            Self::Constant(value) => x.constant(*value),
            Self::Unary(op, curve) => curve.at(x).unary(op),
            Self::Fold(op, curves) => curves[1..].iter().fold(curves[0].at(x), |a, b| a.binary(*op, b.at(x))),
        }
    }

    pub fn bounds(&self, x: Interval) -> Interval {
        match self {
            Self::Input => x,
            Self::Constant(value) => Interval::point(*value),
            Self::Unary(op, curve) => op.bounds(curve.bounds(x)),
            Self::Fold(op, curves) => curves[1..].iter().fold(curves[0].bounds(x), |a, b| op.bounds(a, b.bounds(x))),
        }
    }

    fn then(self, op: Unary) -> Self {
        Self::Unary(op, Arc::new(self))
    }

    fn with(self, op: Binary, other: Self) -> Self {
        Self::Fold(op, Arc::new([self, other]))
    }
}
