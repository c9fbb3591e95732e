//! The value of every node that an evaluation visits.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use worldloom_noise::GradientWarp;
use worldloom_pack::deeper;

use super::{Context, Densities, DensityId, Domain, FieldId, NEARBY_OUTPUTS, Nearby, Noise, PointEvaluator, Sample};
use crate::graph::{Blend, GraphNode, NO_NODE};
use crate::linker::Source;
use crate::space::{Point, block_of};

/// One evaluation of a node of the pack.
#[derive(Clone, Debug)]
pub struct Visit {
    /// The visits that follow with a greater depth are those of its inputs.
    pub depth: usize,
    pub node: Source,
    /// Where it is read, which the nodes around it may have changed.
    pub position: Point,
    pub value: f64,
    /// Whether it was visited before. Its inputs are listed only the first time.
    pub is_repeat: bool,
}

impl Densities {
    /// The value of a field, and the visits that it takes, in their order.
    pub(crate) fn trail(&self, field: FieldId, sample: &Sample) -> (f64, Vec<Visit>) {
        let walker = Walker {
            densities: self,
            sample,
            node: RefCell::new(NO_NODE.clone()),
            visits: RefCell::default(),
            depth: Cell::new(Some(0)),
            listed: RefCell::default(),
            known: RefCell::default(),
        };
        let context = Context::start(self[field].caller, sample.position, sample.edge, sample.anchor);
        (walker.density(self[field].density, &context), walker.visits.into_inner())
    }
}

struct Walker<'a> {
    densities: &'a Densities,
    sample: &'a Sample<'a>,
    node: RefCell<GraphNode>,
    visits: RefCell<Vec<Visit>>,
    /// Nothing below a repeat.
    depth: Cell<Option<usize>>,
    listed: RefCell<FxHashSet<DensityId>>,
    known: RefCell<FxHashMap<(DensityId, Context<u64>), f64>>,
}

impl Walker<'_> {
    fn work_out(&self, id: DensityId, context: &Context<f64>) -> f64 {
        let key = (id, context.keyed(f64::to_bits));
        let known = self.known.borrow().get(&key).copied().filter(|_| self.depth.get().is_none());
        let value = known.unwrap_or_else(|| deeper(|| self.densities[id].at(self, context)));
        self.known.borrow_mut().insert(key, value);
        value
    }
}

impl Domain for Walker<'_> {
    type Value = f64;

    fn density(&self, id: DensityId, context: &Context<f64>) -> f64 {
        let Some((depth, node)) = self.depth.get().zip(self.densities.source(id)) else {
            return self.work_out(id, context);
        };
        let (index, is_repeat) = (self.visits.borrow().len(), !self.listed.borrow_mut().insert(id));
        let visit = Visit { depth, node: node.clone(), position: context.position, value: f64::NAN, is_repeat };
        self.visits.borrow_mut().push(visit);
        self.depth.set((!is_repeat).then_some(depth + 1));
        let value = self.work_out(id, context);
        self.depth.set(Some(depth));
        self.visits.borrow_mut()[index].value = value;
        value
    }

    fn noise(&self, noise: &Arc<Noise>, position: Point) -> f64 {
        noise.at(position)
    }

    fn warp(&self, warp: &Arc<GradientWarp>, position: Point) -> Point {
        warp.at(position)
    }

    fn nearby(&self, nearby: &Arc<Nearby>, position: Point) -> [f64; NEARBY_OUTPUTS] {
        nearby.at(position, &PointEvaluator::new(self.densities).at_node(&self.node.borrow()))
    }

    fn terrain(&self, position: Point) -> f64 {
        self.sample.terrain.map_or(0.0, |terrain| terrain(block_of(position)))
    }

    fn graph(&self, blend: &Arc<Blend>, context: &Context<f64>) -> f64 {
        blend.at(context.position, &PointEvaluator::new(self.densities), |entry, node| {
            let (outer, known) = (self.node.replace(node.clone()), self.known.take());
            let value = self.density(entry, &Context { anchor: Some(node.position), ..*context });
            self.node.replace(outer);
            self.known.replace(known);
            value
        })
    }

    fn distance_to_edges(&self, position: Point) -> f64 {
        self.node.borrow().edge_distance(position)
    }

    fn opposed_to_edges(&self) -> Point {
        self.node.borrow().opposed()
    }
}
