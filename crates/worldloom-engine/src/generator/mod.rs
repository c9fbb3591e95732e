//! From a linked world to chunks: which work is done when, what is remembered, and on which thread.
//!
//! Work is pulled. A chunk asks for the last stage's tiles, and each stage asks for the tiles of the one before that it
//! really reads. A tile is a pure function of its position, so neither the order nor what was forgotten can show.

mod biome_map;
mod far;
mod memory;
mod plan;
mod prop_stage;
mod replay;
mod stream;
mod surroundings;
mod timings;

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;
use std::{panic, thread};

pub(crate) use biome_map::{BiomeMap, ChunkBiomes, TileBiomes};
pub use far::Surface;
pub use memory::Recent;
use plan::{Plan, Sharing};
pub(crate) use prop_stage::PropJob;
use prop_stage::StageInput;
pub use stream::Stream;
pub(crate) use surroundings::Surroundings;
use timings::{Phase, Timings};
use worldloom_noise::Simd;

use crate::chunk::{Block, Chunk, Columns, FinishedTile, Fluid, Tile};
use crate::density::Fields;
use crate::material::{Cell, EnvironmentId};
use crate::prop::Canvas;
use crate::reference::{self, Reference};
use crate::space::{Area, BlockPos, CHUNK_TILES, ChunkPos, Rect, TilePos, point_of};
use crate::tuned::Tuned;
use crate::world::{Biome, BiomeId, TileBlend, World};

/// Which of the two evaluators makes the blocks. Both give the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Works in batches, and skips what bounds can prove.
    #[default]
    Tuned,
    /// Works a block and a tile at a time. It is slow and plain, and there to check the other.
    Reference,
}

/// The stages that the two engines do each in their own way.
pub(crate) trait Evaluator: Send + Sync {
    fn world(&self) -> &World;

    fn fields(&self) -> Box<dyn Fields + '_>;

    fn blend(&self, tile: TilePos, biomes: &BiomeMap) -> TileBlend;

    fn terrain(&self, tile: TilePos, around: &Surroundings) -> Columns<Cell>;

    fn props(&self, job: PropJob, region: Rect, canvas: &mut Canvas);

    fn environments(&self, tile: TilePos, biomes: &TileBiomes) -> Columns<EnvironmentId>;
}

/// What has been made of one chunk so far.
struct ChunkWork {
    terrain: [OnceLock<Arc<Tile>>; CHUNK_TILES],
    stages: Vec<StageWork>,
}

#[derive(Default)]
struct StageWork {
    /// Nothing for a tile that the stage left as it was.
    tiles: [OnceLock<Option<Arc<Tile>>>; CHUNK_TILES],
    /// That of its first tile is held while a region is made, so that no two threads make it. A stage waits only for earlier ones.
    busy: [Mutex<()>; CHUNK_TILES],
}

/// Makes the chunks of one world, from any number of threads. Its memory is bounded.
pub struct Generator {
    evaluator: Box<dyn Evaluator>,
    biomes: Recent<OnceLock<Arc<ChunkBiomes>>>,
    work: Recent<ChunkWork>,
    timings: Timings,
}

impl Generator {
    pub fn new(world: World, engine: Engine) -> Self {
        let evaluator: Box<dyn Evaluator> = match engine {
            Engine::Tuned => Box::new(Tuned::new(world, Simd::detect())),
            Engine::Reference => Box::new(Reference(world)),
        };
        // Enough for a few rows of a strip, and for the batch that each thread is making, with its margins.
        let chunks = thread::available_parallelism().map_or(1, NonZeroUsize::get).max(8) * 64;
        Self { evaluator, biomes: Recent::new(8 * chunks), work: Recent::new(chunks), timings: Timings::default() }
    }

    pub fn world(&self) -> &World {
        self.evaluator.world()
    }

    /// # Panics
    /// If the chunk is not [in the world](ChunkPos::is_in_world). So do the other methods that take a position.
    pub fn chunk(&self, position: ChunkPos) -> Chunk {
        self.chunk_of(Plan::whole_chunks(lone(position)), position)
    }

    /// Passes each chunk of an area through `finish`, on the thread that made it, in the order that is fastest.
    pub fn stream<T: Send + 'static>(
        self: &Arc<Self>,
        area: Area,
        threads: NonZeroUsize,
        finish: impl Fn(Chunk) -> T + Send + Sync + 'static,
    ) -> Stream<T> {
        self.stream_in_order(area.strips(), Some(area), threads, finish)
    }

    /// Likewise, in the order given. If the chunks fill an area, saying so saves work.
    pub fn stream_in_order<T: Send + 'static>(
        self: &Arc<Self>,
        chunks: impl Iterator<Item = ChunkPos> + Send + 'static,
        area: Option<Area>,
        threads: NonZeroUsize,
        finish: impl Fn(Chunk) -> T + Send + Sync + 'static,
    ) -> Stream<T> {
        let count = area.map(|area| area.count() as usize).or(chunks.size_hint().1).unwrap_or(usize::MAX);
        let Sharing { workers, batch, region_tiles } =
            Sharing::new(count, area.map(|area| area.width() as usize), threads);
        let (generator, plan) = (self.clone(), move |chunk| Plan { wanted: area.unwrap_or(lone(chunk)), region_tiles });
        Stream::new(chunks, workers, batch, move |chunk| finish(generator.chunk_of(plan(chunk), chunk)))
    }

    /// The biome of each column of a chunk, z outermost.
    pub fn biomes(&self, chunk: ChunkPos) -> Vec<BiomeId> {
        let columns = lone(chunk).rect();
        let map = self.biome_map(columns);
        columns.zs().flat_map(|z| columns.xs().map(move |x| (x, z))).map(|(x, z)| map.at(x, z)).collect()
    }

    /// The height of a column's highest block before any prop, if it has one.
    pub fn surface_height(&self, x: i32, z: i32) -> Option<usize> {
        let terrain = self.tile(0, TilePos::containing(x, z), Plan::whole_chunks(lone(ChunkPos::containing(x, z))));
        let mut runs = terrain.columns.column(TilePos::column_index(x, z)).iter();
        runs.rfind(|run| self.world().palette.block(run.value).is_some()).map(|run| usize::from(run.end) - 1)
    }

    /// The blended density of the terrain at a block.
    pub fn density(&self, at @ [x, _, z]: BlockPos) -> f64 {
        let tile = TilePos::containing(x, z);
        self.around(lone(tile.chunk()).rect(), |around| around.terrain(tile, &[at])[0])
    }

    /// The distance from a column to the nearest other biome; `f64::MAX` if none is in reach.
    pub fn edge_distance(&self, x: i32, z: i32) -> f64 {
        self.around(lone(ChunkPos::containing(x, z)).rect(), |around| around.edge(point_of([x, 0, z])))
    }

    /// What a biome's material provider gives at a block of the world's terrain. The height must be in the world.
    pub fn biome_material(&self, biome: &Biome, [x, y, z]: BlockPos) -> Option<(Block<'_>, Option<Fluid<'_>>)> {
        let (tile, column) = (TilePos::containing(x, z), TilePos::column_index(x, z));
        let columns = lone(tile.chunk()).rect().grown([8; 2]);
        let cell =
            self.around(columns, |around| reference::materials(&biome.materials, tile, column, around)[y as usize])?;
        Some((Block::of(cell, &self.world().palette), Fluid::of(cell, &self.world().palette)))
    }

    /// The time spent so far in each stage, summed over all threads.
    pub fn timings(&self) -> Vec<(&'static str, Duration)> {
        self.timings.by_name()
    }

    /// Each region but the first gets a thread of its own.
    fn chunk_of(&self, plan: Plan, position: ChunkPos) -> Chunk {
        let world = self.world();
        let finish = |tile: TilePos, around: &Surroundings| FinishedTile {
            blocks: self.tile(world.stages.len(), tile, plan),
            environments: self.evaluator.environments(tile, around.biomes.tile(tile)),
            tints: around.tints(tile),
        };
        let region = |first: usize| -> Vec<_> {
            let tiles = (first..first + plan.region_tiles).map(|index| position.tile(index));
            let all = |around: &Surroundings| tiles.map(|tile| finish(tile, around)).collect();
            self.timings.book(Phase::Finish, || self.around(position.rect(), all))
        };
        let tiles = thread::scope(|scope| {
            let firsts = (0..CHUNK_TILES).step_by(plan.region_tiles);
            let others: Vec<_> = firsts.skip(1).map(|first| scope.spawn(move || region(first))).collect();
            let mut tiles = region(0);
            tiles.extend(
                others.into_iter().flat_map(|it| it.join().unwrap_or_else(|panic| panic::resume_unwind(panic))),
            );
            tiles
        });
        Chunk { position, palette: world.palette.clone(), tiles }
    }

    /// A tile after the terrain and so many prop stages.
    fn tile(&self, stages: usize, tile: TilePos, plan: Plan) -> Arc<Tile> {
        let blank = || ChunkWork {
            terrain: Default::default(),
            stages: self.world().stages.iter().map(|_| StageWork::default()).collect(),
        };
        let (work, index) = (self.work.get(tile.chunk(), blank), tile.index_in_chunk());
        for (stage, done) in work.stages[..stages].iter().enumerate().rev() {
            if done.tiles[index].get().is_none() {
                self.timings.book(Phase::Props, || self.run_stage(stage, done, tile, plan));
            }
            if let Some(changed) = done.tiles[index].wait() {
                return changed.clone();
            }
        }
        let make =
            || self.around(tile.rect().grown([8; 2]), |around| Arc::new(self.evaluator.terrain(tile, around).into()));
        work.terrain[index].get_or_init(|| self.timings.book(Phase::Terrain, make)).clone()
    }

    /// Runs a prop stage over the region that holds the tile.
    fn run_stage(&self, index: usize, work: &StageWork, tile: TilePos, plan: Plan) {
        let places = plan.region(tile);
        let _turn = work.busy[places.start].lock().unwrap_or_else(PoisonError::into_inner);
        if work.tiles[tile.index_in_chunk()].get().is_some() {
            return;
        }
        let region = tile.chunk().tile(places.start).rect().hull(tile.chunk().tile(places.end - 1).rect());
        let stage = &self.world().stages[index];
        let input = StageInput::new(stage.view(region).hull(region), |tile| {
            worldloom_pack::deeper(|| self.tile(index, tile, plan))
        });
        let mut canvas = Canvas::new(&input, region);
        self.around(stage.window(region), |around| {
            self.evaluator.props(PropJob { stage, around, input: &input, by_runs: false }, region, &mut canvas);
        });
        for (tile, made) in canvas.finish(|tile| input.tile(tile)) {
            let without_entities = || Tile::from(input.tile(tile).columns.clone());
            let made = if stage.drops_entities { Some(without_entities()) } else { made };
            // It may have been made already, as part of a margin.
            _ = work.tiles[tile.index_in_chunk()].set(made.map(Arc::new));
        }
    }

    fn around<T>(&self, columns: Rect, job: impl FnOnce(&Surroundings) -> T) -> T {
        let biomes = self.biome_map(columns.grown([self.world().blending.search_radius + 9; 2]));
        job(&Surroundings::new(&*self.evaluator, &*self.evaluator.fields(), &biomes, columns))
    }

    fn biome_map(&self, columns: Rect) -> BiomeMap<'_> {
        BiomeMap::new(columns, |chunk| {
            let make = || Arc::new(ChunkBiomes::new(self.world(), chunk, &*self.evaluator.fields()));
            self.biomes.get(chunk, OnceLock::new).get_or_init(|| self.timings.book(Phase::Biomes, make)).clone()
        })
    }
}

fn lone(chunk: ChunkPos) -> Area {
    Area::new(chunk, 1, 1).unwrap_or_else(|| panic!("the chunk ({}, {}) is outside the world", chunk.x, chunk.z))
}
