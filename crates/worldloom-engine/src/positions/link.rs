//! From the model of a position provider to its linked form.

use worldloom_noise::SeedText;
use worldloom_pack::model::{self, Positions as Kind};
use worldloom_pack::{Child, Code, Diagnostic, Node};

use super::jitter::{Jitter, Spread};
use super::{Filter, Grid, Mesh, Positions, Window};
use crate::density::Caller;
use crate::grade::Construct;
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
        let jittered = |linker: &mut Self, spread, magnitude, key: &str, positions| {
            let seeder = linker.rules.seeder(seed.child(key).seed());
            Positions::Jittered(Jitter { magnitude, seeder, spread }, source(linker, positions))
        };
        Some(match &node.kind {
            Kind::Mesh2D { point_generator, points_y } => self.mesh(point_generator, Some((*points_y).into()), seed)?,
            Kind::Mesh3D { point_generator } => self.mesh(point_generator, None, seed)?,
            Kind::List { points, .. } if self.rules.lists_keep_to_window => {
                Positions::ListInside(points.iter().map(|at| at.to_array()).collect())
            }
            Kind::List { positions, .. } => {
                Positions::List(positions.iter().map(|at| point_of(at.to_array())).collect())
            }
            Kind::SquareGrid2d => Positions::Grid(Grid::Square),
            Kind::SquareGrid3d => Positions::Grid(Grid::Cubic),
            Kind::TriangularGrid2d => Positions::Grid(self.rules.triangular_grid),
            Kind::Scaler { scale, .. } if scale.to_array().contains(&0.0) => return None,
            Kind::Scaler { scale, positions } => Positions::Scaled(scale.to_array(), source(self, positions)),
            Kind::Jitter2d(it) => jittered(self, Spread::Disc, it.magnitude, &it.seed, &it.positions),
            Kind::Jitter3d(it) => {
                let ball = Spread::Ball(self.rules.jitter_circle);
                jittered(self, ball, it.magnitude, &it.seed, &it.positions)
            }
            Kind::DirectionalJitter { magnitude, direction, is_bidirectional, seed: key, positions } => {
                self.uses(Construct::DirectionalJitter);
                let direction = self.rules.metric.resize(direction.to_array(), 1.0);
                jittered(self, Spread::Line { direction, both_ways: *is_bidirectional }, *magnitude, key, positions)
            }
            Kind::VectorOffset { vector_provider, movement_bounds, positions } => {
                let by = self.vector_fields(vector_provider, seed);
                Positions::Displaced { by, steps: movement_bounds.into(), source: source(self, positions) }
            }
            Kind::Clusters { distributor, cluster, cluster_bounds } => {
                let parts = Box::new([distributor, cluster].map(|part| self.positions(part, seed)));
                Positions::Clusters { bounds: cluster_bounds.into(), parts }
            }
            Kind::FieldFunction { field_function, delimiters, positions } => {
                let field = self.field(field_function, seed, Caller::Plain);
                let filter = Filter::Field(field, delimiters.iter().map(Band::from).collect());
                Positions::Filtered(filter, source(self, positions))
            }
            Kind::Occurrence { field_function, seed: key, positions } => {
                let field = self.field(field_function, seed, Caller::Plain);
                let density = self.densities[field].density;
                let anchored =
                    if self.rules.anchoring.is_some() { self.field_of(density, Caller::Prop) } else { field };
                let filter = Filter::Chance { field, anchored, seeder: self.rules.seeder(seed.child(key).seed()) };
                Positions::Filtered(filter, source(self, positions))
            }
            Kind::SimpleHorizontal { range_y, positions } => {
                Positions::Filtered(Filter::Heights((*range_y).into()), source(self, positions))
            }
            Kind::Offset { offset_x, offset_y, offset_z, offset, positions } => {
                let by = offset.map_or(point_of([*offset_x, *offset_y, *offset_z]), model::Vector::to_array);
                Positions::Offset(by, source(self, positions))
            }
            Kind::BaseHeight { bed_name, positions, .. } => {
                let height = self.base_height(bed_name, &node.origin, "BedName").unwrap_or(0.0);
                match source(self, positions) {
                    source if self.rules.base_height_is_offset => Positions::Offset([0.0, height, 0.0], source),
                    source => raised(height, *source),
                }
            }
            Kind::Bound { bounds, positions } => Positions::Bound {
                bounds: bounds.into(),
                lasts: self.rules.bounds_last,
                source: source(self, positions),
            },
            Kind::Anchor { positions, reversed } => {
                // Quirk: where no caller gives an anchor it has no points, but its provider is built all the same.
                let source = source(self, positions);
                Positions::Anchored(self.rules.anchoring?, if *reversed { -1.0 } else { 1.0 }, source)
            }
            Kind::Union { positions } => {
                let mut members: Vec<Positions> = Vec::new();
                for member in positions {
                    let (left, member) =
                        (members.last().and_then(bounds_left_by), self.positions_node(Some(member), seed));
                    members.push(within(left, member));
                }
                Positions::Union(members)
            }
            Kind::Cache { section_size, positions, .. } => {
                let source = source(self, positions);
                if source.any(&|node| self.rules.confuses_cache(node)) {
                    let message = "in this release a `Cache` mixes up the points of the provider below it";
                    let warning = Diagnostic::warning(Code::Unstable, message).at(node.origin.clone());
                    self.report(warning.effect("the game's points differ from worldloom's").help("remove the `Cache`"));
                }
                Positions::Sectioned(*section_size, source)
            }
            Kind::Graph(graph) => self.graph_positions(graph, seed)?,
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
        self.uses(Construct::Mesh);
        let mesh = Mesh {
            seed: seed.child(key).seed(),
            hashed: self.rules.meshes_are_hashed,
            jitter,
            scale: [scale_x, scale_y, scale_z],
            height,
        };
        // Quirk: `Skip` has no effect on a point generator.
        self.enter(node, |_| Positions::Mesh(mesh))
    }
}

/// Quirk: a `Bound` overwrites the window that it is handed, which some nodes share with their parent (`bound-in-union`).
fn bounds_left_by(positions: &Positions) -> Option<Window> {
    match positions {
        Positions::Bound { bounds, lasts, .. } => lasts.then_some(*bounds),
        Positions::Filtered(_, source) => bounds_left_by(source),
        Positions::Union(members) => bounds_left_by(members.last()?),
        _ => None,
    }
}

/// A provider that is handed the window that a `Bound` left, if one did.
fn within(left: Option<Window>, source: Positions) -> Positions {
    let Some(bounds) = left else { return source };
    match bounds_left_by(&source) {
        // It leaves bounds of its own, which the empty last member passes on.
        Some(own) => Positions::Union(vec![lasting(bounds, source), lasting(own, Positions::NONE)]),
        None => lasting(bounds, source),
    }
}

fn lasting(bounds: Window, source: Positions) -> Positions {
    Positions::Bound { bounds, lasts: true, source: Box::new(source) }
}

/// A `BaseHeight` tests each point against the window as its child has left it.
fn raised(height: f64, source: Positions) -> Positions {
    match (bounds_left_by(&source), source) {
        (Some(_), Positions::Union(members)) => {
            Positions::Union(members.into_iter().map(|member| raised(height, member)).collect())
        }
        (left, source) => within(left, Positions::Raised(height, Box::new(source))),
    }
}

impl From<&model::Bounds> for Window {
    fn from(bounds: &model::Bounds) -> Self {
        Self::between(bounds.point_a.to_array(), bounds.point_b.to_array())
    }
}
