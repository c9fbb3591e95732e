//! Materials, and the providers that choose one for each block.

mod counters;
mod known;
mod link;
mod outline;
mod table;

use std::ops::Range;

pub use counters::Counters;
pub use outline::Outline;
pub use table::{BlockSet, Cell, EnvironmentId, ExactPalette, Palette, PaletteBuilder};
use worldloom_noise::{PositionSeeder, WeightedList};

use crate::density::{FieldId, Fields};
use crate::graph::{GraphNode, Layer, NO_NODE};
use crate::math::Bands;
use crate::space::{BlockPos, HEIGHT, point_of};

#[derive(Debug)]
pub enum Provider {
    /// One of these is a result, even the empty material; nothing is none.
    Constant(Option<Cell>),
    Solidity {
        solid: Box<Provider>,
        empty: Box<Provider>,
    },
    Queue(Vec<Provider>),
    /// Only where a counter has this value.
    AtCount(Counter, i32, Box<Provider>),
    /// Only within these heights.
    AtHeights(Vec<Range<i32>>, Box<Provider>),
    /// By a field, or without one by the terrain's density.
    ByValue(Option<FieldId>, Bands<Provider>),
    Weighted {
        seeder: PositionSeeder,
        skip_chance: f64,
        choices: WeightedList<usize>,
        members: Vec<Provider>,
    },
    Layers(Layers),
    /// That of the nearest node in range.
    Graph(Layer<Provider>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    IntoFloor,
    IntoCeiling,
    AboveFloor,
    BelowCeiling,
}

/// A `SpaceAndDepth`.
#[derive(Debug)]
pub struct Layers {
    pub depth: Counter,
    pub deepest: i32,
    pub condition: Condition,
    pub layers: Vec<(Thickness, Provider)>,
}

#[derive(Debug)]
pub enum Thickness {
    Constant(i32),
    Random { seeder: PositionSeeder, least: i32, choices: i32 },
    Weighted(PositionSeeder, WeightedList<i32>),
    Field(FieldId),
}

#[derive(Debug)]
pub enum Condition {
    Compare(Counter, std::cmp::Ordering, i32),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
}

/// What a provider is asked about.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub position: BlockPos,
    pub density: f64,
    pub counters: Counters,
    /// The graph node whose provider is asked.
    node: &'a GraphNode,
    fields: &'a dyn Fields,
    field: FieldHere<'a>,
}

/// The value of a field at a place, as it is below a node.
type FieldHere<'a> = &'a dyn Fn(FieldId, &GraphNode) -> f64;

impl<'a> Place<'a> {
    pub(crate) fn new(
        position: BlockPos,
        density: f64,
        counters: Counters,
        fields: &'a dyn Fields,
        field: FieldHere<'a>,
    ) -> Self {
        Self { position, density, counters, node: &NO_NODE, fields, field }
    }

    /// That of a field, or without one the terrain's density.
    fn value(&self, field: Option<FieldId>) -> f64 {
        field.map_or(self.density, |field| (self.field)(field, self.node))
    }

    /// Hands `ask` the index of the nearest node's entry, and this place as that entry sees it.
    fn below_nearest<T>(&self, layer: &Layer<Provider>, ask: impl FnOnce(usize, &Place) -> Option<T>) -> Option<T> {
        layer.with_nearest(point_of(self.position), self.fields, |seen, _| {
            ask(seen.entry, &Place { node: seen.node, ..*self })
        })
    }
}

impl Provider {
    pub const NO_RESULT: Self = Self::Constant(None);

    /// Whether it is sure to have a result for every block, all of them solid or else none.
    pub fn always_gives(&self, is_solid: bool) -> bool {
        match self {
            Self::Constant(cell) => cell.is_some(),
            Self::Solidity { solid, empty } => if is_solid { solid } else { empty }.always_gives(is_solid),
            Self::Queue(members) => members.iter().any(|member| member.always_gives(is_solid)),
            Self::Weighted { skip_chance, members, .. } => {
                *skip_chance <= 0.0 && members.iter().all(|member| member.always_gives(is_solid))
            }
            _ => false,
        }
    }

    pub fn at(&self, place: &Place) -> Option<Cell> {
        match self {
            Self::Constant(cell) => *cell,
            Self::Queue(providers) => providers.iter().find_map(|provider| provider.at(place)),
            Self::Graph(layer) => place.below_nearest(layer, |entry, place| layer.entries[entry].at(place)),
            _ => self.chosen(place)?.at(place),
        }
    }

    /// The one member that it passes the question to, if it is of a type that does.
    #[inline]
    fn chosen(&self, place: &Place) -> Option<&Self> {
        Some(match self {
            Self::Constant(_) | Self::Queue(_) | Self::Graph(_) => return None,
            Self::Solidity { solid, .. } if place.counters.into_floor > 0 => solid,
            Self::Solidity { empty, .. } => empty,
            Self::AtCount(counter, count, provider) => (place.counters.get(*counter) == *count).then_some(provider)?,
            Self::AtHeights(bands, provider) => {
                bands.iter().any(|ys| ys.contains(&place.position[1])).then_some(provider)?
            }
            Self::ByValue(field, bands) => bands.choose(place.value(*field))?,
            Self::Weighted { seeder, skip_chance, choices, members } => {
                &members[*draw(seeder, *skip_chance, choices, place.position)?]
            }
            Self::Layers(layers) => &layers.layers[layers.index_at(place)?].1,
        })
    }
}

/// The choice of a `Weighted` provider at a block.
#[inline]
pub fn draw<'a, T>(seeder: &PositionSeeder, skip: f64, choices: &'a WeightedList<T>, at: BlockPos) -> Option<&'a T> {
    let mut random = seeder.at_block(at);
    (random.next_f64() >= skip).then(|| choices.pick(&mut random))
}

impl Layers {
    /// The layer that holds this place.
    pub fn index_at(&self, place: &Place) -> Option<usize> {
        let depth = place.counters.get(self.depth);
        if depth > self.deepest || !self.condition.holds(&place.counters) {
            return None;
        }
        // Quirk: a negative thickness moves the following layers back up, even into the air.
        let mut top = 0i32;
        self.layers.iter().position(|(thickness, _)| {
            let bottom = top.wrapping_add(thickness.at(place.position, &|field| place.value(Some(field))));
            std::mem::replace(&mut top, bottom) < depth && depth <= bottom
        })
    }
}

impl Thickness {
    #[inline]
    pub fn at(&self, [x, _, z]: BlockPos, field: &dyn Fn(FieldId) -> f64) -> i32 {
        match self {
            Self::Constant(thickness) => *thickness,
            Self::Random { seeder, least, choices } => least + seeder.at_column(x, z).next_below(*choices),
            Self::Weighted(seeder, choices) => *choices.pick(&mut seeder.at_column(x, z)),
            Self::Field(id) => field(*id) as i32,
        }
    }

    /// Whether it is the same all along a column, never negative, and too small for any sum of layers to wrap round.
    pub fn is_regular(&self) -> bool {
        let usual = 0..=HEIGHT as i32;
        match self {
            Self::Constant(thickness) => usual.contains(thickness),
            Self::Random { least, choices, .. } => usual.contains(least) && usual.contains(choices),
            Self::Weighted(_, choices) => choices.items().all(|thickness| usual.contains(thickness)),
            Self::Field(_) => false,
        }
    }
}

impl Condition {
    pub const TRUE: Self = Self::All(Vec::new());

    pub fn is_trivial(&self) -> bool {
        matches!(self, Self::All(conditions) if conditions.is_empty())
    }

    pub fn holds(&self, counters: &Counters) -> bool {
        match self {
            Self::Compare(counter, ordering, value) => counters.get(*counter).cmp(value) == *ordering,
            Self::All(conditions) => conditions.iter().all(|condition| condition.holds(counters)),
            Self::Any(conditions) => conditions.iter().any(|condition| condition.holds(counters)),
            Self::Not(condition) => !condition.holds(counters),
        }
    }
}
