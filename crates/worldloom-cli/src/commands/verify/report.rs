//! What a comparison found, with all that somebody else needs to make the same chunks.

use std::cmp::Reverse;

use serde_json::{Value, json};
use worldloom::ChunkPos;
use worldloom_engine::BlockPos;
use worldloom_save::{Difference, Differences, Error, Identity, Kind};

use crate::options::Loaded;

/// The chunks that the text lists.
const SHOWN_CHUNKS: usize = 20;
/// The differences of each kind that are listed.
const SHOWN_DIFFERENCES: usize = 10;
/// The differences of each kind that are told apart. A world of another seed has no end of them.
const KEPT_DIFFERENCES: usize = 10_000;

type Counts = [u64; Kind::ALL.len()];

pub struct Report<'a> {
    loaded: &'a Loaded,
    identity: Identity,
    identical: u64,
    /// Each with one place where it differs.
    different: Vec<(ChunkPos, Counts, BlockPos)>,
    differences: [Differences; Kind::ALL.len()],
    skipped: Vec<String>,
}

impl<'a> Report<'a> {
    pub fn new(loaded: &'a Loaded, identity: Identity) -> Self {
        let (different, differences, skipped) = Default::default();
        Self { loaded, identity, identical: 0, different, differences, skipped }
    }

    pub fn add(&mut self, chunk: ChunkPos, found: Differences) {
        match found.0.values().next() {
            None => self.identical += 1,
            Some(&(_, at)) => self.different.push((chunk, Kind::ALL.map(|kind| found.count(kind)), at)),
        }
        for (difference, (count, at)) in found.0 {
            let all = &mut self.differences[difference.kind as usize];
            if all.0.len() < KEPT_DIFFERENCES || all.0.contains_key(&difference) {
                all.add(difference, count, at);
            }
        }
    }

    /// Only the file's name is kept, as its path may tell of the user.
    pub fn skip(&mut self, mut error: Error) {
        if let Error::File { path, .. } | Error::Chunk { path, .. } = &mut error {
            *path = path.file_name().unwrap_or_default().into();
        }
        self.skipped.push(error.to_string());
    }

    /// Why the command fails, if it does.
    pub fn fault(&self) -> Option<String> {
        match (self.different.len(), self.skipped.len()) {
            (0, 0) => None,
            (0, skipped) => Some(format!("skipped {skipped} of the chunks and files of the save")),
            (different, _) => Some(format!("the save differs from what the packs make in {different} of its chunks")),
        }
    }

    pub fn text(&self) -> String {
        let (world, version) = (&self.loaded.world, env!("CARGO_PKG_VERSION"));
        let registries = if self.loaded.assets.has_game() { "with" } else { "without" };
        let mut lines = vec![
            format!("worldloom {version}, matching {}, {registries} the game's registries", world.release()),
            world.grade().to_string(),
            format!("world {}, seed {}", world.name(), world.seed()),
        ];
        lines.extend(self.identity.packs().map(|(name, digest)| format!("pack {} {name}", &digest[..12])));
        let (identical, fluids, others) =
            (self.identical, self.only_fluids(), self.different.len() - self.only_fluids());
        lines.push(String::new());
        lines.push(format!(
            "{} chunks: {identical} identical, {fluids} different only in fluids, {others} different otherwise",
            self.compared()
        ));
        for (chunk, counts, [x, y, z]) in self.different.iter().take(SHOWN_CHUNKS) {
            let counts: Vec<_> = named(counts).filter(|it| it.1 > 0).map(|(kind, n)| format!("{kind} {n}")).collect();
            lines.push(format!("  chunk {},{}: {}; as at {x},{y},{z}", chunk.x, chunk.z, counts.join(", ")));
        }
        if self.different.len() > SHOWN_CHUNKS {
            lines.push(format!("  and {} more, which --format json lists", self.different.len() - SHOWN_CHUNKS));
        }
        for (kind, total) in Kind::ALL.into_iter().zip(self.totals()).filter(|&(_, total)| total > 0) {
            lines.extend([String::new(), format!("{}: {total} differ", kind.name())]);
            lines.extend(self.commonest(kind).map(|(Difference { generated, saved, .. }, count, [x, y, z])| {
                format!("  {count:>9} generated {generated}, saved {saved}, first at {x},{y},{z}")
            }));
        }
        if !self.skipped.is_empty() {
            lines.extend([String::new(), format!("skipped: {}", self.skipped.len())]);
            lines.extend(self.skipped.iter().map(|error| format!("  {error}")));
        }
        lines.into_iter().map(|line| line.replace(char::is_control, " ") + "\n").collect()
    }

    pub fn json(&self) -> Value {
        let chunk = |(chunk, counts, at): &(ChunkPos, Counts, BlockPos)| json!({ "chunk": [chunk.x, chunk.z], "counts": Value::from_iter(named(counts)), "at": at });
        let difference = |(Difference { kind, generated, saved }, count, at): (&Difference, _, _)| json!({ "kind": kind.name(), "generated": generated, "saved": saved, "count": count, "at": at });
        json!({
            "worldloom": env!("CARGO_PKG_VERSION"),
            "release": self.loaded.world.release().number(),
            "grade": self.loaded.world.grade().to_string(),
            "registries": self.loaded.assets.has_game(),
            "world": self.loaded.world.name(),
            "seed": self.loaded.world.seed(),
            "packs": Value::from_iter(self.identity.packs().map(|(name, sha256)| json!({ "name": name, "sha256": sha256 }))),
            "chunks": self.compared(),
            "identical": self.identical,
            "only_fluids": self.only_fluids(),
            "counts": Value::from_iter(named(&self.totals())),
            "different": Value::from_iter(self.different.iter().map(chunk)),
            "commonest": Value::from_iter(Kind::ALL.into_iter().flat_map(|kind| self.commonest(kind)).map(difference)),
            "skipped": self.skipped,
        })
    }

    fn compared(&self) -> u64 {
        self.identical + self.different.len() as u64
    }

    fn only_fluids(&self) -> usize {
        self.different
            .iter()
            .filter(|(_, counts, _)| counts[Kind::Fluids as usize] == counts.iter().sum::<u64>())
            .count()
    }

    fn totals(&self) -> Counts {
        Kind::ALL.map(|kind| self.different.iter().map(|(_, counts, _)| counts[kind as usize]).sum())
    }

    fn commonest(&self, kind: Kind) -> impl Iterator<Item = (&Difference, u64, BlockPos)> {
        let mut all: Vec<_> = self.differences[kind as usize].0.iter().map(|(it, &(n, at))| (it, n, at)).collect();
        all.sort_by_key(|&(_, count, _)| Reverse(count));
        all.into_iter().take(SHOWN_DIFFERENCES)
    }
}

fn named(counts: &Counts) -> impl Iterator<Item = (&'static str, u64)> + use<> {
    Kind::ALL.map(Kind::name).into_iter().zip(*counts)
}
