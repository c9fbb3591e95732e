//! A prop stage set up once more, apart from the tiles that are remembered, for the trace.

use super::prop_stage::StageInput;
use super::{Generator, PropJob};
use crate::density::Fields;
use crate::prop::Canvas;
use crate::space::{Area, Rect};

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
        let input = StageInput::new(stage.view(region).hull(region), |tile| self.tile(after, tile, wanted));
        let mut canvas = Canvas::new(&input, region);
        self.around(stage.window(region).hull(region), |around| {
            work(PropJob { stage, around, input: &input, by_runs: false }, &mut canvas)
        })
    }

    pub(crate) fn fields(&self) -> Box<dyn Fields + '_> {
        self.evaluator.fields()
    }

    pub(crate) fn run_props(&self, job: PropJob, region: Rect, canvas: &mut Canvas) {
        self.evaluator.props(job, region, canvas);
    }
}
