//! What a job can ask about the columns around it, and the terrain look-ups that rest on that.

use super::Evaluator;
use super::biome_map::BiomeMap;
use super::memory::OnDemand;
use crate::density::Fields;
use crate::space::{BlockPos, Point, Rect, TilePos, WORLD_HEIGHTS, block_of, point_of};
use crate::world::{TileBlend, World, weighted_sum};

pub struct Surroundings<'a> {
    pub world: &'a World,
    pub biomes: &'a BiomeMap<'a>,
    pub(crate) fields: &'a dyn Fields,
    blends: OnDemand<'a, Box<TileBlend>>,
}

impl<'a> Surroundings<'a> {
    pub(crate) fn new(
        evaluator: &'a dyn Evaluator,
        fields: &'a dyn Fields,
        biomes: &'a BiomeMap,
        columns: Rect,
    ) -> Self {
        let blend = move |x, z| Box::new(evaluator.blend(TilePos { x, z }, biomes));
        Self { world: evaluator.world(), biomes, fields, blends: OnDemand::new(columns.in_tiles(), blend) }
    }

    pub fn blend(&self, tile: TilePos) -> &TileBlend {
        self.blends.get(tile.x, tile.z)
    }

    /// The distance from a point's column to the edge of its biome.
    pub fn edge(&self, point: Point) -> f64 {
        let [x, _, z] = block_of(point);
        self.blend(TilePos::containing(x, z)).edges[TilePos::column_index(x, z)]
    }

    /// The blended terrain density at some blocks, as a material provider of the `home` tile sees it.
    ///
    /// Quirk: it sees only the tiles next to its own, and there with other distances to the biome's edge
    /// (`pipeline-terrain-lookup`, `material-terrain-lookup`).
    pub fn terrain(&self, home: TilePos, blocks: &[BlockPos]) -> Vec<f64> {
        let seen = home.rect().grown([8; 2]);
        let shares = |&[x, _, z]: &BlockPos| match seen.contains(x, z) {
            true => self.blend(TilePos::containing(x, z)).shares(TilePos::column_index(x, z)),
            false => &[],
        };
        let is_stored = |[x, y, z]: BlockPos| home.rect().contains(x, z) && WORLD_HEIGHTS.contains(&y);

        // Each biome's densities come in one batch, and are then used up in the same order.
        let mut asked = vec![Vec::new(); self.world.biomes.len()];
        for block in blocks {
            shares(block).iter().for_each(|share| asked[usize::from(share.biome.0)].push(point_of(*block)));
        }
        let answer = |(id, (points, biome)): (usize, (&Vec<Point>, &crate::Biome))| {
            let edge = |index: usize| match block_of(points[index]) {
                block if is_stored(block) => self.edge(points[index]),
                _ if !self.world.rules.look_ups_see_edges => f64::MAX,
                [x, _, z] if usize::from(self.biomes.at(x, z).0) == id => self.edge(points[index]),
                _ => 0.0,
            };
            self.fields.at_points(biome.terrain, points, &edge).into_iter()
        };
        let mut answers: Vec<_> = asked.iter().zip(&self.world.biomes).enumerate().map(answer).collect();
        let blended = |block: &BlockPos| {
            let sum = weighted_sum(shares(block), |biome| answers[usize::from(biome.0)].next().unwrap_or(f64::NAN));
            // A fresh sum starts from 0, which shows in the sign of a zero.
            f64::from(if is_stored(*block) { sum } else { 0.0 + sum })
        };
        blocks.iter().map(blended).collect()
    }
}
