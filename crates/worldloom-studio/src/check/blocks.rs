//! Patterns that wait for a block which is not there when their prop looks.

use rustc_hash::{FxHashMap, FxHashSet};
use worldloom_pack::model::{Biome, Material, MaterialProvider, Pattern, Prop, PropEntry, WorldStructure};
use worldloom_pack::{AnyNode, Code, Diagnostic, Node};

use super::wiring::Wiring;
use super::{Subject, Verdicts};

/// The block's name, or the fluid's if there is no block.
pub fn name_of(material: &Material) -> &str {
    let is_empty = |name: &&str| name.is_empty() || name.eq_ignore_ascii_case("Empty");
    [&*material.solid, &*material.fluid].into_iter().find(|name| !is_empty(name)).unwrap_or("Empty")
}

/// The materials that a prop or a provider names for writing.
pub fn written_by(node: &dyn AnyNode) -> Vec<&Material> {
    let mut materials = match node.of().map(|it| &it.kind) {
        Some(Prop::Box(it)) => vec![&it.material],
        Some(Prop::Column(it)) => it.column_blocks.iter().map(|block| &block.material).collect(),
        Some(Prop::Manual { blocks }) => blocks.iter().map(|block| &block.material).collect(),
        _ => Vec::new(),
    };
    if let Some(MaterialProvider::Constant { material }) = node.of().map(|it| &it.kind) {
        materials.extend(&material.0);
    }
    materials
}

/// What a world is made of, in which `None` stands for the terrain and a number for a `Runtime`.
#[derive(Default)]
pub struct Makers {
    /// The first that makes each block or fluid, by its name in lower case.
    first: FxHashMap<String, Option<i32>>,
    /// How each of those is written.
    spelling: FxHashMap<String, String>,
    /// The first that has a part which is not in the packs, and so may make anything.
    first_unknown: Option<Option<i32>>,
}

/// A verdict on each pattern that needs a block.
pub fn run<'a>(subject: &Subject<'a>, world: &'a Node<WorldStructure>) -> Verdicts {
    let wiring = Wiring::of_world(subject.assets, world);
    let biomes = wiring.children(world).into_iter().filter_map(|(_, child)| child.of::<Biome>());
    let mut seen = FxHashSet::default();
    let biomes: Vec<_> = biomes.filter(|biome| seen.insert(biome.identity())).collect();
    let makers = Makers::of(subject, wiring, &biomes);
    let each = |entry: &'a Node<PropEntry>| {
        needed_blocks(wiring, entry)
            .into_iter()
            .map(|(node, names)| (node.identity(), makers.judge(entry, node, &names)))
    };
    biomes.iter().flat_map(|biome| &biome.kind.props).flat_map(each).collect()
}

impl Makers {
    pub fn of<'a>(subject: &Subject<'a>, wiring: Wiring<'a>, biomes: &[&'a Node<Biome>]) -> Self {
        let mut makers = Self::default();
        for Biome { material_provider, props, .. } in biomes.iter().map(|biome| &biome.kind) {
            material_provider.iter().for_each(|provider| makers.add(subject, wiring, provider, None));
            props.iter().for_each(|entry| makers.add(subject, wiring, entry, Some(entry.kind.runtime)));
        }
        makers
    }

    /// The props of an entry that need a block which is not made before them.
    pub fn starved<'a>(&self, wiring: Wiring<'a>, entry: &'a Node<PropEntry>) -> impl Iterator<Item = &'a dyn AnyNode> {
        let props = wiring.reach_if(entry, |it| it.family().name != "density").filter(|it| it.of::<Prop>().is_some());
        props.filter(move |&prop| needed_blocks(wiring, prop).iter().any(|(_, names)| !self.supplies(entry, names)))
    }

    /// Whether one of the blocks can be there when an entry looks.
    fn supplies(&self, entry: &Node<PropEntry>, names: &[&str]) -> bool {
        let stages = names.iter().filter_map(|name| self.first.get(&name.to_lowercase())).chain(&self.first_unknown);
        stages.min().is_some_and(|&stage| stage < Some(entry.kind.runtime))
    }

    fn add<'a>(&mut self, subject: &Subject<'a>, wiring: Wiring<'a>, root: &'a dyn AnyNode, stage: Option<i32>) {
        let mut made = |name: &str| {
            self.spelling.entry(name.to_lowercase()).or_insert_with(|| name.to_owned());
            let first = self.first.entry(name.to_lowercase()).or_insert(stage);
            *first = stage.min(*first);
        };
        let mut is_known = true;
        for node in wiring.reach_if(root, |it| !matches!(it.family().name, "density" | "pattern")) {
            is_known &= node.imported_name().is_none() || wiring.target(node).is_some();
            is_known &= !subject.is_broken(node.origin());
            written_by(node).into_iter().flat_map(|it| [&it.solid, &it.fluid]).for_each(|name| made(name));
            let Some(Prop::Prefab(prop)) = node.of().map(|it| &it.kind) else { continue };
            let mut paths: Vec<_> = prop.weighted_prefab_paths.iter().filter_map(|it| it.path.clone()).collect();
            let mut seen = FxHashSet::default();
            while let Some(path) = std::iter::from_fn(|| paths.pop()).find(|path| seen.insert(path.clone())) {
                let prefabs = subject.prefabs(prop.root(), &path);
                is_known &= !prefabs.is_empty();
                for prefab in prefabs.iter() {
                    prefab.palette.iter().flat_map(|it| [&it.name, &it.fluid]).for_each(|name| made(name));
                    paths.extend(prefab.markers.iter().map(|marker| marker.path.clone()));
                }
            }
        }
        if !is_known {
            self.first_unknown = Some(self.first_unknown.map_or(stage, |first| first.min(stage)));
        }
    }

    /// Nothing if one of the blocks can be there.
    fn judge(&self, entry: &Node<PropEntry>, pattern: &Node<Pattern>, names: &[&str]) -> Option<Diagnostic> {
        if self.supplies(entry, names) {
            return None;
        }
        let first = names.iter().filter_map(|name| Some((*self.first.get(&name.to_lowercase())?, name))).min();
        Some(match first {
            Some((Some(stage), name)) => {
                let message =
                    format!("a prop here needs `{name}`, which only props of `Runtime` {stage} or later make");
                Diagnostic::warning(Code::RuntimeOrder, message)
                    .at(entry.origin.field("Runtime"))
                    .effect("a prop sees only those of a lower `Runtime`, so this one is never placed")
                    .help(format!("make this `Runtime` {} or more", i64::from(stage) + 1))
            }
            _ => {
                let message =
                    format!("this pattern needs `{}`, which nothing in the world makes", names.join("` or `"));
                let warning = Diagnostic::warning(Code::AbsentBlock, message)
                    .at(pattern.origin.string(names[0]))
                    .effect("it never holds, so its prop is never placed")
                    .help("name a block of the biome's `MaterialProvider`, or of a prop with a lower `Runtime`");
                match worldloom_pack::nearest(names[0], self.first.keys().map(String::as_str)) {
                    Some(meant) => warning.help(format!("did you mean `{}`?", self.spelling[meant])),
                    None => warning,
                }
            }
        })
    }
}

/// The patterns that must hold for some prop at or below a node, each with the blocks that would do.
fn needed_blocks<'a>(wiring: Wiring<'a>, root: &'a dyn AnyNode) -> Vec<(&'a Node<Pattern>, Vec<&'a str>)> {
    // The children of a `Cluster` see the props of their own stage.
    let in_cluster = |it: &'a dyn AnyNode| match it.of().map(|it| &it.kind) {
        Some(Prop::Cluster(it)) => it.weighted_props.iter().filter_map(|it| it.column_prop.as_ref()).collect(),
        _ => Vec::new(),
    };
    let is_on_the_way = |it: &dyn AnyNode| match (it.family().name, it.spec().name) {
        ("pattern", "Or" | "Not") | ("directionality", "Pattern") => false,
        (family, _) => matches!(family, "prop distribution" | "assignments" | "prop" | "directionality" | "pattern"),
    };
    let children: FxHashSet<_> =
        wiring.reach_if(root, is_on_the_way).flat_map(in_cluster).map(Node::identity).collect();
    let nodes = wiring.reach_if(root, |it| is_on_the_way(it) && !children.contains(&it.identity()));
    let is_or = |it: &&dyn AnyNode| it.spec().name == "Or" && !it.is_skipped();
    let with_ors = nodes.flat_map(|node| wiring.children(node).into_iter().map(|it| it.1).filter(is_or).chain([node]));
    let needs = with_ors.filter_map(|it| it.of::<Pattern>()).filter_map(|node| {
        let names = match &node.kind {
            Pattern::Or(list) => {
                list.patterns.iter().map(|it| blocks_of(wiring.resolve(it)?)).collect::<Option<Vec<_>>>()?.concat()
            }
            _ => blocks_of(node)?,
        };
        Some((node, names))
    });
    needs.filter(|(_, names)| !names.is_empty() && !names.contains(&"Empty")).collect()
}

/// The blocks on which a pattern holds, if it just lists them.
fn blocks_of(pattern: &Node<Pattern>) -> Option<Vec<&str>> {
    match &pattern.kind {
        Pattern::BlockType { material } => Some(vec![name_of(material)]),
        Pattern::BlockSet { block_set } if block_set.inclusive => {
            Some(block_set.materials.iter().map(name_of).collect())
        }
        _ => None,
    }
}
