//! Position providers: sequences of points.

use worldloom_derive::{Family, Record};

use super::{BlockVector, Bounds, Delimiter, Density, GraphLayer, Import, Range, Vector, VectorProvider};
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
        #[node(releases = ..=3)]
        positions: Vec<BlockVector>,
        /// The points.
        #[node(key = "Positions", releases = 4..)]
        points: Vec<Vector>,
    },
    /// A point at every whole x and z, at y = 0.
    #[node(releases = 4..)]
    SquareGrid2d,
    /// A point at every whole x, y and z.
    #[node(releases = 4..)]
    SquareGrid3d,
    /// The corners of equilateral triangles with sides of one block, at y = 0.
    #[node(releases = 4..)]
    TriangularGrid2d,
    /// The points, spread out from the origin.
    #[node(releases = 4..)]
    Scaler {
        /// The factor on each axis. Without one there are no points.
        #[node(check = Vector::no_zero_component)]
        scale: Vector,
        /// The points to spread.
        positions: Child<Positions>,
    },
    /// The points, each moved at random within a level disc.
    #[node(releases = 4..)]
    Jitter2d(Jitter),
    /// The points, each moved at random within a ball.
    #[node(releases = 4..)]
    Jitter3d(Jitter),
    /// The points, each moved at random along a line.
    #[node(releases = 6..)]
    DirectionalJitter {
        /// The farthest that a point moves.
        #[node(min = 0)]
        magnitude: f64,
        /// The line. If it is zero there are no points.
        #[node(default = Vector { x: 0.0, y: 1.0, z: 1.0 })]
        direction: Vector,
        /// Whether points move backward too.
        #[node(default = true)]
        is_bidirectional: bool,
        /// Nodes with equal seeds make equal draws.
        seed: String,
        /// The points to move.
        positions: Child<Positions>,
    },
    /// The points, each moved by a vector provider.
    #[node(releases = 6..)]
    VectorOffset {
        /// The step at each point.
        vector_provider: Child<VectorProvider>,
        /// The steps that are allowed. A point with any other stays where it is.
        movement_bounds: Bounds,
        /// The points to move.
        positions: Child<Positions>,
    },
    /// The points of one provider that lie in a box around each point of another.
    #[node(releases = 4..)]
    Clusters {
        /// The centres.
        distributor: Child<Positions>,
        /// The points, which are not moved to the centre. The density of an `Occurrence` has the centre as its anchor.
        cluster: Child<Positions>,
        /// The box, from a centre.
        cluster_bounds: Bounds,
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
        /// The whole step, in place of those three.
        #[node(releases = 4..)]
        offset: Option<Vector>,
        /// The points to move.
        positions: Child<Positions>,
    },
    /// The points, raised by a named height. Before Update 5 a point must lie in the asked box both before and after.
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
    /// The points, moved to the cluster or graph node that asks for them. It works as meant only from Update 6 on.
    Anchor {
        /// Whether to move them the opposite way.
        reversed: bool,
        /// The points to move.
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
    /// The points that the nodes of a graph give, each within its range.
    #[node(releases = 6..)]
    Graph(GraphLayer),
    /// The position provider exported under a name.
    Imported(Import),
    /// A position provider of the world structure's framework.
    Framework {
        /// An entry of the framework's `Positions`.
        name: String,
    },
}

#[derive(Debug, Record)]
pub struct Jitter {
    /// The farthest that a point moves.
    #[node(min = 0)]
    pub magnitude: f64,
    /// Nodes with equal seeds make equal draws.
    pub seed: String,
    /// The points to move.
    pub positions: Child<Positions>,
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
