//! What the user can say about how packs are read.

use crate::{LooseKind, Release};

#[derive(Clone, Copy, Debug, Default)]
pub struct LoadOptions {
    /// If none is given, it is [detected](crate::Assets::detect).
    pub release: Option<Release>,
    pub dialect: Dialect,
    /// What a loose file holds, where it cannot be told from the file.
    pub loose_kind: Option<LooseKind>,
}

/// Which files are read as shorthand, the friendlier form of the game's JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// Loose files, and files that only make sense as shorthand. A file that the game can run has the game's meaning.
    #[default]
    Detect,
    /// None.
    Strict,
    /// Also every file of the last pack.
    Shorthand,
}
