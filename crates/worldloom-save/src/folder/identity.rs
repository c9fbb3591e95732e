//! What a world's chunks are generated from, which `worldloom.json` records so that later runs can keep to it.
//!
//! `docs/saves.md` describes the file. Every version of it must stay readable.

use std::path::Path;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use worldloom_pack::Assets;

use super::read_small;
use crate::error::{refuse, unreadable};
use crate::{Cause, Error};

const FORMAT: u64 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Identity {
    format: u64,
    /// The version that first wrote into the world.
    worldloom: String,
    #[serde(rename = "world")]
    pub(super) structure: String,
    pub(super) seed: i64,
    release: u32,
    packs: Vec<PackDigest>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct PackDigest {
    /// Only for messages, since a pack has other paths on other machines.
    name: String,
    sha256: String,
}

impl Identity {
    /// The world must have been built from `assets`, as that tells which prefabs it uses.
    pub fn new(assets: &Assets, structure: &str, seed: i64) -> Result<Self, Error> {
        let packs = (0..assets.packs().len()).filter_map(|pack| PackDigest::of(assets, pack).transpose());
        Ok(Self {
            format: FORMAT,
            worldloom: env!("CARGO_PKG_VERSION").to_owned(),
            structure: structure.to_owned(),
            seed,
            release: assets.release.number(),
            packs: packs.collect::<Result<_, _>>()?,
        })
    }

    /// The name and digest of each pack.
    pub fn packs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.packs.iter().map(|pack| (pack.name.as_str(), pack.sha256.as_str()))
    }

    pub(super) fn to_text(&self) -> String {
        format!("{:#}\n", serde_json::json!(self))
    }

    /// Fails if there is a record of another identity.
    pub(super) fn check_record(&self, path: &Path) -> Result<(), Error> {
        let Some(bytes) = read_small(path)? else { return Ok(()) };
        self.check_is(&bytes).map_err(|cause| {
            let advice = "Choose another folder, or delete this file to go on with land that may not join";
            Cause::new(format_args!("{cause}. {advice}")).at(path)
        })
    }

    fn check_is(&self, record: &[u8]) -> Result<(), Cause> {
        let damaged = |error| Cause::new(format_args!("it is damaged: {error}"));
        let record: serde_json::Value = serde_json::from_slice(record).map_err(damaged)?;
        if let Some(format) = record["format"].as_u64().filter(|&format| format > FORMAT) {
            refuse!("it has the format {format}, which needs a newer worldloom");
        }
        let before = Self::deserialize(record).map_err(damaged)?;
        let change = match () {
            () if before.structure != self.structure => {
                format!("from `{}`, not `{}`", before.structure, self.structure)
            }
            () if before.seed != self.seed => format!("with the seed {}, not {}", before.seed, self.seed),
            () if !before.packs().map(|it| it.1).eq(self.packs().map(|it| it.1)) => {
                format!("from other packs: {}", before.pack_changes(self))
            }
            () if before.release != self.release => format!("for Update {}, not {}", before.release, self.release),
            () => return Ok(()),
        };
        refuse!("the world was generated {change}")
    }

    fn pack_changes(&self, now: &Self) -> String {
        let only_in = |one: &Self, other: &Self| -> Vec<String> {
            let is_shared = |pack: &&PackDigest| other.packs.iter().any(|it| it.sha256 == pack.sha256);
            one.packs.iter().filter(|pack| !is_shared(pack)).map(|pack| pack.name.clone()).collect()
        };
        let (gone, new) = (only_in(self, now), only_in(now, self));
        let old = gone.iter().map(|name| (name, if new.contains(name) { "has changed" } else { "is missing" }));
        let changes = old.chain(new.iter().filter(|name| !gone.contains(name)).map(|name| (name, "is new")));
        let changes: Vec<_> = changes.map(|(name, change)| format!("`{name}` {change}")).collect();
        if changes.is_empty() { "they were in another order".to_owned() } else { changes.join(", ") }
    }
}

impl PackDigest {
    /// Nothing for a pack with no file that can shape the world.
    fn of(assets: &Assets, index: usize) -> Result<Option<Self>, Error> {
        let pack = &assets.packs()[index];
        let documents = assets.documents().iter().filter(|document| document.file.pack == index);
        let mut files: Vec<_> = documents.map(|it| (it.file.path.clone(), Sha256::digest(&it.file.text))).collect();
        files.sort();
        let read = |path: String| match pack.read(&path, worldloom_pack::limits::PREFAB_BYTES) {
            Ok(bytes) => Ok((path, Sha256::digest(bytes))),
            Err(error) => Err(unreadable(error).at(pack.shown_path(&path).as_ref())),
        };
        files.extend(assets.used_files(index).into_par_iter().map(read).collect::<Result<Vec<_>, _>>()?);
        if files.is_empty() {
            return Ok(None);
        }
        let add = |all: Sha256, (path, digest)| all.chain_update(path).chain_update([0]).chain_update(digest);
        let digest = files.into_iter().fold(Sha256::new(), add).finalize();
        let file_name = || Some(Path::new(pack.loose_file().unwrap_or(pack.name())).file_name()?.display().to_string());
        let name = pack.id().or_else(file_name).unwrap_or_else(|| pack.name().to_owned());
        Ok(Some(Self { name, sha256: digest.iter().map(|byte| format!("{byte:02x}")).collect() }))
    }
}
