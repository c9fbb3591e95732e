//! What a prop reads.

use crate::chunk::{Stretch, run_at};
use crate::extent::Extent;
use crate::material::Cell;
use crate::rotation::{Axes, Frame};
use crate::space::BlockPos;

/// Somewhere that columns are kept.
pub trait Blocks {
    fn column(&self, x: i32, z: i32) -> &[Stretch<Cell>];
}

/// The blocks that a scan may read. All others are outside.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub blocks: &'a dyn Blocks,
    /// In the view's own coordinates.
    pub bounds: Extent,
    /// Nothing unless the view is rotated.
    pub frame: Option<Frame>,
    /// Whether a look vouches for the whole run that it lands in. The reference evaluator goes block by block.
    pub by_runs: bool,
}

/// What a position holds, and how many blocks below and above it hold the same.
pub struct Seen {
    /// Nothing outside.
    pub cell: Option<Cell>,
    pub below: u32,
    pub above: u32,
}

impl View<'_> {
    #[inline]
    pub fn contains(&self, at: BlockPos) -> bool {
        self.bounds.contains(at)
    }

    #[inline(always)]
    pub fn look(&self, at: BlockPos) -> Seen {
        if !self.contains(at) {
            return Seen { cell: None, below: 0, above: 0 };
        }
        let [x, y, z] = self.frame.map_or(at, |frame| frame.to_world(at));
        let (run, cell) = run_at(self.blocks.column(x, z), y);
        let (below, above) = if self.by_runs { (y - run.start, run.end - 1 - y) } else { (0, 0) };
        Seen { cell: Some(cell), below: below as u32, above: above as u32 }
    }

    /// The same blocks, rotated about one of them.
    pub fn turned(&self, axes: Axes, pivot: BlockPos) -> Self {
        Self {
            blocks: self.blocks,
            bounds: self.bounds.seen_through(axes, pivot),
            frame: Some(Frame::turned(self.frame, axes, pivot)),
            by_runs: self.by_runs && axes.is_upright(),
        }
    }
}
