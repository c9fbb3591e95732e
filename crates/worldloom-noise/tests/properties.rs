//! Every vector level gives the bits of the scalar form, and values keep to the bounds promised for them.

use proptest::array::uniform3;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use worldloom_noise::{Cell2, Cell3, CellType, GradientWarp, Lcg, Octaves, Simd, Simplex2, Simplex3};

type Point = [f64; 3];

const CELL_TYPES: &[CellType] = &[
    CellType::CellValue,
    CellType::Distance,
    CellType::Distance2,
    CellType::Distance2Add,
    CellType::Distance2Sub,
    CellType::Distance2Mul,
    CellType::Distance2Div,
];

/// Numbers at which some step rounds, underflows, overflows or gives up.
#[rustfmt::skip]
const AWKWARD: &[f64] = &[
    0.0, -0.0, 5e-324, 1e-310, -1e-42, -1e-9, 0.49999999999999994, -0.5, 4194303.5, 16777217.0, 2147483647.5,
    -2147483648.5, 1e17, -1e30, 1e160, f64::MAX, f64::MIN, f64::INFINITY, f64::NEG_INFINITY, f64::NAN,
];

/// A parameter: most often from `usual`, often one that puts points on the lattice, and now and then absurd.
fn parameter(usual: impl Strategy<Value = f64>) -> impl Strategy<Value = f64> {
    prop_oneof![14 => usual, 5 => select(&[0.5, 1.0, 2.0, 4.0, 10.0]), 1 => select(AWKWARD)]
}

fn scale() -> impl Strategy<Value = f64> {
    parameter(
        (-1.0..13.0, prop::bool::weighted(0.95))
            .prop_map(|(exponent, positive)| if positive { f64::exp2(exponent) } else { -f64::exp2(exponent) }),
    )
}

fn jitter() -> impl Strategy<Value = f64> {
    parameter(prop_oneof![Just(0.0), 0.0..0.5, -3.0..3.0])
}

fn octaves() -> impl Strategy<Value = Octaves> {
    (prop_oneof![4 => 1..4u32, 1 => 0..12u32], parameter(0.2..12.0), parameter(-0.5..2.0))
        .prop_map(|(count, lacunarity, persistence)| Octaves { count, lacunarity, persistence })
}

/// Layers of a tile, in order or shaken about, near the origin or far from it, and perhaps with awkward coordinates.
fn points() -> impl Strategy<Value = Vec<Point>> {
    let origin = (uniform3(-1.0..1.0), select(&[0.0, 10.0, 1e3, 1e3, 1e5, 1e7, 3e9]));
    let shake = (any::<i64>(), select(&[0.0, 0.0, 0.0, 1e-9, 1.0, 30.0, 1e4]));
    let faults = prop_oneof![3 => Just(vec![]), 1 => vec((any::<Index>(), select(AWKWARD)), 1..4)];
    (0..200usize, origin, select(&[0.0, 0.25, 1.0, 1.0, -1.0, 4.0]), shake, faults).prop_map(
        |(len, (origin, distance), step, (seed, shake), faults)| {
            let mut lcg = Lcg::new(seed);
            let place = |lane: usize| -> Point {
                let block = [lane / 8 % 8, lane / 64, lane % 8];
                std::array::from_fn(|axis| {
                    f64::round(origin[axis] * distance) + block[axis] as f64 * step + (lcg.next_f64() - 0.5) * shake
                })
            };
            let mut points: Vec<Point> = (0..len).map(place).collect();
            for (index, value) in faults.into_iter().filter(|_| len > 0) {
                *index.get_mut(points.as_flattened_mut()) = value;
            }
            points
        },
    )
}

fn axes(points: &[Point]) -> [Vec<f64>; 3] {
    [0, 1, 2].map(|axis| points.iter().map(|point| point[axis]).collect())
}

/// NaN if any coordinate is.
fn magnitude(point: &Point) -> f64 {
    point.map(f64::abs).into_iter().max_by(f64::total_cmp).unwrap()
}

/// Rust leaves the sign and payload of a NaN open, so all are alike.
fn same_bits(a: f64, b: f64) -> bool {
    a.to_bits() == b.to_bits() || a.is_nan() && b.is_nan()
}

fn check(
    points: &[Point],
    at: impl Fn(Point) -> f64,
    fill: impl Fn(Simd, [&[f64]; 3], &mut [f64]),
    range: impl Fn(f64) -> Option<(f64, f64)>,
) -> Result<(), TestCaseError> {
    let values: Vec<f64> = points.iter().copied().map(at).collect();
    for (point, value) in points.iter().zip(&values) {
        if let Some((low, high)) = range(magnitude(point)) {
            prop_assert!((low..=high).contains(value), "{value} at {point:?} is outside {low}..={high}");
        }
    }
    let [x, y, z] = axes(points);
    for simd in Simd::available() {
        let mut filled = vec![12345.0; points.len()];
        fill(simd, [&x, &y, &z], &mut filled);
        for ((point, &value), filled) in points.iter().zip(&values).zip(filled) {
            prop_assert!(same_bits(filled, value), "{simd} gives {filled} at {point:?}, not {value}");
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(1500) })]

    #[test]
    fn simplex2(seed: i32, fused: bool, scale in scale(), octaves in octaves(), points in points()) {
        let noise = Simplex2::new(seed, scale, octaves).fused(fused);
        let fill = |simd, [x, _, z]: [&[f64]; 3], out: &mut [f64]| noise.fill(simd, [x, z], out);
        check(&points, |[x, _, z]| noise.at([x, z]), fill, |magnitude| noise.range(magnitude))?;
    }

    #[test]
    fn simplex3(seed: i32, fused: bool, scale_xz in scale(), scale_y in scale(), octaves in octaves(), points in points()) {
        let noise = Simplex3::new(seed, scale_xz, scale_y, octaves).fused(fused);
        let fill = |simd, axes: [&[f64]; 3], out: &mut [f64]| noise.fill(simd, axes, out);
        check(&points, |point| noise.at(point), fill, |magnitude| noise.range(magnitude))?;
    }

    #[test]
    fn cell2(
        seed: i32, scale in [scale(), scale()], jitter in jitter(), octaves in octaves(),
        cell_type in select(CELL_TYPES), points in points(),
    ) {
        let noise = Cell2::new(seed, scale, jitter, octaves.count, cell_type);
        let fill = |simd, [x, _, z]: [&[f64]; 3], out: &mut [f64]| noise.fill(simd, [x, z], out);
        check(&points, |[x, _, z]| noise.at([x, z]), fill, |magnitude| noise.range(magnitude))?;
    }

    #[test]
    fn cell3(
        seed: i32, scale in [scale(), scale(), scale()], jitter in jitter(), octaves in octaves(),
        cell_type in select(CELL_TYPES), points in points(),
    ) {
        let noise = Cell3::new(seed, scale, jitter, octaves.count, cell_type);
        let fill = |simd, axes: [&[f64]; 3], out: &mut [f64]| noise.fill(simd, axes, out);
        check(&points, |point| noise.at(point), fill, |magnitude| noise.range(magnitude))?;
    }

    #[test]
    fn warp(seed: i32, scale in scale(), octaves in octaves(), factor in parameter(-5.0..200.0), points in points()) {
        let warp = GradientWarp::new(seed, scale, octaves, factor);
        let moved: Vec<Point> = points.iter().map(|&point| warp.at(point)).collect();
        for (from, to) in points.iter().zip(&moved) {
            if let Some(shift) = warp.max_shift(magnitude(from)) {
                prop_assert!((0..3).all(|axis| (to[axis] - from[axis]).abs() <= shift), "{from:?} to {to:?}: {shift}");
            }
        }
        let [x, y, z] = axes(&points);
        for simd in Simd::available() {
            let mut filled = [(); 3].map(|()| vec![12345.0; points.len()]);
            warp.fill(simd, [&x, &y, &z], filled.each_mut().map(Vec::as_mut_slice));
            for (lane, (from, to)) in points.iter().zip(&moved).enumerate() {
                let filled = filled.each_ref().map(|axis| axis[lane]);
                let same = (0..3).all(|axis| same_bits(filled[axis], to[axis]));
                prop_assert!(same, "{simd} moves {from:?} to {filled:?}, not {to:?}");
            }
        }
    }
}

/// `None` is always a true answer, so the properties alone would not notice if no bounds were ever given.
#[test]
fn ordinary_noise_has_tight_bounds() {
    let octaves = Octaves { count: 4, lacunarity: 2.0, persistence: 0.5 };
    let rounded = |range: Option<(f64, f64)>| range.map(|(low, high)| format!("{low:.3}..{high:.3}")).unwrap();
    assert_eq!(rounded(Simplex2::new(1, 50.0, octaves).range(1e9)), "-0.998..0.998");
    assert_eq!(rounded(Simplex3::new(1, 50.0, 5.0, octaves).range(1e9)), "-0.979..0.979");
    assert_eq!(rounded(Cell2::new(1, [50.0; 2], 0.5, 4, CellType::Distance2Div).range(1e9)), "-1.000..0.000");
    assert_eq!(rounded(Cell3::new(1, [50.0; 3], 0.5, 4, CellType::Distance).range(1e9)), "-1.000..0.366");
    let shift = GradientWarp::new(1, 50.0, octaves, 10.0).max_shift(1e7).unwrap();
    assert_eq!(format!("{shift:.3}"), "10.010");
}

#[test]
fn the_detected_level_is_the_highest_available() {
    assert_eq!(Simd::available().last().unwrap().to_string(), Simd::detect().to_string());
    for simd in Simd::available() {
        println!("{simd}");
        assert_eq!(simd.run(|| 7), 7);
    }
}
