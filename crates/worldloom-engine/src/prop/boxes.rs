//! What a prop declares from Update 4 on, and what it really does. The boxes size its stage and decide which tiles try it.

use crate::extent::Extent;
use crate::pattern::Space;
use crate::rotation::Axes;
use crate::space::{BlockPos, Rect};

#[derive(Clone, Copy, Debug, Default)]
pub struct Boxes {
    pub read: Extent,
    pub write: Extent,
    /// The columns of the stage's input that it really reads, if any.
    pub looks: Option<Space>,
    /// Whether it can tell the game's tiles in other ways than by the edge of what it may read.
    pub tiled: bool,
}

impl Boxes {
    /// For a prop that reads nothing.
    pub fn writing(write: Extent) -> Self {
        Self { write, ..Self::default() }
    }

    pub fn hull_of(all: impl IntoIterator<Item = Self>) -> Self {
        all.into_iter().fold(Self::default(), |a, b| Self {
            read: a.read.hull(b.read),
            write: a.write.hull(b.write),
            looks: a.looks.into_iter().chain(b.looks).reduce(Space::merge),
            tiled: a.tiled || b.tiled,
        })
    }

    pub fn moved(self, by: [i32; 3]) -> Self {
        Self {
            read: self.read.moved(by),
            write: self.write.moved(by),
            looks: self.looks.map(|it| it.moved(by)),
            ..self
        }
    }

    /// A prop that is tipped over meets the sides of a tile where it looks for the top and bottom of the world.
    pub fn turned(self, axes: Axes) -> Self {
        Self {
            read: self.read.turned(axes),
            write: self.write.turned(axes),
            looks: self.looks.map(|columns| columns.turned(axes)),
            tiled: self.tiled || !axes.is_upright(),
        }
    }

    /// Whether the game tries the prop at this position, given the columns that it may write and read.
    pub fn passes_gate(&self, at: BlockPos, unit: Rect, view: Rect) -> bool {
        self.write.moved(at).meets(Extent::over(unit))
            && (self.read.is_empty() || self.read.moved(at).meets(Extent::over(view)))
    }

    /// Whether it does the same in every tile whose view holds these columns.
    pub fn is_plain_within(&self, at: BlockPos, view: Rect) -> bool {
        let is_inside = |Space { lo, hi }: Space| {
            (0..2).all(|i| i64::from(view.min[i]) <= lo[2 * i] && hi[2 * i] <= i64::from(view.max[i]))
        };
        !self.tiled && self.looks.is_none_or(|looks| is_inside(looks.moved(at)))
    }

    /// Whether a `Cluster` keeps a child that declares this.
    pub fn is_one_column(&self) -> bool {
        [self.read, self.write].iter().all(|extent| extent.columns() == Rect::of_column([0; 3]))
    }
}
