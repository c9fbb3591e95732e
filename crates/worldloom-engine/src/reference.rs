//! The reference evaluator: every stage a block and a tile at a time, as the game does it.
//!
//! It is the standard that the tuned evaluator is held to, so it stays short and takes no short cuts.

use crate::chunk::Columns;
use crate::density::{Fields, PointEvaluator, Sample};
use crate::generator::{BiomeMap, Evaluator, PropJob, Surroundings, TileBiomes};
use crate::material::{Cell, Counters, EnvironmentId, Place, Provider};
use crate::prop::Canvas;
use crate::space::{Rect, TILE_COLUMNS, TilePos, WORLD_HEIGHTS, point_of};
use crate::world::{Distances, TileBlend, World};

pub struct Reference(pub World);

impl Evaluator for Reference {
    fn world(&self) -> &World {
        &self.0
    }

    fn fields(&self) -> Box<dyn Fields + '_> {
        Box::new(PointEvaluator::new(&self.0.densities))
    }

    fn blend(&self, tile: TilePos, biomes: &BiomeMap) -> TileBlend {
        let measure = |column, distances: &mut Distances| self.measure(tile.column(column), biomes, distances);
        self.0.blending.of_tile(&biomes.tile(tile).columns, measure)
    }

    fn terrain(&self, tile: TilePos, around: &Surroundings) -> Columns<Cell> {
        let provider = |column: usize| &self.0.biome(around.biomes.tile(tile).columns[column]).materials;
        let cells = (0..TILE_COLUMNS).flat_map(|column| materials(provider(column), tile, column, around));
        Columns::of_blocks(cells.map(|cell| cell.unwrap_or(Cell::EMPTY)))
    }

    fn props(&self, job: PropJob, region: Rect, canvas: &mut Canvas) {
        let biomes: Vec<_> = job.stage.entries.iter().map(|entries| entries.0).collect();
        for tile in region.tiles() {
            for (biome, indices) in job.order(tile, &biomes).into_iter().map(|place| &job.stage.entries[place]) {
                for &index in indices {
                    job.run_in_tile(*biome, &self.0.biome(*biome).entries[index], tile, canvas);
                }
            }
        }
    }

    fn environments(&self, tile: TilePos, biomes: &TileBiomes) -> Columns<EnvironmentId> {
        Columns::of_blocks((0..TILE_COLUMNS).flat_map(|column| {
            let points: Vec<_> = WORLD_HEIGHTS.map(|y| point_of(tile.block(column, y))).collect();
            self.0.biome(biomes.columns[column]).environment.at_points(&points, &*self.fields())
        }))
    }
}

impl Reference {
    /// Adds the biomes in reach of a column, in the order in which they are met: tile by tile, then column by column.
    fn measure(&self, [x, z]: [i32; 2], biomes: &BiomeMap, distances: &mut Distances) {
        let blending = &self.0.blending;

        let reach = Rect::square([x, z], 1).grown([blending.search_radius + 1; 2]);
        for tile in reach.tiles().filter(|tile| tile.x >= blending.first_tile(x) && tile.z >= blending.first_tile(z)) {
            // A tile of one biome counts as its nearest column.
            let Rect { min, max } = tile.rect();
            let nearest = Rect::square([x.clamp(min[0], max[0] - 1), z.clamp(min[1], max[1] - 1)], 1);
            for [u, w] in if biomes.tile(tile).parts.len() == 1 { nearest } else { tile.rect() }.columns() {
                let (biome, square) = (biomes.at(u, w), (u - x).pow(2) + (w - z).pow(2));
                match distances.iter_mut().find(|known| known.0 == biome) {
                    Some(known) => known.1 = known.1.min(square),
                    None if square <= blending.farthest_square() => distances.push((biome, square)),
                    None => {}
                }
            }
        }
    }
}

/// What a provider gives for each block of one column of the terrain, upward.
pub fn materials(provider: &Provider, tile: TilePos, column: usize, around: &Surroundings) -> Vec<Option<Cell>> {
    ask_column(tile, column, around, |place| provider.at(place))
}

/// Hands `provide` what a provider is told about each block of one column, upward.
pub fn ask_column<T>(tile: TilePos, column: usize, around: &Surroundings, provide: impl Fn(&Place) -> T) -> Vec<T> {
    let blocks: Vec<_> = WORLD_HEIGHTS.map(|y| tile.block(column, y)).collect();
    let densities = around.terrain(tile, &blocks);
    let counters = Counters::of_column(&densities.iter().map(|&density| density > 0.0).collect::<Vec<_>>());
    let (edge, terrain) = (around.blend(tile).edges[column], |block| around.terrain(tile, &[block])[0]);
    let ask = |((position, density), counters)| {
        let sample = Sample { edge, terrain: Some(&terrain), ..Sample::at(point_of(position)) };
        provide(&Place::new(position, density, counters, around.fields, &|id, node| {
            around.fields.at_node(id, &sample, node)
        }))
    };
    blocks.into_iter().zip(densities).zip(counters).map(ask).collect()
}
