//! From the model of a prop to its linked form, with what the game declares for it.

use worldloom_noise::SeedText;
use worldloom_pack::{Node, model};

use super::link_parts::{Part, bare};
use super::{Body, Boxes, Kind, Prop, Reach};
use crate::limits;
use crate::linker::{Linker, Source};

/// Nothing for the empty prop.
pub type Linked = Option<(Kind, Reach, Boxes)>;

impl Linker<'_> {
    pub fn prop(&mut self, node: Option<&Node<model::Prop>>, seed: SeedText) -> Prop {
        let linked = self.build(node, |linker, node| {
            if let model::Prop::Imported(import) = &node.kind {
                let exported = linker.import(&import.name, &node.origin, "Name");
                return Some(linker.prop(exported.as_ref(), seed));
            }
            let (kind, reach, boxes) = linker.prop_kind(node, seed)?;
            let farthest = match linker.rules.props_have_boxes {
                true => boxes.read.reach().max(boxes.write.reach()),
                false => reach.read.into_iter().chain(reach.write).max().unwrap_or(0),
            };
            linker.check_size(&node.origin, farthest as f64, limits::PROP_REACH)?;
            Some(Prop { kind, reach, boxes, source: Some(Source::of(node)) })
        });
        let kind = Kind::Nothing { counts: self.rules.props_have_boxes };
        linked.unwrap_or(Prop { kind, reach: Reach::NONE, boxes: Boxes::default(), source: None })
    }

    fn prop_kind(&mut self, node: &Node<model::Prop>, seed: SeedText) -> Linked {
        use model::Prop as Written;
        let origin = &node.origin;
        let part = |part: Part| part.map(|(kind, boxes)| (kind, Reach::NONE, boxes));
        let is_bare = self.rules.props_have_boxes && node.kind.lacks_search();
        match &node.kind {
            Written::Density(prop) if is_bare => part(self.bare_density(origin, prop, seed)),
            Written::PondFiller(prop) if is_bare => part(self.bare_pond(origin, prop, seed)),
            Written::Prefab(prop) if is_bare => {
                let paste = self.bare_prefab(origin, prop, seed)?;
                let boxes = Boxes { tiled: paste.shows_tiles(), ..Boxes::writing(paste.write_box) };
                part(bare(Body::Prefab(paste), boxes))
            }
            Written::Manual { blocks } => part(self.manual(origin, blocks)),
            Written::Cuboid(prop) => part(self.cuboid(origin, prop, seed)),
            Written::Locator(prop) => part(self.locator(prop, seed)),
            Written::Orienter(prop) => part(self.orienter(prop, seed)),
            Written::StaticRotator { prop, rotation } => part(self.static_rotator(prop, rotation, seed)),
            Written::RandomRotator(prop) => part(self.random_rotator(prop, seed)),
            Written::Mask(prop) => part(self.masked(prop, seed)),
            Written::DensitySelector(prop) => part(self.selector(prop, seed)),
            Written::Empty => None,

            Written::Box(prop) => self.box_prop(origin, prop, seed),
            Written::Column(prop) => self.column(prop, seed),
            Written::Cluster(prop) => self.cluster(origin, prop, seed),
            Written::Density(prop) => self.shaped(origin, prop, seed),
            Written::Prefab(prop) => self.searching_prefab(origin, prop, seed),
            Written::PondFiller(prop) => self.pond(origin, prop, seed),

            Written::Union { props: members } | Written::Queue { queue: members } => {
                let members: Vec<_> = members.iter().map(|member| self.prop(Some(member), seed)).collect();
                let ((reach, boxes), always_counts) = (hulls(&members), !self.rules.props_have_boxes);
                let is_union = matches!(node.kind, Written::Union { .. });
                Some((
                    if is_union { Kind::Union { members, always_counts } } else { Kind::Queue(members) },
                    reach,
                    boxes,
                ))
            }
            Written::Weighted { entries, .. } if entries.is_empty() => None,
            Written::Weighted { entries, seed: key } => {
                // Quirk: its seed changes every seed below it (`prop-weighted-seed-text`).
                let seed = seed.child(key);
                let props: Vec<_> = entries.iter().map(|entry| self.prop(entry.prop.as_ref(), seed)).collect();
                let ((reach, boxes), weights) = (hulls(&props), entries.iter().map(|entry| entry.weight));
                Some((Kind::Weighted(self.rules.seeder(seed.seed()), weights.zip(props).collect()), reach, boxes))
            }
            Written::Offset { offset, prop } => {
                let (by, prop) = (offset.to_array(), self.prop(prop.as_ref(), seed));
                for (part, most) in by.into_iter().zip([limits::PROP_REACH, limits::PROP_LIFT, limits::PROP_REACH]) {
                    self.check_size(origin, f64::from(part).abs(), most)?;
                }
                let (reach, boxes) = (prop.reach.moved(by), prop.boxes.moved(by));
                Some((Kind::Offset(by, Box::new(prop)), reach, boxes))
            }
            Written::Imported(_) => unreachable!("it stands for another"),
        }
    }
}

fn hulls(props: &[Prop]) -> (Reach, Boxes) {
    let reach = props.iter().fold(Reach::NONE, |all, prop| all.hull(prop.reach));
    (reach, Boxes::hull_of(props.iter().map(|prop| prop.boxes)))
}
