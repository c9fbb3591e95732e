//! Props and their directionalities.

use worldloom_derive::{Choice, Family, Record};

use super::*;
use crate::prefab::PrefabRoot;
use crate::read::Given;
use crate::{Child, Node};

/// Something that is placed on the finished terrain. One that is left out or skipped places nothing.
#[derive(Debug, Family)]
#[node(family = "prop", skip, export)]
pub enum Prop {
    /// A box of one material that stands on each found position.
    #[node(deprecated = "a `Cuboid` in a `Locator`")]
    Box(BoxProp),
    /// Some blocks in the column of each found position.
    #[node(deprecated = "a `Manual` in a `Locator`")]
    Column(ColumnProp),
    /// Single-column props scattered around each found position.
    #[node(deprecated = "the positions `Clusters`")]
    Cluster(ClusterProp),
    /// A box around each found position, shaped by a density and filled by a material provider. From Update 4 on, one
    /// without `Range`, `Pattern`, `Scanner` and `PlacementMask` fills its `Bounds` where it is put.
    Density(DensityProp),
    /// A prefab file at each found position. From Update 4 on, one that lacks `Scanner` or `Directionality` is pasted
    /// where it is put, and reads only its paths.
    Prefab(PrefabProp),
    /// Fills the hollows that would hold a liquid. From Update 4 on, one without `BoundingMin`, `BoundingMax`, `Pattern`
    /// and `Scanner` searches its `Bounds` where it is put.
    PondFiller(PondFiller),
    /// All of some props.
    Union {
        /// The props, in the order of placing.
        props: Vec<Node<Prop>>,
    },
    /// The first of some props that finds a place.
    Queue {
        /// The props to try, in order.
        #[node(change(from = 4, key = "Props"))]
        queue: Vec<Node<Prop>>,
    },
    /// One of some props, at random.
    Weighted {
        /// The choices.
        entries: Vec<WeightedProp>,
        /// Decides the choice, and changes every seed below.
        seed: String,
    },
    /// A prop that starts its search from another position.
    Offset {
        /// From the candidate to there.
        offset: BlockVector,
        /// The prop.
        prop: Child<Prop>,
    },
    /// Blocks given one by one.
    #[node(releases = 4..)]
    Manual {
        /// The blocks, in the order of writing.
        blocks: Vec<ManualBlock>,
    },
    /// A box that a material provider fills.
    #[node(releases = 4..)]
    Cuboid(CuboidProp),
    /// A prop, wherever a scanner offers a position at which a pattern holds.
    #[node(releases = 4..)]
    Locator(Locator),
    /// A prop at the first position where a pattern holds under some rotation, turned that way.
    #[node(releases = 4..)]
    Orienter(Orienter),
    /// A prop, turned about its position.
    #[node(releases = 4..)]
    StaticRotator {
        /// The prop to turn.
        prop: Child<Prop>,
        /// How.
        rotation: Rotation,
    },
    /// A prop, turned at random.
    #[node(releases = 4..)]
    RandomRotator(RandomRotator),
    /// A prop that writes only what a block mask allows.
    #[node(releases = 4..)]
    Mask(MaskProp),
    /// One of some props, by the value of a density.
    #[node(releases = 4..)]
    DensitySelector(DensitySelector),
    /// Places nothing, but counts as placed in a `Queue`.
    #[node(releases = 5..)]
    Empty,
    /// The prop exported under a name.
    Imported(Import),
}

impl Prop {
    /// Whether a prop that has two forms is written in the bare one.
    pub fn lacks_search(&self) -> bool {
        match self {
            Self::Prefab(it) => it.scanner.is_none() || it.directionality.is_none(),
            Self::Density(it) => {
                !it.range.is_given && it.pattern.is_none() && it.scanner.is_none() && it.placement_mask.is_none()
            }
            Self::PondFiller(it) => {
                !it.bounding_min.is_given && !it.bounding_max.is_given && it.pattern.is_none() && it.scanner.is_none()
            }
            _ => false,
        }
    }
}

#[derive(Debug, Record)]
pub struct BoxProp {
    /// The radius on each axis: the box is twice that plus one.
    pub range: BlockVector,
    /// What it is made of. The empty material carves.
    pub material: Material,
    /// What a place must look like. Without one nothing is placed.
    pub pattern: Child<Pattern>,
    /// Where to look.
    pub scanner: Child<Scanner>,
}

#[derive(Debug, Record)]
pub struct ColumnProp {
    /// The blocks, in the order of writing.
    pub column_blocks: Vec<ColumnBlock>,
    /// What a place must look like, and how to turn the blocks. Without one nothing is placed.
    pub directionality: Child<Directionality>,
    /// Where to look.
    pub scanner: Child<Scanner>,
    /// What may be written over what.
    pub block_mask: Child<BlockMask>,
}

/// A block of a `Column`.
#[derive(Debug, Record)]
pub struct ColumnBlock {
    /// Its height above the found position.
    #[node(default = 1)]
    pub y: i32,
    /// The block and fluid.
    pub material: Material,
}

#[derive(Debug, Record)]
pub struct ClusterProp {
    /// Half the side of the square that is scattered over.
    #[node(min = 0)]
    pub range: i32,
    /// The chance that a column gets a prop, by its distance from the centre.
    pub distance_curve: Child<Curve>,
    /// Clusters with equal seeds make equal draws.
    #[node(default = "A")]
    pub seed: String,
    /// The props to scatter. Any that is wider than a column is dropped.
    pub weighted_props: Vec<ClusterChild>,
    /// What a centre must look like. Without one nothing is placed.
    pub pattern: Child<Pattern>,
    /// Where to look for a centre.
    pub scanner: Child<Scanner>,
}

/// A choice of a `Cluster`.
#[derive(Debug, Record)]
pub struct ClusterChild {
    /// Its share.
    #[node(default = 1.0, above = 0)]
    pub weight: f64,
    /// The prop. The game cannot build a choice without one.
    pub column_prop: Child<Prop>,
}

#[derive(Debug, Record)]
pub struct DensityProp {
    /// Half the size of the box on each axis.
    #[node(check = BlockVector::not_negative)]
    pub range: Given<BlockVector>,
    /// The box of the form that does not search.
    #[node(releases = 4..)]
    pub bounds: BlockBounds,
    /// Solid where positive. Below an `Anchor` its origin is the found position.
    pub density: Child<Density>,
    /// Asked for every block of the box, solid or not.
    pub material: Child<MaterialProvider>,
    /// What may be written over what. Put `Empty` in `DontPlace`, or the rest of the box is carved out.
    pub placement_mask: Child<BlockMask>,
    /// What a place must look like. Without one nothing is placed.
    pub pattern: Child<Pattern>,
    /// Where to look.
    pub scanner: Child<Scanner>,
}

#[derive(Debug, Record)]
pub struct PrefabProp {
    /// The files and folders to pick from.
    pub weighted_prefab_paths: Vec<PrefabPath>,
    /// Whether paths start from `Server/World/Default/Prefabs` instead of `Server/Prefabs`.
    pub legacy_path: bool,
    /// What a place must look like, and how to turn the prefab. Without one nothing is placed.
    pub directionality: Child<Directionality>,
    /// Where to look.
    pub scanner: Child<Scanner>,
    /// What may be written over what.
    pub block_mask: Child<BlockMask>,
    /// `DOWN` drapes each column over the ground, and `UP` hangs it from a ceiling. The others do nothing.
    pub molding_direction: MoldingDirection,
    /// What each molded column rests on.
    pub molding_pattern: Child<Pattern>,
    /// Where each molded column looks for that.
    pub molding_scanner: Child<Scanner>,
    /// Whether child prefabs are molded too.
    pub molding_children: bool,
    /// Whether the prefab's entities are placed.
    #[node(default = true)]
    pub load_entities: bool,
}

impl PrefabProp {
    pub fn root(&self) -> PrefabRoot {
        if self.legacy_path { PrefabRoot::Legacy } else { PrefabRoot::Current }
    }
}

/// A choice of a `Prefab` prop.
#[derive(Debug, Record)]
pub struct PrefabPath {
    /// The share of the whole path, however many files it holds.
    #[node(default = 1.0, min = 0)]
    pub weight: f64,
    /// A folder, or a file with its `.prefab.json`. The game cannot build a choice without one.
    pub path: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Choice)]
#[node(spelling = Either)]
pub enum MoldingDirection {
    #[default]
    None,
    Up,
    Down,
    North,
    South,
    East,
    West,
}

#[derive(Debug, Record)]
pub struct PondFiller {
    /// The lowest corner of the box that is searched, from the found position.
    #[node(default = BlockVector::splat(-10))]
    pub bounding_min: Given<BlockVector>,
    /// Its highest corner, not included.
    #[node(default = BlockVector::splat(10))]
    pub bounding_max: Given<BlockVector>,
    /// The box of the form that does not search.
    #[node(releases = 4..)]
    pub bounds: BlockBounds,
    /// The materials that hold a liquid.
    pub barrier_block_set: BlockSet,
    /// What to fill with.
    pub fill_material: Child<MaterialProvider>,
    /// What a place must look like. Without one nothing is placed.
    pub pattern: Child<Pattern>,
    /// Where to look.
    pub scanner: Child<Scanner>,
}

/// A choice of a `Weighted` prop.
#[derive(Debug, Record)]
pub struct WeightedProp {
    /// Its share.
    #[node(default = 1.0, above = 0)]
    pub weight: f64,
    /// The prop.
    pub prop: Child<Prop>,
}

/// Gives a `Column` or `Prefab` both the pattern that its place must match and its rotation there.
#[derive(Debug, Family)]
#[node(family = "directionality", export)]
pub enum Directionality {
    /// Always the same rotation.
    Static {
        /// In degrees: 0, 90, 180 or 270.
        #[node(check = quarter_turns)]
        rotation: i32,
        /// What a place must look like. Without one nothing is placed.
        pattern: Child<Pattern>,
    },
    /// Any of the four rotations, at random.
    Random {
        /// Nodes with equal seeds make equal draws.
        #[node(default = "A")]
        seed: String,
        /// What a place must look like. Without one nothing is placed.
        pattern: Child<Pattern>,
    },
    /// Turned towards one of the sides whose pattern holds.
    Pattern {
        /// The way that the prop faces as it was made.
        initial_direction: Facing,
        /// Decides between several sides.
        #[node(default = "A")]
        seed: String,
        /// Where it may face north.
        north_pattern: Child<Pattern>,
        /// Where it may face south.
        south_pattern: Child<Pattern>,
        /// Where it may face east.
        east_pattern: Child<Pattern>,
        /// Where it may face west.
        west_pattern: Child<Pattern>,
    },
    /// The directionality exported under a name.
    Imported(Import),
}

fn quarter_turns(degrees: &i32) -> Result<(), String> {
    if [0, 90, 180, 270].contains(degrees) { Ok(()) } else { Err(format!("must be 0, 90, 180 or 270, not {degrees}")) }
}
