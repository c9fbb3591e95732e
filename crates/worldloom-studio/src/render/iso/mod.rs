//! The isometric view, from the south-east.
//!
//! Seen along a diagonal, the edges of all blocks fall on one grid of triangles, of which each block covers six. So the
//! scene is kept as the nearest things behind each triangle, whatever the scale and the order of the chunks. Workers
//! list the `faces` of their chunk, the `lattice` keeps the nearest, and `shade` makes pixels of them.

mod faces;
mod lattice;
mod shade;

use faces::ChunkFaces;
use lattice::Lattice;
use shade::Scene;
use worldloom_engine::HEIGHT;

use super::frame::{Frame, Grid};
use super::{Picture, Studio, fitting_scale};

/// The ground of a preview, taken away from some height up to show what is buried in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dig {
    pub ground: &'static str,
    pub from: usize,
}

/// The most pixels that a frame can take, across and down, at a scale of 1.
pub fn extent(frame: Frame) -> [u64; 2] {
    let across = frame.size().map(u64::from).iter().sum::<u64>();
    [across + 2 * MARGIN as u64, across.div_ceil(2) + HEIGHT as u64 + 2 * MARGIN as u64]
}

/// Clear space around the scene, in half widths of a block.
const MARGIN: i32 = 2;

/// Gives the picture and its scale.
pub(super) fn draw(studio: &Studio, frame: Frame, scale: Option<u32>, dig: Option<Dig>) -> (Picture, u32) {
    let (mut lattice, mut tops, mut lowest) = (Lattice::new(frame), Grid::new(frame), HEIGHT as i32);
    for chunk in studio.reduce(frame, move |chunk, colours| ChunkFaces::of(chunk, colours, frame, dig)) {
        chunk.faces.iter().for_each(|face| lattice.add(face));
        tops.paste(chunk.position, &chunk.tops);
        lowest = lowest.min(chunk.lowest_ground);
    }
    // The world is cut off below its lowest ground, leaving a slab in proportion to its width.
    let [width, depth] = frame.size().map(|side| side as i32);
    let floor = (lowest - (width + depth) / 24 - 1).max(0);
    let rows = lattice.rows_from(floor).unwrap_or(0..width + depth);
    let rows = rows.start..if floor > 0 { width + depth - 2 * floor } else { rows.end };
    let (left, top) = (-depth - MARGIN, rows.start - 2 * MARGIN);
    let size = [width + depth + 2 * MARGIN, (rows.len() as i32 + 1) / 2 + 2 * MARGIN].map(|side| side as u32);
    let scale = scale.unwrap_or_else(|| fitting_scale(size[0].max(size[1]), 1600, 32));

    let scene = Scene::new(lattice, tops, floor, scale);
    let paint = move |x: u32, y: u32| {
        // No two samples share a row or a column, which smooths the edges best.
        let samples = [[0.125, 0.625], [0.375, 0.125], [0.625, 0.875], [0.875, 0.375]].map(|[right, down]| {
            let along = |pixel: u32, part: f64| (f64::from(pixel) + part) / f64::from(scale);
            scene.sample(f64::from(left) + along(x, right), f64::from(top) + 2.0 * along(y, down))
        });
        let hits = samples.iter().flatten().count() as u32;
        let sum = |channel: usize| samples.iter().flatten().map(|rgb| u32::from(rgb.0[channel])).sum::<u32>();
        let [red, green, blue] = [0, 1, 2].map(|channel| (sum(channel) / hits.max(1)) as u8);
        [red, green, blue, (hits * 255 / 4) as u8]
    };
    (Picture::new(size[0] * scale, size[1] * scale, paint), scale)
}
