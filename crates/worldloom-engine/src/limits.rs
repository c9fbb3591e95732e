//! What a world may ask for. Each limit is far above what real packs need, and is checked while linking.

/// Nodes in one world, after imports are expanded.
pub const NODES: usize = 1_000_000;
/// Nodes inside each other, through imports and child prefabs too.
pub const NESTING: usize = 1_000;
/// Nodes that one evaluation of a density can visit.
pub const DENSITY_STEPS: u64 = 4_000_000;
/// Vector providers that one evaluation of a vector provider can visit.
pub const VECTOR_PARTS: usize = 1_000;
/// Octaves of one noise.
pub const OCTAVES: i32 = 256;
/// Blocks from a candidate to the farthest that its prop reads or writes.
pub const PROP_REACH: i64 = 1_024;
/// Blocks by which one prop or scanner reaches up or down.
pub const PROP_LIFT: i64 = 1_000_000;
/// Positions that one scanner offers to a `Locator` or `Orienter`.
pub const SCAN_POSITIONS: f64 = 4_000_000.0;
/// The radius of a disc of a `Surface` pattern.
pub const DISC_RADIUS: i64 = 128;
/// Points that one `Props` entry offers to a chunk.
pub const CANDIDATES_PER_CHUNK: f64 = 4_000_000.0;
/// Points that it offers to a chunk and to the margin around it, as far as the props of its stage reach.
pub const CANDIDATES_IN_REACH: f64 = 50_000_000.0;
/// Points within reach of one evaluation of a density.
pub const NEARBY_POINTS: f64 = 1_000_000.0;
/// Nodes and edges in the part of a graph that is made at once, margins included.
pub const GRAPH_NODES: f64 = 10_000_000.0;
/// Points, tests and actions that making such a part takes.
pub const GRAPH_STEPS: f64 = 200_000_000.0;
/// Distinct values of `Runtime` in one world.
pub const STAGES: usize = 256;
/// Distance of a chunk from the origin, in chunks. It leaves room for every margin within 32-bit block coordinates.
pub const CHUNK_COORDINATE: i32 = (1 << 26) - (1 << 16);
