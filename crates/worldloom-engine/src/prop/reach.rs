//! How far a prop declares that it reads and writes. That sizes its stage's margin, and decides which tiles try it.

use std::array;

use crate::pattern::Space;
use crate::space::{BlockPos, Rect, WORLD_HEIGHTS};

#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// On x and on z.
    pub read: [i64; 2],
    pub write: [i64; 2],
    read_box: Space,
    gate: Space,
    /// Whether it keeps within what it declares, so that it gives the same blocks with or without the game's tiles.
    pub plain: bool,
}

impl Reach {
    pub const NONE: Self =
        Self { read: [0; 2], write: [0; 2], read_box: Space::EMPTY, gate: Space::EMPTY, plain: true };

    pub fn new(read: [i64; 2], write: [i64; 2], plain: bool) -> Self {
        let gate = Space::around(array::from_fn(|axis| read[axis] + write[axis]));
        Self { read, write, read_box: Space::around(read), gate, plain }
    }

    pub fn with_read_box(self, read_box: Space) -> Self {
        Self { read_box, ..self }
    }

    pub fn hull(self, other: Self) -> Self {
        let larger = |a: [i64; 2], b: [i64; 2]| array::from_fn(|axis| a[axis].max(b[axis]));
        let around = |boxes: [Space; 2]| Space::merged(boxes.into_iter().filter(|space| !space.is_void()));
        Self {
            read: larger(self.read, other.read),
            write: larger(self.write, other.write),
            read_box: around([self.read_box, other.read_box]),
            gate: around([self.gate, other.gate]),
            plain: self.plain && other.plain,
        }
    }

    pub fn moved(self, by: [i32; 3]) -> Self {
        let (read_box, gate) = (self.read_box.moved(by), self.gate.moved(by));
        Self { read: read_box.reach(), write: gate.reach(), read_box, gate, plain: self.plain }
    }

    /// Whether a `Cluster` keeps a child that declares this.
    pub fn is_one_column(self) -> bool {
        self.margin() == [0; 2] && self.read_box.is_one_column_wide() && self.gate.is_one_column_wide()
    }

    pub fn margin(self) -> [i64; 2] {
        array::from_fn(|axis| self.read[axis] + self.write[axis])
    }

    /// Whether the game tries the prop at this position for any of these columns.
    pub fn passes_gate(&self, at: BlockPos, columns: Rect) -> bool {
        let Space { lo, hi } = self.gate.moved(at);
        let ranges = [columns.xs(), WORLD_HEIGHTS, columns.zs()];
        (0..3).all(|axis| lo[axis] < ranges[axis].end.into() && hi[axis] > ranges[axis].start.into())
    }

    /// The columns that a plain prop at this position can write.
    pub fn writes(&self, at: BlockPos) -> Rect {
        Rect::of_column(at).grown(self.write.map(|reach| reach as i32))
    }
}
