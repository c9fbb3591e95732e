//! The boxes that patterns, scanners and props declare. They can be too small or too large, and that shows in the blocks.

use std::array;

use crate::extent::Extent;
use crate::rotation::Axes;

/// On each axis, from `lo` to just short of `hi`. Wide enough for any sum of a pack's numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Space {
    pub lo: [i64; 3],
    pub hi: [i64; 3],
}

impl Space {
    /// Not treated specially: the formulas apply to its numbers as to any others.
    pub const EMPTY: Self = Self { lo: [0; 3], hi: [0; 3] };
    /// The position's own column.
    pub const COLUMN: Self = Self { lo: [0; 3], hi: [1, 0, 1] };

    /// Both corners are included.
    pub fn spanning(min: [i32; 3], max: [i32; 3]) -> Self {
        Self { lo: min.map(i64::from), hi: max.map(|high| i64::from(high) + 1) }
    }

    /// So many columns to each side on x and z, one block high.
    pub fn around([x, z]: [i64; 2]) -> Self {
        Self { lo: [-x, 0, -z], hi: [x + 1, 1, z + 1] }
    }

    pub fn moved(self, by: [i32; 3]) -> Self {
        let shift = |ends: [i64; 3]| array::from_fn(|axis| ends[axis] + i64::from(by[axis]));
        Self { lo: shift(self.lo), hi: shift(self.hi) }
    }

    /// Turned about the position. Its heights are not to be relied on, so once tipped over it may be anywhere.
    pub fn turned(self, axes: Axes) -> Self {
        let [lo, hi] = axes.apply_to_box(self.lo, self.hi);
        if axes.is_upright() { Self { lo, hi } } else { Self::around([i32::MAX.into(); 2]) }
    }

    pub fn merge(self, other: Self) -> Self {
        Self {
            lo: array::from_fn(|axis| self.lo[axis].min(other.lo[axis])),
            hi: array::from_fn(|axis| self.hi[axis].max(other.hi[axis])),
        }
    }

    /// The merge of all; empty if there are none.
    pub fn merged(spaces: impl IntoIterator<Item = Self>) -> Self {
        spaces.into_iter().reduce(Self::merge).unwrap_or(Self::EMPTY)
    }

    /// `base`, widened by how far `self` reaches from its own position.
    pub fn stack(self, base: Self) -> Self {
        // Nesting can double a space at each level. This is past every limit, and leaves room for further sums.
        const FAR: i64 = 1 << 48;
        Self {
            lo: array::from_fn(|axis| (base.lo[axis] + self.lo[axis].min(0)).max(-FAR)),
            hi: array::from_fn(|axis| (base.hi[axis] + (self.hi[axis] - 1).max(0)).min(FAR)),
        }
    }

    /// How far it goes on x and on z. Quirk: the empty space goes 1.
    pub fn reach(self) -> [i64; 2] {
        [0, 2].map(|axis| self.lo[axis].saturating_abs().max((self.hi[axis] - 1).abs()))
    }

    pub fn is_void(self) -> bool {
        (0..3).any(|axis| self.lo[axis] >= self.hi[axis])
    }

    pub fn is_one_column_wide(self) -> bool {
        [0, 2].iter().all(|&axis| self.hi[axis] - self.lo[axis] == 1)
    }

    /// Whether its columns, with the position's own, include those of `other`.
    pub fn covers(self, other: Self) -> bool {
        let own = self.merge(Self::COLUMN);
        [0, 2].iter().all(|&axis| own.lo[axis] <= other.lo[axis] && other.hi[axis] <= own.hi[axis])
    }
}

impl From<Extent> for Space {
    fn from(Extent { min, max }: Extent) -> Self {
        Self { lo: min.map(i64::from), hi: max.map(i64::from) }
    }
}
