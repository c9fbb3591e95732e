//! From the model of a vector provider to its linked form.

use std::sync::Arc;

use worldloom_noise::SeedText;
use worldloom_pack::model::VectorProvider as Kind;
use worldloom_pack::{Child, Node};

use super::vector::{Change, Combination};
use super::{Caller, Density, FieldId, Noise, Vector};
use crate::grade::Construct;
use crate::limits;
use crate::linker::Linker;

impl Linker<'_> {
    /// Links a vector provider for another family, as a field for each component.
    pub fn vector_fields(&mut self, node: &Child<Kind>, seed: SeedText) -> [FieldId; 3] {
        let vector = self.vector(node, seed);
        [0, 1, 2].map(|axis| {
            let part = self.add(Density::Component(vector.clone(), axis));
            self.field_of(part, Caller::Plain)
        })
    }

    pub fn vector(&mut self, node: &Child<Kind>, seed: SeedText) -> Vector {
        self.vector_node(node.as_ref(), seed)
    }

    fn vector_node(&mut self, node: Option<&Node<Kind>>, seed: SeedText) -> Vector {
        let linked = self.build(node, |linker, node| {
            let vector = linker.vector_kind(node, seed)?;
            if vector.parts().len() > limits::VECTOR_PARTS {
                linker.past_limit(
                    &node.origin,
                    format!("this vector is made of more than {} others", limits::VECTOR_PARTS),
                );
                return None;
            }
            Some(vector)
        });
        linked.unwrap_or(Vector::ZERO)
    }

    fn vector_kind(&mut self, node: &Node<Kind>, seed: SeedText) -> Option<Vector> {
        let of_list = |linker: &mut Self, how, list: &[Node<Kind>]| {
            Vector::Combined(how, list.iter().map(|it| linker.vector_node(Some(it), seed)).collect())
        };
        let of_fields = |linker: &mut Self, how, fields: &[&Child<Kind>]| {
            Vector::Combined(how, fields.iter().map(|it| linker.vector(it, seed)).collect())
        };
        let changed = |linker: &mut Self, how, vector, by| {
            Vector::Changed(how, Arc::new(linker.vector(vector, seed)), linker.density(by, seed))
        };
        Some(match &node.kind {
            Kind::Constant { value } => Vector::Constant(value.to_array()),
            Kind::DensityGradient { density, sample_distance } => {
                Vector::Slope { of: self.density(density, seed), step: *sample_distance }
            }
            Kind::Adder(list) => of_list(self, Combination::Sum, &list.vectors),
            Kind::Multiplier(list) if list.vectors.is_empty() => return None,
            Kind::Multiplier(list) => of_list(self, Combination::Product, &list.vectors),
            Kind::Subtracter { minuend, subtrahend } => {
                of_fields(self, Combination::Difference, &[minuend, subtrahend])
            }
            Kind::Cross { vector_a, vector_b } => of_fields(self, Combination::Cross, &[vector_a, vector_b]),
            Kind::VectorProjector { source, target } => of_fields(self, Combination::OnLine, &[source, target]),
            Kind::PlaneProjector { vector, plane_a, plane_b } => {
                of_fields(self, Combination::OnPlane, &[vector, plane_a, plane_b])
            }
            Kind::ScalarMultiplier { vector, scalar } => changed(self, Change::Factor, vector, scalar),
            Kind::Normalizer { vector, magnitude } => changed(self, Change::Length, vector, magnitude),
            Kind::SetX(new) => changed(self, Change::Component(0), &new.vector, &new.value),
            Kind::SetY(new) => changed(self, Change::Component(1), &new.vector, &new.value),
            Kind::SetZ(new) => changed(self, Change::Component(2), &new.vector, &new.value),
            Kind::Random { seed: key } => {
                self.uses(Construct::RandomVector);
                let seeder = self.rules.seeder(seed.child(key).seed());
                Vector::Random([0, 1, 2].map(|axis| Arc::new(Noise::Direction(seeder.clone(), axis))))
            }
            Kind::OpposedToGraphEdges => Vector::Opposed,
            Kind::Cache { vector_provider } => self.vector(vector_provider, seed),
            // Quirk: without a name it does not pass its provider through.
            Kind::Exported { .. } if node.export_as.is_empty() => return None,
            Kind::Exported { vector_provider, .. } => {
                let name = &node.export_as;
                let vector = self.shared.vector_instances.get(name).cloned();
                let vector = vector.unwrap_or_else(|| self.vector(vector_provider, seed));
                let winner = self.assets.export::<Kind>(name);
                if winner.is_some_and(|winner| matches!(winner.kind, Kind::Exported { single_instance: true, .. })) {
                    self.shared.vector_instances.insert(name.clone(), vector.clone());
                }
                vector
            }
            Kind::Imported(import) => {
                let exported = self.import(&import.name, &node.origin, "Name");
                self.vector(&exported, seed)
            }
        })
    }
}
