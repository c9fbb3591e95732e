//! One octave at one point: the definition.
//!
//! The field is that of OpenSimplex2: two cubic lattices, one at the centres of the other's cells. In each, the nearest
//! vertex and the next nearest may push the point.

use std::array::from_fn;

use crate::lattice::{byte_at, hash, round_away};
use crate::tables::UNIT_VECTORS_3D;

pub(super) const RADIUS_SQUARED: f32 = 0.6;
pub(super) const SECOND_LATTICE_SEED: i32 = 1_293_373;

/// The middles of a cube's edges five times over, and four of them again to fill six bits of a hash.
static GRADIENTS: [[f32; 3]; 64] = {
    #[rustfmt::skip]
    let edges = [
        [0.0, 1.0, 1.0], [0.0, -1.0, 1.0], [0.0, 1.0, -1.0], [0.0, -1.0, -1.0],
        [1.0, 0.0, 1.0], [-1.0, 0.0, 1.0], [1.0, 0.0, -1.0], [-1.0, 0.0, -1.0],
        [1.0, 1.0, 0.0], [-1.0, 1.0, 0.0], [1.0, -1.0, 0.0], [-1.0, -1.0, 0.0],
    ];
    let mut gradients = [[0.0; 3]; 64];
    let mut index = 0;
    while index < 64 {
        gradients[index] = edges[if index < 60 { index % 12 } else { [8, 1, 9, 3][index - 60] }];
        index += 1;
    }
    gradients
};

#[inline(always)]
pub(super) fn push(seed: i32, point: [f64; 3]) -> [f32; 3] {
    let vertex = point.map(round_away);
    // Quirk: the point is rounded before its vertex is taken off, so the warp has steps far out (`warp-far`).
    let offset: [f32; 3] = from_fn(|axis| point[axis] as f32 - vertex[axis] as f32);
    let side = offset.map(|offset| (-offset - 1.0) as i32 | 1);
    let distance = from_fn(|axis| side[axis] as f32 * -offset[axis]);
    let weight = RADIUS_SQUARED - offset[0] * offset[0] - (offset[1] * offset[1] + offset[2] * offset[2]);
    let first = Place { seed, vertex, offset, side, distance, weight };

    let mut push = [0.0; 3];
    first.add_pushes(&mut push);
    first.in_second_lattice().add_pushes(&mut push);
    push
}

/// Where a point lies in one lattice.
struct Place {
    seed: i32,
    /// The nearest vertex.
    vertex: [i32; 3],
    /// From the vertex to the point.
    offset: [f32; 3],
    /// The side of the point that the vertex is on, as -1 or 1.
    side: [i32; 3],
    /// The offset without its signs.
    distance: [f32; 3],
    weight: f32,
}

impl Place {
    fn in_second_lattice(&self) -> Self {
        let distance = self.distance.map(|distance| 0.5 - distance);
        Self {
            seed: self.seed.wrapping_add(SECOND_LATTICE_SEED),
            vertex: from_fn(|axis| self.vertex[axis].wrapping_add((self.side[axis] < 0).into())),
            offset: from_fn(|axis| self.side[axis] as f32 * distance[axis]),
            side: self.side.map(i32::wrapping_neg),
            distance,
            weight: self.weight + (0.75 - distance[0] - (distance[1] + distance[2])),
        }
    }

    #[inline(always)]
    fn add_pushes(&self, push: &mut [f32; 3]) {
        if self.weight > 0.0 {
            add_push(push, self.weight, hash(self.seed, self.vertex), self.offset);
        }
        let axis = match self.distance {
            [x, y, z] if x >= y && x >= z => 0,
            [x, y, z] if y > x && y >= z => 1,
            _ => 2,
        };
        let weight = self.weight + self.distance[axis] + self.distance[axis];
        if weight > 1.0 {
            let (mut vertex, mut offset) = (self.vertex, self.offset);
            vertex[axis] = vertex[axis].wrapping_sub(self.side[axis]);
            offset[axis] += self.side[axis] as f32;
            add_push(push, weight - 1.0, hash(self.seed, vertex), offset);
        }
    }
}

fn add_push(push: &mut [f32; 3], weight: f32, hash: i32, offset: [f32; 3]) {
    let [gradient, direction] = gradient_and_direction(hash);
    let slope = offset[0] * gradient[0] + offset[1] * gradient[1] + offset[2] * gradient[2];
    for (push, direction) in push.iter_mut().zip(direction) {
        *push += (weight * weight) * (weight * weight) * (slope * direction);
    }
}

/// The gradient along which a vertex's push grows, and the direction of that push.
#[inline(always)]
pub(super) fn gradient_and_direction(hash: i32) -> [&'static [f32; 3]; 2] {
    [&GRADIENTS[byte_at(hash, 2) % GRADIENTS.len()], &UNIT_VECTORS_3D[byte_at(hash, 8)]]
}
