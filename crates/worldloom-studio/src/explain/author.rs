//! The one node to look at for a block, or for its change.

use worldloom_engine::trace::{TerrainTrace, TraceOptions, Visit, Write};
use worldloom_engine::{Area, BlockPos, ChunkPos, Generator, Source};

use crate::location::Location;

/// The last prop that wrote a block of the world, or else the material provider that gave it.
pub fn author(generator: &Generator, at: BlockPos) -> Option<Location> {
    author_of(&writes(generator, at), &generator.trace_terrain(at))
}

pub(super) fn author_of(writes: &[Write], terrain: &TerrainTrace) -> Option<Location> {
    let by_prop = writes.iter().rfind(|write| !write.is_masked).map(|write| &write.node);
    by_prop.or(provider(terrain)).map(Location::from)
}

/// The node of the first stage at which two worlds part at a block. It is the later world's, unless that lacks it.
pub fn cause_of_change(generators: [&Generator; 2], at: BlockPos) -> Option<Location> {
    let [old, new] = generators.map(|generator| generator.trace_terrain(at));
    let in_density = |own: &str, visits: &[Visit]| {
        let known = old.blend.iter().find(|part| generators[0].world().biome(part.biome).id == own)?;
        first_difference(&known.visits, visits).map(Location::from)
    };
    if old.content == new.content {
        let mut writers = generators.into_iter().rev().flat_map(|generator| writes(generator, at).into_iter().rev());
        return writers.find(|write| !write.is_masked).map(|write| (&write.node).into());
    }
    let world = generators[1].world();
    if generators[0].world().biome(old.biome).id != world.biome(new.biome).id {
        return Some(first_difference(&old.map.1, &new.map.1).unwrap_or(&world.biome(new.biome).source).into());
    }
    // Another depth or solidity comes from the density, and anything else from the providers.
    let mut parts = new.blend.iter().filter(|_| old.counters != new.counters);
    let density = parts.find_map(|part| in_density(&world.biome(part.biome).id, &part.visits));
    density.or_else(|| provider(&new).or(provider(&old)).map(Location::from))
}

fn writes(generator: &Generator, at @ [x, _, z]: BlockPos) -> Vec<Write> {
    let (chunk, options) =
        (Area::new(ChunkPos::containing(x, z), 1, 1), TraceOptions { strays_of: &[], watch: Some(at) });
    chunk.map_or(Vec::new(), |chunk| generator.trace(chunk, options).writes)
}

/// The innermost of those that gave a result.
fn provider(terrain: &TerrainTrace) -> Option<&Source> {
    terrain.providers.iter().rfind(|asked| asked.result.is_some()).map(|asked| &asked.node)
}

/// Follows a difference of value down the inputs, to the node that starts it.
fn first_difference<'a>(old: &[Visit], new: &'a [Visit]) -> Option<&'a Source> {
    let ((old_root, old), (root, new)) = (old.split_first()?, new.split_first()?);
    if old_root.value.to_bits() == root.value.to_bits() {
        return None;
    }
    let (old, new) = (inputs(old, root.depth + 1), inputs(new, root.depth + 1));
    // If it reads its inputs elsewhere, they differ without being changed.
    let is_alike = old_root.node.type_name == root.node.type_name
        && old.len() == new.len()
        && old.iter().zip(&new).all(|(old, new)| old[0].position == new[0].position);
    let mut pairs = old.into_iter().zip(new).filter(|_| is_alike);
    pairs.find_map(|(old, new)| first_difference(old, new)).or(Some(&root.node))
}

/// Cuts the visits below a node into those of each input.
fn inputs(visits: &[Visit], depth: usize) -> Vec<&[Visit]> {
    visits.chunk_by(|_, next| next.depth > depth).collect()
}
