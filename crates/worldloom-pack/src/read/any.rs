//! Nodes without regard to their family, for tools that go over a whole model.

use std::any::Any;
use std::fmt;

use super::{Family, Node};
use crate::Origin;
use crate::spec::{FamilySpec, TypeSpec};

/// Takes a node with the key that it stands at. A key that a release renamed goes by its first name.
pub type Visit<'a, 'v> = dyn FnMut(&'static str, &'a dyn AnyNode) + 'v;

pub trait AnyNode: Any + Send + Sync {
    fn family(&self) -> &'static FamilySpec;
    fn spec(&self) -> &'static TypeSpec;
    fn origin(&self) -> &Origin;
    fn is_skipped(&self) -> bool;
    /// See [`Node::identity`].
    fn identity(&self) -> usize;
    /// The `Name` of an `Imported`.
    fn imported_name(&self) -> Option<&str>;
    /// Visits its `Inputs`, and then the nodes in its fields.
    fn each_child<'a>(&'a self, visit: &mut Visit<'a, '_>);
}

impl dyn AnyNode {
    /// The node, if it is of that family.
    pub fn of<K: Family>(&self) -> Option<&Node<K>> {
        (self as &dyn Any).downcast_ref()
    }
}

impl fmt::Debug for dyn AnyNode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.spec().name, self.origin())
    }
}

impl<K: Family> AnyNode for Node<K> {
    fn family(&self) -> &'static FamilySpec {
        K::FAMILY
    }

    fn spec(&self) -> &'static TypeSpec {
        &K::FAMILY.types[self.kind.type_index()]
    }

    fn origin(&self) -> &Origin {
        &self.origin
    }

    fn is_skipped(&self) -> bool {
        self.skip
    }

    fn identity(&self) -> usize {
        Node::identity(self)
    }

    fn imported_name(&self) -> Option<&str> {
        self.kind.imported_name()
    }

    fn each_child<'a>(&'a self, visit: &mut Visit<'a, '_>) {
        self.inputs.iter().for_each(|input| visit("Inputs", input));
        self.kind.each_child(visit);
    }
}
