//! Worlds that are there already.

use std::path::Path;

use crate::{Desk, chunks_in};

const CONFIG: &str = "world/config.json";
const REGION: &str = "world/chunks/0.0.region.bin";

/// With a world that has the chunk 0,0.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.generate("--out world --world Camps --seed 7 --chunk 0,0");
    desk
}

/// The files of `format-1` were written by version 0.1.0, and must never be written anew.
#[test]
fn a_world_of_the_first_format_is_read_checked_and_added_to() {
    let desk = Desk::new();
    assert!(desk.ok("verify pack --save format-1").contains("2 chunks: 2 identical"));
    let before = desk.files("format-1");
    assert_eq!(desk.generate("--out format-1 --area 0,0,3,1"), [1, 2]);
    for file in ["config.json", "worldloom.json"].map(Path::new) {
        assert_eq!(desk.files("format-1")[file], before[file]);
    }
    desk.replace("pack/Server/Prefabs/Camp.prefab.json", "Chest", "Crate");
    desk.run("generate pack --out format-1").assert(1, "`Tests:Camps` has changed");
}

#[test]
fn chunks_that_are_there_stay_byte_for_byte_unless_they_are_to_be_overwritten() {
    let desk = desk();
    // These are as good as built on.
    desk.generate("--out other --world Camps --seed 8 --chunk 1,0 --chunk 5,5");
    let theirs = desk.read("other/chunks/0.0.region.bin");
    desk.write(REGION, &theirs);
    assert_eq!(desk.generate("--out world --area 0,0,3,1"), [2, 1]);
    let (after, theirs) = (desk.read(REGION), chunks_in(&theirs));
    assert!(chunks_in(&after).into_keys().eq([0, 1, 2, 165]));
    assert!([1, 165].iter().all(|slot| chunks_in(&after)[slot] == theirs[slot]));

    assert_eq!(desk.generate("--out world --area 0,0,3,1"), [0, 3]);
    assert!(desk.read(REGION) == after);

    assert_eq!(desk.generate("--out world --area 0,0,3,1 --overwrite"), [3, 0]);
    assert!(desk.ok("verify pack --save world --area 0,0,3,1").contains("3 identical"));
    assert!(chunks_in(&desk.read(REGION))[&165] == theirs[&165]);
}

#[test]
fn the_configuration_gives_the_world_and_the_seed_and_is_kept() {
    let generator = r#""WorldGen": {"Type": "HytaleGenerator", "WorldStructure": "Other""#;
    for (rest, seed) in [
        (r#"}, "Seed": 1781648297615"#, "--seed 1781648297615"),
        (r#", "SeedOverride": "text"}, "Seed": 1"#, "--seed-text text"),
    ] {
        let (desk, config) = (Desk::new(), format!("{{\r\n\t\"Rule\": 1.50, {generator}{rest}}}"));
        desk.write(CONFIG, &config);
        desk.generate("--out world --chunk 0,0");
        assert_eq!(desk.read(CONFIG), config.as_bytes());
        assert!(desk.ok(&format!("verify pack --save world --world Other {seed}")).contains("1 identical"));
    }

    let desk = Desk::new();
    desk.write(CONFIG, format!("{{\"Rule\": 1.50, {generator}}}}}"));
    desk.generate("--out world --chunk 0,0 --seed 9");
    assert_eq!(desk.read(CONFIG), format!("{{\n  \"Seed\": 9,\"Rule\": 1.50, {generator}}}}}").as_bytes());
}

#[test]
fn another_world_than_before_is_refused_with_the_cause_and_nothing_is_touched() {
    let generator = r#""Type": "HytaleGenerator""#;
    let biome = "pack/Server/HytaleGenerator/Biomes/Shore.json";
    for (edit, options, cause) in [
        (None, " --seed 8", "has the seed 7, not 8"),
        (None, " --seed 8 --overwrite", "has the seed 7, not 8"),
        (None, " --world Other", "has the world structure `Camps`, not `Other`"),
        (None, " --release 4 --approximate", "for Update 3, not 4"),
        (None, " mod", "from other packs: `mod` is new"),
        (Some([biome, "Rock_Stone", "Rock_Chalk"]), "", "from other packs: `Tests:Camps` has changed"),
        (Some([CONFIG, r#""Seed": 7"#, r#""Seed": 8"#]), "", "generated with the seed 7, not 8"),
        (Some([CONFIG, r#""Seed": 7,"#, ""]), "", "its config.json has no `Seed`"),
        (Some([CONFIG, r#""Seed": 7"#, r#""Seed": "7""#]), "", "`Seed` must be a whole number"),
        (Some([CONFIG, generator, r#""Type": "Hytale""#]), "", "the game's first-generation generator"),
        (Some([CONFIG, "WorldGen", "NoWorldGen"]), "", "the game's first-generation generator"),
        (Some([CONFIG, "Camps", "Gone"]), "", "`Gone`, which is not in these packs"),
        (Some([CONFIG, generator, r#""Type": "Flat""#]), "", "the `Flat` generator"),
        (Some([CONFIG, r#""Type": "Hytale""#, r#""Type": "RocksDb""#]), "", "in the store `RocksDb`"),
        (Some([CONFIG, r#""Version": 4"#, r#""Version": 5"#]), "", "has version 5"),
        (Some([CONFIG, "\n}", ""]), "", "config.json:"),
        (Some(["world/worldloom.json", r#""format": 1"#, r#""format": 2"#]), "", "needs a newer worldloom"),
        (Some(["world/worldloom.json", "packs", "sacks"]), "", "it is damaged"),
    ] {
        let desk = desk();
        desk.write("mod/Server/HytaleGenerator/Biomes/Shore.json", desk.read(biome));
        edit.inspect(|[file, old, new]| desk.replace(file, old, new));
        let before = desk.files("world");
        desk.run(&format!("generate pack{options} --out world --chunk 40,0")).assert(1, cause);
        assert!(desk.files("world") == before, "{cause}");
    }
}

#[test]
fn chunks_without_a_configuration_are_not_added_to() {
    let desk = desk();
    std::fs::remove_file(desk.path(CONFIG)).unwrap();
    desk.run("generate pack --out world --world Camps --seed 7").assert(1, "it has chunks but no config.json");
}

#[test]
fn a_pack_may_move() {
    let desk = desk();
    std::fs::rename(desk.path("pack"), desk.path("moved")).unwrap();
    assert!(desk.ok("generate moved --out world --chunk 1,0").contains("wrote 1 chunk "));
}

#[test]
fn a_damaged_region_is_left_as_it_is_and_the_others_are_written() {
    for (length, cause) in [(100, "0.0.region.bin: it is cut short"), (4200, "chunk 0,0: the file ends within it")] {
        let desk = desk();
        let damaged = &desk.read(REGION)[..length];
        desk.write(REGION, damaged);
        let ran = desk.run("generate pack --out world --area 31,0,2,1");
        ran.assert(1, cause);
        assert!(ran.out.contains("wrote 1 chunk ") && desk.read(REGION) == damaged);
        desk.run("generate pack --out world --chunk 0,0").assert(1, cause);
    }
}

#[test]
fn overwriting_mends_a_damaged_chunk() {
    let desk = desk();
    let whole = desk.read(REGION);
    desk.write(REGION, &whole[..4200]);
    desk.generate("--out world --chunk 0,0 --overwrite");
    assert!(desk.read(REGION) == whole);
}
