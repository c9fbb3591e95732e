//! A prop stage over a whole region: each candidate is chosen once, and a plain prop is also generated once.

use crate::generator::PropJob;
use crate::positions::Window;
use crate::prop::Canvas;
use crate::space::{Rect, block_of};
use crate::world::BiomeId;

pub fn run(job: &PropJob, region: Rect, canvas: &mut Canvas) {
    let margin = job.stage.margin;
    for &(biome, ref indices) in &job.stage.entries {
        let Some(extent) = extent(job, biome, region.grown(margin)) else { continue };
        for entry in indices.iter().map(|&index| &job.around.world.biome(biome).entries[index]) {
            if !entry.distribution.agrees_across_windows() {
                region.tiles().for_each(|tile| job.run_in_tile(biome, entry, tile, canvas));
                continue;
            }
            let window = region.grown(entry.plain_reach.unwrap_or(margin)).overlap(extent);
            if window.is_empty() {
                continue;
            }
            for (point, prop) in job.choose(biome, entry, window) {
                if !prop.reach.plain {
                    let askers = region.tiles().filter(|tile| Window::over(tile.rect().grown(margin)).contains(point));
                    askers.for_each(|tile| job.generate(point, prop, tile.rect(), canvas));
                } else if prop.reach.writes(block_of(point)).meets(region) {
                    job.generate(point, prop, region, canvas);
                }
            }
        }
    }
}

/// A rectangle around a biome's columns within a window, if it has any.
fn extent(job: &PropJob, biome: BiomeId, window: Rect) -> Option<Rect> {
    let biomes = job.around.biomes;
    biomes.chunks(window).find(|chunk| chunk.present.contains(&biome))?;
    window.tiles().filter(|&tile| biomes.tile(tile).columns_of(biome) != 0).map(|tile| tile.rect()).reduce(Rect::hull)
}
