//! A prefab made ready for pasting: its cells as runs of the world's materials.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use worldloom_pack::prefab::Prefab;

use crate::extent::Extent;
use crate::material::{Cell, PaletteBuilder};

#[derive(Debug)]
pub struct Stamp {
    pub prefab: Arc<Prefab>,
    /// One for each of the prefab's columns.
    pub columns: Vec<StampColumn>,
    pub strokes: Vec<Stroke>,
    pub has_chance: bool,
    pub has_entities: bool,
}

#[derive(Debug)]
pub struct StampColumn {
    pub offset: [i32; 2],
    pub strokes: Range<u32>,
}

/// Equal cells above each other. One with a chance stands alone, as it makes a draw.
#[derive(Debug)]
pub struct Stroke {
    pub ys: Range<i32>,
    pub cell: Cell,
    pub chance: f32,
    pub filler: bool,
}

/// Each file is prepared once, however many props use it.
#[derive(Default)]
pub struct Stamps(FxHashMap<*const Prefab, Arc<Stamp>>);

impl Stamps {
    pub fn of(&mut self, prefab: &Arc<Prefab>, palette: &mut PaletteBuilder) -> Arc<Stamp> {
        self.0.entry(Arc::as_ptr(prefab)).or_insert_with(|| Arc::new(Stamp::new(prefab, palette))).clone()
    }
}

impl Stamp {
    fn new(prefab: &Arc<Prefab>, palette: &mut PaletteBuilder) -> Self {
        let cells: Vec<_> = prefab.palette.iter().map(|block| palette.prefab_block(block)).collect();
        let is_sure = |index: u32| prefab.palette[index as usize].chance >= 1.0;
        let (mut columns, mut strokes) = (Vec::new(), Vec::new());
        for column in &prefab.columns {
            let start = strokes.len() as u32;
            for run in column.cells.chunk_by(|below, above| *above == (below.0 + 1, below.1) && is_sure(below.1)) {
                let (y, index) = (run[0].0, run[0].1 as usize);
                let (chance, filler) = (prefab.palette[index].chance, prefab.palette[index].filler);
                strokes.push(Stroke { ys: y..y + run.len() as i32, cell: cells[index], chance, filler });
            }
            columns.push(StampColumn { offset: [column.x, column.z], strokes: start..strokes.len() as u32 });
        }
        let has_chance = strokes.iter().any(|stroke| stroke.chance < 1.0);
        let has_entities = prefab.columns.iter().any(|column| !column.entities.is_empty());
        Self { prefab: prefab.clone(), columns, strokes, has_chance, has_entities }
    }

    pub fn bounds(&self) -> Extent {
        let Prefab { min, max, heights, .. } = *self.prefab;
        Extent { min: [min[0], heights[0], min[1]], max: [max[0] + 1, heights[1] + 1, max[1] + 1] }
    }

    /// The columns of its bounds after some quarter turns, with both corners included.
    pub fn corners(&self, turns: u8) -> [[i32; 2]; 2] {
        let [a, b] = [self.prefab.min, self.prefab.max].map(|corner| turn(corner, turns));
        [[a[0].min(b[0]), a[1].min(b[1])], [a[0].max(b[0]), a[1].max(b[1])]]
    }
}

/// Turns x and z about the vertical axis, north towards west.
#[inline]
pub fn turn<T: std::ops::Neg<Output = T>>([x, z]: [T; 2], quarter_turns: u8) -> [T; 2] {
    match quarter_turns % 4 {
        0 => [x, z],
        1 => [z, -x],
        2 => [-x, -z],
        _ => [-z, x],
    }
}
