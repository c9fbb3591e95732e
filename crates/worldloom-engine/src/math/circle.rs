//! The game's own ways to a sine and a cosine.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

#[derive(Clone, Copy, Debug)]
pub enum Circle {
    /// From a table of 4096 angles, in 32 bits.
    Table,
    /// The cosine follows from the sine.
    FromSine,
}

impl Circle {
    pub fn sin_cos(self, radians: f32) -> [f64; 2] {
        match self {
            Self::Table => {
                let index = (radians * (4096.0 / std::f32::consts::TAU)) as i32 & 4095;
                let angle = match index % 1024 {
                    0 => f64::from(index / 1024) * FRAC_PI_2,
                    _ => ((index as f32 + 0.5) / 4096.0 * std::f32::consts::TAU).into(),
                };
                [pxfm::f_sin(angle), pxfm::f_cos(angle)].map(|exact| f64::from(exact as f32))
            }
            Self::FromSine => sin_cos_from_sine(radians.into()),
        }
    }
}

/// For an angle that is not negative.
pub fn sin_cos_from_sine(radians: f64) -> [f64; 2] {
    let (sin, ahead) = (pxfm::f_sin(radians), radians + FRAC_PI_2);
    let cos = (1.0 - sin * sin).sqrt();
    [sin, if ahead - (ahead / TAU).trunc() * TAU >= PI { -cos } else { cos }]
}
