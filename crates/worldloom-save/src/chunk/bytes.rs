//! The numbers and names within a component's data. Numbers are big-endian unless a name says otherwise.

use crate::error::refuse;
use crate::{Cause, limits};

/// What is left to read. No length that it is told makes it take memory.
pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Cause> {
        self.0.split_off(..count).ok_or_else(|| Cause::new("its data ends early"))
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Cause> {
        Ok(self.arrays(1)?[0])
    }

    pub fn arrays<const N: usize>(&mut self, count: usize) -> Result<&'a [[u8; N]], Cause> {
        Ok(self.take(count.saturating_mul(N))?.as_chunks().0)
    }

    pub fn u8(&mut self) -> Result<u8, Cause> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Cause> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i32(&mut self) -> Result<i32, Cause> {
        self.array().map(i32::from_be_bytes)
    }

    /// A count of 32 bits. A negative one is more than any data holds.
    pub fn count(&mut self) -> Result<usize, Cause> {
        self.array().map(|count| u32::from_be_bytes(count) as usize)
    }

    pub fn name(&mut self) -> Result<&'a str, Cause> {
        let length = checked_length(self.u16()?.into())?;
        str::from_utf8(self.take(length.into())?).map_err(|_| Cause::new("a name is not UTF-8"))
    }
}

pub fn write_name(out: &mut Vec<u8>, name: &str) -> Result<(), Cause> {
    out.extend(checked_length(name.len())?.to_be_bytes());
    out.extend(name.as_bytes());
    Ok(())
}

fn checked_length(length: usize) -> Result<u16, Cause> {
    if length > limits::NAME_BYTES {
        refuse!("a name has {length} bytes, and worldloom's limit is {}", limits::NAME_BYTES);
    }
    Ok(length as u16)
}
