//! The files that are open in the editor, and the packs that they belong to.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use rayon::prelude::*;
use worldloom_pack::{AssetFolder, Assets, Code, GENERATOR, LoadOptions, Pack, Release, limits};

use super::copies::Copies;
use super::protocol::{Change, Lines, TextDocument, path_of, uri_of};

/// A clone is a cheap snapshot.
#[derive(Clone)]
pub struct Workspace {
    bases: Vec<Base>,
    options: LoadOptions,
    buffers: BTreeMap<PathBuf, Buffer>,
    /// The release of each pack when it was last whole: a file that is half typed says nothing about it.
    releases: Arc<Mutex<BTreeMap<PathBuf, Release>>>,
    pub copies: Arc<Copies>,
}

/// A pack from the command line.
#[derive(Clone)]
struct Base {
    pack: Pack,
    /// Its folder, unless it is an archive.
    top: Option<PathBuf>,
}

/// An open file of a pack.
#[derive(Clone)]
pub struct Buffer {
    pub uri: String,
    pub version: Option<i32>,
    pub text: Arc<String>,
    /// The folder of its pack.
    pub top: PathBuf,
    /// Its path in that pack.
    pub path: String,
}

/// A generator file of any pack, with the editor's text if it is open.
pub struct File {
    pub pack: Pack,
    pub path: String,
    pub folder: AssetFolder,
    pub text: String,
}

impl Buffer {
    /// Nothing unless the generator reads it.
    pub fn folder(&self) -> Option<AssetFolder> {
        AssetFolder::of(&self.path)
    }
}

impl File {
    /// From the generator's folder on.
    pub fn short_path(&self) -> &str {
        &self.path[GENERATOR.len() + 1..]
    }
}

impl Workspace {
    pub fn new(bases: Vec<Pack>, options: LoadOptions) -> Self {
        let base = |pack: Pack| Base { top: folder_of(&pack).and_then(|top| top.canonicalize().ok()), pack };
        let (buffers, releases, copies) = Default::default();
        Self { bases: bases.into_iter().map(base).collect(), options, buffers, releases, copies }
    }

    /// A file that is in no pack is none of the server's business.
    pub fn open(&mut self, TextDocument { uri, version, text }: TextDocument) {
        let Some(file) = path_of(&uri) else { return };
        let Some((top, path)) = place_in_pack(&file) else { return };
        self.buffers.insert(file, Buffer { uri, version, text: Arc::new(text), top, path });
    }

    pub fn edit(&mut self, document: TextDocument, changes: Vec<Change>) {
        let Some(buffer) = path_of(&document.uri).and_then(|file| self.buffers.get_mut(&file)) else { return };
        let text = Arc::make_mut(&mut buffer.text);
        for change in changes {
            let lines = Lines::new(text);
            let ends = change.range.map(|range| (lines.offset(range.start), lines.offset(range.end)));
            let (start, end) = ends.unwrap_or((0, text.len()));
            text.replace_range(start.min(end)..end, &change.text);
        }
        buffer.version = document.version;
    }

    pub fn close(&mut self, uri: &str) {
        path_of(uri).and_then(|file| self.buffers.remove(&file));
    }

    pub fn buffer(&self, uri: &str) -> Option<&Buffer> {
        self.buffers.get(&path_of(uri)?)
    }

    pub fn uris(&self) -> impl Iterator<Item = &str> {
        self.buffers.values().map(|buffer| buffer.uri.as_str())
    }

    /// What the editor calls a file of a folder.
    pub fn uri(&self, shown_path: &str) -> String {
        let path = Path::new(shown_path);
        self.buffers.get(path).map_or_else(|| uri_of(path), |buffer| buffer.uri.clone())
    }

    /// The folders of the packs that have an open file.
    pub fn open_packs(&self) -> BTreeSet<&Path> {
        self.buffers.values().map(|buffer| buffer.top.as_path()).filter(|top| !self.copies.holds(top)).collect()
    }

    /// Reads a pack, on top of those that come before it.
    pub fn load(&self, top: &Path) -> Arc<Assets> {
        let under = &self.bases[..self.place_among_bases(top).unwrap_or(self.bases.len())];
        let packs = under.iter().map(|base| self.base(base)).chain([self.edited(top)]);
        let assets = Arc::new(Assets::load(packs.collect(), &self.options)).detect(None).assets;
        let is_whole = assets.diagnostics.iter().all(|found| found.code != Code::InvalidJson);
        let mut releases = self.releases.lock().unwrap();
        if is_whole || !releases.contains_key(top) {
            releases.insert(top.to_owned(), assets.release);
        }
        assets
    }

    pub fn release(&self, buffer: &Buffer) -> Release {
        let known = self.releases.lock().unwrap().get(&buffer.top).copied();
        known.unwrap_or_else(|| self.load(&buffer.top).release)
    }

    /// Joins what `each` makes of the generator files that share names with a buffer, in the game's order of reading.
    pub fn map_files<T: Send>(&self, buffer: &Buffer, each: impl Fn(File) -> Vec<T> + Sync) -> Vec<T> {
        let mut edited = self.open_packs();
        edited.retain(|top| self.place_among_bases(top).is_none());
        // Packs that are edited side by side know nothing of each other, but a base is part of them all.
        if edited.contains(buffer.top.as_path()) {
            edited = [buffer.top.as_path()].into();
        }
        let packs = self.bases.iter().map(|base| self.base(base)).chain(edited.into_iter().map(|top| self.edited(top)));
        let mut files = Vec::new();
        for pack in packs {
            let paths = pack.files(GENERATOR).unwrap_or_default().into_iter().map(|file| file.path);
            files.extend(BTreeSet::from_iter(paths).into_iter().map(|path| (pack.clone(), path)));
        }
        let read = |(pack, path): (Pack, String)| {
            Some(File { folder: AssetFolder::of(&path)?, text: text_of(&pack, &path)?, pack, path })
        };
        files.into_par_iter().filter_map(read).flat_map_iter(&each).collect()
    }

    fn place_among_bases(&self, top: &Path) -> Option<usize> {
        let real = top.canonicalize().ok()?;
        self.bases.iter().position(|base| base.top.as_ref() == Some(&real))
    }

    fn base(&self, base: &Base) -> Pack {
        let is_it = |top: &&Path| base.top.is_some() && top.canonicalize().ok() == base.top;
        self.open_packs().into_iter().find(is_it).map_or_else(|| base.pack.clone(), |top| self.edited(top))
    }

    /// A saved file is read from disk even if it is open, since editors hide the byte-order mark that the game refuses.
    fn edited(&self, top: &Path) -> Pack {
        let pack = Pack::open(top).unwrap_or_else(|_| Pack::from_files(&top.to_string_lossy(), []));
        let buffers = self.buffers.values().filter(|buffer| buffer.top == top);
        let unsaved = buffers.filter(|buffer| text_of(&pack, &buffer.path).as_ref() != Some(&buffer.text));
        pack.clone().with_files(unsaved.map(|buffer| (buffer.path.clone(), buffer.text.as_bytes().to_vec())))
    }
}

/// Nothing for an archive.
pub fn folder_of(pack: &Pack) -> Option<PathBuf> {
    Some(PathBuf::from(pack.shown_path(""))).filter(|top| top.is_dir())
}

fn text_of(pack: &Pack, path: &str) -> Option<String> {
    Some(encoding_rs::UTF_8.decode(&pack.read(path, limits::ASSET_BYTES).ok()?).0.into_owned())
}

/// The folder of the pack that a file is in, and its path there.
fn place_in_pack(file: &Path) -> Option<(PathBuf, String)> {
    let below = |folder: &Path, proper: &str| {
        let steps = file.strip_prefix(folder).ok()?.iter().map(|step| step.to_string_lossy());
        Some((folder.parent()?.to_owned(), steps.fold(proper.to_owned(), |path, step| path + "/" + &step)))
    };
    let is_server = |folder: &Path| folder.ends_with("Server") && folder.join("HytaleGenerator").is_dir();
    match file.ancestors().find(|folder| folder.ends_with("HytaleGenerator") || is_server(folder)) {
        Some(generator) if generator.ends_with(GENERATOR) => below(generator.parent()?, "Server"),
        Some(server) if is_server(server) => below(server, "Server"),
        Some(misplaced) => below(misplaced, GENERATOR),
        None if file.ends_with("manifest.json") && is_server(&file.with_file_name("Server")) => {
            below(file, "manifest.json")
        }
        None => None,
    }
}
