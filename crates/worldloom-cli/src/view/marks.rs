//! What is drawn over the map: the candidates of `Props` entries, each with its fate, and the nodes and edges of
//! graphs.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query, State};
use serde::Deserialize;
use serde_json::{Value, json};
use worldloom_engine::trace::{Candidate, TraceOptions};
use worldloom_engine::{Area, ChunkPos, HEIGHT, World};
use worldloom_studio::fate::step_name;
use worldloom_studio::render::Window;

use super::{Answer, Refusal, Scene, Viewer, catalogue};

/// The chunks to a side of the square that one request for candidates covers.
const SIDE: u32 = 4;
const MOST_MARKS: usize = 20_000;
/// In blocks, as is the next.
const WIDEST_GRAPH: u32 = 1024;
const PIECE: u32 = 64;

#[derive(Deserialize)]
pub struct Candidates {
    x: i32,
    z: i32,
    /// The key of the one to show.
    entry: Option<String>,
}

pub async fn candidates(
    State(viewer): State<Arc<Viewer>>,
    Path(id): Path<u64>,
    Query(asked): Query<Candidates>,
) -> Answer<Json<Value>> {
    let area = Area::new(ChunkPos::containing(asked.x, asked.z), SIDE, SIDE).ok_or_else(Refusal::outside)?;
    viewer.on_scene(&viewer.drawing, id, move |scene| trace(scene, area, asked.entry.as_deref()).map(Json)).await
}

fn trace(scene: &Scene, area: Area, only: Option<&str>) -> Answer<Value> {
    let generator = &scene.atlas.generator;
    let find = |key| {
        let known = catalogue::entries(generator.world()).find(|(_, other)| other == key);
        known.map(|(id, _)| id).ok_or_else(|| Refusal::Invalid(format!("this world has no entry `{key}`")))
    };
    let only = only.map(find).transpose()?;
    let strays_of = only.map(|id| id.biome);
    let mut found = generator.trace(area, TraceOptions { strays_of: strays_of.as_slice(), watch: None }).candidates;
    found.retain(|candidate| only.is_none_or(|only| candidate.entry == only));
    let row = |Candidate { position: [x, _, z], loss, .. }: &Candidate| {
        json!([x.floor() + 0.5, z.floor() + 0.5, loss.as_ref().map_or("placed", |loss| step_name(loss.step))])
    };
    // Too many are thinned out evenly.
    let every = found.len().div_ceil(MOST_MARKS).max(1);
    Ok(json!({ "every": every, "dots": found.iter().step_by(every).map(row).collect::<Vec<_>>() }))
}

#[derive(Deserialize)]
pub struct GraphSquare {
    /// Its place among the world's graphs.
    graph: usize,
    x: i32,
    z: i32,
    side: u32,
}

pub async fn graph(
    State(viewer): State<Arc<Viewer>>,
    Path(id): Path<u64>,
    Query(square): Query<GraphSquare>,
) -> Answer<Json<Value>> {
    if square.side > WIDEST_GRAPH {
        return Err(Refusal::Invalid(format!("a square of a graph has at most {WIDEST_GRAPH} blocks to a side")));
    }
    let pieces = Window::new([square.x, square.z], square.side / PIECE, PIECE).ok_or_else(Refusal::outside)?.columns();
    let list = move |scene: &Scene| list_graph(scene.atlas.generator.world(), square.graph, &pieces).map(Json);
    viewer.on_scene(&viewer.drawing, id, list).await
}

/// It goes piece by piece, so that a graph that is too dense is given up early.
fn list_graph(world: &World, index: usize, pieces: &[[i32; 2]]) -> Answer<Value> {
    let graph = world.graphs().get(index).ok_or_else(|| Refusal::Invalid("this world has no such graph".into()))?;
    let (mut dots, mut edges) = (Vec::new(), BTreeSet::new());
    for corner in pieces {
        let ([x, z], side) = (corner.map(f64::from), f64::from(PIECE));
        let part = world.graph_part(graph, [x, 0.0, z], [x + side, HEIGHT as f64, z + side]);
        dots.extend(part.nodes.iter().map(|it| json!([it.position[0], it.position[2], it.tags.join(", ")])));
        edges.extend(part.edges.iter().map(|[from, to]| [from[0], from[2], to[0], to[2]].map(f64::to_bits)));
        if dots.len() + edges.len() > MOST_MARKS {
            return Err(Refusal::Invalid("the graph is too dense to be drawn at this zoom".into()));
        }
    }
    let edges: Vec<_> = edges.into_iter().map(|ends| ends.map(f64::from_bits)).collect();
    Ok(json!({ "every": 1, "dots": dots, "edges": edges }))
}
