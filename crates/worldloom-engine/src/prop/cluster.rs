//! The `Cluster` prop: single-column props scattered around a centre.

use worldloom_noise::{PositionSeeder, WeightedList};

use super::canvas::Draft;
use super::{Blocks, Canvas, Prop, Site, View};
use crate::curve::Curve;
use crate::extent::Extent;
use crate::space::{BlockPos, Rect};

#[derive(Debug)]
pub struct Cluster {
    range: i32,
    /// For each column of the square, x outermost.
    chances: Vec<f64>,
    seeder: PositionSeeder,
    pub(super) children: WeightedList<Prop>,
    /// Whether a child reads all that the cluster may write, as it changes, or else a copy of its own column.
    shares_view: bool,
}

impl Cluster {
    pub fn new(
        range: i32,
        by_distance: &Curve,
        seeder: PositionSeeder,
        children: WeightedList<Prop>,
        shares_view: bool,
    ) -> Self {
        let chance = |[x, z]: [i32; 2]| by_distance.at(f64::from(x * x + z * z).sqrt());
        Self { range, chances: square([0; 3], range).columns().map(chance).collect(), seeder, children, shares_view }
    }

    pub(super) fn place(&self, centre @ [x, y, z]: BlockPos, site: &Site, canvas: &mut Canvas) {
        let (whole, space, square) = (canvas.space, canvas.space.columns(), square(centre, self.range));
        if self.children.is_empty() || !space.meets(square) {
            return;
        }
        // The draws are made for every column, also for those outside the space.
        let mut random = self.seeder.at_column(x, z);
        for (x, chances) in (square.min[0]..space.max[0]).zip(self.chances.chunks(square.zs().len())) {
            for (z, &chance) in square.zs().zip(chances) {
                if random.next_f64() > chance {
                    continue;
                }
                let child = self.children.pick(&mut random);
                if space.contains(x, z) {
                    // Quirk: a child scans the output, so it sees the props placed before it (`prop-cluster-sees-output`).
                    canvas.space = Extent::of(Rect::of_column([x, y, z]), whole.heights());
                    if self.shares_view {
                        let view = View { bounds: whole, ..site.view };
                        child.generate([x, y, z], &Site { view, reads_output: true, ..*site }, canvas);
                    } else {
                        let column = Draft::of(canvas.sheet.column(x, z));
                        let view = View { blocks: &column, bounds: canvas.space, ..site.view };
                        child.generate([x, y, z], &Site { view, ..*site }, canvas);
                    }
                }
            }
        }
        canvas.space = whole;
    }
}

/// Quirk: it lacks its last row and column (`prop-cluster-ranges`).
fn square([x, _, z]: BlockPos, range: i32) -> Rect {
    Rect::square([x - range, z - range], 2 * range)
}
