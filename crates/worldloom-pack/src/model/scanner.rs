//! Scanners: where a prop looks for a place.

use worldloom_derive::{Choice, Family};

use super::Import;
use crate::Child;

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
