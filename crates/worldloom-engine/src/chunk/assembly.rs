//! Putting a chunk together from values that no world made, such as those of a save.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Chunk, Columns, Entity, FinishedTile, Tile, Tint};
use crate::Point;
use crate::material::{Cell, EnvironmentId, ExactPalette};
use crate::space::{CHUNK_SIZE, CHUNK_TILES, ChunkPos, HEIGHT, TILE_COLUMNS};

/// What one position holds. `Empty` is the name of no block and of no fluid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Contents<'a> {
    pub block: &'a str,
    pub rotation: u8,
    pub filler: u16,
    pub support: u8,
    pub state: Option<&'a str>,
    pub fluid: &'a str,
    pub level: u8,
}

/// A chunk that starts as air. Its columns are numbered 32·z + x, and each is filled from the bottom up.
pub struct Assembly<'a> {
    palette: ExactPalette<'a>,
    known: FxHashMap<Contents<'a>, Cell>,
    columns: Vec<ColumnParts>,
    entities: Vec<Entity>,
}

/// Each value with the height at which it starts.
#[derive(Clone, Default)]
struct ColumnParts {
    cells: Vec<(usize, Cell)>,
    environments: Vec<(usize, EnvironmentId)>,
    tint: Tint,
}

impl Default for Assembly<'_> {
    fn default() -> Self {
        let columns = vec![ColumnParts::default(); CHUNK_SIZE * CHUNK_SIZE];
        Self { palette: ExactPalette::default(), known: FxHashMap::default(), columns, entities: Vec::new() }
    }
}

impl<'a> Assembly<'a> {
    /// Sets a column's contents from a height upward.
    pub fn fill(&mut self, column: usize, from: usize, contents: Contents<'a>) {
        let cell = *self.known.entry(contents).or_insert_with(|| self.palette.cell(contents));
        self.columns[column].cells.push((from, cell));
    }

    /// Sets a column's environment from a height upward.
    pub fn environment(&mut self, column: usize, from: usize, name: &'a str) {
        self.columns[column].environments.push((from, self.palette.environment(name)));
    }

    pub fn tint(&mut self, column: usize, argb: u32) {
        self.columns[column].tint = Tint::from_argb(argb);
    }

    /// Adds an entity of no prefab. Its index is its place among these.
    pub fn entity(&mut self, position: Point, json: &str) {
        let index = self.entities.len() as u32;
        self.entities.push(Entity { position, rotation: 0, prefab: "".into(), index, json: json.into() });
    }

    /// Nothing if it has more than 65,535 names, pairs of names or block states.
    pub fn finish(self, position: ChunkPos) -> Option<Chunk> {
        let mut entities = self.entities;
        let tile = |index| {
            let columns: [_; TILE_COLUMNS] = std::array::from_fn(|column| {
                let [x, z] = ChunkPos::default().tile(index).column(column);
                &self.columns[z as usize * CHUNK_SIZE + x as usize]
            });
            let blocks = Tile { columns: runs(columns.map(|it| &it.cells)), entities: std::mem::take(&mut entities) };
            let environments = runs(columns.map(|it| &it.environments));
            FinishedTile { blocks: Arc::new(blocks), environments, tints: columns.map(|it| it.tint) }
        };
        Some(Chunk { position, tiles: (0..CHUNK_TILES).map(tile).collect(), palette: Arc::new(self.palette.finish()?) })
    }
}

fn runs<T: Copy + Default + PartialEq>(columns: [&Vec<(usize, T)>; TILE_COLUMNS]) -> Columns<T> {
    let mut runs = Columns::with_capacity(TILE_COLUMNS);
    for starts in columns {
        let (mut start, mut value) = (0, T::default());
        for &(end, next) in starts.iter().filter(|(from, _)| *from < HEIGHT).chain(&[(HEIGHT, T::default())]) {
            if end > start {
                runs.push(end, value);
            }
            (start, value) = (end, next);
        }
    }
    runs
}
