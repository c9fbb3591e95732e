//! How the command line ends on what it cannot or will not do: with a message and a status, never a panic or a hang.

mod extremes;
mod limits;
mod statuses;

use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

fn worldloom(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_worldloom"));
    command.args(arguments).env("NO_COLOR", "1");
    command
}

/// A pack whose world has this one biome. The strings `"1e999"` and `"-1e999"` are written as numbers.
fn pack(biome: &Value) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let text = biome.to_string().replace("\"1e999\"", "1e999").replace("\"-1e999\"", "-1e999");
    write(&folder, "HytaleGenerator/Biomes/Only.json", &text);
    write(&folder, "HytaleGenerator/WorldStructures/Test.json", r#"{"Type": "NoiseRange", "DefaultBiome": "Only"}"#);
    folder
}

fn write(pack: &TempDir, path: &str, text: &str) {
    let path = pack.path().join("Server").join(path);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

fn dump(pack: &TempDir, options: &[&str]) -> Output {
    worldloom(&["dump", "--strict", "--release=3"]).arg(pack.path()).args(options).output().unwrap()
}

/// The chunk 0,0, which both evaluators must make alike.
#[track_caller]
fn generates(biome: &Value) -> String {
    let pack = pack(biome);
    let [tuned, reference] = ["--engine=tuned", "--engine=reference"].map(|engine| {
        // The threads of a stream have less stack than the first.
        let output = dump(&pack, &[engine, "--threads=2", "--chunk=0,0"]);
        assert!(output.status.success(), "{}: {}", output.status, String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    });
    assert!(tuned == reference, "the evaluators differ");
    tuned
}

#[track_caller]
fn fails(output: &Output, status: i32, words: &[&str]) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{message}");
    assert!(output.stdout.is_empty());
    assert!(words.iter().all(|word| message.contains(word)), "{words:?} are not all in:\n{message}");
}

#[track_caller]
fn past_a_limit(biome: &Value, cause: &str) {
    fails(&dump(&pack(biome), &[]), 1, &["error[limit]", cause, ".json:1:"]);
}

fn with_terrain(density: Value) -> Value {
    json!({"Terrain": {"Type": "DAOTerrain", "Density": density}})
}

/// A biome of air with one candidate, at 4, 100, 4.
fn with_prop(prop: Value) -> Value {
    json!({"Props": [entry(json!({"Type": "List", "Positions": [{"X": 4, "Y": 100, "Z": 4}]}), prop)]})
}

fn entry(positions: Value, prop: Value) -> Value {
    json!({"Positions": positions, "Assignments": {"Type": "Constant", "Prop": prop}})
}

/// One block of gold wherever the pattern holds.
fn gold(pattern: Value) -> Value {
    json!({"Type": "Box", "Material": {"Solid": "Gold"}, "Pattern": pattern})
}

fn always() -> Value {
    json!({"Type": "Constant", "Value": true})
}

fn mesh(scale: Value) -> Value {
    json!({"Type": "Mesh2D", "PointGenerator": {"Type": "Mesh", "ScaleX": scale, "ScaleZ": scale}})
}

/// So many exports, of which each but the first wraps an import of the one before; and an import of the last.
fn chain(links: usize, first: Value, wrap: impl Fn(Value) -> Value) -> (Vec<Value>, Value) {
    let import = |number: usize| json!({"Type": "Imported", "Name": format!("Link{number}")});
    let link = |number: usize| {
        let mut node = number.checked_sub(1).map_or_else(|| first.clone(), |before| wrap(import(before)));
        node["ExportAs"] = format!("Link{number}").into();
        node
    };
    ((0..links).map(link).collect(), import(links - 1))
}

fn with_floating(mut biome: Value, densities: Vec<Value>) -> Value {
    biome["FloatingFunctionNodes"] = densities.into();
    biome
}
