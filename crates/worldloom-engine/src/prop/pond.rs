//! The `PondFiller` prop: fills the hollows of a box that would hold a liquid.

use super::{Canvas, Mask, Site};
use crate::chunk::run_at;
use crate::extent::Extent;
use crate::material::{BlockSet, Counters, Place, Provider};
use crate::space::{BlockPos, Rect, overlap};

#[derive(Debug)]
pub struct Pond {
    pub bounds: Extent,
    /// Whether it does nothing unless all of its box can be read. If not, the box is cut to what can.
    pub must_fit: bool,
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
        // In a `Cluster` a pond is one column wide and holds nothing, so it never has to read the output.
        let (bounds, view) = (self.bounds.moved(at), site.view);
        let area = bounds.columns().overlap(view.bounds.columns());
        // The near end of a box that is inside out has no limit, and could wrap round to the far side.
        if self.bounds.is_empty() || area.is_empty() || (self.must_fit && !view.bounds.covers(bounds)) {
            return false;
        }
        // Only in a view that is not rotated are these the columns of the world.
        let unturned = area.columns().take_while(|_| view.frame.is_none());
        let columns: Vec<_> = unturned.map(|[x, z]| view.blocks.column(x, z)).collect();
        let (inner, everything) = (area.grown([-1; 2]), Mask::default());

        // Everything leaks out of the lowest layer.
        let mut layer = vec![State::Leaking; area.count()];
        let mut holds_any = false;
        for y in overlap(bounds.heights(), view.bounds.heights()) {
            for (index, ([x, z], state)) in area.columns().zip(&mut layer).enumerate() {
                let cell =
                    columns.get(index).map_or_else(|| view.look([x, y, z]).cell, |column| Some(run_at(column, y).1));
                *state = match *state {
                    _ if cell.is_some_and(|cell| self.barrier.contains(cell)) => State::Barrier,
                    State::Barrier | State::Held if inner.contains(x, z) => State::Held,
                    _ => State::Leaking,
                };
            }
            spread_leaks(&mut layer, inner, area);
            for ([x, z], _) in area.columns().zip(&layer).filter(|&(_, &state)| state == State::Held) {
                holds_any = true;
                let position = [x, y, z];
                let field = |id, node: &_| site.value(id, position, node);
                let place = Place::new(position, 0.0, Counters::default(), site.fields, &field);
                if let Some(cell) = canvas.space.contains(position).then(|| self.fill.at(&place)).flatten() {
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
