//! A document to its chunk.

use std::collections::BTreeMap;

use bson::raw::{RawBsonRef, RawDocument};
use worldloom_engine::{Assembly, Chunk, ChunkPos, HEIGHT};

use super::bytes::Bytes;
use super::section::Section;
use super::{BLOCK_CHUNK_VERSION, BLOCK_VERSION, COLUMNS, LAYERS, SECTIONS, columns, components, environments};
use crate::Cause;
use crate::error::refuse;

/// A chunk that was read from a save. Its entities know no prefab.
#[derive(Debug)]
pub struct Saved {
    pub chunk: Chunk,
    /// Whether its block states and entities were read. Update 6 keeps them in a form that is not known.
    pub is_complete: bool,
}

pub fn chunk(document: &[u8], position: ChunkPos) -> Result<Saved, Cause> {
    let bag = Bag::of(RawBsonRef::Document(RawDocument::from_bytes(document)?))?;
    let (states, entities) =
        (bag.field("BlockComponentChunk", "BlockComponents")?, bag.field("EntityChunk", "Entities")?);
    let is_complete = states.is_some() && entities.is_some();
    let states = states.map(read_states).transpose().map_err(|cause| cause.within("`BlockComponentChunk`"))?;
    let (states, mut assembly) = (states.unwrap_or_default(), Assembly::default());

    let sections = bag.field("ChunkColumn", "Sections")?.and_then(RawBsonRef::as_array);
    let Some(sections) = sections else { refuse!("it has no `ChunkColumn` with `Sections`") };
    let sections = sections.into_iter().take(SECTIONS + 1).collect::<Result<Vec<_>, _>>()?;
    for (index, &section) in sections.iter().take(SECTIONS).enumerate() {
        let read = read_section(section, index * LAYERS, &states, &mut assembly);
        read.map_err(|cause| cause.within(format_args!("section {index}")))?;
    }
    if sections.len() != SECTIONS {
        refuse!("it does not have {SECTIONS} sections");
    }
    if !bag.read("BlockChunk", BLOCK_CHUNK_VERSION, |data| columns::read(data, &mut assembly))? {
        refuse!("it has no `BlockChunk`");
    }
    if !bag.read("EnvironmentChunk", 0, |data| environments::read(data, &mut assembly))? {
        refuse!("it has no `EnvironmentChunk`, so it is in a later layout, which worldloom cannot read");
    }
    if let Some(entities) = entities {
        read_entities(entities, &mut assembly).map_err(|cause| cause.within("`EntityChunk`"))?;
    }
    let Some(chunk) = assembly.finish(position) else { refuse!("it has more than 65,535 names or block states") };
    Ok(Saved { chunk, is_complete })
}

/// As JSON text, by 1024·y + the column's number.
type States = BTreeMap<usize, String>;

fn read_section<'a>(
    value: RawBsonRef<'a>,
    floor: usize,
    states: &'a States,
    into: &mut Assembly<'a>,
) -> Result<(), Cause> {
    let (bag, mut section) = (Bag::of(value)?, Section::default());
    bag.read("Block", BLOCK_VERSION, |data| section.read_blocks(data))?;
    bag.read("Fluid", 0, |data| section.read_fluids(data))?;
    bag.read("BlockPhysics", 0, |data| section.read_support(data))?;
    for (layer, y) in (floor..floor + LAYERS).enumerate() {
        let mut changed = section.changes(layer);
        // A state ends a run, and so does the cell above it.
        let near = y.saturating_sub(1) * COLUMNS..(y + 1) * COLUMNS;
        states.range(near).for_each(|(cell, _)| changed[cell % COLUMNS] = true);
        for column in (0..COLUMNS).filter(|&column| changed[column]) {
            let state = states.get(&(y * COLUMNS + column)).map(String::as_str);
            into.fill(column, y, section.contents(layer * COLUMNS + column, state)?);
        }
    }
    Ok(())
}

fn read_states(value: RawBsonRef) -> Result<States, Cause> {
    let Some(members) = value.as_document() else { refuse!("its `BlockComponents` is not a document") };
    let mut states = States::new();
    for member in members {
        let (key, state) = member?;
        let cell = key.as_str().parse().ok().filter(|&cell| cell < HEIGHT * COLUMNS);
        let Some(cell) = cell else { refuse!("a key is not the number of a block") };
        states.insert(cell, components::read(state)?.to_string());
    }
    Ok(states)
}

fn read_entities(value: RawBsonRef, into: &mut Assembly) -> Result<(), Cause> {
    let Some(entities) = value.as_array() else { refuse!("its `Entities` is not an array") };
    for entity in entities {
        let entity = components::read(entity?)?;
        let position = &entity["Components"]["Transform"]["Position"];
        // One that is nowhere has no place in a chunk.
        if let [Some(x), Some(y), Some(z)] = ["X", "Y", "Z"].map(|axis| position[axis].as_f64()) {
            into.entity([x, y, z], &entity.to_string());
        }
    }
    Ok(())
}

/// Components by their names.
struct Bag<'a>(&'a RawDocument);

impl<'a> Bag<'a> {
    fn of(value: RawBsonRef<'a>) -> Result<Self, Cause> {
        let components = member(Some(value), "Components")?.and_then(RawBsonRef::as_document);
        components.map(Self).ok_or_else(|| Cause::new("it has no `Components`"))
    }

    fn field(&self, component: &str, key: &str) -> Result<Option<RawBsonRef<'a>>, Cause> {
        member(self.0.get(component)?, key)
    }

    /// Reads a component's data, if it is of the one version that is known. Tells whether there is such a component.
    fn read(&self, name: &str, known: i32, read: impl FnOnce(Bytes<'a>) -> Result<(), Cause>) -> Result<bool, Cause> {
        if self.0.get(name)?.is_none() {
            return Ok(false);
        }
        match self.field(name, "Version")?.map_or(Some(0), RawBsonRef::as_i32) {
            None => refuse!("the `Version` of `{name}` is not a whole number"),
            Some(version) if version != known => {
                let age = if version > known { "a later" } else { "an older" };
                refuse!("`{name}` has version {version}, {age} layout; worldloom reads version {known}");
            }
            Some(_) => {}
        }
        let Some(data) = self.field(name, "Data")?.and_then(RawBsonRef::as_binary) else {
            refuse!("`{name}` has no `Data`");
        };
        read(Bytes(data.bytes)).map(|()| true).map_err(|cause| cause.within(format_args!("`{name}`")))
    }
}

fn member<'a>(value: Option<RawBsonRef<'a>>, key: &str) -> Result<Option<RawBsonRef<'a>>, Cause> {
    Ok(value.and_then(RawBsonRef::as_document).map_or(Ok(None), |document| document.get(key))?)
}
