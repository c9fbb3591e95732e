//! The `Density` prop: a box that a density shapes and a material provider fills.

use std::cell::RefCell;

use super::{Canvas, Mask};
use crate::density::{FieldId, Fields, Sample};
use crate::material::{Cell, Counters, Place, Provider};
use crate::space::{BlockPos, Rect, TilePos, bits, overlap, point_of};

#[derive(Debug)]
pub struct Shaped {
    pub range: [i32; 3],
    pub shape: FieldId,
    pub material: Provider,
    pub mask: Mask,
    /// Whether the layer above the box is evaluated too, which shows in the counters.
    pub sees_layer_above: bool,
}

impl Shaped {
    pub(super) fn place(&self, at @ [x, y, z]: BlockPos, fields: &dyn Fields, canvas: &mut Canvas) {
        let [range_x, range_y, range_z] = self.range;
        // Quirk: the box lacks its upper faces (`prop-density-whole-cuboid`).
        let columns =
            Rect { min: [x - range_x, z - range_z], max: [x + range_x, z + range_z] }.overlap(canvas.space.columns());
        let ys = y.saturating_sub(range_y)..y.saturating_add(range_y);
        if overlap(ys.clone(), canvas.space.heights()).is_empty() {
            return;
        }

        // Quirk: the provider is told the prop's position for every block, so a field has one value for the whole prop.
        let own_density =
            |block| fields.at(self.shape, &Sample { anchor: point_of(at), ..Sample::at(point_of(block)) });
        let known = RefCell::new(Vec::new());
        let field = |field: FieldId, node: &_| {
            let found = known.borrow().iter().find(|&&(id, _)| id == field).map(|&(_, value)| value);
            found.unwrap_or_else(|| {
                let value =
                    fields.at_node(field, &Sample { terrain: Some(&own_density), ..Sample::at(point_of(at)) }, node);
                known.borrow_mut().push((field, value));
                value
            })
        };
        let material = |counters| self.material.at(&Place::new(at, 0.0, counters, fields, &field));

        // So equal columns of the shape get equal materials, and neighbours often are equal.
        let (mut solid, mut cells) = (Vec::new(), Vec::new());
        for tile in columns.tiles() {
            let inside = columns.overlap(tile.rect()).columns();
            let wanted = inside.fold(0, |wanted, [x, z]| wanted | 1 << TilePos::column_index(x, z));
            let layers =
                fields.solid_layers(self.shape, at, tile, wanted, ys.start..ys.end + i32::from(self.sees_layer_above));
            for column in bits(wanted) {
                let shape = layers.iter().map(|layer| layer >> column & 1 == 1);
                if !shape.clone().eq(solid.iter().copied()) {
                    solid.clear();
                    solid.extend(shape);
                    let counters = Counters::of_column(&solid).into_iter().take(ys.len());
                    cells.clear();
                    cells.extend(counters.map(|counters| material(counters).unwrap_or(Cell::EMPTY)));
                }
                let mut y = ys.start;
                for run in cells.chunk_by(|a, b| a == b) {
                    canvas.fill(tile.column(column), y..y + run.len() as i32, run[0], &self.mask);
                    y += run.len() as i32;
                }
            }
        }
    }
}
