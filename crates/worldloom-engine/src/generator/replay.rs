//! Jobs set up once more, apart from the tiles that are remembered, for the trace.

use std::hint::black_box;

use super::plan::Plan;
use super::prop_stage::StageInput;
use super::{Generator, PropJob, Surroundings};
use crate::density::{Fields, PointEvaluator, Tally};
use crate::prop::Canvas;
use crate::space::{Area, Rect, TilePos};

impl Generator {
    /// Hands `work` a stage and a canvas for a region of whole tiles, over the world as it is `after` so many stages.
    pub(crate) fn with_stage<T>(
        &self,
        index: usize,
        after: usize,
        region: Rect,
        wanted: Area,
        work: impl FnOnce(PropJob, &mut Canvas) -> T,
    ) -> T {
        let stage = &self.world().stages[index];
        let input =
            StageInput::new(stage.view(region).hull(region), |tile| self.tile(after, tile, Plan::whole_chunks(wanted)));
        let mut canvas = Canvas::new(&input, region);
        self.around(stage.window(region).hull(region), |around| {
            work(PropJob { stage, around, input: &input, by_runs: false }, &mut canvas)
        })
    }

    pub(crate) fn fields(&self) -> Box<dyn Fields + '_> {
        self.evaluator.fields()
    }

    /// Hands `work` the surroundings of a tile, and a call that makes its terrain afresh.
    pub(crate) fn with_terrain_job(&self, tile: TilePos, work: impl FnOnce(&Surroundings, &dyn Fn())) {
        self.around(tile.rect().grown([8; 2]), |around| {
            work(around, &|| _ = black_box(self.evaluator.terrain(tile, around)))
        });
    }

    /// The surroundings of some columns, with densities from the reference evaluator, which may count them by node.
    pub(crate) fn with_reference_fields<T>(
        &self,
        columns: Rect,
        tally: Option<&Tally>,
        work: impl FnOnce(&Surroundings) -> T,
    ) -> T {
        let fields = PointEvaluator::new(&self.world().densities).counting(tally);
        self.around(columns, |around| work(&Surroundings::new(&*self.evaluator, &fields, around.biomes, columns)))
    }

    pub(crate) fn run_props(&self, job: PropJob, region: Rect, canvas: &mut Canvas) {
        self.evaluator.props(job, region, canvas);
    }
}
