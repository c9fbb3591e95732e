//! The scanners of Update 4, which know no pattern: they offer positions until they are told to stop.

use std::ops::Range;

use worldloom_noise::PositionSeeder;

use super::Scanner;
use crate::extent::Extent;
use crate::pattern::Verdict;
use crate::space::{BlockPos, moved};

/// The offsets from which a stream starts its child.
#[derive(Debug)]
pub enum Walk {
    Line {
        axis: usize,
        range: Range<i32>,
        ascending: bool,
    },
    Random {
        axis: usize,
        range: Range<i32>,
        seeder: PositionSeeder,
    },
    /// Quirk: the game keeps each offset in three bytes, so far ones wrap round (`scanner-radial`).
    Radial {
        bounds: Extent,
        offsets: Vec<[i8; 3]>,
    },
}

/// What the consumer of a stream says about a position.
pub enum Next {
    /// Go on. The blocks that the verdict vouches for may be left out.
    Pass(Verdict),
    Stop,
}

impl Scanner {
    /// Tells whether it was told to stop. Quirk: a scanner that needs a pattern offers nothing (`scanner-kinds`).
    pub fn stream(&self, start: BlockPos, consume: &mut impl FnMut(BlockPos) -> Next) -> bool {
        match self {
            Self::Nothing | Self::Column { .. } | Self::Area { .. } => false,
            Self::Origin => matches!(consume(start), Next::Stop),
            // Quirk: a stop ends only the member, and then what lies around the queue (`scanner-queue`).
            Self::Queue(members) => {
                members.iter().fold(false, |stopped, member| member.stream(start, consume) | stopped)
            }
            Self::Walk(Walk::Line { axis: 1, range, ascending }, each) if matches!(**each, Self::Origin) => {
                along_column(start, range.clone(), *ascending, consume)
            }
            Self::Walk(Walk::Radial { offsets, .. }, each) if matches!(**each, Self::Origin) => {
                around(start, offsets, consume)
            }
            Self::Walk(walk, each) => {
                let visit = |offset| each.stream(moved(start, offset), consume);
                let along = |axis: usize| move |step| std::array::from_fn(|other| if other == axis { step } else { 0 });
                match walk {
                    Walk::Line { axis, range, ascending: true } => range.clone().map(along(*axis)).any(visit),
                    Walk::Line { axis, range, ascending: false } => range.clone().rev().map(along(*axis)).any(visit),
                    Walk::Random { axis, range, seeder } => {
                        let mut random = seeder.at_block(start);
                        let draws = range.clone().map(|_| range.start + random.next_below(range.len() as i32));
                        draws.map(along(*axis)).any(visit)
                    }
                    Walk::Radial { offsets, .. } => offsets.iter().map(|offset| offset.map(i32::from)).any(visit),
                }
            }
        }
    }
}

/// The commonest stream, which passes over whole runs of blocks.
fn along_column(
    start: BlockPos,
    mut steps: Range<i32>,
    ascending: bool,
    consume: &mut impl FnMut(BlockPos) -> Next,
) -> bool {
    while let Some(step) = if ascending { steps.next() } else { steps.next_back() } {
        match consume(moved(start, [0, step, 0])) {
            Next::Stop => return true,
            Next::Pass(Verdict { above, .. }) if ascending => steps.start = steps.start.saturating_add_unsigned(above),
            Next::Pass(Verdict { below, .. }) => steps.end = steps.end.saturating_sub_unsigned(below),
        }
    }
    false
}

/// A `Radial` stream, which remembers for each column the heights that it may pass over.
fn around(start: BlockPos, offsets: &[[i8; 3]], consume: &mut impl FnMut(BlockPos) -> Next) -> bool {
    // Columns that lie a multiple of 16 apart share a slot.
    let mut slots = [None::<([i8; 2], [i8; 2])>; 256];
    for &offset @ [x, y, z] in offsets {
        let slot = &mut slots[(x as usize % 16) * 16 + z as usize % 16];
        if slot.is_some_and(|(column, [low, high])| column == [x, z] && (low..=high).contains(&y)) {
            continue;
        }
        match consume(moved(start, offset.map(i32::from))) {
            Next::Stop => return true,
            // What it placed may have changed any block.
            Next::Pass(Verdict { holds: true, .. }) => slots.fill(None),
            Next::Pass(Verdict { below, above, .. }) => {
                let [below, above] = [below, above].map(|count| count.min(255) as u8);
                *slot = Some(([x, z], [y.saturating_sub_unsigned(below), y.saturating_add_unsigned(above)]));
            }
        }
    }
    false
}

impl Walk {
    /// Every block of a box, nearest first.
    pub fn radial(bounds: Extent) -> Self {
        let along = |axis: usize| bounds.min[axis]..bounds.max[axis];
        let blocks = along(0).flat_map(|x| along(1).flat_map(move |y| along(2).map(move |z| [x, y, z])));
        let mut offsets: Vec<_> = if bounds.is_empty() { Vec::new() } else { blocks.collect() };
        offsets.sort_by_key(|offset| offset.iter().map(|&part| i64::from(part).pow(2)).sum::<i64>());
        Self::Radial { bounds, offsets: offsets.into_iter().map(|offset| offset.map(|part| part as i8)).collect() }
    }

    pub fn bounds(&self) -> Extent {
        match self {
            Self::Line { axis, range, .. } | Self::Random { axis, range, .. } => Extent::segment(*axis, range),
            Self::Radial { bounds, .. } => *bounds,
        }
    }

    /// A box around the offsets that it really gives.
    pub fn visits(&self) -> Extent {
        match self {
            Self::Radial { offsets, .. } => Extent::from_origin(offsets.iter().map(|offset| offset.map(i32::from))),
            _ => self.bounds(),
        }
    }

    pub fn steps(&self) -> usize {
        match self {
            Self::Line { range, .. } | Self::Random { range, .. } => range.len(),
            Self::Radial { offsets, .. } => offsets.len(),
        }
    }
}
