//! The boxes that patterns, scanners and props declare from Update 4 on. They wrap round as the game's do.

use std::array;
use std::ops::Range;

use worldloom_pack::model;

use crate::rotation::Axes;
use crate::space::{BlockPos, Rect, WORLD_HEIGHTS, moved};

/// The blocks from `min` to just short of `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    pub min: [i32; 3],
    pub max: [i32; 3],
}

impl Extent {
    pub const EMPTY: Self = Self { min: [0; 3], max: [0; 3] };
    pub const BLOCK: Self = Self { min: [0; 3], max: [1; 3] };

    /// From any two opposite corners, of which the larger is not included.
    pub fn between(a: [i32; 3], b: [i32; 3]) -> Self {
        Self { min: array::from_fn(|i| a[i].min(b[i])), max: array::from_fn(|i| a[i].max(b[i])) }
    }

    pub(crate) fn of(Rect { min, max }: Rect, heights: Range<i32>) -> Self {
        Self { min: [min[0], heights.start, min[1]], max: [max[0], heights.end, max[1]] }
    }

    /// The whole height of the world over some columns.
    pub(crate) fn over(columns: Rect) -> Self {
        Self::of(columns, WORLD_HEIGHTS)
    }

    /// One block across, between two offsets along an axis.
    pub fn segment(axis: usize, ends: &Range<i32>) -> Self {
        let Self { mut min, mut max } = Self::BLOCK;
        (min[axis], max[axis]) = (ends.start, ends.end);
        Self::between(min, max)
    }

    /// The smallest box that holds some blocks and has the corner of block (0, 0, 0) in it or on it.
    pub fn from_origin(blocks: impl IntoIterator<Item = BlockPos>) -> Self {
        blocks.into_iter().fold(Self::EMPTY, |Self { min, max }, at| Self {
            min: array::from_fn(|axis| min[axis].min(at[axis])),
            max: array::from_fn(|axis| max[axis].max(at[axis].saturating_add(1))),
        })
    }

    #[inline]
    pub(crate) fn columns(self) -> Rect {
        Rect { min: [self.min[0], self.min[2]], max: [self.max[0], self.max[2]] }
    }

    #[inline]
    pub fn heights(self) -> Range<i32> {
        self.min[1]..self.max[1]
    }

    pub fn is_empty(self) -> bool {
        (0..3).any(|axis| self.min[axis] >= self.max[axis])
    }

    #[inline]
    pub fn contains(self, at: BlockPos) -> bool {
        (0..3).all(|axis| self.min[axis] <= at[axis] && at[axis] < self.max[axis])
    }

    pub fn covers(self, other: Self) -> bool {
        (0..3).all(|axis| self.min[axis] <= other.min[axis] && other.max[axis] <= self.max[axis])
    }

    pub fn meets(self, other: Self) -> bool {
        (0..3).all(|axis| self.min[axis] < other.max[axis] && self.max[axis] > other.min[axis])
    }

    /// The largest of its coordinates, whatever their signs.
    pub fn farthest(self) -> f64 {
        self.min.into_iter().chain(self.max).map(|end| f64::from(end).abs()).fold(0.0, f64::max)
    }

    /// How far it goes from its position on x or z.
    pub fn reach(self) -> i64 {
        let ends = [0, 2].map(|axis| (-i64::from(self.min[axis])).max(i64::from(self.max[axis]) - 1));
        if self.is_empty() { 0 } else { ends[0].max(ends[1]) }
    }

    pub fn moved(self, by: [i32; 3]) -> Self {
        Self { min: moved(self.min, by), max: moved(self.max, by) }
    }

    /// Empty boxes do not count.
    pub fn hull(self, other: Self) -> Self {
        match () {
            () if other.is_empty() => self,
            () if self.is_empty() => other,
            () => Self {
                min: array::from_fn(|axis| self.min[axis].min(other.min[axis])),
                max: array::from_fn(|axis| self.max[axis].max(other.max[axis])),
            },
        }
    }

    pub fn hull_of(boxes: impl IntoIterator<Item = Self>) -> Self {
        boxes.into_iter().fold(Self::EMPTY, Self::hull)
    }

    /// Itself, and `other` placed at each of its blocks. It stays as it is if either is empty.
    pub fn stack(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return self;
        }
        self.hull(other.moved(self.min)).hull(other.moved(moved(self.max, [-1; 3])))
    }

    /// Where the position can be, as seen from one of its blocks.
    pub fn flipped(self) -> Self {
        let flip = |corner: [i32; 3]| corner.map(|end| 1_i32.wrapping_sub(end));
        if self.is_empty() { self } else { Self { min: flip(self.max), max: flip(self.min) } }
    }

    /// Turned about block (0, 0, 0).
    pub fn turned(self, axes: Axes) -> Self {
        if self.is_empty() { self } else { self.turned_about(axes, [0; 3]) }
    }

    /// The same bounds in the coordinates of a view that is rotated about a block.
    pub fn seen_through(self, axes: Axes, pivot: BlockPos) -> Self {
        self.turned_about(axes.inverse(), pivot)
    }

    fn turned_about(self, axes: Axes, pivot: BlockPos) -> Self {
        let from_pivot = |corner: [i32; 3]| array::from_fn(|axis| i64::from(corner[axis]) - i64::from(pivot[axis]));
        let back = |corner: [i64; 3]| {
            array::from_fn(|axis| {
                (corner[axis] + i64::from(pivot[axis])).clamp(i32::MIN.into(), i32::MAX.into()) as i32
            })
        };
        let [min, max] = axes.apply_to_box(from_pivot(self.min), from_pivot(self.max)).map(back);
        Self { min, max }
    }
}

impl From<&model::BlockBounds> for Extent {
    fn from(bounds: &model::BlockBounds) -> Self {
        Self::between(bounds.point_a.to_array(), bounds.point_b.to_array())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_that_wraps_round_counts_as_empty() {
        let column = Extent::segment(1, &(-(1 << 30)..(1 << 30) - 1));
        let wide = Extent { min: [-3, -(1 << 30) - 5, 0], max: [4, 1, 1] };
        assert_eq!(column.stack(wide), Extent { min: [-3, -(1 << 30), 0], max: [4, (1 << 30) - 1, 1] });
        assert_eq!(Extent::EMPTY.stack(wide), Extent::EMPTY);
    }
}
