//! What the panels ask. The answers are those of the commands of the same names.

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{Path, Query, State};
use serde::Deserialize;
use serde_json::{Value, json};
use worldloom_engine::Area;
use worldloom_pack::Diagnostic;
use worldloom_studio::check::{self, check};
use worldloom_studio::explain::{self, Explanation, Nearness};
use worldloom_studio::find::{self, Kind, Quarry, Scope};
use worldloom_studio::location::Location;
use worldloom_studio::stats::{self, Stats};

use super::{Answer, Refusal, Scene, Viewer};

const FARTHEST_CANDIDATE: u32 = 32;
const LONGEST_SEARCH: Duration = Duration::from_secs(10);
const WIDEST_STATS: u32 = 256;
const MOST_FINDINGS: usize = 500;

#[derive(Deserialize)]
pub struct Square {
    x: i32,
    z: i32,
    radius: u32,
}

#[derive(Deserialize)]
pub struct Block {
    x: i32,
    /// Without it, the top of the column.
    y: Option<i32>,
    z: i32,
    /// How far to look for candidates.
    near: u32,
}

#[derive(Deserialize)]
pub struct Sought {
    kind: String,
    name: String,
    x: i32,
    z: i32,
}

pub async fn explain(
    State(viewer): State<Arc<Viewer>>,
    Path(id): Path<u64>,
    Query(Block { x, y, z, near }): Query<Block>,
) -> Answer<Json<Explanation>> {
    let near = Nearness { blocks: near.min(FARTHEST_CANDIDATE), ..Nearness::default() };
    let answer = move |scene: &Scene| {
        let generator = &scene.atlas.generator;
        let y = y.or_else(|| explain::top(generator, x, z));
        y.and_then(|y| explain::at(generator, [x, y, z], near)).map(Json).ok_or_else(Refusal::outside)
    };
    viewer.on_scene(&viewer.asking, id, answer).await
}

pub async fn find(
    State(viewer): State<Arc<Viewer>>,
    Path(id): Path<u64>,
    Query(Sought { kind, name, x, z }): Query<Sought>,
) -> Answer<Json<Value>> {
    let known = [Kind::Biome, Kind::Prefab, Kind::Block].into_iter().find(|known| known.name() == kind);
    let kind = known.ok_or_else(|| Refusal::Invalid(format!("a `{kind}` cannot be searched for")))?;
    let scope = Scope::around([x, z], kind);
    Area::around(x, z, scope.radius).ok_or_else(Refusal::outside)?;
    // This is dropped with the request.
    let asker = Arc::new(());
    let is_wanted = Arc::downgrade(&asker);
    let search = move |scene: &Scene| {
        let (generator, began, radius) = (&scene.atlas.generator, Instant::now(), Cell::new(scope.radius));
        let quarry = Quarry::new(generator.world(), kind, &name).map_err(|it| Refusal::Invalid(it.to_string()))?;
        let places = find::nearest(generator, &quarry, scope, &|searched| {
            let goes_on = is_wanted.strong_count() > 0 && began.elapsed() < LONGEST_SEARCH;
            radius.set(if goes_on { scope.radius } else { searched });
            goes_on
        });
        Ok(Json(json!({ "radius": radius.get(), "places": places })))
    };
    viewer.on_scene(&viewer.asking, id, search).await
}

pub async fn stats(
    State(viewer): State<Arc<Viewer>>,
    Path(id): Path<u64>,
    Query(square): Query<Square>,
) -> Answer<Json<Stats>> {
    if square.radius > WIDEST_STATS {
        return Err(Refusal::Invalid(format!(
            "the viewer counts within {WIDEST_STATS} blocks; `worldloom stats` has no limit"
        )));
    }
    let area = Area::around(square.x, square.z, square.radius).ok_or_else(Refusal::outside)?;
    viewer.on_scene(&viewer.asking, id, move |scene| Ok(Json(stats::of(&scene.atlas.generator, area)))).await
}

pub async fn findings(State(viewer): State<Arc<Viewer>>, Path(id): Path<u64>) -> Answer<Json<Value>> {
    let list = |scene: &Scene| {
        let (world, sample_seed) = (Some(scene.world.name().to_owned()), Some(scene.world.seed()));
        let mut all = check(&scene.assets, &check::Options { world, sample_seed, ..Default::default() });
        all.sort_by_key(|finding| std::cmp::Reverse(finding.severity));
        Ok(Json(
            json!({ "count": all.len(), "findings": all.iter().take(MOST_FINDINGS).map(finding).collect::<Vec<_>>() }),
        ))
    };
    viewer.on_scene(&viewer.asking, id, list).await
}

fn finding(it: &Diagnostic) -> Value {
    json!({
        "severity": it.severity.as_str(),
        "code": it.code.as_str(),
        "message": it.message,
        "effect": it.effect,
        "help": it.help,
        "location": it.origin.as_ref().map(|origin| Location::new("", origin)),
    })
}
