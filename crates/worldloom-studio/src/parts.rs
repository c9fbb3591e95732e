//! Cutting an area into jobs.

use std::num::NonZeroUsize;
use std::sync::Arc;

use worldloom_engine::trace::{Trace, TraceOptions};
use worldloom_engine::{Area, CHUNK_SIZE, Chunk, ChunkPos, Generator};

/// The side of one thread's job, in chunks. Smaller ones waste work on margins, and larger ones leave threads idle.
pub const JOB: u32 = 4;
/// The side of a square that a generator remembers whole, with its margins.
pub const REMEMBERED: u32 = 16;

/// Squares of so many chunks a side, and what is left over.
pub fn squares(area: Area, side: u32) -> impl Iterator<Item = Area> {
    let starts = move |length: u32| (0..length).step_by(side as usize);
    starts(area.depth()).flat_map(move |z| {
        starts(area.width()).filter_map(move |x| {
            let min = ChunkPos::new(area.min().x.wrapping_add_unsigned(x), area.min().z.wrapping_add_unsigned(z));
            Area::new(min, side.min(area.width() - x), side.min(area.depth() - z))
        })
    })
}

/// The chunks of a job, made on this thread.
pub fn chunks(generator: &Arc<Generator>, job: Area) -> impl Iterator<Item = Chunk> + use<> {
    generator.stream(job, NonZeroUsize::MIN, |chunk| chunk)
}

/// The trace of an area, in parts small enough that their candidates take little memory.
pub fn traces<'a>(generator: &'a Generator, area: Area, options: TraceOptions<'a>) -> impl Iterator<Item = Trace> + 'a {
    const MOST: f64 = 100_000.0;
    let in_chunk = generator.world().most_candidates() * options.strays_of.len().max(1) as f64;
    let side = ((MOST / in_chunk).sqrt() as u32).clamp(1, JOB);
    squares(area, side).map(move |part| generator.trace(part, options))
}

/// A world's x or z, counted within its chunk.
pub fn in_chunk(along: i32) -> usize {
    along.rem_euclid(CHUNK_SIZE as i32) as usize
}
