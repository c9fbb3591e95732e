//! The faces of a chunk that the camera may see.

use std::ops::Range;

use worldloom_engine::{CHUNK_SIZE, Chunk, ChunkPos, HEIGHT};

use super::Dig;
use crate::render::colours::{Colours, Paint, Shape};
use crate::render::frame::{Frame, chunk_columns};
use crate::render::layers::{Layer, OPEN, Stuff, layers};
use crate::render::rgb::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Top,
    South,
    East,
}

/// One side of some blocks that lie on top of each other.
pub struct Face {
    /// Counted from the frame's corner.
    pub column: [i16; 2],
    pub heights: Range<u16>,
    pub side: Side,
    pub stuff: Stuff,
    pub rgb: Rgb,
}

pub struct ChunkFaces {
    pub position: ChunkPos,
    pub faces: Vec<Face>,
    /// For each column, the height of the top of its highest whole block.
    pub tops: Vec<u16>,
    /// The lowest that any column's ground reaches up to.
    pub lowest_ground: i32,
}

impl ChunkFaces {
    pub fn of(chunk: &Chunk, colours: &Colours, frame: Frame, dig: Option<Dig>) -> Self {
        let (corner, mut painter) = (Frame::from(chunk.position()).min, colours.painter());
        let in_world = |x: usize, z: usize| [corner[0] + x as i32, corner[1] + z as i32];
        let read = |(x, z)| frame.contains(in_world(x, z)).then(|| layers(chunk.column(x, z), &mut painter, dig));
        let columns: Vec<_> = chunk_columns().map(read).collect();
        let column = |x: usize, z: usize| columns.get(z * CHUNK_SIZE + x).filter(|_| x < CHUNK_SIZE)?.as_deref();

        let mut made =
            Self { position: chunk.position(), faces: Vec::new(), tops: Vec::new(), lowest_ground: HEIGHT as i32 };
        for (x, z) in chunk_columns() {
            let own = column(x, z).unwrap_or_default();
            let top_of = |wanted: fn(&Layer) -> bool| own.iter().rfind(|it| wanted(it)).map_or(0, |it| it.heights.end);
            made.tops.push(top_of(Layer::is_solid));
            if !own.is_empty() {
                let ground = top_of(|layer| layer.paint.is_some_and(Paint::is_ground));
                made.lowest_ground = made.lowest_ground.min(ground.into());
            }
            let beside = [(Side::South, column(x, z + 1)), (Side::East, column(x + 1, z))];
            let at = frame.local(in_world(x, z)).map(|it| it as i16);
            made.add_column(at, own, beside.map(|(side, layers)| (side, layers.unwrap_or(OPEN))));
        }
        made
    }

    fn add_column(&mut self, column: [i16; 2], own: &[Layer], beside: [(Side, &[Layer]); 2]) {
        for (index, layer) in own.iter().enumerate() {
            let block = layer.paint.map(|paint| match paint.shape {
                Shape::Cube => (Stuff::Solid, paint.top, paint.side),
                shape => (Stuff::Small(shape), paint.top, paint.top),
            });
            let liquid = layer.liquid.filter(|_| !layer.is_solid());
            let liquid = liquid.map(|it| (if it.glows { Stuff::Glowing } else { Stuff::Fluid }, it.rgb, it.rgb));
            let Range { start, end } = layer.heights;
            for (stuff, top, wall) in block.into_iter().chain(liquid) {
                let mut add = |side, heights: Range<u16>, rgb| {
                    if !heights.is_empty() {
                        self.faces.push(Face { column, heights, side, stuff, rgb });
                    }
                };
                let covered = own.get(index + 1).is_some_and(|above| above.hides(stuff));
                match stuff {
                    Stuff::Small(_) => add(Side::Top, start..end, top),
                    _ if covered => {}
                    _ => add(Side::Top, end - 1..end, top),
                }
                // Turf hangs over the edge, which keeps a gentle slope from looking striped.
                let wall = if covered { wall } else { wall.mix(top, 0.6) };
                for (side, layers) in beside {
                    for open in layers.iter().filter(|other| !other.hides(stuff)) {
                        add(side, start.max(open.heights.start)..end.min(open.heights.end), wall);
                    }
                }
            }
        }
    }
}
