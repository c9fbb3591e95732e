//! Prop distributions: the candidates of a `Props` entry, each with its prop.
//!
//! An entry with `Positions` and `Assignments`, which is all that Update 3 has, is an `Assigned` over those positions.

mod link;

use crate::Point;
use crate::assignments::{Assignments, Candidates};
use crate::density::Fields;
use crate::graph::{GraphNode, Layer, NO_NODE};
use crate::math::vector::{add, times};
use crate::positions::{Positions, Query};
use crate::prop::Prop;

/// A candidate, and its prop unless that is the empty one.
pub type Pair<'w> = (Point, Option<&'w Prop>);

#[derive(Debug)]
pub enum Distribution {
    /// Candidates without props.
    Points(Positions),
    Assigned(Box<Distribution>, Assignments, Occupied),
    Union(Vec<Distribution>),
    /// Moved by the query's anchor times this sign.
    Anchored(f64, Box<Distribution>),
    Graph(Layer<Distribution>),
}

/// What an `Assigned` does with a candidate that has a prop already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupied {
    Override,
    Keep,
    Drop,
}

/// What a distribution is asked.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub query: Query,
    /// Removes the points that the caller has no use for, before any work is spent on their props.
    pub sift: &'a dyn Fn(&mut Vec<Point>),
    /// The distance to the biome's edge that assignments see.
    pub edge: &'a dyn Fn(Point) -> f64,
    pub fields: &'a dyn Fields,
}

impl Distribution {
    pub const NONE: Self = Self::Union(Vec::new());

    pub(crate) fn pairs(&self, request: Request) -> Vec<Pair<'_>> {
        self.pairs_at_node(request, &NO_NODE)
    }

    /// Only its positions see the node, and not its assignments.
    fn pairs_at_node(&self, request: Request, node: &GraphNode) -> Vec<Pair<'_>> {
        match self {
            Self::Points(positions) => {
                let mut points = request.fields.points_at_node(positions, request.query, node);
                (request.sift)(&mut points);
                points.into_iter().map(|point| (point, None)).collect()
            }
            Self::Assigned(source, assignments, occupied) => {
                assign(source.pairs_at_node(request, node), assignments, *occupied, request.edge, request.fields)
            }
            Self::Union(members) => members.iter().flat_map(|member| member.pairs_at_node(request, node)).collect(),
            Self::Anchored(sign, source) => {
                let Some(by) = request.query.anchor.map(|anchor| times(anchor, *sign)) else {
                    return source.pairs_at_node(request, node);
                };
                let pairs = source.pairs_at_node(request.unsifted(request.query.before_move(by)), node);
                let moved = pairs.into_iter().map(|(point, prop)| (add(point, by), prop));
                request.sifted(moved.filter(|&(point, _)| request.query.window.contains(point)).collect())
            }
            Self::Graph(layer) => {
                let (query, fields) = (request.query, request.fields);
                request.sifted(layer.gather(
                    query,
                    fields,
                    |it, own, node| it.pairs_at_node(request.unsifted(own), node),
                    |pair| pair.0,
                ))
            }
        }
    }

    /// The first prop that it would give a candidate at this point, whether or not it has one there.
    pub(crate) fn prop_at(&self, at: Point, edge: f64, fields: &dyn Fields) -> Option<&Prop> {
        match self {
            Self::Assigned(source, assignments, occupied) => {
                let pair = (at, source.prop_at(at, edge, fields));
                assign(vec![pair], assignments, *occupied, &|_| edge, fields).first()?.1
            }
            Self::Graph(layer) => layer.with_nearest(at, fields, |_, entry| entry.prop_at(at, edge, fields)),
            _ => self.sources().iter().find_map(|source| source.prop_at(at, edge, fields)),
        }
    }

    /// Every prop that it can yield.
    pub fn props(&self) -> Vec<&Prop> {
        let own = if let Self::Assigned(_, assignments, _) = self { assignments.props() } else { Vec::new() };
        own.into_iter().chain(self.sources().iter().flat_map(Self::props)).collect()
    }

    /// Those, and all others that its stage makes room for: a graph counts the props of all its layers.
    pub fn possible_props(&self) -> Vec<&Prop> {
        let own = if let Self::Assigned(_, assignments, _) = self { assignments.props() } else { Vec::new() };
        let sources = if let Self::Graph(layer) = self { layer.all_distributions() } else { self.sources() };
        own.into_iter().chain(sources.iter().flat_map(Self::possible_props)).collect()
    }

    /// At most how many points it has to look at for a window of this size.
    pub fn most_work(&self, size: Point) -> f64 {
        match self {
            Self::Points(positions) => positions.most_work(size, true),
            Self::Graph(layer) => layer.most_work(size, Self::most_work),
            _ => self.sources().iter().map(|source| source.most_work(size)).sum(),
        }
    }

    /// See [`Positions::agrees_across_windows`].
    pub fn agrees_across_windows(&self) -> bool {
        self.agrees(Positions::agrees_across_windows)
    }

    fn agrees(&self, test: fn(&Positions) -> bool) -> bool {
        match self {
            Self::Points(positions) => test(positions),
            Self::Graph(layer) => layer.entries.iter().all(|entry| entry.agrees(Positions::agrees_around_nodes)),
            _ => self.sources().iter().all(|source| source.agrees(test)),
        }
    }

    fn sources(&self) -> &[Self] {
        match self {
            Self::Points(_) => &[],
            Self::Assigned(source, ..) | Self::Anchored(_, source) => std::slice::from_ref(source),
            Self::Union(members) => members,
            Self::Graph(layer) => &layer.entries,
        }
    }
}

impl Request<'_> {
    fn unsifted(self, query: Query) -> Self {
        Self { query, sift: &|_| (), ..self }
    }

    /// Sifts pairs whose points were not final when they got their props.
    pub fn sifted<'w>(&self, mut pairs: Vec<Pair<'w>>) -> Vec<Pair<'w>> {
        let mut points = pairs.iter().map(|pair| pair.0).collect();
        (self.sift)(&mut points);
        let mut kept = points.into_iter().peekable();
        pairs.retain(|pair| kept.next_if_eq(&pair.0).is_some());
        pairs
    }
}

fn assign<'w>(
    mut pairs: Vec<Pair<'w>>,
    assignments: &'w Assignments,
    occupied: Occupied,
    edge: &dyn Fn(Point) -> f64,
    fields: &dyn Fields,
) -> Vec<Pair<'w>> {
    if occupied == Occupied::Drop {
        pairs.retain(|(_, prop)| prop.is_none());
    }
    let is_open = |pair: &Pair| pair.1.is_none() || occupied == Occupied::Override;
    let points: Vec<_> = pairs.iter().filter(|pair| is_open(pair)).map(|pair| pair.0).collect();
    let props = assignments.choose(Candidates { points: &points, edge, fields });
    pairs.iter_mut().filter(|pair| is_open(pair)).zip(props).for_each(|(pair, prop)| pair.1 = prop);
    pairs
}
