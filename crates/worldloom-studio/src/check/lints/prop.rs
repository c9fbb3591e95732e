//! Props, with their directionalities and masks.

use worldloom_pack::model::{
    BlockBounds, BlockMask, DensityProp, Directionality, MaterialProvider, MoldingDirection, PrefabProp, Prop,
};
use worldloom_pack::{AnyNode, Code, Node, Release};

use super::needs::NO_PROP;
use super::ranges::{Bands, EVERYWHERE};
use super::{Lints, is_written};

impl<'a> Lints<'a> {
    pub(super) fn prop(&mut self, node: &'a Node<Prop>) {
        let is_bare = self.release >= Release::Update4 && node.kind.lacks_search();
        self.scanner_protocol(node);
        match &node.kind {
            Prop::Column(it) if it.column_blocks.is_empty() => self.lacks(node, "ColumnBlocks", NO_PROP),
            Prop::Box(it) if it.material.solid.is_empty() && it.material.fluid.is_empty() => {
                self.needs_key(node, "Material", "it is made of air")
            }
            Prop::Manual { blocks } if blocks.is_empty() => self.lacks(node, "Blocks", NO_PROP),
            Prop::Cluster(it) if it.range == 0 => self.zero(node, "Range"),
            Prop::Cuboid(it) => self.bounds(node, &it.bounds, NO_PROP),
            Prop::Density(it) if is_bare => {
                self.bounds(node, &it.bounds, NO_PROP);
                if self.release == Release::Update4 {
                    let message = "in Update 4 a `Density` prop with `Bounds` mistakes its x for its lowest y";
                    let (effect, help) =
                        ("it vanishes east of about x = 300", "give it a `Range`, a `Pattern` and a `Scanner`");
                    self.warn(Code::Quirk, node.origin.field("Bounds"), message, effect, help);
                }
            }
            Prop::Density(it) => self.shaped(node, it),
            Prop::PondFiller(it) if it.barrier_block_set.inclusive && it.barrier_block_set.materials.is_empty() => {
                self.lacks(node, "BarrierBlockSet", "nothing holds its liquid, so it places nothing");
            }
            Prop::PondFiller(it) if is_bare => self.bounds(node, &it.bounds, NO_PROP),
            Prop::PondFiller(it) if it.pattern.is_none() => self.lacks(node, "Pattern", NO_PROP),
            Prop::Prefab(it) => {
                if is_bare {
                    self.bare_prefab(node, it)
                } else {
                    self.searching_prefab(node, it)
                }
                self.prefab_files(node, it);
            }
            Prop::Queue { queue } => self.prop_queue(node, queue),
            Prop::Weighted { entries, .. } if entries.is_empty() => self.lacks(node, "Entries", NO_PROP),
            Prop::Weighted { entries, .. } if entries.len() > 1 => self.shared_prop_seed(node),
            Prop::Locator(it) if it.placement_cap == 0 => self.zero(node, "PlacementCap"),
            Prop::Orienter(it) if it.rotations.is_empty() => self.lacks(node, "Rotations", NO_PROP),
            Prop::RandomRotator(it) if it.rotations.is_empty() && !it.horizontal_rotations => {
                self.lacks(node, "Rotations", NO_PROP);
            }
            Prop::DensitySelector(it) => {
                let list = Bands::delimiters(node, it.delimiters.iter().map(|it| it.range.into()));
                self.choice_ranges(&list, NO_PROP);
                self.compare(list, &it.density, EVERYWHERE);
            }
            _ => {}
        }
    }

    fn zero(&mut self, node: &Node<Prop>, key: &str) {
        self.warn(Code::IdleNode, node.origin.field(key), format!("`{key}` is 0"), NO_PROP, "make it 1 or more");
    }

    pub(super) fn bounds(&mut self, node: &dyn AnyNode, bounds: &BlockBounds, effect: &str) {
        if bounds.point_a.to_array().into_iter().zip(bounds.point_b.to_array()).any(|(a, b)| a == b) {
            self.flat_box(node, "Bounds", effect);
        }
    }

    fn shaped(&mut self, node: &'a Node<Prop>, prop: &'a DensityProp) {
        let at = |key| node.origin.field(key);
        if prop.pattern.is_none() {
            self.lacks(node, "Pattern", NO_PROP);
        }
        if prop.range.to_array().contains(&0) {
            self.warn(
                Code::EmptyRange,
                at("Range"),
                "`Range` is 0 on an axis",
                NO_PROP,
                "make it 1 or more on all three",
            );
        }
        if let Some(MaterialProvider::Constant { .. }) = self.resolved(&prop.material).map(|it| &it.kind)
            && self.resolved(&prop.density).is_some_and(|it| it.spec().name != "Constant")
        {
            let message = "a `Density` prop asks its `Material` for every block of its box, solid or not";
            let help = "wrap it in a `Solidity`, and put `Empty` in the `DontPlace` of `PlacementMask`";
            self.warn(Code::Quirk, at("Material"), message, "this `Constant` fills the whole box", help);
        }
        if let Some(mask) = self.resolved(&prop.placement_mask)
            && let Some(index) = mask.kind.advanced.iter().position(|rule| rule.source.inclusive)
        {
            let message = "in a `PlacementMask`, no material is a member of a rule's `Source`";
            let (place, help) = (mask.origin.field("Advanced").item(index), "use `DontReplace` instead");
            self.warn(Code::Quirk, place, message, "the game never applies this rule", help);
        }
    }

    fn searching_prefab(&mut self, node: &Node<Prop>, prop: &PrefabProp) {
        if prop.directionality.is_none() {
            self.lacks(node, "Directionality", NO_PROP);
        }
        match prop.molding_direction {
            MoldingDirection::None => {}
            MoldingDirection::Up | MoldingDirection::Down if prop.molding_pattern.is_some() => {}
            MoldingDirection::Up | MoldingDirection::Down => {
                self.lacks(node, "MoldingPattern", "no column finds a place")
            }
            _ => {
                let (place, effect) = (node.origin.field("MoldingDirection"), "the game does not mold it");
                self.warn(Code::IgnoredValue, place, "molding does not work sideways", effect, "write `UP` or `DOWN`");
            }
        }
    }

    fn bare_prefab(&mut self, node: &Node<Prop>, prop: &PrefabProp) {
        let (given, missing) = match (&prop.scanner, &prop.directionality) {
            (Some(_), _) => ("Scanner", "Directionality"),
            (_, Some(_)) => ("Directionality", "Scanner"),
            _ => return,
        };
        let message = format!("in {} a `Prefab` with no `{missing}` ignores its `{given}`", self.release);
        let (effect, help) = ("the game pastes it right at its position, with no test", format!("add a `{missing}`"));
        self.warn(Code::IgnoredValue, node.origin.field(given), message, effect, &help);
    }

    fn prop_queue(&mut self, node: &Node<Prop>, queue: &'a [Node<Prop>]) {
        let Some((_, before_last)) = queue.split_last() else {
            let keys = if self.release == Release::Update3 { ["Queue", "Props"] } else { ["Props", "Queue"] };
            let key = keys.into_iter().find(|key| is_written(&node.origin, key)).unwrap_or(keys[0]);
            let message = format!("in {} this `Queue` has no `{}`", self.release, keys[0]);
            return self.warn(Code::IdleNode, node.origin.field(key), message, NO_PROP, "list the props to try there");
        };
        let is_later = self.release >= Release::Update4;
        let ending = before_last.iter().find_map(|member| {
            let (cause, help) = match self.wiring.resolve(member).map(|it| &it.kind) {
                Some(Prop::Union { props }) if !is_later && !props.is_empty() => {
                    ("a `Union` counts as placed even if none of its props is", "make it the last member")
                }
                None if is_later && member.skip => {
                    ("a skipped prop counts as placed", "remove it, or move it to the end")
                }
                Some(kind @ (Prop::Manual { .. } | Prop::Cuboid(_) | Prop::Prefab(_)))
                    if is_later && (kind.lacks_search() || !matches!(kind, Prop::Prefab(_))) =>
                {
                    ("a prop that looks for no place always counts as placed", "put it in a `Locator`")
                }
                _ => return None,
            };
            Some((member, cause, help))
        });
        if let Some((member, cause, help)) = ending {
            let effect = "the rest of the `Queue` is never tried";
            self.warn(Code::QueueEndsEarly, member.origin.clone(), cause, effect, help);
        }
    }

    pub(super) fn directionality(&mut self, node: &Node<Directionality>) {
        if let Directionality::Pattern { north_pattern, south_pattern, east_pattern, west_pattern, .. } = &node.kind
            && [north_pattern, south_pattern, east_pattern, west_pattern].iter().all(|side| side.is_none())
        {
            let (message, help) = ("this `Pattern` has a pattern for no side", "give it a `NorthPattern`, and so on");
            self.warn(Code::IdleNode, node.origin.clone(), message, "its prop is never placed", help);
        }
    }

    pub(super) fn mask(&mut self, node: &Node<BlockMask>) {
        let BlockMask { dont_place, dont_replace, advanced, import } = &node.kind;
        let has_rules = !(dont_place.materials.is_empty() && dont_replace.materials.is_empty() && advanced.is_empty());
        if has_rules && !import.is_empty() {
            let (message, effect) = ("this mask has an `Import` and rules of its own", "the game ignores the rules");
            self.warn(Code::IgnoredValue, node.origin.field("Import"), message, effect, "keep one of the two");
        }
    }
}
