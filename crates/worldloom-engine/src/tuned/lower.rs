//! Writing the tape: the meaning of the densities is run on symbols instead of numbers.
//!
//! x, y and z are ordinary values there, so moving the position only hands other symbols down, and caches and imports
//! leave no trace. The arithmetic is never rearranged; only operations that provably change nothing are left out.

use std::array;
use std::cell::{Cell, RefCell};
use std::ops::{Add, Div, Mul, Sub};
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use worldloom_noise::GradientWarp;
use worldloom_pack::deeper;

use super::graph::{GraphOp, NodeOp, Scope};
use super::tape::{FARTHEST, Levelled, Op, OpId, Step, Tape, Varies};
use crate::density::{Context, Densities, DensityId, Domain, NEARBY_OUTPUTS, Nearby, Noise};
use crate::graph::Blend;
use crate::math::{Binary, Interval, Real, Unary};

pub fn lower(densities: &Densities) -> Tape {
    let writer = Writer::default();
    writer.tape.borrow_mut().signed_zeros = densities.tell_signed_zeros();
    let coordinate = Interval::between(-FARTHEST, FARTHEST);
    let column = Varies { column: true, ..Varies::default() };
    let input = |varies, bounds| writer.push(Op::Input, varies, bounds, 0);
    let position = [column, Varies { height: true, ..Varies::default() }, column].map(|it| input(it, coordinate));
    let edge = input(Varies { edge: true, ..column }, Interval::between(0.0, f64::MAX));
    let anchor = [column; 3].map(|it| input(it, coordinate));

    let lowering = Lowering::new(densities, &writer, Scope(None));
    let root = |field: &crate::density::Field| {
        lowering.density(field.density, &Context::start(field.caller, position, edge, anchor)).id
    };
    let roots = densities.fields.iter().map(root).collect();
    Tape { roots, reads_walls: densities.read_walls(), ..writer.tape.take() }
}

#[derive(Default)]
struct Writer {
    tape: RefCell<Tape>,
    /// By the debug text of the operation, which spells out its operands and every bit of its numbers.
    written: RefCell<FxHashMap<String, OpId>>,
}

impl Writer {
    fn write(&self, op: Op) -> Symbol<'_> {
        let key = format!("{op:?}");
        if let Some(&id) = self.written.borrow().get(&key) {
            return Symbol { id, writer: self };
        }
        let tape = self.tape.borrow();
        let (mut varies, mut cost) = (op.varies(), op.cost());
        for operand in op.operands().iter().map(|&id| &tape[id]) {
            let Varies { height, column, edge } = operand.varies;
            varies =
                Varies { height: varies.height | height, column: varies.column | column, edge: varies.edge | edge };
            cost = cost.saturating_add(operand.cost);
        }
        let bounds = tape.bounds(&op, |id| tape[id].bounds);
        let constant = bounds.constant().filter(|&value| value != 0.0 || !tape.signed_zeros);
        drop(tape);
        let symbol = match constant {
            Some(value) if !matches!(op, Op::Constant(_)) => self.write(Op::Constant(value)),
            _ => self.push(op, varies, bounds, if varies.height && varies.column { cost } else { 0 }),
        };
        self.written.borrow_mut().insert(key, symbol.id);
        symbol
    }

    fn push(&self, op: Op, varies: Varies, bounds: Interval, cost: u32) -> Symbol<'_> {
        let steps = &mut self.tape.borrow_mut().steps;
        let below = op.operands().iter().map(|id| steps[id.index()].depth.saturating_add(1)).max().unwrap_or(0);
        let depth = if matches!(op, Op::Nearby(..) | Op::Terrain(_) | Op::Graph(_)) { u32::MAX } else { below };
        steps.push(Step { op, varies, bounds, cost, depth, by_height: OnceLock::new(), levelled: None });
        Symbol { id: OpId(steps.len() as u32 - 1), writer: self }
    }

    fn parts<const N: usize>(&self, op: Op) -> [Symbol<'_>; N] {
        let whole = self.write(op).id;
        array::from_fn(|part| self.write(Op::Part(whole, part)))
    }
}

/// The result of an operation on the tape.
#[derive(Clone, Copy)]
struct Symbol<'w> {
    id: OpId,
    writer: &'w Writer,
}

impl Symbol<'_> {
    fn number(self) -> Option<f64> {
        if let Op::Constant(value) = self.writer.tape.borrow()[self.id].op { Some(value) } else { None }
    }

    fn bounds(self) -> Interval {
        self.writer.tape.borrow()[self.id].bounds
    }
}

impl Real for Symbol<'_> {
    fn constant(self, value: f64) -> Self {
        self.writer.write(Op::Constant(value))
    }

    fn unary(self, op: &Unary) -> Self {
        match self.number() {
            Some(value) => self.constant(value.unary(op)),
            None => self.writer.write(Op::Unary(op.clone(), self.id)),
        }
    }

    fn binary(self, op: Binary, other: Self) -> Self {
        let any_zero = !self.writer.tape.borrow().signed_zeros;
        match (op, self.number(), other.number()) {
            (_, Some(a), Some(b)) => self.constant(a.binary(op, b)),
            (Binary::Multiply | Binary::Divide, _, Some(1.0)) => self,
            (Binary::Add | Binary::Subtract, _, Some(0.0)) if any_zero => self,
            (Binary::Add, Some(0.0), _) | (Binary::Product, Some(1.0), _) if any_zero => other,
            (Binary::Multiply, ..) if self.id == other.id => self.unary(&Unary::Square),
            // Dividing by a power of two is exactly multiplying by its inverse, which is faster.
            (Binary::Divide, _, Some(by)) if by.to_bits() << 12 == 0 && by.is_normal() && (1.0 / by).is_normal() => {
                self * (1.0 / by)
            }
            _ => match op.winner(self.bounds(), other.bounds()) {
                Some(winner) => [self, other][winner],
                None => self.writer.write(Op::Binary(op, [self.id, other.id])),
            },
        }
    }

    fn mix(self, a: impl FnOnce() -> Self, b: impl FnOnce() -> Self) -> Self {
        match self.bounds().chosen_side() {
            Some(0) => a(),
            Some(_) => b(),
            None => self.writer.write(Op::Mix([self.id, a().id, b().id])),
        }
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $op:ident),*) => {$(
        impl $operator for Symbol<'_> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                self.binary(Binary::$op, other)
            }
        }

        impl $operator<f64> for Symbol<'_> {
            type Output = Self;

            fn $method(self, other: f64) -> Self {
                self.binary(Binary::$op, self.constant(other))
            }
        }
    )*};
}

operators!(Add add Add, Sub sub Subtract, Mul mul Multiply, Div div Divide);

struct Lowering<'w> {
    densities: &'w Densities,
    writer: &'w Writer,
    scope: Scope,
    known: RefCell<FxHashMap<(DensityId, Context<OpId>), Symbol<'w>>>,
    /// See [`Levelled::function`].
    functions: RefCell<FxHashMap<(DensityId, Context<OpId>), usize>>,
}

impl<'w> Lowering<'w> {
    fn new(densities: &'w Densities, writer: &'w Writer, scope: Scope) -> Self {
        Self { densities, writer, scope, known: RefCell::default(), functions: RefCell::default() }
    }

    fn of_node(&self, op: NodeOp) -> Symbol<'w> {
        self.writer.write(Op::Node(self.scope, op))
    }
}

impl<'w> Domain for Lowering<'w> {
    type Value = Symbol<'w>;

    fn density(&self, id: DensityId, context: &Context<Symbol<'w>>) -> Symbol<'w> {
        let key = (id, context.keyed(|symbol| symbol.id));
        let known = self.known.borrow().get(&key).copied();
        known.unwrap_or_else(|| {
            let symbol = deeper(|| self.densities[id].at(self, context));
            self.known.borrow_mut().insert(key, symbol);
            symbol
        })
    }

    fn density_on_level(&self, id: DensityId, context: &Context<Symbol<'w>>) -> Symbol<'w> {
        let (value, level) = (self.density(id, context), context.position[1]);
        let (rest, tape) = (context.with_coordinate(1, level.constant(0.0)), &mut *self.writer.tape.borrow_mut());
        // Below a graph, a value may differ from one node to the next.
        let rest_is_flat = Cell::new(self.scope == Scope(None));
        let key = rest.keyed(|symbol| {
            rest_is_flat.set(rest_is_flat.get() && !tape[symbol.id].varies.height);
            symbol.id
        });
        if rest_is_flat.get() && !tape[level.id].varies.column && tape[value.id].cost > 0 {
            let functions = &mut *self.functions.borrow_mut();
            let next = functions.len();
            let function = *functions.entry((id, key)).or_insert(next);
            tape.steps[value.id.index()].levelled = Some(Levelled { level: level.id, function });
        }
        value
    }

    fn noise(&self, noise: &Arc<Noise>, [x, y, z]: [Symbol<'w>; 3]) -> Symbol<'w> {
        self.writer.write(Op::Noise(noise.clone(), [x.id, if noise.is_flat() { x.id } else { y.id }, z.id]))
    }

    fn warp(&self, warp: &Arc<GradientWarp>, position: [Symbol<'w>; 3]) -> [Symbol<'w>; 3] {
        self.writer.parts(Op::Warp(warp.clone(), position.map(|symbol| symbol.id)))
    }

    fn nearby(&self, nearby: &Arc<Nearby>, position: [Symbol<'w>; 3]) -> [Symbol<'w>; NEARBY_OUTPUTS] {
        let mut at = position.map(|symbol| symbol.id);
        if self.densities.read_node(&nearby.positions.fields()) {
            at[0] = self.of_node(NodeOp::Pinned(at[0])).id;
        }
        self.writer.parts(Op::Nearby(nearby.clone(), at))
    }

    fn terrain(&self, position: [Symbol<'w>; 3]) -> Symbol<'w> {
        self.writer.write(Op::Terrain(position.map(|symbol| symbol.id)))
    }

    fn graph(&self, blend: &Arc<Blend>, context: &Context<Symbol<'w>>) -> Symbol<'w> {
        let first = self.writer.tape.borrow().steps.len();
        let inner = Self::new(self.densities, self.writer, Scope(Some(first)));
        let context = Context { anchor: Some([0, 1, 2].map(|axis| inner.of_node(NodeOp::Centre(axis)))), ..*context };
        let roots = blend.layer.entries.iter().map(|&entry| inner.density(entry, &context).id).collect();
        let [x, y, z] = context.position.map(|symbol| symbol.id);
        let graph =
            GraphOp::new(&self.writer.tape.borrow(), blend.clone(), first, [x, y, z, context.wall_distance.id], roots);
        self.writer.write(Op::Graph(Box::new(graph)))
    }

    fn distance_to_edges(&self, position: [Symbol<'w>; 3]) -> Symbol<'w> {
        self.of_node(NodeOp::EdgeDistance(position.map(|symbol| symbol.id)))
    }

    fn opposed_to_edges(&self) -> [Symbol<'w>; 3] {
        [0, 1, 2].map(|axis| self.of_node(NodeOp::Opposed(axis)))
    }
}
