//! A file that takes the place of another once it is whole and on the disk.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::Error;
use crate::error::unwritable;

/// Its name is fixed, so the next run clears away what a killed one left. The caller must hold the target's lock.
pub struct Draft {
    pub file: File,
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    pub fn replace(target: &Path, bytes: &[u8]) -> Result<(), Error> {
        let write = || {
            let mut draft = Self::new(target)?;
            draft.file.write_all(bytes)?;
            draft.commit()
        };
        write().map_err(|error| unwritable(error).at(target))
    }

    pub fn new(target: &Path) -> io::Result<Self> {
        // A link is written through, and not replaced.
        let target = fs::canonicalize(target).unwrap_or_else(|_| target.to_owned());
        // A rename would replace even a file that is protected.
        let old = unless_absent(File::options().write(true).open(&target).and_then(|old| old.metadata()))?;
        let path = target.with_extension("part");
        unless_absent(fs::remove_file(&path))?;
        let draft = Self { file: File::create_new(&path)?, path, target };
        if let Some(old) = old {
            // The server may run as another user. Only the superuser can give a file away, and others need not.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                _ = fchown(&draft.file, Some(old.uid()), Some(old.gid()));
            }
            draft.file.set_permissions(old.permissions())?;
        }
        Ok(draft)
    }

    pub fn commit(self) -> io::Result<()> {
        self.file.sync_all()?;
        fs::rename(&self.path, &self.target)?;
        // This makes the new name last too. Windows and some file systems cannot sync a folder.
        _ = self.target.parent().map(|folder| File::open(folder).and_then(|folder| folder.sync_all()));
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        // After a commit there is nothing of this name.
        _ = fs::remove_file(&self.path);
    }
}

fn unless_absent<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}
