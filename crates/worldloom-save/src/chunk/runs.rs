//! A chunk on its way to being written: its runs, over a list of the materials that occur in it.

use std::ops::Range;

use worldloom_engine::{Block, Chunk, Fluid};
use worldloom_pack::registry::{self, Registries};

use super::{COLUMNS, LAYERS, Numbered, SECTIONS, columns};

/// What a cell holds once the server's finishing is stood in for, which needs the registries.
pub struct Material<'a> {
    pub block: Block<'a>,
    pub fluid: Option<Fluid<'a>>,
    /// The components of the block, as JSON text.
    pub state: Option<&'a str>,
    /// Whether a column's height counts it.
    pub is_roof: bool,
    pub is_cube: bool,
    pub ticks: bool,
}

impl<'a> Material<'a> {
    pub fn new(block: Block<'a>, fluid: Option<Fluid<'a>>, registries: Option<&'a Registries>) -> Self {
        let kind = registries.and_then(|registries| registries.blocks.get(block.name()));
        let is = |trait_of: fn(&registry::Block) -> bool| kind.is_some_and(trait_of);
        Self {
            block,
            fluid: fluid.filter(|_| !is(|kind| kind.is_cube)),
            state: block.state().or_else(|| kind?.components.as_deref().filter(|_| block.filler() == 0)),
            is_roof: !block.is_empty() && !is(|kind| kind.is_transparent),
            is_cube: is(|kind| kind.is_cube),
            ticks: is(|kind| kind.ticks),
        }
    }
}

pub struct Runs<'a> {
    pub materials: Vec<Material<'a>>,
    runs: Vec<(Range<usize>, usize)>,
    /// Where each column's runs start, and where the last one's end.
    starts: Vec<usize>,
}

impl<'a> Runs<'a> {
    pub fn of(chunk: &'a Chunk, registries: Option<&'a Registries>) -> Self {
        let (mut contents, mut runs, mut starts) = (Numbered::new(), Vec::with_capacity(8 * COLUMNS), vec![0]);
        for (x, z) in columns() {
            runs.extend(chunk.column(x, z).runs().map(|run| (run.heights, contents.number((run.block, run.fluid)))));
            starts.push(runs.len());
        }
        let materials = contents.values.into_iter().map(|(block, fluid)| Material::new(block, fluid, registries));
        Self { materials: materials.collect(), runs, starts }
    }

    /// The heights of each run with its material's number, upward.
    pub fn numbered(&self, column: usize) -> &[(Range<usize>, usize)] {
        &self.runs[self.starts[column]..self.starts[column + 1]]
    }

    pub fn column(&self, column: usize) -> impl DoubleEndedIterator<Item = (Range<usize>, &Material<'a>)> {
        self.numbered(column).iter().map(|(heights, material)| (heights.clone(), &self.materials[*material]))
    }

    pub fn sections(&self) -> [Layers; SECTIONS] {
        let blank = |_| Layers { starts: Default::default(), counts: vec![0; self.materials.len()] };
        let mut sections: [_; SECTIONS] = std::array::from_fn(blank);
        for column in 0..COLUMNS {
            for &(Range { mut start, end }, material) in self.numbered(column) {
                while start < end {
                    let (section, layer) = (&mut sections[start / LAYERS], start % LAYERS);
                    let count = (end - start).min(LAYERS - layer);
                    section.starts[layer].push((column as u16, material as u32));
                    section.counts[material] += count as u16;
                    start += count;
                }
            }
        }
        sections
    }
}

/// The materials of one section.
pub struct Layers {
    /// For each layer, the columns in which a run starts, each with its material. In the first that is all of them.
    pub starts: [Vec<(u16, u32)>; LAYERS],
    /// How many cells hold each of the chunk's materials.
    pub counts: Vec<u16>,
}

impl Layers {
    /// The materials that occur, with their counts.
    pub fn used(&self) -> impl Iterator<Item = (usize, u16)> {
        self.counts.iter().copied().enumerate().filter(|&(_, count)| count > 0)
    }
}
