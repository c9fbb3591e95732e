//! Each limit of the engine, and cycles.

use serde_json::{Value, json};
use worldloom_engine::limits::*;

use crate::*;

#[test]
fn nodes() {
    let twice = |curve: Value| json!({"Type": "Sum", "Curves": [curve, curve]});
    let (curves, last) = chain(40, json!({"Type": "Constant"}), twice);
    let mapper = |curve| json!({"Type": "CurveMapper", "Curve": curve});
    let biome = with_floating(with_terrain(mapper(last)), curves.into_iter().map(mapper).collect());
    past_a_limit(&biome, &format!("more than {NODES} nodes"));
}

#[test]
fn nesting() {
    let (links, last) = chain(NESTING / 2, json!({"Type": "YValue"}), |it| json!({"Type": "Abs", "Inputs": [it]}));
    past_a_limit(&with_floating(with_terrain(last), links), &format!("more than {NESTING} nodes deep"));
}

#[test]
fn density_steps() {
    let (links, last) = chain(40, json!({"Type": "YValue"}), |it| json!({"Type": "Gradient", "Inputs": [it]}));
    past_a_limit(&with_floating(with_terrain(last), links), &format!("more than {DENSITY_STEPS} steps"));
}

#[test]
fn octaves() {
    let tinted = |density| json!({"TintProvider": {"Type": "DensityDelimited", "Density": density}});
    generates(&tinted(json!({"Type": "SimplexNoise2D", "Octaves": OCTAVES})));
    for ty in ["SimplexNoise2D", "SimplexNoise3D", "CellNoise2D", "CellNoise3D"] {
        past_a_limit(&tinted(json!({"Type": ty, "Octaves": OCTAVES + 1})), "octaves");
    }
    let warp = json!({"Type": "FastGradientWarp", "WarpOctaves": i32::MAX, "Inputs": [{"Type": "XValue"}]});
    past_a_limit(&tinted(warp), "octaves");
}

#[test]
fn prop_reach() {
    for far in [PROP_REACH + 1, i32::MAX.into()] {
        for prop in [
            json!({"Type": "Box", "Range": {"X": far}}),
            json!({"Type": "Density", "Range": {"Y": far}}),
            json!({"Type": "Cluster", "Range": far}),
            json!({"Type": "PondFiller", "BoundingMin": {"Z": -far}}),
            json!({"Type": "Column", "Scanner": {"Type": "Area", "ScanRange": far}}),
            json!({"Type": "Offset", "Offset": {"Z": -far}, "Prop": gold(always())}),
            gold(json!({"Type": "Offset", "Offset": {"X": far}, "Pattern": {"Type": "BlockType"}})),
            gold(json!({"Type": "Cuboid", "Max": {"X": far}})),
            gold(json!({"Type": "Gap", "GapSize": far, "Angles": [0]})),
        ] {
            past_a_limit(&with_prop(prop), &format!("the most is {PROP_REACH}"));
        }
    }
}

#[test]
fn a_reach_that_doubles_at_each_level() {
    let start = json!({"Type": "Offset", "Offset": {"X": i32::MAX, "Z": i32::MIN}, "Pattern": {"Type": "BlockType"}});
    let pattern = (0..40).fold(start, |inner, _| json!({"Type": "Floor", "Floor": inner}));
    past_a_limit(&with_prop(gold(pattern)), &format!("the most is {PROP_REACH}"));
}

#[test]
fn prop_lift() {
    let lifted = |y: i64, prop| json!({"Type": "Offset", "Offset": {"Y": y}, "Prop": prop});
    assert!(generates(&with_prop(lifted(PROP_LIFT, lifted(-PROP_LIFT, gold(always()))))).contains(" 1:Gold"));
    past_a_limit(&with_prop(lifted(-PROP_LIFT - 1, gold(always()))), &format!("the most is {PROP_LIFT}"));
}

#[test]
fn disc_radius() {
    let floor = |radius: Value| {
        let surface = json!({"Type": "Surface", "Facings": ["U"], "Surface": always(), "Medium": always(), "MediumRadius": radius});
        with_prop(gold(surface))
    };
    assert!(generates(&floor(DISC_RADIUS.into())).contains(" 1:Gold"));
    for radius in [json!(DISC_RADIUS + 1), json!("1e999")] {
        past_a_limit(&floor(radius), &format!("the most is {DISC_RADIUS}"));
    }
}

#[test]
fn candidates_per_chunk() {
    // The box's size along z is infinity minus infinity.
    let bounds = json!({"PointA": {"X": -1e9, "Z": "1e999"}, "PointB": {"X": 1e9, "Z": "1e999"}});
    let sections = json!({"Type": "Bound", "Bounds": bounds, "Positions": {"Type": "Cache", "SectionSize": 1}});
    for positions in [mesh(0.001.into()), mesh(5e-324.into()), sections] {
        let biome = json!({"Props": [entry(positions, gold(always()))]});
        past_a_limit(&biome, &format!("more than {CANDIDATES_PER_CHUNK} candidates"));
    }
}

#[test]
fn candidates_in_reach() {
    let wide = json!({"Type": "Box", "Range": {"X": 1000, "Z": 1000}});
    let biome = json!({"Props": [entry(mesh(0.1.into()), gold(always())), entry(mesh(500.into()), wide)]});
    past_a_limit(&biome, &format!("more than {CANDIDATES_IN_REACH} candidates"));
}

#[test]
fn nearby_points() {
    let bounds = json!({"PointA": {"X": -1e9, "Z": -1e9}, "PointB": {"X": 1e9, "Y": 1, "Z": 1e9}});
    let bound = json!({"Type": "Bound", "Bounds": bounds, "Positions": mesh(10.into())});
    for (positions, distance) in [(mesh(1.into()), json!(1000)), (mesh(1.into()), json!("1e999")), (bound, json!(5))] {
        let cells = json!({"Type": "Positions3D", "Positions": positions, "MaxDistance": distance});
        past_a_limit(&with_terrain(cells), &format!("more than {NEARBY_POINTS} points"));
    }
}

#[test]
fn stages() {
    let biome = |stages| json!({"Props": (0..stages).map(|runtime| json!({"Runtime": runtime})).collect::<Value>()});
    generates(&biome(STAGES));
    past_a_limit(&biome(STAGES + 1), &format!("more than {STAGES} values of `Runtime`"));
}

#[test]
fn materials() {
    let blocks: Value = (0..1 << 16).map(|number| json!({"Material": {"Solid": format!("B{number}")}})).collect();
    past_a_limit(&with_prop(json!({"Type": "Column", "ColumnBlocks": blocks})), "65,535");
}

#[test]
fn chunk_coordinate() {
    let pack = pack(&json!({"Props": [entry(mesh(4.into()), gold(always()))]}));
    let last = dump(&pack, &[&format!("--chunk={CHUNK_COORDINATE},-{CHUNK_COORDINATE}")]);
    assert!(String::from_utf8(last.stdout).unwrap().contains(" 1:Gold"));
    for place in [format!("--chunk=0,{}", CHUNK_COORDINATE + 1), format!("--area={CHUNK_COORDINATE},0,2,1")] {
        fails(&dump(&pack, &[&place]), 2, &["outside the world"]);
    }
}

#[test]
fn a_cycle_of_imports_in_any_family() {
    let own = json!({"Type": "Imported", "Name": "Loop", "ExportAs": "Loop"});
    for biome in [
        with_terrain(own.clone()),
        with_terrain(json!({"Type": "Distance", "Curve": own})),
        with_terrain(json!({"Type": "Angle", "VectorProvider": own})),
        with_terrain(json!({"Type": "PositionsCellNoise", "ReturnType": own})),
        json!({"MaterialProvider": own}),
        json!({"Props": [{"Positions": own}]}),
        json!({"Props": [{"Assignments": own}]}),
        with_prop(own.clone()),
        with_prop(gold(own.clone())),
        with_prop(json!({"Type": "Column", "Scanner": own})),
        with_prop(json!({"Type": "Column", "Directionality": own})),
        with_prop(json!({"Type": "Column", "BlockMask": {"Import": "Loop", "ExportAs": "Loop"}})),
    ] {
        fails(&dump(&pack(&biome), &[]), 1, &["error[cycle]", "Loop → Loop", "Only.json:1:"]);
    }
}

#[test]
fn a_prefab_that_is_its_own_child() {
    let pack = pack(&with_prop(json!({"Type": "Prefab", "WeightedPrefabPaths": [{"Path": "Nest"}]})));
    let components = json!({"Components": {"prefabspawner": {"PrefabPath": "Nest"}}});
    let marker = json!({"x": 0, "y": 0, "z": 0, "name": "Marker", "components": components});
    let prefab = json!({"version": 8, "anchorX": 0, "anchorY": 0, "anchorZ": 0, "blocks": [marker]});
    write(&pack, "Prefabs/Nest/Egg.prefab.json", &prefab.to_string());
    fails(&dump(&pack, &[]), 1, &["error[cycle]", "Nest/Egg.prefab.json"]);
}
