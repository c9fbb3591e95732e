//! `worldloom dump`.

use std::io::{self, IsTerminal};

use clap::Args;
use indicatif::{ProgressBar, ProgressIterator};
use worldloom::Chunk;

use crate::failure::Outcome;
use crate::options::{Place, PlaceOptions, WorldOptions};
use crate::output;

/// Print every block of some chunks as text
///
/// Chunks come in the order given, and those of an area row by row. With no place it is the chunk 0,0.
#[derive(Args)]
pub struct Dump {
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    place: PlaceOptions,
}

impl Dump {
    pub fn run(self) -> Outcome {
        let place = self.place.place(0)?;
        let loaded = self.world.load()?;
        // A bar would be torn by the text itself.
        let bar = if io::stdout().is_terminal() { ProgressBar::hidden() } else { output::progress(place.count()) };
        let dump = |chunk: Chunk| chunk.dump();
        let dumps = match place {
            Place::Area(area) => loaded.generator().stream_in_order(area.rows(), Some(area), loaded.threads, dump),
            Place::Chunks(chunks) => loaded.generator().stream_in_order(chunks.into_iter(), None, loaded.threads, dump),
        };
        dumps.progress_with(bar).try_for_each(|text| output::text(&text))
    }
}
