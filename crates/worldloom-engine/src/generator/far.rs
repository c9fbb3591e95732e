//! Scattered columns, for maps of more land than there is time to generate. Each is seen on its own: there is no
//! blending between biomes, and there are no props.

use std::ops::Range;

use super::Generator;
use crate::space::{WORLD_HEIGHTS, point_of};
use crate::world::BiomeId;

/// The distance between the heights that are tried first. A thinner roof can be missed.
const STRIDE: i32 = 16;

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
