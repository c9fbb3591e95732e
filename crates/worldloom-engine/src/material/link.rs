//! From the model of a material provider to its linked form.

use std::cmp::Ordering;
use std::ops::Range;

use worldloom_noise::SeedText;
use worldloom_pack::model::{self, MaterialProvider as Kind};
use worldloom_pack::{Child, Node, Origin};

use super::{Cell, Condition, Counter, Layers, Outline, Provider, Thickness};
use crate::density::Caller;
use crate::linker::{Linker, Source};
use crate::math::{Band, Bands};

impl Linker<'_> {
    /// Quirk: a provider that is left out gives the empty material, which stops a `Queue`. A skipped one does not.
    pub fn provider(&mut self, node: &Child<Kind>, seed: SeedText) -> Provider {
        let Some(node) = node else {
            self.outlines.push(Outline::default());
            return Provider::Constant(Some(Cell::EMPTY));
        };
        self.provider_node(node, seed)
    }

    fn provider_node(&mut self, node: &Node<Kind>, seed: SeedText) -> Provider {
        let siblings = std::mem::take(&mut self.outlines);
        let linked = match node.kind {
            // Quirk: `UpwardSpace` ignores `Skip`.
            Kind::UpwardSpace(_) => self.enter(node, |linker| linker.provider_kind(node, seed)).flatten(),
            _ => self.build(Some(node), |linker, node| linker.provider_kind(node, seed)),
        };
        let mut members = std::mem::replace(&mut self.outlines, siblings);
        let imported = members.pop_if(|_| matches!(node.kind, Kind::Imported(_)));
        self.outlines.push(imported.unwrap_or(Outline { source: Some(Source::of(node)), members }));
        linked.unwrap_or(Provider::NO_RESULT)
    }

    fn provider_kind(&mut self, node: &Node<Kind>, seed: SeedText) -> Option<Provider> {
        let origin = &node.origin;
        let child = |linker: &mut Self, provider| Box::new(linker.provider(provider, seed));
        Some(match &node.kind {
            Kind::Constant { material } => Provider::Constant(material.0.as_ref().map(|it| self.palette.material(it))),
            Kind::Solidity { solid, empty } => {
                Provider::Solidity { solid: child(self, solid), empty: child(self, empty) }
            }
            Kind::Queue { queue } => Provider::Queue(queue.iter().map(|it| self.provider_node(it, seed)).collect()),
            Kind::DownwardDepth(at) => Provider::AtCount(Counter::IntoFloor, at.depth, child(self, &at.material)),
            Kind::UpwardDepth(at) => Provider::AtCount(Counter::IntoCeiling, at.depth, child(self, &at.material)),
            Kind::UpwardSpace(at) => Provider::AtCount(Counter::AboveFloor, at.space, child(self, &at.material)),
            Kind::DownwardSpace(at) => Provider::AtCount(Counter::BelowCeiling, at.space, child(self, &at.material)),
            Kind::SimpleHorizontal { top_y, bottom_y, top_base_height, bottom_base_height, material } => {
                let provider = child(self, material);
                let heights = self.band(origin, [*bottom_y, *top_y], [bottom_base_height, top_base_height])?;
                Provider::AtHeights(vec![heights], provider)
            }
            Kind::Striped { stripes, material } => {
                let stripes = stripes.iter().filter_map(|stripe| stripe.0.as_ref());
                let bands = stripes.map(|stripe| stripe.bottom_y..stripe.top_y.saturating_add(1));
                Provider::AtHeights(bands.collect(), child(self, material))
            }
            Kind::FieldFunction { field_function, delimiters } => {
                let caller = if self.graphs.is_below_node { Caller::NodeMaterial } else { Caller::Material };
                let field = self.field(field_function, seed, caller);
                Provider::ByValue(Some(field), self.delimited_providers(delimiters, seed))
            }
            Kind::TerrainDensity { delimiters } => Provider::ByValue(None, self.delimited_providers(delimiters, seed)),
            Kind::Weighted { weighted_materials, .. } if weighted_materials.is_empty() => return None,
            Kind::Weighted { weighted_materials, skip_chance, seed: key } => {
                let seeder = self.rules.seeder(seed.child(key).seed());
                let members = weighted_materials.iter().enumerate().map(|(index, choice)| {
                    if choice.material.is_none() {
                        let origin = origin.field("WeightedMaterials").item(index);
                        self.cannot_build::<()>(&origin, "this choice has no `Material`", "give it one");
                    }
                    self.provider(&choice.material, seed)
                });
                let choices = weighted_materials.iter().map(|choice| choice.weight).zip(0..).collect();
                Provider::Weighted { seeder, skip_chance: *skip_chance, choices, members: members.collect() }
            }
            Kind::SpaceAndDepth { layer_context, max_expected_depth, condition, layers } => Provider::Layers(Layers {
                depth: match layer_context {
                    model::LayerContext::DepthIntoFloor => Counter::IntoFloor,
                    model::LayerContext::DepthIntoCeiling => Counter::IntoCeiling,
                },
                deepest: *max_expected_depth,
                condition: self.condition(condition.as_ref()),
                layers: layers
                    .iter()
                    .filter_map(|it| self.build(Some(it), |linker, it| linker.layer(it, seed)))
                    .collect(),
            }),
            Kind::Transparent => return None,
            Kind::Graph { graph_generator, content_layer, .. } => {
                self.graph_provider(graph_generator, content_layer, seed)?
            }
            Kind::Imported(import) => {
                let exported = self.import(&import.name, origin, "Name")?;
                self.provider_node(&exported, seed)
            }
        })
    }

    /// The whole heights of a `SimpleHorizontal`, from its bottom and top.
    fn band(&mut self, origin: &Origin, ys: [i32; 2], bases: [&str; 2]) -> Option<Range<i32>> {
        let bottom = self.base_height(bases[0], origin, "BottomBaseHeight");
        let bases = match (bottom, self.base_height(bases[1], origin, "TopBaseHeight")) {
            // Quirk: without a known base for the top, that of the bottom is ignored (`material-simple-horizontal`).
            (_, None) => [0.0; 2],
            (Some(bottom), Some(top)) => [bottom, top],
            (None, Some(_)) => {
                let cause = "there is a `TopBaseHeight`, but no known `BottomBaseHeight`";
                return self.cannot_build(origin, cause, "name a base height in both, or in neither");
            }
        };
        let [bottom, top] = [0, 1].map(|end| (f64::from(ys[end]) + bases[end]).ceil() as i32);
        Some(bottom..top)
    }

    fn delimited_providers(&mut self, delimiters: &[model::MaterialDelimiter], seed: SeedText) -> Bands<Provider> {
        delimiters.iter().map(|it| (Band::new(it.from, it.to), self.provider(&it.material, seed))).collect()
    }

    fn layer(&mut self, node: &Node<model::Layer>, seed: SeedText) -> Option<(Thickness, Provider)> {
        use model::Layer::*;
        let (thickness, material) = match &node.kind {
            ConstantThickness { thickness, material } => (Thickness::Constant(*thickness), material),
            RangeThickness { range_min, range_max, material, .. } if range_max <= range_min => {
                (Thickness::Constant(*range_min), material)
            }
            &RangeThickness { range_min: least, range_max, seed: ref key, ref material } => {
                let Ok(choices) = i32::try_from(i64::from(range_max) - i64::from(least) + 1) else {
                    return self.cannot_build(&node.origin, "this range is wider than 32 bits can count", "narrow it");
                };
                (Thickness::Random { seeder: self.rules.seeder(seed.child(key).seed()), least, choices }, material)
            }
            WeightedThickness { possible_thicknesses: choices, material, .. } => {
                if let Some(index) = choices.iter().position(|choice| choice.weight < 0.0) {
                    return self.negative_weight(&node.origin.field("PossibleThicknesses").item(index));
                }
                // Quirk: its `Seed` is never used (`material-layers-weighted`).
                let seeder = self.rules.seeder(seed.seed());
                let weighted =
                    Thickness::Weighted(seeder, choices.iter().map(|it| (it.weight, it.thickness)).collect());
                (if choices.is_empty() { Thickness::Constant(0) } else { weighted }, material)
            }
            NoiseThickness { thickness, material } => {
                let caller = if self.graphs.is_below_node { Caller::NodeThickness } else { Caller::InBiome };
                (Thickness::Field(self.field(thickness, seed, caller)), material)
            }
        };
        Some((thickness, self.provider(material, seed)))
    }

    pub fn negative_weight<T>(&mut self, choice: &Origin) -> Option<T> {
        self.cannot_build(&choice.field("Weight"), "this `Weight` is negative", "make it 0 or more")
    }

    fn condition(&mut self, node: Option<&Node<model::Condition>>) -> Condition {
        use model::Condition::*;
        let compare = |space: &model::SpaceContext, ordering, value| match space {
            model::SpaceContext::SpaceAboveFloor => Condition::Compare(Counter::AboveFloor, ordering, value),
            model::SpaceContext::SpaceBelowCeiling => Condition::Compare(Counter::BelowCeiling, ordering, value),
        };
        let linked = self.build(node, |linker, node| {
            let mut each =
                |list: &model::Conditions| list.conditions.iter().map(|it| linker.condition(Some(it))).collect();
            Some(match &node.kind {
                AlwaysTrue => Condition::TRUE,
                Equals { context_to_check, value } => compare(context_to_check, Ordering::Equal, *value),
                GreaterThan(test) => compare(&test.context_to_check, Ordering::Greater, test.threshold),
                SmallerThan(test) => compare(&test.context_to_check, Ordering::Less, test.threshold),
                And(list) => Condition::All(each(list)),
                Or(list) => Condition::Any(each(list)),
                Not { condition } => Condition::Not(Box::new(linker.condition(condition.as_ref()))),
            })
        });
        linked.unwrap_or(Condition::TRUE)
    }
}
