//! Says what is wrong with a pack before the game does.

mod graph;

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use worldloom_engine::Probe;
use worldloom_pack::model::WorldStructure;
use worldloom_pack::{AnyNode, Asset, Assets, Code, Diagnostic, Export, Origin, Severity};

use graph::Graph;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The one world structure or instance to look into. Mistakes in reading are reported for all files even so.
    pub world: Option<String>,
    /// Whether to report on all packs, and not only on the last.
    pub all_packs: bool,
    /// The seed with which to generate a few chunks of each biome. Without one, the lints that need them are left out.
    pub sample_seed: Option<i64>,
    /// The warnings and notes to leave out.
    pub allowed: Vec<Code>,
}

/// The findings, by pack, file and place. `assets` should have its release [settled](Assets::detect).
pub fn check(assets: &Assets, options: &Options) -> Vec<Diagnostic> {
    let subject = Subject { assets, options };
    let mut findings: Vec<_> = assets.diagnostics.iter().filter(|it| subject.shows(it)).cloned().collect();
    match subject.worlds() {
        Ok(worlds) => findings.extend(subject.look_into(&worlds)),
        Err(error) => findings.push(error),
    }
    findings.retain(|it| it.severity == Severity::Error || !options.allowed.contains(&it.code));
    fn place(finding: &Diagnostic) -> impl Ord {
        let origin = finding.origin.as_ref().map(|origin| (origin.file.pack, &origin.file.path, origin.span));
        (origin, finding.code, &finding.message)
    }
    findings.sort_by(|a, b| place(a).cmp(&place(b)).then(b.severity.cmp(&a.severity)));
    findings.dedup_by(|a, b| place(a) == place(b));
    findings
}

/// What is checked.
#[derive(Clone, Copy)]
struct Subject<'a> {
    assets: &'a Assets,
    options: &'a Options,
}

impl<'a> Subject<'a> {
    fn holds(self, origin: &Origin) -> bool {
        self.options.all_packs || origin.file.pack + 1 == self.assets.packs().len()
    }

    fn shows(self, finding: &Diagnostic) -> bool {
        finding.origin.as_ref().is_none_or(|origin| self.holds(origin))
    }

    /// The chosen world, or else all that use a node of the subject.
    fn worlds(self) -> Result<Vec<&'a Asset<WorldStructure>>, Diagnostic> {
        if let Some(name) = &self.options.world {
            return Ok(self.assets.world(&self.assets.choose_world(Some(name))?.id).into_iter().collect());
        }
        let uses_subject = |world| Graph::of_world(self.assets, world).reach(world).any(|it| self.holds(it.origin()));
        Ok(self.assets.worlds().filter(|world| world.node.as_ref().is_some_and(uses_subject)).collect())
    }

    fn look_into(self, worlds: &[&'a Asset<WorldStructure>]) -> Vec<Diagnostic> {
        let mut findings: Vec<_> = worlds.par_iter().flat_map_iter(|world| self.link(world)).collect();
        findings.par_extend(self.unused(worlds).into_par_iter().flat_map_iter(|node| self.link_unused(node)));
        findings
    }

    /// What stops one of the subject's own worlds is shown in whichever pack it lies.
    fn link(self, world: &Asset<WorldStructure>) -> Vec<Diagnostic> {
        let linking = worldloom_engine::link(self.assets, &world.id, self.options.sample_seed.unwrap_or(0) as i32);
        let is_own = self.options.world.is_some() || world.node.as_ref().is_some_and(|it| self.holds(&it.origin));
        let findings = linking.broken.into_iter().chain(linking.findings);
        findings.filter(|it| self.shows(it) || is_own && it.is_fatal()).collect()
    }

    /// The subject's outermost biomes and exports that no world uses.
    fn unused(self, worlds: &[&'a Asset<WorldStructure>]) -> Vec<&'a dyn AnyNode> {
        if self.options.world.is_some() {
            return Vec::new();
        }
        let roots = worlds.iter().filter_map(|world| world.node.as_ref());
        let reached = roots.flat_map(|world| Graph::of_world(self.assets, world).reach(world));
        let mut used: FxHashSet<_> = reached.map(AnyNode::identity).collect();
        let mut exports: Vec<_> = self.assets.all_exports().map(Export::any_node).collect();
        exports.sort_by_key(|node| node.origin().span.start);
        let biomes = self.assets.biomes().filter_map(|biome| Some(biome.node.as_ref()? as &dyn AnyNode));
        let mut unused = Vec::new();
        for node in biomes.chain(exports) {
            if self.holds(node.origin()) && !used.contains(&node.identity()) {
                used.extend(Graph::without_world(self.assets).reach(node).map(AnyNode::identity));
                unused.push(node);
            }
        }
        unused
    }

    /// The game builds only what a world uses, so nothing here stops it yet.
    fn link_unused(self, node: &dyn AnyNode) -> impl Iterator<Item = Diagnostic> {
        let findings = Probe::new(self.assets, &[]).findings(node).into_iter();
        findings.filter(move |it| it.code != Code::UnknownFrameworkEntry && self.shows(it)).map(|it| {
            match it.severity {
                Severity::Error => {
                    let effect = it.effect.as_ref().map(|effect| format!("once a world uses this: {effect}"));
                    Diagnostic { severity: Severity::Warning, effect, ..it }
                }
                _ => it,
            }
        })
    }
}
