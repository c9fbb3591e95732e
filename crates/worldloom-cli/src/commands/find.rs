//! `worldloom find`.

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;
use worldloom::internal;
use worldloom_studio::find::{self, Kind, Quarry, Scope};

use crate::failure::{Failure, Outcome};
use crate::options::{Format, Loaded, SeedsOption, WorldOptions, column, numbers};
use crate::output;
use crate::report::{self, Page, count, counted, position};

/// Find the nearest places that have a biome, a prefab or a block, or the seeds that have one nearby
#[derive(Args)]
pub struct Find {
    #[command(flatten)]
    wanted: Wanted,
    /// Where to search from, in blocks
    #[arg(long, value_name = "X,Z", default_value = "0,0", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| numbers(text).and_then(column))]
    center: [i32; 2],
    /// How far to search [default: 2048 for a biome, or else 1024]
    #[arg(long, value_name = "BLOCKS", value_parser = clap::value_parser!(u32).range(..=100_000))]
    radius: Option<u32>,
    /// How many places to find with each seed [default: 5, or 1 with --seeds]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1000))]
    count: Option<u16>,
    /// The least distance between two places [default: 256 for a biome, 32 for a block, 0 for a prefab]
    #[arg(long, value_name = "BLOCKS")]
    apart: Option<u32>,
    /// How to print the result
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    seeds: SeedsOption,
}

#[derive(Args)]
#[group(required = true, multiple = false)]
struct Wanted {
    /// A biome's id or its Name
    #[arg(long, value_name = "NAME")]
    biome: Option<String>,
    /// A prefab's path, its file's name, or a folder that holds it
    #[arg(long, value_name = "NAME")]
    prefab: Option<String>,
    /// A block or a fluid
    #[arg(long, value_name = "NAME")]
    block: Option<String>,
}

#[derive(Serialize)]
struct Report<'a> {
    world: &'a str,
    center: [i32; 2],
    radius: u32,
    /// Nearest first, whatever their seed.
    places: Vec<Place>,
}

#[derive(Serialize)]
struct Place {
    seed: i64,
    #[serde(flatten)]
    place: find::Place,
}

impl Wanted {
    fn kind_and_name(&self) -> (Kind, &str) {
        let all = [(Kind::Biome, &self.biome), (Kind::Prefab, &self.prefab), (Kind::Block, &self.block)];
        all.into_iter().find_map(|(kind, name)| Some((kind, name.as_deref()?))).expect("the parser requires one")
    }
}

impl Find {
    pub fn run(self) -> Outcome {
        let (loaded, (kind, name)) = (self.world.load()?, self.wanted.kind_and_name());
        let quarry =
            Quarry::new(loaded.generator().world(), kind, name).map_err(|it| Failure::Input(it.to_string()))?;
        let usual = Scope::around(self.center, kind);
        let scope = Scope {
            radius: self.radius.unwrap_or(usual.radius),
            count: self.count.map_or(if self.seeds.seeds.is_some() { 1 } else { usual.count }, usize::from),
            apart: self.apart.unwrap_or(usual.apart),
            ..usual
        };
        let mut places = self.search(&loaded, &quarry, scope)?;
        places.sort_by(|a, b| a.place.distance.total_cmp(&b.place.distance).then(a.seed.cmp(&b.seed)));
        let report = Report { world: loaded.world.name(), center: scope.center, radius: scope.radius, places };
        if self.format == Format::Json { report::json(&report) } else { self.page(&report, &loaded, scope).print() }
    }

    fn search(&self, loaded: &Loaded, quarry: &Quarry, scope: Scope) -> Outcome<Vec<Place>> {
        let with_seed = |seed, progress: &dyn Fn(u32) -> bool| -> Outcome<Vec<Place>> {
            let places = find::nearest(internal::generator(&loaded.with_seed(seed)?), quarry, scope, progress);
            Ok(places.into_iter().map(|place| Place { seed, place }).collect())
        };
        let Some(mut seeds) = self.seeds.seeds.clone() else {
            let bar = output::progress_in("blocks", scope.radius.into());
            return with_seed(loaded.world.seed(), &|searched| {
                bar.set_position(searched.into());
                true
            });
        };
        let (bar, mut places) = (output::progress_in("seeds", self.seeds.count()), Vec::new());
        // Each world under way has its own memory, so there are no more of them than threads.
        while !seeds.is_empty() {
            let batch: Vec<_> = seeds.by_ref().take(loaded.threads.get()).collect();
            let found: Outcome<Vec<_>> = batch.par_iter().map(|&seed| with_seed(seed, &|_| true)).collect();
            places.extend(found?.into_iter().flatten());
            bar.inc(batch.len() as u64);
        }
        Ok(places)
    }

    fn page(&self, Report { world, center: [x, z], radius, places }: &Report, loaded: &Loaded, scope: Scope) -> Page {
        let (mut page, (kind, name)) = (Page::default(), self.wanted.kind_and_name());
        let (what, within) = (kind.name(), format!("within {} of {x},{z}", counted((*radius).into(), "block")));
        let of_world = format!("{world}, seed {}", loaded.world.seed());
        page.line(match (&self.seeds.seeds, places.len()) {
            (Some(_), _) => {
                let hits = std::collections::BTreeSet::from_iter(places.iter().map(|place| place.seed)).len() as u64;
                format!(
                    "{world}: the {what} {name} is {within} with {} of {}",
                    count(hits),
                    counted(self.seeds.count(), "seed")
                )
            }
            (None, 0) => format!("{of_world}: no {what} {name} {within}; --radius searches farther"),
            (None, found) if found < scope.count => {
                format!("{of_world}: only {} {within}", counted(found as u64, "place"))
            }
            (None, _) => format!("{of_world}: the nearest to {x},{z}"),
        });
        let row = |Place { seed, place: it }: &Place| {
            let seed = String::from_iter(self.seeds.seeds.iter().map(|_| format!("seed {seed}")));
            let node = String::from_iter(it.node.iter().map(|node| node.brief()));
            [
                seed,
                position([it.x, it.y, it.z]),
                counted(it.distance.round() as u64, "block") + " away",
                it.name.clone(),
                node,
            ]
        };
        page.table("<<><<", places.iter().map(row));
        page
    }
}
