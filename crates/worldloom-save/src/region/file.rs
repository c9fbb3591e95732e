//! A region's file: a header, the first segment of each slot's chunk, and the segments.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::SLOTS;
use crate::error::{refuse, unreadable};
use crate::{Cause, Stored, limits};

const MAGIC: &[u8; 20] = b"HytaleIndexedStorage";
const VERSION: u32 = 1;
const SEGMENT_BYTES: u32 = 4096;
/// The magic text and three numbers, and then the index.
const HEAD_BYTES: usize = 32 + 4 * SLOTS;
/// The two lengths before a chunk's frame.
const LENGTHS_BYTES: u64 = 8;

/// It can be read from many threads. By default it has no chunks.
#[derive(Default)]
pub struct RegionFile(Option<(Mutex<File>, Vec<Slot>)>);

/// Nothing if the chunk is absent.
type Slot = Option<Result<Extent, Cause>>;

/// Where a chunk's frame lies, which is within the file.
#[derive(Clone, Copy)]
struct Extent {
    start: u64,
    frame_bytes: usize,
    document_bytes: usize,
}

impl RegionFile {
    /// A file that does not exist has no chunks, nor has an empty one.
    pub fn open(path: &Path) -> Result<Self, Cause> {
        let size = match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => 0,
            Err(error) => return Err(unreadable(error)),
            Ok(found) if !found.is_file() => refuse!("it is not a file"),
            Ok(found) => found.len(),
        };
        if size == 0 {
            return Ok(Self::default());
        }
        let mut file = File::open(path).map_err(unreadable)?;
        let slots = read_slots(&mut file)?;
        Ok(Self(Some((Mutex::new(file), slots))))
    }

    fn slot(&self, slot: usize) -> Option<&Result<Extent, Cause>> {
        self.0.as_ref()?.1[slot].as_ref()
    }

    /// A damaged chunk counts.
    pub fn has(&self, slot: usize) -> bool {
        self.slot(slot).is_some()
    }

    /// Why a chunk's bytes cannot be found.
    pub fn damage(&self, slot: usize) -> Option<&Cause> {
        self.slot(slot)?.as_ref().err()
    }

    pub fn read(&self, slot: usize) -> Result<Option<Stored>, Cause> {
        let (Some((file, _)), Some(extent)) = (&self.0, self.slot(slot)) else { return Ok(None) };
        let Extent { start, frame_bytes, document_bytes } = extent.clone()?;
        let mut frame = vec![0; frame_bytes];
        read_at(&mut file.lock().unwrap_or_else(PoisonError::into_inner), start, &mut frame)?;
        Ok(Some(Stored { length: document_bytes, frame }))
    }
}

fn read_slots(file: &mut File) -> Result<Vec<Slot>, Cause> {
    let (mut head, size) = ([0; HEAD_BYTES], file.metadata().map_err(unreadable)?.len());
    read_at(file, 0, &mut head)?;
    let Some(numbers) = head.strip_prefix(MAGIC) else { refuse!("it is not a region file") };
    let numbers: Vec<_> = numbers.as_chunks().0.iter().map(|&number| u32::from_be_bytes(number)).collect();
    let (segment_bytes, index) = match &numbers[..] {
        &[VERSION, slots, segment_bytes @ 1..0x8000_0000, ref index @ ..] if slots as usize == SLOTS => {
            (u64::from(segment_bytes), index)
        }
        [VERSION, ..] => refuse!("its header is damaged: it claims {} slots of {} bytes", numbers[1], numbers[2]),
        _ => refuse!("it has version {}, and worldloom reads version {VERSION}", numbers[0]),
    };
    let offset = |segment: u32| HEAD_BYTES as u64 + u64::from(segment - 1) * segment_bytes;
    let mut taken: Vec<_> = index.iter().copied().filter(|&segment| segment != 0).collect();
    taken.sort_unstable();
    let extent = |&segment: &u32| {
        (segment != 0).then(|| {
            let next = taken.get(taken.partition_point(|&other| other < segment) + 1);
            read_extent(file, offset(segment), next.map(|&next| offset(next)), size)
        })
    };
    Ok(index.iter().map(extent).collect())
}

/// `next` is where the following chunk starts.
fn read_extent(file: &mut File, offset: u64, next: Option<u64>, size: u64) -> Result<Extent, Cause> {
    let (mut lengths, start) = ([[0; 4]; 2], offset + LENGTHS_BYTES);
    if start > size {
        refuse!("it lies beyond the end of the file");
    }
    read_at(file, offset, lengths.as_flattened_mut())?;
    let [document_bytes, frame_bytes] = lengths.map(|length| u32::from_be_bytes(length) as usize);
    let (most, end) = (document_bytes.max(frame_bytes), start + frame_bytes as u64);
    if most > limits::CHUNK_BYTES {
        refuse!("it claims {most} bytes, and worldloom's limit is {} MiB", limits::CHUNK_BYTES >> 20);
    }
    if end > size {
        refuse!("the file ends within it");
    }
    if next.is_some_and(|next| end > next) {
        refuse!("it shares its bytes with another chunk");
    }
    Ok(Extent { start, frame_bytes, document_bytes })
}

fn read_at(file: &mut File, offset: u64, bytes: &mut [u8]) -> Result<(), Cause> {
    file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(bytes)).map_err(|error| match error.kind() {
        io::ErrorKind::UnexpectedEof => Cause::new("it is cut short"),
        _ => unreadable(error),
    })
}

/// Writes chunks one after another, with no gaps.
pub struct RegionWriter<'a> {
    out: BufWriter<&'a File>,
    index: [u32; SLOTS],
    segments: u32,
}

impl<'a> RegionWriter<'a> {
    /// The file must be empty. Its header stays blank until it is finished.
    pub fn new(file: &'a File) -> io::Result<Self> {
        let mut out = BufWriter::with_capacity(256 << 10, file);
        out.write_all(&[0; HEAD_BYTES])?;
        Ok(Self { out, index: [0; SLOTS], segments: 0 })
    }

    /// Gives the bytes that the chunk takes in the file.
    pub fn add(&mut self, slot: usize, chunk: &Stored) -> io::Result<u64> {
        let used = LENGTHS_BYTES + chunk.frame.len() as u64;
        let taken = used.next_multiple_of(SEGMENT_BYTES.into());
        self.out.write_all([chunk.length, chunk.frame.len()].map(|it| (it as u32).to_be_bytes()).as_flattened())?;
        self.out.write_all(&chunk.frame)?;
        self.out.write_all(&[0; SEGMENT_BYTES as usize][..(taken - used) as usize])?;
        self.index[slot] = self.segments + 1;
        self.segments += (taken / u64::from(SEGMENT_BYTES)) as u32;
        Ok(taken)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.out.rewind()?;
        self.out.write_all(MAGIC)?;
        for number in [VERSION, SLOTS as u32, SEGMENT_BYTES].into_iter().chain(self.index) {
            self.out.write_all(&number.to_be_bytes())?;
        }
        self.out.flush()
    }
}
