//! The game's prefab file. Air is left out, so pasting it clears nothing.

use std::ops::Range;

use serde_json::{Value, json};
use worldloom_engine::{Block, Chunk, Entity};
use worldloom_pack::limits::PREFAB_BYTES;

use super::{TooLarge, overlap};
use crate::render::frame::chunk_columns;
use crate::render::{Frame, Studio};

/// The names in a chunk are current, so this is the latest version of them that the game is known to write.
const BLOCK_ID_VERSION: i32 = 11;

const LISTS: [&str; 3] = ["blocks", "fluids", "entities"];

/// The items of each of the [`LISTS`], each with a comma before it.
type Items = [String; 3];

pub fn write(studio: &Studio, frame: Frame, heights: Range<usize>) -> Result<Vec<u8>, TooLarge> {
    let mut lists = Items::default();
    for items in studio.reduce(frame, move |chunk, _| items(chunk, frame, &heights)) {
        lists.iter_mut().zip(items).for_each(|(list, items)| list.push_str(&items));
        // The rest of the file is shorter than the margin.
        if lists.iter().map(String::len).sum::<usize>() as u64 > PREFAB_BYTES - 1024 {
            return Err(TooLarge::Prefab(PREFAB_BYTES));
        }
    }
    let mut file = format!(r#"{{"version":8,"blockIdVersion":{BLOCK_ID_VERSION},"anchorX":0,"anchorY":0,"anchorZ":0"#);
    for (key, items) in LISTS.iter().zip(&lists) {
        file.extend([",\n\"", key, "\":[", items.strip_prefix(',').unwrap_or_default(), "\n]"]);
    }
    Ok((file + "}\n").into_bytes())
}

fn items(chunk: &Chunk, frame: Frame, heights: &Range<usize>) -> Items {
    let ([left, top], [mut blocks, mut fluids, _]) = (frame.local(Frame::from(chunk.position()).min), Items::default());
    for (x, z) in chunk_columns() {
        for run in chunk.column(x, z).runs() {
            let add = |list: &mut String, rest: String| {
                let (before, after) =
                    (format!(",\n{{\"x\":{},\"y\":", left + x as i32), format!(",\"z\":{},{rest}}}", top + z as i32));
                overlap(&run.heights, heights)
                    .for_each(|y| list.extend([&before, &(y - heights.start).to_string(), &after].map(String::as_str)));
            };
            if !run.block.is_empty() {
                add(&mut blocks, block_keys(run.block));
            }
            if let Some(fluid) = run.fluid {
                add(&mut fluids, format!(r#""name":{},"level":{}"#, json!(fluid.name()), fluid.level()));
            }
        }
    }
    let origin = [frame.min[0].into(), heights.start as f64, frame.min[1].into()];
    let within = chunk.entities().filter(|it| (heights.start as f64..heights.end as f64).contains(&it.position()[1]));
    let mut entities: Vec<_> = within.filter_map(|entity| Some(format!(",\n{}", moved(entity, origin)?))).collect();
    entities.sort();
    [blocks, fluids, entities.concat()]
}

fn block_keys(block: Block) -> String {
    // What stands before the first `%` of a name is read as its chance.
    let name = if block.name().contains('%') { format!("100%{}", block.name()) } else { block.name().to_owned() };
    let numbers =
        [("rotation", block.rotation().into()), ("support", block.support().into()), ("filler", block.filler())];
    let numbers =
        numbers.into_iter().filter(|&(_, value)| value != 0).map(|(key, value)| format!(r#","{key}":{value}"#));
    let state = block.state().map(|state| format!(r#","components":{state}"#));
    [format!(r#""name":{}"#, json!(name))].into_iter().chain(numbers).chain(state).collect()
}

/// The entity as its own prefab has it, but at its place in this one.
fn moved(entity: &Entity, origin: [f64; 3]) -> Option<Value> {
    let mut json: Value = serde_json::from_str(entity.json()).ok()?;
    let [x, y, z] = [0, 1, 2].map(|axis| entity.position()[axis] - origin[axis]);
    let transform = json.pointer_mut("/Components/Transform")?.as_object_mut()?;
    transform.insert("Position".into(), json!({ "X": x, "Y": y, "Z": z }));
    Some(json)
}
