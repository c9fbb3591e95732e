//! Graphs: their generators and passes, what their nodes carry, and the fields of the types that read them.

use worldloom_derive::{Family, Record};

use super::*;
use crate::{Child, Node};

/// One graph of nodes and edges for all of space. One that is left out has no nodes.
#[derive(Debug, Record, Family)]
#[node(family = "graph generator", export, export_key = "ExportName", releases = 6..)]
pub struct GraphGenerator {
    /// Each changes the graph that the one before left.
    pub passes: Vec<Node<GraphPass>>,
    /// The `ExportName` of a generator to use in place of this one.
    pub import_name: String,
    /// The size of the cells by which nodes are ordered when they give positions or props.
    #[node(default = Vector { x: 320.0, y: 320.0, z: 320.0 }, check = Vector::positive)]
    pub cache_cell_size: Vector,
    /// How many cells the game remembers.
    #[node(default = 50, min = 1)]
    pub cache_capacity: i32,
    /// Whether the game logs its timings.
    pub print_stats: bool,
    /// The name in that log.
    #[node(default = "UNNAMED")]
    pub stats_label: String,
    /// How often it is written.
    #[node(default = 50, min = 0)]
    pub stats_print_interval: i32,
    /// Has no effect on blocks.
    #[node(default = true, releases = ..=6)]
    pub is_single_instance: bool,
}

/// One step in making a graph. It sees none of its own changes. One that is left out or skipped changes nothing.
#[derive(Debug, Family)]
#[node(family = "graph pass", skip, export, releases = 6..)]
pub enum GraphPass {
    /// Adds a node with the default content at each point.
    Positions {
        /// The points.
        positions: Child<Positions>,
        /// Has no effect on blocks.
        stats_label: String,
    },
    /// Adds nodes and edges that are given one by one.
    Manual {
        /// The nodes.
        nodes: Vec<ManualNode>,
        /// Has no effect on blocks.
        stats_label: String,
    },
    /// Runs an action on every node.
    NodeAction {
        /// The action.
        node_action: Child<NodeAction>,
        /// Has no effect on blocks.
        stats_label: String,
    },
    /// Runs an action on every edge.
    EdgeAction {
        /// The action.
        edge_action: Child<EdgeAction>,
        /// Has no effect on blocks.
        stats_label: String,
    },
    /// Changes nothing.
    Empty {
        /// Has no effect on blocks.
        stats_label: String,
    },
    /// The pass exported under a name.
    Imported(ImportedPass),
}

#[derive(Debug, Record)]
pub struct ImportedPass {
    /// The `ExportAs` of a pass, in any pack.
    pub name: String,
    /// Has no effect on blocks.
    pub stats_label: String,
}

/// A node of a `Manual` pass.
#[derive(Debug, Record)]
pub struct ManualNode {
    /// What `Connections` call it. Of two nodes with one name, they mean the last.
    pub name: String,
    /// Where it is.
    pub position: Vector,
    /// What it carries.
    pub content: Child<GraphContent>,
    /// The nodes of this pass to join it to.
    pub connections: Vec<String>,
}

/// What a node of a graph carries. The default content has the one tag `""` and nothing else.
#[derive(Debug, Record, Family)]
#[node(family = "graph content", export, export_key = "ExportName", releases = 6..)]
pub struct GraphContent {
    /// What predicates know it by.
    #[node(default = vec![String::new()])]
    pub content_tags: Vec<String>,
    /// For the density `Graph`.
    pub density_content: Vec<DensityContent>,
    /// For the material provider `Graph`.
    pub material_content: Vec<MaterialContent>,
    /// For the position provider `Graph`.
    pub positions_content: Vec<PositionsContent>,
    /// For the prop distribution `Graph`.
    pub prop_distribution_content: Vec<PropDistributionContent>,
    /// The `ExportName` of a content to use in place of this one.
    pub import_name: String,
}

/// A density around a node.
#[derive(Debug, Record)]
pub struct DensityContent {
    /// The name that a `Graph` asks for. Of two entries with one name, the first counts.
    pub content_layer: String,
    /// How far from the node it acts.
    #[node(min = 0)]
    pub range: f64,
    /// It has the node as its anchor.
    pub density: Child<Density>,
}

/// A material provider around a node.
#[derive(Debug, Record)]
pub struct MaterialContent {
    /// The name that a `Graph` asks for. Of two entries with one name, the first counts.
    pub content_layer: String,
    /// How far from the node it acts.
    #[node(min = 0)]
    pub range: f64,
    /// It has the node as its anchor.
    pub material_provider: Child<MaterialProvider>,
}

/// Points around a node.
#[derive(Debug, Record)]
pub struct PositionsContent {
    /// The name that a `Graph` asks for. Of two entries with one name, the first counts.
    pub content_layer: String,
    /// How far from the node it acts.
    #[node(min = 0)]
    pub range: f64,
    /// It has the node as its anchor.
    pub positions: Child<Positions>,
}

/// Props around a node.
#[derive(Debug, Record)]
pub struct PropDistributionContent {
    /// The name that a `Graph` asks for. Of two entries with one name, the first counts.
    pub content_layer: String,
    /// How far from the node it acts.
    #[node(min = 0)]
    pub range: f64,
    /// It has the node as its anchor.
    pub prop_distribution: Child<PropDistribution>,
}

#[derive(Debug, Record)]
pub struct GraphLayer {
    /// The graph.
    pub graph_generator: Child<GraphGenerator>,
    /// Which entry of a node's content counts.
    pub content_layer: String,
}

#[derive(Debug, Record)]
pub struct GraphDensity {
    /// The graph.
    pub graph_generator: Child<GraphGenerator>,
    /// Which entry of a node's `DensityContent` counts.
    pub content_layer: String,
    /// The value where no node has any weight. A lone node does not fade into it.
    pub background_value: f64,
    /// How fast a node's weight rises towards 1, from the end of its range inward.
    #[node(default = 2.5)]
    pub transition_slope: f64,
    /// The share of the range, from its end, in which the node has no weight yet.
    pub transition_offset: f64,
    /// The width of the rounding where the weight reaches 1.
    #[node(default = 0.2, min = 0)]
    pub transition_smooth: f64,
    /// Has no effect on blocks.
    #[node(default = 3, above = 0)]
    pub query_buffer_capacity: i32,
}
