//! Running the tape on many points at once.
//!
//! An operation is worked out when it is first asked for, so a side of a `Mix` that no point of the batch takes costs
//! nothing.

use super::kernels::{Lanes, Map, Zip, mix};
use super::tape::{Op, OpId};
use super::{Machine, nearby};
use crate::density::NEARBY_OUTPUTS;
use crate::math::{Binary, Real};
use crate::space::{BlockPos, block_of};

/// The most points in a batch: enough to spread the cost of an operation's call, and few enough to stay in the cache.
pub const LANES: usize = 256;

/// The result of an operation for each point of a batch.
#[derive(Clone, Copy, Debug)]
pub enum Value {
    Uniform(f64),
    /// Where its numbers start.
    Each(usize),
}

/// What a caller knows that spares the batch some work.
pub trait Knowledge {
    /// The value of an operation, or another operation that has the same.
    fn recall(&mut self, _id: OpId, _batch: &mut Batch) -> Option<Recalled> {
        None
    }

    fn terrain(&self, blocks: &[BlockPos]) -> Vec<f64> {
        vec![0.0; blocks.len()]
    }
}

pub enum Recalled {
    Value(Value),
    Same(OpId),
}

impl Knowledge for () {}

#[derive(Default)]
pub struct Batch {
    len: usize,
    round: u64,
    /// For each operation its value, and the round in which that was found.
    known: Vec<(u64, Value)>,
    numbers: Vec<f64>,
    used: usize,
}

impl Batch {
    /// Forgets all values, and starts on so many points.
    pub fn start(&mut self, machine: Machine, len: usize) {
        if self.known.len() < machine.tape.steps.len() {
            self.known.resize(machine.tape.steps.len(), (0, Value::Uniform(0.0)));
        }
        (self.len, self.round, self.used) = (len, self.round + 1, 0);
    }

    pub fn set(&mut self, id: OpId, value: Value) {
        self.known[id.index()] = (self.round, value);
    }

    pub fn knows(&self, id: OpId) -> bool {
        self.known[id.index()].0 == self.round
    }

    pub fn forget(&mut self, id: OpId) {
        self.known[id.index()].0 = 0;
    }

    /// Where the next value's numbers will start.
    pub fn mark(&self) -> usize {
        self.used
    }

    /// Frees the numbers of all values since a mark. None of them may be read again.
    pub fn release(&mut self, mark: usize) {
        self.used = mark;
    }

    /// The numbers that start there.
    pub fn at(&self, start: usize) -> &[f64] {
        &self.numbers[start..start + self.len]
    }

    /// A new value, which `fill` writes.
    #[inline]
    pub fn make(&mut self, fill: impl FnOnce(&mut [f64])) -> Value {
        self.compute(1, |_, out| fill(out))
    }

    /// The numbers of a value, one for each point.
    pub fn numbers(&mut self, value: Value) -> &[f64] {
        let start = self.spread(value);
        self.at(start)
    }

    pub fn lanes(&self, value: Value) -> Lanes<'_> {
        lanes(&self.numbers, self.len, value)
    }

    #[inline]
    pub fn value(&mut self, machine: Machine, id: OpId, knowledge: &mut impl Knowledge) -> Value {
        match self.known[id.index()] {
            (round, value) if round == self.round => value,
            _ => self.find(machine, id, knowledge),
        }
    }

    fn find(&mut self, machine: Machine, id: OpId, knowledge: &mut impl Knowledge) -> Value {
        let step = &machine.tape[id];
        let value = match step.op {
            Op::Constant(value) => Value::Uniform(value),
            ref op => match knowledge.recall(id, self) {
                Some(Recalled::Value(value)) => value,
                Some(Recalled::Same(other)) => step.descend(|| self.value(machine, other, knowledge)),
                None => step.descend(|| self.work_out(machine, op, knowledge)),
            },
        };
        self.set(id, value);
        value
    }

    fn work_out(&mut self, machine: Machine, op: &Op, knowledge: &mut impl Knowledge) -> Value {
        let (simd, len) = (machine.simd, self.len);
        match *op {
            Op::Input | Op::Constant(_) => unreachable!("the caller gives the inputs"),
            Op::Unary(ref op, x) => match self.value(machine, x, knowledge) {
                Value::Uniform(x) => Value::Uniform(x.unary(op)),
                Value::Each(x) => self.compute(1, |done, out| Map { xs: &done[x..x + len], out }.run(simd, op)),
            },
            Op::Binary(op, [a, b]) => {
                let a = self.value(machine, a, knowledge);
                if op == Binary::Product && self.lanes(a).all(|value| value == 0.0) {
                    return Value::Uniform(0.0);
                }
                match (a, self.value(machine, b, knowledge)) {
                    (Value::Uniform(a), Value::Uniform(b)) => Value::Uniform(a.binary(op, b)),
                    (a, b) => self.compute(1, |done, out| {
                        Zip { a: lanes(done, len, a), b: lanes(done, len, b), out }.run(simd, op);
                    }),
                }
            }
            Op::Mix([weight, a, b]) => {
                let weights = self.value(machine, weight, knowledge);
                if self.lanes(weights).all(|weight| weight <= 0.0) {
                    self.value(machine, a, knowledge)
                } else if self.lanes(weights).all(|weight| weight >= 1.0) {
                    self.value(machine, b, knowledge)
                } else {
                    self.on_three(machine, [weight, a, b], 1, knowledge, |inputs, out, _| mix(simd, inputs, out))
                }
            }
            Op::Noise(ref noise, at) => {
                self.on_three(machine, at, 1, knowledge, |at, out, _| noise.fill(simd, at, out))
            }
            Op::Terrain(at) => self.on_three(machine, at, 1, knowledge, |[x, y, z], out, knowledge| {
                let blocks: Vec<_> = (0..len).map(|lane| block_of([x[lane], y[lane], z[lane]])).collect();
                out.copy_from_slice(&knowledge.terrain(&blocks));
            }),
            Op::Warp(ref warp, at) => self.on_three(machine, at, 3, knowledge, |at, out, _| {
                warp.fill(simd, at, split(out));
            }),
            Op::Nearby(ref around, at) => self.on_three(machine, at, NEARBY_OUTPUTS, knowledge, |at, out, _| {
                nearby::fill(machine, around, at, split(out));
            }),
            Op::Graph(ref graph) => self.of_graph(machine, graph, knowledge),
            Op::Node(_, op) => self.of_node(machine, op, knowledge),
            Op::Part(whole, part) => match self.value(machine, whole, knowledge) {
                Value::Each(first) => Value::Each(first + part * len),
                Value::Uniform(_) => unreachable!("several results are never uniform"),
            },
        }
    }

    pub(super) fn on_three<K: Knowledge>(
        &mut self,
        machine: Machine,
        operands: [OpId; 3],
        results: usize,
        knowledge: &mut K,
        kernel: impl FnOnce([&[f64]; 3], &mut [f64], &K),
    ) -> Value {
        let len = self.len;
        let starts = operands.map(|operand| {
            let value = self.value(machine, operand, knowledge);
            self.spread(value)
        });
        self.compute(results, |done, out| kernel(starts.map(|start| &done[start..start + len]), out, knowledge))
    }

    /// Where a value's numbers start, after writing them out if it is uniform.
    pub(super) fn spread(&mut self, value: Value) -> usize {
        match value {
            Value::Each(start) => start,
            Value::Uniform(number) => {
                self.make(|out| out.fill(number));
                self.used - self.len
            }
        }
    }

    /// Makes room for some results, and gives `kernel` the numbers so far and that room.
    #[inline]
    fn compute(&mut self, results: usize, kernel: impl FnOnce(&[f64], &mut [f64])) -> Value {
        let start = self.used;
        self.used += results * self.len;
        if self.numbers.len() < self.used {
            self.numbers.resize(self.used, 0.0);
        }
        let (done, out) = self.numbers[..self.used].split_at_mut(start);
        kernel(done, out);
        Value::Each(start)
    }
}

fn lanes(numbers: &[f64], len: usize, value: Value) -> Lanes<'_> {
    match value {
        Value::Uniform(number) => Lanes::Uniform(number),
        Value::Each(start) => Lanes::Each(&numbers[start..start + len]),
    }
}

fn split<const N: usize>(numbers: &mut [f64]) -> [&mut [f64]; N] {
    let mut parts = numbers.chunks_exact_mut(numbers.len() / N);
    std::array::from_fn(|_| parts.next().unwrap_or_default())
}
