//! Which declaration each object of a file follows, and what stands at the cursor.

use worldloom_pack::spec::{FamilySpec, TypeSpec, ValueSpec};
use worldloom_pack::{AssetFolder, Release, deeper};
use worldloom_studio::nodes::Key;

use super::tree::{Entry, Item, Kind};

/// An object that the game would read.
#[derive(Clone, Copy)]
pub struct Object<'a> {
    pub item: &'a Item,
    pub entries: &'a [Entry],
    /// Nothing for a plain object.
    pub family: Option<&'static FamilySpec>,
    /// Nothing while its `Type` is missing or unknown.
    pub ty: Option<&'static TypeSpec>,
    /// The folder that its `Parent` is in, if it is an asset.
    pub folder: Option<AssetFolder>,
}

/// A place in an object where something is written or can be.
pub enum Spot<'a> {
    /// Nothing between two entries.
    Key(Option<&'a Entry>),
    /// The value of a key, or an element of it. There is no item between two elements.
    Value { key: &'a str, item: Option<&'a Item>, lists: usize },
}

impl<'a> Object<'a> {
    /// Outer objects come before those in them.
    pub fn all(folder: AssetFolder, top: &'a Item) -> Vec<Self> {
        let mut found = Vec::new();
        Self::collect(Self::node(folder.family(), top, Some(folder)), &mut found);
        found
    }

    /// The innermost object around an offset, and the place in it.
    pub fn at(folder: AssetFolder, top: &'a Item, offset: u32) -> Option<(Self, Spot<'a>)> {
        let object = Self::all(folder, top).into_iter().rfind(|object| object.item.holds(offset))?;
        if let Some(entry) = object.entries.iter().find(|entry| entry.key.holds(offset)) {
            return Some((object, Spot::Key(Some(entry))));
        }
        let holds = |entry: &'a Entry| Some((&entry.key, entry.value.as_ref().filter(|value| value.holds(offset))?));
        let Some((key, value)) = object.entries.iter().find_map(holds) else { return Some((object, Spot::Key(None))) };
        let (mut item, mut lists) = (Some(value), 0);
        while let Some(Item { kind: Kind::List(items), .. }) = item {
            (item, lists) = (items.iter().find(|item| item.holds(offset)), lists + 1);
        }
        let is_ignored = item.is_some_and(|item| matches!(item.kind, Kind::Object(_)));
        (!is_ignored).then_some((object, Spot::Value { key: key.text()?, item, lists }))
    }

    /// Those of every release.
    pub fn keys(&self) -> impl Iterator<Item = Key> + use<> {
        self.ty.into_iter().flat_map(Key::of_type).chain(self.family.into_iter().flat_map(Key::of_family))
    }

    /// The key as that release declares it, or else as another does.
    pub fn key(&self, name: &str, release: Release) -> Option<Key> {
        self.keys().filter(|key| key.name == name).min_by_key(|key| !key.releases.contains(release))
    }

    /// Its family, if that has a `Type`.
    pub fn typed_family(&self) -> Option<&'static FamilySpec> {
        self.family.filter(|family| family.typed)
    }

    fn node(family: &'static FamilySpec, item: &'a Item, folder: Option<AssetFolder>) -> Option<Self> {
        let Kind::Object(entries) = &item.kind else { return None };
        let written = || entries.iter().find(|entry| entry.key.text() == Some("Type"))?.value.as_ref()?.text();
        let index = if family.typed { written().and_then(|name| family.type_index(name)) } else { Some(0) };
        Some(Self { item, entries, family: Some(family), ty: index.map(|index| &family.types[index]), folder })
    }

    fn collect(object: Option<Self>, found: &mut Vec<Self>) {
        let Some(object) = object else { return };
        found.push(object);
        for entry in object.entries {
            let (Some(name), Some(value)) = (entry.key.text(), &entry.value) else { continue };
            // Of shorthand's own keys, this is the only one with nodes in it.
            let is_named = |key: &Key| key.name == name || (name, key.name) == ("Entries", "WeightedAssignments");
            // Without a type, as under a `Parent` or while one is typed, a key is read as the first type that has it does.
            let any_type = object.family.filter(|_| object.ty.is_none()).into_iter().flat_map(|family| family.types);
            if let Some(key) = object.keys().chain(any_type.flat_map(Key::of_type)).find(is_named) {
                deeper(|| Self::collect_in(key.value, value, found));
            }
        }
    }

    fn collect_in(spec: ValueSpec, item: &'a Item, found: &mut Vec<Self>) {
        match (spec, &item.kind) {
            (ValueSpec::Node(family), _) => Self::collect(Self::node(family(), item, None), found),
            (ValueSpec::Reference(family), _) => Self::collect(Self::node(family(), item, folder_of(family())), found),
            (ValueSpec::Record(record), Kind::Object(entries)) => {
                Self::collect(Some(Self { item, entries, family: None, ty: Some(record()), folder: None }), found);
            }
            (ValueSpec::Nullable(inner), _) => Self::collect_in(*inner, item, found),
            (ValueSpec::List(element), Kind::List(items)) => {
                items.iter().for_each(|item| Self::collect_in(*element, item, found));
            }
            (ValueSpec::List(element), Kind::Object(named)) => {
                named.iter().flat_map(|entry| &entry.value).for_each(|item| Self::collect_in(*element, item, found));
            }
            _ => {}
        }
    }
}

pub fn folder_of(family: &FamilySpec) -> Option<AssetFolder> {
    AssetFolder::ALL.into_iter().find(|folder| folder.family().name == family.name)
}
