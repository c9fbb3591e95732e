//! A chunk to its document.

use std::sync::Arc;

use bson::raw::{CString, RawArrayBuf, RawDocumentBuf};
use bson::spec::BinarySubtype;
use bson::{Binary, rawdoc};
use worldloom_engine::Chunk;
use worldloom_pack::Assets;

use super::runs::Runs;
use super::ticking::Ticking;
use super::{BLOCK_CHUNK_VERSION, BLOCK_VERSION, COLUMNS, Stored, columns, components, environments, section};
use crate::Cause;

/// How many times the game has renamed blocks, in every release from Update 3 to Update 7.
const MIGRATIONS: i32 = 11;

/// Turns the chunks of one world into what its region files hold. The same chunk always gives the same bytes.
///
/// If the packs have registries, it also stands in for what the server does only to the chunks that it generates itself.
pub struct Encoder {
    assets: Arc<Assets>,
    /// The `Seed` of the world's configuration.
    seed: i64,
    migration: i32,
}

impl Encoder {
    pub fn new(assets: Arc<Assets>, seed: i64) -> Self {
        Self { migration: assets.migration_count().map_or(MIGRATIONS, |count| count as i32), assets, seed }
    }

    /// It fails only on a name, a block state or an entity that a save cannot hold.
    pub fn encode(&self, chunk: &Chunk) -> Result<Stored, Cause> {
        let runs = Runs::of(chunk, self.assets.registries());
        let document = rawdoc! {
            "Components": {
                "WorldChunk": {},
                "BlockChunk": { "Version": BLOCK_CHUNK_VERSION, "Data": binary(columns::write(chunk, &runs)) },
                "EnvironmentChunk": { "Data": binary(environments::write(chunk)?) },
                "ChunkColumn": { "Sections": self.sections(&runs)? },
                "BlockComponentChunk": { "BlockComponents": self.states(&runs)? },
                "EntityChunk": { "Entities": self.entities(chunk)? },
            }
        };
        Stored::compress(document.as_bytes())
    }

    fn is_finishing(&self) -> bool {
        self.assets.registries().is_some()
    }

    fn sections(&self, runs: &Runs) -> Result<RawArrayBuf, Cause> {
        let ticking = if self.is_finishing() { Ticking::of(runs) } else { Ticking::none() };
        let mut sections = RawArrayBuf::new();
        for (index, layers) in runs.sections().iter().enumerate() {
            let blocks = section::write_blocks(layers, &runs.materials, ticking.words(index), self.migration)?;
            sections.push(rawdoc! {
                "Components": {
                    "ChunkSection": {},
                    "Block": { "Version": BLOCK_VERSION, "Data": binary(blocks) },
                    "Fluid": { "Data": binary(section::write_fluids(layers, &runs.materials)?) },
                    "BlockPhysics": { "Data": binary(section::write_support(layers, &runs.materials)) },
                }
            });
        }
        Ok(sections)
    }

    fn states(&self, runs: &Runs) -> Result<RawDocumentBuf, Cause> {
        let bags = runs.materials.iter().map(|material| {
            let bag = material.state.map(|text| components::state(text, self.is_finishing())).transpose();
            bag.map_err(|cause| cause.within(format_args!("the state of a `{}`", material.block.name())))
        });
        let (bags, mut states) = (bags.collect::<Result<Vec<_>, _>>()?, RawDocumentBuf::new());
        for column in 0..COLUMNS {
            for (heights, material) in runs.numbered(column) {
                let Some(bag) = &bags[*material] else { continue };
                for y in heights.clone() {
                    states.append(CString::try_from((y * COLUMNS + column).to_string())?, bag);
                }
                if states.as_bytes().len() > crate::limits::CHUNK_BYTES {
                    return Err(Cause::new("its block states pass worldloom's limit on the size of a chunk"));
                }
            }
        }
        Ok(states)
    }

    fn entities(&self, chunk: &Chunk) -> Result<RawArrayBuf, Cause> {
        let bags = chunk.entities().map(|entity| {
            let named = |cause: Cause| cause.within(format_args!("entity {} of `{}`", entity.index(), entity.prefab()));
            components::entity(entity, self.seed).map_err(named)
        });
        let mut bags = bags.collect::<Result<Vec<_>, _>>()?;
        // The evaluators list them in orders of their own.
        bags.sort_unstable_by(|a, b| a.as_bytes().cmp(b.as_bytes()));
        Ok(bags.into_iter().collect())
    }
}

fn binary(bytes: Vec<u8>) -> Binary {
    Binary { subtype: BinarySubtype::Generic, bytes }
}
