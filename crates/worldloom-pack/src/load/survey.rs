//! What is wrong with a pack as a whole: its manifest, and the files that the game passes over in silence.

use super::{AssetFolder, GENERATOR};
use crate::pack::{EntryKind, MANIFEST, Manifest, Role, below, join};
use crate::{Assets, Code, Diagnostic, Json, Origin, PackFile, Severity, nearest};

/// The folders of `HytaleGenerator` that the game's own pack has, but that no release is known to read.
const UNREAD_FOLDERS: [&str; 2] = ["BlockMasks", "Graphs"];

impl Assets {
    /// `files` are those of the pack's generator folder.
    pub(super) fn survey(&self, index: usize, files: &[PackFile]) -> Vec<Diagnostic> {
        let pack = &self.packs[index];
        let mut found: Vec<_> = pack.findings.iter().map(|it| it.clone().at(pack.origin(index, ""))).collect();
        if !matches!(pack.role, Role::Pack) {
            return found;
        }
        found.extend(self.check_manifest(index));
        let asset_folders = AssetFolder::ALL.map(|folder| join(GENERATOR, folder.name()));
        for folder in
            ["", "Server", GENERATOR, "Server/Prefabs"].into_iter().chain(asset_folders.iter().map(String::as_str))
        {
            for (name, kind) in pack.entries(folder) {
                found
                    .extend(check_entry(folder, &name, kind).map(|it| it.at(pack.origin(index, &join(folder, &name)))));
            }
        }
        found.extend(
            files.iter().filter_map(|file| Some(self.check_file(&file.path)?.at(pack.origin(index, &file.path)))),
        );
        found
    }

    fn check_manifest(&self, index: usize) -> Vec<Diagnostic> {
        let (pack, mut found) = (&self.packs[index], Vec::new());
        if !pack.files(MANIFEST).is_ok_and(|files| !files.is_empty()) {
            return found;
        }
        let manifest = Manifest { file: pack.source(index, MANIFEST, &mut found) };
        let at = |span| Origin::new(&manifest.file, span);
        if let (Some(json), None) = (Json::parse(&manifest.file, &mut found), manifest.id()) {
            found.push(Diagnostic::error(Code::Manifest, "this manifest has no `Name`").at(at(json.span)));
        }
        for mistake in &mut found {
            mistake.message = mistake.message.replace("refuses this file", "cannot read this manifest");
            mistake.effect = Some("the game skips the whole pack".into());
            (mistake.severity, mistake.code) = (Severity::Warning, Code::Manifest);
        }
        let id = manifest.id();
        if let Some(other) = (0..index).find(|other| id.is_some() && self.pack_ids[*other] == id) {
            let message =
                format!("`{}` is also the id of `{}`", id.unwrap_or_default(), self.packs[other].shown_path(""));
            let error = Diagnostic::error(Code::PackLayout, message).at(at(Default::default()).field("Name"));
            found.push(error.effect("a server with both does not start").help("change its `Group` or `Name`"));
        }
        // The group `Hytale` is the game and its built-in plugins.
        for needed in manifest.packs("Dependencies").iter().filter(|needed| !needed.key.starts_with("Hytale:")) {
            let ids = self.pack_ids.iter().flatten().map(String::as_str);
            if !ids.clone().any(|id| id == needed.key) {
                let message = format!("this pack depends on `{}`, which is not among the packs", needed.key);
                let warning = Diagnostic::warning(Code::MissingDependency, message).at(at(needed.key_span));
                found.push(warning.help("name that pack before this one").did_you_mean(&needed.key, ids));
            }
        }
        found
    }

    /// Why the game does not read a JSON file of the generator folder, if it does not.
    fn check_file(&self, path: &str) -> Option<Diagnostic> {
        let inner = below(path, GENERATOR)?;
        let since = AssetFolder::of(path).map(AssetFolder::since);
        // Notepad adds `.txt` to a name, and Windows hides that.
        let suffix = [".json", ".json.txt"].into_iter().find(|suffix| inner.to_ascii_lowercase().ends_with(suffix))?;
        let (stem, suffix) = inner.split_at(inner.len() - suffix.len());
        if since.is_some_and(|since| since <= self.release) {
            return None;
        }
        let known = AssetFolder::ALL.map(AssetFolder::name);
        let (cause, help) = match stem.split_once('/').map(|(folder, _)| folder) {
            Some(folder) if let Some(since) = since => {
                (format!("{} has no folder `{folder}`", self.release), format!("it is read from {since} on"))
            }
            Some(folder) if known.contains(&folder) => {
                (format!("its name ends in `{suffix}`"), "it must end in `.json`, in lower case".into())
            }
            Some(folder) if UNREAD_FOLDERS.contains(&folder) => {
                let help = if folder == "BlockMasks" {
                    "masks are read from `MaterialMasks`"
                } else {
                    "from Update 6 on, graphs are read from `GraphGenerators`"
                };
                (format!("{} has no folder `{folder}`", self.release), help.into())
            }
            folder => {
                let help = match folder.and_then(|folder| nearest(folder, known)) {
                    Some(meant) => format!("did you mean the folder `{meant}`?"),
                    None => format!("move it into one of {}", known.join(", ")),
                };
                (
                    folder.map_or("it is in no folder of `HytaleGenerator`".into(), |folder| {
                        format!("it is in `{folder}`")
                    }),
                    help,
                )
            }
        };
        Some(Diagnostic::warning(Code::IgnoredFile, format!("the game never reads this file: {cause}")).help(help))
    }
}

/// Links, and the folders on the way to the generator's that are misspelt.
fn check_entry(folder: &str, name: &str, kind: EntryKind) -> Option<Diagnostic> {
    let expected: &[&str] = match folder {
        "" => &["Server"],
        "Server" => &["HytaleGenerator", "Prefabs", "Instances"],
        _ => &[],
    };
    let warning = |message: String| Diagnostic::warning(Code::IgnoredFile, message);
    match kind {
        EntryKind::Link if expected.is_empty() || expected.contains(&name) => {
            Some(warning(format!("`{name}` is a symbolic link, which is not followed")).help("put a copy in its place"))
        }
        EntryKind::Folder if !expected.contains(&name) => {
            let is_close = |meant: &&&str| strsim::osa_distance(&name.to_lowercase(), &meant.to_lowercase()) <= 1;
            let meant = expected.iter().find(is_close)?;
            Some(
                warning(format!("the game never reads the folder `{name}`")).help(format!("name it exactly `{meant}`")),
            )
        }
        _ => None,
    }
}
