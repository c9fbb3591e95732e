//! The props of Update 4, each of which does one thing.

use worldloom_derive::{Choice, Record};

use super::*;
use crate::Child;

/// A block of a `Manual` prop.
#[derive(Debug, Record)]
pub struct ManualBlock {
    /// Where it goes, from the prop's position.
    pub position: BlockVector,
    /// The block and fluid. The empty material carves.
    pub material: Material,
}

#[derive(Debug, Record)]
pub struct CuboidProp {
    /// The box, from the prop's position.
    pub bounds: BlockBounds,
    /// It must give a material for every block.
    pub material: Child<MaterialProvider>,
}

#[derive(Debug, Record)]
pub struct Locator {
    /// The prop to place.
    pub prop: Child<Prop>,
    /// What a place must look like. Without one nothing is placed.
    pub pattern: Child<Pattern>,
    /// Where to look: `Origin`, `Linear`, `Random`, `Radial` or `Queue`. The older scanners find nothing here.
    pub scanner: Child<Scanner>,
    /// The most places to use.
    #[node(default = 1, min = 0)]
    pub placement_cap: i32,
}

#[derive(Debug, Record)]
pub struct Orienter {
    /// The prop to place.
    pub prop: Child<Prop>,
    /// What a place must look like to the unturned prop. Without one nothing is placed.
    pub pattern: Child<Pattern>,
    /// Where to look: `Origin`, `Linear`, `Random`, `Radial` or `Queue`. It is not turned.
    pub scanner: Child<Scanner>,
    /// The rotations to try. Without one nothing is placed.
    pub rotations: Vec<Rotation>,
    /// Which of those that fit are used.
    pub selection_mode: SelectionMode,
    /// Decides the choice of `RandomValid`.
    pub seed: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Choice)]
#[node(spelling = Either)]
pub enum SelectionMode {
    #[default]
    FirstValid,
    AllValid,
    RandomValid,
}

#[derive(Debug, Record)]
pub struct RandomRotator {
    /// The prop to turn.
    pub prop: Child<Prop>,
    /// Whether to choose among the four yaws, in place of `Rotations`.
    pub horizontal_rotations: bool,
    /// The choices. Without any nothing is placed.
    pub rotations: Vec<Rotation>,
    /// Nodes with equal seeds make equal draws.
    pub seed: String,
}

#[derive(Debug, Record)]
pub struct MaskProp {
    /// The prop.
    pub prop: Child<Prop>,
    /// What it may write over what.
    pub mask: Child<BlockMask>,
}

#[derive(Debug, Record)]
pub struct DensitySelector {
    /// Read at the prop's position.
    pub density: Child<Density>,
    /// The first range that holds the value decides.
    pub delimiters: Vec<DelimitedProp>,
}

/// A prop for a range of values.
#[derive(Debug, Record)]
pub struct DelimitedProp {
    /// The values.
    pub range: Range,
    /// The prop there.
    pub prop: Child<Prop>,
}
