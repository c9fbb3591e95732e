//! Read-only handles on a biome's props.

use std::fmt;

use worldloom_engine::{Entry, Source, World};

use crate::Location;

/// An entry of a biome's `Props`: where to try, and what to place there.
///
/// ```
/// let biome = r#"{"Props": {"boulders": {
///     "Runtime": 2,
///     "Positions": {"Type": "List", "Positions": [{"X": 3, "Y": 70, "Z": 4}, {"X": 900}]},
///     "Assignments": {"Type": "Sandwich", "Delimiters": {"high": {"MinY": 64, "MaxY": 320, "Assignments":
///         {"Type": "Constant", "Prop": {"Type": "Column", "ColumnBlocks": [{"Material": {"Solid": "Rock_Stone"}}]}}}}}
/// }}}"#;
/// let packs = worldloom::Packs::builder().files("mod", [
///     ("Server/HytaleGenerator/Biomes/Moor.json", biome),
///     ("Server/HytaleGenerator/WorldStructures/Test.json", r#"{"Type": "NoiseRange", "DefaultBiome": "Moor"}"#),
/// ]);
/// let world = packs.open()?.only_world()?.build()?;
///
/// let field = world.biome("Moor").unwrap().prop_fields().next().unwrap();
/// assert_eq!((field.label(), field.runtime()), (Some("boulders"), 2));
/// assert_eq!(field.positions([0, 0, 0], [32, 320, 32]), [[3.0, 70.0, 4.0]]);
///
/// let prop = field.assignments().prop_at([3.0, 70.0, 4.0], f64::MAX).unwrap();
/// assert_eq!((prop.type_name(), prop.label(), prop.origin().line()), ("Column", Some("high"), 5));
/// assert!(field.assignments().prop_at([3.0, 10.0, 4.0], f64::MAX).is_none());
/// # Ok::<(), worldloom::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct PropField<'w> {
    pub(crate) world: &'w World,
    pub(crate) entry: &'w Entry,
}

impl<'w> PropField<'w> {
    /// Its stage. Lower ones run first.
    pub fn runtime(&self) -> i32 {
        self.entry.runtime
    }

    /// Its name, if it is a named entry of the shorthand dialect.
    pub fn label(&self) -> Option<&'w str> {
        self.entry.source.origin.label.as_deref()
    }

    /// Where it is written.
    pub fn origin(&self) -> Location<'w> {
        Location(&self.entry.source.origin)
    }

    /// Its candidates in the box from `min` to just short of `max`, in order, whatever biome they lie in.
    pub fn positions(&self, min: [i32; 3], max: [i32; 3]) -> Vec<[f64; 3]> {
        self.world.candidates(self.entry, min, max)
    }

    /// What chooses the prop for each candidate.
    pub fn assignments(&self) -> Assignments<'w> {
        Assignments(*self)
    }
}

impl fmt::Debug for PropField<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("PropField").field(&self.entry.source.origin).finish()
    }
}

/// Chooses a prop, or none, for each candidate.
#[derive(Clone, Copy, Debug)]
pub struct Assignments<'w>(PropField<'w>);

impl<'w> Assignments<'w> {
    /// The prop for a candidate. Whether it is then placed is up to its scanner and pattern.
    ///
    /// [`World::distance_to_biome_edge`](crate::World::distance_to_biome_edge) gives the distance that the generator uses.
    pub fn prop_at(&self, position: [f64; 3], distance_to_biome_edge: f64) -> Option<Prop<'w>> {
        self.0.world.prop_at(self.0.entry, position, distance_to_biome_edge).map(Prop)
    }

    /// Every prop that it can choose.
    pub fn props(&self) -> impl Iterator<Item = Prop<'w>> + use<'w> {
        self.0.entry.props().map(Prop)
    }
}

/// A prop of a pack. For an imported one, it is the node that was exported.
#[derive(Clone, Copy, Debug)]
pub struct Prop<'w>(&'w Source);

impl<'w> Prop<'w> {
    /// Its `Type`, such as `Prefab`.
    pub fn type_name(&self) -> &'w str {
        self.0.type_name
    }

    /// The name of the nearest named entry around it, in the shorthand dialect.
    pub fn label(&self) -> Option<&'w str> {
        self.0.origin.label.as_deref()
    }

    /// Where it is written.
    pub fn origin(&self) -> Location<'w> {
        Location(&self.0.origin)
    }
}
