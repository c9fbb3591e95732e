//! Scattered columns, for maps of more land than there is time to generate. Each is seen on its own: there is no
//! blending between biomes, and there are no props.

use std::ops::Range;

use super::Generator;
use crate::chunk::{Block, Fluid, Tint};
use crate::density::Sample;
use crate::material::{Counters, Place};
use crate::space::{BlockPos, WORLD_HEIGHTS, point_of};
use crate::world::BiomeId;

/// The distance between the heights that are tried first. A thinner roof can be missed.
const STRIDE: i32 = 16;

/// Those at which a fluid is looked for.
const DEPTHS: [u16; 11] = [1, 2, 3, 4, 6, 8, 11, 15, 20, 28, 40];

impl Generator {
    pub fn scattered_biomes(&self, columns: &[[i32; 2]]) -> Vec<BiomeId> {
        let (world, points): (_, Vec<_>) = (self.world(), columns.iter().map(|&[x, z]| point_of([x, 0, z])).collect());
        let values = self.evaluator.fields().at_loose_points(world.map, &points);
        values.into_iter().map(|value| world.biome_for(value)).collect()
    }

    /// An estimate of the highest solid block of each column, from the terrain of its biome alone.
    pub fn estimated_heights(&self, columns: &[[i32; 2]], biomes: &[BiomeId]) -> Vec<Option<u16>> {
        let (fields, mut searches) = (self.evaluator.fields(), vec![Search::Falling(WORLD_HEIGHTS.end); columns.len()]);
        for (id, biome) in (0..).map(BiomeId).zip(&self.world().biomes) {
            let mut open: Vec<_> = (0..columns.len()).filter(|&index| biomes[index] == id).collect();
            while !open.is_empty() {
                let probe = |&index: &usize| point_of([columns[index][0], searches[index].probe(), columns[index][1]]);
                let values = fields.at_loose_points(biome.terrain, &open.iter().map(probe).collect::<Vec<_>>());
                open.iter().zip(values).for_each(|(&index, value)| searches[index].learn(value > 0.0));
                open.retain(|&index| !searches[index].is_over());
            }
        }
        searches.iter().map(Search::found).collect()
    }

    /// What the materials give at the [estimated heights](Self::estimated_heights), taken for thick ground under open sky.
    pub fn estimated_surfaces(&self, columns: &[[i32; 2]]) -> Vec<Option<Surface<'_>>> {
        let (world, biomes) = (self.world(), self.scattered_biomes(columns));
        let (heights, mut surfaces) = (self.estimated_heights(columns, &biomes), vec![None; columns.len()]);
        let fields = self.evaluator.fields();
        for (id, biome) in (0..).map(BiomeId).zip(&world.biomes) {
            let own = (0..columns.len()).filter(|&index| biomes[index] == id);
            let own: Vec<_> = own.filter_map(|index| Some((index, heights[index]?))).collect();
            let points: Vec<_> = own.iter().map(|&(it, _)| point_of([columns[it][0], 0, columns[it][1]])).collect();
            for ((index, y), tint) in own.into_iter().zip(biome.tint.at_points(&points, &|_| f64::MAX, &*fields)) {
                let cell = |above: i32| {
                    let position = [columns[index][0], i32::from(y) + above, columns[index][1]];
                    let field = |id, node: &_| fields.at_node(id, &Sample::at(point_of(position)), node);
                    let (density, counters) = near_surface(position, above);
                    biome.materials.at(&Place::new(position, density, counters, &*fields, &field))
                };
                let fluid = |above: u16| Fluid::of(cell(above.into())?, &world.palette);
                let depth = DEPTHS.into_iter().take_while(|&depth| fluid(depth).is_some()).last().unwrap_or(0);
                let block = cell(0).map(|cell| Block::of(cell, &world.palette));
                surfaces[index] = Some(Surface { y, block, tint, fluid: fluid(1).map(|fluid| (fluid, depth)) });
            }
        }
        surfaces
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Surface<'a> {
    pub y: u16,
    pub block: Option<Block<'a>>,
    pub tint: Tint,
    /// That which lies on the block, and about how deep.
    pub fluid: Option<(Fluid<'a>, u16)>,
}

/// The density and the counters so many blocks above the top of the ground.
fn near_surface(position: BlockPos, above: i32) -> (f64, Counters) {
    let (above_floor, below_ceiling) = (Counters::OPEN_SKY, Counters::OPEN_VOID);
    match above {
        0 => (f64::MIN_POSITIVE, Counters { into_floor: 1, into_ceiling: position[1] + 1, above_floor, below_ceiling }),
        _ => (-f64::MIN_POSITIVE, Counters { above_floor, below_ceiling: above - 1, ..Counters::default() }),
    }
}

#[derive(Clone)]
enum Search {
    /// Nothing solid was met down to this height.
    Falling(i32),
    /// The start is solid, and the end is not.
    Between(Range<i32>),
}

impl Search {
    fn probe(&self) -> i32 {
        match self {
            Self::Falling(free) => (free - STRIDE).max(0),
            Self::Between(ends) => ends.start.midpoint(ends.end),
        }
    }

    fn learn(&mut self, is_solid: bool) {
        let y = self.probe();
        *self = match (&*self, is_solid) {
            (Self::Falling(_), false) => Self::Falling(y),
            (&Self::Falling(end) | &Self::Between(Range { end, .. }), true) => Self::Between(y..end),
            (Self::Between(ends), false) => Self::Between(ends.start..y),
        };
    }

    fn is_over(&self) -> bool {
        match self {
            Self::Falling(free) => *free == 0,
            Self::Between(ends) => ends.len() == 1,
        }
    }

    fn found(&self) -> Option<u16> {
        if let Self::Between(ends) = self { Some(ends.start as u16) } else { None }
    }
}
