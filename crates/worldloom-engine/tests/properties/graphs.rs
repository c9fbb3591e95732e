//! Drawing graphs that have something in them, and holding a graph that is made in cells to one that is made whole.

use serde_json::{Value, json};
use worldloom_engine::{GraphPart, Point, World, link};
use worldloom_pack::model::*;
use worldloom_pack::spec::FamilySpec;
use worldloom_pack::{Assets, Diagnostic, Dialect, Family, LoadOptions, Pack, Release};

use crate::draw::Draw;
use crate::numbers::{self, GROUND};
use crate::worlds::WORLD_FILE;
use crate::{Run, mended};

/// A sheet of nodes with contents and edges, and then any passes.
pub fn generator(draw: &mut Draw) -> Value {
    let spacing = draw.pick(&[16, 20, 23]);
    let grid = json!({"Type": "Scaler", "Scale": vector([spacing.into(); 3]), "Positions": {"Type": "SquareGrid2d"}});
    let points = json!({"Type": "Jitter3d", "Magnitude": draw.pick(&[0, 5, 8]), "Positions": grid});
    let sheet = json!({"Type": "Offset", "Offset": vector([0.0, GROUND, 0.0]), "Positions": points});
    let mut passes = vec![
        json!({"Type": "Positions", "Positions": sheet}),
        on_nodes(json!({"Type": "Content", "Content": draw.node(ContentSupplier::FAMILY)})),
        on_nodes(json!({"Type": "ProximityConnector", "Range": spacing + 4, "Cap": draw.rng.u8(1..=2)})),
    ];
    // With more, or with dense points, a case can take minutes.
    let mut last = draw.node(GraphPass::FAMILY);
    if let Some(points) = last.get_mut("Positions") {
        *points = json!({"Type": "Scaler", "Scale": vector([40.0, 200.0, 40.0]), "Positions": points.take()});
    }
    passes.push(last);
    json!({"Passes": passes, "CacheCellSize": vector([draw.pick(&[320.0, 20.0]); 3])})
}

/// A density that follows the edges of the node that asks, or positions or a distribution with points near it.
pub fn around_the_node(draw: &mut Draw, family: &'static FamilySpec) -> Value {
    if family.name == Density::FAMILY.name {
        let curve = json!({"Type": "Manual", "Points": [{"In": 0, "Out": -2}, {"In": 7, "Out": 1}]});
        let tunnel = json!({"Type": "CurveMapper", "Curve": curve, "Inputs": [{"Type": "DistanceToGraphEdge"}]});
        let rough = json!({"Type": "Clamp", "WallA": -0.5, "WallB": 0.5, "Inputs": [draw.node(family)]});
        return json!({"Type": "Sum", "Inputs": [tunnel, rough]});
    }
    let offsets: Value = (0..2).map(|_| vector([(); 3].map(|()| draw.rng.i8(-3..=3).into()))).collect();
    let near = json!({"Type": "Anchor", "Positions": {"Type": "List", "Positions": offsets}});
    if family.name == Positions::FAMILY.name {
        let filter = if draw.chance(0.5) { "Occurrence" } else { "FieldFunction" };
        let (field, bands) = (draw.node(Density::FAMILY), json!([{"Min": -1, "Max": 2}]));
        let mut filtered = json!({"Type": filter, "FieldFunction": field, "Positions": near});
        if filter == "FieldFunction" {
            filtered["Delimiters"] = bands;
        }
        return if draw.chance(0.5) { filtered } else { near };
    }
    json!({"Type": "Constant", "Positions": near, "Prop": draw.node(Prop::FAMILY)})
}

/// That of a number in a graph. `part` is its own key, which for a component of a vector is not `key`.
pub fn range(family: &str, ty: &str, key: &str, part: &str) -> Option<(f64, f64)> {
    let is_own = ["graph", "node ", "edge ", "content "].iter().any(|start| family.starts_with(start)) || ty == "Graph";
    Some(match key {
        _ if !is_own => return None,
        "Range" => (8.0, 20.0),
        "Position" if part == "Y" => (GROUND - 8.0, GROUND + 8.0),
        "Position" => (-30.0, 30.0),
        "Magnitude" | "MaxDistance" | "MaxOffsetExclusive" | "MaxProxyDistance" => (1.0, 9.0),
        "Chance" | "Ratio" => (0.2, 1.1),
        "Cap" | "Counts" | "NodeCount" | "SelectedNeighborsThreshold" => (-1.0, 3.0),
        "PointA" => (-4.0, -2.0),
        "PointB" => (2.0, 4.0),
        "MinInclusive" => (-1.0, 1.0),
        "MaxExclusive" if ty == "Angle" => (20.0, 70.0),
        "MaxExclusive" => (0.0, 18.0),
        "TransitionSlope" => (-0.5, 4.0),
        "TransitionOffset" | "TransitionSmooth" => (-0.2, 0.5),
        _ => return None,
    })
}

/// The same points go into a `Manual` pass, whose graph is made whole, and into a `Positions` pass, whose graph is not.
#[test]
fn cells_are_parts_of_the_whole() {
    const FAMILIES: &[&FamilySpec] = &[
        NodeAction::FAMILY,
        EdgeAction::FAMILY,
        NodeSelector::FAMILY,
        EdgeSelector::FAMILY,
        ContentPredicate::FAMILY,
        ContentSupplier::FAMILY,
    ];
    for mut run in Run::in_each_release("cells", 25, FAMILIES) {
        let mut joined = 0;
        while run.wants_more() {
            let draw = &mut run.draw;
            draw.start_file();
            let (points, release) = (points_across_cells(draw), draw.release);
            let listed: Value = points.iter().map(|&point| json!({"Position": vector(point)})).collect();
            let passes = [
                json!({"Type": "Manual", "Nodes": listed}),
                on_nodes(json!({"Type": "ProximityConnector", "Range": draw.rng.u8(12..20), "Cap": 2})),
            ];
            let map = json!({"Type": "Graph", "GraphGenerator": {"Passes": passes}});
            let mut json = json!({"Type": "NoiseRange", "DefaultBiome": {}, "Density": map});
            // Passes can multiply the nodes, so they are added only while the graph is small.
            let whole = loop {
                let pass = match draw.chance(0.65) {
                    true => on_nodes(draw.node(NodeAction::FAMILY)),
                    false => json!({"Type": "EdgeAction", "EdgeAction": draw.node(EdgeAction::FAMILY)}),
                };
                json["Density"]["GraphGenerator"]["Passes"].as_array_mut().unwrap().push(pass);
                let whole = mended(&mut json, |text| world(text, release));
                if draw.chance(0.25) || part(&whole).nodes.len().max(part(&whole).edges.len()) > 700 {
                    break whole;
                }
            };

            let list =
                json!({"Type": "List", "Positions": points.iter().rev().copied().map(vector).collect::<Value>()});
            json["Density"]["GraphGenerator"]["Passes"][0] = json!({"Type": "Positions", "Positions": list});
            let text = numbers::written(&json);
            run.compare(&json, &[(WORLD_FILE.into(), text.clone().into())], || {
                let in_cells = world(text, release).unwrap();
                let (expected, got) = (part(&whole), part(&in_cells));
                assert!(expected == got, "{} nodes and {} edges differ", expected.nodes.len(), expected.edges.len());
                joined += u64::from(expected.edges.len() > 50);
            });
        }
        assert!(joined * 2 > run.done, "only {joined} graphs of {} have edges", run.name);
        run.finish();
    }
}

/// In a band along which cells of 512 and 1024 blocks meet, sorted as a `Positions` pass sorts them.
fn points_across_cells(draw: &mut Draw) -> Vec<Point> {
    let mut coordinate = |low: i32, high: i32| f64::from(draw.rng.i32(2 * low..2 * high)) / 2.0;
    let mut points: Vec<_> =
        (0..200).map(|_| [coordinate(130, 640), coordinate(20, 28), coordinate(240, 272)]).collect();
    points.sort_by(|a, b| a.partial_cmp(b).unwrap());
    points
}

/// Of the outermost graph.
fn part(world: &World) -> GraphPart<'_> {
    world.graph_part(world.graphs().last().unwrap(), [100.0, -80.0, 100.0], [700.0, 200.0, 400.0])
}

fn world(text: String, release: Release) -> Result<World, Vec<Diagnostic>> {
    let options = LoadOptions { release: Some(release), dialect: Dialect::Strict, ..LoadOptions::default() };
    let pack = Pack::from_files("drawn", [(WORLD_FILE.to_owned(), text.into_bytes())]);
    let linking = link(&Assets::load(vec![pack], &options), "Drawn", 1);
    linking.world.ok_or([linking.broken, linking.findings].concat())
}

fn on_nodes(action: Value) -> Value {
    json!({"Type": "NodeAction", "NodeAction": action})
}

fn vector([x, y, z]: Point) -> Value {
    json!({"X": x, "Y": y, "Z": z})
}
