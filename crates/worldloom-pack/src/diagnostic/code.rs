//! The stable name of each kind of finding.

macro_rules! codes {
    ($(#[doc = $doc:literal] $variant:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Code {
            $(#[doc = $doc] $variant,)*
        }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn as_str(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            pub fn doc(self) -> &'static str {
                match self { $(Self::$variant => $doc.trim_ascii(),)* }
            }
        }
    };
}

codes! {
    // Finding the files.
    /// A path is not a pack.
    NotAPack = "not-a-pack",
    /// A file or folder cannot be read.
    Unreadable = "unreadable",
    /// A pack cannot be written.
    Unwritable = "unwritable",
    /// A pack's prefabs change their order as it is written.
    PrefabOrder = "prefab-order",
    /// worldloom can read a pack that the game cannot find its way into.
    PackLayout = "pack-layout",
    /// A pack has no manifest that the game can read, so the game skips it.
    Manifest = "manifest",
    /// A pack depends on one that is not there.
    MissingDependency = "missing-dependency",
    /// The game passes over a file or folder in silence.
    IgnoredFile = "ignored-file",
    /// A word of a file's name starts with a lower-case letter.
    LowerCaseId = "lower-case-id",
    /// Two files of one pack have the same id.
    DuplicateId = "duplicate-id",

    // Reading a file.
    /// A file is not JSON.
    InvalidJson = "invalid-json",
    /// worldloom can read a file that the game refuses.
    LooseJson = "loose-json",
    /// A node has no `Type`.
    MissingType = "missing-type",
    /// A `Type` does not exist in its family.
    UnknownType = "unknown-type",
    /// A key does not exist, so the game ignores it.
    UnknownField = "unknown-field",
    /// A value is of the wrong kind for its field.
    WrongKind = "wrong-kind",
    /// A value is not one that its field allows.
    InvalidValue = "invalid-value",
    /// One pack exports a name twice.
    DuplicateExport = "duplicate-export",
    /// An export replaces that of an earlier pack.
    ReplacedExport = "replaced-export",
    /// `Parent` inherits much less than it seems to.
    Parent = "parent",
    /// A `Parent` does not exist, or cannot be read.
    UnknownParent = "unknown-parent",
    /// A node has another `Type` than its `Parent` has there, so the game refuses the file.
    ParentType = "parent-type",
    /// A prefab file does not load, so the game leaves it out.
    InvalidPrefab = "invalid-prefab",

    // Shorthand and loose files.
    /// A file is read as shorthand.
    ShorthandFile = "shorthand-file",
    /// A spelling of shorthand, which the game does not know.
    Shorthand = "shorthand",
    /// A file in shorthand leaves out something that it needs.
    Omission = "omission",
    /// A prop in shorthand scans down a column with no pattern, and so stops at the top.
    NoFloor = "no-floor",
    /// It cannot be told what a loose file holds.
    UnknownKind = "unknown-kind",
    /// The preview of a loose file makes an assumption.
    Preview = "preview",

    // Building a world.
    /// A `null` stands where the game needs a value.
    NullValue = "null-value",
    /// The world does not exist, or it is not clear which is meant.
    UnknownWorld = "unknown-world",
    /// A biome does not exist.
    UnknownBiome = "unknown-biome",
    /// Nothing is exported under an imported name.
    UnknownImport = "unknown-import",
    /// The world structure's `Framework` has no entry of a name.
    UnknownFrameworkEntry = "unknown-framework-entry",
    /// The registries have no block, fluid or environment of a name.
    UnknownName = "unknown-name",
    /// A prefab path holds no prefab.
    UnknownPrefab = "unknown-prefab",
    /// Imports or child prefabs lead back to themselves.
    Cycle = "cycle",
    /// A node loads, but the game cannot build it.
    BuildFailure = "build-failure",
    /// A node makes the game fail wherever it is used.
    RuntimeFailure = "runtime-failure",
    /// A `Cluster` drops a child that is not a single column.
    ClusterChild = "cluster-child",
    /// A pack goes past one of worldloom's limits.
    Limit = "limit",

    // What `check` finds in nodes that load and build.
    /// A node lacks something, without which it does nothing.
    IdleNode = "idle-node",
    /// The game passes over an input or a value that is written.
    IgnoredValue = "ignored-value",
    /// A number seems to be in another unit than its field's.
    WrongUnit = "wrong-unit",
    /// A range holds no value.
    EmptyRange = "empty-range",
    /// A range lies outside the values of its field, or behind earlier ranges.
    UnmetRange = "unmet-range",
    /// A terrain is all solid or all air.
    UniformTerrain = "uniform-terrain",
    /// Two nested random choices have one seed, so the inner one repeats the outer one's draw.
    SharedSeed = "shared-seed",
    /// A member of a `Queue` always ends it, and more follow.
    QueueEndsEarly = "queue-ends-early",
    /// A tint is left out, which makes it red.
    NoTint = "no-tint",
    /// A density reads something that it is not given where it stands.
    MissingContext = "missing-context",
    /// A node does something other than it says, through an oddity of the game.
    Quirk = "quirk",
    /// The game's own result varies from run to run.
    Unstable = "unstable",
    /// A node means something else in the chosen release than in the one that its pack is for.
    ReleaseChange = "release-change",
    /// A pattern needs a block that nothing in the world makes.
    AbsentBlock = "absent-block",
    /// A pattern waits for a prop of the same or a later `Runtime`, which it cannot see.
    RuntimeOrder = "runtime-order",
    /// A `Graph` reads a layer that its generator does not have.
    UnknownLayer = "unknown-layer",
    /// A graph's content has a layer that no `Graph` reads.
    UnreadLayer = "unread-layer",
    /// A `Set` names a tag that no content of its generator has.
    UnknownTag = "unknown-tag",
    /// A prop has candidates, but none of a large sample is placed.
    NeverPlaced = "never-placed",
    /// A prefab is placed where it touches nothing.
    MidAir = "mid-air",
}

impl Code {
    /// Whether worldloom generates all the same, although the game would not.
    pub fn is_tolerated(self) -> bool {
        matches!(self, Self::LooseJson | Self::PackLayout | Self::ParentType)
    }
}
