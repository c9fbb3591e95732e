//! The names of a world's blocks, fluids and environments, and the small numbers that stand for them.
//!
//! Names match ignoring ASCII case. They are shown as the registries spell them, or else in the first of their
//! spellings by bytes.

mod exact;

use std::hash::Hash;
use std::sync::Arc;

pub use exact::ExactPalette;
use rustc_hash::FxHashMap;
use worldloom_pack::prefab::PrefabBlock;
use worldloom_pack::{Assets, model};

use super::known::KnownNames;

use crate::rotation::{Angles, Axes, Rotation};
use crate::rules::Rules;

const EMPTY: &str = "Empty";
const UNKNOWN: &str = "Unknown";

/// What one position holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The pair of block and fluid names, which is all that patterns and masks compare.
    kind: u16,
    detail: u16,
    /// Yaw + 4·pitch + 16·roll, in quarter turns.
    pub rotation: u8,
    /// For a filler cell, 1 more than the rotation index by which its offset has been turned.
    filler_turn: u8,
}

impl Cell {
    pub const EMPTY: Self = Self { kind: 0, detail: 0, rotation: 0, filler_turn: 0 };

    /// Quirk: every block turns, whether or not it can face anywhere (`prefab-rotations`).
    #[inline]
    pub fn turned(self, quarter_turns: u8) -> Self {
        Self { rotation: (self.rotation & !3) | ((self.rotation + quarter_turns) & 3), ..self }
    }

    /// As it is written through a rotated view.
    #[inline]
    pub fn rotated(self, by: &Rotation) -> Self {
        let filler_turn = self.filler_turn.checked_sub(1).map_or(0, |turn| by.of_block(turn) + 1);
        Self { rotation: by.of_block(self.rotation), filler_turn, ..self }
    }
}

/// What a cell holds besides its names and rotation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Detail {
    pub support: u8,
    pub level: u8,
    filler: u16,
    pub state: Option<Arc<str>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct EnvironmentId(u16);

impl EnvironmentId {
    pub const UNKNOWN: Self = Self(0);
}

#[derive(Clone, Debug, Default)]
pub struct BlockSet {
    /// A bit for each listed kind.
    listed: Vec<u64>,
    exclusive: bool,
}

impl BlockSet {
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let word = self.listed.get(usize::from(cell.kind / 64));
        word.is_some_and(|word| word >> (cell.kind % 64) & 1 == 1) != self.exclusive
    }

    pub fn is_everything(&self) -> bool {
        self.exclusive && self.listed.is_empty()
    }

    pub fn complement(self) -> Self {
        Self { exclusive: !self.exclusive, ..self }
    }

    /// The same set as seen by a material that is on no list.
    pub fn unlisted(self) -> Self {
        Self { listed: Vec::new(), ..self }
    }

    pub fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut listed = Vec::new();
        for Cell { kind, .. } in cells {
            listed.resize(listed.len().max(usize::from(kind / 64) + 1), 0);
            listed[usize::from(kind / 64)] |= 1 << (kind % 64);
        }
        Self { listed, exclusive: false }
    }
}

/// The finished table, by which cells are read.
#[derive(Debug)]
pub struct Palette {
    blocks: Vec<String>,
    fluids: Vec<String>,
    environments: Vec<String>,
    kinds: Vec<[u16; 2]>,
    details: Vec<Detail>,
}

impl Palette {
    /// Nothing for the empty block.
    pub fn block(&self, cell: Cell) -> Option<&str> {
        let [block, _] = self.kinds[usize::from(cell.kind)];
        (block != 0).then(|| self.blocks[usize::from(block)].as_str())
    }

    /// Nothing for no fluid.
    pub fn fluid(&self, cell: Cell) -> Option<&str> {
        let [_, fluid] = self.kinds[usize::from(cell.kind)];
        (fluid != 0).then(|| self.fluids[usize::from(fluid)].as_str())
    }

    pub fn detail(&self, cell: Cell) -> &Detail {
        &self.details[usize::from(cell.detail)]
    }

    /// The offset of a filler cell from its main cell, as the game packs it; 0 for any other.
    pub fn filler(&self, cell: Cell) -> u16 {
        const SHIFTS: [i32; 3] = [0, 10, 5];
        let Some(turn) = cell.filler_turn.checked_sub(1) else { return 0 };
        let offset = SHIFTS.map(|shift| i32::from(self.detail(cell).filler) << (27 - shift) >> 27);
        let turned = Axes::of(turn, Angles::Composed).apply(offset);
        turned.into_iter().zip(SHIFTS).map(|(part, shift)| ((part & 31) << shift) as u16).sum()
    }

    pub fn environment(&self, id: EnvironmentId) -> &str {
        &self.environments[usize::from(id.0)]
    }
}

pub struct PaletteBuilder<'a> {
    assets: &'a Assets,
    pub known: KnownNames<'a>,
    /// What stands in for a block that the registries lack.
    unknown_solid: &'static str,
    prefab_rank: Rank,
    blocks: Names,
    fluids: Names,
    environments: Names,
    kinds: Numbered<[u16; 2]>,
    details: Numbered<Detail>,
}

impl<'a> PaletteBuilder<'a> {
    pub fn new(assets: &'a Assets) -> Self {
        Self {
            assets,
            known: KnownNames::new(assets.registries()),
            unknown_solid: if Rules::of(assets.release).unknown_solids_show { UNKNOWN } else { EMPTY },
            prefab_rank: if Rules::of(assets.release).nodes_spell_names { Rank::Second } else { Rank::First },
            blocks: Names::starting_with(EMPTY),
            fluids: Names::starting_with(EMPTY),
            environments: Names::starting_with(UNKNOWN),
            kinds: Numbered::starting_with([0, 0]),
            details: Numbered::starting_with(Detail::default()),
        }
    }

    pub fn material(&mut self, material: &model::Material) -> Cell {
        let model::Material { solid, fluid, solid_rotation: turns, solid_bottom_up } = material;
        // A `|` marks an old notation, which is never a block's name.
        let solid = if solid.is_empty() || solid.contains('|') { EMPTY } else { solid };
        let fluid = if fluid.is_empty() { EMPTY } else { fluid };
        let level = self.assets.fluid_level(fluid);
        let rotation = turns.yaw as u8 + 4 * turns.pitch as u8 + 16 * turns.roll as u8;
        let rotation = if rotation == 0 && *solid_bottom_up { 8 } else { rotation };
        let (solid, fluid) =
            (self.known.block(without_air(solid), Some(self.unknown_solid)), self.known.fluid(fluid, Some(UNKNOWN)));
        self.cell(&solid, &fluid, rotation, Detail { level, ..Detail::default() }, Rank::First)
    }

    pub fn prefab_block(&mut self, block: &PrefabBlock) -> Cell {
        let [solid, fluid] = [&block.name, &block.fluid].map(|name| if name.is_empty() { UNKNOWN } else { name });
        let detail = Detail {
            support: block.support & 15,
            level: block.level & 15,
            filler: block.filler_offset,
            state: block.state.clone(),
        };
        let (solid, fluid) = (self.known.block(without_air(solid), None), self.known.fluid(fluid, None));
        self.cell(&solid, &fluid, block.rotation, detail, self.prefab_rank)
    }

    pub fn block_set(&mut self, set: &model::BlockSet) -> BlockSet {
        let listed = BlockSet::of(set.materials.iter().map(|material| self.material(material)));
        if set.inclusive { listed } else { listed.complement() }
    }

    pub fn environment(&mut self, name: &str) -> EnvironmentId {
        EnvironmentId(self.environments.number(&self.known.environment(name, UNKNOWN), Rank::First))
    }

    fn cell(&mut self, solid: &str, fluid: &str, rotation: u8, detail: Detail, rank: Rank) -> Cell {
        let kind = self.kinds.number([self.blocks.number(solid, rank), self.fluids.number(fluid, rank)]);
        Cell { kind, filler_turn: (detail.filler != 0).into(), detail: self.details.number(detail), rotation }
    }

    /// Nothing if there is more than 16 bits can number.
    pub fn finish(self) -> Option<Palette> {
        Some(Palette {
            blocks: self.blocks.finish()?,
            fluids: self.fluids.finish()?,
            environments: self.environments.finish()?,
            kinds: self.kinds.finish()?,
            details: self.details.finish()?,
        })
    }
}

fn without_air(block: &str) -> &str {
    if block.eq_ignore_ascii_case("Empty_Air") { EMPTY } else { block }
}

/// Numbers distinct values from 0.
struct Numbered<T> {
    numbers: FxHashMap<T, u16>,
    values: Vec<T>,
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    fn starting_with(zero: T) -> Self {
        Self { numbers: FxHashMap::from_iter([(zero.clone(), 0)]), values: vec![zero] }
    }

    fn number(&mut self, value: T) -> u16 {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            (self.values.len() - 1) as u16
        })
    }

    fn finish(self) -> Option<Vec<T>> {
        u16::try_from(self.values.len() - 1).is_ok().then_some(self.values)
    }
}

/// A spelling of the first rank is shown before any of the second.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    First,
    Second,
}

struct Names {
    lower_case: Numbered<String>,
    spellings: Vec<(Rank, String)>,
}

impl Names {
    fn starting_with(zero: &str) -> Self {
        Self {
            lower_case: Numbered::starting_with(zero.to_ascii_lowercase()),
            spellings: vec![(Rank::First, zero.to_owned())],
        }
    }

    fn number(&mut self, name: &str, rank: Rank) -> u16 {
        let name = [EMPTY, UNKNOWN].into_iter().find(|fixed| fixed.eq_ignore_ascii_case(name)).unwrap_or(name);
        let number = self.lower_case.number(name.to_ascii_lowercase());
        match self.spellings.get_mut(usize::from(number)) {
            Some(shown) if (rank, name) < (shown.0, shown.1.as_str()) => *shown = (rank, name.to_owned()),
            Some(_) => {}
            None => self.spellings.push((rank, name.to_owned())),
        }
        number
    }

    fn finish(self) -> Option<Vec<String>> {
        self.lower_case.finish().map(|_| self.spellings.into_iter().map(|(_, spelling)| spelling).collect())
    }
}
