//! From the model of a position provider to its linked form.

use std::array;

use worldloom_noise::SeedText;
use worldloom_pack::model::{self, Positions as Kind};
use worldloom_pack::{Child, Node};

use super::{Filter, Mesh, Positions, Window};
use crate::density::Caller;
use crate::linker::Linker;
use crate::math::Band;
use crate::space::point_of;

impl Linker<'_> {
    pub fn positions(&mut self, node: &Child<Kind>, seed: SeedText) -> Positions {
        self.positions_node(node.as_ref(), seed)
    }

    fn positions_node(&mut self, node: Option<&Node<Kind>>, seed: SeedText) -> Positions {
        self.build(node, |linker, node| linker.positions_kind(node, seed)).unwrap_or(Positions::NONE)
    }

    fn positions_kind(&mut self, node: &Node<Kind>, seed: SeedText) -> Option<Positions> {
        let source = |linker: &mut Self, positions| Box::new(linker.positions(positions, seed));
        Some(match &node.kind {
            Kind::Mesh2D { point_generator, points_y } => self.mesh(point_generator, Some((*points_y).into()), seed)?,
            Kind::Mesh3D { point_generator } => self.mesh(point_generator, None, seed)?,
            Kind::List { positions } => Positions::List(positions.iter().map(|at| point_of(at.to_array())).collect()),
            Kind::FieldFunction { field_function, delimiters, positions } => {
                let field = self.field(field_function, seed, Caller::Plain);
                let filter = Filter::Field(field, delimiters.iter().map(Band::from).collect());
                Positions::Filtered(filter, source(self, positions))
            }
            Kind::Occurrence { field_function, seed: key, positions } => {
                let field = self.field(field_function, seed, Caller::Plain);
                let filter = Filter::Chance(field, self.rules.seeder(seed.child(key).seed()));
                Positions::Filtered(filter, source(self, positions))
            }
            Kind::SimpleHorizontal { range_y, positions } => {
                Positions::Filtered(Filter::Heights((*range_y).into()), source(self, positions))
            }
            Kind::Offset { offset_x, offset_y, offset_z, positions } => {
                Positions::Offset(point_of([*offset_x, *offset_y, *offset_z]), source(self, positions))
            }
            Kind::BaseHeight { bed_name, positions, .. } => {
                let height = self.base_height(bed_name, &node.origin, "BedName").unwrap_or(0.0);
                Positions::Raised(height, source(self, positions))
            }
            Kind::Bound { bounds, positions } => {
                let (a, b) = (bounds.point_a.to_array(), bounds.point_b.to_array());
                let (min, max) = (array::from_fn(|i| a[i].min(b[i])), array::from_fn(|i| a[i].max(b[i])));
                Positions::Bound(Window { min, max }, source(self, positions))
            }
            // Quirk: it needs an anchor, and no caller gives one. Its provider is built all the same.
            Kind::Anchor { positions, .. } => {
                self.positions(positions, seed);
                return None;
            }
            Kind::Union { positions } => {
                Positions::Union(positions.iter().map(|member| self.positions_node(Some(member), seed)).collect())
            }
            Kind::Cache { section_size, positions, .. } => Positions::Sectioned(*section_size, source(self, positions)),
            Kind::Imported(import) => {
                let exported = self.import(&import.name, &node.origin, "Name");
                self.positions(&exported, seed)
            }
            Kind::Framework { name } => {
                let named = self.named_positions(name, &node.origin);
                self.positions_node(named, seed)
            }
        })
    }

    fn mesh(&mut self, node: &Child<model::PointGenerator>, height: Option<f64>, seed: SeedText) -> Option<Positions> {
        let node = node.as_ref()?;
        let &model::PointGenerator::Mesh { jitter, scale_x, scale_y, scale_z, seed: ref key } = &node.kind;
        let mesh = Mesh { seed: seed.child(key).seed(), jitter, scale: [scale_x, scale_y, scale_z], height };
        // Quirk: `Skip` has no effect on a point generator.
        self.enter(node, |_| Positions::Mesh(mesh))
    }
}
