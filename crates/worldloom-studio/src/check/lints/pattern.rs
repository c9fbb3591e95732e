//! Patterns.

use worldloom_pack::model::Pattern;
use worldloom_pack::{Code, Node};

use super::Lints;
use super::needs::NEVER;
use super::ranges::{Band, Bands, EVERYWHERE};
use crate::check::blocks::name_of;

impl<'a> Lints<'a> {
    pub(super) fn pattern(&mut self, node: &'a Node<Pattern>) {
        let at = |key| node.origin.field(key);
        match &node.kind {
            Pattern::BlockSet { block_set } if block_set.inclusive && block_set.materials.is_empty() => {
                self.lacks(node, "BlockSet", NEVER);
            }
            Pattern::And(list) => {
                let mut blocks = list.patterns.iter().filter_map(|member| match &self.wiring.resolve(member)?.kind {
                    Pattern::BlockType { material } => Some(name_of(material)),
                    _ => None,
                });
                if let Some(first) = blocks.next()
                    && let Some(other) = blocks.find(|other| !other.eq_ignore_ascii_case(first))
                {
                    let message = format!("no position holds both `{first}` and `{other}`");
                    self.warn(
                        Code::IdleNode,
                        at("Patterns"),
                        message,
                        NEVER,
                        "use an `Or`, or an `Offset` for one of them",
                    );
                }
            }
            Pattern::Wall { directions, .. } if directions.is_empty() => self.lacks(node, "Directions", NEVER),
            Pattern::Wall { directions, require_all_directions: true, .. } if directions.len() > 1 => {
                let (message, effect) =
                    ("`RequireAllDirections` does not test them all", "the game tests only the first");
                self.warn(
                    Code::Quirk,
                    at("RequireAllDirections"),
                    message,
                    effect,
                    "use an `And` of a `Wall` for each",
                );
            }
            Pattern::Surface(it) if it.facings.is_empty() => {
                self.lacks(node, "Facings", if it.require_all_facings { "it always holds" } else { NEVER });
            }
            Pattern::Cuboid { min, max, .. } if min.to_array().into_iter().zip(max.to_array()).any(|(a, b)| a > b) => {
                self.warn(
                    Code::EmptyRange,
                    at("Min"),
                    "`Min` lies above `Max` on an axis",
                    "it always holds",
                    "swap them",
                );
            }
            Pattern::FieldFunction { field_function, delimiters } => {
                let list = Bands::delimiters(node, delimiters.iter().map(Band::from));
                self.filter_ranges(&list, NEVER);
                self.compare(list, field_function, EVERYWHERE);
            }
            Pattern::Gap(_) => {
                let (message, effect) =
                    ("a `Gap` does not look sideways", "the game tests both patterns in this one column");
                self.warn(Code::Quirk, at("Type"), message, effect, "use an `And` of `Offset` patterns");
            }
            _ => {}
        }
    }
}
