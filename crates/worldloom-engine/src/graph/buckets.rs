//! Finding the points in a box.

use std::array;

use crate::Point;
use crate::positions::Window;

/// The indices of some points, sorted into a grid that has about as many cubes as there are points.
pub struct Buckets {
    corner: Point,
    per_block: f64,
    counts: [usize; 3],
    /// Where the members of each cube start, with z innermost, and where the last end.
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl Buckets {
    pub fn new(points: &[Point]) -> Self {
        let hull = Window::around(points).unwrap_or(Window { min: [0.0; 3], max: [0.0; 3] });
        let counts_at = |per_block: f64| hull.size().map(|length| (length * per_block).floor().max(0.0) + 1.0);
        let mut per_block = 1.0;
        while counts_at(per_block).iter().product::<f64>() > (4 * points.len() + 1) as f64 {
            per_block /= 2.0;
        }
        let counts = counts_at(per_block).map(|count| count as usize);
        let mut buckets = Self { corner: hull.min, per_block, counts, starts: Vec::new(), members: Vec::new() };

        let mut sorted: Vec<_> = points.iter().map(|&point| buckets.index(buckets.cube(point))).zip(0..).collect();
        sorted.sort_unstable();
        let mut next = 0;
        let start_of = |cube| {
            next += sorted[next..].iter().take_while(|member| member.0 < cube).count();
            next as u32
        };
        buckets.starts = (0..=counts.iter().product()).map(start_of).collect();
        buckets.members = sorted.into_iter().map(|member| member.1).collect();
        buckets
    }

    /// All the points in a box or on its faces, and some that are near it.
    pub fn near(&self, window: Window) -> impl Iterator<Item = usize> {
        let (low, high) = (self.cube(window.min), self.cube(window.max));
        let rows = (low[0]..=high[0]).flat_map(move |x| (low[1]..=high[1]).map(move |y| (x, y)));
        rows.flat_map(move |(x, y)| {
            let (start, end) = (self.starts[self.index([x, y, low[2]])], self.starts[self.index([x, y, high[2]]) + 1]);
            self.members[start as usize..end as usize].iter().map(|&member| member as usize)
        })
    }

    fn cube(&self, point: Point) -> [usize; 3] {
        array::from_fn(|axis| {
            (((point[axis] - self.corner[axis]) * self.per_block) as usize).min(self.counts[axis] - 1)
        })
    }

    fn index(&self, [x, y, z]: [usize; 3]) -> usize {
        (x * self.counts[1] + y) * self.counts[2] + z
    }
}
