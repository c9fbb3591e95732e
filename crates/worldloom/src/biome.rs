//! Read-only handles on a biome and its providers.

use std::fmt;

use worldloom_engine::{Block, Fluid, Generator, HEIGHT, Tint};

use crate::{Location, PropField};

/// One biome of a world, as it was built with the world's seed.
///
/// ```
/// let world = worldloom::Packs::demo().world("Demo")?.build()?;
/// let biome = world.biome_at(5, 7);
/// let chunk = world.chunk(0, 0);
///
/// assert!(biome.terrain_density().at([5.0, 10.0, 7.0]) > 0.0);
/// assert_eq!(biome.material_provider().at([5, 0, 7]).unwrap().block, chunk.block(5, 0, 7));
/// assert_eq!(biome.environment_provider().at([5, 120, 7]), chunk.environment(5, 120, 7));
/// assert_eq!(biome.tint_provider().at(5, 7), chunk.column(5, 7).tint());
/// # Ok::<(), worldloom::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Biome<'w> {
    pub(crate) generator: &'w Generator,
    pub(crate) biome: &'w worldloom_engine::Biome,
}

impl<'w> Biome<'w> {
    /// What world structures call it: its file name without `.json`.
    pub fn id(&self) -> &'w str {
        &self.biome.id
    }

    /// Its `Name`, which is only a label.
    pub fn name(&self) -> &'w str {
        &self.biome.name
    }

    /// Where it is written.
    pub fn origin(&self) -> Location<'w> {
        Location(&self.biome.source.origin)
    }

    /// The density that shapes it.
    pub fn terrain_density(&self) -> Density<'w> {
        Density(*self)
    }

    /// What chooses its blocks and fluids.
    pub fn material_provider(&self) -> MaterialProvider<'w> {
        MaterialProvider(*self)
    }

    /// What chooses its environments.
    pub fn environment_provider(&self) -> EnvironmentProvider<'w> {
        EnvironmentProvider(*self)
    }

    /// What chooses its tints.
    pub fn tint_provider(&self) -> TintProvider<'w> {
        TintProvider(*self)
    }

    /// The entries of its `Props` that are not skipped, in order.
    pub fn prop_fields(&self) -> impl Iterator<Item = PropField<'w>> + use<'w> {
        let world = self.generator.world();
        self.biome.entries.iter().map(move |entry| PropField { world, entry })
    }
}

impl fmt::Debug for Biome<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Biome").field(&self.id()).finish()
    }
}

/// A number at every position.
#[derive(Clone, Copy, Debug)]
pub struct Density<'w>(Biome<'w>);

impl Density<'_> {
    /// Its value at x, y and z, before any blending and as if no other biome were in reach.
    pub fn at(&self, position: [f64; 3]) -> f64 {
        self.0.generator.world().biome_density(self.0.biome, position)
    }
}

/// Chooses the block and fluid of each position of a biome.
#[derive(Clone, Copy, Debug)]
pub struct MaterialProvider<'w>(Biome<'w>);

impl<'w> MaterialProvider<'w> {
    /// What it gives at x, y and z of the world's terrain, before any prop. Nothing if it has no result there, or if y is
    /// outside the world.
    pub fn at(&self, position: [i32; 3]) -> Option<Material<'w>> {
        usize::try_from(position[1]).ok().filter(|&y| y < HEIGHT)?;
        self.0.generator.biome_material(self.0.biome, position).map(|(block, fluid)| Material { block, fluid })
    }
}

/// What one position holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Material<'w> {
    /// The block, which may be the empty one.
    pub block: Block<'w>,
    /// The fluid.
    pub fluid: Option<Fluid<'w>>,
}

/// Chooses the environment of each position of a biome.
#[derive(Clone, Copy, Debug)]
pub struct EnvironmentProvider<'w>(Biome<'w>);

impl<'w> EnvironmentProvider<'w> {
    /// The id of the environment at x, y and z.
    pub fn at(&self, position: [i32; 3]) -> &'w str {
        self.0.generator.world().biome_environment(self.0.biome, position)
    }
}

/// Chooses the tint of each column of a biome.
#[derive(Clone, Copy, Debug)]
pub struct TintProvider<'w>(Biome<'w>);

impl TintProvider<'_> {
    /// The tint of a column.
    pub fn at(&self, x: i32, z: i32) -> Tint {
        self.0.generator.world().biome_tint(self.0.biome, x, z)
    }
}
