//! All the blocks of a few candidates, wherever they fall.

use std::collections::BTreeMap;

use super::recorder::Key;
use super::{Candidate, Recorder};
use crate::generator::Generator;
use crate::space::{Area, ChunkPos, Rect, block_of};

/// How far from a candidate its blocks are counted.
const FARTHEST: i32 = 64;

impl Generator {
    /// Counts what some candidates write and have masked anew, within 64 blocks and not just within a traced area.
    pub fn count_blocks(&self, candidates: &mut [&mut Candidate]) {
        let (world, mut jobs) = (self.world(), BTreeMap::<_, Vec<_>>::new());
        for (index, candidate) in candidates.iter_mut().enumerate().filter(|(_, it)| it.work.place.is_some()) {
            (candidate.work.written, candidate.work.masked) = (0, 0);
            let (entry, position) = (world.entry(candidate.entry), candidate.position);
            let stage = world.runtimes().partition_point(|&runtime| runtime < entry.runtime);
            let near = Rect::of_column(block_of(position)).grown([FARTHEST; 2]);
            for prop in entry.distribution.props().into_iter().filter(|prop| candidate.has(prop)) {
                for [x, z] in world.write_columns(position, prop).overlap(near).in_chunks().columns() {
                    jobs.entry((stage, x, z)).or_default().push((index, Key::new(position, prop)));
                }
            }
        }
        for ((stage, x, z), keys) in jobs {
            let Some(chunk) = Area::new(ChunkPos::new(x, z), 1, 1) else { continue };
            let recorder = self.record(stage, chunk.rect(), chunk, Recorder::default());
            for (index, notes) in keys.into_iter().filter_map(|(index, key)| Some((index, recorder.notes_of(key)?))) {
                candidates[index].work.written += notes.work.written;
                candidates[index].work.masked += notes.work.masked;
            }
        }
    }
}
