//! Densities that depend only on the position's geometry.

use std::f64::consts::PI;

use super::Context;
use crate::Point;
use crate::curve::Curve;
use crate::math::vector::{Metric, angle, subtract};
use crate::math::{Binary, Real};

#[derive(Debug)]
pub enum Shape {
    Ball(Curve),
    Cube(Curve),
    Cylinder { axial: Curve, radial: Curve },
    Line { curve: Curve, direction: Point, anchored: bool },
    Plane { curve: Curve, normal: Point, anchored: bool },
    Shell { by_distance: Curve, by_angle: Curve, axis: Point, mirror: bool },
}

impl Shape {
    pub fn at<T: Real>(&self, context: &Context<T>, metric: Metric) -> T {
        let p @ [x, y, z] = context.position;
        let zero = x.constant(0.0);
        let local = |anchored| if anchored { context.anchor.map(|anchor| subtract(p, anchor)) } else { Some(p) };
        match *self {
            Self::Ball(ref curve) => curve.at(metric.length(p)),
            Self::Cube(ref curve) => {
                curve.at(x.magnitude().binary(Binary::Max, y.magnitude()).binary(Binary::Max, z.magnitude()))
            }
            Self::Cylinder { ref axial, ref radial } => axial.at(y) * radial.at((x * x + z * z).root()),
            Self::Line { ref curve, direction, anchored } => {
                local(anchored).map_or(zero, |q| curve.at(metric.length(subtract(q, metric.along(q, direction)))))
            }
            // Quirk: only this plane keeps the sign of the distance, and it ignores that of the normal.
            Self::Plane { ref curve, normal: [0.0, _, 0.0], anchored: false } => curve.at(y),
            Self::Plane { ref curve, normal, anchored } => {
                local(anchored).map_or(zero, |q| curve.at(metric.length(metric.along(q, normal))))
            }
            Self::Shell { axis, .. } if metric.length(axis) == 0.0 => zero,
            Self::Shell { ref by_distance, ref by_angle, axis, mirror } => {
                let strength = by_distance.at(metric.length(p));
                let shaped = || {
                    let degrees = angle(p, axis) / PI * 180.0;
                    strength * by_angle.at(if mirror { acute(degrees, 180.0) } else { degrees })
                };
                let unless_centre = || metric.length(p).is_at_most(1e-9).select(|| strength, shaped);
                strength.magnitude().is_at_most(0.0).select(|| zero, unless_centre)
            }
        }
    }
}

/// The angle to a line, from the angle to one of its two directions.
pub fn acute<T: Real>(angle: T, half_turn: f64) -> T {
    angle.is_above(half_turn / 2.0).select(|| angle.constant(half_turn) - angle, || angle)
}
