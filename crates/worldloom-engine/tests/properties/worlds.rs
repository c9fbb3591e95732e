//! Whole worlds: both evaluators make the same chunks, whatever the threads, the area and the order.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;
use std::sync::Arc;

use serde_json::{Value, json};
use worldloom_engine::{Area, Chunk, ChunkPos, Engine, Generator, link};
use worldloom_pack::model::*;
use worldloom_pack::spec::FamilySpec;
use worldloom_pack::{Assets, Dialect, Family, LoadOptions, Pack, Release};

use crate::draw::{Draw, PROP_PREFIX};
use crate::numbers::{self, GROUND};
use crate::{Run, mended, prefabs};

pub const WORLD_FILE: &str = "Server/HytaleGenerator/WorldStructures/Drawn.json";

#[test]
fn terrains() {
    let families = [MaterialProvider::FAMILY, Layer::FAMILY, TintProvider::FAMILY, EnvironmentProvider::FAMILY];
    worlds("terrains", 6, &families, terrain_biome, |dump| {
        let columns: BTreeSet<_> = dump.lines().filter_map(|line| Some(line.split_once(" | ")?.1)).collect();
        columns.len() > 10
    });
}

#[test]
fn props() {
    let families = [
        Prop::FAMILY,
        Assignments::FAMILY,
        Scanner::FAMILY,
        Pattern::FAMILY,
        Directionality::FAMILY,
        Positions::FAMILY,
        PropDistribution::FAMILY,
    ];
    worlds("props", 6, &families, prop_biome, |dump| dump.matches(PROP_PREFIX).count() > 50);
}

#[test]
fn graphs() {
    worlds("graphs", 6, &[GraphPass::FAMILY], graph_biome, |dump| {
        dump.lines().filter_map(|line| Some(line.split_once(" | ")?.1)).collect::<BTreeSet<_>>().len() > 50
    });
}

/// Drawing seldom makes these: their points depend on the window that they are asked for.
#[test]
fn positions_that_tell_a_tile_from_a_chunk() {
    let vector = |x: f64, y: f64, z: f64| json!({"X": x, "Y": y, "Z": z});
    let scaled =
        |by: f64, positions| json!({"Type": "Scaler", "Scale": vector(by, by.abs(), by), "Positions": positions});
    let grid = |by, kind: &str| scaled(by, json!({"Type": kind}));
    let bounds = json!({"PointA": vector(-4.0, -4.0, -4.0), "PointB": vector(4.0, 4.0, 4.0)});
    let (centres, members) = (grid(12.0, "SquareGrid3d"), grid(5.0, "SquareGrid2d"));
    let clusters = json!({"Type": "Clusters", "Distributor": centres, "Cluster": members, "ClusterBounds": bounds});
    let moved = json!({
        "Type": "VectorOffset", "MovementBounds": bounds, "Positions": grid(1.0, "SquareGrid2d"),
        "VectorProvider": {"Type": "Constant", "Vector": vector(0.5, 0.0, 0.0)},
    });
    for positions in [json!({"Type": "Cache", "SectionSize": 16, "Positions": clusters}), scaled(-7.0, moved)] {
        let prop =
            json!({"Type": "Manual", "Blocks": [{"Position": vector(0.0, 0.0, 0.0), "Material": {"Solid": "Mark"}}]});
        let entry = json!({"PropDistribution": {"Type": "Constant", "Positions": positions, "Prop": prop}});
        let text = numbers::written(&json!({"Type": "NoiseRange", "DefaultBiome": {"Props": [entry]}}));
        let options = LoadOptions { release: Some(Release::Update7), ..LoadOptions::default() };
        let assets =
            Assets::load(vec![Pack::from_files("test", [(WORLD_FILE.to_owned(), text.into_bytes())])], &options);
        let [reference, tuned] = [Engine::Reference, Engine::Tuned].map(|engine| {
            Generator::new(link(&assets, "Drawn", 0).world.unwrap(), engine).chunk(ChunkPos::new(0, 0)).dump()
        });
        assert!(reference.contains("Mark") && reference == tuned, "{positions}");
    }
}

/// Many of the worlds must be `lively`, or they would be equal for want of anything in them.
fn worlds(
    name: &str,
    cases: u64,
    families: &[&'static FamilySpec],
    biome: fn(&mut Draw) -> Value,
    lively: fn(&str) -> bool,
) {
    for mut run in Run::in_each_release(name, cases, families) {
        let (mut lively_worlds, mut borders) = (0, 0);
        while run.wants_more() {
            let draw = &mut run.draw;
            draw.start_file();
            draw.wildness = draw.pick(&[0.0, 0.0, 0.0, 0.01]);
            let (mut json, prefabs, seed) = (structure(draw, biome), prefabs::files(draw), draw.rng.i32(..));
            let files = |text: String| [&prefabs[..], &[(WORLD_FILE.to_owned(), text.into())]].concat();
            let options =
                LoadOptions { release: Some(draw.release), dialect: Dialect::Strict, ..LoadOptions::default() };
            let assets = mended(&mut json, |text| {
                let assets = Assets::load(vec![Pack::from_files("drawn", files(text))], &options);
                let linking = link(&assets, "Drawn", seed);
                linking.world.map(|_| assets).ok_or([linking.broken, linking.findings].concat())
            });

            let far = draw.pick(&[0, 0, 0, 0, 1000, 60_000_000]);
            let chunk = ChunkPos::new(draw.rng.i32(-1 - far..=far), draw.rng.i32(-1 - far..=far));
            let mut rng = draw.rng.fork();
            run.compare(&json, &files(numbers::written(&json)), || {
                let generator = |engine| Arc::new(Generator::new(link(&assets, "Drawn", seed).world.unwrap(), engine));
                let reference = generator(Engine::Reference);
                let mut dumps = Dumps { seed, first: BTreeMap::from([(chunk, reference.chunk(chunk).dump())]) };
                lively_worlds += u64::from(lively(&dumps.first[&chunk]));
                borders += u64::from(reference.biomes(chunk).windows(2).any(|pair| pair[0] != pair[1]));

                dumps.agree("alone", &generator(Engine::Tuned).chunk(chunk));
                let (width, depth) = (rng.u32(1..=3), rng.u32(1..=2));
                let corner = ChunkPos::new(chunk.x - rng.u32(..width) as i32, chunk.z - rng.u32(..depth) as i32);
                let area = Area::new(corner, width, depth).unwrap();
                let [some, others] = [(); 2].map(|()| NonZeroUsize::new(rng.usize(1..=3)).unwrap());
                generator(Engine::Tuned).stream(area, some, |it| it).for_each(|it| dumps.agree("in an area", &it));
                let mut order: Vec<_> = area.rows().collect();
                rng.shuffle(&mut order);
                let shuffled = generator(Engine::Tuned).stream_in_order(order.into_iter(), None, others, |it| it);
                shuffled.for_each(|it| dumps.agree("in a shuffled list", &it));
            });
        }
        println!("{}: of {} worlds {lively_worlds} are lively and {borders} show a border", run.name, run.done);
        assert!(lively_worlds * 3 >= run.done && borders > 0);
        run.finish();
    }
}

struct Dumps {
    seed: i32,
    /// The first that was made of each chunk. One of them is the reference evaluator's.
    first: BTreeMap<ChunkPos, String>,
}

impl Dumps {
    fn agree(&mut self, how: &str, chunk: &Chunk) {
        let (dump, ChunkPos { x, z }) = (chunk.dump(), chunk.position());
        let first = self.first.entry(chunk.position()).or_insert_with(|| dump.clone());
        for (expected, got) in first.split('\n').zip(dump.split('\n')) {
            assert_eq!(expected, got, "--seed={} --chunk={x},{z} differs when it is tuned and {how}", self.seed);
        }
    }
}

/// One to four biomes, in patches small enough for several to meet in a chunk.
fn structure(draw: &mut Draw, biome: fn(&mut Draw) -> Value) -> Value {
    draw.density_depth = 1;
    let framework = json!([
        {"Type": "DecimalConstants", "Entries": [{"Name": "Base", "Value": draw.pick(&[0.0, 3.0, 7.5, -2.25])}]},
        {"Type": "Positions", "Entries": [{"Name": "Spots", "Positions": draw.node(Positions::FAMILY)}]},
    ]);
    let noise = json!({"Type": "SimplexNoise2D", "Scale": draw.rng.u32(12..90), "Seed": "Map"});
    let map =
        if draw.chance(0.15) { json!({"Type": "Sum", "Inputs": [noise, draw.node(Density::FAMILY)]}) } else { noise };
    let ranges = [(-1.0, -0.2), (0.3, 1.0), (-0.2, 0.0)].into_iter().take(draw.pick(&[0, 1, 1, 2, 2, 3]));
    json!({
        "Type": "NoiseRange",
        "Framework": framework,
        "Density": map,
        "DefaultBiome": biome(draw),
        "Biomes": ranges.map(|(min, max)| json!({"Min": min, "Max": max, "Biome": biome(draw)})).collect::<Value>(),
        "DefaultTransitionDistance": draw.pick(&[2, 3, 5, 8, 16, 17, 32]),
        "MaxBiomeEdgeDistance": draw.pick(&[0, 0, 7, 8, 24]),
    })
}

fn terrain_biome(draw: &mut Draw) -> Value {
    draw.density_depth = draw.rng.usize(1..=3);
    let relief = json!({"Type": "Sum", "Inputs": [draw.node(Density::FAMILY), draw.node(Density::FAMILY)]});
    // Looking for points around every block of the sky would take the reference evaluator long.
    let is_slow = relief.to_string().contains("Positions");
    let relief = if is_slow || draw.chance(0.3) { near_the_ground(relief) } else { relief };
    // Real terrains are mostly sampled, and the tuned evaluator has a way of its own through those.
    let (distance, offset) = (draw.pick(&[1.0, 2.5, 4.0, 8.0]), draw.pick(&[0.0, 0.0, 1.0, -2.75]));
    let sampled = json!({"Type": "YSampled", "SampleDistance": distance, "SampleOffset": offset, "Inputs": [relief]});
    let relief = if draw.chance(0.3) { sampled } else { relief };
    draw.density_depth = 1;
    let (solid, anywhere) = (draw.node(MaterialProvider::FAMILY), draw.node(MaterialProvider::FAMILY));
    let mut biome = biome(draw, relief, solid);
    if draw.chance(0.6) {
        biome["MaterialProvider"] = json!({"Type": "Queue", "Queue": [anywhere, biome["MaterialProvider"].take()]});
    }
    biome["TintProvider"] = draw.node(TintProvider::FAMILY);
    biome["EnvironmentProvider"] = draw.node(EnvironmentProvider::FAMILY);
    biome
}

fn prop_biome(draw: &mut Draw) -> Value {
    draw.density_depth = draw.rng.usize(1..=2);
    let hills = json!({"Type": "SimplexNoise3D", "ScaleXZ": draw.rng.u32(5..30), "ScaleY": draw.rng.u32(4..30)});
    let soil = json!({"Type": "DownwardDepth", "Depth": 1, "Material": constant("Solid", "Soil")});
    let mut biome = biome(draw, near_the_ground(hills), soil);
    biome["Props"] = (0..draw.rng.u32(6..12)).map(|_| draw.node(PropEntry::FAMILY)).collect();
    biome
}

/// One graph, which all four families read.
fn graph_biome(draw: &mut Draw) -> Value {
    let (name, mut generator) = (format!("Graph{}", draw.rng.u32(..)), draw.node(GraphGenerator::FAMILY));
    // Others may import it under the name that it has.
    let name = generator["ExportName"].as_str().map_or(name, str::to_owned);
    generator["ExportName"] = name.as_str().into();
    let reader = json!({"Type": "Graph", "GraphGenerator": {"ImportName": name}, "ContentLayer": "A"});
    let mut relief = json!({"Type": "Graph", "GraphGenerator": generator, "ContentLayer": "A"});
    if draw.chance(0.3) {
        relief = json!({"Type": "YSampled", "SampleDistance": 3, "Inputs": [relief]});
    }
    let mut biome = biome(draw, near_the_ground(relief), reader.clone());
    let at_points = json!({"Type": "Constant", "Positions": reader, "Prop": draw.node(Prop::FAMILY)});
    biome["Props"] =
        json!([{"PropDistribution": reader}, {"PropDistribution": at_points, "Runtime": draw.rng.u8(..2)}]);
    biome
}

/// Stone below a ground that `relief` shapes, and water in its hollows.
fn biome(draw: &mut Draw, relief: Value, solid: Value) -> Value {
    let ground = GROUND + f64::from(draw.rng.i32(-4..=4));
    let slope = by_height(&[(ground - 16.0, 2.0), (ground + 16.0, -2.0)]);
    let water = json!({"Type": "SimpleHorizontal", "TopY": GROUND as i32 - 3, "Material": constant("Fluid", "Water")});
    let solid = json!({"Type": "Queue", "Queue": [solid, constant("Solid", "Stone")]});
    json!({
        "Terrain": {"Type": "DAOTerrain", "Density": {"Type": "Sum", "Inputs": [slope, relief]}},
        "MaterialProvider": {"Type": "Solidity", "Solid": solid, "Empty": water},
    })
}

fn near_the_ground(density: Value) -> Value {
    let weight = by_height(&[(GROUND - 12.0, 0.0), (GROUND - 8.0, 1.0), (GROUND + 8.0, 1.0), (GROUND + 12.0, 0.0)]);
    json!({"Type": "Mix", "Inputs": [{"Type": "Constant"}, density, weight]})
}

fn by_height(points: &[(f64, f64)]) -> Value {
    let points: Value = points.iter().map(|(y, value)| json!({"In": y, "Out": value})).collect();
    json!({"Type": "CurveMapper", "Curve": {"Type": "Manual", "Points": points}, "Inputs": [{"Type": "YValue"}]})
}

fn constant(part: &str, name: &str) -> Value {
    json!({"Type": "Constant", "Material": {part: name}})
}
