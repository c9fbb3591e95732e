//! World structures and biomes, with their tints and environments.

use worldloom_engine::{HEIGHT, Values};
use worldloom_pack::model::{
    Biome, BiomeReference, Colour, Density, EnvironmentProvider, Positions, Terrain, TintProvider, WorldStructure,
};
use worldloom_pack::{AnyNode, Child, Code, Family, Node, Origin};

use super::ranges::{Band, Bands, spread};
use super::{Lints, is_written};
use crate::check::wiring::structure;

pub const IN_WORLD: std::ops::RangeInclusive<f64> = 0.0..=(HEIGHT - 1) as f64;

impl<'a> Lints<'a> {
    pub(super) fn world(&mut self, node: &'a Node<WorldStructure>) {
        let (world, at) = (structure(node), |key| node.origin.field(key));
        if world.default_transition_distance == 1 {
            let (message, effect) = ("a transition of 1 gives no biome any weight", "the world has no terrain at all");
            self.warn(Code::Quirk, at("DefaultTransitionDistance"), message, effect, "the narrowest that works is 2");
        }
        for (index, table) in world.framework.iter().enumerate().take(world.framework.len().saturating_sub(1)) {
            let name = table.kind.type_name();
            if world.framework[index + 1..].iter().any(|later| later.kind.type_name() == name) {
                let message = format!("a later `{name}` of the `Framework` replaces this one as a whole");
                self.warn(Code::Quirk, table.origin.clone(), message, "the game drops these entries", "merge the two");
            }
        }
        self.spawn_positions(&world.spawn_positions);
        // A range that is reversed stops the build, and linking says so.
        if world.biomes.is_empty() || world.biomes.iter().any(|range| range.min > range.max) {
            return;
        }
        let name = |biome: &BiomeReference| match biome {
            BiomeReference::Id(id) => id.clone(),
            BiomeReference::Inline(biome) => biome.kind.name.0.clone().unwrap_or_default(),
        };
        let list = Bands {
            owner: node,
            key: "Biomes",
            bands: world.biomes.iter().map(|range| Band { min: range.min, max: range.max.next_up() }).collect(),
            names: world.biomes.iter().map(|range| name(&range.biome)).collect(),
        };
        // A range whose biome does not exist is dropped, and hides no other.
        if world.biomes.iter().all(|range| self.wiring.biome(&range.biome).is_some()) {
            self.choice_ranges(&list, "");
        }
        if world.density.is_none() && !matches!(&world.biomes[..], [only] if (only.min..=only.max).contains(&0.0)) {
            self.lacks(node, "Density", "the whole world is one biome");
        }
        self.compare(list, &world.density, 0.0..=0.0);
    }

    fn spawn_positions(&mut self, positions: &'a Child<Positions>) {
        let is_open = |it: &dyn AnyNode| it.of::<Positions>().is_some() && it.spec().name != "Bound";
        let Some(root) = positions.as_ref().filter(|root| is_open(*root)) else { return };
        let is_endless = |it: &&dyn AnyNode| ["Mesh", "Grid", "Cache"].iter().any(|part| it.spec().name.contains(part));
        if let Some(endless) = self.wiring.reach_if(root, is_open).find(is_endless) {
            let message = format!("the `{}` in these `SpawnPositions` has no end", endless.spec().name);
            let effect = "the game asks for them in all of space, from one far corner on";
            self.warn(Code::RuntimeFailure, root.origin.clone(), message, effect, "put a `Bound` above it");
        }
    }

    pub(super) fn biome(&mut self, node: &'a Node<Biome>) {
        let terrain = node.kind.terrain.as_ref().map(|terrain| {
            let Terrain::Density { density } = &terrain.kind;
            (terrain, density)
        });
        // A void or a flat world can do without a terrain, but then its materials do not ask what is solid.
        let mut providers = node.kind.material_provider.iter().flat_map(|it| self.wiring.reach(it));
        let needs_ground = providers.any(|it| matches!(it.spec().name, "Solidity" | "SpaceAndDepth")) && !is_void(node);
        let Some((_, density @ Some(root))) = terrain else {
            if needs_ground {
                match terrain {
                    Some((terrain, _)) => self.lacks(terrain, "Density", "there is no ground"),
                    None => self.lacks(node, "Terrain", "there is no ground"),
                }
            }
            return;
        };
        // Whoever writes a constant wants a void, or solid rock. But a large one is meant as a height.
        if matches!(&root.kind, Density::Constant(it) if it.value <= 1.0) {
            return;
        }
        if node.kind.material_provider.is_none() {
            self.lacks(node, "MaterialProvider", "its ground is made of air");
        }
        if node.kind.tint_provider.is_none() {
            self.red(node.origin.clone(), "this biome has no `TintProvider`");
        }
        if was_height(root) {
            self.ask(density, 0.0..=0.0, move |lints, Values { bounds, .. }| {
                if bounds.lo < 0.0 && bounds.hi > 0.0 {
                    let (message, effect) =
                        (format!("this height {}", spread(bounds)), "where it is 0 or less, there is no ground");
                    lints.warn(
                        Code::UniformTerrain,
                        root.origin.clone(),
                        message,
                        effect,
                        "add a `Constant`, such as 64",
                    );
                }
            });
        }
        self.ask(density, IN_WORLD, move |lints, Values { bounds, may_vary_with_height }| {
            let all = |what| format!("this terrain is all {what}: its density {}", spread(bounds));
            let (message, effect) = match () {
                () if bounds.lo > 0.0 && !bounds.nan => {
                    (all("solid"), "the biome is filled up to the top of the world")
                }
                () if bounds.hi <= 0.0 && !is_void(node) => (all("air"), "the biome has no ground"),
                () if needs_ground && !may_vary_with_height && lints.wiring.reach(root).all(is_arithmetic) => {
                    ("this terrain is the same at every height".into(), "each column is all solid or all air")
                }
                () => return,
            };
            let help = "a density is not a height: it must be above 0 in the ground, and fall below 0 as y grows";
            lints.warn(Code::UniformTerrain, root.origin.clone(), message, effect, help);
        });
    }

    pub(super) fn tint(&mut self, node: &'a Node<TintProvider>) {
        match &node.kind {
            TintProvider::Constant { color }
                if color.0 == Some(Colour::default()) && !is_written(&node.origin, "Color") =>
            {
                self.red(node.origin.clone(), "this tint has no `Color`");
            }
            TintProvider::DensityDelimited { density, delimiters } => {
                let list = Bands::delimiters(node, delimiters.iter().map(|it| it.range.into()));
                for (index, _) in delimiters.iter().enumerate().filter(|(_, it)| it.tint.is_none()) {
                    self.red(list.origin(index), "this delimiter has no `Tint`");
                }
                self.choice_ranges(&list, "the tint is the default green");
                self.compare(list, density, 0.0..=0.0);
            }
            _ => {}
        }
    }

    fn red(&mut self, at: Origin, message: &str) {
        let help = r##"a plain green is {"Type": "Constant", "Color": "#5B9E28"}"##;
        self.warn(Code::NoTint, at, message, "the game tints grass and leaves red", help);
    }

    pub(super) fn environment(&mut self, node: &'a Node<EnvironmentProvider>) {
        const UNKNOWN: &str = "the environment is `Unknown`";
        match &node.kind {
            EnvironmentProvider::Constant { environment } if environment == "Unknown" => {
                self.needs_key(node, "Environment", UNKNOWN)
            }
            EnvironmentProvider::DensityDelimited { density, delimiters } => {
                let list = Bands::delimiters(node, delimiters.iter().map(|it| it.range.into()));
                self.choice_ranges(&list, UNKNOWN);
                self.compare(list, density, IN_WORLD);
            }
            _ => {}
        }
    }
}

/// Only a terrain made of such nodes is likely to be meant as a height.
fn is_arithmetic(node: &dyn AnyNode) -> bool {
    matches!(node.family().name, "density" | "curve")
}

/// Whether shorthand has taken y from a height here. The nodes that it adds have no place of their own.
fn was_height(terrain: &Node<Density>) -> bool {
    matches!(&terrain.inputs[..], [_, depth] if matches!(depth.kind, Density::Inverter) && depth.origin.span == terrain.origin.span)
}

/// Whether its name or its file's says that it is meant to have no ground.
fn is_void(biome: &Node<Biome>) -> bool {
    let file_name = biome.origin.file.path.rsplit('/').next();
    file_name.into_iter().chain(biome.kind.name.0.as_deref()).any(|name| name.to_lowercase().contains("void"))
}
