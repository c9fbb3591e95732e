//! Cell noise: distances to points scattered one to a lattice cell. Positions are `f64` and all else is `f32`.

mod candidates;
mod scalar;
mod vector;

use std::array::from_fn;

use crate::octaves::{finest, first_amplitude, geometric};
use crate::{Simd, batch};

/// Below this, no index of a cell or its neighbours overflows.
const LATTICE_LIMIT: f64 = (1 << 30) as f64;
/// Below this, no squared distance overflows.
const JITTER_LIMIT: f32 = 1e18;

/// Cell noise over x and z.
pub type Cell2 = Cell<2>;
/// Cell noise over x, y and z.
pub type Cell3 = Cell<3>;

/// What cell noise measures. All but `CellValue` are then lowered by 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellType {
    /// A random value that belongs to the nearest point.
    CellValue,
    /// The distance to the nearest point.
    Distance,
    /// The distance to the second nearest point.
    Distance2,
    /// The mean of the two distances.
    Distance2Add,
    /// The second distance less the first.
    Distance2Sub,
    /// Half the product of the two distances.
    Distance2Mul,
    /// The first distance over the second.
    Distance2Div,
}

/// A sum of octaves of cell noise in `N` dimensions, each of twice the frequency and half the amplitude of the last.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell<const N: usize> {
    seed: i32,
    scale: [f64; N],
    jitter: f32,
    amplitudes: Vec<f32>,
    cell_type: CellType,
    /// The magnitude of coordinates below which `bounds` hold and the vector kernel is exact.
    reach: f64,
    bounds: Option<(f64, f64)>,
}

// `at` and `fill` are not generic, so that they are compiled once, here, and not in each crate that calls them.
// A point is handed on in registers: loading two coordinates at once, just after each was stored, stalls the processor.
impl Cell2 {
    /// The value at a point.
    #[inline]
    pub fn at(&self, [x, z]: [f64; 2]) -> f64 {
        self.at_coordinates(x, z)
    }

    #[inline(never)]
    fn at_coordinates(&self, x: f64, z: f64) -> f64 {
        self.value([x, z])
    }

    /// Writes [`at`](Self::at) of every point. The points come as one slice per axis, each as long as `out`.
    pub fn fill(&self, simd: Simd, points: [&[f64]; 2], out: &mut [f64]) {
        batch::fill(self, simd, points, [out]);
    }
}

impl Cell3 {
    /// The value at a point.
    #[inline]
    pub fn at(&self, [x, y, z]: [f64; 3]) -> f64 {
        self.at_coordinates(x, y, z)
    }

    #[inline(never)]
    fn at_coordinates(&self, x: f64, y: f64, z: f64) -> f64 {
        self.value([x, y, z])
    }

    /// Writes [`at`](Self::at) of every point. The points come as one slice per axis, each as long as `out`.
    pub fn fill(&self, simd: Simd, points: [&[f64]; 3], out: &mut [f64]) {
        batch::fill(self, simd, points, [out]);
    }
}

impl<const N: usize> Cell<N> {
    /// Noise whose largest cells measure `scale` blocks, with each point `jitter` cells from its cell's centre.
    pub fn new(seed: i32, scale: [f64; N], jitter: f64, octaves: u32, cell_type: CellType) -> Self {
        let jitter = jitter as f32;
        let amplitudes = geometric(first_amplitude(0.5, octaves), 0.5, octaves).collect();
        let lattice_limit = geometric(LATTICE_LIMIT, 0.5, octaves).last().filter(|_| jitter.abs() < JITTER_LIMIT);
        let reach = lattice_limit.map_or(0.0, |limit| limit * finest(scale));
        Self { seed, scale, jitter, amplitudes, cell_type, reach, bounds: cell_type.bounds(N, jitter.abs().into()) }
    }

    #[inline(always)]
    fn value(&self, point: [f64; N]) -> f64 {
        let mut scaled: [f64; N] = from_fn(|axis| point[axis] / self.scale[axis]);
        let mut sum = 0.0;
        for (seed, amplitude) in self.octaves() {
            sum += scalar::nearest(seed, self.jitter, scaled).measure(self.cell_type) * amplitude;
            scaled = scaled.map(|coordinate| coordinate * 2.0);
        }
        sum.into()
    }

    /// Bounds of the value, which is then never NaN, wherever no coordinate is further than `magnitude` from 0.
    #[inline]
    pub fn range(&self, magnitude: f64) -> Option<(f64, f64)> {
        self.bounds.filter(|_| magnitude < self.reach)
    }

    /// The number of octaves, to which the cost is proportional.
    #[inline]
    pub fn octave_count(&self) -> u32 {
        self.amplitudes.len() as u32
    }

    /// The seed and amplitude of each octave.
    #[inline(always)]
    fn octaves(&self) -> impl Iterator<Item = (i32, f32)> {
        self.amplitudes.iter().enumerate().map(|(index, &amplitude)| (self.seed.wrapping_add(index as i32), amplitude))
    }
}

impl CellType {
    /// Bounds of one octave, and so of a weighted mean of octaves.
    fn bounds(self, dimensions: usize, jitter: f64) -> Option<(f64, f64)> {
        // Before jitter, the nearest point is within half a cell's diagonal and a second is within 1.
        let first = (dimensions as f64).sqrt() / 2.0 + jitter;
        let second = 1.0 + jitter;
        let high = match self {
            Self::CellValue => 1.0,
            Self::Distance => first - 1.0,
            Self::Distance2 | Self::Distance2Sub => second - 1.0,
            Self::Distance2Add => (first + second) / 2.0 - 1.0,
            Self::Distance2Mul => first * second / 2.0 - 1.0,
            // No direction lies along an axis, so it takes more jitter than this for two points to meet and give 0 / 0.
            Self::Distance2Div if jitter <= 0.5 => 0.0,
            Self::Distance2Div => return None,
        };
        let rounding = 1e-5;
        Some((-1.0 - rounding, high + rounding * (1.0 + high.abs())))
    }
}
