//! Finding cases, and calling the command line for one.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use libtest_mimic::Failed;
use serde_json::Value;
use worldloom_noise::Simd;

#[derive(Clone)]
pub struct Case {
    /// Its path below the root, without `.json` or `/case.json`.
    pub name: String,
    pub kind: Kind,
    pub json: Value,
    /// The vector instructions to run it with, if not the best.
    level: Option<Simd>,
    file: PathBuf,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Value,
    World,
    Benchmark,
    Loading,
    Mistake,
}

impl Case {
    /// A case is a folder with a `case.json`, or else a JSON file.
    pub fn all_under(root: &Path, name: &str) -> Vec<Self> {
        let path = root.join(name);
        if path.join("case.json").is_file() {
            return vec![Self::read(name, path.join("case.json"))];
        }
        if !path.is_dir() {
            return name.strip_suffix(".json").map(|name| Self::read(name, path)).into_iter().collect();
        }
        let mut entries: Vec<_> = fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().file_name()).collect();
        entries.sort();
        let below = |entry: &std::ffi::OsString| format!("{name}/{}", entry.display());
        entries.iter().flat_map(|entry| Self::all_under(root, below(entry).trim_start_matches('/'))).collect()
    }

    fn read(name: &str, file: PathBuf) -> Self {
        let json: Value = serde_json::from_slice(&fs::read(&file).unwrap())
            .unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        let kind = match json["game"].as_str() {
            _ if json["kind"].is_string() => Kind::Value,
            _ if json["chunks"].is_array() => Kind::World,
            _ if json["area"].is_object() => Kind::Benchmark,
            Some("accepts" | "warns" | "refuses") => Kind::Loading,
            _ => Kind::Mistake,
        };
        Self { name: name.to_owned(), kind, json, level: None, file }
    }

    pub fn at(&self, level: Simd) -> Self {
        Self { level: Some(level), ..self.clone() }
    }

    pub fn release(&self) -> u32 {
        self.json["release"].as_u64().map_or(3, |number| number as u32)
    }

    pub fn beside(&self, path: &str) -> PathBuf {
        self.file.with_file_name(path)
    }

    /// A command under the case's release, with its packs and world if it has any.
    pub fn command(&self, subcommand: &str) -> Command {
        let mut command = worldloom();
        command.envs(self.level.map(|level| ("WORLDLOOM_VECTORS", level.to_string())));
        command.arg(subcommand).arg(format!("--release={}", self.release()));
        command.args(items(&self.json["packs"]).iter().map(|pack| self.beside(text(pack))));
        command.args(self.json["world"].as_str().map(|world| format!("--world={world}")));
        command
    }
}

/// The command line, under the emulator that `WORLDLOOM_EMULATOR` names, if any.
pub fn worldloom() -> Command {
    let binary = env!("CARGO_BIN_EXE_worldloom");
    let Some(emulator) = std::env::var_os("WORLDLOOM_EMULATOR") else { return Command::new(binary) };
    let mut command = Command::new(emulator);
    command.arg(binary);
    command
}

/// Runs a command that must end with one of these statuses.
pub fn run(command: &mut Command, statuses: &[i32]) -> Result<Output, Failed> {
    let output = command.output()?;
    if output.status.code().is_some_and(|code| statuses.contains(&code)) {
        return Ok(output);
    }
    Err(format!("{}, not {statuses:?}, from {command:?}\n{}", output.status, String::from_utf8_lossy(&output.stderr))
        .into())
}

/// None if it is not an array.
pub fn items(json: &Value) -> &[Value] {
    json.as_array().map_or(&[], Vec::as_slice)
}

/// Empty if it is not a string.
pub fn text(json: &Value) -> &str {
    json.as_str().unwrap_or_default()
}
