//! From a prop's `Path` to the prefabs that it stands for.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::file::Located;
use super::rules::PrefabRules;
use super::{PrefabList, PrefabRoot};
use crate::pack::join;
use crate::registry::Migrations;
use crate::{Assets, Code, Diagnostic, limits, nearest};

/// Each file is read once, by whichever thread asks first.
#[derive(Default)]
pub(crate) struct PrefabCache(Mutex<Slots>);

type Slot = Arc<OnceLock<PrefabList>>;

#[derive(Default)]
struct Slots {
    by_file: FxHashMap<Located, Slot>,
    /// The size of those files.
    bytes: u64,
}

impl PrefabCache {
    /// The files of one pack that have been asked for.
    pub fn paths_in(&self, pack: usize) -> BTreeSet<String> {
        let slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        slots.by_file.keys().filter(|file| file.pack == pack).map(|file| file.path.clone()).collect()
    }

    /// A slot for each file, or the file with which they pass the limit.
    fn slots<'a>(&self, files: &'a [Located]) -> Result<Vec<Slot>, &'a Located> {
        let Slots { by_file, bytes } = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = |file: &'a Located| {
            if !by_file.contains_key(file) && file.size <= limits::PREFAB_BYTES {
                *bytes = Some(*bytes + file.size).filter(|bytes| *bytes <= limits::TOTAL_PREFAB_BYTES).ok_or(file)?;
            }
            Ok(by_file.entry(file.clone()).or_default().clone())
        };
        files.iter().map(slot).collect()
    }
}

impl PrefabRoot {
    /// Its path in a pack.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Current => "Server/Prefabs",
            Self::Legacy => "Server/World/Default/Prefabs",
        }
    }

    /// With forward slashes, and without this root or anything before it.
    fn tidied(self, path: &str) -> String {
        let slashed = path.replace('\\', "/");
        let path = slashed.trim_matches('/');
        let below = path.split_once(&format!("{}/", self.folder())).map(|(_, below)| below);
        below.or(path.strip_prefix("Prefabs/")).unwrap_or(path).to_owned()
    }

    /// A path as a prop writes it, without `.`, `..` and empty steps; nothing if it does not stay below this root.
    fn normalise(self, path: &str) -> Option<String> {
        let root: Vec<_> = self.folder().split('/').collect();
        let mut steps = root.clone();
        for step in path.split('/') {
            match step {
                "" | "." => {}
                ".." => drop(steps.pop()?),
                name => steps.push(name),
            }
        }
        steps.strip_prefix(&root[..]).filter(|_| !path.starts_with('/')).map(|below| below.join("/"))
    }
}

impl Assets {
    /// The prefabs that a prop's `Path` stands for, in the order in which the game picks among them.
    pub fn prefabs(&self, root: PrefabRoot, path: &str) -> PrefabList {
        let files = self.locate_prefabs(root, path);
        let mut list = PrefabList::default();
        let slots = self.prefab_cache.slots(&files).unwrap_or_else(|file| {
            let (path, limit) = (self.packs[file.pack].shown_path(&file.path), limits::TOTAL_PREFAB_BYTES >> 30);
            let message = format!("with `{path}` the prefabs pass worldloom's limit of {limit} GiB in all");
            list.diagnostics.push(Diagnostic::error(Code::Limit, message));
            Vec::new()
        });
        let migrations = self.migrations.get_or_init(|| Migrations::read(&self.packs));
        let (rules, mut taken) = (PrefabRules::of(self.release), FxHashSet::default());
        let load = |(file, slot): (&Located, Slot)| {
            slot.get_or_init(|| file.load(&self.packs[file.pack], migrations, &rules)).clone()
        };
        for (file, loaded) in files.iter().zip(files.par_iter().zip(slots).map(load).collect::<Vec<_>>()) {
            if rules.packs_override && taken.contains(&file.name) {
                continue;
            }
            // A file that does not load hides nothing.
            taken.extend(loaded.prefabs.first().map(|_| &file.name));
            list.prefabs.extend(loaded.prefabs);
            list.diagnostics.extend(loaded.diagnostics);
        }
        if files.is_empty() {
            list.help = self.why_no_prefabs(root, path);
        } else if list.prefabs.is_empty() {
            list.help = Some("its files do not load: mend those".into());
        }
        list
    }

    /// Every path that holds a prefab file: the files and the folders around them.
    pub fn prefab_paths(&self, root: PrefabRoot) -> BTreeSet<String> {
        let mut paths = BTreeSet::new();
        for Located { name, .. } in self.locate_prefabs(root, "") {
            paths.extend(name.match_indices('/').map(|(end, _)| name[..end].to_owned()));
            paths.insert(name.to_string());
        }
        paths
    }

    /// Quirk: in Update 3 packs add up here, and do not override (`prefab-two-packs`).
    pub(crate) fn locate_prefabs(&self, root: PrefabRoot, path: &str) -> Vec<Located> {
        let Some(path) = root.normalise(path) else { return Vec::new() };
        let (rules, mut located) = (PrefabRules::of(self.release), Vec::new());
        for (pack, files) in self.packs.iter().enumerate() {
            let folder = files.prefab_folder(root);
            // What lies beside a loose file can be a whole home folder.
            if folder.is_empty() && path.is_empty() {
                continue;
            }
            for file in files.files(&join(folder, &path)).unwrap_or_default() {
                if rules.is_prefab_file(&file.path) {
                    let name = file.path[folder.len()..].trim_start_matches('/').into();
                    located.push(Located { pack, path: file.path, name, size: file.size });
                }
            }
        }
        if rules.sorts_archives {
            located.sort_by(|a, b| a.name.split('/').cmp(b.name.split('/')));
        }
        if rules.packs_override {
            located.sort_by_key(|file| std::cmp::Reverse(file.pack));
        }
        located
    }

    /// The path with prefabs that one without any surely stands for.
    pub fn meant_prefab_path(&self, root: PrefabRoot, path: &str) -> Option<String> {
        let written = root.tidied(path);
        let stem = written.trim_end_matches(".lpf").trim_end_matches(".json").trim_end_matches(".prefab");
        let whole = format!("{stem}.prefab.json");
        [written, whole]
            .into_iter()
            .find(|meant| meant != path && !meant.is_empty() && !self.locate_prefabs(root, meant).is_empty())
    }

    fn why_no_prefabs(&self, root: PrefabRoot, path: &str) -> Option<String> {
        let written = &root.tidied(path);
        if let Some(meant) = self.meant_prefab_path(root, path) {
            let cause = match () {
                () if path.contains('\\') => "a backslash does not separate folders".to_owned(),
                () if meant != *written => "a file needs its whole name".to_owned(),
                () => format!("a path starts below `{}`", root.folder()),
            };
            return Some(format!("{cause}: write `{meant}`"));
        }
        let other = if root == PrefabRoot::Current { PrefabRoot::Legacy } else { PrefabRoot::Current };
        if !self.locate_prefabs(other, path).is_empty() {
            return Some(format!("it is in `{}`: set `LegacyPath` to {}", other.folder(), other == PrefabRoot::Legacy));
        }
        if root.normalise(path).is_none() {
            return Some(format!("a path must stay below `{}`", root.folder()));
        }
        let known = self.prefab_paths(root);
        let stem = |path: &str| path.trim_end_matches(".prefab.json").to_lowercase();
        // Folders that both share say nothing about how alike two paths are.
        let is_close = |meant: &&str| strsim::osa_distance(&stem(meant), &stem(written)) <= 3;
        let tail = format!("/{}", stem(written));
        let in_other_folder = || known.iter().map(String::as_str).find(|path| stem(path).ends_with(&tail));
        let spellings = [written, &format!("{written}.prefab.json")];
        let near =
            spellings.into_iter().find_map(|path| nearest(path, known.iter().map(String::as_str)).filter(is_close));
        match near.or_else(in_other_folder) {
            Some(meant) if meant.eq_ignore_ascii_case(written) => Some(format!("letter case matters: write `{meant}`")),
            Some(meant) => Some(format!("did you mean `{meant}`?")),
            None => self.game_hint().map(Into::into),
        }
    }
}
