//! The names that join files: where each is given, and where it is used.

use std::sync::Arc;

use worldloom_pack::spec::ValueSpec;
use worldloom_pack::{AssetFolder, Span};

use super::objects::{Object, folder_of};
use super::protocol::Cursor;
use super::tree::{Item, Kind};
use super::workspace::{File, Workspace};

/// The names that can stand in one kind of place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Namespace {
    /// Those of the family with this name.
    Exports(&'static str),
    Ids(AssetFolder),
}

impl Namespace {
    /// That of the value of a key, if it is a name.
    pub fn of(object: &Object, key: &str) -> Option<Self> {
        let value = object.keys().find(|known| known.name == key).map(|key| key.value);
        let exports = object.family.map(|family| Self::Exports(family.name));
        match (key, value) {
            ("Parent", _) => object.folder.map(Self::Ids),
            ("ExportAs" | "ExportName" | "Import" | "ImportName", Some(_)) => exports,
            ("Name", Some(_)) if object.ty?.name == "Imported" => exports,
            (_, Some(ValueSpec::Reference(family))) => folder_of(family()).map(Self::Ids),
            _ => None,
        }
    }
}

/// A name at one place of a file.
#[derive(Clone)]
pub struct Mention {
    pub namespace: Namespace,
    pub name: String,
    /// Between the quotes. An id is given by its file's name, and has the empty span at the start.
    pub span: Span,
    pub is_definition: bool,
}

impl Mention {
    pub fn at(cursor: &Cursor) -> Option<Self> {
        let mentions = Self::written_in(cursor.buffer.folder()?, &cursor.buffer.text);
        mentions.into_iter().find(|it| (it.span.start - 1..=it.span.end).contains(&cursor.offset))
    }

    pub fn id_of(folder: AssetFolder, path: &str) -> Self {
        let name = path.rsplit('/').next().and_then(|name| name.strip_suffix(".json")).unwrap_or_default();
        Self { namespace: Namespace::Ids(folder), name: name.to_owned(), span: Span::default(), is_definition: true }
    }

    fn written_in(folder: AssetFolder, text: &str) -> Vec<Self> {
        let (top, mut mentions) = (Item::parse(text, None), Vec::new());
        let mut objects = Object::all(folder, &top);
        // Of two exports in a file, the one whose node ends later wins.
        objects.sort_by_key(|object| object.item.span.end);
        for object in objects {
            mentions.extend(object.entries.iter().filter_map(|entry| {
                let (key, Kind::Text(name, span)) = (entry.key.text()?, &entry.value.as_ref()?.kind) else {
                    return None;
                };
                let namespace = Namespace::of(&object, key).filter(|_| !name.is_empty())?;
                Some(Self {
                    namespace,
                    name: name.clone(),
                    span: *span,
                    is_definition: matches!(key, "ExportAs" | "ExportName"),
                })
            }));
        }
        mentions
    }

    /// Ids match in any letter case, and exports only exactly.
    fn is_same(&self, other: &Self) -> bool {
        self.namespace == other.namespace
            && match self.namespace {
                Namespace::Exports(_) => self.name == other.name,
                Namespace::Ids(_) => self.name.to_lowercase() == other.name.to_lowercase(),
            }
    }
}

/// A mention with its file. Lists of them are in the game's order of reading, so the last definition wins.
pub type Found = (Arc<File>, Mention);

impl Workspace {
    /// Every place that gives or uses a name, among the files that the cursor's file can see.
    pub fn mentions(&self, cursor: &Cursor, name: &Mention) -> Vec<Found> {
        let clue = if let Namespace::Exports(_) = name.namespace { name.name.as_str() } else { "" };
        self.search(cursor, clue, |other| other.is_same(name))
    }

    /// The place that gives a name its meaning.
    pub fn definition(&self, cursor: &Cursor, name: &Mention) -> Option<Found> {
        self.mentions(cursor, name).into_iter().rfind(|(_, mention)| mention.is_definition)
    }

    pub fn definitions(&self, cursor: &Cursor, namespace: Namespace) -> Vec<Found> {
        self.search(cursor, "Export", |mention| mention.is_definition && mention.namespace == namespace)
    }

    /// To save time, a file is parsed only if it has the `clue`, or an escape that could hide it.
    fn search(&self, cursor: &Cursor, clue: &str, wanted: impl Fn(&Mention) -> bool + Sync) -> Vec<Found> {
        self.map_files(cursor.buffer, |file| {
            let mut mentions = vec![Mention::id_of(file.folder, &file.path)];
            if file.text.contains(clue) || file.text.contains('\\') {
                mentions.extend(Mention::written_in(file.folder, &file.text));
            }
            let file = Arc::new(file);
            mentions.into_iter().filter(&wanted).map(|mention| (file.clone(), mention)).collect()
        })
    }
}
