//! Entries of `Props` and prop distributions: how the heights of candidates fit what is done with them.

use std::sync::Arc;

use worldloom_engine::{HEIGHT, Interval};
use worldloom_pack::model::{Assignments, Positions, Prop, PropDistribution, PropEntry};
use worldloom_pack::{AnyNode, Child, Code, Node, Release};

use super::assignments::sandwich;
use super::needs::{NO_POINTS, NO_PROP};
use super::ranges::{Band, spread};
use super::{Lints, is_written};

const WORLD: Band = Band { min: 0.0, max: HEIGHT as f64 };

impl<'a> Lints<'a> {
    pub(super) fn entry(&mut self, node: &'a Node<PropEntry>) {
        let PropEntry { positions, assignments, prop_distribution, .. } = &node.kind;
        if prop_distribution.as_ref().is_some_and(|it| !matches!(it.kind, PropDistribution::None)) {
            if positions.is_some() && assignments.is_some() {
                let message = "`PropDistribution` takes the place of `Positions` and `Assignments`";
                let (place, help) = (node.origin.field("Assignments"), "make two entries of them");
                self.warn(Code::IgnoredValue, place, message, "the game ignores these", help);
            }
            return;
        }
        match (positions, assignments) {
            (Some(_), Some(_)) => self.candidates(positions, assignments),
            // Reading has said that this release lacks the key.
            _ if is_written(&node.origin, "PropDistribution") => {}
            (None, _) => self.lacks(node, "Positions", NO_PROP),
            (_, None) => self.lacks(node, "Assignments", NO_PROP),
        }
    }

    pub(super) fn distribution(&mut self, node: &'a Node<PropDistribution>) {
        if let PropDistribution::Assigned { prop_distribution, assignments, override_all_props } = &node.kind {
            match self.resolved(prop_distribution).map(|it| &it.kind) {
                Some(PropDistribution::Positions { positions }) => self.sandwiches(positions, assignments),
                Some(PropDistribution::Constant { prop: Some(_), .. }) if !override_all_props => {
                    let effect = match self.release {
                        Release::Update4 => "Update 4 drops them, so nothing is placed",
                        _ => "its `Assignments` are never asked",
                    };
                    let (message, help) =
                        ("all candidates of this `Assigned` have a prop already", "set `OverrideAllProps`");
                    self.warn(Code::IdleNode, node.origin.clone(), message, effect, help);
                }
                _ => {}
            }
        }
    }

    fn candidates(&mut self, positions: &'a Child<Positions>, assignments: &'a Child<Assignments>) {
        self.sandwiches(positions, assignments);
        // Later releases look for candidates as far above and below the world as their props reach.
        let (Some(root), Release::Update3) = (self.resolved(positions), self.release) else { return };
        let is_grid = |it: &dyn AnyNode| it.spec().name == "Mesh2D";
        let Some(heights) = self.heights(positions).filter(|_| self.wiring.reach(root).any(is_grid)) else { return };
        if !WORLD.meets(heights) {
            let message = format!("these candidates lie outside the world: their y {}", spread(heights));
            let help = "keep `PointsY`, with any offset, from 0 to 319";
            self.warn(Code::UnmetRange, root.origin.field("PointsY"), message, NO_PROP, help);
        } else if let Positions::BaseHeight { positions: below, .. } = &root.kind
            && self.heights(below).is_some_and(|before| !WORLD.meets(before))
        {
            let message = "a `BaseHeight` drops the points that lie outside the world before it raises them";
            self.warn(Code::Quirk, root.origin.clone(), message, NO_POINTS, "put an `Offset` above it instead");
        }
        self.offsets(assignments, heights);
    }

    /// The assignments that get these candidates.
    fn choosers(&self, assignments: &'a Child<Assignments>) -> Vec<&'a Node<Assignments>> {
        let below = |root: &'a Node<_>| self.wiring.reach_if(root, |it| it.of::<Assignments>().is_some());
        assignments.iter().flat_map(below).filter_map(|it| it.of()).collect()
    }

    fn sandwiches(&mut self, positions: &'a Child<Positions>, assignments: &'a Child<Assignments>) {
        let (Some(heights), Some(root)) = (self.heights(positions), assignments) else { return };
        for list in self.choosers(assignments).into_iter().map(sandwich) {
            // One that is shared may have its other ranges for other entries.
            let is_shared = !Arc::ptr_eq(&list.owner.origin().file, &root.origin.file);
            if is_shared && list.bands.iter().any(|band| band.meets(heights)) {
                continue;
            }
            for (index, _) in list.bands.iter().enumerate().filter(|(_, it)| !it.is_empty() && !it.meets(heights)) {
                let message =
                    format!("{} is never met: the y of the candidates {}", list.describe(index), spread(heights));
                let help = "a `Sandwich` tests the candidate, which for a `Mesh2D` lies at `PointsY`, and not the ground \
                            that a scanner finds: limit the scanner's heights instead";
                self.warn(Code::UnmetRange, list.origin(index), message, "it is never used", help);
            }
        }
    }

    fn offsets(&mut self, assignments: &'a Child<Assignments>, heights: Interval) {
        for chooser in self.choosers(assignments) {
            if let Assignments::Constant { prop } = &chooser.kind
                && let Some(node) = self.resolved(prop)
                && let Prop::Offset { offset, .. } = &node.kind
                && heights.hi + f64::from(offset.y) < 0.0
            {
                let message = format!("this moves its candidates below the world: their y {}", spread(heights));
                let (effect, help) = ("the game drops the prop before it scans", "raise `PointsY` by as much");
                self.warn(Code::Quirk, node.origin.field("Offset"), message, effect, help);
            }
        }
    }
}
