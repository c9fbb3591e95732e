//! How one block of the terrain comes about, as the reference evaluator works it out.

use super::Content;
use crate::density::{Sample, Visit};
use crate::generator::Generator;
use crate::linker::Source;
use crate::material::Counters;
use crate::reference;
use crate::space::{BlockPos, TilePos, point_of};
use crate::world::{BiomeId, Share};

#[derive(Clone, Debug)]
pub struct TerrainTrace {
    pub biome: BiomeId,
    /// The value that chose the biome, and its nodes.
    pub map: (f64, Vec<Visit>),
    /// The distance to the nearest other biome, if one is in reach.
    pub edge: Option<f64>,
    /// The terrains that are summed, the weightiest first.
    pub blend: Vec<Blended>,
    /// Their sum. The block is solid if it is above 0.
    pub density: f64,
    pub counters: Counters,
    /// The material providers that are asked, in their order.
    pub providers: Vec<Consulted>,
    /// What the block holds before any prop.
    pub content: Content,
}

#[derive(Clone, Debug)]
pub struct Blended {
    pub biome: BiomeId,
    pub weight: f32,
    pub density: f64,
    pub visits: Vec<Visit>,
}

#[derive(Clone, Debug)]
pub struct Consulted {
    /// Those that follow with a greater depth are its members.
    pub depth: usize,
    pub node: Source,
    /// That by which it chooses, if it has delimiters.
    pub value: Option<f64>,
    pub result: Option<Content>,
}

impl Generator {
    /// The height must be in the world.
    pub fn trace_terrain(&self, at @ [x, y, z]: BlockPos) -> TerrainTrace {
        let (world, tile, column) = (self.world(), TilePos::containing(x, z), TilePos::column_index(x, z));
        self.with_reference_fields(tile.rect().grown([8; 2]), None, |around| {
            let (biome, edge) = (around.biomes.at(x, z), around.blend(tile).edges[column]);
            let blended = |&Share { biome, weight }: &Share| {
                let sample = Sample { edge, ..Sample::at(point_of(at)) };
                let (density, visits) = world.densities.trail(world.biome(biome).terrain, &sample);
                Blended { biome, weight, density, visits }
            };
            let mut answers = reference::ask_column(tile, column, around, |place| {
                let (mut asked, biome) = (Vec::new(), world.biome(biome));
                let cell = (place.position == at).then(|| biome.materials.asked(&biome.outline, place, 0, &mut asked));
                (place.density, place.counters, cell.flatten(), asked)
            });
            let (density, counters, cell, asked) = answers.swap_remove(y as usize);
            let providers = asked.into_iter().map(|it| Consulted {
                depth: it.depth,
                node: it.source.clone(),
                value: it.value,
                result: it.result.map(|cell| world.content(cell)),
            });
            let mut blend: Vec<_> = around.blend(tile).shares(column).iter().map(blended).collect();
            blend.sort_by(|a, b| b.weight.total_cmp(&a.weight).then(a.biome.cmp(&b.biome)));
            TerrainTrace {
                biome,
                map: world.densities.trail(world.map, &Sample::at(point_of([x, 0, z]))),
                edge: (edge < f64::MAX).then_some(edge),
                blend,
                density,
                counters,
                providers: providers.collect(),
                content: world.content(cell.unwrap_or_default()),
            }
        })
    }
}
