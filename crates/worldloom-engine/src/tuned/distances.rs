//! The distances from a tile's columns to the biomes around it, for all 64 at once.

use std::array;

use smallvec::{SmallVec, smallvec};

use crate::generator::BiomeMap;
use crate::space::{Rect, TILE_COLUMNS, TilePos, bits};
use crate::world::{BiomeId, Blending, Distances, TileBlend};

/// Squared distances are far below 2²⁴, so they are exact in 32 bits, whose minimum every vector level has.
type Squares<const N: usize> = [f32; N];

pub fn blend(blending: &Blending, tile: TilePos, biomes: &BiomeMap) -> TileBlend {
    let own = biomes.tile(tile);
    let reach = tile.rect().grown([blending.search_radius + 1; 2]);
    if biomes.chunks(reach).all(|chunk| chunk.present[..] == own.columns[..1]) {
        return blending.of_lone_biome(own.columns[0]);
    }

    let mut nearest = SmallVec::<[(BiomeId, Squares<TILE_COLUMNS>); 4]>::new();
    for other in reach.tiles() {
        for &(biome, columns) in &biomes.tile(other).parts {
            if own.parts[..] == [(biome, u64::MAX)] {
                continue;
            }
            let known = nearest.iter().position(|known| known.0 == biome).unwrap_or_else(|| {
                nearest.push((biome, [f32::INFINITY; TILE_COLUMNS]));
                nearest.len() - 1
            });
            approach(&mut nearest[known].1, blending, tile, other, columns);
        }
    }

    let farthest = blending.farthest_square() as f32;
    blending.of_tile(&own.columns, |column| {
        let mut distances: Distances = smallvec![(own.columns[column], 0)];
        let others =
            nearest.iter().filter(|(biome, squares)| *biome != own.columns[column] && squares[column] <= farthest);
        distances.extend(others.map(|(biome, squares)| (*biome, squares[column] as i32)));
        // A sum of two is the same in either order.
        if distances.len() > 2 && distances.iter().filter(|it| blending.counts(it.1)).count() > 2 {
            distances.sort_by_cached_key(|&(biome, _)| first_meeting(blending, tile.column(column), biome, biomes));
        }
        distances
    })
}

/// Lowers each column's square to that of the nearest of some columns of another tile.
fn approach(squares: &mut Squares<TILE_COLUMNS>, blending: &Blending, tile: TilePos, other: TilePos, columns: u64) {
    let lower = |a: f32, b: f32| if b < a { b } else { a };
    // Along one axis, from each of the tile's eight rows to the nearest of some rows of the other tile.
    let along = |axis: usize, first: usize, last: usize| -> Squares<8> {
        let (from, to) = (tile.column(0)[axis], other.column(0)[axis]);
        array::from_fn(|row| {
            let at = from + row as i32;
            let gap = (to + first as i32 - at).max(at - to - last as i32).max(0);
            if to >> 3 >= blending.first_tile(at) { (gap * gap) as f32 } else { f32::INFINITY }
        })
    };
    let mut offer = |xs: Squares<8>, zs: Squares<8>| {
        for (row, x) in squares.as_chunks_mut::<8>().0.iter_mut().zip(xs) {
            *row = array::from_fn(|z| lower(row[z], x + zs[z]));
        }
    };
    if columns == u64::MAX {
        return offer(along(0, 0, 7), along(1, 0, 7));
    }
    for (x, mut row) in columns.to_le_bytes().into_iter().map(u32::from).enumerate() {
        while row != 0 {
            let first = row.trailing_zeros();
            let end = first + (row >> first).trailing_ones();
            offer(along(0, x, x), along(1, first as usize, end as usize - 1));
            row &= u32::MAX << end;
        }
    }
}

/// Where the game's search around a column first meets a biome.
fn first_meeting(
    blending: &Blending,
    [x, z]: [i32; 2],
    biome: BiomeId,
    biomes: &BiomeMap,
) -> Option<(i32, i32, usize)> {
    let is_near = |[u, w]: [i32; 2]| (u - x).pow(2) + (w - z).pow(2) <= blending.farthest_square();
    let reach = Rect::square([x, z], 1).grown([blending.search_radius + 1; 2]);
    reach.tiles().filter(|tile| tile.x >= blending.first_tile(x) && tile.z >= blending.first_tile(z)).find_map(|tile| {
        let Rect { min, max } = tile.rect();
        is_near([x.clamp(min[0], max[0] - 1), z.clamp(min[1], max[1] - 1)]).then_some(())?;
        bits(biomes.tile(tile).columns_of(biome)).find(|&it| is_near(tile.column(it))).map(|it| (tile.x, tile.z, it))
    })
}
