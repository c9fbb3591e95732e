//! The density types. The fields that several of them share are in `density_parts`.

use worldloom_derive::Family;

use super::*;
use crate::{Child, Node};

/// A number at every position. A density that is left out or skipped, or that lacks an input, is 0.
#[derive(Debug, Family)]
#[node(family = "density", skip, export, inputs)]
pub enum Density {
    /// The same value everywhere.
    Constant(Amount),
    /// The position's x.
    XValue,
    /// The position's y.
    YValue,
    /// The position's z.
    ZValue,
    /// A named height of the world structure, or the distance above it.
    BaseHeight {
        /// An entry of the framework's `DecimalConstants`. An unknown name is 0.
        base_height_name: String,
        /// Whether to give y minus the height.
        distance: bool,
    },
    /// The distance to the wall of the cell, inside the `Density` return type.
    CellWallDistance,
    /// The distance to the nearest other biome; the largest number if none is in reach.
    DistanceToBiomeEdge,
    /// The finished terrain's density, below a material provider.
    Terrain,

    /// Smooth noise over x and z, within -1 to 1.
    SimplexNoise2D {
        /// Width of the largest features, in blocks.
        #[node(default = 1.0, above = 0, change(from = 6, default = 50.0))]
        scale: f64,
        /// How many times finer each octave is than the one before.
        #[node(default = 1.0, above = 0, change(from = 6, default = 2.0))]
        lacunarity: f64,
        /// How strong each octave is against the one before.
        #[node(default = 1.0, above = 0, change(from = 6, default = 0.5))]
        persistence: f64,
        /// How many layers of ever finer detail are summed.
        #[node(default = 1, above = 0)]
        octaves: i32,
        /// Nodes with equal seeds and settings give equal noise.
        #[node(default = "A", change(from = 6, default = ""))]
        seed: String,
    },
    /// Smooth noise over all three axes, within -1 to 1.
    SimplexNoise3D {
        /// Width of the largest features, in blocks.
        #[node(key = "ScaleXZ", default = 1.0, above = 0, change(from = 6, default = 50.0))]
        scale_xz: f64,
        /// Their height.
        #[node(default = 1.0, above = 0, change(from = 6, default = 50.0))]
        scale_y: f64,
        /// How many times finer each octave is than the one before.
        #[node(default = 1.0, above = 0, change(from = 6, default = 2.0))]
        lacunarity: f64,
        /// How strong each octave is against the one before.
        #[node(default = 1.0, above = 0, change(from = 6, default = 0.5))]
        persistence: f64,
        /// How many layers of ever finer detail are summed.
        #[node(default = 1, above = 0)]
        octaves: i32,
        /// Nodes with equal seeds and settings give equal noise.
        #[node(default = "A", change(from = 6, default = ""))]
        seed: String,
    },
    /// Cells over x and z.
    CellNoise2D {
        /// The size of a cell along x, in blocks.
        #[node(default = 1.0, above = 0, change(from = 6, default = 50.0))]
        scale_x: f64,
        /// Its size along z.
        #[node(default = 1.0, above = 0, change(from = 6, default = 50.0))]
        scale_z: f64,
        /// How far a cell's point strays from the grid, in cells.
        #[node(default = 0.5, change(from = 6, default = 0.3))]
        jitter: f64,
        /// How many layers of ever smaller cells are summed.
        #[node(default = 1, above = 0)]
        octaves: i32,
        /// What to make of the two nearest points.
        cell_type: CellType,
        /// Nodes with equal seeds and settings give equal noise.
        #[node(default = "A", change(from = 6, default = ""))]
        seed: String,
    },
    /// Cells over all three axes.
    CellNoise3D {
        /// The size of a cell along x, in blocks.
        #[node(default = 1.0, above = 0, change(from = 6, default = 50.0))]
        scale_x: f64,
        /// Its height.
        #[node(default = 1.0, above = 0, change(from = 6, default = 50.0))]
        scale_y: f64,
        /// Its size along z.
        #[node(default = 1.0, above = 0, change(from = 6, default = 50.0))]
        scale_z: f64,
        /// How far a cell's point strays from the grid, in cells.
        #[node(default = 0.5, change(from = 6, default = 0.3))]
        jitter: f64,
        /// How many layers of ever smaller cells are summed.
        #[node(default = 1, above = 0)]
        octaves: i32,
        /// What to make of the two nearest points.
        cell_type: CellType,
        /// Nodes with equal seeds and settings give equal noise.
        #[node(default = "A", change(from = 6, default = ""))]
        seed: String,
    },
    /// A draw from -1 to 1 for every position, with no likeness between neighbours.
    #[node(releases = 6..)]
    WhiteNoise {
        /// Nodes with equal seeds give equal noise.
        seed: String,
    },

    /// The input without its sign.
    Abs,
    /// The input, negated.
    Inverter,
    /// The square root of the input, with the input's sign.
    Sqrt,
    /// A power of the input, with the input's sign.
    Pow {
        /// The exponent.
        #[node(default = 1.0)]
        exponent: f64,
    },
    /// A trigonometric function of the input, in radians. It is always finite.
    #[node(releases = 6..)]
    Trig {
        /// The function.
        function: TrigFunction,
        /// What the input is multiplied by first.
        #[node(default = 1.0)]
        input_scale: f64,
    },
    /// The input plus a number.
    OffsetConstant(Amount),
    /// The input times a number.
    AmplitudeConstant(Amount),
    /// The input plus a function of the height.
    Offset(ByHeight),
    /// The input times a function of the height.
    Amplitude(ByHeight),
    /// The input, through a curve.
    CurveMapper(Profile),
    /// Maps one range of the input onto another, without clamping.
    Normalizer {
        /// The input that becomes `ToMin`.
        from_min: f64,
        /// The input that becomes `ToMax`. Not below `FromMin`.
        #[node(default = 1.0)]
        from_max: f64,
        /// The low end of the result.
        to_min: f64,
        /// The high end. Not below `ToMin`.
        #[node(default = 1.0)]
        to_max: f64,
    },
    /// The input, but never below `Limit`.
    Floor {
        /// The lowest value.
        limit: f64,
    },
    /// The input, but never above `Limit`.
    Ceiling {
        /// The highest value.
        limit: f64,
    },
    /// The input, held between two walls.
    Clamp {
        /// One limit.
        wall_a: f64,
        /// The other.
        wall_b: f64,
    },
    /// `Floor` with a rounded corner.
    SmoothFloor(SmoothLimit),
    /// `Ceiling` with a rounded corner.
    SmoothCeiling(SmoothLimit),
    /// `Clamp` with rounded corners. Before Update 7 it reads its second input and ignores the first.
    SmoothClamp {
        /// One limit.
        #[node(default = -1.0)]
        wall_a: f64,
        /// The other.
        #[node(default = 1.0)]
        wall_b: f64,
        /// The width of the rounding.
        #[node(default = 0.01, min = 0)]
        range: f64,
    },
    /// The lower of two inputs, rounded where they cross.
    SmoothMin(Smoothing),
    /// The higher of two inputs, rounded where they cross.
    SmoothMax(Smoothing),

    /// The sum of the inputs.
    Sum,
    /// The product of the inputs.
    Multiplier,
    /// The lowest input.
    Min,
    /// The highest input.
    Max,
    /// Fades from the first input to the second as the third goes from 0 to 1. It needs exactly three.
    Mix,
    /// Fades between several inputs, as the last input passes the keys.
    MultiMix {
        /// Which input stands at which value of the last.
        keys: Vec<MixKey>,
    },
    /// Its first case for the state. That is `Default`, unless from Update 6 on a `SwitchState` above it sets another.
    Switch {
        /// The cases.
        switch_cases: Vec<SwitchCase>,
    },
    /// Its input, with a state for each `Switch` in it. Before Update 6 the state never gets there.
    SwitchState {
        /// The name of a state.
        switch_state: String,
    },

    /// 1 where the first input is above the second, and 0 elsewhere.
    #[node(releases = 6..)]
    GreaterThan,
    /// 1 where the first input is at least the second, and 0 elsewhere.
    #[node(releases = 6..)]
    GreaterOrEqual,
    /// 1 where the first input is below the second, and 0 elsewhere.
    #[node(releases = 6..)]
    LessThan,
    /// 1 where the first input is at most the second, and 0 elsewhere.
    #[node(releases = 6..)]
    LessOrEqual,
    /// 1 where two inputs are equal, and 0 elsewhere.
    #[node(releases = 6..)]
    Equal {
        /// The largest difference that counts as none.
        #[node(min = 0)]
        epsilon: f64,
    },
    /// -1 where the first input is below the second, 1 where it is above, and 0 elsewhere.
    #[node(releases = 6..)]
    Comparator,
    /// 1 where the input is 0, and 0 elsewhere.
    #[node(releases = 6..)]
    Not,
    /// 1 where no input is 0, and 0 elsewhere or without inputs.
    #[node(releases = 6..)]
    And,
    /// 0 where all inputs are 0, and 1 elsewhere.
    #[node(releases = 6..)]
    Or,
    /// 1 where all inputs are 0, and 0 elsewhere.
    #[node(releases = 6..)]
    Nor,
    /// 1 where an odd number of inputs is not 0, and 0 elsewhere.
    #[node(releases = 6..)]
    Xor,
    /// The second input where the third is 0, and the first elsewhere. It needs exactly three.
    #[node(releases = 6..)]
    Selector,

    /// The input at a fixed x.
    XOverride(Amount),
    /// The input at a fixed y.
    YOverride(Amount),
    /// The input at a fixed z.
    ZOverride(Amount),
    /// The input, moved.
    Slider {
        /// Blocks along x.
        slide_x: f64,
        /// Blocks along y.
        slide_y: f64,
        /// Blocks along z.
        slide_z: f64,
    },
    /// The input, stretched.
    Scale {
        /// The factor along x.
        #[node(default = 1.0)]
        scale_x: f64,
        /// The factor along y.
        #[node(default = 1.0)]
        scale_y: f64,
        /// The factor along z.
        #[node(default = 1.0)]
        scale_z: f64,
    },
    /// The input with its origin at the anchor: a `Density` prop's position, a cell's point, or a graph's node.
    Anchor {
        /// Whether to undo an `Anchor` further up instead.
        reversed: bool,
    },
    /// The input, tilted and spun.
    Rotator {
        /// Where the input's y axis points. Before Update 7, straight down gives NaN.
        new_y_axis: Vector,
        /// The turn about that axis, in degrees.
        spin_angle: f64,
    },
    /// The first input, pushed along a direction by the second.
    VectorWarp {
        /// The direction.
        warp_vector: Vector,
        /// Blocks for each unit of the second input.
        #[node(default = 1.0)]
        warp_factor: f64,
    },
    /// The first input, pushed along the slope of the second.
    GradientWarp {
        /// The step over which the slope is taken.
        #[node(default = 1.0, above = 0)]
        sample_range: f64,
        /// Blocks for each unit of slope.
        #[node(default = 1.0)]
        warp_factor: f64,
        /// Has no effect.
        #[node(key = "2D", releases = ..=6)]
        flat: bool,
        /// Has no effect.
        #[node(key = "YFor2D", releases = ..=6)]
        flat_y: f64,
    },
    /// The input, pushed about by a noise of its own.
    FastGradientWarp(FastGradientWarp),

    /// A curve of the distance from the origin.
    Distance(Profile),
    /// A curve of the largest distance from the origin along an axis.
    Cube(Profile),
    /// `Distance`, stretched and turned.
    Ellipsoid(Solid),
    /// `Cube`, stretched and turned.
    Cuboid(Solid),
    /// The product of a curve along an axis and one of the distance from it.
    Cylinder {
        /// Of the height along the axis.
        axial_curve: Child<Curve>,
        /// Of the distance from the axis.
        radial_curve: Child<Curve>,
        /// Where the axis points.
        #[node(default = Vector::UP)]
        new_y_axis: Vector,
        /// The turn about it, in degrees.
        spin: f64,
    },
    /// A curve of the distance from a line through the origin.
    Axis {
        /// Of the distance.
        curve: Child<Curve>,
        /// The direction of the line.
        #[node(default = Vector::UP, check = Vector::not_zero)]
        axis: Vector,
        /// Whether the line goes through the anchor instead.
        is_anchored: bool,
    },
    /// A curve of the distance from a plane through the origin. For a level plane that is not anchored, of y itself.
    Plane {
        /// Of the distance.
        curve: Child<Curve>,
        /// The direction that the plane faces.
        #[node(default = Vector::UP, check = Vector::not_zero)]
        plane_normal: Vector,
        /// Whether the plane goes through the anchor instead.
        is_anchored: bool,
    },
    /// The product of a curve of the distance from the origin and one of the angle from an axis.
    Shell {
        /// Of the distance.
        distance_curve: Child<Curve>,
        /// Of the angle, in degrees.
        angle_curve: Child<Curve>,
        /// The direction of angle 0. Without one the value is 0.
        axis: Vector,
        /// Whether both ends of the axis count as angle 0.
        mirror: bool,
    },

    /// How steep the input is against an axis, from 0 to 90 degrees; NaN where it is level.
    Gradient {
        /// The direction of angle 0.
        #[node(default = Vector::UP, check = Vector::not_zero)]
        axis: Vector,
        /// The step over which the slope is taken.
        #[node(default = 1.0, above = 0)]
        sample_range: f64,
    },
    /// The angle between a fixed vector and a provided one, in degrees.
    Angle {
        /// The vector that varies.
        vector_provider: Child<VectorProvider>,
        /// The fixed one.
        vector: Vector,
        /// Whether its opposite counts as angle 0 too.
        is_axis: bool,
    },

    /// Cells around the points of a position provider.
    PositionsCellNoise {
        /// The points.
        positions: Child<Positions>,
        /// How far to look for them.
        #[node(min = 0)]
        max_distance: f64,
        /// What to make of the two nearest.
        return_type: Child<ReturnType>,
        /// How distance is measured; `Euclidean` if left out.
        distance_function: Child<DistanceFunction>,
    },
    /// A curve of the distance to the nearest point of a position provider.
    Positions3D {
        /// The points.
        positions: Child<Positions>,
        /// How far to look for them.
        #[node(min = 0)]
        max_distance: f64,
        /// Of the distance.
        distance_curve: Child<Curve>,
    },
    /// The input, drawn towards or pushed from nearby points.
    PositionsPinch(PositionsPinch),
    /// The input, twisted about nearby points.
    PositionsTwist(PositionsTwist),
    /// A weighted mean of the densities of the graph nodes in range.
    #[node(releases = 6..)]
    Graph(GraphDensity),
    /// The distance to the nearest edge of the graph node that asks; the largest number without one.
    #[node(releases = 6..)]
    DistanceToGraphEdge,

    /// The input at every few blocks of height, with straight lines between.
    YSampled {
        /// The blocks between two samples.
        #[node(default = 4.0, above = 0)]
        sample_distance: f64,
        /// The height of one sample.
        sample_offset: f64,
        /// If false, the nearer sample counts alone.
        #[node(default = true, releases = 4..)]
        interpolate: bool,
    },
    /// Its input, which the game remembers for the last few positions.
    Cache {
        /// How many positions. The game cannot build one of 0.
        #[node(default = 3, min = 0)]
        capacity: i32,
    },
    /// The input at a fixed y, remembered for the column.
    Cache2D {
        /// The height.
        y: f64,
    },
    /// The density exported under a name.
    Imported(Import),
    /// Its input, for others to import.
    Exported {
        /// Whether the game builds it once for all who use its name.
        single_instance: bool,
    },
    /// A chain of densities, each the input of the next.
    Pipeline {
        /// The stages. The first gets this node's `Inputs`.
        pipeline: Vec<Node<Density>>,
    },
}
