//! How a saved chunk differs from the one that the packs make.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use worldloom_engine::{Block, BlockPos, CHUNK_SIZE, Chunk, Fluid};
use worldloom_pack::registry::Registries;

use crate::Saved;
use crate::chunk::columns;
use crate::chunk::runs::Material;

/// What differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A block's name, rotation or filler.
    Blocks,
    Fluids,
    Support,
    /// A state that the save lacks. The server adds states of its own, and rewrites those that it is given.
    States,
    Tints,
    Environments,
    /// An entity that the save does not have in that place. The server adds entities too.
    Entities,
}

impl Kind {
    pub const ALL: [Self; 7] =
        [Self::Blocks, Self::Fluids, Self::Support, Self::States, Self::Tints, Self::Environments, Self::Entities];

    pub fn name(self) -> &'static str {
        ["blocks", "fluids", "support", "states", "tints", "environments", "entities"][self as usize]
    }
}

/// All the places where one thing was generated and another is saved.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difference {
    pub kind: Kind,
    pub generated: String,
    pub saved: String,
}

/// Each with how many places show it, and the first of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Differences(pub BTreeMap<Difference, (u64, BlockPos)>);

impl Differences {
    /// Names are compared ignoring case, since without registries we cannot spell them as the server does.
    pub fn between(generated: &Chunk, saved: &Saved, registries: Option<&Registries>) -> Self {
        let (mut found, corner) = (Self::default(), generated.position());
        let saved_environments: BTreeSet<_> =
            columns().flat_map(|(x, z)| saved.chunk.column(x, z).environments()).map(|(_, name)| name).collect();
        for (x, z) in columns() {
            let (ours, theirs) = (generated.column(x, z), saved.chunk.column(x, z));
            let mut add = |kind, heights: &Range<usize>, [generated, saved]: [String; 2]| {
                let along = |chunk: i32, within: usize| chunk * CHUNK_SIZE as i32 + within as i32;
                let at = [along(corner.x, x), heights.start as i32, along(corner.z, z)];
                found.add(Difference { kind, generated, saved }, heights.len() as u64, at);
            };
            for (heights, ours, theirs) in side_by_side(ours.runs(), theirs.runs(), |run| run.heights.clone()) {
                if let Some((kind, texts)) = of_blocks(ours.block, theirs.block, saved.is_complete) {
                    add(kind, &heights, texts);
                }
                let is_drained =
                    || theirs.fluid.is_none() && Material::new(ours.block, ours.fluid, registries).fluid.is_none();
                if !is_same_fluid(ours.fluid, theirs.fluid) && !is_drained() {
                    add(Kind::Fluids, &heights, [ours.fluid, theirs.fluid].map(fluid_text));
                }
            }
            let top = theirs.environments().next_back().map(|(heights, _)| heights.start).filter(|&start| start > 0);
            for (heights, (_, ours), (_, theirs)) in
                side_by_side(ours.environments(), theirs.environments(), |run| run.0.clone())
            {
                // Quirk: the game saves no name for an environment that a chunk has only on top of others.
                let is_lost = || {
                    let is_named = saved_environments.iter().any(|name| name.eq_ignore_ascii_case(ours));
                    theirs == "Unknown" && top.is_some_and(|top| heights.start >= top) && !is_named
                };
                if !ours.eq_ignore_ascii_case(theirs) && !is_lost() {
                    add(Kind::Environments, &heights, [ours, theirs].map(Into::into));
                }
            }
            if ours.tint() != theirs.tint() {
                add(Kind::Tints, &(0..1), [ours, theirs].map(|column| format!("{:08x}", column.tint().argb())));
            }
        }
        if saved.is_complete {
            found.add_entities(generated, &saved.chunk);
        }
        found
    }

    pub fn add(&mut self, difference: Difference, count: u64, at: BlockPos) {
        self.0.entry(difference).or_insert((0, at)).0 += count;
    }

    /// The places that differ in this way.
    pub fn count(&self, kind: Kind) -> u64 {
        self.0.iter().filter(|(difference, _)| difference.kind == kind).map(|(_, (count, _))| count).sum()
    }

    fn add_entities(&mut self, generated: &Chunk, saved: &Chunk) {
        let mut unmatched: Vec<_> = saved.entities().map(|entity| entity.position()).collect();
        for entity in generated.entities() {
            if let Some(index) = unmatched.iter().position(|&position| position == entity.position()) {
                unmatched.swap_remove(index);
                continue;
            }
            let generated = format!("{}#{}", entity.prefab(), entity.index());
            let at = entity.position().map(|coordinate| coordinate.floor() as i32);
            self.add(Difference { kind: Kind::Entities, generated, saved: "none".into() }, 1, at);
        }
    }
}

/// Only the weightiest: another block has another support and state as a matter of course.
fn of_blocks(ours: Block, theirs: Block, has_states: bool) -> Option<(Kind, [String; 2])> {
    let is_same = ours.name().eq_ignore_ascii_case(theirs.name())
        && (ours.rotation(), ours.filler()) == (theirs.rotation(), theirs.filler());
    match () {
        () if !is_same => Some((Kind::Blocks, [ours, theirs].map(block_text))),
        () if has_states && ours.state().is_some() && theirs.state().is_none() => {
            Some((Kind::States, [block_text(ours) + ",state", block_text(theirs)]))
        }
        () if ours.support() != theirs.support() => {
            Some((Kind::Support, [ours, theirs].map(|block| format!("{},s{}", block_text(block), block.support()))))
        }
        () => None,
    }
}

fn is_same_fluid(ours: Option<Fluid>, theirs: Option<Fluid>) -> bool {
    match (ours, theirs) {
        (Some(a), Some(b)) => a.level() == b.level() && a.name().eq_ignore_ascii_case(b.name()),
        (a, b) => a == b,
    }
}

fn block_text(block: Block) -> String {
    let numbers = [('r', block.rotation().into()), ('f', block.filler())].into_iter().filter(|&(_, it)| it != 0);
    numbers.fold(block.name().to_owned(), |text, (letter, number)| format!("{text},{letter}{number}"))
}

fn fluid_text(fluid: Option<Fluid>) -> String {
    fluid.map_or_else(|| "Empty".to_owned(), |fluid| format!("{},l{}", fluid.name(), fluid.level()))
}

/// The stretches of two columns in which neither changes, with the run of each.
fn side_by_side<T: Clone>(
    left: impl Iterator<Item = T>,
    right: impl Iterator<Item = T>,
    heights_of: impl Fn(&T) -> Range<usize>,
) -> impl Iterator<Item = (Range<usize>, T, T)> {
    let (mut left, mut right) = (left.peekable(), right.peekable());
    std::iter::from_fn(move || {
        let (a, b) = (left.peek()?.clone(), right.peek()?.clone());
        let shared = heights_of(&a).start.max(heights_of(&b).start)..heights_of(&a).end.min(heights_of(&b).end);
        left.next_if(|run| heights_of(run).end == shared.end);
        right.next_if(|run| heights_of(run).end == shared.end);
        Some((shared, a, b))
    })
}
