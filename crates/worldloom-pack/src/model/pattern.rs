//! Patterns: what a place must look like.

use worldloom_derive::{Family, Record};

use super::{BlockSet, BlockVector, Delimiter, Density, Facing, Import, Material, Rotation, Side};
use crate::read::Nullable;
use crate::{Child, Node};

/// A test at a block position. One that is left out or skipped never holds.
#[derive(Debug, Family)]
#[node(family = "pattern", skip, export)]
pub enum Pattern {
    /// Holds everywhere or nowhere.
    Constant {
        /// Whether it holds.
        value: bool,
    },
    /// The position holds a given block and fluid.
    BlockType {
        /// The block and fluid.
        material: Material,
    },
    /// The position holds one of a set of materials.
    BlockSet {
        /// The set.
        block_set: BlockSet,
    },
    /// A pattern does not hold.
    Not {
        /// The pattern.
        pattern: Child<Pattern>,
    },
    /// All of some patterns hold.
    And(Patterns),
    /// Any of some patterns holds.
    Or(Patterns),
    /// A pattern holds at another position.
    Offset {
        /// The pattern.
        pattern: Child<Pattern>,
        /// From here to there.
        offset: BlockVector,
    },
    /// One pattern holds here and another just below.
    Floor {
        /// For this position.
        origin: Child<Pattern>,
        /// For the block below.
        floor: Child<Pattern>,
    },
    /// One pattern holds here and another just above.
    Ceiling {
        /// For this position.
        origin: Child<Pattern>,
        /// For the block above.
        ceiling: Child<Pattern>,
    },
    /// One pattern holds here and another beside it.
    Wall {
        /// For this position.
        origin: Child<Pattern>,
        /// For the block beside it.
        wall: Child<Pattern>,
        /// The sides to try.
        directions: Vec<Side>,
        /// Despite its name, tests only the first side.
        require_all_directions: bool,
    },
    /// A flat stretch of one pattern faces a stretch of another.
    Surface(Surface),
    /// A pattern holds throughout a box.
    Cuboid {
        /// The pattern.
        sub_pattern: Child<Pattern>,
        /// The lowest corner, from this position.
        min: BlockVector,
        /// The highest corner, included.
        max: BlockVector,
    },
    /// A density lies in one of some ranges.
    FieldFunction {
        /// The density.
        field_function: Child<Density>,
        /// The ranges.
        delimiters: Vec<Delimiter>,
    },
    /// Meant to find a gap between two anchors, but tests both patterns in this column.
    #[node(releases = ..=3)]
    Gap(Gap),
    /// A pattern, turned about the position.
    #[node(releases = 4..)]
    Rotator {
        /// The pattern.
        pattern: Child<Pattern>,
        /// How.
        rotation: Rotation,
    },
    /// The pattern exported under a name.
    Imported(Import),
}

#[derive(Debug, Record)]
pub struct Patterns {
    /// The patterns. Skipped ones are left out.
    pub patterns: Vec<Node<Pattern>>,
}

#[derive(Debug, Record)]
pub struct Surface {
    /// For the disc behind this position.
    pub surface: Child<Pattern>,
    /// For the disc around this position.
    pub medium: Child<Pattern>,
    /// The radius of the surface's disc.
    #[node(min = 0)]
    pub surface_radius: f64,
    /// The radius of the medium's disc.
    #[node(min = 0)]
    pub medium_radius: f64,
    /// How many blocks farther back the surface's disc lies.
    #[node(min = 0)]
    pub surface_gap: i32,
    /// How many blocks farther out the medium's disc lies.
    #[node(min = 0)]
    pub medium_gap: i32,
    /// `U` for a floor, `D` for a ceiling, or the side that a wall is on.
    pub facings: Vec<Facing>,
    /// Whether every facing must pass, not just one.
    pub require_all_facings: bool,
}

#[derive(Debug, Record)]
pub struct Gap {
    /// For the gap.
    pub gap_pattern: Child<Pattern>,
    /// For its two ends.
    pub anchor_pattern: Child<Pattern>,
    /// The length of the gap.
    #[node(min = 0)]
    pub gap_size: f64,
    /// The width of its ends.
    #[node(min = 0)]
    pub anchor_size: f64,
    /// The stretch before each end that is not tested.
    #[node(min = 0)]
    pub anchor_roughness: f64,
    /// How many blocks below must be gap too.
    #[node(min = 0)]
    pub depth_down: i32,
    /// How many blocks above must be gap too.
    #[node(min = 0)]
    pub depth_up: i32,
    /// The directions to try. Without one it never holds.
    pub angles: Vec<Nullable<f32>>,
}
