//! The view from above, north at the top.

use worldloom_engine::{Chunk, ChunkPos, Column};

use super::colours::{Colours, Painter, Shape};
use super::frame::{Frame, Grid, chunk_columns};
use super::relief::{Shadows, enclosure, slope_light};
use super::rgb::{CLEAR, Rgb, grain};
use super::{Picture, Studio};

/// A chunk from above, before any light. Light depends on the neighbours, so [`TopMap`] adds it.
#[derive(Clone)]
pub struct TopTile {
    position: ChunkPos,
    spots: Vec<Spot>,
}

/// A column from above.
#[derive(Clone, Copy, Default)]
struct Spot {
    colour: Rgb,
    /// How much of the bed a fluid hides, out of 255.
    veil: u8,
    /// The height of the top of the highest whole block.
    bed: u16,
    /// Likewise, but counting fluids. 0 if there is nothing to see.
    top: u16,
}

impl TopTile {
    pub fn of(chunk: &Chunk, colours: &Colours) -> Self {
        let mut painter = colours.painter();
        let spots = chunk_columns().map(|(x, z)| Spot::of(chunk.column(x, z), &mut painter)).collect();
        Self { position: chunk.position(), spots }
    }
}

impl Spot {
    fn of<'a>(column: Column<'a>, painter: &mut Painter<'a>) -> Self {
        let (mut small, mut liquid, mut depth, mut floor) = (None, None, 0, None);
        for run in column.runs().rev() {
            let paint = painter.block(run.block, column.tint());
            if let Some(paint) = paint.filter(|paint| paint.shape == Shape::Cube) {
                floor = Some((paint.top, run.heights.end));
                break;
            }
            let fluid = run.fluid.and_then(|fluid| painter.fluid(fluid));
            small = small.or(paint.map(|paint| (paint, run.heights.end, liquid.is_none() && fluid.is_none())));
            if let Some(fluid) = fluid {
                liquid.get_or_insert((fluid, run.heights.end));
                depth += run.heights.len();
            }
        }
        let bed = floor.map_or(0, |(_, height)| height);
        let bare = floor.or(small.map(|(paint, height, _)| (paint.top, height)));
        let (mut colour, mut top) = bare.unwrap_or_default();
        let strew = |colour: Rgb, dry: bool| match small {
            Some((paint, _, is_dry)) if is_dry == dry => colour.mix(paint.top, paint.shape.cover()),
            _ => colour,
        };
        colour = strew(colour, false);
        let mut veil = 0.0;
        if let Some((liquid, surface)) = liquid {
            veil = if bare.is_some() { liquid.veil(depth as f32) } else { 1.0 };
            (colour, top) = (colour.mix(liquid.colour(depth as f32), veil), surface);
        }
        Self { colour: strew(colour, true), veil: (veil * 255.0) as u8, bed: bed as u16, top: top as u16 }
    }
}

/// Tiles side by side. A column's light depends on 4 blocks around it, and on the shadows from the north-west.
pub struct TopMap(Grid<Spot>);

impl TopMap {
    pub fn new(frame: Frame) -> Self {
        Self(Grid::new(frame))
    }

    pub fn add(&mut self, tile: &TopTile) {
        self.0.paste(tile.position, &tile.spots);
    }

    /// A pixel for each column, clear where there is nothing.
    pub fn lit(self) -> Picture {
        let ([width, depth], spots) = (self.0.frame.size(), self.0);
        let shadows = Shadows::cast(spots.map(|spot| spot.top.into()), 0.75, 1.3);
        Picture::new(width, depth, move |x, z| {
            let (x, z) = (x as i32, z as i32);
            let spot = spots.nearest(x, z);
            if spot.top == 0 {
                return CLEAR;
            }
            let bed = |east, south| f32::from(spots.nearest(x + east, z + south).bed);
            let speckle = grain([spots.frame.min[0] + x, 0, spots.frame.min[1] + z]);
            let relief = slope_light(bed) * (1.0 - 0.2 * enclosure(spot.bed.into(), bed)) + 0.02 * speckle;
            let showing = 1.0 - 0.88 * f32::from(spot.veil) / 255.0;
            let light = (1.0 + (relief - 1.0) * showing) * (1.0 - 0.2 * shadows.at(x, spot.top.into(), z));
            spot.colour.lit(light).opaque()
        })
    }
}

pub(super) fn draw(studio: &Studio, frame: Frame) -> Picture {
    let mut map = TopMap::new(frame);
    studio.reduce(frame, TopTile::of).for_each(|tile| map.add(&tile));
    map.lit()
}
