//! A world's `config.json`.

use std::path::Path;
use std::sync::Arc;

use bson::spec::BinarySubtype;
use serde_json::json;
use worldloom_pack::{Assets, Code, Diagnostic, Json, Origin, Severity, SourceFile, Span, WorldChoice};

use super::{CONFIG, Identity, read_small};
use crate::Error;
use crate::chunk::components::binary_json;

const VERSION: i64 = 4;

/// That of a world whose chunks are in region files.
pub struct Config {
    /// What messages call the world.
    name: String,
    file: Arc<SourceFile>,
    json: Json,
    /// Why the game would not read it, although its meaning is plain.
    refusal: Option<Diagnostic>,
}

impl Config {
    pub(super) fn read(folder: &Path) -> Result<Option<Self>, Error> {
        let path = folder.join(CONFIG);
        let Some(bytes) = read_small(&path)? else { return Ok(None) };
        let file = SourceFile::detached(&path.display().to_string(), encoding_rs::UTF_8.decode(&bytes).0);
        let error = |code, message| Diagnostic::error(code, message).at(Origin::new(&file, Span::default()));
        let mut found = Vec::new();
        let json = Json::parse(&file, &mut found).filter(Json::is_object);
        if let Some(fatal) = found.iter().find(|it| it.is_fatal()) {
            return Err(fatal.clone().into());
        }
        let json = json.ok_or_else(|| error(Code::WrongKind, "a world's configuration must be an object"))?;
        if encoding_rs::Encoding::for_bom(&bytes).is_some() {
            found.push(error(Code::LooseJson, "the game refuses this file: it has a byte-order mark"));
        }
        let refusal = found.into_iter().find(|it| it.severity == Severity::Error);
        let config = Self { name: folder.display().to_string(), file, json, refusal };
        match config.json.get("ChunkStorage").and_then(Json::type_name) {
            None | Some("Hytale" | "IndexedStorage") => Ok(Some(config)),
            Some(store) => Err(config
                .error(&["ChunkStorage", "Type"], format!("`{}` keeps its chunks in the store `{store}`", config.name))
                .help("worldloom reads and writes only region files: the stores `Hytale` and `IndexedStorage`")
                .into()),
        }
    }

    /// Its world structure, and the seed that the generator gets. It fails for a world of another generator.
    pub fn choice(&self) -> Result<WorldChoice, Error> {
        Ok(WorldChoice::configured(&self.name, &self.file, &self.json)?)
    }

    /// Fails if it names another world structure or seed.
    pub fn check_is(&self, structure: &str, seed: i64) -> Result<(), Error> {
        let own = self.choice()?;
        let (keys, what, option): (&[_], _, _) = match own.seed {
            _ if own.id != structure => {
                (&["WorldGen", "WorldStructure"], format!("world structure `{}`, not `{structure}`", own.id), "--world")
            }
            Some(own) if own != seed => (&["Seed"], format!("seed {own}, not {seed}"), "--seed"),
            _ => return Ok(()),
        };
        let help = format!("leave out `{option}` to take the world's own, or choose another folder");
        Err(self.error(keys, format!("`{}` has the {what}", self.name)).help(help).into())
    }

    /// Fails if the packs lack its world structure.
    pub fn check_is_in(&self, assets: &Assets) -> Result<(), Error> {
        let id = self.choice()?.id;
        if assets.world(&id).is_some() {
            return Ok(());
        }
        let message = format!("`{}` has the world structure `{id}`, which is not in these packs", self.name);
        let help = "name all the packs that the server loads; `--game` adds the installed game's own";
        Err(self.error(&["WorldGen", "WorldStructure"], message).help(help).into())
    }

    /// Its `Seed`, whether or not a `SeedOverride` hides that from the generator.
    pub(super) fn world_seed(&self) -> Option<i64> {
        self.json.get("Seed")?.as_i64()
    }

    /// A server that cannot read the file starts with another generator and seed.
    pub(super) fn check_writable(&self) -> Result<(), Error> {
        if let Some(version) = self.json.get("Version").and_then(Json::as_i64).filter(|&version| version > VERSION) {
            let message = format!("`{}` has version {version}, and worldloom knows those up to {VERSION}", self.name);
            return Err(self.error(&["Version"], message).into());
        }
        if self.json.get("Seed").is_some() && self.world_seed().is_none() {
            return Err(self.error(&["Seed"], "`Seed` must be a whole number of at most 64 bits".into()).into());
        }
        self.refusal.clone().map_or(Ok(()), |refusal| Err(refusal.into()))
    }

    /// Its text, with a `Seed` added and nothing else changed. Without one the server would take the time of day.
    pub(super) fn with_seed(&self, seed: i64) -> String {
        let (head, rest) = self.file.text.split_at(self.json.span.range().start + 1);
        format!("{head}\n  \"Seed\": {seed},{rest}")
    }

    /// It points at the innermost of these keys that is there.
    fn error(&self, keys: &[&str], message: String) -> Diagnostic {
        let json = keys.iter().fold(&self.json, |json, key| json.get(key).unwrap_or(json));
        Diagnostic::error(Code::UnknownWorld, message).at(Origin::new(&self.file, json.span))
    }
}

/// The server fills in the game's rules.
pub fn new_text(identity: &Identity) -> String {
    let config = json!({
        "Version": VERSION,
        "UUID": binary_json(&bson::Uuid::new().bytes(), BinarySubtype::Uuid),
        "Seed": identity.seed,
        "WorldGen": { "Type": "HytaleGenerator", "WorldStructure": identity.structure },
        "ChunkStorage": { "Type": "Hytale" },
    });
    format!("{config:#}\n")
}
