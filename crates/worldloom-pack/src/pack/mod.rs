//! A pack as a set of files, wherever they are kept. Paths start at the top of the pack and use `/`.

mod archive;
mod folder;
mod open;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};
use std::sync::Arc;

use archive::Archive;
use folder::Folder;

use crate::prefab::PrefabRoot;

/// The files of one pack. They are read when they are asked for, and a clone shares them.
#[derive(Clone)]
pub struct Pack {
    name: Arc<str>,
    store: Option<Arc<Store>>,
    /// Files in memory, which hide those of the store.
    memory: Arc<BTreeMap<String, Arc<[u8]>>>,
    /// If this is a loose file, the store is the folder that it lies in.
    loose: Option<Arc<LooseFile>>,
}

#[derive(Clone)]
pub(crate) struct LooseFile {
    pub name: String,
    /// The folder of `HytaleGenerator` that it lies in, if there is one.
    pub generator_folder: Option<String>,
}

enum Store {
    Folder(Folder),
    Archive(Archive),
}

/// A file of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackFile {
    pub path: String,
    /// In bytes, once it is unpacked.
    pub size: u64,
}

impl Pack {
    /// A pack in memory, from the paths of its files and their contents.
    pub fn from_files(name: &str, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Pack {
        Self { name: name.into(), store: None, memory: Arc::default(), loose: None }.with_files(files)
    }

    /// This pack with some files added or replaced, such as those that an editor has not saved yet.
    pub fn with_files(mut self, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Pack {
        Arc::make_mut(&mut self.memory).extend(files.into_iter().map(|(path, bytes)| (path, bytes.into())));
        self
    }

    /// What the user calls it: the path of its top, or the name that it was given in memory.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The path of its one file, if it is a loose file.
    pub fn loose_file(&self) -> Option<&str> {
        self.loose().map(|loose| loose.name.as_str())
    }

    pub(crate) fn loose(&self) -> Option<&LooseFile> {
        self.loose.as_deref()
    }

    /// Where the paths of its prefabs start.
    pub(crate) fn prefab_folder(&self, root: PrefabRoot) -> &'static str {
        if self.loose.is_some() { "" } else { root.folder() }
    }

    /// A file's path as the user would open it.
    pub fn shown_path(&self, path: &str) -> String {
        join(self.name.trim_end_matches(['/', '\\']), path)
    }

    /// The files in a folder and its sub-folders, in the order in which the game walks them; or the one file at `path`.
    pub fn files(&self, path: &str) -> io::Result<Vec<PackFile>> {
        let mut files = match self.store.as_deref() {
            Some(Store::Folder(folder)) => folder.files(path)?,
            Some(Store::Archive(archive)) => archive.files(path),
            None => Vec::new(),
        };
        let size = |path| self.memory.get(path).map(|bytes| bytes.len() as u64);
        let mut added: BTreeSet<_> = self.memory.keys().filter(|file| is_within(file, path)).collect();
        for file in &mut files {
            file.size = added.take(&file.path).and_then(size).unwrap_or(file.size);
        }
        files.extend(added.into_iter().filter_map(|path| Some(PackFile { path: path.clone(), size: size(path)? })));
        if !matches!(self.store.as_deref(), Some(Store::Archive(_))) {
            files.sort_by(|a, b| a.path.split('/').cmp(b.path.split('/')));
        }
        Ok(files)
    }

    /// A file's contents. More than `limit` bytes are an error of the kind `FileTooLarge`.
    pub fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>> {
        match (self.memory.get(path), self.store.as_deref()) {
            (Some(bytes), _) => read_at_most(&bytes[..], bytes.len() as u64, limit),
            (None, Some(Store::Folder(folder))) => folder.read(path, limit),
            (None, Some(Store::Archive(archive))) => archive.read(path, limit),
            (None, None) => Err(io::ErrorKind::NotFound.into()),
        }
    }
}

impl std::fmt::Debug for Pack {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Pack").field(&self.name).finish()
    }
}

pub(crate) fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() || name.is_empty() { format!("{folder}{name}") } else { format!("{folder}/{name}") }
}

/// Whether `path` is `folder` or lies below it.
pub(crate) fn is_within(path: &str, folder: &str) -> bool {
    folder.is_empty() || path.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// `size` is what the source claims to hold. An archive can lie about it, so no more than that is read.
fn read_at_most(source: impl Read, size: u64, limit: u64) -> io::Result<Vec<u8>> {
    if size > limit {
        let message = format!("it has {size} bytes, and worldloom's limit is {} MiB", limit >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    if source.take(size + 1).read_to_end(&mut bytes)? as u64 > size {
        return Err(io::Error::other(format!("it holds more than the {size} bytes that it claims")));
    }
    Ok(bytes)
}
