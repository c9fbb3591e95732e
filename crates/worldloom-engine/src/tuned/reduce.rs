//! From many numbers to a few. Compilers vectorise such loops poorly, so these are written in vectors.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f64x8};

use crate::math::Interval;

/// The tightest bounds on some values.
pub fn bounds(level: worldloom_noise::Simd, values: &[f64]) -> Interval {
    match values.last_chunk() {
        Some(last) => dispatch!(level.level(), simd => bounds_in_vectors(simd, values, last)),
        None => values.iter().map(|&value| Interval::point(value)).reduce(Interval::hull).unwrap_or(Interval::ANY),
    }
}

/// It does no harm that the last eight overlap the others.
#[inline(always)]
fn bounds_in_vectors<S: Simd>(simd: S, values: &[f64], last: &[f64; 8]) -> Interval {
    let last = f64x8::from_slice(simd, last);
    let (mut lows, mut highs, mut are_numbers) = (last, last, last.simd_eq(last));
    for group in values.as_chunks::<8>().0 {
        let group = f64x8::from_slice(simd, group);
        (lows, highs) = (lows.min(group), highs.max(group));
        are_numbers &= group.simd_eq(group);
    }
    if are_numbers.all_true() {
        Interval { lo: lows.reduce_min(), hi: highs.reduce_max(), nan: false }
    } else {
        Interval::ANY
    }
}

/// A bit for each of at most 64 places, which is set if `min <= firsts[place]` and `seconds[place] <= max`.
#[inline(always)]
pub fn within<S: Simd>(simd: S, min: f64, firsts: &[f64], seconds: &[f64], max: f64) -> u64 {
    let mut places = 0;
    let (groups, rest) = firsts.as_chunks::<8>();
    for (index, (first, second)) in groups.iter().zip(seconds.as_chunks::<8>().0).enumerate() {
        let holds = f64x8::from_slice(simd, first).simd_ge(min) & f64x8::from_slice(simd, second).simd_le(max);
        places |= holds.to_bitmask() << (8 * index);
    }
    for place in firsts.len() - rest.len()..firsts.len() {
        places |= u64::from((min <= firsts[place]) & (seconds[place] <= max)) << place;
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_finds_the_bounds_and_the_places() {
        let mut random = fastrand::Rng::with_seed(1);
        let odd = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -0.0];
        for len in (1..=64).cycle().take(640) {
            let mut draw = |_| odd.get(random.usize(..100)).copied().unwrap_or_else(|| random.f64() - 0.5);
            let values: Vec<_> = (0..len).map(&mut draw).collect();
            let numbers = || values.iter().copied();
            let tightest = match numbers().any(f64::is_nan) {
                true => Interval::ANY,
                false => Interval::between(numbers().reduce(f64::min).unwrap(), numbers().reduce(f64::max).unwrap()),
            };
            let places = numbers().rev().fold(0, |places, it| places << 1 | u64::from((0.0..=0.25).contains(&it)));
            for level in worldloom_noise::Simd::available() {
                assert_eq!(bounds(level, &values), tightest, "{level}: {values:?}");
                let found = dispatch!(level.level(), simd => within(simd, 0.0, &values, &values, 0.25));
                assert_eq!(found, places, "{level}: {values:?}");
            }
        }
    }
}
