//! The props that walk a scanner's stream to find places for another prop.

use smallvec::SmallVec;
use worldloom_noise::PositionSeeder;

use super::{Canvas, Prop, Site};
use crate::pattern::{Pattern, Verdict};
use crate::rotation::Rotation;
use crate::scanner::{Next, Scanner};
use crate::space::BlockPos;

#[derive(Debug)]
pub struct Locator {
    pub scanner: Scanner,
    pub pattern: Pattern,
    pub prop: Prop,
    pub goal: Goal,
}

#[derive(Debug)]
pub enum Goal {
    /// A `Locator` places its prop at so many positions.
    Places(usize),
    /// An `Orienter` stops at the first position where its pattern holds under one of some rotations.
    Orientation(Vec<Rotation>, Selection),
}

/// Which of the rotations that fit are used.
#[derive(Debug)]
pub enum Selection {
    First,
    All,
    Random(PositionSeeder),
}

impl Locator {
    pub(super) fn generate(&self, start: BlockPos, site: &Site, canvas: &mut Canvas) -> bool {
        match &self.goal {
            Goal::Places(cap) => self.locate(start, *cap, site, canvas),
            Goal::Orientation(rotations, selection) => self.orient(start, rotations, selection, site, canvas),
        }
    }

    fn locate(&self, start: BlockPos, mut left: usize, site: &Site, canvas: &mut Canvas) -> bool {
        let mut result = false;
        self.scanner.stream(start, &mut |at| {
            // A `Queue` goes on after it is told to stop.
            if left > 0 {
                let verdict = self.pattern.test(at, &site.view(canvas), site.fields);
                if !verdict.holds {
                    return Next::Pass(verdict);
                }
                left -= 1;
                result |= self.prop.generate(at, site, canvas);
            }
            if left == 0 { Next::Stop } else { Next::Pass(Verdict::here(true)) }
        });
        result
    }

    fn orient(
        &self,
        start: BlockPos,
        all: &[Rotation],
        selection: &Selection,
        site: &Site,
        canvas: &mut Canvas,
    ) -> bool {
        let mut result = false;
        self.scanner.stream(start, &mut |at| {
            let (view, mut passed) = (site.view(canvas), Verdict::throughout(false));
            let mut valid = SmallVec::<[_; 4]>::new();
            for rotation in all {
                let verdict = self.pattern.test_turned(at, rotation.axes, &view, site.fields);
                valid.extend(verdict.holds.then_some(rotation));
                (passed.below, passed.above) = (passed.below.min(verdict.below), passed.above.min(verdict.above));
            }
            let used = match selection {
                _ if valid.is_empty() => return Next::Pass(passed),
                Selection::First => &valid[..1],
                Selection::All => &valid,
                Selection::Random(seeder) => &valid[seeder.at_block(at).next_below(valid.len() as i32) as usize..][..1],
            };
            used.iter().for_each(|rotation| result = self.prop.generate_turned(at, rotation, site, canvas));
            Next::Stop
        });
        result
    }
}
