//! Quarter turns of space, and what they do to a block's own rotation.

use std::array;

use worldloom_pack::model;

use crate::space::{BlockPos, Point, moved};

/// One of the 24 ways to turn a cube: each coordinate of the result is one of the input, perhaps negated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axes {
    from: [u8; 3],
    sign: [i8; 3],
}

/// How a release reads yaw, pitch and roll, and combines two rotations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Angles {
    /// Pitch, yaw, roll. Quirk: two rotations are added angle by angle, which is right only in simple cases.
    Added,
    /// Roll, pitch, yaw.
    Composed,
}

impl Axes {
    const NONE: Self = Self { from: [0, 1, 2], sign: [1, 1, 1] };
    const YAW: Self = Self { from: [2, 1, 0], sign: [1, 1, -1] };
    const PITCH: Self = Self { from: [0, 2, 1], sign: [1, -1, 1] };
    const ROLL: Self = Self { from: [1, 0, 2], sign: [-1, 1, 1] };

    /// From a rotation index: yaw + 4·pitch + 16·roll.
    pub fn of(index: u8, angles: Angles) -> Self {
        let [yaw, pitch, roll] = [(Self::YAW, index % 4), (Self::PITCH, index / 4 % 4), (Self::ROLL, index / 16)];
        let order = if angles == Angles::Added { [pitch, yaw, roll] } else { [roll, pitch, yaw] };
        order.into_iter().flat_map(|(step, count)| (0..count).map(move |_| step)).fold(Self::NONE, Self::then)
    }

    pub fn yaw(quarter_turns: u8) -> Self {
        Self::of(quarter_turns % 4, Angles::Composed)
    }

    fn then(self, next: Self) -> Self {
        let from = next.from.map(usize::from);
        Self { from: from.map(|axis| self.from[axis]), sign: array::from_fn(|i| next.sign[i] * self.sign[from[i]]) }
    }

    pub fn inverse(self) -> Self {
        let mut inverse = self;
        for axis in 0..3 {
            let from = usize::from(self.from[axis]);
            (inverse.from[from], inverse.sign[from]) = (axis as u8, self.sign[axis]);
        }
        inverse
    }

    /// Whether up stays up.
    #[inline]
    pub fn is_upright(self) -> bool {
        self.from[1] == 1 && self.sign[1] == 1
    }

    #[inline]
    pub fn apply(self, v: [i32; 3]) -> [i32; 3] {
        array::from_fn(|axis| v[usize::from(self.from[axis])].wrapping_mul(self.sign[axis].into()))
    }

    /// The blocks from `min` to just short of `max`, turned about block (0, 0, 0).
    pub fn apply_to_box(self, min: [i64; 3], max: [i64; 3]) -> [[i64; 3]; 2] {
        let ends: [_; 3] = array::from_fn(|axis| {
            let from = usize::from(self.from[axis]);
            if self.sign[axis] > 0 { [min[from], max[from]] } else { [1 - max[from], 1 - min[from]] }
        });
        [0, 1].map(|end| ends.map(|pair| pair[end]))
    }
}

/// The rotation of a view.
#[derive(Clone, Debug)]
pub struct Rotation {
    pub axes: Axes,
    /// What each rotation index of a block becomes.
    indices: [u8; 64],
}

impl Rotation {
    pub fn new(written: &model::Rotation, angles: Angles) -> Self {
        let own = written.yaw as u8 + 4 * written.pitch as u8 + 16 * written.roll as u8;
        let axes = Axes::of(own, angles);
        // Each of the 24 is written in one way: never with a pitch of a half turn, and with a roll only without a pitch.
        let spellings = (0..64).filter(|index| index / 4 % 4 == 0 || (index / 4 % 4 != 2 && index / 16 == 0));
        let spellings: Vec<_> = spellings.map(|index| (Axes::of(index, angles), index)).collect();
        let turned = |block: u8| match angles {
            Angles::Added => [0x03, 0x0c, 0x30].iter().map(|bits| ((block & bits) + (own & bits)) & bits).sum(),
            Angles::Composed if block == 0 || own == 0 => block | own,
            Angles::Composed => {
                let both = Axes::of(block, angles).then(axes);
                spellings.iter().find(|spelling| spelling.0 == both).map_or(0, |spelling| spelling.1)
            }
        };
        Self { axes, indices: array::from_fn(|block| turned(block as u8)) }
    }

    pub fn is_none(&self) -> bool {
        self.indices[0] == 0
    }

    #[inline]
    pub fn of_block(&self, index: u8) -> u8 {
        self.indices[usize::from(index % 64)]
    }

    /// A point, turned about the centre of a block.
    pub fn of_point(&self, point: Point, pivot: BlockPos) -> Point {
        let centre = pivot.map(|coordinate| f64::from(coordinate) + 0.5);
        array::from_fn(|axis| {
            let from = usize::from(self.axes.from[axis]);
            centre[axis] + (point[from] - centre[from]) * f64::from(self.axes.sign[axis])
        })
    }
}

/// Leads from the coordinates of a prop below some rotators to those of the world.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub axes: Axes,
    shift: [i32; 3],
}

impl Frame {
    /// One more rotation, inside `outer`.
    pub fn turned(outer: Option<Self>, axes: Axes, pivot: BlockPos) -> Self {
        let shift = moved(pivot, axes.apply(pivot).map(i32::wrapping_neg));
        outer.map_or(Self { axes, shift }, |outer| Self { axes: axes.then(outer.axes), shift: outer.to_world(shift) })
    }

    #[inline]
    pub fn to_world(self, at: BlockPos) -> BlockPos {
        moved(self.axes.apply(at), self.shift)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rotation(index: u8) -> Rotation {
        use model::Turn::*;
        let [yaw, pitch, roll] =
            [0, 2, 4].map(|bit| [None, Ninety, OneEighty, TwoSeventy][usize::from(index >> bit & 3)]);
        Rotation::new(&model::Rotation { yaw, pitch, roll }, Angles::Composed)
    }

    #[test]
    fn a_turned_block_faces_as_both_rotations_say() {
        for view in (0..64).map(rotation) {
            assert_eq!(view.axes.then(view.axes.inverse()), Axes::NONE);
            for block in 0..64 {
                let [before, after] = [block, view.of_block(block)].map(|index| Axes::of(index, Angles::Composed));
                assert_eq!(after.apply([1, 2, 3]), view.axes.apply(before.apply([1, 2, 3])));
            }
        }
    }

    #[test]
    fn the_order_of_the_angles_depends_on_the_release() {
        let yaw_and_roll = 1 + 16;
        assert_eq!(Axes::of(yaw_and_roll, Angles::Added).apply([1, 2, 3]), [-2, 3, -1]);
        assert_eq!(Axes::of(yaw_and_roll, Angles::Composed).apply([1, 2, 3]), [3, 1, 2]);
    }
}
