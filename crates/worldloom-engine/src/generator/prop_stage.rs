//! One prop stage over one region, and the game's own way through it, a tile at a time.

use std::sync::Arc;

use super::Surroundings;
use super::memory::OnDemand;
use crate::chunk::{Stretch, Tile};
use crate::distribution::Request;
use crate::extent::Extent;
use crate::material::Cell;
use crate::positions::{Query, Window};
use crate::prop::{Blocks, Canvas, Prop, Site, View};
use crate::space::{Point, Rect, TilePos, bits, block_of, point_of};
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

pub struct PropJob<'a> {
    pub(crate) stage: &'a Stage,
    pub around: &'a Surroundings<'a>,
    pub input: &'a dyn Blocks,
    /// See [`View::by_runs`].
    pub by_runs: bool,
}

impl<'a> PropJob<'a> {
    /// Which of some biomes a tile runs, as places in that list and in its order.
    pub fn order(&self, tile: TilePos, biomes: &[BiomeId]) -> Vec<usize> {
        if !self.around.world.rules.biomes_run_as_met {
            return (0..biomes.len()).collect();
        }
        let window = self.stage.window(tile.rect());
        let first_column = |biome| {
            let first_in = |tile| {
                let mut columns =
                    bits(self.around.biomes.tile(tile).columns_of(biome)).map(|it| TilePos::column(tile, it));
                columns.find(|&[x, z]| window.contains(x, z))
            };
            window.tiles().filter_map(first_in).min()
        };
        let mut met: Vec<_> =
            biomes.iter().zip(0..).filter_map(|(&biome, index)| Some((first_column(biome)?, index))).collect();
        met.sort_unstable();
        met.into_iter().map(|(_, index)| index).collect()
    }

    /// The candidates that an entry gives for a window, and that lie in the `wanted` columns and in its biome and get a prop.
    pub fn choose(&self, biome: BiomeId, entry: &'a Entry, window: Rect, wanted: Rect) -> Vec<(Point, &'a Prop)> {
        let Surroundings { world, biomes, fields, .. } = *self.around;
        let is_alone = biomes.chunks(wanted).all(|chunk| chunk.present[..] == [biome]);
        let is_in_biome = |point| is_alone || matches!(block_of(point), [x, _, z] if biomes.at(x, z) == biome);
        let (mut wanted, has_boxes) = (Window::over(wanted), world.rules.props_have_boxes);
        if has_boxes {
            // Only the boxes of a prop rule out a height.
            (wanted.min[1], wanted.max[1]) = (f64::NEG_INFINITY, f64::INFINITY);
        }
        let sift = |points: &mut Vec<Point>| points.retain(|&point| wanted.contains(point) && is_in_biome(point));
        let edge = |point| self.edge_for_assignments(point);
        let request = Request { query: Query::new(Window::over(window), wanted), sift: &sift, edge: &edge, fields };
        entry.distribution.pairs(request).into_iter().filter_map(|(point, prop)| Some((point, prop?))).collect()
    }

    /// Quirk: from Update 4 on, assignments are asked before the column is known (`distribution-assigned`).
    pub fn edge_for_assignments(&self, point: Point) -> f64 {
        if self.around.world.rules.props_have_boxes { f64::MAX } else { self.around.edge(point) }
    }

    /// Runs an entry for one tile, with the game's window.
    pub fn run_in_tile(&self, biome: BiomeId, entry: &'a Entry, tile: TilePos, canvas: &mut Canvas) {
        let window = self.stage.window(tile.rect());
        for (point, prop) in self.choose(biome, entry, window, window) {
            self.generate(point, prop, tile.rect(), canvas);
        }
    }

    /// Generates a prop for a unit of work, if it passes the gate: for a tile, or for any region if the prop is plain.
    pub fn generate(&self, point: Point, prop: &Prop, unit: Rect, canvas: &mut Canvas) {
        let (at, readable) = (block_of(point), self.stage.view(unit));
        let passes = match self.around.world.rules.props_have_boxes {
            true => prop.boxes.passes_gate(at, unit, readable),
            false => prop.reach.passes_gate(at, unit),
        };
        if passes {
            let view = View { blocks: self.input, bounds: Extent::over(readable), frame: None, by_runs: self.by_runs };
            let edge = || self.around.edge(point_of(at));
            canvas.work_on(unit);
            canvas.note(|recorder| recorder.begin(point, prop));
            prop.generate(at, &Site { view, reads_output: false, fields: self.around.fields, edge: &edge }, canvas);
        }
    }
}
