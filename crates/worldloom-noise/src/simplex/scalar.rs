//! One octave at one point: the definition.

use crate::lanes::array;
use crate::tables::PERMUTATION;

/// The middles of a cube's edges. In two dimensions the third component is dropped.
#[rustfmt::skip]
pub(super) const GRADIENTS: [[f64; 3]; 12] = [
    [1.0, 1.0, 0.0], [-1.0, 1.0, 0.0], [1.0, -1.0, 0.0], [-1.0, -1.0, 0.0],
    [1.0, 0.0, 1.0], [-1.0, 0.0, 1.0], [1.0, 0.0, -1.0], [-1.0, 0.0, -1.0],
    [0.0, 1.0, 1.0], [0.0, -1.0, 1.0], [0.0, 1.0, -1.0], [0.0, -1.0, -1.0],
];

/// The constants that differ between two and three dimensions.
pub(super) struct Shape<const N: usize>;

impl<const N: usize> Shape<N> {
    /// Takes space to the lattice, where a cell is a unit cube of simplices.
    pub const SKEW: f64 = if N == 2 { 0.3660254037844386 } else { 1.0 / 3.0 };
    /// Takes the lattice back to space.
    pub const UNSKEW: f64 = if N == 2 { 0.21132486540518713 } else { 1.0 / 6.0 };
    /// How far a corner reaches, squared. Quirk: in 3D that is beyond its simplices, so the noise has small jumps.
    pub const RADIUS_SQUARED: f64 = if N == 2 { 0.5 } else { 0.6 };
    pub const GAIN: f64 = if N == 2 { 70.0 } else { 32.0 };
    /// The largest magnitude of an octave (0.99789 and 0.97872), with room for rounding.
    pub const PEAK: f64 = if N == 2 { 0.998 } else { 0.979 };
}

#[inline(always)]
pub(super) fn noise<const N: usize, const FUSED: bool>(point: [f64; N]) -> f64 {
    let skew = point.iter().sum::<f64>() * Shape::<N>::SKEW;
    let cell = array!(for axis in 0..N => floor(point[axis] + skew));
    let unskew = f64::from(cell.into_iter().fold(0, i32::wrapping_add)) * Shape::<N>::UNSKEW;
    let within = array!(for axis in 0..N => match FUSED {
        true => point[axis] - f64::from(cell[axis]) + unskew,
        false => point[axis] - (f64::from(cell[axis]) - unskew),
    });

    // The corners of the point's simplex lie on a walk across the cell, along the axis of the largest offset first.
    let mut turn = [0; N];
    for later in 1..N {
        for earlier in 0..later {
            let in_order = goes_first::<N>(within[earlier], within[later]);
            turn[later] += usize::from(in_order);
            turn[earlier] += usize::from(!in_order);
        }
    }
    let mut sum = 0.0;
    for place in 0..N + 1 {
        // With fused rounding the last corner comes second.
        let corner = if FUSED && place > 0 { (place + N - 2) % N + 1 } else { place };
        let step = array!(for axis in 0..N => i32::from(turn[axis] < corner));
        let unskew = corner as f64 * Shape::<N>::UNSKEW;
        let offset = array!(for axis in 0..N => match FUSED {
            true => within[axis] + (unskew - f64::from(step[axis])),
            false => within[axis] - f64::from(step[axis]) + unskew,
        });
        let weight = match FUSED {
            true => offset.iter().rfold(Shape::<N>::RADIUS_SQUARED, |weight, &offset| offset.mul_add(-offset, weight)),
            false => offset.iter().fold(Shape::<N>::RADIUS_SQUARED, |weight, offset| weight - offset * offset),
        };
        let gradient = gradient(array!(for axis in 0..N => cell[axis].wrapping_add(step[axis])));
        let slope: f64 = (0..N).map(|axis| gradient[axis] * offset[axis]).sum();
        sum += if weight < 0.0 { 0.0 } else { (weight * weight) * (weight * weight) * slope };
    }
    Shape::<N>::GAIN * sum
}

/// Equals `value.floor() as i32`, without the library call that baseline x86-64 makes of it.
fn floor(value: f64) -> i32 {
    let truncated = value as i32;
    truncated.saturating_sub((value < f64::from(truncated)).into())
}

/// Whether the walk takes an earlier axis before a later one. A tie goes to the later in 2D and the earlier in 3D.
fn goes_first<const N: usize>(earlier: f64, later: f64) -> bool {
    if N == 2 { earlier > later } else { earlier >= later }
}

fn gradient<const N: usize>(corner: [i32; N]) -> [f64; 3] {
    let hash = corner.iter().rfold(0u8, |hash, &index| PERMUTATION[usize::from(hash.wrapping_add(index as u8))]);
    GRADIENTS[usize::from(hash) % GRADIENTS.len()]
}
