//! The props that wrote a block, and those that were tried near it.

use std::collections::BTreeMap;

use serde::Serialize;
use worldloom_engine::trace::{Candidate, TraceOptions, Write};
use worldloom_engine::{Area, BiomeId, BlockPos, ChunkPos, Generator, Point, World};

use super::Nearness;
use crate::fate::{self, Reason, name_of};
use crate::location::Location;

/// How far past the near candidates their blocks are counted, at most.
const SPILL: u32 = 48;

/// A prop's attempt to write the block.
#[derive(Clone, Debug, Serialize)]
pub struct Attempt {
    /// The block or fluid.
    pub content: String,
    pub is_masked: bool,
    pub prop: Location,
    pub prefab: Option<String>,
    pub candidate: Point,
    pub biome: String,
    pub entry: Location,
    pub runtime: i32,
}

#[derive(Clone, Debug, Serialize)]
pub struct NearbyEntry {
    pub biome: String,
    pub entry: Location,
    pub runtime: i32,
    /// How many it has nearby, and how many of those are placed.
    pub candidates: usize,
    pub placed: usize,
    pub nearest: Vec<Tried>,
    /// If none is placed, the nearest of those that get to a later step than the first of `nearest`.
    pub furthest: Option<Tried>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Tried {
    pub position: Point,
    /// From the block's column to its own.
    pub distance: f64,
    pub prop: Option<Location>,
    /// Nothing if it is placed.
    pub lost: Option<Reason>,
    /// The first place that its prop found.
    pub place: Option<BlockPos>,
    pub prefabs: Vec<String>,
    pub blocks_written: u64,
    pub blocks_masked: u64,
}

pub fn around(
    generator: &Generator,
    at @ [x, _, z]: BlockPos,
    biome: BiomeId,
    near: Nearness,
) -> (Vec<Write>, Vec<NearbyEntry>) {
    let world = generator.world();
    let spill = world.margins().iter().map(|margin| margin.blocks.unsigned_abs()).max().unwrap_or(0).min(SPILL);
    let area = Area::around(x, z, near.blocks + spill + 1).or(Area::new(ChunkPos::containing(x, z), 1, 1));
    let options = TraceOptions { strays_of: &[biome], watch: Some(at) };
    let trace = generator.trace(area.expect("the block is in the world"), options);

    let mut by_entry = BTreeMap::<_, Vec<_>>::new();
    for candidate in &trace.candidates {
        let distance =
            (candidate.position[0].floor() - f64::from(x)).hypot(candidate.position[2].floor() - f64::from(z));
        if distance <= f64::from(near.blocks) {
            by_entry
                .entry((world.entry(candidate.entry).runtime, candidate.entry))
                .or_default()
                .push((distance, candidate));
        }
    }
    let entries = by_entry.into_iter().map(|((runtime, id), mut candidates)| {
        let gap = |candidate: &Candidate| (candidate.position[1] - f64::from(at[1])).abs();
        candidates.sort_by(|a, b| a.0.total_cmp(&b.0).then(gap(a.1).total_cmp(&gap(b.1))));
        let step = |candidate: &Candidate| candidate.loss.as_ref().map(|loss| loss.step);
        let placed = candidates.iter().filter(|(_, candidate)| candidate.loss.is_none()).count();
        let furthest = candidates.iter().min_by_key(|(_, candidate)| std::cmp::Reverse(step(candidate)));
        let furthest = furthest.filter(|(_, it)| placed == 0 && step(it) != step(candidates[0].1));
        NearbyEntry {
            biome: world.biome(id.biome).id.clone(),
            entry: (&world.entry(id).source).into(),
            runtime,
            candidates: candidates.len(),
            placed,
            furthest: furthest.map(|&(far, it)| Tried::of(generator, it, far)),
            nearest: candidates.into_iter().take(near.each).map(|(far, it)| Tried::of(generator, it, far)).collect(),
        }
    });
    let entries = entries.collect();
    (trace.writes, entries)
}

impl Attempt {
    pub(super) fn of(world: &World, write: &Write) -> Self {
        Self {
            content: name_of(&write.content),
            is_masked: write.is_masked,
            prop: (&write.node).into(),
            prefab: write.prefab.as_deref().map(str::to_owned),
            candidate: write.candidate,
            biome: world.biome(write.entry.biome).id.clone(),
            entry: (&world.entry(write.entry).source).into(),
            runtime: world.entry(write.entry).runtime,
        }
    }
}

impl Tried {
    fn of(generator: &Generator, candidate: &Candidate, distance: f64) -> Self {
        Self {
            position: candidate.position,
            distance,
            prop: candidate.prop.as_ref().map(Location::from),
            lost: fate::reason(generator, candidate),
            place: candidate.work.place,
            prefabs: candidate.work.prefabs.iter().map(|pasted| pasted.path.to_string()).collect(),
            blocks_written: candidate.work.written,
            blocks_masked: candidate.work.masked,
        }
    }
}
