//! Where a pack's files are kept on disk.

use std::io::{self, Read};

use super::{Archive, Folder, PackFile};

pub enum Store {
    Folder(Folder),
    Archive(Archive),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum EntryKind {
    File,
    Folder,
    Link,
}

impl Store {
    pub fn files(&self, path: &str) -> io::Result<Vec<PackFile>> {
        match self {
            Self::Folder(folder) => folder.files(path),
            Self::Archive(archive) => Ok(archive.files(path)),
        }
    }

    /// What lies directly in a folder, by name.
    pub fn entries(&self, path: &str) -> Vec<(String, EntryKind)> {
        let mut entries = match self {
            Self::Folder(folder) => folder.entries(path),
            Self::Archive(archive) => archive.entries(path),
        };
        entries.sort();
        entries.dedup();
        entries
    }

    pub fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>> {
        match self {
            Self::Folder(folder) => folder.read(path, limit),
            Self::Archive(archive) => archive.read(path, limit),
        }
    }
}

/// `size` is what the source claims to hold. An archive can lie about it, so no more than that is read.
pub fn read_at_most(source: impl Read, size: u64, limit: u64) -> io::Result<Vec<u8>> {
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
