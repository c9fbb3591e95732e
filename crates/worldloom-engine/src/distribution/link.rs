//! From the model of a prop distribution to its linked form.

use worldloom_noise::SeedText;
use worldloom_pack::Node;
use worldloom_pack::model::{PropDistribution as Kind, PropEntry};

use super::{Distribution, Occupied};
use crate::assignments::Assignments;
use crate::linker::Linker;

impl Linker<'_> {
    pub fn entry_distribution(&mut self, entry: &PropEntry, seed: SeedText) -> Distribution {
        // Quirk: `None` counts as left out, and a skipped distribution does not (`distribution-entries`).
        if let Some(node) = entry.prop_distribution.as_ref().filter(|node| !matches!(node.kind, Kind::None)) {
            return self.distribution(Some(node), seed);
        }
        let points = Box::new(Distribution::Points(self.positions(&entry.positions, seed)));
        Distribution::Assigned(points, self.assignments(&entry.assignments, seed), Occupied::Override)
    }

    pub fn distribution(&mut self, node: Option<&Node<Kind>>, seed: SeedText) -> Distribution {
        self.build(node, |linker, node| Some(linker.distribution_kind(node, seed))).unwrap_or(Distribution::NONE)
    }

    fn distribution_kind(&mut self, node: &Node<Kind>, seed: SeedText) -> Distribution {
        match &node.kind {
            Kind::Positions { positions } => Distribution::Points(self.positions(positions, seed)),
            Kind::Constant { positions, prop } => {
                let points = Box::new(Distribution::Points(self.positions(positions, seed)));
                let prop = Assignments::Constant(Box::new(self.prop(prop.as_ref(), seed)));
                Distribution::Assigned(points, prop, Occupied::Override)
            }
            Kind::Assigned { prop_distribution, assignments, override_all_props } => {
                let source = Box::new(self.distribution(prop_distribution.as_ref(), seed));
                let occupied = if *override_all_props { Occupied::Override } else { self.rules.occupied_candidates };
                Distribution::Assigned(source, self.assignments(assignments, seed), occupied)
            }
            Kind::Union { prop_distributions } => {
                Distribution::Union(prop_distributions.iter().map(|it| self.distribution(Some(it), seed)).collect())
            }
            Kind::Anchor { prop_distribution, reversed } => {
                let source = Box::new(self.distribution(prop_distribution.as_ref(), seed));
                Distribution::Anchored(if *reversed { -1.0 } else { 1.0 }, source)
            }
            Kind::Graph(graph) => self.graph_distribution(graph, seed),
            Kind::None => Distribution::NONE,
            Kind::Imported(import) => {
                let exported = self.import(&import.name, &node.origin, "Name");
                self.distribution(exported.as_ref(), seed)
            }
        }
    }
}
