//! What a save may declare, so that no file can exhaust memory. Each is far above what the game writes.

/// The size of one chunk's document, compressed or not.
pub const CHUNK_BYTES: usize = 64 << 20;

/// The length of the name of a block, a fluid or an environment.
pub const NAME_BYTES: usize = 1024;

/// The size of one block's state or one entity, which takes many times that as JSON.
pub const BAG_BYTES: usize = 4 << 20;

/// Documents and arrays inside each other, in a block's state or an entity.
pub const NESTING: usize = 100;

/// The regions of the area of one run, which make a square of half a million blocks on a side.
pub const REGIONS: u64 = 1 << 18;
