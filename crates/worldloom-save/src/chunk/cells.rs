//! A small number for each cell of a section.

use super::bytes::Bytes;
use super::runs::Layers;
use super::{COLUMNS, LAYERS};
use crate::Cause;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Packing {
    /// Two cells to a byte, with the even one in the high half.
    HighFirst,
    /// Likewise, in the low half.
    LowFirst,
    Byte,
    Word,
}

impl Packing {
    fn layer_bytes(self) -> usize {
        match self {
            Self::HighFirst | Self::LowFirst => COLUMNS / 2,
            Self::Byte => COLUMNS,
            Self::Word => COLUMNS * 2,
        }
    }

    fn shift(self, cell: usize) -> u8 {
        if cell.is_multiple_of(2) == (self == Self::HighFirst) { 4 } else { 0 }
    }

    /// `values` has the number of each material.
    pub fn write(self, out: &mut Vec<u8>, layers: &Layers, values: &[u16]) {
        let size = self.layer_bytes();
        let mut layer = vec![0; size];
        out.reserve(LAYERS * size);
        for starts in &layers.starts {
            for &(column, material) in starts {
                let (column, value) = (usize::from(column), values[material as usize]);
                match self {
                    Self::HighFirst | Self::LowFirst => {
                        let (pair, shift) = (&mut layer[column / 2], self.shift(column));
                        *pair = *pair & !(15 << shift) | (value as u8) << shift;
                    }
                    Self::Byte => layer[column] = value as u8,
                    Self::Word => layer[2 * column..][..2].copy_from_slice(&value.to_be_bytes()),
                }
            }
            out.extend_from_slice(&layer);
        }
    }

    pub fn read<'a>(self, bytes: &mut Bytes<'a>) -> Result<Cells<'a>, Cause> {
        Ok(Cells(Some((self, bytes.take(LAYERS * self.layer_bytes())?))))
    }

    /// A flag, and then the cells unless all are 0.
    pub fn write_optional(self, out: &mut Vec<u8>, layers: &Layers, values: &[u16]) {
        let has_any = layers.used().any(|(material, _)| values[material] != 0);
        out.push(has_any.into());
        if has_any {
            self.write(out, layers, values);
        }
    }

    pub fn read_optional<'a>(self, bytes: &mut Bytes<'a>) -> Result<Cells<'a>, Cause> {
        if bytes.u8()? == 0 { Ok(Cells::default()) } else { self.read(bytes) }
    }
}

/// By default all are 0.
#[derive(Clone, Copy, Default)]
pub struct Cells<'a>(Option<(Packing, &'a [u8])>);

impl Cells<'_> {
    pub fn are_stored(self) -> bool {
        self.0.is_some()
    }

    pub fn get(self, cell: usize) -> u16 {
        match self.0 {
            None => 0,
            Some((Packing::Byte, bytes)) => bytes[cell].into(),
            Some((Packing::Word, bytes)) => u16::from_be_bytes([bytes[2 * cell], bytes[2 * cell + 1]]),
            Some((packing, bytes)) => (bytes[cell / 2] >> packing.shift(cell) & 15).into(),
        }
    }

    /// Marks the columns in which a layer differs from the one below it.
    pub fn mark_changes(self, layer: usize, changed: &mut [bool; COLUMNS]) {
        let Some((packing, bytes)) = self.0 else { return };
        let size = packing.layer_bytes();
        let words = |layer: usize| bytes[layer * size..][..size].as_chunks::<8>().0;
        let columns_in_word = 8 * COLUMNS / size;
        for (index, _) in words(layer).iter().zip(words(layer - 1)).enumerate().filter(|(_, (a, b))| a != b) {
            for (column, changed) in changed.iter_mut().enumerate().skip(index * columns_in_word).take(columns_in_word)
            {
                *changed |= self.get(layer * COLUMNS + column) != self.get((layer - 1) * COLUMNS + column);
            }
        }
    }
}
