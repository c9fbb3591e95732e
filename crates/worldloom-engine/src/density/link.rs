//! From the model of each density type to its linked form.

use std::sync::Arc;

use worldloom_noise::{Cell2, Cell3, CellType, GradientWarp, Octaves, SeedText, Simplex2, Simplex3};
use worldloom_pack::model::{self, Density as Kind, DistanceFunction, TrigFunction};
use worldloom_pack::{Code, Diagnostic, Family, Node, Origin};

use super::inputs::{Handed, Input};
use super::link_choice::state_number;
use super::{CellReturn, Density, DensityId, Logic, Move, Noise, Shape};
use crate::curve::Curve;
use crate::grade::Construct;
use crate::limits;
use crate::linker::Linker;
use crate::math::vector::Turn;
use crate::math::{Binary, Unary};

impl Linker<'_> {
    /// Gives nothing where the node is the constant 0, as it is without an input that it needs.
    pub(super) fn density_kind(
        &mut self,
        node: &Node<Kind>,
        inputs: &[Input],
        seed: SeedText,
        handed: Option<Handed>,
    ) -> Input {
        let (origin, is_stage, metric) = (&node.origin, handed.is_some(), self.rules.metric);
        let [first, second] = [0, 1].map(|place| inputs.get(place).copied().flatten());
        let all = || inputs.iter().flatten().copied();
        let moved = |movement, input| Density::Moved(Box::new(movement), input);
        let at_height = |value, input| moved(Move::Override { axis: 1, value }, input);
        let shape = |shape| Density::Shape(Box::new(shape), metric);
        let clamped = [first, second][self.rules.smooth_clamp_input];
        let (fused, pair) = (self.rules.simplex_is_fused, || Some([first?, second?]));
        let noise = |noise| Density::Noise(Arc::new(noise));

        let linked = match node.kind {
            Kind::Constant(ref amount) => Density::Constant(amount.value),
            Kind::XValue => Density::Coordinate(0),
            Kind::YValue => Density::Coordinate(1),
            Kind::ZValue => Density::Coordinate(2),
            Kind::BaseHeight { ref base_height_name, distance } => {
                let height = self.base_height(base_height_name, origin, "BaseHeightName").unwrap_or(0.0);
                let y = self.add(Density::Coordinate(1));
                if distance { self.with_constant(y, Binary::Subtract, height) } else { Density::Constant(height) }
            }
            Kind::CellWallDistance => {
                self.uses(Construct::CellWallDistance);
                Density::WallDistance
            }
            Kind::DistanceToBiomeEdge => Density::EdgeDistance,
            Kind::Terrain => Density::Terrain,

            // Quirk: as a stage of a pipeline, a flat noise is lost, and only its flattening is left.
            Kind::SimplexNoise2D { .. } | Kind::CellNoise2D { .. } if is_stage => at_height(0.0, first?),
            Kind::SimplexNoise2D { scale, lacunarity, persistence, octaves, seed: ref key } => {
                let octaves = Octaves { count: self.octaves(octaves, origin)?, lacunarity, persistence };
                noise(Noise::Simplex2(Simplex2::new(seed.child(key).seed(), scale, octaves).fused(fused)))
            }
            Kind::SimplexNoise3D { scale_xz, scale_y, lacunarity, persistence, octaves, seed: ref key } => {
                let octaves = Octaves { count: self.octaves(octaves, origin)?, lacunarity, persistence };
                noise(Noise::Simplex3(Simplex3::new(seed.child(key).seed(), scale_xz, scale_y, octaves).fused(fused)))
            }
            Kind::CellNoise2D { scale_x, scale_z, jitter, octaves, cell_type, seed: ref key } => {
                let (seed, octaves) = (seed.child(key).seed(), self.octaves(octaves, origin)?);
                noise(Noise::Cell2(Cell2::new(seed, [scale_x, scale_z], jitter, octaves, cell_kind(cell_type))))
            }
            Kind::CellNoise3D { scale_x: x, scale_y: y, scale_z: z, jitter, octaves, cell_type, seed: ref key } => {
                let (seed, octaves) = (seed.child(key).seed(), self.octaves(octaves, origin)?);
                noise(Noise::Cell3(Cell3::new(seed, [x, y, z], jitter, octaves, cell_kind(cell_type))))
            }
            Kind::WhiteNoise { seed: ref key } => noise(Noise::White(self.rules.seeder(seed.child(key).seed()))),

            Kind::Normalizer { from_min, from_max, to_min, to_max } if from_min > from_max || to_min > to_max => {
                let (min, max) = if from_min > from_max { ("FromMin", "FromMax") } else { ("ToMin", "ToMax") };
                let help = "swap them, and flip the value with an `Inverter`";
                return self.cannot_build(&origin.field(min), format!("`{min}` is above `{max}`"), help);
            }
            Kind::Cache { capacity: 0 } => {
                return self.cannot_build(&origin.field("Capacity"), "`Capacity` is 0", "make it 1 or more");
            }
            Kind::Normalizer { .. } | Kind::Anchor { .. } | Kind::YSampled { .. } | Kind::Cache { .. }
                if first.is_none() =>
            {
                return self.fault(node, format!("this `{}` has no input", node.kind.type_name()), "give it `Inputs`");
            }

            Kind::Abs => Density::Unary(Unary::Abs, first?),
            Kind::Inverter => Density::Unary(Unary::Negate, first?),
            Kind::Sqrt => Density::Unary(Unary::SignedSqrt, first?),
            Kind::Pow { exponent } => Density::Unary(Unary::SignedPow(exponent), first?),
            Kind::Trig { function, input_scale } => {
                if function == TrigFunction::Tan {
                    self.uses(Construct::Tan);
                }
                let scaled = self.with_constant(first?, Binary::Multiply, input_scale);
                Density::Unary(Unary::Trig(function), self.add(scaled))
            }
            Kind::OffsetConstant(ref amount) => self.with_constant(first?, Binary::Add, amount.value),
            Kind::AmplitudeConstant(ref amount) => self.with_constant(first?, Binary::Multiply, amount.value),
            Kind::Offset(ref offset) => {
                let y = self.add(Density::Coordinate(1));
                let offset = self.add(Density::Curve(Curve::from(&offset.function_for_y), y));
                Density::Fold(Binary::Add, first.into_iter().chain([offset]).collect())
            }
            Kind::Amplitude(ref by) => Density::Amplitude { input: first?, by_height: Curve::from(&by.function_for_y) },
            Kind::CurveMapper(ref mapper) => Density::Curve(self.curve(&mapper.curve), self.or_zero(first)),
            Kind::Normalizer { from_min, from_max, to_min, to_max } => {
                if from_min == from_max && self.rules.reports_empty_normalizer {
                    let warning =
                        Diagnostic::warning(Code::InvalidValue, "`FromMin` equals `FromMax`").at(origin.clone());
                    self.report(
                        warning
                            .effect("the game reports it, and early builds of Update 6 refuse it")
                            .help("widen the range"),
                    );
                }
                Density::Normalize { input: first?, from: [from_min, from_max], to: [to_min, to_max] }
            }
            Kind::Floor { limit } => self.with_constant(first?, Binary::Max, limit),
            Kind::Ceiling { limit } => self.with_constant(first?, Binary::Min, limit),
            Kind::Clamp { wall_a, wall_b } => Density::Unary(Unary::clamp(wall_a, wall_b), first?),
            Kind::SmoothFloor(ref at) => self.with_constant(first?, Binary::SmoothMax(at.smooth_range), at.limit),
            Kind::SmoothCeiling(ref at) => self.with_constant(first?, Binary::SmoothMin(at.smooth_range), at.limit),
            // Quirk: before Update 7, `SmoothClamp` reads its second input.
            Kind::SmoothClamp { wall_a, wall_b, range: 0.0 } => Density::Unary(Unary::clamp(wall_a, wall_b), clamped?),
            Kind::SmoothClamp { wall_a, wall_b, range } => {
                let capped = self.fold_from(wall_a.max(wall_b), Binary::SmoothMin(range), [clamped?])?;
                let capped = self.add(capped);
                self.fold_from(wall_a.min(wall_b), Binary::SmoothMax(range), [capped])?
            }
            Kind::SmoothMin(ref by) => Density::Fold(Binary::SmoothMin(by.range), vec![first?, second?]),
            Kind::SmoothMax(ref by) => Density::Fold(Binary::SmoothMax(by.range), vec![first?, second?]),

            Kind::Sum => self.fold_from(0.0, Binary::Add, all())?,
            Kind::Multiplier => self.fold_from(1.0, Binary::Product, all())?,
            Kind::Min => self.fold_from(f64::INFINITY, Binary::Lower, all())?,
            Kind::Max => self.fold_from(f64::NEG_INFINITY, Binary::Higher, all())?,
            Kind::Mix if inputs.len() == 3 => Density::Mix { sides: [first?, second?], weight: inputs[2]? },
            Kind::Mix => return None,
            Kind::MultiMix { ref keys } => return self.multi_mix(node, keys, inputs, seed, handed),
            Kind::Switch { ref switch_cases } => return self.switch(origin, switch_cases, seed, handed),
            Kind::SwitchState { ref switch_state } if self.rules.switches_have_state => {
                Density::InState(state_number(switch_state), first?)
            }
            // Quirk: the state never reaches the input.
            Kind::SwitchState { .. } => return first,

            Kind::GreaterThan => Density::Logic(Logic::Less([second?, first?])),
            Kind::GreaterOrEqual => Density::Logic(Logic::LessOrEqual([second?, first?])),
            Kind::LessThan => Density::Logic(Logic::Less(pair()?)),
            Kind::LessOrEqual => Density::Logic(Logic::LessOrEqual(pair()?)),
            Kind::Equal { epsilon } => Density::Logic(Logic::Equal(pair()?, epsilon)),
            Kind::Comparator => Density::Logic(Logic::Compare(pair()?)),
            Kind::Not => Density::Logic(Logic::NotAny(vec![first?])),
            Kind::And => Density::Logic(Logic::All(all().collect())),
            Kind::Or => Density::Logic(Logic::Any(all().collect())),
            Kind::Nor => Density::Logic(Logic::NotAny(all().collect())),
            Kind::Xor => Density::Logic(Logic::Odd(all().collect())),
            Kind::Selector => Density::Logic(Logic::Select(all().collect::<Vec<_>>().try_into().ok()?)),

            Kind::XOverride(ref at) => moved(Move::Override { axis: 0, value: at.value }, first?),
            Kind::YOverride(ref at) => at_height(at.value, first?),
            Kind::ZOverride(ref at) => moved(Move::Override { axis: 2, value: at.value }, first?),
            Kind::Slider { slide_x, slide_y, slide_z } => moved(Move::Slide([slide_x, slide_y, slide_z]), first?),
            Kind::Scale { scale_x, scale_y, scale_z } if [scale_x, scale_y, scale_z].contains(&0.0) => return None,
            Kind::Scale { scale_x, scale_y, scale_z } => moved(shrink([scale_x, scale_y, scale_z]), first?),
            Kind::Anchor { reversed } => moved(Move::Anchor { reversed }, first?),
            Kind::Rotator { new_y_axis, spin_angle } => moved(self.turn(new_y_axis, spin_angle), first?),
            Kind::VectorWarp { .. } | Kind::GradientWarp { .. } if second.is_none() => return first,
            Kind::VectorWarp { warp_vector, warp_factor: factor } => moved(
                Move::Along { direction: metric.resize(warp_vector.to_array(), 1.0), factor, by: second? },
                first?,
            ),
            Kind::GradientWarp { sample_range: step, warp_factor: factor, .. } => {
                moved(Move::UpSlope { step, factor, of: second?, keeps_height: self.rules.warp_keeps_height }, first?)
            }
            Kind::FastGradientWarp(ref warp) => {
                let count = self.octaves(warp.warp_octaves, origin)?;
                let octaves = Octaves { count, lacunarity: warp.warp_lacunarity, persistence: warp.warp_persistence };
                let warp = GradientWarp::new(seed.child(&warp.seed).seed(), warp.warp_scale, octaves, warp.warp_factor);
                moved(Move::Warp(Arc::new(warp)), first?)
            }

            Kind::Distance(ref profile) => shape(Shape::Ball(self.curve(&profile.curve))),
            Kind::Cube(ref profile) => shape(Shape::Cube(self.curve(&profile.curve))),
            // Quirk: as a stage of a pipeline, a shape is lost, and only its turn is left.
            Kind::Ellipsoid(ref solid) | Kind::Cuboid(ref solid) if is_stage => {
                moved(self.turn(solid.new_y_axis, solid.spin), first?)
            }
            Kind::Cylinder { new_y_axis, spin, .. } if is_stage => moved(self.turn(new_y_axis, spin), first?),
            Kind::Ellipsoid(ref solid) | Kind::Cuboid(ref solid) => {
                let unit = if matches!(node.kind, Kind::Ellipsoid(_)) { Shape::Ball } else { Shape::Cube };
                let unit = shape(unit(self.curve(&solid.curve)));
                let stretched = moved(shrink(solid.scale.to_array()), self.add(unit));
                moved(self.turn(solid.new_y_axis, solid.spin), self.add(stretched))
            }
            Kind::Cylinder { ref axial_curve, ref radial_curve, new_y_axis, spin } => {
                let upright = Shape::Cylinder { axial: self.curve(axial_curve), radial: self.curve(radial_curve) };
                moved(self.turn(new_y_axis, spin), self.add(shape(upright)))
            }
            Kind::Axis { ref curve, axis, is_anchored: anchored } => {
                shape(Shape::Line { curve: self.curve(curve), direction: axis.to_array(), anchored })
            }
            Kind::Plane { ref curve, plane_normal, is_anchored: anchored } => {
                shape(Shape::Plane { curve: self.curve(curve), normal: plane_normal.to_array(), anchored })
            }
            Kind::Shell { ref distance_curve, ref angle_curve, axis, mirror } => {
                let (by_distance, by_angle) = (self.curve(distance_curve), self.curve(angle_curve));
                shape(Shape::Shell { by_distance, by_angle, axis: axis.to_array(), mirror })
            }

            Kind::Gradient { axis, sample_range: step } => {
                Density::Gradient { input: first?, axis: axis.to_array(), step }
            }
            Kind::Angle { ref vector_provider, vector, is_axis } => {
                Density::Angle { provider: self.vector(vector_provider, seed), vector: vector.to_array(), is_axis }
            }

            Kind::PositionsCellNoise { ref positions, max_distance, ref return_type, ref distance_function } => {
                let manhattan = distance_function.as_ref().is_some_and(|by| by.kind == DistanceFunction::Manhattan);
                let positions = self.positions(positions, seed);
                let result = self.cell_return(return_type, seed);
                self.cells(origin, positions, max_distance, manhattan, result)?
            }
            Kind::Positions3D { ref positions, max_distance, ref distance_curve } => {
                let (positions, curve) = (self.positions(positions, seed), self.curve(distance_curve));
                self.cells(origin, positions, max_distance, false, CellReturn::Curve(curve))?
            }
            Kind::PositionsPinch(ref pinch) => moved(self.pinch(origin, pinch, seed)?, first?),
            Kind::PositionsTwist(ref twist) => moved(self.twist(origin, twist, seed)?, first?),
            Kind::Graph(ref graph) => self.graph_density(graph, origin, seed),
            Kind::DistanceToGraphEdge => Density::GraphEdgeDistance,

            Kind::YSampled { sample_distance: distance, sample_offset: offset, interpolate } => {
                Density::YSampled { input: first?, distance, offset, interpolate }
            }
            Kind::Cache { .. } => Density::Cache(first?),
            Kind::Cache2D { .. } if node.inputs.first().is_some_and(|input| input.skip) => return None,
            Kind::Cache2D { y } => at_height(y, self.add(Density::Cache(first?))),
            Kind::Imported(_) | Kind::Exported { .. } | Kind::Pipeline { .. } => unreachable!("these stand for others"),
        };
        Some(self.add(linked))
    }

    fn with_constant(&mut self, input: DensityId, op: Binary, constant: f64) -> Density {
        Density::Fold(op, vec![input, self.add(Density::Constant(constant))])
    }

    /// Nothing without inputs.
    fn fold_from(&mut self, start: f64, op: Binary, inputs: impl IntoIterator<Item = DensityId>) -> Option<Density> {
        let operands: Vec<_> = [self.add(Density::Constant(start))].into_iter().chain(inputs).collect();
        (operands.len() > 1).then_some(Density::Fold(op, operands))
    }

    fn turn(&mut self, new_y: model::Vector, spin_degrees: f64) -> Move {
        let turn = Turn::new(new_y.to_array(), spin_degrees, self.rules.metric, self.rules.turns_point_down);
        if turn.is_straight_down() {
            self.uses(Construct::DownwardAxis);
        }
        Move::Turn(turn)
    }

    fn octaves(&mut self, count: i32, origin: &Origin) -> Option<u32> {
        if count > limits::OCTAVES {
            self.past_limit(origin, format!("this noise has {count} octaves, and the most is {}", limits::OCTAVES));
            return None;
        }
        Some(count.unsigned_abs())
    }
}

fn shrink(scale: [f64; 3]) -> Move {
    Move::Multiply(scale.map(|part| 1.0 / part))
}

fn cell_kind(written: model::CellType) -> CellType {
    match written {
        model::CellType::CellValue => CellType::CellValue,
        model::CellType::Distance => CellType::Distance,
        model::CellType::Distance2 => CellType::Distance2,
        model::CellType::Distance2Add => CellType::Distance2Add,
        model::CellType::Distance2Sub => CellType::Distance2Sub,
        model::CellType::Distance2Mul => CellType::Distance2Mul,
        model::CellType::Distance2Div => CellType::Distance2Div,
    }
}
