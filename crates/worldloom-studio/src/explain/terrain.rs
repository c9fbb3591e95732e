//! The biome, the density and the material of a block.

use serde::Serialize;
use worldloom_engine::trace::{Blended, Consulted, Counters, TerrainTrace, Visit};
use worldloom_engine::{BlockPos, Generator, Point, World};

use crate::fate::name_of;
use crate::location::Location;

#[derive(Clone, Debug, Serialize)]
pub struct BiomeChoice {
    pub id: String,
    pub name: String,
    pub node: Location,
    /// The value of the world structure's `Density`, which chose it.
    pub map_value: f64,
    pub map_nodes: Vec<NodeValue>,
    /// Nothing if no other biome is in reach.
    pub edge_distance: Option<f64>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Terrain {
    /// The weighted sum of the blend.
    pub density: f64,
    pub is_solid: bool,
    /// The y of the column's highest block before any prop.
    pub ground: Option<usize>,
    pub blend: Vec<BlendedTerrain>,
}

#[derive(Clone, Debug, Serialize)]
pub struct BlendedTerrain {
    pub biome: String,
    pub weight: f32,
    pub density: f64,
    pub nodes: Vec<NodeValue>,
}

/// One evaluation of a density node.
#[derive(Clone, Debug, Serialize)]
pub struct NodeValue {
    /// Those that follow with a greater depth are its inputs. An input that cannot matter here is not evaluated.
    pub depth: usize,
    pub value: f64,
    /// Where it is read, if the node around it has moved that.
    pub read_at: Option<Point>,
    /// Whether it is listed above, with its inputs.
    pub is_repeat: bool,
    pub node: Location,
}

/// What the terrain holds before any prop.
#[derive(Clone, Debug, Serialize)]
pub struct Material {
    pub block: String,
    pub fluid: Option<String>,
    pub depth_into_floor: i32,
    pub depth_into_ceiling: i32,
    /// Nothing if it has no end, as in the next.
    pub space_above_floor: Option<i32>,
    pub space_below_ceiling: Option<i32>,
    /// Those that are asked, in their order.
    pub providers: Vec<ProviderResult>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ProviderResult {
    /// Those that follow with a greater depth are its members.
    pub depth: usize,
    /// That by which it chooses, if it has delimiters.
    pub value: Option<f64>,
    /// Nothing lets a `Queue` go on to its next member.
    pub result: Option<String>,
    pub node: Location,
}

impl BiomeChoice {
    pub(super) fn of(world: &World, trace: &TerrainTrace) -> Self {
        let (biome, (map_value, visits)) = (world.biome(trace.biome), &trace.map);
        Self {
            id: biome.id.clone(),
            name: biome.name.clone(),
            node: (&biome.source).into(),
            map_value: *map_value,
            map_nodes: node_values(visits),
            edge_distance: trace.edge,
        }
    }
}

impl Terrain {
    pub(super) fn of(generator: &Generator, [x, _, z]: BlockPos, trace: &TerrainTrace) -> Self {
        let blended = |&Blended { biome, weight, density, ref visits }: &Blended| BlendedTerrain {
            biome: generator.world().biome(biome).id.clone(),
            weight,
            density,
            nodes: node_values(visits),
        };
        let (density, blend) = (trace.density, trace.blend.iter().map(blended).collect());
        Self { density, is_solid: density > 0.0, ground: generator.surface_height(x, z), blend }
    }
}

impl Material {
    pub(super) fn of(TerrainTrace { content, counters, providers, .. }: &TerrainTrace) -> Self {
        let space = |count: i32| (0..Counters::OPEN_SKY / 2).contains(&count).then_some(count);
        let provider = |&Consulted { depth, ref node, value, ref result }: &Consulted| ProviderResult {
            depth,
            value,
            result: result.as_ref().map(name_of),
            node: node.into(),
        };
        Self {
            block: content.block.clone(),
            fluid: content.fluid.clone(),
            depth_into_floor: counters.into_floor,
            depth_into_ceiling: counters.into_ceiling,
            space_above_floor: space(counters.above_floor),
            space_below_ceiling: space(counters.below_ceiling),
            providers: providers.iter().map(provider).collect(),
        }
    }
}

fn node_values(visits: &[Visit]) -> Vec<NodeValue> {
    let mut outer = Vec::new();
    let value = |&Visit { depth, ref node, position, value, is_repeat }: &Visit| {
        outer.truncate(depth);
        let read_at = outer.last().is_some_and(|&outer| outer != position).then_some(position);
        outer.push(position);
        NodeValue { depth, value, read_at, is_repeat, node: node.into() }
    };
    visits.iter().map(value).collect()
}
