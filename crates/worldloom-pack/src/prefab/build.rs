//! From a prefab file as it is written to its cells, markers and entities. An `Err` says why the game rejects it.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::format::File;
use super::order::{key, table_order};
use super::rules::{Columns, PrefabRules};
use super::{Marker, Prefab, PrefabBlock, PrefabColumn, PrefabEntity};

/// What a cell holds, as it is written.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Content<'a> {
    name: &'a str,
    rotation: i32,
    support: i32,
    filler: i32,
    state: Option<&'a str>,
    fluid: Option<(&'a str, i32)>,
}

const NO_BLOCK: Content = Content { name: "Empty", rotation: 0, support: 0, filler: 0, state: None, fluid: None };

#[derive(Default)]
struct Builder<'a> {
    contents: Vec<Content<'a>>,
    content_indices: FxHashMap<Content<'a>, u32>,
    /// In the order in which the file first names them.
    columns: Vec<PrefabColumn>,
    column_indices: FxHashMap<u32, usize>,
}

pub fn build(path: Arc<str>, file: &File, rules: &PrefabRules) -> Result<Prefab, String> {
    if !rules.versions.contains(&file.version) {
        let (oldest, newest) = rules.versions.clone().into_inner();
        let wanted =
            if oldest == newest { format!("{newest} in this release") } else { format!("from {oldest} to {newest}") };
        return Err(format!("its `version` is {}, and must be {wanted}", file.version));
    }
    let world_version = file.world_version.or(file.worldver).filter(|_| file.version <= 3);
    if world_version.is_some_and(|version| !version.get().parse().is_ok_and(|version: i32| version <= 23)) {
        return Err("its `worldVersion` must be a whole number of at most 23".into());
    }
    let mut builder = Builder::default();
    builder.add_cells(file)?;
    let mut load_order = table_order(builder.columns.iter().map(|column| key(column.x, column.z)));
    let with_entities = builder.add_entities(file)?;
    if rules.columns == Columns::HashedOnce {
        let has_no_cell = |key: &u32| builder.columns[builder.column_indices[key]].cells.is_empty();
        load_order.extend(table_order(with_entities).into_iter().filter(has_no_cell));
    } else {
        load_order = table_order(load_order);
    }
    builder.finish(path, file.version, &load_order, rules)
}

impl<'a> Builder<'a> {
    fn add_cells(&mut self, file: &'a File) -> Result<(), String> {
        let mut fluids = FxHashMap::default();
        for fluid in &file.fluids {
            fluids.insert([fluid.x, fluid.y, fluid.z], (&*fluid.name, fluid.level));
        }
        for block in &file.blocks {
            let position = [block.x, block.y, block.z];
            let state = if file.version <= 2 { block.state } else { block.components };
            let content = Content {
                name: &block.name,
                rotation: block.rotation,
                support: block.support,
                filler: block.filler,
                state: state.map(|state| state.get()),
                fluid: fluids.remove(&position),
            };
            self.add_cell(file, position, content)?;
        }
        for position in file.fluids.iter().map(|fluid| [fluid.x, fluid.y, fluid.z]) {
            if let Some(fluid) = fluids.remove(&position) {
                self.add_cell(file, position, Content { fluid: Some(fluid), ..NO_BLOCK })?;
            }
        }
        for column in &mut self.columns {
            column.cells.sort_unstable();
            if let Some(pair) = column.cells.windows(2).find(|pair| pair[0].0 == pair[1].0) {
                let position = [column.x + file.anchor_x, pair[0].0 + file.anchor_y, column.z + file.anchor_z];
                return Err(format!("it has two blocks at {position:?}"));
            }
        }
        Ok(())
    }

    fn add_cell(&mut self, file: &File, position: [i32; 3], content: Content<'a>) -> Result<(), String> {
        let near = |axis: usize, anchor| i16::try_from(position[axis].checked_sub(anchor)?).ok().map(i32::from);
        let (Some(x), Some(y), Some(z)) = (near(0, file.anchor_x), near(1, file.anchor_y), near(2, file.anchor_z))
        else {
            return Err(format!("the cell at {position:?} is more than 32,767 blocks from the anchor"));
        };
        let index = match self.content_indices.entry(content) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                self.contents.push(content);
                *new.insert(self.contents.len() as u32 - 1)
            }
        };
        self.column(x, z).cells.push((y, index));
        Ok(())
    }

    /// Returns the keys of the columns that have entities, in the order in which they get their first.
    fn add_entities(&mut self, file: &File) -> Result<Vec<u32>, String> {
        let mut keys = Vec::new();
        for (index, text) in (0..).zip(&file.entities).filter(|_| file.version > 1) {
            let entity: Value = serde_json::from_str(text.get()).map_err(|error| format!("entity {index}: {error}"))?;
            let transform = entity.pointer("/Components/Transform");
            let written = &transform.ok_or_else(|| format!("entity {index} has no `Transform`"))?["Position"];
            let position = [("X", file.anchor_x), ("Y", file.anchor_y), ("Z", file.anchor_z)]
                .map(|(axis, anchor)| written[axis].as_f64().unwrap_or(0.0) - f64::from(anchor));
            if position.iter().any(|part| !(-32768.0..32768.0).contains(part)) {
                return Err(format!("entity {index} is more than 32,767 blocks from the anchor"));
            }
            let column = self.column(position[0].floor() as i32, position[2].floor() as i32);
            keys.extend(column.entities.is_empty().then(|| key(column.x, column.z)));
            column.entities.push(PrefabEntity { index, position, json: text.get().into() });
        }
        Ok(keys)
    }

    fn column(&mut self, x: i32, z: i32) -> &mut PrefabColumn {
        let index = *self.column_indices.entry(key(x, z)).or_insert_with(|| {
            self.columns.push(PrefabColumn { x, z, cells: Vec::new(), entities: Vec::new(), loaded_last: false });
            self.columns.len() - 1
        });
        &mut self.columns[index]
    }

    fn finish(
        mut self,
        path: Arc<str>,
        version: i32,
        load_order: &[u32],
        rules: &PrefabRules,
    ) -> Result<Prefab, String> {
        let palette = self.contents.iter().map(Content::block).collect::<Result<Vec<_>, _>>()?;
        let child_paths: Vec<_> =
            self.contents.iter().map(|content| child_path(content.state?, version, rules.marker)).collect();
        let mut markers = Vec::new();
        for column in load_order.iter().map(|key| &self.columns[self.column_indices[key]]) {
            markers.extend(column.cells.iter().filter_map(|&(y, index)| {
                let path = child_paths[index as usize].clone()?;
                Some(Marker { position: [column.x, y, column.z], yaw: palette[index as usize].rotation % 4, path })
            }));
        }
        if let Some(last) = load_order.last().filter(|_| rules.columns == Columns::HashedOnce) {
            self.columns[self.column_indices[last]].loaded_last = true;
        }
        let paste_places: FxHashMap<_, _> = table_order(load_order.iter().copied()).into_iter().zip(0..).collect();
        let mut columns = self.columns;
        columns.retain(|column| rules.columns != Columns::WithCells || !column.cells.is_empty());
        columns.sort_by_cached_key(|column| -> u32 {
            paste_places.get(&key(column.x, column.z)).copied().unwrap_or(u32::MAX)
        });
        let ys = || columns.iter().flat_map(|column| &column.cells).map(|cell| cell.0);
        let heights = [ys().min(), ys().max()].map(Option::unwrap_or_default);
        let corner = |pick: fn(i32, i32) -> i32| {
            let places = columns.iter().map(|column| [column.x, column.z]);
            places.reduce(|a, b| [pick(a[0], b[0]), pick(a[1], b[1])]).unwrap_or_default()
        };
        Ok(Prefab { path, palette, markers, min: corner(i32::min), max: corner(i32::max), heights, columns })
    }
}

impl Content<'_> {
    fn block(&self) -> Result<PrefabBlock, String> {
        let (percent, name) = self.name.split_once('%').unwrap_or(("100", self.name));
        let percent = percent.trim().parse().ok().filter(|percent: &f32| (0.0..=100.0).contains(percent));
        let chance = percent.ok_or_else(|| format!("the chance in `{}` must be from 0 to 100", self.name))? / 100.0;
        if !(0..64).contains(&self.rotation) {
            return Err(format!("a `{name}` has the `rotation` {}, which must be from 0 to 63", self.rotation));
        }
        if self.state.is_some_and(|state| !state.starts_with('{')) {
            return Err(format!("the state of a `{name}` must be an object"));
        }
        let (fluid, level) = self.fluid.filter(|(name, _)| !name.eq_ignore_ascii_case("Empty")).unwrap_or(("Empty", 0));
        let named = |name: &str| if name.is_empty() { "Unknown" } else { name }.to_owned();
        Ok(PrefabBlock {
            name: named(name),
            rotation: self.rotation as u8,
            support: self.support as u8 & 15,
            filler: self.filler != 0,
            filler_offset: self.filler as u16 & 0x7fff,
            state: self.state.map(Arc::from),
            fluid: named(fluid),
            level: level as u8 & 15,
            chance,
        })
    }
}

/// The folder of child prefabs that a block state calls for.
pub fn child_path(state: &str, version: i32, marker: &str) -> Option<String> {
    let state: Value = serde_json::from_str(state).ok()?;
    let spawner = match version {
        ..=2 => Some(&state).filter(|state| state["Type"] == marker)?,
        _ => &state["Components"][marker],
    };
    Some(spawner["PrefabPath"].as_str()?.replace('.', "/").replace('*', ""))
}
