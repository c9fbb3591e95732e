//! Position providers.

use worldloom_engine::{Interval, Values};
use worldloom_pack::model::{Bounds, PointGenerator, Positions};
use worldloom_pack::{AnyNode, Child, Code, Node, Release};

use super::Lints;
use super::needs::NO_POINTS;
use super::ranges::{Band, Bands, EVERYWHERE, spread};

impl<'a> Lints<'a> {
    pub(super) fn positions(&mut self, node: &'a Node<Positions>) {
        let at = |key| node.origin.field(key);
        match &node.kind {
            Positions::List { positions, points } if positions.is_empty() && points.is_empty() => {
                self.lacks(node, "Positions", NO_POINTS);
            }
            Positions::Mesh2D { point_generator: Some(grid), .. }
            | Positions::Mesh3D { point_generator: Some(grid) } => {
                let PointGenerator::Mesh { scale_x, scale_y, scale_z, .. } = grid.kind;
                self.scales(grid, &[("ScaleX", scale_x), ("ScaleZ", scale_z)]);
                if matches!(node.kind, Positions::Mesh3D { .. }) {
                    self.scales(grid, &[("ScaleY", scale_y)]);
                }
            }
            Positions::Bound { bounds, .. } if is_flat(bounds) && !self.has_loose_points(node) => {
                self.flat_box(node, "Bounds", NO_POINTS);
            }
            Positions::Scaler { scale, .. } if scale.to_array().contains(&0.0) => self.lacks(node, "Scale", NO_POINTS),
            Positions::Clusters { cluster_bounds, .. } if is_flat(cluster_bounds) => {
                self.flat_box(node, "ClusterBounds", NO_POINTS);
            }
            Positions::VectorOffset { movement_bounds, .. } if is_flat(movement_bounds) => {
                self.flat_box(node, "MovementBounds", "it moves nothing");
            }
            Positions::FieldFunction { field_function, delimiters, positions } => {
                let list = Bands::delimiters(node, delimiters.iter().map(Band::from));
                self.filter_ranges(&list, NO_POINTS);
                self.compare(list, field_function, self.heights(positions).map_or(EVERYWHERE, |ys| ys.lo..=ys.hi));
            }
            Positions::Occurrence { field_function, .. } => {
                self.shared_seed(node);
                self.ask(field_function, EVERYWHERE, move |lints, Values { bounds: chance, .. }| {
                    let (code, effect) = match () {
                        () if chance.hi <= 0.0 => (Code::UnmetRange, NO_POINTS),
                        () if chance.lo > 1.0 => (Code::WrongUnit, "it keeps every point"),
                        () => return,
                    };
                    let message = format!("the chance of this `Occurrence` {}", spread(chance));
                    lints.warn(code, at("FieldFunction"), message, effect, "a chance goes from 0 to 1");
                });
            }
            Positions::SimpleHorizontal { range_y, positions } => {
                let (band, heights) = (Band::from(*range_y), self.heights(positions));
                if band.is_empty() {
                    let help = "its end must lie above its start";
                    self.warn(Code::EmptyRange, at("RangeY"), "`RangeY` holds no height", NO_POINTS, help);
                } else if let Some(heights) = heights.filter(|&heights| !band.meets(heights)) {
                    let message = format!("`RangeY` is never met: the y of the points {}", spread(heights));
                    let help = "the points of a `Mesh2D` all lie at its `PointsY`";
                    self.warn(Code::UnmetRange, at("RangeY"), message, NO_POINTS, help);
                }
            }
            _ => {}
        }
        self.position_quirks(node);
    }

    pub(super) fn flat_box(&mut self, node: &dyn AnyNode, key: &str, effect: &str) {
        let help = "the larger corner is not included, so the two must differ on every axis";
        self.warn(Code::EmptyRange, node.origin().field(key), format!("`{key}` is an empty box"), effect, help);
    }

    /// Whether a position provider of one of these types lies below.
    fn lies_above(&self, node: &'a Node<Positions>, names: &[&str]) -> bool {
        let mut below = self.wiring.reach_if(node, |it: &dyn AnyNode| it.of::<Positions>().is_some()).skip(1);
        below.any(|it| names.contains(&it.spec().name))
    }

    /// Whether some points below come whatever box is asked for.
    fn has_loose_points(&self, node: &'a Node<Positions>) -> bool {
        self.lies_above(node, if self.release == Release::Update3 { &["Bound", "List"] } else { &["Bound"] })
    }

    fn position_quirks(&mut self, node: &'a Node<Positions>) {
        let (wiring, release) = (self.wiring, self.release);
        let lies_above = |names: &[&str]| self.lies_above(node, names);
        let (code, message, effect, help) = match &node.kind {
            Positions::Anchor { .. } if release == Release::Update3 => {
                (Code::Quirk, "in Update 3 nothing gives positions an anchor", NO_POINTS, "remove the `Anchor`")
            }
            Positions::Anchor { .. } if release < Release::Update6 => (
                Code::Quirk,
                "until Update 6 an `Anchor` does not move its points",
                "it gives them where they were, and outside `Clusters` gives none",
                "shape a cluster with an `Occurrence` whose density has an `Anchor`",
            ),
            Positions::Cache { .. } if self.has_loose_points(node) => (
                Code::Quirk,
                "the points below this `Cache` ignore the box that they are asked for",
                "the game gives each of them many times over",
                "remove the `Cache`",
            ),
            Positions::Union { positions }
                if release >= Release::Update4
                    && positions
                        .iter()
                        .rev()
                        .skip(1)
                        .any(|it| wiring.resolve(it).is_some_and(|it| it.spec().name == "Bound"))
                    && positions
                        .last()
                        .and_then(|it| wiring.resolve(it))
                        .is_some_and(|it| it.spec().name != "Bound") =>
            {
                let message = "a `Bound` in a `Union` overwrites the box that the `Union` is asked for";
                (Code::Quirk, message, "the members after it are bounded too", "make the `Bound` the last member")
            }
            Positions::Bound { .. } if lies_above(&["Bound"]) => (
                Code::Quirk,
                "of two nested `Bound`s only the inner one counts",
                "the game ignores this box",
                "merge them",
            ),
            Positions::Bound { .. } if release == Release::Update3 && lies_above(&["List"]) => {
                (Code::Quirk, "a `Bound` does not clip a `List`", "the game keeps all its points", "shorten the list")
            }
            Positions::Scaler { scale, positions }
                if scale.to_array().iter().any(|&factor| factor < 0.0)
                    && self
                        .resolved(positions)
                        .is_some_and(|it| ["Grid", "Jitter"].iter().any(|part| it.spec().name.contains(part))) =>
            {
                (Code::Quirk, "a negative `Scale` hands a grid a reversed box", NO_POINTS, "make it positive")
            }
            Positions::Scaler { .. } | Positions::Offset { .. } | Positions::Jitter2d(_) | Positions::Jitter3d(_)
                if release == Release::Update4 && lies_above(&["List"]) =>
            {
                let effect = "the game's points drift further each time they are asked for";
                (
                    Code::Unstable,
                    "in Update 4 this moves the stored points of the `List` below it",
                    effect,
                    "move them in the list",
                )
            }
            _ => return,
        };
        self.warn(code, node.origin.clone(), message, effect, help);
    }

    /// Bounds on the y of a provider's points, where they are plain to see.
    pub(super) fn heights(&self, positions: &'a Child<Positions>) -> Option<Interval> {
        // Chains are short in real packs, and this also ends a cycle.
        const LONGEST: usize = 32;
        let (mut node, mut scale, mut shift) = (self.resolved(positions)?, 1.0, 0.0);
        for _ in 0..LONGEST {
            let placed = |y: f64| Interval::point(y * scale + shift);
            let source = match &node.kind {
                Positions::Mesh2D { points_y, .. } => return Some(placed((*points_y).into())),
                Positions::SquareGrid2d | Positions::TriangularGrid2d => return Some(placed(0.0)),
                Positions::List { positions, points } => {
                    let ys = positions.iter().map(|at| at.y.into()).chain(points.iter().map(|at| at.y));
                    return ys.map(placed).reduce(Interval::hull);
                }
                Positions::Scaler { scale: by, positions } => {
                    scale *= by.y;
                    positions
                }
                Positions::Offset { offset_y, offset, positions, .. } => {
                    shift += scale * offset.map_or((*offset_y).into(), |by| by.y);
                    positions
                }
                Positions::BaseHeight { bed_name, positions, .. } => {
                    shift += scale * self.wiring.base_height(bed_name)?;
                    positions
                }
                Positions::Jitter2d(jitter) => &jitter.positions,
                Positions::Clusters { cluster: positions, .. }
                | Positions::FieldFunction { positions, .. }
                | Positions::Occurrence { positions, .. }
                | Positions::SimpleHorizontal { positions, .. }
                | Positions::Bound { positions, .. }
                | Positions::Cache { positions, .. } => positions,
                _ => return None,
            };
            node = self.resolved(source)?;
        }
        None
    }
}

pub fn is_flat(bounds: &Bounds) -> bool {
    bounds.point_a.to_array().into_iter().zip(bounds.point_b.to_array()).any(|(a, b)| a == b)
}
