//! What reading refuses, so that no input can exhaust time or memory. Each is far above what real packs need.

/// The size of a generator file, a manifest or a configuration.
pub const ASSET_BYTES: u64 = 32 << 20;

/// The size of a prefab file.
pub const PREFAB_BYTES: u64 = 128 << 20;

/// The size of the prefab files that are read from one list of packs.
pub const TOTAL_PREFAB_BYTES: u64 = 2 << 30;

/// The size of an item's, a block's or a fluid's file. Of a larger one only the name is used.
pub const REGISTRY_ENTRY_BYTES: u64 = 1 << 20;

/// The size of the generator files of all packs together, and so how far archives may expand while loading.
pub const TOTAL_ASSET_BYTES: u64 = 256 << 20;

/// The size of a file of a pack that is written.
pub const WRITTEN_BYTES: u64 = 512 << 20;

/// The size of a whole pack that is written.
pub const TOTAL_WRITTEN_BYTES: u64 = 8 << 30;

/// The values in a generator file, counted by its commas.
pub const VALUES: usize = 2 << 20;

/// Objects inside each other, where an array counts as half of one. The JSON parser sets it.
pub const NESTING: usize = 256;

/// The JSON values that the shorthand pipelines of one file copy as they are nested.
pub const PIPELINE_VALUES: usize = 1 << 20;

/// The blocks of the prefabs that one pack's shorthand boxes become.
pub const BOX_BLOCKS: u64 = 1 << 20;

/// The findings that are kept of one file, apart from the first of each kind.
pub const FINDINGS: usize = 1000;

/// Assets in a chain of `Parent`s.
pub const PARENTS: usize = 32;
