//! A pack that is a folder. Symbolic links are never followed, so no path leads out of it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{EntryKind, PackFile, join, read_at_most};

pub struct Folder {
    /// Canonical.
    top: PathBuf,
}

impl Folder {
    pub fn open(top: &Path) -> io::Result<Self> {
        Ok(Self { top: top.canonicalize()? })
    }

    /// In no particular order.
    pub fn files(&self, path: &str) -> io::Result<Vec<PackFile>> {
        let Some(start) = self.locate(path) else { return Ok(Vec::new()) };
        let (mut files, mut pending) = (Vec::new(), vec![(path.to_owned(), start.metadata()?, start)]);
        while let Some((path, metadata, on_disk)) = pending.pop() {
            if metadata.is_file() {
                files.push(PackFile { path, size: metadata.len() });
            } else if metadata.is_dir() {
                for entry in fs::read_dir(on_disk)? {
                    let entry = entry?;
                    pending.push((join(&path, &entry.file_name().to_string_lossy()), entry.metadata()?, entry.path()));
                }
            }
        }
        Ok(files)
    }

    pub fn entries(&self, path: &str) -> Vec<(String, EntryKind)> {
        let entries = self.locate(path).and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
        let kind = |entry: &fs::DirEntry| match entry.file_type() {
            Ok(kind) if kind.is_symlink() => EntryKind::Link,
            Ok(kind) if kind.is_dir() => EntryKind::Folder,
            _ => EntryKind::File,
        };
        entries.map(|entry| (entry.file_name().to_string_lossy().into_owned(), kind(&entry))).collect()
    }

    pub fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>> {
        let path = self.locate(path).filter(|path| path.is_file()).ok_or(io::ErrorKind::NotFound)?;
        let file = fs::File::open(path)?;
        read_at_most(&file, file.metadata()?.len(), limit)
    }

    /// A path that is its own canonical form has no link and no `..` in it, and its letter case is exact.
    fn locate(&self, path: &str) -> Option<PathBuf> {
        let written = path.split('/').fold(self.top.clone(), |folder, name| folder.join(name));
        written.canonicalize().ok().filter(|real| *real == written && real.starts_with(&self.top))
    }
}
