//! The demo pack is what it says it is.

use std::collections::BTreeSet;
use std::ops::Range;

use include_dir::{Dir, File, include_dir};
use serde_json::Value;
use worldloom::{CHUNK_SIZE, Chunk, ChunkPos, Dialect, HEIGHT, Packs, Release, World};
use worldloom_pack::Family;
use worldloom_pack::model::{Assignments, Directionality, Prop};

static DEMO: Dir = include_dir!("$CARGO_MANIFEST_DIR/demo");

/// The first y above the sea.
const WATER: usize = 80;

fn files(folder: &'static Dir) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files)).collect()
}

fn world(seed: i64) -> World {
    Packs::demo().world("Demo").unwrap().seed(seed).build().unwrap()
}

#[test]
fn it_builds_without_a_warning_in_the_games_dialect() {
    let packs = Packs::builder().dialect(Dialect::Strict).path(concat!(env!("CARGO_MANIFEST_DIR"), "/demo"));
    for packs in [packs.open().unwrap(), Packs::demo()] {
        let world = packs.only_world().unwrap().build().unwrap();
        assert_eq!((world.name(), world.biomes().count()), ("Demo", 5));
        assert!(world.warnings().is_empty(), "{:?}", world.warnings());
    }
}

/// Adds the family and the `Type` of each node. A node's family follows from the key that holds it.
fn collect_types(json: &Value, family: &'static str, found: &mut BTreeSet<(&'static str, String)>) {
    match json {
        Value::Array(items) => items.iter().for_each(|item| collect_types(item, family, found)),
        Value::Object(members) => {
            found.extend(json["Type"].as_str().map(|name| (family, name.to_owned())));
            for (key, member) in members {
                let family = match key.as_str() {
                    "Assignments" => Assignments::FAMILY.name,
                    "Prop" | "ColumnProp" => Prop::FAMILY.name,
                    "Directionality" => Directionality::FAMILY.name,
                    "Props" | "Queue" => family,
                    _ => "other",
                };
                collect_types(member, family, found);
            }
        }
        _ => {}
    }
}

#[test]
fn it_uses_every_type_of_prop_assignments_and_directionality() {
    let mut found = BTreeSet::new();
    for file in files(DEMO.get_dir("Server/HytaleGenerator/Assignments").unwrap()) {
        collect_types(&serde_json::from_slice(file.contents()).unwrap(), Assignments::FAMILY.name, &mut found);
    }
    for family in [Prop::FAMILY, Assignments::FAMILY, Directionality::FAMILY] {
        let all: BTreeSet<_> = family.types_in(Release::Update3).map(|spec| spec.name).collect();
        let used = found.iter().filter(|(name, _)| *name == family.name).map(|(_, name)| name.as_str());
        assert_eq!(used.collect::<BTreeSet<_>>(), all);
    }
}

#[test]
fn it_is_small_enough_to_embed() {
    assert!(files(&DEMO).iter().map(|file| file.contents().len()).sum::<usize>() < 400_000);
}

#[test]
fn the_column_of_the_doc_tests_is_land() {
    for seed in [0, 7] {
        let world = world(seed);
        let chunk = world.chunk(0, 0);
        assert!(world.surface_height(5, 7).unwrap() >= WATER, "seed {seed}");
        assert_eq!([0, 10].map(|y| chunk.block(5, y, 7).name()), ["Rock_Bedrock", "Rock_Slate"], "seed {seed}");
    }
}

/// The names of the blocks at these heights. A fluid stands for an empty block.
fn names(chunk: &Chunk, heights: Range<usize>) -> BTreeSet<&str> {
    let columns = (0..CHUNK_SIZE).flat_map(|x| (0..CHUNK_SIZE).map(move |z| chunk.column(x, z)));
    let runs = columns.flat_map(|column| column.runs());
    runs.filter(|run| run.heights.start < heights.end && heights.start < run.heights.end)
        .map(|run| run.fluid.filter(|_| run.block.is_empty()).map_or(run.block.name(), |fluid| fluid.name()))
        .collect()
}

#[test]
fn seed_0_has_every_feature_near_the_origin() {
    let world = world(0);
    let check = |feature: &str, [x, z]: [i32; 2], biome: &str, heights: Range<usize>, expected: &[&str]| {
        assert_eq!(world.biome_at(x, z).name(), biome, "{feature}");
        let position = ChunkPos::containing(x, z);
        let chunk = world.chunk(position.x, position.z);
        let found = names(&chunk, heights);
        assert!(expected.iter().all(|name| found.contains(name)), "{feature}: {found:?}");
    };
    let (above_sea, in_sea, deep) = (|| WATER..HEIGHT, || WATER - 10..WATER, || 0..WATER - 24);
    check("sea", [100, 150], "Coast", in_sea(), &["Water_Source", "Soil_Sand", "Plant_Seaweed_Grass"]);
    check("jetty", [90, 9], "Coast", above_sea(), &["Wood_Drywood_Planks", "Wood_Palm_Trunk"]);
    check("river", [-12, -92], "Meadow", in_sea(), &["Water_Source"]);
    check("ruin", [-21, 1], "Meadow", above_sea(), &["Rock_Marble_Brick", "Plant_Flower_Common_Violet"]);
    check("cave", [-100, 140], "Meadow", deep(), &["Empty", "Rock_Stone_Stalactite_Large", "Ore_Copper_Stone"]);
    check("forest", [-200, 150], "Forest", above_sea(), &["Wood_Oak_Trunk", "Wood_Maple_Trunk", "Plant_Fern"]);
    check("pond", [-85, 70], "Forest", above_sea(), &["Water_Source", "Soil_Mud"]);
    check("firs", [-80, -60], "Mountains", above_sea(), &["Wood_Fir_Trunk"]);
    check("peak", [-150, -140], "Mountains", 170..HEIGHT, &["Soil_Snow"]);
    check("mesa", [140, -200], "Badlands", above_sea(), &["Rock_Sandstone_Red", "Plant_Cactus_1"]);
}
