//! Material providers, with their layers and conditions.

use worldloom_derive::{Choice, Family, Record};

use super::{Density, GraphGenerator, Import, Material};
use crate::read::Nullable;
use crate::{Child, Node};

/// Chooses a block's material, or gives no result. One that is left out gives the empty material, which is a result.
#[derive(Debug, Family)]
#[node(family = "material provider", skip, export)]
pub enum MaterialProvider {
    /// The same material everywhere.
    Constant {
        /// The material; `null` for no result.
        material: Nullable<Material>,
    },
    /// One provider where the density is positive, and another elsewhere.
    Solidity {
        /// For solid blocks.
        solid: Child<MaterialProvider>,
        /// For the others.
        empty: Child<MaterialProvider>,
    },
    /// The first result of a list of providers.
    Queue {
        /// The providers, in the order to try.
        queue: Vec<Node<MaterialProvider>>,
    },
    /// Only at one depth below a floor, whose top block has depth 1.
    DownwardDepth(AtDepth),
    /// Only at one depth above a ceiling, whose lowest block has depth 1.
    UpwardDepth(AtDepth),
    /// Only where the space below the ceiling is a given number. A gap counts one less than its height.
    DownwardSpace(AtSpace),
    /// Only where the space above the floor is a given number. It ignores `Skip`.
    UpwardSpace(AtSpace),
    /// Only between two heights.
    SimpleHorizontal {
        /// The first height above the band.
        top_y: i32,
        /// The lowest height of the band.
        bottom_y: i32,
        /// A base height to add to `TopY`. Without one, `BottomBaseHeight` is ignored too.
        top_base_height: String,
        /// A base height to add to `BottomY`. Needed if there is a `TopBaseHeight`.
        bottom_base_height: String,
        /// The provider within the band.
        material: Child<MaterialProvider>,
    },
    /// Only within some bands of height.
    Striped {
        /// The bands.
        stripes: Vec<Nullable<Stripe>>,
        /// The provider within them.
        material: Child<MaterialProvider>,
    },
    /// Chooses by the value of a density.
    FieldFunction {
        /// The density.
        field_function: Child<Density>,
        /// The first range that holds the value decides.
        delimiters: Vec<MaterialDelimiter>,
    },
    /// Chooses by the terrain's own density.
    TerrainDensity {
        /// The first range that holds the value decides.
        delimiters: Vec<MaterialDelimiter>,
    },
    /// Chooses at random for each block.
    Weighted {
        /// The choices.
        weighted_materials: Vec<WeightedMaterial>,
        /// The chance of no result, from 0 to 1.
        skip_chance: f64,
        /// Nodes with equal seeds make equal draws.
        seed: String,
    },
    /// Layers below floors or above ceilings.
    SpaceAndDepth {
        /// Which surface the layers start from.
        layer_context: LayerContext,
        /// The depth at which the layers are cut off.
        #[node(default = 16, min = 0)]
        max_expected_depth: i32,
        /// Which surfaces get layers; all if left out.
        condition: Child<Condition>,
        /// From the surface inward.
        layers: Vec<Node<Layer>>,
    },
    /// No result.
    #[node(releases = 6..)]
    Transparent,
    /// What the provider of the nearest graph node in range gives.
    #[node(releases = 6..)]
    Graph {
        /// The graph.
        graph_generator: Child<GraphGenerator>,
        /// Which entry of a node's `MaterialContent` counts.
        content_layer: String,
        /// Has no effect on blocks.
        #[node(default = 3, above = 0)]
        query_buffer_capacity: i32,
    },
    /// The material provider exported under a name.
    Imported(Import),
}

#[derive(Debug, Record)]
pub struct AtDepth {
    /// The depth. 0 selects the blocks that are not solid.
    pub depth: i32,
    /// The provider there.
    pub material: Child<MaterialProvider>,
}

#[derive(Debug, Record)]
pub struct AtSpace {
    /// The space.
    pub space: i32,
    /// The provider there.
    pub material: Child<MaterialProvider>,
}

/// A band of heights.
#[derive(Debug, Record)]
pub struct Stripe {
    /// The highest height inside.
    pub top_y: i32,
    /// The lowest height inside.
    pub bottom_y: i32,
}

/// A material provider for a range of values.
#[derive(Debug, Record)]
pub struct MaterialDelimiter {
    /// The lowest value inside.
    pub from: f64,
    /// The first value beyond.
    pub to: f64,
    /// The provider there.
    pub material: Child<MaterialProvider>,
}

/// A choice of a `Weighted` material provider.
#[derive(Debug, Record)]
pub struct WeightedMaterial {
    /// Its share.
    #[node(default = 1.0, min = 0)]
    pub weight: f64,
    /// The provider. The game cannot build a choice without one.
    pub material: Child<MaterialProvider>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Choice)]
#[node(spelling = Either)]
pub enum LayerContext {
    #[default]
    DepthIntoFloor,
    DepthIntoCeiling,
}

/// A layer of a `SpaceAndDepth`.
#[derive(Debug, Family)]
#[node(family = "layer")]
pub enum Layer {
    /// Equally thick everywhere.
    ConstantThickness {
        /// In blocks.
        #[node(min = 0)]
        thickness: i32,
        /// What it is made of.
        material: Child<MaterialProvider>,
    },
    /// A random thickness for each column.
    RangeThickness {
        /// The thinnest.
        range_min: i32,
        /// The thickest.
        range_max: i32,
        /// Layers with equal seeds make equal draws.
        seed: String,
        /// What it is made of.
        material: Child<MaterialProvider>,
    },
    /// One of some thicknesses for each column.
    WeightedThickness {
        /// The choices.
        possible_thicknesses: Vec<WeightedThickness>,
        /// Has no effect: all such layers make the same draw.
        seed: String,
        /// What it is made of.
        material: Child<MaterialProvider>,
    },
    /// As thick as a density says.
    NoiseThickness {
        /// The thickness. Despite its name it is read at the block's own height.
        #[node(key = "ThicknessFunctionXZ")]
        thickness: Child<Density>,
        /// What it is made of.
        material: Child<MaterialProvider>,
    },
}

/// A choice of a `WeightedThickness` layer.
#[derive(Debug, Record)]
pub struct WeightedThickness {
    /// Its share.
    pub weight: f64,
    /// In blocks.
    pub thickness: i32,
}

/// A test of the free space next to a surface.
#[derive(Debug, Family)]
#[node(family = "condition")]
pub enum Condition {
    /// Holds everywhere.
    #[node(name = "AlwaysTrueCondition")]
    AlwaysTrue,
    /// The space is exactly a number.
    #[node(name = "EqualsCondition")]
    Equals {
        /// Which space.
        context_to_check: SpaceContext,
        /// The number.
        value: i32,
    },
    /// The space is more than a number.
    #[node(name = "GreaterThanCondition")]
    GreaterThan(SpaceThreshold),
    /// The space is less than a number.
    #[node(name = "SmallerThanCondition")]
    SmallerThan(SpaceThreshold),
    /// All of some conditions hold.
    #[node(name = "AndCondition")]
    And(Conditions),
    /// Any of some conditions holds.
    #[node(name = "OrCondition")]
    Or(Conditions),
    /// A condition does not hold.
    #[node(name = "NotCondition")]
    Not {
        /// The condition; always true if left out.
        condition: Child<Condition>,
    },
}

#[derive(Debug, Record)]
pub struct SpaceThreshold {
    /// Which space.
    pub context_to_check: SpaceContext,
    /// The number.
    pub threshold: i32,
}

#[derive(Debug, Record)]
pub struct Conditions {
    /// The conditions.
    pub conditions: Vec<Node<Condition>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Choice)]
#[node(spelling = Either)]
pub enum SpaceContext {
    #[default]
    SpaceAboveFloor,
    SpaceBelowCeiling,
}
