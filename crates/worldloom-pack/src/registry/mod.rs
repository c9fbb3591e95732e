//! The blocks, fluids and environments that the packs define.

mod entries;
mod migrations;

use std::collections::BTreeMap;

use entries::Entries;
pub(crate) use migrations::Migrations;

use crate::model::Colour;
use crate::{Assets, Json, Pack, Value, nearest};

/// Those of items, plain blocks, fluids and environments.
pub(crate) const FOLDERS: [&str; 4] =
    ["Server/Item/Items", "Server/Item/Block/Blocks", "Server/Item/Block/Fluids", "Server/Environments"];
pub(crate) const MIGRATIONS: &str = "Server/Item/Block/Migrations";

pub struct Registries {
    pub blocks: Registry<Block>,
    pub fluids: Registry<Fluid>,
    pub environments: Registry<()>,
}

/// Things by their ids, which are compared ignoring case.
pub struct Registry<T>(BTreeMap<String, (String, T)>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Block {
    /// Its colour on a map.
    pub colour: Option<[u8; 3]>,
    /// Whether its `DrawType` fills its cell.
    pub is_cube: bool,
    /// Whether its `Opacity` is `Transparent`.
    pub is_transparent: bool,
    /// Whether it has a `TickProcedure`.
    pub ticks: bool,
    /// Its `BlockEntity`, as JSON text: the components that it starts with.
    pub components: Option<String>,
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

    /// How many times the game has renamed blocks, if its own pack is there to tell.
    pub fn migration_count(&self) -> Option<usize> {
        let count = || self.migrations.get_or_init(|| Migrations::read(&self.packs)).count();
        self.has_game().then(count).filter(|&count| count > 0)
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
        let [items, plain_blocks, fluids, environments] = FOLDERS.map(|folder| Entries::read(packs, folder));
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
        let built_in_blocks = [("Empty", false), ("Unknown", true)]
            .map(|(id, is_cube)| (id.to_owned(), Block { is_cube, ..Block::default() }));
        let environments = environments.lineages().map(|(id, _)| id).chain(["Unknown"]);
        Self {
            blocks: Registry::new(blocks.chain(built_in_blocks)),
            fluids: Registry::new(fluids.lineages().map(fluid).chain(built_in_fluids)),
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
        let word = |key| Some(inherited(lineage, key)?.as_str()?.replace('_', "").to_lowercase());
        Block {
            colour: colour("TextureComputedColor").or_else(|| colour("ParticleColor")),
            is_cube: matches!(word("DrawType").as_deref(), None | Some("cube" | "cubewithmodel")),
            is_transparent: word("Opacity").as_deref() == Some("transparent"),
            ticks: inherited(lineage, "TickProcedure").is_some_and(|it| it.value != Value::Null),
            components: inherited(lineage, "BlockEntity").filter(|it| it.is_object()).map(|it| it.to_text("")),
        }
    };
    let definitions = lineage.iter().find_map(|json| json.get("State")?.get("Definitions"));
    let states = definitions
        .map_or(&[][..], Json::members)
        .iter()
        .map(|state| (format!("*{id}_State_Definitions_{}", state.key), block(&[&[&state.value], lineage].concat())));
    states.chain([(id.to_owned(), block(lineage))]).collect()
}
