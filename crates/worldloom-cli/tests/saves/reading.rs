//! `dump --save`, `render --save` and `verify`.

use serde_json::{Value, json};

use crate::Desk;

const REGION: &str = "world/chunks/0.0.region.bin";

/// With a world of the chunks from -1,0 to 1,1.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.generate("--out world --world Camps --seed 7 --area=-1,0,3,2");
    desk
}

fn positions(dump: &str) -> Vec<&str> {
    dump.lines().filter_map(|line| line.strip_prefix("chunk ")).collect()
}

fn report(desk: &Desk) -> Value {
    let ran = desk.run("verify pack --save world --format json");
    assert_eq!(ran.status, 1, "{}", ran.err);
    ran.out.parse().unwrap()
}

#[test]
fn an_area_gives_the_chunks_that_are_there_and_one_that_is_named_must_be() {
    let desk = desk();
    assert_eq!(positions(&desk.ok("dump --save world")), ["-1 0", "0 0", "1 0", "-1 1", "0 1", "1 1"]);
    assert_eq!(positions(&desk.ok("dump --save world --area 1,-5,9,9")), ["1 0", "1 1"]);
    let ran = desk.run("dump --save world --chunk 1,1 --chunk 9,9 --chunk=-1,0");
    ran.assert(1, "chunk 9,9: it is not in the save");
    assert_eq!(positions(&ran.out), ["1 1", "-1 0"]);

    desk.run("dump --save world --area 9,9,2,2").assert(1, "world has no chunks in that place");
    desk.run("dump --save pack").assert(1, "this is not a world's folder");
    desk.run("dump --save world --seed 1").assert(2, "cannot be used with");
}

#[test]
fn a_save_is_drawn_as_its_world_is() {
    let desk = desk();
    for view in ["top", "iso", "slice", "height"] {
        desk.ok(&format!("render --save world --view {view} --scale 1 --out saved.png"));
        desk.ok(&format!("render pack --world Camps --seed 7 --area=-1,0,3,2 --view {view} --scale 1 --out made.png"));
        assert!(desk.read("saved.png") == desk.read("made.png"), "{view}");
        let wider = desk.ok(&format!("render --save world --view {view} --scale 1 --radius 96 --out saved.png"));
        assert!(wider.contains("x -96 to 95"), "{wider}");
    }
    desk.run("render --save world --view biomes --out saved.png").assert(2, "a save holds no biomes");
}

#[test]
fn the_chunks_of_any_generator_are_read_but_only_ours_are_compared() {
    let desk = desk();
    desk.replace("world/config.json", "HytaleGenerator", "Hytale");
    assert_eq!(positions(&desk.ok("dump --save world")).len(), 6);
    desk.run("verify pack --save world").assert(1, "first-generation generator");
    desk.replace("world/config.json", r#""Hytale""#, r#""RocksDb""#);
    desk.run("dump --save world").assert(1, "in the store `RocksDb`");
}

#[test]
fn damage_is_named_and_skipped() {
    let desk = desk();
    let mut region = desk.read(REGION);
    region[32 + 4096 + 8] ^= 1;
    desk.write(REGION, region);
    desk.write("world/chunks/-1.0.region.bin", [7; 5000]);
    let causes = ["-1.0.region.bin: it is not a region file", "0.0.region.bin: chunk 0,0: it cannot be decompressed"];

    let (dump, render) = (desk.run("dump --save world"), desk.run("render --save world --out map.png"));
    for cause in causes {
        dump.assert(1, cause);
        render.assert(1, cause);
    }
    assert_eq!(positions(&dump.out), ["1 0", "0 1", "1 1"]);
    assert!(desk.read("map.png").starts_with(b"\x89PNG"));

    let report = report(&desk);
    assert_eq!([&report["chunks"], &report["identical"]], [3, 3]);
    assert!((0..2).all(|index| report["skipped"][index].as_str().unwrap().starts_with(causes[index])), "{report}");
}

#[test]
fn each_kind_of_difference_is_counted_apart() {
    let (biome, prefab) = ("pack/Server/HytaleGenerator/Biomes/Shore.json", "pack/Server/Prefabs/Camp.prefab.json");
    let dump = desk().ok("dump --save world");
    let cells = |value: &str| -> u64 {
        let runs = dump.split_whitespace().filter_map(|run| run.split_once(':'));
        runs.filter(|run| run.1.starts_with(value)).map(|run| run.0.parse::<u64>().unwrap()).sum()
    };
    let (posts, entities) = (cells("Wood_Post"), dump.matches("\nentity ").count() as u64);
    for (file, old, new, kind, count) in [
        (prefab, "Wood_Post", "Wood_Pole", "blocks", posts),
        (biome, "Water_Source", "Lava_Source", "fluids", cells("Water_Source")),
        (prefab, r#""support": 15"#, r#""support": 2"#, "support", posts),
        (prefab, r#""support": 15"#, r#""support": 15, "components": {"Components": {}}"#, "states", posts),
        (biome, "#4080c0", "#4080c1", "tints", 6 * 1024),
        (biome, "Env_Shore", "Env_Beach", "environments", 6 * 1024 * 320),
        (prefab, r#""Y": 1.0"#, r#""Y": 2.0"#, "entities", entities),
    ] {
        let desk = desk();
        desk.replace(file, old, new);
        let report = report(&desk);
        let mut counts = report["counts"].as_object().unwrap().clone();
        counts.retain(|_, count| *count != 0);
        assert_eq!(Value::from(counts), json!({ kind: count }));
        let different = report["different"].as_array().unwrap().len();
        assert_eq!(report["only_fluids"], if kind == "fluids" { different } else { 0 });
    }
}

#[test]
fn the_report_tells_how_to_make_the_same_chunks_and_nothing_of_the_machine() {
    let desk = desk();
    desk.replace("pack/Server/HytaleGenerator/Biomes/Shore.json", "#4080c0", "#4080c1");
    desk.write("world/chunks/5.5.region.bin", "damaged");
    let ran = crate::Ran::of(desk.command("verify").arg(desk.path("pack")).arg("--save").arg(desk.path("world")));
    ran.assert(1, "the save differs from what the packs make in 6 of its chunks");
    for line in [
        concat!("worldloom ", env!("CARGO_PKG_VERSION"), ", matching Update 3, without the game's registries\n"),
        "world Camps, seed 7\n",
        " Tests:Camps\n",
        "6 chunks: 0 identical, 0 different only in fluids, 6 different otherwise\n",
        "  chunk -1,0: tints 1024; as at -32,0,0\n",
        "6144 generated ff4080c1, saved ff4080c0, first at -32,0,0\n",
        "\n  5.5.region.bin: it is cut short\n",
    ] {
        assert!(ran.out.contains(line), "{line} is not in\n{}", ran.out);
    }
    assert!(!ran.out.contains(desk.0.path().to_str().unwrap()));
}
