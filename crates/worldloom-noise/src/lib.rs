//! Internal to worldloom, with no stable API: hashes, random streams and noise kernels.

mod seed;

pub use seed::SeedText;
