//! What stands in for the server's own finishing of a chunk, and how a prefab's components become BSON.

use std::collections::BTreeSet;

use bson::spec::BinarySubtype;
use bson::{Binary, Document, doc};
use worldloom_engine::{Chunk, Contents};

use crate::plain::{Plain, component};
use crate::{AIR, block, cell, chunk_of, encoder};

pub const GAME: &[(&str, &str)] = &[
    ("manifest.json", r#"{"Group": "Hytale", "Name": "Hytale"}"#),
    ("Server/Item/Items/Stone.json", r#"{"BlockType": {}}"#),
    ("Server/Item/Items/Reed.json", r#"{"BlockType": {"DrawType": "Model", "Opacity": "Transparent"}}"#),
    ("Server/Item/Items/Sapling.json", r#"{"Parent": "Reed", "BlockType": {"TickProcedure": {"Type": "Grow"}}}"#),
    ("Server/Item/Items/Crop.json", r#"{"BlockType": {"BlockEntity": {"Components": {"FarmingBlock": {}}}}}"#),
    ("Server/Item/Block/Migrations/0.json", "{}"),
    ("Server/Item/Block/Migrations/1.json", "{}"),
];

fn written(pack: &[(&str, &str)], chunk: &Chunk) -> Document {
    Document::from_reader(&encoder(pack).encode(chunk).unwrap().document().unwrap()[..]).unwrap()
}

pub fn wet(contents: Contents) -> Contents {
    Contents { fluid: "Water", level: 8, ..contents }
}

fn states(document: &Document) -> &Document {
    component(document, "BlockComponentChunk").get_document("BlockComponents").unwrap()
}

#[test]
fn the_registries_give_heights_drain_full_blocks_and_count_migrations() {
    let chunk = chunk_of([([0, 5, 0], wet(block("Stone"))), ([0, 6, 0], wet(block("Reed")))]);
    for (pack, height, levels, migrations) in [(GAME, 5, [0, 8], 2), (&[], 6, [8, 8], 11)] {
        let document = written(pack, &chunk);
        let plain = Plain::of(&document);
        assert_eq!(plain.heights[..2], [height, 0]);
        assert_eq!([5, 6].map(|y| plain.cells[cell([0, y, 0])].level), levels);
        assert_eq!(plain.migrations, [migrations].into());
    }
}

#[test]
fn blocks_with_a_procedure_tick_and_so_does_fluid_that_can_flow() {
    // A basin holds two cells of water, one above the other; `gap` is a reed in its wall.
    let basin = |x: usize, gap: Option<[usize; 3]>| {
        let walls = (0..27).map(move |it| [x - 1 + it % 3, 9 + it / 9, 4 + it / 3 % 3]).map(|at| (at, block("Stone")));
        walls.chain([10, 11].map(|y| ([x, y, 5], wet(AIR)))).chain(gap.map(|at| (at, block("Reed"))))
    };
    let basins = basin(2, None).chain(basin(6, Some([7, 11, 5]))).chain(basin(10, Some([10, 9, 5])));
    // The last is alone in its section, which needs a palette for its sake.
    let chunk = chunk_of(basins.chain([([3, 40, 3], block("Sapling")), ([9, 200, 9], wet(AIR))]));
    let expected = BTreeSet::from([[6, 11, 5], [10, 10, 5], [3, 40, 3], [9, 200, 9]].map(cell));
    assert_eq!(Plain::of(&written(GAME, &chunk)).ticking, expected);
    assert_eq!(Plain::of(&written(&[], &chunk)).ticking, [].into());
}

#[test]
fn fluid_at_the_border_ticks_as_the_next_chunk_is_not_known() {
    let layer = |y, contents| (0..1024).map(move |column| ([column % 32, y, column / 32], contents));
    let document = written(GAME, &chunk_of(layer(0, block("Stone")).chain(layer(1, wet(AIR)))));
    let ticking = Plain::of(&document).ticking;
    assert!(ticking.len() == 4 * 31 && ticking.contains(&cell([31, 1, 7])) && !ticking.contains(&cell([30, 1, 7])));
}

#[test]
fn a_block_gets_the_components_of_its_type_unless_it_has_its_own_or_is_a_filler() {
    let own = Contents {
        state: Some(r#"{"Components": {"FarmingBlock": {"SpreadRate": 0.5}, "Own": {}}}"#),
        ..block("Crop")
    };
    let chunk =
        chunk_of([([1, 0, 0], block("Crop")), ([2, 0, 0], Contents { filler: 1, ..block("Crop") }), ([3, 1, 1], own)]);
    let expected = doc! {
        "1": { "Components": { "FarmingBlock": { "SpreadRate": 0.0 } } },
        "1059": { "Components": { "FarmingBlock": { "SpreadRate": 0.0 }, "Own": {} } },
    };
    assert_eq!(states(&written(GAME, &chunk)), &expected);
    let expected = doc! { "1059": { "Components": { "FarmingBlock": { "SpreadRate": 0.5 }, "Own": {} } } };
    assert_eq!(states(&written(&[], &chunk)), &expected);
}

#[test]
fn a_number_keeps_its_kind_and_binary_is_decoded() {
    let state = r#"{"Components": {"A": [1, 1.0, 1e2, 2147483648, null, true, {"$binary": "AQI=", "$type": "80"}]}}"#;
    let chunk = chunk_of([([0; 3], Contents { state: Some(state), ..block("Stone") })]);
    let binary = Binary { subtype: BinarySubtype::UserDefined(0x80), bytes: vec![1, 2] };
    let expected = doc! { "0": { "Components": { "A": [1, 1.0, 100.0, 1i64 << 31, null, true, binary] } } };
    assert_eq!(states(&written(&[], &chunk)), &expected);
}

#[test]
fn what_a_save_cannot_hold_is_refused() {
    let refusal = |contents| encoder(&[]).encode(&chunk_of([([0; 3], contents)])).unwrap_err().to_string();
    let state = Some(r#"{"Components": {"a\u0000b": {}}}"#);
    assert_eq!(
        refusal(Contents { state, ..block("Sign") }),
        r#"the state of a `Sign`: BSON cannot hold the key "a\0b""#
    );
    let long = "x".repeat(1025);
    assert_eq!(refusal(block(&long)), "a name has 1025 bytes, and worldloom's limit is 1024");
}
