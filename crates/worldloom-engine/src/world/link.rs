//! From a world structure and a seed to the linked world, in the order in which the game builds it.

use std::sync::Arc;

use worldloom_noise::SeedText;
use worldloom_pack::model::{self, BiomeReference, NoiseRange};
use worldloom_pack::{Assets, Code, Diagnostic, Node, Origin};

use super::{Biome, BiomeId, Blending, Entry, Stage, World};
use crate::density::{Caller, FieldId, PointEvaluator, Sample};
use crate::grade::Construct;
use crate::limits;
use crate::linker::{Linker, Source};
use crate::space::{CHUNK_SIZE, ChunkPos, HEIGHT};

pub struct Linking {
    /// Nothing if there is an error in either list.
    pub world: Option<World>,
    /// The errors among [`Assets::diagnostics`] that this world depends on.
    pub broken: Vec<Diagnostic>,
    /// All that linking itself found.
    pub findings: Vec<Diagnostic>,
}

/// Links the world structure with this id.
pub fn link(assets: &Assets, id: &str, seed: i32) -> Linking {
    let asset = assets.world(id);
    let node = asset.and_then(|asset| asset.node.as_ref());
    let structure = node.map(|node| {
        let model::WorldStructure::NoiseRange(structure) = &node.kind;
        structure
    });
    let mut linker = Linker::new(assets, structure.map_or(&[], |structure| &structure.framework));
    match asset {
        Some(asset) => linker.reach(&asset.file),
        None => linker.report(Diagnostic::error(Code::UnknownWorld, format!("there is no world structure `{id}`"))),
    }
    let world = linker.build(node, |linker, node| linker.world(id, structure?, &node.origin, seed));
    let (broken, findings) = linker.take_findings();
    let sound = broken.is_empty() && !findings.iter().any(Diagnostic::is_fatal);
    Linking { world: world.filter(|_| sound), broken, findings }
}

/// The biomes so far, each with the identity of its node: two ranges that name one asset are one biome.
type Biomes = Vec<(usize, Biome)>;

impl Linker<'_> {
    fn world(&mut self, id: &str, structure: &NoiseRange, origin: &Origin, seed: i32) -> Option<World> {
        let (text, mut biomes) = (SeedText::root(seed), Biomes::new());
        self.graphs.root_seed = text;
        let inline_id = format!("*{id}_DefaultBiome");
        let default = self.biome_reference(&structure.default_biome, inline_id, text, &mut biomes);
        if let Err(Some(unknown)) = &default {
            let error = Diagnostic { severity: worldloom_pack::Severity::Error, ..(**unknown).clone() };
            self.report(error.at(origin.field("DefaultBiome")).effect("the game fails to build the world"));
        }
        let map = self.field(&structure.density, text, Caller::Plain);
        self.refuse_sure_failure(map);

        let mut ranges = Vec::new();
        for (index, range) in structure.biomes.iter().enumerate() {
            let place = || origin.field("Biomes").item(index);
            if range.min > range.max {
                self.cannot_build::<()>(&place(), "`Min` is above `Max`", "swap them");
            }
            match self.biome_reference(&range.biome, format!("*{id}_Biomes_{index}_Biome"), text, &mut biomes) {
                Ok(biome) => ranges.push((range.min..=range.max, biome)),
                Err(Some(unknown)) => {
                    self.report(unknown.at(place().field("Biome")).effect("the game drops this range"))
                }
                Err(None) => {}
            }
        }
        // It has no effect on blocks, but the game builds it, and so can fail on it.
        self.positions(&structure.spawn_positions, text);

        let biomes: Vec<_> = biomes.into_iter().map(|(_, biome)| biome).collect();
        let stages = Stage::all(&biomes, &self.rules);
        stages.iter().for_each(|stage| self.check_margin(stage, &biomes));
        let palette = std::mem::replace(&mut self.palette, crate::material::PaletteBuilder::new(self.assets)).finish();
        if stages.len() > limits::STAGES {
            self.past_limit(origin, format!("this world has more than {} values of `Runtime`", limits::STAGES));
        }
        if palette.is_none() || u16::try_from(biomes.len()).is_err() {
            self.past_limit(origin, "this world has more than 65,535 biomes, materials or block states".into());
        }
        if biomes.len() > 1 {
            self.uses(Construct::SeveralBiomes);
        }
        let graphs = self.try_graphs();
        default.ok()?;
        Some(World {
            id: id.to_owned(),
            seed,
            release: self.assets.release,
            grade: self.grade(),
            rules: self.rules,
            biomes,
            graphs,
            densities: std::mem::take(&mut self.densities),
            palette: Arc::new(palette?),
            map,
            ranges,
            blending: Blending::new(structure.default_transition_distance, structure.max_biome_edge_distance),
            stages,
        })
    }

    /// Fails with a finding for an unknown id, and without one for a biome whose mistake is reported already.
    fn biome_reference(
        &mut self,
        reference: &BiomeReference,
        inline_id: String,
        seed: SeedText,
        biomes: &mut Biomes,
    ) -> Result<BiomeId, Option<Box<Diagnostic>>> {
        let (id, node) = match reference {
            BiomeReference::Inline(node) => (inline_id, node),
            BiomeReference::Id(id) => {
                let asset = self.assets.biome(id).ok_or_else(|| Some(Box::new(unknown_biome(self.assets, id))))?;
                self.reach(&asset.file);
                (asset.id.clone(), asset.node.as_ref().ok_or(None)?)
            }
        };
        let known = biomes.iter().position(|&(identity, _)| identity == node.identity());
        if known.is_none() {
            let biome = self.enter(node, |linker| linker.biome(id, node, seed)).ok_or(None)?;
            biomes.push((node.identity(), biome));
        }
        Ok(BiomeId(known.unwrap_or(biomes.len() - 1) as u16))
    }

    pub(crate) fn biome(&mut self, id: String, node: &Node<model::Biome>, seed: SeedText) -> Biome {
        let biome = &node.kind;
        let materials = self.provider(&biome.material_provider, seed);
        let outline = self.outlines.pop().unwrap_or_default();
        let terrain = self.build(biome.terrain.as_ref(), |linker, terrain| {
            let model::Terrain::Density { density } = &terrain.kind;
            Some(linker.field(density, seed, Caller::InBiome))
        });
        let terrain = terrain.unwrap_or_else(|| self.field(&None, seed, Caller::InBiome));
        self.refuse_sure_failure(terrain);
        let environment = self.environment(&biome.environment_provider, seed);
        let tint = self.tint(&biome.tint_provider, seed);
        let entries = biome.props.iter().filter_map(|it| self.build(Some(it), |linker, it| linker.entry(it, seed)));
        let (entries, name) = (entries.collect(), biome.name.0.clone().unwrap_or_default());
        Biome { id, name, source: Source::of(node), entries, terrain, materials, outline, environment, tint }
    }

    fn entry(&mut self, node: &Node<model::PropEntry>, seed: SeedText) -> Option<Entry> {
        let distribution = self.entry_distribution(&node.kind, seed);
        let chunk = [CHUNK_SIZE, HEIGHT, CHUNK_SIZE].map(|side| side as f64);
        if distribution.most_work(chunk) > limits::CANDIDATES_PER_CHUNK {
            let key = if node.kind.prop_distribution.is_some() { "PropDistribution" } else { "Positions" };
            let cause = format!("this gives a chunk more than {} candidates", limits::CANDIDATES_PER_CHUNK);
            self.past_limit(&node.origin.field(key), cause);
        }
        let window = Entry::own_window(&distribution.props(), &self.rules);
        Some(Entry { runtime: node.kind.runtime, source: Source::of(node), distribution, window })
    }

    /// One prop that reaches far makes every entry of its stage list its candidates that far.
    fn check_margin(&mut self, stage: &Stage, biomes: &[Biome]) {
        let window = stage.window(ChunkPos::default().rect());
        let [x, z] = [window.xs(), window.zs()].map(|along| along.len() as f64);
        for (biome, indices) in &stage.entries {
            for entry in indices.iter().map(|&index| &biomes[usize::from(biome.0)].entries[index]) {
                let most = limits::CANDIDATES_IN_REACH;
                if entry.distribution.most_work([x, HEIGHT as f64, z]) > most {
                    let cause =
                        format!("within the reach of its stage's props, this gives more than {most} candidates");
                    self.past_limit(&entry.source.origin.field("Positions"), cause);
                }
            }
        }
    }

    /// A node that fails when it is evaluated is an error, not a warning, if the map or a terrain plainly gets to it.
    fn refuse_sure_failure(&mut self, field: FieldId) {
        if !self.densities.has_fault() {
            return;
        }
        let evaluator = PointEvaluator::new(&self.densities);
        (0..HEIGHT).step_by(32).for_each(|y| _ = evaluator.value(field, &Sample::at([0.0, y as f64, 0.0])));
        if let Some(Source { type_name, origin }) = evaluator.fault().and_then(|id| self.densities.source(id)).cloned()
        {
            let error = Diagnostic::error(Code::RuntimeFailure, format!("this `{type_name}` cannot be evaluated"));
            let help = "give it an input, or in a `Pipeline` make it the first stage";
            self.report(error.at(origin).effect("the game fails on every chunk").help(help));
        }
    }
}

fn unknown_biome(assets: &Assets, id: &str) -> Diagnostic {
    let message = if id.is_empty() { "no biome is named".to_owned() } else { format!("there is no biome `{id}`") };
    let help = ["write a biome's file name, without `.json`"].into_iter().chain(assets.game_hint());
    let warning = Diagnostic::warning(Code::UnknownBiome, message).help(Vec::from_iter(help).join("; "));
    let is_labelled_so = |node: &Node<model::Biome>| node.kind.name.0.as_deref() == Some(id);
    let file_name = id.rsplit(['/', '\\']).next().unwrap_or(id).trim_end_matches(".json");
    if assets.biome(file_name).is_some() {
        return warning.help(format!("a biome goes by its file name, without folders or `.json`: write `{file_name}`"));
    }
    match assets.biomes().find(|asset| asset.node.as_ref().is_some_and(is_labelled_so)) {
        Some(asset) => warning.help(format!("a biome goes by its file name, not its `Name`: write `{}`", asset.id)),
        None => warning.did_you_mean(id, assets.biomes().map(|asset| asset.id.as_str())),
    }
}
