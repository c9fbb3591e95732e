//! The tuned evaluator. It gives the reference evaluator's blocks, with far less work.
//!
//! The densities become one [`tape`] (`lower`), which runs on batches of points (`batch`). Over a tile (`frame`), bounds
//! settle most blocks without a value (`sift`). Blocks travel as sets (`selection`) through `terrain` and `materials`,
//! and come out as runs (`painter`), on which `props` work a region at a time.

mod batch;
mod blocks;
mod distances;
mod frame;
mod gather;
mod graph;
mod graph_materials;
mod ground;
mod kernels;
mod known;
mod lower;
mod materials;
mod nearby;
mod painter;
mod pool;
mod props;
mod reduce;
mod selection;
mod sift;
mod tape;
mod terrain;

use std::ops::Range;

use batch::{Batch, LANES, Value};
use distances::{Neighbours, Survey};
use frame::Frame;
use ground::Ground;
pub use lower::lower;
use materials::Materials;
use painter::Painter;
use pool::Pooled;
use selection::Selection;
use sift::Class;
pub use tape::Tape;
use tape::{FARTHEST, Op, OpId};
use worldloom_noise::Simd;

use crate::chunk::Columns;
use crate::delimited::Delimited;
use crate::density::{Densities, FieldId, Fields, PointEvaluator, Sample};
use crate::generator::{BiomeMap, Evaluator, PropJob, Surroundings, TileBiomes};
use crate::graph::{GraphNode, NO_NODE};
use crate::material::{Cell, EnvironmentId};
use crate::positions::{Positions, Query};
use crate::prop::Canvas;
use crate::space::{BlockPos, Point, Rect, TilePos, WORLD_HEIGHTS, point_of};
use crate::world::{TileBlend, World};

pub struct Tuned {
    world: World,
    tape: Tape,
    neighbours: Neighbours,
    simd: Simd,
}

impl Tuned {
    pub fn new(world: World, simd: Simd) -> Self {
        Self { tape: lower(&world.densities), neighbours: Neighbours::new(&world.blending), world, simd }
    }

    fn machine(&self) -> Machine<'_> {
        Machine { tape: &self.tape, densities: &self.world.densities, simd: self.simd, node: &NO_NODE }
    }
}

impl Evaluator for Tuned {
    fn world(&self) -> &World {
        &self.world
    }

    fn fields(&self) -> Box<dyn Fields + '_> {
        Box::new(self.machine())
    }

    fn blend(&self, tile: TilePos, biomes: &BiomeMap) -> TileBlend {
        Survey { blending: &self.world.blending, tile, biomes }.blend(&self.neighbours)
    }

    fn terrain(&self, tile: TilePos, around: &Surroundings) -> Columns<Cell> {
        let (world, blend) = (&self.world, around.blend(tile));
        let look_up = |blocks: &[BlockPos]| around.terrain(tile, blocks);
        let mut frame = Frame::new(self.machine(), tile).in_biome(&blend.edges, &look_up);
        let (biomes, mut painter) = (around.biomes.tile(tile), Painter::new());
        let ground = Ground::new(terrain::solid_blocks(&mut frame, world, biomes, blend));
        for &(biome, columns) in &biomes.parts {
            let mut blocks = Selection::prism(columns, WORLD_HEIGHTS);
            let mut materials =
                Materials { world, tile, blend, ground: &ground, frame: &mut frame, painter: &mut painter };
            materials.provide(&world.biome(biome).materials, &mut blocks);
            painter.paint(&blocks, Cell::EMPTY);
        }
        painter.finish()
    }

    fn props(&self, job: PropJob, region: Rect, canvas: &mut Canvas) {
        props::run(&PropJob { by_runs: true, ..job }, region, canvas);
    }

    fn environments(&self, tile: TilePos, biomes: &TileBiomes) -> Columns<EnvironmentId> {
        if let [(biome, _)] = biomes.parts[..]
            && let Delimited::Constant(environment) = self.world.biome(biome).environment
        {
            return Columns::filled(environment);
        }
        let (mut frame, mut painter) = (Frame::new(self.machine(), tile), Painter::new());
        let whole =
            |&(biome, columns)| (&self.world.biome(biome).environment, Selection::prism(columns, WORLD_HEIGHTS));
        let mut open: Vec<_> = biomes.parts.iter().map(whole).collect();
        while let Some((provider, mut blocks)) = open.pop() {
            let environment = match provider {
                Delimited::Constant(environment) => *environment,
                Delimited::ByValue(field, bands) => {
                    let classes: Vec<_> = bands.bands.iter().map(|&band| Class::from(band)).collect();
                    for (part, provider) in
                        frame.classify(self.tape.root(*field), &blocks, &classes).into_iter().zip(&bands.choices)
                    {
                        blocks.remove(&part);
                        open.push((provider, part.trimmed()));
                    }
                    EnvironmentId::UNKNOWN
                }
            };
            painter.paint(&blocks, environment);
        }
        painter.finish()
    }
}

/// All that running a tape takes.
#[derive(Clone, Copy)]
pub struct Machine<'a> {
    pub tape: &'a Tape,
    pub densities: &'a Densities,
    pub simd: Simd,
    /// The graph node that its densities see.
    pub node: &'a GraphNode,
}

impl Machine<'_> {
    fn in_batches(&self, field: FieldId, points: &[Point], edge: &dyn Fn(usize) -> f64, anchor: Point) -> Vec<f64> {
        // Not even a constant on the tape holds beyond the coordinates that its bounds were found for.
        let are_near = |numbers: &[f64]| numbers.iter().fold(true, |near, number| near & (number.abs() <= FARTHEST));
        if !are_near(points.as_flattened()) || !are_near(&anchor) {
            let evaluator = PointEvaluator::new(self.densities).at_node(self.node);
            let sample = |(index, &point)| Sample { edge: edge(index), anchor, ..Sample::at(point) };
            return points.iter().enumerate().map(|point| evaluator.value(field, &sample(point))).collect();
        }
        let root = self.tape.root(field);
        if let Op::Constant(value) = self.tape[root].op {
            return vec![value; points.len()];
        }
        let (mut batch, mut values) = (Pooled::<Batch>::take(), Vec::with_capacity(points.len()));
        for points in points.chunks(LANES) {
            batch.start(*self, points.len());
            for (axis, input) in OpId::POSITION.into_iter().enumerate() {
                let first = points[0][axis];
                let value = match points.iter().all(|point| point[axis].to_bits() == first.to_bits()) {
                    true => Value::Uniform(first),
                    false => batch.make(|out| out.iter_mut().zip(points).for_each(|(out, point)| *out = point[axis])),
                };
                batch.set(input, value);
            }
            OpId::ANCHOR.into_iter().zip(anchor).for_each(|(input, at)| batch.set(input, Value::Uniform(at)));
            if self.tape[root].varies.edge {
                let edges = batch.make(|out| (values.len()..).zip(out).for_each(|(index, out)| *out = edge(index)));
                batch.set(OpId::EDGE, edges);
            }
            let value = batch.value(*self, root, &mut ());
            values.extend_from_slice(batch.numbers(value));
        }
        values
    }
}

impl Fields for Machine<'_> {
    fn at_points(&self, field: FieldId, points: &[Point], edge: &dyn Fn(usize) -> f64) -> Vec<f64> {
        self.in_batches(field, points, edge, [0.0; 3])
    }

    fn at_anchored_points(&self, field: FieldId, points: &[Point], anchor: Point) -> Vec<f64> {
        self.in_batches(field, points, &|_| f64::MAX, anchor)
    }

    fn solid_layers(&self, field: FieldId, anchor: BlockPos, tile: TilePos, wanted: u64, ys: Range<i32>) -> Vec<u64> {
        let (mut frame, blocks) = (Frame::new(*self, tile).anchored(point_of(anchor)), Selection::prism(wanted, ys));
        let mut solid = blocks.blank();
        solid.add(&frame.above(self.tape.root(field), blocks, Class::above(0.0)));
        solid.into_layers()
    }

    fn ignores_height(&self, field: FieldId) -> bool {
        !self.tape[self.tape.root(field)].varies.height
    }

    fn densities(&self) -> &Densities {
        self.densities
    }

    fn node(&self) -> &GraphNode {
        self.node
    }

    fn points_at_node(&self, positions: &Positions, query: Query, node: &GraphNode) -> Vec<Point> {
        positions.points(query, &Machine { node, ..*self })
    }
}
