//! Holds `explain`, `stats` and `find` to the blocks of each world case, and so to every type of node.

use std::collections::BTreeMap;
use std::sync::Arc;

use libtest_mimic::Failed;
use worldloom::{Area, Chunk, ChunkPos, Dialect, Packs, Release, World, internal};
use worldloom_engine::Generator;
use worldloom_studio::explain::{self, Nearness};
use worldloom_studio::fate::content_name;
use worldloom_studio::find::{self, Kind, Quarry, Scope};
use worldloom_studio::stats::{self, Stats};

use crate::case::{Case, items, text};

pub fn check(case: &Case) -> Result<(), Failed> {
    let (world, [x, z]) = (build(case)?, [0, 1].map(|axis| case.json["chunks"][0][axis].as_i64().unwrap() as i32));
    let (generator, chunk) = (internal::generator(&world), world.chunk(x, z));
    let [own, next, both] = [(x, 1), (x + 1, 1), (x, 2)]
        .map(|(x, width)| stats::of(generator, Area::new(ChunkPos::new(x, z), width, 1).unwrap()));

    let held = contents(&chunk);
    let counted = own.blocks.iter().chain(&own.fluids).map(|it| (it.name.as_str(), it.count));
    assert_eq!(BTreeMap::from_iter(counted), held.iter().map(|(&name, it)| (name, it.len() as u64)).collect());
    assert_eq!(funnels(&[&own, &next]), funnels(&[&both]), "the counts depend on how the area is cut");

    // The rarest kinds of block are those that props write.
    let mut kinds = Vec::from_iter(held);
    kinds.sort_by_key(|(_, positions)| positions.len());
    for (name, positions) in kinds.iter().take(4) {
        explains(generator, positions[positions.len() / 2], name);
    }
    if let Some((name, positions)) = kinds.first() {
        finds(generator, positions[0], name)?;
    }
    Ok(())
}

fn build(case: &Case) -> Result<World, Failed> {
    let dialect = if case.json["dialect"] == "shorthand" { Dialect::Shorthand } else { Dialect::Strict };
    let builder = Packs::builder().dialect(dialect).release(Release::from_number(case.release()).unwrap());
    let packs =
        items(&case.json["packs"]).iter().fold(builder, |all, pack| all.path(case.beside(text(pack)))).open()?;
    let world = case.json["world"].as_str().map_or_else(|| packs.only_world(), |name| packs.world(name))?;
    Ok(world.seed(case.json["seed"].as_i64().unwrap()).build()?)
}

/// The positions of each block and fluid.
fn contents(chunk: &Chunk) -> BTreeMap<&str, Vec<[i32; 3]>> {
    let (mut all, corner) = (BTreeMap::<_, Vec<_>>::new(), chunk.position());
    for (x, z) in (0..32).flat_map(|x| (0..32).map(move |z| (x, z))) {
        for run in chunk.column(x as usize, z as usize).runs() {
            let block = (!run.block.is_empty()).then(|| run.block.name());
            for name in block.into_iter().chain(run.fluid.map(|fluid| fluid.name())) {
                let at = |y| [corner.x * 32 + x, y as i32, corner.z * 32 + z];
                all.entry(name).or_default().extend(run.heights.clone().map(at));
            }
        }
    }
    all
}

/// Summed. `candidates` is left out, as it counts only for the biomes that an area has.
fn funnels(parts: &[&Stats]) -> BTreeMap<String, u64> {
    let mut sums = BTreeMap::new();
    for stats in parts {
        for (index, it) in stats.entries.iter().enumerate() {
            let steps = [it.in_biome, it.assigned, it.scanned, it.placed, it.blocks_written, it.blocks_masked];
            for (name, count) in ["in biome", "assigned", "scanned", "placed", "written", "masked"].iter().zip(steps) {
                *sums.entry(format!("entry {index} {name}")).or_default() += count;
            }
        }
        stats.prefabs.iter().for_each(|it| *sums.entry(it.name.clone()).or_default() += it.count);
    }
    sums
}

/// The steps of the explanation lead to what the world holds.
fn explains(generator: &Generator, at: [i32; 3], name: &str) {
    let it = explain::at(generator, at, Nearness { blocks: 2, each: 1 }).unwrap();
    assert!(it.block == name || it.fluid.as_deref() == Some(name), "{name} at {at:?}");
    let material = content_name(&it.material.block, it.material.fluid.as_deref());
    let answer = it.material.providers.first().and_then(|root| root.result.as_deref());
    assert_eq!(answer.unwrap_or("Empty"), material, "at {at:?}");
    let last = it.writes.iter().rfind(|write| !write.is_masked).map_or(&material, |write| &write.content);
    assert_eq!(*last, content_name(&it.block, it.fluid.as_deref()), "at {at:?}");
    assert!(it.author.is_some(), "at {at:?}");

    let sum: f64 = it.terrain.blend.iter().map(|part| f64::from(part.weight) * part.density).sum();
    let is_near = (sum - it.terrain.density).abs() <= 1e-4 * sum.abs().max(1.0);
    assert!(is_near || !it.terrain.density.is_finite(), "{sum} is not {} at {at:?}", it.terrain.density);
}

/// No cheap stage rules out a block that is there.
fn finds(generator: &Arc<Generator>, [x, _, z]: [i32; 3], name: &str) -> Result<(), Failed> {
    let quarry = Quarry::new(generator.world(), Kind::Block, name)?;
    let places = find::nearest(generator, &quarry, Scope { center: [x, z], radius: 0, count: 1, apart: 0 }, &|_| true);
    assert_eq!(Vec::from_iter(places.iter().map(|place| [place.x, place.z])), [[x, z]], "{name}");
    Ok(())
}
