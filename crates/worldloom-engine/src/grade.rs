//! How far a world's blocks can be trusted to be the game's.

use std::collections::BTreeSet;
use std::fmt;

use worldloom_pack::Release;

/// Something that from some release on rests on a rule of worldloom's, as the game's is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Construct {
    Graph,
    Mesh,
    PrefabFolder,
    DirectionalJitter,
    RandomVector,
    Tan,
    Manhattan,
    CellWallDistance,
    DownwardAxis,
    TintMix,
    SeveralBiomes,
}

impl Construct {
    fn name(self) -> &'static str {
        match self {
            Self::Graph => "`Graph`",
            Self::Mesh => "`Mesh2D` or `Mesh3D`",
            Self::PrefabFolder => "a `Prefab` path with several files",
            Self::DirectionalJitter => "`DirectionalJitter`",
            Self::RandomVector => "the vector `Random`",
            Self::Tan => "`Trig` with `Tan`",
            Self::Manhattan => "`Manhattan`",
            Self::CellWallDistance => "`CellWallDistance`",
            Self::DownwardAxis => "a `NewYAxis` straight down",
            Self::TintMix => "the tint `Mix`",
            Self::SeveralBiomes => "several biomes",
        }
    }

    fn adopted_from(self) -> Release {
        match self {
            Self::Manhattan | Self::CellWallDistance | Self::DownwardAxis => Release::Update7,
            _ => Release::Update6,
        }
    }

    fn is_only_tints(self) -> bool {
        matches!(self, Self::TintMix | Self::SeveralBiomes)
    }
}

/// How far a world can be trusted to be the one that the game makes. It shows as one line for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    release: Release,
    adopted: Vec<Construct>,
}

impl Grade {
    pub(crate) fn new(release: Release, used: &BTreeSet<Construct>) -> Self {
        Self { release, adopted: used.iter().copied().filter(|it| it.adopted_from() <= release).collect() }
    }

    /// Whether a rebuild of its release's generator has been observed to give the same blocks as worldloom. Of any
    /// other release, worldloom has only a model or a description.
    pub fn is_exact(&self) -> bool {
        self.release == Release::Update3
    }

    /// Whether its blocks rest on a rule that worldloom has adopted for want of the game's, and so may well differ.
    pub fn has_approximate_blocks(&self) -> bool {
        self.adopted.iter().any(|construct| !construct.is_only_tints())
    }

    /// Each thing that it uses and that rests on such a rule, for blocks or for tints, in words for the user.
    pub fn adopted(&self) -> impl Iterator<Item = &str> {
        self.adopted.iter().map(|construct| construct.name())
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (release, mut lead) = (self.release, "; this world uses");
        match self.is_exact() {
            true => write!(f, "{release} is exact: it equals a rebuild of the game's generator on every test")?,
            false => write!(f, "{release} is modelled, not verified against the game")?,
        }
        for (only_tints, part) in [(false, "blocks"), (true, "tints")] {
            let names = self.adopted.iter().filter(|it| it.is_only_tints() == only_tints).map(|it| it.name());
            let names = match &names.collect::<Vec<_>>()[..] {
                [] => continue,
                [only] => only.to_string(),
                [others @ .., last] => format!("{} and {last}", others.join(", ")),
            };
            write!(f, "{lead} {names}, so its {part} are approximate")?;
            lead = "; it uses";
        }
        Ok(())
    }
}
