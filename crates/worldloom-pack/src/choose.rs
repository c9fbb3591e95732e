//! Which world the user means, and with what seed.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::pack::{Role, below};
use crate::{Assets, Code, Diagnostic, Json, Origin, Severity, SourceFile, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorldChoice {
    /// The id of a world structure.
    pub id: String,
    /// The seed, if the choice brings one.
    pub seed: Option<i64>,
}

/// An instance or a saved world: a configuration that names a world structure and may fix a seed.
#[derive(Clone, Debug)]
pub struct Instance {
    pub name: String,
    /// The place of its pack in the list of packs.
    pub pack: usize,
    path: String,
}

/// The seed that the game makes of a `SeedOverride`.
pub fn seed_of_text(text: &str) -> i32 {
    text.encode_utf16().fold(0, |hash: i32, unit| hash.wrapping_mul(31).wrapping_add(unit.into())).wrapping_add(31)
}

impl WorldChoice {
    /// What the configuration of an instance or a saved world asks for, whether or not there is such a structure.
    pub fn configured(name: &str, file: &Arc<SourceFile>, json: &Json) -> Result<Self, Diagnostic> {
        let at = |json: &Json| Origin::new(file, json.span);
        let generator = json.get("WorldGen").unwrap_or(json);
        if generator.type_name() != Some("HytaleGenerator") {
            let other = match generator.type_name() {
                Some(simple @ ("Flat" | "Void" | "Dummy")) => format!("the `{simple}` generator"),
                _ => "the game's first-generation generator".to_owned(),
            };
            return Err(Diagnostic::error(Code::UnknownWorld, format!("`{name}` uses {other}"))
                .at(at(generator))
                .help("worldloom makes worlds whose `WorldGen` has the `Type` `HytaleGenerator`"));
        }
        let seed = match (generator.get("SeedOverride").and_then(Json::as_str), json.get("Seed")) {
            (Some(text), _) => Some(seed_of_text(text).into()),
            (None, Some(seed)) => Some(seed.as_i64().ok_or_else(|| {
                Diagnostic::error(Code::WrongKind, "`Seed` must be a whole number of at most 64 bits").at(at(seed))
            })?),
            (None, None) => None,
        };
        Ok(Self { id: generator.get("WorldStructure").and_then(Json::as_str).unwrap_or("Default").to_owned(), seed })
    }
}

impl Assets {
    /// The world structure or instance of this name; without a name, the only one that can be meant.
    pub fn choose_world(&self, name: Option<&str>) -> Result<WorldChoice, Diagnostic> {
        let Some(name) = name else { return self.only_world() };
        if self.world(name).is_some() {
            return Ok(WorldChoice { id: name.to_owned(), seed: None });
        }
        match self.instances().iter().find(|instance| instance.name == name) {
            Some(instance) => self.instance_world(instance),
            None => Err(self.unknown_world(name)),
        }
    }

    /// Sorted by name. Unlike with assets, the first pack that has a name wins.
    pub fn instances(&self) -> Vec<Instance> {
        let mut instances = BTreeMap::new();
        for (pack, files) in self.packs.iter().enumerate() {
            let (folder, file_name) = match files.role {
                Role::Pack => ("Server/Instances", "/instance.bson"),
                Role::Save { .. } => ("universe/worlds", "/config.json"),
                Role::Loose(_) => continue,
            };
            for path in files.files(folder).unwrap_or_default().into_iter().map(|file| file.path) {
                let Some(name) = below(&path, folder).and_then(|rest| rest.strip_suffix(file_name)) else { continue };
                instances.entry(name.to_owned()).or_insert(Instance { name: name.to_owned(), pack, path });
            }
        }
        instances.into_values().collect()
    }

    pub fn instance_world(&self, instance: &Instance) -> Result<WorldChoice, Diagnostic> {
        let (file, json) = self.configuration(instance)?;
        let choice = WorldChoice::configured(&instance.name, &file, &json)?;
        self.absent_structure(&choice, &file, &json).map_or(Ok(choice), Err)
    }

    /// A warning for each instance that names a world structure which does not exist.
    pub fn instances_without_world(&self) -> impl Iterator<Item = Diagnostic> {
        let faults = self.instances().into_iter().filter_map(|instance| {
            let (file, json) = self.configuration(&instance).ok()?;
            self.absent_structure(&WorldChoice::configured(&instance.name, &file, &json).ok()?, &file, &json)
        });
        faults.map(|error| Diagnostic { severity: Severity::Warning, ..error })
    }

    fn configuration(&self, instance: &Instance) -> Result<(Arc<SourceFile>, Json), Diagnostic> {
        let mut diagnostics = Vec::new();
        let file = self.packs[instance.pack].source(instance.pack, &instance.path, &mut diagnostics);
        let json = Json::parse(&file, &mut diagnostics).unwrap_or_else(|| Json::new(Value::Null, Default::default()));
        diagnostics.into_iter().find(Diagnostic::is_fatal).map_or(Ok((file, json)), Err)
    }

    fn absent_structure(&self, choice: &WorldChoice, file: &Arc<SourceFile>, json: &Json) -> Option<Diagnostic> {
        self.world(&choice.id).is_none().then(|| {
            let error = Diagnostic::error(Code::UnknownWorld, format!("there is no world structure `{}`", choice.id));
            let error = Diagnostic { help: self.game_hint().map(Into::into), ..error };
            let generator = json.get("WorldGen").unwrap_or(json);
            let at = Origin::new(file, generator.get("WorldStructure").unwrap_or(generator).span);
            error.at(at).did_you_mean(&choice.id, self.worlds().map(|world| world.id.as_str()))
        })
    }

    fn only_world(&self) -> Result<WorldChoice, Diagnostic> {
        let is_last = |pack| self.is_last(pack);
        let ends_loose = self.packs.last().is_some_and(|pack| pack.loose().is_some());
        for (index, pack) in self.packs.iter().enumerate().rev().filter(|_| !ends_loose) {
            if let Role::Save { default_world } = &pack.role
                && let Some(saved) = self.instances().iter().find(|it| it.pack == index && it.name == **default_world)
            {
                return self.instance_world(saved);
            }
        }
        let mut worlds: Vec<_> = self.worlds().filter(|world| is_last(world.file.pack)).collect();
        if worlds.is_empty() {
            // A loose file is without its world only if it is too broken to tell what it holds.
            if ends_loose && let Some(cause) = self.diagnostics.iter().rfind(|found| found.is_fatal()) {
                return Err(cause.clone());
            }
            if let [instance] = &self.instances().into_iter().filter(|it| is_last(it.pack)).collect::<Vec<_>>()[..] {
                return self.instance_world(instance);
            }
            worlds = self.worlds().collect();
        }
        let ids: Vec<_> = worlds.iter().map(|world| world.id.as_str()).collect();
        match ids[..] {
            [id] => Ok(WorldChoice { id: id.to_owned(), seed: None }),
            [] => Err(self.no_worlds("the packs hold no world".into())),
            _ => Err(Diagnostic::error(Code::UnknownWorld, format!("there are {} worlds to choose from", ids.len()))
                .help(format!("name one with `--world`: {}", ids.join(", ")))),
        }
    }

    fn unknown_world(&self, name: &str) -> Diagnostic {
        let instances = self.instances();
        let names = self.worlds().map(|world| &*world.id).chain(instances.iter().map(|instance| &*instance.name));
        let names: Vec<_> = names.collect();
        let message = format!("there is no world `{name}`");
        let list = format!("`--world` takes one of: {}", names.join(", "));
        let help = match crate::nearest(name, names.iter().copied()) {
            _ if names.is_empty() => return self.no_worlds(message),
            Some(meant) if meant.eq_ignore_ascii_case(name) => format!("letter case matters here: write `{meant}`"),
            Some(meant) => format!("did you mean `{meant}`? {list}"),
            None => list,
        };
        Diagnostic::error(Code::UnknownWorld, message).help(help)
    }

    fn no_worlds(&self, message: String) -> Diagnostic {
        // What stopped the packs from being read is the better answer.
        if let Some(cause) = self.diagnostics.iter().find(|found| found.is_fatal() && found.origin.is_none()) {
            return cause.clone();
        }
        if let Some(ignored) = self.diagnostics.iter().find(|found| found.code == Code::IgnoredFile) {
            return Diagnostic {
                message: format!("{message}, and {}", ignored.message),
                severity: Severity::Error,
                ..ignored.clone()
            };
        }
        let is_old = |pack: &crate::Pack| pack.files("Server/World").is_ok_and(|files| !files.is_empty());
        Diagnostic::error(Code::UnknownWorld, message).help(match self.packs.iter().any(is_old) {
            true => "`Server/World` is for the game's first-generation generator, which worldloom does not implement",
            false => "a world is a file in `Server/HytaleGenerator/WorldStructures`; `--game` adds those of the game",
        })
    }
}
