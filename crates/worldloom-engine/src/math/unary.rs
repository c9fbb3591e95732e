//! Operations on one number, each with its bounds.

use std::f64::consts::PI;
use std::sync::Arc;

use worldloom_pack::model::TrigFunction;

use super::{Interval, clamp, pow, trig};
use crate::curve::Profile;

#[derive(Clone, Debug)]
pub enum Unary {
    Abs,
    Negate,
    Square,
    Sqrt,
    /// The root of the magnitude, with the sign kept.
    SignedSqrt,
    /// A power of the magnitude, with the sign kept.
    SignedPow(f64),
    Floor,
    Acos,
    Trig(TrigFunction),
    /// The lower wall first.
    Clamp(f64, f64),
    Profile(Arc<Profile>),
}

/// Applies a function to one number or to many. It is compiled anew for each operation, so a loop can be vectorised.
pub trait UnaryLoop: Sized {
    type Output;

    fn map(self, function: impl Fn(f64) -> f64) -> Self::Output;
}

impl UnaryLoop for f64 {
    type Output = f64;

    #[inline(always)]
    fn map(self, function: impl Fn(f64) -> f64) -> f64 {
        function(self)
    }
}

impl Unary {
    pub fn clamp(wall_a: f64, wall_b: f64) -> Self {
        if wall_a <= wall_b { Self::Clamp(wall_a, wall_b) } else { Self::Clamp(wall_b, wall_a) }
    }

    #[inline(always)]
    pub fn run<L: UnaryLoop>(&self, values: L) -> L::Output {
        match *self {
            Self::Abs => values.map(f64::abs),
            Self::Negate => values.map(|x| -x),
            Self::Square => values.map(|x| x * x),
            Self::Sqrt => values.map(f64::sqrt),
            Self::SignedSqrt => values.map(|x| keeping_sign(x, f64::sqrt)),
            Self::SignedPow(2.0) => values.map(|x| keeping_sign(x, |x| pow(x, 2.0))),
            Self::SignedPow(exponent) => values.map(|x| keeping_sign(x, |x| pow(x, exponent))),
            Self::Floor => values.map(f64::floor),
            Self::Acos => values.map(libm::acos),
            Self::Trig(function) => values.map(|x| trig::trig(function, x)),
            Self::Clamp(low, high) => values.map(|x| clamp(low, x, high)),
            Self::Profile(ref profile) => values.map(|x| profile.at(x)),
        }
    }

    /// Holds the result for every value of `x`.
    pub fn bounds(&self, x: Interval) -> Interval {
        let monotone = |x: Interval| Interval::between(self.run(x.lo), self.run(x.hi)).or_nan(x.nan);
        match *self {
            Self::Abs => x.abs(),
            Self::Square => monotone(x.abs()),
            Self::Negate | Self::SignedSqrt | Self::Floor => monotone(x),
            Self::Sqrt => monotone(Interval::between(x.lo.max(0.0), x.hi.max(0.0))).or_nan(x.nan || x.lo < 0.0),
            // The power is correctly rounded, so it is monotone too.
            Self::SignedPow(exponent) if exponent > 0.0 && exponent.is_finite() => monotone(x),
            Self::SignedPow(_) => Interval::ANY,
            // It is accurate to the last bit or so, but not known to be monotone.
            Self::Acos => {
                let within = Interval::between(x.lo.clamp(-1.0, 1.0), x.hi.clamp(-1.0, 1.0));
                let Interval { lo, hi, .. } = monotone(within).widened(0.0);
                Interval::between(lo.max(0.0), hi.min(PI)).or_nan(x.nan || x.lo < -1.0 || x.hi > 1.0)
            }
            Self::Trig(function) => trig::bounds(function, x),
            Self::Clamp(low, _) if low.is_finite() => monotone(x),
            Self::Clamp(low, high) => Interval::between(low, high).or_nan(x.nan),
            Self::Profile(ref profile) => profile.bounds(x),
        }
    }
}

#[inline(always)]
fn keeping_sign(x: f64, function: impl Fn(f64) -> f64) -> f64 {
    let value = function(if x < 0.0 { -x } else { x });
    if x < 0.0 { -value } else { value }
}
