//! A pack as a set of files, wherever they are kept. Paths start at the top of the pack and use `/`.

mod archive;
mod folder;
mod game;
mod layout;
mod manifest;
mod mods;
mod open;
mod store;
mod write;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

use archive::Archive;
use folder::Folder;
use layout::Layout;
pub(crate) use manifest::{GAME, MANIFEST, Manifest};
pub(crate) use store::EntryKind;
use store::{Store, read_at_most};

use crate::prefab::PrefabRoot;
use crate::{Code, Diagnostic, Origin, SourceFile, Span, limits};

/// The files of one pack. They are read when they are asked for, and a clone shares them.
#[derive(Clone)]
pub struct Pack {
    /// The path of the store.
    name: Arc<str>,
    store: Option<Arc<Store>>,
    layout: Arc<Layout>,
    /// Files in memory, which hide those of the store.
    memory: Arc<BTreeMap<String, Arc<[u8]>>>,
    pub(crate) role: Role,
    /// What was found while opening it.
    pub(crate) findings: Vec<Diagnostic>,
}

#[derive(Clone)]
pub(crate) enum Role {
    Pack,
    /// The store is the folder that the file lies in.
    Loose(Arc<LooseFile>),
    /// A server's or a save's folder, which brings its worlds. Its mods are packs of their own.
    Save {
        default_world: Arc<str>,
    },
}

pub(crate) struct LooseFile {
    pub name: String,
    /// The folder of `HytaleGenerator` that it lies in, if there is one.
    pub generator_folder: Option<String>,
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
        let (layout, memory, findings) = Default::default();
        Self { name: name.into(), store: None, layout, memory, role: Role::Pack, findings }.with_files(files)
    }

    /// This pack with some files added or replaced, such as those that an editor has not saved yet.
    pub fn with_files(mut self, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Pack {
        Arc::make_mut(&mut self.memory).extend(files.into_iter().map(|(path, bytes)| (path, bytes.into())));
        self
    }

    /// What the user calls it: the path that it was opened from, or the name that it was given in memory.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The path of its one file, if it is a loose file.
    pub fn loose_file(&self) -> Option<&str> {
        self.loose().map(|loose| loose.name.as_str())
    }

    pub(crate) fn loose(&self) -> Option<&Arc<LooseFile>> {
        if let Role::Loose(loose) = &self.role { Some(loose) } else { None }
    }

    /// Where the paths of its prefabs start.
    pub(crate) fn prefab_folder(&self, root: PrefabRoot) -> &'static str {
        if self.loose().is_some() { "" } else { root.folder() }
    }

    /// A file's path as the user would open it. That of `""` is the top of the pack.
    pub fn shown_path(&self, path: &str) -> String {
        join(self.name.trim_end_matches(['/', '\\']), &self.layout.stored(path))
    }

    /// The files in a folder and its sub-folders, in the order in which the game walks them; or the one file at `path`.
    pub fn files(&self, path: &str) -> io::Result<Vec<PackFile>> {
        let mut files = self.store.as_ref().map_or(Ok(Vec::new()), |store| self.layout.files(store, path))?;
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

    /// What lies directly in a folder on disk, by name.
    pub(crate) fn entries(&self, path: &str) -> Vec<(String, EntryKind)> {
        self.store.as_ref().map(|store| store.entries(&self.layout.stored(path))).unwrap_or_default()
    }

    /// A file's contents. More than `limit` bytes are an error of the kind `FileTooLarge`.
    pub fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>> {
        match (self.memory.get(path), &self.store) {
            (Some(bytes), _) => read_at_most(&bytes[..], bytes.len() as u64, limit),
            (None, Some(store)) => store.read(&self.layout.stored(path), limit),
            (None, None) => Err(io::ErrorKind::NotFound.into()),
        }
    }

    /// A file of the pack that stands at `index` in its list. If it cannot be read it has no text, and a fatal
    /// diagnostic.
    pub(crate) fn source(&self, index: usize, path: &str, diagnostics: &mut Vec<Diagnostic>) -> Arc<SourceFile> {
        let bytes = self.read(path, limits::ASSET_BYTES);
        let content = bytes.as_deref().unwrap_or_default();
        let (text, encoding, _) = encoding_rs::UTF_8.decode(content);
        let file = SourceFile::new(index, path.to_owned(), self.shown_path(path), text.into_owned());
        let start = Origin::new(&file, Span::default());
        if let Err(error) = &bytes {
            diagnostics.push(Diagnostic::unreadable(&file.shown_path, error).at(start));
        } else if encoding_rs::Encoding::for_bom(content).is_some() {
            let message = format!("the game refuses this file: it is {} with a byte-order mark", encoding.name());
            // The text has no mark, so writing it back unchanged is the repair.
            let error = Diagnostic::error(Code::LooseJson, message).at(start).fix(Span::default(), "");
            diagnostics.push(error.help("save it as UTF-8 without a byte-order mark"));
        }
        file
    }

    /// A file or folder as a whole, for findings that are not about any text.
    pub(crate) fn origin(&self, index: usize, path: &str) -> Origin {
        Origin::new(&SourceFile::new(index, path.to_owned(), self.shown_path(path), String::new()), Span::default())
    }
}

impl std::fmt::Debug for Pack {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Pack").field(&self.shown_path(self.loose_file().unwrap_or_default())).finish()
    }
}

pub(crate) fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() || name.is_empty() { format!("{folder}{name}") } else { format!("{folder}/{name}") }
}

/// The rest of `path`, if it is `folder` or lies below it.
pub(crate) fn below<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    let rest = path.strip_prefix(folder)?;
    if folder.is_empty() || rest.is_empty() { Some(rest) } else { rest.strip_prefix('/') }
}

fn is_within(path: &str, folder: &str) -> bool {
    below(path, folder).is_some()
}
