//! From a column's layers to quads. A wall is one quad for as long as it has one colour.

use std::ops::Range;

use super::{Mesh, Quad, Volume};
use crate::render::colours::{Paint, Shape};
use crate::render::layers::{Layer, Stuff};
use crate::render::rgb::grain;
use crate::render::{Pixel, Rgb};

/// The x and z of a block's corners, anticlockwise from above.
const CORNERS: [[f32; 2]; 4] = [[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 0.0]];
/// The column beyond the edge from each corner to the next.
const BEYOND: [[i32; 2]; 4] = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/// How far the surface of a fluid lies below the top of its block.
const FREEBOARD: f32 = 0.125;

/// A box that stands in a column.
#[derive(Clone)]
struct Prism {
    corners: [[f32; 2]; 4],
    heights: Range<f32>,
}

impl Prism {
    fn top(&self) -> [[f32; 3]; 4] {
        self.corners.map(|[x, z]| [x, self.heights.end, z])
    }

    fn bottom(&self) -> [[f32; 3]; 4] {
        [3, 2, 1, 0].map(|corner| [self.corners[corner][0], self.heights.start, self.corners[corner][1]])
    }

    fn wall(&self, side: usize) -> [[f32; 3]; 4] {
        let ([x, z], [next_x, next_z]) = (self.corners[side], self.corners[(side + 1) % 4]);
        let Range { start, end } = self.heights;
        [[x, start, z], [next_x, start, next_z], [next_x, end, next_z], [x, end, z]]
    }
}

impl Mesh {
    pub(super) fn add_column(&mut self, volume: &Volume, at: [i32; 2]) {
        let (own, beside) = (volume.column(at), BEYOND.map(|[x, z]| volume.column([at[0] + x, at[1] + z])));
        for (index, layer) in own.iter().enumerate() {
            let (below, above) = (own[..index].last(), own.get(index + 1));
            let is_open = |next: Option<&Layer>, stuff| next.is_none_or(|next| !next.hides(stuff));
            let prism = self.prism(at, 1.0, layer.heights.start.into()..layer.heights.end.into());
            if let Some(paint) = layer.paint.filter(|_| layer.is_solid()) {
                let is_bare = is_open(above, Stuff::Solid);
                if is_bare {
                    self.add_ground(volume, at, &prism, paint.top);
                }
                if is_open(below, Stuff::Solid) {
                    self.push(prism.bottom(), paint.side.opaque());
                }
                // Turf hangs over the edge, which keeps a gentle slope from looking striped.
                let wall = if is_bare { paint.side.mix(paint.top, 0.6) } else { paint.side };
                self.add_walls(&prism, beside, Stuff::Solid, wall.opaque());
                continue;
            }
            if let Some(paint) = layer.paint {
                layer.heights.clone().for_each(|y| self.add_small(at, y, paint));
            }
            if let Some(liquid) = layer.liquid {
                let wet = own[..=index].iter().rev().take_while(|it| it.liquid.is_some() && !it.is_solid());
                let depth = wet.map(|it| it.heights.len()).sum::<usize>() as f32;
                let [red, green, blue] = liquid.colour(depth).0;
                let (colour, mut prism) = ([red, green, blue, (255.0 * liquid.veil(depth)) as u8], prism);
                if is_open(above, Stuff::Fluid) {
                    prism.heights.end -= FREEBOARD;
                    self.push(prism.top(), colour);
                }
                self.add_walls(&prism, beside, Stuff::Fluid, colour);
            }
        }
    }

    /// A top face, darker at the corners that other blocks hem in.
    fn add_ground(&mut self, volume: &Volume, [x, z]: [i32; 2], prism: &Prism, colour: Rgb) {
        let y = prism.heights.end as u16;
        let lights = CORNERS.map(|corner| {
            let [east, south] = corner.map(|side| 2 * side as i32 - 1);
            let around = [[x + east, z], [x, z + south], [x + east, z + south]];
            1.0 - 0.1 * around.into_iter().filter(|&column| volume.is_solid(column, y)).count() as f32
        });
        let speckle = 0.025 * grain([x, y.into(), z]);
        self.opaque.push(Quad { corners: prism.top(), colours: lights.map(|it| colour.times(it + speckle).opaque()) });
    }

    fn add_walls(&mut self, prism: &Prism, beside: [&[Layer]; 4], stuff: Stuff, colour: Pixel) {
        for (side, layers) in beside.into_iter().enumerate() {
            for open in layers.iter().filter(|other| !other.hides(stuff)) {
                let (start, end) = (f32::from(open.heights.start), f32::from(open.heights.end));
                let heights = prism.heights.start.max(start)..prism.heights.end.min(end);
                if !heights.is_empty() {
                    self.push(Prism { heights, ..*prism }.wall(side), colour);
                }
            }
        }
    }

    fn add_small(&mut self, at: [i32; 2], y: u16, paint: Paint) {
        let (width, height) = match paint.shape {
            Shape::Tuft => (0.22, 0.45 + 0.15 * grain([at[0], y.into(), at[1]])),
            Shape::Flower => (0.3, 0.5),
            Shape::Lump | Shape::Cube => (0.5, 0.4),
        };
        let prism = self.prism(at, width, y.into()..f32::from(y) + height);
        for corners in (0..4).map(|side| prism.wall(side)).chain([prism.top()]) {
            self.push(corners, paint.top.opaque());
        }
    }

    fn prism(&self, at: [i32; 2], width: f32, heights: Range<f32>) -> Prism {
        let place = |corner: [f32; 2]| {
            [0, 1].map(|axis| (at[axis] - self.origin[axis]) as f32 + 0.5 + (corner[axis] - 0.5) * width)
        };
        Prism { corners: CORNERS.map(place), heights }
    }

    fn push(&mut self, corners: [[f32; 3]; 4], colour: Pixel) {
        let quads = if colour[3] == u8::MAX { &mut self.opaque } else { &mut self.translucent };
        quads.push(Quad { corners, colours: [colour; 4] });
    }
}
