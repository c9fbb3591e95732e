//! A world: its chunks, and the questions that need none.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;

use worldloom_engine::{Area, Chunk, ChunkPos, Engine, Generator, Grade, Linking, Stream};
use worldloom_pack::{Release, Severity, WorldChoice};

use crate::{Biome, Diagnostic, Error, Packs};

/// A world that is chosen but not yet built. It comes from [`Packs::world`].
#[derive(Clone, Debug)]
#[must_use]
pub struct WorldBuilder {
    pub(crate) packs: Packs,
    pub(crate) release_reason: Option<Arc<str>>,
    choice: WorldChoice,
    engine: Engine,
    threads: Option<NonZeroUsize>,
}

impl WorldBuilder {
    pub(crate) fn new(packs: Packs, release_reason: Option<String>, choice: WorldChoice) -> Self {
        Self { packs, release_reason: release_reason.map(Arc::from), choice, engine: Engine::default(), threads: None }
    }

    /// Sets the seed, of which the game uses the low 32 bits. By default it is an instance's own, or else 0.
    pub fn seed(mut self, seed: i64) -> Self {
        self.choice.seed = Some(seed);
        self
    }

    /// Sets the evaluator. Both give the same blocks.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Sets how many threads [`World::chunks`] uses. By default, and for 0, it is one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZeroUsize::new(threads), ..self }
    }

    /// Resolves the world's imports and reads its prefabs.
    ///
    /// It fails, with every cause, if a file that the world needs is broken or if the game could not build the world.
    pub fn build(self) -> Result<World, Error> {
        let (assets, seed) = (&*self.packs.0, self.choice.seed.unwrap_or(0));
        let Linking { world, broken, findings } = worldloom_engine::link(assets, &self.choice.id, seed as i32);
        let Some(world) = world else {
            return Err(Error::new(broken.into_iter().chain(findings).filter(worldloom_pack::Diagnostic::is_fatal)));
        };
        let demote = |finding: worldloom_pack::Diagnostic| {
            Diagnostic(worldloom_pack::Diagnostic { severity: finding.severity.min(Severity::Warning), ..finding })
        };
        Ok(World {
            generator: Arc::new(Generator::new(world, self.engine)),
            warnings: assets.diagnostics.iter().cloned().chain(findings).map(demote).collect(),
            release_reason: self.release_reason,
            seed,
            threads: self.threads.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN),
        })
    }
}

/// A world structure with a seed. It can be shared between threads, and cloning it is cheap.
///
/// It remembers a bounded amount of recent work, so neighbouring chunks cost less than scattered ones. Methods that take
/// a position panic if it is not [in the world](ChunkPos::is_in_world), which ends 2.1 billion blocks from the origin.
///
/// ```
/// use worldloom::{Area, Packs};
///
/// let world = Packs::demo().world("Demo")?.seed(7).build()?;
/// let area = Area::around(0, 0, 32).unwrap();
/// assert_eq!(world.chunks(area).count(), 4);
///
/// let ground = world.surface_height(5, 7).unwrap();
/// println!("{} lies at y = {ground}", world.biome_at(5, 7).name());
/// assert!(world.density_at([5, ground as i32, 7]) > 0.0);
/// # Ok::<(), worldloom::Error>(())
/// ```
#[derive(Clone)]
pub struct World {
    pub(crate) generator: Arc<Generator>,
    warnings: Arc<[Diagnostic]>,
    release_reason: Option<Arc<str>>,
    seed: i64,
    threads: NonZeroUsize,
}

impl World {
    /// The id of its world structure.
    pub fn name(&self) -> &str {
        &self.generator.world().id
    }

    /// Its seed, as it was given.
    pub fn seed(&self) -> i64 {
        self.seed
    }

    /// The update of the game that it matches.
    pub fn release(&self) -> Release {
        self.generator.world().release
    }

    /// A sentence on why that update was chosen. Nothing if it was [set](crate::PacksBuilder::release).
    pub fn release_reason(&self) -> Option<&str> {
        self.release_reason.as_deref()
    }

    /// How far it can be trusted to be the world that the game makes.
    pub fn grade(&self) -> &Grade {
        &self.generator.world().grade
    }

    /// What is odd about the packs, but did not keep this world from being built. Errors in files that it does not need
    /// are warnings here.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Generates the chunk with these chunk coordinates, on this thread.
    pub fn chunk(&self, x: i32, z: i32) -> Chunk {
        self.generator.chunk(ChunkPos::new(x, z))
    }

    /// Generates every chunk of an area in parallel, only a little ahead of the reader. Each comes once, in an order that
    /// suits the generator: see [`Chunk::position`].
    pub fn chunks(&self, area: Area) -> Chunks {
        Chunks(self.generator.stream(area, self.threads, |chunk| chunk))
    }

    /// Its biomes: the default one, and then the others as its ranges name them.
    pub fn biomes(&self) -> impl Iterator<Item = Biome<'_>> {
        self.generator.world().biomes.iter().map(|biome| Biome { generator: &self.generator, biome })
    }

    /// Its biome with this id, in any letter case.
    pub fn biome(&self, id: &str) -> Option<Biome<'_>> {
        self.biomes().find(|biome| biome.id().to_lowercase() == id.to_lowercase())
    }

    /// The biome of a column.
    pub fn biome_at(&self, x: i32, z: i32) -> Biome<'_> {
        let world = self.generator.world();
        Biome { generator: &self.generator, biome: world.biome(world.biome_at(x, z)) }
    }

    /// The distance from a column to the nearest other biome, as nodes see it: `f64::MAX` if none is in reach.
    pub fn distance_to_biome_edge(&self, x: i32, z: i32) -> f64 {
        self.generator.edge_distance(x, z)
    }

    /// The y of a column's highest block before any prop is placed. Fluids do not count.
    pub fn surface_height(&self, x: i32, z: i32) -> Option<usize> {
        self.generator.surface_height(x, z)
    }

    /// The terrain's density at a block, after blending. The block is solid if it is positive.
    pub fn density_at(&self, position: [i32; 3]) -> f64 {
        self.generator.density(position)
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World").field("name", &self.name()).field("seed", &self.seed).finish_non_exhaustive()
    }
}

/// The chunks of an area, from [`World::chunks`]. Dropping it stops the work.
#[must_use]
pub struct Chunks(Stream<Chunk>);

impl Iterator for Chunks {
    type Item = Chunk;

    fn next(&mut self) -> Option<Chunk> {
        self.0.next()
    }
}

impl fmt::Debug for Chunks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Chunks").finish_non_exhaustive()
    }
}
