//! Generates the blocks of Hytale's World Generation V2 offline, from the same packs that the game reads.
//!
//! worldloom is unofficial, and ships nothing of the game.
//!
//! ```no_run
//! let packs = worldloom::Packs::open(["Assets.zip", "my-mod"])?;
//! let world = packs.world("Default")?.seed(42).build()?;
//! let chunk = world.chunk(0, -1);
//! println!("{}", chunk.block(5, 100, 7).name());
//! # Ok::<(), worldloom::Error>(())
//! ```
//!
//! [`Packs`] reads the files, and builds a [`World`] from a world structure and a seed. A world makes [`Chunk`]s, one at
//! a time or as a parallel stream, and shows what it is made of through its [`Biome`]s.
//!
//! A chunk depends only on the packs, the world, the seed, the release and its position: never on threads, on the order
//! of asking or on the processor.

#![warn(missing_docs)]

mod biome;
mod error;
#[doc(hidden)]
pub mod internal;
mod packs;
mod props;
mod world;

pub use biome::{Biome, Density, EnvironmentProvider, Material, MaterialProvider, TintProvider};
pub use error::{Diagnostic, Error, Location};
pub use packs::{Packs, PacksBuilder};
pub use props::{Assignments, Prop, PropField};
pub use world::{Chunks, World, WorldBuilder};
pub use worldloom_engine::{
    Area, Block, CHUNK_SIZE, Chunk, ChunkPos, Column, Engine, Entity, Fluid, Grade, HEIGHT, Run, Tint,
};
pub use worldloom_pack::{Dialect, LooseKind, Release, Severity};

/// Compiles the README's program.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
