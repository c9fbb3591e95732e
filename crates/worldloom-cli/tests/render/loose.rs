use super::*;

fn draw_column(heights: std::ops::Range<i32>) -> Picture {
    let blocks: Vec<_> = heights.map(|y| json!({ "Y": y, "Material": { "Solid": "Cloth_Block_Wool_Red" } })).collect();
    let desk = Desk::new();
    desk.write(
        "post.json",
        json!({ "Type": "Column", "ColumnBlocks": blocks, "Scanner": { "Type": "Origin" } }).to_string(),
    );
    desk.draw("post.json --as prop")
}

#[test]
fn a_prop_fills_its_picture() {
    let post = draw_column(0..4);
    assert_eq!(post.report["view"], "iso");
    assert_eq!(post.report["max"][0].as_i64().unwrap() - post.report["min"][0].as_i64().unwrap(), 6);
    assert!(post.share(is_red) > 0.02 && post.width > 400);
}

#[test]
fn a_buried_prop_is_dug_out() {
    let post = draw_column(-20..-16);
    assert!(post.share(is_red) > 0.02);
    assert!(post.warnings.contains("under the ground"), "{}", post.warnings);
}

#[test]
fn a_prop_that_places_nothing_is_called_out() {
    assert!(draw_column(0..0).warnings.contains("places no block"));
}

#[test]
fn a_loose_files_own_mistake_is_shown_in_full() {
    let desk = Desk::new();
    desk.write("tree.json", r#"{ "Type": "Prefab", "WeightedPrefabPaths": [{ "Path": "Trees/Lost" }] }"#);
    let warnings = desk.draw("tree.json --scale 1").warnings;
    assert!(warnings.contains("Trees/Lost") && warnings.contains("tree.json:1"), "{warnings}");
}

#[test]
fn a_biome_is_shown_as_a_few_chunks() {
    let desk = Desk::new();
    desk.write("hill.json", biome(slope(40, 0.3), "Soil_Grass").to_string());
    let hill = desk.draw("hill.json --scale 2");
    assert_eq!([&hill.report["view"], &hill.report["min"]], [&json!("iso"), &json!([-64, -64])]);
    assert!(hill.share(is_red) > 0.1 && hill.share(is_blue) > 0.1);
}
