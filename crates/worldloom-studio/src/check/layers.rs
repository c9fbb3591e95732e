//! The names within graphs, which the game never checks: the layers that a `Graph` reads, and the tags of contents.

use rustc_hash::{FxHashMap, FxHashSet};
use worldloom_pack::model::{
    ContentPredicate, Density, GraphContent, GraphGenerator, MaterialProvider, Positions, PropDistribution,
};
use worldloom_pack::{AnyNode, Child, Code, Diagnostic, Node, Origin, Release};

use super::wiring::Wiring;
use super::{Subject, Verdicts, unanimous};

/// An entry of one of a content's four lists.
pub struct Layer<'a> {
    /// The key of its list.
    pub list: &'static str,
    pub index: usize,
    pub name: &'a str,
    pub range: f64,
    pub node: Option<&'a dyn AnyNode>,
}

impl Layer<'_> {
    pub fn origin(&self, content: &Node<GraphContent>) -> Origin {
        content.origin.field(self.list).item(self.index)
    }
}

pub fn layers_of(content: &Node<GraphContent>) -> Vec<Layer<'_>> {
    let mut layers = Vec::new();
    macro_rules! add {
        ($list:literal, $field:ident, $node:ident) => {
            layers.extend(content.kind.$field.iter().enumerate().map(|(index, it)| Layer {
                list: $list,
                index,
                name: &it.content_layer,
                range: it.range,
                node: it.$node.as_ref().map(|node| node as &dyn AnyNode),
            }))
        };
    }
    add!("DensityContent", density_content, density);
    add!("MaterialContent", material_content, material_provider);
    add!("PositionsContent", positions_content, positions);
    add!("PropDistributionContent", prop_distribution_content, prop_distribution);
    layers
}

/// A generator's own passes, actions, selectors and contents, without what lies in those contents.
pub fn parts_of<'a>(wiring: Wiring<'a>, generator: &'a Node<GraphGenerator>) -> impl Iterator<Item = &'a dyn AnyNode> {
    let parts = wiring.reach_if(generator, |it| it.family().types[0].releases.first >= Release::Update6);
    parts.filter(move |it| wiring.target(*it).is_none())
}

/// If it is a `Graph`: its generator, the list that it reads, and the layer.
fn reader(node: &dyn AnyNode) -> Option<(&Child<GraphGenerator>, &'static str, &str)> {
    if let Some(Density::Graph(it)) = node.of().map(|it| &it.kind) {
        Some((&it.graph_generator, "DensityContent", &it.content_layer))
    } else if let Some(MaterialProvider::Graph { graph_generator, content_layer, .. }) = node.of().map(|it| &it.kind) {
        Some((graph_generator, "MaterialContent", content_layer))
    } else if let Some(Positions::Graph(it)) = node.of().map(|it| &it.kind) {
        Some((&it.graph_generator, "PositionsContent", &it.content_layer))
    } else if let Some(PropDistribution::Graph(it)) = node.of().map(|it| &it.kind) {
        Some((&it.graph_generator, "PropDistributionContent", &it.content_layer))
    } else {
        None
    }
}

/// The readers of every world count, and those among the `unused` nodes.
pub fn run<'a>(subject: &Subject<'a>, unused: &[&'a dyn AnyNode]) -> Vec<Diagnostic> {
    let assets = subject.assets;
    if assets.release < Release::Update6 {
        return Vec::new();
    }
    let worlds = assets.worlds().filter_map(|world| world.node.as_ref());
    let in_worlds = worlds.flat_map(|world| Wiring::of_world(assets, world).reach(world));
    let wiring = Wiring::without_world(assets);
    let mut readers = FxHashMap::<_, (_, Vec<_>)>::default();
    for node in in_worlds.chain(unused.iter().flat_map(|&root| wiring.reach(root))) {
        let Some((Some(generator), list, name)) = reader(node) else { continue };
        if let Some(generator) = wiring.resolve(generator) {
            readers.entry(generator.identity()).or_insert((generator, Vec::new())).1.push((node, list, name));
        }
    }

    let (mut findings, mut unread, mut tags) = (Vec::new(), Verdicts::new(), Verdicts::new());
    for (generator, readers) in readers.into_values() {
        let parts: Vec<_> = parts_of(wiring, generator).collect();
        if parts.iter().any(|part| subject.is_broken(part.origin()) || part.imported_name().is_some()) {
            continue;
        }
        let contents: Vec<&Node<GraphContent>> = parts.iter().filter_map(|it| it.of()).collect();
        let layers: Vec<_> =
            contents.iter().flat_map(|&it| layers_of(it).into_iter().map(move |layer| (it, layer))).collect();
        let all: Vec<_> = layers.iter().map(|(_, layer)| layer).collect();
        findings.extend(readers.iter().filter_map(|&(node, list, name)| unknown_layer(node, list, name, &all)));
        for (content, layer) in &layers {
            let is_read = readers.iter().any(|&(_, list, name)| (list, name) == (layer.list, layer.name));
            unread.push((
                (content.identity(), layer.list, layer.index),
                (!is_read).then(|| unread_layer(content, layer)),
            ));
        }
        tags.extend(unknown_tags(&parts, &contents));
    }
    findings.into_iter().chain(unanimous(unread)).chain(unanimous(tags)).collect()
}

fn unknown_layer(reader: &dyn AnyNode, list: &str, name: &str, layers: &[&Layer]) -> Option<Diagnostic> {
    let own = || layers.iter().filter(|layer| layer.list == list).map(|layer| layer.name);
    if own().any(|known| known == name) {
        return None;
    }
    let help = match layers.iter().find(|layer| layer.name == name) {
        Some(other) => format!("that layer is in `{}`, which a `Graph` of another family reads", other.list),
        None => format!("add it to the `{list}` of a content, and give that content to some nodes"),
    };
    let message = format!("no content of this graph has the layer `{name}` in its `{list}`");
    let warning = Diagnostic::warning(Code::UnknownLayer, message).at(reader.origin().field("ContentLayer"));
    Some(warning.effect("nothing of the graph appears here").help(help).did_you_mean(name, own()))
}

fn unread_layer(content: &Node<GraphContent>, layer: &Layer) -> Diagnostic {
    let help = match layer.list {
        "PropDistributionContent" => "give the biome a `Props` entry with a `Graph` distribution for this layer",
        _ => "read it with a `Graph` of the same family, or remove it",
    };
    Diagnostic::warning(Code::UnreadLayer, format!("no `Graph` reads the layer `{}` of `{}`", layer.name, layer.list))
        .at(layer.origin(content).field("ContentLayer"))
        .effect("it never appears")
        .help(help)
}

fn unknown_tags(parts: &[&dyn AnyNode], contents: &[&Node<GraphContent>]) -> Verdicts<(usize, usize)> {
    // Every node starts with the default content, whose one tag is empty.
    let known: FxHashSet<_> =
        contents.iter().flat_map(|it| &it.kind.content_tags).map(String::as_str).chain([""]).collect();
    let mut verdicts = Verdicts::new();
    for set in parts.iter().filter_map(|it| it.of::<ContentPredicate>()) {
        let ContentPredicate::Set { content_tags } = &set.kind else { continue };
        for (index, tag) in content_tags.iter().enumerate() {
            let warning = || {
                Diagnostic::warning(Code::UnknownTag, format!("no content of this graph has the tag `{tag}`"))
                    .at(set.origin.field("ContentTags").item(index))
                    .effect("it selects nothing")
                    .help("add it to the `ContentTags` of a content")
                    .did_you_mean(tag, known.iter().copied())
            };
            verdicts.push(((set.identity(), index), (!known.contains(tag.as_str())).then(warning)));
        }
    }
    verdicts
}
