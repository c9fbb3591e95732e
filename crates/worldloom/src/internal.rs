//! For worldloom's own command line. Not part of the API: anything here can change in any release.

use std::sync::Arc;

use worldloom_engine::Generator;
use worldloom_pack::{Assets, Pack};

use crate::{Diagnostic, Error, Packs, World};

pub fn demo_pack() -> Pack {
    crate::packs::demo_pack()
}

pub fn packs(assets: Arc<Assets>) -> Packs {
    Packs(assets)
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
