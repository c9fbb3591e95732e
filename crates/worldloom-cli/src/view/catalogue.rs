//! What the page's pickers and its search box offer.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use serde_json::{Value, json};
use worldloom_engine::trace::EntryId;
use worldloom_engine::{Biome, BiomeId, Graph, World};
use worldloom_pack::{Origin, model};
use worldloom_studio::find::Kind;
use worldloom_studio::location::Location;

use super::densities::name_of;
use super::{Answer, Scene, Viewer};

pub async fn catalogue(State(viewer): State<Arc<Viewer>>, Path(id): Path<u64>) -> Answer<Json<Value>> {
    let list = |scene: &Scene| {
        let world = scene.atlas.generator.world();
        let entry = |(id, key): (EntryId, String)| json!({ "key": key, "biome": world.biome(id.biome).id, "title": title(&world.entry(id).source.origin) });
        Ok(Json(json!({
            "entries": entries(world).map(entry).collect::<Vec<_>>(),
            "densities": densities(scene),
            "graphs": graphs(world),
            "quarries": quarries(world),
        })))
    };
    viewer.on_scene(&viewer.asking, id, list).await
}

/// Each `Props` entry, with a key that outlasts edits elsewhere: its biome and its pointer.
pub fn entries(world: &World) -> impl Iterator<Item = (EntryId, String)> {
    world.biomes.iter().zip((0..).map(BiomeId)).flat_map(|(own, biome)| {
        let keys = own.entries.iter().map(|entry| own.id.clone() + &entry.source.origin.pointer());
        keys.enumerate().map(move |(index, key)| (EntryId { biome, index }, key))
    })
}

/// Its label, or else what it places; and its place in the list.
fn title(entry: &Origin) -> String {
    let name = entry.label.as_deref().or_else(|| first_placed(entry.json()?)).unwrap_or("Entry");
    format!("{name} [{}]", entry.pointer().rsplit('/').next().unwrap_or_default())
}

/// The first import, prefab or block that is named, other than in the parts that only say where.
fn first_placed(json: &worldloom_pack::Json) -> Option<&str> {
    const WHERE: [&str; 7] = ["Positions", "Pattern", "Directionality", "Scanner", "Mask", "FieldFunction", "Density"];
    let own = ["Name", "Path", "Solid"].into_iter().find_map(|key| json.get(key)?.as_str());
    let members = json.members().iter().filter(|member| !WHERE.iter().any(|part| member.key.ends_with(part)));
    own.or_else(|| members.map(|member| &member.value).chain(json.items()).find_map(first_placed))
}

fn densities(scene: &Scene) -> Vec<Value> {
    let (world, item) = (scene.atlas.generator.world(), |key: &str, title: &str| json!({ "key": key, "title": title }));
    let terrain =
        |biome: &Biome| Some(item(&name_of(world.terrain_source(biome)?), &format!("Terrain of {}", biome.id)));
    let exports: BTreeSet<_> = scene.assets.exports::<model::Density>().map(|export| export.name.as_str()).collect();
    let exports = exports.into_iter().map(|name| item(name, name));
    [item("", "Biome map")].into_iter().chain(world.biomes.iter().filter_map(terrain)).chain(exports).collect()
}

fn graphs(world: &World) -> Vec<Value> {
    let item = |(index, graph): (usize, &Arc<Graph>)| {
        let title = if graph.name.is_empty() { Location::from(&graph.source).brief() } else { graph.name.clone() };
        json!({ "key": index.to_string(), "title": title })
    };
    world.graphs().iter().enumerate().map(item).collect()
}

fn quarries(world: &World) -> Vec<Value> {
    let [mut biomes, mut blocks, mut prefabs] = [const { BTreeSet::new() }; 3];
    for biome in &world.biomes {
        let yields = world.yields(biome);
        biomes.insert(biome.id.clone());
        blocks.extend(yields.terrain.into_iter().chain(yields.props).filter(|name| name != "Empty"));
        prefabs.extend(yields.prefabs.iter().map(|path| path.to_string()));
    }
    let kinds = [(Kind::Biome, biomes), (Kind::Block, blocks), (Kind::Prefab, prefabs)];
    let item = |kind: Kind, name: &String| json!({ "kind": kind.name(), "name": name });
    kinds.iter().flat_map(|(kind, names)| names.iter().map(|name| item(*kind, name))).collect()
}
