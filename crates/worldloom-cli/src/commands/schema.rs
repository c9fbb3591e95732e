//! `worldloom schema`.

use std::fs;
use std::path::PathBuf;

use clap::Args;
use worldloom_pack::AssetFolder;
use worldloom_studio::nodes;

use crate::failure::{Failure, Outcome};
use crate::options::PackOptions;
use crate::output;
use crate::target::Target;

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
        fs::create_dir_all(&self.out)
            .map_err(|error| Failure::Input(format!("cannot make the folder {}: {error}", self.out.display())))?;
        for folder in AssetFolder::ALL.into_iter().filter(|folder| folder.since() <= release) {
            let path = self.out.join(format!("{}.schema.json", folder.name()));
            Target::new(&path)?.write(format!("{:#}\n", nodes::schema(folder, release)).as_bytes())?;
            output::line(format_args!("wrote {} for {release}", path.display()))?;
        }
        Ok(())
    }
}
