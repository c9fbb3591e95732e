//! Scanners: where a prop looks for a place.

use worldloom_derive::{Choice, Family};

use super::{BlockBounds, BlockRange, Import};
use crate::{Child, Node};

/// Tries a pattern at positions near a candidate, and lists those where it holds. One that is left out is `Origin`.
#[derive(Debug, Family)]
#[node(family = "scanner", skip, export)]
pub enum Scanner {
    /// Only the candidate's own position.
    Origin,
    /// The candidate's column, block by block.
    #[node(deprecated = "`Linear`, in a `Locator`")]
    ColumnLinear {
        /// The lowest height tried.
        min_y: i32,
        /// The first height above those tried.
        #[node(default = 1)]
        max_y: i32,
        /// Whether the heights count from the candidate's.
        relative_to_position: bool,
        /// Otherwise, the base height that they count from.
        base_height_name: String,
        /// The most positions to find. 0 acts as 1.
        #[node(default = 1, min = 0)]
        result_cap: i32,
        /// Whether to start at the top.
        #[node(default = true)]
        top_down_order: bool,
    },
    /// The candidate's column, at random heights.
    #[node(deprecated = "`Random`, in a `Locator`")]
    ColumnRandom {
        /// The lowest height tried.
        min_y: i32,
        /// The first height above those tried.
        #[node(default = 1)]
        max_y: i32,
        /// Whether the heights count from the candidate's.
        relative_to_position: bool,
        /// Otherwise, the base height that they count from. `DART_THROW` ignores it.
        base_height_name: String,
        /// The most positions to find.
        #[node(default = 1, min = 0)]
        result_cap: i32,
        /// Scanners with equal seeds make equal draws.
        #[node(default = "A")]
        seed: String,
        /// Try random heights, or find all matches and pick among them.
        strategy: Strategy,
    },
    /// Another scanner in each column around the candidate, nearest first.
    #[node(deprecated = "`Radial`, in a `Locator`")]
    Area {
        /// How far, in blocks.
        #[node(min = 0)]
        scan_range: i32,
        /// The outline of the area.
        scan_shape: ScanShape,
        /// The most positions to find.
        #[node(default = 1, min = 0)]
        result_cap: i32,
        /// The scanner for each column.
        child_scanner: Child<Scanner>,
    },
    /// For a `Locator` or `Orienter`: the positions along an axis, one by one.
    #[node(releases = 4..)]
    Linear {
        /// The direction.
        axis: Axis,
        /// The offsets along it.
        range: BlockRange,
        /// Whether to start at the lowest.
        ascending_order: bool,
        /// What starts from each of those positions.
        scanner: Child<Scanner>,
    },
    /// For a `Locator` or `Orienter`: as many random positions along an axis as its range holds.
    #[node(releases = 4..)]
    Random {
        /// The direction.
        axis: Axis,
        /// The offsets along it.
        range: BlockRange,
        /// Scanners with equal seeds make equal draws.
        seed: String,
        /// What starts from each of those positions.
        scanner: Child<Scanner>,
    },
    /// For a `Locator` or `Orienter`: the positions of a box, nearest first.
    #[node(releases = 4..)]
    Radial {
        /// The offsets, from -128 to 127.
        bounds: BlockBounds,
        /// What starts from each of those positions.
        scanner: Child<Scanner>,
    },
    /// For a `Locator` or `Orienter`: the positions of several scanners, one after the other.
    #[node(releases = 4..)]
    Queue {
        /// The scanners.
        scanners: Vec<Node<Scanner>>,
    },
    /// The scanner exported under a name.
    Imported(Import),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Choice)]
#[node(spelling = Upper)]
pub enum Strategy {
    #[default]
    DartThrow,
    PickValid,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Choice)]
#[node(spelling = Either)]
pub enum ScanShape {
    #[default]
    Circle,
    Square,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Choice)]
#[node(spelling = Either)]
pub enum Axis {
    X,
    #[default]
    Y,
    Z,
}
