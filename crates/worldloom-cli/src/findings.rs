//! What is wrong with the pack that an author works on.

use std::collections::BTreeSet;

use worldloom_pack::{Assets, Diagnostic, SourceFile};

/// What reading the last pack finds, and linking its worlds. A pack without one is linked as part of the others'.
pub fn of_last_pack(assets: &Assets) -> Vec<Diagnostic> {
    let is_ours = |file: &SourceFile| file.pack + 1 == assets.packs().len();
    let has_worlds = assets.worlds().any(|world| is_ours(&world.file));
    let worlds = assets.worlds().filter(|world| is_ours(&world.file) || !has_worlds);
    let linked = worlds.flat_map(|world| worldloom_engine::link(assets, &world.id, 0).findings);
    let mut seen = BTreeSet::new();
    let is_wanted = |found: &Diagnostic| {
        let place = found.origin.as_ref().map(|origin| (origin.file.path.clone(), origin.span));
        found.origin.as_ref().is_none_or(|origin| is_ours(&origin.file)) && seen.insert((place, found.message.clone()))
    };
    assets.diagnostics.iter().cloned().chain(linked).filter(is_wanted).collect()
}
