//! Curves, vector providers and return types.

use worldloom_pack::model::{Curve, ReturnType, VectorProvider};
use worldloom_pack::{Code, Node};

use super::Lints;
use super::needs::ZERO;
use super::ranges::{Band, Bands, EVERYWHERE};

impl<'a> Lints<'a> {
    pub(super) fn curve(&mut self, node: &Node<Curve>) {
        match &node.kind {
            Curve::Manual { points } if points.is_empty() => self.lacks(node, "Points", ZERO),
            Curve::Max(list) if list.curves.len() > 1 => {
                let (message, effect) = ("the curve `Max` is the same as `Min`", "the game takes the lowest curve");
                let help = "write the `Inverter` of a `Min` of each curve's `Inverter`, or a `SmoothMax`";
                self.warn(Code::Quirk, node.origin.field("Type"), message, effect, help);
            }
            Curve::SmoothClamp { range, .. } if *range > 0.0 => {
                let message = "with a `Range`, the curve `SmoothClamp` does not stop at its walls";
                let (effect, help) = ("it goes on at half the slope", "use a `SmoothFloor` of a `SmoothCeiling`");
                self.warn(Code::Quirk, node.origin.field("Range"), message, effect, help);
            }
            _ => {}
        }
    }

    pub(super) fn vector(&mut self, node: &Node<VectorProvider>) {
        if matches!(node.kind, VectorProvider::Exported { .. }) && node.export_as.is_empty() {
            self.lacks(node, "ExportAs", "it gives the zero vector, and not that of its provider");
        }
    }

    pub(super) fn return_type(&mut self, node: &'a Node<ReturnType>) {
        let ReturnType::Density { choice_density, delimiters, .. } = &node.kind else { return };
        let list = Bands::delimiters(node, delimiters.iter().map(|it| Band { min: it.from, max: it.to }));
        self.filter_ranges(&list, "its value is always `DefaultValue`");
        let mut by_start: Vec<_> = list.bands.iter().enumerate().filter(|(_, band)| !band.is_empty()).collect();
        by_start.sort_by(|a, b| a.1.min.total_cmp(&b.1.min));
        for pair in by_start.windows(2).filter(|pair| pair[1].1.min < pair[0].1.max) {
            let message = format!("{} overlaps another", list.describe(pair[1].0));
            let effect = "worldloom takes the first there, and the game's choice varies from run to run";
            self.warn(Code::Unstable, list.origin(pair[1].0), message, effect, "end each range where the next starts");
        }
        self.compare(list, choice_density, EVERYWHERE);
    }
}
