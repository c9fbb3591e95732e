//! The files of one of the registries' folders, in all packs. Unlike generator files, they inherit every field.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::json::parse_leniently;
use crate::load::id_of;
use crate::pack::Role;
use crate::{Json, Pack, Value, limits};

pub struct Entries {
    /// In the order of reading, replaced ones too.
    all: Vec<Entry>,
    /// The last with each lower-case id.
    by_id: FxHashMap<String, usize>,
}

struct Entry {
    id: String,
    json: Json,
    /// The entry that it replaces.
    earlier: Option<usize>,
}

impl Entries {
    pub fn read(packs: &[Pack], folder: &str) -> Self {
        let mut files = Vec::new();
        for pack in packs.iter().filter(|pack| matches!(pack.role, Role::Pack)) {
            let mut own = pack.files(folder).unwrap_or_default();
            own.sort_by(|a, b| a.path.cmp(&b.path));
            files.extend(own.into_iter().filter(|file| file.path.ends_with(".json")).map(|file| (pack, file.path)));
        }
        let read = |(pack, path): &(&Pack, String)| {
            let bytes = pack.read(path, limits::REGISTRY_ENTRY_BYTES).unwrap_or_default();
            // A file that cannot be read still gives its id.
            let json = parse_leniently(&encoding_rs::UTF_8.decode(&bytes).0);
            let json = json.unwrap_or(Json::new(Value::Null, Default::default()));
            Entry { id: id_of(path).to_owned(), json, earlier: None }
        };
        let mut all: Vec<_> = files.par_iter().map(read).collect();
        let mut by_id = FxHashMap::default();
        for (index, entry) in all.iter_mut().enumerate() {
            entry.earlier = by_id.insert(entry.id.to_lowercase(), index);
        }
        Self { all, by_id }
    }

    /// Each id that is not replaced, with its file and then those of its parents.
    pub fn lineages(&self) -> impl Iterator<Item = (&str, Vec<&Json>)> {
        let parent = |entry: &&Entry| {
            let index = match entry.json.get("Parent")?.as_str()? {
                "super" => entry.earlier?,
                id => *self.by_id.get(&id.to_lowercase())?,
            };
            Some(&self.all[index])
        };
        let current =
            self.all.iter().enumerate().filter(|(index, entry)| self.by_id[&entry.id.to_lowercase()] == *index);
        current.map(move |(_, entry)| {
            let lineage = std::iter::successors(Some(entry), parent).take(limits::PARENTS);
            (entry.id.as_str(), lineage.map(|entry| &entry.json).collect())
        })
    }
}
