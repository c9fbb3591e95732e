//! Scanners: where a prop tries its pattern, and in what order.

mod link;

use std::ops::Range;

use smallvec::SmallVec;
use worldloom_noise::PositionSeeder;

use crate::pattern::{Space, Verdict};
use crate::space::{BlockPos, WORLD_HEIGHTS, moved, overlap};

pub type Found = SmallVec<[BlockPos; 4]>;

#[derive(Debug)]
pub enum Scanner {
    /// A skipped scanner.
    Nothing,
    Origin,
    Column {
        heights: Heights,
        cap: usize,
        order: Order,
    },
    Area {
        range: i32,
        offsets: Vec<[i32; 3]>,
        cap: usize,
        each: Box<Scanner>,
    },
}

#[derive(Debug)]
pub struct Heights {
    /// What they count from; the origin's own height if nothing.
    base: Option<i32>,
    range: Range<i32>,
}

#[derive(Debug)]
pub enum Order {
    Downward,
    Upward,
    Darts(PositionSeeder),
    PickAmongAll(PositionSeeder),
}

impl Scanner {
    pub fn scan(&self, origin: BlockPos, test: &impl Fn(BlockPos) -> Verdict) -> Found {
        match self {
            Self::Nothing | Self::Area { cap: 0, .. } | Self::Column { cap: 0, .. } => Found::new(),
            Self::Origin => test(origin).holds.then_some(origin).into_iter().collect(),
            Self::Column { heights, cap, order } => order.scan(origin, heights.at(origin), *cap, test),
            Self::Area { offsets, cap, each, .. } => {
                offsets.iter().flat_map(|&offset| each.scan(moved(origin, offset), test)).take(*cap).collect()
            }
        }
    }

    /// The columns that it declares. Quirk: an `Area` leaves out its child's (`scanner-area-nested-space`).
    pub fn space(&self) -> Space {
        match self {
            Self::Nothing => Space::EMPTY,
            Self::Origin | Self::Column { .. } => Space::COLUMN,
            &Self::Area { range, .. } => Space::spanning([-range, 0, -range], [range, -1, range]),
        }
    }

    /// The columns that it really visits.
    pub fn visits(&self) -> Space {
        match self {
            Self::Area { each, .. } => each.visits().stack(self.space()),
            _ => Space::COLUMN,
        }
    }
}

impl Heights {
    fn at(&self, origin: BlockPos) -> Range<i32> {
        let base = self.base.unwrap_or(origin[1]);
        overlap(base.wrapping_add(self.range.start)..base.wrapping_add(self.range.end), WORLD_HEIGHTS)
    }
}

impl Order {
    fn scan(&self, origin: BlockPos, ys: Range<i32>, cap: usize, test: &impl Fn(BlockPos) -> Verdict) -> Found {
        let at = |y| [origin[0], y, origin[2]];
        let mut found = Found::new();
        match self {
            Self::Downward => return matches(origin, ys, true, test).take(cap).collect(),
            Self::Upward => return matches(origin, ys, false, test).take(cap).collect(),
            Self::Darts(seeder) => {
                let (mut random, count) = (seeder.at_block(origin), ys.len() as i32);
                for _ in 0..count {
                    let target = at(ys.start + random.next_below(count));
                    if !found.contains(&target) && test(target).holds {
                        found.push(target);
                    }
                    if found.len() == cap {
                        break;
                    }
                }
            }
            Self::PickAmongAll(seeder) => {
                let all: Found = matches(origin, ys, false, test).collect();
                if all.len() <= cap {
                    return all;
                }
                let mut random = seeder.at_block(origin);
                // Quirk: a pick that repeats is not drawn again.
                for pick in (0..cap).map(|_| all[random.next_below(all.len() as i32) as usize]) {
                    if !found.contains(&pick) {
                        found.push(pick);
                    }
                }
            }
        }
        found
    }
}

/// The positions of a column where the test holds. It passes over the blocks that a verdict vouches for.
fn matches(
    [x, _, z]: BlockPos,
    mut ys: Range<i32>,
    downward: bool,
    test: &impl Fn(BlockPos) -> Verdict,
) -> impl Iterator<Item = BlockPos> {
    std::iter::from_fn(move || {
        loop {
            let y = if downward { ys.next_back() } else { ys.next() }?;
            match test([x, y, z]) {
                Verdict { holds: true, .. } => return Some([x, y, z]),
                Verdict { below, .. } if downward => ys.end = ys.end.saturating_sub_unsigned(below),
                Verdict { above, .. } => ys.start = ys.start.saturating_add_unsigned(above),
            }
        }
    })
}
