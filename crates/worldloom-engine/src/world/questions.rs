//! What one part of a biome gives at a point. The reference evaluator answers, and nothing is generated.

use super::{Biome, BiomeId, Entry, World};
use crate::chunk::Tint;
use crate::density::{PointEvaluator, Sample};
use crate::distribution::Request;
use crate::linker::Source;
use crate::positions::{Query, Window};
use crate::space::{BlockPos, Point, point_of};

impl World {
    fn fields(&self) -> PointEvaluator<'_> {
        PointEvaluator::new(&self.densities)
    }

    pub fn biome_at(&self, x: i32, z: i32) -> BiomeId {
        self.biome_for(self.fields().value(self.map, &Sample::at(point_of([x, 0, z]))))
    }

    /// A biome's own terrain density, before blending and far from any other biome.
    pub fn biome_density(&self, biome: &Biome, at: Point) -> f64 {
        self.fields().value(biome.terrain, &Sample::at(at))
    }

    pub fn biome_environment(&self, biome: &Biome, at: BlockPos) -> &str {
        self.palette.environment(biome.environment.at_points(&[point_of(at)], &self.fields())[0])
    }

    pub fn biome_tint(&self, biome: &Biome, x: i32, z: i32) -> Tint {
        biome.tint.at_points(&[point_of([x, 0, z])], &|_| f64::MAX, &self.fields())[0]
    }

    /// An entry's candidates in a box, whatever biome they lie in.
    pub fn candidates(&self, entry: &Entry, min: BlockPos, max: BlockPos) -> Vec<Point> {
        let window = Window { min: point_of(min), max: point_of(max) };
        let sift = |points: &mut Vec<Point>| points.retain(|&point| window.contains(point));
        let request =
            Request { query: Query::new(window, window), sift: &sift, edge: &|_| f64::MAX, fields: &self.fields() };
        entry.distribution.pairs(request).into_iter().map(|(point, _)| point).collect()
    }

    /// The prop that an entry gives a candidate, which is this far from the edge of its biome.
    pub fn prop_at<'w>(&self, entry: &'w Entry, at: Point, edge: f64) -> Option<&'w Source> {
        entry.distribution.prop_at(at, edge, &self.fields())?.source.as_ref()
    }
}

impl Entry {
    /// Every prop that it can give.
    pub fn props(&self) -> impl Iterator<Item = &Source> {
        self.distribution.props().into_iter().filter_map(|prop| prop.source.as_ref())
    }
}
