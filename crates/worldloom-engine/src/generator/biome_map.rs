//! The first stage: a biome for each column.

use std::array;
use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::memory::OnDemand;
use crate::density::Fields;
use crate::space::{CHUNK_TILES, ChunkPos, Rect, TILE_COLUMNS, TilePos, point_of};
use crate::world::{BiomeId, World};

pub struct TileBiomes {
    pub columns: [BiomeId; TILE_COLUMNS],
    /// Each biome that occurs, with its columns as bits.
    pub parts: SmallVec<[(BiomeId, u64); 2]>,
}

impl TileBiomes {
    pub fn columns_of(&self, biome: BiomeId) -> u64 {
        self.parts.iter().find(|part| part.0 == biome).map_or(0, |part| part.1)
    }
}

pub struct ChunkBiomes {
    tiles: [TileBiomes; CHUNK_TILES],
    /// Each biome that occurs.
    pub present: SmallVec<[BiomeId; 4]>,
}

impl ChunkBiomes {
    pub(crate) fn new(world: &World, chunk: ChunkPos, fields: &dyn Fields) -> Self {
        if world.biomes.len() == 1 {
            let (only, columns) = (BiomeId(0), [BiomeId(0); TILE_COLUMNS]);
            let tiles = array::from_fn(|_| TileBiomes { columns, parts: smallvec![(only, u64::MAX)] });
            return Self { tiles, present: smallvec![only] };
        }
        let point = |index: usize| point_of(chunk.tile(index / TILE_COLUMNS).block(index % TILE_COLUMNS, 0));
        let points: Vec<_> = (0..CHUNK_TILES * TILE_COLUMNS).map(point).collect();
        let values = fields.at_loose_points(world.map, &points);
        let mut present = SmallVec::new();
        let tiles = array::from_fn(|tile| {
            let columns = array::from_fn(|column| world.biome_for(values[tile * TILE_COLUMNS + column]));
            let (mut parts, mut left) = (SmallVec::new(), u64::MAX);
            while let Some(&biome) = columns.get(left.trailing_zeros() as usize) {
                let own = columns.iter().rev().fold(0, |own, &other| own << 1 | u64::from(other == biome));
                parts.push((biome, own));
                left &= !own;
                if !present.contains(&biome) {
                    present.push(biome);
                }
            }
            TileBiomes { columns, parts }
        });
        Self { tiles, present }
    }
}

/// The biomes around one job.
pub struct BiomeMap<'a>(OnDemand<'a, Arc<ChunkBiomes>>);

impl<'a> BiomeMap<'a> {
    pub fn new(columns: Rect, of_chunk: impl Fn(ChunkPos) -> Arc<ChunkBiomes> + 'a) -> Self {
        Self(OnDemand::new(columns.in_chunks(), move |x, z| of_chunk(ChunkPos::new(x, z))))
    }

    pub fn chunks(&self, columns: Rect) -> impl Iterator<Item = &ChunkBiomes> {
        columns.in_chunks().columns().map(|[x, z]| &**self.0.get(x, z))
    }

    #[inline]
    pub fn tile(&self, tile: TilePos) -> &TileBiomes {
        &self.0.get(tile.chunk().x, tile.chunk().z).tiles[tile.index_in_chunk()]
    }

    #[inline]
    pub fn at(&self, x: i32, z: i32) -> BiomeId {
        self.tile(TilePos::containing(x, z)).columns[TilePos::column_index(x, z)]
    }
}
