//! The `Prefab` prop: pasting a file, with its molding, entities and children.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use worldloom_noise::{Lcg, PositionSeeder, WeightedList};

use super::stamp::{Stamp, turn};
use super::{Canvas, Entities, Mask, Search, Site, View};
use crate::extent::Extent;
use crate::space::{BlockPos, Rect, WORLD_HEIGHTS, moved, overlap};

#[derive(Debug)]
pub struct Paste {
    /// The prefabs of each path.
    pub choices: WeightedList<Vec<Arc<Stamp>>>,
    pub seeder: PositionSeeder,
    pub style: Style,
    /// Quirk: those of all the prefabs, whichever is picked (`prefab-children-of-all`).
    pub children: Vec<ChildPaste>,
    pub form: Form,
    /// What it declares in Update 3.
    pub write_reach: [i64; 2],
    /// What it declares from Update 4 on, without its scanner.
    pub write_box: Extent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// In Update 3, a found position is tested against the write reach.
    Gated,
    Searching,
    /// Quirk: columns outside the space make no draws, so chance cells depend on the tile (`prefab-chance`).
    Bare {
        with_fillers: bool,
    },
}

/// What a paste hands on to its children.
#[derive(Clone, Debug)]
pub struct Style {
    pub mask: Arc<Mask>,
    pub molding: Option<Arc<Molding>>,
    pub entities: Option<Entities>,
}

#[derive(Debug)]
pub struct Molding {
    pub search: Search,
    /// From the position that a column finds to where the anchor's layer goes.
    pub lift: i32,
    pub molds_children: bool,
    /// Whether the game fails on a prefab that is one block wide.
    pub fails_if_narrow: bool,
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
        let declared = || Rect::of_column(at).grown(self.write_reach.map(|reach| reach as i32));
        if self.form != Form::Gated || (WORLD_HEIGHTS.contains(&at[1]) && declared().meets(canvas.space.columns())) {
            self.place(at, turns, site, canvas);
        } else if canvas.is_traced() && WORLD_HEIGHTS.contains(&at[1]) {
            canvas.note_paste(self.pick(&mut self.seeder.at_block(at)), at, turns, self.style.molding.is_some());
        }
    }

    fn pick(&self, random: &mut Lcg) -> &Stamp {
        let stamps = self.choices.pick(random);
        &stamps[random.next_below(stamps.len() as i32) as usize]
    }

    fn place(&self, at: BlockPos, turns: u8, site: &Site, canvas: &mut Canvas) {
        let mut random = self.seeder.at_block(at);
        let stamp = self.pick(&mut random);
        let [min, max] = stamp.corners(turns).map(|[x, z]| [at[0] + x, at[2] + z]);
        let child_at = |child: &ChildPaste| {
            let [x, z] = turn([child.marker[0], child.marker[2]], turns);
            moved(at, [x, child.marker[1], z])
        };

        // Quirk: molding loses the last row on +x and +z, and the game can fail if that leaves none (`prefab-molding-down`).
        let range = Rect { min, max };
        let shifts = self.style.molding.as_ref().map(|molding| {
            let markers = self.children.iter().map(child_at).map(|[x, _, z]| [x, z]);
            let columns =
                range.overlap(canvas.space.columns()).columns().chain(markers.filter(|&[x, z]| range.contains(x, z)));
            let output = View { blocks: &canvas.sheet, bounds: canvas.space, ..site.view };
            let shift = |[x, z]: [i32; 2]| {
                let found = *molding.search.find([x, at[1], z], &output, site.fields).first()?;
                Some(([x, z], found[1] - at[1] + molding.lift))
            };
            Shifts { range, by_column: columns.filter_map(shift).collect() }
        });
        if range.is_empty() && self.style.molding.as_ref().is_some_and(|molding| molding.fails_if_narrow) {
            return;
        }

        if canvas.is_traced() {
            canvas.note_paste(stamp, at, turns, shifts.is_some());
            canvas.note(|recorder| recorder.notes().molds_markers |= shifts.is_some() && !self.children.is_empty());
        }
        // A turned entity can lie one block beyond the bounds.
        if range.grown([2; 2]).meets(canvas.space.columns()) {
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
        let (space, heights) = (canvas.space.columns(), canvas.space.heights());
        let draws_outside = stamp.has_chance && !matches!(self.form, Form::Bare { .. });
        let with_fillers = self.form == Form::Bare { with_fillers: true };
        for (column, in_file) in stamp.columns.iter().zip(&stamp.prefab.columns) {
            let [x, z] = turn(column.offset, turns);
            let target @ [x, z] = [at[0] + x, at[2] + z];
            let strokes = &stamp.strokes[column.strokes.start as usize..column.strokes.end as usize];
            let is_needed = space.contains(x, z) || draws_outside;
            for (index, stroke) in strokes.iter().enumerate().take_while(|_| is_needed) {
                if stroke.chance < 1.0 && stroke.chance < random.next_f32() {
                    // Quirk: skipping the very last cell that was loaded ends the paste (`prefab-chance-stop`).
                    if in_file.loaded_last && index + 1 == strokes.len() && !stroke.filler {
                        return;
                    }
                // Quirk: a prefab that searches never writes filler cells (`prefab-filler`).
                } else if (with_fillers || !stroke.filler)
                    && let Some(shift) = shifts.map_or(Some(0), |shifts| shifts.by_column.get(&target).copied())
                {
                    let ys = overlap(at[1] + stroke.ys.start..at[1] + stroke.ys.end, heights.clone());
                    canvas.fill(target, ys.start + shift..ys.end + shift, stroke.cell.turned(turns), &self.style.mask);
                }
            }
            if stamp.has_entities
                && let Some(entities) = self.style.entities
            {
                entities.add(&stamp.prefab.path, &in_file.entities, at, turns, canvas);
            }
        }
    }

    /// Whether it gives the same with or without the game's tiles, in Update 3.
    pub fn is_plain(&self) -> bool {
        self.children.is_empty() && !self.shows_tiles()
    }

    /// Whether it can tell the tiles that try it from each other.
    pub fn shows_tiles(&self) -> bool {
        let mut stamps = self.choices.items().flatten();
        let (is_bare, by_entities) =
            (matches!(self.form, Form::Bare { .. }), self.style.entities.is_some_and(Entities::show_tiles));
        let by_molding = |molding: &Arc<Molding>| !self.children.is_empty() || molding.search.reads().reach() != [0; 2];
        stamps.any(|stamp| (by_entities && stamp.has_entities) || (is_bare && stamp.has_chance))
            || self.style.molding.as_ref().is_some_and(by_molding)
            || self.children.iter().any(|child| child.paste.shows_tiles())
    }
}
