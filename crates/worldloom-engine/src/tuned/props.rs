//! A prop stage over a whole region: each candidate is chosen once, and a plain prop is also generated once.

use crate::extent::Extent;
use crate::generator::PropJob;
use crate::positions::Window;
use crate::prop::{Canvas, Prop};
use crate::space::{Point, Rect, block_of};
use crate::world::{BiomeId, Entry};

/// The candidates of an entry for the whole region. Nothing if each tile has to ask for its own.
type Chosen<'w> = Option<Vec<(Point, &'w Prop)>>;

pub fn run(job: &PropJob, region: Rect, canvas: &mut Canvas) {
    let world = job.around.world;
    let mut biomes = Vec::new();
    for &(biome, ref indices) in &job.stage.entries {
        let Some(extent) = extent(job, biome, job.stage.window(region)) else { continue };
        let entries = indices.iter().map(|&index| &world.biome(biome).entries[index]);
        let chosen = entries.map(|entry| (entry, choose(job, biome, entry, region, extent)));
        let chosen: Vec<_> = chosen.filter(|(_, chosen)| chosen.as_ref().is_none_or(|it| !it.is_empty())).collect();
        biomes.extend((!chosen.is_empty()).then_some((biome, chosen)));
    }
    for (part, order) in parts(job, region, &biomes.iter().map(|it| it.0).collect::<Vec<_>>()) {
        for (biome, entries) in order.into_iter().map(|index| &biomes[index]) {
            for (entry, chosen) in entries {
                match chosen {
                    None => part.tiles().for_each(|tile| job.run_in_tile(*biome, entry, tile, canvas)),
                    Some(chosen) if world.rules.props_have_boxes => {
                        chosen.iter().for_each(|&(point, prop)| place_by_boxes(job, point, prop, part, canvas));
                    }
                    Some(chosen) => {
                        chosen.iter().for_each(|&(point, prop)| place_by_reach(job, point, prop, part, canvas))
                    }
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

/// Cuts a region into parts whose tiles all take these biomes in one order, which is given as places in the list.
fn parts(job: &PropJob, region: Rect, biomes: &[BiomeId]) -> Vec<(Rect, Vec<usize>)> {
    if biomes.len() < 2 || !job.around.world.rules.biomes_run_as_met {
        return vec![(region, (0..biomes.len()).collect())];
    }
    let orders: Vec<_> = region.tiles().map(|tile| (tile.rect(), job.order(tile, biomes))).collect();
    let follows = |order: &[usize], whole: &[usize]| whole.iter().filter(|it| order.contains(it)).eq(order);
    match orders.iter().find(|(_, whole)| orders.iter().all(|(_, order)| follows(order, whole))) {
        Some((_, whole)) => vec![(region, whole.clone())],
        None => orders,
    }
}

fn choose<'w>(job: &PropJob<'w>, biome: BiomeId, entry: &'w Entry, region: Rect, extent: Rect) -> Chosen<'w> {
    if !entry.distribution.agrees_across_windows() {
        return None;
    }
    let window = entry.window.map_or(job.stage.window(region), |own| region.widened(own)).overlap(extent);
    if window.is_empty() {
        return Some(Vec::new());
    }
    if !job.around.world.rules.props_have_boxes {
        return Some(job.choose(biome, entry, window, window));
    }
    // A provider that scales or moves its window rounds, and so can lose a point on a face. This window has none there.
    let chosen = job.choose(biome, entry, window.grown([1; 2]), window);
    let is_sure = |&(point @ [x, _, z], prop): &(Point, &Prop)| {
        let Some(tiles) = tiles_trying(point, prop, region) else { return true };
        let doubt = 1e-5 + 1e-14 * (x.abs() + z.abs());
        Window::over(job.stage.window(common_part(tiles))).grown(-doubt).contains([x, 1.0, z])
    };
    chosen.iter().all(is_sure).then_some(chosen)
}

fn place_by_reach(job: &PropJob, point: Point, prop: &Prop, region: Rect, canvas: &mut Canvas) {
    if !prop.reach.plain {
        let askers = region.tiles().filter(|tile| Window::over(job.stage.window(tile.rect())).contains(point));
        askers.for_each(|tile| job.generate(point, prop, tile.rect(), canvas));
    } else if prop.reach.writes(block_of(point)).meets(region) {
        job.generate(point, prop, region, canvas);
    }
}

/// A prop is cut off beyond the tiles that try it, whether it is generated for each or for all at once.
fn place_by_boxes(job: &PropJob, point: Point, prop: &Prop, region: Rect, canvas: &mut Canvas) {
    let Some(tiles) = tiles_trying(point, prop, region) else { return };
    let (at, seen_by_all) = (block_of(point), job.stage.view(common_part(tiles)));
    if prop.boxes.is_plain_within(at, seen_by_all) && prop.boxes.passes_gate(at, tiles, seen_by_all) {
        job.generate(point, prop, tiles, canvas);
    } else {
        tiles.tiles().for_each(|tile| job.generate(point, prop, tile.rect(), canvas));
    }
}

/// The tiles of a region that a prop's write box meets.
fn tiles_trying(point: Point, prop: &Prop, region: Rect) -> Option<Rect> {
    let write = prop.boxes.write.moved(block_of(point));
    let Rect { min, max } = write.columns().overlap(region);
    write
        .meets(Extent::over(region))
        .then(|| Rect { min: min.map(|low| low & !7), max: max.map(|high| (high + 7) & !7) })
}

/// From the start of the last tile to the end of the first. Widened as a tile would be, it gives what all of them share.
fn common_part(tiles: Rect) -> Rect {
    Rect { min: tiles.max.map(|high| high - 8), max: tiles.min.map(|low| low + 8) }
}
