//! Prefab files. All positions are relative to the anchor.

mod build;
mod file;
mod find;
mod format;
mod order;
mod rules;

use std::sync::Arc;

pub(crate) use find::PrefabCache;

use crate::Diagnostic;

/// The folder of each pack that prefab paths start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PrefabRoot {
    /// `Server/Prefabs`.
    Current,
    /// `Server/World/Default/Prefabs`, for props with `LegacyPath`.
    Legacy,
}

/// What one path holds.
#[derive(Clone, Default)]
pub struct PrefabList {
    /// A file that is read twice gives the same `Arc`.
    pub prefabs: Vec<Arc<Prefab>>,
    /// About the files that are left out.
    pub diagnostics: Vec<Diagnostic>,
    /// Why the path may hold nothing, and what to write instead.
    pub help: Option<String>,
}

#[derive(Debug)]
pub struct Prefab {
    /// Below the prefab root, with `/`.
    pub path: Arc<str>,
    /// The distinct contents of its cells.
    pub palette: Vec<PrefabBlock>,
    /// In the order in which the game pastes them.
    pub columns: Vec<PrefabColumn>,
    /// In the order in which the game numbers them.
    pub markers: Vec<Marker>,
    /// The smallest x and z of its cells and entities.
    pub min: [i32; 2],
    /// The largest, included.
    pub max: [i32; 2],
    /// The smallest and the largest y of its cells.
    pub heights: [i32; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct PrefabBlock {
    /// Without a chance prefix. `Empty` for a cell that has only a fluid.
    pub name: String,
    pub rotation: u8,
    pub support: u8,
    /// Whether this is one of the extra cells of a block that is larger than a cell.
    pub filler: bool,
    /// If so, its offset from the main cell: 5 signed bits each of x, z and y, from the low end.
    pub filler_offset: u16,
    /// The `components` object, as JSON text.
    pub state: Option<Arc<str>>,
    /// `Empty` for none.
    pub fluid: String,
    pub level: u8,
    /// 1 unless the name gave one.
    pub chance: f32,
}

#[derive(Debug)]
pub struct PrefabColumn {
    pub x: i32,
    pub z: i32,
    /// Each cell's y and its index in the palette, upward.
    pub cells: Vec<(i32, u32)>,
    /// In file order.
    pub entities: Vec<PrefabEntity>,
    /// Whether the game loads this column last, in a release where that matters.
    pub loaded_last: bool,
}

#[derive(Clone, Debug)]
pub struct PrefabEntity {
    /// Its place in the file's `entities`.
    pub index: u32,
    pub position: [f64; 3],
    /// The whole entity, as JSON text.
    pub json: Arc<str>,
}

/// A block that calls for a child prefab.
#[derive(Debug)]
pub struct Marker {
    pub position: [i32; 3],
    /// In quarter turns.
    pub yaw: u8,
    /// The folder of the child's prefabs, with `/`.
    pub path: String,
}
