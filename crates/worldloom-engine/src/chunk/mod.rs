//! A finished chunk.

mod assembly;
mod contents;
mod dump;
mod tile;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub use assembly::{Assembly, Contents};
pub use contents::{Block, Entity, Fluid, Tint};
pub(crate) use tile::{Columns, Stretch, Tile, run_at};

use crate::material::{Cell, EnvironmentId, Palette};
use crate::space::{CHUNK_SIZE, ChunkPos, HEIGHT, TILE_COLUMNS, TilePos};

/// The blocks, fluids, environments, tints and entities of 32 × 32 columns.
///
/// Its methods take x and z within the chunk, from 0 to 31, and y from 0 to 319. They panic on anything larger.
#[derive(Clone)]
pub struct Chunk {
    pub(crate) position: ChunkPos,
    pub(crate) palette: Arc<Palette>,
    pub(crate) tiles: Vec<FinishedTile>,
}

#[derive(Clone)]
pub(crate) struct FinishedTile {
    pub blocks: Arc<Tile>,
    pub environments: Columns<EnvironmentId>,
    pub tints: [Tint; TILE_COLUMNS],
}

impl Chunk {
    /// Which chunk this is.
    pub fn position(&self) -> ChunkPos {
        self.position
    }

    /// The block at a position.
    pub fn block(&self, x: usize, y: usize, z: usize) -> Block<'_> {
        Block::of(value_at(self.column(x, z).cells, y), &self.palette)
    }

    /// The fluid at a position. A block and a fluid can share one.
    pub fn fluid(&self, x: usize, y: usize, z: usize) -> Option<Fluid<'_>> {
        Fluid::of(value_at(self.column(x, z).cells, y), &self.palette)
    }

    /// The id of the environment at a position.
    pub fn environment(&self, x: usize, y: usize, z: usize) -> &str {
        self.palette.environment(value_at(self.column(x, z).environments, y))
    }

    /// One column, which is the fast way to read many blocks.
    pub fn column(&self, x: usize, z: usize) -> Column<'_> {
        assert!(x < CHUNK_SIZE && z < CHUNK_SIZE, "the column ({x}, {z}) is outside the chunk");
        let (x, z) = (x as i32, z as i32);
        let (tile, index) = (&self.tiles[TilePos::containing(x, z).index_in_chunk()], TilePos::column_index(x, z));
        let (cells, environments) = (tile.blocks.columns.column(index), tile.environments.column(index));
        Column { palette: &self.palette, cells, environments, tint: tile.tints[index] }
    }

    /// Its entities. Their order has no meaning.
    pub fn entities(&self) -> impl Iterator<Item = &Entity> {
        self.tiles.iter().flat_map(|tile| &tile.blocks.entities)
    }
}

impl fmt::Debug for Chunk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Chunk").field("position", &self.position).finish_non_exhaustive()
    }
}

/// One column of a chunk.
#[derive(Clone, Copy)]
pub struct Column<'a> {
    palette: &'a Palette,
    cells: &'a [Stretch<Cell>],
    environments: &'a [Stretch<EnvironmentId>],
    tint: Tint,
}

impl<'a> Column<'a> {
    /// The colour of its grass and leaves.
    pub fn tint(&self) -> Tint {
        self.tint
    }

    /// Its blocks and fluids from y = 0 upward, in runs that cover every height. Neighbours may be equal.
    pub fn runs(&self) -> impl DoubleEndedIterator<Item = Run<'a>> + use<'a> {
        let palette = self.palette;
        let run =
            move |(heights, cell)| Run { heights, block: Block::of(cell, palette), fluid: Fluid::of(cell, palette) };
        with_heights(self.cells).map(run)
    }

    /// Its environments from y = 0 upward, each with its heights.
    pub fn environments(&self) -> impl DoubleEndedIterator<Item = (Range<usize>, &'a str)> + use<'a> {
        let palette = self.palette;
        with_heights(self.environments).map(move |(heights, id)| (heights, palette.environment(id)))
    }
}

impl fmt::Debug for Column<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.runs()).finish()
    }
}

/// Heights of a column that hold the same block and fluid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run<'a> {
    /// The values of y.
    pub heights: Range<usize>,
    /// The block at each.
    pub block: Block<'a>,
    /// The fluid at each.
    pub fluid: Option<Fluid<'a>>,
}

fn value_at<T: Copy>(column: &[Stretch<T>], y: usize) -> T {
    assert!(y < HEIGHT, "the height {y} is outside the world");
    run_at(column, y as i32).1
}

fn with_heights<T: Copy>(column: &[Stretch<T>]) -> impl DoubleEndedIterator<Item = (Range<usize>, T)> {
    column.iter().enumerate().map(|(index, run)| {
        let start = index.checked_sub(1).map_or(0, |below| column[below].end);
        (start.into()..run.end.into(), run.value)
    })
}
