//! What a server's save may have otherwise than the generator, without that counting as a difference.

use worldloom_engine::{Assembly, Chunk, ChunkPos};
use worldloom_save::{Differences, Kind, Saved};

use crate::finishing::{GAME, wet};
use crate::{assets, block, chunk_of};

fn saved(chunk: Chunk) -> Saved {
    Saved { chunk, is_complete: true }
}

#[test]
fn fluid_may_be_gone_from_a_block_that_is_known_to_be_full() {
    let generated = chunk_of([([0, 5, 0], wet(block("Stone"))), ([0, 6, 0], wet(block("Reed")))]);
    let dry = saved(chunk_of([([0, 5, 0], block("STONE")), ([0, 6, 0], block("Reed"))]));
    for (pack, fluids) in [(GAME, 1), (&[], 2)] {
        let found = Differences::between(&generated, &dry, assets(pack).registries());
        assert_eq!([Kind::Blocks, Kind::Fluids].map(|kind| found.count(kind)), [0, fluids]);
    }
}

#[test]
fn an_environment_may_be_unknown_where_the_game_loses_its_name() {
    // The first column has caves below the height 100, and the second has one environment.
    let chunk = |top, second| {
        let mut assembly = Assembly::default();
        for (column, from, name) in [(0, 0, "Caves"), (0, 100, top), (1, 0, second)] {
            assembly.environment(column, from, name);
        }
        assembly.finish(ChunkPos::default()).unwrap()
    };
    for (second, count) in [("Caves", 0), ("Plains", 220)] {
        let found = Differences::between(&chunk("Plains", second), &saved(chunk("Unknown", second)), None);
        assert_eq!(found.count(Kind::Environments), count);
    }
}
