//! What differs between two worlds.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;
use worldloom_engine::{Area, Block, BlockPos, CHUNK_SIZE, Chunk, ChunkPos, Fluid, Generator, Run};

use crate::explain::cause_of_change;
use crate::fate::content_name;
use crate::location::Location;
use crate::parts::{self, JOB, REMEMBERED, in_chunk};

/// How many of the commonest changes are traced to a node.
const TRACED: usize = 50;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Diff {
    pub differs: bool,
    pub chunks: u64,
    pub changed_chunks: u64,
    /// Those in which anything differs.
    pub changed_columns: u64,
    /// Positions whose block or fluid differs, be it only in its rotation, support, state or level.
    pub blocks: u64,
    /// Positions.
    pub environments: u64,
    /// Columns, as in the next.
    pub tints: u64,
    pub biomes: u64,
    /// Those that only one of the worlds has.
    pub entities: u64,
    /// The changes of blocks, the commonest first.
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Change {
    pub before: String,
    pub after: String,
    pub count: u64,
    /// The first, by x, y and z.
    pub example: BlockPos,
    /// The node at which the worlds part there. Only the commonest changes have one.
    pub cause: Option<Location>,
}

/// What has become of a column. The later kinds hide the earlier ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    #[default]
    Same,
    /// Its biome, tint, environments or entities differ.
    Other,
    Replaced,
    /// It has fewer blocks than before.
    Removed,
    Added,
}

/// The marks of a chunk's columns, z outermost, and what `look` made of it as it is after.
pub type Compared<T> = (ChunkPos, Vec<Mark>, T);

/// Compares some areas on rayon's threads, and hands each chunk to `each`, in no stated order.
pub fn compare<T: Send>(
    [before, after]: [&Arc<Generator>; 2],
    areas: &[Area],
    look: impl Fn(&Chunk) -> T + Sync,
    mut each: impl FnMut(Compared<T>),
) -> Diff {
    let (mut diff, mut changes) = (Diff::default(), BTreeMap::<_, (u64, BlockPos)>::new());
    let job = |job| {
        let pairs = parts::chunks(before, job).zip(parts::chunks(after, job));
        let pair = |(old, new): (Chunk, Chunk)| {
            let (diff, marks) = of_chunk([before, after], [&old, &new]);
            (diff, (new.position(), marks, look(&new)))
        };
        pairs.map(pair).collect::<Vec<_>>()
    };
    for square in areas.iter().flat_map(|&area| parts::squares(area, REMEMBERED)) {
        let jobs: Vec<_> = parts::squares(square, JOB).collect();
        for (own, compared) in jobs.into_par_iter().flat_map_iter(job).collect::<Vec<_>>() {
            diff.add_counts(&own);
            for Change { before, after, count, example, .. } in own.changes {
                let known = changes.entry((before, after)).or_insert((0, example));
                *known = (known.0 + count, known.1.min(example));
            }
            each(compared);
        }
    }
    diff.changes.extend(changes.into_iter().map(|((before, after), (count, example))| Change {
        before,
        after,
        count,
        example,
        cause: None,
    }));
    diff.changes.sort_by_key(|change| std::cmp::Reverse(change.count));
    let trace = |change: &mut Change| change.cause = cause_of_change([before, after], change.example);
    diff.changes.par_iter_mut().take(TRACED).for_each(trace);
    diff
}

impl Diff {
    fn add_counts(&mut self, other: &Self) {
        self.differs |= other.differs;
        self.chunks += other.chunks;
        self.changed_chunks += other.changed_chunks;
        self.changed_columns += other.changed_columns;
        self.blocks += other.blocks;
        self.environments += other.environments;
        self.tints += other.tints;
        self.biomes += other.biomes;
        self.entities += other.entities;
    }
}

fn of_chunk(generators: [&Arc<Generator>; 2], chunks: [&Chunk; 2]) -> (Diff, Vec<Mark>) {
    let position = chunks[0].position();
    let corner = [position.x, position.z].map(|chunk| chunk * CHUNK_SIZE as i32);
    let biomes =
        generators.map(|it| it.biomes(position).into_iter().map(|id| &it.world().biome(id).id).collect::<Vec<_>>());
    let (mut diff, mut changes) = (Diff { chunks: 1, ..Diff::default() }, FxHashMap::<_, (u64, BlockPos)>::default());

    let mark = |index: usize| {
        let (x, z) = (index % CHUNK_SIZE, index / CHUNK_SIZE);
        let columns = chunks.map(|chunk| chunk.column(x, z));
        let (mut replaced, mut gained) = (0, 0);
        let runs =
            columns.map(|column| column.runs().map(|Run { heights, block, fluid, .. }| (heights.end, (block, fluid))));
        differences(runs, |y, count, old, new| {
            let at = [corner[0] + x as i32, y as i32, corner[1] + z as i32];
            let known = changes.entry((old, new)).or_insert((0, at));
            *known = (known.0 + count, known.1.min(at));
            replaced += count;
            gained += count as i64 * (i64::from(old.0.is_empty()) - i64::from(new.0.is_empty()));
        });
        let mut environments = 0;
        let runs = columns.map(|column| column.environments().map(|(heights, id)| (heights.end, id)));
        differences(runs, |_, count, _, _| environments += count);
        let (tint, biome) = (columns[0].tint() != columns[1].tint(), biomes[0][index] != biomes[1][index]);
        diff.add_counts(&Diff {
            blocks: replaced,
            environments,
            tints: tint.into(),
            biomes: biome.into(),
            ..Diff::default()
        });
        match gained {
            1.. => Mark::Added,
            ..=-1 => Mark::Removed,
            _ if replaced > 0 => Mark::Replaced,
            _ if environments > 0 || tint || biome => Mark::Other,
            _ => Mark::Same,
        }
    };
    let mut marks: Vec<_> = (0..CHUNK_SIZE * CHUNK_SIZE).map(mark).collect();
    for [x, _, z] in lone_entities(chunks) {
        let [x, z] = [x, z].map(|along| in_chunk(along.floor() as i32));
        marks[z * CHUNK_SIZE + x] = marks[z * CHUNK_SIZE + x].max(Mark::Other);
        diff.entities += 1;
    }
    diff.changed_columns = marks.iter().filter(|&&mark| mark != Mark::Same).count() as u64;
    (diff.differs, diff.changed_chunks) = (diff.changed_columns > 0, diff.changed_columns.min(1));
    let change =
        |((old, new), (count, example))| Change { before: name(old), after: name(new), count, example, cause: None };
    diff.changes = changes.into_iter().map(change).collect();
    (diff, marks)
}

fn name((block, fluid): (Block, Option<Fluid>)) -> String {
    content_name(block.name(), fluid.map(|fluid| fluid.name()))
}

/// Walks two columns of runs, each run given by its end, and tells the first y, the length and the values where they differ.
fn differences<T: Copy + PartialEq>(
    columns: [impl Iterator<Item = (usize, T)>; 2],
    mut differ: impl FnMut(usize, u64, T, T),
) {
    let ([mut old, mut new], mut y) = (columns.map(Iterator::peekable), 0);
    while let Some((&(old_end, before), &(new_end, after))) = old.peek().zip(new.peek()) {
        let end = old_end.min(new_end);
        if before != after {
            differ(y, (end - y) as u64, before, after);
        }
        old.next_if(|run| run.0 == end);
        new.next_if(|run| run.0 == end);
        y = end;
    }
}

/// The positions of those that only one of the chunks has.
fn lone_entities([before, after]: [&Chunk; 2]) -> Vec<[f64; 3]> {
    let mut lone: Vec<_> = before.entities().collect();
    let mut added = Vec::new();
    for entity in after.entities() {
        match lone.iter().position(|&other| other == entity) {
            Some(index) => _ = lone.swap_remove(index),
            None => added.push(entity),
        }
    }
    lone.into_iter().chain(added).map(|entity| entity.position()).collect()
}
