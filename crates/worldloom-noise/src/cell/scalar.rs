//! One octave at one point: the definition.

use std::array::from_fn;

use super::CellType;
use crate::lanes::array;
use crate::lattice::{byte_at, hash, round_away};
use crate::tables::{UNIT_VECTORS_2D, UNIT_VECTORS_3D};

/// The two smallest squared distances, and the hash of the cell that gave the smallest.
pub(super) struct Nearest {
    pub first: f32,
    pub second: f32,
    pub hash: i32,
}

/// Searches the point's cell and those that touch it, and no others however large the jitter.
#[inline(always)]
pub(super) fn nearest<const N: usize>(seed: i32, jitter: f32, point: [f64; N]) -> Nearest {
    let home = point.map(round_away);
    let mut nearest = Nearest { first: f32::MAX, second: f32::MAX, hash: 0 };
    for step in neighbours::<N>() {
        let cell = array!(for axis in 0..N => home[axis].wrapping_add(step[axis]));
        let hash = hash(seed, cell);
        let direction = direction::<N>(hash);
        let offset =
            array!(for axis in 0..N => (f64::from(cell[axis]) - point[axis]) as f32 + direction[axis] * jitter);
        let distance: f32 = offset.iter().map(|offset| offset * offset).sum();

        let runner_up = if nearest.second < distance { nearest.second } else { distance };
        nearest.second = if runner_up > nearest.first { runner_up } else { nearest.first };
        if distance < nearest.first {
            (nearest.first, nearest.hash) = (distance, hash);
        }
    }
    nearest
}

/// The steps to the cells around one, last axis fastest. The order settles ties (`cell2d-ties`, `cell3d-ties`).
#[inline(always)]
pub(super) fn neighbours<const N: usize>() -> &'static [[i32; N]] {
    let steps = &const {
        let mut steps = [[0; N]; 27];
        let mut index = 0;
        while index < 27 * N {
            let (cell, axis) = (index / N, index % N);
            steps[cell][axis] = (cell / 3usize.pow((N - 1 - axis) as u32) % 3) as i32 - 1;
            index += 1;
        }
        steps
    };
    &steps[..3usize.pow(N as u32)]
}

/// The direction in which a cell's point is moved from its centre.
#[inline(always)]
pub(super) fn direction<const N: usize>(hash: i32) -> [f32; N] {
    let row: &[f32] = if N == 2 { &UNIT_VECTORS_2D[byte_at(hash, 1)] } else { &UNIT_VECTORS_3D[byte_at(hash, 2)] };
    from_fn(|axis| row[axis])
}

impl Nearest {
    pub fn measure(&self, cell_type: CellType) -> f32 {
        let (first, second) = (self.first.sqrt(), self.second.sqrt());
        match cell_type {
            CellType::CellValue => self.hash as f32 / (1u32 << 31) as f32,
            CellType::Distance => first - 1.0,
            CellType::Distance2 => second - 1.0,
            CellType::Distance2Add => (second + first) * 0.5 - 1.0,
            CellType::Distance2Sub => second - first - 1.0,
            CellType::Distance2Mul => second * first * 0.5 - 1.0,
            CellType::Distance2Div => first / second - 1.0,
        }
    }
}
