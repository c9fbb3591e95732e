//! A part of a graph between two passes, and the requests that change it.

use std::cell::{Cell, OnceCell};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::buckets::Buckets;
use super::{ContentId, GraphNode};
use crate::Point;
use crate::limits;
use crate::positions::Window;

/// Sorts nodes by when they were made, whichever part of the graph made them. It lists the pass, then what the pass was
/// visiting, and then how many nodes that visit had made before.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Age(pub Box<[u64]>);

pub struct DraftNode {
    pub position: Point,
    pub content: ContentId,
    pub age: Age,
}

impl DraftNode {
    /// The order of nodes wherever a draw or a sum depends on it. Age decides among equal keys.
    pub fn key(&self) -> i32 {
        let fold = |key: i32, bits: u64| key.wrapping_mul(31).wrapping_add((bits ^ bits >> 32) as i32);
        self.position.map(f64::to_bits).into_iter().fold(1, fold)
    }
}

#[derive(Default)]
pub struct Draft {
    /// Oldest first.
    pub nodes: Vec<DraftNode>,
    /// In the order of their making, each with its older end first.
    pub edges: Vec<[usize; 2]>,
    /// The edges of each node.
    pub incident: Vec<SmallVec<[usize; 4]>>,
    buckets: OnceCell<Buckets>,
}

/// A new node has the next index after those of the draft and of the requests before it.
pub enum Request {
    AddNode(DraftNode),
    AddEdge([usize; 2]),
    DeleteNode(usize),
    DeleteEdge(usize),
    SetContent(usize, ContentId),
    SetPosition(usize, Point),
}

impl Draft {
    pub fn other_end(&self, edge: usize, node: usize) -> usize {
        let [a, b] = self.edges[edge];
        if a == node { b } else { a }
    }

    pub fn neighbours(&self, node: usize) -> impl ExactSizeIterator<Item = usize> {
        self.incident[node].iter().map(move |&edge| self.other_end(edge, node))
    }

    pub fn ends(&self, edge: usize) -> [Point; 2] {
        self.edges[edge].map(|end| self.nodes[end].position)
    }

    pub fn graph_node(&self, node: usize) -> GraphNode {
        GraphNode::new(self.nodes[node].position, self.incident[node].iter().map(|&edge| self.ends(edge)).collect())
    }

    /// See [`Buckets::near`].
    pub fn near(&self, window: Window) -> impl Iterator<Item = usize> {
        let sort = || Buckets::new(&self.nodes.iter().map(|node| node.position).collect::<Vec<_>>());
        self.buckets.get_or_init(sort).near(window)
    }

    /// Carries out the requests, and then forgets what lies outside a box.
    pub fn changed(self, requests: Vec<Request>, kept: Window) -> Self {
        let is_finite = |position: Point| position.iter().all(|part| part.is_finite());
        let mut nodes: Vec<_> = self.nodes.into_iter().map(Some).collect();
        let mut by_ends: FxHashMap<_, _> = self.edges.iter().copied().zip(0..).collect();
        let mut edges: Vec<_> = self.edges.into_iter().map(Some).collect();
        for request in requests {
            match request {
                Request::AddNode(node) => nodes.push(Some(node).filter(|node| is_finite(node.position))),
                Request::AddEdge([a, b]) => {
                    let ends = [a.min(b), a.max(b)];
                    if a != b && by_ends.get(&ends).is_none_or(|&edge: &usize| edges[edge].is_none()) {
                        by_ends.insert(ends, edges.len());
                        edges.push(Some(ends));
                    }
                }
                Request::DeleteNode(node) => nodes[node] = None,
                Request::DeleteEdge(edge) => edges[edge] = None,
                Request::SetContent(node, content) => nodes[node].iter_mut().for_each(|node| node.content = content),
                Request::SetPosition(_, position) if !is_finite(position) => {}
                Request::SetPosition(node, position) => nodes[node].iter_mut().for_each(|it| it.position = position),
            }
        }

        let mut draft = Self::default();
        let keep = |node: Option<DraftNode>| {
            draft.nodes.push(node.filter(|node| kept.contains(node.position))?);
            Some(draft.nodes.len() - 1)
        };
        let places: Vec<_> = nodes.into_iter().map(keep).collect();
        draft.edges = edges.into_iter().flatten().filter_map(|[a, b]| Some([places[a]?, places[b]?])).collect();
        draft.incident = vec![SmallVec::new(); draft.nodes.len()];
        for (edge, ends) in draft.edges.iter().enumerate() {
            ends.iter().for_each(|&end| draft.incident[end].push(edge));
        }
        draft
    }
}

/// How much more work the making of a part may take. Once it is spent, passes do nothing.
pub struct Budget(Option<Cell<f64>>);

impl Budget {
    pub const fn endless() -> Self {
        Self(None)
    }

    pub fn limited() -> Self {
        Self(Some(Cell::new(limits::GRAPH_STEPS)))
    }

    /// Tells whether so many steps may be taken.
    pub fn spend(&self, steps: f64) -> bool {
        self.0.as_ref().is_none_or(|left| {
            left.update(|left| left - steps);
            left.get() >= 0.0
        })
    }

    /// Tells whether so many nodes, edges and requests may be held. If not, it is spent.
    pub fn hold(&self, items: usize) -> bool {
        self.spend(if items as f64 > limits::GRAPH_NODES { f64::INFINITY } else { 0.0 })
    }

    pub fn is_spent(&self) -> bool {
        !self.spend(0.0)
    }
}
