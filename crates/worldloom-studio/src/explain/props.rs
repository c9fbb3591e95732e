//! The props that wrote a block, and those that were tried near it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use worldloom_engine::trace::{Candidate, TraceOptions, Write};
use worldloom_engine::{Area, BiomeId, BlockPos, ChunkPos, Generator, Point, World};

use super::Nearness;
use crate::fate::{self, Reason, name_of};
use crate::location::Location;
use crate::parts;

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
    /// Within 64 blocks of it, as in the next.
    pub blocks_written: u64,
    pub blocks_masked: u64,
}

/// The near candidates of one entry: how many, and the few that will be described.
#[derive(Default)]
struct Shortlist {
    candidates: usize,
    placed: usize,
    /// Each with its distance.
    kept: Vec<(f64, Candidate)>,
}

pub fn around(
    generator: &Generator,
    at @ [x, y, z]: BlockPos,
    biome: BiomeId,
    near: Nearness,
) -> (Vec<Write>, Vec<NearbyEntry>) {
    let (world, strays_of) = (generator.world(), [biome]);
    let area = Area::around(x, z, near.blocks + 1).or(Area::new(ChunkPos::containing(x, z), 1, 1));
    let options = TraceOptions { strays_of: &strays_of, watch: Some(at) };
    let (mut writes, mut lists) = (Vec::new(), BTreeMap::<_, Shortlist>::new());
    for trace in parts::traces(generator, area.expect("the block is in the world"), options) {
        writes.extend(trace.writes);
        for candidate in trace.candidates {
            let [east, _, south] = candidate.position.map(f64::floor);
            let distance = (east - f64::from(x)).hypot(south - f64::from(z));
            if distance <= f64::from(near.blocks) {
                let list = lists.entry((world.entry(candidate.entry).runtime, candidate.entry)).or_default();
                list.candidates += 1;
                list.placed += usize::from(candidate.loss.is_none());
                list.kept.push((distance, candidate));
            }
        }
        lists.values_mut().for_each(|list| list.shorten(y, near.each));
    }
    generator.count_blocks(&mut Vec::from_iter(lists.values_mut().flat_map(|list| &mut list.kept).map(|it| &mut it.1)));

    let entries = lists.into_iter().map(|((runtime, id), list)| {
        let tried = |(distance, candidate): &(f64, Candidate)| Tried::of(generator, candidate, *distance);
        NearbyEntry {
            biome: world.biome(id.biome).id.clone(),
            entry: (&world.entry(id).source).into(),
            runtime,
            candidates: list.candidates,
            placed: list.placed,
            nearest: list.kept.iter().take(near.each).map(tried).collect(),
            furthest: list.furthest().filter(|&index| index > 0).map(|index| tried(&list.kept[index])),
        }
    });
    (writes, entries.collect())
}

impl Shortlist {
    /// Keeps the nearest so many, and the furthest. Within a column, the nearest is that at the height `y`.
    fn shorten(&mut self, y: i32, count: usize) {
        let gap = |candidate: &Candidate| (candidate.position[1] - f64::from(y)).abs();
        self.kept.sort_by(|a, b| a.0.total_cmp(&b.0).then(gap(&a.1).total_cmp(&gap(&b.1))));
        let furthest = self.furthest().filter(|&index| index >= count).map(|index| self.kept.swap_remove(index));
        self.kept.truncate(count);
        self.kept.extend(furthest);
    }

    /// If none is placed, the first of those that get to the latest step.
    fn furthest(&self) -> Option<usize> {
        let step = |&index: &usize| self.kept[index].1.loss.as_ref().map(|loss| loss.step);
        (0..self.kept.len()).min_by_key(|index| Reverse(step(index))).filter(|_| self.placed == 0)
    }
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
