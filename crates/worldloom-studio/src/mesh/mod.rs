//! The visible faces of some blocks, as coloured quads. A unit is a block, and y is up.

mod faces;
mod glb;
mod volume;

use std::ops::Range;

use volume::Volume;

use crate::render::{Frame, Pixel, Studio};

/// About 400 MB as a file.
const MOST_QUADS: usize = 4_000_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the mesh would have more than {MOST_QUADS} faces")]
pub struct TooManyFaces;

pub struct Mesh {
    /// The x and z of the world that are 0 here.
    origin: [i32; 2],
    opaque: Vec<Quad>,
    translucent: Vec<Quad>,
}

/// Its corners run anticlockwise, as seen from outside.
struct Quad {
    corners: [[f32; 3]; 4],
    colours: [Pixel; 4],
}

impl Mesh {
    pub fn new(origin: [i32; 2]) -> Self {
        Self { origin, opaque: Vec::new(), translucent: Vec::new() }
    }

    /// Adds the columns of `piece`, which is a part of `whole`. All beyond `whole` and `heights` counts as air, so the
    /// blocks that are cut there show their faces.
    pub fn add(
        &mut self,
        studio: &Studio,
        piece: Frame,
        whole: Frame,
        heights: &Range<usize>,
    ) -> Result<(), TooManyFaces> {
        let volume = Volume::gather(studio, piece.grown(1).overlap(whole), heights.clone());
        for z in piece.min[1]..=piece.max[1] {
            (piece.min[0]..=piece.max[0]).for_each(|x| self.add_column(&volume, [x, z]));
            if self.opaque.len() + self.translucent.len() > MOST_QUADS {
                return Err(TooManyFaces);
            }
        }
        Ok(())
    }
}
