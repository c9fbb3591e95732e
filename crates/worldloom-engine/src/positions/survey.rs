//! What can be told of a position provider without asking it: its cost, and how it depends on its window.

use std::array;

use super::{Anchoring, Filter, Grid, Positions, Window};
use crate::density::FieldId;
use crate::space::{Point, Rect};

impl Positions {
    /// Whether the window of a tile gets the points of a larger one that lie in it, in the same order. Rounding may
    /// still lose a point that lies right on a face of the window.
    pub fn agrees_across_windows(&self) -> bool {
        self.agrees(Window::over(Rect::square([0; 2], 8)), true)
    }

    /// The same for one that is asked around an anchor, for windows of any heights.
    pub fn agrees_around_nodes(&self) -> bool {
        self.agrees_across_windows() && !self.any(&|node| matches!(node, Self::Sectioned(..) | Self::Clusters { .. }))
    }

    /// Of `window` only the heights count. `whole` tells that its corners are whole numbers.
    fn agrees(&self, window: Window, whole: bool) -> bool {
        match self {
            Self::Grid(Grid::RoundedTriangular) => false,
            Self::Bound { .. } => true,
            Self::Graph(layer) => layer.entries.iter().all(Self::agrees_around_nodes),
            // A `Cache` repeats stray points for each section, and can lose points near a face between blocks.
            Self::Sectioned(_, source) => {
                whole
                    && !source.ignores_window_somewhere()
                    && !source.any(&|node| matches!(node, Self::Clusters { .. }))
            }
            Self::Offset(by, source) => {
                source.agrees(window.sorted().moved_back(*by), whole && by[0].fract() == 0.0 && by[2].fract() == 0.0)
            }
            Self::Scaled(scale, source) => source.agrees(window.sorted().scaled(scale.map(f64::recip)), false),
            Self::Jittered(jitter, source) => source.agrees(window.sorted().grown_by(jitter.margin()), false),
            // It does not widen a reversed window, so points that step into a tile from outside are lost.
            Self::Displaced { steps, source, .. } => {
                window.is_sorted() && source.agrees(window.with_approaches(steps), false)
            }
            Self::Clusters { bounds, parts } => {
                let ([centres, members], window) = (&**parts, window.sorted());
                // A cluster that misses the window gets one that is empty if this holds the height 0.
                let misses_are_empty = window.min[1] <= 0.0 && 0.0 <= window.max[1];
                let is_plain =
                    |node: &Self| !matches!(node, Self::Clusters { .. } | Self::Anchored(Anchoring::Unmoved, ..));
                misses_are_empty
                    && centres.agrees(window.with_approaches(bounds), false)
                    && !members.ignores_window_somewhere()
                    && !members.any(&|node| !is_plain(node))
                    && members.agrees(window, false)
            }
            _ => self.sources().iter().all(|source| source.agrees(window, whole)),
        }
    }

    pub fn ignores_window_somewhere(&self) -> bool {
        self.any(&|node| matches!(node, Self::List(_) | Self::Bound { .. } | Self::Displaced { .. }))
    }

    pub fn any(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self) || self.sources().iter().any(|source| source.any(test))
    }

    pub fn sources(&self) -> &[Self] {
        match self {
            Self::Mesh(_) | Self::Grid(_) | Self::List(_) | Self::ListInside(_) | Self::Graph(_) => &[],
            Self::Union(sources) => sources,
            Self::Clusters { parts, .. } => &parts[..],
            Self::Filtered(_, source)
            | Self::Offset(_, source)
            | Self::Raised(_, source)
            | Self::Scaled(_, source)
            | Self::Jittered(_, source)
            | Self::Anchored(_, _, source)
            | Self::Displaced { source, .. }
            | Self::Bound { source, .. }
            | Self::Sectioned(_, source) => std::slice::from_ref(source),
        }
    }

    /// The fields of all its nodes.
    pub fn fields(&self) -> Vec<FieldId> {
        let own = match self {
            Self::Filtered(Filter::Field(field, _) | Filter::Chance { field, .. }, _) => std::slice::from_ref(field),
            Self::Displaced { by, .. } => by,
            Self::Graph(layer) => {
                return layer
                    .entries
                    .iter()
                    .flat_map(Self::fields)
                    .chain(layer.pass_fields().iter().copied())
                    .collect();
            }
            _ => &[],
        };
        own.iter().copied().chain(self.sources().iter().flat_map(Self::fields)).collect()
    }

    /// At most how many points and sections a query of this size has to look at. If it is `clipped`, only the points
    /// in its window are wanted.
    pub fn most_work(&self, size: Point, clipped: bool) -> f64 {
        // A window with both ends at one infinity has a size of NaN, which would pass every limit.
        let size = size.map(|length| length.abs().max(0.0));
        let with_approaches = |steps| Window { min: [0.0; 3], max: size }.with_approaches(steps).size();
        match self {
            Self::Mesh(mesh) => mesh.most_points(size),
            Self::Grid(grid) => grid.most_points(size),
            Self::List(points) | Self::ListInside(points) => points.len() as f64,
            Self::Bound { bounds, lasts, source } => {
                // Only the part of the bounds that is wanted is visited, but these visit all of them.
                let visits_all = source.any(&|node| matches!(node, Self::Sectioned(..) | Self::Clusters { .. }));
                // Where bounds last, the prop stage wants points of any height.
                let wanted = if *lasts { [size[0], bounds.size()[1], size[2]] } else { size };
                source.most_work(if clipped && !visits_all { wanted } else { bounds.size() }, clipped)
            }
            &Self::Sectioned(side, ref source) => {
                let side = f64::from(side);
                let sections: f64 = size.iter().map(|length| length / side + 2.0).product();
                sections * (1.0 + source.most_work(size.map(|length| length.min(side)), clipped))
            }
            Self::Scaled(scale, source) => source.most_work(array::from_fn(|axis| size[axis] / scale[axis]), clipped),
            Self::Jittered(jitter, source) => {
                source.most_work(array::from_fn(|axis| size[axis] + 2.0 * jitter.margin()[axis]), clipped)
            }
            Self::Displaced { steps, source, .. } => source.most_work(with_approaches(steps), clipped),
            Self::Clusters { bounds, parts } => {
                let each = parts[1].most_work(array::from_fn(|axis| size[axis].min(bounds.size()[axis])), clipped);
                parts[0].most_work(with_approaches(bounds), false) * (1.0 + each)
            }
            Self::Graph(layer) => layer.most_work(size, |entry, size| entry.most_work(size, clipped)),
            _ => self.sources().iter().map(|source| source.most_work(size, clipped)).sum(),
        }
    }
}
