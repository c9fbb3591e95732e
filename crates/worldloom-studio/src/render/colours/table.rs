//! Our colours for the words in names. In each list, the first row that has one of a name's words counts.

/// Words with spaces between them, and a colour.
pub type Table = &'static [(&'static str, u32)];

/// What a block is made of. Particular words come before general ones.
pub const MATERIALS: Table = &[
    ("snow", 0xf0f4f8),
    ("ice icicle glass", 0xa9d3ea),
    ("lava fire campfire brazier", 0xf07a22),
    ("torch lantern candle lamp", 0xf5c860),
    ("gold", 0xdcb440),
    ("copper", 0xb9744a),
    ("cobalt", 0x41609f),
    ("thorium", 0x5f9a58),
    ("adamantite", 0xb0403c),
    ("silver mithril", 0xc2cbd4),
    ("iron metal scrap", 0x8f827a),
    ("crystal gem portal", 0xa98fe0),
    ("coral", 0xe0808a),
    ("mushroom", 0xb5906c),
    ("cactus", 0x5d9450),
    ("flower petals", 0xe8c8dc),
    ("seaweed kelp", 0x35704e),
    ("reeds", 0x8a9e50),
    ("bramble", 0x5f5638),
    ("moss lilypad vine", 0x578538),
    ("hay wheat thatch straw", 0xd2b45a),
    ("bone skulls shell barnacles", 0xe0d8c0),
    ("hide leather rope", 0x9c7048),
    ("wool cloth", 0xdcd6ca),
    ("planks furniture bench fence crate barrel", 0xab8250),
    ("birch aspen", 0xd5cdb8),
    ("redwood cedar", 0x7e452e),
    ("darkwood blackwood deadwood", 0x4a3a30),
    ("wood trunk branch roots log", 0x6f5034),
    ("bedrock", 0x2c2b30),
    ("magma", 0x4d3532),
    ("volcanic obsidian", 0x433c40),
    ("basalt", 0x4c4e55),
    ("slate", 0x5a616c),
    ("shale", 0x6a686a),
    ("aqua", 0x5c8c94),
    ("marble chalk calcite salt", 0xd6d2c8),
    ("quartzite", 0xc9bfb8),
    ("sandstone", 0xcfb07a),
    ("gravel pebbles", 0x948e84),
    ("sand", 0xe2d19c),
    ("clay", 0xb08468),
    ("mud", 0x5e4a38),
    ("pathway path", 0xa68c62),
    ("needles leaves", 0x6f6434),
    ("lime limestone", 0xc4bda0),
    ("dirt soil", 0x83603f),
    ("cobble rubble", 0x7f7e7c),
    ("stone rock brick ore", 0x969492),
    ("water", 0x3f8fc4),
    ("plant bush fern crop sapling", 0x4c8a38),
];

/// Leaves, by their tree.
pub const LEAVES: Table = &[
    ("fir pine spruce cedar", 0x27573c),
    ("redwood", 0x2f6236),
    ("birch", 0x82ac3e),
    ("aspen amber", 0xd2ae3c),
    ("maple autumn", 0xcc6a28),
    ("fire", 0xd04c24),
    ("cherry blossom sakura", 0xeaa6bc),
    ("azure", 0x4a86c8),
    ("jungle banyan fig", 0x257a34),
    ("palm bamboo", 0x54a03a),
    ("gum boab palo willow", 0x789650),
    ("beech ash", 0x4a8a32),
];
pub const PLAIN_LEAVES: u32 = 0x37742c;

/// Words that change a colour, each with the share of the way that it goes. All that a name has count.
pub const QUALITIES: &[(&str, u32, f32)] = &[
    ("red", 0xc0402e, 0.7),
    ("orange", 0xe8842c, 0.8),
    ("yellow golden", 0xeccb40, 0.75),
    ("green", 0x4c9a3c, 0.75),
    ("cyan", 0x44c0cc, 0.8),
    ("blue", 0x3f6cd0, 0.8),
    ("purple violet", 0x8c54c4, 0.8),
    ("pink", 0xee90b8, 0.8),
    ("white", 0xf4f1e8, 0.7),
    ("grey gray", 0x8a8a8a, 0.8),
    ("black", 0x222226, 0.85),
    ("brown", 0x7a5434, 0.8),
    ("burnt ashen", 0x45403e, 0.7),
    ("dead", 0x7d6848, 0.8),
    ("dry arid", 0xb8a45c, 0.5),
    ("poison poisoned", 0x74489a, 0.55),
    ("frozen winter cold", 0xd4e4ec, 0.4),
    ("snow snowy", 0xf0f4f8, 0.6),
    ("mossy overgrown", 0x578538, 0.35),
    ("sunny", 0xc4cc50, 0.18),
    ("deep dark wet", 0x102418, 0.16),
    ("light smooth", 0xffffff, 0.1),
    ("brick", 0x504440, 0.12),
];

pub const FLUIDS: Table = &[
    ("lava magma fire", 0xff7a1c),
    ("poison acid", 0x8cc83c),
    ("slime", 0x62c06a),
    ("tar oil", 0x28242a),
    ("water", 0x3aa0d8),
];

/// Plants that fill their block.
pub const BULKY: &str = "leaves block trunk cactus";
/// Things that do not, whatever they are made of.
pub const SMALL: &str = "deco rubble torch lantern candle trap";
pub const GROWN: &str = "plant trunk branch roots log";

/// Packs write this for air, which works because the game makes air of a name that it does not know.
pub const NO_BLOCK: &str = "None";
