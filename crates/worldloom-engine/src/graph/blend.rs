//! The density `Graph`: a weighted mean of the densities of the nodes in range.

use super::{GraphNode, Layer, Seen};
use crate::Point;
use crate::density::{DensityId, Fields};
use crate::math::Binary;
use crate::positions::Window;

#[derive(Debug)]
pub struct Blend {
    pub layer: Layer<DensityId>,
    pub background: f64,
    pub slope: f64,
    pub offset: f64,
    pub smoothing: f64,
}

impl Blend {
    /// A node counts only where this is above 0.
    #[inline(always)]
    pub fn weight(&self, distance: f64, range: f64) -> f64 {
        let rising = ((range - distance) / range - self.offset) * self.slope;
        let weight = Binary::SmoothMin(self.smoothing).run((1.0, rising));
        if distance < range { weight } else { 0.0 }
    }

    /// From the sum of the weighted values, and that of the weights.
    #[inline(always)]
    pub fn mean(&self, sum: f64, total: f64) -> f64 {
        if total > 0.0 { sum / total } else { self.background }
    }

    pub(crate) fn at(&self, at: Point, fields: &dyn Fields, value: impl Fn(DensityId, &GraphNode) -> f64) -> f64 {
        self.layer.around(&[Window::at(at)], fields, |nodes| {
            let (mut sum, mut total) = (0.0, 0.0);
            for seen @ &Seen { node, entry, range } in &*nodes {
                let weight = self.weight(seen.distance(at), range);
                if weight > 0.0 {
                    sum += value(self.layer.entries[entry], node) * weight;
                    total += weight;
                }
            }
            self.mean(sum, total)
        })
    }
}
