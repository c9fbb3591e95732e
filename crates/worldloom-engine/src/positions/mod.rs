//! Position providers: the points in a window, in an order that matters.

mod link;
mod mesh;

use std::array;

use mesh::Mesh;
use worldloom_noise::{PointGrain, PositionSeeder};

use crate::density::{FieldId, Fields};
use crate::math::Band;
use crate::math::vector::{add, subtract};
use crate::space::{HEIGHT, Point, Rect, block_of};

/// The points from `min` to just short of `max`.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub min: Point,
    pub max: Point,
}

impl Window {
    pub const EVERYWHERE: Self = Self { min: [f64::NEG_INFINITY; 3], max: [f64::INFINITY; 3] };

    /// The whole height of the world over some columns.
    pub fn over(Rect { min, max }: Rect) -> Self {
        Self { min: [min[0].into(), 0.0, min[1].into()], max: [max[0].into(), HEIGHT as f64, max[1].into()] }
    }

    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        (0..3).fold(true, |inside, axis| inside & (self.min[axis] <= point[axis]) & (point[axis] < self.max[axis]))
    }

    pub fn size(&self) -> Point {
        subtract(self.max, self.min)
    }

    fn moved_back(&self, by: Point) -> Self {
        Self { min: subtract(self.min, by), max: subtract(self.max, by) }
    }

    pub fn grown(&self, by: f64) -> Self {
        Self { min: self.min.map(|low| low - by), max: self.max.map(|high| high + by) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Query {
    /// What the game asks for. Not every provider keeps to it.
    pub window: Window,
    /// The caller has no use for points outside this, so they may be left out.
    pub wanted: Window,
}

#[derive(Debug)]
pub enum Positions {
    Mesh(Mesh),
    List(Vec<Point>),
    Filtered(Filter, Box<Positions>),
    Offset(Point, Box<Positions>),
    /// Raised by a base height.
    Raised(f64, Box<Positions>),
    Bound(Window, Box<Positions>),
    Union(Vec<Positions>),
    /// Gathered in cubes of this side, as a `Cache` does.
    Sectioned(i32, Box<Positions>),
}

#[derive(Debug)]
pub enum Filter {
    Field(FieldId, Vec<Band>),
    Chance(FieldId, PositionSeeder),
    Heights(Band),
}

impl Positions {
    pub const NONE: Self = Self::Union(Vec::new());

    pub fn points(&self, query: Query, fields: &dyn Fields) -> Vec<Point> {
        let Query { window, wanted } = query;
        // A block of slack, as moving a point rounds.
        let wanted_before = |shift| wanted.moved_back(shift).grown(1.0);
        match self {
            Self::Mesh(mesh) => mesh.points(query),
            // Quirk: the window is ignored.
            Self::List(points) => points.clone(),
            Self::Filtered(filter, source) => filter.apply(source.points(query, fields), fields),
            &Self::Offset(by, ref source) => {
                let query = Query { window: window.moved_back(by), wanted: wanted_before(by) };
                source.points(query, fields).into_iter().map(|point| add(point, by)).collect()
            }
            // Quirk: the window is not moved, so a point must lie in it both before and after.
            &Self::Raised(by, ref source) => {
                let points = source.points(Query { window, wanted: wanted_before([0.0, by, 0.0]) }, fields);
                points.into_iter().map(|[x, y, z]| [x, y + by, z]).filter(|&point| window.contains(point)).collect()
            }
            // Quirk: the bounds replace the window.
            Self::Bound(bounds, source) => source.points(Query { window: *bounds, wanted }, fields),
            Self::Union(sources) => sources.iter().flat_map(|source| source.points(query, fields)).collect(),
            Self::Sectioned(side, source) => {
                let mut points = Vec::new();
                for section in sections(window, *side) {
                    let found = source.points(Query { window: section, wanted }, fields);
                    points.extend(found.into_iter().filter(|&point| window.contains(point)));
                }
                points
            }
        }
    }

    /// The points that a `Props` entry takes from a window.
    pub fn candidates(&self, window: Window, fields: &dyn Fields) -> Vec<Point> {
        let mut points = self.points(Query { window, wanted: window }, fields);
        points.retain(|&point| window.contains(point));
        points
    }

    /// Whether a small window gets the points of a large one that lie in it, for whole-number windows. A `Cache`
    /// repeats the points of a provider that ignores its window once for each section.
    pub fn agrees_across_windows(&self) -> bool {
        !self.any(&|node| matches!(node, Self::Sectioned(..)) && node.ignores_window_somewhere())
    }

    pub fn ignores_window_somewhere(&self) -> bool {
        self.any(&|node| matches!(node, Self::List(_) | Self::Bound(..)))
    }

    pub fn any(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self) || self.sources().iter().any(|source| source.any(test))
    }

    pub fn sources(&self) -> &[Self] {
        match self {
            Self::Mesh(_) | Self::List(_) => &[],
            Self::Union(sources) => sources,
            Self::Filtered(_, source)
            | Self::Offset(_, source)
            | Self::Raised(_, source)
            | Self::Bound(_, source)
            | Self::Sectioned(_, source) => std::slice::from_ref(source),
        }
    }

    /// The fields of all its filters.
    pub fn fields(&self) -> Vec<FieldId> {
        let own = match self {
            Self::Filtered(Filter::Field(field, _) | Filter::Chance(field, _), _) => Some(*field),
            _ => None,
        };
        own.into_iter().chain(self.sources().iter().flat_map(Self::fields)).collect()
    }

    /// At most how many points and sections a query of this size has to look at. If it is `clipped`, only the points
    /// in its window are wanted.
    pub fn most_work(&self, size: Point, clipped: bool) -> f64 {
        // A window with both ends at one infinity has a size of NaN, which would pass every limit.
        let size = size.map(|length| length.max(0.0));
        match self {
            Self::Mesh(mesh) => mesh.most_points(size),
            Self::List(points) => points.len() as f64,
            // Only the part of the bounds that is wanted is visited, but a `Cache` below visits all of them.
            Self::Bound(bounds, source) if !clipped || source.any(&|node| matches!(node, Self::Sectioned(..))) => {
                source.most_work(bounds.size(), clipped)
            }
            &Self::Sectioned(side, ref source) => {
                let side = f64::from(side);
                let sections: f64 = size.iter().map(|length| length / side + 2.0).product();
                sections * (1.0 + source.most_work(size.map(|length| length.min(side)), clipped))
            }
            _ => self.sources().iter().map(|source| source.most_work(size, clipped)).sum(),
        }
    }
}

impl Filter {
    fn apply(&self, mut points: Vec<Point>, fields: &dyn Fields) -> Vec<Point> {
        match self {
            Self::Heights(band) => points.retain(|point| band.contains(point[1])),
            Self::Field(field, bands) => {
                let mut values = fields.at_loose_points(*field, &points).into_iter();
                points.retain(|_| values.next().is_some_and(|value| bands.iter().any(|band| band.contains(value))));
            }
            Self::Chance(field, seeder) => {
                let mut chances = fields.at_loose_points(*field, &points).into_iter();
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
