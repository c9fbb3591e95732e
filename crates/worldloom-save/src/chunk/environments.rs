//! The data of `EnvironmentChunk`: a table of names, and each column as runs of their ids.

use rustc_hash::FxHashMap;
use worldloom_engine::{Assembly, Chunk, HEIGHT};

use super::bytes::{Bytes, write_name};
use super::{COLUMNS, Numbered, columns};
use crate::Cause;
use crate::error::refuse;

pub fn write(chunk: &Chunk) -> Result<Vec<u8>, Cause> {
    let (mut names, mut numbers, mut runs) = (Numbered::new(), Vec::new(), Vec::new());
    for (x, z) in columns() {
        runs.clear();
        runs.extend(chunk.column(x, z).environments().map(|(heights, name)| (heights.start, names.number(name))));
        runs.dedup_by_key(|&mut (_, id)| id);
        // Each run but the last has its top: the height below the start of the next.
        numbers.push(runs.len() - 1);
        numbers.extend(runs[1..].iter().map(|(start, _)| start - 1));
        numbers.extend(runs.iter().map(|(_, id)| id));
    }
    let int = |number: usize| (number as i32).to_be_bytes();
    let mut out = Vec::from(int(names.values.len()));
    for (id, name) in names.values.into_iter().enumerate() {
        out.extend(int(id));
        write_name(&mut out, name)?;
    }
    out.extend(numbers.into_iter().flat_map(int));
    Ok(out)
}

pub fn read<'a>(mut bytes: Bytes<'a>, into: &mut Assembly<'a>) -> Result<(), Cause> {
    let (mut names, count) = (FxHashMap::default(), bytes.count()?);
    if count > usize::from(u16::MAX) {
        refuse!("it lists {count} environments");
    }
    for _ in 0..count {
        names.insert(bytes.array::<4>()?, bytes.name()?);
    }
    for column in 0..COLUMNS {
        let count = bytes.count()?;
        let tops = bytes.arrays(count)?.iter().map(|&top| i32::from_be_bytes(top));
        if !tops.clone().is_sorted() {
            refuse!("the runs of a column are not in order");
        }
        let ends = tops.map(|top| (top.clamp(-1, HEIGHT as i32 - 1) + 1) as usize).chain([HEIGHT]);
        let mut start = 0;
        for (end, id) in ends.zip(bytes.arrays(count + 1)?) {
            if end > start {
                // The game's own files have ids that their table lacks.
                into.environment(column, start, names.get(id).unwrap_or(&"Unknown"));
            }
            start = end;
        }
    }
    Ok(())
}
