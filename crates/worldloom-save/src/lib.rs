//! Internal to worldloom, with no stable API: writes and reads the game's world folders.
//!
//! A [`WorldFolder`] holds a configuration and region files, and a region file holds up to 32 × 32 chunks, each a
//! compressed BSON document. An [`Encoder`] makes a [`Stored`] chunk of the engine's, and [`Stored::decode`] goes back.

mod chunk;
mod compare;
mod error;
mod folder;
pub mod limits;
mod region;

pub use chunk::{Encoder, Saved, Stored};
pub use compare::{Difference, Differences, Kind};
pub use error::{Cause, Error};
pub use folder::{Config, Identity, LockedRegion, Reader, Survey, WorldFolder};
pub use region::{Part, RegionPos, Shard};
