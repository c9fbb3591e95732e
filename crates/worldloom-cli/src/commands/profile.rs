//! `worldloom profile`.

use clap::Args;
use serde::Serialize;
use worldloom_studio::profile::{self, DensityCount, Estimate, NodeTime, StageMargin};

use crate::failure::Outcome;
use crate::options::{Format, PlaceOptions, WorldOptions};
use crate::output;
use crate::report::{self, Page, count, counted, percent};

/// Show where worldloom's time goes, and estimate what is costly in the game
///
/// With no place it is the 8 × 8 chunks around the origin. The times are taken on one thread.
#[derive(Args)]
pub struct Profile {
    /// List every node, and not just the costliest
    #[arg(long)]
    all: bool,
    /// How to print the result
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    place: PlaceOptions,
}

#[derive(Serialize)]
struct Report<'a> {
    world: &'a str,
    seed: i64,
    #[serde(flatten)]
    profile: profile::Profile,
}

impl Profile {
    pub fn run(self) -> Outcome {
        let place = self.place.place(128)?.bounded(1)?;
        let loaded = self.world.load()?;
        let bar = output::progress(place.count());
        let profile = profile::of(loaded.generator(), &place.areas(), &|chunks| bar.inc(chunks));
        drop(bar);
        let report = Report { world: loaded.world.name(), seed: loaded.world.seed(), profile };
        if self.format == Format::Json { report::json(&report) } else { self.page(&report).print() }
    }

    fn page(&self, Report { world, seed, profile }: &Report) -> Page {
        let (mut page, most) = (Page::default(), if self.all { usize::MAX } else { 10 });
        let time = |seconds: f64| format!("{:.3} ms", seconds * 1000.0 / profile.chunks as f64);
        let total: f64 = profile.stages.iter().map(|stage| stage.seconds).sum();
        page.line(format_args!("{world}, seed {seed}: {}", counted(profile.chunks, "chunk")));

        page.heading(format_args!("worldloom's time for a chunk: {}", time(total)));
        page.table(
            ">><",
            profile.stages.iter().map(|it| [time(it.seconds), percent(it.seconds / total), it.name.into()]),
        );
        page.heading("Its parts, each timed on its own");
        let row = |it: &NodeTime| {
            let part = match it.stage {
                "props" => it.node.entry_name(),
                "terrain" => "terrain and materials".into(),
                _ => "the biome map".into(),
            };
            [time(it.seconds), it.biome.clone().unwrap_or_default(), part, it.node.file_and_line()]
        };
        page.top("><<<", profile.nodes.iter().map(row), most);
        estimate(&mut page, &profile.game_estimate, most);
        page
    }
}

fn estimate(page: &mut Page, Estimate { densities, margins }: &Estimate, most: usize) {
    page.heading("Estimate for the game, not measured in it: share of the density work, and evaluations for a chunk");
    let row = |it: &DensityCount| {
        [percent(it.share), count(it.evaluations_per_chunk), it.node.type_name.into(), it.node.brief()]
    };
    page.top(">><<", densities.iter().map(row), most);
    if margins.is_empty() {
        return;
    }
    page.heading("Estimate for the game: each prop stage's margin, and the prop that sets it");
    let row = |it: &StageMargin| {
        let prop = it.prop.iter().map(|prop| format!("`{}` at {}", prop.type_name, prop.brief())).collect();
        let repeats = format!("each candidate is listed {:.1} times", it.repeats);
        [format!("Runtime {}", it.runtime), counted(it.blocks.unsigned_abs().into(), "block"), repeats, prop]
    };
    page.table("<><<", margins.iter().map(row));
}
