//! Types and keys of other releases, which would otherwise look like misspellings.

const UPDATE_4: &str = "Update 4 (2026.03.26)";
const UPDATE_5: &str = "Update 5 (0.5)";
const UPDATE_6: &str = "Update 6 (0.6)";

/// The release that added them, their family, and the types.
const LATER_TYPES: &[(&str, &str, &str)] = &[
    (UPDATE_4, "prop", "Cuboid Manual Locator Mask StaticRotator RandomRotator Orienter DensitySelector"),
    (UPDATE_4, "position provider", "SquareGrid2d SquareGrid3d TriangularGrid2d Scaler Jitter2d Jitter3d Clusters"),
    (UPDATE_4, "scanner", "Linear Random Radial Queue"),
    (UPDATE_4, "pattern", "Rotator"),
    (UPDATE_5, "prop", "Empty"),
    (UPDATE_6, "position provider", "DirectionalJitter VectorOffset Graph"),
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

/// Where a type that this release lacks comes from.
pub fn explain_type(family: &str, name: &str) -> Option<String> {
    let has = |(_, of, types): &&(&str, &str, &str)| *of == family && types.split(' ').any(|later| later == name);
    LATER_TYPES.iter().find(has).map(|(release, ..)| format!("`{name}` came with {release}"))
}

/// Where a key that this release lacks comes from, and what stands in its place here.
pub fn explain_key(place: (&str, &str), key: &str) -> Option<String> {
    let (release, instead) = match (place, key) {
        (("world structure", _), "ContentFields") => {
            return Some(
                "`ContentFields` is of January 2026: put base heights in a `Framework`, as `DecimalConstants`".into(),
            );
        }
        (("props entry", _), "PropDistribution") => {
            (UPDATE_4, "; before it, an entry has `Positions` and `Assignments`")
        }
        (("props entry", _), "ContextPrecision") => ("Update 7 (0.7)", ""),
        (("prop", "Queue"), "Props") => (UPDATE_4, "; before it, the list is called `Queue`"),
        (("prop", "Density" | "PondFiller"), "Bounds") | (("density", "YSampled"), "Interpolate") => (UPDATE_4, ""),
        (("position provider", "Offset"), "Offset") => {
            (UPDATE_4, "; before it, write `OffsetX`, `OffsetY` and `OffsetZ`")
        }
        (("vector provider", "Constant" | "Cache"), "Vector") => (UPDATE_6, ""),
        _ => return None,
    };
    Some(format!("`{key}` came with {release}{instead}"))
}
