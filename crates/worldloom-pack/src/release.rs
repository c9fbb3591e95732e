//! The releases of the game.

use std::fmt;

/// An update of the game. The same pack can give different blocks in each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Release {
    /// Update 3, of 2026.02.17.
    #[default]
    Update3 = 3,
}

impl Release {
    /// The supported releases, oldest first.
    pub const ALL: &'static [Self] = &[Self::Update3];

    /// The number of the update.
    pub fn number(self) -> u32 {
        self as u32
    }

    /// The update with this number, if it is supported.
    pub fn from_number(number: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|release| release.number() == number)
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Update {}", self.number())
    }
}
