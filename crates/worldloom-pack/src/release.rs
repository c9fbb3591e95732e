//! The releases of the game.

use std::fmt;

/// An update of the game. The same pack can give different blocks in each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Release {
    /// Update 3, of 2026.02.17.
    #[default]
    Update3 = 3,
    /// Update 4, of 2026.03.26.
    Update4,
    /// Update 5: the versions 0.5.
    Update5,
    /// Update 6: the versions 0.6.
    Update6,
    /// Update 7: the versions 0.7.
    Update7,
}

impl Release {
    /// The supported releases, oldest first.
    pub const ALL: &'static [Self] = &[Self::Update3, Self::Update4, Self::Update5, Self::Update6, Self::Update7];

    pub(crate) const OLDEST: Self = Self::Update3;
    pub(crate) const NEWEST: Self = Self::Update7;

    /// The number of the update.
    pub fn number(self) -> u32 {
        self as u32
    }

    /// What the game calls its first build.
    pub(crate) fn version(self) -> String {
        match self {
            Self::Update3 => "2026.02.17".into(),
            Self::Update4 => "2026.03.26".into(),
            _ => format!("0.{}", self.number()),
        }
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
