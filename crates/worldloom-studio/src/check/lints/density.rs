//! Densities.

use worldloom_engine::inputs_taken;
use worldloom_pack::model::{Density, PointGenerator, Positions, PositionsPinch};
use worldloom_pack::{AnyNode, Code, Family, Node, Release};

use super::needs::{TAKES_ZERO, ZERO};
use super::ranges::number;
use super::scope::{Memory, Scope};
use super::{Lints, is_written};

impl<'a> Lints<'a> {
    pub(super) fn density(&mut self, node: &'a Node<Density>, scope: Scope) {
        if scope.is_stage {
            self.stage(node);
        } else {
            self.inputs(node);
        }
        self.context(node, scope);
        self.density_numbers(node);
        self.density_quirks(node);
    }

    fn inputs(&mut self, node: &'a Node<Density>) {
        let (name, list) = (node.kind.type_name(), || node.origin.field("Inputs"));
        let (written, taken) = (node.inputs.len(), inputs_taken(&node.kind));
        let counted = if taken.is_none() { node.inputs.iter().filter(|it| !it.skip).count() } else { written };
        match (&node.kind, taken) {
            (Density::Mix | Density::Selector, _) if counted != 3 => {
                let message = format!("a `{name}` needs three inputs that are not skipped, and this has {counted}");
                self.warn(
                    Code::IdleNode,
                    list(),
                    message,
                    ZERO,
                    "give it two densities, and then the gauge that chooses between them",
                );
            }
            (Density::SmoothClamp { .. }, _) if written == 1 && self.release < Release::Update7 => {
                let message = "a `SmoothClamp` reads its second input, and this has only one";
                self.warn(Code::Quirk, list(), message, ZERO, "put a `Constant` first, or use `Clamp`");
            }
            (Density::SmoothClamp { .. }, _) if written == 1 => {}
            (Density::SmoothClamp { .. }, _) if written == 2 && self.release >= Release::Update7 => {
                let (message, effect) =
                    ("from Update 7 on a `SmoothClamp` reads its first input", "the game ignores this one");
                self.warn(Code::IgnoredValue, list().item(1), message, effect, "keep only the one to clamp");
            }
            (Density::VectorWarp { .. } | Density::GradientWarp { .. }, _) if written == 1 => {
                let message = format!("this `{name}` has no second input to push with");
                self.warn(Code::IdleNode, list(), message, "it passes the first on as it is", "add one");
            }
            (_, Some(2)) if written == 1 => {
                self.warn(Code::IdleNode, list(), format!("this `{name}` has one input of two"), ZERO, "add the other");
            }
            // The first two mean something without an input, and linking reports the others.
            (Density::Offset(_) | Density::Pipeline { .. }, _) => {}
            (
                Density::Normalizer { .. } | Density::Anchor { .. } | Density::YSampled { .. } | Density::Cache { .. },
                _,
            ) if written == 0 => {}
            (_, None | Some(1..)) if written == 0 => {
                self.lacks(node, "Inputs", "its value is the same everywhere");
            }
            (_, Some(taken)) if node.inputs.iter().skip(taken).any(|input| !input.skip) => {
                let message = format!("`{name}` takes {taken} of its `Inputs`, and this has {written}");
                let help = "combine densities with a `Sum`, `Min` or `Max`";
                self.warn(Code::IgnoredValue, list().item(taken), message, "the game ignores this one", help);
            }
            _ => {}
        }
    }

    fn stage(&mut self, node: &Node<Density>) {
        use Density::*;
        let effect = match node.kind {
            SimplexNoise2D { .. } | CellNoise2D { .. } => "the game gives the stage before it at y = 0, with no noise",
            Ellipsoid(_) | Cuboid(_) | Cylinder { .. } => "the game gives the stage before it, turned, with no shape",
            XOverride(_) | YOverride(_) | ZOverride(_) | Cache2D { .. } if node.inputs.is_empty() => ZERO,
            _ => return,
        };
        let message = format!("a `{}` does not work as a stage of a `Pipeline`", node.kind.type_name());
        self.warn(Code::Quirk, node.origin.clone(), message, effect, "nest it in the usual way, with `Inputs`");
    }

    fn context(&mut self, node: &Node<Density>, scope: Scope) {
        let name = node.kind.type_name();
        let (is_given, places) = match node.kind {
            Density::Terrain => (scope.has_terrain, "in the `FieldFunction` of a material provider"),
            Density::CellWallDistance => (scope.has_wall_distance, "in a delimiter of the return type `Density`"),
            Density::DistanceToBiomeEdge if self.release == Release::Update3 => {
                (scope.has_edge_distance, "in a terrain, a material provider or assignments")
            }
            Density::DistanceToBiomeEdge => {
                (scope.has_edge_distance, "in a terrain, a material provider or a `DensitySelector`")
            }
            Density::Anchor { .. } if scope.memory == Memory::InPropAndKept => (true, ""),
            Density::Axis { is_anchored: true, .. }
            | Density::Plane { is_anchored: true, .. }
            | Density::Anchor { .. }
                if !scope.has_anchor =>
            {
                let (effect, help) = match node.kind {
                    Density::Anchor { .. } => ("its input stays around the world's origin", "remove it"),
                    _ => (ZERO, "turn `IsAnchored` off"),
                };
                let help =
                    format!("{help}: only a `Density` prop or return type, `Clusters` and graphs give an anchor");
                let message = format!("this `{name}` has no anchor where it stands");
                return self.warn(Code::MissingContext, node.origin.clone(), message, effect, &help);
            }
            _ => return,
        };
        if !is_given {
            let message = format!("`{name}` is used where the game does not give it, in {}", self.release);
            let (effect, help) = ("its value is the same everywhere", format!("it works only {places}"));
            self.warn(Code::MissingContext, node.origin.clone(), message, effect, &help);
        } else if matches!(scope.memory, Memory::MergedAndKept | Memory::InPropAndKept) && name != "Terrain" {
            let message = format!("this `{name}` lies below a `CellValue` or a cache that goes by the position alone");
            let effect = "the game reuses a value from another place, so its result varies from run to run";
            self.warn(Code::Unstable, node.origin.clone(), message, effect, "move it above that node");
        }
    }

    fn density_numbers(&mut self, node: &'a Node<Density>) {
        let at = |key| node.origin.field(key);
        match node.kind {
            Density::SimplexNoise2D { scale: 1.0, .. } => self.needs_key(node, "Scale", "it changes with every block"),
            Density::BaseHeight { ref base_height_name, .. } if base_height_name.is_empty() => {
                self.needs_key(node, "BaseHeightName", TAKES_ZERO)
            }
            Density::SimplexNoise2D { scale, .. } => self.scales(node, &[("Scale", scale)]),
            Density::SimplexNoise3D { scale_xz, scale_y, .. } => {
                self.scales(node, &[("ScaleXZ", scale_xz), ("ScaleY", scale_y)]);
            }
            Density::CellNoise3D { scale_x, scale_y, scale_z, .. } => {
                self.scales(node, &[("ScaleX", scale_x), ("ScaleY", scale_y), ("ScaleZ", scale_z)]);
            }
            Density::CellNoise2D { scale_x, scale_z, .. } => {
                self.scales(node, &[("ScaleX", scale_x), ("ScaleZ", scale_z)]);
            }
            Density::FastGradientWarp(ref warp) => self.scales(node, &[("WarpScale", warp.warp_scale)]),
            Density::Scale { scale_x, scale_y, scale_z } => {
                let scales = [("ScaleX", scale_x), ("ScaleY", scale_y), ("ScaleZ", scale_z)];
                if let Some((key, _)) = scales.into_iter().find(|scale| scale.1 == 0.0) {
                    self.warn(Code::IdleNode, at(key), format!("`{key}` is 0"), ZERO, "1 leaves an axis as it is");
                }
            }
            Density::Clamp { wall_a, wall_b } if wall_a == wall_b => {
                let effect = format!("its value is always {wall_a}");
                self.warn(Code::EmptyRange, at("WallB"), "`WallA` equals `WallB`", &effect, "move them apart");
            }
            Density::AmplitudeConstant(_) if !is_written(&node.origin, "Value") => self.lacks(node, "Value", ZERO),
            Density::Amplitude(ref by) if by.function_for_y.points.is_empty() => self.lacks(node, "FunctionForY", ZERO),
            Density::Shell { axis, .. } if axis.to_array() == [0.0; 3] => self.lacks(node, "Axis", ZERO),
            Density::PositionsCellNoise { max_distance: 0.0, .. }
            | Density::Positions3D { max_distance: 0.0, .. }
            | Density::PositionsPinch(PositionsPinch { max_distance: 0.0, .. }) => {
                self.lacks(node, "MaxDistance", "it sees no point");
            }
            Density::PositionsTwist(ref twist) if twist.max_distance == 0.0 => {
                self.lacks(node, "MaxDistance", "it sees no point");
            }
            Density::MultiMix { ref keys } if keys.is_empty() => self.lacks(node, "Keys", ZERO),
            Density::MultiMix { ref keys } if !node.inputs.is_empty() => {
                let choices = node.inputs.iter().filter(|input| !input.skip).count().saturating_sub(1);
                for (index, key) in keys.iter().enumerate().filter(|(_, key)| key.density_index as usize >= choices) {
                    let message = format!("there is no input {} to mix: it has {choices}", key.density_index);
                    let (place, help) = (at("Keys").item(index).field("DensityIndex"), "the last input is the gauge");
                    self.warn(Code::IgnoredValue, place, message, "the game drops this key", help);
                }
            }
            _ => {}
        }
    }

    /// Below a quarter of a block, neighbouring blocks have nothing in common, and whole positions can meet the lattice.
    pub(super) fn scales(&mut self, node: &dyn AnyNode, scales: &[(&str, f64)]) {
        for &(key, scale) in scales.iter().filter(|(_, scale)| *scale < 0.25) {
            let message = format!("`{key}` is a size in blocks, and {scale} looks like a `Frequency`");
            let help = format!("for that frequency write {}", number(1.0 / scale));
            self.warn(
                Code::WrongUnit,
                node.origin().field(key),
                message,
                "it changes many times within a block",
                &help,
            );
        }
    }

    fn density_quirks(&mut self, node: &'a Node<Density>) {
        let (at, release) = (|key| node.origin.field(key), self.release);
        let new_y_axis = match &node.kind {
            Density::Rotator { new_y_axis, .. } | Density::Cylinder { new_y_axis, .. } => Some(new_y_axis),
            Density::Ellipsoid(solid) | Density::Cuboid(solid) => Some(&solid.new_y_axis),
            _ => None,
        };
        if new_y_axis.is_some_and(|it| it.x == 0.0 && it.z == 0.0 && it.y < 0.0) && release < Release::Update7 {
            let (message, help) = ("`NewYAxis` points straight down", "tilt it a little, or use a `Scale` of -1");
            self.warn(Code::Quirk, at("NewYAxis"), message, "the position is then not a number", help);
        }
        match &node.kind {
            Density::VectorWarp { warp_vector, .. } if warp_vector.to_array() == [0.0; 3] && node.inputs.len() > 1 => {
                self.lacks(node, "WarpVector", "the position is then not a number");
            }
            Density::GradientWarp { flat: true, .. } => {
                let help = "put a `YOverride` on the second input";
                self.warn(Code::IgnoredValue, at("2D"), "`2D` has no effect", "the game warps along y too", help);
            }
            Density::SwitchState { .. } if release < Release::Update6 => {
                let message = format!("in {release} a `SwitchState` never reaches a `Switch`");
                let effect = "every `Switch` below it takes its case `Default`";
                self.warn(Code::Quirk, node.origin.clone(), message, effect, "write the wanted density in its place");
            }
            Density::Switch { switch_cases }
                if release < Release::Update6
                    && !switch_cases.iter().any(|case| matches!(&*case.case_state, "Default" | "")) =>
            {
                let message = format!("in {release} a `Switch` takes only its case `Default`, and this has none");
                self.warn(Code::Quirk, at("SwitchCases"), message, ZERO, "write the wanted density in its place");
            }
            Density::PositionsPinch(pinch) => self.pinch(node, pinch),
            _ => {}
        }
    }

    fn pinch(&mut self, node: &Node<Density>, pinch: &'a PositionsPinch) {
        let Some(
            Positions::Mesh2D { point_generator: Some(grid), .. } | Positions::Mesh3D { point_generator: Some(grid) },
        ) = self.resolved(&pinch.positions).map(|it| &it.kind)
        else {
            return;
        };
        let PointGenerator::Mesh { scale_x, scale_z, .. } = grid.kind;
        let (code, effect) = match pinch.horizontal_pinch {
            _ if 2.0 * pinch.max_distance <= scale_x.min(scale_z) => return,
            true => (Code::Unstable, "there the game's warp varies from run to run"),
            false if self.release < Release::Update5 => (Code::Quirk, "there the game does not warp at all"),
            false => return,
        };
        let (message, help) =
            ("some places are within `MaxDistance` of two points", "keep it under half their spacing");
        self.warn(code, node.origin.field("MaxDistance"), message, effect, help);
    }
}
