//! Which packs to read, and how.

use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use worldloom_pack::{Assets, Dialect, LoadOptions, LooseKind, Pack, Release};

use crate::failure::{Failure, Outcome};
use crate::output;

#[derive(Args, Clone)]
#[command(next_help_heading = "Packs")]
pub struct PackOptions {
    /// Folders, .zip or .jar archives, loose .json files, or the folder of a server or of mods. Later ones override
    /// earlier ones [default: the demo pack]
    #[arg(value_name = "PACK")]
    pub packs: Vec<PathBuf>,

    /// Put the installed game's own pack first
    #[arg(long)]
    game: bool,

    #[command(flatten)]
    pub dialect: DialectOptions,

    /// What a loose file holds, where that cannot be told from the file
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<Kind>,
}

#[derive(Args, Clone)]
pub struct DialectOptions {
    /// The update of the game to match [default: told from the packs]
    #[arg(long, value_name = "N", value_parser = release)]
    pub release: Option<Release>,

    /// Read every file as the game does, and none as shorthand
    #[arg(long, conflicts_with = "shorthand")]
    strict: bool,

    /// Read every file of the last pack as shorthand
    #[arg(long)]
    shorthand: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    World,
    Biome,
    Terrain,
    Density,
    Entry,
    Assignments,
    Prop,
    Directionality,
}

impl PackOptions {
    /// The packs that are named, which may be none.
    pub fn open(&self) -> Outcome<Vec<Pack>> {
        let (mut packs, mut errors) = (Vec::new(), Vec::new());
        let game = self.game.then(|| Pack::open_game().map(|game| vec![game]));
        for opened in game.into_iter().chain(self.packs.iter().map(|path| Pack::open_all(path))) {
            match opened {
                Ok(opened) => packs.extend(opened),
                Err(error) => errors.push(error),
            }
        }
        if errors.is_empty() { Ok(packs) } else { Err(Failure::Findings(errors)) }
    }

    /// Reads the packs under the release that all their worlds call for, and tells which that is.
    pub fn load(&self) -> Outcome<Arc<Assets>> {
        let detected = self.read()?.detect(None);
        self.tell_release(detected.reason.as_deref());
        Ok(detected.assets)
    }

    pub fn is_demo(&self) -> bool {
        !self.game && self.packs.is_empty()
    }

    /// The release that the packs call for, if the user has chosen one instead.
    pub fn own_release(&self) -> Outcome<Option<Release>> {
        self.dialect.release.map(|_| Ok(self.read_under(None)?.detect(None).assets.release)).transpose()
    }

    /// The demo pack has nothing to doubt.
    pub fn tell_release(&self, reason: Option<&str>) {
        if let Some(reason) = reason.filter(|_| !self.is_demo()) {
            output::note(format_args!("{}; --release chooses another", reason.replace(char::is_control, " ")));
        }
    }

    /// Reads the packs, with the release still open.
    pub fn read(&self) -> Outcome<Arc<Assets>> {
        self.read_preferring(None)
    }

    /// Likewise, but a release that is given here wins over `--release`.
    pub fn read_preferring(&self, release: Option<Release>) -> Outcome<Arc<Assets>> {
        self.read_under(release.or(self.dialect.release))
    }

    fn read_under(&self, release: Option<Release>) -> Outcome<Arc<Assets>> {
        let mut packs = self.open()?;
        if packs.is_empty() {
            packs.push(worldloom::internal::demo_pack());
        }
        let options = LoadOptions { release, loose_kind: self.kind.map(Kind::into), ..self.dialect.load_options() };
        Ok(Arc::new(Assets::load(packs, &options)))
    }
}

impl DialectOptions {
    pub fn load_options(&self) -> LoadOptions {
        let dialect = match (self.strict, self.shorthand) {
            (true, _) => Dialect::Strict,
            (_, true) => Dialect::Shorthand,
            _ => Dialect::Detect,
        };
        LoadOptions { release: self.release, dialect, loose_kind: None }
    }
}

impl From<Kind> for LooseKind {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::World => Self::World,
            Kind::Biome => Self::Biome,
            Kind::Terrain => Self::Terrain,
            Kind::Density => Self::Density,
            Kind::Entry => Self::Entry,
            Kind::Assignments => Self::Assignments,
            Kind::Prop => Self::Prop,
            Kind::Directionality => Self::Directionality,
        }
    }
}

pub fn release(text: &str) -> Result<Release, String> {
    text.parse().ok().and_then(Release::from_number).ok_or_else(|| {
        let numbers: Vec<_> = Release::ALL.iter().map(|release| release.number().to_string()).collect();
        format!("the supported updates are: {}", numbers.join(", "))
    })
}
