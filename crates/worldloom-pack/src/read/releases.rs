//! Types and keys of other releases, which would otherwise look like misspellings.

use crate::shorthand::Place;
use crate::spec::{FamilySpec, Releases};
use crate::{Diagnostic, Json, Member, Release};

const UPDATE_6: &str = "Update 6 (0.6)";

/// Types that have no declaration: the release that added them, their family, and the types.
const LATER_TYPES: &[(&str, &str, &str)] = &[
    (UPDATE_6, "position provider", "Graph"),
    (UPDATE_6, "density", "WhiteNoise Trig Graph DistanceToGraphEdge Comparator Equal And Or Not Nor Xor Selector"),
    (UPDATE_6, "density", "GreaterThan GreaterOrEqual LessThan LessOrEqual"),
    (UPDATE_6, "material provider", "Transparent Graph"),
    (UPDATE_6, "tint provider", "Mix"),
    (
        UPDATE_6,
        "vector provider",
        "Adder Subtracter Multiplier ScalarMultiplier Cross Normalizer Random SetX SetY SetZ",
    ),
    (UPDATE_6, "vector provider", "PlaneProjector VectorProjector OpposedToGraphEdges"),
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
    if let Some(index) = family.type_index(name) {
        return Some(whereabouts(name, family.types[index].releases, release));
    }
    let has = |(_, of, types): &&(&str, &str, &str)| *of == family.name && types.split(' ').any(|later| later == name);
    LATER_TYPES.iter().find(has).map(|(release, ..)| format!("`{name}` came with {release}"))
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
        return undeclared_key(place.name(), &member.key).map(|help| warning.clone().help(help));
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

fn undeclared_key(place: (&str, &str), key: &str) -> Option<String> {
    let (release, instead) = match (place, key) {
        (("world structure", _), "ContentFields") => {
            return Some(
                "`ContentFields` is of January 2026: put base heights in a `Framework`, as `DecimalConstants`".into(),
            );
        }
        (("props entry", _), "ContextPrecision") => ("Update 7 (0.7)", ""),
        (("vector provider", "Constant" | "Cache"), "Vector") => (UPDATE_6, ""),
        _ => return None,
    };
    Some(format!("`{key}` came with {release}{instead}"))
}
