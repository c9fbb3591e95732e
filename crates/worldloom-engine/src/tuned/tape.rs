//! All densities of a world as one list of small operations, in which equal ones are merged.

use std::ops::Index;
use std::sync::{Arc, OnceLock};

use worldloom_noise::GradientWarp;

use super::graph::{GraphOp, NodeOp, Scope};
use crate::density::{FieldId, Nearby, Noise, Reading};
use crate::math::{Binary, Interval, Unary};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpId(pub u32);

impl OpId {
    pub const POSITION: [Self; 3] = [Self(0), Self(1), Self(2)];
    pub const EDGE: Self = Self(3);
    pub const ANCHOR: [Self; 3] = [Self(4), Self(5), Self(6)];

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// No coordinate that a tape is run on is larger.
pub const FARTHEST: f64 = 2_147_483_648.0;

#[derive(Debug)]
pub enum Op {
    /// One of the constants of [`OpId`].
    Input,
    Constant(f64),
    Unary(Unary, OpId),
    Binary(Binary, [OpId; 2]),
    /// The weight, then the two sides.
    Mix([OpId; 3]),
    Noise(Arc<Noise>, [OpId; 3]),
    Terrain([OpId; 3]),
    /// Has several results, which are read by `Part`.
    Warp(Arc<GradientWarp>, [OpId; 3]),
    /// Likewise.
    Nearby(Arc<Nearby>, [OpId; 3]),
    Part(OpId, usize),
    Graph(Box<GraphOp>),
    Node(Scope, NodeOp),
}

/// What a value depends on, which decides how often it is worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Varies {
    pub height: bool,
    /// Anything but the height.
    pub column: bool,
    pub edge: bool,
}

#[derive(Debug)]
pub struct Step {
    pub op: Op,
    pub varies: Varies,
    /// True everywhere.
    pub bounds: Interval,
    /// Roughly the nanoseconds that a block takes, not counting what is worked out per column or height.
    pub cost: u32,
    /// The longest chain of operands below it. A search may run other densities, so it counts as endless.
    pub depth: u32,
    /// For a value that depends on nothing but the height: that at each height of the world, once it has been needed.
    pub by_height: OnceLock<Vec<f64>>,
    pub levelled: Option<Levelled>,
}

/// Says that a value depends on the height only through a level, which many heights share.
#[derive(Clone, Copy, Debug)]
pub struct Levelled {
    /// It depends on nothing but the height.
    pub level: OpId,
    /// Values with the same number are the same function of the column and the level.
    pub function: usize,
}

impl Step {
    /// Runs a recursion into the operands. Asking how much stack is left is dear, so a shallow one goes unchecked.
    #[inline(always)]
    pub fn descend<R>(&self, level: impl FnOnce() -> R) -> R {
        if self.depth < 64 { level() } else { deeper_apart(level) }
    }
}

#[inline(never)]
fn deeper_apart<R>(level: impl FnOnce() -> R) -> R {
    worldloom_pack::deeper(level)
}

#[derive(Debug, Default)]
pub struct Tape {
    /// Operands come before their users.
    pub steps: Vec<Step>,
    /// One for each field.
    pub roots: Vec<OpId>,
    /// Whether the sign of a zero has to be kept.
    pub signed_zeros: bool,
    /// Whether any density reads the distance to a cell's wall.
    pub reads_walls: bool,
}

impl Index<OpId> for Tape {
    type Output = Step;

    fn index(&self, id: OpId) -> &Step {
        &self.steps[id.index()]
    }
}

impl Tape {
    pub fn root(&self, field: FieldId) -> OpId {
        self.roots[field.0 as usize]
    }

    /// Bounds on every step at these heights.
    pub fn bounds_between(&self, heights: Interval) -> Vec<Interval> {
        let mut all: Vec<Interval> = Vec::with_capacity(self.steps.len());
        for step in &self.steps {
            all.push(match step.op {
                Op::Input if step.varies.height => heights,
                Op::Input => step.bounds,
                ref op => self.bounds(op, |id| all[id.index()]),
            });
        }
        all
    }

    /// Bounds on an operation's value, from those on the values that it reads.
    pub fn bounds(&self, op: &Op, mut of: impl FnMut(OpId) -> Interval) -> Interval {
        match *op {
            Op::Constant(value) => Interval::point(value),
            Op::Unary(ref op, x) => op.bounds(of(x)),
            Op::Binary(op, [a, b]) => op.bounds(of(a), of(b)),
            Op::Mix([weight, a, b]) => of(weight).mix(of(a), of(b)),
            Op::Noise(ref noise, at) => noise_bounds(noise, at.map(of)).unwrap_or(Interval::ANY),
            Op::Part(whole, part) => {
                let bounds = match self[whole].op {
                    Op::Warp(ref warp, at) => warp_bounds(warp, at.map(of), part),
                    Op::Nearby(ref nearby, at) => nearby_bounds(nearby, at.map(of), part),
                    _ => None,
                };
                bounds.unwrap_or(Interval::ANY)
            }
            Op::Graph(ref graph) => graph.bounds,
            Op::Node(_, op) => op.bounds(None, of),
            Op::Input | Op::Terrain(_) | Op::Warp(..) | Op::Nearby(..) => Interval::ANY,
        }
    }
}

impl Op {
    pub fn operands(&self) -> &[OpId] {
        match self {
            Self::Input | Self::Constant(_) => &[],
            Self::Unary(_, operand) | Self::Part(operand, _) => std::slice::from_ref(operand),
            Self::Binary(_, operands) => operands,
            Self::Graph(graph) => &graph.operands,
            Self::Node(_, op) => op.operands(),
            Self::Mix(at) | Self::Noise(_, at) | Self::Terrain(at) | Self::Warp(_, at) | Self::Nearby(_, at) => at,
        }
    }

    /// Whether it asks for the terrain, which only a batch of blocks can answer.
    pub fn looks_up(&self) -> bool {
        if let Self::Graph(graph) = self { graph.looks_up } else { matches!(self, Self::Terrain(_)) }
    }

    /// What it depends on besides its operands.
    pub fn varies(&self) -> Varies {
        // What reads a node is thus never remembered for the world, nor for a tile unless the tile has only that node.
        let height = self.looks_up() || matches!(self, Self::Node(Scope(Some(_)), _));
        Varies { height, column: height || matches!(self, Self::Node(..)), edge: false }
    }

    pub fn cost(&self) -> u32 {
        match self {
            Self::Noise(noise, _) => noise.cost(),
            Self::Warp(warp, _) => 8 * warp.octave_count(),
            Self::Nearby(..) | Self::Terrain(_) => 30,
            Self::Graph(graph) => graph.cost,
            Self::Node(_, NodeOp::EdgeDistance(_)) => 6,
            Self::Unary(Unary::SignedPow(_) | Unary::Acos | Unary::Trig(_), _) => 10,
            _ => 1,
        }
    }
}

/// Of the largest coordinate in a box, unless one may be NaN or infinite.
fn magnitude(at: [Interval; 3]) -> Option<f64> {
    let all = at[0].hull(at[1]).hull(at[2]);
    (!all.nan && all.is_finite()).then(|| all.magnitude())
}

fn shifted(coordinate: Interval, by: f64) -> Interval {
    Interval::between(coordinate.lo - by, coordinate.hi + by).widened(by)
}

fn noise_bounds(noise: &Noise, at: [Interval; 3]) -> Option<Interval> {
    let (lo, hi) = noise.range(magnitude(at)?)?;
    let is_one_place = at.iter().all(|coordinate| coordinate.lo == coordinate.hi);
    Some(if is_one_place { Interval::point(noise.at(at.map(|it| it.lo))) } else { Interval::between(lo, hi) })
}

fn warp_bounds(warp: &GradientWarp, at: [Interval; 3], axis: usize) -> Option<Interval> {
    Some(shifted(at[axis], warp.max_shift(magnitude(at)?)?))
}

fn nearby_bounds(nearby: &Nearby, at: [Interval; 3], part: usize) -> Option<Interval> {
    magnitude(at)?;
    let reach = nearby.max_distance;
    // A shift is NaN where its weights add up to 0, and rounding makes a weighted mean slightly too long.
    let moved = |longest: f64| Some(shifted(*at.get(part)?, longest * 1.001 + 1e-3).or_nan(true));
    match (&nearby.reading, part) {
        (Reading::Nearest { .. }, 0 | 1) => Some(Interval::between(0.0, f64::MAX)),
        (Reading::Nearest { .. }, 2..5) => Some(shifted(at[part - 2], nearby.farthest()).hull(Interval::point(0.0))),
        (Reading::Nearest { .. }, _) => Some(Interval::between(0.0, reach + nearby.farthest()).widened(0.0)),
        (Reading::Pinch { curve, normalize, .. }, _) => {
            let pull = curve.bounds(Interval::between(0.0, if *normalize { 1.0 } else { reach }));
            moved(pull.magnitude() * if *normalize { reach } else { 1.0 })
        }
        (Reading::Twist { normalize: true, .. }, _) if nearby.heights.is_none() => moved(2.0 * reach),
        (Reading::Twist { .. }, _) => None,
    }
}
