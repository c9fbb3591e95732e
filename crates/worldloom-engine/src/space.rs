//! Coordinates: blocks, tiles, chunks, and areas of them.

use std::ops::Range;

use crate::limits;

/// The number of blocks in a column: y runs from 0 to 319.
pub const HEIGHT: usize = 320;
/// The number of columns along each side of a chunk.
pub const CHUNK_SIZE: usize = 32;

pub(crate) const WORLD_HEIGHTS: Range<i32> = 0..HEIGHT as i32;
pub(crate) const TILE_COLUMNS: usize = 64;
pub(crate) const CHUNK_TILES: usize = 16;

/// A position that need not be whole: x, y and z.
pub type Point = [f64; 3];
/// The position of a block: x, y and z.
pub type BlockPos = [i32; 3];

#[inline]
pub(crate) fn block_of(point: Point) -> BlockPos {
    point.map(|coordinate| {
        // `floor` is a library call on processors that the build cannot rule out.
        let truncated = coordinate as i32;
        truncated.saturating_sub((f64::from(truncated) > coordinate).into())
    })
}

pub(crate) fn point_of(block: BlockPos) -> Point {
    block.map(f64::from)
}

pub(crate) fn moved(block: BlockPos, by: [i32; 3]) -> BlockPos {
    [0, 1, 2].map(|axis| block[axis].wrapping_add(by[axis]))
}

pub(crate) fn overlap(a: Range<i32>, b: Range<i32>) -> Range<i32> {
    a.start.max(b.start)..a.end.min(b.end)
}

/// The places of the set bits, rising.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// The position of a chunk, which holds the 32 × 32 columns from (32·x, 32·z).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChunkPos {
    /// Towards the east.
    pub x: i32,
    /// Towards the south.
    pub z: i32,
}

impl ChunkPos {
    /// The chunk with these chunk coordinates.
    pub fn new(x: i32, z: i32) -> Self {
        Self { x, z }
    }

    /// The chunk that holds the column with these block coordinates.
    pub fn containing(x: i32, z: i32) -> Self {
        Self { x: x >> 5, z: z >> 5 }
    }

    /// Whether it can be generated: the world ends a little over 2.1 billion blocks from the origin.
    pub fn is_in_world(self) -> bool {
        [self.x, self.z].iter().all(|coordinate| coordinate.unsigned_abs() <= limits::CHUNK_COORDINATE.unsigned_abs())
    }

    pub(crate) fn tile(self, index: usize) -> TilePos {
        TilePos { x: self.x * 4 + (index / 4) as i32, z: self.z * 4 + (index % 4) as i32 }
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::square([self.x * 32, self.z * 32], 32)
    }
}

/// A rectangle of chunks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    min: ChunkPos,
    width: u32,
    depth: u32,
}

impl Area {
    /// `width` chunks along x and `depth` along z, from the lowest corner. Nothing if it is empty or leaves the world.
    pub fn new(min: ChunkPos, width: u32, depth: u32) -> Option<Self> {
        let last = |first: i32, count: u32| first.checked_add_unsigned(count.checked_sub(1)?);
        let max = ChunkPos::new(last(min.x, width)?, last(min.z, depth)?);
        (min.is_in_world() && max.is_in_world()).then_some(Self { min, width, depth })
    }

    /// The chunks that hold the square of blocks from `radius` before the centre to just short of `radius` after it.
    pub fn around(x: i32, z: i32, radius: u32) -> Option<Self> {
        let min = ChunkPos::containing(x.checked_sub_unsigned(radius)?, z.checked_sub_unsigned(radius)?);
        let after = radius.saturating_sub(1);
        let max = ChunkPos::containing(x.checked_add_unsigned(after)?, z.checked_add_unsigned(after)?);
        Self::new(min, max.x.abs_diff(min.x) + 1, max.z.abs_diff(min.z) + 1)
    }

    /// The chunk with the lowest x and z.
    pub fn min(self) -> ChunkPos {
        self.min
    }

    /// The number of chunks along x.
    pub fn width(self) -> u32 {
        self.width
    }

    /// The number of chunks along z.
    pub fn depth(self) -> u32 {
        self.depth
    }

    /// The number of chunks.
    pub fn count(self) -> u64 {
        u64::from(self.width) * u64::from(self.depth)
    }

    /// Whether the chunk is one of them.
    pub fn contains(self, chunk: ChunkPos) -> bool {
        (chunk.x.wrapping_sub(self.min.x) as u32) < self.width && (chunk.z.wrapping_sub(self.min.z) as u32) < self.depth
    }

    /// Its chunks row by row: z in the outer loop and x in the inner one.
    pub fn rows(self) -> impl Iterator<Item = ChunkPos> + Send + use<> {
        let Self { min, width, depth } = self;
        (0..depth as i32).flat_map(move |z| (0..width as i32).map(move |x| ChunkPos::new(min.x + x, min.z + z)))
    }

    pub(crate) fn rect(self) -> Rect {
        let last = ChunkPos::new(self.min.x + (self.width - 1) as i32, self.min.z + (self.depth - 1) as i32);
        self.min.rect().hull(last.rect())
    }

    /// Its chunks in strips that are narrow enough for the margins of one row to be remembered until the next.
    pub(crate) fn strips(self) -> impl Iterator<Item = ChunkPos> + Send + use<> {
        const WIDEST: u32 = 48;
        let strip_width = self.width.div_ceil(self.width.div_ceil(WIDEST));
        (0..self.width).step_by(strip_width as usize).flat_map(move |x| {
            let min = ChunkPos::new(self.min.x + x as i32, self.min.z);
            Self { min, width: strip_width.min(self.width - x), depth: self.depth }.rows()
        })
    }
}

/// The 8 × 8 columns from (8·x, 8·z), which are the game's unit of work. They are numbered with z running fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TilePos {
    pub x: i32,
    pub z: i32,
}

impl TilePos {
    pub fn containing(x: i32, z: i32) -> Self {
        Self { x: x >> 3, z: z >> 3 }
    }

    /// The number of a column in its tile.
    pub fn column_index(x: i32, z: i32) -> usize {
        ((x & 7) * 8 + (z & 7)) as usize
    }

    pub fn column(self, index: usize) -> [i32; 2] {
        [self.x * 8 + (index / 8) as i32, self.z * 8 + (index % 8) as i32]
    }

    pub fn block(self, column: usize, y: i32) -> BlockPos {
        let [x, z] = self.column(column);
        [x, y, z]
    }

    pub fn chunk(self) -> ChunkPos {
        ChunkPos::new(self.x >> 2, self.z >> 2)
    }

    pub fn index_in_chunk(self) -> usize {
        ((self.x & 3) * 4 + (self.z & 3)) as usize
    }

    pub fn rect(self) -> Rect {
        Rect::square(self.column(0), 8)
    }
}

/// The columns from `min` to just short of `max`, on x and z.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub min: [i32; 2],
    pub max: [i32; 2],
}

impl Rect {
    pub fn square(min: [i32; 2], side: i32) -> Self {
        Self { min, max: min.map(|low| low + side) }
    }

    pub fn of_column([x, _, z]: BlockPos) -> Self {
        Self::square([x, z], 1)
    }

    pub fn xs(self) -> Range<i32> {
        self.min[0]..self.max[0]
    }

    pub fn zs(self) -> Range<i32> {
        self.min[1]..self.max[1]
    }

    pub fn is_empty(self) -> bool {
        self.xs().is_empty() || self.zs().is_empty()
    }

    pub fn contains(self, x: i32, z: i32) -> bool {
        self.xs().contains(&x) && self.zs().contains(&z)
    }

    pub fn grown(self, by: [i32; 2]) -> Self {
        Self { min: [0, 1].map(|axis| self.min[axis] - by[axis]), max: [0, 1].map(|axis| self.max[axis] + by[axis]) }
    }

    /// With something added to each corner.
    pub fn widened(self, by: Self) -> Self {
        Self { min: [0, 1].map(|i| self.min[i] + by.min[i]), max: [0, 1].map(|i| self.max[i] + by.max[i]) }
    }

    pub fn overlap(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].max(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].min(other.max[axis])),
        }
    }

    pub fn hull(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].min(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].max(other.max[axis])),
        }
    }

    pub fn meets(self, other: Self) -> bool {
        !self.overlap(other).is_empty()
    }

    /// With x in the outer loop.
    pub fn columns(self) -> impl Iterator<Item = [i32; 2]> + use<> {
        self.xs().flat_map(move |x| self.zs().map(move |z| [x, z]))
    }

    /// The tiles that hold its columns, with x in the outer loop.
    pub fn tiles(self) -> impl Iterator<Item = TilePos> + use<> {
        self.in_tiles().columns().map(|[x, z]| TilePos { x, z })
    }

    /// The tiles that hold its columns, as a rectangle of tile coordinates.
    pub fn in_tiles(self) -> Self {
        self.in_squares(3)
    }

    /// Likewise for chunks.
    pub fn in_chunks(self) -> Self {
        self.in_squares(5)
    }

    fn in_squares(self, shift: u32) -> Self {
        let min = self.min.map(|low| low >> shift);
        Self { min, max: if self.is_empty() { min } else { self.max.map(|high| ((high - 1) >> shift) + 1) } }
    }

    pub fn count(self) -> usize {
        self.xs().len() * self.zs().len()
    }

    /// The place of a column in [`Self::columns`].
    pub fn index(self, x: i32, z: i32) -> usize {
        (x - self.min[0]) as usize * (self.max[1] - self.min[1]) as usize + (z - self.min[1]) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strips_hold_every_chunk_once() {
        let area = Area::new(ChunkPos::new(-70, 3), 101, 3).unwrap();
        let (mut strips, mut rows): (Vec<_>, Vec<_>) = (area.strips().collect(), area.rows().collect());
        strips.sort();
        rows.sort();
        assert_eq!(strips, rows);
    }

    #[test]
    fn a_radius_covers_twice_its_blocks() {
        assert_eq!(Area::around(0, 0, 1024), Area::new(ChunkPos::new(-32, -32), 64, 64));
        assert_eq!(Area::around(-1, 32, 0), Area::new(ChunkPos::new(-1, 1), 1, 1));
        assert_eq!(Area::around(i32::MAX, 0, 1), None);
    }
}
