//! One node at a time: both evaluators give the same numbers, bit for bit.

use serde_json::{Value, json};
use worldloom_engine::{Engine, Point, Question, Sampler};
use worldloom_pack::model::{Curve, Density, Positions, ReturnType, VectorProvider};
use worldloom_pack::spec::FamilySpec;
use worldloom_pack::{Assets, Diagnostic, Family, Json, Reader, Release, SourceFile};

use crate::draw::Draw;
use crate::{Run, mended, numbers};

const WINDOW: [Point; 2] = [[-21.5, -4.0, -16.0], [24.0, 40.0, 19.25]];

#[test]
fn densities() {
    nodes("density", 400, &[Density::FAMILY, ReturnType::FAMILY, Curve::FAMILY]);
}

#[test]
fn curves() {
    nodes("curve", 100, &[Curve::FAMILY]);
}

#[test]
fn vector_providers() {
    nodes("vector", 120, &[VectorProvider::FAMILY]);
}

#[test]
fn position_providers() {
    nodes("positions", 100, &[Positions::FAMILY]);
}

#[test]
fn what_bounds_prove_constant_is_not_so_at_a_point_that_is_not_finite() {
    let case = json!({"seed": 0, "node": {"Type": "Floor", "Limit": 1.5, "Inputs": [{"Type": "SimplexNoise3D"}]}});
    for sampler in samplers("density", &case.to_string(), Release::Update3).unwrap() {
        assert_eq!(answers(&sampler, &[[0.0; 3], [f64::NAN; 3]]), [json!(["1.5"]), json!(["NaN"])]);
    }
}

/// The nodes are of the first family.
fn nodes(kind: &str, cases: u64, families: &[&'static FamilySpec]) {
    for mut run in Run::in_each_release(kind, cases, families) {
        let mut varied = 0;
        while run.wants_more() {
            let draw = &mut run.draw;
            draw.start_file();
            (draw.density_depth, draw.wildness) = (draw.rng.usize(1..=4), draw.pick(&[0.0, 0.0, 0.02, 0.1]));
            let (points, release) = (if kind == "curve" { curve_inputs(draw) } else { points(draw) }, draw.release);
            let mut case = json!({"kind": kind, "seed": draw.rng.i32(..), "node": draw.node(families[0])});
            let [reference, tuned] = mended(&mut case, |text| samplers(kind, &text, release));

            // With these it is a case for `worldloom sample`.
            let shown = |point: &Point| {
                if kind == "curve" { json!(point[0].to_string()) } else { json!(point.map(|it| it.to_string())) }
            };
            (case["at"], case["min"], case["max"]) =
                (points.iter().map(shown).collect(), json!(WINDOW[0]), json!(WINDOW[1]));
            run.compare(&case["node"], &[("case.json".into(), numbers::written(&case).into())], || {
                let [expected, got] = [&reference, &tuned].map(|sampler| answers(sampler, &points));
                assert_eq!(expected.len(), got.len());
                if let Some(index) = (0..got.len()).find(|&index| expected[index] != got[index]) {
                    panic!("entry {index}: the reference gives {}, and the tuned one {}", expected[index], got[index]);
                }
                varied += u64::from(expected.iter().any(|answer| *answer != expected[0]));
            });
        }
        assert!(varied * 8 > run.done, "only {varied} cases of {} give more than one value", run.name);
        run.finish();
    }
}

fn samplers(kind: &str, text: &str, release: Release) -> Result<[Sampler; 2], Vec<Diagnostic>> {
    let (file, mut assets) = (SourceFile::detached("case.json", text), Assets::default());
    assets.release = release;
    let json = Json::parse(&file, &mut assets.diagnostics).unwrap();
    let (mut reader, node) = (Reader::new(&file, release), json.get("node"));
    let question = match kind {
        "density" => Question::Density(node.and_then(|node| reader.read_asset(node))),
        "curve" => Question::Curve(node.and_then(|node| reader.read_asset(node))),
        "vector" => Question::Vector(node.and_then(|node| reader.read_asset(node))),
        _ => Question::Positions(node.and_then(|node| reader.read_asset(node))),
    };
    if reader.diagnostics.iter().any(Diagnostic::is_fatal) {
        return Err(reader.diagnostics);
    }
    reader.exports.into_iter().for_each(|export| _ = assets.register(export));
    let seed = json.get("seed").and_then(Json::as_f64).unwrap() as i32;
    let link = |engine| match Sampler::link(&assets, &[], &question, seed, engine) {
        (Some(sampler), _) => Ok(sampler),
        (None, findings) => Err(findings),
    };
    Ok([link(Engine::Reference)?, link(Engine::Tuned)?])
}

/// The values at the points, and then the positions in the window. As text, all NaNs are equal; so are both zeros.
fn answers(sampler: &Sampler, points: &[Point]) -> Vec<Value> {
    let positions = sampler.positions(WINDOW[0], WINDOW[1]).into_iter().flatten().map(|point| Some(point.to_vec()));
    let shown = |numbers: Vec<f64>| numbers.iter().map(|number| format!("{:?}", number + 0.0)).collect::<Value>();
    sampler.values(points).into_iter().chain(positions).map(|numbers| numbers.map(shown).into()).collect()
}

fn curve_inputs(draw: &mut Draw) -> Vec<Point> {
    let (start, step) = (f64::from(draw.rng.i32(-8..=1)) / 4.0, draw.pick(&[0.03, 0.125, 0.5]));
    (0..64).map(|index| [start + f64::from(index) * step, 0.0, 0.0]).collect()
}

/// A batch that is shaped as a generator's are, or scattered. Narrow ones let bounds prove the most.
fn points(draw: &mut Draw) -> Vec<Point> {
    let far = draw.pick(&[0, 10, 10, 100, 30_000, 2_000_000_000]);
    let corner = [-far..=far, -4..=40, -far..=far].map(|range| f64::from(draw.rng.i32(range)));
    let (count, spread) = (draw.pick(&[1, 7, 64, 150, 300]), draw.pick(&[0.5, 8.0, 64.0]));
    let (shape, has_extremes) = (draw.rng.u8(..4), draw.chance(0.05));
    let point = |index: u32| {
        let offset = match shape {
            0 => [0, index, 0].map(f64::from),
            1 => [index / 8, 0, index % 8].map(f64::from),
            2 => [index / 64, index % 16, index / 16 % 4].map(f64::from),
            _ => [(); 3].map(|()| (draw.rng.f64() - 0.5) * spread),
        };
        let mut point = [0, 1, 2].map(|axis| corner[axis] + offset[axis]);
        if has_extremes && draw.chance(0.1) {
            point[draw.rng.usize(..3)] = draw.pick(&[f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300, -1e19]);
        }
        point
    };
    (0..count).map(point).collect()
}
