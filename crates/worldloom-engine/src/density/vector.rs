//! Vector providers: three numbers at every position.

use std::array;
use std::sync::Arc;

use super::meaning::slope;
use super::{Context, DensityId, Domain, Noise};
use crate::Point;
use crate::math::Real;
use crate::math::vector::{Metric, add, constant, cross, subtract, times};

/// That of all releases that have vector arithmetic.
const METRIC: Metric = Metric::FromRight;

#[derive(Clone, Debug)]
pub enum Vector {
    Constant(Point),
    Slope {
        of: DensityId,
        step: f64,
    },
    /// A noise for each component.
    Random([Arc<Noise>; 3]),
    /// Away from the edges of the graph node that asks.
    Opposed,
    Combined(Combination, Arc<[Vector]>),
    Changed(Change, Arc<Vector>, DensityId),
}

/// What is made of several vectors.
#[derive(Clone, Copy, Debug)]
pub enum Combination {
    Sum,
    /// Of at least one.
    Product,
    Difference,
    Cross,
    /// The first on the line of the second.
    OnLine,
    /// The first on the plane of the other two.
    OnPlane,
}

/// What a density does to a vector.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    Factor,
    Length,
    Component(usize),
}

impl Vector {
    pub const ZERO: Self = Self::Constant([0.0; 3]);

    pub(super) fn at<T: Real>(&self, domain: &impl Domain<Value = T>, context: &Context<T>) -> [T; 3] {
        // Quirk: of the context only the terrain is kept.
        let context = &Context::fresh(context.position, context.has_terrain);
        let value = |vector: &Self| worldloom_pack::deeper(|| vector.at(domain, context));
        match *self {
            Self::Constant(value) => constant(context.position, value),
            Self::Slope { of, step } => slope(domain, of, context, step),
            Self::Random(ref noises) => noises.each_ref().map(|noise| domain.noise(noise, context.position)),
            Self::Opposed => domain.opposed_to_edges(),
            Self::Combined(how, ref vectors) => {
                how.of(constant(context.position, [0.0; 3]), &vectors.iter().map(value).collect::<Vec<_>>())
            }
            Self::Changed(how, ref vector, by) => {
                let (vector, by) = (value(vector), domain.density(by, context));
                match how {
                    Change::Factor => times(vector, by),
                    Change::Length => METRIC.resize(vector, by),
                    Change::Component(changed) => {
                        array::from_fn(|axis| if axis == changed { by } else { vector[axis] })
                    }
                }
            }
        }
    }

    /// Itself and all below it, each as often as it is evaluated.
    pub(super) fn parts(&self) -> Vec<&Self> {
        let (mut parts, mut next) = (vec![self], 0);
        while let Some(&part) = parts.get(next) {
            match part {
                Self::Combined(_, vectors) => parts.extend(vectors.iter()),
                Self::Changed(_, vector, _) => parts.push(vector),
                _ => {}
            }
            next += 1;
        }
        parts
    }

    pub(super) fn reads_node(&self) -> bool {
        self.parts().iter().any(|part| matches!(part, Self::Opposed))
    }

    /// The densities that it evaluates, each as often as it does so.
    pub(super) fn reads(&self) -> Vec<DensityId> {
        let own = |part: &Self| match *part {
            Self::Slope { of, .. } => vec![of; 4],
            Self::Changed(.., by) => vec![by],
            _ => Vec::new(),
        };
        self.parts().into_iter().flat_map(own).collect()
    }
}

impl Combination {
    /// Adopted: what a zero vector gives.
    fn of<T: Real>(self, zero: [T; 3], vectors: &[[T; 3]]) -> [T; 3] {
        let choose = |test: T, yes: [T; 3], no: [T; 3]| array::from_fn(|axis| test.select(|| yes[axis], || no[axis]));
        match self {
            Self::Sum => vectors.iter().fold(zero, |sum, &vector| add(sum, vector)),
            Self::Product => vectors[1..].iter().fold(vectors[0], |product @ [x, y, z], factor| {
                choose(
                    x.is_zero() * y.is_zero() * z.is_zero(),
                    product,
                    array::from_fn(|axis| product[axis] * factor[axis]),
                )
            }),
            Self::Difference => subtract(vectors[0], vectors[1]),
            Self::Cross => cross(vectors[0], vectors[1]),
            Self::OnLine => {
                let (vector, line) = (vectors[0], vectors[1]);
                let square = METRIC.dot(line, line);
                choose(square.is_zero(), zero, times(line, METRIC.dot(vector, line) / square))
            }
            Self::OnPlane => {
                let (vector, normal) = (vectors[0], cross(vectors[1], vectors[2]));
                let square = METRIC.dot(normal, normal);
                choose(square.is_zero(), vector, subtract(vector, times(normal, METRIC.dot(vector, normal) / square)))
            }
        }
    }
}
