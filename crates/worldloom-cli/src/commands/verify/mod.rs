//! `worldloom verify`.

mod report;

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use indicatif::ProgressIterator;
use report::Report;
use worldloom::Chunk;
use worldloom_save::{Differences, Identity, WorldFolder};

use crate::failure::{Failure, Outcome};
use crate::options::{Format, PlaceOptions, WorldOptions};
use crate::{output, saved};

/// Compare a saved world with what the packs generate
///
/// The seed and the world structure are the world's own. With no place it is every chunk in the save. The report holds
/// no path and nothing about players, so it can go into a bug report.
#[derive(Args)]
pub struct Verify {
    /// The world's folder, such as universe/worlds/default
    #[arg(long, value_name = "DIR")]
    save: PathBuf,
    /// How to print the report
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    place: PlaceOptions,
}

impl Verify {
    pub fn run(self) -> Outcome {
        let (folder, place) = (WorldFolder::new(&self.save)?, self.place.given(512)?);
        let (reader, survey) = saved::survey(&folder, place.as_ref())?;
        let loaded = self.world.load_saved(folder.config()?.as_ref())?;
        let identity = Identity::new(&loaded.assets, loaded.world.name(), loaded.world.seed())?;
        let mut report = Report::new(&loaded, identity);

        let (reader, bar) = (Arc::new(reader), output::progress(survey.count()));
        survey.damaged.into_iter().for_each(|error| report.skip(error));
        let compared = survey.parts.into_iter().flat_map(|part| {
            let (reader, assets) = (reader.clone(), loaded.assets.clone());
            loaded.generator().stream_in_order(part.chunks(), part.filled_area(), loaded.threads, move |ours: Chunk| {
                let saved = reader.chunk(ours.position())?;
                Ok((ours.position(), Differences::between(&ours, &saved, assets.registries()), saved.is_complete))
            })
        });
        let mut are_complete = true;
        for outcome in compared.progress_with(bar) {
            match outcome {
                Ok((chunk, differences, is_complete)) => {
                    report.add(chunk, differences);
                    are_complete &= is_complete;
                }
                Err(error) => report.skip(error),
            }
        }
        if !are_complete {
            saved::tell_incomplete();
        }
        match self.format {
            Format::Text => output::text(&report.text())?,
            Format::Json => output::line(report.json())?,
        }
        report.fault().map_or(Ok(()), |fault| Err(Failure::Input(fault)))
    }
}
