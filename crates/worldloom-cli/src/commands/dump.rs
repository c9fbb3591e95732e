//! `worldloom dump`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use indicatif::{ProgressBar, ProgressIterator};
use worldloom::Chunk;
use worldloom_engine::Stream;

use crate::failure::Outcome;
use crate::options::{Place, PlaceOptions, WorldOptions};
use crate::output;
use crate::saved::SavedChunks;

/// Print every block of some chunks as text
///
/// Chunks come in the order given, and those of an area row by row. With no place it is the chunk 0,0, or all of a save.
#[derive(Args)]
pub struct Dump {
    /// Print the chunks that this world folder holds
    #[arg(long, value_name = "DIR", conflicts_with_all = ["packs", "game", "world", "seed", "seed_text"])]
    save: Option<PathBuf>,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    place: PlaceOptions,
}

impl Dump {
    pub fn run(self) -> Outcome {
        self.save.as_ref().map_or_else(|| self.generated(), |folder| self.saved(folder))
    }

    fn generated(&self) -> Outcome {
        let place = self.place.place(0)?;
        let loaded = self.world.load()?;
        let (count, dump) = (place.count(), |chunk: Chunk| chunk.dump());
        let dumps = match place {
            Place::Area(area) => loaded.generator().stream_in_order(area.rows(), Some(area), loaded.threads, dump),
            Place::Chunks(chunks) => loaded.generator().stream_in_order(chunks.into_iter(), None, loaded.threads, dump),
        };
        print(dumps, count)
    }

    fn saved(&self, folder: &Path) -> Outcome {
        let place = self.place.given(0)?;
        let saved = Arc::new(SavedChunks::open(folder, place.as_ref())?);
        let positions: Box<dyn Iterator<Item = _> + Send> = match place {
            Some(Place::Chunks(chunks)) => Box::new(chunks.into_iter()),
            _ => Box::new(saved.survey.in_rows()),
        };
        let reader = saved.clone();
        let dump = move |position| reader.chunk(position).map(|chunk| chunk.dump());
        print(Stream::new(positions, self.world.engine.threads(), 4, dump).flatten(), saved.survey.count())?;
        saved.finish()
    }
}

fn print(dumps: impl Iterator<Item = String>, count: u64) -> Outcome {
    // A bar would be torn by the text itself.
    let bar = if io::stdout().is_terminal() { ProgressBar::hidden() } else { output::progress(count) };
    dumps.progress_with(bar).try_for_each(|text| output::text(&text))
}
