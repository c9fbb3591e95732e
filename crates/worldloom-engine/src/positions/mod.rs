//! Position providers: the points in a window, in an order that matters.

mod grid;
mod jitter;
mod link;
mod mesh;
mod survey;
mod window;

use std::array;

pub use grid::Grid;
pub use jitter::{Jitter, Spread};
use mesh::Mesh;
pub use window::{Query, Window};
use worldloom_noise::{PointGrain, PositionSeeder};

use crate::density::{FieldId, Fields};
use crate::graph::Layer;
use crate::math::Band;
use crate::math::vector::{add, times};
use crate::space::{Point, block_of};

#[derive(Debug)]
pub enum Positions {
    Mesh(Mesh),
    Grid(Grid),
    /// Quirk: the window is ignored.
    List(Vec<Point>),
    /// Those of a list that lie in the window.
    ListInside(Vec<Point>),
    Filtered(Filter, Box<Positions>),
    Offset(Point, Box<Positions>),
    /// Raised by a base height.
    Raised(f64, Box<Positions>),
    Scaled(Point, Box<Positions>),
    Jittered(Jitter, Box<Positions>),
    /// Each moved by the values of three fields, if that is one of the `steps`.
    Displaced {
        by: [FieldId; 3],
        steps: Window,
        source: Box<Positions>,
    },
    /// Asked around the query's anchor times this sign.
    Anchored(Anchoring, f64, Box<Positions>),
    /// The centres, and the points that each cuts its box out of.
    Clusters {
        bounds: Window,
        parts: Box<[Positions; 2]>,
    },
    /// If it `lasts`, the bounds also become the window of what follows in a `Union`. Linking sees to that.
    Bound {
        bounds: Window,
        lasts: bool,
        source: Box<Positions>,
    },
    Union(Vec<Positions>),
    /// Gathered in cubes of this side, as a `Cache` does.
    Sectioned(i32, Box<Positions>),
    Graph(Layer<Positions>),
}

#[derive(Debug)]
pub enum Filter {
    Field(FieldId, Vec<Band>),
    /// `anchored` is the same density for a query that has an anchor.
    Chance {
        field: FieldId,
        anchored: FieldId,
        seeder: PositionSeeder,
    },
    Heights(Band),
}

/// What an `Anchor` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchoring {
    /// Quirk: it moves the window but not the points, and has none without an anchor (`anchor`).
    Unmoved,
    Moved,
}

impl Positions {
    pub const NONE: Self = Self::Union(Vec::new());

    pub fn points(&self, query: Query, fields: &dyn Fields) -> Vec<Point> {
        let Query { window, wanted, anchor } = query;
        let inside = |mut points: Vec<Point>| {
            points.retain(|&point| window.contains(point));
            points
        };
        let each = |source: &Self, query, change: &dyn Fn(Point) -> Point| -> Vec<_> {
            source.points(query, fields).into_iter().map(change).collect()
        };
        match self {
            Self::Mesh(mesh) => mesh.points(query),
            Self::Grid(grid) => grid.points(query),
            Self::List(points) => points.clone(),
            Self::ListInside(points) => inside(points.clone()),
            Self::Filtered(filter, source) => filter.apply(source.points(query, fields), anchor, fields),
            &Self::Offset(by, ref source) => each(source, query.before_move(by), &|point| add(point, by)),
            // Quirk: the window is not moved, so a point must lie in it both before and after.
            &Self::Raised(by, ref source) => {
                inside(each(source, Query { window, ..query.before_move([0.0, by, 0.0]) }, &|[x, y, z]| [x, y + by, z]))
            }
            // Quirk: a negative factor hands the child a reversed window (`scaler`).
            Self::Scaled(scale, source) => {
                let shrink = scale.map(|factor| 1.0 / factor);
                let (window, wanted) = (window.sorted().scaled(shrink), wanted.grown(1e-3).scaled(shrink).sorted());
                each(source, Query { window, wanted, anchor }, &|point| {
                    array::from_fn(|axis| point[axis] * scale[axis])
                })
            }
            Self::Jittered(jitter, source) => {
                let (window, wanted) =
                    (window.sorted().grown_by(jitter.margin()), wanted.grown(jitter.magnitude + 1e-3));
                inside(each(source, Query { window, wanted, anchor }, &|point| jitter.apply(point)))
            }
            Self::Displaced { by, steps, source } => {
                let (window, wanted) = (window.with_approaches(steps), wanted.with_approaches(steps).grown(1.0));
                let points = source.points(Query { window, wanted, anchor }, fields);
                let by = by.map(|field| fields.at_loose_points(field, &points));
                let displace = |(index, point): (usize, Point)| {
                    let moved = add(point, array::from_fn(|axis| by[axis][index]));
                    if steps.moved(point).contains(moved) { moved } else { point }
                };
                points.into_iter().enumerate().map(displace).collect()
            }
            Self::Anchored(how, sign, source) => match (how, anchor.map(|anchor| times(anchor, *sign))) {
                (Anchoring::Unmoved, None) => Vec::new(),
                (Anchoring::Unmoved, Some(by)) => {
                    inside(source.points(Query { wanted, ..query.before_move(by) }, fields))
                }
                (Anchoring::Moved, None) => source.points(query, fields),
                (Anchoring::Moved, Some(by)) => inside(each(source, query.before_move(by), &|point| add(point, by))),
            },
            Self::Clusters { bounds, parts } => clusters(bounds, parts, query, fields),
            // Quirk: the bounds replace the window.
            Self::Bound { bounds, source, .. } => source.points(Query { window: *bounds, ..query }, fields),
            Self::Union(sources) => sources.iter().flat_map(|source| source.points(query, fields)).collect(),
            Self::Graph(layer) => {
                layer.gather(query, fields, |entry, own, node| fields.points_at_node(entry, own, node), |&point| point)
            }
            Self::Sectioned(side, source) => {
                let ask = |section| inside(source.points(Query::new(section, wanted), fields));
                sections(window, *side).flat_map(ask).collect()
            }
        }
    }
}

fn clusters(bounds: &Window, [centres, members]: &[Positions; 2], query: Query, fields: &dyn Fields) -> Vec<Point> {
    let window = query.window.sorted();
    let around = Query { window: window.with_approaches(bounds), wanted: Window::EVERYWHERE, ..query };
    let cluster = |centre| {
        // Quirk: a box that misses the window counts as the empty box at the origin, and is asked for all the same.
        let own = Some(bounds.moved(centre)).filter(|own| own.meets(&window));
        let window = own.unwrap_or(Window { min: [0.0; 3], max: [0.0; 3] }).overlap(&window);
        members.points(Query { window, anchor: Some(centre), ..query }, fields)
    };
    centres.points(around, fields).into_iter().flat_map(cluster).collect()
}

impl Filter {
    fn apply(&self, mut points: Vec<Point>, anchor: Option<Point>, fields: &dyn Fields) -> Vec<Point> {
        match self {
            Self::Heights(band) => points.retain(|point| band.contains(point[1])),
            Self::Field(field, bands) => {
                let mut values = fields.at_loose_points(*field, &points).into_iter();
                points.retain(|_| values.next().is_some_and(|value| bands.iter().any(|band| band.contains(value))));
            }
            Self::Chance { field, anchored, seeder } => {
                let chances = match anchor {
                    Some(anchor) => fields.at_anchored_points(*anchored, &points, anchor),
                    None => fields.at_loose_points(*field, &points),
                };
                let mut chances = chances.into_iter();
                let draw = |point| seeder.at_point(point, PointGrain::Hundredths).next_f64();
                let is_dropped = |point, chance: f64| chance <= 0.0 || (chance < 1.0 && 1.0 - chance > draw(point));
                points.retain(|&point| chances.next().is_some_and(|chance| !is_dropped(point, chance)));
            }
        }
        points
    }
}

/// The cubes that a `Cache` visits for a window: x outermost, then z, then y.
fn sections(window: Window, side: i32) -> impl Iterator<Item = Window> {
    // Quirk: the index is one too low at a negative multiple of the side.
    let indices = |point| block_of(point).map(|block| i64::from(block / side) - i64::from(block < 0));
    let (low, high, side) = (indices(window.min), indices(window.max), f64::from(side));
    let along = move |axis: usize| low[axis]..=high[axis];
    along(0).flat_map(move |x| along(2).flat_map(move |z| along(1).map(move |y| [x, y, z]))).map(move |index| Window {
        min: array::from_fn(|axis| index[axis] as f64 * side),
        max: array::from_fn(|axis| index[axis] as f64 * side + side),
    })
}
