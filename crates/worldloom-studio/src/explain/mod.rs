//! Why one block is what it is.

mod author;
mod props;
mod terrain;

pub use author::{author, cause_of_change};
pub use props::{Attempt, NearbyEntry, Tried};
use serde::Serialize;
pub use terrain::{BiomeChoice, BlendedTerrain, Material, NodeValue, ProviderResult, Terrain};
use worldloom_engine::{BlockPos, ChunkPos, Generator, HEIGHT};

use crate::location::Location;
use crate::parts::in_chunk;

#[derive(Clone, Debug, Serialize)]
pub struct Explanation {
    pub at: BlockPos,
    /// In the finished world, as are the next three.
    pub block: String,
    pub fluid: Option<String>,
    pub environment: String,
    pub tint: String,
    /// The last prop that wrote it, or else the material provider that gave it.
    pub author: Option<Location>,
    pub biome: BiomeChoice,
    pub terrain: Terrain,
    pub material: Material,
    /// Every attempt of a prop to write the block, in order. The last that is not masked decides.
    pub writes: Vec<Attempt>,
    /// The entries that have candidates nearby.
    pub entries: Vec<NearbyEntry>,
}

/// Which candidates count as near.
#[derive(Clone, Copy, Debug)]
pub struct Nearness {
    /// On x and z.
    pub blocks: u32,
    /// How many of each entry are described, the nearest first.
    pub each: usize,
}

impl Default for Nearness {
    fn default() -> Self {
        Self { blocks: 16, each: 3 }
    }
}

/// Nothing if the block is outside the world.
pub fn at(generator: &Generator, at @ [x, y, z]: BlockPos, near: Nearness) -> Option<Explanation> {
    let position = Some(ChunkPos::containing(x, z)).filter(|chunk| chunk.is_in_world())?;
    let y = usize::try_from(y).ok().filter(|&y| y < HEIGHT)?;
    let (chunk, [x, z]) = (generator.chunk(position), [x, z].map(in_chunk));
    let trace = generator.trace_terrain(at);
    let (writes, entries) = props::around(generator, at, trace.biome, near);
    Some(Explanation {
        at,
        block: chunk.block(x, y, z).name().to_owned(),
        fluid: chunk.fluid(x, y, z).map(|fluid| fluid.name().to_owned()),
        environment: chunk.environment(x, y, z).to_owned(),
        tint: chunk.column(x, z).tint().to_string(),
        author: author::author_of(&writes, &trace),
        biome: BiomeChoice::of(generator.world(), &trace),
        terrain: Terrain::of(generator, at, &trace),
        material: Material::of(&trace),
        writes: writes.iter().map(|write| Attempt::of(generator.world(), write)).collect(),
        entries,
    })
}

/// The y of a column's highest block or fluid in the finished world, or 0. The column must be in the world.
pub fn highest(generator: &Generator, x: i32, z: i32) -> i32 {
    let chunk = generator.chunk(ChunkPos::containing(x, z));
    let top = chunk.column(in_chunk(x), in_chunk(z)).runs().rfind(|run| !run.block.is_empty() || run.fluid.is_some());
    top.map_or(0, |run| run.heights.end as i32 - 1)
}

/// The y of a column's highest block or fluid, or 0 if it has none. Nothing if it is outside the world.
pub fn top(generator: &Generator, x: i32, z: i32) -> Option<i32> {
    let chunk = generator.chunk(Some(ChunkPos::containing(x, z)).filter(|chunk| chunk.is_in_world())?);
    let highest =
        chunk.column(in_chunk(x), in_chunk(z)).runs().rfind(|run| !run.block.is_empty() || run.fluid.is_some());
    Some(highest.map_or(0, |run| run.heights.end as i32 - 1))
}
