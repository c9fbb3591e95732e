//! Chunks and region files that are damaged, or in another layout.

use std::fs;

use bson::{Bson, Document, doc};
use fastrand::Rng;
use worldloom_engine::ChunkPos;
use worldloom_save::{Cause, Reader, RegionPos, Saved, Stored, WorldFolder};

use crate::{block, chunk_of, encoder, random};

const ORIGIN: ChunkPos = ChunkPos { x: 0, z: 0 };

fn stone() -> Stored {
    encoder(&[]).encode(&chunk_of([([1, 2, 3], block("Stone"))])).unwrap()
}

/// Reads a chunk with one value set or removed. `path` is below its `Components`.
fn edited(path: &str, value: Option<Bson>) -> Result<Saved, Cause> {
    let mut root = Bson::from(Document::from_reader(&stone().document().unwrap()[..]).unwrap());
    let keys: Vec<_> = ["Components"].into_iter().chain(path.split('/')).collect();
    let (last, keys) = keys.split_last().unwrap();
    let parent = keys.iter().fold(&mut root, |parent, key| match parent {
        Bson::Array(items) => &mut items[key.parse::<usize>().unwrap()],
        parent => parent.as_document_mut().unwrap().get_mut(key).unwrap(),
    });
    match value {
        Some(value) => parent.as_document_mut().unwrap().insert(*last, value),
        None => parent.as_document_mut().unwrap().remove(last),
    };
    Stored::compress(&root.as_document().unwrap().to_vec().unwrap()).unwrap().decode(ORIGIN)
}

#[test]
fn another_layout_is_refused_by_component_and_version() {
    let deep = (0..101).fold(doc! {}, |inner, _| doc! { "a": inner });
    let large = doc! { "a": "x".repeat(4 << 20) };
    for (path, value, expected) in [
        (
            "ChunkColumn/Sections/3/Components/Block/Version",
            Some(7.into()),
            "section 3: `Block` has version 7, a later",
        ),
        ("ChunkColumn/Sections/0/Components/Block/Version", None, "section 0: `Block` has version 0, an older"),
        ("BlockChunk/Version", Some(4.into()), "`BlockChunk` has version 4, a later"),
        ("EnvironmentChunk", None, "it has no `EnvironmentChunk`, so it is in a later layout"),
        ("ChunkColumn/Sections", Some(Bson::Array(Vec::new())), "it does not have 10 sections"),
        ("BlockComponentChunk/BlockComponents/327680", Some(doc! {}.into()), "not the number of a block"),
        ("BlockComponentChunk/BlockComponents/0", Some(deep.into()), "nests deeper than worldloom's limit of 100"),
        ("BlockComponentChunk/BlockComponents/0", Some(large.into()), "worldloom's limit is 4 MiB"),
    ] {
        let cause = edited(path, value).unwrap_err().to_string();
        assert!(cause.contains(expected), "{path}: {cause}");
    }
}

#[test]
fn what_the_server_may_leave_out_or_add_is_accepted() {
    for (path, value, name, is_complete) in [
        ("EntityChunk", None, "Stone", false),
        ("BlockComponentChunk", None, "Stone", false),
        ("ChunkColumn/Sections/0/Components/Block", None, "Empty", true),
        ("ChunkColumn/Sections/0/Components/Fluid", None, "Stone", true),
        ("ChunkColumn/Sections/0/Components/BlockPhysics", None, "Stone", true),
        ("OfSomeMod", Some(doc! { "Version": 9 }.into()), "Stone", true),
    ] {
        let saved = edited(path, value).unwrap();
        assert_eq!((saved.chunk.block(1, 2, 3).name(), saved.is_complete), (name, is_complete), "{path}");
    }
}

#[test]
fn random_damage_to_a_document_gives_a_chunk_or_a_cause() {
    let mut rng = Rng::with_seed(1);
    let documents =
        [stone(), encoder(&[]).encode(&random::draw(&mut rng).chunk).unwrap()].map(|it| it.document().unwrap());
    let mut refused = 0;
    for round in 0..300 {
        let mut document = documents[usize::from(round % 30 == 0)].clone();
        // Lengths and kinds come soon after a key, and most else is cells.
        let keys: Vec<_> = (0..document.len() - 64).filter(|&at| document[at..].starts_with(b"Data\0")).collect();
        for _ in 0..rng.u8(1..4) {
            let byte = rng.choice([0, 1, 3, 0x7f, 0x80, 0xff]).unwrap();
            document[rng.choice(&keys).unwrap() + rng.usize(..48)] = byte;
        }
        refused += u32::from(Stored::compress(&document).unwrap().decode(ORIGIN).is_err());
    }
    assert!((100..300).contains(&refused), "{refused}");
}

#[test]
fn a_damaged_region_names_each_chunk_that_is_lost() {
    const INDEX: usize = 32;
    const FIRST: usize = INDEX + 4096;

    let desk = tempfile::tempdir().unwrap();
    let (folder, path) = (WorldFolder::new(desk.path()).unwrap(), desk.path().join("chunks/0.0.region.bin"));
    fs::create_dir(desk.path().join("chunks")).unwrap();
    let chunks = [ORIGIN, ChunkPos::new(1, 0)];
    let region = folder.try_lock(RegionPos::containing(ORIGIN)).unwrap().unwrap();
    region.write(chunks.map(|chunk| (chunk, Ok(stone()))).into_iter(), drop).unwrap();
    let whole = fs::read(&path).unwrap();
    assert_eq!(whole[..INDEX + 8], *b"HytaleIndexedStorage\0\0\0\x01\0\0\x04\0\0\0\x10\0\0\0\0\x01\0\0\0\x02");

    let with = |at: usize, number: u32| [&whole[..at], &number.to_be_bytes(), &whole[at + 4..]].concat();
    let frame_bytes = u32::from_be_bytes(*whole[FIRST + 4..].first_chunk().unwrap()) as usize;
    for (bytes, expected) in [
        (whole[..FIRST + 4096 + 8 + frame_bytes].to_vec(), ["", ""]),
        (whole[..FIRST + 4096 + 20].to_vec(), ["", "chunk 1,0: the file ends within it"]),
        (whole[..100].to_vec(), ["0.0.region.bin: it is cut short"; 2]),
        (with(0, 0), ["it is not a region file"; 2]),
        (with(20, 2), ["it has version 2, and worldloom reads version 1"; 2]),
        (with(24, u32::MAX), ["it claims 4294967295 slots"; 2]),
        (with(28, 0), ["slots of 0 bytes"; 2]),
        (with(INDEX, u32::MAX), ["chunk 0,0: it lies beyond the end of the file", ""]),
        (with(FIRST, u32::MAX), ["it claims 4294967295 bytes, and worldloom's limit is 64 MiB", ""]),
        (with(FIRST, 60 << 20), ["it claims 62914560 bytes and holds", ""]),
        (with(FIRST, 10), ["it cannot be decompressed", ""]),
        (with(FIRST + 4, 5000), ["it shares its bytes with another chunk", ""]),
        (with(FIRST + 8, 0), ["it cannot be decompressed", ""]),
    ] {
        fs::write(&path, bytes).unwrap();
        let reader = Reader::new(folder.clone()).unwrap();
        for (chunk, expected) in chunks.into_iter().zip(expected) {
            let error = reader.chunk(chunk).err().map(|error| error.to_string()).unwrap_or_default();
            assert!(error.contains(expected) && error.is_empty() == expected.is_empty(), "{error:?}, not {expected:?}");
        }
    }
}
