//! What a density is given where it stands, and what the game remembers around it.

use worldloom_pack::{AnyNode, Release};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Scope {
    /// Whether it gets its inputs from a `Pipeline`.
    pub is_stage: bool,
    pub has_anchor: bool,
    /// The current node of a graph.
    pub has_node: bool,
    pub has_terrain: bool,
    pub has_edge_distance: bool,
    pub has_wall_distance: bool,
    pub memory: Memory,
}

/// The game's caches go by the position alone, so they can hand back a value that was for another context.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Memory {
    Safe,
    /// Several columns come to one position here.
    Merged,
    /// And the value for one of them is kept for the others.
    MergedAndKept,
    /// The anchor is a `Density` prop's position.
    InProp,
    /// And a value is kept from one placement to the next.
    InPropAndKept,
}

impl Scope {
    /// That of a node which may come to stand anywhere.
    pub const UNKNOWN: Self = Self {
        has_anchor: true,
        has_node: true,
        has_terrain: true,
        has_edge_distance: true,
        has_wall_distance: true,
        ..Self::BARE
    };

    const BARE: Self = Self {
        is_stage: false,
        has_anchor: false,
        has_node: false,
        has_terrain: false,
        has_edge_distance: false,
        has_wall_distance: false,
        memory: Memory::Safe,
    };

    /// The scope of the child at `key`.
    pub fn below(self, parent: &dyn AnyNode, key: &str, release: Release) -> Self {
        let has_node = match parent.family().name {
            _ if key == "GraphGenerator" => false,
            "graph content" | "node action" | "edge action" | "node selector" => true,
            "edge selector" | "world structure" | "biome" | "props entry" | "assignments" | "prop" => false,
            _ => self.has_node,
        };
        Self { has_node, ..self.context_below(parent, key, release) }
    }

    fn context_below(self, parent: &dyn AnyNode, key: &str, release: Release) -> Self {
        let (same, in_biome) = (Self { is_stage: false, ..self }, Self { has_edge_distance: true, ..Self::BARE });
        match (parent.family().name, parent.spec().name) {
            ("density", "Imported" | "Exported") => self,
            ("density", "Pipeline") => Self { is_stage: key == "Pipeline", ..self },
            ("density", _) if key == "Positions" => Self::BARE,
            ("density", name) => Self { memory: self.memory.below(name), ..same },
            ("return type", "CellValue") => Self { memory: Memory::MergedAndKept, ..same },
            // There the position decides the anchor.
            ("return type", "Density") if key == "Density" => {
                Self { has_anchor: true, has_wall_distance: true, memory: Memory::Safe, ..same }
            }
            ("vector provider", _) => Self { has_terrain: self.has_terrain, ..Self::BARE },
            ("return type", _) => same,
            ("material provider", _) => Self { has_anchor: self.has_anchor, has_terrain: true, ..in_biome },
            ("layer", _) => Self { has_anchor: self.has_anchor, ..in_biome },
            ("terrain", _) | ("prop", "DensitySelector") => in_biome,
            // It gets the rest from whichever `Graph` reads it.
            ("graph content", _) => Self::UNKNOWN,
            ("edge action", "Proxy") | ("node action", "Spawner") => Self { has_anchor: true, ..Self::BARE },
            ("prop distribution", _) => Self { has_anchor: self.has_anchor, ..Self::BARE },
            ("assignments", _) if release == Release::Update3 => in_biome,
            ("tint provider", _) if release >= Release::Update6 => in_biome,
            ("prop", "Density") if key == "Density" => Self { has_anchor: true, memory: Memory::InProp, ..Self::BARE },
            ("position provider", "Clusters") if key == "Cluster" => Self { has_anchor: true, ..Self::BARE },
            ("position provider", "FieldFunction") if key == "FieldFunction" => Self::BARE,
            ("position provider", _) => Self { has_anchor: self.has_anchor, ..Self::BARE },
            _ => Self::BARE,
        }
    }
}

impl Memory {
    fn below(self, density: &str) -> Self {
        match (self, density) {
            (Self::InProp, "Anchor") => Self::Safe,
            (Self::Safe, "XOverride" | "ZOverride" | "Anchor") => Self::Merged,
            (Self::Merged, "Cache" | "Cache2D" | "YSampled") => Self::MergedAndKept,
            (Self::InProp, "Cache" | "Cache2D" | "YSampled") => Self::InPropAndKept,
            _ => self,
        }
    }
}
