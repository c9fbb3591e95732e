//! From a file's text to the tree that is read: parsed, with what it inherits, and in the game's form.

use super::{Document, Parents};
use crate::loose::Preview;
use crate::shorthand::{self, BoxPrefab, Rewriter};
use crate::{Assets, Code, Diagnostic, Dialect, Json, Reader, Span};

pub(crate) struct Prepared {
    pub json: Json,
    /// The prefabs that its boxes have become.
    pub boxes: Vec<BoxPrefab>,
    /// Whether shorthand made it differ from the text.
    pub is_rewritten: bool,
}

impl Assets {
    pub(crate) fn prepare(&self, document: &Document, parents: &Parents, reader: &mut Reader) -> Option<Prepared> {
        let mut json = Json::parse(&document.file, &mut reader.diagnostics)?;
        if let Some(folder) = document.loose.map_or(Some(document.folder), |kind| kind.folder()) {
            parents.inherit(&Document { folder, ..document.clone() }, &mut json, &mut reader.diagnostics);
        }
        let preview = document.loose.map(Preview);
        if let Some(preview) = &preview {
            json = preview.wrap(json);
        }
        let mut prepared = Prepared { json, boxes: Vec::new(), is_rewritten: false };
        let is_asked_for = self.options.dialect == Dialect::Shorthand && self.is_last(document.file.pack);
        if is_asked_for || self.seems_shorthand(document, &mut prepared.json) {
            let holds_prefabs = |root, path: &str| !self.locate_prefabs(root, path).is_empty();
            let mut rewriter = Rewriter::new(reader, &holds_prefabs);
            rewriter.rewrite(document.folder.family(), &mut prepared.json);
            (prepared.boxes, prepared.is_rewritten) = (rewriter.boxes, rewriter.changed);
        }
        if prepared.is_rewritten && !is_asked_for {
            let message = format!("`{}` is read as shorthand, not as the game would read it", document.file.shown_path);
            let note = Diagnostic::note(Code::ShorthandFile, message).at(reader.origin(Span::default()));
            reader
                .diagnostics
                .insert(0, note.help("`worldloom convert` writes the game's form; `--strict` reads it as it is"));
        }
        if let Some(preview) = &preview {
            preview.finish(&mut prepared.json, &prepared.boxes, self, reader);
        }
        Some(prepared)
    }

    fn seems_shorthand(&self, document: &Document, json: &mut Json) -> bool {
        let is_outside_packs = self.packs[document.file.pack].loose().is_some_and(|it| it.generator_folder.is_none());
        self.options.dialect != Dialect::Strict
            && !shorthand::has_editor_keys(json)
            && (is_outside_packs || shorthand::is_only_shorthand(document.folder.family(), json))
    }
}
