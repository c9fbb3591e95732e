//! A picture as a function from a position to a pixel, so that no bitmap of it is ever held.

use std::io::{self, Write};

use rayon::prelude::*;

use super::rgb::Pixel;

pub struct Picture {
    pub width: u32,
    pub height: u32,
    paint: Box<dyn Fn(u32, u32) -> Pixel + Send + Sync>,
}

impl Picture {
    pub(super) fn new(width: u32, height: u32, paint: impl Fn(u32, u32) -> Pixel + Send + Sync + 'static) -> Self {
        Self { width, height, paint: Box::new(paint) }
    }

    /// Counted from the top left corner.
    pub fn pixel(&self, x: u32, y: u32) -> Pixel {
        (self.paint)(x, y)
    }

    pub(super) fn enlarged(self, scale: u32) -> Self {
        Self::new(self.width * scale, self.height * scale, move |x, y| self.pixel(x / scale, y / scale))
    }

    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        const BAND: u32 = 64;
        let mut encoder = png::Encoder::new(out, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_deflate_compression(png::DeflateCompression::Level(4));
        let mut file = encoder.write_header()?;
        let mut rows = file.stream_writer_with_size(1 << 16)?;
        for top in (0..self.height).step_by(BAND as usize) {
            let row = |y| (0..self.width).map(|x| self.pixel(x, y)).collect();
            let band: Vec<Vec<Pixel>> = (top..self.height.min(top + BAND)).into_par_iter().map(row).collect();
            band.iter().try_for_each(|row| rows.write_all(row.as_flattened()))?;
        }
        rows.finish()?;
        Ok(file.finish()?)
    }
}
