//! Operations on two numbers, each with its bounds.

use super::{Interval, clamp, lerp};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// A product that stays 0 once it is 0, even times NaN.
    Product,
    /// The second if it is lower, so a NaN there is ignored.
    Lower,
    /// The second if it is higher.
    Higher,
    /// Java's minimum: NaN if either is.
    Min,
    Max,
    SmoothMin(f64),
    SmoothMax(f64),
    /// 1 or 0.
    Less,
    LessOrEqual,
}

/// Applies a function to one pair of numbers or to many, as [`UnaryLoop`](super::UnaryLoop) does.
pub trait BinaryLoop {
    type Output;

    fn zip(self, function: impl Fn(f64, f64) -> f64) -> Self::Output;
}

impl BinaryLoop for (f64, f64) {
    type Output = f64;

    #[inline(always)]
    fn zip(self, function: impl Fn(f64, f64) -> f64) -> f64 {
        function(self.0, self.1)
    }
}

/// At the four pairs of their ends.
impl BinaryLoop for (Interval, Interval) {
    type Output = [f64; 4];

    #[inline(always)]
    fn zip(self, function: impl Fn(f64, f64) -> f64) -> [f64; 4] {
        let (a, b) = self;
        [function(a.lo, b.lo), function(a.hi, b.hi), function(a.lo, b.hi), function(a.hi, b.lo)]
    }
}

impl Binary {
    #[inline(always)]
    pub fn run<L: BinaryLoop>(self, values: L) -> L::Output {
        match self {
            Self::Add => values.zip(|a, b| a + b),
            Self::Subtract => values.zip(|a, b| a - b),
            Self::Multiply => values.zip(|a, b| a * b),
            Self::Divide => values.zip(|a, b| a / b),
            // Adding 0 turns a negative zero into a positive one.
            Self::Product => values.zip(|a, b| if a == 0.0 { 0.0 } else { a * b + 0.0 }),
            Self::Lower => values.zip(|a, b| if b < a { b } else { a }),
            Self::Higher => values.zip(|a, b| if b > a { b } else { a }),
            Self::Min | Self::SmoothMin(0.0) => values.zip(java_min),
            Self::Max | Self::SmoothMax(0.0) => values.zip(java_max),
            Self::SmoothMin(range) => values.zip(|a, b| smooth_min(range, a, b)),
            Self::SmoothMax(range) => values.zip(|a, b| smooth_max(range, a, b)),
            Self::Less => values.zip(|a, b| if a < b { 1.0 } else { 0.0 }),
            Self::LessOrEqual => values.zip(|a, b| if a <= b { 1.0 } else { 0.0 }),
        }
    }

    /// Holds the result for every pair of values. Rounding is monotone, so the ends need no widening where each
    /// operand is used once.
    #[inline]
    pub fn bounds(self, a: Interval, b: Interval) -> Interval {
        let [both_low, both_high, low_high, high_low] = self.run((a, b));
        let rising = || Interval::between(both_low, both_high);
        let opposed = || Interval::between(low_high, high_low);
        let infinite = !a.is_finite() || !b.is_finite();
        let either_nan = a.nan || b.nan;
        match self {
            Self::Add | Self::Subtract if !a.is_finite() && !b.is_finite() => Interval::ANY,
            Self::Add | Self::Min | Self::Max => rising().or_nan(either_nan),
            Self::Subtract => opposed().or_nan(either_nan),
            Self::Product if a.constant() == Some(0.0) => a,
            Self::Multiply | Self::Product if infinite && (a.contains(0.0) || b.contains(0.0)) => Interval::ANY,
            Self::Divide if b.contains(0.0) => Interval::ANY,
            Self::Multiply | Self::Product | Self::Divide => rising().hull(opposed()).or_nan(either_nan),
            Self::Lower | Self::Higher if b.nan => rising().hull(a),
            Self::Lower | Self::Higher => rising().or_nan(a.nan),
            Self::SmoothMin(range) | Self::SmoothMax(range) if infinite || !range.is_finite() => Interval::ANY,
            Self::SmoothMin(range) | Self::SmoothMax(range) => rising().widened(range).or_nan(either_nan),
            Self::Less | Self::LessOrEqual if either_nan => opposed().hull(Interval::point(0.0)),
            Self::Less | Self::LessOrEqual => opposed(),
        }
    }

    /// Which operand the result equals for all their values, if one does: 0 or 1.
    #[inline]
    pub fn winner(self, a: Interval, b: Interval) -> Option<usize> {
        let (gap, lowest_wins) = match self {
            Self::Lower | Self::Min => (0.0, true),
            Self::Higher | Self::Max => (0.0, false),
            Self::SmoothMin(range) => (range, true),
            Self::SmoothMax(range) => (range, false),
            _ => return None,
        };
        let lowest = [b.lo - a.hi, a.lo - b.hi].iter().position(|&lead| lead > gap)?;
        (!a.nan && !b.nan).then_some(if lowest_wins { lowest } else { 1 - lowest })
    }
}

#[inline(always)]
fn java_min(a: f64, b: f64) -> f64 {
    if b < a || b.is_nan() || (b == a && b.is_sign_negative()) { b } else { a }
}

#[inline(always)]
fn java_max(a: f64, b: f64) -> f64 {
    if b > a || b.is_nan() || (b == a && b.is_sign_positive()) { b } else { a }
}

#[inline(always)]
fn smooth_min(range: f64, a: f64, b: f64) -> f64 {
    let weight = clamp(0.0, 0.5 + 0.5 * (b - a) / range, 1.0);
    let smooth = lerp(b, a, weight) - range * weight * (1.0 - weight);
    if (a - b).abs() >= range { java_min(a, b) } else { smooth }
}

#[inline(always)]
fn smooth_max(range: f64, a: f64, b: f64) -> f64 {
    let weight = clamp(0.0, 0.5 + 0.5 * (b - a) / range, 1.0);
    let smooth = lerp(a, b, weight) + range * weight * (1.0 - weight);
    if (a - b).abs() > range { java_max(a, b) } else { smooth }
}
