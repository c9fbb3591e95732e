//! Sorting blocks by the value of a density, while working out as few values as possible.
//!
//! A box of blocks whose bounds lie within one class is settled whole. Any other is split along the height, down to
//! what fits one batch.

use std::ops::Range;

use fearless_simd::dispatch;
use worldloom_noise::Simd;
use worldloom_pack::deeper;

use super::batch::LANES;
use super::blocks::Blocks;
use super::frame::Frame;
use super::reduce::within;
use super::selection::Selection;
use super::tape::{Op, OpId};
use crate::math::{Band, Binary, Interval};
use crate::space::bits;

/// The values from `min` to `max`, both included, and perhaps NaN.
#[derive(Clone, Copy)]
pub struct Class {
    min: f64,
    max: f64,
    nan: bool,
}

impl Class {
    pub fn above(limit: f64) -> Self {
        Self { min: limit.next_up(), max: f64::INFINITY, nan: false }
    }

    #[inline(always)]
    fn holds(self, value: f64) -> bool {
        ((self.min <= value) & (value <= self.max)) | (self.nan & value.is_nan())
    }

    /// A bit for each of at most 64 values.
    #[inline(always)]
    fn members<S: fearless_simd::Simd>(self, simd: S, values: &[f64]) -> u64 {
        let numbers = within(simd, self.min, values, values, self.max);
        if !self.nan {
            return numbers;
        }
        let all = u64::MAX >> (64 - values.len());
        numbers | (all & !within(simd, f64::NEG_INFINITY, values, values, f64::INFINITY))
    }
}

impl From<Band> for Class {
    fn from(Band { min, max }: Band) -> Self {
        let (min, max) = if min < max { (min, max.next_down()) } else { (f64::NAN, f64::NAN) };
        Self { min, max, nan: false }
    }
}

/// An [`Interval`] for each column of a tile.
pub struct ColumnBounds {
    pub lows: [f64; 64],
    pub highs: [f64; 64],
    pub nan: bool,
}

/// The blocks of each class so far. A value belongs to the first class that holds it.
pub struct Sorting<'c> {
    classes: &'c [Class],
    members: Vec<Selection>,
}

impl Sorting<'_> {
    /// The class of all values within some bounds, if they agree. It is one past the last where they have none.
    fn class_of(&self, bounds: Interval) -> Option<usize> {
        let touches = |class: &Class| (class.min <= bounds.hi && bounds.lo <= class.max) || (class.nan && bounds.nan);
        let Some(first) = self.classes.iter().position(touches) else { return Some(self.classes.len()) };
        let class = self.classes[first];
        (class.min <= bounds.lo && bounds.hi <= class.max && (class.nan || !bounds.nan)).then_some(first)
    }

    /// Settles the columns whose own bounds agree on a class, and returns the others.
    pub fn settle_each(
        &mut self,
        level: Simd,
        bounds: &ColumnBounds,
        blocks: &Selection,
        ys: Range<i32>,
        columns: u64,
    ) -> u64 {
        let (ColumnBounds { lows, highs, nan }, mut untouched, mut open) = (bounds, columns, 0);
        for (index, class @ &Class { min, max, .. }) in self.classes.iter().enumerate() {
            let (mut touched, mut inside) = dispatch!(level.level(), simd => (within(simd, min, highs, lows, max), within(simd, min, lows, highs, max)));
            match (nan, class.nan) {
                (true, true) => touched = u64::MAX,
                (true, false) => inside = 0,
                (false, _) => {}
            }
            if untouched & inside != 0 {
                self.settle(index, blocks, ys.clone(), untouched & inside);
            }
            open |= untouched & touched & !inside;
            untouched &= !touched;
        }
        open
    }

    pub fn settle(&mut self, class: usize, blocks: &Selection, ys: Range<i32>, columns: u64) {
        if let Some(members) = self.members.get_mut(class) {
            members.at_mut(ys.clone()).iter_mut().zip(blocks.at(ys)).for_each(|(layer, all)| *layer |= all & columns);
        }
    }

    /// Sorts the blocks of a batch by their values.
    pub fn sort(&mut self, level: Simd, values: &[f64], blocks: &Blocks) {
        dispatch!(level.level(), simd => self.sort_in_vectors(simd, values, blocks));
    }

    #[inline(always)]
    fn sort_in_vectors<S: fearless_simd::Simd>(&mut self, simd: S, values: &[f64], blocks: &Blocks) {
        for (y, columns, lanes) in blocks.segments() {
            let mut taken = 0;
            for (class, members) in self.classes.iter().zip(&mut self.members) {
                let found = class.members(simd, &values[lanes.clone()]) & !taken;
                taken |= found;
                let column = |lane: usize| 1 << blocks.columns[lanes.start + lane];
                *members.layer(y) |= match found {
                    _ if columns == u64::MAX => found,
                    _ if found.count_ones() as usize == lanes.len() => columns,
                    _ => bits(found).map(column).sum(),
                };
            }
        }
    }
}

/// A value for each block of a tile.
pub trait Subject {
    /// Settles what bounds can of these columns of the current box, and returns the columns that are left.
    fn settle(
        &mut self,
        frame: &mut Frame,
        sorting: &mut Sorting,
        blocks: &Selection,
        ys: Range<i32>,
        columns: u64,
    ) -> u64;

    /// Sorts the blocks that are loaded.
    fn measure(&mut self, frame: &mut Frame, sorting: &mut Sorting);
}

impl Subject for OpId {
    fn settle(
        &mut self,
        frame: &mut Frame,
        sorting: &mut Sorting,
        blocks: &Selection,
        ys: Range<i32>,
        columns: u64,
    ) -> u64 {
        let Some(class) = sorting.class_of(frame.bounds(*self)) else { return columns };
        sorting.settle(class, blocks, ys, columns);
        0
    }

    fn measure(&mut self, frame: &mut Frame, sorting: &mut Sorting) {
        let simd = frame.machine.simd;
        let (values, blocks) = frame.values(*self);
        sorting.sort(simd, values, blocks);
    }
}

impl Frame<'_> {
    /// The blocks of each class.
    pub fn classify(&mut self, id: OpId, blocks: &Selection, classes: &[Class]) -> Vec<Selection> {
        if !self.machine.tape[id].varies.height {
            let (level, values, mut taken) = (self.machine.simd.level(), self.by_column(id), 0);
            let members = |class: &Class| {
                let columns = dispatch!(level, simd => class.members(simd, values)) & !taken;
                taken |= columns;
                if columns == 0 { Selection::default() } else { blocks.clone().in_columns(columns) }
            };
            return classes.iter().map(members).collect();
        }
        let Some(table) = self.machine.by_height(id, blocks.ys()) else { return self.sift(id, blocks, classes) };
        let mut members = vec![blocks.blank(); classes.len()];
        for (y, &layer) in blocks.ys().zip(blocks.at(blocks.ys())) {
            if let Some(class) = classes.iter().position(|class| class.holds(table[y as usize])) {
                *members[class].layer(y) = layer;
            }
        }
        members
    }

    /// The blocks whose value is above a finite limit.
    ///
    /// A minimum is above it where both operands are, and a maximum where either is. So the cheaper operand goes first,
    /// and the other is asked only about the blocks that it leaves open.
    pub fn above(&mut self, id: OpId, blocks: Selection, class: Class) -> Selection {
        let (tape, mut blocks) = (self.machine.tape, blocks.trimmed());
        match tape[id].op {
            _ if blocks.is_empty() => blocks,
            Op::Binary(op @ (Binary::Lower | Binary::Higher), [a, b]) if tape[id].cost > 0 && !tape[a].bounds.nan => {
                // A NaN in the second operand is ignored.
                let mut terms = [(a, class), (b, Class { nan: op == Binary::Lower, ..class })];
                terms.sort_by_key(|&(term, _)| tape[term].cost);
                let mut ask = |(term, class), blocks| deeper(|| self.above(term, blocks, class));
                let first = ask(terms[0], blocks.clone());
                if op == Binary::Lower {
                    return ask(terms[1], first);
                }
                blocks.remove(&first);
                let mut either = blocks.blank();
                either.add(&first);
                either.add(&ask(terms[1], blocks));
                either
            }
            _ => self.classify(id, &blocks, &[class]).swap_remove(0),
        }
    }

    pub fn sift(&mut self, mut subject: impl Subject, blocks: &Selection, classes: &[Class]) -> Vec<Selection> {
        let mut sorting = Sorting { classes, members: vec![blocks.blank(); classes.len()] };
        self.visit(&mut subject, &mut sorting, blocks, blocks.ys(), u64::MAX);
        sorting.members
    }

    fn visit(
        &mut self,
        subject: &mut impl Subject,
        sorting: &mut Sorting,
        blocks: &Selection,
        ys: Range<i32>,
        columns: u64,
    ) {
        let is_used = |layer: &u64| layer & columns != 0;
        let layers = blocks.at(ys.clone());
        let (Some(first), Some(last)) = (layers.iter().position(is_used), layers.iter().rposition(is_used)) else {
            return;
        };
        let (ys, layers) = (ys.start + first as i32..ys.start + last as i32 + 1, &layers[first..=last]);
        self.in_box(ys.clone(), |frame| {
            let open = subject.settle(frame, sorting, blocks, ys.clone(), columns);
            if open == 0 {
                return;
            }
            let add = |count: usize, layer: &u64| {
                Some(count + (layer & open).count_ones() as usize).filter(|&it| it <= LANES)
            };
            if let Some(count) = layers.iter().try_fold(0, add) {
                if count > 0 {
                    frame.load(ys.zip(layers).map(|(y, layer)| (y, layer & open)));
                    subject.measure(frame, sorting);
                }
                return;
            }
            // 64, 16 or 4 layers, the last of which make a full batch.
            let part = 1 << ((layers.len() - 1).ilog2() & !1);
            for bottom in ys.clone().step_by(part) {
                frame.visit(subject, sorting, blocks, bottom..ys.end.min(bottom + part as i32), open);
            }
        });
    }

    /// The values at some blocks, in the order of [`Selection::blocks`].
    pub fn values_at(&mut self, id: OpId, blocks: &Selection) -> Vec<f64> {
        let mut values = Vec::new();
        for bottom in blocks.ys().step_by(LANES / 64) {
            let ys = bottom..blocks.ys().end.min(bottom + (LANES / 64) as i32);
            self.in_box(ys.clone(), |frame| {
                frame.load(ys.clone().zip(blocks.at(ys).iter().copied()));
                if frame.blocks.len > 0 {
                    values.extend(frame.values(id).0);
                }
            });
        }
        values
    }
}
