//! A graph as one `Graph` node reads it: the nodes that have an entry of its family and layer.

use std::array;
use std::sync::Arc;

use smallvec::SmallVec;

use super::act::CUBE;
use super::{Graph, GraphNode, METRIC};
use crate::Point;
use crate::density::{FieldId, Fields};
use crate::distribution::Distribution;
use crate::math::vector::subtract;
use crate::positions::{Query, Window};

#[derive(Debug)]
pub struct Layer<T> {
    pub(super) graph: Arc<Graph>,
    pub entries: Vec<T>,
    /// For each content its entry's place in that list, and its range.
    pub(super) by_content: Vec<Option<(usize, f64)>>,
    /// The largest range.
    pub(super) reach: f64,
}

/// A node with its entry.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub node: &'a GraphNode,
    /// Its place in [`Layer::entries`].
    pub entry: usize,
    pub range: f64,
}

impl Seen<'_> {
    #[inline(always)]
    pub fn distance(&self, at: Point) -> f64 {
        METRIC.length(subtract(at, self.node.position))
    }

    /// The least and the greatest distance to a position in a box or on its faces. Rounding is monotone, so they are exact.
    pub fn distances(&self, Window { min, max }: &Window) -> [f64; 2] {
        let centre = self.node.position;
        let is_min_farther = |axis: usize| centre[axis] - min[axis] > max[axis] - centre[axis];
        let nearest = array::from_fn(|axis| centre[axis].max(min[axis]).min(max[axis]));
        let farthest = array::from_fn(|axis| if is_min_farther(axis) { min[axis] } else { max[axis] });
        [self.distance(nearest), self.distance(farthest)]
    }
}

impl<T> Layer<T> {
    /// Hands `read` the nodes that have a part of any of the boxes in range, faces included, in key order.
    pub(crate) fn around<R>(&self, boxes: &[Window], fields: &dyn Fields, read: impl FnOnce(&mut [Seen]) -> R) -> R {
        self.graph.with_residents(boxes, self.reach, fields, |residents| {
            let in_range = residents.filter_map(|(asked, resident)| {
                let (entry, range) = self.by_content[resident.content.0]?;
                let seen = Seen { node: &resident.node, entry, range };
                (seen.distances(asked)[0] < range).then_some((&resident.order, seen))
            });
            let mut found: SmallVec<[_; 32]> = in_range.collect();
            found.sort_unstable_by_key(|found| found.0);
            found.dedup_by_key(|found| found.0);
            read(&mut found.into_iter().map(|found| found.1).collect::<SmallVec<[_; 32]>>())
        })
    }

    /// Hands `read` the nearest node in range, which is the first in key order among equals.
    pub(crate) fn with_nearest<'l, R>(
        &'l self,
        at: Point,
        fields: &dyn Fields,
        read: impl FnOnce(Seen, &'l T) -> Option<R>,
    ) -> Option<R> {
        self.around(&[Window::at(at)], fields, |nodes| {
            let nearest = nodes.iter().min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))?;
            read(*nearest, &self.entries[nearest.entry])
        })
    }

    /// What the entries give for a query, as far as it lies in their ranges and in the window.
    pub(crate) fn gather<'l, I>(
        &'l self,
        query: Query,
        fields: &dyn Fields,
        ask: impl Fn(&'l T, Query, &GraphNode) -> Vec<I>,
        point_of: impl Fn(&I) -> Point,
    ) -> Vec<I> {
        let Query { window, wanted, .. } = query;
        if window.is_empty() || !window.is_sorted() {
            return Vec::new();
        }
        self.around(&[window.overlap(&wanted)], fields, |nodes| {
            let cell = |seen: &Seen| -> [i64; 3] {
                array::from_fn(|axis| (seen.node.position[axis] / self.graph.order_cell[axis]).floor() as i64)
            };
            nodes.sort_by_key(cell);
            let mut all = Vec::new();
            for seen @ &Seen { node, entry, range } in &*nodes {
                let cube = Window::at(node.position).grown(range);
                if cube.meets(&window) {
                    let own = Query { window: cube.overlap(&window), wanted, anchor: Some(node.position) };
                    let counts = |point| seen.distance(point) < range && window.contains(point);
                    all.extend(ask(&self.entries[entry], own, node).into_iter().filter(|it| counts(point_of(it))));
                }
            }
            all
        })
    }

    /// Whether a box of this size is cheap to ask about as a whole.
    pub(crate) fn is_compact(&self, size: Point, fields: &dyn Fields) -> bool {
        self.graph.is_compact(size, fields)
    }

    /// About how many points a query of this size has to look at, at most, given the same for one entry.
    pub fn most_work(&self, size: Point, of_entry: impl Fn(&T, Point) -> f64) -> f64 {
        let (own, searched) = (size.map(|it| it.min(2.0 * self.reach)), size.map(|it| it + 2.0 * self.reach));
        let each = self.entries.iter().map(|entry| of_entry(entry, own)).fold(0.0, f64::max);
        // Even a part without nodes has to be made.
        let cubes = if self.graph.is_endless() { searched.iter().map(|it| it / CUBE + 1.0).product() } else { 0.0 };
        self.graph.most_seeds(searched) * (1.0 + each) + cubes
    }

    /// Those that the passes of its graph evaluate.
    pub fn pass_fields(&self) -> &[FieldId] {
        &self.graph.fields
    }

    /// Those of every layer of every content of its graph.
    pub fn all_distributions(&self) -> &[Distribution] {
        &self.graph.distributions
    }
}
