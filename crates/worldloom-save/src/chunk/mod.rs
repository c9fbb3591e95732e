//! One chunk as the game stores it. Each part's writer and reader share a file.
//!
//! Both work on changes, not on blocks: a layer of 32 × 32 cells is written as a copy of the one below with a few cells
//! replaced, and only the cells that differ from those below are looked up when it is read.

mod bytes;
mod cells;
mod columns;
pub(crate) mod components;
mod environments;
mod palette;
mod read;
pub(crate) mod runs;
mod section;
mod ticking;
mod write;

use std::cell::RefCell;
use std::io;

pub use read::Saved;
use worldloom_engine::{CHUNK_SIZE, ChunkPos, HEIGHT};
pub use write::Encoder;
use zstd::bulk::{Compressor, Decompressor};

use crate::error::refuse;
use crate::{Cause, limits};

/// A column's number is 32·z + x.
const COLUMNS: usize = CHUNK_SIZE * CHUNK_SIZE;
/// The layers of a section. A cell's number in it is 1024·y + its column's.
const LAYERS: usize = 32;
const SECTIONS: usize = HEIGHT / LAYERS;

const BLOCK_VERSION: i32 = 6;
const BLOCK_CHUNK_VERSION: i32 = 3;

/// The game's own level of compression.
const LEVEL: i32 = 3;

thread_local! {
    static COMPRESSOR: RefCell<Compressor<'static>> = RefCell::new(Compressor::new(LEVEL).expect("the level is valid"));
    static DECOMPRESSOR: RefCell<Decompressor<'static>> = RefCell::default();
}

/// A chunk's document, compressed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    /// What the document's length is said to be, which is within the limit.
    pub(crate) length: usize,
    pub(crate) frame: Vec<u8>,
}

impl Stored {
    pub fn compress(document: &[u8]) -> Result<Self, Cause> {
        let frame = COMPRESSOR.with_borrow_mut(|compressor| compressor.compress(document)).map_err(Cause::new)?;
        if document.len().max(frame.len()) > limits::CHUNK_BYTES {
            refuse!("it has {} bytes, and worldloom's limit is {} MiB", document.len(), limits::CHUNK_BYTES >> 20);
        }
        // The compressor leaves room for the worst case, and many of these wait to be written.
        Ok(Self { length: document.len(), frame: frame.as_slice().into() })
    }

    pub fn document(&self) -> Result<Vec<u8>, Cause> {
        let failed = |error: io::Error| Cause::new(format_args!("it cannot be decompressed: {error}"));
        let document = DECOMPRESSOR.with_borrow_mut(|it| it.decompress(&self.frame, self.length)).map_err(failed)?;
        if document.len() != self.length {
            refuse!("it claims {} bytes and holds {}", self.length, document.len());
        }
        Ok(document)
    }

    /// A chunk does not store its own position.
    pub fn decode(&self, position: ChunkPos) -> Result<Saved, Cause> {
        read::chunk(&self.document()?, position)
    }
}

/// The x and z of each column, in the order of their numbers.
pub(crate) fn columns() -> impl Iterator<Item = (usize, usize)> {
    (0..COLUMNS).map(|column| (column % CHUNK_SIZE, column / CHUNK_SIZE))
}

/// Numbers distinct values in the order in which they are met.
struct Numbered<T> {
    numbers: rustc_hash::FxHashMap<T, usize>,
    values: Vec<T>,
}

impl<T: Copy + Eq + std::hash::Hash> Numbered<T> {
    fn new() -> Self {
        Self { numbers: Default::default(), values: Vec::new() }
    }

    fn number(&mut self, value: T) -> usize {
        *self.numbers.entry(value).or_insert_with(|| {
            self.values.push(value);
            self.values.len() - 1
        })
    }
}
