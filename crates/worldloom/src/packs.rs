//! Reading a list of packs.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use worldloom_pack::{Assets, Detected, Dialect, LoadOptions, LooseKind, Pack, Release};

use crate::{Error, WorldBuilder};

/// The files of a list of packs, of which later ones override earlier ones. Cloning is cheap.
///
/// A mistake in a file is no error here. It becomes one when a world that needs the file is built.
#[derive(Clone)]
pub struct Packs(pub(crate) Arc<Assets>);

impl Packs {
    /// Reads folders, `.zip` and `.jar` archives, and loose `.json` files.
    pub fn open(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Self, Error> {
        paths.into_iter().fold(Self::builder(), PacksBuilder::path).open()
    }

    /// The pack that is built into worldloom. Its one world is `Demo`, whose blocks may change between versions.
    pub fn demo() -> Self {
        Self(Arc::new(Assets::load(vec![demo_pack()], &LoadOptions::default())))
    }

    /// For packs in memory, and for options.
    ///
    /// ```
    /// let structure = r#"{"Type": "NoiseRange", "DefaultBiome": {"Name": "Void"}}"#;
    /// let packs = worldloom::Packs::builder()
    ///     .files("editor", [("Server/HytaleGenerator/WorldStructures/Draft.json", structure)])
    ///     .open()?;
    /// assert!(packs.world_names().eq(["Draft"]));
    /// # Ok::<(), worldloom::Error>(())
    /// ```
    pub fn builder() -> PacksBuilder {
        PacksBuilder { sources: Vec::new(), options: LoadOptions::default() }
    }

    /// The ids of all world structures.
    pub fn world_names(&self) -> impl Iterator<Item = &str> {
        self.0.worlds().map(|world| world.id.as_str())
    }

    /// Chooses a world structure or an instance.
    pub fn world(&self, name: &str) -> Result<WorldBuilder, Error> {
        self.choose(Some(name))
    }

    /// Chooses the one world that the last pack defines, or the preview of a loose file.
    pub fn only_world(&self) -> Result<WorldBuilder, Error> {
        self.choose(None)
    }

    fn choose(&self, name: Option<&str>) -> Result<WorldBuilder, Error> {
        let choice = self.0.choose_world(name).map_err(|error| Error::new([error]))?;
        let Detected { assets, reason } = self.0.detect(Some(&choice.id));
        Ok(WorldBuilder::new(Self(assets), reason, choice))
    }
}

impl fmt::Debug for Packs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.packs().iter().map(Pack::name)).finish()
    }
}

/// A list of packs to read, in order, and how to read them. It comes from [`Packs::builder`].
#[must_use]
pub struct PacksBuilder {
    sources: Vec<Source>,
    options: LoadOptions,
}

enum Source {
    Path(PathBuf),
    Memory(Pack),
}

impl PacksBuilder {
    /// Adds a folder, an archive or a loose file; or the packs in a folder of mods, or those that a server enables.
    pub fn path(mut self, path: impl AsRef<Path>) -> Self {
        self.sources.push(Source::Path(path.as_ref().to_owned()));
        self
    }

    /// Adds a pack from the paths and contents of its files. Messages call it `name`.
    pub fn files(
        mut self,
        name: &str,
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<Vec<u8>>)>,
    ) -> Self {
        let files = files.into_iter().map(|(path, contents)| (path.into(), contents.into()));
        self.sources.push(Source::Memory(Pack::from_files(name, files)));
        self
    }

    /// Sets which files are read as shorthand.
    pub fn dialect(mut self, dialect: Dialect) -> Self {
        self.options.dialect = dialect;
        self
    }

    /// Sets the update of the game to match. By default it is told from the manifests, or else from the nodes that the
    /// chosen world reaches.
    pub fn release(mut self, release: Release) -> Self {
        self.options.release = Some(release);
        self
    }

    /// Says what a loose file holds, where that cannot be told from the file.
    pub fn loose_kind(mut self, kind: LooseKind) -> Self {
        self.options.loose_kind = Some(kind);
        self
    }

    /// Reads the packs. It fails only where a path is not a pack at all.
    pub fn open(self) -> Result<Packs, Error> {
        let (mut packs, mut errors) = (Vec::new(), Vec::new());
        for source in self.sources {
            match source {
                Source::Memory(pack) => packs.push(pack),
                Source::Path(path) => match Pack::open_all(&path) {
                    Ok(opened) => packs.extend(opened),
                    Err(error) => errors.push(error),
                },
            }
        }
        if errors.is_empty() {
            Ok(Packs(Arc::new(Assets::load(packs, &self.options))))
        } else {
            Err(Error::new(errors))
        }
    }
}

impl fmt::Debug for PacksBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PacksBuilder").finish_non_exhaustive()
    }
}

pub(crate) fn demo_pack() -> Pack {
    static DEMO: Dir = include_dir!("$CARGO_MANIFEST_DIR/demo");
    let (mut folders, mut files) = (vec![&DEMO], Vec::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().map(|file| (file.path().display().to_string(), file.contents().to_vec())));
    }
    Pack::from_files("demo", files)
}
