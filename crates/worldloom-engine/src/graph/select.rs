//! What a pass reads of the draft: its selectors, predicates and fields.

use std::f64::consts::PI;

use worldloom_pack::deeper;

use super::draft::{Budget, Draft};
use super::passes::{EdgeSelector, EdgeTest, NodeSelector, NodeTest, Predicate, VectorFields};
use super::{Graph, GraphNode, METRIC, NO_NODE};
use crate::Point;
use crate::density::{FieldId, Fields, Sample};
use crate::math::Band;
use crate::math::vector::{add, dot, length, subtract, times};

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub graph: &'a Graph,
    pub draft: &'a Draft,
    pub fields: &'a dyn Fields,
    pub budget: &'a Budget,
}

impl Reader<'_> {
    pub fn position(&self, node: usize) -> Point {
        self.draft.nodes[node].position
    }

    pub fn value(&self, field: FieldId, at: Point, node: &GraphNode) -> f64 {
        self.fields.at_node(field, &Sample::at(at), node)
    }

    pub fn vector(&self, vector: VectorFields, at: Point, node: &GraphNode) -> Point {
        vector.map(|part| self.value(part, at, node))
    }

    pub fn content_passes(&self, predicate: &Predicate, node: usize) -> bool {
        let own = &self.graph.tags[self.draft.nodes[node].content.0];
        predicate.passes(&|tags| tags.iter().any(|tag| own.contains(tag)))
    }

    pub fn node_passes(&self, selector: &NodeSelector, node: usize) -> bool {
        let (at, edges) = (self.position(node), &self.draft.incident[node]);
        let test = |test: &NodeTest| match test {
            NodeTest::Chance(chance, seeder) => seeder.at_decimal(at).next_f64() < *chance,
            NodeTest::Content(predicate) => self.content_passes(predicate, node),
            NodeTest::Degree(counts) => counts.iter().any(|&count| usize::try_from(count) == Ok(edges.len())),
            NodeTest::Field(field, bands) => is_in(bands, self.value(*field, at, &self.draft.graph_node(node))),
            NodeTest::Neighbours(quorum, each) => {
                quorum.is_met(self.draft.neighbours(node).map(|other| self.node_passes(each, other)))
            }
            NodeTest::Edges(quorum, each) => quorum.is_met(edges.iter().map(|&edge| self.edge_passes(each, edge))),
        };
        self.budget.spend(1.0) && deeper(|| selector.passes(&test))
    }

    pub fn edge_passes(&self, selector: &EdgeSelector, edge: usize) -> bool {
        let ends @ [a, b] = self.draft.ends(edge);
        let test = |test: &EdgeTest| match test {
            EdgeTest::Chance(chance, seeder) => seeder.at_decimal(add(a, b)).next_f64() < *chance,
            EdgeTest::Ends(quorum, each) => {
                quorum.is_met(self.draft.edges[edge].into_iter().map(|end| self.node_passes(each, end)))
            }
            EdgeTest::Length(bands) => is_in(bands, METRIC.length(subtract(b, a))),
            EdgeTest::Angle(reference, bands) => {
                let (span, line) = (subtract(b, a), self.vector(*reference, middle(ends), &NO_NODE));
                // A zero vector gives NaN, which is in no band.
                let cosine = (dot(span, line) / (length(span) * length(line))).clamp(-1.0, 1.0);
                let degrees = libm::acos(cosine) / PI * 180.0;
                is_in(bands, degrees.min(180.0 - degrees))
            }
        };
        self.budget.spend(1.0) && selector.passes(&test)
    }
}

pub fn middle([a, b]: [Point; 2]) -> Point {
    add(times(a, 0.5), times(b, 0.5))
}

fn is_in(bands: &[Band], value: f64) -> bool {
    bands.iter().any(|band| band.contains(value))
}
