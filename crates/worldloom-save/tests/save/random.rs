//! Seeded random chunks, written and read back.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use bson::{Document, doc};
use fastrand::Rng;
use serde_json::json;
use worldloom_engine::{Chunk, ChunkPos, Contents};
use worldloom_save::Differences;

use crate::plain::{Plain, component};
use crate::{AIR, assembly_of, encoder};

static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| (0..700).map(|number| format!("Näme_{number}")).collect());
const STATES: [&str; 2] = [r#"{"Components":{}}"#, r#"{"Components":{"Sign":{"Text":"a\"b","Lines":[1,2.0]}}}"#];
/// On both sides of where a palette changes its kind.
const VARIETIES: [usize; 9] = [0, 1, 2, 15, 16, 17, 256, 257, 700];

pub struct Drawn {
    pub chunk: Chunk,
    cells: Vec<Contents<'static>>,
    tints: Vec<u32>,
    environments: Vec<&'static str>,
}

pub fn draw(rng: &mut Rng) -> Drawn {
    let cells: Vec<_> = (0..10).flat_map(|_| section(rng)).collect();
    let (mut assembly, most_tints) = (assembly_of(&cells), rng.choice([1, 5, u32::MAX]).unwrap());
    let tints: Vec<_> = (0..1024).map(|_| rng.u32(..most_tints) ^ 0xff5b_9e28).collect();
    let mut environments = Vec::new();
    for cell in 0..cells.len() {
        let is_new = cell < 1024 || rng.u8(..100) == 0;
        environments.push(if is_new { NAMES[rng.usize(..4)].as_str() } else { environments[cell - 1024] });
        if is_new {
            assembly.environment(cell % 1024, cell / 1024, environments[cell]);
        }
    }
    tints.iter().enumerate().for_each(|(column, &tint)| assembly.tint(column, tint));
    for index in 0..rng.u8(..4) {
        let entity = json!({ "Components": { "Transform": {}, "Number": index } });
        assembly.entity([(); 3].map(|()| rng.f64() * 64.0 - 32.0), &entity.to_string());
    }
    let chunk = assembly.finish(ChunkPos::new(rng.i32(-99..99), rng.i32(-99..99))).unwrap();
    Drawn { chunk, cells, tints, environments }
}

fn section(rng: &mut Rng) -> Vec<Contents<'static>> {
    let [blocks, fluids, fillers, rotations] = [(); 4].map(|()| rng.choice(VARIETIES).unwrap());
    let (has_air, has_support) = (rng.bool(), rng.bool());
    let material = |number: usize| {
        let (mut contents, pick) = (AIR, |variety: usize| number % variety.max(1));
        if blocks > 0 && !(has_air && pick(blocks) == 0) {
            contents.block = &NAMES[pick(blocks)];
            (contents.filler, contents.rotation) = (pick(fillers) as u16 * 41, pick(rotations.min(64)) as u8);
            contents.support = if has_support { rng.u8(..16) } else { 0 };
            contents.state = STATES.get(rng.usize(..400)).copied();
        }
        if pick(fluids) > 0 {
            (contents.fluid, contents.level) = (&NAMES[pick(fluids)], rng.u8(1..16));
        }
        contents
    };
    let materials: Vec<_> = (0..700).map(material).collect();
    let mut cells = Vec::new();
    for cell in 0..32 * 1024 {
        cells.push(if cell < 1024 || rng.u8(..8) == 0 { materials[rng.usize(..700)] } else { cells[cell - 1024] });
    }
    cells
}

fn each_chunk(mut check: impl FnMut(u64, Drawn)) {
    (0..12).for_each(|seed| check(seed, draw(&mut Rng::with_seed(seed))));
}

#[test]
fn what_is_written_is_in_the_layout_of_the_game() {
    let mut kinds = BTreeSet::new();
    each_chunk(|seed, Drawn { chunk, cells, tints, environments }| {
        let bytes = encoder(&[]).encode(&chunk).unwrap().document().unwrap();
        let document = Document::from_reader(&bytes[..]).unwrap();
        let plain = Plain::of(&document);
        assert!(cells.iter().map(|&cell| Contents { state: None, ..cell }).eq(plain.cells), "seed {seed}");
        assert!(plain.tints == tints && plain.environments == environments, "seed {seed}");
        let height =
            |column: usize| (0..320).rfind(|&y| cells[1024 * y as usize + column].block != "Empty").unwrap_or(0);
        assert!((0..1024).map(height).eq(plain.heights), "seed {seed}");
        assert_eq!((plain.migrations, plain.ticking), ([11].into(), [].into()));

        let bags = [doc! {}, doc! { "Sign": { "Text": "a\"b", "Lines": [1, 2.0] } }];
        let bag = |text| Some(doc! { "Components": &bags[STATES.iter().position(|&state| Some(state) == text)?] });
        let states = cells.iter().enumerate().filter_map(|(cell, it)| Some((cell.to_string(), bag(it.state)?.into())));
        assert_eq!(
            component(&document, "BlockComponentChunk"),
            &doc! { "BlockComponents": Document::from_iter(states) }
        );

        let entities = component(&document, "EntityChunk").get_array("Entities").unwrap();
        assert_eq!(entities.len(), chunk.entities().count());
        for entity in chunk.entities() {
            let [x, y, z] = entity.position();
            let components = doc! {
                "Transform": { "Position": { "X": x, "Y": y, "Z": z } },
                "Number": entity.index() as i32,
                "FromWorldGen": { "WorldGenId": i32::MIN + 1 },
            };
            assert!(entities.contains(&doc! { "Components": components }.into()), "seed {seed}: {entities:?}");
        }
        kinds.extend(plain.kinds);
    });
    // There are only 64 rotations, so they never need the last kind.
    assert_eq!(kinds.len(), 4 * 4 - 1, "{kinds:?}");
}

#[test]
fn what_is_written_reads_back() {
    let without_origins = |chunk: &Chunk| -> Vec<String> {
        chunk.dump().lines().map(|line| line.split('#').next().unwrap().to_owned()).collect()
    };
    each_chunk(|seed, Drawn { chunk, cells, .. }| {
        let stored = encoder(&[]).encode(&chunk).unwrap();
        let saved = stored.decode(chunk.position()).unwrap();
        assert!(without_origins(&saved.chunk) == without_origins(&chunk), "seed {seed}");
        for (cell, contents) in cells.iter().enumerate().filter(|(_, contents)| contents.state.is_some()) {
            assert_eq!(saved.chunk.block(cell % 32, cell / 1024, cell / 32 % 32).state(), contents.state);
        }
        assert_eq!(Differences::between(&chunk, &saved, None), Differences::default());
        assert!(encoder(&[]).encode(&saved.chunk).unwrap() == stored, "seed {seed}");
    });
}
