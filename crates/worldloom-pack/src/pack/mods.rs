//! Folders that hold packs: a folder of mods, and a server's or a save's folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::open::{self, folder_store, has_suffix, unreadable};
use super::{Layout, Manifest, Pack, Role};
use crate::{Code, Diagnostic, Json, Value};

/// The packs in a folder of mods: folders and zips by name, and then the plugins.
pub fn in_folder(folder: &Path) -> Result<Vec<Pack>, Diagnostic> {
    let (packs, plugins) = list(folder)?;
    Ok(packs.into_iter().chain(in_load_order(plugins)).collect())
}

/// The folders and zips, and apart from them the jars that hold a pack.
fn list(folder: &Path) -> Result<(Vec<Pack>, Vec<Pack>), Diagnostic> {
    let entries = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(|error| unreadable(folder, error))?;
    paths.retain(|path| path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b".")));
    paths.sort();
    let (mut packs, mut plugins) = (Vec::new(), Vec::new());
    for path in paths {
        if path.is_dir() {
            packs.extend(open::in_folder(&path, 1)?);
        } else if has_suffix(&path, "zip") {
            packs.extend(open::in_archive(&path)?);
        } else if has_suffix(&path, "jar") {
            let has_assets =
                |jar: &Pack| Manifest::of(jar).is_some_and(|manifest| manifest.is_set("IncludesAssetPack"));
            plugins.extend(open::in_archive(&path)?.into_iter().filter(has_assets));
        }
    }
    Ok((packs, plugins))
}

/// Each plugin after those that it depends on, and otherwise as they are.
fn in_load_order(plugins: Vec<Pack>) -> Vec<Pack> {
    let mut waiting: Vec<_> = plugins.into_iter().filter_map(|pack| Some((Manifest::of(&pack)?, pack))).collect();
    let names = |manifest: &Manifest, key, other: &Manifest| {
        other.id().is_some_and(|id| manifest.packs(key).iter().any(|member| member.key == id))
    };
    let follows = |a: &Manifest, b: &Manifest| {
        names(a, "Dependencies", b) || names(a, "OptionalDependencies", b) || names(b, "LoadBefore", a)
    };
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let is_free = |(manifest, _): &(Manifest, Pack)| !waiting.iter().any(|(other, _)| follows(manifest, other));
        ordered.push(waiting.remove(waiting.iter().position(is_free).unwrap_or(0)).1);
    }
    ordered
}

/// If this is a server's or a save's folder, or one of its worlds: that folder, and then the mods that it enables.
pub fn of_save(path: &Path) -> Result<Option<Vec<Pack>>, Diagnostic> {
    let real = path.canonicalize().map_err(|error| unreadable(path, error))?;
    let is_world = real.parent().is_some_and(|worlds| worlds.ends_with("universe/worlds"));
    let (top, real_top) = match real.ancestors().nth(3).filter(|_| is_world) {
        Some(top) => (top, top),
        None => (path, real.as_path()),
    };
    if !(top.join("universe").is_dir() || top.join("config.json").is_file() && top.join("mods").is_dir()) {
        return Ok(None);
    }
    let mut save = Pack::stored(top, folder_store(top)?, Layout::default());
    let config = Config::read(&save, top)?;
    // The game's launcher keeps its saves beside one folder of mods for them all.
    let user_data = real_top.parent().filter(|saves| saves.ends_with("Saves")).and_then(Path::parent);
    let (mut packs, mut plugins) = (Vec::new(), Vec::new());
    for folder in [top.join("mods")].into_iter().chain(user_data.map(|it| it.join("Mods"))).filter(|it| it.is_dir()) {
        let found = list(&folder)?;
        packs.extend(found.0);
        plugins.extend(found.1);
    }
    packs.extend(in_load_order(plugins));
    packs.retain(|pack| match Manifest::of(pack).filter(|it| it.id().is_some() && pack.layout.top.is_empty()) {
        Some(manifest) => config.enables(&manifest, user_data.is_none()),
        None => {
            let message = format!("the game skips `{}`, which has no `{}` at its top", pack.name, super::MANIFEST);
            save.findings.push(Diagnostic::warning(Code::Manifest, message));
            false
        }
    });
    let named = real.file_name().filter(|_| is_world).map(|name| name.to_string_lossy());
    save.role = Role::Save { default_world: named.map_or_else(|| config.default_world(), Into::into) };
    Ok(Some([save].into_iter().chain(packs).collect()))
}

/// A server's `config.json`.
struct Config(Option<Json>);

impl Config {
    fn read(save: &Pack, top: &Path) -> Result<Self, Diagnostic> {
        if !top.join("config.json").exists() {
            return Ok(Self(None));
        }
        let mut found = Vec::new();
        let json = Json::parse(&save.source(0, "config.json", &mut found), &mut found);
        found.into_iter().find(Diagnostic::is_fatal).map_or(Ok(Self(json)), Err)
    }

    fn get(&self, keys: &[&str]) -> Option<&Json> {
        keys.iter().try_fold(self.0.as_ref()?, |json, key| json.get(key))
    }

    fn enables(&self, manifest: &Manifest, is_dedicated: bool) -> bool {
        let flag = |keys: &[&str]| if let Value::Bool(flag) = self.get(keys)?.value { Some(flag) } else { None };
        flag(&["Mods", &manifest.id().unwrap_or_default(), "Enabled"]).unwrap_or_else(|| {
            !manifest.is_set("DisabledByDefault") && flag(&["DefaultModsEnabled"]).unwrap_or(is_dedicated)
        })
    }

    fn default_world(&self) -> Arc<str> {
        self.get(&["Defaults", "World"]).and_then(Json::as_str).unwrap_or("default").into()
    }
}
