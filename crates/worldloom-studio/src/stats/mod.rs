//! Counts for an area: biomes, heights, caves, blocks and prefabs, and the funnel of each `Props` entry.

mod blocks;
mod funnel;

use std::collections::BTreeMap;
use std::sync::Arc;

use blocks::Terrain;
pub use blocks::{BlockCount, Caves, Heights};
use funnel::Funnels;
pub use funnel::{Funnel, Leak};
use rayon::prelude::*;
use serde::Serialize;
use worldloom_engine::trace::TraceOptions;
use worldloom_engine::{Area, BiomeId, CHUNK_SIZE, Generator, World};

use crate::parts::{self, JOB, REMEMBERED};

#[derive(Clone, Debug, Serialize)]
pub struct Stats {
    /// Summed over the seeds, as all counts are.
    pub chunks: u64,
    /// Those that occur, the largest first.
    pub biomes: Vec<BiomeCount>,
    /// Nothing if there is no ground.
    pub heights: Option<Heights>,
    pub caves: Caves,
    /// The commonest first, as in the next two.
    pub blocks: Vec<BlockCount>,
    pub fluids: Vec<BlockCount>,
    pub prefabs: Vec<PrefabCount>,
    /// One for each entry of each of the world's biomes, in their order.
    pub entries: Vec<Funnel>,
}

#[derive(Clone, Debug, Serialize)]
pub struct BiomeCount {
    pub id: String,
    pub columns: u64,
    /// From 0 to 1.
    pub share: f64,
    /// The least and the most that it has with any one seed.
    pub share_range: [f64; 2],
}

#[derive(Clone, Debug, Serialize)]
pub struct PrefabCount {
    pub name: String,
    pub count: u64,
}

/// The statistics of one area of one world.
pub fn of(generator: &Arc<Generator>, area: Area) -> Stats {
    let mut survey = Survey::default();
    survey.add(generator, &[area], &|_| {});
    survey.finish(generator.world())
}

/// Counts in the making, for one world with any number of seeds.
#[derive(Default)]
pub struct Survey {
    /// For each seed, the columns of each biome.
    biomes: Vec<Vec<u64>>,
    terrain: Terrain,
    funnels: Funnels,
}

impl Survey {
    /// Counts some areas with one more seed, on rayon's threads. `progress` is told how many more chunks are done.
    pub fn add(&mut self, generator: &Arc<Generator>, areas: &[Area], progress: &(dyn Fn(u64) + Sync)) {
        let columns = biome_columns(generator, areas);
        let present: Vec<_> = (0..).map(BiomeId).zip(&columns).filter(|it| *it.1 > 0).map(|it| it.0).collect();
        let count = |part: Area| {
            let mut terrain = Terrain::default();
            parts::chunks(generator, part).for_each(|chunk| terrain.add(generator, &chunk));
            let (mut funnels, options) = (Funnels::default(), TraceOptions { strays_of: &present, watch: None });
            parts::traces(generator, part, options).for_each(|trace| funnels.merge(Funnels::of(&trace)));
            progress(part.count());
            (terrain, funnels)
        };
        // The generator still remembers a block's chunks when its losses are looked into.
        for block in areas.iter().flat_map(|&area| parts::squares(area, REMEMBERED)) {
            for (terrain, funnels) in
                parts::squares(block, JOB).collect::<Vec<_>>().into_par_iter().map(count).collect::<Vec<_>>()
            {
                self.terrain.merge(terrain);
                self.funnels.merge(funnels);
            }
            self.funnels.find_reasons(generator);
        }
        self.biomes.push(columns);
    }

    pub fn finish(self, world: &World) -> Stats {
        let total: u64 = self.biomes.iter().flatten().sum();
        let biome = |(index, biome): (usize, &worldloom_engine::Biome)| {
            let columns: u64 = self.biomes.iter().map(|seed| seed[index]).sum();
            let shares = self.biomes.iter().map(|seed| seed[index] as f64 / seed.iter().sum::<u64>() as f64);
            let share_range = shares.fold([1.0, 0.0], |[least, most], share| [share.min(least), share.max(most)]);
            BiomeCount { id: biome.id.clone(), columns, share: columns as f64 / total as f64, share_range }
        };
        let mut biomes: Vec<_> = world.biomes.iter().enumerate().map(biome).filter(|it| it.columns > 0).collect();
        biomes.sort_by_key(|biome| std::cmp::Reverse(biome.columns));
        let (entries, prefabs) = self.funnels.finish(world);
        Stats {
            chunks: total / (CHUNK_SIZE * CHUNK_SIZE) as u64,
            biomes,
            heights: self.terrain.heights(),
            caves: self.terrain.caves(),
            blocks: self.terrain.blocks(),
            fluids: self.terrain.fluids(),
            prefabs: commonest_first(prefabs)
                .map(|(name, count)| PrefabCount { name: name.to_string(), count })
                .collect(),
            entries,
        }
    }
}

fn biome_columns(generator: &Generator, areas: &[Area]) -> Vec<u64> {
    let none = || vec![0; generator.world().biomes.len()];
    let count = |mut columns: Vec<u64>, chunk| {
        generator.biomes(chunk).into_iter().for_each(|biome| columns[usize::from(biome.0)] += 1);
        columns
    };
    let chunks = areas.iter().flat_map(|area| area.rows()).par_bridge();
    chunks.fold(none, count).reduce(none, |a, b| a.iter().zip(b).map(|(a, b)| a + b).collect())
}

/// Equal counts stay in the order of their keys.
fn commonest_first<K>(counts: BTreeMap<K, u64>) -> impl Iterator<Item = (K, u64)> {
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts.into_iter()
}
