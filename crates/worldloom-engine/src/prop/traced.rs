//! What props tell the recorder of a canvas, if it has one.

use std::cell::RefCell;

use super::locate::{Goal, Locator};
use super::stamp::Stamp;
use super::{Blocks, Canvas, Kind, Prop, Site};
use crate::chunk::Stretch;
use crate::extent::Extent;
use crate::material::Cell;
use crate::pattern::Verdict;
use crate::scanner::{Found, Next};
use crate::space::{BlockPos, WORLD_HEIGHTS};
use crate::trace::{Miss, Recorder, Scan, Step};

impl Canvas<'_> {
    /// Runs `work` with a recorder taking notes.
    pub(crate) fn recorded(&mut self, recorder: Recorder, work: impl FnOnce(&mut Self)) -> Recorder {
        self.layers.recorder = Some(Box::new(recorder));
        work(self);
        *self.layers.recorder.take().expect("only this takes the recorder")
    }

    /// What a column holds so far.
    pub(crate) fn column(&self, x: i32, z: i32) -> &[Stretch<Cell>] {
        self.sheet.column(x, z)
    }

    #[inline]
    pub(super) fn is_traced(&self) -> bool {
        self.layers.recorder.is_some()
    }

    #[inline]
    pub(crate) fn note(&mut self, note: impl FnOnce(&mut Recorder)) {
        if let Some(recorder) = &mut self.layers.recorder {
            note(recorder);
        }
    }

    #[cold]
    pub(super) fn note_place(&mut self, at: BlockPos) {
        let at = self.layers.to_world(at);
        self.note(|recorder| recorder.found_place(at));
    }

    #[cold]
    pub(super) fn note_paste(&mut self, stamp: &Stamp, at: BlockPos, turns: u8, is_molded: bool) {
        let ([min, max], [bottom, top]) = (stamp.corners(turns), stamp.prefab.heights);
        let in_world = |[x, z]: [i32; 2], y: i32| self.layers.to_world([at[0] + x, at[1].wrapping_add(y), at[2] + z]);
        let bounds = Extent::BLOCK.moved(in_world(min, bottom)).hull(Extent::BLOCK.moved(in_world(max, top)));
        let anchor = self.layers.to_world(at);
        self.note(|recorder| recorder.paste(&stamp.prefab.path, anchor, bounds, is_molded));
    }
}

impl Prop {
    #[cold]
    pub(super) fn generate_traced(&self, at: BlockPos, site: &Site, canvas: &mut Canvas) -> bool {
        let (mut outer, mut found_before) = (self.source.clone(), 0);
        canvas.note(|recorder| {
            std::mem::swap(&mut recorder.node, &mut outer);
            found_before = recorder.found;
        });
        let result = self.generate_listed(at, site, canvas);

        let (mut is_first_miss, mut looks_closely) = (false, false);
        canvas.note(|recorder| {
            recorder.node = outer;
            is_first_miss = !result && recorder.found == found_before && recorder.notes().miss.is_none();
            is_first_miss &= recorder.focus.iter().zip(&self.source).all(|(a, b)| a.origin.id() == b.origin.id());
            looks_closely = recorder.looks_closely;
        });
        let step = match self.kind {
            Kind::Located(..) | Kind::Locator(_) => Step::Scan,
            _ => Step::Choice,
        };
        if let Some(node) = self.source.as_ref().filter(|_| is_first_miss) {
            let scan = looks_closely.then(|| self.scan_closely(at, site, canvas)).flatten();
            let miss = Miss { step, node: node.clone(), unit: canvas.unit.columns(), scan: scan.map(Box::new) };
            canvas.note(|recorder| recorder.notes().miss = Some(miss));
        }
        result
    }

    /// Generates it, and enters it among the recorder's [`Searches`](crate::trace::Searches) if it is one.
    fn generate_listed(&self, at: BlockPos, site: &Site, canvas: &mut Canvas) -> bool {
        let mut before = None;
        canvas.note(|it| before = it.searches.as_mut().map(|searches| (it.found, searches.enter())));
        let result = self.generate_untraced(at, site, canvas);
        if let (Some(before), Some(node), Kind::Located(..) | Kind::Locator(_)) = (before, &self.source, &self.kind) {
            let mut recorder = canvas.layers.recorder.take().expect("it was there before");
            let searches = recorder.searches.as_mut().expect("they were there before");
            // It has found a place if it wrote there, or went on to its own prop.
            let has_found = (recorder.found, searches.entered) != before;
            let look = || self.scan_closely(at, site, canvas);
            searches.add(node, has_found, site.reads_output, canvas.unit.columns(), look);
            canvas.layers.recorder = Some(recorder);
        }
        result
    }

    /// Lets the scanner offer all that it has, and tries the pattern on the whole column.
    fn scan_closely(&self, at: BlockPos, site: &Site, canvas: &Canvas) -> Option<Scan> {
        let (view, offered) = (site.view(canvas), RefCell::new(Extent::EMPTY));
        let refuse = |at| {
            offered.replace_with(|so_far| so_far.hull(Extent::BLOCK.moved(canvas.layers.to_world(at))));
            Verdict::here(false)
        };
        let holds: Box<dyn Fn(BlockPos) -> bool> = match &self.kind {
            Kind::Located(search, _) => {
                search.scanner.scan(at, &view.bounds.heights(), &refuse, &mut Found::new());
                Box::new(|at| search.pattern.test(at, &view, site.fields).holds)
            }
            Kind::Locator(locator) => {
                let Locator { scanner, pattern, goal, .. } = &**locator;
                scanner.stream(at, &mut |at| Next::Pass(refuse(at)));
                Box::new(move |at| match goal {
                    Goal::Places(_) => pattern.test(at, &view, site.fields).holds,
                    Goal::Orientation(rotations, _) => rotations
                        .iter()
                        .any(|rotation| pattern.test_turned(at, rotation.axes, &view, site.fields).holds),
                })
            }
            _ => return None,
        };
        let (origin @ [x, _, z], offered) = (canvas.layers.to_world(at), *offered.borrow());
        let distance = |&y: &i32| (offered.min[1].saturating_sub(y)).max(y.saturating_sub(offered.max[1] - 1));
        // In a view that is tipped over, a column of the world is not one of the prop's.
        let heights = WORLD_HEIGHTS.filter(|_| view.frame.is_none_or(|frame| frame.axes.is_upright()));
        let holds_at = heights.filter(|&y| holds([at[0], y, at[2]])).min_by_key(distance);
        let is_readable = view.bounds.columns().contains(at[0], at[2]);
        let column = if is_readable { view.blocks.column(x, z).to_vec() } else { Vec::new() };
        Some(Scan { origin, offered, column, holds_at })
    }
}
