//! The noise kernels beside their nearest relatives in two other crates. Names are `noise/setting/contender`, and an
//! element is one octave at one point.

use std::hint::black_box;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput, criterion_group, criterion_main};
use fastnoise_lite::{
    CellularDistanceFunction, CellularReturnType, DomainWarpType, FastNoiseLite, FractalType, NoiseType,
};
use noise::core::worley::ReturnType;
use noise::{Fbm, MultiFractal, NoiseFn};
use worldloom_noise::{Cell2, Cell3, CellType, GradientWarp, Lcg, Octaves, Simd, Simplex2, Simplex3};

const SEED: i32 = 42;
const TILES: usize = 64;
/// The width of the largest features in blocks, and the number of octaves.
const SETTINGS: [(f64, u32); 3] = [(200.0, 1), (8.0, 1), (200.0, 4)];

/// One noise at one setting, over tiles of 8 by 8 columns from all over a world.
struct Contest<'a> {
    group: BenchmarkGroup<'a, WallTime>,
    tiles: Vec<[Vec<f64>; 3]>,
}

impl<'a> Contest<'a> {
    fn new(criterion: &'a mut Criterion, name: &str, (scale, octaves): (f64, u32), layers: usize) -> Self {
        let mut lcg = Lcg::new(SEED.into());
        let tile = |_| {
            let steps: [fn(usize) -> usize; 3] = [|lane| lane / 8 % 8, |lane| lane / 64, |lane| lane % 8];
            steps.map(|step| {
                let origin = f64::from(8 * (lcg.next_below(1000) - 500));
                (0..64 * layers).map(|lane| origin + step(lane) as f64).collect()
            })
        };
        let mut group = criterion.benchmark_group(format!("{name}/{scale}x{octaves}"));
        group.throughput(Throughput::Elements((TILES * 64 * layers) as u64 * u64::from(octaves)));
        Self { group, tiles: (0..TILES).map(tile).collect() }
    }

    fn batched(&mut self, fill: impl Fn(Simd, [&[f64]; 3], [&mut [f64]; 3])) -> &mut Self {
        let mut out = self.tiles[0].clone();
        for simd in Simd::available() {
            self.group.bench_function(simd.to_string(), |bencher| {
                bencher.iter(|| {
                    for [x, y, z] in &self.tiles {
                        fill(simd, [x, y, z], black_box(out.each_mut().map(Vec::as_mut_slice)));
                    }
                });
            });
        }
        self
    }

    fn pointwise<T>(&mut self, name: &str, at: impl Fn(f64, f64, f64) -> T) -> &mut Self {
        self.group.bench_function(name, |bencher| {
            bencher.iter(|| {
                for [x, y, z] in &self.tiles {
                    for ((&x, &y), &z) in x.iter().zip(y).zip(z) {
                        black_box(at(x, y, z));
                    }
                }
            });
        });
        self
    }
}

fn halving(count: u32) -> Octaves {
    Octaves { count, lacunarity: 2.0, persistence: 0.5 }
}

fn lite((scale, octaves): (f64, u32), fractal: FractalType) -> FastNoiseLite {
    let mut lite = FastNoiseLite::with_seed(SEED);
    lite.set_frequency(Some(1.0 / scale as f32));
    lite.set_fractal_type((octaves > 1).then_some(fractal));
    lite.set_fractal_octaves(Some(octaves as i32));
    lite
}

fn fbm<T: Default + noise::Seedable>((scale, octaves): (f64, u32)) -> Fbm<T> {
    Fbm::new(SEED as u32).set_frequency(1.0 / scale).set_lacunarity(2.0).set_octaves(octaves as usize)
}

fn simplex(criterion: &mut Criterion) {
    for setting @ (scale, octaves) in SETTINGS {
        let (lite, fbm) = (lite(setting, FractalType::FBm), fbm::<noise::Simplex>(setting));

        let ours = Simplex2::new(SEED, scale, halving(octaves));
        Contest::new(criterion, "simplex2", setting, 1)
            .batched(|simd, [x, _, z], [out, ..]| ours.fill(simd, [x, z], out))
            .pointwise("scalar", |x, _, z| ours.at([x, z]))
            .pointwise("fastnoise-lite", |x, _, z| lite.get_noise_2d(x, z))
            .pointwise("noise", |x, _, z| fbm.get([x, z]));

        let ours = Simplex3::new(SEED, scale, scale, halving(octaves));
        Contest::new(criterion, "simplex3", setting, 4)
            .batched(|simd, points, [out, ..]| ours.fill(simd, points, out))
            .pointwise("scalar", |x, y, z| ours.at([x, y, z]))
            .pointwise("fastnoise-lite", |x, y, z| lite.get_noise_3d(x, y, z))
            .pointwise("noise", |x, y, z| fbm.get([x, y, z]));
    }
}

fn cell(criterion: &mut Criterion) {
    for setting @ (scale, octaves) in SETTINGS {
        let mut lite = lite(setting, FractalType::FBm);
        lite.set_noise_type(Some(NoiseType::Cellular));
        lite.set_cellular_distance_function(Some(CellularDistanceFunction::Euclidean));
        lite.set_cellular_return_type(Some(CellularReturnType::Distance2Div));
        // This crate finds only the nearest point, which is less work.
        let nearest = noise::Worley::new(SEED as u32).set_return_type(ReturnType::Distance);
        let fbm = fbm(setting).set_sources(vec![nearest; octaves as usize]);

        let ours = Cell2::new(SEED, [scale; 2], 0.4, octaves, CellType::Distance2Div);
        Contest::new(criterion, "cell2", setting, 1)
            .batched(|simd, [x, _, z], [out, ..]| ours.fill(simd, [x, z], out))
            .pointwise("scalar", |x, _, z| ours.at([x, z]))
            .pointwise("fastnoise-lite", |x, _, z| lite.get_noise_2d(x, z))
            .pointwise("noise", |x, _, z| fbm.get([x, z]));

        let ours = Cell3::new(SEED, [scale; 3], 0.4, octaves, CellType::Distance2Div);
        Contest::new(criterion, "cell3", setting, 4)
            .batched(|simd, points, [out, ..]| ours.fill(simd, points, out))
            .pointwise("scalar", |x, y, z| ours.at([x, y, z]))
            .pointwise("fastnoise-lite", |x, y, z| lite.get_noise_3d(x, y, z))
            .pointwise("noise", |x, y, z| fbm.get([x, y, z]));
    }
}

fn warp(criterion: &mut Criterion) {
    for setting @ (scale, octaves) in SETTINGS {
        let mut lite = lite(setting, FractalType::DomainWarpProgressive);
        lite.set_domain_warp_type(Some(DomainWarpType::OpenSimplex2));
        lite.set_domain_warp_amp(Some(10.0));

        let ours = GradientWarp::new(SEED, scale, halving(octaves), 10.0);
        Contest::new(criterion, "warp", setting, 4)
            .batched(|simd, points, out| ours.fill(simd, points, out))
            .pointwise("scalar", |x, y, z| ours.at([x, y, z]))
            .pointwise("fastnoise-lite", |x, y, z| lite.domain_warp_3d(x, y, z));
    }
}

criterion_group! {
    name = kernels;
    config = Criterion::default()
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500))
        .sample_size(30)
        .nresamples(10_000);
    targets = simplex, cell, warp
}
criterion_main!(kernels);
