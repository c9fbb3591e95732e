//! All that depends on the release of the game, as a table of choices.
//!
//! Linking reads the table and builds each node accordingly, so nothing that generates asks for the release. A choice
//! marked *adopted* is a rule of worldloom's, where the game's is not known.

use worldloom_noise::{PositionSeeder, Seeding};
use worldloom_pack::Release;

use crate::distribution::Occupied;
use crate::math::circle::Circle;
use crate::math::vector::Metric;
use crate::positions::{Anchoring, Grid, Positions};
use crate::prop::Entities;
use crate::rotation::Angles;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// How a position gets its random stream. Adopted for Update 4: a `Weighted` material provider uses it too.
    pub seeding: Seeding,
    /// Adopted: without registries, how a node spells a name comes before how a prefab does (`community-skylands`).
    pub nodes_spell_names: bool,

    /// Whether a block that the registries lack becomes `Unknown`, not `Empty`.
    pub unknown_solids_show: bool,
    /// Adopted: whether tints fade across borders, by the terrain's weights. Their densities then know the biome's edge.
    pub tints_blend: bool,

    // Densities.
    pub simplex_is_fused: bool,
    /// Whether the third sample of a `GradientWarp` has the position's y, and not its z, as its height.
    pub warp_keeps_height: bool,
    /// Whether `ChoiceDensity` is read at the cell's point.
    pub cells_choose_at_point: bool,
    pub switches_have_state: bool,
    /// Adopted: a `Normalizer` of an empty range is a warning, though Update 6 first made it an error.
    pub reports_empty_normalizer: bool,
    /// The place of the input that a `SmoothClamp` reads.
    pub smooth_clamp_input: usize,
    /// Adopted: a Manhattan sum is then squared, and a cell's wall is shared with the second nearest point.
    pub cells_are_mended: bool,
    /// Adopted: a turn to straight down then only negates, and so gives no NaN.
    pub turns_point_down: bool,
    pub metric: Metric,
    /// Whether a `PositionsPinch` that is not horizontal warps where several points are in reach.
    pub pinches_blend: bool,
    /// Whether a `PositionsTwist` weighs its points by `MaxDistance` even without `NormalizeDistance`.
    pub twist_weights_are_normal: bool,
    /// Whether a terrain look-up beyond the asking tile has distances to the biomes' edges.
    pub look_ups_see_edges: bool,

    // Positions.
    /// Adopted: from Update 6 on, the points of a `Mesh` come from the lattice hash.
    pub meshes_are_hashed: bool,
    /// Adopted for Update 4: a node above a `List` does not move the stored points.
    pub lists_keep_to_window: bool,
    pub triangular_grid: Grid,
    pub jitter_circle: Circle,
    pub base_height_is_offset: bool,
    /// Whether a `Bound` changes the window of what follows it.
    pub bounds_last: bool,
    /// Nothing if no query has an anchor.
    pub anchoring: Option<Anchoring>,
    /// The providers whose points a `Cache` mixes up. Adopted: it keeps them as they were emitted.
    spoils_cache: fn(&Positions) -> bool,

    // The prop stage.
    pub occupied_candidates: Occupied,
    /// Whether props declare boxes. That came with a new stage, and with new rules for the older props and scanners.
    pub props_have_boxes: bool,
    /// Whether biomes run in the order in which a tile's window meets them. Adopted if not: by their first mention.
    pub biomes_run_as_met: bool,
    pub idle_stage_drops_entities: bool,

    // Props.
    pub angles: Angles,
    pub density_floor_follows_x: bool,
    /// Whether the box of a `Wall` pattern holds the blocks beside the position.
    pub wall_box_is_whole: bool,
    /// For a `Prefab` that searches.
    pub entities: Entities,
    /// For one that does not.
    pub bare_entities: Entities,
    /// Whether that one has filler cells and children.
    pub bare_prefabs_are_whole: bool,
    pub narrow_molding_fails: bool,
    /// Adopted for Update 5: a marker without prefabs is a build error. From Update 6 on it places nothing.
    pub empty_marker_fails: bool,
}

impl Rules {
    pub fn of(release: Release) -> Self {
        let (from_4, from_5) = (release >= Release::Update4, release >= Release::Update5);
        let (from_6, from_7) = (release >= Release::Update6, release >= Release::Update7);
        let entities = match release {
            Release::Update3 | Release::Update4 => Entities::Truncated,
            Release::Update5 => Entities::InView,
            _ => Entities::InWorld,
        };
        Self {
            seeding: match release {
                Release::Update3 => Seeding::Primes,
                Release::Update4 | Release::Update5 => Seeding::MirroredHash,
                _ => Seeding::Hash,
            },
            nodes_spell_names: from_4,
            unknown_solids_show: from_6,
            tints_blend: from_6,

            simplex_is_fused: from_6,
            warp_keeps_height: from_6,
            cells_choose_at_point: from_6,
            switches_have_state: from_6,
            reports_empty_normalizer: from_6,
            smooth_clamp_input: if from_7 { 0 } else { 1 },
            cells_are_mended: from_7,
            turns_point_down: from_7,
            metric: if from_5 { Metric::FromRight } else { Metric::FromLeft },
            pinches_blend: from_5,
            twist_weights_are_normal: from_5,
            look_ups_see_edges: from_5,

            meshes_are_hashed: from_6,
            lists_keep_to_window: from_4,
            triangular_grid: if from_5 { Grid::Triangular } else { Grid::RoundedTriangular },
            jitter_circle: if from_5 { Circle::FromSine } else { Circle::Table },
            base_height_is_offset: from_5,
            bounds_last: from_4,
            anchoring: match release {
                Release::Update3 => None,
                Release::Update4 | Release::Update5 => Some(Anchoring::Unmoved),
                _ => Some(Anchoring::Moved),
            },
            spoils_cache: match release {
                Release::Update4 => |node| matches!(node, Positions::Grid(_) | Positions::Raised(..)),
                Release::Update5 => |node| matches!(node, Positions::Grid(_) | Positions::ListInside(_)),
                _ => |_| false,
            },

            occupied_candidates: if from_5 { Occupied::Keep } else { Occupied::Drop },
            props_have_boxes: from_4,
            biomes_run_as_met: from_5,
            idle_stage_drops_entities: from_5,

            angles: if from_5 { Angles::Composed } else { Angles::Added },
            density_floor_follows_x: !from_5,
            wall_box_is_whole: from_6,
            entities,
            bare_entities: if from_5 { entities } else { Entities::AtOrigin },
            bare_prefabs_are_whole: from_5,
            narrow_molding_fails: !from_5,
            empty_marker_fails: !from_6,
        }
    }

    pub fn confuses_cache(&self, below: &Positions) -> bool {
        (self.spoils_cache)(below)
    }

    /// The random streams of a node with this seed.
    pub fn seeder(&self, seed: i32) -> PositionSeeder {
        PositionSeeder::new(seed, self.seeding)
    }
}
