//! Tests on the nodes, edges and contents of a graph, and the suppliers of contents.

use worldloom_derive::{Choice, Family, Record};

use super::*;
use crate::{Child, Node};

/// A test on a node of a graph. One that is left out or skipped passes every node.
#[derive(Debug, Family)]
#[node(family = "node selector", skip, export, releases = 6..)]
pub enum NodeSelector {
    /// Passes every node.
    All,
    /// Passes by chance.
    Random(Chance),
    /// Passes if its content does.
    Content {
        /// The test.
        content_predicate: Child<ContentPredicate>,
    },
    /// Passes if it has one of some numbers of edges.
    ConnectionCount {
        /// The numbers.
        counts: Vec<i32>,
    },
    /// Passes if a density at the node lies in one of some ranges.
    DensityDelimited {
        /// The density.
        density: Child<Density>,
        /// The ranges.
        delimiters: Vec<Range>,
    },
    /// Passes if enough of the nodes that it is joined to do.
    NeighborNodes {
        /// The test on each.
        node_selector: Child<NodeSelector>,
        /// How many must pass. If it is negative, all must, and there must be one.
        #[node(default = -1)]
        selected_neighbors_threshold: i32,
    },
    /// Passes if enough of its edges do.
    NeighborEdges {
        /// The test on each.
        edge_selector: Child<EdgeSelector>,
        /// How many must pass. If it is negative, all must, and there must be one.
        #[node(default = -1)]
        selected_neighbors_threshold: i32,
    },
    /// Passes if all of a list do.
    And {
        /// The list.
        node_selectors: Vec<Node<NodeSelector>>,
    },
    /// Passes if any of a list does. A skipped member always does.
    Or {
        /// The list.
        node_selectors: Vec<Node<NodeSelector>>,
    },
    /// Passes if another does not.
    Not {
        /// The other.
        node_selector: Child<NodeSelector>,
    },
    /// The node selector exported under a name.
    Imported(Import),
}

#[derive(Debug, Record)]
pub struct Chance {
    /// The chance, from 0 to 1.
    #[node(min = 0)]
    pub chance: f64,
    /// Nodes with equal seeds make equal draws.
    pub seed: String,
}

/// A test on an edge of a graph. One that is left out or skipped passes every edge.
#[derive(Debug, Family)]
#[node(family = "edge selector", skip, export, releases = 6..)]
pub enum EdgeSelector {
    /// Passes every edge.
    All,
    /// Passes by chance.
    Random(Chance),
    /// Passes if its ends do.
    Nodes {
        /// The test on each.
        node_selector: Child<NodeSelector>,
        /// Whether both must pass, or either.
        operator: EndsOperator,
    },
    /// Passes if its length lies in one of some ranges.
    Length {
        /// The ranges.
        delimiters: Vec<Range>,
    },
    /// Passes if its angle to a line, from 0 to 90 degrees, lies in one of some ranges.
    Angle {
        /// The direction of the line, at the middle of the edge.
        reference: Child<VectorProvider>,
        /// The ranges.
        delimiters: Vec<Range>,
    },
    /// Passes if all of a list do.
    And {
        /// The list.
        edge_selectors: Vec<Node<EdgeSelector>>,
    },
    /// Passes if any of a list does. A skipped member always does.
    Or {
        /// The list.
        edge_selectors: Vec<Node<EdgeSelector>>,
    },
    /// Passes if another does not.
    Not {
        /// The other.
        edge_selector: Child<EdgeSelector>,
    },
    /// The edge selector exported under a name.
    Imported(Import),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Choice)]
#[node(spelling = Either)]
pub enum EndsOperator {
    #[default]
    And,
    Or,
}

/// A test on the content of a node. One that is left out or skipped passes every content.
#[derive(Debug, Family)]
#[node(family = "content predicate", skip, export, releases = 6..)]
pub enum ContentPredicate {
    /// The same answer for every content.
    Constant {
        /// The answer.
        #[node(default = true)]
        value: bool,
    },
    /// Passes if it has any of some tags.
    Set {
        /// The tags.
        content_tags: Vec<String>,
    },
    /// Passes if all of a list do.
    And {
        /// The list.
        content_predicates: Vec<Node<ContentPredicate>>,
    },
    /// Passes if any of a list does. A skipped member always does.
    Or {
        /// The list.
        content_predicates: Vec<Node<ContentPredicate>>,
    },
    /// Passes if another does not.
    Not {
        /// The other.
        content_predicate: Child<ContentPredicate>,
    },
    /// The content predicate exported under a name.
    Imported(Import),
}

/// Chooses the content of a node. One that is left out or skipped gives the default content.
#[derive(Debug, Family)]
#[node(family = "content supplier", skip, export, releases = 6..)]
pub enum ContentSupplier {
    /// The same content for every node.
    Constant {
        /// The content.
        content: Child<GraphContent>,
    },
    /// Asks one supplier, drawn by weight.
    Weighted {
        /// The choices.
        entries: Vec<WeightedContent>,
        /// Nodes with equal seeds make equal draws.
        seed: String,
    },
    /// The content supplier exported under a name.
    Imported(Import),
}

/// A choice of a `Weighted` content supplier.
#[derive(Debug, Record)]
pub struct WeightedContent {
    /// Its share of the draws.
    #[node(default = 1.0, min = 0)]
    pub weight: f64,
    /// The supplier.
    pub content_supplier: Child<ContentSupplier>,
}
