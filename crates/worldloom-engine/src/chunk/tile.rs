//! Columns as runs of equal values, which is how blocks are kept from the first stage to the last.

use std::ops::Range;

use super::Entity;
use crate::material::Cell;
use crate::space::{HEIGHT, TILE_COLUMNS};

/// A value from the end of the run below up to just short of `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stretch<T> {
    pub end: u16,
    pub value: T,
}

/// The run that holds a height within the world.
#[inline]
pub fn run_at<T: Copy>(column: &[Stretch<T>], y: i32) -> (Range<i32>, T) {
    let index = if column.len() <= 16 {
        column.iter().take_while(|run| i32::from(run.end) <= y).count()
    } else {
        column.partition_point(|run| i32::from(run.end) <= y)
    };
    let start = index.checked_sub(1).map_or(0, |below| column[below].end);
    (start.into()..column[index].end.into(), column[index].value)
}

/// The columns of a tile.
#[derive(Clone, Debug)]
pub struct Columns<T> {
    /// Where each column's runs start, and where the last one's end.
    starts: [u16; TILE_COLUMNS + 1],
    runs: Vec<Stretch<T>>,
    finished: usize,
}

impl<T: Copy + PartialEq> Columns<T> {
    pub fn with_capacity(runs: usize) -> Self {
        Self { starts: [0; TILE_COLUMNS + 1], runs: Vec::with_capacity(runs), finished: 0 }
    }

    pub fn filled(value: T) -> Self {
        let runs = vec![Stretch { end: HEIGHT as u16, value }; TILE_COLUMNS];
        Self { starts: std::array::from_fn(|column| column as u16), runs, finished: TILE_COLUMNS }
    }

    /// From the value of every block, column by column and upward.
    pub fn of_blocks(values: impl IntoIterator<Item = T>) -> Self {
        let mut columns = Self::with_capacity(TILE_COLUMNS);
        values.into_iter().enumerate().for_each(|(index, value)| columns.push(index % HEIGHT + 1, value));
        columns
    }

    /// Fills the first unfinished column up to `end`.
    #[inline]
    pub fn push(&mut self, end: usize, value: T) {
        match self.runs[usize::from(self.starts[self.finished])..].last_mut() {
            Some(last) if last.value == value => last.end = end as u16,
            _ => self.runs.push(Stretch { end: end as u16, value }),
        }
        if end == HEIGHT {
            self.finish_column();
        }
    }

    pub fn push_column(&mut self, runs: &[Stretch<T>]) {
        self.runs.extend_from_slice(runs);
        self.finish_column();
    }

    fn finish_column(&mut self) {
        self.finished += 1;
        self.starts[self.finished] = self.runs.len() as u16;
    }

    #[inline]
    pub fn column(&self, index: usize) -> &[Stretch<T>] {
        &self.runs[self.starts[index].into()..self.starts[index + 1].into()]
    }
}

/// What a stage has made of one tile.
#[derive(Clone, Debug)]
pub struct Tile {
    pub columns: Columns<Cell>,
    pub entities: Vec<Entity>,
}

impl From<Columns<Cell>> for Tile {
    fn from(columns: Columns<Cell>) -> Self {
        Self { columns, entities: Vec::new() }
    }
}
