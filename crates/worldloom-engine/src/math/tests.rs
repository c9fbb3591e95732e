//! Every interval holds its values, infinities, NaN and both zeros included. `PROPERTY_SCALE` multiplies the cases.

use fastrand::Rng;
use worldloom_pack::model::{DistanceS, TrigFunction};

use super::{Binary, Interval, Unary, lerp};
use crate::curve::{Polyline, Profile};

const EXTREMES: [f64; 12] =
    [0.0, 5e-324, f64::MIN_POSITIVE, 1e-160, 1e-9, 0.5, 1.0, 1e17, 1e160, 9e299, f64::MAX, f64::INFINITY];

const TRIG_FUNCTIONS: [TrigFunction; 6] = {
    use TrigFunction::*;
    [Sin, Cos, Tan, Asin, Acos, Atan]
};

fn cases(test: impl Fn(&mut Rng)) {
    let scale = std::env::var("PROPERTY_SCALE").map_or(1, |scale| scale.parse().unwrap());
    (0..20_000 * scale).for_each(|seed| test(&mut Rng::with_seed(seed)));
}

fn size(rng: &mut Rng) -> f64 {
    match rng.u8(..8) {
        0 | 1 => rng.choice(EXTREMES).unwrap(),
        2 | 3 => f64::from(rng.u8(..12)) / 4.0,
        4 => rng.f64() * 300.0,
        _ => rng.f64() * 2.0,
    }
}

/// Never NaN, which a pack cannot write.
fn number(rng: &mut Rng) -> f64 {
    if rng.bool() { size(rng) } else { -size(rng) }
}

/// An interval, and some of its values: those at and next to its ends, and the ones that operations treat specially.
fn interval(rng: &mut Rng) -> (Interval, Vec<f64>) {
    let start = number(rng);
    let end = [start, start.next_up().next_up().next_up(), number(rng), number(rng), number(rng)][rng.usize(..5)];
    let interval = Interval::between(start, end).or_nan(rng.u8(..6) == 0);
    let Interval { lo, hi, .. } = interval;
    let mut values = vec![lo, hi, lo.next_up(), hi.next_down(), 0.0, -0.0, 1.0, -1.0, f64::NAN];
    values.extend((0..4).flat_map(|_| [lerp(lo, hi, rng.f64()), number(rng)]));
    values.retain(|&value| interval.contains(value));
    (interval, values)
}

fn pairs<'a>(a: &'a [f64], b: &'a [f64]) -> impl Iterator<Item = (f64, f64)> + 'a {
    a.iter().flat_map(move |&a| b.iter().map(move |&b| (a, b)))
}

fn same(a: f64, b: f64) -> bool {
    a == b || (a.is_nan() && b.is_nan())
}

fn polyline(rng: &mut Rng) -> Polyline {
    let mut inputs: Vec<_> = (0..rng.choice([0, 1, 2, 3, 5, 14]).unwrap()).map(|_| number(rng)).collect();
    inputs.sort_by(f64::total_cmp);
    inputs.dedup_by_key(|input| input.to_bits());
    Polyline::new(inputs.into_iter().map(|input| (input, number(rng))).collect())
}

fn profile(rng: &mut Rng) -> Profile {
    let [a, b, range] = [(); 3].map(|()| size(rng));
    let [transition, transition_smooth] = [(); 2].map(|()| size(rng).min(1.0));
    let walls = Interval::between(number(rng), number(rng));
    match rng.u8(..4) {
        0 => Profile::Polyline(polyline(rng)),
        1 => Profile::Exponential { exponent: a, range },
        2 => Profile::S(DistanceS { exponent_a: a, exponent_b: b, range, transition, transition_smooth }),
        _ => Profile::SmoothClamp { low: walls.lo, high: walls.hi, range },
    }
}

fn unaries(rng: &mut Rng) -> Vec<Unary> {
    use Unary::*;
    let clamp = Unary::clamp(number(rng), number(rng));
    vec![
        Abs,
        Negate,
        Square,
        Sqrt,
        SignedSqrt,
        SignedPow(number(rng)),
        Floor,
        Acos,
        Trig(rng.choice(TRIG_FUNCTIONS).unwrap()),
        clamp,
        Profile(profile(rng).into()),
    ]
}

fn binaries(rng: &mut Rng) -> Vec<Binary> {
    use Binary::*;
    let plain = [Add, Subtract, Multiply, Divide, Product, Lower, Higher, Min, Max, Less, LessOrEqual];
    [&plain[..], &[SmoothMin(size(rng)), SmoothMax(size(rng))]].concat()
}

#[test]
fn unary_bounds_hold_their_values() {
    cases(|rng| {
        let (x, values) = interval(rng);
        for op in unaries(rng) {
            let bounds = op.bounds(x);
            for &value in &values {
                let result = op.run(value);
                assert!(bounds.contains(result), "{op:?} of {value:?} in {x:?} is {result:?}, outside {bounds:?}");
            }
        }
    });
}

#[test]
fn binary_bounds_hold_their_values_and_a_winner_is_the_result() {
    cases(|rng| {
        let ((a, a_values), (b, b_values)) = (interval(rng), interval(rng));
        for op in binaries(rng) {
            let (bounds, winner) = (op.bounds(a, b), op.winner(a, b));
            for pair in pairs(&a_values, &b_values) {
                let result = op.run(pair);
                assert!(
                    bounds.contains(result),
                    "{op:?} of {pair:?} in {a:?}, {b:?} is {result:?}, outside {bounds:?}"
                );
                let won = winner.is_none_or(|side| same(result, [pair.0, pair.1][side]));
                assert!(won, "{op:?} of {pair:?} in {a:?}, {b:?} is {result:?}, not the side {winner:?}");
            }
        }
    });
}

#[test]
fn a_mix_holds_its_values_and_a_chosen_side_is_the_result() {
    cases(|rng| {
        let [(weight, weights), (a, a_values), (b, b_values)] = [(); 3].map(|()| interval(rng));
        let (bounds, side) = (weight.mix(a, b), weight.chosen_side());
        for ((from, to), by) in pairs(&a_values, &b_values).flat_map(|pair| weights.iter().map(move |&by| (pair, by))) {
            let result = lerp(from, to, by);
            let holds = bounds.contains(result) && side.is_none_or(|side| same(result, [from, to][side]));
            assert!(
                holds,
                "{from:?} to {to:?} by {by:?}, in {a:?}, {b:?}, {weight:?}: {result:?}, {bounds:?}, {side:?}"
            );
        }
    });
}

#[test]
fn a_polyline_fills_a_batch_as_it_gives_each_value() {
    cases(|rng| {
        let (line, (bounds, inputs)) = (polyline(rng), interval(rng));
        let mut filled = vec![0.0; inputs.len()];
        line.fill(&inputs, bounds, &mut filled);
        for (&x, value) in inputs.iter().zip(filled) {
            assert!(same(value, line.at(x)), "{line:?} at {x:?} is {:?}, not {value:?}", line.at(x));
        }
    });
}

#[test]
fn the_bounds_of_a_polyline_hold_a_step_at_zero() {
    let step = Profile::Polyline(Polyline::new(vec![(-0.0, -5.0), (0.0, 2.0), (2.0, 0.0)]));
    assert_eq!(step.bounds(Interval::between(0.0, 1.0)), Interval::between(-5.0, 2.0));
}
