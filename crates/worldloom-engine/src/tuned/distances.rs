//! The distances from a tile's columns to the biomes around it, for all 64 at once.

use std::array;

use smallvec::SmallVec;

use crate::generator::BiomeMap;
use crate::space::{Rect, TILE_COLUMNS, TilePos, bits};
use crate::world::{BiomeId, Blending, TileBlend};

/// Squared distances are far below 2²⁴, so they are exact in 32 bits, whose minimum every vector level has.
type Squares<const N: usize> = [f32; N];

/// The offsets of the tiles that may be in reach of a tile, nearest first, each with the least squared distance.
pub struct Neighbours(Vec<([i32; 2], f32)>);

impl Neighbours {
    pub fn new(blending: &Blending) -> Self {
        let least = |offset: [i32; 2]| offset.iter().map(|tiles| (tiles.abs() * 8 - 7).max(0).pow(2)).sum::<i32>();
        let around = Rect::square([0; 2], 8).grown([blending.search_radius + 1; 2]).in_tiles().columns();
        let mut offsets: Vec<_> = around.filter(|&offset| least(offset) <= blending.farthest_square()).collect();
        offsets.sort_by_key(|&offset| least(offset));
        Self(offsets.into_iter().map(|offset| (offset, least(offset) as f32)).collect())
    }
}

/// The nearest columns of one biome that have been found so far.
struct Nearest {
    biome: BiomeId,
    squares: Squares<TILE_COLUMNS>,
    /// The largest of them. A tile that lies farther off changes none.
    worst: f32,
}

pub struct Survey<'a> {
    pub blending: &'a Blending,
    pub tile: TilePos,
    pub biomes: &'a BiomeMap<'a>,
}

impl Survey<'_> {
    pub fn blend(&self, neighbours: &Neighbours) -> TileBlend {
        let (blending, own) = (self.blending, &self.biomes.tile(self.tile).columns);
        if self.biomes.chunks(self.reach()).all(|chunk| chunk.present[..] == own[..1]) {
            return blending.of_lone_biome(own[0]);
        }
        let nearest = self.nearest(neighbours);
        if nearest.len() == 1 {
            return blending.of_lone_biome(own[0]);
        }

        // A sum of two terrains is the same in either order.
        let counts = |it: &Nearest, column: usize| blending.counts(it.squares[column] as i32);
        let is_crowded = |column| nearest.iter().filter(|it| counts(it, column)).count() > 2;
        let crowded = if nearest.len() > 2 { columns_where(is_crowded) } else { 0 };
        let meetings: Vec<_> = (nearest.iter().filter(|_| crowded != 0))
            .map(|it| (it.biome, self.first_meetings(it.biome, crowded & columns_where(|column| counts(it, column)))))
            .collect();

        let farthest = blending.farthest_square() as f32;
        blending.of_tile(own, |column, distances| {
            for it in nearest.iter().filter(|it| it.squares[column] <= farthest) {
                distances.push((it.biome, it.squares[column] as i32));
            }
            if crowded >> column & 1 == 1 {
                distances.sort_by_key(|&(biome, _)| meetings.iter().find(|it| it.0 == biome).map(|it| it.1[column]));
            }
        })
    }

    fn reach(&self) -> Rect {
        self.tile.rect().grown([self.blending.search_radius + 1; 2])
    }

    fn nearest(&self, neighbours: &Neighbours) -> SmallVec<[Nearest; 4]> {
        let beyond = (self.blending.farthest_square() + 1) as f32;
        let mut all = SmallVec::<[Nearest; 4]>::new();
        for &([x, z], least) in &neighbours.0 {
            let other = TilePos { x: self.tile.x + x, z: self.tile.z + z };
            for &(biome, columns) in &self.biomes.tile(other).parts {
                let known = all.iter().position(|known| known.biome == biome).unwrap_or_else(|| {
                    all.push(Nearest { biome, squares: [beyond; TILE_COLUMNS], worst: beyond });
                    all.len() - 1
                });
                let Nearest { squares, worst, .. } = &mut all[known];
                if least < *worst {
                    self.approach(squares, other, columns);
                    // Numbers that are not negative are in the order of their bits, whose maximum vectorises.
                    *worst = f32::from_bits(squares.iter().fold(0, |most, it| most.max(it.to_bits() as i32)) as u32);
                }
            }
        }
        all
    }

    /// Lowers each column's square to that of the nearest of some columns of another tile.
    fn approach(&self, squares: &mut Squares<TILE_COLUMNS>, other: TilePos, columns: u64) {
        let lower = |a: f32, b: f32| if b < a { b } else { a };
        let higher = |a: f32, b: f32| if b > a { b } else { a };
        let (from, to) = (self.tile.column(0), other.column(0));
        // Along each axis, from each of the tile's eight rows to the first row of the other tile, if it sees that tile.
        let gaps: [[f32; 8]; 2] = array::from_fn(|axis| {
            array::from_fn(|row| match from[axis] + row as i32 {
                at if to[axis] >> 3 >= self.blending.first_tile(at) => (to[axis] - at) as f32,
                _ => f32::INFINITY,
            })
        });
        let along = |axis: usize, first: u32, last: u32| -> Squares<8> {
            let gap = |row: usize| higher(higher(gaps[axis][row] + first as f32, -gaps[axis][row] - last as f32), 0.0);
            array::from_fn(|row| gap(row) * gap(row))
        };
        // The columns are taken as rectangles: equal rows together, and each stretch of a row.
        let mut x = 0;
        for rows in columns.to_le_bytes().chunk_by(|a, b| a == b) {
            let (xs, mut row) = (along(0, x, x + rows.len() as u32 - 1), u32::from(rows[0]));
            while row != 0 {
                let first = row.trailing_zeros();
                let end = first + (row >> first).trailing_ones();
                let zs = along(1, first, end - 1);
                for (row, x) in squares.as_chunks_mut::<8>().0.iter_mut().zip(xs) {
                    *row = array::from_fn(|z| lower(row[z], x + zs[z]));
                }
                row &= u32::MAX << end;
            }
            x += rows.len() as u32;
        }
    }

    /// For some columns that have a biome in reach, how far the game's search gets before it meets that biome.
    fn first_meetings(&self, biome: BiomeId, mut open: u64) -> [usize; TILE_COLUMNS] {
        let (farthest, mut meetings) = (self.blending.farthest_square(), [usize::MAX; TILE_COLUMNS]);
        for (passed, other) in self.reach().tiles().enumerate() {
            let columns = self.biomes.tile(other).columns_of(biome);
            if columns == 0 || open == 0 {
                continue;
            }
            let mut squares = [f32::INFINITY; TILE_COLUMNS];
            self.approach(&mut squares, other, columns);
            for column in bits(open).filter(|&column| squares[column] <= farthest as f32) {
                let [x, z] = self.tile.column(column);
                let is_near = |[u, w]: [i32; 2]| (u - x).pow(2) + (w - z).pow(2) <= farthest;
                let first = bits(columns).find(|&it| is_near(other.column(it)));
                meetings[column] = passed * TILE_COLUMNS + first.unwrap_or_default();
                open &= !(1 << column);
            }
        }
        meetings
    }
}

fn columns_where(test: impl Fn(usize) -> bool) -> u64 {
    (0..TILE_COLUMNS).fold(0, |columns, column| columns | u64::from(test(column)) << column)
}
