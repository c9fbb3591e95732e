//! `worldloom new`.

use std::path::{self, PathBuf};

use clap::Args;
use worldloom_pack::{AssetFolder, Pack, Release};

use crate::failure::Outcome;
use crate::{options, output};

/// Write a small pack to start from: a world of grassy hills with boulders
#[derive(Args)]
pub struct New {
    /// A new or empty folder. Its name becomes the pack's
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// The update of the game to write for [default: the latest]
    #[arg(long, value_name = "N", value_parser = options::release)]
    release: Option<Release>,
}

impl New {
    pub fn run(self) -> Outcome {
        let release = self.release.unwrap_or(Release::ALL[Release::ALL.len() - 1]);
        let folder = path::absolute(&self.folder).unwrap_or_default();
        let name = id_from(&folder.file_name().unwrap_or_default().to_string_lossy());
        starter(&name, release).write(&self.folder)?;
        output::line(format_args!("wrote {}: the world {name}_World, for {release}", self.folder.display()))
    }
}

/// Every id starts with `name`, so that the pack replaces nothing of the game's or of another starter's.
fn starter(name: &str, release: Release) -> Pack {
    let (grid, boulders) = match release {
        Release::Update3 => (include_str!("../../starter/grid-3.json"), include_str!("../../starter/boulders-3.json")),
        _ => (include_str!("../../starter/grid-4.json"), include_str!("../../starter/boulders-4.json")),
    };
    let files = [
        ("manifest.json".into(), include_str!("../../starter/manifest.json")),
        (format!("Server/Instances/{name}/instance.bson"), include_str!("../../starter/instance.json")),
        (format!("Server/Prefabs/{name}/Boulder.prefab.json"), include_str!("../../starter/boulder.prefab.json")),
        (AssetFolder::WorldStructures.path_of(&format!("{name}_World")), include_str!("../../starter/world.json")),
        (AssetFolder::Biomes.path_of(&format!("{name}_Hills")), include_str!("../../starter/biome.json")),
        (AssetFolder::Assignments.path_of(&format!("{name}_Boulders")), boulders),
    ];
    let fill = |text: &str| {
        text.replace("\"{grid}\"", grid.trim()).replace("{version}", &server_version(release)).replace("{name}", name)
    };
    Pack::from_files(name, files.map(|(path, text)| (path, fill(text).into_bytes())))
}

fn server_version(release: Release) -> String {
    match release {
        Release::Update3 => "2026.02.19-1a311a592".into(),
        Release::Update4 => "2026.03.26-89796e57b".into(),
        _ => format!("^0.{}.0", release.number()),
    }
}

/// `my first-pack` becomes `My_First_Pack`: the game warns of a word that starts in lower case.
fn id_from(text: &str) -> String {
    let capitalise = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let id = words.map(capitalise).collect::<Vec<_>>().join("_");
    if id.is_empty() { "My_Pack".into() } else { id }
}
