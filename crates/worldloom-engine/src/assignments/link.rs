//! From the model of assignments to their linked form.

use worldloom_noise::SeedText;
use worldloom_pack::model::Assignments as Kind;
use worldloom_pack::{Child, Node};

use super::Assignments;
use crate::density::Caller;
use crate::linker::{Linker, Source};
use crate::math::Band;

impl Linker<'_> {
    pub fn assignments(&mut self, node: &Child<Kind>, seed: SeedText) -> Assignments {
        let linked = self.build(node.as_ref(), |linker, node| linker.assignments_kind(node, seed));
        linked.unwrap_or_else(|| Assignments::Constant(Box::new(self.prop(None, seed))))
    }

    fn assignments_kind(&mut self, node: &Node<Kind>, seed: SeedText) -> Option<Assignments> {
        Some(match &node.kind {
            Kind::Constant { prop } => Assignments::Constant(Box::new(self.prop(prop.as_ref(), seed))),
            Kind::FieldFunction { field_function, delimiters } => {
                let field = self.field(field_function, seed, Caller::InBiome);
                let bands =
                    delimiters.iter().map(|it| (Band::new(it.min, it.max), self.assignments(&it.assignments, seed)));
                Assignments::ByValue(Some(field), bands.collect(), Source::of(node))
            }
            Kind::Sandwich { delimiters } => {
                let bands = delimiters
                    .iter()
                    .map(|it| (Band::new(it.min_y, it.max_y), self.assignments(&it.assignments, seed)));
                Assignments::ByValue(None, bands.collect(), Source::of(node))
            }
            Kind::Weighted { weighted_assignments, .. } if weighted_assignments.is_empty() => return None,
            Kind::Weighted { seed: key, skip_chance, weighted_assignments: written } => {
                let members = written.iter().map(|choice| self.assignments(&choice.assignments, seed)).collect();
                if let Some(index) = written.iter().position(|choice| choice.weight < 0.0) {
                    return self.negative_weight(&node.origin.field("WeightedAssignments").item(index));
                }
                let seeder = self.rules.seeder(seed.child(key).seed());
                let choices = written.iter().map(|choice| choice.weight).zip(0..).collect();
                Assignments::Weighted { seeder, skip_chance: *skip_chance, choices, members, source: Source::of(node) }
            }
            Kind::Imported(import) => {
                let exported = self.import(&import.name, &node.origin, "Name");
                self.assignments(&exported, seed)
            }
        })
    }
}
