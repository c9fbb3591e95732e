//! Regular grids with a spacing of one block.

use std::ops::Range;

use super::{Query, Window};
use crate::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grid {
    Square,
    Cubic,
    Triangular,
    /// Quirk: in Update 4 a triangular grid can miss the first column of a window.
    RoundedTriangular,
}

impl Grid {
    pub fn points(self, Query { window, wanted, .. }: Query) -> Vec<Point> {
        let mut points = Vec::new();
        if self != Self::Cubic && !(window.min[1] <= 0.0 && 0.0 < window.max[1]) {
            return points;
        }
        // The first number keeps the sign of a zero, which a hash can tell.
        let whole = |axis: usize| {
            let low = window.min[axis];
            let numbers = cut(low.ceil() as i64..window.max[axis].ceil() as i64, wanted, axis, 1.0);
            numbers.map(move |number| if number as f64 == low { low } else { number as f64 })
        };
        match self {
            Self::Square => whole(0).for_each(|x| points.extend(whole(2).map(|z| [x, 0.0, z]))),
            Self::Cubic => {
                whole(0).for_each(|x| whole(1).for_each(|y| points.extend(whole(2).map(|z| [x, y, z]))));
            }
            Self::Triangular | Self::RoundedTriangular => self.triangular(window, wanted, &mut points),
        }
        points
    }

    fn triangular(self, window @ Window { min, max }: Window, wanted: Window, points: &mut Vec<Point>) {
        let (rounded, spacing) = (self == Self::RoundedTriangular, 0.75_f64.sqrt());
        let per_block = 1.0 / spacing;
        let columns = if rounded {
            (min[0].ceil() * per_block).floor()..(max[0].ceil() * per_block).ceil()
        } else {
            let first = (min[0].next_up() * per_block).floor();
            first + f64::from(first * spacing < min[0])..(max[0].next_down() * per_block).floor() + 1.0
        };
        for column in cut(columns.start as i64..columns.end as i64, wanted, 0, per_block) {
            let shift = if column % 2 == 0 { 0.5 } else { 0.0 };
            let rows = if rounded {
                min[2].ceil() - 2.0 * shift..max[2].ceil()
            } else {
                let first = (min[2] - shift).next_up().floor();
                first + f64::from(first + shift < min[2])..(max[2].next_down() - shift).floor() + 1.0
            };
            let rows = cut(rows.start as i64..rows.end as i64, wanted, 2, 1.0);
            let column = rows.map(|row| [column as f64 * spacing, 0.0, row as f64 + shift]);
            points.extend(column.filter(|&point| !rounded || window.contains(point)));
        }
    }

    pub fn most_points(self, size: Point) -> f64 {
        (size[0] * 1.2 + 2.0) * (size[2] + 2.0) * if self == Self::Cubic { size[1] + 2.0 } else { 1.0 }
    }
}

/// Leaves out the indices along an axis that are well outside what is wanted.
fn cut(indices: Range<i64>, wanted: Window, axis: usize, per_block: f64) -> Range<i64> {
    let [first, last] = [wanted.min[axis] * per_block - 2.0, wanted.max[axis] * per_block + 2.0];
    indices.start.max(first as i64)..indices.end.min(last as i64)
}
