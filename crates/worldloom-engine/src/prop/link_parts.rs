//! Linking the props of Update 4, each of which does one thing: it writes, finds a place, turns, masks or chooses.

use std::sync::Arc;

use worldloom_noise::SeedText;
use worldloom_pack::model::{self, SelectionMode};
use worldloom_pack::{Child, Code, Diagnostic, Origin};

use super::locate::{Goal, Locator, Selection};
use super::{Body, Boxes, Kind, Pond, Solid};
use crate::density::Caller;
use crate::extent::Extent;
use crate::limits;
use crate::linker::Linker;
use crate::material::Provider;
use crate::math::Band;
use crate::pattern::{Pattern, Space};
use crate::rotation::Rotation;
use crate::scanner::Scanner;

pub type Part = Option<(Kind, Boxes)>;

impl Linker<'_> {
    pub(super) fn manual(&mut self, origin: &Origin, blocks: &[model::ManualBlock]) -> Part {
        let blocks: Vec<_> =
            blocks.iter().map(|it| (it.position.to_array(), self.palette.material(&it.material))).collect();
        let write = Extent::from_origin(blocks.iter().map(|block| block.0));
        self.check_size(origin, write.farthest(), limits::PROP_LIFT)?;
        bare(Body::Manual(blocks), Boxes::writing(write))
    }

    pub(super) fn cuboid(&mut self, origin: &Origin, prop: &model::CuboidProp, seed: SeedText) -> Part {
        let (bounds, material) = (Extent::from(&prop.bounds), self.provider(&prop.material, seed));
        self.check_size(origin, bounds.farthest(), limits::PROP_LIFT)?;
        self.require_material(&origin.field("Material"), bounds, &material, true);
        bare(Body::Solid(Solid { bounds, material, shape: None, floor_follows_x: false }), Boxes::writing(bounds))
    }

    pub(super) fn bare_density(&mut self, origin: &Origin, prop: &model::DensityProp, seed: SeedText) -> Part {
        let bounds = Extent::from(&prop.bounds);
        self.check_size(origin, bounds.farthest(), limits::PROP_REACH)?;
        let (shape, material) =
            (Some(self.field(&prop.density, seed, Caller::Prop)), self.provider(&prop.material, seed));
        let solid = Solid { bounds, material, shape, floor_follows_x: self.rules.density_floor_follows_x };
        bare(Body::Solid(solid), Boxes { tiled: true, ..Boxes::writing(bounds) })
    }

    pub(super) fn bare_pond(&mut self, origin: &Origin, prop: &model::PondFiller, seed: SeedText) -> Part {
        let bounds = Extent::from(&prop.bounds);
        self.check_size(origin, bounds.farthest(), limits::PROP_LIFT)?;
        let (barrier, fill) =
            (self.palette.block_set(&prop.barrier_block_set), self.provider(&prop.fill_material, seed));
        self.require_material(&origin.field("FillMaterial"), bounds, &fill, false);
        let boxes = Boxes { read: bounds, write: bounds, looks: Some(bounds.into()), tiled: false };
        bare(Body::Pond(Pond { bounds, must_fit: true, barrier, fill }), boxes)
    }

    /// Where these props get no material, the game stores a cell that it cannot read.
    fn require_material(&mut self, origin: &Origin, bounds: Extent, provider: &Provider, is_solid: bool) {
        let finding = match provider {
            _ if bounds.is_empty() => return,
            Provider::Constant(None) => Diagnostic::error(Code::RuntimeFailure, "this provider never gives a material"),
            _ if provider.always_gives(is_solid) => return,
            _ => Diagnostic::warning(Code::RuntimeFailure, "this provider may give no material for some blocks"),
        };
        let help = "end it with a `Constant`, in a `Queue`";
        self.report(finding.at(origin.clone()).effect("the game stores an invalid block there").help(help));
    }

    pub(super) fn locator(&mut self, node: &model::Locator, seed: SeedText) -> Part {
        let prop = self.prop(node.prop.as_ref(), seed);
        let (pattern, scanner) = (self.pattern(&node.pattern, seed), self.scanner(&node.scanner, seed));
        let boxes = located(&scanner, &pattern, prop.boxes);
        Some((
            Kind::Locator(Box::new(Locator {
                scanner,
                pattern,
                prop,
                goal: Goal::Places(node.placement_cap as usize),
            })),
            boxes,
        ))
    }

    pub(super) fn orienter(&mut self, node: &model::Orienter, seed: SeedText) -> Part {
        let (prop, rotations) = (self.prop(node.prop.as_ref(), seed), self.rotations(&node.rotations));
        let (pattern, scanner) = (self.pattern(&node.pattern, seed), self.scanner(&node.scanner, seed));
        let each =
            rotations.iter().map(|it| located(&scanner, &pattern.clone().turned(it.axes), prop.boxes.turned(it.axes)));
        let boxes = Boxes::hull_of(each);
        let selection = match node.selection_mode {
            SelectionMode::FirstValid => Selection::First,
            SelectionMode::AllValid => Selection::All,
            SelectionMode::RandomValid => Selection::Random(self.rules.seeder(seed.child(&node.seed).seed())),
        };
        let goal = Goal::Orientation(rotations, selection);
        Some((Kind::Locator(Box::new(Locator { scanner, pattern, prop, goal })), boxes))
    }

    pub(super) fn static_rotator(
        &mut self,
        prop: &Child<model::Prop>,
        rotation: &model::Rotation,
        seed: SeedText,
    ) -> Part {
        let (prop, rotation) = (self.prop(prop.as_ref(), seed), Rotation::new(rotation, self.rules.angles));
        let boxes = prop.boxes.turned(rotation.axes);
        Some((Kind::Turned(Box::new((rotation, prop))), boxes))
    }

    pub(super) fn random_rotator(&mut self, node: &model::RandomRotator, seed: SeedText) -> Part {
        use model::Turn;
        let yaws = [Turn::None, Turn::Ninety, Turn::OneEighty, Turn::TwoSeventy];
        let yaws = yaws.map(|yaw| model::Rotation { yaw, ..model::Rotation::default() });
        let choices = self.rotations(if node.horizontal_rotations { &yaws } else { &node.rotations });
        choices.first()?;
        let prop = self.prop(node.prop.as_ref(), seed);
        let boxes = Boxes::hull_of(choices.iter().map(|rotation| prop.boxes.turned(rotation.axes)));
        let (seeder, choices) =
            (self.rules.seeder(seed.child(&node.seed).seed()), choices.into_iter().map(|it| (1.0, it)));
        Some((Kind::RandomlyTurned(seeder, choices.collect(), Box::new(prop)), boxes))
    }

    fn rotations(&self, written: &[model::Rotation]) -> Vec<Rotation> {
        written.iter().map(|rotation| Rotation::new(rotation, self.rules.angles)).collect()
    }

    pub(super) fn masked(&mut self, node: &model::MaskProp, seed: SeedText) -> Part {
        let (prop, mask) = (self.prop(node.prop.as_ref(), seed), self.mask(&node.mask));
        let boxes = prop.boxes;
        Some((Kind::Masked(Arc::new(mask), Box::new(prop)), boxes))
    }

    pub(super) fn selector(&mut self, node: &model::DensitySelector, seed: SeedText) -> Part {
        let field = self.field(&node.density, seed, Caller::InBiome);
        let choices: Vec<_> =
            node.delimiters.iter().map(|it| (Band::from(it.range), self.prop(it.prop.as_ref(), seed))).collect();
        let boxes = Boxes::hull_of(choices.iter().map(|(_, prop)| prop.boxes));
        Some((Kind::Selected(field, choices.into_iter().collect()), boxes))
    }
}

pub fn bare(body: Body, boxes: Boxes) -> Part {
    Some((Kind::Bare(Box::new(body)), boxes))
}

/// The boxes of a prop that is placed where a pattern holds.
fn located(scanner: &Scanner, pattern: &Pattern, child: Boxes) -> Boxes {
    let read = scanner.bounds().stack(pattern.bounds).stack(child.read);
    let looks = pattern.looks().into_iter().chain(child.looks).reduce(Space::merge);
    Boxes {
        read,
        write: child.write.stack(read),
        looks: looks.map(|it| it.stack(scanner.visits())),
        tiled: child.tiled,
    }
}
