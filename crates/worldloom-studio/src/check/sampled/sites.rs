//! The places at which props are tried.

use worldloom_engine::{BiomeId, ChunkPos, Generator};

const PER_WORLD: i32 = 4096;

/// How far from the origin the sites lie, in turn, as powers of two in chunks: maps come in all scales.
const REACHES: [i32; 4] = [4, 8, 6, 8];

#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub generator: &'a Generator,
    pub chunk: ChunkPos,
    /// That of the chunk's middle.
    pub biome: BiomeId,
}

/// Any first few of them are evenly spread, and the very first is the origin.
pub fn of(generator: &Generator) -> Vec<Site<'_>> {
    // The fractions of the R2 sequence, in 32 bits.
    const STEPS: [u32; 2] = [0xc13f_a9a9, 0x91e1_0da5];
    let chunk = |index: i32| {
        let reach = REACHES[index as usize % REACHES.len()];
        let [x, z] = STEPS.map(|step| index.wrapping_mul(step as i32) >> (31 - reach));
        ChunkPos::new(x, z)
    };
    let chunks: Vec<_> = (0..PER_WORLD).map(chunk).collect();
    let middles: Vec<_> = chunks.iter().map(|chunk| [chunk.x, chunk.z].map(|it| it * 32 + 16)).collect();
    chunks
        .into_iter()
        .zip(generator.biomes_at(&middles))
        .map(|(chunk, biome)| Site { generator, chunk, biome })
        .collect()
}

/// The first site of each list, then the second of each, and so on.
pub fn in_turn(lists: Vec<Vec<Site>>) -> Vec<Site> {
    let mut numbered: Vec<_> = lists.into_iter().flat_map(|list| list.into_iter().enumerate()).collect();
    numbered.sort_by_key(|&(number, _)| number);
    numbered.into_iter().map(|(_, site)| site).collect()
}
