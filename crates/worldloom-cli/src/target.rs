//! A file that a command makes: whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use worldloom_studio::render::Picture;

use crate::failure::{Failure, Outcome};

pub struct Target {
    named: PathBuf,
    /// With links followed, so that a link is written through and not replaced.
    real: PathBuf,
}

impl Target {
    /// Finds out now, before the work, whether the file can be written. Nothing is left on the disk.
    pub fn new(path: &Path) -> Outcome<Self> {
        let target = Self { named: path.to_owned(), real: fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()) };
        target.draft().map_err(|error| target.failure(&error))?;
        Ok(target)
    }

    /// Writes beside the target, then renames. It is a command's last step, so from here on Ctrl-C lets it finish.
    pub fn write(self, bytes: &[u8]) -> Outcome {
        // This fails only if a handler is set already.
        _ = ctrlc::set_handler(|| {});
        let write = || {
            let mut draft = self.draft()?;
            draft.as_file_mut().write_all(bytes)?;
            draft.as_file().sync_all()?;
            draft.persist(&self.real).map(drop).map_err(|failed| failed.error)
        };
        write().map_err(|error| self.failure(&error))
    }

    pub fn write_picture(self, picture: &Picture) -> Outcome {
        let mut png = Vec::new();
        picture.write_png(&mut png).map_err(Failure::Output)?;
        self.write(&png)
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        let old = match fs::metadata(&self.real) {
            Ok(old) if !old.is_file() => return Err(io::Error::other("it is a folder or a device, not a file")),
            // A rename would replace even a file that is protected.
            Ok(old) => File::options().write(true).open(&self.real).map(|_| Some(old))?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let folder = self.real.parent().unwrap_or(Path::new("."));
        let draft = tempfile::Builder::new().prefix(".worldloom-").make_in(folder, |path| File::create_new(path))?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(draft)
    }

    fn failure(&self, error: &io::Error) -> Failure {
        let path = self.named.display();
        Failure::Input(match error.kind() {
            io::ErrorKind::NotFound => format!("cannot write {path}: its folder does not exist"),
            _ => format!("cannot write {path}: {error}"),
        })
    }
}
