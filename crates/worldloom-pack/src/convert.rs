//! The last pack in the game's form.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::load::{Parents, Reading, id_of};
use crate::loose::prefab_paths;
use crate::pack::{Role, join};
use crate::prefab::PrefabRoot;
use crate::read::loose_number;
use crate::shorthand::{Step, walk};
use crate::{Assets, Code, Diagnostic, Document, Json, Pack, Reader, Span, Value, deeper, limits};

type Files = BTreeMap<String, Vec<u8>>;

/// A pack that the game reads as worldloom read its source.
#[derive(Debug)]
pub struct Converted {
    /// All of it: files that needed no change are those of the source.
    pub pack: Pack,
    /// The paths of the generator files that were written anew.
    pub rewritten: Vec<String>,
}

impl Assets {
    /// Rewrites the last pack's shorthand, and the JSON that only worldloom accepts. A loose file becomes a pack that
    /// holds its preview world. Fails with the mistakes that leave a file without a meaning.
    pub fn convert(&self) -> Result<Converted, Vec<Diagnostic>> {
        let Some(source) = self.packs.last().filter(|pack| !matches!(pack.role, Role::Save { .. })) else {
            return Err(vec![Diagnostic::error(Code::NotAPack, "there is no pack to convert")]);
        };
        let is_ours = |found: &&Diagnostic| found.origin.as_ref().is_none_or(|origin| self.is_last(origin.file.pack));
        let mistakes: Vec<_> = self.diagnostics.iter().filter(is_ours).filter(|it| it.is_fatal()).cloned().collect();
        if !mistakes.is_empty() {
            return Err(mistakes);
        }
        let is_loose = source.loose().is_some();
        let parents = Parents::new(&self.documents);
        let (mut files, mut used_prefabs) = (Files::new(), Vec::new());
        for document in self.documents.iter().filter(|document| self.is_last(document.file.pack)) {
            let Some(mut json) = self.game_form(document, &parents, is_loose) else { continue };
            used_prefabs.extend(prefab_paths(document.folder.family(), &mut json));
            let path = if is_loose { document.folder.path_of(&document.id) } else { document.file.path.clone() };
            files.insert(path, (json.to_text("") + "\n").into_bytes());
        }
        let rewritten = files.keys().cloned().collect();
        let Some(loose) = source.loose() else {
            return Ok(Converted { pack: source.clone().with_files(files), rewritten });
        };
        self.copy_prefabs(source, used_prefabs, &mut files).map_err(|error| vec![error])?;
        let manifest = serde_json::json!({ "Group": "Preview", "Name": id_of(&loose.name), "Version": "1.0.0" });
        files.insert("manifest.json".into(), format!("{manifest:#}\n").into_bytes());
        Ok(Converted { pack: Pack::from_files(source.name(), files), rewritten })
    }

    /// Nothing if the file can stay as it is.
    fn game_form(&self, document: &Document, parents: &Parents, is_needed: bool) -> Option<Json> {
        let mut reader = Reader::new(&document.file, self.release);
        let mut prepared = self.prepare(document, parents, &mut reader)?;
        let numbers = Reading::of(document.folder, &prepared.json, reader).reader.respelled;
        respell_numbers(&mut prepared.json, &numbers);
        let has = |code| {
            let is_here =
                |found: &Diagnostic| found.origin.as_ref().is_some_and(|it| it.file.path == document.file.path);
            self.diagnostics.iter().any(|found| found.code == code && is_here(found))
        };
        // A parent's nodes can change their types as they are rewritten, so its children must not lean on them.
        let is_shorthand = |found: &Diagnostic| matches!(found.code, Code::Shorthand | Code::ShorthandFile);
        let is_heir = has(Code::Parent) && self.diagnostics.iter().any(is_shorthand);
        if !(is_needed || prepared.is_rewritten || is_heir || has(Code::LooseJson) || has(Code::ParentType)) {
            return None;
        }
        // All that was inherited is now written out.
        prepared.json.take("Parent");
        walk(document.folder.family(), &mut prepared.json, &mut |step, json| {
            if matches!(step, Step::Enter(place) if place.family == "biome") {
                json.take("Parent");
            }
        });
        Some(prepared.json)
    }

    /// Adds the prefabs beside a loose file that it uses, and their children.
    fn copy_prefabs(
        &self,
        source: &Pack,
        mut used: Vec<(PrefabRoot, String)>,
        files: &mut Files,
    ) -> Result<(), Diagnostic> {
        let mut seen = BTreeSet::new();
        while let Some((root, path)) = used.pop() {
            if !seen.insert((root.folder(), path.clone())) {
                continue;
            }
            for file in self.locate_prefabs(root, &path).into_iter().filter(|file| self.is_last(file.pack)) {
                let bytes = source.read(&file.path, limits::PREFAB_BYTES);
                let bytes = bytes.map_err(|error| Diagnostic::unreadable(&source.shown_path(&file.path), &error))?;
                files.insert(join(root.folder(), &file.name), bytes);
            }
            for prefab in self.prefabs(root, &path).prefabs {
                used.extend(prefab.markers.iter().map(|marker| (root, marker.path.clone())));
            }
        }
        Ok(())
    }
}

/// Puts each number's proper spelling in the place of the value with its span.
fn respell_numbers(json: &mut Json, proper: &FxHashMap<Span, String>) {
    match (proper.get(&json.span), loose_number(json)) {
        (Some(text), Some(_)) => json.value = Value::Number(text.clone()),
        _ => json.children_mut().into_iter().for_each(|child| deeper(|| respell_numbers(child, proper))),
    }
}
