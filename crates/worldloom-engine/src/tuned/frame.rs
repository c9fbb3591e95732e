//! The tape over one tile.
//!
//! What ignores the height is worked out once for the tile's columns, and what depends on the height alone once for the
//! world. Only the rest is left for blocks, and within a box of blocks only as much of that as its bounds leave open.

use std::ops::Range;

use super::Machine;
use super::batch::{Batch, Value};
use super::blocks::Blocks;
use super::kernels::Lanes;
use super::known::{Known, Row};
use super::nearby::{self, NearestBounds};
use super::pool::Pooled;
use super::tape::{Op, OpId};
use crate::math::{Binary, Interval};
use crate::space::{BlockPos, HEIGHT, Point, TILE_COLUMNS, TilePos, WORLD_HEIGHTS};

pub type TerrainLookUp<'a> = &'a dyn Fn(&[BlockPos]) -> Vec<f64>;

/// What holds for an operation throughout the current box.
#[derive(Clone, Copy, Default)]
pub enum Shortcut {
    #[default]
    None,
    Same(OpId),
    Constant(f64),
}

/// What is known of the boxes that have been entered.
#[derive(Default)]
pub struct Boxes {
    round: u64,
    /// For each operation its bounds, and the round of the tile or box that they are for.
    bounds: Vec<(u64, Interval)>,
    shortcuts: Vec<Shortcut>,
    /// The shortcuts in the order of their finding, so that a box can take its own back.
    found: Vec<OpId>,
    /// The last search for the nearest points, with its round, and what it gave.
    searched: Option<(OpId, u64)>,
    nearest: Option<NearestBounds>,
    /// These hold for the whole tile.
    rows: Vec<Row>,
}

pub struct Frame<'a> {
    pub machine: Machine<'a>,
    pub terrain: Option<TerrainLookUp<'a>>,
    columns: Pooled<Batch>,
    batch: Pooled<Batch>,
    pub blocks: Blocks,
    boxes: Pooled<Boxes>,
    tile_round: u64,
    ys: Range<i32>,
}

impl<'a> Frame<'a> {
    pub fn new(machine: Machine<'a>, tile: TilePos) -> Self {
        let (mut columns, mut boxes) = (Pooled::<Batch>::take(), Pooled::<Boxes>::take());
        columns.start(machine, TILE_COLUMNS);
        for (axis, input) in [OpId::POSITION[0], OpId::POSITION[2]].into_iter().enumerate() {
            let value =
                columns.make(|out| (0..).zip(out).for_each(|(column, out)| *out = tile.column(column)[axis].into()));
            columns.set(input, value);
        }
        let steps = machine.tape.steps.len().max(boxes.bounds.len());
        boxes.bounds.resize(steps, (0, Interval::ANY));
        boxes.shortcuts.resize(steps, Shortcut::None);
        boxes.round += 1;
        boxes.rows.clear();
        Self {
            machine,
            terrain: None,
            columns,
            batch: Pooled::take(),
            blocks: Blocks::NONE,
            tile_round: boxes.round,
            boxes,
            ys: 0..0,
        }
    }

    pub fn in_biome(mut self, edges: &[f64; TILE_COLUMNS], terrain: TerrainLookUp<'a>) -> Self {
        let uniform = Lanes::Each(edges).all(|edge| edge == edges[0]);
        let value =
            if uniform { Value::Uniform(edges[0]) } else { self.columns.make(|out| out.copy_from_slice(edges)) };
        self.columns.set(OpId::EDGE, value);
        Self { terrain: Some(terrain), ..self }
    }

    pub fn anchored(mut self, anchor: Point) -> Self {
        OpId::ANCHOR.into_iter().zip(anchor).for_each(|(input, at)| self.columns.set(input, Value::Uniform(at)));
        self
    }

    /// The values of an operation that ignores the height.
    pub fn by_column(&mut self, id: OpId) -> &[f64] {
        let value = self.columns.value(self.machine, id, &mut ());
        self.columns.numbers(value)
    }

    /// Runs `work` within the box of the tile's blocks at some heights. Any box that it enters must lie inside.
    pub fn in_box(&mut self, ys: Range<i32>, work: impl FnOnce(&mut Self)) {
        let outer_found = self.boxes.found.len();
        self.boxes.round += 1;
        self.ys = ys;
        work(self);
        let Boxes { shortcuts, found, .. } = &mut *self.boxes;
        found.drain(outer_found..).for_each(|id| shortcuts[id.index()] = Shortcut::None);
    }

    /// Bounds on an operation throughout the box that was entered last. It notes what they rule out.
    #[inline(always)]
    pub fn bounds(&mut self, id: OpId) -> Interval {
        let step = &self.machine.tape[id];
        let round = if step.varies.height { self.boxes.round } else { self.tile_round };
        if matches!(step.op, Op::Constant(_)) {
            return step.bounds;
        }
        if self.boxes.bounds[id.index()].0 != round {
            self.note_bounds(id, round);
        }
        self.boxes.bounds[id.index()].1
    }

    #[inline(never)]
    fn note_bounds(&mut self, id: OpId, round: u64) {
        let step = &self.machine.tape[id];
        let bounds = match self.boxes.shortcuts[id.index()] {
            Shortcut::Constant(value) => Interval::point(value),
            Shortcut::Same(other) => step.descend(|| self.bounds(other)),
            Shortcut::None if step.varies.height => step.descend(|| self.find_bounds(id)),
            Shortcut::None => {
                let value = self.columns.value(self.machine, id, &mut ());
                self.columns.lanes(value).bounds(self.machine.simd)
            }
        };
        self.boxes.bounds[id.index()] = (round, bounds);
    }

    fn find_bounds(&mut self, id: OpId) -> Interval {
        let tape = self.machine.tape;
        let (bounds, same) = match tape[id].op {
            Op::Input => (Interval::between(self.ys.start.into(), (self.ys.end - 1).into()), None),
            _ if let Some(table) = self.machine.by_height(id, self.ys.clone()) => {
                (Lanes::Each(&table[self.ys.start as usize..self.ys.end as usize]).bounds(self.machine.simd), None)
            }
            Op::Binary(op, operands @ [a, b]) => {
                let first = self.bounds(a);
                // The second operand may be ruled out by what holds for it everywhere.
                let is_moot = op.winner(first, tape[b].bounds) == Some(0)
                    || (op == Binary::Product && first.constant() == Some(0.0));
                let second = if is_moot { tape[b].bounds } else { self.bounds(b) };
                match op.winner(first, second) {
                    Some(winner) => ([first, second][winner], Some(operands[winner])),
                    None => (op.bounds(first, second), None),
                }
            }
            Op::Mix([weight, a, b]) if let Some(side) = self.bounds(weight).chosen_side() => {
                (self.bounds([a, b][side]), Some([a, b][side]))
            }
            Op::Part(whole, part) if let Some(&bounds) = self.nearest_bounds(whole).and_then(|all| all.get(part)) => {
                (bounds, None)
            }
            Op::Graph(ref graph) => (graph.bounds_in_box(self.machine, |operand| self.bounds(operand)), None),
            Op::Node(_, op) => (op.bounds(Some(self.machine.node), |operand| self.bounds(operand)), None),
            ref op => (tape.bounds(op, |operand| self.bounds(operand)), None),
        };
        let constant = bounds.constant().filter(|&value| value != 0.0 || !tape.signed_zeros);
        if let Some(shortcut) = constant.map(Shortcut::Constant).or(same.map(Shortcut::Same)) {
            self.boxes.shortcuts[id.index()] = shortcut;
            self.boxes.found.push(id);
        }
        bounds
    }

    /// Bounds on the parts of a search for the nearest points, if that is what the operation is.
    fn nearest_bounds(&mut self, id: OpId) -> Option<&NearestBounds> {
        let Op::Nearby(ref nearby, at) = self.machine.tape[id].op else { return None };
        let key = Some((id, self.boxes.round));
        if self.boxes.searched != key {
            let spread = at.map(|coordinate| self.bounds(coordinate));
            (self.boxes.searched, self.boxes.nearest) = (key, nearby::bounds(self.machine, nearby, spread));
        }
        self.boxes.nearest.as_ref()
    }

    /// Starts a batch of some blocks of the current box, given as heights with their columns.
    pub fn load(&mut self, layers: impl Iterator<Item = (i32, u64)>) {
        self.blocks.set(layers);
        self.batch.start(self.machine, self.blocks.len);
    }

    /// The values of an operation at the blocks that were loaded.
    pub fn values(&mut self, id: OpId) -> (&[f64], &Blocks) {
        let Self { machine, terrain, ref mut columns, ref blocks, ref mut boxes, ref ys, .. } = *self;
        let Boxes { shortcuts, rows, .. } = &mut **boxes;
        let mut known = Known { machine, terrain, columns, blocks, shortcuts, rows, ys: ys.clone() };
        let value = self.batch.value(machine, id, &mut known);
        (self.batch.numbers(value), blocks)
    }
}

impl<'a> Machine<'a> {
    /// The values at every height of the world, if the operation depends on nothing else and `ys` lie in the world.
    pub fn by_height(self, id: OpId, ys: Range<i32>) -> Option<&'a [f64]> {
        let step = &self.tape[id];
        if step.varies.column || ys.start < WORLD_HEIGHTS.start || ys.end > WORLD_HEIGHTS.end {
            return None;
        }
        Some(step.by_height.get_or_init(|| {
            let mut batch = Pooled::<Batch>::take();
            batch.start(self, HEIGHT);
            let heights = batch.make(|out| WORLD_HEIGHTS.zip(out).for_each(|(y, out)| *out = y.into()));
            batch.set(OpId::POSITION[1], heights);
            let value = batch.value(self, id, &mut ());
            batch.numbers(value).to_vec()
        }))
    }
}
