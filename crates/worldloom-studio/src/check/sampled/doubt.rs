//! The evidence against one node, and how much of it is enough.

use rustc_hash::FxHashSet;
use worldloom_engine::trace::Candidate;
use worldloom_engine::{ChunkPos, Generator, Source};
use worldloom_pack::Span;

// In how many chunks a node must fail to be reported.

/// If there is a cause that holds for the whole biome.
pub const WITH_CAUSE: usize = 32;
/// If there is none, so that it may just be rare. The game has props that fit one chunk in a hundred.
pub const WITHOUT_CAUSE: usize = 512;
/// For an entry whose candidates get no prop, which takes no terrain to tell.
pub const UNASSIGNED: usize = 1024;
pub const HANGING: usize = 12;

/// How many failures are kept for a closer look.
const SAMPLES: usize = 5;

pub type NodeId = (usize, Span);

/// Something that a node is meant to do at least once.
pub type Goal = (Aim, NodeId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Aim {
    /// An entry gives a candidate a prop.
    Assign,
    /// A prop with a scanner finds a place.
    Find,
    /// A prop that is not stopped by a scanner writes a block or an entity.
    Write,
    /// A prop's prefab touches something.
    Rest,
}

/// A goal that has only been missed so far.
pub struct Doubt<'a> {
    pub goal: Goal,
    pub node: Source,
    /// The prop of the assignments that it lies in.
    pub prop: Option<NodeId>,
    pub tries: usize,
    /// How many tiles its scans have read, together.
    pub tiles: usize,
    /// Each from another chunk.
    pub samples: Vec<(&'a Generator, Candidate)>,
    pub sees_own_stage: bool,
    chunks: FxHashSet<ChunkPos>,
    /// In how many tries its pattern held at a height that was not scanned.
    misses: usize,
    /// The least and the most by which it did.
    missed_by: Option<[i32; 2]>,
}

impl<'a> Doubt<'a> {
    pub fn new(aim: Aim, node: &Source, candidate: &Candidate) -> Self {
        let (goal, prop) = ((aim, node.origin.id()), candidate.prop.as_ref().map(|prop| prop.origin.id()));
        let (tries, tiles, samples, sees_own_stage, chunks, misses, missed_by) = Default::default();
        Self { goal, node: node.clone(), prop, tries, tiles, samples, sees_own_stage, chunks, misses, missed_by }
    }

    pub fn add(&mut self, generator: &'a Generator, candidate: Candidate) {
        let [x, _, z] = candidate.position.map(|it| it.floor() as i32);
        self.tries += 1;
        if self.chunks.insert(ChunkPos::containing(x, z)) && self.samples.len() < SAMPLES {
            self.samples.push((generator, candidate));
        }
    }

    /// See [`Search::missed_by`](worldloom_engine::trace::Search::missed_by).
    pub fn add_miss(&mut self, by: i32) {
        self.misses += 1;
        self.missed_by = Some(self.missed_by.map_or([by; 2], |[least, most]| [least.min(by), most.max(by)]));
    }

    pub fn chunks(&self) -> usize {
        self.chunks.len()
    }

    /// Where the ground varies by twice as much as it is missed by, some of it will be in range.
    pub fn is_near_miss(&self) -> bool {
        self.missed_by.is_some_and(|[least, most]| least.max(-most).saturating_mul(2) <= most.saturating_sub(least))
    }

    /// Whether the place that it looks for is common, at other heights.
    pub fn looks_at_wrong_heights(&self) -> bool {
        2 * self.misses > self.tries
    }
}
