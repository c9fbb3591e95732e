//! Which node of the pack each provider came from, and which of them a block gets to.

use super::{Cell, Place, Provider};
use crate::linker::Source;

/// A tree of the same shape as a provider's. It lies apart so that providers stay small.
#[derive(Debug, Default)]
pub struct Outline {
    /// Nothing for a provider that is left out.
    pub source: Option<Source>,
    pub members: Vec<Outline>,
}

/// A provider that is asked about a block.
pub struct Asked<'w> {
    pub depth: usize,
    pub source: &'w Source,
    /// That by which it chooses, if it has delimiters.
    pub value: Option<f64>,
    pub result: Option<Cell>,
}

impl Provider {
    /// In the order in which they are linked.
    pub fn members(&self) -> Vec<&Self> {
        match self {
            Self::Constant(_) => Vec::new(),
            Self::Solidity { solid, empty } => vec![solid, empty],
            Self::AtCount(.., member) | Self::AtHeights(_, member) => vec![member],
            Self::Queue(members) | Self::Weighted { members, .. } => members.iter().collect(),
            Self::ByValue(_, bands) => bands.choices.iter().collect(),
            Self::Graph(layer) => layer.entries.iter().collect(),
            Self::Layers(layers) => layers.layers.iter().map(|layer| &layer.1).collect(),
        }
    }

    /// Adds itself and all below it that are asked, in their order. Gives its result.
    pub fn asked<'w>(
        &self,
        outline: &'w Outline,
        place: &Place,
        depth: usize,
        all: &mut Vec<Asked<'w>>,
    ) -> Option<Cell> {
        let value = if let Self::ByValue(field, _) = self { Some(place.value(*field)) } else { None };
        let result = self.at(place);
        all.extend(outline.source.as_ref().map(|source| Asked { depth, source, value, result }));
        if let Self::Graph(layer) = self {
            let ask = |it: usize, place: &Place| layer.entries[it].asked(&outline.members[it], place, depth + 1, all);
            return place.below_nearest(layer, ask);
        }
        let (chosen, is_queue) = (self.chosen(place), matches!(self, Self::Queue(_)));
        let members = self.members().into_iter().zip(&outline.members);
        let mut tried = members.filter(|&(member, _)| is_queue || chosen.is_some_and(|it| std::ptr::eq(it, member)));
        tried.any(|(member, outline)| member.asked(outline, place, depth + 1, all).is_some());
        result
    }
}
