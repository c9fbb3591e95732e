//! What reading refuses, so that no input can exhaust time or memory. Each is far above what real packs need.

/// The size of a generator file, a manifest or a registry entry.
pub const ASSET_BYTES: u64 = 32 << 20;

/// The size of a prefab file.
pub const PREFAB_BYTES: u64 = 256 << 20;

/// The size of the generator files of all packs together, and so how far archives may expand while loading.
pub const TOTAL_ASSET_BYTES: u64 = 256 << 20;

/// Objects and arrays inside each other.
pub const NESTING: usize = 512;

/// The JSON values that the shorthand pipelines of one file copy as they are nested.
pub const PIPELINE_VALUES: usize = 1 << 20;

/// The blocks of the prefabs that one pack's shorthand boxes become.
pub const BOX_BLOCKS: u64 = 1 << 20;

/// Assets in a chain of `Parent`s.
pub const PARENTS: usize = 32;
