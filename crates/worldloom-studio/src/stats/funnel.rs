//! How many of each entry's candidates get past each step, and why the others do not.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxBuildHasher;
use serde::Serialize;
use worldloom_engine::trace::{Candidate, EntryId, Step, Trace};
use worldloom_engine::{BiomeId, BlockPos, Generator, World};

use crate::fate::{self, Reason};
use crate::location::{Location, identity};

/// How many candidates of a leak are looked into.
const SAMPLES: usize = 7;

#[derive(Clone, Debug, Serialize)]
pub struct Funnel {
    pub biome: String,
    #[serde(flatten)]
    pub location: Location,
    pub runtime: i32,
    /// Its positions in the area. 0 if its biome is nowhere in the area.
    pub candidates: u64,
    pub in_biome: u64,
    /// Those that got a prop.
    pub assigned: u64,
    /// Those whose prop found a place.
    pub scanned: u64,
    /// Those that wrote a block or an entity.
    pub placed: u64,
    /// Within the area, by candidates from anywhere.
    pub blocks_written: u64,
    pub blocks_masked: u64,
    /// In the order of the steps, and within one the largest first.
    pub losses: Vec<Leak>,
}

/// The candidates that one node loses at one step.
#[derive(Clone, Debug, Serialize)]
pub struct Leak {
    pub count: u64,
    /// One of them, whose reason is of the commonest kind in a sample.
    pub example: BlockPos,
    #[serde(flatten)]
    pub reason: Reason,
}

#[derive(Default)]
pub struct Funnels {
    entries: BTreeMap<EntryId, Tally>,
    prefabs: BTreeMap<Arc<str>, u64>,
}

#[derive(Default)]
struct Tally {
    placed: u64,
    written: u64,
    masked: u64,
    groups: Vec<Group>,
}

/// A [`Leak`] in the making.
struct Group {
    step: Step,
    count: u64,
    /// Never empty. They are those that come first in a scrambled order, so they are spread over the area.
    samples: Vec<Candidate>,
    example: Option<(BlockPos, Reason)>,
}

impl Funnels {
    pub fn of(trace: &Trace) -> Self {
        let mut all = Self::default();
        for candidate in trace.candidates.iter().chain(&trace.visitors) {
            let tally = all.entries.entry(candidate.entry).or_default();
            tally.written += candidate.work.written;
            tally.masked += candidate.work.masked;
        }
        for candidate in &trace.candidates {
            let tally = all.entries.entry(candidate.entry).or_default();
            if let Some(loss) = &candidate.loss {
                tally.add(loss.step, 1, std::slice::from_ref(candidate));
            } else {
                tally.placed += 1;
                candidate.work.prefabs.iter().for_each(|it| *all.prefabs.entry(it.path.clone()).or_default() += 1);
            }
        }
        all
    }

    pub fn merge(&mut self, other: Self) {
        other.prefabs.into_iter().for_each(|(path, count)| *self.prefabs.entry(path).or_default() += count);
        for (id, Tally { placed, written, masked, groups }) in other.entries {
            let tally = self.entries.entry(id).or_default();
            tally.placed += placed;
            tally.written += written;
            tally.masked += masked;
            groups.into_iter().for_each(|group| tally.add(group.step, group.count, &group.samples));
        }
    }

    /// Looks into the leaks that are new, which must have come from this generator.
    pub fn find_reasons(&mut self, generator: &Generator) {
        let groups = self.entries.values_mut().flat_map(|tally| &mut tally.groups);
        groups.filter(|group| group.example.is_none()).par_bridge().for_each(|group| {
            let samples = group.samples.iter();
            let reasons: Vec<_> = samples.filter_map(|it| Some((it.position, fate::reason(generator, it)?))).collect();
            let commonness = |kind| reasons.iter().filter(|other| other.1.kind == kind).count();
            let best = reasons.iter().max_by_key(|(_, reason)| (commonness(reason.kind), reason.kind));
            group.example = best.map(|(position, reason)| (position.map(|it| it.floor() as i32), reason.clone()));
        });
    }

    pub fn finish(mut self, world: &World) -> (Vec<Funnel>, BTreeMap<Arc<str>, u64>) {
        let mut funnels = Vec::new();
        for (biome, id) in world.biomes.iter().zip((0..).map(BiomeId)) {
            for (index, entry) in biome.entries.iter().enumerate() {
                let Tally { placed, written, masked, mut groups } =
                    self.entries.remove(&EntryId { biome: id, index }).unwrap_or_default();
                groups.sort_by_key(|group| (group.step, std::cmp::Reverse(group.count)));
                let reaching =
                    |step| placed + groups.iter().filter(|it| it.step >= step).map(|it| it.count).sum::<u64>();
                funnels.push(Funnel {
                    biome: biome.id.clone(),
                    location: (&entry.source).into(),
                    runtime: entry.runtime,
                    candidates: reaching(Step::Height),
                    in_biome: reaching(Step::Assignments),
                    assigned: reaching(Step::Gate),
                    scanned: reaching(Step::Mask),
                    placed,
                    blocks_written: written,
                    blocks_masked: masked,
                    losses: groups.into_iter().filter_map(Group::leak).collect(),
                });
            }
        }
        (funnels, self.prefabs)
    }
}

impl Tally {
    /// The samples were all lost by one node.
    fn add(&mut self, step: Step, count: u64, samples: &[Candidate]) {
        fn node(candidate: &Candidate) -> Option<(usize, &str, u32)> {
            candidate.loss.as_ref().map(|loss| identity(&loss.node))
        }
        let own = samples.first().and_then(node);
        let known = self.groups.iter().position(|group| group.step == step && node(&group.samples[0]) == own);
        let index = known.unwrap_or_else(|| {
            self.groups.push(Group { step, count: 0, samples: Vec::new(), example: None });
            self.groups.len() - 1
        });
        let group = &mut self.groups[index];
        group.count += count;
        let rank = |candidate: &Candidate| FxBuildHasher.hash_one(candidate.position.map(|it| it as i64));
        for sample in samples {
            let place = group.samples.partition_point(|kept| rank(kept) <= rank(sample));
            if place < SAMPLES {
                group.samples.insert(place, sample.clone());
                group.samples.truncate(SAMPLES);
            }
        }
    }
}

impl Group {
    fn leak(self) -> Option<Leak> {
        self.example.map(|(example, reason)| Leak { count: self.count, example, reason })
    }
}
