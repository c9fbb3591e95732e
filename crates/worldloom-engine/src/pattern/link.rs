//! From the model of a pattern to its linked form, with the space that the game declares for it.

use std::sync::Arc;

use worldloom_noise::SeedText;
use worldloom_pack::model::{self, Facing, Pattern as Kind, Side};
use worldloom_pack::{Child, Node, Origin};

use super::{Pattern, Space, Test, gap};
use crate::density::Caller;
use crate::extent::Extent;
use crate::limits;
use crate::linker::Linker;
use crate::material::BlockSet;
use crate::math::Band;
use crate::rotation::Rotation;
use crate::space::moved;

const HERE: [i32; 3] = [0; 3];

impl Linker<'_> {
    /// Quirk: a pattern that is left out never holds (`prop-default-pattern`).
    pub fn pattern(&mut self, node: &Child<Kind>, seed: SeedText) -> Pattern {
        self.pattern_node(node.as_ref(), seed)
    }

    fn pattern_node(&mut self, node: Option<&Node<Kind>>, seed: SeedText) -> Pattern {
        self.build(node, |linker, node| linker.pattern_kind(node, seed)).unwrap_or_else(|| Pattern::constant(false))
    }

    fn pattern_kind(&mut self, node: &Node<Kind>, seed: SeedText) -> Option<Pattern> {
        let blocks = |set| Pattern {
            test: Arc::new(Test::Blocks(set)),
            space: Space::COLUMN,
            bounds: Extent::BLOCK,
            reads: Space::COLUMN,
        };
        let mut members = |list: &model::Patterns| -> Vec<_> {
            list.patterns.iter().filter(|it| !it.skip).map(|it| self.pattern_node(Some(it), seed)).collect()
        };
        Some(match &node.kind {
            Kind::And(list) => Pattern::all(members(list).into_iter().map(|member| (HERE, member))),
            Kind::Or(list) => Pattern::any(members(list)),
            Kind::Constant { value } => Pattern::constant(*value),
            Kind::BlockType { material } => blocks(BlockSet::of([self.palette.material(material)])),
            Kind::BlockSet { block_set } => blocks(self.palette.block_set(block_set)),
            Kind::Not { pattern } => self.pattern(pattern, seed).not(),
            Kind::Offset { pattern, offset } => Pattern::all([(offset.to_array(), self.pattern(pattern, seed))]),
            Kind::Floor { origin, floor: surface } | Kind::Ceiling { origin, ceiling: surface } => {
                let facing = if matches!(node.kind, Kind::Floor { .. }) { Facing::U } else { Facing::D };
                let (surface, medium) = (self.pattern(surface, seed), self.pattern(origin, seed));
                face(facing, [Disc::block(&medium, 0), Disc::block(&surface, -1)])
            }
            Kind::Wall { origin, wall, directions, require_all_directions } => {
                let (wall, origin) = (self.pattern(wall, seed), self.pattern(origin, seed));
                let space = directions.iter().fold(origin.space, |all, &side| all.merge(wall.space.moved(step(side))));
                // Quirk: when all directions are required, only the first is tested (`pattern-wall`).
                let tested = directions.iter().take(if *require_all_directions { 1 } else { usize::MAX });
                let walls = Pattern::any(tested.map(|&side| Pattern::all([(step(side), wall.clone())])));
                // Quirk: until Update 6 the wall's box is not moved sideways (`pattern-boxes`).
                let unmoved = directions.first().map_or(origin.bounds, |_| origin.bounds.hull(wall.bounds));
                let both = Pattern::all([(HERE, origin), (HERE, walls)]);
                Pattern { space, bounds: if self.rules.wall_box_is_whole { both.bounds } else { unmoved }, ..both }
            }
            Kind::Surface(surface) => self.surface(&node.origin, surface, seed)?,
            Kind::Cuboid { sub_pattern, min, max } => {
                let (sub, min, max) = (self.pattern(sub_pattern, seed), min.to_array(), max.to_array());
                // Quirk: it does not declare what its pattern reads (`pattern-cuboid-space`).
                let space = Space::spanning(min, max);
                let bounds = Extent::between(min, moved(max, [1; 3])).stack(sub.bounds);
                let test =
                    if space.is_void() { Test::Constant(true) } else { Test::Cuboid { min, max, test: sub.test } };
                Pattern { test: Arc::new(test), space, bounds, reads: sub.reads.stack(space).merge(Space::COLUMN) }
            }
            Kind::FieldFunction { field_function, delimiters } => {
                let field = self.field(field_function, seed, Caller::Plain);
                Pattern::reading_no_block(Test::Field(field, delimiters.iter().map(Band::from).collect()))
            }
            Kind::Rotator { pattern, rotation } => {
                self.pattern(pattern, seed).turned(Rotation::new(rotation, self.rules.angles).axes)
            }
            Kind::Gap(gap) => self.gap(&node.origin, gap, seed)?,
            Kind::Imported(import) => {
                let exported = self.import(&import.name, &node.origin, "Name");
                self.pattern(&exported, seed)
            }
        })
    }

    fn surface(&mut self, origin: &Origin, written: &model::Surface, seed: SeedText) -> Option<Pattern> {
        let (surface, medium) = (self.pattern(&written.surface, seed), self.pattern(&written.medium, seed));
        self.check_size(origin, written.surface_radius.max(written.medium_radius), limits::DISC_RADIUS)?;
        let discs = [
            Disc { pattern: &medium, radius: written.medium_radius, distance: written.medium_gap },
            Disc {
                pattern: &surface,
                radius: written.surface_radius,
                distance: -written.surface_gap.saturating_add(1),
            },
        ];
        let all = [Facing::U, Facing::D, Facing::N, Facing::S, Facing::E, Facing::W];
        let faces = all.into_iter().filter(|facing| written.facings.contains(facing)).map(|facing| face(facing, discs));
        Some(if written.require_all_facings { Pattern::all(faces.map(|it| (HERE, it))) } else { Pattern::any(faces) })
    }

    /// Quirk: the game lays out cells for a gap and its anchors, and then tests each at the position itself.
    fn gap(&mut self, origin: &Origin, written: &model::Gap, seed: SeedText) -> Option<Pattern> {
        let (gap, anchor) = (self.pattern(&written.gap_pattern, seed), self.pattern(&written.anchor_pattern, seed));
        let depth = written.depth_down.max(written.depth_up);
        self.check_size(origin, written.gap_size.max(written.anchor_size).max(depth.into()), limits::PROP_REACH)?;
        let angles = written.angles.iter().filter_map(|angle| angle.0).filter(|angle| !angle.is_nan());
        let layouts: Vec<_> = angles.map(|angle| gap::Layout::new(written, angle)).collect();
        if layouts.is_empty() {
            return None;
        }
        let column = (-written.depth_down..=written.depth_up).map(|y| ([0, y, 0], gap.clone()));
        let anchor = layouts.iter().all(|layout| layout.has_anchor).then_some((HERE, anchor));
        let space = Space::merged(layouts.iter().map(|layout| layout.space));
        Some(Pattern { space, ..Pattern::all(column.chain(anchor)) })
    }

    /// Refuses a size before anything is laid out for it.
    pub fn check_size(&mut self, origin: &Origin, size: f64, most: i64) -> Option<()> {
        if size > most as f64 {
            self.past_limit(origin, format!("this reaches {size} blocks, and the most is {most}"));
            return None;
        }
        Some(())
    }
}

/// A pattern over a disc that lies across a facing, some blocks out from the position.
#[derive(Clone, Copy)]
struct Disc<'a> {
    pattern: &'a Pattern,
    radius: f64,
    distance: i32,
}

impl<'a> Disc<'a> {
    fn block(pattern: &'a Pattern, distance: i32) -> Self {
        Self { pattern, radius: 0.0, distance }
    }

    /// Its blocks, the centre first, as that fails most often.
    fn offsets(self, facing: Facing) -> Vec<[i32; 3]> {
        let (axis, outward) = match facing {
            Facing::U => (1, 1),
            Facing::D => (1, -1),
            Facing::N => (2, 1),
            Facing::S => (2, -1),
            Facing::E => (0, -1),
            Facing::W => (0, 1),
        };
        let span = -(self.radius as i32)..=self.radius as i32;
        let mut disc: Vec<_> = span.clone().flat_map(|a| span.clone().map(move |b| (a * a + b * b, a, b))).collect();
        disc.retain(|&(square, ..)| f64::from(square).sqrt() <= self.radius);
        disc.sort_unstable();
        let place = |(_, a, b)| {
            let mut offset = [self.distance * outward, a, b];
            offset.rotate_right(axis);
            offset
        };
        disc.into_iter().map(place).collect()
    }
}

/// The test of one facing of a `Surface`.
fn face(facing: Facing, discs: [Disc; 2]) -> Pattern {
    let discs = discs.map(|disc| (disc.pattern, disc.offsets(facing)));
    // Quirk: the pattern's own space is counted twice (`pattern-surface-space`).
    let side = |(pattern, offsets): &(&Pattern, Vec<[i32; 3]>)| {
        pattern.space.merge(Space::merged(offsets.iter().map(|&at| Space::spanning(at, at)))).stack(pattern.space)
    };
    let mut parts: Vec<_> =
        discs.iter().flat_map(|(pattern, offsets)| (0..).zip(offsets).map(move |it| (it, *pattern))).collect();
    // The discs take turns, so that a position fails early on whichever is rare.
    parts.sort_by_key(|&((turn, _), _)| turn);
    let parts = parts.into_iter().map(|((_, &at), pattern)| (at, pattern.clone()));
    Pattern { space: Space::merged(discs.iter().map(side)), ..Pattern::all(parts) }
}

fn step(side: Side) -> [i32; 3] {
    match side {
        Side::N => [0, 0, -1],
        Side::S => [0, 0, 1],
        Side::E => [1, 0, 0],
        Side::W => [-1, 0, 0],
    }
}
