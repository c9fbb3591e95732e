//! What densities and vector providers see of the node that asks for them.

use std::sync::OnceLock;

use super::METRIC;
use crate::Point;
use crate::math::clamp;
use crate::math::vector::{add, cross, subtract, times};

const UP: Point = [0.0, 1.0, 0.0];

/// Stands in where no node asks. It gives the same values as any node without edges.
pub static NO_NODE: GraphNode = GraphNode::new([0.0; 3], Vec::new());

#[derive(Clone, Debug)]
pub struct GraphNode {
    pub position: Point,
    /// In the order of their making, each with its older end first.
    pub edges: Vec<[Point; 2]>,
    opposed: OnceLock<Point>,
}

impl GraphNode {
    pub const fn new(position: Point, edges: Vec<[Point; 2]>) -> Self {
        Self { position, edges, opposed: OnceLock::new() }
    }

    /// The distance to the nearest of its edges; `f64::MAX` without any.
    pub fn edge_distance(&self, at: Point) -> f64 {
        let mut distance = [0.0];
        self.edge_distances(at.each_ref().map(std::slice::from_ref), &mut distance);
        distance[0]
    }

    /// The same for many positions.
    #[inline(always)]
    pub fn edge_distances(&self, [xs, ys, zs]: [&[f64]; 3], out: &mut [f64]) {
        // The least square has the least root, so one root is enough.
        out.fill(f64::INFINITY);
        for &[start, end] in &self.edges {
            let span = subtract(end, start);
            let square = METRIC.dot(span, span);
            for (((least, &x), &y), &z) in out.iter_mut().zip(xs).zip(ys).zip(zs) {
                let along = clamp(0.0, METRIC.dot(subtract([x, y, z], start), span) / square, 1.0);
                let along = if square == 0.0 { 0.0 } else { along };
                let gap = subtract([x, y, z], add(start, [span[0] * along, span[1] * along, span[2] * along]));
                let own = METRIC.dot(gap, gap);
                *least = if own < *least { own } else { *least };
            }
        }
        for least in out {
            *least = if *least == f64::INFINITY { f64::MAX } else { least.sqrt() };
        }
    }

    /// The direction that is farthest from those of all its edges.
    pub fn opposed(&self) -> Point {
        *self.opposed.get_or_init(|| {
            let spans =
                self.edges.iter().map(|&[a, b]| subtract(if a == self.position { b } else { a }, self.position));
            let spans = spans.filter(|&span| METRIC.length(span) != 0.0);
            most_opposed(&spans.map(|span| METRIC.resize(span, 1.0)).collect::<Vec<_>>())
        })
    }
}

/// The answer is as far from one, two or three of the directions as can be, so those cases are all tried.
fn most_opposed(directions: &[Point]) -> Point {
    let is_tiny = |vector| METRIC.dot(vector, vector) < 1e-12;
    let negated = |vector| times(vector, -1.0);
    let (mut best, mut lowest) = (UP, f64::INFINITY);
    let mut offer = |candidate: Point| {
        let unit = METRIC.resize(candidate, 1.0);
        let largest = directions.iter().map(|&it| METRIC.dot(unit, it)).fold(f64::NAN, f64::max);
        if !is_tiny(candidate) && largest < lowest {
            (best, lowest) = (unit, largest);
        }
    };
    for (i, &first) in directions.iter().enumerate() {
        offer(negated(first));
        for (j, &second) in directions.iter().enumerate().skip(i + 1) {
            if is_tiny(add(first, second)) {
                let across = perpendicular(first);
                offer(across);
                offer(cross(first, across));
            } else {
                offer(negated(add(first, second)));
            }
            for &third in &directions[j + 1..] {
                let normal = cross(subtract(first, second), subtract(first, third));
                offer(normal);
                offer(negated(normal));
            }
        }
    }
    best
}

/// Its cross product with the first axis along which it is shortest.
pub fn perpendicular(vector: Point) -> Point {
    let shortest = (1..3).fold(0, |best, axis| if vector[axis].abs() < vector[best].abs() { axis } else { best });
    cross(vector, std::array::from_fn(|axis| f64::from(axis == shortest)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn star(ends: &[Point]) -> GraphNode {
        GraphNode::new([0.0; 3], ends.iter().map(|&end| [[0.0; 3], end]).collect())
    }

    #[test]
    fn measures_to_the_nearest_point_of_the_nearest_edge() {
        let node = star(&[[8.0, 0.0, 0.0], [0.0, 0.0, 8.0], [0.0; 3]]);
        let places = [[4.0, 3.0, -4.0], [11.0, 4.0, 0.0], [-3.0, 0.0, -4.0], [1.0, 0.0, 6.0], [f64::NAN; 3]];
        assert_eq!(places.map(|at| node.edge_distance(at)), [5.0, 5.0, 5.0, 1.0, f64::MAX]);
        assert_eq!(NO_NODE.edge_distance([0.0; 3]), f64::MAX);
    }

    #[test]
    fn points_away_from_all_edges() {
        assert_eq!(NO_NODE.opposed(), UP);
        assert_eq!(star(&[[0.0; 3]]).opposed(), UP);
        assert_eq!(star(&[[4.0, 0.0, 0.0]]).opposed(), [-1.0, 0.0, 0.0]);
        assert_eq!(star(&[[4.0, 0.0, 0.0], [-2.0, 0.0, 0.0]]).opposed(), [0.0, 0.0, 1.0]);
        let [x, y, z] = star(&[[4.0, 0.0, 0.0], [0.0, 2.0, 0.0], [0.0, 0.0, 1.0]]).opposed();
        assert!(x == y && y == z && (x + 3.0f64.sqrt().recip()).abs() < 1e-15);
    }
}
