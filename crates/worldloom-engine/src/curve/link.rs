//! From the model of a curve to its linked form.

use worldloom_pack::{Child, Node, model};

use super::{Curve, Polyline, Profile};
use crate::linker::Linker;
use crate::math::{Binary, Unary};

impl Linker<'_> {
    pub fn curve(&mut self, node: &Child<model::Curve>) -> Curve {
        self.curve_node(node.as_ref())
    }

    fn curve_node(&mut self, node: Option<&Node<model::Curve>>) -> Curve {
        self.build(node, |linker, node| Some(linker.curve_kind(node))).unwrap_or(Curve::ZERO)
    }

    fn curve_kind(&mut self, node: &Node<model::Curve>) -> Curve {
        use Curve::Constant;
        use model::Curve as Kind;
        match &node.kind {
            Kind::Constant { value } => Constant(*value),
            Kind::Manual { points } => {
                Curve::profile(Profile::Polyline(Polyline::new(points.iter().map(|p| (p.input, p.out)).collect())))
            }
            &Kind::DistanceExponential { exponent, range } => Curve::profile(Profile::Exponential { exponent, range }),
            Kind::DistanceS(curve) => Curve::profile(Profile::S(*curve)),
            Kind::Inverter { curve } => self.curve(curve).then(Unary::Negate),
            Kind::Not { curve } => self.curve(curve).with(Binary::Subtract, Constant(1.0)).then(Unary::Negate),
            Kind::Floor { curve, floor } => Constant(*floor).with(Binary::Max, self.curve(curve)),
            Kind::Ceiling { curve, ceiling } => Constant(*ceiling).with(Binary::Min, self.curve(curve)),
            Kind::Clamp { curve, wall_a, wall_b } => self.curve(curve).then(Unary::clamp(*wall_a, *wall_b)),
            // Quirk: the limit comes first, unlike in the densities of these names. It changes the last bit.
            Kind::SmoothFloor { curve, floor, range } => {
                Constant(*floor).with(Binary::SmoothMax(*range), self.curve(curve))
            }
            Kind::SmoothCeiling { curve, ceiling, range } => {
                Constant(*ceiling).with(Binary::SmoothMin(*range), self.curve(curve))
            }
            &Kind::SmoothClamp { ref curve, wall_a, wall_b, range } => {
                let clamp = Profile::SmoothClamp { low: wall_a.min(wall_b), high: wall_a.max(wall_b), range };
                self.curve(curve).then(Unary::Profile(clamp.into()))
            }
            Kind::SmoothMin(pair) => self.smooth_curves(Binary::SmoothMin(pair.range), pair),
            Kind::SmoothMax(pair) => self.smooth_curves(Binary::SmoothMax(pair.range), pair),
            // The game starts a long sum from 0, which shows in the sign of a zero.
            Kind::Sum(list) if list.curves.len() >= 4 => Curve::ZERO.with(Binary::Add, self.curves(Binary::Add, list)),
            Kind::Sum(list) => self.curves(Binary::Add, list),
            Kind::Multiplier(list) => self.curves(Binary::Multiply, list),
            // Quirk: `Max` takes the minimum.
            Kind::Min(list) | Kind::Max(list) => self.curves(Binary::Min, list),
            Kind::Imported(import) => {
                let exported = self.import(&import.name, &node.origin, "Name");
                self.curve(&exported)
            }
        }
    }

    fn smooth_curves(&mut self, op: Binary, pair: &model::SmoothCurves) -> Curve {
        self.curve(&pair.curve_a).with(op, self.curve(&pair.curve_b))
    }

    fn curves(&mut self, op: Binary, list: &model::Curves) -> Curve {
        if list.curves.is_empty() {
            return Curve::ZERO;
        }
        Curve::Fold(op, list.curves.iter().map(|curve| self.curve_node(Some(curve))).collect())
    }
}

impl From<&model::HeightFunction> for Curve {
    fn from(function: &model::HeightFunction) -> Self {
        Self::profile(Profile::Polyline(Polyline::new(function.points.iter().map(|p| (p.y, p.out)).collect())))
    }
}
