//! Trying one lost candidate again, to learn what its scan saw and what would have helped.

use super::candidates::window;
use super::recorder::{Notes, Scan};
use super::{Candidate, FailedScan, Recorder, Step};
use crate::generator::Generator;
use crate::space::{Area, ChunkPos, Rect, block_of};

impl Generator {
    /// Nothing unless the candidate was lost at [`Step::Scan`], and is so without the other props of its stage. It
    /// takes far longer than tracing a candidate does, so ask about a sample.
    pub fn inspect(&self, candidate: &Candidate) -> Option<FailedScan> {
        candidate.loss.as_ref().filter(|loss| loss.step == Step::Scan)?;
        let (world, runtime) = (self.world(), self.world().entry(candidate.entry).runtime);
        let runtimes = world.runtimes();
        let stage = runtimes.binary_search(&runtime).ok()?;

        let miss = self.try_alone(candidate, stage, stage)?.miss?;
        let Scan { origin, offered, column, holds_at } = *miss.scan?;
        let starts = [0].into_iter().chain(column.iter().map(|run| run.end));
        let column =
            starts.zip(&column).map(|(start, run)| (start.into()..run.end.into(), world.content(run.value))).collect();
        let helps =
            |&later: &usize| self.try_alone(candidate, stage, later + 1).is_some_and(|notes| notes.miss.is_none());
        let needs_runtime = (stage..runtimes.len()).find(helps).map(|later| runtimes[later]);
        Some(FailedScan { node: miss.node, origin, offered, column, holds_at, needs_runtime })
    }

    /// Generates it on the world as that is after so many stages.
    fn try_alone(&self, candidate: &Candidate, stage: usize, after: usize) -> Option<Notes> {
        let (&Candidate { entry: id, position, .. }, unit) = (candidate, candidate.missed_in?);
        let (at @ [x, _, z], world) = (block_of(position), self.world());
        let (column, home) = (Rect::of_column(at), Area::new(ChunkPos::containing(x, z), 1, 1)?);
        self.with_stage(stage, after, unit.hull(home.rect()), home, |job, canvas| {
            let chosen = job.choose(id.biome, world.entry(id), window(&job, id, column), column);
            let (_, prop) = chosen.into_iter().find(|&(point, prop)| point == position && candidate.has(prop))?;
            let mut recorder = Recorder::default();
            recorder.looks_closely = stage == after;
            recorder.focus = candidate.loss.as_ref().map(|loss| loss.node.clone());
            let mut recorder = canvas.recorded(recorder, |canvas| job.generate(position, prop, unit, canvas));
            Some(recorder.candidates.pop()?.1)
        })
    }
}
