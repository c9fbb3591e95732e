//! Finds the pack of the game that is installed for this user.

use std::path::PathBuf;

use super::Pack;
use crate::{Code, Diagnostic};

impl Pack {
    /// Opens the `Assets.zip` of the installed game; of its pre-release, if there is no other.
    pub fn open_game() -> Result<Pack, Diagnostic> {
        let variable = |name: &str| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let places = places(std::env::consts::OS, variable);
        if let Some(path) = places.iter().find(|path| path.is_file()) {
            return Self::open(path);
        }
        let tried: String = places.iter().map(|path| format!("\n  {}", path.display())).collect();
        Err(Diagnostic::error(Code::NotAPack, "the game is not installed in any of its usual places")
            .help(format!("name its `Assets.zip` as the first pack instead. It is not at:{tried}")))
    }
}

fn places(system: &str, variable: impl Fn(&str) -> Option<PathBuf>) -> Vec<PathBuf> {
    let at_home = |path| variable("HOME").map(|home| home.join(path));
    let data_folders = match system {
        "windows" => vec![variable("APPDATA")],
        "macos" => vec![at_home("Library/Application Support")],
        _ => vec![
            at_home(".var/app/com.hypixel.HytaleLauncher/data"),
            variable("XDG_DATA_HOME").or(at_home(".local/share")),
        ],
    };
    let archives = |channel| {
        let path = format!("Hytale/install/{channel}/package/game/latest/Assets.zip");
        data_folders.iter().flatten().map(move |folder| folder.join(&path))
    };
    ["release", "pre-release"].into_iter().flat_map(archives).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_has_its_own_place() {
        let place = |system, index: usize| places(system, |name| Some(name.into()))[index].clone();
        assert!(place("windows", 0).starts_with("APPDATA/Hytale/install/release"));
        assert!(place("macos", 1).starts_with("HOME/Library/Application Support/Hytale/install/pre-release"));
        assert!(place("linux", 1).starts_with("XDG_DATA_HOME/Hytale/install/release"));
    }
}
