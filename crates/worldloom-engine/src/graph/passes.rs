//! The linked form of a generator's passes, and of all that they are made of.

use worldloom_noise::{PositionSeeder, WeightedList};

use super::ContentId;
use crate::Point;
use crate::density::FieldId;
use crate::math::Band;
use crate::positions::{Jitter, Positions, Window};

/// A vector provider, as a field for each component.
pub type VectorFields = [FieldId; 3];

pub enum Pass {
    Positions(Positions),
    /// The ends of an edge are places in the list of nodes.
    Manual {
        nodes: Vec<(Point, ContentId)>,
        edges: Vec<[usize; 2]>,
    },
    Nodes(NodeAction),
    Edges(EdgeAction),
}

pub enum NodeAction {
    Empty,
    Content(Supplier),
    Copy(Predicate, PositionSeeder),
    Delete,
    Jitter(Jitter),
    /// Unless the step is this long or longer.
    Move(VectorFields, f64),
    Connect {
        range: f64,
        selector: NodeSelector,
        cap: Option<usize>,
        seeder: PositionSeeder,
    },
    OnNeighbours(Share, Box<NodeAction>),
    OnEdges(Share, Box<EdgeAction>),
    If(NodeSelector, Box<NodeAction>),
    /// There is at least one choice.
    Weighted(PositionSeeder, WeightedList<NodeAction>),
    Spawn(Box<Spawner>),
}

/// A part of a node's edges, drawn at random.
pub struct Share {
    pub ratio: f64,
    pub seeder: PositionSeeder,
}

pub struct Spawner {
    pub offset: VectorFields,
    pub max_offset: f64,
    pub positions: Positions,
    pub bounds: Window,
    pub content: Supplier,
    pub joins: bool,
}

pub enum EdgeAction {
    Empty,
    Delete,
    OnEnds(Box<NodeAction>),
    If(EdgeSelector, Box<EdgeAction>),
    /// With so many new nodes, which is at least one.
    Split(u32, Supplier),
    Proxy(Box<Proxy>),
}

pub struct Proxy {
    pub hosts: NodeSelector,
    pub normal: VectorFields,
    pub tilt: FieldId,
    pub spin: FieldId,
    pub distance: FieldId,
    pub max_distance: f64,
    pub content: Supplier,
    pub seeder: PositionSeeder,
}

/// Tests of one kind, combined.
pub enum Gate<T> {
    Test(T),
    All(Vec<Gate<T>>),
    Any(Vec<Gate<T>>),
    Not(Box<Gate<T>>),
}

pub type NodeSelector = Gate<NodeTest>;
pub type EdgeSelector = Gate<EdgeTest>;
/// A test passes a content that has any of its tags.
pub type Predicate = Gate<Vec<String>>;

pub enum NodeTest {
    Chance(f64, PositionSeeder),
    Content(Predicate),
    Degree(Vec<i32>),
    Field(FieldId, Vec<Band>),
    Neighbours(Quorum, Box<NodeSelector>),
    Edges(Quorum, Box<EdgeSelector>),
}

/// How many must pass. Without a number all must, and there must be one.
#[derive(Clone, Copy)]
pub struct Quorum(pub Option<usize>);

pub enum EdgeTest {
    Chance(f64, PositionSeeder),
    Ends(Quorum, Box<NodeSelector>),
    Length(Vec<Band>),
    /// In degrees, to the line of the vector.
    Angle(VectorFields, Vec<Band>),
}

pub enum Supplier {
    Constant(ContentId),
    /// There is at least one choice.
    Weighted(PositionSeeder, WeightedList<Supplier>),
}

impl<T> Gate<T> {
    pub const OPEN: Self = Self::All(Vec::new());

    pub fn passes(&self, test: &impl Fn(&T) -> bool) -> bool {
        let passes = |member: &Self| worldloom_pack::deeper(|| member.passes(test));
        match self {
            Self::Test(own) => test(own),
            Self::All(members) => members.iter().all(passes),
            Self::Any(members) => members.iter().any(passes),
            Self::Not(member) => !passes(member),
        }
    }

    pub fn tests(&self) -> Vec<&T> {
        match self {
            Self::Test(own) => vec![own],
            Self::All(members) | Self::Any(members) => members.iter().flat_map(Self::tests).collect(),
            Self::Not(member) => member.tests(),
        }
    }
}

impl Quorum {
    pub fn is_met(self, mut verdicts: impl ExactSizeIterator<Item = bool>) -> bool {
        match self.0 {
            Some(least) => verdicts.filter(|&passes| passes).take(least).count() == least,
            None => verdicts.len() > 0 && verdicts.all(|passes| passes),
        }
    }
}

impl Supplier {
    pub fn at(&self, position: Point) -> ContentId {
        match self {
            Self::Constant(content) => *content,
            Self::Weighted(seeder, choices) => choices.pick(&mut seeder.at_decimal(position)).at(position),
        }
    }
}
