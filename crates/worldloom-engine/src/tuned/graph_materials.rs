//! The material provider `Graph` on sets of blocks: each node takes those that are nearest to it.

use std::array;

use super::Machine;
use super::frame::Frame;
use super::materials::Materials;
use super::selection::Selection;
use crate::graph::{Layer, Seen};
use crate::material::Provider;
use crate::positions::Window;
use crate::space::{TILE_COLUMNS, TilePos, point_of};

impl Materials<'_, '_> {
    pub(super) fn provide_by_nodes(&mut self, layer: &Layer<Provider>, blocks: &mut Selection) {
        let (machine, tile, ys) = (self.frame.machine, self.tile, blocks.ys());
        let Some(terrain) = self.frame.terrain.filter(|_| !blocks.is_empty()) else { return };
        let corners = [tile.block(0, ys.start), tile.block(TILE_COLUMNS - 1, ys.end - 1)].map(point_of);
        layer.around(&[Window::between(corners[0], corners[1])], &machine, |nodes| {
            let shares = machine.simd.run(
                #[inline(always)]
                || shares(nodes, tile, blocks),
            );
            for (&Seen { node, entry, .. }, part) in nodes.iter().zip(shares).filter(|(_, part)| !part.is_empty()) {
                let frame = Frame::new(Machine { node, ..machine }, tile).in_biome(&self.blend.edges, terrain);
                let frame = &mut frame.anchored(node.position);
                Materials { frame, painter: self.painter, ..*self }.hand_over(blocks, [(part, &layer.entries[entry])]);
            }
        });
    }
}

/// For each node, the blocks in its range that no other is nearer to, nor an earlier one as near.
#[inline(always)]
fn shares(nodes: &[Seen], tile: TilePos, blocks: &Selection) -> Vec<Selection> {
    const NONE: u64 = u64::MAX;
    let [xs, zs]: [[f64; TILE_COLUMNS]; 2] = [0, 1].map(|axis| array::from_fn(|it| tile.column(it)[axis].into()));
    let (mut shares, mut contenders) = (vec![blocks.blank(); nodes.len()], Vec::with_capacity(nodes.len()));
    for (y, &columns) in blocks.ys().zip(blocks.at(blocks.ys())).filter(|(_, columns)| **columns != 0) {
        let slice = Window { min: point_of(tile.block(0, y)), max: point_of(tile.block(TILE_COLUMNS - 1, y)) };
        contenders.clear();
        contenders.extend((0..nodes.len()).filter(|&index| nodes[index].distances(&slice)[0] < nodes[index].range));
        if contenders.is_empty() {
            continue;
        }
        let (mut least, mut holders) = ([f64::INFINITY; TILE_COLUMNS], [NONE; TILE_COLUMNS]);
        for &index in &contenders {
            let seen = nodes[index];
            for column in 0..TILE_COLUMNS {
                let distance = seen.distance([xs[column], y.into(), zs[column]]);
                let wins = (distance < seen.range) & (distance < least[column]);
                least[column] = if wins { distance } else { least[column] };
                holders[column] = if wins { index as u64 } else { holders[column] };
            }
        }
        for &index in &contenders {
            let bit = |column: usize| u64::from(holders[column] == index as u64) << column;
            *shares[index].layer(y) = columns & (0..TILE_COLUMNS).fold(0, |won, column| won | bit(column));
        }
    }
    shares
}
