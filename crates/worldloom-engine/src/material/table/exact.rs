//! A palette of names exactly as they are given, for chunks that no world made.

use super::{Cell, Detail, EMPTY, EnvironmentId, Numbered, Palette, UNKNOWN};
use crate::chunk::Contents;

pub struct ExactPalette<'a> {
    blocks: Numbered<&'a str>,
    fluids: Numbered<&'a str>,
    environments: Numbered<&'a str>,
    kinds: Numbered<[u16; 2]>,
    details: Numbered<Detail>,
}

impl Default for ExactPalette<'_> {
    fn default() -> Self {
        Self {
            blocks: Numbered::starting_with(EMPTY),
            fluids: Numbered::starting_with(EMPTY),
            environments: Numbered::starting_with(UNKNOWN),
            kinds: Numbered::starting_with([0, 0]),
            details: Numbered::starting_with(Detail::default()),
        }
    }
}

impl<'a> ExactPalette<'a> {
    pub fn cell(&mut self, Contents { block, rotation, filler, support, state, fluid, level }: Contents<'a>) -> Cell {
        let kind = self.kinds.number([self.blocks.number(block), self.fluids.number(fluid)]);
        let detail = self.details.number(Detail { support, level, filler, state: state.map(Into::into) });
        Cell { kind, detail, rotation, filler_turn: (filler != 0).into() }
    }

    pub fn environment(&mut self, name: &'a str) -> EnvironmentId {
        EnvironmentId(self.environments.number(name))
    }

    /// Nothing if there is more than 16 bits can number.
    pub fn finish(self) -> Option<Palette> {
        let owned = |names: Numbered<&str>| Some(names.finish()?.into_iter().map(Into::into).collect());
        Some(Palette {
            blocks: owned(self.blocks)?,
            fluids: owned(self.fluids)?,
            environments: owned(self.environments)?,
            kinds: self.kinds.finish()?,
            details: self.details.finish()?,
        })
    }
}
