//! Comparisons and gates. Any value but 0 counts as true, and a result that is true is 1.

use super::DensityId;
use crate::math::{Binary, Real};

#[derive(Debug)]
pub enum Logic {
    Less([DensityId; 2]),
    LessOrEqual([DensityId; 2]),
    /// To within this difference.
    Equal([DensityId; 2], f64),
    Compare([DensityId; 2]),
    All(Vec<DensityId>),
    Any(Vec<DensityId>),
    NotAny(Vec<DensityId>),
    Odd(Vec<DensityId>),
    /// The value if true, the value if false, and the condition.
    Select([DensityId; 3]),
}

impl Logic {
    /// `zero` is that constant.
    pub fn at<T: Real>(&self, zero: T, value: impl Fn(DensityId) -> T) -> T {
        let one = zero.constant(1.0);
        let truth = |&input: &DensityId| one - value(input).is_zero();
        let none =
            |inputs: &[DensityId]| inputs.iter().fold(one, |none, &it| none.select(|| value(it).is_zero(), || zero));
        match *self {
            Self::Less([a, b]) => value(a).binary(Binary::Less, value(b)),
            Self::LessOrEqual([a, b]) => value(a).binary(Binary::LessOrEqual, value(b)),
            Self::Equal(pair, epsilon) => {
                let [a, b] = pair.map(value);
                // Equal infinities have no difference to speak of.
                let same = a.binary(Binary::LessOrEqual, b) * b.binary(Binary::LessOrEqual, a);
                same.binary(Binary::Max, (a - b).magnitude().is_at_most(epsilon))
            }
            Self::Compare(pair) => {
                let [a, b] = pair.map(value);
                b.binary(Binary::Less, a) - a.binary(Binary::Less, b)
            }
            Self::All(ref inputs) if inputs.is_empty() => zero,
            Self::All(ref inputs) => inputs.iter().fold(one, |all, input| all.select(|| truth(input), || zero)),
            Self::Any(ref inputs) => one - none(inputs),
            Self::NotAny(ref inputs) => none(inputs),
            Self::Odd(ref inputs) => inputs.iter().fold(zero, |odd, input| (odd - truth(input)).magnitude()),
            Self::Select([yes, no, condition]) => value(condition).is_zero().select(|| value(no), || value(yes)),
        }
    }

    pub fn inputs(&self) -> &[DensityId] {
        match self {
            Self::Less(pair) | Self::LessOrEqual(pair) | Self::Equal(pair, _) | Self::Compare(pair) => pair,
            Self::All(inputs) | Self::Any(inputs) | Self::NotAny(inputs) | Self::Odd(inputs) => inputs,
            Self::Select(inputs) => inputs,
        }
    }
}
