//! A pack's `manifest.json`.

use std::sync::Arc;

use super::{Pack, Role};
use crate::{Json, Member, SourceFile, Value};

pub const MANIFEST: &str = "manifest.json";

/// The id of the game's own pack.
pub const GAME: &str = "Hytale:Hytale";

pub struct Manifest {
    pub file: Arc<SourceFile>,
}

impl Manifest {
    /// Nothing if the pack has none that can be read.
    pub fn of(pack: &Pack) -> Option<Self> {
        let file = matches!(pack.role, Role::Pack).then(|| pack.source(0, MANIFEST, &mut Vec::new()))?;
        file.tree()?.is_object().then_some(Self { file })
    }

    fn get(&self, key: &str) -> Option<&Json> {
        self.file.tree()?.get(key)
    }

    /// `Group:Name`.
    pub fn id(&self) -> Option<String> {
        let text = |key| self.get(key).and_then(Json::as_str);
        Some(format!("{}:{}", text("Group").unwrap_or_default(), text("Name")?))
    }

    pub fn server_version(&self) -> Option<&str> {
        self.get("ServerVersion")?.as_str()
    }

    pub fn is_set(&self, key: &str) -> bool {
        self.get(key).is_some_and(|flag| flag.value == Value::Bool(true))
    }

    /// The members of `Dependencies` or a key like it, whose own keys are ids of packs.
    pub fn packs(&self, key: &str) -> &[Member] {
        self.get(key).map_or(&[], Json::members)
    }
}

impl Pack {
    /// `Group:Name`, if it has a manifest.
    pub fn id(&self) -> Option<String> {
        Manifest::of(self)?.id()
    }
}
