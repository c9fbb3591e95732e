//! A chunk's document with one part replaced, which the first byte chooses. Compression hides these from `regions`.

#![no_main]

use std::iter::repeat_n;
use std::sync::{Arc, LazyLock};

use bson::Binary;
use bson::raw::{RawArrayBuf, RawBson, RawBsonRef, RawDocumentBuf};
use worldloom_engine::{Assembly, ChunkPos};
use worldloom_pack::{Assets, LoadOptions};
use worldloom_save::{Differences, Encoder, Stored};

const PARTS: [&str; 9] = [
    "/Components/ChunkColumn/Sections/0/Components/Block/Data",
    "/Components/ChunkColumn/Sections/0/Components/Fluid/Data",
    "/Components/ChunkColumn/Sections/0/Components/BlockPhysics/Data",
    "/Components/BlockChunk/Data",
    "/Components/EnvironmentChunk/Data",
    "/Components/BlockComponentChunk/BlockComponents",
    "/Components/EntityChunk/Entities",
    "/Components/ChunkColumn/Sections/0/Components/Block",
    "/Components",
];

static AIR: LazyLock<RawDocumentBuf> = LazyLock::new(|| {
    let encoder = Encoder::new(Arc::new(Assets::load(Vec::new(), &LoadOptions::default())), 0);
    let stored = encoder.encode(&Assembly::default().finish(ChunkPos::default()).unwrap()).unwrap();
    RawDocumentBuf::from_bytes(stored.document().unwrap()).unwrap()
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&part, bytes)) = input.split_first() else { return };
    let document = replaced(RawBsonRef::Document(&AIR), "", PARTS[usize::from(part) % PARTS.len()], bytes);
    let stored = Stored::compress(document.as_document().unwrap().as_bytes()).unwrap();
    if let Ok(saved) = stored.decode(ChunkPos::default()) {
        assert_eq!(Differences::between(&saved.chunk, &saved, None), Differences::default());
    }
});

/// `value` lies at `path`.
fn replaced(value: RawBsonRef, path: &str, part: &str, bytes: &[u8]) -> RawBson {
    let inner = |key: &str, value| replaced(value, &format!("{path}/{key}"), part, bytes);
    match value {
        RawBsonRef::Binary(old) if path == part => Binary { subtype: old.subtype, bytes: unpacked(bytes) }.into(),
        RawBsonRef::Document(_) if path == part => document(bytes).into(),
        RawBsonRef::Array(_) if path == part => RawArrayBuf::from_iter([document(bytes)]).into(),
        RawBsonRef::Document(members) if part.starts_with(path) => {
            RawDocumentBuf::from_iter(members.iter().flatten().map(|(key, it)| (key, inner(key.as_str(), it)))).into()
        }
        RawBsonRef::Array(items) if part.starts_with(path) => {
            let items = items.into_iter().flatten().enumerate();
            RawArrayBuf::from_iter(items.map(|(index, item)| inner(&index.to_string(), item))).into()
        }
        _ => value.into(),
    }
}

/// Of these elements, which are not checked.
fn document(elements: &[u8]) -> RawDocumentBuf {
    RawDocumentBuf::from_bytes([&(elements.len() as i32 + 5).to_le_bytes(), elements, &[0]].concat()).unwrap()
}

/// A byte from 0xf0 up stands for 1 to 32,768 copies of the next, so that a short input can fill a section's cells.
fn unpacked(bytes: &[u8]) -> Vec<u8> {
    let (mut bytes, mut unpacked) = (bytes.iter().copied(), Vec::new());
    while let Some(byte) = bytes.next().filter(|_| unpacked.len() < 1 << 18) {
        match byte {
            0xf0.. => unpacked.extend(repeat_n(bytes.next().unwrap_or(0), 1 << (byte & 15))),
            _ => unpacked.push(byte),
        }
    }
    unpacked
}
