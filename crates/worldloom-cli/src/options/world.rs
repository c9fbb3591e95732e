//! Which world to build, and what to run it on.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueEnum};
use worldloom::{World, WorldBuilder, internal};
use worldloom_engine::Generator;
use worldloom_pack::{Assets, Code, Diagnostic, Release, Severity, seed_of_text};
use worldloom_save::Config;

use super::PackOptions;
use crate::failure::Outcome;
use crate::output;

#[derive(Args, Clone)]
pub struct WorldOptions {
    #[command(flatten)]
    pub packs: PackOptions,

    /// A world structure or an instance [default: the only one in the last pack]
    #[arg(long, value_name = "NAME", help_heading = "World")]
    pub world: Option<String>,

    /// The world's seed [default: an instance's own, or 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = "World")]
    pub seed: Option<i64>,

    /// A seed as text, like the game's SeedOverride
    #[arg(long, value_name = "TEXT", conflicts_with = "seed", help_heading = "World")]
    seed_text: Option<String>,

    /// Show each warning about the packs, not just how many there are
    #[arg(long, help_heading = "World")]
    warnings: bool,

    #[command(flatten)]
    pub engine: EngineOptions,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Engine")]
pub struct EngineOptions {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=1024))]
    threads: Option<usize>,

    /// The evaluator. Both give the same blocks
    #[arg(long, default_value = "tuned")]
    engine: Engine,
}

#[derive(Clone, Copy, ValueEnum)]
enum Engine {
    Tuned,
    Reference,
}

/// A world that is ready to generate, with the packs that it came from.
pub struct Loaded {
    pub assets: Arc<Assets>,
    pub world: World,
    pub threads: NonZeroUsize,
    chosen: WorldBuilder,
}

impl Loaded {
    pub fn with_seed(&self, seed: i64) -> Outcome<World> {
        Ok(if seed == self.world.seed() { self.world.clone() } else { self.chosen.clone().seed(seed).build()? })
    }

    pub fn generator(&self) -> &Arc<Generator> {
        internal::generator(&self.world)
    }
}

impl WorldOptions {
    pub fn given_seed(&self) -> Option<i64> {
        self.seed.or(self.seed_text.as_deref().map(|text| seed_of_text(text).into()))
    }

    /// Reads the packs, builds the world, and tells of any warnings.
    pub fn load(&self) -> Outcome<Loaded> {
        self.load_saved(None)
    }

    /// Likewise. A saved world's configuration gives the world structure and the seed, unless the options do.
    pub fn load_saved(&self, config: Option<&Config>) -> Outcome<Loaded> {
        let saved = config.map(Config::choice).transpose()?;
        let threads = self.engine.threads();
        self.engine.size_pool();

        let assets = self.packs.read()?;
        config.filter(|_| self.world.is_none()).map_or(Ok(()), |config| config.check_is_in(&assets))?;
        let packs = internal::packs(assets);
        let name = self.world.as_ref().or(saved.as_ref().map(|saved| &saved.id));
        let mut chosen = name.map_or_else(|| packs.only_world(), |name| packs.world(name))?;
        if let Some(seed) = self.given_seed().or(saved.and_then(|saved| saved.seed)) {
            chosen = chosen.seed(seed);
        }
        let (assets, reason) = internal::detected(&chosen);
        self.packs.tell_release(reason);
        let chosen = chosen.engine(self.engine.engine()).threads(threads.get());
        let world = chosen.clone().build()?;
        output::note(world.grade());

        let warnings = world.warnings().iter().map(internal::diagnostic);
        let (shown, counted): (Vec<_>, _) = warnings.partition(|it| self.warnings || is_loose_mistake(&assets, it));
        shown.into_iter().for_each(output::diagnostic);
        output::summary(counted);
        Ok(Loaded { assets, world, threads, chosen })
    }

    /// The world and seed that were loaded, but for what is given here.
    pub fn varied(&self, loaded: &Loaded, packs: &[PathBuf], release: Option<Release>, world: Option<String>) -> Self {
        let own_world = loaded.assets.preview().is_none().then(|| loaded.world.name().to_owned());
        let world = world.or(self.world.clone()).or(own_world);
        let mut varied = Self { world, seed: Some(loaded.world.seed()), ..self.clone() };
        if !packs.is_empty() {
            varied.packs.packs = packs.to_vec();
        }
        varied.packs.dialect.release = release.or(self.packs.dialect.release);
        varied
    }
}

/// Whoever previews one file wants to know why it makes nothing, or something odd.
fn is_loose_mistake(assets: &Assets, finding: &Diagnostic) -> bool {
    let is_in_last_pack = finding.origin.as_ref().is_some_and(|origin| origin.file.pack + 1 == assets.packs().len());
    assets.preview().is_some()
        && is_in_last_pack
        && finding.severity == Severity::Warning
        && finding.code != Code::Shorthand
}

impl EngineOptions {
    pub fn threads(&self) -> NonZeroUsize {
        let cores = || std::thread::available_parallelism().ok();
        self.threads.and_then(NonZeroUsize::new).or_else(cores).unwrap_or(NonZeroUsize::MIN)
    }

    /// Makes loading, and all else that runs on rayon, keep to the same number of threads.
    pub fn size_pool(&self) {
        // This fails only if the pool is set up already.
        _ = rayon::ThreadPoolBuilder::new().num_threads(self.threads().get()).build_global();
    }

    pub fn engine(&self) -> worldloom::Engine {
        match self.engine {
            Engine::Tuned => worldloom::Engine::Tuned,
            Engine::Reference => worldloom::Engine::Reference,
        }
    }
}
