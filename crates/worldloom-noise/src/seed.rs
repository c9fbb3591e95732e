//! The text from which every node derives its seed.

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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hashes_utf16_code_units() {
        assert_eq!(SeedText::root(-7).child("Hills").string_hash(), -1367675192);
        assert_eq!(SeedText::root(1).child("é😀").string_hash(), 3456571);
    }
}
