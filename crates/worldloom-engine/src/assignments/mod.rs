//! Assignments: which prop a candidate gets.

mod link;

use worldloom_noise::{PointGrain, PositionSeeder, WeightedList};

use crate::Point;
use crate::density::{FieldId, Fields};
use crate::linker::Source;
use crate::math::Bands;
use crate::prop::Prop;

#[derive(Debug)]
pub enum Assignments {
    Constant(Box<Prop>),
    /// By a field, or without one by the candidate's height.
    ByValue(Option<FieldId>, Bands<Assignments>, Source),
    Weighted {
        seeder: PositionSeeder,
        skip_chance: f64,
        choices: WeightedList<usize>,
        members: Vec<Assignments>,
        source: Source,
    },
}

/// Some candidates, with the means to ask about them.
#[derive(Clone, Copy)]
pub(crate) struct Candidates<'a> {
    pub points: &'a [Point],
    /// The distance from a point's column to the edge of its biome.
    pub edge: &'a dyn Fn(Point) -> f64,
    pub fields: &'a dyn Fields,
}

impl Assignments {
    /// The prop of each candidate.
    pub(crate) fn choose(&self, candidates: Candidates) -> Vec<Option<&Prop>> {
        let mut chosen = vec![None; candidates.points.len()];
        self.choose_for((0..chosen.len()).collect(), candidates, &mut chosen);
        chosen
    }

    /// Passes the candidates down in groups, so that each field is evaluated in one batch.
    fn choose_for<'w>(&'w self, group: Vec<usize>, all: Candidates, chosen: &mut [Option<&'w Prop>]) {
        match self {
            Self::Constant(prop) if prop.source.is_none() => {}
            Self::Constant(prop) => group.into_iter().for_each(|index| chosen[index] = Some(prop)),
            _ => self.split(group, all).into_iter().for_each(|(member, group)| member.choose_for(group, all, chosen)),
        }
    }

    /// Each member that some of a group are passed to, with those. The others get no prop.
    pub(crate) fn split(&self, group: Vec<usize>, all: Candidates) -> Vec<(&Self, Vec<usize>)> {
        match self {
            Self::Constant(_) => Vec::new(),
            Self::ByValue(_, bands, _) => {
                let in_group = |places: Vec<usize>| places.into_iter().map(|place| group[place]).collect();
                bands.group(&self.values(&group, all)).map(|(member, places)| (member, in_group(places))).collect()
            }
            Self::Weighted { seeder, skip_chance, choices, members, .. } => {
                let mut groups = vec![Vec::new(); members.len()];
                for index in group {
                    let mut random = seeder.at_point(all.points[index], PointGrain::TenThousandths);
                    if random.next_f64() >= *skip_chance {
                        groups[*choices.pick(&mut random)].push(index);
                    }
                }
                members.iter().zip(groups).filter(|(_, group)| !group.is_empty()).collect()
            }
        }
    }

    /// The values by which it splits a group, if it has delimiters.
    pub(crate) fn values(&self, group: &[usize], all: Candidates) -> Vec<f64> {
        let Self::ByValue(field, ..) = self else { return Vec::new() };
        let points: Vec<_> = group.iter().map(|&index| all.points[index]).collect();
        match field {
            Some(field) => all.fields.at_points(*field, &points, &|index| (all.edge)(points[index])),
            None => points.iter().map(|point| point[1]).collect(),
        }
    }

    /// Nothing for a `Constant`, which loses no candidate but to the empty prop.
    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Constant(_) => None,
            Self::ByValue(.., source) | Self::Weighted { source, .. } => Some(source),
        }
    }

    /// Every prop that it can yield.
    pub fn props(&self) -> Vec<&Prop> {
        match self {
            Self::Constant(prop) => vec![prop],
            Self::ByValue(_, Bands { choices: members, .. }, _) | Self::Weighted { members, .. } => {
                members.iter().flat_map(Self::props).collect()
            }
        }
    }
}
