//! From the model of a pass, and of all that it is made of, to the linked form.

use rustc_hash::FxHashMap;
use worldloom_noise::{PositionSeeder, SeedText};
use worldloom_pack::model::{self, GraphContent};
use worldloom_pack::{Child, Family, Node};

use super::ContentId;
use super::passes::{
    EdgeAction, EdgeSelector, EdgeTest, Gate, NodeAction, NodeSelector, NodeTest, Pass, Predicate, Proxy, Quorum,
    Share, Spawner, Supplier, VectorFields,
};
use crate::density::{Caller, FieldId};
use crate::linker::{Linker, Source};
use crate::math::Band;
use crate::positions::{Jitter, Positions, Spread};

/// What the passes of one generator share.
pub struct Parts {
    pub seed: SeedText,
    /// The first stands for the default content.
    pub contents: Vec<Child<GraphContent>>,
    pub fields: Vec<FieldId>,
}

impl Linker<'_> {
    /// Nothing for one that changes nothing.
    pub(super) fn pass(&mut self, node: &Node<model::GraphPass>, parts: &mut Parts) -> Option<(Pass, Source)> {
        use model::GraphPass as Kind;
        self.build(Some(node), |linker, node| {
            let pass = match &node.kind {
                Kind::Positions { positions, .. } => Pass::Positions(linker.pass_positions(positions, parts)),
                Kind::Manual { nodes, .. } => linker.manual_pass(nodes, parts),
                Kind::NodeAction { node_action, .. } => Pass::Nodes(linker.node_action(node_action, parts)),
                Kind::EdgeAction { edge_action, .. } => Pass::Edges(linker.edge_action(edge_action, parts)),
                Kind::Empty { .. } => return None,
                Kind::Imported(import) => {
                    let exported = linker.import(&import.name, &node.origin, "Name")?;
                    return linker.pass(&exported, parts);
                }
            };
            Some((pass, Source::of(node)))
        })
    }

    fn manual_pass(&mut self, written: &[model::ManualNode], parts: &mut Parts) -> Pass {
        let by_name: FxHashMap<_, _> = written.iter().map(|node| &node.name).zip(0..).collect();
        let edges_of = |(index, node): (usize, &model::ManualNode)| -> Vec<_> {
            node.connections.iter().filter_map(|name| Some([index, *by_name.get(name)?])).collect()
        };
        let nodes = written.iter().map(|node| (node.position.to_array(), self.content(&node.content, parts)));
        Pass::Manual { nodes: nodes.collect(), edges: written.iter().enumerate().flat_map(edges_of).collect() }
    }

    fn node_action(&mut self, node: &Child<model::NodeAction>, parts: &mut Parts) -> NodeAction {
        let linked = self.build(node.as_ref(), |linker, node| linker.node_action_kind(node, parts));
        linked.unwrap_or(NodeAction::Empty)
    }

    fn node_action_kind(&mut self, node: &Node<model::NodeAction>, parts: &mut Parts) -> Option<NodeAction> {
        use model::NodeAction as Kind;
        let (rules, text) = (self.rules, parts.seed);
        let seeder = |key: &str| rules.seeder(text.child(key).seed());
        let jitter = |it: &model::NodeJitter, spread| {
            NodeAction::Jitter(Jitter { magnitude: it.magnitude, seeder: seeder(&it.seed), spread })
        };
        Some(match &node.kind {
            Kind::Content { content } => NodeAction::Content(self.supplier(content, parts)),
            Kind::ContentCopy { content_predicate, seed } => {
                NodeAction::Copy(self.predicate(content_predicate.as_ref()), seeder(seed))
            }
            Kind::Delete => NodeAction::Delete,
            Kind::Jitter2d(it) => jitter(it, Spread::Disc),
            Kind::Jitter3d(it) => jitter(it, Spread::Ball(rules.jitter_circle)),
            Kind::Move { vector, max_distance } => NodeAction::Move(self.pass_vector(vector, parts), *max_distance),
            Kind::ProximityConnector { range, node_selector, cap, seed } => NodeAction::Connect {
                range: *range,
                selector: self.node_selector(node_selector.as_ref(), parts),
                cap: usize::try_from(*cap).ok(),
                seeder: seeder(seed),
            },
            Kind::ConnectedNodes { node_action, ratio, seed } => {
                let share = Share { ratio: *ratio, seeder: seeder(seed) };
                NodeAction::OnNeighbours(share, Box::new(self.node_action(node_action, parts)))
            }
            Kind::ConnectedEdges { edge_action, ratio, seed } => {
                let share = Share { ratio: *ratio, seeder: seeder(seed) };
                NodeAction::OnEdges(share, Box::new(self.edge_action(edge_action, parts)))
            }
            Kind::Selector { node_selector, node_action } => {
                let selector = self.node_selector(node_selector.as_ref(), parts);
                NodeAction::If(selector, Box::new(self.node_action(node_action, parts)))
            }
            Kind::Weighted { entries, .. } if entries.is_empty() => return None,
            Kind::Weighted { entries, seed } => {
                let choices = entries.iter().map(|it| (it.weight, self.node_action(&it.node_action, parts)));
                NodeAction::Weighted(seeder(seed), choices.collect())
            }
            Kind::Spawner(it) => NodeAction::Spawn(Box::new(Spawner {
                offset: self.pass_vector(&it.offset, parts),
                max_offset: it.max_offset_exclusive,
                positions: self.pass_positions(&it.positions, parts),
                bounds: (&it.cluster_bounds).into(),
                content: self.supplier(&it.content, parts),
                joins: it.create_edges,
            })),
            Kind::Empty => return None,
            Kind::Imported(import) => {
                let exported = self.import(&import.name, &node.origin, "Name");
                self.node_action(&exported, parts)
            }
        })
    }

    fn edge_action(&mut self, node: &Child<model::EdgeAction>, parts: &mut Parts) -> EdgeAction {
        use model::EdgeAction as Kind;
        let linked = self.build(node.as_ref(), |linker, node| {
            Some(match &node.kind {
                Kind::Delete => EdgeAction::Delete,
                Kind::Nodes { node_action } => EdgeAction::OnEnds(Box::new(linker.node_action(node_action, parts))),
                Kind::Selector { edge_selector, edge_action } => {
                    let selector = linker.edge_selector(edge_selector.as_ref(), parts);
                    EdgeAction::If(selector, Box::new(linker.edge_action(edge_action, parts)))
                }
                Kind::Splitter { node_count, content } => {
                    let content = linker.supplier(content, parts);
                    EdgeAction::Split(u32::try_from(*node_count).ok().filter(|&count| count > 0)?, content)
                }
                Kind::Proxy(it) => EdgeAction::Proxy(Box::new(Proxy {
                    hosts: linker.node_selector(it.host_node_selector.as_ref(), parts),
                    normal: linker.pass_vector(&it.normal, parts),
                    tilt: linker.pass_field(&it.angle_to_normal, Caller::Prop, parts),
                    spin: linker.pass_field(&it.spin_angle, Caller::Prop, parts),
                    distance: linker.pass_field(&it.proxy_distance, Caller::Prop, parts),
                    max_distance: it.max_proxy_distance,
                    content: linker.supplier(&it.proxy_content, parts),
                    seeder: linker.pass_seeder(&it.seed, parts),
                })),
                Kind::Empty => return None,
                Kind::Imported(import) => {
                    let exported = linker.import(&import.name, &node.origin, "Name");
                    linker.edge_action(&exported, parts)
                }
            })
        });
        linked.unwrap_or(EdgeAction::Empty)
    }

    /// One that is left out or skipped passes everything.
    fn gate<K: Family, T>(
        &mut self,
        node: Option<&Node<K>>,
        link: impl FnOnce(&mut Self, &Node<K>) -> Gate<T>,
    ) -> Gate<T> {
        self.build(node, |linker, node| Some(link(linker, node))).unwrap_or(Gate::OPEN)
    }

    fn node_selector(&mut self, node: Option<&Node<model::NodeSelector>>, parts: &mut Parts) -> NodeSelector {
        use model::NodeSelector as Kind;
        self.gate(node, |linker, node| {
            let quorum = |threshold: &i32| Quorum(usize::try_from(*threshold).ok());
            let mut each = |list: &[Node<Kind>]| list.iter().map(|it| linker.node_selector(Some(it), parts)).collect();
            Gate::Test(match &node.kind {
                Kind::All => return Gate::OPEN,
                Kind::And { node_selectors } => return Gate::All(each(node_selectors)),
                Kind::Or { node_selectors } => return Gate::Any(each(node_selectors)),
                Kind::Not { node_selector: it } => {
                    return Gate::Not(Box::new(linker.node_selector(it.as_ref(), parts)));
                }
                Kind::Random(it) => NodeTest::Chance(it.chance, linker.pass_seeder(&it.seed, parts)),
                Kind::Content { content_predicate } => NodeTest::Content(linker.predicate(content_predicate.as_ref())),
                Kind::ConnectionCount { counts } => NodeTest::Degree(counts.clone()),
                Kind::DensityDelimited { density, delimiters } => {
                    NodeTest::Field(linker.pass_field(density, Caller::Plain, parts), bands(delimiters))
                }
                Kind::NeighborNodes { node_selector: it, selected_neighbors_threshold: least } => {
                    NodeTest::Neighbours(quorum(least), Box::new(linker.node_selector(it.as_ref(), parts)))
                }
                Kind::NeighborEdges { edge_selector: it, selected_neighbors_threshold: least } => {
                    NodeTest::Edges(quorum(least), Box::new(linker.edge_selector(it.as_ref(), parts)))
                }
                Kind::Imported(import) => {
                    let exported = linker.import(&import.name, &node.origin, "Name");
                    return linker.node_selector(exported.as_ref(), parts);
                }
            })
        })
    }

    fn edge_selector(&mut self, node: Option<&Node<model::EdgeSelector>>, parts: &mut Parts) -> EdgeSelector {
        use model::EdgeSelector as Kind;
        self.gate(node, |linker, node| {
            let mut each = |list: &[Node<Kind>]| list.iter().map(|it| linker.edge_selector(Some(it), parts)).collect();
            Gate::Test(match &node.kind {
                Kind::All => return Gate::OPEN,
                Kind::And { edge_selectors } => return Gate::All(each(edge_selectors)),
                Kind::Or { edge_selectors } => return Gate::Any(each(edge_selectors)),
                Kind::Not { edge_selector: it } => {
                    return Gate::Not(Box::new(linker.edge_selector(it.as_ref(), parts)));
                }
                Kind::Random(it) => EdgeTest::Chance(it.chance, linker.pass_seeder(&it.seed, parts)),
                Kind::Nodes { node_selector, operator } => {
                    let quorum = Quorum((*operator == model::EndsOperator::Or).then_some(1));
                    EdgeTest::Ends(quorum, Box::new(linker.node_selector(node_selector.as_ref(), parts)))
                }
                Kind::Length { delimiters } => EdgeTest::Length(bands(delimiters)),
                Kind::Angle { reference, delimiters } => {
                    EdgeTest::Angle(linker.pass_vector(reference, parts), bands(delimiters))
                }
                Kind::Imported(import) => {
                    let exported = linker.import(&import.name, &node.origin, "Name");
                    return linker.edge_selector(exported.as_ref(), parts);
                }
            })
        })
    }

    fn predicate(&mut self, node: Option<&Node<model::ContentPredicate>>) -> Predicate {
        use model::ContentPredicate as Kind;
        self.gate(node, |linker, node| {
            let mut each = |list: &[Node<Kind>]| list.iter().map(|it| linker.predicate(Some(it))).collect();
            match &node.kind {
                Kind::Constant { value: true } => Gate::OPEN,
                Kind::Constant { value: false } => Gate::Any(Vec::new()),
                Kind::Set { content_tags } => Gate::Test(content_tags.clone()),
                Kind::And { content_predicates } => Gate::All(each(content_predicates)),
                Kind::Or { content_predicates } => Gate::Any(each(content_predicates)),
                Kind::Not { content_predicate } => Gate::Not(Box::new(linker.predicate(content_predicate.as_ref()))),
                Kind::Imported(import) => {
                    let exported = linker.import(&import.name, &node.origin, "Name");
                    linker.predicate(exported.as_ref())
                }
            }
        })
    }

    fn supplier(&mut self, node: &Child<model::ContentSupplier>, parts: &mut Parts) -> Supplier {
        use model::ContentSupplier as Kind;
        let linked = self.build(node.as_ref(), |linker, node| {
            Some(match &node.kind {
                Kind::Constant { content } => Supplier::Constant(linker.content(content, parts)),
                Kind::Weighted { entries, .. } if entries.is_empty() => return None,
                Kind::Weighted { entries, seed } => {
                    let seeder = linker.pass_seeder(seed, parts);
                    let choices = entries.iter().map(|it| (it.weight, linker.supplier(&it.content_supplier, parts)));
                    Supplier::Weighted(seeder, choices.collect())
                }
                Kind::Imported(import) => {
                    let exported = linker.import(&import.name, &node.origin, "Name");
                    linker.supplier(&exported, parts)
                }
            })
        });
        linked.unwrap_or(Supplier::Constant(ContentId::DEFAULT))
    }

    fn content(&mut self, node: &Child<GraphContent>, parts: &mut Parts) -> ContentId {
        let linked = self.build(node.as_ref(), |linker, node| {
            if !node.kind.import_name.is_empty() {
                let exported = linker.import(&node.kind.import_name, &node.origin, "ImportName");
                return Some(linker.content(&exported, parts));
            }
            let is_same = |known: &Child<_>| known.as_ref().is_some_and(|it| it.identity() == node.identity());
            Some(ContentId(parts.contents.iter().position(is_same).unwrap_or_else(|| {
                parts.contents.push(Some(node.clone()));
                parts.contents.len() - 1
            })))
        });
        linked.unwrap_or(ContentId::DEFAULT)
    }

    fn pass_seeder(&self, key: &str, parts: &Parts) -> PositionSeeder {
        self.rules.seeder(parts.seed.child(key).seed())
    }

    fn pass_field(&mut self, node: &Child<model::Density>, caller: Caller, parts: &mut Parts) -> FieldId {
        let field = self.field(node, parts.seed, caller);
        parts.fields.push(field);
        field
    }

    fn pass_vector(&mut self, node: &Child<model::VectorProvider>, parts: &mut Parts) -> VectorFields {
        let fields = self.vector_fields(node, parts.seed);
        parts.fields.extend(fields);
        fields
    }

    fn pass_positions(&mut self, node: &Child<model::Positions>, parts: &mut Parts) -> Positions {
        let positions = self.positions(node, parts.seed);
        parts.fields.extend(positions.fields());
        positions
    }
}

fn bands(delimiters: &[model::Range]) -> Vec<Band> {
    delimiters.iter().map(|&range| range.into()).collect()
}
