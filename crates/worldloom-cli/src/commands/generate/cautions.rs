//! What an owner must know before chunks go into a world.

use worldloom::World;
use worldloom_pack::Code;

use crate::failure::{Failure, Outcome};
use crate::options::{Loaded, PackOptions};
use crate::output;

/// A seam between our land and the server's stays in a world for good, so it takes a decision.
pub fn check_grade(world: &World, is_accepted: bool) -> Outcome {
    if world.grade().is_exact() {
        return Ok(());
    }
    let doubt = "these blocks are not known to be the game's, so the server's own chunks may not join on";
    if !is_accepted {
        return Err(Failure::Input(format!("{doubt}; --approximate goes on all the same")));
    }
    output::warning(doubt);
    Ok(())
}

pub fn tell(Loaded { assets, .. }: &Loaded, packs: &PackOptions) {
    output::warning("the server must be stopped while this runs, as it keeps its region files open");
    if assets.registries().is_none() {
        output::note(
            "without the game's own pack (--game), heights count transparent blocks, fluid stays inside full blocks, \
             no block or fluid starts out ticking, and only prefabs give blocks their state",
        );
    }
    if packs.is_demo() {
        output::note("the server lacks the demo pack, and so cannot generate land that joins on");
    } else if assets.preview().is_some() || assets.diagnostics.iter().any(|it| it.code == Code::Shorthand) {
        output::note("the server cannot read loose files or shorthand; give it what `worldloom convert` makes of them");
    }
}
