//! The data of `BlockChunk`: a height and a tint for each column. Unlike all else, it is little-endian.

use worldloom_engine::{Assembly, Chunk};

use super::bytes::Bytes;
use super::runs::Runs;
use super::{COLUMNS, Numbered, columns};
use crate::Cause;
use crate::error::refuse;

const BITS: usize = 10;
const PACKED_BYTES: usize = COLUMNS * BITS / 8;

pub fn write(chunk: &Chunk, runs: &Runs) -> Vec<u8> {
    let needs_physics = 0;
    let mut out = vec![needs_physics];
    let height = |column| runs.column(column).rfind(|(_, it)| it.is_roof).map_or(0, |(heights, _)| heights.end - 1);
    write_values(&mut out, (0..COLUMNS).map(|column| (height(column) as u16).to_le_bytes()));
    write_values(&mut out, columns().map(|(x, z)| chunk.column(x, z).tint().argb().to_le_bytes()));
    out
}

/// Heights follow from the blocks, so only the tints are kept.
pub fn read(mut bytes: Bytes, into: &mut Assembly) -> Result<(), Cause> {
    let _needs_physics = bytes.u8()?;
    let _heights = read_values::<2>(&mut bytes)?;
    let (tints, packed) = read_values(&mut bytes)?;
    for column in 0..COLUMNS {
        let (byte, shift) = (column * BITS / 8, column * BITS % 8);
        let index = usize::from(u16::from_le_bytes([packed[byte], packed[byte + 1]]) >> shift) % (1 << BITS);
        let Some(&tint) = tints.get(index) else { refuse!("the tint {index} is not in its list") };
        into.tint(column, u32::from_le_bytes(tint));
    }
    Ok(())
}

/// A list of the values that occur, and then each column's place in it.
fn write_values<const N: usize>(out: &mut Vec<u8>, values: impl Iterator<Item = [u8; N]>) {
    let (mut list, mut packed) = (Numbered::new(), [0; PACKED_BYTES]);
    for (column, value) in values.enumerate() {
        let (byte, shift) = (column * BITS / 8, column * BITS % 8);
        let [low, high] = ((list.number(value) as u16) << shift).to_le_bytes();
        (packed[byte], packed[byte + 1]) = (packed[byte] | low, high);
    }
    out.extend((list.values.len() as u16).to_le_bytes());
    out.extend(list.values.as_flattened());
    out.extend((PACKED_BYTES as u32).to_le_bytes());
    out.extend(packed);
}

fn read_values<'a, const N: usize>(bytes: &mut Bytes<'a>) -> Result<(&'a [[u8; N]], &'a [u8]), Cause> {
    let count = u16::from_le_bytes(bytes.array()?);
    let list = bytes.arrays(count.into())?;
    match u32::from_le_bytes(bytes.array()?) as usize {
        PACKED_BYTES => Ok((list, bytes.take(PACKED_BYTES)?)),
        other => refuse!("its columns take {other} bytes, not {PACKED_BYTES}"),
    }
}
