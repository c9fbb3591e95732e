//! Position providers: sequences of points.

use worldloom_derive::Family;

use super::{BlockVector, Bounds, Delimiter, Density, Import, Range};
use crate::{Child, Node};

/// The points within a box that is asked for, in a fixed order. One that is left out or skipped has none.
#[derive(Debug, Family)]
#[node(family = "position provider", skip, export)]
pub enum Positions {
    /// A jittered grid at one height.
    #[node(deprecated = "a `Scaler` of a `Jitter2d` of a `SquareGrid2d` or `TriangularGrid2d`")]
    Mesh2D {
        /// The grid. Without one there are no points.
        point_generator: Child<PointGenerator>,
        /// The height of every point.
        points_y: i32,
    },
    /// A jittered grid that fills space.
    #[node(deprecated = "a `Scaler` of a `Jitter3d` of a `SquareGrid3d`")]
    Mesh3D {
        /// The grid. Without one there are no points.
        point_generator: Child<PointGenerator>,
    },
    /// Points given one by one.
    List {
        /// The points.
        positions: Vec<BlockVector>,
    },
    /// The points at which a density lies in one of some ranges.
    FieldFunction {
        /// The density.
        field_function: Child<Density>,
        /// The ranges.
        delimiters: Vec<Delimiter>,
        /// The points to filter.
        positions: Child<Positions>,
    },
    /// Keeps each point by chance.
    Occurrence {
        /// The chance, from 0 to 1.
        field_function: Child<Density>,
        /// Nodes with equal seeds make equal draws.
        seed: String,
        /// The points to thin out.
        positions: Child<Positions>,
    },
    /// The points within a range of heights.
    SimpleHorizontal {
        /// The heights.
        range_y: Range,
        /// The points to filter.
        positions: Child<Positions>,
    },
    /// The points, moved.
    Offset {
        /// Blocks along x.
        offset_x: i32,
        /// Blocks along y.
        offset_y: i32,
        /// Blocks along z.
        offset_z: i32,
        /// The points to move.
        positions: Child<Positions>,
    },
    /// The points, raised by a named height. A point must lie in the asked box both before and after.
    BaseHeight {
        /// An entry of the framework's `DecimalConstants`. An unknown name is 0.
        bed_name: String,
        /// Has no effect.
        #[node(default = -1.0)]
        min_y_read: f64,
        /// Has no effect.
        #[node(default = 1.0)]
        max_y_read: f64,
        /// The points to raise.
        positions: Child<Positions>,
    },
    /// The points of a fixed box, whatever box is asked for.
    Bound {
        /// The box.
        bounds: Bounds,
        /// The points to take.
        positions: Child<Positions>,
    },
    /// Meant to move points by an anchor, but no caller gives one: it has no points.
    Anchor {
        /// Has no effect.
        reversed: bool,
        /// Has no effect.
        positions: Child<Positions>,
    },
    /// The points of several providers, one after the other.
    Union {
        /// The providers.
        positions: Vec<Node<Positions>>,
    },
    /// The points, gathered cube by cube, which changes their order.
    Cache {
        /// The side of a cube, in blocks.
        #[node(default = 32, min = 1)]
        section_size: i32,
        /// How many cubes the game remembers.
        #[node(default = 100, min = 0)]
        cache_size: i32,
        /// The points to gather.
        positions: Child<Positions>,
    },
    /// The position provider exported under a name.
    Imported(Import),
    /// A position provider of the world structure's framework.
    Framework {
        /// An entry of the framework's `Positions`.
        name: String,
    },
}

/// The grid of a `Mesh2D` or `Mesh3D`. `Skip` and `ExportAs` have no effect on it.
#[derive(Debug, Family)]
#[node(family = "point generator", skip, export)]
pub enum PointGenerator {
    /// One point in each cell of a grid.
    Mesh {
        /// How far a point strays from the grid, in cells.
        #[node(default = 0.35, min = 0, max = 0.5)]
        jitter: f64,
        /// The size of a cell along x, in blocks.
        #[node(default = 40.0, above = 0)]
        scale_x: f64,
        /// Its height.
        #[node(default = 40.0, above = 0)]
        scale_y: f64,
        /// Its size along z.
        #[node(default = 40.0, above = 0)]
        scale_z: f64,
        /// Grids with equal seeds and settings have the same points.
        #[node(default = "A")]
        seed: String,
    },
}
