//! Internal to worldloom, with no stable API: links a pack's model into a world and generates its chunks.
//!
//! [`link`] resolves a model and a seed into a [`World`], and a [`Generator`] makes chunks of it, with the plain
//! evaluator in `reference` or the fast one in `tuned`. Each node family has a folder, with the linked form and its
//! meaning in `mod.rs` and the way from the model in `link.rs`.

mod assignments;
mod chunk;
mod curve;
mod delimited;
mod density;
mod distribution;
mod extent;
mod generator;
mod grade;
mod graph;
pub mod limits;
mod linker;
mod material;
mod math;
mod pattern;
mod positions;
mod probe;
mod prop;
mod reference;
mod rotation;
mod rules;
mod sampler;
mod scanner;
mod space;
mod tint;
pub mod trace;
mod tuned;
mod world;

pub use chunk::{Assembly, Block, Chunk, Column, Contents, Entity, Fluid, Run, Tint};
pub use extent::Extent;
pub use generator::{Engine, Generator, Recent, Stream, Surface};
pub use grade::Grade;
pub use graph::{Graph, GraphPart, ListedNode};
pub use linker::Source;
pub use math::Interval;
pub use probe::{Probe, Values, inputs_taken};
pub use sampler::{Question, Sampler};
pub use space::{Area, BlockPos, CHUNK_SIZE, ChunkPos, HEIGHT, Point};
pub use world::{Biome, BiomeId, Entry, Linking, World, link};
