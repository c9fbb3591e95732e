//! The reference evaluator: one point at a time, straight from the linked nodes.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use worldloom_noise::GradientWarp;
use worldloom_pack::deeper;

use super::{Context, Densities, Density, DensityId, Domain, FieldId, Fields, NEARBY_OUTPUTS, Nearby, Noise, Tally};
use crate::graph::{Blend, GraphNode, NO_NODE};
use crate::positions::{Positions, Query};
use crate::space::{BlockPos, Point, TilePos, bits, block_of, point_of};

/// All that a caller can give to a field.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub position: Point,
    pub edge: f64,
    pub anchor: Point,
    pub terrain: Option<&'a dyn Fn(BlockPos) -> f64>,
}

impl Sample<'_> {
    pub fn at(position: Point) -> Self {
        Self { position, edge: f64::MAX, anchor: [0.0; 3], terrain: None }
    }
}

pub struct PointEvaluator<'a> {
    densities: &'a Densities,
    node: &'a GraphNode,
    /// The last question and answer of each `Cache` node.
    remembered: RefCell<FxHashMap<DensityId, (Context<u64>, f64)>>,
    fault: Cell<Option<DensityId>>,
    tally: Option<&'a Tally>,
}

impl<'a> PointEvaluator<'a> {
    pub fn new(densities: &'a Densities) -> Self {
        Self { densities, node: &NO_NODE, remembered: RefCell::default(), fault: Cell::new(None), tally: None }
    }

    pub fn counting(self, tally: Option<&'a Tally>) -> Self {
        Self { tally, ..self }
    }

    pub fn at_node(self, node: &'a GraphNode) -> Self {
        Self { node, ..self }
    }

    /// Runs `work` below another node, where nothing that it remembers holds.
    fn below<T>(&self, node: &GraphNode, work: impl FnOnce(&PointEvaluator) -> T) -> T {
        let inner = PointEvaluator::new(self.densities).counting(self.tally).at_node(node);
        let result = work(&inner);
        self.fault.set(inner.fault().or(self.fault()));
        result
    }

    pub fn value(&self, field: FieldId, sample: &Sample) -> f64 {
        let field = self.densities[field];
        let context = Context::start(field.caller, sample.position, sample.edge, sample.anchor);
        Numbers { evaluator: self, terrain: sample.terrain }.density(field.density, &context)
    }

    /// A node on which the game would have failed so far.
    pub fn fault(&self) -> Option<DensityId> {
        self.fault.get()
    }
}

struct Numbers<'a, 'w> {
    evaluator: &'a PointEvaluator<'w>,
    terrain: Option<&'a dyn Fn(BlockPos) -> f64>,
}

impl Domain for Numbers<'_, '_> {
    type Value = f64;

    fn density(&self, id: DensityId, context: &Context<f64>) -> f64 {
        let PointEvaluator { densities, remembered, fault, tally, .. } = self.evaluator;
        let work_out = || deeper(|| densities[id].at(self, context));
        if let Some(tally) = tally {
            return tally.evaluate(id, context.position, &work_out);
        }
        match densities[id] {
            // The terrain is not part of the question, so an answer that may rest on it cannot be kept.
            Density::Cache(_) if !context.has_terrain => {
                let question = context.keyed(f64::to_bits);
                let known = remembered.borrow().get(&id).filter(|last| last.0 == question).map(|last| last.1);
                known.unwrap_or_else(|| {
                    let value = work_out();
                    remembered.borrow_mut().insert(id, (question, value));
                    value
                })
            }
            Density::Fault => {
                fault.set(Some(id));
                work_out()
            }
            _ => work_out(),
        }
    }

    fn noise(&self, noise: &Arc<Noise>, position: Point) -> f64 {
        noise.at(position)
    }

    fn warp(&self, warp: &Arc<GradientWarp>, position: Point) -> Point {
        warp.at(position)
    }

    fn nearby(&self, nearby: &Arc<Nearby>, position: Point) -> [f64; NEARBY_OUTPUTS] {
        nearby.at(position, self.evaluator)
    }

    fn terrain(&self, position: Point) -> f64 {
        self.terrain.map_or(0.0, |terrain| terrain(block_of(position)))
    }

    fn graph(&self, blend: &Arc<Blend>, context: &Context<f64>) -> f64 {
        blend.at(context.position, self.evaluator, |entry, node| {
            let context = Context { anchor: Some(node.position), ..*context };
            self.evaluator
                .below(node, |evaluator| Numbers { evaluator, terrain: self.terrain }.density(entry, &context))
        })
    }

    fn distance_to_edges(&self, position: Point) -> f64 {
        self.evaluator.node.edge_distance(position)
    }

    fn opposed_to_edges(&self) -> Point {
        self.evaluator.node.opposed()
    }
}

impl Fields for PointEvaluator<'_> {
    fn at_points(&self, field: FieldId, points: &[Point], edge: &dyn Fn(usize) -> f64) -> Vec<f64> {
        let sample = |(index, &point)| Sample { edge: edge(index), ..Sample::at(point) };
        points.iter().enumerate().map(|point| self.value(field, &sample(point))).collect()
    }

    fn solid_layers(&self, field: FieldId, anchor: BlockPos, tile: TilePos, wanted: u64, ys: Range<i32>) -> Vec<u64> {
        let mut layers = vec![0; ys.len()];
        for column in bits(wanted) {
            for (layer, y) in layers.iter_mut().zip(ys.clone()) {
                let sample = Sample { anchor: point_of(anchor), ..Sample::at(point_of(tile.block(column, y))) };
                *layer |= u64::from(self.value(field, &sample) > 0.0) << column;
            }
        }
        layers
    }

    fn ignores_height(&self, _: FieldId) -> bool {
        false
    }

    fn densities(&self) -> &Densities {
        self.densities
    }

    fn node(&self) -> &GraphNode {
        self.node
    }

    fn points_at_node(&self, positions: &Positions, query: Query, node: &GraphNode) -> Vec<Point> {
        self.below(node, |evaluator| positions.points(query, evaluator))
    }

    fn at_anchored_points(&self, field: FieldId, points: &[Point], anchor: Point) -> Vec<f64> {
        points.iter().map(|&point| self.value(field, &Sample { anchor, ..Sample::at(point) })).collect()
    }

    fn at(&self, field: FieldId, sample: &Sample) -> f64 {
        self.value(field, sample)
    }
}
