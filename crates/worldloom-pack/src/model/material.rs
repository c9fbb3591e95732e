//! Materials, and the sets and masks that compare them.

use worldloom_derive::{Choice, Family, Record};

/// What one position holds: a block and a fluid. Writing it replaces both.
#[derive(Clone, Debug, Record)]
pub struct Material {
    /// The block's id; empty for none.
    pub solid: String,
    /// The fluid's id; empty for none.
    pub fluid: String,
    /// How the block is turned.
    pub solid_rotation: Rotation,
    /// Whether a block that is not turned otherwise is upside down.
    pub solid_bottom_up: bool,
}

/// Quarter turns about the three axes.
#[derive(Clone, Copy, Debug, Record)]
pub struct Rotation {
    /// About y.
    pub yaw: Turn,
    /// About x.
    pub pitch: Turn,
    /// About z.
    pub roll: Turn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Choice)]
#[node(spelling = Pascal)]
pub enum Turn {
    #[default]
    None,
    Ninety,
    OneEighty,
    TwoSeventy,
}

/// A set of materials, compared by the names of block and fluid together.
#[derive(Debug, Record)]
pub struct BlockSet {
    /// If false, the set holds everything but the listed materials.
    #[node(default = true)]
    pub inclusive: bool,
    /// The materials.
    pub materials: Vec<Material>,
}

/// Which of a prop's blocks may be written over what. A mask that is left out allows everything.
#[derive(Debug, Record, Family)]
#[node(family = "block mask", export)]
pub struct BlockMask {
    /// The prop's materials that are never written.
    pub dont_place: BlockSet,
    /// The world's materials that are kept.
    pub dont_replace: BlockSet,
    /// Rules that stand in for `DontReplace` for some of the prop's materials. The first that fits decides.
    pub advanced: Vec<MaskRule>,
    /// The `ExportAs` of a mask to use instead of all other fields.
    pub import: String,
}

/// What some of a prop's materials may replace.
#[derive(Debug, Record)]
pub struct MaskRule {
    /// The prop's materials that the rule is for.
    pub source: BlockSet,
    /// The world's materials that they may replace.
    pub can_replace: BlockSet,
}
