//! From the model of a prop to its linked form, with the reach that the game declares for it.

use worldloom_noise::SeedText;
use worldloom_pack::{Code, Diagnostic, Node, Origin, model};

use super::{Body, Cluster, Kind, Mask, Pond, Prop, Reach, Search, Shaped};
use crate::density::Caller;
use crate::limits;
use crate::linker::{Linker, Source};
use crate::pattern::Space;

type Linked = Option<(Kind, Reach)>;

impl Linker<'_> {
    pub fn prop(&mut self, node: Option<&Node<model::Prop>>, seed: SeedText) -> Prop {
        let linked = self.build(node, |linker, node| {
            if let model::Prop::Imported(import) = &node.kind {
                let exported = linker.import(&import.name, &node.origin, "Name");
                return Some(linker.prop(exported.as_ref(), seed));
            }
            let (kind, reach) = linker.prop_kind(node, seed)?;
            let farthest = reach.read.into_iter().chain(reach.write).max().unwrap_or(0);
            linker.check_size(&node.origin, farthest as f64, limits::PROP_REACH)?;
            Some(Prop { kind, reach, source: Some(Source::of(node)) })
        });
        linked.unwrap_or(Prop::NONE)
    }

    fn prop_kind(&mut self, node: &Node<model::Prop>, seed: SeedText) -> Linked {
        let origin = &node.origin;
        match &node.kind {
            model::Prop::Box(prop) => {
                if prop.range.not_negative().is_err() {
                    return self.cannot_build(&origin.field("Range"), "this `Range` is negative", "make it 0 or more");
                }
                let (search, radius) = (self.search(&prop.pattern, &prop.scanner, seed), prop.range.to_array());
                let body = Body::Box { radius, cell: self.palette.material(&prop.material), mask: Mask::default() };
                located(cuboid_reach(radius, &search), search, body, true)
            }
            model::Prop::Column(prop) => {
                let search = self.turning_search(&prop.directionality, &prop.scanner, seed);
                let blocks = prop.column_blocks.iter().map(|it| (it.y, self.palette.material(&it.material))).collect();
                located(
                    search.space().reach(),
                    search,
                    Body::Column { blocks, mask: self.mask(&prop.block_mask) },
                    true,
                )
            }
            model::Prop::Cluster(prop) => self.cluster(origin, prop, seed),
            model::Prop::Density(prop) => {
                let (search, range) = (self.search(&prop.pattern, &prop.scanner, seed), prop.range.to_array());
                self.check_size(origin, range[1].into(), limits::PROP_REACH)?;
                let (shape, material) =
                    (self.field(&prop.density, seed, Caller::Prop), self.provider(&prop.material, seed));
                let shaped =
                    Shaped { range, shape, material, mask: self.mask(&prop.placement_mask).for_density_prop() };
                located(cuboid_reach(range, &search), search, Body::Shaped(shaped), true)
            }
            model::Prop::Prefab(prop) => {
                let (search, paste) = self.prefab(origin, prop, seed)?;
                let plain = paste.is_plain();
                located(paste.write_reach, search, Body::Prefab(paste), plain)
            }
            model::Prop::PondFiller(prop) => self.pond(origin, prop, seed),
            model::Prop::Union { props: members } | model::Prop::Queue { queue: members } => {
                let members: Vec<_> = members.iter().map(|member| self.prop(Some(member), seed)).collect();
                let reach = hull(&members);
                let kind = if matches!(node.kind, model::Prop::Union { .. }) { Kind::Union } else { Kind::Queue };
                Some((kind(members), reach))
            }
            model::Prop::Weighted { entries, .. } if entries.is_empty() => None,
            model::Prop::Weighted { entries, seed: key } => {
                // Quirk: its seed changes every seed below it (`prop-weighted-seed-text`).
                let seed = seed.child(key);
                let props: Vec<_> = entries.iter().map(|entry| self.prop(entry.prop.as_ref(), seed)).collect();
                let (reach, weights) = (hull(&props), entries.iter().map(|entry| entry.weight));
                Some((Kind::Weighted(self.rules.seeder(seed.seed()), weights.zip(props).collect()), reach))
            }
            model::Prop::Offset { offset, prop } => {
                let (by, prop) = (offset.to_array(), self.prop(prop.as_ref(), seed));
                self.check_size(origin, f64::from(by[1]).abs(), limits::PROP_LIFT)?;
                let reach = prop.reach.moved(by);
                Some((Kind::Offset(by, Box::new(prop)), reach))
            }
            model::Prop::Imported(_) => unreachable!("it stands for another"),
        }
    }

    fn cluster(&mut self, origin: &Origin, prop: &model::ClusterProp, seed: SeedText) -> Linked {
        self.check_size(origin, prop.range.into(), limits::PROP_REACH)?;
        let by_distance = self.curve(&prop.distance_curve);
        let mut children = Vec::new();
        for (index, choice) in prop.weighted_props.iter().enumerate() {
            let Some(node) = &choice.column_prop else {
                let origin = origin.field("WeightedProps").item(index);
                return self.cannot_build(&origin, "this choice has no `ColumnProp`", "give it one");
            };
            let child = self.prop(Some(node), seed);
            if child.reach.is_one_column() {
                children.push((choice.weight, child));
            } else if let Some(Source { type_name, .. }) = child.source {
                let message = format!("a `Cluster` takes only props of one column, and this `{type_name}` is wider");
                let warning = Diagnostic::warning(Code::ClusterChild, message).at(node.origin.clone());
                let help = "use a `Column` whose scanner and pattern stay in its column";
                self.report(warning.effect("the game drops it").help(help));
            }
        }
        if children.is_empty() && prop.range > 0 {
            self.fails_in_use(origin, "this `Cluster` has no child that it can use", "give it a `Column`");
        }
        let search = self.search(&prop.pattern, &prop.scanner, seed);
        let (space, plain) = (search.space(), children.iter().all(|(_, child)| child.reach.plain));
        let seeder = self.rules.seeder(seed.child(&prop.seed).seed());
        let body = Body::Cluster(Cluster::new(prop.range, &by_distance, seeder, children.into_iter().collect()));
        let (kind, reach) = located(space.reach().map(|reach| reach + i64::from(prop.range)), search, body, plain)?;
        Some((kind, reach.with_read_box(space)))
    }

    fn pond(&mut self, origin: &Origin, prop: &model::PondFiller, seed: SeedText) -> Linked {
        let search = self.search(&prop.pattern, &prop.scanner, seed);
        let (min, max) = (prop.bounding_min.to_array(), prop.bounding_max.to_array());
        let bounds = Space { lo: min.map(i64::from), hi: max.map(i64::from) };
        if bounds.is_void() {
            self.fails_in_use(origin, "this pond's box is empty", "make `BoundingMax` larger than `BoundingMin`");
        }
        let (barrier, fill) =
            (self.palette.block_set(&prop.barrier_block_set), self.provider(&prop.fill_material, seed));
        let reach = bounds.stack(search.space()).reach();
        let reach = Reach::new(reach, reach, search.is_plain());
        Some((Kind::Located(Box::new(search), Box::new(Body::Pond(Pond { min, max, barrier, fill }))), reach))
    }
}

fn located(write: [i64; 2], search: Search, body: Body, body_is_plain: bool) -> Linked {
    let reach = Reach::new(search.read_reach(), write, body_is_plain && search.is_plain());
    Some((Kind::Located(Box::new(search), Box::new(body)), reach))
}

/// The write reach of a `Box` or `Density`, which declare a block more than they need.
fn cuboid_reach(range: [i32; 3], search: &Search) -> [i64; 2] {
    Space::around([range[0], range[2]].map(|radius| i64::from(radius) + 1)).stack(search.space()).reach()
}

fn hull(props: &[Prop]) -> Reach {
    props.iter().fold(Reach::NONE, |all, prop| all.hull(prop.reach))
}
