//! `explain`, `stats`, `find`, `diff`, `profile` and `render --node`, on a valley with trees and flowers.
//!
//! The conformance tests hold the same answers to the blocks of every world case.

mod changes;
mod costs;
mod nodes;
mod places;
mod props;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;
use worldloom::{Packs, World};

const MEADOW: &str = "Biomes/Meadow.json";
const TREES: &str = "Assignments/Meadow_Trees.json";

fn mistake(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/conformance/mistakes").join(name).join("pack")
}

fn valley() -> PathBuf {
    mistake("_healthy")
}

fn world(seed: i64) -> World {
    Packs::open([valley()]).unwrap().only_world().unwrap().seed(seed).build().unwrap()
}

fn block_at(world: &World, [x, y, z]: [i32; 3]) -> String {
    world.chunk(x >> 5, z >> 5).block(x as usize % 32, y as usize, z as usize % 32).name().to_owned()
}

/// A pack that replaces one file of the valley.
fn edited(file: &str, edit: impl FnOnce(&mut Value)) -> TempDir {
    let (folder, file) = (tempfile::tempdir().unwrap(), Path::new("Server/HytaleGenerator").join(file));
    let mut json = fs::read(valley().join(&file)).map_or(Value::Null, |it| serde_json::from_slice(&it).unwrap());
    edit(&mut json);
    fs::create_dir_all(folder.path().join(&file).parent().unwrap()).unwrap();
    fs::write(folder.path().join(file), format!("{json:#}")).unwrap();
    folder
}

struct Answer {
    status: i32,
    out: String,
    error: String,
}

/// The words of `call` come after the packs, in a folder of its own.
fn ask(packs: &[&Path], call: &str) -> (Answer, TempDir) {
    let (mut words, folder) = (call.split(' '), tempfile::tempdir().unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_worldloom"));
    command.current_dir(&folder).args(words.next()).args(packs).arg("--world=Valley");
    let output =
        command.args(words.map(|word| if word == "VALLEY" { valley() } else { word.into() })).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (Answer { status: output.status.code().unwrap(), out, error }, folder)
}

#[track_caller]
fn json(packs: &[&Path], call: &str, status: i32) -> Value {
    let (answer, _) = ask(packs, &format!("{call} --format=json"));
    assert_eq!(answer.status, status, "{}", answer.error);
    serde_json::from_str(&answer.out).unwrap()
}

/// In the result if the status is 0, and else in the message.
#[track_caller]
fn says(packs: &[&Path], call: &str, status: i32, phrases: &[&str]) {
    let (Answer { status: own, out, error }, _) = ask(packs, call);
    assert_eq!(own, status, "{error}");
    let text = if status == 0 { out } else { error };
    assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{phrases:?} are not all in:\n{text}");
}

/// The width and the pixels of the `a.png` in a folder.
fn picture(folder: &TempDir) -> (usize, Vec<[u8; 4]>) {
    let file = std::io::Cursor::new(fs::read(folder.path().join("a.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut bytes).unwrap().width as usize, bytes.as_chunks().0.to_vec())
}

fn items(json: &Value) -> &[Value] {
    json.as_array().unwrap()
}

fn position(json: &Value) -> [i32; 3] {
    [0, 1, 2].map(|axis| json.get(axis).unwrap_or(&json[["x", "y", "z"][axis]]).as_i64().unwrap() as i32)
}

#[test]
fn wrong_calls_are_refused_before_any_work() {
    for (call, phrase) in [
        ("explain --at=1,320,1", "from 0 to 319"),
        ("explain --at=2147483647,0", "outside the world"),
        ("explain --at=1", "3 whole numbers"),
        ("stats --radius=1000000", "the limit is 16,777,216"),
        ("stats --seeds=1..100000", "the limit is 16,777,216"),
        ("find --biome=Dunes --seeds=-9223372036854775808..9223372036854775807", "1,000,000 seeds"),
        ("find --biome=Dunes --block=Soil_Sand", "cannot be used with"),
        ("diff", "--against"),
        ("diff --against VALLEY --out=Meadow.json", "must end in .png"),
        ("profile --radius=1000000", "the limit is 16,777,216"),
        ("render --node=Valley_Map --view=iso --out=a.png", "top or --view slice"),
    ] {
        says(&[&valley()], call, 2, &[phrase]);
    }
}
