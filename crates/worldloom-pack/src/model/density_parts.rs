//! The records and small families that only densities use.

use worldloom_derive::{Choice, Family, Record};

use super::{Curve, Density, HeightFunction, Import, Positions, Vector};
use crate::Child;

#[derive(Debug, Record)]
pub struct Amount {
    /// The number.
    pub value: f64,
}

#[derive(Debug, Record)]
pub struct ByHeight {
    /// The function; 0 if left out.
    pub function_for_y: HeightFunction,
}

#[derive(Debug, Record)]
pub struct Profile {
    /// The curve.
    pub curve: Child<Curve>,
}

#[derive(Debug, Record)]
pub struct SmoothLimit {
    /// The limit.
    pub limit: f64,
    /// The width of the rounding.
    #[node(default = 1.0, min = 0)]
    pub smooth_range: f64,
}

#[derive(Debug, Record)]
pub struct Smoothing {
    /// The width of the rounding.
    #[node(default = 1.0, min = 0)]
    pub range: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Choice)]
#[node(spelling = Pascal)]
pub enum CellType {
    #[default]
    CellValue,
    Distance,
    Distance2,
    Distance2Add,
    Distance2Sub,
    Distance2Mul,
    Distance2Div,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Choice)]
#[node(spelling = Pascal)]
pub enum TrigFunction {
    #[default]
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
}

/// A key of a `MultiMix`.
#[derive(Debug, Record)]
pub struct MixKey {
    /// The value of the last input at which this key counts fully.
    pub value: f64,
    /// The input that it stands for, from 0.
    pub density_index: i32,
}

/// A case of a `Switch`.
#[derive(Debug, Record)]
pub struct SwitchCase {
    /// The state that selects it.
    pub case_state: String,
    /// Its value. The game cannot build a case without one.
    pub density: Child<Density>,
}

#[derive(Debug, Record)]
pub struct FastGradientWarp {
    /// Width of the largest swirls, in blocks.
    #[node(default = 1.0, above = 0)]
    pub warp_scale: f64,
    /// How many ever finer pushes follow each other.
    #[node(default = 1, above = 0)]
    pub warp_octaves: i32,
    /// How many times finer each is than the one before.
    #[node(default = 2.0, min = 0)]
    pub warp_lacunarity: f64,
    /// How strong each is against the one before.
    #[node(default = 0.5, min = 0)]
    pub warp_persistence: f64,
    /// The farthest push, in blocks.
    #[node(default = 1.0, min = 0)]
    pub warp_factor: f64,
    /// Nodes with equal seeds and settings push alike.
    #[node(default = "A")]
    pub seed: String,
}

#[derive(Debug, Record)]
pub struct Solid {
    /// Of the distance, after stretching.
    pub curve: Child<Curve>,
    /// The stretch along each axis.
    #[node(default = Vector::ONES, check = Vector::no_zero_component)]
    pub scale: Vector,
    /// Where the shape's y axis points.
    #[node(default = Vector::UP)]
    pub new_y_axis: Vector,
    /// The turn about that axis, in degrees.
    pub spin: f64,
}

#[derive(Debug, Record)]
pub struct PositionsPinch {
    /// The points.
    pub positions: Child<Positions>,
    /// How far a point acts.
    #[node(min = 0)]
    pub max_distance: f64,
    /// The pull, by distance.
    pub pinch_curve: Child<Curve>,
    /// Whether the curve reads and gives shares of `MaxDistance`.
    pub normalize_distance: bool,
    /// Whether heights are left out of the distance and the pull.
    pub horizontal_pinch: bool,
    /// With `HorizontalPinch`, the lowest height of a point.
    pub positions_min_y: f64,
    /// With `HorizontalPinch`, the height that the points stay below.
    #[node(default = 1e-6)]
    pub positions_max_y: f64,
}

#[derive(Debug, Record)]
pub struct PositionsTwist {
    /// The points.
    pub positions: Child<Positions>,
    /// How far a point acts.
    #[node(min = 0)]
    pub max_distance: f64,
    /// The turn in degrees, by distance.
    pub twist_curve: Child<Curve>,
    /// The axis of the turn; upward if zero.
    pub twist_axis: Vector,
    /// Whether the curve reads shares of `MaxDistance`.
    pub normalize_distance: bool,
    /// Whether distances are measured at y = 0, to points at that height.
    pub zero_positions_y: bool,
}

/// What a `PositionsCellNoise` makes of the two nearest points. The distance types give -1 to 1 over `MaxDistance`.
#[derive(Debug, Family)]
#[node(family = "return type", export)]
pub enum ReturnType {
    /// The distance to the nearest point.
    Distance,
    /// The distance to the second nearest.
    Distance2,
    /// The sum of both distances.
    Distance2Add,
    /// Their difference.
    Distance2Sub,
    /// Their product.
    Distance2Mul,
    /// The nearer divided by the farther.
    Distance2Div,
    /// A curve of the distance to the nearest point, in blocks.
    Curve(Profile),
    /// A density at the nearest point, so one value for each cell.
    CellValue {
        /// The density.
        density: Child<Density>,
        /// The value where no point is in reach.
        default_value: f64,
    },
    /// One of several densities, anchored at the nearest point.
    Density {
        /// Chooses the delimiter. It is read at the position, and from Update 6 on at the point.
        choice_density: Child<Density>,
        /// The densities to choose from.
        delimiters: Vec<CellDelimiter>,
        /// The value where no point is in reach or no delimiter matches.
        default_value: f64,
    },
    /// The return type exported under a name.
    Imported(Import),
}

/// A density for a range of `ChoiceDensity`.
#[derive(Debug, Record)]
pub struct CellDelimiter {
    /// The lowest value inside.
    pub from: f64,
    /// The first value beyond.
    pub to: f64,
    /// The density there.
    pub density: Child<Density>,
}

/// How a `PositionsCellNoise` measures distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Family)]
#[node(family = "distance function")]
pub enum DistanceFunction {
    /// In a straight line.
    Euclidean,
    /// The sum of the distances along the axes; before Update 7, its square root.
    Manhattan,
}
