//! `worldloom convert`.

use std::path::PathBuf;

use clap::Args;

use crate::failure::{Failure, Outcome};
use crate::options::PackOptions;
use crate::output;

/// Write the last pack in the game's form
///
/// Shorthand and JSON that the game refuses are rewritten, and every other file is copied. A loose file becomes a pack
/// with its preview world.
#[derive(Args)]
pub struct Convert {
    /// A new or empty folder, or a new .zip
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    packs: PackOptions,
}

impl Convert {
    pub fn run(self) -> Outcome {
        let converted = self.packs.load()?.convert().map_err(Failure::Findings)?;
        converted.pack.write(&self.out)?.iter().for_each(output::diagnostic);
        converted
            .rewritten
            .iter()
            .try_for_each(|path| output::line(format_args!("rewrote {}", path.escape_debug())))?;
        output::line(format_args!("wrote {}", self.out.display()))
    }
}
