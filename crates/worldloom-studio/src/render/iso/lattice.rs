//! The grid of triangles, with the nearest things behind each.
//!
//! The point (x, y, z) is seen at `across` = x − z and `down` = x + z − 2y. A triangle is named by its strip, the whole
//! part of `across`, and its row, the `down` of its middle. A block's hexagon has three triangles in each of two strips:
//! half of its top, then the upper and the lower half of its south side (left) or its east side (right).

use std::ops::Range;

use worldloom_engine::HEIGHT;

use super::faces::{Face, Side};
use crate::render::frame::Frame;
use crate::render::layers::Stuff;
use crate::render::rgb::Rgb;

/// The nearest block of some stuff behind a triangle.
#[derive(Clone, Copy, Default)]
pub struct Hit {
    /// Which block along the line of sight, of which there are three to each y. Higher is nearer, and 0 is none.
    pub rank: u16,
    pub rgb: Rgb,
    pub stuff: Stuff,
}

impl Hit {
    pub fn y(self) -> i32 {
        (i32::from(self.rank) - 1).div_euclid(3)
    }

    /// Which of the three triangles in the block's strip this is, from the top.
    fn third(self) -> i32 {
        2 - (i32::from(self.rank) - 1) % 3
    }
}

#[derive(Clone, Copy, Default)]
pub struct Triangle {
    pub solid: Hit,
    pub fluid: Hit,
    pub small: Hit,
}

/// Where a line of sight meets a block.
pub struct Spot {
    /// Counted from the frame's corner.
    pub block: [i32; 3],
    pub side: Side,
    /// From the top corner of its hexagon: `across` from -1 to 1, and `down` from 0 to 4.
    pub offset: [f32; 2],
}

/// A point of the picture, with the triangle that it is in.
pub struct Sight {
    point: [f64; 2],
    strip: i32,
    row: i32,
}

impl Sight {
    pub fn new(across: f64, down: f64) -> Self {
        let (strip, above) = (across.floor() as i32, down.floor() as i32);
        let (right, below) = (across - f64::from(strip), down - f64::from(above));
        let edge = if (strip + above) & 1 == 0 { right } else { 1.0 - right };
        Self { point: [across, down], strip, row: above + i32::from(below >= edge) }
    }

    pub fn spot(&self, hit: Hit) -> Spot {
        let down = self.row - 1 - hit.third();
        let is_left = (self.strip + down) & 1 == 1;
        let (across, x_plus_z) = (self.strip + i32::from(is_left), down + 2 * hit.y() + 2);
        let side = match (hit.third(), is_left) {
            (0, _) => Side::Top,
            (_, true) => Side::South,
            (_, false) => Side::East,
        };
        let offset = [self.point[0] - f64::from(across), self.point[1] - f64::from(down)].map(|it| it as f32);
        Spot { block: [(x_plus_z + across) / 2, hit.y(), (x_plus_z - across) / 2], side, offset }
    }
}

/// Only the rows that the frame's blocks can reach are kept, which halves a large scene.
struct Strip {
    first_row: i32,
    triangles: Vec<Triangle>,
}

pub struct Lattice {
    first_strip: i32,
    strips: Vec<Strip>,
}

impl Lattice {
    pub fn new(frame: Frame) -> Self {
        let [width, depth] = frame.size().map(|side| side as i32);
        let strip = |strip: i32| {
            let first_row = strip.abs() - 2 * HEIGHT as i32 - 1;
            let last_row = (2 * width - strip).min(2 * depth + strip) + 1;
            Strip { first_row, triangles: vec![Triangle::default(); (last_row - first_row + 1) as usize] }
        };
        Self { first_strip: -depth, strips: (-depth..width).map(strip).collect() }
    }

    pub fn add(&mut self, face: &Face) {
        let [x, z] = face.column.map(i32::from);
        let parts = match face.side {
            Side::Top => [(-1, 0), (0, 0)],
            Side::South => [(-1, 1), (-1, 2)],
            Side::East => [(0, 1), (0, 2)],
        };
        for (right, third) in parts {
            let strip = &mut self.strips[(x - z + right - self.first_strip) as usize];
            for y in face.heights.clone().map(i32::from) {
                let triangle = &mut strip.triangles[(x + z - 2 * y - 1 + third - strip.first_row) as usize];
                let nearest = match face.stuff {
                    Stuff::Solid => &mut triangle.solid,
                    Stuff::Fluid | Stuff::Glowing => &mut triangle.fluid,
                    Stuff::Small(_) => &mut triangle.small,
                };
                let rank = (3 * y + 3 - third) as u16;
                if rank > nearest.rank {
                    *nearest = Hit { rank, rgb: face.rgb, stuff: face.stuff };
                }
            }
        }
    }

    pub fn at(&self, sight: &Sight) -> Option<&Triangle> {
        let strip = self.strips.get(usize::try_from(sight.strip - self.first_strip).ok()?)?;
        strip.triangles.get(usize::try_from(sight.row - strip.first_row).ok()?)
    }

    /// The values of `down` that show anything from some height up.
    pub fn rows_from(&self, floor: i32) -> Option<Range<i32>> {
        let shows = |it: &Triangle| [it.solid, it.fluid, it.small].iter().any(|hit| hit.y() >= floor);
        let rows = self.strips.iter().filter_map(|Strip { first_row, triangles }| {
            let (first, last) = (triangles.iter().position(shows)?, triangles.iter().rposition(shows)?);
            Some(first_row + first as i32 - 1..first_row + last as i32 + 1)
        });
        rows.reduce(|all, more| all.start.min(more.start)..all.end.max(more.end))
    }
}
