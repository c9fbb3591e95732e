//! The rotators, masks and recorder that lie between a prop and its canvas.

use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use super::{Blocks, Canvas, Mask};
use crate::chunk::Entity;
use crate::material::Cell;
use crate::rotation::{Frame, Rotation};
use crate::space::BlockPos;
use crate::trace::Recorder;

#[derive(Default)]
pub struct Layers {
    /// All the turns as one.
    frame: Option<Frame>,
    /// Outermost first, each with its pivot.
    turns: Vec<(Rotation, BlockPos)>,
    masks: Vec<Arc<Mask>>,
    pub(super) recorder: Option<Box<Recorder>>,
}

impl Layers {
    #[inline]
    pub fn are_none(&self) -> bool {
        self.frame.is_none() && self.masks.is_empty() && self.recorder.is_none()
    }

    pub fn to_world(&self, at: BlockPos) -> BlockPos {
        self.frame.map_or(at, |frame| frame.to_world(at))
    }

    pub fn entity_in_world(&self, entity: Entity) -> Entity {
        self.turns.iter().rev().fold(entity, |entity, (rotation, pivot)| Entity {
            position: rotation.of_point(entity.position, *pivot),
            rotation: rotation.of_block(entity.rotation),
            ..entity
        })
    }
}

impl Canvas<'_> {
    /// Runs `work` with the canvas rotated about a block.
    pub fn turned<T>(&mut self, rotation: &Rotation, pivot: BlockPos, work: impl FnOnce(&mut Self) -> T) -> T {
        let (space, frame) = (self.space, self.layers.frame);
        self.space = space.seen_through(rotation.axes, pivot);
        self.layers.frame = Some(Frame::turned(frame, rotation.axes, pivot));
        self.layers.turns.push((rotation.clone(), pivot));
        let result = work(self);
        self.layers.turns.pop();
        (self.space, self.layers.frame) = (space, frame);
        result
    }

    /// Runs `work` with only those writes passed on that a mask allows.
    pub fn masked<T>(&mut self, mask: &Arc<Mask>, work: impl FnOnce(&mut Self) -> T) -> T {
        self.layers.masks.push(mask.clone());
        let result = work(self);
        self.layers.masks.pop();
        result
    }

    /// [`Self::fill`] for heights within the space.
    pub(super) fn fill_through_layers(&mut self, [x, z]: [i32; 2], ys: Range<i32>, cell: Cell, own: &Mask) {
        let Self { layers: Layers { frame, turns, masks, recorder }, sheet, .. } = self;
        let (mut sets, mut is_placed) = (SmallVec::<[_; 4]>::new(), true);
        for mask in masks.iter().map(|mask| &**mask).chain([own]) {
            match mask.replaceable_by(cell) {
                Some(replaceable) => sets.extend((!replaceable.is_everything()).then_some(replaceable)),
                None if recorder.is_none() => return,
                None => is_placed = false,
            }
        }
        let allows = |present| is_placed && sets.iter().all(|set| set.contains(present));
        let cell = turns.iter().rev().fold(cell, |cell, (rotation, _)| cell.rotated(rotation));
        let mut write = |ys: Range<i32>| {
            let [x, y, z] = frame.map_or([x, ys.start, z], |frame| frame.to_world([x, ys.start, z]));
            let ys = y..y + ys.len() as i32;
            if let Some(recorder) = recorder {
                recorder.write([x, z], ys.clone(), cell, sheet.column(x, z), allows);
            }
            sheet.write([x, z], ys, cell, (!is_placed || !sets.is_empty()).then_some(allows));
        };
        match *frame {
            Some(frame) if !frame.axes.is_upright() => ys.for_each(|y| write(y..y + 1)),
            _ => write(ys),
        }
    }
}
