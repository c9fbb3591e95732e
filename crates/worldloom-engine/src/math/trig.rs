//! The functions of a `Trig`, each with its bounds.

use std::f64::consts::{FRAC_PI_2, PI};

use worldloom_pack::model::TrigFunction;

use super::Interval;

/// Adopted: where a tangent is cut off.
const STEEPEST: f64 = 1e6;

/// Adopted: NaN becomes 0.
pub fn trig(function: TrigFunction, x: f64) -> f64 {
    let value = match function {
        TrigFunction::Sin => pxfm::f_sin(x),
        TrigFunction::Cos => pxfm::f_cos(x),
        TrigFunction::Tan => pxfm::f_tan(x).clamp(-STEEPEST, STEEPEST),
        TrigFunction::Asin => libm::asin(x.clamp(-1.0, 1.0)),
        TrigFunction::Acos => libm::acos(x.clamp(-1.0, 1.0)),
        TrigFunction::Atan => libm::atan(x),
    };
    if value.is_nan() { 0.0 } else { value }
}

pub fn bounds(function: TrigFunction, x: Interval) -> Interval {
    let (first, last, width) = (trig(function, x.lo), trig(function, x.hi), x.hi - x.lo);
    let ends = Interval::between(first, last).widened(0.0);
    let within = |limit: f64| Interval::between(-limit, limit);
    let bounds = match function {
        // An arc strays from its chord by at most an eighth of its width squared.
        TrigFunction::Sin | TrigFunction::Cos if width < PI => {
            let bulge = width * width / 8.0 + 1e-15;
            Interval::between((ends.lo - bulge).max(-1.0), (ends.hi + bulge).min(1.0))
        }
        TrigFunction::Sin | TrigFunction::Cos => within(1.0),
        // With a pole between them, the ends would fall.
        TrigFunction::Tan if width < FRAC_PI_2 && first <= last => ends,
        TrigFunction::Tan => within(STEEPEST),
        TrigFunction::Asin | TrigFunction::Acos | TrigFunction::Atan => ends,
    };
    if x.nan { bounds.hull(Interval::point(0.0)) } else { bounds }
}
