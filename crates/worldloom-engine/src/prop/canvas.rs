//! What a prop writes to.

use std::array;
use std::ops::Range;

use smallvec::SmallVec;

use super::layers::Layers;
use super::{Blocks, Mask};
use crate::chunk::{Columns, Entity, Stretch, Tile, run_at};
use crate::extent::Extent;
use crate::material::Cell;
use crate::space::{Rect, TILE_COLUMNS, TilePos, block_of, overlap};

/// A column that can be changed. It is empty until it is first written.
#[derive(Clone, Default)]
pub struct Draft(SmallVec<[Stretch<Cell>; 14]>);

impl Draft {
    pub fn of(runs: &[Stretch<Cell>]) -> Self {
        Self(SmallVec::from_slice(runs))
    }

    /// Sets some heights within the world, and keeps the runs maximal.
    fn set(&mut self, ys: Range<i32>, value: Cell) {
        let (runs, start, end) = (&mut self.0, ys.start as u16, ys.end as u16);
        // The runs `first..last` end within the new one, and go.
        let mut first = runs.iter().take_while(|run| run.end <= start).count();
        let last = first + runs[first..].iter().take_while(|run| run.end <= end).count();
        let mut new = SmallVec::<[_; 2]>::new();
        let cuts_a_run = first.checked_sub(1).map_or(0, |below| runs[below].end) < start;
        if cuts_a_run && runs[first].value != value {
            new.push(Stretch { end: start, value: runs[first].value });
        } else if !cuts_a_run && first > 0 && runs[first - 1].value == value {
            first -= 1;
        }
        if runs.get(last).is_none_or(|above| above.value != value) {
            new.push(Stretch { end, value });
        }
        let reused = new.len().min(last - first);
        runs[first..first + reused].copy_from_slice(&new[..reused]);
        if reused < new.len() {
            runs.insert_from_slice(first + reused, &new[reused..]);
        } else if first + reused < last {
            runs.drain(first + reused..last);
        }
    }
}

/// A copy of one column stands for whichever is asked for.
impl Blocks for Draft {
    fn column(&self, _: i32, _: i32) -> &[Stretch<Cell>] {
        &self.0
    }
}

struct DraftTile {
    columns: [Draft; TILE_COLUMNS],
    entities: Vec<Entity>,
}

/// The output of a stage over a region of whole tiles. It starts as the stage's input.
pub struct Sheet<'a> {
    input: &'a dyn Blocks,
    /// The region, in tile coordinates.
    grid: Rect,
    tiles: Vec<Option<Box<DraftTile>>>,
}

/// A sheet as one prop sees it.
pub struct Canvas<'a> {
    pub(super) sheet: Sheet<'a>,
    pub(super) layers: Layers,
    /// The blocks that may be written now, in the prop's coordinates.
    pub space: Extent,
    /// In the world, the tile that the game would be working on, or several for props that cannot tell.
    pub unit: Extent,
}

impl<'a> Canvas<'a> {
    pub fn new(input: &'a dyn Blocks, region: Rect) -> Self {
        let (grid, whole) = (region.in_tiles(), Extent::over(region));
        let sheet = Sheet { input, grid, tiles: (0..grid.count()).map(|_| None).collect() };
        Self { sheet, layers: Layers::default(), space: whole, unit: whole }
    }

    pub fn work_on(&mut self, unit: Rect) {
        (self.unit, self.space) = (Extent::over(unit), Extent::over(unit));
    }

    /// Writes some heights of a column, as far as they are in the space and the masks allow.
    pub fn fill(&mut self, column @ [x, z]: [i32; 2], ys: Range<i32>, cell: Cell, mask: &Mask) {
        let ys = overlap(ys, self.space.heights());
        if ys.is_empty() || !self.space.columns().contains(x, z) {
            return;
        }
        if !self.layers.are_none() {
            return self.fill_through_layers(column, ys, cell, mask);
        }
        let Some(replaceable) = mask.replaceable_by(cell) else { return };
        let filter = (!replaceable.is_everything()).then_some(|present| replaceable.contains(present));
        self.sheet.write(column, ys, cell, filter);
    }

    /// Adds an entity at its position in the world, if that lies in the unit.
    pub fn add(&mut self, entity: Entity) {
        let at @ [x, _, z] = block_of(entity.position);
        if self.unit.contains(at) {
            self.note(|recorder| recorder.notes().entities += 1);
            self.sheet.draft(x, z).entities.push(entity);
        }
    }

    /// Each tile of the region, with nothing for one that is still as in the input.
    pub fn finish<'i>(self, input: impl Fn(TilePos) -> &'i Tile) -> Vec<(TilePos, Option<Tile>)> {
        let freeze = |before: &Tile, draft: Box<DraftTile>| {
            let runs = |index: usize| match &draft.columns[index].0[..] {
                [] => before.columns.column(index),
                written => written,
            };
            let mut columns = Columns::with_capacity((0..TILE_COLUMNS).map(|index| runs(index).len()).sum());
            (0..TILE_COLUMNS).for_each(|index| columns.push_column(runs(index)));
            Tile { columns, entities: [&before.entities[..], &draft.entities].concat() }
        };
        let Sheet { grid, tiles, .. } = self.sheet;
        let positions = grid.columns().map(|[x, z]| TilePos { x, z });
        positions.zip(tiles).map(|(tile, draft)| (tile, draft.map(|draft| freeze(input(tile), draft)))).collect()
    }
}

impl Blocks for Sheet<'_> {
    fn column(&self, x: i32, z: i32) -> &[Stretch<Cell>] {
        let draft = self.tiles[self.grid.index(x >> 3, z >> 3)].as_ref();
        let written = draft.map(|tile| &tile.columns[TilePos::column_index(x, z)].0[..]);
        written.filter(|runs| !runs.is_empty()).unwrap_or_else(|| self.input.column(x, z))
    }
}

impl Sheet<'_> {
    /// Writes some heights of a column, within the world and the region, over the cells that a filter allows.
    #[inline]
    pub fn write(&mut self, [x, z]: [i32; 2], ys: Range<i32>, cell: Cell, filter: Option<impl Fn(Cell) -> bool>) {
        let input = self.input;
        let column = &mut self.draft(x, z).columns[TilePos::column_index(x, z)];
        if column.0.is_empty() {
            column.0.extend_from_slice(input.column(x, z));
        }
        let Some(allows) = filter else { return column.set(ys, cell) };
        let mut y = ys.start;
        while y < ys.end {
            let (run, present) = run_at(&column.0, y);
            if allows(present) {
                column.set(y..run.end.min(ys.end), cell);
            }
            y = run.end;
        }
    }

    fn draft(&mut self, x: i32, z: i32) -> &mut DraftTile {
        let blank = || Box::new(DraftTile { columns: array::from_fn(|_| Draft::default()), entities: Vec::new() });
        self.tiles[self.grid.index(x >> 3, z >> 3)].get_or_insert_with(blank)
    }
}

#[cfg(test)]
mod tests {
    use worldloom_noise::Lcg;

    use super::*;
    use crate::HEIGHT;

    #[test]
    fn a_draft_keeps_the_maximal_runs_of_its_blocks() {
        let mut random = Lcg::new(1);
        let mut blocks = [Cell::EMPTY; HEIGHT];
        let mut draft = Draft::of(Columns::of_blocks(blocks).column(0));
        for _ in 0..5_000 {
            let (start, longest) = (random.next_below(41) * 8 % 320, 1 << random.next_below(10));
            let ys = start..(start + 1 + random.next_below(longest)).min(320);
            let cell = Cell::EMPTY.turned(random.next_below(3) as u8);
            blocks[ys.start as usize..ys.end as usize].fill(cell);
            draft.set(ys, cell);
            assert_eq!(&draft.0[..], Columns::of_blocks(blocks).column(0));
        }
    }
}
