//! The blocks, fluids and environments that the packs define.

mod entries;
mod migrations;

use std::collections::BTreeMap;

use entries::Entries;
pub(crate) use migrations::Migrations;

use crate::model::Colour;
use crate::{Assets, Json, Pack, nearest};

pub struct Registries {
    pub blocks: Registry<Block>,
    pub fluids: Registry<Fluid>,
    pub environments: Registry<()>,
}

/// Things by their ids, which are compared ignoring case.
pub struct Registry<T>(BTreeMap<String, (String, T)>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Block {
    /// Its colour on a map.
    pub colour: Option<[u8; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fluid {
    /// The level that it has when a material names it.
    pub level: u8,
}

impl<T> Registry<T> {
    pub fn get(&self, name: &str) -> Option<&T> {
        self.0.get(&name.to_lowercase()).map(|(_, thing)| thing)
    }

    /// A name as its id is spelled, if it exists.
    pub fn spelling(&self, name: &str) -> Option<&str> {
        self.0.get(&name.to_lowercase()).map(|(id, _)| id.as_str())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.0.values().map(|(id, thing)| (id.as_str(), thing))
    }

    /// The id that an unknown name may be a misspelling of.
    pub fn nearest(&self, name: &str) -> Option<&str> {
        nearest(name, self.iter().map(|(id, _)| id))
    }

    /// Of two with one id, the later wins.
    fn new(things: impl IntoIterator<Item = (String, T)>) -> Self {
        Self(things.into_iter().map(|(id, thing)| (id.to_lowercase(), (id, thing))).collect())
    }
}

impl Assets {
    /// Nothing unless the game's own pack is among the packs: a mod's few blocks do not tell which names are unknown.
    /// They are read when they are first asked for.
    pub fn registries(&self) -> Option<&Registries> {
        if !self.has_game() {
            return None;
        }
        // They are read outside the lock: a thread that waits for its parallel work may run a task that asks again.
        self.registries.get().or_else(|| {
            let registries = Registries::read(&self.packs);
            Some(self.registries.get_or_init(|| registries))
        })
    }

    /// The level of a fluid that a material names.
    pub fn fluid_level(&self, name: &str) -> u8 {
        if name.is_empty() || name.eq_ignore_ascii_case("Empty") {
            return 0;
        }
        match self.registries() {
            Some(registries) => registries.fluids.get(name).map_or(FULL, |fluid| fluid.level),
            None if name.to_ascii_lowercase().ends_with("_source") => 1,
            None => FULL,
        }
    }
}

/// The default of `MaxFluidLevel`.
const FULL: u8 = 8;

impl Registries {
    fn read(packs: &[Pack]) -> Self {
        let read = |folder| Entries::read(packs, folder);
        let (items, plain_blocks) = (read("Server/Item/Items"), read("Server/Item/Block/Blocks"));
        let of_items = items.lineages().filter_map(|(id, lineage)| {
            let blocks: Vec<_> =
                lineage.iter().filter_map(|item| item.get("BlockType")).filter(|it| it.is_object()).collect();
            (!blocks.is_empty()).then_some((id, blocks))
        });
        let blocks = of_items.chain(plain_blocks.lineages()).flat_map(|(id, lineage)| block_with_states(id, &lineage));
        let fluid = |(id, lineage): (&str, Vec<&Json>)| {
            let level = inherited(&lineage, "MaxFluidLevel").and_then(Json::as_i64).map_or(FULL, |level| level as u8);
            (id.to_owned(), Fluid { level })
        };
        let built_in_fluids = [("Empty", 0), ("Unknown", FULL)].map(|(id, level)| (id.to_owned(), Fluid { level }));
        let environments = read("Server/Environments");
        let environments = environments.lineages().map(|(id, _)| id).chain(["Unknown"]);
        Self {
            blocks: Registry::new(blocks.chain(["Empty", "Unknown"].map(|id| (id.to_owned(), Block::default())))),
            fluids: Registry::new(read("Server/Item/Block/Fluids").lineages().map(fluid).chain(built_in_fluids)),
            environments: Registry::new(environments.map(|id| (id.to_owned(), ()))),
        }
    }
}

/// A field of an asset, or else of the nearest of its parents that has it.
fn inherited<'a>(lineage: &[&'a Json], key: &str) -> Option<&'a Json> {
    lineage.iter().find_map(|json| json.get(key))
}

fn block_with_states(id: &str, lineage: &[&Json]) -> Vec<(String, Block)> {
    let block = |lineage: &[&Json]| {
        let colour = |key| Some(Colour::parse(inherited(lineage, key)?.as_str()?)?.0);
        Block { colour: colour("TextureComputedColor").or_else(|| colour("ParticleColor")) }
    };
    let definitions = lineage.iter().find_map(|json| json.get("State")?.get("Definitions"));
    let states = definitions
        .map_or(&[][..], Json::members)
        .iter()
        .map(|state| (format!("*{id}_State_Definitions_{}", state.key), block(&[&[&state.value], lineage].concat())));
    states.chain([(id.to_owned(), block(lineage))]).collect()
}
