//! `worldloom diff`.

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use serde::Serialize;
use worldloom_pack::Release;
use worldloom_studio::diff::{self, Change};
use worldloom_studio::render::{ChangeMap, Colours, Shot, TopTile, View};

use super::render::{png_file, too_large};
use crate::failure::{Failure, Outcome};
use crate::options::{Format, PlaceOptions, WorldOptions, release};
use crate::output;
use crate::report::{self, Page, count, counted, percent, position};
use crate::target::Target;

/// Count and draw what an edit, a mod or another release changes. The status is 1 if anything differs
///
/// PACK is the world after the change, and the --against options say how the world before it differs. With no place it
/// is the 16 × 16 chunks around the origin.
#[derive(Args)]
#[command(group = ArgGroup::new("before").required(true).multiple(true))]
pub struct Diff {
    /// The packs before the change
    #[arg(long, value_name = "PACK", num_args = 1.., group = "before")]
    against: Vec<PathBuf>,
    /// The update of the game before the change
    #[arg(long, value_name = "N", value_parser = release, group = "before")]
    against_release: Option<Release>,
    /// The world before the change, if it has another name
    #[arg(long, value_name = "NAME", group = "before")]
    against_world: Option<String>,
    /// A map of the changes to write
    #[arg(long, value_name = "FILE.png", value_parser = png_file())]
    out: Option<PathBuf>,
    /// List every change of one block to another, and not just the main ones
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
    release: u32,
    against_release: u32,
    #[serde(flatten)]
    diff: diff::Diff,
}

impl Diff {
    pub fn run(self) -> Outcome {
        let place = self.place.place(256)?.bounded(1)?;
        let target = self.out.as_deref().map(Target::new).transpose()?;
        let shot = self.out.as_ref().map(|_| Shot::new(View::Top, place.frame(), None).map_err(too_large));
        let mut map = shot.transpose()?.map(ChangeMap::new);
        let after = self.world.load()?;
        let before =
            self.world.varied(&after, &self.against, self.against_release, self.against_world.clone()).load()?;

        let (bar, colours) = (output::progress(place.count()), map.as_ref().map(|_| Colours::new(&after.assets)));
        let look = |chunk: &_| colours.as_ref().map(|colours| TopTile::of(chunk, colours));
        let diff =
            diff::compare([before.generator(), after.generator()], &place.areas(), look, |(chunk, marks, top)| {
                map.iter_mut().zip(top).for_each(|(map, top)| map.add(chunk, &marks, &top));
                bar.inc(1);
            });
        drop(bar);
        target.zip(map).map_or(Ok(()), |(target, map)| target.write_picture(&map.picture()))?;

        let [against_release, release] = [&before, &after].map(|it| it.world.release().number());
        let report = Report { world: after.world.name(), seed: after.world.seed(), release, against_release, diff };
        let written = if self.format == Format::Json { report::json(&report) } else { self.page(&report).print() };
        if report.diff.differs { Err(Failure::Findings(Vec::new())) } else { written }
    }

    fn page(&self, Report { world, seed, release, against_release, diff }: &Report) -> Page {
        let releases = (release != against_release).then(|| format!(", from Update {against_release} to {release}"));
        let title = format!("{world}, seed {seed}{}", releases.unwrap_or_default());
        let (mut page, chunks) = (Page::default(), counted(diff.chunks, "chunk"));
        if !diff.differs {
            page.line(format_args!("{title}: nothing differs in {chunks}"));
            return page;
        }
        let (changed, columns) = (count(diff.changed_chunks), counted(diff.changed_columns, "column"));
        let share = percent(diff.changed_columns as f64 / (diff.chunks as f64 * worldloom::CHUNK_SIZE.pow(2) as f64));
        page.line(format_args!("{title}: changes in {changed} of {chunks}, {columns} ({share})"));
        let totals = [
            (diff.blocks, "blocks or fluids"),
            (diff.biomes, "columns in another biome"),
            (diff.tints, "columns with another tint"),
            (diff.environments, "blocks in another environment"),
            (diff.entities, "entities added or removed"),
        ];
        page.table("><", totals.into_iter().filter(|it| it.0 > 0).map(|(total, what)| [count(total), what.into()]));

        if !diff.changes.is_empty() {
            page.heading("Blocks before and after, with an example and the node that decides it");
            let row = |it: &Change| {
                let after = if it.before == it.after { "the same, in another state" } else { &it.after };
                let cause = it.cause.iter().map(|node| format!("`{}` at {}", node.type_name, node.brief())).collect();
                [count(it.count), format!("{} -> {after}", it.before), format!("as at {}", position(it.example)), cause]
            };
            page.top("><<<", diff.changes.iter().map(row), if self.all { usize::MAX } else { 15 });
        }
        page
    }
}
