//! Densities: a number at every position.
//!
//! What each node computes stands once, in `meaning`. Run on numbers that is the reference evaluator (`point`); run on
//! symbols it writes the tuned evaluator's tape.

mod inputs;
mod link;
mod link_choice;
mod link_nearby;
mod link_vector;
mod logic;
mod meaning;
mod nearby;
mod noise;
mod point;
mod shape;
mod tally;
mod trail;
mod vector;

use std::ops::{Index, Range};
use std::sync::Arc;

pub use inputs::{Arity, SharedDensities};
use logic::Logic;
pub use meaning::{Context, Domain};
pub use nearby::{NEARBY_OUTPUTS, Nearby, Nearest, Reading};
pub use noise::Noise;
pub use point::{PointEvaluator, Sample};
use rustc_hash::FxHashSet;
use shape::Shape;
pub use tally::Tally;
pub use trail::Visit;
pub use vector::Vector;
use worldloom_noise::GradientWarp;

use crate::curve::Curve;
use crate::graph::{Blend, GraphNode};
use crate::linker::Source;
use crate::math::vector::{Metric, Turn};
use crate::math::{Bands, Binary, Unary};
use crate::positions::{Positions, Query};
use crate::space::{BlockPos, Point, TilePos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DensityId(u32);

#[derive(Debug)]
pub enum Density {
    Constant(f64),
    Coordinate(usize),
    EdgeDistance,
    WallDistance,
    Terrain,
    /// A node on which the game fails when it is evaluated.
    Fault,
    Noise(Arc<Noise>),
    Shape(Box<Shape>, Metric),
    /// A single instance. A `Pipeline` can point it at something else, for all its users.
    Shared(DensityId),
    /// Has no effect on the value, but marks one that is worth remembering.
    Cache(DensityId),
    Unary(Unary, DensityId),
    Curve(Curve, DensityId),
    /// Combines the inputs from left to right. There is at least one.
    Fold(Binary, Vec<DensityId>),
    Logic(Logic),
    /// The first case with the number of the context's state; 0 without one.
    Switch(Vec<(i32, DensityId)>),
    InState(i32, DensityId),
    Normalize {
        input: DensityId,
        from: [f64; 2],
        to: [f64; 2],
    },
    Amplitude {
        input: DensityId,
        by_height: Curve,
    },
    Mix {
        sides: [DensityId; 2],
        weight: DensityId,
    },
    /// At least two keys, by rising value.
    MultiMix {
        keys: Vec<(f64, DensityId)>,
        gauge: DensityId,
    },
    Moved(Box<Move>, DensityId),
    YSampled {
        input: DensityId,
        distance: f64,
        offset: f64,
        interpolate: bool,
    },
    Gradient {
        input: DensityId,
        axis: Point,
        step: f64,
    },
    Angle {
        provider: Vector,
        vector: Point,
        is_axis: bool,
    },
    /// One coordinate of a vector provider.
    Component(Vector, usize),
    Cells(Arc<Nearby>, Box<CellReturn>),
    Graph(Arc<Blend>),
    /// To an edge of the graph node that asks.
    GraphEdgeDistance,
}

impl Density {
    /// Roughly what one evaluation takes without its inputs, an addition being 1.
    pub fn weight(&self) -> u32 {
        match self {
            Self::Noise(noise) => 4 * noise.cost(),
            Self::Cells(..) | Self::Graph(_) => 120,
            Self::GraphEdgeDistance => 20,
            Self::Moved(movement, _) => match &**movement {
                Move::Warp(warp) => 32 * warp.octave_count(),
                Move::Nearby(_) => 120,
                _ => 1,
            },
            _ => 1,
        }
    }
}

/// A change of the position at which an input is read.
#[derive(Debug)]
pub enum Move {
    Override { axis: usize, value: f64 },
    Slide(Point),
    Multiply(Point),
    Anchor { reversed: bool },
    Turn(Turn),
    Along { direction: Point, factor: f64, by: DensityId },
    UpSlope { step: f64, factor: f64, of: DensityId, keeps_height: bool },
    Warp(Arc<GradientWarp>),
    Nearby(Arc<Nearby>),
}

/// What becomes of the two nearest points.
#[derive(Debug)]
pub enum CellReturn {
    Distance,
    Distance2,
    Add,
    Subtract,
    Multiply,
    Divide,
    Curve(Curve),
    CellValue { density: DensityId, default: f64 },
    Anchored { choice: DensityId, chooses_at_point: bool, densities: Bands<DensityId>, default: f64 },
}

/// Who starts an evaluation, which decides what it sees besides the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Caller {
    Plain,
    /// Gives the distance to the biome's edge.
    InBiome,
    /// Gives that distance and the terrain.
    Material,
    /// Likewise, with a graph's node as the anchor.
    NodeMaterial,
    /// Gives the distance to the biome's edge, and a graph's node as the anchor.
    NodeThickness,
    /// Gives an anchor.
    Prop,
    /// Gives a distance to the biome's edge, and 0 as that to a cell's wall.
    Tint,
}

/// A density as another family uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FieldId(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    pub density: DensityId,
    pub caller: Caller,
}

/// All densities of a world.
#[derive(Debug, Default)]
pub struct Densities {
    nodes: Vec<Density>,
    /// For each node, the one in the pack whose value it gives, if any.
    sources: Vec<Option<Source>>,
    /// For each node, how many an evaluation of it can visit.
    steps: Vec<u64>,
    has_fault: bool,
    pub fields: Vec<Field>,
}

impl Densities {
    pub fn source(&self, id: DensityId) -> Option<&Source> {
        self.sources[id.0 as usize].as_ref()
    }

    pub fn ids(&self) -> impl Iterator<Item = DensityId> + use<> {
        (0..self.nodes.len() as u32).map(DensityId)
    }

    pub fn has_fault(&self) -> bool {
        self.has_fault
    }

    /// Whether the sign of a zero can show in a value, as it does in a power with a negative odd exponent, and in a hash.
    pub fn tell_signed_zeros(&self) -> bool {
        self.nodes.iter().any(|node| match node {
            Density::Unary(Unary::SignedPow(exponent), _) => exponent % 2.0 == -1.0,
            Density::Noise(noise) => matches!(**noise, Noise::White(_)),
            Density::Angle { provider, .. } | Density::Component(provider, _) => {
                provider.parts().iter().any(|part| matches!(part, Vector::Random(_)))
            }
            _ => false,
        })
    }

    pub fn read_walls(&self) -> bool {
        self.nodes.iter().any(|node| matches!(node, Density::WallDistance))
    }

    /// Whether any of some fields may read the edges of the graph node that asks for it.
    pub fn read_node(&self, fields: &[FieldId]) -> bool {
        let mut open: Vec<_> = fields.iter().map(|&field| self[field].density).collect();
        let mut seen = FxHashSet::default();
        while let Some(id) = open.pop() {
            match &self[id] {
                Density::GraphEdgeDistance => return true,
                Density::Angle { provider, .. } | Density::Component(provider, _) if provider.reads_node() => {
                    return true;
                }
                // Its entries have nodes of their own.
                Density::Graph(_) => {}
                node => open.extend(seen.insert(id).then(|| self.reads(node)).into_iter().flatten()),
            }
        }
        false
    }

    fn push(&mut self, node: Density) -> DensityId {
        let steps = self.reads(&node).iter().fold(1u64, |sum, input| sum.saturating_add(self.steps[input.0 as usize]));
        self.steps.push(steps);
        self.has_fault |= matches!(node, Density::Fault);
        self.nodes.push(node);
        self.sources.push(None);
        DensityId(self.nodes.len() as u32 - 1)
    }

    /// The densities that a node evaluates, each as often as it may do so for one point.
    pub fn reads(&self, node: &Density) -> Vec<DensityId> {
        use Density::*;
        let filters = |nearby: &Nearby| nearby.positions.fields().into_iter().map(|field| self[field].density);
        match node {
            Constant(_) | Coordinate(_) | Noise(_) | Shape(..) | EdgeDistance | WallDistance | Terrain | Fault => {
                vec![]
            }
            GraphEdgeDistance => vec![],
            Graph(blend) => {
                let of_passes = blend.layer.pass_fields().iter().map(|&field| self[field].density);
                blend.layer.entries.iter().copied().chain(of_passes).collect()
            }
            Shared(input) | Cache(input) | Unary(_, input) | Curve(_, input) | InState(_, input) => vec![*input],
            Logic(logic) => logic.inputs().to_vec(),
            Switch(cases) => cases.iter().map(|case| case.1).collect(),
            Normalize { input, .. } | Amplitude { input, .. } => vec![*input],
            Fold(_, inputs) => inputs.clone(),
            Mix { sides: [a, b], weight } => vec![*weight, *a, *b],
            MultiMix { keys, gauge } => keys.iter().map(|key| key.1).chain([*gauge]).collect(),
            Moved(movement, input) => match **movement {
                Move::Along { by, .. } => vec![by, *input],
                Move::UpSlope { of, .. } => vec![of, of, of, of, *input],
                Move::Nearby(ref nearby) => filters(nearby).chain([*input]).collect(),
                _ => vec![*input],
            },
            YSampled { input, .. } => vec![*input; 2],
            Gradient { input, .. } => vec![*input; 4],
            Angle { provider, .. } | Component(provider, _) => provider.reads(),
            Cells(nearby, result) => {
                let own = match &**result {
                    CellReturn::CellValue { density, .. } => vec![*density],
                    CellReturn::Anchored { choice, densities, .. } => [&[*choice], &densities.choices[..]].concat(),
                    _ => vec![],
                };
                filters(nearby).chain(own).collect()
            }
        }
    }
}

impl Index<DensityId> for Densities {
    type Output = Density;

    fn index(&self, id: DensityId) -> &Density {
        &self.nodes[id.0 as usize]
    }
}

impl Index<FieldId> for Densities {
    type Output = Field;

    fn index(&self, id: FieldId) -> &Field {
        &self.fields[id.0 as usize]
    }
}

/// How the other families get the values of their fields: a point at a time, or in batches.
pub(crate) trait Fields {
    /// The values at some points. `edge` gives the distance to the biome's edge for a point's index, if it is needed.
    fn at_points(&self, field: FieldId, points: &[Point], edge: &dyn Fn(usize) -> f64) -> Vec<f64>;

    /// For each height, which of the `wanted` columns of the tile have a positive value, as bits.
    fn solid_layers(&self, field: FieldId, anchor: BlockPos, tile: TilePos, wanted: u64, ys: Range<i32>) -> Vec<u64>;

    /// Whether the value is known to be the same all along a column.
    fn ignores_height(&self, field: FieldId) -> bool;

    fn densities(&self) -> &Densities;

    /// The graph node that its densities see.
    fn node(&self) -> &GraphNode;

    /// The points of a provider whose densities see another node.
    fn points_at_node(&self, positions: &Positions, query: Query, node: &GraphNode) -> Vec<Point>;

    /// The values at some points, for a caller that knows no biome.
    fn at_loose_points(&self, field: FieldId, points: &[Point]) -> Vec<f64> {
        self.at_points(field, points, &|_| f64::MAX)
    }

    /// The values at some points that share an anchor.
    fn at_anchored_points(&self, field: FieldId, points: &[Point], anchor: Point) -> Vec<f64> {
        let evaluator = PointEvaluator::new(self.densities()).at_node(self.node());
        points.iter().map(|&point| evaluator.value(field, &Sample { anchor, ..Sample::at(point) })).collect()
    }

    /// The value at one point, for which a batch would gain nothing.
    fn at(&self, field: FieldId, sample: &Sample) -> f64 {
        PointEvaluator::new(self.densities()).value(field, sample)
    }

    /// Likewise below a graph's node, which is also the anchor if the field's caller gives one.
    fn at_node(&self, field: FieldId, sample: &Sample, node: &GraphNode) -> f64 {
        PointEvaluator::new(self.densities()).at_node(node).value(field, &Sample { anchor: node.position, ..*sample })
    }
}
