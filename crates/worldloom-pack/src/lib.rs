//! Internal to worldloom, with no stable API: reads asset packs into a typed model, and evaluates nothing.
//!
//! Text becomes [`Json`] with positions, which a [`Reader`] turns into the nodes of the [`model`]. [`Assets`] holds
//! those of a whole list of packs.

mod assets;
mod choose;
mod convert;
mod detect;
mod diagnostic;
mod json;
pub mod limits;
mod load;
mod loose;
pub mod model;
mod pack;
pub mod prefab;
pub mod read;
pub mod registry;
mod release;
mod shorthand;
mod source;
pub mod spec;
mod used;

pub use assets::{Asset, Assets};
pub use choose::{Instance, WorldChoice, seed_of_text};
pub use convert::Converted;
pub use detect::Detected;
pub use diagnostic::{Code, Diagnostic, Fix, Severity, nearest};
pub use json::{Json, Member, Value};
pub use load::{AssetFolder, Dialect, Document, GENERATOR, LoadOptions};
pub use loose::LooseKind;
pub use pack::{Pack, PackFile};
pub use read::{AnyNode, Child, Export, Family, Node, Reader};
pub use release::Release;
pub use source::{Origin, SourceFile, Span};

/// Runs one level of a recursion over a pack's nodes, which may nest deeper than the thread's stack allows.
#[inline]
pub fn deeper<R>(level: impl FnOnce() -> R) -> R {
    stacker::maybe_grow(256 << 10, 4 << 20, level)
}
