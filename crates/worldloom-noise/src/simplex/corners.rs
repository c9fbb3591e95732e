//! The gradients at all corners of a cell, packed into one word.
//!
//! Each corner has a byte, at the index whose bits are its steps along z, y and x. From the top of that byte, each
//! component has two bits, which at the top of an `f64` spell -2, 0 or 2.

use fearless_simd::prelude::*;
use fearless_simd::{f64x8, u64x8};

use super::scalar::GRADIENTS;
use crate::tables::PERMUTATION;

/// How many times too large the components are. It is a power of two, so it divides out exactly.
pub(super) const GRADIENT_LENGTH: f64 = 2.0;
const TOP_TWO_BITS: u64 = 0b11 << 62;

/// The four corners of every square of the 2D lattice, at `256 * y + x`. A layer of the 3D lattice is the same, slid
/// along y by the hash of its z. Neighbouring points read the same few entries, so the size costs little.
static SQUARES: [u32; 1 << 16] = {
    let mut bytes = [0; 256];
    let mut hash = 0;
    while hash < 256 {
        let [x, y, z] = GRADIENTS[PERMUTATION[hash] as usize % GRADIENTS.len()];
        bytes[hash] = two_bits(x) << 6 | two_bits(y) << 4 | two_bits(z) << 2;
        hash += 1;
    }
    let mut squares = [0; 1 << 16];
    let mut key = 0;
    while key < 1 << 16 {
        let near = key + PERMUTATION[key >> 8] as usize;
        let far = key + PERMUTATION[((key >> 8) + 1) % 256] as usize;
        squares[key] =
            bytes[near % 256] | bytes[(near + 1) % 256] << 8 | bytes[far % 256] << 16 | bytes[(far + 1) % 256] << 24;
        key += 1;
    }
    squares
};

/// What the layer at each z adds to a square's index.
static SLIDES: [u16; 257] = {
    let mut slides = [0; 257];
    let mut z = 0;
    while z < 257 {
        slides[z] = (PERMUTATION[z % 256] as u16) << 8;
        z += 1;
    }
    slides
};

const fn two_bits(component: f64) -> u32 {
    ((component * GRADIENT_LENGTH).to_bits() >> 62) as u32
}

/// The low byte of each index of a cell, x lowest. The lattice repeats after 256 cells.
#[inline(always)]
pub(super) fn key<S: Simd, const N: usize>(cell: [f64x8<S>; N]) -> u64x8<S> {
    let mut key = u64x8::splat(cell[0].token(), 0);
    for (axis, &index) in cell.iter().enumerate() {
        // Added to this, an integer shows in the mantissa in two's complement, with its units at bit `8 * axis`.
        let anchor = (3u64 << (51 - 8 * axis)) as f64;
        key |= (index + anchor).to_bits() & (0xFF << (8 * axis));
    }
    key
}

/// The gradients of the cell with a key.
#[inline(always)]
pub(super) fn gradients<const N: usize>(key: u64) -> u64 {
    let square = |slide: u16| u64::from(SQUARES[usize::from((key as u16).wrapping_add(slide))]);
    let z = usize::from((key >> 16) as u8);
    if N == 2 { square(0) } else { square(SLIDES[z]) | square(SLIDES[z + 1]) << 32 }
}

/// Moves one corner's byte to the top.
#[inline(always)]
pub(super) fn gradient_at<S: Simd>(gradients: u64x8<S>, corner: usize) -> u64x8<S> {
    gradients << (56 - 8 * corner as u32)
}

/// One component of the gradient in the top byte.
#[inline(always)]
pub(super) fn component<S: Simd>(gradient: u64x8<S>, axis: usize) -> f64x8<S> {
    f64x8::from_bits((gradient << (2 * axis as u32)) & TOP_TWO_BITS)
}
