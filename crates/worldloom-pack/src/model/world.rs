//! The top-level assets: world structures, biomes and settings.

use worldloom_derive::{Choice, Family, Record};

use super::*;
use crate::read::{Field, Nullable};
use crate::spec::ValueSpec;
use crate::{Child, Json, Node, Reader};

/// Which biome lies where. A world is one of these and a seed.
#[derive(Debug, Family)]
#[node(family = "world structure")]
pub enum WorldStructure {
    /// Biomes by the ranges of one density.
    NoiseRange(NoiseRange),
}

#[derive(Debug, Record)]
pub struct NoiseRange {
    /// The biome map, read at y = 0.
    pub density: Child<Density>,
    /// The first range that holds the map's value decides.
    pub biomes: Vec<BiomeRange>,
    /// The biome where no range does. The game cannot build a world without one.
    pub default_biome: BiomeReference,
    /// The width over which the terrains of neighbouring biomes blend. At 1 there is no terrain at all.
    #[node(default = 32, above = 0)]
    pub default_transition_distance: i32,
    /// How far the distance to a biome's edge is measured.
    #[node(min = 0)]
    pub max_biome_edge_distance: i32,
    /// Named values for the nodes of all biomes. A second element of a type replaces the first.
    pub framework: Vec<Node<Framework>>,
    /// Where players start.
    pub spawn_positions: Child<Positions>,
}

/// A biome for a range of the map's values.
#[derive(Debug, Record)]
pub struct BiomeRange {
    /// The biome's file name without `.json`, or a whole biome.
    pub biome: BiomeReference,
    /// The lowest value inside.
    #[node(default = -1.0)]
    pub min: f64,
    /// The highest value inside.
    #[node(default = 1.0)]
    pub max: f64,
}

#[derive(Debug)]
pub enum BiomeReference {
    Id(String),
    Inline(Node<Biome>),
}

impl Default for BiomeReference {
    fn default() -> Self {
        Self::Id(String::new())
    }
}

impl Field for BiomeReference {
    const VALUE: ValueSpec = ValueSpec::Reference(|| <Biome as crate::Family>::FAMILY);

    fn read(json: &Json, reader: &mut Reader) -> Option<Self> {
        if !matches!(json.value, crate::Value::Object(_)) {
            return String::read(json, reader).map(Self::Id);
        }
        let outer_exports = reader.exports.len();
        let biome = reader.read_asset(json);
        reader.inline_exports.extend(reader.exports.drain(outer_exports..));
        biome.map(Self::Inline)
    }
}

/// A table of named values that a world structure offers to its biomes.
#[derive(Debug, Family)]
#[node(family = "framework")]
pub enum Framework {
    /// Numbers, which serve as base heights.
    DecimalConstants {
        /// The numbers.
        entries: Vec<NamedNumber>,
    },
    /// Position providers.
    Positions {
        /// The providers.
        entries: Vec<NamedPositions>,
    },
}

/// A base height.
#[derive(Debug, Record)]
pub struct NamedNumber {
    /// The name that nodes ask for.
    pub name: String,
    /// The height.
    pub value: f64,
}

/// A position provider for `Framework` nodes.
#[derive(Debug, Record)]
pub struct NamedPositions {
    /// The name that nodes ask for.
    pub name: String,
    /// The provider.
    pub positions: Child<Positions>,
}

/// The shape, materials, props and colours of one kind of land.
#[derive(Debug, Record, Family)]
#[node(family = "biome")]
pub struct Biome {
    /// A label. A biome is referred to by its file name.
    #[node(default = Nullable(Some("DefaultName".into())))]
    pub name: Nullable<String>,
    /// Where it is solid.
    pub terrain: Child<Terrain>,
    /// The material of every block, solid or not.
    pub material_provider: Child<MaterialProvider>,
    /// What is placed on the terrain.
    pub props: Vec<Node<PropEntry>>,
    /// The environment of every block.
    pub environment_provider: Child<EnvironmentProvider>,
    /// The colour of every column.
    pub tint_provider: Child<TintProvider>,
    /// Nodes that lie unconnected in the editor. Only their exports count.
    pub floating_function_nodes: Vec<Node<Density>>,
}

/// The shape of a biome.
#[derive(Debug, Family)]
#[node(family = "terrain")]
pub enum Terrain {
    /// Solid where a density is positive.
    #[node(name = "DAOTerrain")]
    Density {
        /// The density. It is not a height: it must fall as y grows.
        density: Child<Density>,
    },
}

/// Joins candidates to the props that they get.
#[derive(Debug, Record, Family)]
#[node(family = "props entry", skip)]
pub struct PropEntry {
    /// The stage. Lower ones run first, and a prop sees only those of earlier stages.
    pub runtime: i32,
    /// The candidates.
    pub positions: Child<Positions>,
    /// The prop for each.
    pub assignments: Child<Assignments>,
    /// Candidates with their props, in place of `Positions` and `Assignments`.
    #[node(releases = 4..)]
    pub prop_distribution: Child<PropDistribution>,
    /// How closely the game works out what it needs of earlier stages. worldloom takes it to change only the speed.
    #[node(releases = 7..)]
    pub context_precision: ContextPrecision,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Choice)]
#[node(spelling = Either)]
pub enum ContextPrecision {
    #[default]
    Biome,
    Chunk,
    Prop,
}

/// Tunes the game's threads and caches. It has no effect on blocks.
#[derive(Debug, Record, Family)]
#[node(family = "settings")]
pub struct Settings {
    /// The counts of chunks at which the game logs its timings.
    pub stats_checkpoints: Vec<i32>,
    /// The number of threads; below 1, one for each processor.
    #[node(default = -1, min = -1, releases = ..=5)]
    pub custom_concurrency: i32,
    /// The number of threads for work of low priority.
    #[node(releases = 6..)]
    pub low_priority_concurrency: i32,
    /// The number of threads for work of normal priority.
    #[node(releases = 6..)]
    pub normal_priority_concurrency: i32,
    /// The number of threads for work of high priority.
    #[node(releases = 6..)]
    pub high_priority_concurrency: i32,
    /// Scales the game's caches.
    #[node(default = 0.3, min = 0)]
    pub buffer_capacity_factor: f64,
    /// The view distance that the caches are sized for.
    #[node(default = 512.0, min = 0)]
    pub target_view_distance: f64,
    /// The number of players that they are sized for.
    #[node(default = 3.0, min = 0)]
    pub target_player_count: f64,
}
