//! The integer lattice under cell noise, the gradient warp and point grids.

use fearless_simd::prelude::*;

use crate::tables::UNIT_VECTORS_3D;

/// What a cell's index on each axis is multiplied by before it is mixed.
pub(crate) const AXIS_PRIMES: [i32; 3] = [501_125_321, 1_136_930_381, 1_720_413_743];
pub(crate) const MIX_FACTOR: i32 = 668_265_261;

/// The nearest integer, with halves away from zero.
///
/// Quirk: the half is added in floating point, so unlike [`f64::round`] this takes 0.49999999999999994 to 1.
#[inline]
pub fn round_away(value: f64) -> i32 {
    (value + 0.5f64.copysign(value)) as i32
}

/// [`round_away`] of values that fit an `i32`.
#[inline(always)]
pub(crate) fn round_away_lanes<S: Simd>(value: S::f64s) -> S::f64s {
    (value + S::f64s::splat(value.token(), 0.5).copysign(value)).trunc()
}

/// The direction in which a `Mesh` point generator moves the point of a cell. A 2D grid passes `[x, z, 0]`.
///
/// Quirk: the indices are mixed without their primes, so the pattern is mirrored and repeats every 1024 cells.
#[inline]
pub fn mesh_offset(seed: i32, [i, j, k]: [i32; 3]) -> [f64; 3] {
    UNIT_VECTORS_3D[byte_at((seed ^ i ^ j ^ k).wrapping_mul(MIX_FACTOR), 2)].map(f64::from)
}

/// [`mesh_offset`] with the primes, and so without that pattern.
#[inline]
pub fn hashed_mesh_offset(seed: i32, cell: [i32; 3]) -> [f64; 3] {
    UNIT_VECTORS_3D[byte_at(hash(seed, cell), 2)].map(f64::from)
}

/// The hash of a cell in two or three dimensions.
#[inline(always)]
pub(crate) fn hash<const N: usize>(seed: i32, cell: [i32; N]) -> i32 {
    (0..N).fold(seed, |mixed, axis| mixed ^ cell[axis].wrapping_mul(AXIS_PRIMES[axis])).wrapping_mul(MIX_FACTOR)
}

/// Eight bits of a hash, from bit `shift` up.
#[inline(always)]
pub(crate) fn byte_at(hash: i32, shift: u32) -> usize {
    usize::from((hash >> shift) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_halves_away_from_zero() {
        assert_eq!([-2.5, -1.0, -0.5, -0.0, 0.5, 2.5].map(round_away), [-3, -1, -1, 0, 1, 3]);
        assert_eq!([0.49999999999999994, f64::NAN, 1e300, -1e300].map(round_away), [1, 0, i32::MAX, i32::MIN]);
    }

    #[test]
    fn mesh_offsets_are_mirrored_and_repeat() {
        assert_eq!(mesh_offset(0, [0; 3]), [-0.7292737f32, -0.66184396, 0.17355819].map(f64::from));
        assert_eq!(mesh_offset(7, [3, 90, 0]), mesh_offset(7, [90 + 1024, 3, 0]));
        assert_ne!(mesh_offset(7, [3, 90, 0]), mesh_offset(7, [4, 90, 0]));
    }
}
