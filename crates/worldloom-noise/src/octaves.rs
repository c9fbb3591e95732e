//! Layers of ever finer noise.

use std::iter::successors;
use std::ops::Mul;

/// How a noise is layered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Octaves {
    /// The number of layers. Time and memory grow with it, so the caller must limit it.
    pub count: u32,
    /// Each layer's frequency over that of the one before.
    pub lacunarity: f64,
    /// Each layer's amplitude over that of the one before.
    pub persistence: f64,
}

/// The first `count` terms of a geometric series, each rounded before the next is made from it.
pub(crate) fn geometric<T: Copy + Mul<Output = T>>(first: T, ratio: T, count: u32) -> impl Iterator<Item = T> {
    successors(Some(first), move |&term| Some(term * ratio)).take(count as usize)
}

/// The first amplitude of `count` octaves whose amplitudes add up to 1.
pub(crate) fn first_amplitude(persistence: f32, count: u32) -> f32 {
    1.0 / geometric(1.0, persistence, count).sum::<f32>()
}

/// The largest magnitude among `values`, or infinity if one is NaN.
pub(crate) fn largest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().map(|value| if value.is_nan() { f64::INFINITY } else { value.abs() }).fold(0.0, f64::max)
}

/// The smallest magnitude among `scales`, or 0 if one is not finite.
pub(crate) fn finest(scales: impl IntoIterator<Item = f64>) -> f64 {
    scales.into_iter().map(|scale| if scale.is_finite() { scale.abs() } else { 0.0 }).fold(f64::MAX, f64::min)
}
