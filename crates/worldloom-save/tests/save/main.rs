//! Chunks and region files, held to a plain reader of the format that shares no code with the crate.

mod comparing;
mod damage;
mod finishing;
mod plain;
mod random;

use std::sync::Arc;

use worldloom_engine::{Assembly, Chunk, ChunkPos, Contents};
use worldloom_pack::{Assets, LoadOptions, Pack};
use worldloom_save::Encoder;

const AIR: Contents =
    Contents { block: "Empty", rotation: 0, filler: 0, support: 0, state: None, fluid: "Empty", level: 0 };
const SEED: i64 = 0x1_8000_0001;

fn block(block: &str) -> Contents<'_> {
    Contents { block, ..AIR }
}

/// For a pack of these files.
fn encoder(files: &[(&str, &str)]) -> Encoder {
    Encoder::new(Arc::new(assets(files)), SEED)
}

fn assets(files: &[(&str, &str)]) -> Assets {
    let pack = Pack::from_files("pack", files.iter().map(|&(path, text)| (path.into(), text.into())));
    Assets::load(vec![pack], &LoadOptions::default())
}

fn cell([x, y, z]: [usize; 3]) -> usize {
    1024 * y + 32 * z + x
}

/// Air, but for these cells.
fn chunk_of<'a>(cells: impl IntoIterator<Item = ([usize; 3], Contents<'a>)>) -> Chunk {
    let mut all = vec![AIR; 320 * 1024];
    cells.into_iter().for_each(|(at, contents)| all[cell(at)] = contents);
    assembly_of(&all).finish(ChunkPos::new(0, 0)).unwrap()
}

fn assembly_of<'a>(cells: &[Contents<'a>]) -> Assembly<'a> {
    let mut assembly = Assembly::default();
    for (cell, &contents) in cells.iter().enumerate() {
        if cell < 1024 || cells[cell - 1024] != contents {
            assembly.fill(cell % 1024, cell / 1024, contents);
        }
    }
    assembly
}
