//! Enters the files that were read, one after the other: later ids and exports replace earlier ones.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::catalog::id_of;
use super::{AssetFolder, Document, Reading};
use crate::model::PointGenerator;
use crate::{Asset, Assets, Code, Diagnostic, Export, Family, Origin, Span, limits};

impl Assets {
    /// Enters the files of one pack.
    pub(super) fn enter(&mut self, documents: &[Document], readings: Vec<Reading>) {
        let mut by_id = FxHashMap::default();
        let mut inline_exports = Vec::new();
        for (document, Reading { reader, world, biome, density, .. }) in documents.iter().zip(readings) {
            let Document { folder, id, file, loose } = document.clone();
            let key = id.to_lowercase();
            let namesake = by_id.insert((folder, key.clone()), document);
            self.diagnostics.extend(namesake.map(|other| duplicate_id(document, other)));
            self.diagnostics.extend(lower_case_id(document).filter(|_| loose.is_none()));
            if reader.diagnostics.iter().any(Diagnostic::is_fatal) {
                let is_unread = |found: &Diagnostic| matches!(found.code, Code::Limit | Code::Unreadable);
                if file.text.contains('\0') || file.text.is_empty() && reader.diagnostics.iter().any(is_unread) {
                    self.unreadable.push(file.clone());
                }
                for name in exported_names(&file.text) {
                    self.broken_exporters.entry(name).or_default().push(file.clone());
                }
            }
            self.has_later_parts |= reader.met_later_part;
            self.diagnostics.extend(reader.diagnostics);
            match folder {
                AssetFolder::WorldStructures => drop(self.worlds.insert(key, Asset { id, file, node: world })),
                AssetFolder::Biomes => drop(self.biomes.insert(key, Asset { id, file, node: biome })),
                AssetFolder::Density => self.densities.extend(density.map(|node| (key, node))),
                _ => {}
            }
            self.enter_exports(reader.exports);
            inline_exports.extend(reader.inline_exports);
        }
        self.enter_exports(inline_exports);
    }

    fn enter_exports(&mut self, exports: Vec<Export>) {
        let most = self.diagnostics.len() + limits::FINDINGS;
        for export in exports {
            let Some(earlier) = self.register(export.clone()) else { continue };
            // Nothing can import a point generator.
            if export.family.name != PointGenerator::FAMILY.name && self.diagnostics.len() < most {
                self.diagnostics.extend(duplicate_export(&export, &earlier));
            }
        }
    }
}

fn duplicate_export(export: &Export, earlier: &Export) -> Option<Diagnostic> {
    let (file, earlier_file) = (&export.origin.file, &earlier.origin.file);
    if export.name_origin().span == earlier.name_origin().span && Arc::ptr_eq(file, earlier_file) {
        // Shorthand has put one node in several places.
        return None;
    }
    let rename = "rename or remove one of the two";
    let (code, effect, help) = if file.pack != earlier_file.pack {
        // A file that replaces another is meant to replace its exports too.
        if id_of(&file.path).eq_ignore_ascii_case(id_of(&earlier_file.path)) {
            return None;
        }
        (Code::ReplacedExport, "every importer gets this one, in all packs", "rename it, unless that is what you want")
    } else if file.path == earlier_file.path {
        (Code::DuplicateExport, "every importer gets this one", rename)
    } else {
        (Code::DuplicateExport, "worldloom takes this one, and the game may take either", rename)
    };
    let message = format!("the {} `{}` is also exported at {}", export.family.name, export.name, earlier.name_origin());
    Some(Diagnostic::warning(code, message).at(export.name_origin()).effect(effect).help(help))
}

fn duplicate_id(document: &Document, other: &Document) -> Diagnostic {
    let message = format!("the id `{}` is also that of `{}`", document.id, other.file.shown_path);
    Diagnostic::warning(Code::DuplicateId, message)
        .at(Origin::new(&document.file, Span::default()))
        .effect("worldloom takes this file, and the game may take either")
        .help("an id is the file's name, whatever its sub-folder or letter case: rename or remove one of the two")
}

fn lower_case_id(Document { id, file, .. }: &Document) -> Option<Diagnostic> {
    let capitalise = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    id.split('_').any(|word| word.starts_with(char::is_lowercase)).then(|| {
        let proper = id.split('_').map(capitalise).collect::<Vec<_>>().join("_");
        Diagnostic::warning(Code::LowerCaseId, format!("a word of the id `{id}` starts with a lower-case letter"))
            .at(Origin::new(file, Span::default()))
            .effect("the game logs a warning, and loads the file")
            .help(format!("name the file `{proper}.json`"))
    })
}

/// The strings that follow an `ExportAs` or `ExportName`, in text that need not be JSON.
fn exported_names(text: &str) -> std::collections::BTreeSet<String> {
    let name = |after: &str| {
        let value = after.trim_start_matches(['"', '\'']).trim_start().strip_prefix(':')?.trim_start();
        let quoted = serde_json::Deserializer::from_str(value).into_iter().next()?.ok();
        quoted.or_else(|| Some(value.strip_prefix('\'')?.split('\'').next()?.to_owned()))
    };
    ["ExportAs", "ExportName"].iter().flat_map(|key| text.split(key).skip(1)).filter_map(name).collect()
}
