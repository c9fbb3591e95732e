//! Internal to worldloom, with no stable API: hashes, random streams and noise kernels.
//!
//! Every noise has two forms that agree to the bit: `at` takes one point and is the definition, and `fill` takes a
//! batch and uses vector instructions. Its bounds let a caller skip it altogether.
//!
//! ```
//! use worldloom_noise::{Octaves, SeedText, Simd, Simplex2};
//!
//! let seed = SeedText::root(42).child("Hills").seed();
//! let hills = Simplex2::new(seed, 200.0, Octaves { count: 3, lacunarity: 2.0, persistence: 0.5 });
//!
//! let mut heights = [0.0; 3];
//! hills.fill(Simd::detect(), [&[0.0, 1.0, 2.0], &[7.0, 7.0, 7.0]], &mut heights);
//! assert_eq!(heights[2], hills.at([2.0, 7.0]));
//!
//! let (low, high) = hills.range(1e6).unwrap();
//! assert!(heights.iter().all(|height| (low..=high).contains(height)));
//! ```

mod batch;
mod cell;
mod lanes;
mod lattice;
mod lcg;
mod octaves;
mod position;
mod seed;
mod simd;
mod simplex;
mod tables;
mod warp;
mod weighted;

pub use cell::{Cell2, Cell3, CellType};
pub use lattice::{hashed_mesh_offset, mesh_offset, round_away};
pub use lcg::Lcg;
pub use octaves::Octaves;
pub use position::{PointGrain, PositionSeeder, Seeding};
pub use seed::SeedText;
pub use simd::Simd;
pub use simplex::{Simplex2, Simplex3};
pub use warp::GradientWarp;
pub use weighted::WeightedList;
