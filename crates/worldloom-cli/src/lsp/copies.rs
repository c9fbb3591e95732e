//! Editors cannot open a file in an archive, so they are sent to a read-only copy.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Component, Path, PathBuf};
use std::sync::Mutex;
use std::{fs, io};

use tempfile::TempDir;

use super::workspace::File;

#[derive(Default)]
pub struct Copies(Mutex<Option<TempDir>>);

impl Copies {
    pub fn of(&self, file: &File) -> io::Result<PathBuf> {
        if !Path::new(&file.path).components().all(|step| matches!(step, Component::Normal(_))) {
            return Err(io::Error::other("its path leads out of its pack"));
        }
        let mut slot = self.0.lock().unwrap();
        let folder = slot.take().map_or_else(|| TempDir::with_prefix("worldloom-"), Ok)?;
        let pack = BuildHasherDefault::<DefaultHasher>::new().hash_one(file.pack.shown_path(""));
        let path = slot.insert(folder).path().join(format!("{pack:x}")).join(&file.path);
        if !path.exists() {
            path.parent().map(fs::create_dir_all).transpose()?;
            fs::write(&path, &file.text)?;
            let mut permissions = path.metadata()?.permissions();
            permissions.set_readonly(true);
            fs::set_permissions(&path, permissions)?;
        }
        Ok(path)
    }

    pub fn holds(&self, path: &Path) -> bool {
        self.0.lock().unwrap().as_ref().is_some_and(|folder| path.starts_with(folder))
    }

    pub fn remove(&self) {
        self.0.lock().unwrap().take();
    }
}
