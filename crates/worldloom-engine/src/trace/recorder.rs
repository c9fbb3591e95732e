//! The notes that a canvas takes while a stage runs.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Pasted, Searches, Step, Work};
use crate::chunk::{Stretch, run_at};
use crate::extent::Extent;
use crate::linker::Source;
use crate::material::Cell;
use crate::prop::Prop;
use crate::space::{BlockPos, Point, Rect};

/// A candidate, told by its position and the address of its prop, which belongs to one entry alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    position: [u64; 3],
    pub prop: usize,
}

impl Key {
    pub fn new(position: Point, prop: &Prop) -> Self {
        Self { position: position.map(f64::to_bits), prop: Self::address(prop) }
    }

    pub fn address(prop: &Prop) -> usize {
        std::ptr::from_ref(prop).addr()
    }

    pub fn position(self) -> Point {
        self.position.map(f64::from_bits)
    }
}

/// What one candidate did, over all the tiles that tried it.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    pub work: Work,
    pub entities: u32,
    /// The prop that found [`Work::place`].
    pub placer: Option<Source>,
    /// The first, and so the innermost, of the props that gave up.
    pub miss: Option<Miss>,
    /// Whether a molded prefab has children, which only the tiles around their markers then paste.
    pub molds_markers: bool,
}

impl Notes {
    pub fn left_a_mark(&self) -> bool {
        self.work.written > 0 || self.entities > 0
    }

    /// Once, though each tile that tries the candidate pastes it again.
    pub fn add_prefab(&mut self, new: Pasted) {
        let is_it = |known: &Pasted| known.anchor == new.anchor && known.bounds == new.bounds && known.path == new.path;
        if !self.work.prefabs.iter().any(is_it) {
            self.work.prefabs.push(new);
        }
    }
}

#[derive(Clone, Debug)]
pub struct Miss {
    pub step: Step,
    pub node: Source,
    pub unit: Rect,
    /// Only if the recorder [looks closely](Recorder::looks_closely).
    pub scan: Option<Box<Scan>>,
}

/// See [`FailedScan`](super::FailedScan).
#[derive(Clone, Debug)]
pub struct Scan {
    pub origin: BlockPos,
    pub offered: Extent,
    pub column: Vec<Stretch<Cell>>,
    pub holds_at: Option<i32>,
}

pub struct Attempt {
    pub key: Key,
    pub node: Source,
    pub prefab: Option<Arc<str>>,
    pub cell: Cell,
    pub is_masked: bool,
}

#[derive(Default)]
pub struct Recorder {
    pub looks_closely: bool,
    /// The one prop whose miss counts, if not that of any.
    pub focus: Option<Source>,
    /// How each prop that looks for a place fared, if that is wanted.
    pub searches: Option<Searches>,
    watch: Option<BlockPos>,
    pub attempts: Vec<Attempt>,
    /// In the order in which they were first tried.
    pub candidates: Vec<(Key, Notes)>,
    places: FxHashMap<Key, usize>,
    current: usize,
    /// The innermost prop at work.
    pub node: Option<Source>,
    /// What that prop has pasted last, at its present place.
    prefab: Option<Arc<str>>,
    /// How many places have been found so far, by all candidates.
    pub found: u64,
}

impl Recorder {
    pub fn watching(watch: Option<BlockPos>) -> Self {
        Self { watch, ..Self::default() }
    }

    pub fn notes_of(&self, key: Key) -> Option<&Notes> {
        self.places.get(&key).map(|&place| &self.candidates[place].1)
    }

    /// All that follows is this candidate's doing.
    pub fn begin(&mut self, position: Point, prop: &Prop) {
        let key = Key::new(position, prop);
        self.current = *self.places.entry(key).or_insert_with(|| {
            self.candidates.push((key, Notes::default()));
            self.candidates.len() - 1
        });
    }

    pub fn notes(&mut self) -> &mut Notes {
        &mut self.candidates[self.current].1
    }

    pub fn found_place(&mut self, at: BlockPos) {
        (self.found, self.prefab) = (self.found + 1, None);
        let notes = &mut self.candidates[self.current].1;
        if notes.work.place.is_none() {
            (notes.work.place, notes.placer) = (Some(at), self.node.clone());
        }
    }

    pub fn paste(&mut self, path: &Arc<str>, anchor: BlockPos, bounds: Extent, is_molded: bool) {
        let is_child = self.prefab.replace(path.clone()).is_some();
        let Some(node) = self.node.clone() else { return };
        self.notes().add_prefab(Pasted { path: path.clone(), node, anchor, bounds, is_molded, is_child });
    }

    /// Some heights of a column are about to be written, over those of its present cells that are allowed.
    pub fn write(
        &mut self,
        [x, z]: [i32; 2],
        ys: Range<i32>,
        cell: Cell,
        column: &[Stretch<Cell>],
        allows: impl Fn(Cell) -> bool,
    ) {
        let (key, Notes { work, .. }) = &mut self.candidates[self.current];
        let mut y = ys.start;
        while y < ys.end {
            let (run, present) = run_at(column, y);
            let (part, is_masked) =
                (Extent { min: [x, y, z], max: [x + 1, run.end.min(ys.end), z + 1] }, !allows(present));
            if is_masked {
                work.masked += part.heights().len() as u64;
            } else {
                work.written += part.heights().len() as u64;
                work.bounds = work.bounds.hull(part);
            }
            if let Some(node) = self.node.as_ref().filter(|_| self.watch.is_some_and(|block| part.contains(block))) {
                let (node, prefab) = (node.clone(), self.prefab.clone());
                self.attempts.push(Attempt { key: *key, node, prefab, cell, is_masked });
            }
            y = run.end;
        }
    }
}
