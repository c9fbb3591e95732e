//! What is looked for, and the biomes that can have it.

use std::collections::BTreeSet;

use worldloom_engine::trace::Yields;
use worldloom_engine::{BiomeId, World};
use worldloom_pack::nearest;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// By its id, or else its `Name`.
    Biome,
    /// By its path, its file's name or a folder that holds it.
    Prefab,
    /// Or a fluid.
    Block,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Biome => "biome",
            Self::Prefab => "prefab",
            Self::Block => "block",
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the world `{world}` has no {} `{name}`{}", kind.name(), hint.iter().map(|it| format!("; {it}")).collect::<String>())]
pub struct Unknown {
    world: String,
    kind: Kind,
    name: String,
    hint: Option<String>,
}

/// It holds for the world with any seed.
#[derive(Clone, Debug)]
pub struct Quarry {
    pub kind: Kind,
    /// All that the name stands for, as the world spells them.
    pub(super) names: BTreeSet<String>,
    /// Those whose own columns can have it, or for a prefab its candidate.
    pub(super) homes: Vec<BiomeId>,
    /// Those whose props can write it, into other biomes too.
    pub(super) neighbours: Vec<BiomeId>,
    /// How far a prop can get from its candidate.
    pub(super) margin: u32,
}

impl Quarry {
    /// Case does not matter.
    pub fn new(world: &World, kind: Kind, name: &str) -> Result<Self, Unknown> {
        let margin = world.margins().iter().map(|margin| margin.blocks.unsigned_abs()).max().unwrap_or(0);
        let mut quarry = Self { kind, names: BTreeSet::new(), homes: Vec::new(), neighbours: Vec::new(), margin };
        let mut known = BTreeSet::new();
        // Many biomes keep the `Name` of the one that they were copied from.
        let by_name = kind == Kind::Biome && !world.biomes.iter().any(|biome| biome.id.eq_ignore_ascii_case(name));
        for (biome, id) in world.biomes.iter().zip((0..).map(BiomeId)) {
            let Yields { terrain, props, prefabs } = world.yields(biome);
            let (own, by_props) = match kind {
                Kind::Biome => ([biome.id.clone()].into(), BTreeSet::new()),
                Kind::Prefab => (prefabs.iter().map(|path| path.to_string()).collect(), BTreeSet::new()),
                Kind::Block => (terrain, props),
            };
            let is_meant = |other: &&String| match kind {
                Kind::Prefab => names_prefab(name, other),
                _ => other.eq_ignore_ascii_case(name) || (by_name && biome.name.eq_ignore_ascii_case(name)),
            };
            for (names, biomes) in [(own, &mut quarry.homes), (by_props, &mut quarry.neighbours)] {
                biomes.extend(names.iter().any(|it| is_meant(&it)).then_some(id));
                quarry.names.extend(names.iter().filter(is_meant).cloned());
                known.extend(names);
            }
        }
        if quarry.names.is_empty() {
            return Err(Unknown { world: world.id.clone(), kind, name: name.to_owned(), hint: hint(name, &known) });
        }
        Ok(quarry)
    }
}

/// Whether the name is some whole parts of the path in a row, with or without the suffix.
fn names_prefab(name: &str, path: &str) -> bool {
    let framed = |text: &str| {
        let text = text.to_ascii_lowercase().replace('\\', "/");
        format!("/{}/", text.trim_matches('/').trim_end_matches(".prefab.json"))
    };
    framed(path).contains(&framed(name))
}

fn hint(name: &str, known: &BTreeSet<String>) -> Option<String> {
    const MOST: usize = 8;
    let stems = known.iter().map(|it| it.rsplit('/').next().unwrap_or(it).trim_end_matches(".prefab.json"));
    if let Some(meant) = nearest(name, known.iter().map(String::as_str).chain(stems)) {
        return Some(format!("did you mean `{meant}`?"));
    }
    let name = name.to_ascii_lowercase();
    let alike: Vec<_> = known.iter().filter(|it| it.to_ascii_lowercase().contains(&name)).collect();
    let shown = if alike.is_empty() { known.iter().collect() } else { alike };
    let list: Vec<_> = shown.iter().take(MOST).map(|it| format!("`{it}`")).collect();
    let more = if shown.len() > MOST { " and more" } else { "" };
    (!list.is_empty()).then(|| format!("it has {}{more}", list.join(", ")))
}
