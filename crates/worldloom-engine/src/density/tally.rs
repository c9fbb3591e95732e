//! Counting the evaluations of each node, less those that the game would answer from one of its small memories.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use super::{Densities, Density, DensityId};
use crate::space::Point;

/// How many positions each of the game's memories holds by default.
const CAPACITY: usize = 3;

pub struct Tally(Vec<Node>);

#[derive(Default)]
struct Node {
    count: Cell<u64>,
    memory: Option<Memory>,
}

struct Memory {
    ignores_y: bool,
    /// The oldest first.
    known: RefCell<VecDeque<(Point, f64)>>,
}

impl Tally {
    pub fn new(densities: &Densities) -> Self {
        let mut nodes: Vec<_> = densities.ids().map(|_| Node::default()).collect();
        for id in densities.ids() {
            let (remembered, ignores_y) = match &densities[id] {
                Density::Noise(noise) if noise.is_flat() => (id, true),
                Density::Cache(input) | Density::YSampled { input, .. } => (*input, false),
                _ => continue,
            };
            let memory =
                nodes[remembered.0 as usize].memory.get_or_insert(Memory { ignores_y, known: RefCell::default() });
            memory.ignores_y |= ignores_y;
        }
        Self(nodes)
    }

    pub fn count(&self, id: DensityId) -> u64 {
        self.0[id.0 as usize].count.get()
    }

    /// Like the game's, a memory goes by the position alone. So the value is good for counting, but makes no block.
    #[cold]
    pub(super) fn evaluate(&self, id: DensityId, [x, y, z]: Point, work_out: &dyn Fn() -> f64) -> f64 {
        let Node { count, memory } = &self.0[id.0 as usize];
        let counted = || {
            count.update(|count| count + 1);
            work_out()
        };
        let Some(Memory { ignores_y, known }) = memory else { return counted() };
        let position = [x, if *ignores_y { 0.0 } else { y }, z];
        let recalled = known.borrow().iter().find(|it| it.0 == position).map(|it| it.1);
        recalled.unwrap_or_else(|| {
            let (value, mut known) = (counted(), known.borrow_mut());
            if known.len() == CAPACITY {
                known.pop_front();
            }
            known.push_back((position, value));
            value
        })
    }
}
