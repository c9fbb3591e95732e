//! What each linked density computes, for numbers and for symbols alike.

use std::array;
use std::f64::consts::{FRAC_PI_2, PI};
use std::sync::Arc;

use worldloom_noise::GradientWarp;

use super::shape::acute;
use super::{Caller, CellReturn, Density, DensityId, Move, NEARBY_OUTPUTS, Nearby, Noise};
use crate::graph::Blend;
use crate::math::vector::{self, add, angle, subtract, times};
use crate::math::{Bands, Real, Unary};

/// What a density sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Context<T> {
    pub position: [T; 3],
    pub anchor: Option<[T; 3]>,
    pub wall_distance: T,
    pub edge_distance: T,
    pub has_terrain: bool,
    pub switch_state: i32,
}

impl<T: Real> Context<T> {
    /// What an evaluation starts with. Of `edge` and `anchor` it keeps those that its caller gives.
    pub fn start(caller: Caller, position: [T; 3], edge: T, anchor: [T; 3]) -> Self {
        let plain = Self::fresh(position, false);
        match caller {
            Caller::Plain => plain,
            Caller::InBiome => Self { edge_distance: edge, ..plain },
            Caller::Material => Self { edge_distance: edge, has_terrain: true, ..plain },
            Caller::NodeMaterial => Self { edge_distance: edge, has_terrain: true, anchor: Some(anchor), ..plain },
            Caller::NodeThickness => Self { edge_distance: edge, anchor: Some(anchor), ..plain },
            Caller::Prop => Self { anchor: Some(anchor), ..plain },
            // Quirk: below a tint the distance to a wall is 0, not endless (`tint-context`).
            Caller::Tint => Self { wall_distance: edge.constant(0.0), edge_distance: edge, ..plain },
        }
    }

    /// The same context with each value replaced by a key that can be compared and hashed.
    pub fn keyed<K>(&self, key: impl Fn(T) -> K + Copy) -> Context<K> {
        Context {
            position: self.position.map(key),
            anchor: self.anchor.map(|anchor| anchor.map(key)),
            wall_distance: key(self.wall_distance),
            edge_distance: key(self.edge_distance),
            has_terrain: self.has_terrain,
            switch_state: self.switch_state,
        }
    }

    pub(super) fn fresh(position: [T; 3], has_terrain: bool) -> Self {
        let far = position[0].constant(f64::MAX);
        Self { position, anchor: None, wall_distance: far, edge_distance: far, has_terrain, switch_state: 0 }
    }

    fn at(&self, position: [T; 3]) -> Self {
        Self { position, ..*self }
    }

    pub fn with_coordinate(&self, axis: usize, value: T) -> Self {
        let mut position = self.position;
        position[axis] = value;
        self.at(position)
    }
}

/// A kind of value that densities can be worked out in, with the steps that are more than arithmetic.
pub trait Domain {
    type Value: Real;

    /// [`Density::at`] of that node, unless the answer is known already.
    fn density(&self, id: DensityId, context: &Context<Self::Value>) -> Self::Value;

    /// The same, where the context's y is one that many blocks of a column share.
    fn density_on_level(&self, id: DensityId, context: &Context<Self::Value>) -> Self::Value {
        self.density(id, context)
    }

    fn noise(&self, noise: &Arc<Noise>, position: [Self::Value; 3]) -> Self::Value;

    fn warp(&self, warp: &Arc<GradientWarp>, position: [Self::Value; 3]) -> [Self::Value; 3];

    fn nearby(&self, nearby: &Arc<Nearby>, position: [Self::Value; 3]) -> [Self::Value; NEARBY_OUTPUTS];

    fn terrain(&self, position: [Self::Value; 3]) -> Self::Value;
    /// The current node is part of the domain, since nothing but this changes it.
    fn graph(&self, blend: &Arc<Blend>, context: &Context<Self::Value>) -> Self::Value;
    fn distance_to_edges(&self, position: [Self::Value; 3]) -> Self::Value;
    fn opposed_to_edges(&self) -> [Self::Value; 3];
}

impl Density {
    pub fn at<T: Real>(&self, domain: &impl Domain<Value = T>, context: &Context<T>) -> T {
        let value = |input| domain.density(input, context);
        let y = context.position[1];
        match *self {
            Self::Constant(value) => y.constant(value),
            Self::Coordinate(axis) => context.position[axis],
            Self::EdgeDistance => context.edge_distance,
            Self::WallDistance => context.wall_distance,
            Self::Terrain if context.has_terrain => domain.terrain(context.position),
            Self::Terrain => y.constant(0.0),
            Self::Fault => y.constant(f64::NAN),
            Self::Noise(ref noise) => domain.noise(noise, context.position),
            Self::Shape(ref shape, metric) => shape.at(context, metric),
            Self::Shared(input) | Self::Cache(input) => value(input),
            Self::Unary(ref op, input) => value(input).unary(op),
            Self::Curve(ref curve, input) => curve.at(value(input)),
            Self::Fold(op, ref inputs) => inputs[1..].iter().fold(value(inputs[0]), |a, &b| a.binary(op, value(b))),
            Self::Logic(ref logic) => logic.at(y.constant(0.0), value),
            Self::Switch(ref cases) => {
                cases.iter().find(|case| case.0 == context.switch_state).map_or(y.constant(0.0), |case| value(case.1))
            }
            Self::InState(switch_state, input) => domain.density(input, &Context { switch_state, ..*context }),
            Self::Normalize { input, from, to } => {
                (value(input) - from[0]) / (from[1] - from[0]) * (to[1] - to[0]) + to[0]
            }
            Self::Amplitude { input, ref by_height } => {
                let factor = by_height.at(y);
                factor.magnitude().is_below(1e-9).select(|| y.constant(0.0), || value(input) * factor)
            }
            Self::Mix { sides: [a, b], weight } => value(weight).mix(|| value(a), || value(b)),
            Self::MultiMix { ref keys, gauge } => {
                let gauge = value(gauge);
                let (first, last) = (keys[0], keys[keys.len() - 1]);
                let inside = || gauge.is_at_least(last.0).select(|| value(last.1), || between(keys, gauge, &value));
                gauge.is_at_most(first.0).select(|| value(first.1), inside)
            }
            Self::Moved(ref movement, input) => domain.density(input, &context.at(movement.apply(domain, context))),
            Self::YSampled { input, distance, offset, interpolate } => {
                let per_block = 1.0 / distance;
                let below = ((y - offset) * per_block).unary(&Unary::Floor) * distance + offset;
                let sample = |y| domain.density_on_level(input, &context.with_coordinate(1, y));
                let along = (y - below) * per_block;
                let weight = if interpolate { along } else { y.constant(1.0) - along.is_below(0.5) };
                weight.mix(|| sample(below), || sample(below + distance))
            }
            Self::Gradient { input, axis, step } => {
                // Quirk: the signs of the slope are lost.
                let slope = slope(domain, input, context, step).map(Real::magnitude);
                acute(angle(slope, axis), PI) / FRAC_PI_2 * 90.0
            }
            Self::Angle { ref provider, vector, is_axis } => {
                let radians = angle(provider.at(domain, context), vector);
                (if is_axis { acute(radians, PI) } else { radians }) / PI * 180.0
            }
            Self::Component(ref provider, axis) => provider.at(domain, context)[axis],
            Self::Cells(ref nearby, ref result) => result.at(domain, context, nearby),
            Self::Graph(ref blend) => domain.graph(blend, context),
            Self::GraphEdgeDistance => domain.distance_to_edges(context.position),
        }
    }
}

/// Fades between the two keys around the gauge; the first two if it is NaN.
fn between<T: Real>(keys: &[(f64, DensityId)], gauge: T, value: &impl Fn(DensityId) -> T) -> T {
    match *keys {
        [(_, a), (_, b)] if a == b => value(a),
        [(from, a), (to, b)] => ((gauge - from) / (to - from)).mix(|| value(a), || value(b)),
        _ => {
            let middle = keys.len() / 2;
            let (lower, upper) = (&keys[..=middle], &keys[middle..]);
            gauge.is_at_least(keys[middle].0).select(|| between(upper, gauge, value), || between(lower, gauge, value))
        }
    }
}

/// How much a density grows over one step along each axis.
pub(super) fn slope<T: Real>(
    domain: &impl Domain<Value = T>,
    of: DensityId,
    context: &Context<T>,
    step: f64,
) -> [T; 3] {
    let here = domain.density(of, context);
    array::from_fn(|axis| domain.density(of, &context.with_coordinate(axis, context.position[axis] + step)) - here)
}

impl Move {
    fn apply<T: Real>(&self, domain: &impl Domain<Value = T>, context: &Context<T>) -> [T; 3] {
        let p @ [x, y, z] = context.position;
        match *self {
            Self::Override { axis, value } => context.with_coordinate(axis, x.constant(value)).position,
            Self::Slide(by) => subtract(p, vector::constant(p, by)),
            Self::Multiply(by) => array::from_fn(|axis| p[axis] * by[axis]),
            Self::Anchor { reversed: false } => context.anchor.map_or(p, |anchor| subtract(p, anchor)),
            Self::Anchor { reversed: true } => context.anchor.map_or(p, |anchor| add(p, anchor)),
            Self::Turn(ref turn) => turn.apply(p),
            Self::Along { direction, factor, by } => {
                add(times(vector::constant(p, direction), domain.density(by, context) * factor), p)
            }
            Self::UpSlope { step, factor, of, keeps_height } => {
                let here = domain.density(of, context);
                // Quirk: before Update 6, the third sample has z in place of y.
                let samples = [[x + step, y, z], [x, y + step, z], [x, if keeps_height { y } else { z }, z + step]];
                add(samples.map(|q| (domain.density(of, &context.at(q)) - here) * (1.0 / step) * factor), p)
            }
            Self::Warp(ref warp) => domain.warp(warp, p),
            Self::Nearby(ref nearby) => {
                let [x, y, z, ..] = domain.nearby(nearby, p);
                [x, y, z]
            }
        }
    }
}

impl CellReturn {
    fn at<T: Real>(&self, domain: &impl Domain<Value = T>, context: &Context<T>, nearby: &Arc<Nearby>) -> T {
        let [nearest, second, x, y, z, wall_distance] = domain.nearby(nearby, context.position);
        let (d0, d1, reach) = (nearest.root(), second.root(), nearby.max_distance);
        let or = |default, value: &dyn Fn() -> T| nearest.is_below(f64::MAX).select(value, || x.constant(default));
        match *self {
            Self::Curve(ref curve) => curve.at(d0),
            Self::CellValue { density, default } => or(default, &|| domain.density(density, &context.at([x, y, z]))),
            Self::Anchored { choice, chooses_at_point, ref densities, default } => or(default, &|| {
                // Quirk: before Update 6, the choice is read at the position, not at the cell's point.
                let choice = domain.density(choice, &if chooses_at_point { context.at([x, y, z]) } else { *context });
                let cell = Context { anchor: Some([x, y, z]), wall_distance, ..*context };
                first_match(densities, 0, choice, default, &|density| domain.density(density, &cell))
            }),
            _ if reach == 0.0 => x.constant(0.0),
            Self::Distance => or(1.0, &|| d0 / reach * 2.0 - 1.0),
            Self::Distance2 => or(1.0, &|| d1 / reach * 2.0 - 1.0),
            Self::Add => or(1.0, &|| (d0 + d1) / reach - 1.0),
            Self::Subtract => or(-1.0, &|| (d1 - d0) / reach * 2.0 - 1.0),
            Self::Multiply => or(1.0, &|| (d1 / reach) * (d0 / reach) * 2.0 - 1.0),
            Self::Divide => or(1.0, &|| (d0 / reach) / (d1 / reach) * 2.0 - 1.0),
        }
    }
}

/// The density of the first band from `index` on that holds the choice.
fn first_match<T: Real>(
    densities: &Bands<DensityId>,
    index: usize,
    choice: T,
    default: f64,
    value: &dyn Fn(DensityId) -> T,
) -> T {
    let Some(band) = densities.bands.get(index) else { return choice.constant(default) };
    let rest = || worldloom_pack::deeper(|| first_match(densities, index + 1, choice, default, value));
    (choice.is_at_least(band.min) * choice.is_below(band.max)).select(|| value(densities.choices[index]), rest)
}
