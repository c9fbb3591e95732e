//! The things that a chunk holds, as its readers see them.

use std::fmt;
use std::sync::Arc;

use crate::Point;
use crate::material::{Cell, Palette};

/// A block at one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block<'a> {
    name: Option<&'a str>,
    rotation: u8,
    support: u8,
    filler: u16,
    state: Option<&'a str>,
}

impl<'a> Block<'a> {
    pub(crate) fn of(cell: Cell, palette: &'a Palette) -> Self {
        let (name, detail) = (palette.block(cell), palette.detail(cell));
        match name {
            Some(_) => Self {
                name,
                rotation: cell.rotation,
                support: detail.support,
                filler: palette.filler(cell),
                state: detail.state.as_deref(),
            },
            None => Self { name, rotation: 0, support: 0, filler: 0, state: None },
        }
    }

    /// The block's id, such as `Rock_Stone`; `Empty` for air.
    pub fn name(&self) -> &'a str {
        self.name.unwrap_or("Empty")
    }

    /// Whether there is no block. There may still be a fluid.
    pub fn is_empty(&self) -> bool {
        self.name.is_none()
    }

    /// The rotation index: yaw + 4·pitch + 16·roll, each in quarter turns.
    pub fn rotation(&self) -> u8 {
        self.rotation
    }

    /// The support value, from 0 to 15, which comes from a prefab.
    pub fn support(&self) -> u8 {
        self.support
    }

    /// For an extra cell of a block that is larger than one cell, its offset from the main cell: 5 signed bits each of x, z
    /// and y, from the low end. 0 for any other block, and always before Update 5.
    pub fn filler(&self) -> u16 {
        self.filler
    }

    /// The block's components as JSON text, if a prefab gave it any: a chest's contents, for instance.
    pub fn state(&self) -> Option<&'a str> {
        self.state
    }
}

/// A fluid at one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fluid<'a> {
    name: &'a str,
    level: u8,
}

impl<'a> Fluid<'a> {
    pub(crate) fn of(cell: Cell, palette: &'a Palette) -> Option<Self> {
        Some(Self { name: palette.fluid(cell)?, level: palette.detail(cell).level }).filter(|fluid| fluid.level != 0)
    }

    /// The fluid's id, such as `Water_Source`.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// Its level, from 1 to 15.
    pub fn level(&self) -> u8 {
        self.level
    }
}

/// The colour of a column's grass and leaves. It shows as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tint(u32);

impl Tint {
    pub(crate) fn from_rgb([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0xff, red, green, blue]))
    }

    pub(crate) fn from_argb(argb: u32) -> Self {
        Self(argb)
    }

    /// Red, green and blue.
    pub fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] = self.0.to_be_bytes();
        rgb
    }

    /// As the game stores it: alpha, which is 255 in a generated chunk, then red, green and blue, from the high byte down.
    pub fn argb(self) -> u32 {
        self.0
    }
}

impl Default for Tint {
    /// The green of a column whose provider has no value.
    fn default() -> Self {
        Self::from_rgb([0x5b, 0x9e, 0x28])
    }
}

impl fmt::Display for Tint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.argb() & 0xff_ffff)
    }
}

/// An entity that a prefab brought along.
#[derive(Clone, Debug, PartialEq)]
pub struct Entity {
    pub(crate) position: Point,
    pub(crate) rotation: u8,
    pub(crate) prefab: Arc<str>,
    pub(crate) index: u32,
    pub(crate) json: Arc<str>,
}

impl Entity {
    /// Its x, y and z in the world.
    pub fn position(&self) -> [f64; 3] {
        self.position
    }

    /// How rotator props have turned it from its orientation in the file, as a [rotation index](Block::rotation).
    pub fn rotation(&self) -> u8 {
        self.rotation
    }

    /// The path of its prefab file, below the prefab folder.
    pub fn prefab(&self) -> &str {
        &self.prefab
    }

    /// Its place in that file's `entities`, from 0.
    pub fn index(&self) -> usize {
        self.index as usize
    }

    /// The entity as it stands in that file, as JSON text.
    pub fn json(&self) -> &str {
        &self.json
    }
}
