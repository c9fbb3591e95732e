//! What the declarations in [`model`](crate::model) say about each node type, as data.

use std::fmt;

use crate::Release;

/// The run of releases that have a type or a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Releases {
    pub first: Release,
    pub last: Release,
}

impl Releases {
    pub const ALL: Self = Self { first: Release::OLDEST, last: Release::NEWEST };

    pub fn contains(self, release: Release) -> bool {
        (self.first..=self.last).contains(&release)
    }
}

impl fmt::Display for Releases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ALL => f.write_str("all releases"),
            Self { first, last: Release::NEWEST } => write!(f, "{first} and later"),
            Self { first, last } if first == last => write!(f, "{first}"),
            Self { first, last } => write!(f, "Updates {} to {}", first.number(), last.number()),
        }
    }
}

/// The node types that can stand in one kind of place.
#[derive(Clone, Copy, Debug)]
pub struct FamilySpec {
    /// As it reads in a sentence: "material provider".
    pub name: &'static str,
    pub doc: &'static str,
    /// Whether its objects have a `Type`. If not, `types` has one element.
    pub typed: bool,
    /// Whether all its types take `Skip`.
    pub skip: bool,
    /// Whether all its types take `export_key`.
    pub export: bool,
    /// `ExportAs`, or `ExportName`.
    pub export_key: &'static str,
    /// Whether all its types take `Inputs`.
    pub inputs: bool,
    /// Those of all releases.
    pub types: &'static [TypeSpec],
}

impl FamilySpec {
    pub fn types_in(&self, release: Release) -> impl Iterator<Item = &'static TypeSpec> + Clone + use<> {
        self.types.iter().filter(move |ty| ty.releases.contains(release))
    }

    pub fn type_index(&self, name: &str) -> Option<usize> {
        self.types.iter().position(|ty| ty.name == name)
    }

    /// The type of an object of this family, in whichever release has it.
    pub fn type_of(&self, json: &crate::Json) -> Option<&'static TypeSpec> {
        let index = if self.typed { self.type_index(json.type_name()?)? } else { 0 };
        json.is_object().then(|| &self.types[index])
    }

    /// The keys that all its types share.
    pub fn common_keys(&self) -> impl Iterator<Item = &'static str> + use<> {
        let keys = [(self.typed, "Type"), (self.skip, "Skip"), (self.export, self.export_key), (self.inputs, "Inputs")];
        keys.into_iter().filter_map(|(present, key)| present.then_some(key))
    }
}

/// A node type, or an object without a `Type`.
#[derive(Clone, Copy, Debug)]
pub struct TypeSpec {
    pub name: &'static str,
    pub doc: &'static str,
    pub releases: Releases,
    /// What to use instead, if the game's editor marks it as deprecated. See [`Self::deprecation`].
    pub replaced_by: Option<&'static str>,
    /// Those of all releases. A field whose key, default or kind of value changed is here once for each form.
    pub fields: &'static [FieldSpec],
}

impl TypeSpec {
    /// What to use instead, if it is deprecated in this release.
    pub fn deprecation(&self, release: Release) -> Option<&'static str> {
        self.replaced_by.filter(|_| release >= Release::Update4)
    }

    pub fn fields_in(&self, release: Release) -> impl Iterator<Item = &'static FieldSpec> + Clone + use<> {
        self.fields.iter().filter(move |field| field.releases.contains(release))
    }

    pub fn field_in(&self, key: &str, release: Release) -> Option<&'static FieldSpec> {
        self.fields_in(release).find(|field| field.key == key)
    }

    /// The form that a field has in a release: under a new key, perhaps, or with a new default.
    pub fn counterpart(&self, field: &FieldSpec, release: Release) -> Option<&'static FieldSpec> {
        self.fields_in(release).find(|other| other.slot == field.slot || other.key == field.key)
    }

    /// The oldest field with this key, of whichever release.
    pub fn field(&self, key: &str) -> Option<&'static FieldSpec> {
        self.fields.iter().find(|field| field.key == key)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct FieldSpec {
    pub key: &'static str,
    /// Which field of the Rust type it fills.
    pub slot: usize,
    pub releases: Releases,
    pub doc: &'static str,
    pub value: ValueSpec,
    /// The value when the key is left out, if it can be written down.
    pub default: fn() -> Option<serde_json::Value>,
    pub limits: Limits,
}

/// The JSON that a field takes. Objects are behind functions, as they refer to each other.
#[derive(Clone, Copy, Debug)]
pub enum ValueSpec {
    Boolean,
    Integer,
    Number,
    /// A number that is narrowed to 32 bits, or `"NaN"`, `"Infinity"` or `"-Infinity"`.
    Float,
    Text,
    Colour,
    Choice(ChoiceSpec),
    List(&'static ValueSpec),
    /// That value, or a `null` that has a meaning.
    Nullable(&'static ValueSpec),
    Record(fn() -> &'static TypeSpec),
    Node(fn() -> &'static FamilySpec),
    /// The id of an asset, or such an asset inline.
    Reference(fn() -> &'static FamilySpec),
}

/// The values that a number may have.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub above: Option<f64>,
    pub min: Option<f64>,
    pub max: Option<f64>,
}

impl Limits {
    pub fn allow(&self, value: f64) -> bool {
        self.above.is_none_or(|above| value > above)
            && self.min.is_none_or(|min| value >= min)
            && self.max.is_none_or(|max| value <= max)
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limits = [("above", self.above), ("at least", self.min), ("at most", self.max)];
        let phrases = limits.iter().filter_map(|(words, limit)| limit.map(|limit| format!("{words} {limit}")));
        f.write_str(&phrases.collect::<Vec<_>>().join(" and "))
    }
}

/// A fixed set of strings.
#[derive(Clone, Copy, Debug)]
pub struct ChoiceSpec {
    /// In Pascal case.
    pub names: &'static [&'static str],
    pub spelling: Spelling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// Exactly `OneEighty`.
    Pascal,
    /// Exactly `DART_THROW`.
    Upper,
    /// `DEPTH_INTO_FLOOR` in any letter case, or exactly `DepthIntoFloor`.
    Either,
}

impl ChoiceSpec {
    /// Each choice as the game's own files write it.
    pub fn spellings(self) -> impl Iterator<Item = String> {
        let spell = move |name: &&str| match self.spelling {
            Spelling::Pascal => name.to_string(),
            Spelling::Upper | Spelling::Either => upper_snake_case(name),
        };
        self.names.iter().map(spell)
    }

    pub fn index_of(self, text: &str) -> Option<usize> {
        self.spellings().zip(self.names).position(|(usual, &name)| match self.spelling {
            Spelling::Pascal | Spelling::Upper => text == usual,
            Spelling::Either => text.eq_ignore_ascii_case(&usual) || text == name,
        })
    }
}

fn upper_snake_case(name: &str) -> String {
    let letters = name.char_indices().flat_map(|(index, letter)| {
        (index > 0 && letter.is_uppercase()).then_some('_').into_iter().chain([letter.to_ascii_uppercase()])
    });
    letters.collect()
}
