//! `Cuboid`, and `Density` without a scanner: boxes that a material provider fills block by block.

use std::ops::Range;

use super::{Canvas, Mask, Site};
use crate::density::FieldId;
use crate::extent::Extent;
use crate::material::{Counters, Place, Provider};
use crate::space::{BlockPos, TilePos, bits, overlap};

#[derive(Debug)]
pub struct Solid {
    pub bounds: Extent,
    pub material: Provider,
    /// Nothing for a `Cuboid`, which is solid throughout.
    pub shape: Option<FieldId>,
    /// Quirk: in Update 4 the lowest layer of a shape depends on its x.
    pub floor_follows_x: bool,
}

impl Solid {
    pub(super) fn place(&self, at: BlockPos, site: &Site, canvas: &mut Canvas) {
        let bounds = self.bounds.moved(at);
        let (columns, ys) = (bounds.columns().overlap(canvas.space.columns()), bounds.heights());
        let Some(shape) = self.shape else {
            let counters = |y| Counters {
                into_floor: ys.end - y,
                into_ceiling: y - ys.start,
                above_floor: i32::MAX,
                below_ceiling: i32::MAX,
            };
            let site = Site { edge: &|| f64::MAX, ..*site };
            return columns.columns().for_each(|column| self.fill(column, ys.clone(), 1.0, counters, &site, canvas));
        };

        let (x0, below) = (columns.min[0], ys.start - 1);
        let written = if self.floor_follows_x { below.max(x0 + 1) } else { ys.start }..ys.end;
        for tile in columns.tiles() {
            let inside = columns.overlap(tile.rect()).columns();
            let wanted = inside.fold(0, |wanted, [x, z]| wanted | 1 << TilePos::column_index(x, z));
            let layers = site.fields.solid_layers(shape, at, tile, wanted, below..ys.end + 1);
            for column in bits(wanted) {
                let solid: Vec<_> = layers.iter().map(|layer| layer >> column & 1 == 1).collect();
                // Quirk: counting upward starts afresh where y equals the lowest x that is written (`prop-density-counters`).
                let counters = Counters::between_ends(&solid, x0.checked_sub(below).and_then(|it| it.try_into().ok()));
                let counters = |y| counters[(y - below) as usize];
                self.fill(tile.column(column), written.clone(), 0.0, counters, site, canvas);
            }
        }
    }

    fn fill(
        &self,
        column @ [x, z]: [i32; 2],
        ys: Range<i32>,
        density: f64,
        counters: impl Fn(i32) -> Counters,
        site: &Site,
        canvas: &mut Canvas,
    ) {
        let (ys, everything) = (overlap(ys, canvas.space.heights()), Mask::default());
        if let Provider::Constant(Some(cell)) = self.material {
            return canvas.fill(column, ys, cell, &everything);
        }
        let material = |y| {
            let position = [x, y, z];
            let field = |id, node: &_| site.value(id, position, node);
            self.material.at(&Place::new(position, density, counters(y), site.fields, &field))
        };
        let (mut y, cells) = (ys.start, ys.map(material).collect::<Vec<_>>());
        for run in cells.chunk_by(|a, b| a == b) {
            if let Some(cell) = run[0] {
                canvas.fill(column, y..y + run.len() as i32, cell, &everything);
            }
            y += run.len() as i32;
        }
    }
}
