//! Reading a look from the words in a name.

use super::table::{BULKY, FLUIDS, GROWN, LEAVES, MATERIALS, PLAIN_LEAVES, QUALITIES, SMALL, Table};
use super::{Liquid, Look, Rgb, Shape};

/// The share of the tint in the colour of grass. The rest is a calmer green.
const GRASS_TINT: f32 = 0.72;
const GRASS: Rgb = Rgb::hex(0x86a078);
const EARTH: Rgb = Rgb::hex(0x83603f);

pub struct Words(Vec<String>);

/// A word ends at anything but a letter, and before a capital that follows a small letter.
pub fn words(name: &str) -> Words {
    let mut spaced = String::new();
    for (before, letter) in std::iter::once(' ').chain(name.chars()).zip(name.chars()) {
        if before.is_lowercase() && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(if letter.is_alphabetic() { letter } else { ' ' }.to_lowercase());
    }
    Words(spaced.split_whitespace().map(str::to_owned).collect())
}

impl Words {
    fn has(&self, any_of: &str) -> bool {
        any_of.split(' ').any(|word| self.0.iter().any(|own| own == word))
    }

    pub fn find(&self, table: Table) -> Option<Rgb> {
        table.iter().find(|(any_of, _)| self.has(any_of)).map(|&(_, rgb)| Rgb::hex(rgb))
    }

    /// The colour as the name's qualities change it, and how much of the old one is left.
    fn qualify(&self, colour: Rgb) -> (Rgb, f32) {
        let qualities = QUALITIES.iter().filter(|(any_of, ..)| self.has(any_of));
        qualities.fold((colour, 1.0), |(colour, left), &(_, rgb, share)| {
            (colour.mix(Rgb::hex(rgb), share), left * (1.0 - share))
        })
    }

    fn shape(&self) -> Shape {
        match self.has("plant") && !self.has(BULKY) {
            true if self.has("flower mushroom") => Shape::Flower,
            true if self.has("bush moss lilypad petals barnacles") => Shape::Lump,
            true => Shape::Tuft,
            false if self.has(SMALL) => Shape::Lump,
            false => Shape::Cube,
        }
    }
}

pub(super) fn block(name: &str) -> Look {
    let words = words(name);
    let shape = words.shape();
    let foliage = words.has("leaves") && !words.has("soil");
    let (base, tinted, side): (_, f32, _) = if foliage {
        words.find(LEAVES).map_or((Rgb::hex(PLAIN_LEAVES), 0.2, None), |leaves| (leaves, 0.08, None))
    } else if words.has("grass") {
        (GRASS, GRASS_TINT, (shape == Shape::Cube && !words.has("full")).then_some(EARTH))
    } else {
        (words.find(MATERIALS).unwrap_or_else(|| fallback(name)), 0.0, None)
    };
    // The qualities are to colour the tinted block, so they take their share from the tint's too.
    let (wholly, left) = words.qualify(base);
    let top = base.mix(wholly, 1.0 / (1.0 - tinted * left));
    Look { top, side, tinted: tinted * left, shape, grown: foliage || words.has(GROWN) }
}

pub(super) fn fluid(name: &str) -> Liquid {
    let words = words(name);
    let (rgb, _) = words.qualify(words.find(FLUIDS).unwrap_or_else(|| fallback(name)));
    Liquid { rgb, glows: words.has("lava magma fire") }
}

/// A muted colour that depends on nothing but the name, in any letter case.
pub fn fallback(name: &str) -> Rgb {
    let fnv = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let [red, green, blue, _] = name.to_lowercase().bytes().fold(0x811c_9dc5, fnv).to_le_bytes();
    Rgb([red, green, blue].map(|channel| 80 + channel / 2))
}
