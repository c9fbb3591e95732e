//! A grid with one jittered point in each cell.

use std::ops::Range;

use worldloom_noise::{hashed_mesh_offset, mesh_offset, round_away};

use super::Query;
use crate::Point;

#[derive(Debug)]
pub struct Mesh {
    pub seed: i32,
    /// Whether the indices of a cell are mixed with their primes.
    pub hashed: bool,
    pub jitter: f64,
    pub scale: Point,
    /// The one height of a flat mesh.
    pub height: Option<f64>,
}

impl Mesh {
    pub fn points(&self, query: Query) -> Vec<Point> {
        let Query { window, wanted, .. } = query;
        if self.height.is_some_and(|y| y < window.min[1] || y >= window.max[1]) {
            return Vec::new();
        }
        let place = |offset: f64, cell: i32, axis: usize| (offset * self.jitter + f64::from(cell)) * self.scale[axis];
        let (xs, zs) = (self.cells(query, 0), self.cells(query, 2));
        let ys = if self.height.is_some() { 0..1 } else { self.cells(query, 1) };
        let mut points = Vec::with_capacity(xs.len() * zs.len());
        for x in xs {
            for y in ys.clone() {
                for z in zs.clone() {
                    let cell = if self.height.is_some() { [x, z, 0] } else { [x, y, z] };
                    let [a, b, c] =
                        if self.hashed { hashed_mesh_offset(self.seed, cell) } else { mesh_offset(self.seed, cell) };
                    let point = match self.height {
                        // Quirk: a flat mesh uses the table for three dimensions, and its second component for z.
                        Some(height) => [place(a, x, 0), height, place(b, z, 2)],
                        None => [place(a, x, 0), place(b, y, 1), place(c, z, 2)],
                    };
                    if window.contains(point) & wanted.contains(point) {
                        points.push(point);
                    }
                }
            }
        }
        points
    }

    /// A point never leaves its cell, so the cells outside what is wanted can be passed over.
    fn cells(&self, Query { window, wanted, .. }: Query, axis: usize) -> Range<i32> {
        let cell = |coordinate: f64| round_away(coordinate * (1.0 / self.scale[axis]));
        let last = cell(window.max[axis]).min(cell(wanted.max[axis]));
        cell(window.min[axis]).max(cell(wanted.min[axis]))..last.saturating_add(1)
    }

    pub fn most_points(&self, size: Point) -> f64 {
        let along = |axis: usize| (size[axis] / self.scale[axis]).max(0.0) + 2.0;
        along(0) * along(2) * if self.height.is_some() { 1.0 } else { along(1) }
    }
}
