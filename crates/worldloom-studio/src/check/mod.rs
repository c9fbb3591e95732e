//! Says what is wrong with a pack before the game does.

mod blocks;
mod layers;
mod lints;
mod sampled;
mod subject;
mod wiring;

use std::hash::Hash;

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use worldloom_engine::{Probe, World};
use worldloom_pack::model::WorldStructure;
use worldloom_pack::{AnyNode, Asset, Assets, Code, Diagnostic, Origin, Release, Severity};

use subject::Subject;
use wiring::Wiring;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The one world structure or instance to look into. Mistakes in reading are reported for all files even so.
    pub world: Option<String>,
    /// Whether to report on all packs, and not only on the last.
    pub all_packs: bool,
    /// The seed with which to try the props of each biome. Without one, the lints that need them are left out.
    pub sample_seed: Option<i64>,
    /// The release that the packs are for, if they are read under another.
    pub written_for: Option<Release>,
    /// The warnings and notes to leave out.
    pub allowed: Vec<Code>,
}

/// The findings, by pack, file and place. `assets` should have its release [settled](Assets::detect).
pub fn check(assets: &Assets, options: &Options) -> Vec<Diagnostic> {
    let subject = Subject::new(assets, options);
    let mut findings: Vec<_> = assets.diagnostics.iter().filter(|it| subject.shows(it)).cloned().collect();
    match subject.worlds() {
        Ok(worlds) => findings.extend(subject.look_into(&worlds)),
        Err(error) => findings.push(error),
    }
    if options.world.is_none() {
        findings.extend(assets.instances_without_world().filter(|it| subject.shows(it)));
    }
    drop_echoes(&mut findings);
    findings.retain(|it| it.severity == Severity::Error || !options.allowed.contains(&it.code));
    fn place(finding: &Diagnostic) -> impl Ord {
        let origin = finding.origin.as_ref().map(|origin| (origin.file.pack, &origin.file.path, origin.span));
        (origin, finding.code, &finding.message)
    }
    findings.sort_by(|a, b| place(a).cmp(&place(b)).then(b.severity.cmp(&a.severity)));
    findings.dedup_by(|a, b| place(a) == place(b));
    findings
}

/// Reading tells of what shorthand leaves out, which the lints would tell again.
fn drop_echoes(findings: &mut Vec<Diagnostic>) {
    let place = |it: &Diagnostic| it.origin.as_ref().map(Origin::id);
    let omissions: FxHashSet<_> = findings.iter().filter(|it| it.code == Code::Omission).map(place).collect();
    findings.retain(|it| it.code != Code::IdleNode || !omissions.contains(&place(it)));
}

/// For each use of a node, by its identity, what is wrong with it there if anything is.
type Verdicts<Part = usize> = Vec<(Part, Option<Diagnostic>)>;

/// A node that is shared is at fault only if it is so wherever it is used.
fn unanimous<Part: Copy + Eq + Hash>(verdicts: Verdicts<Part>) -> impl Iterator<Item = Diagnostic> {
    let cleared: FxHashSet<_> = verdicts.iter().filter(|it| it.1.is_none()).map(|it| it.0).collect();
    verdicts.into_iter().filter(move |it| !cleared.contains(&it.0)).filter_map(|it| it.1)
}

impl<'a> Subject<'a> {
    fn look_into(&'a self, worlds: &[&'a Asset<WorldStructure>]) -> Vec<Diagnostic> {
        let (unused, roots): (_, Vec<_>) =
            (self.unused(worlds), worlds.iter().filter_map(|it| it.node.as_ref()).collect());
        let mut findings: Vec<_> = unused.par_iter().flat_map_iter(|&node| self.link_unused(node)).collect();
        let lint = |wiring, node| lints::run(self, wiring, node);
        findings.par_extend(unused.par_iter().flat_map_iter(|&node| lint(Wiring::without_world(self.assets), node)));
        findings.par_extend(roots.par_iter().flat_map_iter(|&root| lint(Wiring::of_world(self.assets, root), root)));
        findings.extend(unanimous(roots.par_iter().flat_map_iter(|root| blocks::run(self, root)).collect()));
        findings.extend(layers::run(self, &unused));
        findings.retain(|it| self.shows(it));
        let (linked, of_linking): (Vec<_>, Vec<_>) = worlds.par_iter().map(|world| self.link(world)).unzip();
        findings.extend(of_linking.into_iter().flatten());
        let sampled = sampled::run(self, linked.into_iter().flatten().collect(), &findings);
        findings.into_iter().chain(sampled).collect()
    }

    /// What stops one of the subject's own worlds is shown in whichever pack it lies. Also gives the world, if it is
    /// to be sampled.
    fn link(&self, world: &Asset<WorldStructure>) -> (Option<World>, Vec<Diagnostic>) {
        let linking = worldloom_engine::link(self.assets, &world.id, self.options.sample_seed.unwrap_or(0) as i32);
        let is_own = self.options.world.is_some() || world.node.as_ref().is_some_and(|it| self.holds(&it.origin));
        let framework = world.node.as_ref().map(|it| it.origin.field("Framework"));
        let findings = linking.broken.into_iter().chain(linking.findings).map(|it| match it.code {
            Code::UnknownFrameworkEntry => self.brought_home(it, framework.as_ref()),
            _ => it,
        });
        let findings = findings.filter(|it| self.shows(it) || is_own && it.is_fatal()).collect();
        (linking.world.filter(|_| self.options.sample_seed.is_some()), findings)
    }

    /// The game builds only what a world uses, so nothing here stops it yet.
    fn link_unused(&self, node: &dyn AnyNode) -> impl Iterator<Item = Diagnostic> {
        let findings = Probe::new(self.assets, &[]).findings(node).into_iter();
        findings.filter(|it| it.code != Code::UnknownFrameworkEntry).map(|it| match it.severity {
            Severity::Error => {
                let effect = it.effect.as_ref().map(|effect| format!("once a world uses this: {effect}"));
                Diagnostic { severity: Severity::Warning, effect, ..it }
            }
            _ => it,
        })
    }
}
