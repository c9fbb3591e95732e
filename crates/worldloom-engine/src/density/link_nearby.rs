//! From the model of the densities that are driven by positions to their linked form.

use std::sync::Arc;

use worldloom_noise::SeedText;
use worldloom_pack::{Child, Origin, model};

use super::{CellReturn, Density, Move, Nearby, Reading};
use crate::curve::Curve;
use crate::grade::Construct;
use crate::limits;
use crate::linker::Linker;
use crate::math::Band;
use crate::math::vector::length;
use crate::positions::Positions;

impl Linker<'_> {
    pub(super) fn cells(
        &mut self,
        origin: &Origin,
        positions: Positions,
        max_distance: f64,
        manhattan: bool,
        result: CellReturn,
    ) -> Option<Density> {
        let cell = matches!(result, CellReturn::CellValue { .. } | CellReturn::Anchored { .. });
        if manhattan {
            self.uses(Construct::Manhattan);
        }
        let second = !cell && !matches!(result, CellReturn::Distance | CellReturn::Curve(_));
        let reading = Reading::Nearest { manhattan, second, cell, mended: self.rules.cells_are_mended };
        let nearby = Nearby { positions, max_distance, heights: None, reading, metric: self.rules.metric };
        Some(Density::Cells(self.within_limit(origin, nearby)?, Box::new(result)))
    }

    pub(super) fn cell_return(&mut self, node: &Child<model::ReturnType>, seed: SeedText) -> CellReturn {
        use model::ReturnType as Kind;
        let linked = self.build(node.as_ref(), |linker, node| {
            Some(match &node.kind {
                Kind::Distance => CellReturn::Distance,
                Kind::Distance2 => CellReturn::Distance2,
                Kind::Distance2Add => CellReturn::Add,
                Kind::Distance2Sub => CellReturn::Subtract,
                Kind::Distance2Mul => CellReturn::Multiply,
                Kind::Distance2Div => CellReturn::Divide,
                Kind::Curve(profile) => CellReturn::Curve(linker.curve(&profile.curve)),
                Kind::CellValue { density, default_value } => {
                    CellReturn::CellValue { density: linker.density(density, seed), default: *default_value }
                }
                Kind::Density { choice_density, delimiters, default_value } => {
                    let choice = linker.density(choice_density, seed);
                    // Quirk: the ends are rounded to 32 bits, and the choice is not.
                    let band = |from: f64, to: f64| Band::new((from as f32).into(), (to as f32).into());
                    let densities = delimiters.iter().map(|d| (band(d.from, d.to), linker.density(&d.density, seed)));
                    CellReturn::Anchored {
                        choice,
                        densities: densities.collect(),
                        chooses_at_point: linker.rules.cells_choose_at_point,
                        default: *default_value,
                    }
                }
                Kind::Imported(import) => {
                    let exported = linker.import(&import.name, &node.origin, "Name");
                    linker.cell_return(&exported, seed)
                }
            })
        });
        linked.unwrap_or(CellReturn::Curve(Curve::ZERO))
    }

    pub(super) fn pinch(&mut self, origin: &Origin, pinch: &model::PositionsPinch, seed: SeedText) -> Option<Move> {
        let heights = [pinch.positions_min_y.min(pinch.positions_max_y), pinch.positions_max_y];
        let nearby = Nearby {
            positions: self.positions(&pinch.positions, seed),
            max_distance: pinch.max_distance,
            heights: pinch.horizontal_pinch.then_some(heights),
            reading: Reading::Pinch {
                curve: self.curve(&pinch.pinch_curve),
                normalize: pinch.normalize_distance,
                blends: self.rules.pinches_blend,
            },
            metric: self.rules.metric,
        };
        self.within_limit(origin, nearby).map(Move::Nearby)
    }

    pub(super) fn twist(&mut self, origin: &Origin, twist: &model::PositionsTwist, seed: SeedText) -> Option<Move> {
        let (axis, normalize) = (twist.twist_axis.to_array(), twist.normalize_distance);
        let axis = if length(axis) < 1e-9 { [0.0, 1.0, 0.0] } else { axis };
        let weight_unit = if normalize || self.rules.twist_weights_are_normal { twist.max_distance } else { 1.0 };
        let nearby = Nearby {
            positions: self.positions(&twist.positions, seed),
            max_distance: twist.max_distance,
            heights: twist.zero_positions_y.then_some([-1.0, 1.0]),
            reading: Reading::Twist { curve: self.curve(&twist.twist_curve), normalize, weight_unit, axis },
            metric: self.rules.metric,
        };
        self.within_limit(origin, nearby).map(Move::Nearby)
    }

    fn within_limit(&mut self, origin: &Origin, nearby: Nearby) -> Option<Arc<Nearby>> {
        let size = nearby.query([0.0; 3], [0.0; 3]).window.size();
        // From a position that is not finite, all the points of a `Bound` are in reach.
        if nearby.positions.most_work(size, false) > limits::NEARBY_POINTS {
            self.past_limit(origin, format!("more than {} points lie within `MaxDistance`", limits::NEARBY_POINTS));
            return None;
        }
        Some(Arc::new(nearby))
    }
}
