//! Graphs on the tape.
//!
//! The densities of a graph's entries are written on the tape like any others. Only the operations that depend on the node
//! are run once for each node in range: all else, such as a noise that roughens every tunnel, is worked out once a batch.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::Machine;
use super::batch::{Batch, Knowledge, LANES, Value};
use super::kernels::Lanes;
use super::reduce;
use super::tape::{FARTHEST, Op, OpId, Tape};
use crate::graph::{Blend, GraphNode, Seen};
use crate::math::Interval;
use crate::math::vector::{add, length, times};
use crate::positions::Window;
use crate::space::HEIGHT;

/// A table by height is the longest batch.
const MOST_LANES: usize = if LANES > HEIGHT { LANES } else { HEIGHT };

/// Whose node an operation reads: that of the `Graph` whose first step has this index, or else the caller's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope(pub Option<usize>);

/// What is read of a node.
#[derive(Clone, Copy, Debug)]
pub enum NodeOp {
    Centre(usize),
    Opposed(usize),
    EdgeDistance([OpId; 3]),
    /// Its operand, for a user that reads the node through a position provider.
    Pinned(OpId),
}

impl NodeOp {
    pub fn operands(&self) -> &[OpId] {
        match self {
            Self::Centre(_) | Self::Opposed(_) => &[],
            Self::EdgeDistance(at) => at,
            Self::Pinned(operand) => std::slice::from_ref(operand),
        }
    }

    /// For one node, or else for any.
    pub fn bounds(self, node: Option<&GraphNode>, mut of: impl FnMut(OpId) -> Interval) -> Interval {
        match (self, node) {
            (Self::Pinned(operand), _) => of(operand),
            (Self::Centre(axis), Some(node)) => Interval::point(node.position[axis]),
            (Self::Centre(_), None) => Interval::between(-FARTHEST, FARTHEST),
            (Self::Opposed(axis), Some(node)) => Interval::point(node.opposed()[axis]),
            (Self::Opposed(_), None) => Interval::between(-1.001, 1.001),
            (Self::EdgeDistance(at), _) => {
                let bounds = node.zip(window(at.map(of))).and_then(|(node, window)| edge_distances(node, window));
                bounds.unwrap_or(Interval::between(0.0, f64::MAX))
            }
        }
    }
}

/// A distance changes no faster than the position does.
fn edge_distances(node: &GraphNode, window: Window) -> Option<Interval> {
    if node.edges.is_empty() {
        return Some(Interval::point(f64::MAX));
    }
    let corners = node.edges.as_flattened().iter().chain([&window.min, &window.max]);
    let magnitude = corners.flatten().fold(0.0, |most, part| part.abs().max(most));
    let (half, slack) = (times(window.size(), 0.5), 1e-9 + 1e-12 * magnitude);
    let (middle, spread) = (node.edge_distance(add(window.min, half)), length(half) + slack);
    (magnitude < 1e100).then(|| Interval::between((middle - spread).max(0.0), middle + spread))
}

fn window(spread: [Interval; 3]) -> Option<Window> {
    let is_tame = spread.iter().all(|axis| !axis.nan && axis.is_finite());
    is_tame.then(|| Window { min: spread.map(|axis| axis.lo), max: spread.map(|axis| axis.hi) })
}

/// The density `Graph`.
#[derive(Debug)]
pub struct GraphOp {
    blend: Arc<Blend>,
    /// One for each entry.
    bodies: Vec<Body>,
    /// What it is handed, which is the position and the distance to a cell's wall; then all else that its bodies read.
    pub operands: Vec<OpId>,
    /// Whether a body looks up the terrain.
    pub looks_up: bool,
    pub bounds: Interval,
    pub cost: u32,
}

const HANDED: usize = 4;

#[derive(Debug)]
struct Body {
    root: OpId,
    /// Its operations that depend on the node, in the order of the tape.
    locals: Vec<OpId>,
}

impl GraphOp {
    /// `roots` are the entries' values, and `first` is the first step that was written for them.
    pub fn new(tape: &Tape, blend: Arc<Blend>, first: usize, handed: [OpId; HANDED], roots: Vec<OpId>) -> Self {
        let mut depends = Vec::new();
        for step in &tape.steps[first..] {
            let is_own = matches!(step.op, Op::Node(scope, _) if scope == Scope(Some(first)));
            depends
                .push(is_own || step.op.operands().iter().any(|id| id.index() >= first && depends[id.index() - first]));
        }
        let mut shared = Vec::new();
        let body = |root: OpId| {
            let (mut locals, mut open) = (std::collections::BTreeSet::new(), vec![root]);
            while let Some(id) = open.pop() {
                if id.index() < first || !depends[id.index() - first] {
                    shared.push(id);
                } else if locals.insert(id.0) {
                    open.extend(tape[id].op.operands());
                }
            }
            Body { root, locals: locals.into_iter().map(OpId).collect() }
        };
        let bodies: Vec<_> = roots.into_iter().map(body).collect();
        shared.sort_unstable_by_key(|id| id.0);
        shared.dedup();

        let locals = || bodies.iter().flat_map(|body| &body.locals).map(|&id| &tape[id].op);
        let values = bodies.iter().map(|body| tape[body.root].bounds).reduce(Interval::hull);
        Self {
            operands: handed.into_iter().chain(shared).collect(),
            looks_up: locals().any(Op::looks_up),
            bounds: mean_bounds(&blend, values, false),
            cost: locals().map(Op::cost).fold(20, u32::saturating_add),
            blend,
            bodies,
        }
    }

    fn position(&self) -> [OpId; 3] {
        [self.operands[0], self.operands[1], self.operands[2]]
    }

    /// Bounds throughout a box, from the nodes that are really there. `of` gives those of its operands.
    pub fn bounds_in_box(&self, machine: Machine, mut of: impl FnMut(OpId) -> Interval) -> Interval {
        /// With more nodes than this, bounds cost too much and hardly ever settle anything.
        const MOST_NODES: usize = 48;
        let (blend, layer) = (&*self.blend, &self.blend.layer);
        let Some(window) = window(self.position().map(&mut of)).filter(|it| layer.is_compact(it.size(), &machine))
        else {
            return self.bounds;
        };
        layer.around(&[window], &machine, |nodes| {
            if nodes.len() > MOST_NODES {
                return self.bounds;
            }
            // A weight rises or falls with the distance, but for rounding.
            let surely_counts = |seen: &Seen| {
                let is_clear = |distance| blend.weight(distance, seen.range) > 1e-9 * (1.0 + blend.smoothing);
                seen.distances(&window).into_iter().all(is_clear)
            };
            let each = nodes.iter().map(|seen| self.bodies[seen.entry].bounds(machine.tape, seen.node, &mut of));
            mean_bounds(blend, each.reduce(Interval::hull), nodes.iter().any(surely_counts))
        })
    }
}

/// From bounds on the values of all nodes that may count, and whether one is sure to.
fn mean_bounds(blend: &Blend, values: Option<Interval>, is_covered: bool) -> Interval {
    let background = Interval::point(blend.background);
    match values {
        None => background,
        // The sum can overflow, or a product with a tiny weight lose its digits.
        Some(values) if values.magnitude() > 1e290 || blend.slope.abs() < 1e-100 => Interval::ANY,
        Some(values) => {
            let means = values.widened(1e5 * values.magnitude() + 1e-100);
            if is_covered { means } else { means.hull(background) }
        }
    }
}

impl Body {
    fn bounds(&self, tape: &Tape, node: &GraphNode, shared: &mut impl FnMut(OpId) -> Interval) -> Interval {
        let mut found = SmallVec::<[Interval; 32]>::new();
        for &id in &self.locals {
            let of = |operand: OpId| match self.locals.binary_search_by_key(&operand.0, |local| local.0) {
                Ok(place) => found[place],
                Err(_) => shared(operand),
            };
            let bounds = match &tape[id].op {
                Op::Node(_, op) => op.bounds(Some(node), of),
                op => tape.bounds(op, of),
            };
            found.push(bounds);
        }
        found.pop().unwrap_or_else(|| shared(self.root))
    }
}

impl Batch {
    pub(super) fn of_node(&mut self, machine: Machine, op: NodeOp, knowledge: &mut impl Knowledge) -> Value {
        match op {
            NodeOp::Centre(axis) => Value::Uniform(machine.node.position[axis]),
            NodeOp::Opposed(axis) => Value::Uniform(machine.node.opposed()[axis]),
            NodeOp::Pinned(operand) => self.value(machine, operand, knowledge),
            NodeOp::EdgeDistance(at) => self.on_three(machine, at, 1, knowledge, |at, out, _| {
                machine.simd.run(
                    #[inline(always)]
                    || machine.node.edge_distances(at, out),
                );
            }),
        }
    }

    pub(super) fn of_graph(&mut self, machine: Machine, op: &GraphOp, knowledge: &mut impl Knowledge) -> Value {
        // What it is handed may depend on the node of a graph around it, which is out of sight from here on.
        self.value(machine, op.operands[HANDED - 1], knowledge);
        let starts = op.position().map(|id| {
            let value = self.value(machine, id, knowledge);
            self.spread(value)
        });
        let (blend, boxes) = (&*op.blend, boxes(machine, &op.blend, starts.map(|start| self.at(start))));
        blend.layer.around(&boxes, &machine, |nodes| {
            if nodes.is_empty() {
                return Value::Uniform(blend.background);
            }
            let [mut weights, mut sums, mut totals] = [[0.0; MOST_LANES]; 3];
            let weights = &mut weights[..self.at(starts[0]).len()];
            for seen in &*nodes {
                if !weigh(machine, blend, seen, starts.map(|start| self.at(start)), weights) {
                    continue;
                }
                let Body { root, ref locals } = op.bodies[seen.entry];
                let count_shared = |batch: &Self| op.operands.iter().filter(|&&id| batch.knows(id)).count();
                let (mark, shared) = (self.mark(), count_shared(self));
                locals.iter().for_each(|&id| self.forget(id));
                let value = self.value(Machine { node: seen.node, ..machine }, root, knowledge);
                accumulate(machine, self.numbers(value), weights, &mut sums, &mut totals);
                // Unless the next node needs something that was just worked out, it can use the same memory.
                if count_shared(self) == shared {
                    self.release(mark);
                }
            }
            self.make(|out| {
                machine.simd.run(
                    #[inline(always)]
                    || {
                        for ((out, &sum), &total) in out.iter_mut().zip(&sums).zip(&totals) {
                            *out = blend.mean(sum, total);
                        }
                    },
                );
            })
        })
    }
}

/// Compact boxes that together hold all the finite positions of a batch.
fn boxes(machine: Machine, blend: &Blend, at: [&[f64]; 3]) -> SmallVec<[Window; 1]> {
    let (len, whole) = (at[0].len(), window(at.map(|coordinates| reduce::bounds(machine.simd, coordinates))));
    match whole.filter(|whole| blend.layer.is_compact(whole.size(), &machine)) {
        Some(whole) => smallvec![whole],
        None if len <= 1 => SmallVec::new(),
        None => {
            let halves = [at.map(|it| &it[..len / 2]), at.map(|it| &it[len / 2..])];
            halves.into_iter().flat_map(|half| boxes(machine, blend, half)).collect()
        }
    }
}

/// Tells whether the node counts for any of the positions.
fn weigh(machine: Machine, blend: &Blend, seen: &Seen, [xs, ys, zs]: [&[f64]; 3], weights: &mut [f64]) -> bool {
    machine.simd.run(
        #[inline(always)]
        || {
            for (((weight, &x), &y), &z) in weights.iter_mut().zip(xs).zip(ys).zip(zs) {
                let own = blend.weight(seen.distance([x, y, z]), seen.range);
                *weight = if own > 0.0 { own } else { 0.0 };
            }
        },
    );
    !Lanes::Each(weights).all(|weight| weight == 0.0)
}

fn accumulate(machine: Machine, values: &[f64], weights: &[f64], sums: &mut [f64], totals: &mut [f64]) {
    machine.simd.run(
        #[inline(always)]
        || {
            for (((sum, total), &value), &weight) in sums.iter_mut().zip(totals).zip(values).zip(weights) {
                *sum = if weight > 0.0 { *sum + value * weight } else { *sum };
                *total += weight;
            }
        },
    );
}
