//! How deep a block lies in solid ground, and how much room there is beyond the surface.

use super::Counter;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    pub into_floor: i32,
    pub into_ceiling: i32,
    pub above_floor: i32,
    pub below_ceiling: i32,
}

impl Counters {
    /// The space at the top of a column.
    pub const OPEN_SKY: i32 = i32::MAX / 2;
    /// The space at its bottom. Quirk: it wraps round over two free blocks (`material-space-extremes`).
    pub const OPEN_VOID: i32 = i32::MAX;

    /// The counters of each block of a column, upward, from which of them are solid.
    pub fn of_column(solid: &[bool]) -> Vec<Self> {
        let mut column = vec![Self::default(); solid.len()];
        let upward = walk(solid.iter(), Self::OPEN_VOID);
        column.iter_mut().zip(upward).for_each(|(block, step)| (block.into_ceiling, block.below_ceiling) = step);
        let downward = walk(solid.iter().rev(), Self::OPEN_SKY);
        column.iter_mut().rev().zip(downward).for_each(|(block, step)| (block.into_floor, block.above_floor) = step);
        column
    }

    /// Likewise for a stretch whose two ends count as 0 for all. At `restart`, counting upward starts as in a whole column.
    pub fn between_ends(solid: &[bool], restart: Option<usize>) -> Vec<Self> {
        let mut column = vec![Self::default(); solid.len()];
        let step = |(depth, space): (i32, i32), was_solid, is_solid| match (was_solid, is_solid) {
            (_, true) => (depth + 1, space),
            (true, false) => (0, 0),
            (false, false) => (0, space.wrapping_add(1)),
        };
        let (mut upward, mut downward) = ((0, 0), (0, 0));
        let inner = 1..solid.len().saturating_sub(1);
        for (up, down) in inner.clone().zip(inner.rev()) {
            upward = if restart == Some(up) {
                (solid[up].into(), Self::OPEN_VOID)
            } else {
                step(upward, solid[up - 1], solid[up])
            };
            downward = step(downward, solid[down + 1], solid[down]);
            (column[up].into_ceiling, column[up].below_ceiling) = upward;
            (column[down].into_floor, column[down].above_floor) = downward;
        }
        column
    }

    pub fn get(&self, counter: Counter) -> i32 {
        match counter {
            Counter::IntoFloor => self.into_floor,
            Counter::IntoCeiling => self.into_ceiling,
            Counter::AboveFloor => self.above_floor,
            Counter::BelowCeiling => self.below_ceiling,
        }
    }
}

/// The depth and the space of each block in turn. Quirk: a gap counts one less than its height.
fn walk<'a>(solid: impl Iterator<Item = &'a bool>, open: i32) -> impl Iterator<Item = (i32, i32)> {
    solid.scan(None, move |before: &mut Option<(i32, i32)>, &solid| {
        *before = Some(match *before {
            None => (solid.into(), open),
            Some((depth, space)) if solid => (depth + 1, space),
            Some((0, space)) => (0, space.wrapping_add(1)),
            Some(_) => (0, 0),
        });
        *before
    })
}
