//! Graphs: nodes and edges throughout space, whose contents shape the terrain, choose materials and place props.
//!
//! A generator is a list of `passes`, which `select` from a `draft` and `act` on it. They only look so far (`margins`), so
//! the graph is made and remembered in `cells`. The other families read it through a `layer`.
//!
//! Adopted throughout: the game's documentation says what each type does, but gives no order, no draw and no formula.

mod act;
mod blend;
mod buckets;
mod cells;
mod draft;
mod layer;
mod link;
mod link_passes;
mod listing;
mod margins;
mod node;
mod passes;
mod select;

use std::fmt;
use std::sync::OnceLock;

pub use blend::Blend;
use cells::{Cells, Refusal};
pub use layer::{Layer, Seen};
pub use link::SharedGraphs;
pub use listing::{GraphPart, ListedNode};
pub use node::{GraphNode, NO_NODE};
use passes::Pass;

use crate::Point;
use crate::density::FieldId;
use crate::distribution::Distribution;
use crate::linker::Source;
use crate::math::vector::Metric;

/// That of all releases that have graphs.
const METRIC: Metric = Metric::FromRight;

/// One linked generator. Its nodes are made as they are asked for.
pub struct Graph {
    /// Its `ExportName`, which may be empty.
    pub name: String,
    pub source: Source,
    /// No other graph in this process has the same.
    serial: u64,
    passes: Vec<(Pass, Source)>,
    /// Those of each content.
    tags: Vec<Vec<String>>,
    /// All that the passes evaluate.
    fields: Vec<FieldId>,
    /// The largest range of an entry.
    widest: f64,
    /// The size of the cells by which nodes are ordered when they give points.
    order_cell: Point,
    /// Those of all layers, for the props that they can yield.
    distributions: Vec<Distribution>,
    cells: OnceLock<Result<Cells, Refusal>>,
}

/// The place of a content among those of its graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ContentId(usize);

impl ContentId {
    const DEFAULT: Self = Self(0);
}

/// The tape merges operations by this text, so it tells graphs apart and shows nothing that changes.
impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Graph({})", self.serial)
    }
}
