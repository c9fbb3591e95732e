//! `worldloom check`.

mod fix;
mod report;

use std::sync::Arc;

use clap::Args;
use worldloom_pack::{Assets, Detected, Diagnostic};
use worldloom_studio::check::{Options, check};

use crate::failure::{Failure, Outcome};
use crate::options::{Format, LintOptions, PackOptions};
use crate::output;

/// Find the mistakes in the last pack, and say what the game will do with each
#[derive(Args)]
pub struct Check {
    /// Look only into this world structure or instance [default: all that use the last pack]
    #[arg(long, value_name = "NAME")]
    world: Option<String>,
    /// The seed with which props are tried
    #[arg(long, value_name = "N", allow_negative_numbers = true, default_value_t)]
    seed: i64,
    /// Report on every pack, and not only on the last
    #[arg(long)]
    all_packs: bool,
    /// Mend the last pack's files wherever there is one sure way
    #[arg(long)]
    fix: bool,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    lints: LintOptions,
    #[command(flatten)]
    packs: PackOptions,
    #[command(flatten)]
    engine: crate::options::EngineOptions,
}

impl Check {
    pub fn run(self) -> Outcome {
        _ = rayon::ThreadPoolBuilder::new().num_threads(self.engine.threads().get()).build_global();
        let (findings, assets) = match self.find() {
            Ok((findings, assets)) => (findings, Some(assets)),
            // A program that reads the report learns there of a path that is no pack.
            Err(Failure::Findings(findings)) if self.format == Format::Json => (findings, None),
            Err(failure) => return Err(failure),
        };
        let written = match self.format {
            Format::Text => output::styled(&report::text(&findings)),
            Format::Json => output::line(format_args!("{:#}", report::json(&findings, assets.as_deref()))),
        };
        if self.lints.deny(&findings) { Err(Failure::Findings(Vec::new())) } else { written }
    }

    fn find(&self) -> Outcome<(Vec<Diagnostic>, Arc<Assets>)> {
        let lints = self.lints.options();
        let sample_seed = lints.sample_seed.and(Some(self.seed));
        let (world, written_for) = (self.world.clone(), self.packs.own_release()?);
        let options = Options { world, all_packs: self.all_packs, sample_seed, written_for, ..lints };
        if self.fix {
            fix::mend(|| Ok(self.load()?.assets), &options)?;
        }
        let Detected { assets, reason } = self.load()?;
        self.packs.tell_release(reason.as_deref());
        Ok((check(&assets, &options), assets))
    }

    fn load(&self) -> Outcome<Detected> {
        let assets = self.packs.read()?;
        let world = self.world.as_ref().and_then(|name| assets.choose_world(Some(name)).ok());
        Ok(assets.detect(world.as_ref().map(|world| world.id.as_str())))
    }
}
