//! Internal to worldloom, with no stable API: what an author looks at, from lints to pictures.

pub mod check;
pub mod density;
pub mod diff;
pub mod explain;
pub mod export;
pub mod fate;
pub mod find;
pub mod location;
pub mod mesh;
pub mod nodes;
mod parts;
pub mod profile;
pub mod render;
pub mod stats;
