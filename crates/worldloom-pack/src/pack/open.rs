//! From a path that the user gave to a pack.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::{Archive, Folder, LooseFile, Pack, Store};
use crate::{Code, Diagnostic};

const EXPECTED: &str = "a pack is a folder, a .zip or a .jar that holds `Server/HytaleGenerator`, or one .json file";

impl Pack {
    /// Opens a folder, a zip, a jar or one loose JSON file.
    pub fn open(path: &Path) -> Result<Pack, Diagnostic> {
        let refusal =
            |why: String| Diagnostic::error(Code::NotAPack, format!("`{}` {why}", path.display())).help(EXPECTED);
        let unreadable = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound => refusal("does not exist".into()),
            _ => refusal(format!("cannot be read: {error}")),
        };
        let is_folder = path.metadata().map_err(unreadable)?.is_dir();
        let store = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            _ if is_folder => Store::Folder(Folder::open(path).map_err(unreadable)?),
            Some("zip" | "jar") => Store::Archive(Archive::open(path).map_err(unreadable)?),
            Some("json") => return Self::open_loose(path).map_err(unreadable),
            _ => return Err(refusal("is not a pack".into())),
        };
        let pack = Self::stored(path, store);
        let holds = |path| pack.files(path).map(|files| !files.is_empty()).map_err(unreadable);
        if holds("manifest.json")? || holds("Server")? { Ok(pack) } else { Err(refusal("is not a pack".into())) }
    }

    fn stored(top: &Path, store: Store) -> Pack {
        Pack { store: Some(Arc::new(store)), ..Pack::from_files(&top.to_string_lossy(), []) }
    }

    fn open_loose(path: &Path) -> io::Result<Pack> {
        let path = if path.is_symlink() { path.canonicalize()? } else { path.to_owned() };
        let beside = path.parent().unwrap_or(Path::new(""));
        let pack = Self::stored(beside, Store::Folder(Folder::open(&Path::new(".").join(beside))?));
        let whole = path.canonicalize()?;
        let steps: Vec<_> = whole.iter().map(|step| step.to_string_lossy().into_owned()).collect();
        let generator_folder = steps.windows(2).rfind(|pair| pair[0] == "HytaleGenerator").map(|pair| pair[1].clone());
        let name = steps.last().cloned().unwrap_or_default();
        Ok(Pack { loose: Some(Arc::new(LooseFile { name, generator_folder })), ..pack })
    }
}
