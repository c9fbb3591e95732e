//! Notices when the files of the packs change.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, iter, thread};

use notify::{Config, Event, RecommendedWatcher, RecursiveMode, Watcher};
use tokio::sync::watch;
use worldloom_pack::{Pack, limits};

use crate::output;

/// A save is several events, so it counts as over after this much silence.
const QUIET: Duration = Duration::from_millis(25);
const LONGEST_BURST: Duration = Duration::from_millis(500);

/// Counts the changes.
pub struct Changes {
    revision: watch::Sender<u64>,
    _watchers: Vec<RecommendedWatcher>,
}

impl Changes {
    /// A pack that cannot be watched is warned of, and can still be viewed.
    pub fn watch(packs: &[Pack]) -> Self {
        let (revision, (changed, paths)) = (watch::Sender::new(0), mpsc::channel());
        let watch = |pack: &Pack| {
            let changed = changed.clone();
            let cannot = |error: &_| output::warning(format_args!("edits of {} will not show: {error}", pack.name()));
            watch_pack(pack, move |path| _ = changed.send(path)).inspect_err(cannot).ok()
        };
        let (watchers, counter) = (packs.iter().filter_map(watch).collect(), revision.clone());
        thread::spawn(move || count_saves(&paths, &counter));
        Self { revision, _watchers: watchers }
    }

    pub fn revision(&self) -> u64 {
        *self.revision.borrow()
    }

    pub async fn leave(&self, known: u64) {
        // This fails only without a sender, and we hold one.
        _ = self.revision.subscribe().wait_for(|&revision| revision != known).await;
    }
}

fn watch_pack(pack: &Pack, changed: impl Fn(PathBuf) + Send + 'static) -> notify::Result<RecommendedWatcher> {
    let store = Path::new(".").join(pack.name()).canonicalize()?;
    // Editors save by renaming, so it is always a folder that is watched. That of a loose file may hold anything.
    let (folder, mode) = match store.parent().filter(|_| store.is_file()) {
        Some(beside) => (beside.to_owned(), RecursiveMode::NonRecursive),
        None if pack.loose_file().is_some() => (store.clone(), RecursiveMode::NonRecursive),
        None => (store.clone(), RecursiveMode::Recursive),
    };
    let handle = move |event: notify::Result<Event>| match event {
        Ok(event) if event.kind.is_access() => {}
        Ok(event) if !event.need_rescan() => {
            event.paths.into_iter().filter(|path| path.strip_prefix(&store).is_ok_and(matters)).for_each(&changed);
        }
        // Events were lost.
        _ => changed(store.clone()),
    };
    let mut watcher = RecommendedWatcher::new(handle, Config::default().with_follow_symlinks(false))?;
    watcher.watch(&folder, mode)?;
    Ok(watcher)
}

/// Whether a path in a pack can be an asset or a folder of them, rather than an editor's or a server's own file.
fn matters(path: &Path) -> bool {
    let is_hidden = path.iter().any(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_none_or(|it| it.eq_ignore_ascii_case("json") || it.eq_ignore_ascii_case("bson"))
}

fn count_saves(paths: &Receiver<PathBuf>, revision: &watch::Sender<u64>) {
    let (mut contents, hasher) = (HashMap::new(), RandomState::new());
    for first in paths {
        let began = Instant::now();
        let rest = iter::from_fn(|| (began.elapsed() < LONGEST_BURST).then(|| paths.recv_timeout(QUIET).ok())?);
        let burst: HashSet<_> = iter::once(first).chain(rest).collect();
        // Saving the same text twice must not push the picture from before the edit out.
        let is_new = |path: &PathBuf| match small_file(path).map(|bytes| hasher.hash_one(bytes)) {
            Some(hash) => contents.insert(path.clone(), hash) != Some(hash),
            None => {
                contents.retain(|known: &PathBuf, _| !known.starts_with(path));
                true
            }
        };
        if burst.into_iter().filter(is_new).count() > 0 {
            revision.send_modify(|revision| *revision += 1);
        }
    }
}

fn small_file(path: &Path) -> Option<Vec<u8>> {
    let is_small = path.symlink_metadata().is_ok_and(|it| it.is_file() && it.len() <= limits::ASSET_BYTES);
    is_small.then(|| fs::read(path).ok())?
}
