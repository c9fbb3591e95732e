//! Which nodes the game builds when it builds one.

use rustc_hash::FxHashSet;
use worldloom_engine::inputs_taken;
use worldloom_pack::model::{self, BiomeReference, NoiseRange, WorldStructure};
use worldloom_pack::{AnyNode, Assets, Export, Family, Node};

/// The packs, as one world structure sees them.
#[derive(Clone, Copy)]
pub struct Wiring<'a> {
    pub assets: &'a Assets,
    pub framework: &'a [Node<model::Framework>],
}

pub fn structure(world: &Node<WorldStructure>) -> &NoiseRange {
    let WorldStructure::NoiseRange(structure) = &world.kind;
    structure
}

impl<'a> Wiring<'a> {
    pub fn of_world(assets: &'a Assets, world: &'a Node<WorldStructure>) -> Self {
        Self { assets, framework: &structure(world).framework }
    }

    /// For nodes that no world uses.
    pub fn without_world(assets: &'a Assets) -> Self {
        Self { assets, framework: &[] }
    }

    pub fn biome(self, reference: &'a BiomeReference) -> Option<&'a Node<model::Biome>> {
        match reference {
            BiomeReference::Id(id) => self.assets.biome(id)?.node.as_ref(),
            BiomeReference::Inline(biome) => Some(biome),
        }
    }

    /// The node that this one stands for, by a name.
    pub fn target(self, node: &dyn AnyNode) -> Option<&'a dyn AnyNode> {
        if let Some(model::Positions::Framework { name }) = node.of().map(|it| &it.kind) {
            let entries = self.framework.iter().rev().find_map(|table| match &table.kind {
                model::Framework::Positions { entries } => Some(entries),
                _ => None,
            });
            return Some(entries?.iter().rfind(|entry| entry.name == *name)?.positions.as_ref()?);
        }
        let of_mask = node.of::<model::BlockMask>().map(|mask| mask.kind.import.as_str());
        self.assets.export_of(node.family().name, node.imported_name().or(of_mask)?).map(Export::any_node)
    }

    /// The nodes that are built along with one, each with its key. That of an imported node is `Name`.
    pub fn children(self, node: &'a dyn AnyNode) -> Vec<(&'static str, &'a dyn AnyNode)> {
        if let Some(target) = self.target(node) {
            return vec![("Name", target)];
        }
        let mut inputs_left = node.of().and_then(|it| inputs_taken(&it.kind)).unwrap_or(usize::MAX);
        let mut children = Vec::new();
        node.each_child(&mut |key, child| match key {
            "FloatingFunctionNodes" | "Framework" => {}
            "Inputs" if inputs_left == 0 => {}
            _ => {
                inputs_left -= usize::from(key == "Inputs");
                children.push((key, child));
            }
        });
        if let Some(structure) = node.of().map(structure) {
            let references = [&structure.default_biome].into_iter().chain(structure.biomes.iter().map(|it| &it.biome));
            children.extend(references.filter_map(|it| self.biome(it)).map(|biome| ("Biome", biome as &dyn AnyNode)));
        }
        children
    }

    /// What a node is, or stands for by a name. Nothing if it is skipped, or leads nowhere.
    pub fn resolve<K: Family>(self, node: &'a Node<K>) -> Option<&'a Node<K>> {
        // This ends a cycle.
        const LONGEST: usize = 64;
        let chain = std::iter::successors(Some(node as &dyn AnyNode), |node| self.target(*node));
        let end = chain.take(LONGEST).take_while(|node| is_built(*node)).last()?;
        end.of().filter(|_| end.imported_name().is_none() && self.target(end).is_none())
    }

    pub fn base_height(self, name: &str) -> Option<f64> {
        let entries = self.framework.iter().rev().find_map(|table| match &table.kind {
            model::Framework::DecimalConstants { entries } => Some(entries),
            _ => None,
        });
        Some(entries?.iter().rfind(|entry| entry.name == name)?.value)
    }

    /// A node and all that are built along with it, each once.
    pub fn reach(self, root: &'a dyn AnyNode) -> impl Iterator<Item = &'a dyn AnyNode> {
        self.reach_if(root, |_| true)
    }

    /// Likewise, but only through the nodes that pass a test.
    pub fn reach_if(
        self,
        root: &'a dyn AnyNode,
        test: impl Fn(&dyn AnyNode) -> bool,
    ) -> impl Iterator<Item = &'a dyn AnyNode> {
        let (mut open, mut seen) = (vec![root], FxHashSet::default());
        std::iter::from_fn(move || {
            let node =
                std::iter::from_fn(|| open.pop()).find(|node| is_built(*node) && seen.insert(node.identity()))?;
            open.extend(self.children(node).into_iter().rev().map(|(_, child)| child).filter(|child| test(*child)));
            Some(node)
        })
    }
}

/// Three types are built although they are skipped, and so is every point generator.
pub fn is_built(node: &dyn AnyNode) -> bool {
    !node.is_skipped()
        || matches!(
            (node.family().name, node.spec().name),
            ("density", "Cache" | "YSampled") | ("material provider", "UpwardSpace") | ("point generator", _)
        )
}
