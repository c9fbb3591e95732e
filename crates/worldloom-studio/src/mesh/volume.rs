//! The layers of each column of a box.

use std::ops::Range;

use rustc_hash::FxHashMap;
use worldloom_engine::HEIGHT;

use crate::render::frame::chunk_columns;
use crate::render::layers::{Layer, OPEN, layers};
use crate::render::{Frame, Studio};

pub struct Volume(FxHashMap<[i32; 2], Vec<Layer>>);

impl Volume {
    pub fn gather(studio: &Studio, frame: Frame, heights: Range<usize>) -> Self {
        let heights = heights.start as u16..heights.end as u16;
        let chunks = studio.reduce(frame, move |chunk, colours| {
            let (corner, mut painter) = (Frame::from(chunk.position()).min, colours.painter());
            let column = |(x, z)| {
                let at = [corner[0] + x as i32, corner[1] + z as i32];
                frame.contains(at).then(|| (at, cropped(layers(chunk.column(x, z), &mut painter, None), &heights)))
            };
            chunk_columns().filter_map(column).collect::<Vec<_>>()
        });
        Self(chunks.flatten().collect())
    }

    /// They cover every height. Outside the box there is only air.
    pub fn column(&self, at: [i32; 2]) -> &[Layer] {
        self.0.get(&at).map_or(OPEN, Vec::as_slice)
    }

    pub fn is_solid(&self, at: [i32; 2], y: u16) -> bool {
        self.column(at)
            .iter()
            .rfind(|layer| layer.heights.start <= y)
            .is_some_and(|it| y < it.heights.end && it.is_solid())
    }
}

fn cropped(layers: Vec<Layer>, kept: &Range<u16>) -> Vec<Layer> {
    let air = |heights| Layer { heights, paint: None, liquid: None };
    let crop = |it: Layer| Layer { heights: it.heights.start.max(kept.start)..it.heights.end.min(kept.end), ..it };
    let all =
        [air(0..kept.start)].into_iter().chain(layers.into_iter().map(crop)).chain([air(kept.end..HEIGHT as u16)]);
    all.filter(|layer| !layer.heights.is_empty()).collect()
}
