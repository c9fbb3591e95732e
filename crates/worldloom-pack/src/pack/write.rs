//! Writes a pack to disk, whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Component, Path};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::open::has_suffix;
use super::{Pack, PackFile};
use crate::prefab::PrefabRoot;
use crate::{Code, Diagnostic, limits};

impl Pack {
    /// Writes a folder, or an archive if `target` ends in `.zip` or `.jar`. The target must be new, or an empty folder.
    ///
    /// An archive keeps the order of the prefabs. If a folder does not, the warning says so.
    pub fn write(&self, target: &Path) -> Result<Option<Diagnostic>, Diagnostic> {
        self.write_only(target, |path| !path.split('/').any(|step| step == ".git"))
    }

    /// Like [`write`](Self::write), with the files whose paths `keep` picks.
    pub fn write_only(&self, target: &Path, keep: impl FnMut(&str) -> bool) -> Result<Option<Diagnostic>, Diagnostic> {
        let failure =
            |why: String| Diagnostic::error(Code::Unwritable, format!("cannot write `{}`: {why}", target.display()));
        let is_archive = has_suffix(target, "zip") || has_suffix(target, "jar");
        let is_empty_folder = !is_archive && target.read_dir().is_ok_and(|mut entries| entries.next().is_none());
        if target.symlink_metadata().is_ok() && !is_empty_folder {
            return Err(failure("it exists already".into()).help("remove it, or choose another name"));
        }
        self.write_new(target, is_archive, is_empty_folder, keep).map_err(|error| failure(error.to_string()))?;
        Ok((!is_archive && !self.has_prefabs_by_name()).then(|| {
            Diagnostic::warning(Code::PrefabOrder, "a folder lists these prefabs in another order than their archive")
                .help("other prefabs will stand in each place; write a `.zip` to keep the world as it is")
        }))
    }

    fn write_new(
        &self,
        target: &Path,
        is_archive: bool,
        is_empty_folder: bool,
        mut keep: impl FnMut(&str) -> bool,
    ) -> io::Result<()> {
        let mut files = self.files("")?;
        files.retain(|file| keep(&file.path));
        if files.iter().fold(0, |total: u64, file| total.saturating_add(file.size)) > limits::TOTAL_WRITTEN_BYTES {
            let limit = limits::TOTAL_WRITTEN_BYTES >> 30;
            return Err(io::Error::other(format!("`{}` passes worldloom's limit of {limit} GiB", self.name)));
        }
        // It is made on the target's own file system, from where it can be renamed.
        let beside = if is_empty_folder { target } else { target.parent().unwrap_or(target) };
        let beside = Path::new(".").join(beside);
        fs::create_dir_all(&beside)?;
        let staging = tempfile::Builder::new().prefix(".worldloom-").tempdir_in(beside)?;
        let staged = staging.path().join("pack");
        if is_archive { self.write_archive(&files, &staged) } else { self.write_folder(&files, &staged) }?;
        if !is_empty_folder {
            return fs::rename(staged, target);
        }
        // The folder itself stays, as a shell may be in it.
        staged.read_dir()?.try_for_each(|entry| entry.and_then(|it| fs::rename(it.path(), target.join(it.file_name()))))
    }

    fn write_folder(&self, files: &[PackFile], top: &Path) -> io::Result<()> {
        fs::create_dir(top)?;
        for file in files {
            if !Path::new(&file.path).components().all(|step| matches!(step, Component::Normal(_))) {
                return Err(io::Error::other(format!("`{}` would lie outside it", file.path)));
            }
            let path = top.join(&file.path);
            fs::create_dir_all(path.parent().unwrap_or(top))?;
            File::create_new(path)?.write_all(&self.contents(file)?)?;
        }
        Ok(())
    }

    fn write_archive(&self, files: &[PackFile], path: &Path) -> io::Result<()> {
        let mut zip = ZipWriter::new(BufWriter::new(File::create_new(path)?));
        // The game walks an archive backwards.
        for file in files.iter().rev() {
            zip.start_file(&file.path, SimpleFileOptions::default())?;
            zip.write_all(&self.contents(file)?)?;
        }
        zip.finish()?.flush()
    }

    fn contents(&self, file: &PackFile) -> io::Result<Vec<u8>> {
        let named = |error| io::Error::other(Diagnostic::unreadable(&self.shown_path(&file.path), &error).message);
        self.read(&file.path, limits::WRITTEN_BYTES).map_err(named)
    }

    /// Whether the prefabs that it has on disk are in the order that a folder gives them.
    fn has_prefabs_by_name(&self) -> bool {
        [PrefabRoot::Current, PrefabRoot::Legacy].into_iter().all(|root| {
            let files = self.files(root.folder()).unwrap_or_default();
            let stored = files.iter().filter(|file| !self.memory.contains_key(&file.path));
            stored.is_sorted_by(|a, b| a.path.split('/').le(b.path.split('/')))
        })
    }
}
