//! Packs that are within the limits, but only just, or whose numbers overflow.

use serde_json::{Value, json};
use worldloom_engine::limits::NESTING;

use crate::*;

/// Each link is two nodes deep.
const LINKS: usize = NESTING / 2 - 10;

#[test]
fn the_deepest_density_and_curve() {
    let (curves, curve) = chain(LINKS, json!({"Type": "Manual"}), |it| json!({"Type": "Not", "Curve": it}));
    let (mut links, last) = chain(LINKS, json!({"Type": "XValue"}), |it| json!({"Type": "Sqrt", "Inputs": [it]}));
    let mapper = |curve| json!({"Type": "CurveMapper", "Curve": curve, "Inputs": [{"Type": "ZValue"}]});
    links.extend(curves.into_iter().map(mapper));
    let black = json!({"Range": {"MaxExclusive": 9}, "Tint": {"Type": "Constant", "Color": "#000"}});
    let sum = json!({"Type": "Sum", "Inputs": [last, mapper(curve)]});
    let biome = json!({"TintProvider": {"Type": "DensityDelimited", "Density": sum, "Delimiters": [black]}});
    assert!(generates(&with_floating(biome, links)).contains("ff000000"));
}

#[test]
fn the_deepest_entry() {
    let spot = json!({"Type": "List", "Positions": [{"X": 4, "Y": 100, "Z": 4}]});
    let stone = json!({"Type": "Constant", "Material": {"Solid": "Stone"}});
    let (places, place) = chain(LINKS, spot, |it| json!({"Type": "Offset", "Positions": it}));
    let (patterns, pattern) = chain(LINKS, always(), |it| json!({"Type": "Cuboid", "SubPattern": it}));
    let (scanners, scanner) = chain(LINKS, json!({"Type": "Origin"}), |it| json!({"Type": "Area", "ChildScanner": it}));
    let (materials, material) = chain(LINKS, stone, |it| json!({"Type": "Queue", "Queue": [it]}));
    let (props, prop) = chain(LINKS, gold(always()), |it| json!({"Type": "Union", "Props": [it]}));
    let cube = |material, pattern, scanner| json!({"Type": "Density", "Range": {"X": 1, "Y": 1, "Z": 1}, "Material": material, "Pattern": pattern, "Scanner": scanner});

    let mut entries = vec![entry(place.clone(), cube(material, pattern, scanner)), entry(place, prop)];
    let cubes = materials.into_iter().zip(patterns).zip(scanners).map(|((a, b), c)| cube(a, b, c));
    let exports = places.into_iter().zip(props).zip(cubes).map(|((place, prop), cube)| {
        let mut exporter = entry(place, json!({"Type": "Union", "Props": [prop, cube]}));
        exporter["Skip"] = true.into();
        exporter
    });
    entries.extend(exports);
    let chunk = generates(&json!({"Props": entries}));
    assert!(chunk.contains(" 2:Stone") && chunk.contains(" 1:Gold"));
}

#[test]
fn a_pond_whose_box_is_inside_out_fills_nothing() {
    let basin =
        json!({"Type": "Box", "Range": {"X": 2, "Y": 1, "Z": 2}, "Material": {"Solid": "Gold"}, "Pattern": always()});
    let hollow = json!({"Type": "Offset", "Offset": {"Y": 2}, "Prop": {"Type": "Box", "Pattern": always()}});
    let has_water = |min_x: i32| {
        let mut biome = with_prop(json!({"Type": "Union", "Props": [basin, hollow]}));
        let mut pond = with_prop(json!({
            "Type": "PondFiller", "Pattern": always(), "BoundingMin": {"X": min_x, "Y": -4, "Z": -4},
            "BarrierBlockSet": {"Materials": [{"Solid": "Gold"}]},
            "FillMaterial": {"Type": "Constant", "Material": {"Fluid": "Water"}},
        }));
        pond["Props"][0]["Runtime"] = 1.into();
        biome["Props"].as_array_mut().unwrap().push(pond["Props"][0].take());
        generates(&biome).contains("Water")
    };
    assert_eq!([-4, i32::MAX, i32::MAX - 4].map(has_water), [true, false, false]);
}

#[test]
fn heights_that_overflow_are_outside_the_world() {
    let column = |y: i32| json!({"Y": y, "Material": {"Solid": "Tin"}});
    let anywhere = json!({"Type": "Static", "Pattern": always()});
    let air_at = |y: i32| gold(json!({"Type": "Offset", "Offset": {"Y": y}, "Pattern": {"Type": "BlockType"}}));
    let props: Value = json!([
        {"Type": "Column", "Directionality": anywhere, "ColumnBlocks": [column(i32::MAX), column(i32::MIN)]},
        air_at(i32::MAX),
        air_at(i32::MIN),
        {"Type": "Box", "Range": {"Y": i32::MAX}, "Material": {"Solid": "Lead"}, "Pattern": always(),
         "Scanner": {"Type": "ColumnLinear", "MinY": 300, "MaxY": i32::MAX, "ResultCap": i32::MAX}},
    ]);
    let chunk = generates(&with_prop(json!({"Type": "Union", "Props": props})));
    assert!(chunk.contains("| 300:Empty 20:Lead |") && !chunk.contains("Tin") && !chunk.contains("Gold"));
}
