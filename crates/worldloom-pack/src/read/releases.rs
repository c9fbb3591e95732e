//! Types and keys of other releases, which would otherwise look like misspellings.

use crate::shorthand::Place;
use crate::spec::{FamilySpec, Releases};
use crate::{Diagnostic, Json, Member, Release};

/// The names of densities in the pre-releases of Update 6, each with the one that it got.
const DRAFT_DENSITIES: [(&str, &str); 5] = [
    ("SmallerThan", "LessThan"),
    ("SmallerOrEquals", "LessOrEqual"),
    ("GreaterOrEquals", "GreaterOrEqual"),
    ("Equals", "Equal"),
    ("Select", "Selector"),
];

/// Likewise the keys of vector providers, each with those that it became in one type or another.
const DRAFT_VECTOR_KEYS: [(&str, &[&str]); 5] = [
    ("Inputs", &["Vectors"]),
    ("VectorProvider", &["Vector"]),
    ("VectorProviderA", &["VectorA", "Minuend", "Source"]),
    ("VectorProviderB", &["VectorB", "Subtrahend", "Target"]),
    ("Density", &["Scalar", "Magnitude", "Value"]),
];

/// Which releases have something that this one lacks.
fn whereabouts(name: &str, releases: Releases, release: Release) -> String {
    match release < releases.first {
        true => format!(
            "`{name}` came with {} ({}), and this is read as {release}",
            releases.first,
            releases.first.version()
        ),
        false => format!("`{name}` is gone after {}, and this is read as {release}", releases.last),
    }
}

/// Where a type that this release lacks comes from.
pub fn explain_type(family: &FamilySpec, name: &str, release: Release) -> Option<String> {
    Some(whereabouts(name, family.types[family.type_index(name)?].releases, release))
}

/// What to say of a type that no release has in this family.
pub fn explain_stranger(family: &FamilySpec, name: &str, listed: &str) -> String {
    let plugin = "if a plugin adds it, the game needs that plugin, and worldloom cannot run it";
    match name.contains([':', '.']) {
        true => format!("this looks like a plugin's type: {plugin}"),
        false => format!("no release of the game has this {} type: {plugin}. Otherwise {listed}", family.name),
    }
}

/// The name that a type of a pre-release has now.
pub fn final_type_name(family: &FamilySpec, name: &str) -> Option<&'static str> {
    DRAFT_DENSITIES.iter().find(|names| family.name == "density" && names.0 == name).map(|names| names.1)
}

/// Where a key that this release lacks comes from, and what stands in its place here.
pub fn explain_key(
    warning: &Diagnostic,
    place: Place,
    object: &Json,
    member: &Member,
    release: Release,
) -> Option<Diagnostic> {
    let Some(field) = place.spec.field(&member.key) else {
        return undeclared_key(warning, place, object, member, release);
    };
    let help = whereabouts(field.key, field.releases, release);
    Some(match place.spec.counterpart(field, release).filter(|renamed| object.get(renamed.key).is_none()) {
        Some(renamed) => warning
            .clone()
            .help(format!("{help}, which calls it `{}`", renamed.key))
            .fix(member.key_span, format!("{:?}", renamed.key)),
        None => warning.clone().help(help),
    })
}

fn undeclared_key(
    warning: &Diagnostic,
    place: Place,
    object: &Json,
    member: &Member,
    release: Release,
) -> Option<Diagnostic> {
    match (place.family, member.key.as_str()) {
        ("world structure", "ContentFields") => {
            let help = "`ContentFields` is of January 2026: put base heights in a `Framework`, as `DecimalConstants`";
            Some(warning.clone().help(help))
        }
        ("vector provider", key) if release >= Release::Update6 => {
            let (_, later) = DRAFT_VECTOR_KEYS.iter().find(|keys| keys.0 == key)?;
            let is_free = |key: &&&str| place.spec.field_in(key, release).is_some() && object.get(key).is_none();
            let meant = later.iter().find(is_free)?;
            let help = format!("a pre-release had this key for `{meant}`");
            Some(warning.clone().help(help).fix(member.key_span, format!("{meant:?}")))
        }
        _ => None,
    }
}
