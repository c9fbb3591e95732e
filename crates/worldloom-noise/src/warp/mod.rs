//! The gradient warp: moves points along a smooth random field. Positions are `f64` and all else is `f32`.

mod scalar;
mod vector;

use std::array::from_fn;

use crate::octaves::{first_amplitude, geometric, largest};
use crate::{Octaves, Simd, batch};

/// Below this, an `f32` still tells where in its cell a point lies.
const LATTICE_LIMIT: f64 = (1 << 22) as f64;
/// Scales an octave's push to a length of at most `PEAK`.
const GAIN: f32 = 32.694283;
const PEAK: f64 = 1.001;
/// A point is turned half way round the main diagonal by taking each coordinate from this much of their sum.
const ROTATION: f64 = 2.0 / 3.0;

/// A warp of several octaves, each of which sees the point as moved by those before.
#[derive(Clone, Debug, PartialEq)]
pub struct GradientWarp {
    octaves: Vec<Octave>,
    /// The magnitude of coordinates below which `shift` holds and the vector kernel is exact. It may be negative or NaN.
    reach: f64,
    shift: f64,
}

#[derive(Clone, Debug, PartialEq)]
struct Octave {
    seed: i32,
    frequency: f64,
    amplitude: f32,
}

impl GradientWarp {
    /// A warp whose largest features are about `scale` blocks wide, and which moves a point by up to `factor` blocks.
    pub fn new(seed: i32, scale: f64, Octaves { count, lacunarity, persistence }: Octaves, factor: f64) -> Self {
        let [scale, lacunarity, persistence, factor] = [scale, lacunarity, persistence, factor].map(|v| v as f32);
        let octaves: Vec<_> = geometric(1.0 / scale, lacunarity, count)
            .zip(geometric(factor * first_amplitude(persistence, count), persistence, count))
            .enumerate()
            .map(|(index, (frequency, amplitude))| Octave {
                seed: seed.wrapping_add(index as i32),
                frequency: frequency.into(),
                amplitude: amplitude * GAIN,
            })
            .collect();
        // The smallest normal number stands for what a product loses when it underflows.
        let shifts = octaves.iter().map(|octave| f64::from(octave.amplitude.abs() / GAIN + f32::MIN_POSITIVE));
        let shift = shifts.sum::<f64>() * PEAK;
        // The rotation makes a coordinate at most 5/3 of the largest before.
        let reach = LATTICE_LIMIT / 2.0 / largest(octaves.iter().map(|octave| octave.frequency)) - shift;
        Self { octaves, reach: if reach > 1e300 { 1e300 } else { reach }, shift }
    }

    /// Where a point is moved to.
    pub fn at(&self, point: [f64; 3]) -> [f64; 3] {
        self.octaves.iter().fold(point, |point, octave| {
            let pivot = (point[0] + point[1] + point[2]) * ROTATION;
            let push = scalar::push(octave.seed, point.map(|coordinate| (pivot - coordinate) * octave.frequency));
            from_fn(|axis| point[axis] + f64::from(push[axis] * octave.amplitude))
        })
    }

    /// Writes [`at`](Self::at) of every point. Both come as one slice per axis, all equally long.
    pub fn fill(&self, simd: Simd, points: [&[f64]; 3], out: [&mut [f64]; 3]) {
        batch::fill(self, simd, points, out);
    }

    /// How far any coordinate can move, never to NaN, wherever none is further than `magnitude` from 0.
    #[inline]
    pub fn max_shift(&self, magnitude: f64) -> Option<f64> {
        // Each octave's sum is rounded to the precision of the coordinate.
        (magnitude < self.reach).then_some(self.shift + magnitude * f64::EPSILON * self.octaves.len() as f64)
    }

    /// The number of octaves, to which the cost is proportional.
    #[inline]
    pub fn octave_count(&self) -> u32 {
        self.octaves.len() as u32
    }
}
