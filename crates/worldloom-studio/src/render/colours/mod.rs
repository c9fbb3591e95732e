//! What each block and fluid looks like: the user's colour, else the registry's, else ours by the words in its name.

mod file;
mod table;
mod words;

use rustc_hash::FxHashMap;
pub(super) use words::{fallback, words};
use worldloom_engine::{Block, Fluid, Tint};
use worldloom_pack::Assets;

use super::rgb::Rgb;

#[derive(Default)]
pub struct Colours {
    /// Lower-case patterns, of which the last that matches counts. No colour hides the block.
    chosen: Vec<(String, Option<Rgb>)>,
    /// By lower-case name.
    registered: FxHashMap<String, Rgb>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Cube,
    /// Blades, as of grass.
    Tuft,
    Flower,
    /// Anything else that is much smaller than a block.
    Lump,
}

impl Shape {
    /// How much it hides of what is behind it, in views that give it one pixel.
    pub fn cover(self) -> f32 {
        match self {
            Self::Cube => 1.0,
            Self::Tuft => 0.35,
            Self::Flower | Self::Lump => 0.6,
        }
    }
}

/// What a name tells of a block.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Look {
    top: Rgb,
    /// If it differs from the top, as the earth under turf does.
    side: Option<Rgb>,
    /// The share of the top's colour that comes from the column's tint.
    tinted: f32,
    shape: Shape,
    grown: bool,
}

/// The look of a block in a column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub top: Rgb,
    pub side: Rgb,
    pub shape: Shape,
    /// Whether it is a plant or part of a tree, and so no ground.
    pub grown: bool,
}

impl Paint {
    pub fn is_ground(self) -> bool {
        self.shape == Shape::Cube && !self.grown
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Liquid {
    pub rgb: Rgb,
    /// Whether it gives light, and so is opaque and as bright at any depth.
    pub glows: bool,
}

impl Liquid {
    /// How much so many blocks of it hide, from 0 to 1.
    pub fn veil(self, depth: f32) -> f32 {
        if self.glows { 1.0 } else { 1.0 - 0.55 / (1.0 + depth * (0.24 + 0.03 * depth)) }
    }

    /// Shallows are bright, and depths dark and blue.
    pub fn colour(self, depth: f32) -> Rgb {
        if self.glows { self.rgb } else { self.rgb.lit(1.0 - 0.72 * depth / (depth + 14.0)) }
    }
}

impl Colours {
    /// Ours, and before them those of the game's block registry if the packs have it.
    pub fn new(assets: &Assets) -> Self {
        let blocks = assets.registries().into_iter().flat_map(|registries| registries.blocks.iter());
        let registered = blocks.filter_map(|(name, block)| Some((name.to_lowercase(), Rgb(block.colour?)))).collect();
        Self { chosen: Vec::new(), registered }
    }

    pub(crate) fn painter(&self) -> Painter<'_> {
        Painter { colours: self, blocks: FxHashMap::default(), fluids: FxHashMap::default() }
    }

    fn chosen(&self, name: &str) -> Option<Option<Rgb>> {
        let name = name.to_lowercase();
        self.chosen.iter().rfind(|(pattern, _)| file::matches(pattern, &name)).map(|&(_, rgb)| rgb)
    }

    fn look(&self, name: &str) -> Option<Look> {
        let ours = words::block(name);
        Some(match (self.chosen(name), self.registered.get(&name.to_lowercase())) {
            (Some(top), _) => Look { top: top?, side: None, tinted: 0.0, ..ours },
            // The registry's colour of grass is that of its texture before the tint.
            (None, Some(&top)) if ours.tinted < 0.5 => Look { top, side: None, tinted: 0.0, ..ours },
            (None, Some(&top)) => Look { top, ..ours },
            (None, None) if name.eq_ignore_ascii_case(table::NO_BLOCK) => return None,
            (None, None) => ours,
        })
    }

    fn liquid(&self, name: &str) -> Option<Liquid> {
        let ours = words::fluid(name);
        Some(Liquid { rgb: self.chosen(name).unwrap_or(Some(ours.rgb))?, ..ours })
    }
}

/// Remembers the names that one thread meets in one chunk.
pub struct Painter<'a> {
    colours: &'a Colours,
    blocks: FxHashMap<&'a str, Option<Look>>,
    fluids: FxHashMap<&'a str, Option<Liquid>>,
}

impl<'a> Painter<'a> {
    /// Nothing for air, and for a block that is hidden.
    pub fn block(&mut self, block: Block<'a>, tint: Tint) -> Option<Paint> {
        let name = (!block.is_empty()).then(|| block.name())?;
        let look = (*self.blocks.entry(name).or_insert_with(|| self.colours.look(name)))?;
        let top = look.top.mix(Rgb(tint.rgb()), look.tinted);
        Some(Paint { top, side: look.side.unwrap_or(top), shape: look.shape, grown: look.grown })
    }

    pub fn fluid(&mut self, fluid: Fluid<'a>) -> Option<Liquid> {
        *self.fluids.entry(fluid.name()).or_insert_with(|| self.colours.liquid(fluid.name()))
    }
}
