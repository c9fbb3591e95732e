//! The tests on a graph's nodes, edges and contents.

use worldloom_engine::Interval;
use worldloom_pack::model::{ContentPredicate, EdgeSelector, NodeSelector, Range};
use worldloom_pack::{AnyNode, Code, Family, Node};

use super::needs::NONE_PASSES;
use super::ranges::{Band, Bands, EVERYWHERE};
use super::{Lints, is_written};

impl<'a> Lints<'a> {
    pub(super) fn node_selector(&mut self, node: &'a Node<NodeSelector>) {
        match &node.kind {
            NodeSelector::Random(it) => self.chance(node, it.chance),
            NodeSelector::ConnectionCount { counts } if counts.is_empty() => self.lacks(node, "Counts", NONE_PASSES),
            NodeSelector::DensityDelimited { density, delimiters } => {
                let list = self.selector_ranges(node, delimiters);
                self.compare(list, density, EVERYWHERE);
            }
            NodeSelector::Or { node_selectors } => self.skipped_alternative(node_selectors),
            _ => {}
        }
    }

    pub(super) fn edge_selector(&mut self, node: &'a Node<EdgeSelector>) {
        match &node.kind {
            EdgeSelector::Random(it) => self.chance(node, it.chance),
            EdgeSelector::Length { delimiters } => _ = self.selector_ranges(node, delimiters),
            EdgeSelector::Angle { delimiters, .. } => {
                let list = self.selector_ranges(node, delimiters);
                let is_unmet = |band: &Band| !band.is_empty() && !band.meets(Interval::between(0.0, 90.0));
                for (index, _) in list.bands.iter().enumerate().filter(|(_, band)| is_unmet(band)) {
                    let (message, help) = (
                        format!("{} is never met", list.describe(index)),
                        "an edge has no direction, so its angle goes from 0 to 90",
                    );
                    self.warn(Code::UnmetRange, list.origin(index), message, "it is never used", help);
                }
            }
            EdgeSelector::Or { edge_selectors } => self.skipped_alternative(edge_selectors),
            _ => {}
        }
    }

    pub(super) fn predicate(&mut self, node: &Node<ContentPredicate>) {
        match &node.kind {
            ContentPredicate::Set { content_tags } if content_tags.is_empty() => {
                self.lacks(node, "ContentTags", NONE_PASSES)
            }
            ContentPredicate::Or { content_predicates } => self.skipped_alternative(content_predicates),
            _ => {}
        }
    }

    fn selector_ranges(&mut self, node: &'a dyn AnyNode, delimiters: &[Range]) -> Bands<'a> {
        let list = Bands::delimiters(node, delimiters.iter().map(|&range| range.into()));
        self.filter_ranges(&list, NONE_PASSES);
        list
    }

    fn chance(&mut self, node: &dyn AnyNode, chance: f64) {
        if !is_written(node.origin(), "Chance") {
            self.lacks(node, "Chance", NONE_PASSES);
        } else if chance > 1.0 {
            let (message, help) = ("`Chance` goes from 0 to 1", format!("for {chance}% write {}", chance / 100.0));
            self.warn(Code::WrongUnit, node.origin().field("Chance"), message, "everything passes it", &help);
        }
    }

    fn skipped_alternative<K: Family>(&mut self, members: &[Node<K>]) {
        for member in members.iter().filter(|member| member.skip) {
            let (message, effect) = ("a skipped member of an `Or` passes everything", "so the `Or` does too");
            self.warn(Code::Quirk, member.origin.field("Skip"), message, effect, "remove it");
        }
    }
}
