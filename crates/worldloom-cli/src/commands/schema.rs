//! `worldloom schema`.

use std::path::PathBuf;
use std::{fs, io};

use clap::Args;
use worldloom_pack::AssetFolder;
use worldloom_studio::nodes;

use crate::failure::{Failure, Outcome};
use crate::options::PackOptions;
use crate::output;

/// Write a JSON Schema for each folder of HytaleGenerator
///
/// They are for the update that --release names, or else for that of the packs.
#[derive(Args)]
#[command(mut_arg("packs", |packs| packs.help("Packs whose update of the game the schemas are for")))]
pub struct Schema {
    /// The folder for Biomes.schema.json and the others, which are replaced if they are there
    #[arg(long, value_name = "DIR", default_value = "schemas")]
    out: PathBuf,
    #[command(flatten)]
    packs: PackOptions,
}

impl Schema {
    pub fn run(self) -> Outcome {
        let release = self.packs.load()?.release;
        for folder in AssetFolder::ALL {
            let path = self.out.join(format!("{}.schema.json", folder.name()));
            let text = format!("{:#}\n", nodes::schema(folder, release));
            let failure = |error: io::Error| Failure::Input(format!("cannot write `{}`: {error}", path.display()));
            fs::create_dir_all(&self.out).and_then(|()| fs::write(&path, text)).map_err(failure)?;
            output::line(format_args!("wrote {} for {release}", path.display()))?;
        }
        Ok(())
    }
}
