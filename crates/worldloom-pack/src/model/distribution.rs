//! Prop distributions: sequences of points, each with its prop.

use worldloom_derive::Family;

use super::{Assignments, GraphLayer, Import, Positions, Prop};
use crate::{Child, Node};

/// Candidates together with their props. One that is left out or skipped has none.
#[derive(Debug, Family)]
#[node(family = "prop distribution", skip, export)]
pub enum PropDistribution {
    /// Candidates that have no prop yet, for an `Assigned` to fill in.
    #[node(releases = 4..)]
    Positions {
        /// The candidates.
        positions: Child<Positions>,
    },
    /// The same prop for every candidate.
    #[node(releases = 4..)]
    Constant {
        /// The candidates.
        positions: Child<Positions>,
        /// The prop.
        prop: Child<Prop>,
    },
    /// Gives props to the candidates of another distribution.
    #[node(releases = 4..)]
    Assigned {
        /// The candidates.
        prop_distribution: Child<PropDistribution>,
        /// The prop for each. `DistanceToBiomeEdge` does not work in them.
        assignments: Child<Assignments>,
        /// Whether candidates that have a prop get a new one too. If not they keep it, but Update 4 drops them.
        override_all_props: bool,
    },
    /// The candidates of several distributions, one after the other.
    #[node(releases = 4..)]
    Union {
        /// The distributions.
        prop_distributions: Vec<Node<PropDistribution>>,
    },
    /// The candidates, moved to the graph node that asks for them.
    #[node(releases = 6..)]
    Anchor {
        /// The candidates to move.
        prop_distribution: Child<PropDistribution>,
        /// Whether to move them the opposite way.
        reversed: bool,
    },
    /// The candidates that the nodes of a graph give, each within its range.
    #[node(releases = 6..)]
    Graph(GraphLayer),
    /// No candidates. In a `Props` entry it counts as left out.
    #[node(releases = 5..)]
    None,
    /// The prop distribution exported under a name.
    #[node(releases = 4..)]
    Imported(Import),
}
