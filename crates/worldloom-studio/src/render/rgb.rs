//! Arithmetic on colours.

/// Red, green, blue and alpha, as in the file.
pub type Pixel = [u8; 4];

pub const CLEAR: Pixel = [0; 4];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour, moved a share of the way to another.
    pub fn mix(self, other: Self, share: f32) -> Self {
        self.map(|channel, own| own + (f32::from(other.0[channel]) - own) * share)
    }

    pub fn times(self, factor: f32) -> Self {
        self.map(|_, own| own * factor)
    }

    /// In daylight of some strength, 1 leaving it as it is. Sun is warm and shade is cool, as red follows it the most.
    pub fn lit(self, light: f32) -> Self {
        const RESPONSE: [f32; 3] = [1.08, 1.0, 0.8];
        self.map(|channel, own| {
            // A pale colour gains less, or its slopes would all be plain white.
            let room = if light > 1.0 { own.min(1.5 * (255.0 - own)) } else { own };
            own + room * (light - 1.0) * RESPONSE[channel]
        })
    }

    /// Squared.
    pub fn distance(self, other: Self) -> u32 {
        (0..3).map(|channel| u32::from(self.0[channel].abs_diff(other.0[channel])).pow(2)).sum()
    }

    pub fn opaque(self) -> Pixel {
        let [red, green, blue] = self.0;
        [red, green, blue, 255]
    }

    fn map(self, change: impl Fn(usize, f32) -> f32) -> Self {
        Self(std::array::from_fn(|channel| (change(channel, self.0[channel].into()) + 0.5) as u8))
    }
}

impl std::fmt::Display for Rgb {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A fixed number from -1 to 1 for each block, to give even surfaces some grain.
pub fn grain([x, y, z]: [i32; 3]) -> f32 {
    let mixed = (x.wrapping_mul(0x2c1b_3c6d) ^ y.wrapping_mul(0x297a_2d39) ^ z.wrapping_mul(0x5851_f42d)) as u32;
    ((mixed ^ mixed >> 15).wrapping_mul(0x9e37_79b1) >> 24) as f32 / 127.5 - 1.0
}
