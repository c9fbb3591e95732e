//! A world's folder.
//!
//! ```text
//! config.json                   the game's: generator, seed and rules
//! chunks/<x>.<z>.region.bin     the game's
//! worldloom.json                ours: what the chunks were generated from
//! .worldloom/<name>.lock        ours: empty files that runs lock
//! ```

mod config;
mod draft;
mod identity;
mod locked;
mod reader;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

pub use config::Config;
use draft::Draft;
pub use identity::Identity;
pub use locked::LockedRegion;
pub use reader::{Reader, Survey};

use crate::error::{unreadable, unwritable};
use crate::region::{RegionFile, slot_of};
use crate::{Cause, Error, Part, RegionPos};

const CONFIG: &str = "config.json";
const CHUNKS: &str = "chunks";
const RECORD: &str = "worldloom.json";
const LOCKS: &str = ".worldloom";

#[derive(Clone, Debug)]
pub struct WorldFolder(PathBuf);

impl WorldFolder {
    /// The folder need not exist yet.
    pub fn new(path: &Path) -> Result<Self, Error> {
        let worlds = path.join("universe").join("worlds");
        if worlds.is_dir() {
            let cause = format!("this is a server's folder; name one of the worlds in {}", worlds.display());
            return Err(Cause::new(cause).at(path));
        }
        if path.exists() && !path.is_dir() {
            return Err(Cause::new("a world is a folder, and this is not one").at(path));
        }
        Ok(Self(path.to_owned()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Nothing if there is no such file.
    pub fn config(&self) -> Result<Option<Config>, Error> {
        Config::read(&self.0)
    }

    /// Makes this a world of that identity, or refuses if it is another. Gives the `Seed` of its configuration.
    pub fn claim(&self, identity: &Identity) -> Result<i64, Error> {
        // A refusal leaves no trace. The lock is against a run that starts at the same time.
        self.check(identity)?;
        let (path, lock) = self.lock_file("world")?;
        lock.lock().map_err(|error| unlockable(error).at(&path))?;
        let config = self.check(identity)?;

        let write = |name: &str, text: String| Draft::replace(&self.0.join(name), text.as_bytes());
        match &config {
            None => write(CONFIG, config::new_text(identity))?,
            Some(config) if config.world_seed().is_none() => write(CONFIG, config.with_seed(identity.seed))?,
            Some(_) => {}
        }
        if !self.0.join(RECORD).exists() {
            write(RECORD, identity.to_text())?;
        }
        let chunks = self.0.join(CHUNKS);
        fs::create_dir_all(&chunks).map_err(|error| unwritable(error).at(&chunks))?;
        Ok(config.and_then(|config| config.world_seed()).unwrap_or(identity.seed))
    }

    fn check(&self, identity: &Identity) -> Result<Option<Config>, Error> {
        // Another run may be creating the world, and it writes no region before the configuration.
        let has_chunks = !self.regions()?.is_empty();
        let config = self.config()?;
        let unknown = |what: &str| {
            let cause = format!("{what}, so new chunks might not join on; put that right, or choose another folder");
            Err(Cause::new(cause).at(&self.0))
        };
        match &config {
            Some(config) => {
                config.check_writable()?;
                config.check_is(&identity.structure, identity.seed)?;
                if has_chunks && config.choice()?.seed.is_none() {
                    return unknown("it has chunks, but its config.json has no `Seed`");
                }
            }
            None if has_chunks => return unknown("it has chunks but no config.json"),
            None if self.0.join("config.json.bak").exists() => return unknown("it has only a config.json.bak"),
            None => {}
        }
        identity.check_record(&self.0.join(RECORD))?;
        Ok(config)
    }

    /// Those that have a file, in order.
    pub fn regions(&self) -> Result<Vec<RegionPos>, Error> {
        let folder = self.0.join(CHUNKS);
        let names = fs::read_dir(&folder).and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
        let names: Vec<_> = match names {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            names => names.map_err(|error| unreadable(error).at(&folder))?,
        };
        let mut regions: Vec<_> = names.iter().filter_map(|name| RegionPos::of_file_name(name.to_str()?)).collect();
        regions.sort();
        Ok(regions)
    }

    /// Those of some chunks that the world lacks at this moment, or whose bytes cannot be found.
    pub fn lacking(&self, part: Part) -> Result<Part, Error> {
        let file = self.open(part.region)?;
        Ok(part.filter(|chunk| !file.has(slot_of(chunk)) || file.damage(slot_of(chunk)).is_some()))
    }

    fn region_path(&self, region: RegionPos) -> PathBuf {
        self.0.join(CHUNKS).join(region.file_name())
    }

    fn open(&self, region: RegionPos) -> Result<RegionFile, Error> {
        let path = self.region_path(region);
        RegionFile::open(&path).map_err(|cause| cause.at(&path))
    }

    /// The system frees a lock when its holder ends in any way. The files stay, as removing one would let two runs each
    /// lock a file of that name.
    fn lock_file(&self, name: &str) -> Result<(PathBuf, File), Error> {
        let folder = self.0.join(LOCKS);
        fs::create_dir_all(&folder).map_err(|error| unwritable(error).at(&self.0))?;
        let path = folder.join(format!("{name}.lock"));
        let file = File::options().write(true).create(true).truncate(false).open(&path);
        file.map_err(|error| unwritable(error).at(&path)).map(|file| (path, file))
    }
}

fn unlockable(error: io::Error) -> Cause {
    Cause::new(format_args!("it cannot be locked: {error}; the folder must be on a file system that has locks"))
}

/// One of the folder's small files. Nothing if it does not exist.
fn read_small(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(found) if !found.is_file() || found.len() > worldloom_pack::limits::ASSET_BYTES => {
            Err(Cause::new("it is not a file, or is far too large").at(path))
        }
        _ => fs::read(path).map(Some).map_err(|error| unreadable(error).at(path)),
    }
}
