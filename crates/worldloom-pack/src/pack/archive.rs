//! A pack that is a zip or a jar, read in place.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use zip::ZipArchive;

use super::{EntryKind, PackFile, below, is_within, read_at_most};

pub struct Archive {
    zip: ZipArchive<Reopening>,
    /// Sorted by path.
    entries: Vec<Entry>,
    /// Whether it was made by a program that separates folders with `\`.
    pub has_backslashes: bool,
}

struct Entry {
    /// Without the final `/` of a folder.
    path: String,
    /// Its place in the central directory.
    index: usize,
    /// Nothing for a folder.
    size: Option<u64>,
}

impl Archive {
    pub fn open(path: &Path) -> io::Result<Self> {
        let zip = ZipArchive::new(Reopening { path: path.canonicalize()?.into(), file: None })?;
        let mut entries = Vec::with_capacity(zip.len());
        let any_has = |separator| zip.file_names_raw().any(|name| name.contains(&separator));
        let has_backslashes = any_has(b'\\') && !any_has(b'/');
        for (index, name) in zip.file_names_raw().enumerate() {
            let name = String::from_utf8_lossy(name);
            let name = if has_backslashes { name.replace('\\', "/").into() } else { name };
            // Such a name means nothing in a pack, and would lead out of a folder that the pack is written to.
            if name.trim_matches('/').split(['/', '\\']).any(|step| matches!(step, "" | "." | "..")) {
                continue;
            }
            let size = if name.ends_with('/') { None } else { Some(zip.by_index_data(index)?.size()) };
            entries.push(Entry { path: name.trim_matches('/').to_owned(), index, size });
        }
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(Self { zip, entries, has_backslashes })
    }

    /// Quirk: each folder is listed in the reverse order of the central directory (`prefab-zip-order`).
    pub fn files(&self, path: &str) -> Vec<PackFile> {
        // A folder stands where its own entry does, or else where its first descendant does.
        let mut places: FxHashMap<&str, (bool, usize)> = FxHashMap::default();
        for entry in self.within(path) {
            for step in steps(&entry.path) {
                let place = (step != entry.path, entry.index);
                places.entry(step).and_modify(|best| *best = place.min(*best)).or_insert(place);
            }
        }
        let file = |entry: &Entry| Some(PackFile { path: entry.path.clone(), size: entry.size? });
        let mut files: Vec<_> = self.within(path).filter_map(file).collect();
        files.sort_by_cached_key(|file| steps(&file.path).map(|step| Reverse(places[step].1)).collect::<Vec<_>>());
        files
    }

    pub fn entries(&self, path: &str) -> Vec<(String, EntryKind)> {
        let mut entries = Vec::new();
        for entry in self.within(path) {
            let Some(rest) = below(&entry.path, path).filter(|rest| !rest.is_empty()) else { continue };
            let name = rest.split('/').next().unwrap_or(rest);
            let kind = if name == rest && entry.size.is_some() { EntryKind::File } else { EntryKind::Folder };
            if entries.last() != Some(&(name, kind)) {
                entries.push((name, kind));
            }
        }
        entries.into_iter().map(|(name, kind)| (name.to_owned(), kind)).collect()
    }

    pub fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>> {
        let entry = self.within(path).next().filter(|entry| entry.path == path);
        let (index, size) = entry.and_then(|entry| Some((entry.index, entry.size?))).ok_or(io::ErrorKind::NotFound)?;
        read_at_most(self.zip.clone().by_index(index)?, size, limit)
    }

    fn within(&self, path: &str) -> impl Iterator<Item = &Entry> {
        let first = self.entries.partition_point(|entry| entry.path.as_str() < path);
        let candidates = self.entries[first..].iter().take_while(move |entry| entry.path.starts_with(path));
        candidates.filter(move |entry| is_within(&entry.path, path))
    }
}

/// `a`, `a/b` and `a/b/c` for `a/b/c`.
fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(end, _)| &path[..end]).chain([path])
}

/// A file of which every clone opens its own handle, so that threads read side by side.
struct Reopening {
    path: Arc<Path>,
    file: Option<BufReader<File>>,
}

impl Reopening {
    fn file(&mut self) -> io::Result<&mut BufReader<File>> {
        match &mut self.file {
            Some(file) => Ok(file),
            closed => Ok(closed.insert(BufReader::new(File::open(&self.path)?))),
        }
    }
}

impl Clone for Reopening {
    fn clone(&self) -> Self {
        Self { path: self.path.clone(), file: None }
    }
}

impl Read for Reopening {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file()?.read(buffer)
    }
}

impl Seek for Reopening {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file()?.seek(position)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.file()?.stream_position()
    }
}
