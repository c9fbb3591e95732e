//! Naming packs on the command line: the installed game with its registries, `list` and `convert`.

mod check;

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;
use worldloom_pack::Pack;

/// A working folder that is also the user's home.
struct Home(TempDir);

struct Run {
    succeeded: bool,
    out: String,
    err: String,
}

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write_pack(&self, path: &str, files: &[(&str, Value)]) {
        let files = files.iter().map(|(path, json)| (path.to_string(), json.to_string().into_bytes()));
        Pack::from_files("test", files).write(&self.0.path().join(path)).unwrap();
    }

    fn install_game(&self) {
        let files = [
            ("manifest.json", json!({ "Group": "Hytale", "Name": "Hytale" })),
            ("Server/Item/Items/Rock_Grey.json", json!({ "BlockType": { "ParticleColor": "#123456" } })),
            ("Server/Item/Block/Fluids/Brine.json", json!({ "MaxFluidLevel": 3 })),
            ("Server/Environments/Env_Moor.json", json!({})),
        ];
        let data = if cfg!(target_os = "macos") { "Library/Application Support" } else { "." };
        self.write_pack(&format!("{data}/Hytale/install/release/package/game/latest/Assets.zip"), &files);
    }

    fn run(&self, arguments: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_worldloom"));
        command.envs(["HOME", "APPDATA", "XDG_DATA_HOME"].map(|name| (name, self.0.path())));
        let output = command.args(arguments.split(' ')).current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { succeeded: output.status.success(), out: text(output.stdout), err: text(output.stderr) }
    }

    fn result(&self, arguments: &str) -> String {
        let run = self.run(arguments);
        assert!(run.succeeded, "{arguments}: {}", run.err);
        run.out
    }
}

const WORLD: &str = "Server/HytaleGenerator/WorldStructures/Moor.json";

/// Noise with one material where it is positive, and another elsewhere.
fn world(solid: Value, empty: Value, environment: &str) -> Value {
    let constant = |material| json!({ "Type": "Constant", "Material": material });
    json!({ "Type": "NoiseRange", "DefaultBiome": {
        "Terrain": { "Type": "DAOTerrain", "Density": { "Type": "SimplexNoise2D", "Scale": 9, "ExportAs": "Shape" } },
        "MaterialProvider": { "Type": "Solidity", "Solid": constant(solid), "Empty": constant(empty) },
        "EnvironmentProvider": { "Type": "Constant", "Environment": environment },
    } })
}

#[test]
fn the_games_registries_spell_names_and_give_levels() {
    let home = Home::new();
    home.write_pack("mod", &[(WORLD, world(json!({ "Solid": "rock_grey" }), json!({ "Fluid": "BRINE" }), "env_moor"))]);
    assert!(home.run("dump --game mod").err.contains("not installed"));
    home.install_game();
    let respelled = [("rock_grey", "Rock_Grey"), ("BRINE,l8", "Brine,l3"), ("env_moor", "Env_Moor")];
    let expected = respelled.iter().fold(home.result("dump mod"), |dump, (written, proper)| {
        assert!(dump.contains(written), "{written}");
        dump.replace(written, proper)
    });
    assert!(home.result("dump --game mod") == expected);
}

#[test]
fn an_unknown_name_becomes_what_the_game_makes_of_it() {
    let home = Home::new();
    home.install_game();
    home.write_pack("odd", &[(WORLD, world(json!({ "Solid": "Rock_Gray" }), json!({ "Fluid": "Tar" }), "Env_Mor"))]);
    home.write_pack("plain", &[(WORLD, world(json!({}), json!({ "Fluid": "Unknown" }), "Unknown"))]);
    let run = home.run("dump --game odd --warnings");
    assert!(run.out == home.result("dump plain"));
    for words in ["no block `Rock_Gray`", "mean `Rock_Grey`", "no fluid `Tar`", "mean `Env_Moor`"] {
        assert!(run.err.contains(words), "{}", run.err);
    }
}

#[test]
fn a_dangling_import_points_to_the_game_unless_it_is_there() {
    let home = Home::new();
    home.install_game();
    let map = json!({ "Type": "Imported", "Name": "Biome-Map" });
    home.write_pack("mod", &[(WORLD, json!({ "Type": "NoiseRange", "DefaultBiome": {}, "Density": map }))]);
    assert!(home.run("dump mod --warnings").err.contains("--game"));
    assert!(!home.run("dump --game mod --warnings").err.contains("--game"));
}

#[test]
fn a_seed_can_be_text() {
    let home = Home::new();
    home.write_pack("mod", &[(WORLD, world(json!({ "Solid": "A" }), json!({}), "B"))]);
    let by_text = home.result("dump mod --seed-text hello");
    assert!(by_text == home.result("dump mod --seed 99162353") && by_text != home.result("dump mod"));
}

#[test]
fn the_list_names_the_pack_that_wins() {
    let home = Home::new();
    let moor = (WORLD, world(json!({}), json!({}), ""));
    let instance = json!({ "Seed": 4, "WorldGen": { "Type": "HytaleGenerator", "WorldStructure": "Moor" } });
    home.write_pack("base", &[moor.clone(), ("Server/Instances/Visit/instance.bson", instance)]);
    home.write_pack("mod.zip", &[moor]);
    let list: Value = serde_json::from_str(&home.result("list base mod.zip --format json")).unwrap();
    assert_eq!(list["worlds"], json!([{ "name": "Moor", "pack": "mod.zip", "file": WORLD }]));
    assert_eq!(list["instances"], json!([{ "name": "Visit", "world": "Moor", "seed": 4, "pack": "base" }]));
    assert!(home.result("list base mod.zip").ends_with("exports:\n  Shape  density  mod.zip\n"));
}

#[test]
fn a_loose_file_converts_to_a_pack_with_the_same_blocks() {
    let home = Home::new();
    let part = |[x, y, z]: [i32; 3], name| json!({ "Type": "Box", "Range": { "X": x, "Y": y, "Z": z }, "Material": { "Solid": name } });
    let hut = json!({ "Type": "Union", "Props": { "walls": part([5, 3, 5], "Planks"), "chimney": part([2, 5, 1], "Brick") } });
    fs::write(home.0.path().join("hut.json"), hut.to_string()).unwrap();
    let blocks = home.result("dump hut.json");
    assert!(blocks.contains("3:Planks") && blocks.contains("5:Brick"));
    for out in ["pack", "pack.zip"] {
        home.result(&format!("convert hut.json --out {out}"));
        assert!(home.result(&format!("dump --strict {out}")) == blocks);
    }
    assert_eq!(home.result("convert --shorthand pack --out again"), "wrote again\n");
    assert!(!home.run("convert hut.json --out pack").succeeded);
}

/// The conformance tests hold the blocks of each case's shorthand to the game's.
#[test]
fn every_shorthand_case_gives_the_same_blocks_once_it_is_converted() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/conformance/shorthand");
    let cases: Vec<_> = cases.read_dir().unwrap().map(|case| case.unwrap().path()).filter(|it| it.is_dir()).collect();
    assert!(!cases.is_empty());
    for folder in cases {
        let home = Home::new();
        Pack::open(&folder.join("pack")).unwrap().write(&home.0.path().join("source")).unwrap();
        let case: Value = serde_json::from_slice(&fs::read(folder.join("case.json")).unwrap()).unwrap();
        let chunks = case["chunks"].as_array().unwrap().iter().map(|at| format!(" --chunk={},{}", at[0], at[1]));
        let dump = format!("dump --seed={}{}", case["seed"], chunks.collect::<String>());
        home.result("convert --shorthand source --out converted");
        let blocks = home.result(&format!("{dump} --strict converted"));
        assert!(blocks == home.result(&format!("{dump} --shorthand source")), "{}", folder.display());
        assert_eq!(home.result("convert --shorthand converted --out again"), "wrote again\n");
    }
}

#[test]
fn a_map_has_the_colours_of_the_games_blocks() {
    let home = Home::new();
    home.install_game();
    let rock = json!({ "Solid": "Rock_Grey" });
    home.write_pack("mod", &[(WORLD, world(rock.clone(), rock, "Env_Moor"))]);
    let map = |texture: &str| {
        let item = json!({ "Parent": "super", "BlockType": { "TextureComputedColor": format!("#{texture}") } });
        home.write_pack(texture, &[("Server/Item/Items/Rock_Grey.json", item)]);
        home.result(&format!("render --game mod {texture} --chunk=0,0 --out map.png"));
        fs::read(home.0.path().join("map.png")).unwrap()
    };
    // Without a texture's colour, the block has that of its particles.
    let by_particles = map("none");
    assert!(map("123456") == by_particles && map("654321") != by_particles);
}

#[test]
fn the_library_takes_a_folder_of_mods_too() {
    let home = Home::new();
    home.write_pack(
        "mods/moor.zip",
        &[("manifest.json", json!({ "Name": "Moor" })), (WORLD, world(json!({}), json!({}), "A"))],
    );
    assert!(worldloom::Packs::open([home.0.path().join("mods")]).unwrap().world_names().eq(["Moor"]));
}
