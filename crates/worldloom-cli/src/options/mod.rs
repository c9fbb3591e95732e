//! The options that several commands share.

mod lints;
mod packs;
mod place;
mod seeds;
mod world;

use std::str::FromStr;

use clap::ValueEnum;
pub use lints::LintOptions;
pub use packs::{DialectOptions, PackOptions, release};
pub use place::{Place, PlaceOptions, column};
pub use seeds::SeedsOption;
pub use world::{EngineOptions, Loaded, WorldOptions};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

/// Parses so many numbers with commas between them.
pub fn numbers<T: FromStr, const N: usize>(text: &str) -> Result<[T; N], String> {
    let parsed: Option<Vec<T>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    parsed
        .and_then(|parsed| parsed.try_into().ok())
        .ok_or_else(|| format!("expected {N} whole numbers with commas between"))
}
