//! Tracing an area, stage by stage.

use rustc_hash::{FxHashMap, FxHashSet};

use super::candidates::{lost_early, window};
use super::recorder::{Key, Notes};
use super::{Candidate, Content, EntryId, Loss, Recorder, Step, Trace, TraceOptions, Work, Write};
use crate::chunk::{Block, Fluid};
use crate::generator::Generator;
use crate::material::Cell;
use crate::prop::Prop;
use crate::space::{Area, ChunkPos, Point, Rect, block_of};
use crate::world::World;

impl Generator {
    /// What becomes of the candidates of an area. It is one job for one thread, and holds all of them in memory: take a
    /// large area in parts of a few chunks each way.
    pub fn trace(&self, area: Area, options: TraceOptions) -> Trace {
        let mut trace = Trace::default();
        (0..self.world().stages.len()).for_each(|stage| self.trace_stage(stage, area, options, &mut trace));
        trace
    }

    fn trace_stage(&self, stage: usize, area: Area, options: TraceOptions, trace: &mut Trace) {
        let (world, region) = (self.world(), area.rect());
        let present: FxHashSet<_> = area.rows().flat_map(|chunk| self.biomes(chunk)).collect();
        let mut chosen = Vec::new();
        self.with_stage(stage, stage, region, area, |job, _| {
            for id in world.stages[stage].entry_ids() {
                let with_strays = options.strays_of.contains(&id.biome);
                if with_strays || present.contains(&id.biome) {
                    let own = job.choose(id.biome, world.entry(id), window(&job, id, region), region);
                    trace.candidates.extend(lost_early(&job, id, region, &own, with_strays));
                    chosen.extend(own.into_iter().map(|(position, prop)| (id, Key::new(position, prop))));
                }
            }
        });
        let props: FxHashMap<_, _> = world.stages[stage]
            .entry_ids()
            .flat_map(|id| world.entry(id).distribution.props().into_iter().map(move |it| (Key::address(it), (id, it))))
            .collect();

        let recorder = self.record(stage, region, area, Recorder::watching(options.watch));
        let (mut beyond, mut seen) =
            (Beyond { generator: self, stage, area, records: Vec::new() }, FxHashSet::default());
        for (id, key) in chosen {
            let (prop, notes) = (props[&key.prop].1, recorder.notes_of(key));
            let mut candidate = candidate(id, key.position(), prop, beyond.deciding(key, prop, notes).as_ref());
            // Twins cannot be told apart, so the first has the blocks of both.
            if seen.insert(key) {
                let Work { written, masked, bounds, .. } = notes.map(|it| &it.work).unwrap_or(&Work::default()).clone();
                candidate.work = Work { written, masked, bounds, ..candidate.work };
            } else {
                candidate.work = Work { place: candidate.work.place, ..Work::default() };
            }
            trace.candidates.push(candidate);
        }
        for (key, notes) in &recorder.candidates {
            if !seen.contains(key) && notes.work.written + notes.work.masked > 0 {
                let (id, prop) = props[&key.prop];
                trace.visitors.push(candidate(id, key.position(), prop, Some(notes)));
            }
        }
        trace.writes.extend(recorder.attempts.into_iter().map(|attempt| Write {
            entry: props[&attempt.key.prop].0,
            candidate: attempt.key.position(),
            node: attempt.node,
            prefab: attempt.prefab,
            content: world.content(attempt.cell),
            is_masked: attempt.is_masked,
        }));
    }

    pub(super) fn record(&self, stage: usize, region: Rect, wanted: Area, recorder: Recorder) -> Recorder {
        self.with_stage(stage, stage, region, wanted, |job, canvas| {
            canvas.recorded(recorder, |canvas| self.run_props(job, region, canvas))
        })
    }
}

/// The chunks around the traced area. One is run only if a candidate's fate hangs on it.
struct Beyond<'a> {
    generator: &'a Generator,
    stage: usize,
    area: Area,
    records: Vec<(ChunkPos, Recorder)>,
}

impl Beyond<'_> {
    /// The notes that tell a candidate's fate: those from the area, unless it gets further somewhere else.
    fn deciding(&mut self, key: Key, prop: &Prop, within: Option<&Notes>) -> Option<Notes> {
        let is_settled = |notes: &Notes| !notes.molds_markers && (notes.left_a_mark() || notes.work.place.is_none());
        let mut best = within.cloned();
        let Self { generator, stage, area, records } = self;
        for [x, z] in generator.world().write_columns(key.position(), prop).in_chunks().columns() {
            let chunk = ChunkPos::new(x, z);
            if best.as_ref().is_some_and(is_settled) {
                break;
            } else if area.contains(chunk) || !chunk.is_in_world() {
                continue;
            }
            let place = records.iter().position(|known| known.0 == chunk).unwrap_or_else(|| {
                records.push((chunk, generator.record(*stage, chunk.rect(), *area, Recorder::default())));
                records.len() - 1
            });
            let Some(other) = records[place].1.notes_of(key) else { continue };
            match &mut best {
                Some(best) if best.left_a_mark() => {
                    other.work.prefabs.iter().for_each(|it| best.add_prefab(it.clone()))
                }
                Some(_) if !other.left_a_mark() && other.work.masked == 0 => {}
                _ => best = Some(other.clone()),
            }
        }
        best
    }
}

/// It has no notes if no tile tried it.
pub fn candidate(entry: EntryId, position: Point, prop: &Prop, notes: Option<&Notes>) -> Candidate {
    let ending = match notes {
        None => Some((Step::Gate, None)),
        Some(notes) if notes.left_a_mark() => None,
        Some(notes) if notes.work.masked > 0 => Some((Step::Mask, notes.placer.as_ref())),
        Some(Notes { miss: Some(miss), .. }) => Some((miss.step, Some(&miss.node))),
        Some(Notes { placer: Some(placer), .. }) => Some((Step::Writing, Some(placer))),
        Some(_) => Some((Step::Choice, None)),
    };
    let loss = ending.map(|(step, node)| {
        let node = node.or(prop.source.as_ref()).expect("the empty prop is never assigned").clone();
        Loss { step, node, refusal: None }
    });
    let missed_in = notes.and_then(|notes| notes.miss.as_ref()).map(|miss| miss.unit);
    let work = notes.map(|notes| notes.work.clone()).unwrap_or_default();
    Candidate { entry, position, prop: prop.source.clone(), loss, work, missed_in }
}

impl World {
    /// The columns that a prop declares that it writes.
    pub(super) fn write_columns(&self, position: Point, prop: &Prop) -> Rect {
        match self.rules.props_have_boxes {
            true => prop.boxes.write.moved(block_of(position)).columns(),
            false => prop.reach.writes(block_of(position)),
        }
    }

    pub(crate) fn content(&self, cell: Cell) -> Content {
        let fluid = Fluid::of(cell, &self.palette).map(|fluid| fluid.name().to_owned());
        Content { block: Block::of(cell, &self.palette).name().to_owned(), fluid }
    }
}
