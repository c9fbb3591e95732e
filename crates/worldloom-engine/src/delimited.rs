//! Environment providers: a constant, or a choice by the value of a field.

use worldloom_noise::SeedText;
use worldloom_pack::Child;
use worldloom_pack::model::EnvironmentProvider;

use crate::density::{Caller, FieldId, Fields};
use crate::linker::Linker;
use crate::material::EnvironmentId;
use crate::math::Bands;
use crate::space::Point;

/// Gives the default of `T` where no range holds the value.
#[derive(Debug)]
pub enum Delimited<T> {
    Constant(T),
    ByValue(FieldId, Bands<Delimited<T>>),
}

impl<T: Copy + Default> Delimited<T> {
    pub(crate) fn at_points(&self, points: &[Point], fields: &dyn Fields) -> Vec<T> {
        let (field, bands) = match self {
            Self::Constant(value) => return vec![*value; points.len()],
            Self::ByValue(field, bands) => (*field, bands),
        };
        let mut results = vec![T::default(); points.len()];
        for (provider, members) in bands.group(&fields.at_loose_points(field, points)) {
            let values = provider.at_points(&members.iter().map(|&index| points[index]).collect::<Vec<_>>(), fields);
            members.into_iter().zip(values).for_each(|(index, value)| results[index] = value);
        }
        results
    }
}

impl Linker<'_> {
    pub fn environment(&mut self, node: &Child<EnvironmentProvider>, seed: SeedText) -> Delimited<EnvironmentId> {
        let linked = self.build(node.as_ref(), |linker, node| {
            Some(match &node.kind {
                EnvironmentProvider::Constant { environment } => {
                    Delimited::Constant(linker.palette.environment(environment))
                }
                EnvironmentProvider::DensityDelimited { density, delimiters } => Delimited::ByValue(
                    linker.field(density, seed, Caller::Plain),
                    delimiters.iter().map(|it| (it.range.into(), linker.environment(&it.environment, seed))).collect(),
                ),
            })
        });
        linked.unwrap_or(Delimited::Constant(EnvironmentId::UNKNOWN))
    }
}
