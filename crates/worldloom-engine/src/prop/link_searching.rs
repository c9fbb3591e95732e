//! Linking the props that bring their own scanner and pattern, which are all that Update 3 has.
//!
//! Several of the boxes that they declare from Update 4 on leave something out (`legacy-box`, `legacy-column`).

use worldloom_noise::SeedText;
use worldloom_pack::{Code, Diagnostic, Origin, model};

use super::link::Linked;
use super::{Body, Boxes, Cluster, Kind, Pond, Prop, Reach, Search, Shaped};
use crate::density::Caller;
use crate::extent::Extent;
use crate::limits;
use crate::linker::{Linker, Source};
use crate::pattern::Space;

impl Linker<'_> {
    pub(super) fn box_prop(&mut self, origin: &Origin, prop: &model::BoxProp, seed: SeedText) -> Linked {
        if prop.range.not_negative().is_err() {
            return self.cannot_build(&origin.field("Range"), "this `Range` is negative", "make it 0 or more");
        }
        let (search, radius) = (self.search(&prop.pattern, &prop.scanner, seed), prop.range.to_array());
        let [scanner, pattern] = search.bounds();
        // No box needs to be higher than this to reach through the world.
        let half = radius.map(|radius| radius.min(1 << 29));
        let own = Extent { min: half.map(|half| -half), max: half.map(|half| half + 1) };
        let boxes = search.boxes(scanner.stack(pattern), own.stack(pattern));
        let gate = if self.rules.props_have_boxes { boxes.write } else { own };
        let body = Body::Box { radius, cell: self.palette.material(&prop.material), gate };
        located(cuboid_reach(radius, &search), boxes, search, body, true)
    }

    pub(super) fn column(&mut self, prop: &model::ColumnProp, seed: SeedText) -> Linked {
        let search = self.turning_search(&prop.directionality, &prop.scanner, seed);
        let blocks: Vec<_> = prop.column_blocks.iter().map(|it| (it.y, self.palette.material(&it.material))).collect();
        let own = Extent::hull_of(blocks.iter().map(|&(y, _)| Extent::BLOCK.moved([0, y, 0])));
        let [scanner, pattern] = search.bounds();
        let (boxes, mask) = (search.boxes(pattern, own.stack(scanner)), self.mask(&prop.block_mask));
        located(search.space().reach(), boxes, search, Body::Column { blocks, mask }, true)
    }

    pub(super) fn shaped(&mut self, origin: &Origin, prop: &model::DensityProp, seed: SeedText) -> Linked {
        let (search, range) = (self.search(&prop.pattern, &prop.scanner, seed), prop.range.to_array());
        self.check_size(origin, range[1].into(), limits::PROP_REACH)?;
        let (shape, material) = (self.field(&prop.density, seed, Caller::Prop), self.provider(&prop.material, seed));
        let mask = self.mask(&prop.placement_mask).for_density_prop();
        let shaped = Shaped { range, shape, material, mask, sees_layer_above: !self.rules.props_have_boxes };
        let ([scanner, pattern], own) = (search.bounds(), Extent { min: range.map(|half| -half), max: range });
        let boxes = search.boxes(scanner.stack(pattern), own.stack(scanner));
        located(cuboid_reach(range, &search), boxes, search, Body::Shaped(shaped), true)
    }

    pub(super) fn searching_prefab(&mut self, origin: &Origin, prop: &model::PrefabProp, seed: SeedText) -> Linked {
        let (search, paste) = self.prefab(origin, prop, seed)?;
        let ([scanner, pattern], plain) = (search.bounds(), paste.is_plain());
        let boxes = Boxes { tiled: paste.shows_tiles(), ..search.boxes(pattern, paste.write_box.stack(scanner)) };
        located(paste.write_reach, boxes, search, Body::Prefab(paste), plain)
    }

    pub(super) fn cluster(&mut self, origin: &Origin, prop: &model::ClusterProp, seed: SeedText) -> Linked {
        self.check_size(origin, prop.range.into(), limits::PROP_REACH)?;
        let (by_distance, has_boxes) = (self.curve(&prop.distance_curve), self.rules.props_have_boxes);
        let children = self.cluster_children(origin, prop, seed)?;
        if children.is_empty() && prop.range > 0 && !has_boxes {
            self.fails_in_use(origin, "this `Cluster` has no child that it can use", "give it a `Column`");
        }
        let search = self.search(&prop.pattern, &prop.scanner, seed);
        let own = Extent { min: [-prop.range, -10_000, -prop.range], max: [prop.range, 10_000, prop.range] };
        let [scanner, pattern] = search.bounds();
        // A child that looks sideways meets the edge of the tile.
        let tiled = children.iter().any(|(_, child)| !child.boxes.is_plain_within([0; 3], Extent::BLOCK.columns()));
        let boxes = Boxes { tiled, ..search.boxes(scanner.stack(pattern), own.stack(scanner)) };
        if children.is_empty() && has_boxes {
            return Some((Kind::Nothing { counts: false }, Reach::NONE, boxes));
        }
        let (space, plain) = (search.space(), children.iter().all(|(_, child)| child.reach.plain));
        let seeder = self.rules.seeder(seed.child(&prop.seed).seed());
        let body =
            Body::Cluster(Cluster::new(prop.range, &by_distance, seeder, children.into_iter().collect(), has_boxes));
        let (kind, reach, boxes) =
            located(space.reach().map(|reach| reach + i64::from(prop.range)), boxes, search, body, plain)?;
        Some((kind, reach.with_read_box(space), boxes))
    }

    /// Those that the game keeps, with their weights.
    fn cluster_children(
        &mut self,
        origin: &Origin,
        prop: &model::ClusterProp,
        seed: SeedText,
    ) -> Option<Vec<(f64, Prop)>> {
        let mut children = Vec::new();
        for (index, choice) in prop.weighted_props.iter().enumerate() {
            let Some(node) = &choice.column_prop else {
                let origin = origin.field("WeightedProps").item(index);
                return self.cannot_build(&origin, "this choice has no `ColumnProp`", "give it one");
            };
            let (child, has_boxes) = (self.prop(Some(node), seed), self.rules.props_have_boxes);
            if if has_boxes { child.boxes.is_one_column() } else { child.reach.is_one_column() } {
                children.push((choice.weight, child));
            } else if let Some(Source { type_name, .. }) = child.source {
                let (fault, help) = match has_boxes && child.boxes.read.is_empty() {
                    true => ("reads none", "give it a pattern that tests a block, in a `Locator` if need be"),
                    false => ("is wider", "use a `Column` whose scanner and pattern stay in its column"),
                };
                let message = format!("a `Cluster` takes only props of one column, and this `{type_name}` {fault}");
                let warning = Diagnostic::warning(Code::ClusterChild, message).at(node.origin.clone());
                self.report(warning.effect("the game drops it").help(help));
            }
        }
        Some(children)
    }

    pub(super) fn pond(&mut self, origin: &Origin, prop: &model::PondFiller, seed: SeedText) -> Linked {
        let search = self.search(&prop.pattern, &prop.scanner, seed);
        let bounds = Extent { min: prop.bounding_min.to_array(), max: prop.bounding_max.to_array() };
        if bounds.is_empty() {
            self.fails_in_use(origin, "this pond's box is empty", "make `BoundingMax` larger than `BoundingMin`");
        }
        let (barrier, fill) =
            (self.palette.block_set(&prop.barrier_block_set), self.provider(&prop.fill_material, seed));
        let reach = Space::from(bounds).stack(search.space()).reach();
        let reach = Reach::new(reach, reach, search.is_plain());
        let [scanner, pattern] = search.bounds();
        let (read, looks) = (scanner.stack(pattern), Space::from(bounds).stack(search.reads()));
        let boxes = Boxes { read, write: bounds.stack(read), looks: Some(looks), tiled: false };
        let body = Body::Pond(Pond { bounds, must_fit: false, barrier, fill });
        Some((Kind::Located(Box::new(search), Box::new(body)), reach, boxes))
    }
}

fn located(write: [i64; 2], boxes: Boxes, search: Search, body: Body, body_is_plain: bool) -> Linked {
    let reach = Reach::new(search.read_reach(), write, body_is_plain && search.is_plain());
    Some((Kind::Located(Box::new(search), Box::new(body)), reach, boxes))
}

/// The write reach of a `Box` or `Density`, which declare a block more than they need.
fn cuboid_reach(range: [i32; 3], search: &Search) -> [i64; 2] {
    Space::around([range[0], range[2]].map(|radius| i64::from(radius) + 1)).stack(search.space()).reach()
}
