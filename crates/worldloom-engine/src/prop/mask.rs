//! Block masks: what may be written over what.

use worldloom_pack::{Child, model};

use crate::linker::Linker;
use crate::material::{BlockSet, Cell};

#[derive(Clone, Debug)]
pub struct Mask {
    never_placed: BlockSet,
    /// What some of the prop's materials may replace. The first rule that fits decides.
    rules: Vec<(BlockSet, BlockSet)>,
    /// What all others may replace.
    replaceable: BlockSet,
}

impl Default for Mask {
    fn default() -> Self {
        Self { never_placed: BlockSet::default(), rules: Vec::new(), replaceable: BlockSet::default().complement() }
    }
}

impl Mask {
    /// Nothing if the material is never placed.
    #[inline]
    pub fn replaceable_by(&self, cell: Cell) -> Option<&BlockSet> {
        let rule = self.rules.iter().find(|(source, _)| source.contains(cell));
        (!self.never_placed.contains(cell)).then(|| rule.map_or(&self.replaceable, |(_, replaceable)| replaceable))
    }

    /// Quirk: to the rules, a material of a `Density` prop is on no list (`prop-density-mask`).
    pub fn for_density_prop(self) -> Self {
        Self { rules: self.rules.into_iter().map(|(source, allowed)| (source.unlisted(), allowed)).collect(), ..self }
    }
}

impl Linker<'_> {
    pub fn mask(&mut self, node: &Child<model::BlockMask>) -> Mask {
        let linked = self.build(node.as_ref(), |linker, node| {
            let model::BlockMask { dont_place, dont_replace, advanced, import } = &node.kind;
            if !import.is_empty() {
                let exported = linker.import(import, &node.origin, "Import");
                return Some(linker.mask(&exported));
            }
            let mut set = |set| linker.palette.block_set(set);
            let rules = advanced.iter().map(|rule| (set(&rule.source), set(&rule.can_replace))).collect();
            Some(Mask { never_placed: set(dont_place), rules, replaceable: set(dont_replace).complement() })
        });
        linked.unwrap_or_default()
    }
}
