//! The colour along one line of sight. The sun is in the west.

use super::faces::Side;
use super::lattice::{Hit, Lattice, Sight, Spot};
use crate::render::colours::{Liquid, Shape};
use crate::render::frame::Grid;
use crate::render::layers::Stuff;
use crate::render::relief::{Shadows, enclosure};
use crate::render::rgb::{Rgb, grain};

const DEPTHS: Rgb = Rgb::hex(0x1d1b22);
const STEM: Rgb = Rgb::hex(0x47802e);

pub struct Scene {
    lattice: Lattice,
    tops: Grid<u16>,
    shadows: Shadows,
    /// Nothing below this height is shown.
    floor: i32,
    /// The width of the line around a face, as a share of it; 0 where blocks are too small to have one.
    outline: f32,
}

impl Scene {
    pub fn new(lattice: Lattice, tops: Grid<u16>, floor: i32, scale: u32) -> Self {
        let shadows = Shadows::cast(tops.map(f32::from), 0.0, 1.25);
        Self { lattice, tops, shadows, floor, outline: if scale < 8 { 0.0 } else { 0.7 / scale as f32 } }
    }

    pub fn sample(&self, across: f64, down: f64) -> Option<Rgb> {
        let sight = Sight::new(across, down);
        let triangle = self.lattice.at(&sight)?;
        let shown = |hit: &Hit| hit.y() >= self.floor;
        let small = Some(triangle.small).filter(|hit| shown(hit) && hit.rank > triangle.solid.rank);
        let small = small.and_then(|hit| Some((hit.rank, self.small(hit, &sight.spot(hit))?)));
        let solid = || Some(triangle.solid).filter(shown).map(|hit| (hit.rank, self.solid(hit, &sight.spot(hit))));
        let behind = small.or_else(solid).or_else(|| self.is_over_floor(across, down).then_some((0, DEPTHS)));

        let fluid = triangle.fluid;
        if !shown(&fluid) || behind.is_some_and(|(rank, _)| rank > fluid.rank) {
            return behind.map(|(_, rgb)| rgb);
        }
        let (liquid, spot) = (Liquid { rgb: fluid.rgb, glows: fluid.stuff == Stuff::Glowing }, sight.spot(fluid));
        let [x, y, z] = spot.block;
        // The column's own depth does not jump where the line of sight leaves the frame.
        let over_bed = (y + 1 - i32::from(self.tops.nearest(x, z))) as f32;
        let path = behind.map(|(rank, _)| f32::from(fluid.rank - rank) / 3.0);
        let depth = if spot.side == Side::Top && over_bed > 0.0 { over_bed } else { path.unwrap_or(16.0).max(6.0) };
        let light = if liquid.glows { 1.0 } else { 1.0 - 0.6 * (1.0 - self.light(&spot)) };
        let own = liquid.colour(depth).lit(light + 0.012 * self.grain(&spot));
        Some(behind.zip(path).map_or(own, |((_, rgb), path)| rgb.mix(own, liquid.veil(path))))
    }

    /// Whether the line of sight leaves the slab by its bottom, as through a cave that goes deeper. The void stays clear.
    fn is_over_floor(&self, across: f64, down: f64) -> bool {
        let [x, z] = [across, -across].map(|side| ((down + side) / 2.0).floor() as i32 + self.floor);
        self.floor > 0 && self.tops.get(x, z).is_some()
    }

    fn solid(&self, hit: Hit, spot: &Spot) -> Rgb {
        let ([x, y, z], [across, down]) = (spot.block, spot.offset);
        let mut light = self.light(spot) + 0.025 * self.grain(spot);
        let on_face = if spot.side == Side::Top {
            let top = |east, south| f32::from(self.tops.nearest(x + east, z + south));
            light *= 1.0 - 0.25 * enclosure((y + 1) as f32, top);
            [(down + across) / 2.0, (down - across) / 2.0]
        } else {
            [across.abs(), (down - 2.0 + across.abs()) / 2.0]
        };
        if self.outline > 0.0 && on_face.iter().any(|along| along.min(1.0 - along) < self.outline) {
            light *= 0.92;
        }
        hit.rgb.lit(light)
    }

    /// Nothing where the line of sight passes it.
    fn small(&self, hit: Hit, spot: &Spot) -> Option<Rgb> {
        // From the middle of the floor of its block, in the height of a block.
        let (right, up) = (spot.offset[0], 1.5 - spot.offset[1] / 2.0);
        let blade = |foot: f32, lean: f32, height: f32| {
            let grown = up / height;
            (0.0..1.0).contains(&grown) && (right - foot - lean * grown * grown).abs() < 0.17 * (1.0 - grown)
        };
        let (rgb, light) = match hit.stuff {
            Stuff::Small(Shape::Tuft) if blade(-0.25, -0.3, 0.75) || blade(0.0, 0.05, 1.0) || blade(0.25, 0.3, 0.7) => {
                (hit.rgb, 0.6 + 0.35 * up)
            }
            Stuff::Small(Shape::Flower) if right.hypot(1.3 * (up - 0.65)) < 0.38 => (hit.rgb, 1.05 - 0.3 * right),
            Stuff::Small(Shape::Flower) if blade(0.0, 0.0, 0.9) => (STEM, 0.9),
            // A cube of 0.6 of the size.
            Stuff::Small(Shape::Lump) if right.abs() < 0.6 && (up - 0.3).abs() < 0.6 - right.abs() / 2.0 => {
                let side = if right < 0.0 { Side::South } else { Side::East };
                (hit.rgb, side_light(if up - 0.3 > right.abs() / 2.0 { Side::Top } else { side }))
            }
            _ => return None,
        };
        let [x, y, z] = spot.block;
        Some(rgb.lit(light * (1.0 - 0.26 * self.shadows.at(x, y as f32, z))))
    }

    fn light(&self, spot: &Spot) -> f32 {
        let [x, y, z] = spot.block;
        let (shadow, [east, south]) = match spot.side {
            Side::Top => (self.shadows.at(x, (y + 1) as f32, z), [0, 0]),
            Side::South => (0.7 * self.shadows.at(x, y as f32 + 0.5, z + 1), [0, 1]),
            // It faces away from the sun already.
            Side::East => (0.0, [1, 0]),
        };
        // The gloom under a roof makes a cave in the slab's side read as a hole.
        let roof = self.tops.get(x + east, z + south).map_or(0, |top| i32::from(top) - y - 1);
        side_light(spot.side) * (1.0 - 0.26 * shadow) * (1.0 - 0.3 * (roof as f32 / 30.0).clamp(0.0, 1.0))
    }

    fn grain(&self, spot: &Spot) -> f32 {
        let ([x, y, z], corner) = (spot.block, self.tops.frame.min);
        grain([corner[0] + x, y, corner[1] + z])
    }
}

fn side_light(side: Side) -> f32 {
    match side {
        Side::Top => 1.06,
        Side::South => 0.84,
        Side::East => 0.64,
    }
}
