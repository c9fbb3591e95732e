//! The noises behind one interface.

use std::f64::consts::TAU;

use worldloom_noise::{Cell2, Cell3, Lcg, PositionSeeder, Simd, Simplex2, Simplex3};

use crate::Point;
use crate::math::circle::sin_cos_from_sine;

#[derive(Debug)]
pub enum Noise {
    Simplex2(Simplex2),
    Simplex3(Simplex3),
    Cell2(Cell2),
    Cell3(Cell3),
    White(PositionSeeder),
    /// One component of a direction that is drawn for the position.
    Direction(PositionSeeder, usize),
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
            Self::White(seeder) => white(seeder, [x, y, z]),
            Self::Direction(seeder, axis) => direction(seeder.at_decimal([x, y, z]))[*axis],
        }
    }

    pub fn fill(&self, simd: Simd, [x, y, z]: [&[f64]; 3], out: &mut [f64]) {
        let points = x.iter().zip(y).zip(z).map(|((&x, &y), &z)| [x, y, z]);
        match self {
            Self::Simplex2(noise) => noise.fill(simd, [x, z], out),
            Self::Simplex3(noise) => noise.fill(simd, [x, y, z], out),
            Self::Cell2(noise) => noise.fill(simd, [x, z], out),
            Self::Cell3(noise) => noise.fill(simd, [x, y, z], out),
            Self::White(seeder) => simd.run(
                #[inline(always)]
                || out.iter_mut().zip(points).for_each(|(out, point)| *out = white(seeder, point)),
            ),
            Self::Direction(..) => out.iter_mut().zip(points).for_each(|(out, point)| *out = self.at(point)),
        }
    }

    /// Bounds on its values at coordinates up to this magnitude, if there are any.
    pub fn range(&self, magnitude: f64) -> Option<(f64, f64)> {
        match self {
            Self::Simplex2(noise) => noise.range(magnitude),
            Self::Simplex3(noise) => noise.range(magnitude),
            Self::Cell2(noise) => noise.range(magnitude),
            Self::Cell3(noise) => noise.range(magnitude),
            Self::White(_) => Some((-1.0, 1.0)),
            Self::Direction(..) => Some((-1.001, 1.001)),
        }
    }

    /// Roughly the nanoseconds that a sample takes in a batch.
    pub fn cost(&self) -> u32 {
        match self {
            Self::Simplex2(noise) => 3 * noise.octave_count(),
            Self::Simplex3(noise) => 6 * noise.octave_count(),
            Self::Cell2(noise) => 3 * noise.octave_count(),
            Self::Cell3(noise) => 8 * noise.octave_count(),
            Self::White(_) => 2,
            Self::Direction(..) => 60,
        }
    }
}

#[inline(always)]
fn white(seeder: &PositionSeeder, point: Point) -> f64 {
    seeder.at_decimal(point).next_f64() * 2.0 - 1.0
}

/// Adopted: straight up, turned about x, y and z by a draw each.
fn direction(mut random: Lcg) -> Point {
    let mut turn = |a: f64, b: f64| {
        let [sin, cos] = sin_cos_from_sine(random.next_f64() * TAU);
        (a * cos - b * sin, a * sin + b * cos)
    };
    let (y, z) = turn(1.0, 0.0);
    let (z, x) = turn(z, 0.0);
    let (x, y) = turn(x, y);
    [x, y, z]
}
