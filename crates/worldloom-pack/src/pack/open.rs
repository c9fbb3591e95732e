//! From a path that the user gave to the packs that it holds.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::layout::sub_folders;
use super::{Archive, Folder, Layout, LooseFile, Manifest, Pack, Role, Store, mods};
use crate::{Code, Diagnostic, GENERATOR};

const EXPECTED: &str = "a pack is a folder, a .zip or a .jar that holds `Server/HytaleGenerator`, or one .json file";

impl Pack {
    /// Opens a folder, a zip, a jar or one loose JSON file.
    pub fn open(path: &Path) -> Result<Pack, Diagnostic> {
        <[Pack; 1]>::try_from(Self::open_all(path)?).map(|[pack]| pack).map_err(|packs| {
            let names: Vec<_> = packs.iter().map(|pack| pack.shown_path("")).collect();
            not_a_pack(path, "holds several packs").help(format!("name one of them: {}", names.join(", ")))
        })
    }

    /// Like [`open`](Self::open), and also a folder of mods, or a server's or a save's folder with the mods that it
    /// enables. The packs are in the game's order.
    pub fn open_all(path: &Path) -> Result<Vec<Pack>, Diagnostic> {
        let packs = if path.metadata().map_err(|error| unreadable(path, error))?.is_dir() {
            if let Some(packs) = mods::of_save(path)? {
                return Ok(packs);
            }
            Some(in_folder(&climb_to_top(path), 0)?)
                .filter(|packs| !packs.is_empty())
                .map_or_else(|| mods::in_folder(path), Ok)?
        } else if has_suffix(path, "zip") || has_suffix(path, "jar") {
            in_archive(path)?
        } else if has_suffix(path, "json") {
            vec![loose(path).map_err(|error| unreadable(path, error))?]
        } else {
            Vec::new()
        };
        if packs.is_empty() { Err(not_a_pack(path, "is not a pack")) } else { Ok(packs) }
    }

    pub(super) fn stored(path: &Path, store: Arc<Store>, layout: Layout) -> Pack {
        let findings = layout.misplaced.iter().map(|(name, proper)| {
            let error = Diagnostic::error(
                Code::PackLayout,
                format!("the game does not look for `{name}` at the top of a pack"),
            );
            error.help(format!("move it to `{proper}`"))
        });
        let findings = findings.collect();
        Pack { store: Some(store), layout: Arc::new(layout), findings, ..Pack::from_files(&path.to_string_lossy(), []) }
    }
}

fn not_a_pack(path: &Path, why: &str) -> Diagnostic {
    Diagnostic::error(Code::NotAPack, format!("`{}` {why}", path.display())).help(EXPECTED)
}

pub(super) fn unreadable(path: &Path, error: io::Error) -> Diagnostic {
    match error.kind() {
        io::ErrorKind::NotFound => not_a_pack(path, "does not exist"),
        _ => not_a_pack(path, &format!("cannot be read: {error}")),
    }
}

pub(super) fn has_suffix(path: &Path, suffix: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(suffix))
}

pub(super) fn folder_store(path: &Path) -> Result<Arc<Store>, Diagnostic> {
    Ok(Arc::new(Store::Folder(Folder::open(path).map_err(|error| unreadable(path, error))?)))
}

/// Whoever names a pack's `Server` or `Server/HytaleGenerator` means the pack.
fn climb_to_top(path: &Path) -> PathBuf {
    let real = path.canonicalize().unwrap_or_default();
    let levels = if real.ends_with(GENERATOR) {
        2
    } else {
        usize::from(real.ends_with("Server") && real.join("HytaleGenerator").is_dir())
    };
    (0..levels).fold(path.to_owned(), |path, _| match path.parent() {
        Some(parent) if path.file_name().is_some() && !path.is_symlink() && parent != Path::new("") => {
            parent.to_owned()
        }
        _ => path.join(".."),
    })
}

/// The folder itself as a pack, or the repositories at most `depth` levels below it.
pub(super) fn in_folder(path: &Path, depth: usize) -> Result<Vec<Pack>, Diagnostic> {
    let store = folder_store(path)?;
    Ok(Layout::find(&store, "", depth).into_iter().map(|layout| Pack::stored(path, store.clone(), layout)).collect())
}

pub(super) fn in_archive(path: &Path) -> Result<Vec<Pack>, Diagnostic> {
    let archive = Archive::open(path).map_err(|error| unreadable(path, error))?;
    let has_backslashes = archive.has_backslashes;
    let store = Arc::new(Store::Archive(archive));
    let mut layouts = Layout::find(&store, "", 0);
    if layouts.is_empty() {
        layouts = sub_folders(&store, "").flat_map(|wrapper| Layout::find(&store, &wrapper, 2)).collect();
    }
    let open = |layout| {
        let mut pack = Pack::stored(path, store.clone(), layout);
        let skipped = |why: String, help: &str| {
            Diagnostic::error(Code::PackLayout, format!("the game finds nothing in this archive: {why}")).help(help)
        };
        if !pack.layout.top.is_empty() {
            let why = format!("the pack is inside the folder `{}`", pack.layout.top);
            pack.findings.push(skipped(why, "zip what is in that folder, so that `manifest.json` is at the top"));
        }
        if has_backslashes {
            pack.findings.push(skipped("its paths have backslashes".into(), "zip it with another program"));
        }
        if has_suffix(path, "jar") && !Manifest::of(&pack).is_some_and(|manifest| manifest.is_set("IncludesAssetPack"))
        {
            let help = "put `\"IncludesAssetPack\": true` in its `manifest.json`";
            pack.findings.push(skipped("it does not say that it holds a pack".into(), help));
        }
        pack
    };
    Ok(layouts.into_iter().map(open).collect())
}

fn loose(path: &Path) -> io::Result<Pack> {
    let real = path.canonicalize()?;
    let beside = if path.is_symlink() { &real } else { path }.parent().unwrap_or(Path::new(""));
    let store = Store::Folder(Folder::open(&Path::new(".").join(beside))?);
    let steps: Vec<_> = real.iter().map(|step| step.to_string_lossy().into_owned()).collect();
    let generator_folder = steps.windows(2).rfind(|pair| pair[0] == "HytaleGenerator").map(|pair| pair[1].clone());
    let file = LooseFile { name: steps.last().cloned().unwrap_or_default(), generator_folder };
    Ok(Pack { role: Role::Loose(Arc::new(file)), ..Pack::stored(beside, Arc::new(store), Layout::default()) })
}
