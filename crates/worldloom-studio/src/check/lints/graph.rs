//! Graphs: their generators, contents and actions.

use worldloom_engine::Interval;
use worldloom_engine::Values;
use worldloom_pack::model::{
    Density, EdgeAction, GraphContent, GraphGenerator, GraphPass, NodeAction, Positions, VectorProvider,
};
use worldloom_pack::{AnyNode, Child, Code, Node};

use super::needs::{NO_CHANGE, ON_HOSTS};
use super::positions::is_flat;
use super::ranges::{EVERYWHERE, number};
use super::scope::Scope;
use super::{Lints, is_written};
use crate::check::layers::{layers_of, parts_of};

impl<'a> Lints<'a> {
    pub(super) fn current_node(&mut self, node: &dyn AnyNode, scope: Scope) {
        let name = node.spec().name;
        if matches!(name, "DistanceToGraphEdge" | "OpposedToGraphEdges") && !scope.has_node {
            let message = format!("`{name}` is used where there is no node of a graph");
            let (effect, help) =
                ("its value is the same everywhere", "it works only in a graph's contents and actions");
            self.warn(Code::MissingContext, node.origin().clone(), message, effect, help);
        }
    }

    pub(super) fn generator(&mut self, node: &'a Node<GraphGenerator>) {
        let GraphGenerator { passes, import_name, .. } = &node.kind;
        if !import_name.is_empty() {
            if !passes.is_empty() {
                let (message, effect) =
                    ("this generator has an `ImportName` and passes of its own", "the game ignores these");
                self.warn(Code::IgnoredValue, node.origin.field("Passes"), message, effect, "keep one of the two");
            }
            return;
        }
        let parts: Vec<_> = parts_of(self.wiring, node).collect();
        let sources = parts.iter().filter_map(|it| match &it.of()?.kind {
            GraphPass::Positions { positions, .. } => Some(Some(positions)),
            GraphPass::Manual { .. } => Some(None),
            _ => None,
        });
        let sources: Vec<_> = sources.collect();
        if sources.is_empty() && parts.iter().all(|it| it.imported_name().is_none()) {
            let (message, help) =
                ("no pass of this generator adds nodes", "start with a `Positions` or a `Manual` pass");
            self.warn(Code::IdleNode, node.origin.field("Passes"), message, "its graph is empty", help);
        }
        // Whoever places nodes one by one knows where they are.
        let Some(sources) = sources.into_iter().collect::<Option<Vec<_>>>() else { return };
        let heights: Vec<_> = sources.into_iter().filter_map(|positions| self.heights(positions)).collect();
        for part in parts {
            if let Some(NodeAction::Spawner(it)) = part.of().map(|it| &it.kind) {
                let reach = [it.cluster_bounds.point_a.y, it.cluster_bounds.point_b.y].map(f64::abs);
                let reach = it.max_offset_exclusive + reach[0].max(reach[1]);
                it.positions.iter().for_each(|root| self.unanchored(root, reach, &heights));
            }
            for layer in part.of().into_iter().flat_map(layers_of) {
                layer.node.into_iter().for_each(|root| self.unanchored(root, layer.range, &heights));
            }
        }
    }

    /// Looks for points that stay at the origin or at y = 0, while the nodes start at these heights.
    fn unanchored(&mut self, root: &'a dyn AnyNode, reach: f64, heights: &[Interval]) {
        let leaves_in_place = |it: &dyn AnyNode| {
            matches!(it.family().name, "position provider" | "prop distribution")
                && !matches!(it.spec().name, "Anchor" | "Offset" | "BaseHeight" | "VectorOffset")
        };
        let is_near_zero = heights.iter().any(|ys| ys.lo < reach && -reach < ys.hi);
        for source in self.wiring.reach_if(root, leaves_in_place).filter(|_| leaves_in_place(root)) {
            let place =
                match source.of().map(|it| &it.kind) {
                    Some(Positions::List { .. }) => "near the world's origin",
                    Some(
                        Positions::SquareGrid2d | Positions::TriangularGrid2d | Positions::Mesh2D { points_y: 0, .. },
                    ) if !is_near_zero => "at y = 0",
                    _ => continue,
                };
            let message = format!("the points of this `{}` are not moved to the node of the graph", source.spec().name);
            let effect = format!("they lie {place}, out of its range");
            self.warn(Code::UnmetRange, source.origin().clone(), message, &effect, "put an `Anchor` above it");
        }
    }

    pub(super) fn content(&mut self, node: &Node<GraphContent>) {
        let layers = layers_of(node);
        for (place, layer) in layers.iter().enumerate().filter(|_| node.kind.import_name.is_empty()) {
            let (code, message, help) =
                if layers[..place].iter().any(|it| (it.list, it.name) == (layer.list, layer.name)) {
                    (Code::IgnoredValue, "an earlier entry of this list has the same `ContentLayer`", "merge the two")
                } else if layer.range == 0.0 {
                    (Code::IdleNode, "the `Range` of this entry is 0", "write how far from its node it acts")
                } else if layer.node.is_none() {
                    (Code::IdleNode, "this entry holds no node", "add one, or remove the entry")
                } else {
                    continue;
                };
            self.warn(code, layer.origin(node), message, "it gives nothing", help);
        }
    }

    pub(super) fn node_action(&mut self, node: &'a Node<NodeAction>) {
        match &node.kind {
            NodeAction::Jitter2d(_) | NodeAction::Jitter3d(_) if !is_written(&node.origin, "Magnitude") => {
                self.lacks(node, "Magnitude", NO_CHANGE);
            }
            NodeAction::Move { vector, max_distance } => self.cap(node, "MaxDistance", *max_distance, vector),
            NodeAction::ProximityConnector { range: 0.0, .. } => self.switched_off(node, "Range", NO_CHANGE),
            NodeAction::ProximityConnector { cap: 0, .. } => {
                self.warn(Code::IdleNode, node.origin.field("Cap"), "`Cap` is 0", NO_CHANGE, "for no limit write -1");
            }
            NodeAction::ConnectedNodes { ratio: 0.0, .. } | NodeAction::ConnectedEdges { ratio: 0.0, .. } => {
                self.switched_off(node, "Ratio", NO_CHANGE);
            }
            NodeAction::Weighted { entries, .. } => {
                self.weighted(node, "Entries", entries.iter().map(|it| it.weight).collect(), 0.0, NO_CHANGE);
            }
            NodeAction::Spawner(it) if is_flat(&it.cluster_bounds) => self.flat_box(node, "ClusterBounds", NO_CHANGE),
            NodeAction::Spawner(it) => self.cap(node, "MaxOffsetExclusive", it.max_offset_exclusive, &it.offset),
            _ => {}
        }
    }

    pub(super) fn edge_action(&mut self, node: &Node<EdgeAction>) {
        match &node.kind {
            EdgeAction::Splitter { node_count: 0, .. } => self.switched_off(node, "NodeCount", NO_CHANGE),
            EdgeAction::Proxy(it) if it.max_proxy_distance == 0.0 => {
                self.switched_off(node, "MaxProxyDistance", ON_HOSTS)
            }
            _ => {}
        }
    }

    fn switched_off(&mut self, node: &dyn AnyNode, key: &str, effect: &str) {
        let message = format!("the `{key}` of this `{}` is 0, as it is when left out", node.spec().name);
        self.warn(Code::IdleNode, node.origin().field(key), message, effect, "make it larger than 0");
    }

    /// An action is not shortened to its cap: it is left out wherever its vector gets that long.
    fn cap(&mut self, node: &'a Node<NodeAction>, key: &'static str, cap: f64, vector: &'a Child<VectorProvider>) {
        if cap == 0.0 {
            return self.switched_off(node, key, NO_CHANGE);
        }
        let judge = move |lints: &mut Self, shortest: f64, longest: f64| {
            // Bounds that far out say only that the density has none.
            if longest >= cap && longest < 1e8 {
                let effect = if shortest >= cap { NO_CHANGE } else { "there the game leaves the action out" };
                let message = format!("the vector can be {} long, and `{key}` is {cap}", number(longest));
                let help = format!("make `{key}` larger than the longest vector");
                lints.warn(Code::UnmetRange, node.origin.field(key), message, effect, &help);
            }
        };
        match self.length(vector, 8) {
            Some((length, None)) => judge(self, length, length),
            Some((length, Some(factor))) => self.ask(factor, EVERYWHERE, move |lints, Values { bounds: by, .. }| {
                judge(lints, length * by.lo.max(-by.hi).max(0.0), length * by.hi.max(-by.lo));
            }),
            None => {}
        }
    }

    /// A vector's length as a number times at most one density, where it is that simple within so many levels.
    fn length(&self, vector: &'a Child<VectorProvider>, levels: usize) -> Option<(f64, Option<&'a Child<Density>>)> {
        let below = |vector| self.length(vector, levels.checked_sub(1)?);
        match &self.resolved(vector)?.kind {
            VectorProvider::Constant { value } => {
                Some((value.to_array().iter().map(|it| it * it).sum::<f64>().sqrt(), None))
            }
            VectorProvider::Random { .. } | VectorProvider::OpposedToGraphEdges => Some((1.0, None)),
            VectorProvider::Normalizer { magnitude, .. } => Some((1.0, Some(magnitude))),
            VectorProvider::ScalarMultiplier { vector, scalar } => {
                below(vector).filter(|it| it.1.is_none()).map(|(length, _)| (length, Some(scalar)))
            }
            VectorProvider::Cache { vector_provider } | VectorProvider::Exported { vector_provider, .. } => {
                below(vector_provider)
            }
            _ => None,
        }
    }
}
