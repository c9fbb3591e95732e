//! Bounds on a value.

use super::lerp;

/// The value lies from `lo` to `hi`, which may be infinite; or, if `nan` is set, it may be NaN instead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub lo: f64,
    pub hi: f64,
    pub nan: bool,
}

impl Interval {
    pub const ANY: Self = Self { lo: f64::NEG_INFINITY, hi: f64::INFINITY, nan: true };

    pub fn point(value: f64) -> Self {
        Self::between(value, value)
    }

    /// The ends may come in either order.
    #[inline]
    pub fn between(a: f64, b: f64) -> Self {
        if a <= b {
            Self { lo: a, hi: b, nan: false }
        } else if b < a {
            Self { lo: b, hi: a, nan: false }
        } else {
            Self::ANY
        }
    }

    pub fn or_nan(self, nan: bool) -> Self {
        Self { nan: self.nan || nan, ..self }
    }

    pub fn hull(self, other: Self) -> Self {
        let lo = if other.lo < self.lo { other.lo } else { self.lo };
        let hi = if other.hi > self.hi { other.hi } else { self.hi };
        Self { lo, hi, nan: self.nan || other.nan }
    }

    pub fn contains(self, value: f64) -> bool {
        (self.lo <= value && value <= self.hi) || (self.nan && value.is_nan())
    }

    /// The only value that it holds, if so. The sign of a zero is not known.
    pub fn constant(self) -> Option<f64> {
        (self.lo == self.hi && !self.nan).then_some(self.lo)
    }

    /// Whether both ends are.
    pub fn is_finite(self) -> bool {
        self.magnitude().is_finite()
    }

    pub fn magnitude(self) -> f64 {
        if -self.lo > self.hi { -self.lo } else { self.hi }
    }

    pub fn abs(self) -> Self {
        Self { lo: self.lo.max(-self.hi).max(0.0), hi: self.magnitude(), nan: self.nan }
    }

    /// With room for the rounding of a few operations on numbers as large as its own ends, or as `scale`.
    pub fn widened(self, scale: f64) -> Self {
        let slack = (self.magnitude() + scale) * 1e-14 + f64::MIN_POSITIVE;
        Self::between(self.lo - slack, self.hi + slack).or_nan(self.nan)
    }

    /// Bounds on `lerp`, with `self` as the weight.
    pub fn mix(self, a: Self, b: Self) -> Self {
        if !a.is_finite() || !b.is_finite() {
            return Self::ANY;
        }
        let at = |weight| Self::between(lerp(a.lo, b.lo, weight), lerp(a.hi, b.hi, weight));
        at(self.lo).hull(at(self.hi)).widened(a.magnitude() + b.magnitude()).or_nan(self.nan || a.nan || b.nan)
    }

    /// Which side of a `lerp` counts alone for all these weights, if one does: 0 or 1.
    pub fn chosen_side(self) -> Option<usize> {
        match self {
            Self { nan: false, hi, .. } if hi <= 0.0 => Some(0),
            Self { nan: false, lo, .. } if lo >= 1.0 => Some(1),
            _ => None,
        }
    }
}
