//! Making a graph cube by cube, and remembering the cubes that were used last.
//!
//! Each node belongs to one cell. A cell is made with margins that leave it as it is in the whole graph, so neither the
//! size of the cells nor what was forgotten can show.

use std::array;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::act::{Actor, CUBE};
use super::buckets::Buckets;
use super::draft::{Age, Budget, Draft};
use super::margins::Margins;
use super::passes::Pass;
use super::select::Reader;
use super::{ContentId, Graph, GraphNode};
use crate::density::Fields;
use crate::generator::Recent;
use crate::limits;
use crate::linker::Source;
use crate::positions::Window;
use crate::space::{HEIGHT, Point};

/// There are no nodes beyond the coordinates of blocks.
pub const SPACE: Window = Window { min: [i32::MIN as f64; 3], max: [i32::MAX as f64; 3] };
/// The centre of the first cell, which so holds all that a small area around the origin needs.
const MIDDLE: Point = [0.0, HEIGHT as f64 / 2.0, 0.0];
/// About how many nodes are remembered for one graph.
const REMEMBERED_NODES: f64 = 500_000.0;

type CellIndex = [i32; 3];

/// A node of the finished graph.
pub struct Resident {
    pub node: GraphNode,
    pub content: ContentId,
    /// Its key, and its age.
    pub order: (i32, Age),
}

struct Cell {
    residents: Vec<Resident>,
    buckets: Buckets,
}

pub struct Cells {
    /// Endless for a graph that has no `Positions` pass, and so is made whole.
    side: f64,
    pub margins: Margins,
    recent: Recent<OnceLock<Arc<Cell>>, CellIndex>,
}

/// A graph whose cells take too much work. It has no nodes.
pub struct Refusal {
    /// The pass with the widest margin, and that margin.
    pub pass: Source,
    pub margin: f64,
}

/// Counted within one thread, so that threads do not contend for the counter of the cell itself.
type HeldCell = Rc<Arc<Cell>>;

thread_local! {
    /// The last few cells that this thread has used, which it gets without a lock. Each has its graph's serial.
    static AT_HAND: RefCell<VecDeque<((u64, CellIndex), HeldCell)>> = const { RefCell::new(VecDeque::new()) };
}

impl Graph {
    /// The first call makes the cell in the middle of the world, to learn whether that can be done.
    pub(super) fn cells(&self, fields: &dyn Fields) -> Result<&Cells, &Refusal> {
        self.cells.get_or_init(|| self.plan(fields)).as_ref()
    }

    /// Hands `read` all the nodes within `reach` of some boxes, and some more. A node may come several times.
    pub(super) fn with_residents<R>(
        &self,
        boxes: &[Window],
        reach: f64,
        fields: &dyn Fields,
        read: impl FnOnce(&mut dyn Iterator<Item = (&Window, &Resident)>) -> R,
    ) -> R {
        let mut held = SmallVec::<[_; 4]>::new();
        for asked in boxes.iter().filter(|asked| asked.is_sorted()) {
            let window = asked.grown(reach + 1.0).overlap(&SPACE);
            let Some(cells) = self.cells(fields).ok().filter(|_| window.is_sorted()) else { continue };
            let (low, high) = (cells.index(window.min), cells.index(window.max));
            let along = |axis: usize| low[axis]..=high[axis];
            for index in along(0).flat_map(|x| along(1).flat_map(move |y| along(2).map(move |z| [x, y, z]))) {
                held.push((asked, window, self.cell(cells, index, fields)));
            }
        }
        read(&mut held.iter().flat_map(|(asked, window, cell)| {
            cell.buckets.near(*window).map(move |index| (*asked, &cell.residents[index]))
        }))
    }

    /// Whether a box of this size lies in only a few cells.
    pub(super) fn is_compact(&self, size: Point, fields: &dyn Fields) -> bool {
        let side = self.cells(fields).map_or(f64::INFINITY, |cells| cells.side);
        size.iter().map(|length| length / side + 1.0).product::<f64>() <= 16.0
    }

    /// About how many nodes its `Positions` and `Manual` passes put in a box of this size, at most.
    pub(super) fn most_seeds(&self, size: Point) -> f64 {
        let seeds = |(pass, _): &(Pass, _)| match pass {
            Pass::Positions(positions) => positions.most_work(size, true),
            Pass::Manual { nodes, .. } => nodes.len() as f64,
            Pass::Nodes(_) | Pass::Edges(_) => 0.0,
        };
        self.passes.iter().map(seeds).sum()
    }

    pub(super) fn is_endless(&self) -> bool {
        self.passes.iter().any(|(pass, _)| matches!(pass, Pass::Positions(_)))
    }

    fn plan(&self, fields: &dyn Fields) -> Result<Cells, Refusal> {
        let margins = Margins::of(self.passes.iter().map(|pass| &pass.0), fields.densities());
        let own_margins = self.passes.iter().zip(&margins.passes).map(|(pass, margins)| (&pass.1, margins.own));
        let (pass, margin) = own_margins.rev().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((&self.source, 0.0));
        let refusal = Refusal { pass: pass.clone(), margin };

        let side = if self.is_endless() { self.side(margins.total) } else { f64::INFINITY };
        let worked = (side + 2.0 * margins.total).max(CUBE);
        if self.is_endless() && self.most_seeds([worked; 3]).max((worked / CUBE + 1.0).powi(3)) > limits::GRAPH_NODES {
            return Err(refusal);
        }
        let (budget, mut cells) = (Budget::limited(), Cells { side, margins, recent: Recent::new(1) });
        let first = self.make(&cells, [0; 3], fields, &budget);
        if budget.is_spent() {
            return Err(refusal);
        }
        // No look-up needs more than 27 cells at once.
        let each = self.most_seeds([side; 3]).max(first.residents.len() as f64);
        cells.recent = Recent::new(((REMEMBERED_NODES / each) as usize).clamp(64, 1024));
        cells.recent.get([0; 3], || Arc::new(first).into());
        Ok(cells)
    }

    /// Large cells waste little on margins, and small ones little on nodes that nobody asks for.
    fn side(&self, margin: f64) -> f64 {
        let work = |side: f64| self.most_seeds([side + 2.0 * margin; 3]);
        let mut side = self.widest.max(32.0).log2().ceil().exp2();
        let affordable = (2.0 * work(side)).clamp(50_000.0, limits::GRAPH_NODES);
        while side < margin.clamp(512.0, 4096.0) && work(2.0 * side) <= affordable {
            side *= 2.0;
        }
        side
    }

    fn cell(&self, cells: &Cells, index: CellIndex, fields: &dyn Fields) -> HeldCell {
        let name = (self.serial, index);
        if let Some(cell) = AT_HAND.with_borrow(|all| all.iter().find(|it| it.0 == name).map(|it| it.1.clone())) {
            return cell;
        }
        let make = || Arc::new(self.make(cells, index, fields, &Budget::endless()));
        let cell = Rc::new(cells.recent.get(index, OnceLock::new).get_or_init(make).clone());
        AT_HAND.with_borrow_mut(|all| {
            all.truncate(31);
            all.push_front((name, cell.clone()));
        });
        cell
    }

    fn make(&self, cells: &Cells, index: CellIndex, fields: &dyn Fields, budget: &Budget) -> Cell {
        let (window, mut draft) = (cells.window(index), Draft::default());
        for (number, ((pass, _), margins)) in self.passes.iter().zip(&cells.margins.passes).enumerate() {
            let read = Reader { graph: self, draft: &draft, fields, budget };
            let requests = Actor::run(read, pass, number, window.grown(margins.visited));
            draft =
                if budget.is_spent() { Draft::default() } else { draft.changed(requests, window.grown(margins.kept)) };
        }

        let is_own = |position| SPACE.contains(position) && cells.index(position) == index;
        let own = |node: usize| is_own(draft.nodes[node].position).then(|| draft.graph_node(node));
        let nodes: Vec<_> = (0..draft.nodes.len()).map(own).collect();
        let residents = nodes.into_iter().zip(draft.nodes).filter_map(|(node, made)| {
            Some(Resident { node: node?, content: made.content, order: (made.key(), made.age) })
        });
        let residents: Vec<_> = residents.collect();
        Cell { buckets: Buckets::new(&residents.iter().map(|it| it.node.position).collect::<Vec<_>>()), residents }
    }
}

impl Cells {
    fn index(&self, point: Point) -> CellIndex {
        array::from_fn(|axis| ((point[axis] - MIDDLE[axis]) / self.side + 0.5).floor() as i32)
    }

    fn window(&self, index: CellIndex) -> Window {
        let corner = |offset| array::from_fn(|axis| MIDDLE[axis] + (f64::from(index[axis]) + offset) * self.side);
        Window { min: corner(-0.5), max: corner(0.5) }
    }
}
