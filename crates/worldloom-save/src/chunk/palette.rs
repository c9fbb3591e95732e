//! The blocks, fillers, rotations or fluids of a section: a list of those that occur, and for each cell a place in it.

use std::hash::Hash;

use super::Numbered;
use super::bytes::{Bytes, write_name};
use super::cells::{Cells, Packing};
use super::runs::Layers;
use crate::Cause;
use crate::error::refuse;

/// Those of the kinds 1, 2 and 3, with the most entries that each can number. The kind 0 has no entries and no cells.
const KINDS: [(Packing, usize); 3] = [(Packing::HighFirst, 16), (Packing::Byte, 256), (Packing::Word, 1 << 16)];

pub trait Key<'a>: Copy + Eq + Hash {
    /// What every cell of the kind 0 holds.
    const NONE: Self;

    fn write(self, out: &mut Vec<u8>) -> Result<(), Cause>;

    fn read(bytes: &mut Bytes<'a>) -> Result<Self, Cause>;
}

impl<'a> Key<'a> for &'a str {
    const NONE: Self = "Empty";

    fn write(self, out: &mut Vec<u8>) -> Result<(), Cause> {
        write_name(out, self)
    }

    fn read(bytes: &mut Bytes<'a>) -> Result<Self, Cause> {
        bytes.name()
    }
}

macro_rules! number_keys {
    ($($number:ty),*) => {$(
        impl Key<'_> for $number {
            const NONE: Self = 0;

            fn write(self, out: &mut Vec<u8>) -> Result<(), Cause> {
                out.extend(self.to_be_bytes());
                Ok(())
            }

            fn read(bytes: &mut Bytes) -> Result<Self, Cause> {
                bytes.array().map(Self::from_be_bytes)
            }
        }
    )*};
}
number_keys!(u8, u16);

/// Writes the kind 0 where that will do, and otherwise [the cells](write_cells). Tells whether it wrote those.
pub fn write<'a, K: Key<'a>>(out: &mut Vec<u8>, layers: &Layers, key_of: impl Fn(usize) -> K) -> Result<bool, Cause> {
    if layers.used().all(|(material, _)| key_of(material) == K::NONE) {
        out.push(0);
        return Ok(false);
    }
    write_cells(out, layers, key_of).map(|()| true)
}

pub fn write_cells<'a, K: Key<'a>>(
    out: &mut Vec<u8>,
    layers: &Layers,
    key_of: impl Fn(usize) -> K,
) -> Result<(), Cause> {
    let (mut keys, mut ids, mut uses) = (Numbered::new(), vec![0; layers.counts.len()], Vec::<u16>::new());
    for (material, count) in layers.used() {
        let id = keys.number(key_of(material));
        uses.resize(keys.values.len(), 0);
        (ids[material], uses[id]) = (id as u16, uses[id] + count);
    }
    let kind = KINDS.partition_point(|&(_, most)| most < uses.len());
    let packing = KINDS[kind].0;
    out.push(kind as u8 + 1);
    out.extend((uses.len() as u16).to_be_bytes());
    for (id, (key, uses)) in keys.values.into_iter().zip(uses).enumerate() {
        if packing == Packing::Word { (id as u16).write(out) } else { (id as u8).write(out) }?;
        key.write(out)?;
        uses.write(out)?;
    }
    packing.write(out, layers, &ids);
    Ok(())
}

pub struct Palette<'a, K> {
    by_id: Vec<Option<K>>,
    pub cells: Cells<'a>,
}

impl<'a, K: Key<'a>> Default for Palette<'a, K> {
    fn default() -> Self {
        Self { by_id: vec![Some(K::NONE)], cells: Cells::default() }
    }
}

impl<'a, K: Key<'a>> Palette<'a, K> {
    pub fn read(bytes: &mut Bytes<'a>) -> Result<Self, Cause> {
        let (packing, most) = match bytes.u8()? {
            0 => return Ok(Self::default()),
            kind @ 1..=3 => KINDS[usize::from(kind) - 1],
            kind => refuse!("there is no palette of the kind {kind}"),
        };
        let mut by_id = vec![None; most];
        for _ in 0..bytes.u16()? {
            let id = if packing == Packing::Word { bytes.u16()? } else { bytes.u8()?.into() };
            let Some(entry) = by_id.get_mut(usize::from(id)) else { refuse!("a palette of {most} has the id {id}") };
            *entry = Some(K::read(bytes)?);
            let _uses = bytes.u16()?;
        }
        Ok(Self { by_id, cells: packing.read(bytes)? })
    }

    pub fn get(&self, cell: usize) -> Result<K, Cause> {
        let id = self.cells.get(cell);
        self.by_id[usize::from(id)].ok_or_else(|| Cause::new(format_args!("the id {id} is not in its palette")))
    }
}
