//! New worlds.

use serde_json::{Value, json};

use crate::{Desk, without_prefabs};

const WORLD: &str = "--world Camps --seed 7";

#[test]
fn a_world_reads_back_equal_to_the_dump() {
    let desk = Desk::new();
    assert_eq!(desk.generate(&format!("--out world {WORLD} --radius 64")), [16, 0]);
    let generated = desk.ok(&format!("dump pack {WORLD} --radius 64"));
    for part in ["\nentity ", ",state", ",s15", ",r", "Water_Source,l1", "Env_Shore", "ff4080c0"] {
        assert!(generated.contains(part), "the pack makes no {part}");
    }
    assert!(without_prefabs(&desk.ok("dump --save world")) == without_prefabs(&generated));
    assert!(desk.ok("verify pack --save world").contains("16 chunks: 16 identical"));
}

#[test]
fn each_new_world_has_a_configuration_with_a_uuid_of_its_own() {
    let desk = Desk::new();
    let [first, second] = ["a", "deep/b"].map(|folder| {
        desk.generate(&format!("--out {folder} --world Camps --seed -5000000000 --chunk 0,0"));
        let mut config: Value = serde_json::from_slice(&desk.read(&format!("{folder}/config.json"))).unwrap();
        let uuid = config["UUID"]["$binary"].take();
        let expected = json!({
            "Version": 4,
            "UUID": { "$binary": null, "$type": "04" },
            "Seed": -5_000_000_000i64,
            "WorldGen": { "Type": "HytaleGenerator", "WorldStructure": "Camps" },
            "ChunkStorage": { "Type": "Hytale" },
        });
        assert_eq!(config, expected);
        uuid
    });
    assert!(first != second && first.as_str().unwrap().len() == 24);
}

#[test]
fn the_bytes_depend_on_neither_threads_nor_evaluator_nor_the_order_of_runs() {
    let desk = Desk::new();
    desk.generate(&format!("--out a {WORLD} --area=-2,0,4,2 --threads 1"));
    desk.generate(&format!("--out b {WORLD} --chunk=1,1 --chunk=-1,0 --chunk=1,1 --engine reference"));
    assert_eq!(desk.generate("--out b --area=-2,0,4,2 --threads 3"), [6, 2]);
    assert!(desk.world("a") == desk.world("b"));
}

#[test]
fn three_shards_at_once_make_the_world_of_one_run() {
    let (desk, options) = (Desk::new(), format!("{WORLD} --area=-40,-1,80,2"));
    desk.generate(&format!("--out whole {options}"));
    let (desk, options) = (&desk, &options);
    let counts = std::thread::scope(|scope| {
        let shard = |index| scope.spawn(move || desk.generate(&format!("--out shared {options} --shard {index}/3")));
        [0, 1, 2].map(shard).map(|shard| shard.join().unwrap())
    });
    assert_eq!(counts, [[64, 0], [48, 0], [48, 0]]);
    assert!(desk.world("shared") == desk.world("whole"));

    assert_eq!(desk.generate(&format!("--out shared {options} --shard 99/100")), [0, 0]);
    desk.run("generate pack --out shared --shard 3/3").assert(2, "with I from 0 to N - 1");
}

#[test]
fn it_tells_what_an_owner_must_know() {
    let desk = Desk::new();
    let ran = desk.run(&format!("generate pack --out world {WORLD} --area=-1,0,2,1"));
    ran.assert(0, "the server must be stopped");
    ran.assert(0, "region -1.0: 1/2 chunks, ");
    ran.assert(0, " left, about 8.00 KiB in all");
    assert_eq!(ran.err.matches("without the game's own pack").count(), 1);
    assert!(ran.out.starts_with("world: wrote 2 chunks (8.00 KiB) in "), "{}", ran.out);
}

#[test]
fn blocks_that_are_not_known_to_be_the_games_need_consent() {
    let (desk, command) = (Desk::new(), format!("generate pack --out world {WORLD} --chunk 0,0 --release 5"));
    desk.run(&command).assert(1, "may not join on; --approximate");
    assert!(!desk.path("world").exists());
    desk.run(&format!("{command} --approximate")).assert(0, "may not join on");
}

#[test]
fn what_is_no_place_for_a_world_is_refused() {
    let desk = Desk::new();
    desk.write("server/universe/worlds/default/config.json", "{}");
    let before = desk.files("");
    desk.run(&format!("generate pack {WORLD} --out server")).assert(1, "name one of the worlds in");
    desk.run(&format!("generate pack {WORLD} --out pack/manifest.json")).assert(1, "a world is a folder");
    desk.run(&format!("generate pack {WORLD} --out world --radius 900000")).assert(2, "at most 262,144 regions");
    assert!(desk.files("") == before);
}
