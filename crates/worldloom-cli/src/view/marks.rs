//! What is drawn over the map: the candidates of `Props` entries, each with its fate.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query, State};
use serde::Deserialize;
use serde_json::{Value, json};
use worldloom_engine::trace::{Candidate, TraceOptions};
use worldloom_engine::{Area, ChunkPos};
use worldloom_studio::fate::step_name;

use super::{Answer, Refusal, Scene, Viewer, catalogue};

/// The chunks to a side of the square that one request for candidates covers.
const SIDE: u32 = 4;
const MOST_MARKS: usize = 20_000;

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
    Ok(thinned(&found, "dots", row))
}

/// Too many are thinned out evenly. `every` tells how much.
fn thinned<T>(all: &[T], key: &str, row: impl Fn(&T) -> Value) -> Value {
    let every = all.len().div_ceil(MOST_MARKS).max(1);
    json!({ "every": every, key: all.iter().step_by(every).map(row).collect::<Vec<_>>() })
}
