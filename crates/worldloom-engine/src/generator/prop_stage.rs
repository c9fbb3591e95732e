//! One prop stage over one region, and the game's own way through it, a tile at a time.

use std::sync::Arc;

use super::Surroundings;
use super::memory::OnDemand;
use crate::chunk::{Stretch, Tile};
use crate::distribution::Request;
use crate::material::Cell;
use crate::positions::{Query, Window};
use crate::prop::{Blocks, Canvas, Prop, Site, View};
use crate::space::{Point, Rect, TilePos, block_of, point_of};
use crate::world::{BiomeId, Entry, Stage};

/// The output of the stage before. A tile of it is made only when it is first read.
pub struct StageInput<'a>(OnDemand<'a, Arc<Tile>>);

impl<'a> StageInput<'a> {
    pub fn new(columns: Rect, tile: impl Fn(TilePos) -> Arc<Tile> + 'a) -> Self {
        Self(OnDemand::new(columns.in_tiles(), move |x, z| tile(TilePos { x, z })))
    }

    pub fn tile(&self, tile: TilePos) -> &Tile {
        self.0.get(tile.x, tile.z)
    }
}

impl Blocks for StageInput<'_> {
    fn column(&self, x: i32, z: i32) -> &[Stretch<Cell>] {
        self.tile(TilePos::containing(x, z)).columns.column(TilePos::column_index(x, z))
    }
}

impl Stage {
    /// The columns that scans can read while the game works on these, which are whole tiles. It is lopsided.
    pub fn view(&self, columns: Rect) -> Rect {
        Rect {
            min: [0, 1].map(|axis| columns.min[axis] - (self.margin[axis] + 7) / 8 * 8),
            max: [0, 1].map(|axis| columns.max[axis] + 8 + (self.margin[axis] + 1) / 8 * 8),
        }
    }
}

pub struct PropJob<'a> {
    pub(crate) stage: &'a Stage,
    pub around: &'a Surroundings<'a>,
    pub input: &'a dyn Blocks,
    /// See [`View::by_runs`].
    pub by_runs: bool,
}

impl<'a> PropJob<'a> {
    /// The candidates of an entry in a window that lie in its biome and get a prop, in order.
    pub fn choose(&self, biome: BiomeId, entry: &'a Entry, window: Rect) -> Vec<(Point, &'a Prop)> {
        let Surroundings { biomes, fields, .. } = *self.around;
        let (asked, is_alone) = (Window::over(window), biomes.chunks(window).all(|chunk| chunk.present[..] == [biome]));
        let is_in_biome = |point| is_alone || matches!(block_of(point), [x, _, z] if biomes.at(x, z) == biome);
        let sift = |points: &mut Vec<Point>| points.retain(|&point| asked.contains(point) && is_in_biome(point));
        let request =
            Request { query: Query::new(asked, asked), sift: &sift, edge: &|point| self.around.edge(point), fields };
        entry.distribution.pairs(request).into_iter().filter_map(|(point, prop)| Some((point, prop?))).collect()
    }

    /// Runs an entry for one tile, with the game's window.
    pub fn run_in_tile(&self, biome: BiomeId, entry: &'a Entry, tile: TilePos, canvas: &mut Canvas) {
        for (point, prop) in self.choose(biome, entry, tile.rect().grown(self.stage.margin)) {
            self.generate(point, prop, tile.rect(), canvas);
        }
    }

    /// Generates a prop for a unit of work, if it passes the gate: for a tile, or for any region if the prop is plain.
    pub fn generate(&self, point: Point, prop: &Prop, unit: Rect, canvas: &mut Canvas) {
        let at = block_of(point);
        if prop.reach.passes_gate(at, unit) {
            let view = View { blocks: self.input, bounds: self.stage.view(unit), by_runs: self.by_runs };
            canvas.work_on(unit);
            prop.generate(
                at,
                &Site { view, fields: self.around.fields, edge: &|| self.around.edge(point_of(at)) },
                canvas,
            );
        }
    }
}
