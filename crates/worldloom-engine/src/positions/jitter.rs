//! Moving each point by a draw of its own.

use std::f64::consts::PI;

use worldloom_noise::PositionSeeder;

use crate::Point;
use crate::math::circle::Circle;
use crate::math::vector::{add, times};

#[derive(Debug)]
pub struct Jitter {
    pub magnitude: f64,
    pub seeder: PositionSeeder,
    pub spread: Spread,
}

#[derive(Debug)]
pub enum Spread {
    Disc,
    Ball(Circle),
    /// Adopted: the draws of a `DirectionalJitter` are those of the pre-releases of Update 6.
    Line {
        direction: Point,
        both_ways: bool,
    },
}

impl Jitter {
    /// How far beyond its window it asks for points. Quirk: along a line that leaves out y, whatever the direction.
    pub fn margin(&self) -> Point {
        [self.magnitude, if matches!(self.spread, Spread::Ball(_)) { self.magnitude } else { 0.0 }, self.magnitude]
    }

    /// Whether a point can move farther than that margin.
    pub fn outruns_margin(&self) -> bool {
        matches!(self.spread, Spread::Line { direction, .. } if direction[1] != 0.0)
    }

    pub fn apply(&self, point: Point) -> Point {
        let mut random = self.seeder.at_decimal(point);
        let first = random.next_f64();
        let radius = self.magnitude * first.sqrt();
        let shift = match self.spread {
            Spread::Disc => {
                let (sin, cos) = pxfm::f_sincos(random.next_f64() * 2.0 * PI);
                [radius * cos, 0.0, radius * sin]
            }
            Spread::Ball(circle) => {
                // The first of the three angles has no effect.
                let [_, tilt, spin] = [(); 3].map(|()| random.next_f32() * 2.0 * std::f32::consts::PI);
                let ([sin_tilt, cos_tilt], [sin, cos]) = (circle.sin_cos(tilt), circle.sin_cos(spin));
                [radius * cos_tilt * cos, radius * cos_tilt * sin, radius * -sin_tilt]
            }
            Spread::Line { direction, both_ways } => {
                times(direction, self.magnitude * if both_ways { first * 2.0 - 1.0 } else { first })
            }
        };
        add(point, shift)
    }
}
