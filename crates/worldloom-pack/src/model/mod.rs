//! Every type that an author can write, declared once: see `worldloom_derive` for the attributes.
//!
//! No field is required. What a node means is the engine's business.

mod assignments;
mod curve;
mod density;
mod density_parts;
mod distribution;
mod geometry;
mod graph;
mod graph_actions;
mod graph_selectors;
mod material;
mod material_provider;
mod pattern;
mod positions;
mod prop;
mod prop_parts;
mod scanner;
mod tint;
mod vector;
mod world;

pub use assignments::*;
pub use curve::*;
pub use density::*;
pub use density_parts::*;
pub use distribution::*;
pub use geometry::*;
pub use graph::*;
pub use graph_actions::*;
pub use graph_selectors::*;
pub use material::*;
pub use material_provider::*;
pub use pattern::*;
pub use positions::*;
pub use prop::*;
pub use prop_parts::*;
pub use scanner::*;
pub use tint::*;
pub use vector::*;
pub use world::*;
