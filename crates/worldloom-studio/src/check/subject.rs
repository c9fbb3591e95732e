//! What is checked: which files count, and what is known of them already.

use std::sync::{Arc, Mutex};

use rustc_hash::{FxHashMap, FxHashSet};
use worldloom_pack::model::{Prop, WorldStructure};
use worldloom_pack::prefab::{Prefab, PrefabRoot};
use worldloom_pack::{AnyNode, Asset, Assets, Code, Diagnostic, Export, Origin};

use super::Options;
use super::wiring::Wiring;

type Prefabs = Arc<[Arc<Prefab>]>;

pub struct Subject<'a> {
    pub assets: &'a Assets,
    pub options: &'a Options,
    /// The addresses of the files that the game refuses. Their nodes lack whatever could not be read.
    broken: FxHashSet<usize>,
    prefabs: Mutex<FxHashMap<(PrefabRoot, String), Prefabs>>,
}

fn address(origin: &Origin) -> usize {
    origin.id().0
}

impl<'a> Subject<'a> {
    pub fn new(assets: &'a Assets, options: &'a Options) -> Self {
        let errors = assets.diagnostics.iter().filter(|it| it.is_fatal());
        let broken = errors.filter_map(|it| it.origin.as_ref()).map(address).collect();
        Self { assets, options, broken, prefabs: Mutex::default() }
    }

    pub fn holds(&self, origin: &Origin) -> bool {
        self.options.all_packs || origin.file.pack + 1 == self.assets.packs().len()
    }

    pub fn shows(&self, finding: &Diagnostic) -> bool {
        finding.origin.as_ref().is_none_or(|origin| self.holds(origin))
    }

    pub fn is_broken(&self, origin: &Origin) -> bool {
        self.broken.contains(&address(origin))
    }

    /// Whether lints apply to a node. They do to another pack's world or biome, whose density the subject may replace.
    pub fn is_linted(&self, node: &dyn AnyNode) -> bool {
        (self.holds(node.origin()) || matches!(node.family().name, "world structure" | "biome"))
            && !self.is_broken(node.origin())
    }

    /// Moves a finding in another pack to the place in the subject that causes it, if there is one.
    pub fn brought_home(&self, finding: Diagnostic, cause: Option<&Origin>) -> Diagnostic {
        match (&finding.origin, cause) {
            (Some(there), Some(cause)) if !self.holds(there) && self.holds(cause) => {
                let message = format!("in `{}`, {}", there.file.path, finding.message);
                Diagnostic { message, origin: Some(cause.clone()), fix: None, ..finding }
            }
            _ => finding,
        }
    }

    /// Whether a node has all that its author gave it: nothing unreadable or missing from the packs.
    pub fn is_whole(&self, wiring: Wiring<'a>, node: &'a dyn AnyNode) -> bool {
        !self.is_broken(node.origin()) && (node.imported_name().is_none() || wiring.target(node).is_some())
    }

    /// Whether the packs hold all that is built along with a node, prefabs included.
    pub fn is_complete(&self, wiring: Wiring<'a>, root: &'a dyn AnyNode) -> bool {
        wiring.reach(root).all(|node| match node.of().map(|it| &it.kind) {
            Some(Prop::Prefab(prop)) => {
                let mut paths = prop.weighted_prefab_paths.iter().flat_map(|it| &it.path);
                paths.all(|path| !self.prefabs(prop.root(), path).is_empty())
            }
            _ => node.imported_name().is_none() || wiring.target(node).is_some(),
        })
    }

    /// Whether reading found an unknown key, or one of shorthand, within the object here.
    pub fn has_odd_key(&self, object: &Origin) -> bool {
        let odd = self.assets.diagnostics.iter().filter(|it| matches!(it.code, Code::UnknownField | Code::Shorthand));
        odd.filter_map(|it| it.origin.as_ref()).any(|key| object.contains(key))
    }

    /// The prefabs of a path, whose folders are listed only once.
    pub fn prefabs(&self, root: PrefabRoot, path: &str) -> Prefabs {
        let key = (root, path.to_owned());
        let known = self.prefabs.lock().unwrap().get(&key).cloned();
        known.unwrap_or_else(|| {
            let prefabs: Prefabs = self.assets.prefabs(root, path).prefabs.into();
            self.prefabs.lock().unwrap().insert(key, prefabs.clone());
            prefabs
        })
    }

    /// The chosen world, or else all that use one of its nodes.
    pub fn worlds(&self) -> Result<Vec<&'a Asset<WorldStructure>>, Diagnostic> {
        if let Some(name) = &self.options.world {
            return Ok(self.assets.world(&self.assets.choose_world(Some(name))?.id).into_iter().collect());
        }
        let uses_subject = |world| Wiring::of_world(self.assets, world).reach(world).any(|it| self.holds(it.origin()));
        Ok(self.assets.worlds().filter(|world| world.node.as_ref().is_some_and(uses_subject)).collect())
    }

    /// Its outermost biomes and exports that none of those worlds uses.
    pub fn unused(&self, worlds: &[&'a Asset<WorldStructure>]) -> Vec<&'a dyn AnyNode> {
        if self.options.world.is_some() {
            return Vec::new();
        }
        let roots = worlds.iter().filter_map(|world| world.node.as_ref());
        let reached = roots.flat_map(|world| Wiring::of_world(self.assets, world).reach(world));
        let mut used: FxHashSet<_> = reached.map(AnyNode::identity).collect();
        let mut exports: Vec<_> = self.assets.all_exports().map(Export::any_node).collect();
        exports.sort_by_key(|node| node.origin().span.start);
        let biomes = self.assets.biomes().filter_map(|biome| Some(biome.node.as_ref()? as &dyn AnyNode));
        let mut unused = Vec::new();
        for node in biomes.chain(exports) {
            if self.holds(node.origin()) && !used.contains(&node.identity()) {
                used.extend(Wiring::without_world(self.assets).reach(node).map(AnyNode::identity));
                unused.push(node);
            }
        }
        unused
    }
}
