//! `render --node`.

use serde_json::json;

use crate::*;

fn drawn(packs: &[&Path], options: &str) -> Value {
    json(packs, &format!("render --out=a.png --chunk=1,0 {options}"), 0)
}

#[test]
fn a_node_has_the_values_that_the_world_gives_it() {
    let world = world(3);
    let (density, report) = (
        world.biome("Meadow").unwrap().terrain_density(),
        drawn(&[&valley()], "--seed=3 --y=66 --node=Meadow.json#/Terrain/Density"),
    );
    let values = || (0..1024).map(|index| density.at([f64::from(32 + index % 32), 66.0, f64::from(index / 32)]));
    for (key, value) in [("min", values().reduce(f64::min)), ("max", values().reduce(f64::max))] {
        assert!((report["range"][key].as_f64().unwrap() - value.unwrap()).abs() < 1e-6);
    }
}

#[test]
fn a_node_goes_by_its_export_pointer_or_line() {
    let [by_export, by_file] =
        ["Valley_Map", "Density/Valley_Map.json"].map(|name| drawn(&[&valley()], &format!("--node={name}")));
    assert_eq!(by_export, by_file);
    let by_pointer = drawn(&[&valley()], "--node=Meadow.json#/Terrain/Density/Inputs/1");
    let Value::Object(node) = &by_pointer["node"] else { panic!() };
    for place in [format!("{}", node["line"]), format!("{}:{}", node["line"], node["column"])] {
        assert_eq!(drawn(&[&valley()], &format!("--node=Meadow.json:{place}")), by_pointer);
    }
}

#[test]
fn a_section_is_warm_above_zero_and_cool_below() {
    let pack = edited("Density/Draft.json", |it| {
        *it = json!({"Type": "Sum", "Inputs": [{"Type": "YValue"}, {"Type": "Constant", "Value": -79}]});
    });
    let call = "render --out=a.png --chunk=0,0 --view=slice --scale=1 --node=Draft.json";
    let (answer, folder) = ask(&[&valley(), pack.path()], call);
    assert!(answer.out.contains("from -79 to 240, mean 80.5; 75.0% above 0"), "{}{}", answer.out, answer.error);
    let (width, pixels) = picture(&folder);
    let [top, bottom] = [20, 300].map(|row| pixels[row * width + 60]);
    assert!(top[0] > top[2] && bottom[0] < bottom[2]);
}

#[test]
fn a_wrong_name_gets_the_nearest() {
    for (name, phrase) in [
        ("Valley_Mop", "did you mean `Valley_Map`?"),
        ("Meadow.json#/Terrain/Densty", "the nearest is `#/Terrain/Density`"),
        ("Meadow.json:4", "the nearest is `:5:16`"),
        ("Nowhere.json:4", "no file `Nowhere.json`"),
    ] {
        says(&[&valley()], &format!("render --out=a.png --node={name}"), 1, &[phrase]);
    }
}

#[test]
fn a_height_in_shorthand_is_drawn_as_it_is_written() {
    let pack = edited(MEADOW, |it| it["Terrain"]["Density"] = json!({"Type": "Constant", "Value": 70}));
    let report = drawn(&[&valley(), pack.path()], "--shorthand --y=50 --node=Meadow.json#/Terrain/Density");
    assert_eq!([&report["node"]["type"], &report["range"]["max"]], [&json!("Constant"), &json!(70.0)]);
}
