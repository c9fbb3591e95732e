//! What spares a batch of blocks its work: values by column, by height and by level, and the shortcuts of its box.

use std::ops::Range;

use smallvec::SmallVec;

use super::Machine;
use super::batch::{Batch, Knowledge, Recalled, Value};
use super::blocks::Blocks;
use super::frame::{Shortcut, TerrainLookUp};
use super::kernels::Lanes;
use super::pool::Pooled;
use super::tape::{Levelled, Op, OpId};
use crate::space::{BlockPos, TILE_COLUMNS};

/// A [`Levelled`] value for all columns of a tile, with the number of its function and the bits of its level.
pub type Row = ((usize, u64), [f64; TILE_COLUMNS]);

/// What a batch of blocks takes from its frame.
pub struct Known<'f, 'a> {
    pub machine: Machine<'a>,
    pub terrain: Option<TerrainLookUp<'a>>,
    pub columns: &'f mut Batch,
    pub blocks: &'f Blocks,
    pub shortcuts: &'f [Shortcut],
    pub rows: &'f mut Vec<Row>,
    pub ys: Range<i32>,
}

impl Knowledge for Known<'_, '_> {
    fn recall(&mut self, id: OpId, batch: &mut Batch) -> Option<Recalled> {
        let (step, blocks) = (&self.machine.tape[id], self.blocks);
        let value = match self.shortcuts[id.index()] {
            Shortcut::Same(other) => return Some(Recalled::Same(other)),
            Shortcut::Constant(value) => Value::Uniform(value),
            Shortcut::None if !step.varies.height => {
                let value = self.columns.value(self.machine, id, &mut ());
                match self.columns.lanes(value) {
                    Lanes::Uniform(value) => Value::Uniform(value),
                    Lanes::Each(by_column) => batch.make(|out| blocks.spread_columns(by_column, out)),
                }
            }
            Shortcut::None if matches!(step.op, Op::Input) => batch.make(|out| blocks.spread_heights(f64::from, out)),
            Shortcut::None if let Some(levelled) = step.levelled => self.by_levels(id, levelled, batch)?,
            Shortcut::None => {
                let table = self.machine.by_height(id, self.ys.clone())?;
                batch.make(|out| blocks.spread_heights(|y| table[y as usize], out))
            }
        };
        Some(Recalled::Value(value))
    }

    fn terrain(&self, blocks: &[BlockPos]) -> Vec<f64> {
        self.terrain.map_or_else(|| ().terrain(blocks), |terrain| terrain(blocks))
    }
}

impl Known<'_, '_> {
    /// Works a value out once for each level, unless that would take more lanes than the batch has.
    fn by_levels(&mut self, id: OpId, Levelled { level, function }: Levelled, batch: &mut Batch) -> Option<Value> {
        let (levels, blocks) = (self.machine.by_height(level, self.ys.clone())?, self.blocks);
        let key = |y: i32| (function, levels[y as usize].to_bits());
        let place = |rows: &[Row], y| rows.iter().rposition(|row| row.0 == key(y));
        let mut missing: SmallVec<[i32; 8]> = blocks.layers.iter().map(|layer| layer.0).collect();
        missing.dedup_by_key(|&mut y| key(y));
        missing.retain(|&mut y| place(self.rows, y).is_none());
        if missing.len() * TILE_COLUMNS >= blocks.len {
            return None;
        }
        for y in missing {
            let values = self.whole_layer(id, y);
            self.rows.push((key(y), values));
        }
        Some(batch.make(|out| {
            for (y, _, lanes) in blocks.segments() {
                let (_, row) = &self.rows[place(self.rows, y).expect("each level has its row by now")];
                lanes.for_each(|lane| out[lane] = row[usize::from(blocks.columns[lane])]);
            }
        }))
    }

    fn whole_layer(&mut self, id: OpId, y: i32) -> [f64; TILE_COLUMNS] {
        let (mut blocks, mut batch) = (Blocks::NONE, Pooled::<Batch>::take());
        blocks.set([(y, u64::MAX)].into_iter());
        batch.start(self.machine, TILE_COLUMNS);
        let mut known = Known { blocks: &blocks, columns: self.columns, rows: self.rows, ys: self.ys.clone(), ..*self };
        let value = batch.value(self.machine, id, &mut known);
        batch.numbers(value).try_into().expect("a layer has a lane for each column")
    }
}
