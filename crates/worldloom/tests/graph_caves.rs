//! A pack with a cave graph like that of the game's plains, and another graph with every other type.

use std::collections::{BTreeMap, HashSet};

use worldloom::{Area, CHUNK_SIZE, ChunkPos, Engine, Packs, Release, WorldBuilder};

fn world(name: &str) -> WorldBuilder {
    let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/conformance/later/graph-caves/pack.zip");
    Packs::open([pack]).unwrap().world(name).unwrap().seed(42)
}

#[test]
fn a_chunk_is_the_same_alone_in_an_area_on_any_threads_and_with_either_evaluator() {
    for (name, block) in [("Graph_Caves", "Rock_Basalt"), ("Graph_Roots", "Wood_Oak_Trunk")] {
        let whole = world(name).threads(1).build().unwrap();
        assert!(whole.release() == Release::Update7 && whole.warnings().is_empty(), "{:?}", whole.warnings());
        assert_eq!(whole.grade().adopted().collect::<Vec<_>>(), ["`Graph`", "the tint `Mix`"]);

        // Four cells of a graph meet in it.
        let area = Area::new(ChunkPos::new(6, 6), 4, 4).unwrap();
        let dumps: BTreeMap<_, _> = whole.chunks(area).map(|chunk| (chunk.position(), chunk.dump())).collect();
        for chunk in world(name).threads(3).build().unwrap().chunks(area) {
            assert!(chunk.dump() == dumps[&chunk.position()], "{name}: {:?} on three threads", chunk.position());
        }
        let (at, dump) = dumps.iter().max_by_key(|(_, dump)| dump.matches(block).count()).unwrap();
        assert!(dump.contains(block), "{name} has no {block}");
        for engine in [Engine::Tuned, Engine::Reference] {
            let alone = world(name).engine(engine).build().unwrap().chunk(at.x, at.z);
            assert!(alone.dump() == *dump, "{name}: {at:?} alone, with {engine:?}");
        }
    }
}

#[test]
fn a_few_per_cent_of_the_rock_is_hollow_in_caves_that_join() {
    const DEEP: usize = 88;
    let (area, mut hollow) = (Area::around(0, 0, 128).unwrap(), HashSet::new());
    for chunk in world("Graph_Caves").build().unwrap().chunks(area) {
        let ChunkPos { x: chunk_x, z: chunk_z } = chunk.position();
        for (x, z) in (0..CHUNK_SIZE).flat_map(|x| (0..CHUNK_SIZE).map(move |z| (x, z))) {
            let empty = (0..DEEP).filter(|&y| chunk.block(x, y, z).name() == "Empty");
            hollow.extend(empty.map(|y| [32 * chunk_x + x as i32, y as i32, 32 * chunk_z + z as i32]));
        }
    }
    let (total, mut largest) = (hollow.len(), 0);
    while let Some(&start) = hollow.iter().next() {
        let (before, mut open) = (hollow.len(), vec![start]);
        while let Some(at @ [x, y, z]) = open.pop() {
            if hollow.remove(&at) {
                open.extend([-1, 1].into_iter().flat_map(|by| [[x + by, y, z], [x, y + by, z], [x, y, z + by]]));
            }
        }
        largest = largest.max(before - hollow.len());
    }
    let share = total as f64 / (256 * 256 * DEEP) as f64;
    assert!((0.01..0.08).contains(&share) && largest * 4 > total, "{share} is hollow, and {largest} of {total} joined");
}
