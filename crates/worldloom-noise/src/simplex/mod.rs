//! Simplex noise, in `f64` throughout.

mod corners;
mod scalar;
mod terms;
mod vector;

use std::array::from_fn;

use crate::lanes::array;
use crate::octaves::{finest, geometric, largest};
use crate::{Lcg, Octaves, Simd, batch};

/// Below this, no arithmetic on a coordinate of one octave gives an infinity.
const OVERFLOW_LIMIT: f64 = 1e150;
/// While an offset times its frequency is above this, no term underflows, so doubling it commutes with rounding.
const UNDERFLOW_LIMIT: f64 = 1e-150;
/// Each octave is shifted by less than this on each axis.
const OFFSET_LIMIT: f64 = 256.0;

/// Simplex noise over x and z.
pub type Simplex2 = Simplex<2>;
/// Simplex noise over x, y and z.
pub type Simplex3 = Simplex<3>;

/// A sum of octaves of simplex noise in `N` dimensions.
#[derive(Clone, Debug, PartialEq)]
pub struct Simplex<const N: usize> {
    scale: [f64; N],
    octaves: Vec<Octave<N>>,
    normalizer: f64,
    /// The magnitude of coordinates below which `peak` holds and the vector kernel is exact. It may be negative or NaN.
    reach: f64,
    peak: f64,
    fused: bool,
}

/// The seed acts only through the offsets.
#[derive(Clone, Debug, PartialEq)]
struct Octave<const N: usize> {
    offset: [f64; N],
    frequency: f64,
    amplitude: f64,
}

// `at` and `fill` are not generic, so that they are compiled once, here, and not in each crate that calls them.
// A point is handed on in registers: loading two coordinates at once, just after each was stored, stalls the processor.
impl Simplex2 {
    /// Noise whose largest features are about `scale` blocks wide.
    pub fn new(seed: i32, scale: f64, octaves: Octaves) -> Self {
        Self::layered(seed, [scale; 2], octaves)
    }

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

impl Simplex3 {
    /// Noise whose largest features are about `scale_xz` blocks wide and `scale_y` high.
    pub fn new(seed: i32, scale_xz: f64, scale_y: f64, octaves: Octaves) -> Self {
        Self::layered(seed, [scale_xz, scale_y, scale_xz], octaves)
    }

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

impl<const N: usize> Simplex<N> {
    fn layered(seed: i32, scale: [f64; N], Octaves { count, lacunarity, persistence }: Octaves) -> Self {
        let mut lcg = Lcg::new(seed.into());
        let octaves: Vec<_> = geometric(1.0, lacunarity, count)
            .zip(geometric(1.0, persistence, count))
            .map(|(frequency, amplitude)| {
                // Four offsets are drawn however many axes there are.
                let offsets: [f64; 4] = from_fn(|_| lcg.next_f64() * OFFSET_LIMIT);
                Octave { offset: from_fn(|axis| offsets[axis]), frequency, amplitude }
            })
            .collect();
        let normalizer = 1.0 / octaves.iter().map(|octave| octave.amplitude).sum::<f64>();
        let gain = octaves.iter().map(|octave| octave.amplitude.abs()).sum::<f64>() * normalizer.abs();
        let top_frequency = largest(octaves.iter().map(|octave| octave.frequency));
        let peak = scalar::Shape::<N>::PEAK * gain;
        let underflows = octaves.iter().any(|octave| finest(octave.offset) * octave.frequency.abs() < UNDERFLOW_LIMIT);
        let reach = (OVERFLOW_LIMIT / top_frequency - OFFSET_LIMIT) * finest(scale);
        Self {
            scale,
            octaves,
            normalizer,
            reach: if peak.is_finite() && !underflows { reach } else { 0.0 },
            peak,
            fused: false,
        }
    }

    /// With `fused`, the same noise as Update 6 rounds it: in another order, and with fused multiply-add.
    pub fn fused(self, fused: bool) -> Self {
        Self { fused, ..self }
    }

    #[inline(always)]
    fn value(&self, point: [f64; N]) -> f64 {
        let scaled = array!(for axis in 0..N => point[axis] / self.scale[axis]);
        let mut sum = 0.0;
        for octave in &self.octaves {
            let shifted = array!(for axis in 0..N => (scaled[axis] + octave.offset[axis]) * octave.frequency);
            let noise = if self.fused { scalar::noise::<N, true>(shifted) } else { scalar::noise::<N, false>(shifted) };
            sum += noise * octave.amplitude;
        }
        sum * self.normalizer
    }

    /// Bounds of the value, which is then never NaN, wherever no coordinate is further than `magnitude` from 0.
    #[inline]
    pub fn range(&self, magnitude: f64) -> Option<(f64, f64)> {
        (magnitude < self.reach).then_some((-self.peak, self.peak))
    }

    /// The number of octaves, to which the cost is proportional.
    #[inline]
    pub fn octave_count(&self) -> u32 {
        self.octaves.len() as u32
    }
}
