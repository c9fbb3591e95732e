//! The text from which every node derives its seed.

use crate::Lcg;

/// The text that a node receives from its parent. Only its hash can be observed, so only that is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SeedText(i32);

impl SeedText {
    /// The text at the top of every graph: the world seed in decimal.
    pub fn root(world_seed: i32) -> Self {
        Self::default().child(&world_seed.to_string())
    }

    /// This text followed directly by `key`.
    pub fn child(self, key: &str) -> Self {
        Self(key.encode_utf16().fold(self.0, |hash, unit| hash.wrapping_mul(31).wrapping_add(unit.into())))
    }

    /// The Java string hash of the text.
    pub fn string_hash(self) -> i32 {
        self.0
    }

    /// The seed that a node takes from this text.
    pub fn seed(self) -> i32 {
        Lcg::new(self.0.into()).next_i32()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hashes_utf16_code_units() {
        assert_eq!(SeedText::root(-7).child("Hills").string_hash(), -1367675192);
        assert_eq!(SeedText::root(1).child("é😀").string_hash(), 3456571);
    }

    #[test]
    fn gives_the_games_seeds() {
        assert_eq!(SeedText::default().seed(), -1155484576);
        for (world_seed, key, seed) in [
            (0, "", -1161640559),
            (0, "A", -1740687654),
            (42, "A", -1950699256),
            (-7, "Hills", 265341377),
            (123456789, "Trees", -1538330343),
            (1, "é😀", 242238658),
        ] {
            assert_eq!(SeedText::root(world_seed).child(key).seed(), seed, "{world_seed}{key}");
        }
    }
}
