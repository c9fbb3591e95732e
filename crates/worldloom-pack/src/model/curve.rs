//! Curves: functions of one number.

use worldloom_derive::{Family, Record};

use crate::{Child, Node};

/// A function from one number to another. A curve that is left out gives 0.
#[derive(Debug, Family)]
#[node(family = "curve", export)]
pub enum Curve {
    /// The same value for every input.
    Constant {
        /// The value.
        value: f64,
    },
    /// Straight lines between points, level beyond the first and the last.
    Manual {
        /// The points, in any order.
        #[node(check = distinct_inputs)]
        points: Vec<CurvePoint>,
    },
    /// Falls from 1 at 0 to 0 at `Range`.
    DistanceExponential {
        /// Above 1 it falls early, below 1 late.
        #[node(default = 1.0, min = 0)]
        exponent: f64,
        /// Where it reaches 0.
        #[node(default = 1.0, min = 0)]
        range: f64,
    },
    /// Falls from 1 to 0 along one exponent at first and another later.
    DistanceS(DistanceS),
    /// The curve, negated.
    Inverter {
        /// The curve to negate.
        curve: Child<Curve>,
    },
    /// 1 minus the curve.
    Not {
        /// The curve to subtract.
        curve: Child<Curve>,
    },
    /// The curve, but never below `Floor`.
    Floor {
        /// The curve to limit.
        curve: Child<Curve>,
        /// The lowest value.
        floor: f64,
    },
    /// The curve, but never above `Ceiling`.
    Ceiling {
        /// The curve to limit.
        curve: Child<Curve>,
        /// The highest value.
        ceiling: f64,
    },
    /// The curve, held between two walls.
    Clamp {
        /// The curve to limit.
        curve: Child<Curve>,
        /// One limit.
        #[node(default = 1.0)]
        wall_a: f64,
        /// The other.
        #[node(default = -1.0)]
        wall_b: f64,
    },
    /// `Floor` with a rounded corner.
    SmoothFloor {
        /// The curve to limit.
        curve: Child<Curve>,
        /// The lowest value.
        floor: f64,
        /// The width of the rounding.
        #[node(min = 0)]
        range: f64,
    },
    /// `Ceiling` with a rounded corner.
    SmoothCeiling {
        /// The curve to limit.
        curve: Child<Curve>,
        /// The highest value.
        ceiling: f64,
        /// The width of the rounding.
        #[node(min = 0)]
        range: f64,
    },
    /// `Clamp` with rounded corners. With a `Range` it does not stop at a wall, but goes on at half the slope.
    SmoothClamp {
        /// The curve to limit.
        curve: Child<Curve>,
        /// One limit.
        #[node(default = 1.0)]
        wall_a: f64,
        /// The other.
        #[node(default = -1.0)]
        wall_b: f64,
        /// The width of the rounding.
        #[node(min = 0)]
        range: f64,
    },
    /// The lower of two curves, rounded where they cross.
    SmoothMin(SmoothCurves),
    /// The higher of two curves, rounded where they cross.
    SmoothMax(SmoothCurves),
    /// The sum of the curves.
    Sum(Curves),
    /// The product of the curves.
    Multiplier(Curves),
    /// The lowest of the curves.
    Min(Curves),
    /// Despite its name, also the lowest of the curves.
    Max(Curves),
    /// The curve exported under a name.
    Imported(Import),
}

#[derive(Debug, Record)]
pub struct Import {
    /// The `ExportAs` of a node of this family, in any pack.
    pub name: String,
}

#[derive(Debug, Record)]
pub struct Curves {
    /// The curves to combine. With none the value is 0.
    pub curves: Vec<Node<Curve>>,
}

#[derive(Debug, Record)]
pub struct SmoothCurves {
    /// The first curve.
    pub curve_a: Child<Curve>,
    /// The second curve.
    pub curve_b: Child<Curve>,
    /// The width of the rounding.
    #[node(min = 0)]
    pub range: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Record)]
pub struct DistanceS {
    /// The exponent of the first part.
    #[node(default = 1.0, min = 0)]
    pub exponent_a: f64,
    /// The exponent of the last part.
    #[node(default = 1.0, min = 0)]
    pub exponent_b: f64,
    /// Where it reaches 0.
    #[node(default = 1.0, min = 0)]
    pub range: f64,
    /// The share of the range over which one part turns into the other.
    #[node(default = 1.0, min = 0, max = 1)]
    pub transition: f64,
    /// How gently that change starts and ends.
    #[node(default = 1.0, min = 0, max = 1)]
    pub transition_smooth: f64,
}

/// A point of a `Manual` curve.
#[derive(Debug, Record)]
pub struct CurvePoint {
    /// The input.
    #[node(key = "In")]
    pub input: f64,
    /// The value there.
    pub out: f64,
}

/// A function of the height: straight lines between points.
#[derive(Debug, Record)]
pub struct HeightFunction {
    /// The points, in any order.
    #[node(check = distinct_heights)]
    pub points: Vec<HeightPoint>,
}

/// A point of a function of the height.
#[derive(Debug, Record)]
pub struct HeightPoint {
    /// The height.
    pub y: f64,
    /// The value there.
    pub out: f64,
}

fn distinct_inputs(points: &[CurvePoint]) -> Result<(), String> {
    distinct("In", points.iter().map(|point| point.input).collect())
}

fn distinct_heights(points: &[HeightPoint]) -> Result<(), String> {
    distinct("Y", points.iter().map(|point| point.y).collect())
}

fn distinct(key: &str, mut values: Vec<f64>) -> Result<(), String> {
    values.sort_by(f64::total_cmp);
    match values.windows(2).find(|pair| pair[0].total_cmp(&pair[1]).is_eq()) {
        Some(pair) => Err(format!("has two points whose `{key}` is {}", pair[0])),
        None => Ok(()),
    }
}
