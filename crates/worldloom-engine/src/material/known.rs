//! Names as the game's registries know them. Without the registries, every name exists.

use rustc_hash::FxHashMap;
use worldloom_pack::registry::{Registries, Registry};
use worldloom_pack::{Code, Diagnostic, Origin};

pub struct KnownNames<'a> {
    registries: Option<&'a Registries>,
    /// The names that were not found, and that no node has answered for yet.
    unknown: Vec<UnknownName>,
    /// The nearest name that exists, by kind and unknown name. Finding it means comparing with thousands.
    nearest: FxHashMap<(&'static str, String), Option<&'a str>>,
}

struct UnknownName {
    kind: &'static str,
    name: String,
    /// What the game puts in its place; nothing for a placeholder under the same name.
    stand_in: Option<&'static str>,
}

impl<'a> KnownNames<'a> {
    pub fn new(registries: Option<&'a Registries>) -> Self {
        Self { registries, unknown: Vec::new(), nearest: FxHashMap::default() }
    }

    pub fn block(&mut self, name: &str, stand_in: Option<&'static str>) -> String {
        self.spell("block", self.registries.map(|all| &all.blocks), name, stand_in)
    }

    pub fn fluid(&mut self, name: &str, stand_in: Option<&'static str>) -> String {
        self.spell("fluid", self.registries.map(|all| &all.fluids), name, stand_in)
    }

    pub fn environment(&mut self, name: &str, stand_in: &'static str) -> String {
        self.spell("environment", self.registries.map(|all| &all.environments), name, Some(stand_in))
    }

    fn spell<T>(
        &mut self,
        kind: &'static str,
        registry: Option<&'a Registry<T>>,
        name: &str,
        stand_in: Option<&'static str>,
    ) -> String {
        let Some(registry) = registry else { return name.to_owned() };
        if let Some(spelling) = registry.spelling(name) {
            return spelling.to_owned();
        }
        self.nearest.entry((kind, name.to_owned())).or_insert_with(|| registry.nearest(name));
        self.unknown.push(UnknownName { kind, name: name.to_owned(), stand_in });
        stand_in.unwrap_or(name).to_owned()
    }

    /// Where the unknown names of a node start, if it is entered now.
    pub fn mark(&self) -> usize {
        self.unknown.len()
    }

    /// The warnings about the names since `mark`. `user` is the node that has them, or whose prefabs do.
    pub fn warnings(&mut self, mark: usize, user: &Origin) -> Vec<Diagnostic> {
        let warning = |UnknownName { kind, name, stand_in }| {
            let (message, effect) = match stand_in {
                Some(stand_in) => (format!("there is no {kind} `{name}`"), format!("the game takes `{stand_in}`")),
                None => (format!("a prefab has the unknown {kind} `{name}`"), "the game pastes a placeholder".into()),
            };
            let warning = Diagnostic::warning(Code::UnknownName, message).at(user.string(&name)).effect(effect);
            Diagnostic { help: self.nearest[&(kind, name)].map(|meant| format!("did you mean `{meant}`?")), ..warning }
        };
        self.unknown.drain(mark..).map(warning).collect()
    }
}
