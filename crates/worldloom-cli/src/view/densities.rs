//! The densities that the page draws, each linked once for all its tiles.

use std::path::{Component, Path};
use std::sync::{Arc, Mutex, PoisonError};

use worldloom_engine::{Engine, Source};
use worldloom_studio::density::Density;

use super::{Answer, Refusal, Scene};

/// Keeps the one that was asked for last.
#[derive(Default)]
pub struct Densities(Mutex<Option<(String, Arc<Density>)>>);

impl Densities {
    /// `name` is as for `render --node`. Without one it is the biome map.
    pub fn get(&self, scene: &Scene, name: Option<&str>) -> Answer<Arc<Density>> {
        let world = scene.atlas.generator.world();
        let name = name.map(str::to_owned).or_else(|| world.map_source().map(name_of));
        let name = name.ok_or_else(|| Refusal::Invalid("this world has no biome map; choose another node".into()))?;
        // A link from anywhere can set the name, so it must not lead to a look at another folder or computer.
        let file = name.split_once('#').map_or(name.as_str(), |(file, _)| file);
        if !Path::new(file).components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(Refusal::Invalid("a node's file is given by its path in its pack".into()));
        }
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, density)) = last.as_ref().filter(|(known, _)| *known == name) {
            return Ok(density.clone());
        }
        let density = Density::link(&scene.assets, world, &name, Engine::Tuned).map_err(|errors| {
            Refusal::Invalid(errors.into_iter().map(|error| error.message).collect::<Vec<_>>().join("\n"))
        })?;
        Ok(last.insert((name, Arc::new(density))).1.clone())
    }
}

pub fn name_of(Source { origin, .. }: &Source) -> String {
    format!("{}#{}", origin.file.path, origin.pointer())
}
