//! The linked world: a world structure with its seed, its imports resolved and its names numbered.

mod blend;
mod link;
mod questions;
mod stage;

use std::ops::RangeInclusive;
use std::sync::Arc;

pub(crate) use blend::{Blending, Distances, Share, TileBlend, weighted_sum};
pub use link::{Linking, link};
pub(crate) use stage::Stage;
use worldloom_pack::Release;

use crate::delimited::Delimited;
use crate::density::{Densities, FieldId};
use crate::distribution::Distribution;
use crate::grade::Grade;
use crate::graph::Graph;
use crate::linker::Source;
use crate::material::{EnvironmentId, Outline, Palette, Provider};
use crate::rules::Rules;
use crate::space::Rect;
use crate::tint::Tints;

#[derive(Debug)]
pub struct World {
    /// The id of its world structure.
    pub id: String,
    pub seed: i32,
    pub release: Release,
    pub grade: Grade,
    /// In the order of their first mention, so the default biome is the first.
    pub biomes: Vec<Biome>,
    pub(crate) rules: Rules,
    pub(crate) densities: Densities,
    pub(crate) graphs: Vec<Arc<Graph>>,
    pub(crate) palette: Arc<Palette>,
    pub(crate) map: FieldId,
    ranges: Vec<(RangeInclusive<f64>, BiomeId)>,
    pub(crate) blending: Blending,
    /// By rising `Runtime`.
    pub(crate) stages: Vec<Stage>,
}

/// The place of a biome in [`World::biomes`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BiomeId(pub u16);

#[derive(Debug)]
pub struct Biome {
    /// Its file's name, or one made up for an inline biome.
    pub id: String,
    pub name: String,
    pub source: Source,
    /// Those that are not skipped.
    pub entries: Vec<Entry>,
    pub(crate) terrain: FieldId,
    pub(crate) materials: Provider,
    pub(crate) outline: Outline,
    pub(crate) environment: Delimited<EnvironmentId>,
    pub(crate) tint: Tints,
}

/// An entry of a biome's `Props`.
#[derive(Debug)]
pub struct Entry {
    pub runtime: i32,
    pub source: Source,
    pub(crate) distribution: Distribution,
    /// See [`Self::own_window`].
    pub(crate) window: Option<Rect>,
}

impl World {
    pub fn biome(&self, id: BiomeId) -> &Biome {
        &self.biomes[usize::from(id.0)]
    }

    /// The density that chooses the biomes, if the world structure has one.
    pub fn map_source(&self) -> Option<&Source> {
        self.densities.source(self.densities[self.map].density)
    }

    pub fn terrain_source(&self, biome: &Biome) -> Option<&Source> {
        self.densities.source(self.densities[biome.terrain].density)
    }

    /// The `Runtime` of each prop stage, rising.
    pub fn runtimes(&self) -> Vec<i32> {
        let first_entry = |stage: &Stage| &self.biome(stage.entries[0].0).entries[stage.entries[0].1[0]];
        self.stages.iter().map(|stage| first_entry(stage).runtime).collect()
    }

    /// The biome for a value of the map.
    #[inline]
    pub(crate) fn biome_for(&self, value: f64) -> BiomeId {
        self.ranges.iter().find(|(range, _)| range.contains(&value)).map_or(BiomeId(0), |&(_, biome)| biome)
    }
}
