//! All that depends on the release of the game, as a table of choices.
//!
//! Linking reads the table and builds each node accordingly, so nothing that generates asks for the release. A choice
//! marked *adopted* is a rule of worldloom's, where the game's is not known.

use worldloom_noise::{PositionSeeder, Seeding};
use worldloom_pack::Release;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// How a position gets its random stream.
    pub seeding: Seeding,
}

impl Rules {
    pub fn of(release: Release) -> Self {
        Self {
            seeding: match release {
                Release::Update3 => Seeding::Primes,
                Release::Update4 | Release::Update5 => Seeding::MirroredHash,
                _ => Seeding::Hash,
            },
        }
    }

    /// The random streams of a node with this seed.
    pub fn seeder(&self, seed: i32) -> PositionSeeder {
        PositionSeeder::new(seed, self.seeding)
    }
}
