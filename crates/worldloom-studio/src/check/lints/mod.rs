//! The lints that need no chunks: a walk over all that the game would build, with a file of rules for each family.

mod assignments;
mod density;
mod density_parts;
mod entry;
mod graph;
mod graph_selectors;
mod material;
mod needs;
mod pattern;
mod positions;
mod prefab;
mod prop;
mod ranges;
mod release;
mod scanner;
mod scope;
mod world;

use rustc_hash::FxHashSet;
use worldloom_pack::{AnyNode, Child, Code, Diagnostic, Family, Node, Origin, Release};

use super::Subject;
use super::wiring::{Wiring, is_built};
use ranges::Question;
use scope::Scope;

/// The findings in all that is built along with a node.
pub fn run<'a>(subject: &'a Subject<'a>, wiring: Wiring<'a>, root: &'a dyn AnyNode) -> Vec<Diagnostic> {
    let release = wiring.assets.release;
    let mut lints = Lints { subject, wiring, release, findings: Vec::new(), questions: Vec::new() };
    let mut open = vec![(root, Scope::UNKNOWN)];
    let mut seen = FxHashSet::default();
    while let Some((node, scope)) = open.pop() {
        if !is_built(node) || !seen.insert((node.identity(), scope)) {
            continue;
        }
        if subject.is_linted(node) {
            lints.node(node, scope);
        }
        open.extend(wiring.children(node).into_iter().map(|(key, child)| (child, scope.below(node, key, release))));
    }
    lints.answer_questions();
    lints.findings
}

struct Lints<'a> {
    subject: &'a Subject<'a>,
    wiring: Wiring<'a>,
    release: Release,
    findings: Vec<Diagnostic>,
    /// What waits for the bounds of densities, which are worked out all at once.
    questions: Vec<Question<'a>>,
}

impl<'a> Lints<'a> {
    fn node(&mut self, node: &'a dyn AnyNode, scope: Scope) {
        if node.is_skipped() {
            let message = format!("`Skip` has no effect on a `{}`", node.spec().name);
            let help = "skip the node above it, or remove it";
            self.warn(Code::Quirk, node.origin().field("Skip"), message, "the game uses it all the same", help);
        }
        self.needed_children(node);
        self.old_block_names(node);
        self.changed_defaults(node);
        self.changed_meaning(node);
        self.current_node(node, scope);
        self.apply(node, |lints, node| lints.density(node, scope));
        self.apply(node, Self::curve);
        self.apply(node, Self::vector);
        self.apply(node, Self::return_type);
        self.apply(node, Self::positions);
        self.apply(node, Self::material);
        self.apply(node, Self::layer);
        self.apply(node, Self::assignments);
        self.apply(node, Self::prop);
        self.apply(node, Self::directionality);
        self.apply(node, Self::mask);
        self.apply(node, Self::scanner);
        self.apply(node, Self::pattern);
        self.apply(node, Self::entry);
        self.apply(node, Self::distribution);
        self.apply(node, Self::generator);
        self.apply(node, Self::content);
        self.apply(node, Self::node_action);
        self.apply(node, Self::edge_action);
        self.apply(node, Self::node_selector);
        self.apply(node, Self::edge_selector);
        self.apply(node, Self::predicate);
        self.apply(node, Self::tint);
        self.apply(node, Self::environment);
        self.apply(node, Self::biome);
        self.apply(node, Self::world);
    }

    /// Runs a family's rules, if the node is of that family.
    fn apply<K: Family>(&mut self, node: &'a dyn AnyNode, rules: impl FnOnce(&mut Self, &'a Node<K>)) {
        if let Some(node) = node.of() {
            rules(self, node);
        }
    }

    fn warn(&mut self, code: Code, at: Origin, message: impl Into<String>, effect: &str, help: &str) {
        self.findings.push(Diagnostic::warning(code, message).at(at).effect(effect).help(help));
    }

    /// For a node that lacks the value of `key`, or has an empty list there.
    fn lacks(&mut self, node: &dyn AnyNode, key: &str, effect: &str) {
        let name = if node.family().typed { format!("`{}`", node.spec().name) } else { node.family().name.to_owned() };
        let help = match key {
            "Pattern" => "a pattern that is left out never holds; one that always does is a `Constant` of `true`",
            _ => "add what is missing, or remove the node",
        };
        self.warn(Code::IdleNode, node.origin().field(key), format!("this {name} has no `{key}`"), effect, help);
    }

    /// For a key whose default is of no use, and is its value. A misspelt key has its own finding.
    fn needs_key(&mut self, node: &dyn AnyNode, key: &str, effect: &str) {
        if !is_written(node.origin(), key) && !self.subject.has_odd_key(node.origin()) {
            self.lacks(node, key, effect);
        }
    }

    /// What a child is, or stands for by a name. Nothing if it is left out or skipped, or leads nowhere.
    fn resolved<K: Family>(&self, child: &'a Child<K>) -> Option<&'a Node<K>> {
        self.wiring.resolve(child.as_ref()?)
    }
}

/// Whether the object here has a key.
fn is_written(object: &Origin, key: &str) -> bool {
    object.field(key).span != object.span
}
