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

    // Densities.
    pub metric: Metric,
    /// Whether a `PositionsPinch` that is not horizontal warps where several points are in reach.
    pub pinches_blend: bool,
    /// Whether a `PositionsTwist` weighs its points by `MaxDistance` even without `NormalizeDistance`.
    pub twist_weights_are_normal: bool,
    /// Whether a terrain look-up beyond the asking tile has distances to the biomes' edges.
    pub look_ups_see_edges: bool,

    // Positions.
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
        let from_6 = release >= Release::Update6;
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

            metric: if from_5 { Metric::FromRight } else { Metric::FromLeft },
            pinches_blend: from_5,
            twist_weights_are_normal: from_5,
            look_ups_see_edges: from_5,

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
