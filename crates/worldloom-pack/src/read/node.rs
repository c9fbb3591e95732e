//! A node of any family, and its entry in the table of exports.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use super::{AnyNode, Family};
use crate::spec::FamilySpec;
use crate::{Origin, Span};

/// A node as its author wrote it, shared between the place where it stands and those that import it.
pub struct Node<K>(Arc<dyn Shared<K>>);

/// Spares the compiler a walk through all families to prove a node `Send`, which would pass its recursion limit.
trait Shared<K>: Send + Sync {
    fn data(&self) -> &NodeData<K>;
}

impl<K: Send + Sync> Shared<K> for NodeData<K> {
    fn data(&self) -> &NodeData<K> {
        self
    }
}

/// A field that holds a node, unless it is left out.
pub type Child<K> = Option<Node<K>>;

#[derive(Debug)]
pub struct NodeData<K> {
    pub kind: K,
    pub origin: Origin,
    pub skip: bool,
    /// Empty if it is not exported.
    pub export_as: String,
    pub inputs: Vec<Node<K>>,
    /// The `null`s in its fields, on which the game fails if it builds this node.
    pub nulls: Vec<Origin>,
}

impl<K> Node<K> {
    pub fn new(data: NodeData<K>) -> Self
    where
        K: Family,
    {
        Self(Arc::new(data))
    }

    /// Equal for two handles on one node, and for no others while the node lives.
    pub fn identity(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }
}

impl<K> Clone for Node<K> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<K> Deref for Node<K> {
    type Target = NodeData<K>;

    fn deref(&self) -> &Self::Target {
        self.0.data()
    }
}

impl<K: fmt::Debug> fmt::Debug for Node<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.data().fmt(f)
    }
}

/// A node with an `ExportAs`.
#[derive(Clone, Debug)]
pub struct Export {
    pub family: &'static FamilySpec,
    pub name: String,
    pub origin: Origin,
    name_span: Span,
    node: Arc<dyn AnyNode>,
}

impl Export {
    pub(super) fn new<K: Family>(node: &Node<K>, name_span: Span) -> Self {
        let (name, origin) = (node.export_as.clone(), node.origin.clone());
        Self { family: K::FAMILY, name, origin, name_span, node: Arc::new(node.clone()) }
    }

    /// The value of its `ExportAs`.
    pub fn name_origin(&self) -> Origin {
        Origin { span: self.name_span, ..self.origin.clone() }
    }

    /// The node, if it is of that family.
    pub fn node<K: Family>(&self) -> Option<Node<K>> {
        self.node.of().cloned()
    }

    pub fn any_node(&self) -> &dyn AnyNode {
        &*self.node
    }
}
