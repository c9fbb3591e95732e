//! Each rule of graphs, on graphs small enough to be worked out on paper.

use serde_json::{Value, json};
use worldloom_engine::trace::Step;
use worldloom_engine::{Area, Engine, Generator, Point, World, link};
use worldloom_pack::{Assets, Code, Diagnostic, Dialect, LoadOptions, Pack, Release};

fn linked(biome: Value) -> Result<World, Vec<Diagnostic>> {
    let text = json!({"Type": "NoiseRange", "DefaultBiome": biome}).to_string();
    let pack =
        Pack::from_files("test", [("Server/HytaleGenerator/WorldStructures/Test.json".to_owned(), text.into_bytes())]);
    let options = LoadOptions { release: Some(Release::Update7), dialect: Dialect::Strict, ..LoadOptions::default() };
    let assets = Assets::load(vec![pack], &options);
    assert!(assets.diagnostics.is_empty(), "{:?}", assets.diagnostics);
    let linking = link(&assets, "Test", 1);
    linking.world.ok_or(linking.findings)
}

fn reader(passes: &[Value]) -> Value {
    json!({"Type": "Graph", "GraphGenerator": {"Passes": passes}, "ContentLayer": "L"})
}

fn terrain(density: Value) -> Value {
    json!({"Terrain": {"Type": "DAOTerrain", "Density": density}})
}

fn vector([x, y, z]: Point) -> Value {
    json!({"X": x, "Y": y, "Z": z})
}

fn constant(value: impl Into<Value>) -> Value {
    json!({"Type": "Constant", "Value": value.into()})
}

fn step(by: Point) -> Value {
    json!({"Type": "Constant", "Vector": vector(by)})
}

fn on_nodes(action: Value) -> Value {
    json!({"Type": "NodeAction", "NodeAction": action})
}

fn on_edges(action: Value) -> Value {
    json!({"Type": "EdgeAction", "EdgeAction": action})
}

fn tag(name: &str) -> Value {
    json!({"Type": "Constant", "Content": {"ContentTags": [name]}})
}

fn tagged(name: &str) -> Value {
    json!({"Type": "Content", "ContentPredicate": {"Type": "Set", "ContentTags": [name]}})
}

fn only(selector: Value, action: Value) -> Value {
    on_nodes(json!({"Type": "Selector", "NodeSelector": selector, "NodeAction": action}))
}

fn range(min: f64, max: f64) -> Value {
    json!([{"MinInclusive": min, "MaxExclusive": max}])
}

/// A path from a over b to c, with a bend at b, and d on its own. Each has its name as its tag.
fn path() -> Value {
    let node = |name: &str, at, joined: &[&str]| json!({"Name": name, "Position": vector(at), "Content": {"ContentTags": [name]}, "Connections": joined});
    let nodes = [
        node("a", [0.0, 0.0, 0.0], &["a", "b", "nobody"]),
        node("b", [8.0, 0.0, 0.0], &["a"]),
        node("c", [8.0, 6.0, 0.0], &["b"]),
        node("d", [0.0, 0.0, 5.0], &[]),
    ];
    json!({"Type": "Manual", "Nodes": nodes})
}

/// What some passes make of the [`path`]: the nodes by age, and then the edges as their places in that list.
fn after(passes: &[Value]) -> String {
    let world = linked(terrain(reader(&[&[path()], passes].concat()))).unwrap();
    let part = world.graph_part(&world.graphs()[0], [-99.0; 3], [99.0; 3]);
    let rounded = |at: Point| at.map(|part| ((part * 1e6).round() / 1e6 + 0.0).to_string()).join(",");
    let nodes = part.nodes.iter().map(|node| format!("{}({})", node.tags.concat(), rounded(node.position)));
    let index = |end| part.nodes.iter().position(|node| node.position == end).unwrap();
    let mut edges: Vec<_> = part.edges.iter().map(|&[a, b]| format!("{}-{}", index(a), index(b))).collect();
    edges.sort();
    nodes.chain(edges).collect::<Vec<_>>().join(" ")
}

const NODES: &str = "a(0,0,0) b(8,0,0) c(8,6,0) d(0,0,5)";

#[test]
fn a_manual_pass_joins_two_nodes_once_and_none_to_itself() {
    assert_eq!(after(&[]), format!("{NODES} 0-1 1-2"));
}

#[test]
fn a_positions_pass_sorts_its_points() {
    let points = [[3.0, 1.0, 1.0], [-2.0, 9.0, 9.0], [3.0, 0.0, 7.0]].map(vector);
    let pass = json!({"Type": "Positions", "Positions": {"Type": "List", "Positions": points}});
    assert_eq!(after(&[pass]), format!("{NODES} (-2,9,9) (3,0,7) (3,1,1) 0-1 1-2"));
}

#[test]
fn a_step_as_long_as_the_limit_is_not_made() {
    let moved = |limit| {
        after(&[only(tagged("c"), json!({"Type": "Move", "Vector": step([0.0, 3.0, 4.0]), "MaxDistance": limit}))])
    };
    assert_eq!(moved(5.0), after(&[]));
    assert_eq!(moved(5.1), "a(0,0,0) b(8,0,0) c(8,9,4) d(0,0,5) 0-1 1-2");
}

#[test]
fn a_pass_sees_none_of_its_own_changes_and_its_last_request_counts() {
    assert_eq!(
        after(&[only(json!({"Type": "ConnectionCount", "Counts": [1]}), json!({"Type": "Delete"}))]),
        "b(8,0,0) d(0,0,5)"
    );
    let copy = json!({"Type": "ContentCopy", "ContentPredicate": {"Type": "Set", "ContentTags": ["a", "b"]}});
    assert_eq!(after(&[on_nodes(copy)]), "b(0,0,0) a(8,0,0) b(8,6,0) d(0,0,5) 0-1 1-2");

    let mark = |name| json!({"Type": "Nodes", "NodeAction": {"Type": "Content", "Content": tag(name)}});
    let long = json!({"Type": "Length", "Delimiters": range(7.0, 9.0)});
    let around = |action| json!({"Type": "ConnectedEdges", "EdgeAction": action});
    let marked = only(tagged("b"), around(json!({"Type": "Selector", "EdgeSelector": long, "EdgeAction": mark("x")})));
    assert_eq!(after(&[marked]), "x(0,0,0) x(8,0,0) c(8,6,0) d(0,0,5) 0-1 1-2");
    let twice = json!({"Type": "ConnectedNodes", "NodeAction": {"Type": "Move", "Vector": step([0.0, 0.0, 1.0]), "MaxDistance": 2}});
    assert_eq!(after(&[on_nodes(twice)]), "a(0,0,1) b(8,0,1) c(8,6,1) d(0,0,5) 0-1 1-2");
}

#[test]
fn a_connector_takes_the_nodes_nearer_than_its_range() {
    let joined =
        |range, cap| after(&[only(tagged("a"), json!({"Type": "ProximityConnector", "Range": range, "Cap": cap}))]);
    assert_eq!(joined(10.0, -1), format!("{NODES} 0-1 0-3 1-2"));
    assert_eq!(joined(10.1, -1), format!("{NODES} 0-1 0-2 0-3 1-2"));
    assert_eq!(joined(10.1, 3), joined(10.1, -1));
    assert_eq!(joined(10.1, 0), after(&[]));
}

#[test]
fn a_ratio_rounds_down() {
    let cut = |ratio| {
        after(&[only(tagged("b"), json!({"Type": "ConnectedEdges", "Ratio": ratio, "EdgeAction": {"Type": "Delete"}}))])
    };
    assert_eq!([0.49, 0.99, 1.0].map(|ratio| cut(ratio).matches('-').count()), [2, 1, 0]);
}

#[test]
fn a_spawner_keeps_the_points_in_its_box() {
    let list = json!({"Type": "List", "Positions": [vector([1.0, 0.0, 0.0]), vector([2.0, 0.0, 0.0])]});
    let spawned = |positions| {
        let bounds = json!({"PointA": vector([2.0; 3]), "PointB": vector([-2.0; 3])});
        let spawner = json!({
            "Type": "Spawner", "Offset": {"Type": "OpposedToGraphEdges"}, "MaxOffsetExclusive": 2,
            "Positions": positions, "ClusterBounds": bounds, "Content": tag("s"), "CreateEdges": true,
        });
        after(&[only(tagged("c"), spawner)])
    };
    assert_eq!(spawned(json!({"Type": "Anchor", "Positions": list})), format!("{NODES} s(9,7,0) 0-1 1-2 2-4"));
    assert_eq!(spawned(list), after(&[]));
}

#[test]
fn a_splitter_chains_new_nodes_from_the_older_end() {
    let split = |count| after(&[on_edges(json!({"Type": "Splitter", "NodeCount": count, "Content": tag("s")}))]);
    assert_eq!(split(0), after(&[]));
    assert_eq!(split(1), format!("{NODES} s(4,0,0) s(8,3,0) 0-4 1-4 1-5 2-5"));
}

#[test]
fn a_proxy_tilts_from_the_normal_towards_the_other_end() {
    let proxy = |hosts, tilt, spin| {
        let proxy = json!({
            "Type": "Proxy", "HostNodeSelector": hosts, "AngleToNormal": constant(tilt), "SpinAngle": constant(spin),
            "ProxyDistance": constant(7), "MaxProxyDistance": 2, "ProxyContent": tag("p"),
        });
        let level = json!({"Type": "Angle", "Reference": step([-1.0, 0.0, 0.0]), "Delimiters": range(0.0, 1.0)});
        after(&[on_edges(json!({"Type": "Selector", "EdgeSelector": level, "EdgeAction": proxy}))])
    };
    assert_eq!(proxy(tagged("a"), 90, 0), format!("{NODES} p(2,0,0) 0-4 1-2 1-4"));
    assert_eq!(proxy(tagged("a"), 90, 90), format!("{NODES} p(0,0,-2) 0-4 1-2 1-4"));
    assert_eq!(proxy(json!({"Type": "All"}), 0, 0), format!("{NODES} p(0,2,0) p(8,2,0) 0-4 1-2 1-5 4-5"));
    assert_eq!(proxy(tagged("d"), 0, 0), after(&[]));
}

#[test]
fn selectors_pass_what_they_say() {
    let passed = |selector: Value| {
        let left = after(&[only(selector, json!({"Type": "Delete"}))]);
        "abcd".chars().filter(|&name| !left.contains(name)).collect::<String>()
    };
    let neighbours = |selector, least| json!({"Type": "NeighborNodes", "NodeSelector": selector, "SelectedNeighborsThreshold": least});
    assert_eq!(
        [-1, 0, 1, 2].map(|least| passed(neighbours(json!({"Type": "All"}), least))),
        ["abc", "abcd", "abc", "b"]
    );
    assert_eq!([-1, 1].map(|least| passed(neighbours(tagged("a"), least))), ["", "b"]);

    let ends = |operator| json!({"Type": "Nodes", "NodeSelector": tagged("c"), "Operator": operator});
    assert_eq!(["And", "OR"].map(|it| passed(json!({"Type": "NeighborEdges", "EdgeSelector": ends(it)}))), ["", "c"]);
    let no_line = json!({"Type": "Angle", "Delimiters": range(-1.0, 999.0)});
    assert_eq!(passed(json!({"Type": "NeighborEdges", "EdgeSelector": no_line})), "");

    let lonely =
        json!({"Type": "DensityDelimited", "Density": {"Type": "DistanceToGraphEdge"}, "Delimiters": range(0.0, 1.0)});
    assert_eq!(passed(json!({"Type": "Not", "NodeSelector": lonely})), "d");
    assert_eq!([0, 1].map(|chance| passed(json!({"Type": "Random", "Chance": chance}))), ["", "abcd"]);
    assert_eq!(["And", "Or"].map(|gate| passed(json!({"Type": gate}))), ["abcd", ""]);
    assert_eq!(passed(json!({"Type": "Or", "NodeSelectors": [{"Type": "Or", "Skip": true}]})), "abcd");
}

/// Two joined nodes, at x = 4 and x = 12, each with an entry of range 8 in one list.
fn pair(list: &str, key: &str, entries: [Value; 2]) -> Value {
    let node = |(entry, x): (Value, f64)| {
        let content =
            json!({list: [{"ContentLayer": "L", "Range": 8, key: entry}, {"ContentLayer": "L", "Range": 99}]});
        json!({"Name": "n", "Position": vector([x, 16.0, 0.0]), "Content": content, "Connections": ["n"]})
    };
    reader(&[json!({"Type": "Manual", "Nodes": entries.into_iter().zip([4.0, 12.0]).map(node).collect::<Value>()})])
}

#[test]
fn a_density_is_the_weighted_mean_of_the_nodes_in_range() {
    let from_node = json!({"Type": "Anchor", "Inputs": [{"Type": "XValue"}]});
    let mut graph = pair("DensityContent", "Density", [json!({"Type": "DistanceToGraphEdge"}), from_node]);
    (graph["BackgroundValue"], graph["TransitionSlope"], graph["TransitionSmooth"]) = (9.into(), 1.into(), 0.into());
    for engine in [Engine::Reference, Engine::Tuned] {
        let generator = Generator::new(linked(terrain(graph.clone())).unwrap(), engine);
        assert_eq!([-4, -3, 6, 19, 20].map(|x| generator.density([x, 16, 0])), [9.0, 7.0, -1.5, 7.0, 9.0]);
    }
}

#[test]
fn the_nearest_node_chooses_the_material() {
    let block = |name| json!({"Type": "Constant", "Material": {"Solid": name}});
    let east = json!({
        "Type": "FieldFunction", "FieldFunction": {"Type": "Anchor", "Inputs": [{"Type": "XValue"}]},
        "Delimiters": [{"From": 0, "To": 99, "Material": block("East")}],
    });
    let graph = pair("MaterialContent", "MaterialProvider", [block("West"), east]);
    let biome = json!({"MaterialProvider": {"Type": "Queue", "Queue": [graph, block("Rest")]}});
    for engine in [Engine::Reference, Engine::Tuned] {
        let chunk = Generator::new(linked(biome.clone()).unwrap(), engine).chunk(Default::default());
        assert_eq!([7, 9, 12, 19, 20].map(|x| chunk.block(x, 16, 0).name()), ["West", "Rest", "East", "East", "Rest"]);
    }
}

#[test]
fn points_keep_to_the_range_of_their_node() {
    let offsets = [[0.0, 1.0, 0.0], [6.0, 6.0, 0.0]].map(vector);
    let around = json!({"Type": "Anchor", "Positions": {"Type": "List", "Positions": offsets}});
    let graph = pair("PositionsContent", "Positions", [around.clone(), around]);
    let world = linked(json!({"Props": [{"Positions": graph}]})).unwrap();
    let candidates = |min_x| world.candidates(&world.biomes[0].entries[0], [min_x, 0, -8], [32, 320, 8]).len();
    assert_eq!([0, 5, 13].map(candidates), [2, 1, 0]);
}

#[test]
fn a_graph_that_takes_too_much_work_is_refused_with_its_widest_margin() {
    let grid = json!({"Type": "Positions", "Positions": {"Type": "SquareGrid2d"}});
    let findings =
        linked(terrain(reader(&[grid, on_nodes(json!({"Type": "Jitter2d", "Magnitude": 5000}))]))).unwrap_err();
    assert_eq!(findings[0].code, Code::Limit);
    assert!(findings[0].help.as_ref().unwrap().contains("5000 blocks"));
    assert!(findings[0].origin.as_ref().unwrap().pointer().ends_with("/Passes/1"));
}

#[test]
fn a_graph_that_reads_itself_is_a_cycle() {
    let own = json!({"Type": "Graph", "GraphGenerator": {"ImportName": "Self"}});
    let mut graph = pair("DensityContent", "Density", [own, constant(0)]);
    graph["GraphGenerator"]["ExportName"] = "Self".into();
    assert_eq!(linked(terrain(graph)).unwrap_err()[0].code, Code::Cycle);
}

#[test]
fn the_trace_follows_a_candidate_into_the_entry_of_its_node() {
    let here = json!({"Type": "Anchor", "Positions": {"Type": "List", "Positions": [vector([0.0; 3])]}});
    let locator = json!({"Type": "Locator", "Prop": {"Type": "Manual", "Blocks": [{}]}});
    let only_high = json!({"Type": "Sandwich", "Delimiters": [{"MinY": 99, "MaxY": 199}]});
    let entries = [
        json!({"Type": "Constant", "Positions": here, "Prop": locator}),
        json!({"Type": "Assigned", "PropDistribution": {"Type": "Positions", "Positions": here}, "Assignments": only_high}),
    ];
    let graph = pair("PropDistributionContent", "PropDistribution", entries);
    let generator = Generator::new(linked(json!({"Props": [{"PropDistribution": graph}]})).unwrap(), Engine::Tuned);
    let trace = generator.trace(Area::new(Default::default(), 1, 1).unwrap(), Default::default());
    let losses = trace.candidates.into_iter().filter_map(|it| Some((it.position[0], it.loss?)));
    let losses: Vec<_> = losses.map(|(x, loss)| (x, loss.step, loss.node.type_name)).collect();
    assert_eq!(losses, [(12.0, Step::Assignments, "Sandwich"), (4.0, Step::Scan, "Locator")]);
}
