//! From the model of a generator, and of the four types that read one, to their linked form.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};
use worldloom_noise::SeedText;
use worldloom_pack::model::{self, GraphContent, GraphGenerator};
use worldloom_pack::{Child, Code, Diagnostic, Node, Origin};

use super::cells::Refusal;
use super::link_passes::Parts;
use super::{Blend, Graph, Layer};
use crate::density::{Density, DensityId, PointEvaluator};
use crate::distribution::Distribution;
use crate::grade::Construct;
use crate::limits;
use crate::linker::{Linker, Source};
use crate::material::Provider;
use crate::positions::Positions;

#[derive(Default)]
pub struct SharedGraphs {
    /// The world's seed text, which a generator with a name gets wherever it stands.
    pub root_seed: SeedText,
    /// Whether the material provider being linked lies below a node, and so has an anchor.
    pub is_below_node: bool,
    /// Those with a name, by the identity of their node.
    named: FxHashMap<usize, Generator>,
    all: Vec<Arc<Graph>>,
}

/// A linked graph, with what it takes to link a layer of it.
#[derive(Clone)]
struct Generator {
    graph: Arc<Graph>,
    contents: Arc<[Child<GraphContent>]>,
    seed: SeedText,
}

/// An entry of one of a content's four lists.
trait Entry: Sized {
    type Linked;

    fn all(content: &GraphContent) -> &[Self];
    fn layer_and_range(&self) -> (&str, f64);
    fn link(&self, linker: &mut Linker, seed: SeedText) -> Self::Linked;
}

macro_rules! entries {
    ($($entry:ident in $list:ident: $linked:ty = $link:expr;)*) => {$(
        impl Entry for model::$entry {
            type Linked = $linked;

            fn all(content: &GraphContent) -> &[Self] {
                &content.$list
            }

            fn layer_and_range(&self) -> (&str, f64) {
                (&self.content_layer, self.range)
            }

            fn link(&self, linker: &mut Linker, seed: SeedText) -> $linked {
                let link: fn(&Self, &mut Linker, SeedText) -> $linked = $link;
                link(self, linker, seed)
            }
        }
    )*};
}

entries! {
    DensityContent in density_content: DensityId =
        |entry, linker, seed| linker.density(&entry.density, seed);
    MaterialContent in material_content: Provider =
        |entry, linker, seed| linker.provider_below_node(&entry.material_provider, seed);
    PositionsContent in positions_content: Positions =
        |entry, linker, seed| linker.positions(&entry.positions, seed);
    PropDistributionContent in prop_distribution_content: Distribution =
        |entry, linker, seed| linker.distribution(entry.prop_distribution.as_ref(), seed);
}

impl Linker<'_> {
    pub fn graph_density(&mut self, node: &model::GraphDensity, origin: &Origin, seed: SeedText) -> Density {
        let background = node.background_value;
        let Some(layer) = self.layer_of::<model::DensityContent>(&node.graph_generator, &node.content_layer, seed)
        else {
            return Density::Constant(background);
        };
        if layer.graph.most_seeds([2.0 * layer.reach; 3]) > limits::NEARBY_POINTS {
            self.past_limit(origin, format!("more than {} nodes lie within `Range`", limits::NEARBY_POINTS));
            return Density::Constant(background);
        }
        let (slope, offset, smoothing) = (node.transition_slope, node.transition_offset, node.transition_smooth);
        Density::Graph(Arc::new(Blend { layer, background, slope, offset, smoothing }))
    }

    pub fn graph_provider(&mut self, graph: &Child<GraphGenerator>, layer: &str, seed: SeedText) -> Option<Provider> {
        self.layer_of::<model::MaterialContent>(graph, layer, seed).map(Provider::Graph)
    }

    pub fn graph_positions(&mut self, node: &model::GraphLayer, seed: SeedText) -> Option<Positions> {
        self.layer_of::<model::PositionsContent>(&node.graph_generator, &node.content_layer, seed).map(Positions::Graph)
    }

    pub fn graph_distribution(&mut self, node: &model::GraphLayer, seed: SeedText) -> Distribution {
        let layer = self.layer_of::<model::PropDistributionContent>(&node.graph_generator, &node.content_layer, seed);
        layer.map_or(Distribution::NONE, Distribution::Graph)
    }

    /// Makes the first cell of each graph so far, and reports those that take too much work. Gives them all.
    pub fn try_graphs(&mut self) -> Vec<Arc<Graph>> {
        let graphs = self.graphs.all.clone();
        for graph in &graphs {
            let Err(Refusal { pass, margin }) = graph.cells(&PointEvaluator::new(&self.densities)) else { continue };
            let (nodes, steps) = (limits::GRAPH_NODES, limits::GRAPH_STEPS);
            let cause = format!("one part of this graph takes more than {nodes} nodes or {steps} steps to make");
            let help = format!(
                "this pass has the widest margin, {} blocks: lower the ranges and distances, or have fewer nodes",
                margin.ceil()
            );
            let error = Diagnostic::error(Code::Limit, cause).at(pass.origin.clone());
            self.report(error.effect("past worldloom's limit").help(help));
        }
        graphs
    }

    fn provider_below_node(&mut self, node: &Child<model::MaterialProvider>, seed: SeedText) -> Provider {
        let outer = std::mem::replace(&mut self.graphs.is_below_node, true);
        let provider = self.provider(node, seed);
        self.graphs.is_below_node = outer;
        provider
    }

    /// Each reader links the entries anew, so that a prop belongs to one entry of one biome.
    fn layer_of<E: Entry>(
        &mut self,
        node: &Child<GraphGenerator>,
        name: &str,
        seed: SeedText,
    ) -> Option<Layer<E::Linked>> {
        self.uses(Construct::Graph);
        let Generator { graph, contents, seed } = self.generator(node.as_ref(), seed)?;
        let mut layer = Layer { graph, entries: Vec::new(), by_content: Vec::new(), reach: 0.0 };
        for content in contents.iter() {
            let mut entries = content.iter().flat_map(|content| E::all(&content.kind));
            let entry = entries.find(|entry| entry.layer_and_range().0 == name);
            layer.by_content.push(entry.map(|entry| (layer.entries.len(), entry.layer_and_range().1)));
            layer.entries.extend(entry.map(|entry| entry.link(self, seed)));
        }
        layer.reach = layer.by_content.iter().flatten().fold(0.0, |most, entry| entry.1.max(most));
        Some(layer)
    }

    fn generator(&mut self, node: Option<&Node<GraphGenerator>>, seed: SeedText) -> Option<Generator> {
        let identity = node?.identity();
        if let Some(known) = self.graphs.named.get(&identity) {
            return Some(known.clone());
        }
        self.build(node, |linker, node| {
            if !node.kind.import_name.is_empty() {
                let exported = linker.import(&node.kind.import_name, &node.origin, "ImportName");
                return linker.generator(exported.as_ref(), seed);
            }
            let is_named = !node.export_as.is_empty();
            // The providers of its contents are no members of the one that may be under way.
            let outlines = std::mem::take(&mut linker.outlines);
            let generator = linker.own_generator(node, if is_named { linker.graphs.root_seed } else { seed });
            linker.outlines = outlines;
            if is_named {
                linker.graphs.named.insert(identity, generator.clone());
            }
            Some(generator)
        })
    }

    fn own_generator(&mut self, node: &Node<GraphGenerator>, seed: SeedText) -> Generator {
        static SERIAL: AtomicU64 = AtomicU64::new(0);
        let mut parts = Parts { seed, contents: vec![None], fields: Vec::new() };
        let passes = node.kind.passes.iter().filter_map(|pass| self.pass(pass, &mut parts)).collect();

        // The game builds every entry, whether or not anything reads it.
        let (mut widest, mut distributions) = (0.0, Vec::new());
        for content in parts.contents.iter().flatten() {
            self.all_entries::<model::DensityContent>(content, seed, &mut widest);
            self.all_entries::<model::MaterialContent>(content, seed, &mut widest);
            self.all_entries::<model::PositionsContent>(content, seed, &mut widest);
            distributions.extend(self.all_entries::<model::PropDistributionContent>(content, seed, &mut widest));
        }
        let tags = |content: &Child<GraphContent>| match content {
            Some(content) => content.kind.content_tags.clone(),
            None => vec![String::new()],
        };
        let graph = Arc::new(Graph {
            name: node.export_as.clone(),
            source: Source::of(node),
            serial: SERIAL.fetch_add(1, Ordering::Relaxed),
            passes,
            tags: parts.contents.iter().map(tags).collect(),
            fields: parts.fields,
            widest,
            order_cell: node.kind.cache_cell_size.to_array(),
            distributions,
            cells: OnceLock::new(),
        });
        self.graphs.all.push(graph.clone());
        Generator { graph, contents: parts.contents.into(), seed }
    }

    /// Gives the first of each layer, and raises `widest` to their ranges.
    fn all_entries<E: Entry>(
        &mut self,
        content: &Node<GraphContent>,
        seed: SeedText,
        widest: &mut f64,
    ) -> Vec<E::Linked> {
        let (mut layers, mut firsts) = (FxHashSet::default(), Vec::new());
        for entry in E::all(&content.kind) {
            let ((layer, range), linked) = (entry.layer_and_range(), entry.link(self, seed));
            if layers.insert(layer) {
                *widest = widest.max(range);
                firsts.push(linked);
            }
        }
        firsts
    }
}
