//! For worldloom's own command line. Not part of the API: anything here can change in any release.

use std::sync::Arc;

use worldloom_engine::Generator;
use worldloom_pack::{Assets, Pack};

use crate::{Diagnostic, Error, Packs, World, WorldBuilder};

pub fn demo_pack() -> Pack {
    crate::packs::demo_pack()
}

pub fn packs(assets: Arc<Assets>) -> Packs {
    Packs(assets)
}

/// The packs as they read under the release of the chosen world, and why it is that release.
pub fn detected(chosen: &WorldBuilder) -> (Arc<Assets>, Option<&str>) {
    (chosen.packs.0.clone(), chosen.release_reason.as_deref())
}

pub fn generator(world: &World) -> &Arc<Generator> {
    &world.generator
}

pub fn diagnostic(diagnostic: &Diagnostic) -> &worldloom_pack::Diagnostic {
    &diagnostic.0
}

pub fn diagnostics(error: Error) -> Vec<worldloom_pack::Diagnostic> {
    error.0.into_iter().map(|diagnostic| diagnostic.0).collect()
}
