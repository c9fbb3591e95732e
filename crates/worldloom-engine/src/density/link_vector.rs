//! From the model of a vector provider to its linked form.

use worldloom_noise::SeedText;
use worldloom_pack::Child;
use worldloom_pack::model::VectorProvider as Kind;

use super::Vector;
use crate::linker::Linker;

impl Linker<'_> {
    pub fn vector(&mut self, node: &Child<Kind>, seed: SeedText) -> Vector {
        let linked = self.build(node.as_ref(), |linker, node| match &node.kind {
            Kind::Constant { value } => Some(Vector::Constant(value.to_array())),
            Kind::DensityGradient { density, sample_distance } => {
                Some(Vector::Slope { of: linker.density(density, seed), step: *sample_distance })
            }
            Kind::Cache { vector_provider } => Some(linker.vector(vector_provider, seed)),
            // Quirk: without a name it does not pass its provider through.
            Kind::Exported { .. } if node.export_as.is_empty() => None,
            Kind::Exported { vector_provider, .. } => {
                let name = &node.export_as;
                let vector = linker.shared.vector_instances.get(name).copied();
                let vector = vector.unwrap_or_else(|| linker.vector(vector_provider, seed));
                let winner = linker.assets.export::<Kind>(name);
                if winner.is_some_and(|winner| matches!(winner.kind, Kind::Exported { single_instance: true, .. })) {
                    linker.shared.vector_instances.insert(name.clone(), vector);
                }
                Some(vector)
            }
            Kind::Imported(import) => {
                let exported = linker.import(&import.name, &node.origin, "Name");
                Some(linker.vector(&exported, seed))
            }
        });
        linked.unwrap_or(Vector::Constant([0.0; 3]))
    }
}
