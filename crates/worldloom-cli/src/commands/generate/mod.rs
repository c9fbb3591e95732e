//! `worldloom generate`.

mod cautions;
mod progress;
mod run;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use clap::Args;
use indicatif::{HumanBytes, HumanCount};
use run::{Run, Tally};
use serde_json::json;
use worldloom_save::{Encoder, Identity, Part, Shard, WorldFolder, limits};

use crate::failure::{Failure, Outcome};
use crate::options::{Format, Place, PlaceOptions, WorldOptions};
use crate::output;
use crate::report::counted;

/// Write chunks into a world folder that the game opens
///
/// An existing world gives the seed and the world structure, and gets only the chunks that it lacks, so the same command
/// resumes a run that was stopped. Stop the server first. With no place it is the 32 × 32 chunks around the origin.
#[derive(Args)]
pub struct Generate {
    /// The world's folder, such as universe/worlds/default
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Do only the Ith of N shares of the regions, counting from 0
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Replace the chunks that are there, with all that players have built in them
    #[arg(long)]
    overwrite: bool,
    /// Go on although the blocks are not known to be the game's
    #[arg(long)]
    approximate: bool,
    /// How to print what was written
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    place: PlaceOptions,
}

impl Generate {
    pub fn run(self) -> Outcome {
        let start = Instant::now();
        let (parts, folder) = (self.parts()?, WorldFolder::new(&self.out)?);
        let loaded = self.world.load_saved(folder.config()?.as_ref())?;
        cautions::check_grade(&loaded.world, self.approximate)?;
        let seed = folder.claim(&Identity::new(&loaded.assets, loaded.world.name(), loaded.world.seed())?)?;
        cautions::tell(&loaded, &self.world.packs);
        run::stop_on_interrupt();
        let load_seconds = start.elapsed().as_secs_f64();

        let encoder = Arc::new(Encoder::new(loaded.assets.clone(), seed));
        let tally = Run { loaded, folder, encoder, overwrite: self.overwrite }.fill(parts)?;
        self.report(&tally, load_seconds, start.elapsed().as_secs_f64() - load_seconds)?;
        if tally.skipped > 0 {
            let chunks = counted(tally.skipped, "chunk");
            let advice = "restore a damaged file from a backup, or move it away to have it generated anew";
            return Err(Failure::Input(format!("left out {chunks}, in regions that cannot be used; {advice}")));
        }
        Ok(())
    }

    fn report(&self, &Tally { written, kept, skipped, bytes }: &Tally, load_seconds: f64, seconds: f64) -> Outcome {
        if self.format == Format::Json {
            return output::line(json!({
                "written": written,
                "kept": kept,
                "skipped": skipped,
                "bytes": bytes,
                "load_seconds": load_seconds,
                "seconds": seconds,
                "peak_bytes": super::bench::peak_bytes(),
            }));
        }
        let (folder, written, size) = (self.out.display(), counted(written, "chunk"), HumanBytes(bytes));
        output::line(format_args!(
            "{folder}: wrote {written} ({size}) in {seconds:.1} s, and kept {}",
            HumanCount(kept)
        ))
    }

    fn parts(&self) -> Outcome<Vec<Part>> {
        let too_many = || Failure::Usage(format!("one run takes at most {} regions", HumanCount(limits::REGIONS)));
        let parts = match self.place.place(512)? {
            Place::Area(area) => Part::of_area(area).ok_or_else(too_many)?,
            Place::Chunks(chunks) => Part::of_chunks(chunks),
        };
        Ok(if let Some(shard) = self.shard { shard.share(parts) } else { parts })
    }
}
