//! What the parts of a world cost: in our own time, and in the evaluations that the game's way takes.

use std::hint::black_box;
use std::time::{Duration, Instant};

use super::EntryId;
use crate::density::Tally;
use crate::generator::{Generator, PropJob};
use crate::linker::Source;
use crate::prop::Prop;
use crate::reference;
use crate::space::{Area, TILE_COLUMNS, TilePos, WORLD_HEIGHTS, bits, point_of};
use crate::world::{BiomeId, Stage, World};

/// How often the reference evaluator works out a density, given the game's memories of recent values.
#[derive(Clone, Debug)]
pub struct Evaluations {
    pub node: Source,
    pub count: u64,
    /// Roughly what one takes without its inputs, an addition being 1.
    pub weight: u32,
}

/// How far around a tile the game looks in a prop stage.
#[derive(Clone, Debug)]
pub struct Margin {
    pub runtime: i32,
    /// On the side where it is widest.
    pub blocks: i32,
    /// The columns in which candidates are listed for each tile, which has 64.
    pub columns: usize,
    /// The prop that reaches farthest.
    pub set_by: Option<(EntryId, Source)>,
}

impl Generator {
    /// The time of the terrain and materials of an area, shared out among the biomes by their columns.
    pub fn time_terrain(&self, area: Area) -> Vec<(BiomeId, Duration)> {
        let mut times = Vec::new();
        for tile in area.rect().tiles() {
            self.with_terrain_job(tile, |around, make| {
                let (start, parts) = (Instant::now(), &around.biomes.tile(tile).parts);
                make();
                let each = start.elapsed() / TILE_COLUMNS as u32;
                times.extend(parts.iter().map(|&(biome, columns)| (biome, each * columns.count_ones())));
            });
        }
        times
    }

    /// The time that each entry takes on its own in an area that has just been generated, a chunk at a time.
    pub fn time_entries(&self, area: Area) -> Vec<(EntryId, Duration)> {
        let mut times = Vec::new();
        for (index, stage) in self.world().stages.iter().enumerate() {
            for (id, alone) in stage.entry_ids().map(|id| (id, stage.with_only(id))) {
                let time = |region| {
                    self.with_stage(index, index, region, area, |job, canvas| {
                        let start = Instant::now();
                        self.run_props(PropJob { stage: &alone, ..job }, region, canvas);
                        start.elapsed()
                    })
                };
                times.push((id, area.rows().map(|chunk| time(chunk.rect())).sum()));
            }
        }
        times
    }

    /// What the game's way takes for the 8 × 8 tile that holds a column: all of its blocks, and each stage's window.
    pub fn count_evaluations(&self, x: i32, z: i32) -> Vec<Evaluations> {
        let (world, tile) = (self.world(), TilePos::containing(x, z));
        let tally = Tally::new(&world.densities);
        let widest = world.stages.iter().fold(tile.rect().grown([8; 2]), |all, it| all.hull(it.window(tile.rect())));
        self.with_reference_fields(widest, Some(&tally), |around| {
            for column in bits(u64::MAX) {
                let biome = world.biome(around.biomes.tile(tile).columns[column]);
                let points: Vec<_> = WORLD_HEIGHTS.map(|y| point_of(tile.block(column, y))).collect();
                black_box(around.fields.at_loose_points(world.map, &points[..1]));
                black_box(reference::materials(&biome.materials, tile, column, around));
                black_box(biome.environment.at_points(&points, around.fields));
                black_box(biome.tint.at_points(&points[..1], &|_| f64::MAX, around.fields));
            }
            let home = Area::new(tile.chunk(), 1, 1).expect("the column is in the world");
            for (index, stage) in world.stages.iter().enumerate() {
                let near = stage.window(tile.rect());
                let is_near = |id: &EntryId| near.tiles().any(|it| around.biomes.tile(it).columns_of(id.biome) != 0);
                self.with_stage(index, index, tile.rect(), home, |job, canvas| {
                    let job = PropJob { around, ..job };
                    stage
                        .entry_ids()
                        .filter(is_near)
                        .for_each(|id| job.run_in_tile(id.biome, world.entry(id), tile, canvas));
                });
            }
        });
        let counted = |id| {
            let node = world.densities.source(id).filter(|_| tally.count(id) > 0)?.clone();
            Some(Evaluations { node, count: tally.count(id), weight: world.densities[id].weight() })
        };
        world.densities.ids().filter_map(counted).collect()
    }
}

impl World {
    /// One for each prop stage.
    pub fn margins(&self) -> Vec<Margin> {
        let margin = |(stage, runtime): (&Stage, i32)| {
            let props = stage
                .entry_ids()
                .flat_map(|id| self.entry(id).distribution.possible_props().into_iter().map(move |it| (id, it)));
            let farthest = props.min_by_key(|&(_, prop): &(_, &Prop)| -Stage::of_props(&[prop], &self.rules).margin());
            let set_by =
                farthest.filter(|_| stage.margin() > 0).and_then(|(id, prop)| Some((id, prop.source.clone()?)));
            let columns = stage.window(TilePos { x: 0, z: 0 }.rect()).count();
            Margin { runtime, blocks: stage.margin(), columns, set_by }
        };
        self.stages.iter().zip(self.runtimes()).map(margin).collect()
    }
}
