//! What a world costs: our own time, and apart from that an estimate of what is costly in the game.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use rayon::prelude::*;
use serde::Serialize;
use worldloom_engine::trace::{EntryId, Evaluations};
use worldloom_engine::{Area, CHUNK_SIZE, Generator, Source};

use crate::location::{Location, identity};
use crate::parts::{self, REMEMBERED};

/// The evaluations are counted in a grid of so many tiles a side. 4 × 4 are as many as one chunk has.
const SAMPLES: u32 = 4;

#[derive(Clone, Debug, Serialize)]
pub struct Profile {
    pub chunks: u64,
    /// Ours, on one thread, with the margins of the area.
    pub stages: Vec<StageTime>,
    /// Ours, each timed on its own afterwards. The slowest first.
    pub nodes: Vec<NodeTime>,
    pub game_estimate: Estimate,
}

#[derive(Clone, Debug, Serialize)]
pub struct StageTime {
    pub name: &'static str,
    pub seconds: f64,
}

#[derive(Clone, Debug, Serialize)]
pub struct NodeTime {
    /// `biomes`, `terrain` or `props`.
    pub stage: &'static str,
    pub biome: Option<String>,
    pub seconds: f64,
    pub node: Location,
}

/// It comes from the reference evaluator, which works as the game does. Nothing in it is measured in the game.
#[derive(Clone, Debug, Serialize)]
pub struct Estimate {
    /// The costliest first.
    pub densities: Vec<DensityCount>,
    pub margins: Vec<StageMargin>,
}

#[derive(Clone, Debug, Serialize)]
pub struct DensityCount {
    pub evaluations_per_chunk: u64,
    /// Of the work of all densities, from 0 to 1, with each evaluation weighted by its type and octaves.
    pub share: f64,
    pub node: Location,
}

#[derive(Clone, Debug, Serialize)]
pub struct StageMargin {
    pub runtime: i32,
    /// How far around each 8 × 8 tile the game lists candidates, for every entry of the stage.
    pub blocks: i32,
    /// How often each candidate is therefore listed.
    pub repeats: f64,
    /// The prop that reaches farthest, with its entry and biome.
    pub prop: Option<Location>,
    pub entry: Option<Location>,
    pub biome: Option<String>,
}

/// The generator should be fresh. `progress` is told how many more chunks are done.
pub fn of(generator: &Arc<Generator>, areas: &[Area], progress: &dyn Fn(u64)) -> Profile {
    let world = generator.world();
    let mut stages: Vec<_> =
        generator.timings().into_iter().map(|(name, _)| StageTime { name, seconds: 0.0 }).collect();
    let (mut terrains, mut entries) = (BTreeMap::<_, Duration>::new(), BTreeMap::<_, Duration>::new());
    for square in areas.iter().flat_map(|&area| parts::squares(area, REMEMBERED)) {
        let before = generator.timings();
        generator.stream(square, NonZeroUsize::MIN, drop).for_each(|()| progress(1));
        for ((stage, before), after) in stages.iter_mut().zip(before).zip(generator.timings()) {
            stage.seconds += (after.1 - before.1).as_secs_f64();
        }
        generator.time_terrain(square).into_iter().for_each(|(id, time)| *terrains.entry(id).or_default() += time);
        generator.time_entries(square).into_iter().for_each(|(id, time)| *entries.entry(id).or_default() += time);
    }

    let timed = |stage, biome, node: &Source, time: Duration| NodeTime {
        stage,
        biome: Some(world.biome(biome).id.clone()),
        seconds: time.as_secs_f64(),
        node: node.into(),
    };
    let map = world.map_source().zip(stages.iter().find(|stage| stage.name == "biomes"));
    let map =
        map.map(|(node, stage)| NodeTime { stage: stage.name, biome: None, seconds: stage.seconds, node: node.into() });
    let occurs = |(id, _): &(EntryId, _)| terrains.contains_key(&id.biome);
    let mut nodes: Vec<_> = (terrains.iter().map(|(&id, &time)| timed("terrain", id, &world.biome(id).source, time)))
        .chain(
            entries
                .into_iter()
                .filter(occurs)
                .map(|(id, time)| timed("props", id.biome, &world.entry(id).source, time)),
        )
        .chain(map)
        .collect();
    nodes.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));

    let margins = world.margins().into_iter().map(|margin| StageMargin {
        runtime: margin.runtime,
        blocks: margin.blocks,
        repeats: margin.columns as f64 / 64.0,
        prop: margin.set_by.as_ref().map(|(_, prop)| prop.into()),
        entry: margin.set_by.as_ref().map(|(id, _)| (&world.entry(*id).source).into()),
        biome: margin.set_by.map(|(id, _)| world.biome(id.biome).id.clone()),
    });
    let game_estimate = Estimate { densities: densities(generator, areas), margins: margins.collect() };
    Profile { chunks: areas.iter().map(|area| area.count()).sum(), stages, nodes, game_estimate }
}

fn densities(generator: &Generator, areas: &[Area]) -> Vec<DensityCount> {
    let sample = |(index, area): (u32, &Area)| {
        let along = |first: i32, chunks: u32, step: u32| {
            let blocks = u64::from(chunks) * CHUNK_SIZE as u64 * u64::from(2 * step + 1) / u64::from(2 * SAMPLES);
            (first * CHUNK_SIZE as i32).wrapping_add(blocks as i32)
        };
        [along(area.min().x, area.width(), index % SAMPLES), along(area.min().z, area.depth(), index / SAMPLES)]
    };
    let columns: Vec<_> = (0..SAMPLES * SAMPLES).zip(areas.iter().cycle()).map(sample).collect();
    let all: Vec<_> = columns.into_par_iter().flat_map_iter(|[x, z]| generator.count_evaluations(x, z)).collect();

    let mut by_node = BTreeMap::new();
    for Evaluations { node, count, weight } in &all {
        let (_, counted, work) = by_node.entry(identity(node)).or_insert((node, 0, 0.0));
        (*counted, *work) = (*counted + count, *work + *count as f64 * f64::from(*weight));
    }
    let total: f64 = by_node.values().map(|&(.., work)| work).sum();
    let count = |(node, count, work): (&Source, u64, f64)| DensityCount {
        evaluations_per_chunk: count,
        share: work / total,
        node: node.into(),
    };
    let mut counts: Vec<_> = by_node.into_values().map(count).collect();
    counts.sort_by(|a, b| b.share.total_cmp(&a.share));
    counts
}
