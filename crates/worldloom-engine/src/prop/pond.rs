//! The `PondFiller` prop: fills the hollows of a box that would hold a liquid.

use super::{Canvas, Mask, Site};
use crate::chunk::run_at;
use crate::density::Sample;
use crate::material::{BlockSet, Counters, Place, Provider};
use crate::space::{BlockPos, Rect, WORLD_HEIGHTS, moved, overlap, point_of};

#[derive(Debug)]
pub struct Pond {
    pub min: [i32; 3],
    pub max: [i32; 3],
    pub barrier: BlockSet,
    pub fill: Provider,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Barrier,
    Held,
    Leaking,
}

impl Pond {
    /// Tells whether there was anything to fill, in the canvas's space or not.
    pub(super) fn place(&self, at: BlockPos, site: &Site, canvas: &mut Canvas) -> bool {
        // The near end of a box that is inside out has no limit, and could wrap round to the far side.
        if (0..3).any(|axis| self.min[axis] >= self.max[axis]) {
            return false;
        }
        let (min, max) = (moved(at, self.min), moved(at, self.max));
        let area = Rect { min: [min[0], min[2]], max: [max[0], max[2]] }.overlap(site.view.bounds);
        let columns: Vec<_> = area.columns().map(|[x, z]| site.view.blocks.column(x, z)).collect();
        let (inner, everything) = (area.grown([-1; 2]), Mask::default());

        // Everything leaks out of the lowest layer.
        let mut layer = vec![State::Leaking; area.count()];
        let mut holds_any = false;
        for y in overlap(min[1]..max[1], WORLD_HEIGHTS) {
            for (([x, z], column), state) in area.columns().zip(&columns).zip(&mut layer) {
                *state = match *state {
                    _ if self.barrier.contains(run_at(column, y).1) => State::Barrier,
                    State::Barrier | State::Held if inner.contains(x, z) => State::Held,
                    _ => State::Leaking,
                };
            }
            spread_leaks(&mut layer, inner, area);
            for ([x, z], _) in area.columns().zip(&layer).filter(|&(_, &state)| state == State::Held) {
                holds_any = true;
                let position = [x, y, z];
                let field = |id| site.fields.at(id, &Sample { edge: (site.edge)(), ..Sample::at(point_of(position)) });
                let place = Place { position, density: 0.0, counters: Counters::default(), field: &field };
                if let Some(cell) = canvas.space.contains(x, z).then(|| self.fill.at(&place)).flatten() {
                    canvas.fill([x, z], y..y + 1, cell, &everything);
                }
            }
        }
        holds_any
    }
}

/// Only inner columns can be held, so each of those has four neighbours.
fn spread_leaks(layer: &mut [State], inner: Rect, area: Rect) {
    let row = area.zs().len();
    let neighbours = |index: usize| [index - 1, index + 1, index - row, index + row];
    let mut open: Vec<_> = inner.columns().map(|[x, z]| area.index(x, z)).collect();
    open.retain(|&index| layer[index] == State::Held);
    while let Some(index) = open.pop() {
        if layer[index] == State::Held && neighbours(index).iter().any(|&next| layer[next] == State::Leaking) {
            layer[index] = State::Leaking;
            open.extend(neighbours(index));
        }
    }
}
