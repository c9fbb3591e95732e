//! Scanners: where a prop tries its pattern, and in what order.

mod link;
mod stream;

use std::ops::Range;

use smallvec::SmallVec;
pub use stream::Next;
use stream::Walk;
use worldloom_noise::PositionSeeder;

use crate::extent::Extent;
use crate::pattern::{Space, Verdict};
use crate::space::{BlockPos, moved, overlap};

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
        /// Quirk: from Update 4 on its child counts what earlier columns found against its own cap (`scanner-legacy`).
        shares_list: bool,
    },
    Walk(Walk, Box<Scanner>),
    Queue(Vec<Scanner>),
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
    /// Quirk: from Update 4 on it finds nothing unless there are more matches than its cap (`scanner-legacy`).
    PickAmongAll {
        seeder: PositionSeeder,
        takes_few: bool,
    },
}

impl Scanner {
    /// Adds the positions where the test holds, with columns cut to the heights that can be read. A stream adds none.
    pub fn scan(
        &self,
        origin: BlockPos,
        readable: &Range<i32>,
        test: &impl Fn(BlockPos) -> Verdict,
        found: &mut Found,
    ) {
        match self {
            Self::Nothing
            | Self::Walk(..)
            | Self::Queue(_)
            | Self::Area { cap: 0, .. }
            | Self::Column { cap: 0, .. } => {}
            Self::Origin => found.extend(test(origin).holds.then_some(origin)),
            Self::Column { heights, cap, order } => {
                order.scan(origin, heights.at(origin, readable.clone()), *cap, test, found)
            }
            Self::Area { offsets, cap, each, shares_list, .. } => {
                for &offset in offsets {
                    let mut own = Found::new();
                    each.scan(moved(origin, offset), readable, test, if *shares_list { found } else { &mut own });
                    found.extend(own);
                    if found.len() >= *cap {
                        return found.truncate(*cap);
                    }
                }
            }
        }
    }

    /// The columns that it declares. Quirk: an `Area` leaves out its child's (`scanner-area-nested-space`).
    pub fn space(&self) -> Space {
        match self {
            Self::Nothing | Self::Walk(..) | Self::Queue(_) => Space::EMPTY,
            Self::Origin | Self::Column { .. } => Space::COLUMN,
            &Self::Area { range, .. } => Space::spanning([-range, 0, -range], [range, -1, range]),
        }
    }

    /// The columns that it really visits.
    pub fn visits(&self) -> Space {
        match self {
            Self::Area { each, .. } => each.visits().stack(self.space()),
            Self::Walk(walk, each) => each.visits().stack(Space::from(walk.visits()).merge(Space::COLUMN)),
            Self::Queue(members) => members.iter().map(Self::visits).fold(Space::COLUMN, Space::merge),
            _ => Space::COLUMN,
        }
    }

    /// The box that it declares from Update 4 on, however it is used.
    pub fn bounds(&self) -> Extent {
        match self {
            Self::Nothing => Extent::EMPTY,
            Self::Origin => Extent::BLOCK,
            Self::Column { heights: Heights { base: None, range }, .. } => Extent::segment(1, range),
            Self::Column { .. } => Extent::segment(1, &(-(1 << 30)..(1 << 30) - 1)),
            Self::Area { offsets, each, .. } => {
                let each = each.bounds();
                Extent::hull_of(offsets.iter().map(|&offset| each.moved(offset)))
            }
            Self::Walk(walk, each) => walk.bounds().stack(each.bounds()),
            Self::Queue(members) => Extent::hull_of(members.iter().map(Self::bounds)),
        }
    }

    /// At most how many positions its stream has.
    fn steps(&self) -> f64 {
        match self {
            Self::Walk(walk, each) => walk.steps() as f64 * each.steps(),
            Self::Queue(members) => members.iter().map(Self::steps).sum::<f64>().max(1.0),
            _ => 1.0,
        }
    }
}

impl Heights {
    fn at(&self, origin: BlockPos, readable: Range<i32>) -> Range<i32> {
        let base = self.base.unwrap_or(origin[1]);
        overlap(base.wrapping_add(self.range.start)..base.wrapping_add(self.range.end), readable)
    }
}

impl Order {
    fn scan(
        &self,
        origin: BlockPos,
        ys: Range<i32>,
        cap: usize,
        test: &impl Fn(BlockPos) -> Verdict,
        found: &mut Found,
    ) {
        let before = found.len();
        match self {
            Self::Downward | Self::Upward => {
                let room = cap.saturating_sub(before).max(1);
                found.extend(matches(origin, ys, matches!(self, Self::Downward), test).take(room));
            }
            Self::Darts(seeder) => {
                // Most columns have few matches or none, and finding them all takes fewer tests than the darts would.
                const FEW: usize = 4;
                let first: Found = matches(origin, ys.clone(), false, test).take(FEW).collect();
                let is_hit = |at| if first.len() < FEW { first.contains(&at) } else { test(at).holds };
                let (mut random, count) = (seeder.at_block(origin), ys.len() as i32);
                for _ in 0..if first.is_empty() { 0 } else { count } {
                    let target = [origin[0], ys.start + random.next_below(count), origin[2]];
                    if is_hit(target) && !found[before..].contains(&target) {
                        found.push(target);
                        if found.len() == cap {
                            break;
                        }
                    }
                }
            }
            Self::PickAmongAll { seeder, takes_few } => {
                let all: Found = matches(origin, ys, false, test).collect();
                if all.len() <= cap {
                    return found.extend(all.into_iter().filter(|_| *takes_few));
                }
                let mut random = seeder.at_block(origin);
                // Quirk: a pick that repeats is not drawn again.
                for pick in (0..cap).map(|_| all[random.next_below(all.len() as i32) as usize]) {
                    if !found[before..].contains(&pick) {
                        found.push(pick);
                    }
                }
            }
        }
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
