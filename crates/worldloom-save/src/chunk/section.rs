//! The data of a section's three components: `Block`, `Fluid` and `BlockPhysics`.

use worldloom_engine::Contents;

use super::COLUMNS;
use super::bytes::Bytes;
use super::cells::{Cells, Packing};
use super::palette::{self, Palette};
use super::runs::{Layers, Material};
use crate::Cause;
use crate::error::refuse;

/// Two stamps, two flags and two counters of light that is not computed. The server computes it on loading.
const NO_LIGHT: [u8; 10] = [0; 10];

pub fn write_blocks(
    layers: &Layers,
    materials: &[Material],
    ticking: &[u64],
    migration: i32,
) -> Result<Vec<u8>, Cause> {
    let mut out = Vec::from(migration.to_be_bytes());
    let block = |material: usize| materials[material].block;
    let has_cells = match ticking {
        [] => palette::write(&mut out, layers, |material| block(material).name())?,
        // Without cells there is no place for the bits, which fluid in air needs.
        _ => palette::write_cells(&mut out, layers, |material| block(material).name()).map(|()| true)?,
    };
    if has_cells {
        let set: u32 = ticking.iter().map(|word| word.count_ones()).sum();
        out.extend([set as u16, ticking.len() as u16].into_iter().flat_map(u16::to_be_bytes));
        out.extend(ticking.iter().flat_map(|word| word.to_be_bytes()));
    }
    palette::write(&mut out, layers, |material| block(material).filler())?;
    palette::write(&mut out, layers, |material| block(material).rotation())?;
    out.extend(NO_LIGHT);
    Ok(out)
}

pub fn write_fluids(layers: &Layers, materials: &[Material]) -> Result<Vec<u8>, Cause> {
    let mut out = Vec::new();
    palette::write(&mut out, layers, |material| materials[material].fluid.map_or("Empty", |fluid| fluid.name()))?;
    let levels: Vec<_> = materials.iter().map(|it| it.fluid.map_or(0, |fluid| fluid.level().into())).collect();
    Packing::LowFirst.write_optional(&mut out, layers, &levels);
    Ok(out)
}

pub fn write_support(layers: &Layers, materials: &[Material]) -> Vec<u8> {
    let (mut out, support) = (Vec::new(), Vec::from_iter(materials.iter().map(|it| it.block.support().into())));
    Packing::HighFirst.write_optional(&mut out, layers, &support);
    out
}

/// By default it is air.
#[derive(Default)]
pub struct Section<'a> {
    blocks: Palette<'a, &'a str>,
    fillers: Palette<'a, u16>,
    rotations: Palette<'a, u8>,
    fluids: Palette<'a, &'a str>,
    levels: Cells<'a>,
    support: Cells<'a>,
}

impl<'a> Section<'a> {
    /// The light that follows is not read.
    pub fn read_blocks(&mut self, mut bytes: Bytes<'a>) -> Result<(), Cause> {
        let _migration = bytes.i32()?;
        self.blocks = Palette::read(&mut bytes)?;
        if self.blocks.cells.are_stored() {
            let (_ticking, words) = (bytes.u16()?, bytes.u16()?);
            bytes.arrays::<8>(words.into())?;
        }
        self.fillers = Palette::read(&mut bytes)?;
        self.rotations = Palette::read(&mut bytes)?;
        Ok(())
    }

    pub fn read_fluids(&mut self, mut bytes: Bytes<'a>) -> Result<(), Cause> {
        self.fluids = Palette::read(&mut bytes)?;
        self.levels = Packing::LowFirst.read_optional(&mut bytes)?;
        Ok(())
    }

    pub fn read_support(&mut self, mut bytes: Bytes<'a>) -> Result<(), Cause> {
        self.support = Packing::HighFirst.read_optional(&mut bytes)?;
        Ok(())
    }

    /// The columns in which a layer differs from the one below it; in the first, all.
    pub fn changes(&self, layer: usize) -> [bool; COLUMNS] {
        let mut changed = [layer == 0; COLUMNS];
        if layer > 0 {
            let Self { blocks, fillers, rotations, fluids, levels, support } = self;
            for cells in [blocks.cells, fillers.cells, rotations.cells, fluids.cells, *levels, *support] {
                cells.mark_changes(layer, &mut changed);
            }
        }
        changed
    }

    pub fn contents(&self, cell: usize, state: Option<&'a str>) -> Result<Contents<'a>, Cause> {
        let (block, rotation, filler) = (self.blocks.get(cell)?, self.rotations.get(cell)?, self.fillers.get(cell)?);
        if rotation >= 64 {
            refuse!("there is no rotation {rotation}");
        }
        let (support, level) = (self.support.get(cell) as u8, self.levels.get(cell) as u8);
        Ok(Contents { block, rotation, filler, support, state, fluid: self.fluids.get(cell)?, level })
    }
}
