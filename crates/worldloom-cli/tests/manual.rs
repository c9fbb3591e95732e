//! Runs the examples of the manual.
//!
//! An example is a block of JSON below its file name. The table that follows lists boxes of the world, and the blocks
//! that each holds: all of those named, and no others.

use std::collections::BTreeSet;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use worldloom::{CHUNK_SIZE, ChunkPos, Dialect, Packs, World};

#[test]
fn biomes() {
    check_page("biomes.md");
}

#[test]
fn assignments() {
    check_page("assignments.md");
}

#[test]
fn props() {
    check_page("props.md");
}

#[test]
fn graphs() {
    check_page("graphs.md");
}

fn check_page(name: &str) {
    let page = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name)).unwrap();
    let page = page.replace("\r\n", "\n");
    let parts: Vec<_> = page.split("```json\n").collect();
    assert!(parts.len() > 1, "{name} has no example");

    let folder = tempfile::tempdir().unwrap();
    for pair in parts.windows(2) {
        let file_name = pair[0].rsplit('`').nth(1).expect("an example follows its file name");
        let (json, below) = pair[1].split_once("```").unwrap();
        let file = folder.path().join(file_name);
        fs::write(&file, json).unwrap();
        // A prefab is there for the example after it.
        if !file_name.ends_with(".prefab.json") {
            check_example(&file, below);
        }
    }
}

fn check_example(file: &Path, below: &str) {
    let name = file.file_name().unwrap().display();
    let packs = Packs::builder().dialect(Dialect::Strict).path(file).open().unwrap();
    let world = packs.only_world().and_then(|world| world.build()).unwrap_or_else(|error| panic!("{name}: {error}"));
    assert!(world.warnings().is_empty(), "{name}: {:?}", world.warnings());

    let is_row = |line: &&str| line.starts_with('|');
    let table: Vec<_> = below.lines().skip_while(|line| !is_row(line)).take_while(is_row).collect();
    let origin = match table.first().copied() {
        Some("| x | y | z | Block |") => [0; 3],
        Some("| dx | dy | dz | Block |") => candidate(&world),
        _ => panic!("{name} has no table of blocks"),
    };
    for row in &table[2..] {
        let cells: Vec<_> = row.split('|').skip(1).map(str::trim).collect();
        let claimed: BTreeSet<_> = cells[3].split(" or ").map(|block| block.trim_matches('`').to_owned()).collect();
        let found = blocks_in(&world, [0, 1, 2].map(|axis| range(cells[axis], origin[axis])));
        assert_eq!(found, claimed, "{name}: {row}");
    }
}

/// The block of the candidate that the preview puts next to the origin.
fn candidate(world: &World) -> [i32; 3] {
    let field = world.biome_at(0, 0).prop_fields().next().unwrap();
    field.positions([-8, 0, -8], [8, 320, 8])[0].map(|coordinate| coordinate.floor() as i32)
}

/// Reads `3` or `-2 to 5`.
fn range(cell: &str, origin: i32) -> RangeInclusive<i32> {
    let (first, last) = cell.split_once(" to ").unwrap_or((cell, cell));
    let coordinate = |text: &str| origin + text.parse::<i32>().unwrap();
    coordinate(first)..=coordinate(last)
}

/// A fluid stands for its block.
fn blocks_in(world: &World, [xs, ys, zs]: [RangeInclusive<i32>; 3]) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for (x, z) in xs.flat_map(|x| zs.clone().map(move |z| (x, z))) {
        let position = ChunkPos::containing(x, z);
        let chunk = world.chunk(position.x, position.z);
        let [x, z] = [x, z].map(|coordinate| coordinate.rem_euclid(CHUNK_SIZE as i32) as usize);
        for y in ys.clone().map(|y| y as usize) {
            names.insert(chunk.fluid(x, y, z).map_or(chunk.block(x, y, z).name(), |fluid| fluid.name()).to_owned());
        }
    }
    names
}
