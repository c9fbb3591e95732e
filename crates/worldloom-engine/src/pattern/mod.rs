//! Patterns: tests at a block position.

mod gap;
mod link;
mod space;

use std::sync::Arc;

pub use space::Space;

use crate::density::{FieldId, Fields, Sample};
use crate::extent::Extent;
use crate::material::BlockSet;
use crate::math::Band;
use crate::prop::View;
use crate::rotation::Axes;
use crate::space::{BlockPos, moved, point_of};

#[derive(Clone, Debug)]
pub struct Pattern {
    test: Arc<Test>,
    /// What it declares that it reads in Update 3.
    pub space: Space,
    /// What it declares from Update 4 on.
    pub bounds: Extent,
    /// The columns that it really reads.
    pub reads: Space,
}

#[derive(Debug)]
enum Test {
    Constant(bool),
    Blocks(BlockSet),
    Field(FieldId, Vec<Band>),
    Not(Arc<Test>),
    Turned(Axes, Arc<Test>),
    /// Each test at its own offset.
    All(Vec<([i32; 3], Arc<Test>)>),
    /// Throughout a box, corners included, which must lie within the view.
    Cuboid {
        min: [i32; 3],
        max: [i32; 3],
        test: Arc<Test>,
    },
}

/// The answer at a position, and for how many blocks below and above it is sure to be the same. That lets a scanner
/// pass over a whole run of blocks at once.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub holds: bool,
    pub below: u32,
    pub above: u32,
}

impl Verdict {
    pub fn here(holds: bool) -> Self {
        Self { holds, below: 0, above: 0 }
    }

    pub fn throughout(holds: bool) -> Self {
        Self { holds, below: u32::MAX, above: u32::MAX }
    }
}

impl Pattern {
    #[inline]
    pub(crate) fn test(&self, at: BlockPos, view: &View, fields: &dyn Fields) -> Verdict {
        self.test.at(at, view, fields)
    }

    /// In the view rotated about the position.
    pub(crate) fn test_turned(&self, at: BlockPos, axes: Axes, view: &View, fields: &dyn Fields) -> Verdict {
        self.test.turned_at(at, axes, view, fields)
    }

    /// The columns that it reads, unless it reads no block.
    pub fn looks(&self) -> Option<Space> {
        (!self.bounds.is_empty()).then_some(self.reads)
    }

    pub fn turned(self, axes: Axes) -> Self {
        let test = Arc::new(Test::Turned(axes, self.test));
        Self { test, space: self.space, bounds: self.bounds.turned(axes), reads: self.reads.turned(axes) }
    }

    pub fn constant(holds: bool) -> Self {
        Self::reading_no_block(Test::Constant(holds))
    }

    fn reading_no_block(test: Test) -> Self {
        Self { test: Arc::new(test), space: Space::EMPTY, bounds: Extent::EMPTY, reads: Space::COLUMN }
    }

    fn not(self) -> Self {
        Self { test: Arc::new(Test::Not(self.test)), ..self }
    }

    /// Declares the merge of its parts' spaces.
    fn all(parts: impl IntoIterator<Item = ([i32; 3], Self)>) -> Self {
        let parts: Vec<_> = parts.into_iter().collect();
        Self {
            space: Space::merged(parts.iter().map(|(offset, part)| part.space.moved(*offset))),
            bounds: Extent::hull_of(parts.iter().map(|(offset, part)| part.bounds.moved(*offset))),
            reads: parts.iter().fold(Space::COLUMN, |reads, (offset, part)| reads.merge(part.reads.moved(*offset))),
            test: match &parts[..] {
                [([0, 0, 0], only)] => only.test.clone(),
                _ => Arc::new(Test::All(parts.into_iter().map(|(offset, part)| (offset, part.test)).collect())),
            },
        }
    }

    pub fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        match <[Self; 1]>::try_from(parts.into_iter().collect::<Vec<_>>()) {
            Ok([only]) => only,
            Err(parts) => Self::all(parts.into_iter().map(|part| ([0; 3], part.not()))).not(),
        }
    }
}

impl Test {
    fn turned_at(&self, at: BlockPos, axes: Axes, view: &View, fields: &dyn Fields) -> Verdict {
        let verdict = self.at(at, &view.turned(axes, at), fields);
        if axes.is_upright() { verdict } else { Verdict::here(verdict.holds) }
    }

    /// Most tests are of one block, and those take no call.
    #[inline(always)]
    fn at(&self, at: BlockPos, view: &View, fields: &dyn Fields) -> Verdict {
        if let Self::Blocks(set) = self { look_for(set, at, view) } else { self.any_kind_at(at, view, fields) }
    }

    fn any_kind_at(&self, at: BlockPos, view: &View, fields: &dyn Fields) -> Verdict {
        match self {
            Self::Constant(holds) => Verdict::throughout(*holds),
            Self::Blocks(set) => look_for(set, at, view),
            Self::Field(field, bands) => {
                let value = fields.at(*field, &Sample::at(point_of(at)));
                let holds = bands.iter().any(|band| band.contains(value));
                if fields.ignores_height(*field) { Verdict::throughout(holds) } else { Verdict::here(holds) }
            }
            Self::Not(test) => {
                let verdict = test.at(at, view, fields);
                Verdict { holds: !verdict.holds, ..verdict }
            }
            Self::Turned(axes, test) => test.turned_at(at, *axes, view, fields),
            Self::All(parts) => {
                let mut all = Verdict::throughout(true);
                for (offset, test) in parts {
                    let part = test.at(moved(at, *offset), view, fields);
                    if !part.holds {
                        return part;
                    }
                    (all.below, all.above) = (all.below.min(part.below), all.above.min(part.above));
                }
                all
            }
            Self::Cuboid { min, max, test } => {
                let (min, max) = (moved(at, *min), moved(at, *max));
                if !view.contains(min) || !view.contains(max) {
                    return Verdict::here(false);
                }
                for (x, z) in (min[0]..=max[0]).flat_map(|x| (min[2]..=max[2]).map(move |z| (x, z))) {
                    let mut y = min[1];
                    while y <= max[1] {
                        let part = test.at([x, y, z], view, fields);
                        if !part.holds {
                            return part;
                        }
                        y = (y + 1).saturating_add_unsigned(part.above);
                    }
                }
                Verdict::here(true)
            }
        }
    }
}

#[inline(always)]
fn look_for(set: &BlockSet, at: BlockPos, view: &View) -> Verdict {
    let seen = view.look(at);
    Verdict { holds: seen.cell.is_some_and(|cell| set.contains(cell)), below: seen.below, above: seen.above }
}
