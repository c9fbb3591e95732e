//! Internal to worldloom, with no stable API: what an author looks at, from lints to pictures.

pub mod check;
pub mod fate;
pub mod location;
pub mod nodes;
pub mod render;
pub mod stats;
