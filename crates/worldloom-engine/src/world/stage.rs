//! The entries that share a `Runtime`, and how far around a tile the game looks while it runs them.

use std::collections::BTreeMap;

use super::{Biome, BiomeId, Entry};
use crate::extent::Extent;
use crate::prop::Prop;
use crate::rules::Rules;
use crate::space::Rect;
use crate::trace::EntryId;

#[derive(Debug)]
pub(crate) struct Stage {
    /// Each biome that has any, in the order of first mention, with their places in its list.
    pub entries: Vec<(BiomeId, Vec<usize>)>,
    /// What to add to the corners of a tile for the columns of its candidates.
    window: Rect,
    /// Likewise for the columns that can be read.
    view: Rect,
    /// Quirk: a stage that can write nothing loses the entities of earlier ones (`stage-runtimes`).
    pub drops_entities: bool,
}

impl Stage {
    /// By rising `Runtime`.
    pub fn all(biomes: &[Biome], rules: &Rules) -> Vec<Self> {
        let mut stages = BTreeMap::<_, (Vec<(BiomeId, Vec<usize>)>, Vec<&Prop>)>::new();
        for (biome, id) in biomes.iter().zip((0..=u16::MAX).map(BiomeId)) {
            for (index, entry) in biome.entries.iter().enumerate() {
                let (entries, props) = stages.entry(entry.runtime).or_default();
                match entries.last_mut() {
                    Some((last, indices)) if *last == id => indices.push(index),
                    _ => entries.push((id, vec![index])),
                }
                props.extend(entry.distribution.possible_props());
            }
        }
        stages.into_values().map(|(entries, props)| Self { entries, ..Self::of_props(&props, rules) }).collect()
    }

    /// What these props make of a stage, without its entries.
    pub fn of_props(props: &[&Prop], rules: &Rules) -> Self {
        let (window, view) = if rules.props_have_boxes { from_boxes(props) } else { from_reaches(props) };
        let drops_entities = rules.idle_stage_drops_entities && props.iter().all(|it| it.boxes.write.is_empty());
        Self { entries: Vec::new(), window, view, drops_entities }
    }

    pub fn with_only(&self, entry: EntryId) -> Self {
        Self { entries: vec![(entry.biome, vec![entry.index])], ..*self }
    }

    pub fn entry_ids(&self) -> impl Iterator<Item = EntryId> {
        self.entries.iter().flat_map(|(biome, indices)| indices.iter().map(|&index| EntryId { biome: *biome, index }))
    }

    /// How far beyond a tile its window goes, on the side where that is farthest.
    pub fn margin(&self) -> i32 {
        self.window.min.map(|low| -low).into_iter().chain(self.window.max).fold(0, i32::max)
    }

    /// The columns in which the game looks for candidates while it works on these.
    pub fn window(&self, columns: Rect) -> Rect {
        columns.widened(self.window)
    }

    /// The columns that scans can read while the game works on these, which are whole tiles.
    pub fn view(&self, columns: Rect) -> Rect {
        columns.widened(self.view)
    }
}

impl Entry {
    /// What to add to the corners of a region for the candidates that can write to it. Nothing if only the stage knows.
    pub(super) fn own_window(props: &[&Prop], rules: &Rules) -> Option<Rect> {
        if rules.props_have_boxes {
            return Some(from_boxes(props).0);
        }
        let write = [0, 1].map(|axis| props.iter().map(|prop| prop.reach.write[axis] as i32).max().unwrap_or(0));
        props.iter().all(|prop| prop.reach.plain).then(|| Rect::square([0; 2], 0).grown(write))
    }
}

/// The view is lopsided.
fn from_reaches(props: &[&Prop]) -> (Rect, Rect) {
    let margin = [0, 1].map(|axis| props.iter().map(|prop| prop.reach.margin()[axis] as i32).max().unwrap_or(0));
    let view = Rect { min: margin.map(|by| -((by + 7) / 8 * 8)), max: margin.map(|by| 8 + (by + 1) / 8 * 8) };
    (Rect::square([0; 2], 0).grown(margin), view)
}

/// The view need not hold the tile.
fn from_boxes(props: &[&Prop]) -> (Rect, Rect) {
    let candidates = Extent::hull_of(props.iter().map(|prop| prop.boxes.write.flipped()));
    let readers = props.iter().map(|prop| prop.boxes).filter(|boxes| !boxes.read.is_empty());
    let read = Extent::hull_of(readers.map(|boxes| boxes.write.flipped().stack(boxes.read)));
    let (window, view) =
        (Extent::BLOCK.hull(candidates).columns(), if read.is_empty() { Extent::BLOCK } else { read }.columns());
    (
        Rect { min: window.min, max: window.max.map(|end| end - 1) },
        Rect { min: view.min.map(|end| end & !7), max: view.max.map(|end| (end + 6) & !7) },
    )
}
