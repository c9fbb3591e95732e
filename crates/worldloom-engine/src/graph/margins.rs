//! How far around a box each pass has to work, for the graph to be right inside it.

use super::passes::{EdgeAction, EdgeSelector, EdgeTest, NodeAction, NodeSelector, NodeTest, Pass};
use crate::Point;
use crate::density::{Densities, FieldId};
use crate::math::vector::subtract;

/// Room for rounding, in blocks.
const SLACK: f64 = 1.0;

/// Distances from the box whose nodes are wanted, along any axis.
pub struct Margins {
    pub passes: Vec<PassMargins>,
    /// That of the first pass's input, which is the widest.
    pub total: f64,
    /// No edge of the finished graph is longer along an axis.
    pub longest_edge: f64,
}

pub struct PassMargins {
    /// Its output is right this far out.
    pub kept: f64,
    pub visited: f64,
    /// What it adds to the margin of the passes before it.
    pub own: f64,
}

/// What an action can do, as distances from the node or edge that it is run on.
#[derive(Clone, Copy, Default)]
struct Reach {
    /// To what it reads.
    sight: f64,
    /// To what it makes or changes.
    effect: f64,
    /// The length of an edge that it makes.
    link: f64,
    /// How far it moves a node.
    step: f64,
}

impl Margins {
    pub fn of<'p>(passes: impl Iterator<Item = &'p Pass>, densities: &Densities) -> Self {
        let mut ruler = Ruler { edge: 0.0, densities };
        let measure = |pass| {
            let reach = ruler.pass(pass);
            ruler.edge = ruler.edge.max(reach.link);
            // Moves stretch edges only once there are any.
            ruler.edge += if ruler.edge > 0.0 { 2.0 * reach.step } else { 0.0 };
            reach
        };
        let reaches: Vec<_> = passes.map(measure).collect();

        // A wanted node needs the far ends of its edges.
        let mut total = ruler.edge + SLACK;
        let widen = |reach: &Reach| {
            // A node that moves into the box brings along all that is done to it on the way.
            let (kept, visited) = (total, total + reach.step + reach.effect + SLACK);
            total = visited + reach.sight;
            PassMargins { kept, visited, own: reach.step + reach.effect + reach.sight }
        };
        let mut passes: Vec<_> = reaches.iter().rev().map(widen).collect();
        passes.reverse();
        Self { passes, total, longest_edge: ruler.edge }
    }
}

impl Reach {
    fn seeing(sight: f64) -> Self {
        Self { sight, ..Self::default() }
    }

    fn or(self, other: Self) -> Self {
        Self {
            sight: self.sight.max(other.sight),
            effect: self.effect.max(other.effect),
            link: self.link.max(other.link),
            step: self.step.max(other.step),
        }
    }

    fn seen_from(self, distance: f64) -> Self {
        Self { sight: self.sight + distance, effect: self.effect + distance, ..self }
    }
}

struct Ruler<'a> {
    /// No edge is longer along an axis before the pass.
    edge: f64,
    densities: &'a Densities,
}

impl Ruler<'_> {
    fn pass(&self, pass: &Pass) -> Reach {
        match pass {
            Pass::Positions(_) => Reach::default(),
            Pass::Manual { nodes, edges } => {
                let lengths = edges.iter().map(|&[a, b]| farthest([subtract(nodes[a].0, nodes[b].0)]) + SLACK);
                Reach { link: lengths.fold(0.0, f64::max), ..Reach::default() }
            }
            Pass::Nodes(action) => self.node_action(action),
            Pass::Edges(action) => {
                let reach = self.edge_action(action);
                Reach { effect: self.edge + reach.effect, ..reach }
            }
        }
    }

    fn node_action(&self, action: &NodeAction) -> Reach {
        match action {
            NodeAction::Empty | NodeAction::Content(_) | NodeAction::Delete => Reach::default(),
            NodeAction::Copy(..) => Reach::seeing(self.edge),
            NodeAction::Jitter(jitter) => Reach { step: jitter.magnitude, ..Reach::default() },
            NodeAction::Move(vector, limit) => Reach { step: *limit, ..Reach::seeing(self.fields(vector)) },
            NodeAction::Connect { range, selector, .. } => {
                Reach { link: *range, ..Reach::seeing(range + self.node_selector(selector)) }
            }
            NodeAction::OnNeighbours(_, each) => self.node_action(each).seen_from(self.edge),
            NodeAction::OnEdges(_, each) => self.edge_action(each).seen_from(self.edge),
            NodeAction::If(selector, then) => self.node_action(then).or(Reach::seeing(self.node_selector(selector))),
            NodeAction::Weighted(_, choices) => {
                choices.items().fold(Reach::default(), |all, choice| all.or(self.node_action(choice)))
            }
            NodeAction::Spawn(spawner) => {
                let effect = spawner.max_offset + farthest([spawner.bounds.min, spawner.bounds.max]);
                let sight = self.fields(&spawner.offset).max(self.fields(&spawner.positions.fields()));
                Reach { sight, effect, link: if spawner.joins { effect } else { 0.0 }, step: 0.0 }
            }
        }
    }

    fn edge_action(&self, action: &EdgeAction) -> Reach {
        match action {
            EdgeAction::Empty | EdgeAction::Delete => Reach::default(),
            EdgeAction::OnEnds(each) => self.node_action(each),
            EdgeAction::If(selector, then) => self.edge_action(then).or(Reach::seeing(self.edge_selector(selector))),
            EdgeAction::Split(..) => Reach { effect: self.edge, ..Reach::default() },
            EdgeAction::Proxy(proxy) => {
                let fields = [proxy.normal, [proxy.tilt, proxy.spin, proxy.distance]];
                let sight = self.node_selector(&proxy.hosts).max(self.fields(fields.as_flattened()));
                Reach { sight, effect: proxy.max_distance, link: self.edge + 2.0 * proxy.max_distance, step: 0.0 }
            }
        }
    }

    fn node_selector(&self, selector: &NodeSelector) -> f64 {
        let sight = |test: &NodeTest| match test {
            NodeTest::Chance(..) | NodeTest::Content(_) => 0.0,
            NodeTest::Degree(_) => self.edge,
            NodeTest::Field(field, _) => self.fields(&[*field]),
            NodeTest::Neighbours(_, each) => self.edge + self.node_selector(each),
            NodeTest::Edges(_, each) => self.edge + self.edge_selector(each),
        };
        selector.tests().into_iter().map(sight).fold(0.0, f64::max)
    }

    fn edge_selector(&self, selector: &EdgeSelector) -> f64 {
        let sight = |test: &EdgeTest| if let EdgeTest::Ends(_, each) = test { self.node_selector(each) } else { 0.0 };
        selector.tests().into_iter().map(sight).fold(0.0, f64::max)
    }

    fn fields(&self, fields: &[FieldId]) -> f64 {
        if self.densities.read_node(fields) { self.edge } else { 0.0 }
    }
}

/// The largest coordinate, whatever its sign.
fn farthest<const N: usize>(points: [Point; N]) -> f64 {
    points.as_flattened().iter().fold(0.0, |most, part| part.abs().max(most))
}
