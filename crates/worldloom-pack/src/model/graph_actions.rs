//! What the passes of a graph do to a node or an edge.

use worldloom_derive::{Family, Record};

use super::*;
use crate::Child;

/// A change at one node of a graph. One that is left out or skipped changes nothing.
#[derive(Debug, Family)]
#[node(family = "node action", skip, export, releases = 6..)]
pub enum NodeAction {
    /// Replaces its content, tags included.
    Content {
        /// The new content.
        content: Child<ContentSupplier>,
    },
    /// Gives it the content of a neighbour, drawn at random.
    ContentCopy {
        /// Which contents can be copied.
        content_predicate: Child<ContentPredicate>,
        /// Nodes with equal seeds make equal draws.
        seed: String,
    },
    /// Deletes it and its edges.
    Delete,
    /// Moves it at random within a level disc.
    Jitter2d(NodeJitter),
    /// Moves it at random within a ball.
    Jitter3d(NodeJitter),
    /// Moves it by a vector.
    Move {
        /// The step.
        vector: Child<VectorProvider>,
        /// A step this long or longer is not made at all.
        #[node(min = 0)]
        max_distance: f64,
    },
    /// Joins it to nodes nearby.
    ProximityConnector {
        /// They must be nearer than this.
        #[node(min = 0)]
        range: f64,
        /// Which nodes count.
        node_selector: Child<NodeSelector>,
        /// How many to draw, whether or not they are joined to it already; -1 for all.
        #[node(default = -1, min = -1)]
        cap: i32,
        /// Nodes with equal seeds make equal draws.
        seed: String,
    },
    /// Runs an action on the nodes that it is joined to.
    ConnectedNodes {
        /// The action.
        node_action: Child<NodeAction>,
        /// The share of the edges, rounded down and drawn at random.
        #[node(default = 1.0, min = 0)]
        ratio: f64,
        /// Nodes with equal seeds make equal draws.
        seed: String,
    },
    /// Runs an action on its edges.
    ConnectedEdges {
        /// The action.
        edge_action: Child<EdgeAction>,
        /// The share of the edges, rounded down and drawn at random.
        #[node(default = 1.0, min = 0)]
        ratio: f64,
        /// Nodes with equal seeds make equal draws.
        seed: String,
    },
    /// Runs an action if it passes a test.
    Selector {
        /// The test.
        node_selector: Child<NodeSelector>,
        /// The action.
        node_action: Child<NodeAction>,
    },
    /// Runs one action, drawn by weight.
    Weighted {
        /// The choices.
        entries: Vec<WeightedNodeAction>,
        /// Nodes with equal seeds make equal draws.
        seed: String,
    },
    /// Adds nodes near it.
    Spawner(Spawner),
    /// Changes nothing.
    Empty,
    /// The node action exported under a name.
    Imported(Import),
}

#[derive(Debug, Record)]
pub struct NodeJitter {
    /// The farthest that it moves.
    #[node(min = 0)]
    pub magnitude: f64,
    /// Nodes with equal seeds make equal draws.
    pub seed: String,
}

/// A choice of a `Weighted` node action.
#[derive(Debug, Record)]
pub struct WeightedNodeAction {
    /// Its share of the draws.
    #[node(default = 1.0, min = 0)]
    pub weight: f64,
    /// The action.
    pub node_action: Child<NodeAction>,
}

#[derive(Debug, Record)]
pub struct Spawner {
    /// From the node to the centre of the new ones.
    pub offset: Child<VectorProvider>,
    /// With an offset this long or longer, nothing is added.
    #[node(min = 0)]
    pub max_offset_exclusive: f64,
    /// The new nodes. They have the centre as their anchor, but only an `Anchor` moves them there.
    pub positions: Child<Positions>,
    /// The box that they must lie in, from the centre.
    pub cluster_bounds: Bounds,
    /// Their content.
    pub content: Child<ContentSupplier>,
    /// Whether each is joined to the node.
    pub create_edges: bool,
}

/// A change at one edge of a graph. One that is left out or skipped changes nothing.
#[derive(Debug, Family)]
#[node(family = "edge action", skip, export, releases = 6..)]
pub enum EdgeAction {
    /// Deletes it.
    Delete,
    /// Runs an action on both its ends, the older first.
    Nodes {
        /// The action.
        node_action: Child<NodeAction>,
    },
    /// Runs an action if it passes a test.
    Selector {
        /// The test.
        edge_selector: Child<EdgeSelector>,
        /// The action.
        edge_action: Child<EdgeAction>,
    },
    /// Cuts it into equal parts, with new nodes between them.
    Splitter {
        /// How many nodes.
        #[node(min = 0)]
        node_count: i32,
        /// Their content.
        content: Child<ContentSupplier>,
    },
    /// Leads it through a new node beside one end, or beside each.
    Proxy(Proxy),
    /// Changes nothing.
    Empty,
    /// The edge action exported under a name.
    Imported(Import),
}

#[derive(Debug, Record)]
pub struct Proxy {
    /// Which ends get a new node.
    pub host_node_selector: Child<NodeSelector>,
    /// The direction of angle 0 at such an end; upward if zero.
    pub normal: Child<VectorProvider>,
    /// The tilt from there towards the other end, in degrees.
    pub angle_to_normal: Child<Density>,
    /// The turn about the normal, in degrees.
    pub spin_angle: Child<Density>,
    /// From the end to its new node.
    pub proxy_distance: Child<Density>,
    /// The most that this distance can be.
    #[node(min = 0)]
    pub max_proxy_distance: f64,
    /// The content of the new nodes.
    pub proxy_content: Child<ContentSupplier>,
    /// For the direction of the tilt, where the edge lies along the normal.
    pub seed: String,
}
