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

/// Candidates, each with what it has been given so far.
type Candidacies<T> = Vec<(Point, Option<T>)>;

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
        let choose = |pairs, assignments, occupied| assign(pairs, assignments, occupied, request.edge, request.fields);
        self.candidates(request, &NO_NODE, &choose)
    }

    /// Each candidate with the assignments that are asked last about it, and with its point as those see it.
    pub(crate) fn last_asked(&self, request: Request) -> Candidacies<(&Assignments, Point)> {
        let note =
            |all: Candidacies<_>, assignments, _| all.iter().map(|it| (it.0, Some((assignments, it.0)))).collect();
        self.candidates(request, &NO_NODE, &note)
    }

    /// `assign` stands for each `Assigned`. Only the positions see the node, and not the assignments.
    fn candidates<'w, T>(
        &'w self,
        request: Request,
        node: &GraphNode,
        assign: &dyn Fn(Candidacies<T>, &'w Assignments, Occupied) -> Candidacies<T>,
    ) -> Candidacies<T> {
        let Request { query, fields, .. } = request;
        let of = |source: &'w Self| source.candidates(request, node, assign);
        let unsifted = |source: &'w Self, query, node: &_| {
            source.candidates(Request { query, sift: &|_| (), ..request }, node, assign)
        };
        match self {
            Self::Points(positions) => {
                let mut points = fields.points_at_node(positions, query, node);
                (request.sift)(&mut points);
                points.into_iter().map(|point| (point, None)).collect()
            }
            Self::Assigned(source, assignments, occupied) => assign(of(source), assignments, *occupied),
            Self::Union(members) => members.iter().flat_map(of).collect(),
            Self::Anchored(sign, source) => {
                let Some(by) = query.anchor.map(|anchor| times(anchor, *sign)) else { return of(source) };
                let moved = unsifted(source, query.before_move(by), node).into_iter().map(|it| (add(it.0, by), it.1));
                request.sifted(moved.filter(|it| query.window.contains(it.0)).collect())
            }
            Self::Graph(layer) => request.sifted(layer.gather(query, fields, unsifted, |it| it.0)),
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
    /// Sifts pairs whose points were not final when they got their props.
    fn sifted<T>(&self, mut pairs: Candidacies<T>) -> Candidacies<T> {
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
