//! What linking any node needs: imports, limits, and somewhere to report.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use worldloom_pack::{Assets, Code, Diagnostic, Family, Node, Origin, SourceFile, Span, deeper, model};

use crate::density::{Densities, SharedDensities};
use crate::grade::{Construct, Grade};
use crate::graph::SharedGraphs;
use crate::limits;
use crate::material::{Outline, PaletteBuilder};
use crate::prop::Stamps;
use crate::rules::Rules;

/// The node of a pack that something was linked from.
#[derive(Clone, Debug)]
pub struct Source {
    pub type_name: &'static str,
    pub origin: Origin,
}

impl Source {
    pub(crate) fn of<K: Family>(node: &Node<K>) -> Self {
        Self { type_name: node.kind.type_name(), origin: node.origin.clone() }
    }
}

type Place = (*const SourceFile, Span);

/// Each family adds its methods in its own `link.rs`. After an error they go on with an inert node, to find the next.
pub(crate) struct Linker<'a> {
    pub assets: &'a Assets,
    pub rules: Rules,
    pub densities: Densities,
    pub shared: SharedDensities,
    pub graphs: SharedGraphs,
    pub palette: PaletteBuilder<'a>,
    pub stamps: Stamps,
    /// Linking a material provider adds its outline here.
    pub outlines: Vec<Outline>,
    base_heights: FxHashMap<&'a str, f64>,
    named_positions: FxHashMap<&'a str, Option<&'a Node<model::Positions>>>,
    /// The nodes being linked, outermost first, each with the name it is exported under.
    trail: Vec<(usize, String)>,
    nodes: usize,
    used: BTreeSet<Construct>,
    reached: FxHashSet<*const SourceFile>,
    findings: Vec<Diagnostic>,
    reported: FxHashSet<(Option<Place>, String)>,
}

impl<'a> Linker<'a> {
    pub fn new(assets: &'a Assets, framework: &'a [Node<model::Framework>]) -> Self {
        let mut linker = Self {
            assets,
            rules: Rules::of(assets.release),
            densities: Densities::default(),
            shared: SharedDensities::default(),
            graphs: SharedGraphs::default(),
            palette: PaletteBuilder::new(assets),
            stamps: Stamps::default(),
            outlines: Vec::new(),
            base_heights: FxHashMap::default(),
            named_positions: FxHashMap::default(),
            trail: Vec::new(),
            nodes: 0,
            used: BTreeSet::new(),
            reached: FxHashSet::default(),
            findings: Vec::new(),
            reported: FxHashSet::default(),
        };
        for table in framework {
            // Quirk: a second table of a type replaces the first as a whole (`pipeline-framework`).
            linker.enter(table, |linker| match &table.kind {
                model::Framework::DecimalConstants { entries } => {
                    linker.base_heights = entries.iter().map(|entry| (entry.name.as_str(), entry.value)).collect();
                }
                model::Framework::Positions { entries } => {
                    let named = entries.iter().map(|entry| (entry.name.as_str(), entry.positions.as_ref()));
                    linker.named_positions = named.collect();
                }
            });
        }
        linker
    }

    /// Links a node with `link`. Gives nothing if it is left out or skipped, or cannot be entered.
    pub fn build<K: Family, T>(
        &mut self,
        node: Option<&Node<K>>,
        link: impl FnOnce(&mut Self, &Node<K>) -> Option<T>,
    ) -> Option<T> {
        let node = node?;
        self.reach(&node.origin.file);
        if node.skip { None } else { self.enter(node, |linker| link(linker, node))? }
    }

    /// Links a node whether or not it is skipped, unless that would close a cycle or pass a limit.
    pub fn enter<K: Family, T>(&mut self, node: &Node<K>, link: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.reach(&node.origin.file);
        for null in &node.nulls {
            let error = Diagnostic::error(Code::NullValue, "`null` is not a value here").at(null.clone());
            self.report(error.effect("the game fails to build the world").help("write a value, or leave it out"));
        }
        self.guarded(node.identity(), &node.export_as, &node.origin, link)
    }

    /// Runs `link` one level deeper, for something that must not lie inside itself.
    pub fn guarded<T>(
        &mut self,
        identity: usize,
        name: &str,
        origin: &Origin,
        link: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        if let Some(start) = self.trail.iter().position(|&(outer, _)| outer == identity) {
            let names = self.trail[start..].iter().map(|(_, name)| name.as_str()).chain([name]);
            let cycle: Vec<_> = names.filter(|name| !name.is_empty()).collect();
            let shown = if cycle.is_empty() { String::new() } else { format!(": {}", cycle.join(" → ")) };
            let error = Diagnostic::error(Code::Cycle, format!("this leads back to itself{shown}")).at(origin.clone());
            self.report(error.effect("the game fails to build the world").help("break the cycle"));
            return None;
        }
        self.nodes += 1;
        if self.nodes == limits::NODES + 1 {
            self.past_limit(origin, format!("with its imports the world has more than {} nodes", limits::NODES));
        } else if self.trail.len() == limits::NESTING {
            self.past_limit(origin, format!("with its imports this lies more than {} nodes deep", limits::NESTING));
        } else if self.nodes <= limits::NODES {
            self.trail.push((identity, name.to_owned()));
            let names = self.palette.known.mark();
            let linked = deeper(|| link(self));
            self.palette.known.warnings(names, origin).into_iter().for_each(|warning| self.report(warning));
            self.trail.pop();
            return Some(linked);
        }
        None
    }

    /// The node exported under the name that stands at `key` of `importer`.
    pub fn import<K: Family>(&mut self, name: &str, importer: &Origin, key: &str) -> Option<Node<K>> {
        let assets = self.assets;
        assets.broken_exporters(name).iter().for_each(|file| self.reach(file));
        let node = assets.export(name);
        // A broken file may well export it, and has its own error.
        if node.is_none() && assets.broken_exporters(name).is_empty() {
            let export_names = format!("a node gets its name from `{}`, not from its file", K::FAMILY.export_key);
            let message = format!("no {} is exported as `{name}`", K::FAMILY.name);
            let warning = Diagnostic::warning(Code::UnknownImport, message)
                .at(importer.field(key))
                .effect("the game takes it as skipped")
                .help(match assets.game_hint() {
                    Some(hint) => format!("{export_names}; {hint}"),
                    None => export_names,
                });
            let in_file = assets.exports::<K>().find(|it| it.origin.file.path.ends_with(&format!("/{name}.json")));
            self.report(
                match (in_file, assets.all_exports().filter(|it| it.name == name).map(|it| it.family.name).min()) {
                    (Some(export), _) => warning.help(format!("the file of that name exports `{}`", export.name)),
                    (_, Some(family)) => {
                        warning.help(format!("that is the name of a node of another family: {family}"))
                    }
                    _ => warning.did_you_mean(name, assets.exports::<K>().map(|export| export.name.as_str())),
                },
            );
        }
        node
    }

    /// The base height whose name stands at `key` of `user`.
    pub fn base_height(&mut self, name: &str, user: &Origin, key: &str) -> Option<f64> {
        let height = self.base_heights.get(name).copied();
        if height.is_none() && !name.is_empty() {
            let message = format!("the world structure has no base height `{name}`");
            let warning = Diagnostic::warning(Code::UnknownFrameworkEntry, message)
                .at(user.field(key))
                .effect("the game takes 0")
                .help("add it to the `DecimalConstants` of the world structure's `Framework`");
            self.report(warning.did_you_mean(name, self.base_heights.keys().copied()));
        }
        height
    }

    pub fn named_positions(&mut self, name: &str, user: &Origin) -> Option<&'a Node<model::Positions>> {
        let entry = self.named_positions.get(name).copied();
        if entry.is_none() {
            let message = format!("the world structure has no positions named `{name}`");
            let warning = Diagnostic::warning(Code::UnknownFrameworkEntry, message)
                .at(user.field("Name"))
                .effect("the game gives no points");
            self.report(warning.did_you_mean(name, self.named_positions.keys().copied()));
        }
        entry.flatten()
    }

    /// Notes something that may lower the world's grade.
    pub fn uses(&mut self, construct: Construct) {
        self.used.insert(construct);
    }

    pub fn grade(&self) -> Grade {
        Grade::new(self.assets.release, &self.used)
    }

    pub fn reach(&mut self, file: &Arc<SourceFile>) {
        self.reached.insert(Arc::as_ptr(file));
    }

    /// Reports a finding once, however often its node is imported.
    pub fn report(&mut self, finding: Diagnostic) {
        let place = finding.origin.as_ref().map(|origin| (Arc::as_ptr(&origin.file), origin.span));
        if self.reported.insert((place, finding.message.clone())) {
            self.findings.push(finding);
        }
    }

    /// Reports a node that the game loads but cannot build.
    pub fn cannot_build<T>(&mut self, origin: &Origin, cause: impl Into<String>, help: &str) -> Option<T> {
        let error = Diagnostic::error(Code::BuildFailure, cause).at(origin.clone());
        self.report(error.effect("the game fails to build the world").help(help));
        None
    }

    /// Reports a node on which the game fails while it generates.
    pub fn fails_in_use(&mut self, origin: &Origin, cause: impl Into<String>, help: &str) {
        let warning = Diagnostic::warning(Code::RuntimeFailure, cause).at(origin.clone());
        self.report(warning.effect("the game leaves holes wherever it gets here").help(help));
    }

    pub fn past_limit(&mut self, origin: &Origin, cause: String) {
        let error = Diagnostic::error(Code::Limit, cause).at(origin.clone());
        self.report(error.effect("past worldloom's limit"));
    }

    /// The errors of the files that were reached, and all that linking found.
    pub fn take_findings(&mut self) -> (Vec<Diagnostic>, Vec<Diagnostic>) {
        let reached = |origin: &Origin| self.reached.contains(&Arc::as_ptr(&origin.file));
        let stops = |finding: &&Diagnostic| finding.is_fatal() && finding.origin.as_ref().is_none_or(reached);
        (self.assets.diagnostics.iter().filter(stops).cloned().collect(), std::mem::take(&mut self.findings))
    }
}
