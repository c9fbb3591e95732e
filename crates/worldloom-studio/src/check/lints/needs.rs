//! The children without which a node does nothing. No field is required, so the game says nothing of them.

use worldloom_pack::AnyNode;

use super::Lints;

pub const ZERO: &str = "its value is 0";
pub const NO_POINTS: &str = "it gives no points";
pub const NO_PROP: &str = "it places nothing";
pub const NO_RESULT: &str = "it gives no material";
pub const NEVER: &str = "it never holds";
pub const NO_CHANGE: &str = "it changes nothing in the graph";
pub const NONE_PASSES: &str = "nothing passes it";
pub const ON_HOSTS: &str = "each new node lies right on its host";
const AIR: &str = "it gives air, which also ends a `Queue`";
const GIVES_NO_PROP: &str = "it gives its candidates no prop";
pub const TAKES_ZERO: &str = "the game takes 0 for it";

/// A family, some of its types, the keys that each needs, and what comes of it if one is left out.
const NEEDS: &[(&str, &[&str], &[&str], &str)] = &[
    ("density", &["CurveMapper", "Distance", "Cube", "Ellipsoid", "Cuboid", "Axis", "Plane"], &["Curve"], ZERO),
    ("density", &["Cylinder"], &["AxialCurve", "RadialCurve"], ZERO),
    ("density", &["Shell"], &["DistanceCurve", "AngleCurve"], ZERO),
    ("density", &["PositionsCellNoise"], &["ReturnType"], ZERO),
    ("density", &["Positions3D"], &["DistanceCurve"], ZERO),
    ("density", &["PositionsCellNoise", "Positions3D"], &["Positions"], "its value is the same everywhere"),
    ("density", &["PositionsPinch", "PositionsTwist"], &["Positions"], "it moves nothing"),
    ("density", &["PositionsPinch"], &["PinchCurve"], TAKES_ZERO),
    ("density", &["PositionsTwist"], &["TwistCurve"], "it moves nothing"),
    ("density", &["Angle"], &["VectorProvider"], "its value is not a number"),
    ("return type", &["Curve"], &["Curve"], ZERO),
    ("return type", &["CellValue"], &["Density"], ZERO),
    ("vector provider", &["DensityGradient"], &["Density"], ZERO),
    ("curve", &["Inverter", "Not", "Floor", "Ceiling", "Clamp"], &["Curve"], TAKES_ZERO),
    ("curve", &["SmoothFloor", "SmoothCeiling", "SmoothClamp"], &["Curve"], TAKES_ZERO),
    ("curve", &["SmoothMin", "SmoothMax"], &["CurveA", "CurveB"], TAKES_ZERO),
    ("curve", &["Sum", "Multiplier", "Min", "Max"], &["Curves"], ZERO),
    ("position provider", &["Mesh2D", "Mesh3D"], &["PointGenerator"], NO_POINTS),
    ("position provider", &["Scaler", "Jitter2d", "Jitter3d", "DirectionalJitter"], &["Positions"], NO_POINTS),
    ("position provider", &["VectorOffset", "SimpleHorizontal", "Offset", "BaseHeight"], &["Positions"], NO_POINTS),
    ("position provider", &["Bound", "Anchor", "Union", "Cache", "FieldFunction"], &["Positions"], NO_POINTS),
    ("position provider", &["Occurrence"], &["Positions", "FieldFunction"], NO_POINTS),
    ("position provider", &["FieldFunction"], &["FieldFunction"], TAKES_ZERO),
    ("position provider", &["Clusters"], &["Distributor", "Cluster"], NO_POINTS),
    ("material provider", &["Solidity"], &["Solid"], "the ground is made of air"),
    ("material provider", &["Queue"], &["Queue"], NO_RESULT),
    ("material provider", &["SpaceAndDepth"], &["Layers"], NO_RESULT),
    ("material provider", &["DownwardDepth", "UpwardDepth", "DownwardSpace", "UpwardSpace"], &["Material"], AIR),
    ("material provider", &["SimpleHorizontal", "Striped"], &["Material"], AIR),
    ("material provider", &["FieldFunction"], &["FieldFunction"], TAKES_ZERO),
    ("layer", &["ConstantThickness", "RangeThickness", "WeightedThickness", "NoiseThickness"], &["Material"], AIR),
    ("layer", &["NoiseThickness"], &["ThicknessFunctionXZ"], "it has no thickness"),
    ("condition", &["NotCondition"], &["Condition"], NEVER),
    ("condition", &["OrCondition"], &["Conditions"], NEVER),
    ("tint provider", &["DensityDelimited"], &["Density"], TAKES_ZERO),
    ("environment provider", &["DensityDelimited"], &["Density"], TAKES_ZERO),
    ("assignments", &["Constant"], &["Prop"], NO_PROP),
    ("assignments", &["FieldFunction"], &["FieldFunction"], TAKES_ZERO),
    ("prop distribution", &["Positions", "Constant"], &["Positions"], NO_PROP),
    ("prop distribution", &["Constant"], &["Prop"], GIVES_NO_PROP),
    ("prop distribution", &["Assigned"], &["Assignments"], GIVES_NO_PROP),
    ("prop distribution", &["Assigned", "Anchor"], &["PropDistribution"], NO_PROP),
    ("prop distribution", &["Union"], &["PropDistributions"], NO_PROP),
    ("prop", &["Box", "Cluster", "Locator", "Orienter"], &["Pattern"], NO_PROP),
    ("prop", &["Column"], &["Directionality"], NO_PROP),
    ("prop", &["Cluster"], &["DistanceCurve"], NO_PROP),
    ("prop", &["Density"], &["Density"], "no block of it is solid"),
    ("prop", &["Density", "Cuboid"], &["Material"], "it is made of air"),
    ("prop", &["PondFiller"], &["FillMaterial"], "it fills with air"),
    ("prop", &["Union"], &["Props"], NO_PROP),
    ("prop", &["Offset", "Locator", "Orienter", "StaticRotator", "RandomRotator", "Mask"], &["Prop"], NO_PROP),
    ("prop", &["DensitySelector"], &["Density"], TAKES_ZERO),
    ("directionality", &["Static", "Random"], &["Pattern"], "its prop is never placed"),
    ("pattern", &["Not"], &["Pattern"], "it always holds"),
    ("pattern", &["Offset", "Rotator"], &["Pattern"], NEVER),
    ("pattern", &["Or"], &["Patterns"], NEVER),
    ("pattern", &["Floor"], &["Origin", "Floor"], NEVER),
    ("pattern", &["Ceiling"], &["Origin", "Ceiling"], NEVER),
    ("pattern", &["Wall"], &["Origin", "Wall"], NEVER),
    ("pattern", &["Surface"], &["Surface", "Medium"], NEVER),
    ("pattern", &["Cuboid"], &["SubPattern"], NEVER),
    ("pattern", &["FieldFunction"], &["FieldFunction"], TAKES_ZERO),
    ("vector provider", &["Adder", "Multiplier"], &["Vectors"], ZERO),
    ("vector provider", &["ScalarMultiplier"], &["Vector", "Scalar"], ZERO),
    ("vector provider", &["Normalizer"], &["Vector", "Magnitude"], TAKES_ZERO),
    ("vector provider", &["Cross"], &["VectorA", "VectorB"], ZERO),
    ("vector provider", &["VectorProjector"], &["Source", "Target"], ZERO),
    ("vector provider", &["PlaneProjector"], &["Vector", "PlaneA", "PlaneB"], TAKES_ZERO),
    ("position provider", &["VectorOffset"], &["VectorProvider"], "it moves nothing"),
    ("tint provider", &["Mix"], &["TintA", "TintB"], "the game takes red for it"),
    ("tint provider", &["Mix"], &["Density"], TAKES_ZERO),
    ("density", &["Graph"], &["GraphGenerator"], "its value is the same everywhere"),
    ("material provider", &["Graph"], &["GraphGenerator"], NO_RESULT),
    ("position provider", &["Graph"], &["GraphGenerator"], NO_POINTS),
    ("prop distribution", &["Graph"], &["GraphGenerator"], NO_PROP),
    ("graph pass", &["Positions"], &["Positions"], NO_CHANGE),
    ("graph pass", &["NodeAction"], &["NodeAction"], NO_CHANGE),
    ("graph pass", &["EdgeAction"], &["EdgeAction"], NO_CHANGE),
    ("node action", &["Move"], &["Vector"], NO_CHANGE),
    ("node action", &["ConnectedNodes", "Selector"], &["NodeAction"], NO_CHANGE),
    ("node action", &["ConnectedEdges"], &["EdgeAction"], NO_CHANGE),
    ("node action", &["Spawner"], &["Positions"], NO_CHANGE),
    ("edge action", &["Nodes"], &["NodeAction"], NO_CHANGE),
    ("edge action", &["Selector"], &["EdgeAction"], NO_CHANGE),
    ("edge action", &["Proxy"], &["ProxyDistance"], ON_HOSTS),
    ("node selector", &["Or"], &["NodeSelectors"], NONE_PASSES),
    ("node selector", &["Not"], &["NodeSelector"], NONE_PASSES),
    ("node selector", &["DensityDelimited"], &["Density"], TAKES_ZERO),
    ("edge selector", &["Or"], &["EdgeSelectors"], NONE_PASSES),
    ("edge selector", &["Not"], &["EdgeSelector"], NONE_PASSES),
    ("edge selector", &["Angle"], &["Reference"], NONE_PASSES),
    ("content predicate", &["Or"], &["ContentPredicates"], NONE_PASSES),
    ("content predicate", &["Not"], &["ContentPredicate"], NONE_PASSES),
    ("scanner", &["Queue"], &["Scanners"], "it finds nothing"),
];

impl Lints<'_> {
    pub(super) fn needed_children(&mut self, node: &dyn AnyNode) {
        let rows = NEEDS.iter().filter(|row| row.0 == node.family().name && row.1.contains(&node.spec().name));
        for (_, _, keys, effect) in rows {
            for &needed in *keys {
                let mut is_there = false;
                node.each_child(&mut |key, _| is_there |= key == needed);
                if !is_there {
                    self.lacks(node, needed, effect);
                }
            }
        }
    }
}

#[test]
fn every_row_names_declared_fields() {
    for (family, types, keys, _) in NEEDS {
        let family = crate::nodes::family(family);
        for name in *types {
            let spec = family.types[family.type_index(name).expect(name)];
            assert!(keys.iter().all(|key| spec.field(key).is_some()), "{name} lacks one of {keys:?}");
        }
    }
}
