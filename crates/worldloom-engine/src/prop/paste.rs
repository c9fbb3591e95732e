//! The `Prefab` prop: pasting a file, with its molding, entities and children.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use worldloom_noise::{Lcg, PositionSeeder, WeightedList};
use worldloom_pack::prefab::PrefabEntity;

use super::stamp::{Stamp, turn};
use super::{Canvas, Mask, Search, Site, View};
use crate::chunk::Entity;
use crate::space::{BlockPos, Rect, WORLD_HEIGHTS, block_of, moved, overlap};

#[derive(Debug)]
pub struct Paste {
    /// The prefabs of each path.
    pub choices: WeightedList<Vec<Arc<Stamp>>>,
    pub seeder: PositionSeeder,
    pub style: Style,
    /// Quirk: those of all the prefabs, whichever is picked (`prefab-children-of-all`).
    pub children: Vec<ChildPaste>,
    pub write_reach: [i64; 2],
}

/// What a paste hands on to its children.
#[derive(Clone, Debug)]
pub struct Style {
    pub mask: Arc<Mask>,
    pub molding: Option<Arc<Molding>>,
    pub with_entities: bool,
}

#[derive(Debug)]
pub struct Molding {
    pub search: Search,
    /// From the position that a column finds to where the anchor's layer goes.
    pub lift: i32,
    pub molds_children: bool,
}

#[derive(Debug)]
pub struct ChildPaste {
    pub marker: [i32; 3],
    pub yaw: u8,
    pub paste: Paste,
}

/// How far each column of a molded prefab moves up. One without a shift is left out.
struct Shifts {
    range: Rect,
    by_column: FxHashMap<[i32; 2], i32>,
}

impl Paste {
    pub(super) fn place_if_near(&self, at: BlockPos, turns: u8, site: &Site, canvas: &mut Canvas) {
        let declared = Rect::of_column(at).grown(self.write_reach.map(|reach| reach as i32));
        if WORLD_HEIGHTS.contains(&at[1]) && declared.meets(canvas.space) {
            self.place(at, turns, site, canvas);
        }
    }

    fn place(&self, at: BlockPos, turns: u8, site: &Site, canvas: &mut Canvas) {
        let mut random = self.seeder.at_block(at);
        let stamps = self.choices.pick(&mut random);
        let stamp = &stamps[random.next_below(stamps.len() as i32) as usize];
        let [min, max] = stamp.corners(turns).map(|[x, z]| [at[0] + x, at[2] + z]);
        let child_at = |child: &ChildPaste| {
            let [x, z] = turn([child.marker[0], child.marker[2]], turns);
            moved(at, [x, child.marker[1], z])
        };

        // Quirk: molding loses the last row on +x and +z, and the game fails if that leaves none (`prefab-molding-down`).
        let range = Rect { min, max };
        let shifts = self.style.molding.as_ref().map(|molding| {
            let markers = self.children.iter().map(child_at).map(|[x, _, z]| [x, z]);
            let columns = range.overlap(canvas.space).columns().chain(markers.filter(|&[x, z]| range.contains(x, z)));
            let output = View { blocks: &*canvas, bounds: canvas.space, ..site.view };
            let shift = |[x, z]: [i32; 2]| {
                let found = *molding.search.find([x, at[1], z], &output, site.fields).first()?;
                Some(([x, z], found[1] - at[1] + molding.lift))
            };
            Shifts { range, by_column: columns.filter_map(shift).collect() }
        });
        if shifts.is_some() && range.is_empty() {
            return;
        }

        // A turned entity can lie one block beyond the bounds.
        if range.grown([2; 2]).meets(canvas.space) {
            self.write(stamp, at, turns, shifts.as_ref(), &mut random, canvas);
        }
        for child in &self.children {
            let [x, y, z] = child_at(child);
            let shift = match &shifts {
                Some(shifts) if shifts.range.contains(x, z) => shifts.by_column.get(&[x, z]).copied(),
                _ => Some(0),
            };
            if let Some(shift) = shift {
                child.paste.place([x, y + shift, z], (turns + child.yaw) % 4, site, canvas);
            }
        }
    }

    fn write(
        &self,
        stamp: &Stamp,
        at: BlockPos,
        turns: u8,
        shifts: Option<&Shifts>,
        random: &mut Lcg,
        canvas: &mut Canvas,
    ) {
        for (column, in_file) in stamp.columns.iter().zip(&stamp.prefab.columns) {
            let [x, z] = turn(column.offset, turns);
            let target @ [x, z] = [at[0] + x, at[2] + z];
            let strokes = &stamp.strokes[column.strokes.start as usize..column.strokes.end as usize];
            let is_needed = canvas.space.contains(x, z) || stamp.has_chance;
            for (index, stroke) in strokes.iter().enumerate().take_while(|_| is_needed) {
                if stroke.chance < 1.0 && stroke.chance < random.next_f32() {
                    // Quirk: skipping the very last cell that was loaded ends the paste (`prefab-chance-stop`).
                    if in_file.loaded_last && index + 1 == strokes.len() && !stroke.filler {
                        return;
                    }
                // Quirk: filler cells are never written (`prefab-filler`).
                } else if !stroke.filler
                    && let Some(shift) = shifts.map_or(Some(0), |shifts| shifts.by_column.get(&target).copied())
                {
                    let ys = overlap(at[1] + stroke.ys.start..at[1] + stroke.ys.end, WORLD_HEIGHTS);
                    canvas.fill(target, ys.start + shift..ys.end + shift, stroke.cell.turned(turns), &self.style.mask);
                }
            }
            if stamp.has_entities && self.style.with_entities {
                add_entities(&stamp.prefab.path, &in_file.entities, at, turns, canvas);
            }
        }
    }

    /// Whether it gives the same with or without the game's tiles.
    pub fn is_plain(&self) -> bool {
        let has_entities = self.style.with_entities && self.choices.items().flatten().any(|stamp| stamp.has_entities);
        let looks_sideways =
            self.style.molding.as_ref().is_some_and(|molding| molding.search.reads().reach() != [0; 2]);
        self.children.is_empty() && !has_entities && !looks_sideways
    }
}

/// Adds the entities of one column of a prefab.
fn add_entities(prefab: &Arc<str>, entities: &[PrefabEntity], at: BlockPos, turns: u8, canvas: &mut Canvas) {
    let is_in = |columns: Rect, [x, y, z]: BlockPos| columns.contains(x, z) && WORLD_HEIGHTS.contains(&y);
    for entity in entities {
        // Quirk: it turns about the anchor's corner, whereas cells turn about its centre (`prefab-entities`).
        let [x, z] = turn([entity.position[0], entity.position[2]], turns);
        let position = [x + f64::from(at[0]), entity.position[1] + f64::from(at[1]), z + f64::from(at[2])];
        // Quirk: the first test truncates and the second floors, which loses some entities at negative coordinates.
        if !is_in(canvas.unit, position.map(|coordinate| coordinate as i32)) {
            continue;
        }
        if !is_in(canvas.space, block_of(position)) {
            return;
        }
        canvas.add(Entity { position, prefab: prefab.clone(), index: entity.index, json: entity.json.clone() });
    }
}
