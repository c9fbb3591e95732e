//! How a prop finds its places: a scanner, a pattern, and a rotation for each place.

use smallvec::SmallVec;
use worldloom_noise::{PositionSeeder, SeedText};
use worldloom_pack::Child;
use worldloom_pack::model::{self, Directionality, Facing};

use super::{Boxes, View};
use crate::density::Fields;
use crate::extent::Extent;
use crate::linker::Linker;
use crate::pattern::{Pattern, Space};
use crate::scanner::{Found, Scanner};
use crate::space::BlockPos;

#[derive(Debug)]
pub struct Search {
    pub(super) scanner: Scanner,
    pub(super) pattern: Pattern,
    pub turning: Turning,
}

/// Rotations are in quarter turns.
#[derive(Debug)]
pub enum Turning {
    Fixed(u8),
    Random(PositionSeeder),
    /// One of the rotations whose patterns hold.
    Towards(PositionSeeder, Vec<(Pattern, u8)>),
    /// An import of an unknown name.
    Unresolved,
}

impl Search {
    pub(crate) fn find(&self, origin: BlockPos, view: &View, fields: &dyn Fields) -> Found {
        let mut found = Found::new();
        self.scanner.scan(origin, &view.bounds.heights(), &|at| self.pattern.test(at, view, fields), &mut found);
        found
    }

    /// The rotation at a position that was found.
    pub(crate) fn turns_at(&self, at: BlockPos, view: &View, fields: &dyn Fields) -> u8 {
        match &self.turning {
            Turning::Unresolved => 0,
            Turning::Fixed(turns) => *turns,
            Turning::Random(seeder) => seeder.at_block(at).next_below(4) as u8,
            Turning::Towards(seeder, sides) => {
                let open = sides.iter().filter(|(pattern, _)| pattern.test(at, view, fields).holds);
                let open: SmallVec<[u8; 4]> = open.map(|&(_, turns)| turns).collect();
                open[seeder.at_block(at).next_below(open.len() as i32) as usize]
            }
        }
    }

    /// The boxes of the scanner and of the pattern.
    pub fn bounds(&self) -> [Extent; 2] {
        [self.scanner.bounds(), self.pattern.bounds]
    }

    /// Those of a prop that declares these, and reads the input only through this search.
    pub fn boxes(&self, read: Extent, write: Extent) -> Boxes {
        Boxes { read, write, looks: self.pattern.looks().map(|_| self.reads()), tiled: false }
    }

    /// The space that it declares.
    pub fn space(&self) -> Space {
        self.pattern.space.stack(self.scanner.space())
    }

    pub fn read_reach(&self) -> [i64; 2] {
        if matches!(self.turning, Turning::Unresolved) { [0; 2] } else { self.space().reach() }
    }

    /// The columns that it really reads.
    pub fn reads(&self) -> Space {
        self.pattern.reads.stack(self.scanner.visits())
    }

    /// Whether it keeps within the space that it declares.
    pub fn is_plain(&self) -> bool {
        self.scanner.space().covers(self.scanner.visits()) && self.pattern.space.covers(self.pattern.reads)
    }
}

impl Turning {
    pub fn possible(&self) -> std::ops::Range<u8> {
        match *self {
            Self::Fixed(turns) => turns..turns + 1,
            Self::Random(_) | Self::Towards(..) => 0..4,
            Self::Unresolved => 0..0,
        }
    }
}

impl Linker<'_> {
    pub fn search(
        &mut self,
        pattern: &Child<model::Pattern>,
        scanner: &Child<model::Scanner>,
        seed: SeedText,
    ) -> Search {
        Search {
            pattern: self.pattern(pattern, seed),
            scanner: self.scanner(scanner, seed),
            turning: Turning::Fixed(0),
        }
    }

    pub fn turning_search(
        &mut self,
        how: &Child<Directionality>,
        scanner: &Child<model::Scanner>,
        seed: SeedText,
    ) -> Search {
        let never = |turning| (Pattern::constant(false), turning);
        let linked = if how.is_some() { self.directionality(how, seed) } else { Some(never(Turning::Fixed(0))) };
        let (pattern, turning) = linked.unwrap_or_else(|| never(Turning::Unresolved));
        Search { pattern, scanner: self.scanner(scanner, seed), turning }
    }

    fn directionality(&mut self, node: &Child<Directionality>, seed: SeedText) -> Option<(Pattern, Turning)> {
        self.build(node.as_ref(), |linker, node| match &node.kind {
            Directionality::Static { rotation, pattern } => {
                Some((linker.pattern(pattern, seed), Turning::Fixed((rotation / 90) as u8)))
            }
            Directionality::Random { seed: key, pattern } => {
                Some((linker.pattern(pattern, seed), Turning::Random(linker.rules.seeder(seed.child(key).seed()))))
            }
            Directionality::Pattern {
                initial_direction,
                seed: key,
                north_pattern,
                south_pattern,
                east_pattern,
                west_pattern,
            } => {
                let sides =
                    [north_pattern, south_pattern, east_pattern, west_pattern].map(|it| linker.pattern(it, seed));
                // Quirk: for `E` and `W` it is the opposite side that is not turned (`prop-directionality-pattern`).
                let north = match initial_direction {
                    Facing::N | Facing::U | Facing::D => 0,
                    Facing::W => 1,
                    Facing::S => 2,
                    Facing::E => 3,
                };
                let turns = [0, 2, 3, 1].map(|from_north| (north + from_north) % 4);
                let seeder = linker.rules.seeder(seed.child(key).seed());
                Some((Pattern::any(sides.clone()), Turning::Towards(seeder, sides.into_iter().zip(turns).collect())))
            }
            Directionality::Imported(import) => {
                let exported = linker.import(&import.name, &node.origin, "Name");
                linker.directionality(&exported, seed)
            }
        })
    }
}
