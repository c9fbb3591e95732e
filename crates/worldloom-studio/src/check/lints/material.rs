//! Material providers and their layers.

use worldloom_engine::HEIGHT;
use worldloom_pack::model::{Layer, MaterialProvider};
use worldloom_pack::{AnyNode, Code, Node, Release};

use super::needs::NO_RESULT;
use super::ranges::{Band, Bands, EVERYWHERE};
use super::{Lints, is_written};
use crate::check::blocks::written_by;

impl<'a> Lints<'a> {
    pub(super) fn material(&mut self, node: &'a Node<MaterialProvider>) {
        use MaterialProvider::*;
        match &node.kind {
            Queue { queue } => self.material_queue(queue),
            SimpleHorizontal { top_y, bottom_y, top_base_height, bottom_base_height, .. } => {
                self.horizontal(node, [*bottom_y, *top_y], [bottom_base_height, top_base_height]);
            }
            Striped { stripes, .. } => {
                let stripes: Vec<_> = stripes.iter().map(|stripe| stripe.0.as_ref()).collect();
                if stripes.is_empty() {
                    self.lacks(node, "Stripes", NO_RESULT);
                }
                for (index, _) in stripes.iter().enumerate().filter(|it| it.1.is_some_and(|it| it.top_y < it.bottom_y))
                {
                    let place = node.origin.field("Stripes").item(index);
                    self.warn(Code::EmptyRange, place, "`TopY` is below `BottomY`", "it is never used", "swap them");
                }
            }
            FieldFunction { delimiters, .. } | TerrainDensity { delimiters } => {
                let list = Bands::delimiters(node, delimiters.iter().map(|it| Band { min: it.from, max: it.to }));
                self.choice_ranges(&list, NO_RESULT);
                for (index, _) in delimiters.iter().enumerate().filter(|(_, it)| it.material.is_none()) {
                    let (message, effect) = ("this delimiter has no `Material`", "the game puts air there");
                    self.warn(Code::IdleNode, list.origin(index), message, effect, "give it one, or remove it");
                }
                if let FieldFunction { field_function, .. } = &node.kind {
                    self.compare(list, field_function, EVERYWHERE);
                }
            }
            Weighted { weighted_materials, skip_chance, .. } => {
                let weights = weighted_materials.iter().map(|choice| choice.weight);
                self.weighted(node, "WeightedMaterials", weights.collect(), *skip_chance, NO_RESULT);
                if self.release == Release::Update4 && (weighted_materials.len() > 1 || *skip_chance > 0.0) {
                    let message = "Update 4 does not seed a `Weighted` material provider";
                    let effect = "the game's choice differs on every run";
                    self.warn(Code::Unstable, node.origin.clone(), message, effect, "choose by a noise instead");
                }
            }
            SpaceAndDepth { max_expected_depth, layers, .. } => self.layers(layers, *max_expected_depth),
            _ => {}
        }
    }

    /// With the game's registries, linking reports such a name as unknown.
    pub(super) fn old_block_names(&mut self, node: &dyn AnyNode) {
        for name in written_by(node).into_iter().map(|it| &it.solid).filter(|name| name.contains('|')) {
            if !self.wiring.assets.has_game() {
                let message = format!("`{name}` is in an old form, and names no block");
                let effect =
                    if self.release < Release::Update6 { "the game writes air" } else { "the game writes `Unknown`" };
                let help = "write the block's name alone, and turn it with `SolidRotation`";
                self.warn(Code::UnknownName, node.origin().string(name), message, effect, help);
            }
        }
    }

    fn material_queue(&mut self, queue: &'a [Node<MaterialProvider>]) {
        let always_gives = |member: &'a Node<MaterialProvider>| {
            let kind = self.wiring.resolve(member).map(|it| &it.kind);
            matches!(kind, Some(MaterialProvider::Constant { material }) if material.0.is_some())
        };
        let Some(last) = queue.iter().position(always_gives) else { return };
        // A plain fallback at the very end is a habit, and loses nothing.
        if queue[last + 1..].iter().any(|member| !member.skip && !always_gives(member)) {
            let (message, effect) = ("this `Constant` always gives a material", "the members after it are never asked");
            self.warn(Code::QueueEndsEarly, queue[last].origin.clone(), message, effect, "make it the last member");
        }
    }

    fn horizontal(&mut self, node: &Node<MaterialProvider>, ys: [i32; 2], names: [&str; 2]) {
        let at = |key| node.origin.field(key);
        let bases = match (names, names.map(|name| self.wiring.base_height(name))) {
            (["", ""], _) => [0.0; 2],
            ([_, ""], [Some(base), _]) if base != 0.0 => {
                let (message, effect) =
                    ("`BottomBaseHeight` needs a `TopBaseHeight`", "the game counts `BottomY` from 0");
                return self.warn(Code::Quirk, at("BottomBaseHeight"), message, effect, "name a base height in both");
            }
            (_, [Some(bottom), Some(top)]) => [bottom, top],
            _ => return,
        };
        let [bottom, top] = [0, 1].map(|end| f64::from(ys[end]) + bases[end]);
        if top.ceil().min(HEIGHT as f64) <= bottom.ceil().max(0.0) {
            let message = format!("no block of the world lies from y = {bottom} to just below y = {top}");
            let help = "`TopY` is the first height above the band, and both count from their base heights";
            self.warn(Code::EmptyRange, at("TopY"), message, NO_RESULT, help);
        }
    }

    fn layers(&mut self, layers: &[Node<Layer>], deepest: i32) {
        let mut depth = 0_i64;
        for layer in layers {
            if depth >= deepest.into() {
                let message = format!("this layer starts below {depth} blocks, and `MaxExpectedDepth` is {deepest}");
                let help = "raise `MaxExpectedDepth`";
                return self.warn(Code::UnmetRange, layer.origin.clone(), message, "it is never used", help);
            }
            depth += i64::from(match &layer.kind {
                Layer::ConstantThickness { thickness, .. } => *thickness,
                Layer::RangeThickness { range_min, .. } => *range_min,
                Layer::WeightedThickness { possible_thicknesses, .. } => {
                    possible_thicknesses.iter().map(|choice| choice.thickness).min().unwrap_or(0)
                }
                // It can be negative.
                Layer::NoiseThickness { .. } => return,
            });
        }
    }

    pub(super) fn layer(&mut self, node: &Node<Layer>) {
        match &node.kind {
            Layer::RangeThickness { range_min, range_max, .. } if range_max < range_min => {
                let (message, effect) = ("`RangeMax` is below `RangeMin`", "the game always takes `RangeMin`");
                self.warn(Code::EmptyRange, node.origin.field("RangeMax"), message, effect, "swap them");
            }
            Layer::ConstantThickness { .. } if !is_written(&node.origin, "Thickness") => {
                self.lacks(node, "Thickness", "it has no thickness");
            }
            Layer::WeightedThickness { possible_thicknesses, .. } if possible_thicknesses.is_empty() => {
                self.lacks(node, "PossibleThicknesses", "it has no thickness");
            }
            _ => {}
        }
    }
}
