//! What became of each candidate of each `Props` entry, how a block of terrain comes about, and what it all costs.
//!
//! A trace runs the prop stages once more, by the evaluator's own way through them, on a canvas that takes notes. So it
//! knows no rule of its own, and generating pays nothing for it.

mod candidates;
mod cost;
mod inspect;
mod recorder;
mod run;
mod terrain;
mod totals;
mod trial;

use std::ops::Range;
use std::sync::Arc;

pub use cost::{Evaluations, Margin};
pub(crate) use recorder::{Miss, Recorder, Scan};
pub use terrain::{Blended, Consulted, TerrainTrace};
pub(crate) use trial::Searches;
pub use trial::{Offer, Search, Trial};

pub use crate::density::Visit;
use crate::extent::Extent;
use crate::linker::Source;
pub use crate::material::Counters;
use crate::prop::Prop;
pub use crate::prop::Yields;
use crate::space::{BlockPos, CHUNK_SIZE, HEIGHT, Point, Rect};
use crate::world::{BiomeId, Entry, World};

/// An entry of a biome's `Props`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryId {
    pub biome: BiomeId,
    /// Its place in [`Biome::entries`](crate::Biome::entries).
    pub index: usize,
}

impl World {
    pub fn entry(&self, id: EntryId) -> &Entry {
        &self.biome(id.biome).entries[id.index]
    }

    /// A bound on the candidates that one chunk has from all entries of any one biome.
    pub fn most_candidates(&self) -> f64 {
        let chunk = [CHUNK_SIZE, HEIGHT, CHUNK_SIZE].map(|side| side as f64);
        let of_biome = |entries: &[Entry]| entries.iter().map(|entry| entry.distribution.most_work(chunk)).sum();
        self.biomes.iter().map(|biome| of_biome(&biome.entries)).fold(0.0, f64::max)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TraceOptions<'a> {
    /// The biomes whose candidates are also listed where they fall into another biome. Those are many.
    pub strays_of: &'a [BiomeId],
    /// A block of the area, for [`Trace::writes`].
    pub watch: Option<BlockPos>,
}

#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// Those whose column lies in the area, so that the traces of two areas never share one.
    pub candidates: Vec<Candidate>,
    /// Those from outside that wrote into the area, or were masked there.
    pub visitors: Vec<Candidate>,
    /// Every attempt to write the watched block, in order.
    pub writes: Vec<Write>,
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub entry: EntryId,
    pub position: Point,
    /// What the assignments gave it.
    pub prop: Option<Source>,
    /// Nothing if it was placed, which is to have written a block or an entity somewhere.
    pub loss: Option<Loss>,
    pub work: Work,
    /// The tiles for which it was generated when a scan failed.
    missed_in: Option<Rect>,
}

impl Candidate {
    /// Whether that is its prop. The members of a `Union` can give one position several.
    fn has(&self, prop: &Prop) -> bool {
        let node = |source: &Option<Source>| source.as_ref().map(|source| source.origin.id());
        node(&self.prop) == node(&prop.source)
    }
}

#[derive(Clone, Debug)]
pub struct Loss {
    pub step: Step,
    /// The assignments or the prop that lost it; the entry if no node did.
    pub node: Source,
    /// At [`Step::Assignments`], nothing means that it got the empty prop.
    pub refusal: Option<Refusal>,
}

/// How a candidate comes to have no prop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// The value lies in none of the node's `Delimiters`, of which this is the nearest.
    Undelimited { value: f64, nearest: Option<[f64; 2]> },
    /// By a `SkipChance`.
    Skipped { chance: f64 },
    /// In Update 4, an `Assigned` drops a candidate that has a prop already.
    Occupied,
}

/// Where a candidate can be lost, in the order of the game's steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    /// It lies above or below the world.
    Height,
    /// Its column belongs to another biome.
    Biome,
    /// It got no prop.
    Assignments,
    /// The box that its prop declares misses the world.
    Gate,
    /// Its prop chooses among others, and chose none or an empty one.
    Choice,
    /// A scanner offered no position at which the pattern holds.
    Scan,
    /// A mask refused every block.
    Mask,
    /// It found a place but had nothing to write there, as a pond without a hollow.
    Writing,
}

/// What a candidate's prop did.
#[derive(Clone, Debug, Default)]
pub struct Work {
    /// The first place that it found.
    pub place: Option<BlockPos>,
    /// The blocks that it wrote within the traced area, those that later props overwrote included.
    pub written: u64,
    /// Likewise, those that a mask refused.
    pub masked: u64,
    /// Around the blocks that count as written.
    pub bounds: Extent,
    pub prefabs: Vec<Pasted>,
}

/// One copy of a prefab.
#[derive(Clone, Debug)]
pub struct Pasted {
    /// Below the prefab folder.
    pub path: Arc<str>,
    /// The `Prefab` prop.
    pub node: Source,
    pub anchor: BlockPos,
    /// The whole of it, in the world, before any molding.
    pub bounds: Extent,
    pub is_molded: bool,
    /// Whether a marker in another prefab brought it.
    pub is_child: bool,
}

/// An attempt to write the watched block.
#[derive(Clone, Debug)]
pub struct Write {
    pub entry: EntryId,
    pub candidate: Point,
    /// The innermost prop.
    pub node: Source,
    pub prefab: Option<Arc<str>>,
    pub content: Content,
    pub is_masked: bool,
}

/// The names of what a position holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Content {
    pub block: String,
    pub fluid: Option<String>,
}

/// A closer look at a scan that failed.
#[derive(Clone, Debug)]
pub struct FailedScan {
    /// The prop that has the scanner.
    pub node: Source,
    /// Where it started.
    pub origin: BlockPos,
    /// Around the positions that the scanner offers. Empty if it offers none.
    pub offered: Extent,
    /// The origin's column as the scan saw it, upward.
    pub column: Vec<(Range<i32>, Content)>,
    /// The height in that column at which the pattern holds, nearest to those offered.
    pub holds_at: Option<i32>,
    /// The lowest `Runtime` whose props it would have to see to find a place. It is the entry's own, or higher.
    pub needs_runtime: Option<i32>,
}
