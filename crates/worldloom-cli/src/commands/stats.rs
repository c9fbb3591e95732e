//! `worldloom stats`.

use clap::Args;
use serde::Serialize;
use worldloom::{HEIGHT, internal};
use worldloom_studio::stats::{self, BlockCount, Funnel, Survey};

use crate::failure::Outcome;
use crate::options::{Format, PlaceOptions, SeedsOption, WorldOptions};
use crate::output;
use crate::report::{self, Page, count, counted, percent, position};

/// Count an area's biomes, heights, caves, blocks and prefabs, and where each Props entry loses its candidates
///
/// With no place it is the 16 × 16 chunks around the origin.
#[derive(Args)]
pub struct Stats {
    /// List every block, prefab and loss, and not just the main ones
    #[arg(long)]
    all: bool,
    /// How to print the result
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    seeds: SeedsOption,
    #[command(flatten)]
    place: PlaceOptions,
}

#[derive(Serialize)]
struct Report<'a> {
    world: &'a str,
    seeds: Vec<i64>,
    #[serde(flatten)]
    stats: stats::Stats,
}

impl Stats {
    pub fn run(self) -> Outcome {
        let place = self.place.place(256)?.bounded(self.seeds.count())?;
        let loaded = self.world.load()?;
        let (bar, areas) = (output::progress(place.count().saturating_mul(self.seeds.count())), place.areas());
        let (mut survey, seeds) = (Survey::default(), self.seeds.or(loaded.world.seed()));
        for seed in seeds.clone() {
            survey.add(internal::generator(&loaded.with_seed(seed)?), &areas, &|chunks| bar.inc(chunks));
        }
        drop(bar);
        let stats = survey.finish(loaded.generator().world());
        let report = Report { world: loaded.world.name(), seeds: seeds.collect(), stats };
        if self.format == Format::Json { report::json(&report) } else { self.page(&report).print() }
    }

    fn page(&self, Report { world, seeds, stats }: &Report) -> Page {
        let (mut page, most) = (Page::default(), if self.all { usize::MAX } else { 15 });
        let of_seeds = match seeds[..] {
            [first, .., last] => format!("seeds {first} to {last}"),
            _ => format!("seed {}", seeds[0]),
        };
        page.line(format_args!("{world}, {of_seeds}: {}", counted(stats.chunks, "chunk")));

        page.heading("Biomes");
        let by_seed = |[least, most]: [f64; 2]| format!("{} to {} by seed", percent(least), percent(most));
        let biomes = stats.biomes.iter().map(|it| {
            [it.id.clone(), percent(it.share), if seeds.len() > 1 { by_seed(it.share_range) } else { String::new() }]
        });
        page.table("<><", biomes);

        page.heading("Terrain");
        page.line(stats.heights.as_ref().map_or("  no ground".into(), |it| {
            format!("  ground from y {} to {}, median {}, mean {:.1}", it.min, it.max, it.median, it.mean)
        }));
        let (blocks, share) = (counted(stats.caves.blocks, "block"), percent(stats.caves.share));
        page.line(format_args!("  caves and overhangs: {blocks}, {share} of all that is below the ground"));

        for (title, blocks) in [("Blocks", &stats.blocks), ("Fluids", &stats.fluids)] {
            if !blocks.is_empty() {
                page.heading(format_args!("{title}, by height from y 0 to {}", HEIGHT - 1));
                let row = |it: &BlockCount| {
                    [it.name.clone(), count(it.count), sparkline(it), format!("y {} to {}", it.min_y, it.max_y)]
                };
                page.top("<><<", blocks.iter().map(row), most);
            }
        }
        if !stats.prefabs.is_empty() {
            page.heading("Prefabs");
            page.top("<>", stats.prefabs.iter().map(|it| [it.name.clone(), count(it.count)]), most);
        }
        for biome in &stats.biomes {
            self.funnels(&mut page, &stats.entries.iter().filter(|entry| entry.biome == biome.id).collect::<Vec<_>>());
        }
        page
    }

    /// Those of one biome.
    fn funnels(&self, page: &mut Page, funnels: &[&Funnel]) {
        let Some(first) = funnels.first() else { return };
        page.heading(format_args!("Props of {} ({})", first.biome, first.location.path));
        let head =
            ["entry", "line", "Runtime", "candidates", "in biome", "assigned", "scanned", "placed", "blocks", "masked"];
        let row = |it: &&Funnel| {
            let [a, b, c, d, e, f, g] =
                [it.candidates, it.in_biome, it.assigned, it.scanned, it.placed, it.blocks_written, it.blocks_masked]
                    .map(count);
            [it.location.entry_name(), it.location.line.to_string(), it.runtime.to_string(), a, b, c, d, e, f, g]
        };
        let lines = report::aligned("<>>>>>>>>>", [head.map(String::from)].into_iter().chain(funnels.iter().map(row)));
        page.line(&lines[0]);
        for (line, funnel) in lines[1..].iter().zip(funnels) {
            page.line(line);
            if funnel.candidates == 0 {
                page.line("      its positions give no candidate in this area");
            }
            // What needs explaining is an entry that places nothing, and then the step that the last ones get to.
            let last = funnel.losses.last().filter(|_| funnel.placed == 0).map(|leak| leak.reason.step);
            let shown = funnel.losses.iter().filter(|leak| self.all || Some(leak.reason.step) == last);
            for leak in shown.take(if self.all { usize::MAX } else { 3 }) {
                page.reason(
                    6,
                    format_args!("{} lost, as at {}", count(leak.count), position(leak.example)),
                    &leak.reason,
                );
            }
        }
    }
}

/// A bar for each 16 heights.
fn sparkline(block: &BlockCount) -> String {
    const BARS: [char; 9] = ['·', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let mut bands = [0; HEIGHT / 16];
    (block.min_y..).zip(&block.by_height).for_each(|(y, count)| bands[y / 16] += count);
    let most = bands.into_iter().fold(1, u64::max);
    bands.iter().map(|count| BARS[(8 * count).div_ceil(most) as usize]).collect()
}
