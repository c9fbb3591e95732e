//! Vector providers.

use worldloom_derive::{Family, Record};

use super::{Density, Import, Vector};
use crate::{Child, Node};

/// A vector at every position. One that is left out or skipped is zero.
#[derive(Debug, Family)]
#[node(family = "vector provider", skip, export)]
pub enum VectorProvider {
    /// The same vector everywhere.
    Constant {
        /// The vector.
        #[node(change(from = 6, key = "Vector"))]
        value: Vector,
    },
    /// How much a density grows over one step along each axis.
    DensityGradient {
        /// The density. It sees no anchor and no distances to edges.
        density: Child<Density>,
        /// The step, in blocks.
        #[node(default = 1.0, min = 0)]
        sample_distance: f64,
    },
    /// The sum of some vectors.
    #[node(releases = 6..)]
    Adder(Vectors),
    /// One vector less another.
    #[node(releases = 6..)]
    Subtracter {
        /// The first.
        minuend: Child<VectorProvider>,
        /// What is taken from it.
        subtrahend: Child<VectorProvider>,
    },
    /// The product of some vectors, component by component.
    #[node(releases = 6..)]
    Multiplier(Vectors),
    /// A vector times a density.
    #[node(releases = 6..)]
    ScalarMultiplier {
        /// The vector.
        vector: Child<VectorProvider>,
        /// The factor.
        scalar: Child<Density>,
    },
    /// A vector with another length. A zero vector gives NaN.
    #[node(releases = 6..)]
    Normalizer {
        /// The vector.
        vector: Child<VectorProvider>,
        /// The length.
        magnitude: Child<Density>,
    },
    /// The cross product of two vectors.
    #[node(releases = 6..)]
    Cross {
        /// The first.
        vector_a: Child<VectorProvider>,
        /// The second.
        vector_b: Child<VectorProvider>,
    },
    /// A vector with another x.
    #[node(releases = 6..)]
    SetX(NewComponent),
    /// A vector with another y.
    #[node(releases = 6..)]
    SetY(NewComponent),
    /// A vector with another z.
    #[node(releases = 6..)]
    SetZ(NewComponent),
    /// The part of a vector that lies along another.
    #[node(releases = 6..)]
    VectorProjector {
        /// The vector.
        source: Child<VectorProvider>,
        /// The direction. If it is zero, so is the result.
        target: Child<VectorProvider>,
    },
    /// The part of a vector that lies in a plane.
    #[node(releases = 6..)]
    PlaneProjector {
        /// The vector.
        vector: Child<VectorProvider>,
        /// One direction in the plane.
        plane_a: Child<VectorProvider>,
        /// Another. If the two are parallel, the vector stays as it is.
        plane_b: Child<VectorProvider>,
    },
    /// A direction of length 1, drawn for every position.
    #[node(releases = 6..)]
    Random {
        /// Nodes with equal seeds make equal draws.
        seed: String,
    },
    /// The direction farthest from all edges of the graph node that asks; upward without any.
    #[node(releases = 6..)]
    OpposedToGraphEdges,
    /// Its provider.
    Cache {
        /// The provider.
        #[node(change(from = 6, key = "Vector"))]
        vector_provider: Child<VectorProvider>,
    },
    /// Its provider, for others to import. Zero without an `ExportAs`.
    Exported {
        /// The provider.
        vector_provider: Child<VectorProvider>,
        /// Whether the game builds it once for all who use its name.
        single_instance: bool,
    },
    /// The vector provider exported under a name.
    Imported(Import),
}

#[derive(Debug, Record)]
pub struct Vectors {
    /// The vectors. With none the result is zero.
    pub vectors: Vec<Node<VectorProvider>>,
}

#[derive(Debug, Record)]
pub struct NewComponent {
    /// The vector.
    pub vector: Child<VectorProvider>,
    /// The new component.
    pub value: Child<Density>,
}
