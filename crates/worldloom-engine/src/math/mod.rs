//! The arithmetic of every density and curve, written once for numbers, batches and intervals.
//!
//! Formulas keep the game's order of operations, as any other order rounds differently.

mod band;
mod binary;
pub mod circle;
mod interval;
#[cfg(test)]
mod tests;
mod trig;
mod unary;
pub mod vector;

use std::ops::{Add, Div, Mul, Sub};

pub use band::{Band, Bands};
pub use binary::{Binary, BinaryLoop};
pub use interval::Interval;
pub use unary::{Unary, UnaryLoop};

/// A value in a formula: a number, or the operation on a tape that will give one.
pub trait Real:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Add<f64, Output = Self>
    + Sub<f64, Output = Self>
    + Mul<f64, Output = Self>
    + Div<f64, Output = Self>
{
    /// A constant of the same kind as `self`.
    fn constant(self, value: f64) -> Self;

    fn unary(self, op: &Unary) -> Self;

    fn binary(self, op: Binary, other: Self) -> Self;

    /// [`lerp`] with `self` as the weight. A side that does not count need not be asked for.
    fn mix(self, a: impl FnOnce() -> Self, b: impl FnOnce() -> Self) -> Self;

    /// With `self` the 1 or 0 of a comparison.
    fn select(self, then: impl FnOnce() -> Self, otherwise: impl FnOnce() -> Self) -> Self {
        self.mix(otherwise, then)
    }

    fn is_above(self, limit: f64) -> Self {
        self.constant(limit).binary(Binary::Less, self)
    }

    fn is_at_least(self, limit: f64) -> Self {
        self.constant(limit).binary(Binary::LessOrEqual, self)
    }

    fn is_below(self, limit: f64) -> Self {
        self.binary(Binary::Less, self.constant(limit))
    }

    fn is_at_most(self, limit: f64) -> Self {
        self.binary(Binary::LessOrEqual, self.constant(limit))
    }

    /// NaN is not.
    fn is_zero(self) -> Self {
        self.magnitude().is_at_most(0.0)
    }

    fn magnitude(self) -> Self {
        self.unary(&Unary::Abs)
    }

    fn root(self) -> Self {
        self.unary(&Unary::Sqrt)
    }
}

impl Real for f64 {
    fn constant(self, value: f64) -> Self {
        value
    }

    #[inline]
    fn unary(self, op: &Unary) -> Self {
        op.run(self)
    }

    #[inline]
    fn binary(self, op: Binary, other: Self) -> Self {
        op.run((self, other))
    }

    fn mix(self, a: impl FnOnce() -> Self, b: impl FnOnce() -> Self) -> Self {
        if self <= 0.0 {
            a()
        } else if self >= 1.0 {
            b()
        } else {
            lerp(a(), b(), self)
        }
    }
}

#[inline(always)]
pub fn lerp(a: f64, b: f64, weight: f64) -> f64 {
    let between = a * (1.0 - weight) + b * weight;
    let upper = if weight >= 1.0 { b } else { between };
    if weight <= 0.0 { a } else { upper }
}

/// Holds `value` between two walls, the lower first.
#[inline(always)]
pub fn clamp(low: f64, value: f64, high: f64) -> f64 {
    let capped = if value > high || value.is_infinite() { high } else { value };
    if low == high || value < low { low } else { capped }
}

/// Java's `pow`, as nearly as a portable function gives it.
#[inline]
pub fn pow(base: f64, exponent: f64) -> f64 {
    match exponent {
        1.0 => base,
        2.0 => base * base,
        0.5 if base > 0.0 => base.sqrt(),
        _ if base.abs() == 1.0 && !exponent.is_finite() => f64::NAN,
        _ => pxfm::f_pow(base, exponent),
    }
}
