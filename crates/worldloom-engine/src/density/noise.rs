//! The four noises behind one interface.

use worldloom_noise::{Cell2, Cell3, Simd, Simplex2, Simplex3};

use crate::Point;

#[derive(Debug)]
pub enum Noise {
    Simplex2(Simplex2),
    Simplex3(Simplex3),
    Cell2(Cell2),
    Cell3(Cell3),
}

impl Noise {
    pub fn is_flat(&self) -> bool {
        matches!(self, Self::Simplex2(_) | Self::Cell2(_))
    }

    pub fn at(&self, [x, y, z]: Point) -> f64 {
        match self {
            Self::Simplex2(noise) => noise.at([x, z]),
            Self::Simplex3(noise) => noise.at([x, y, z]),
            Self::Cell2(noise) => noise.at([x, z]),
            Self::Cell3(noise) => noise.at([x, y, z]),
        }
    }

    pub fn fill(&self, simd: Simd, [x, y, z]: [&[f64]; 3], out: &mut [f64]) {
        match self {
            Self::Simplex2(noise) => noise.fill(simd, [x, z], out),
            Self::Simplex3(noise) => noise.fill(simd, [x, y, z], out),
            Self::Cell2(noise) => noise.fill(simd, [x, z], out),
            Self::Cell3(noise) => noise.fill(simd, [x, y, z], out),
        }
    }

    /// Bounds on its values at coordinates up to this magnitude, if there are any.
    pub fn range(&self, magnitude: f64) -> Option<(f64, f64)> {
        match self {
            Self::Simplex2(noise) => noise.range(magnitude),
            Self::Simplex3(noise) => noise.range(magnitude),
            Self::Cell2(noise) => noise.range(magnitude),
            Self::Cell3(noise) => noise.range(magnitude),
        }
    }

    /// Roughly the nanoseconds that a sample takes in a batch.
    pub fn cost(&self) -> u32 {
        match self {
            Self::Simplex2(noise) => 3 * noise.octave_count(),
            Self::Simplex3(noise) => 6 * noise.octave_count(),
            Self::Cell2(noise) => 3 * noise.octave_count(),
            Self::Cell3(noise) => 8 * noise.octave_count(),
        }
    }
}
