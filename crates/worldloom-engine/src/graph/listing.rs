//! The nodes and edges of a graph in a box, for drawing them.

use std::sync::Arc;

use super::Graph;
use crate::Point;
use crate::density::PointEvaluator;
use crate::positions::Window;
use crate::world::World;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GraphPart<'a> {
    /// Oldest first.
    pub nodes: Vec<ListedNode<'a>>,
    /// Those that may cross the box, each once, by their ends. One without any length is left out.
    pub edges: Vec<[Point; 2]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedNode<'a> {
    pub position: Point,
    /// Those of its content.
    pub tags: &'a [String],
}

impl World {
    /// The graphs that it reads, in the order in which they are linked.
    pub fn graphs(&self) -> &[Arc<Graph>] {
        &self.graphs
    }

    /// What one of its graphs has from `min` to just short of `max`. The work grows with the box, so keep that finite.
    pub fn graph_part<'g>(&self, graph: &'g Graph, min: Point, max: Point) -> GraphPart<'g> {
        let (window, fields) = (Window { min, max }, PointEvaluator::new(&self.densities));
        let reach = graph.cells(&fields).map_or(0.0, |cells| cells.margins.longest_edge);
        graph.with_residents(&[window], reach, &fields, |residents| {
            let mut residents: Vec<_> = residents.map(|(_, resident)| resident).collect();
            residents.sort_unstable_by_key(|resident| &resident.order.1);
            let mut part = GraphPart::default();
            for resident in residents {
                let (position, tags) = (resident.node.position, &graph.tags[resident.content.0]);
                part.nodes.extend(window.contains(position).then_some(ListedNode { position, tags }));
                let may_cross = |a: Point, b: Point| {
                    (0..3).all(|axis| a[axis].min(b[axis]) < max[axis] && a[axis].max(b[axis]) >= min[axis])
                };
                part.edges.extend(resident.node.edges.iter().filter(|&&[a, b]| b != position && may_cross(a, b)));
            }
            part
        })
    }
}
