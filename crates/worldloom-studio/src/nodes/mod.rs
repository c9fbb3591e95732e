//! The declarations of the node types, put for authors: as JSON Schemas, as reference pages and as hover text.

mod reference;
mod schema;
mod wording;

pub use reference::reference_pages;
pub use schema::schema;
pub use wording::describe_type;
use worldloom_pack::Node;
use worldloom_pack::model::Density;
use worldloom_pack::read::Field;
use worldloom_pack::spec::{FamilySpec, FieldSpec, Limits, Releases, TypeSpec, ValueSpec};

/// A key that an object can have.
#[derive(Clone, Copy)]
pub struct Key {
    pub name: &'static str,
    pub doc: &'static str,
    pub value: ValueSpec,
    pub releases: Releases,
    default: fn() -> Option<serde_json::Value>,
    limits: Option<Limits>,
}

impl Key {
    /// The keys of one type alone.
    pub fn of_type(ty: &TypeSpec) -> impl Iterator<Item = Self> + use<> {
        ty.fields.iter().map(Self::of_field)
    }

    /// The keys that all types of a family share, but for `Type`.
    pub fn of_family(family: &FamilySpec) -> impl Iterator<Item = Self> + use<> {
        let key = |name, doc, value| Self { name, doc, value, releases: Releases::ALL, default: || None, limits: None };
        let skip = key("Skip", "Whether the node is switched off.", ValueSpec::Boolean);
        let export = key(family.export_key, "A name for this node, shared by all files of all packs.", ValueSpec::Text);
        let inputs = key("Inputs", "The densities that it works on.", Vec::<Node<Density>>::VALUE);
        let skip = Self { default: || Some(false.into()), ..skip };
        [(family.inputs, inputs), (family.skip, skip), (family.export, export)]
            .into_iter()
            .filter_map(|(present, key)| present.then_some(key))
    }

    fn of_field(field: &FieldSpec) -> Self {
        let FieldSpec { key: name, doc, value, releases, default, limits, .. } = *field;
        Self { name, doc, value, releases, default, limits: Some(limits) }
    }
}

/// What a key that holds objects is declared with.
#[derive(Clone, Copy)]
enum Declaration {
    Family(&'static FamilySpec),
    Record(&'static TypeSpec),
}

impl Declaration {
    fn of(value: ValueSpec) -> Option<Self> {
        match value {
            ValueSpec::List(inner) | ValueSpec::Nullable(inner) => Self::of(*inner),
            ValueSpec::Node(family) | ValueSpec::Reference(family) => Some(Self::Family(family())),
            ValueSpec::Record(record) => Some(Self::Record(record())),
            _ => None,
        }
    }

    /// Fit for a file name or an address. A record's has capitals and a family's has none, so no two are equal.
    fn slug(self) -> String {
        match self {
            Self::Family(family) => family.name.replace(' ', "-"),
            Self::Record(record) => record.name.to_owned(),
        }
    }

    /// The keys of all its types, as far as one of these releases has them.
    fn keys(self, releases: Releases) -> impl Iterator<Item = Key> {
        let (types, family) = match self {
            Self::Family(family) => (family.types, Some(family)),
            Self::Record(record) => (std::slice::from_ref(record), None),
        };
        let meets = move |other: Releases| other.first <= releases.last && releases.first <= other.last;
        let own = types.iter().filter(move |ty| meets(ty.releases)).flat_map(Key::of_type);
        own.filter(move |key| meets(key.releases)).chain(family.into_iter().flat_map(Key::of_family))
    }

    /// The families themselves and all that can stand inside them, each once.
    fn reachable(families: impl IntoIterator<Item = &'static FamilySpec>, releases: Releases) -> Vec<Self> {
        let (mut found, mut pending) = (Vec::<Self>::new(), Vec::from_iter(families.into_iter().map(Self::Family)));
        while let Some(next) = pending.pop() {
            if found.iter().all(|known| known.slug() != next.slug()) {
                pending.extend(next.keys(releases).filter_map(|key| Self::of(key.value)));
                found.push(next);
            }
        }
        found.sort_by_key(|declaration| declaration.slug());
        found
    }
}

#[cfg(test)]
pub(crate) fn family(name: &str) -> &'static FamilySpec {
    let root = <worldloom_pack::model::WorldStructure as worldloom_pack::Family>::FAMILY;
    let named = |declaration| match declaration {
        Declaration::Family(family) if family.name == name => Some(family),
        _ => None,
    };
    Declaration::reachable([root], Releases::ALL).into_iter().find_map(named).expect(name)
}
