//! A small bitmap to write on, for legends and axes.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

use super::Picture;
use super::rgb::Rgb;

pub const PAPER: Rgb = Rgb::hex(0xf6f4ef);
pub const INK: Rgb = Rgb::hex(0x2a2c33);

/// The height and the width of a letter, in pixels.
pub const LINE: u32 = 16;
pub const LETTER: u32 = get_raster_width(FontWeight::Regular, RasterHeight::Size16) as u32;

/// What is drawn beyond its edges is dropped.
pub struct Sheet {
    width: u32,
    height: u32,
    pixels: Vec<Rgb>,
}

impl Sheet {
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height, pixels: vec![PAPER; width as usize * height as usize] }
    }

    pub fn fill(&mut self, [left, top]: [u32; 2], [width, height]: [u32; 2], colour: Rgb) {
        for y in top..top + height {
            (left..left + width).for_each(|x| self.blend(x, y, colour, 1.0));
        }
    }

    /// A letter that the font lacks shows as `?`.
    pub fn write(&mut self, [left, top]: [u32; 2], text: &str) {
        let raster = |letter| get_raster(letter, FontWeight::Regular, RasterHeight::Size16);
        let glyphs = text.chars().filter_map(|letter| raster(letter).or_else(|| raster('?')));
        for (start, glyph) in (left..).step_by(LETTER as usize).zip(glyphs) {
            for (y, row) in (top..).zip(glyph.rows()) {
                (start..).zip(row).for_each(|(x, &cover)| self.blend(x, y, INK, (f32::from(cover) / 255.0).sqrt()));
            }
        }
    }

    fn blend(&mut self, x: u32, y: u32, colour: Rgb, share: f32) {
        if x < self.width && y < self.height {
            let pixel = &mut self.pixels[(y * self.width + x) as usize];
            *pixel = pixel.mix(colour, share);
        }
    }
}

impl From<Sheet> for Picture {
    fn from(sheet: Sheet) -> Self {
        Self::new(sheet.width, sheet.height, move |x, y| sheet.pixels[(y * sheet.width + x) as usize].opaque())
    }
}

impl Picture {
    pub(super) fn left_of(self, right: Self) -> Self {
        Self::new(self.width + right.width, self.height.max(right.height), move |x, y| {
            x.checked_sub(self.width).map_or_else(|| self.on_paper(x, y), |x| right.on_paper(x, y))
        })
    }

    pub(super) fn above(self, lower: Self) -> Self {
        Self::new(self.width.max(lower.width), self.height + lower.height, move |x, y| {
            y.checked_sub(self.height).map_or_else(|| self.on_paper(x, y), |y| lower.on_paper(x, y))
        })
    }

    fn on_paper(&self, x: u32, y: u32) -> super::Pixel {
        if x < self.width && y < self.height { self.pixel(x, y) } else { PAPER.opaque() }
    }
}

/// The least of 1, 2, 5, 10, 20, 50 and so on that is not below a number.
pub fn round_step(least: u32) -> u32 {
    let steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    steps.into_iter().find(|&step| step >= least).unwrap_or(least)
}
