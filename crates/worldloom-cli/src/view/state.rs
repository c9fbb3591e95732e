//! Tells the page what there is to show, and when that changes.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Query, State};
use serde::Deserialize;
use serde_json::{Value, json};
use worldloom_pack::{Diagnostic, Release, seed_of_text};

use super::scenes::{Choice, History, Scene};
use super::{Answer, Refusal, Viewer};
use crate::options;

const LONGEST_WAIT: Duration = Duration::from_secs(50);
const MOST_ERRORS: usize = 50;

#[derive(Deserialize)]
pub struct Asked {
    world: Option<String>,
    /// A number, or else a text as for `--seed-text`.
    seed: Option<String>,
    release: Option<String>,
    /// The revision that the page has. The answer waits for another.
    known: Option<u64>,
}

pub async fn state(State(viewer): State<Arc<Viewer>>, Query(asked): Query<Asked>) -> Answer<Json<Value>> {
    let choice = Choice {
        world: asked.world,
        seed: asked.seed.map(|seed| seed.parse().unwrap_or_else(|_| seed_of_text(&seed).into())),
        release: asked.release.as_deref().map(options::release).transpose().map_err(Refusal::Invalid)?,
    };
    if let Some(known) = asked.known {
        _ = tokio::time::timeout(LONGEST_WAIT, viewer.changes.leave(known)).await;
    }
    let own = viewer.clone();
    viewer.building.run(move || Ok(Json(describe(&own.scenes.history(choice, own.changes.revision()))))).await
}

fn describe(history: &History) -> Value {
    json!({
        "revision": history.revision,
        "worlds": history.worlds,
        "releases": Release::ALL.iter().map(|release| release.number()).collect::<Vec<_>>(),
        "errors": history.errors.iter().take(MOST_ERRORS).map(Diagnostic::to_string).collect::<Vec<_>>(),
        "latest": history.latest.as_deref().map(scene),
        "before": history.before.as_deref().map(scene),
    })
}

fn scene(Scene { id, name, world, atlas, .. }: &Scene) -> Value {
    let biomes = atlas.generator.world().biomes.iter().zip(&atlas.biome_colours);
    let biomes = biomes.map(|(biome, colour)| json!({ "id": biome.id, "name": biome.name, "colour": colour.0 }));
    let grade = world.grade();
    let level = match (grade.is_exact(), grade.has_approximate_blocks()) {
        (_, true) => "approximate",
        (true, _) => "exact",
        (false, _) => "modelled",
    };
    json!({
        "id": id,
        "world": name,
        // JavaScript's numbers cannot hold every seed.
        "seed": world.seed().to_string(),
        "release": world.release().number(),
        "releaseReason": world.release_reason(),
        "grade": { "level": level, "text": grade.to_string() },
        "biomes": biomes.collect::<Vec<_>>(),
    })
}
