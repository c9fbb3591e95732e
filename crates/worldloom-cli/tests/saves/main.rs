//! `worldloom generate` and `verify`, and the commands that take `--save`.

mod existing;
mod reading;
mod stopping;
mod writing;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A working folder that starts as a copy of `tests/saves`.
struct Desk(TempDir);

struct Ran {
    status: i32,
    out: String,
    err: String,
}

type Files = BTreeMap<PathBuf, Vec<u8>>;

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for (path, bytes) in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/saves")) {
            desk.write(path, bytes);
        }
        desk
    }

    fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(&path).parent().unwrap()).unwrap();
        fs::write(self.path(path), content).unwrap();
    }

    fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.path(path)).unwrap()
    }

    fn replace(&self, path: &str, old: &str, new: &str) {
        let text = String::from_utf8(self.read(path)).unwrap();
        assert!(text.contains(old), "{path} has no {old}");
        self.write(path, text.replace(old, new));
    }

    fn files(&self, folder: &str) -> Files {
        files_in(&self.path(folder))
    }

    /// All its files, less the one thing that differs by design.
    fn world(&self, folder: &str) -> Files {
        let mut files = self.files(folder);
        let config = files.get_mut(Path::new("config.json")).unwrap();
        let mut json: Value = serde_json::from_slice(config).unwrap();
        json["UUID"].take();
        *config = json.to_string().into();
        files
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_worldloom"));
        command.current_dir(&self.0).args(arguments.split(' '));
        command
    }

    fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    /// The output of a command that must succeed.
    fn ok(&self, arguments: &str) -> String {
        let Ran { status, out, err } = self.run(arguments);
        assert_eq!(status, 0, "{arguments}: {err}");
        out
    }

    /// How many chunks it wrote, and how many it kept.
    fn generate(&self, arguments: &str) -> [u64; 2] {
        let report: Value = self.ok(&format!("generate pack --format json {arguments}")).parse().unwrap();
        ["written", "kept"].map(|key| report[key].as_u64().unwrap())
    }
}

impl Ran {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    fn assert(&self, status: i32, message: &str) {
        assert!(self.status == status && self.err.contains(message), "{message}? {}: {}", self.status, self.err);
    }
}

/// By their paths below the folder. None if there is no such folder.
fn files_in(root: &Path) -> Files {
    let (mut files, mut folders) = (Files::new(), vec![root.to_owned()]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
            match path.is_dir() {
                true => folders.push(path),
                false => _ = files.insert(path.strip_prefix(root).unwrap().to_owned(), fs::read(path).unwrap()),
            }
        }
    }
    files
}

/// The bytes of each chunk in a region file, by its slot.
fn chunks_in(region: &[u8]) -> BTreeMap<usize, &[u8]> {
    let number = |at: usize| u32::from_be_bytes(*region[at..].first_chunk().unwrap()) as usize;
    let start = |slot: usize| Some(32 + 4096 + number(32 + 4 * slot).checked_sub(1)? * 4096);
    (0..1024)
        .filter_map(|slot| start(slot).map(|start| (slot, &region[start..start + 8 + number(start + 4)])))
        .collect()
}

/// A save does not know which prefab an entity came from.
fn without_prefabs(dump: &str) -> Vec<&str> {
    dump.lines().map(|line| if line.starts_with("entity ") { line.rsplit_once(' ').unwrap().0 } else { line }).collect()
}
