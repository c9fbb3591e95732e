//! Pictures of a world.
//!
//! Each view reduces a chunk to what it needs on the thread that made the chunk, gathers that for the whole [`Frame`],
//! and gives a [`Picture`], whose pixels are worked out as they are written.

mod colours;
mod frame;
mod iso;
mod picture;
mod relief;
mod rgb;
mod top;

use std::num::NonZeroUsize;
use std::sync::Arc;

pub use colours::Colours;
pub use frame::Frame;
pub use iso::Dig;
pub use picture::Picture;
pub use rgb::{Pixel, Rgb};
pub use top::{TopMap, TopTile};
use worldloom_engine::{Chunk, Generator};

/// The most pixels on a side of a picture, not counting its legend. Browsers and graphics cards show no more.
pub const MOST_PIXELS: u64 = 16_384;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Top,
    Iso(Option<Dig>),
}

/// What to draw. It is known to be within the limits.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    view: View,
    frame: Frame,
    scale: Option<u32>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    #[error("{} × {} blocks are too many for this view, which draws at most {most} × {most} or as many", size[0], size[1])]
    Area { size: [u32; 2], most: u32 },
    #[error("the picture would be up to {} × {} pixels, and the limit is {MOST_PIXELS} on a side", size[0], size[1])]
    Picture {
        size: [u64; 2],
        /// The largest scale that fits, if any does.
        fitting: Option<u32>,
    },
}

impl Shot {
    /// `scale` is the pixels to a block, or in the iso view to half its width. With none, one is chosen to fill a screen.
    pub fn new(view: View, frame: Frame, scale: Option<u32>) -> Result<Self, TooLarge> {
        let blocks = frame.size().map(u64::from);
        let (extent, most) = match view {
            View::Iso(_) => (iso::extent(frame), 4096),
            _ => (blocks, 8192),
        };
        if blocks[0] * blocks[1] > u64::from(most * most) {
            return Err(TooLarge::Area { size: frame.size(), most });
        }
        let (wanted, fitting) = (scale.unwrap_or(1), (MOST_PIXELS / extent[0].max(extent[1])) as u32);
        if wanted > fitting {
            let size = extent.map(|side| side * u64::from(wanted));
            return Err(TooLarge::Picture { size, fitting: (fitting > 0).then_some(fitting) });
        }
        Ok(Self { view, frame, scale })
    }

    pub fn frame(self) -> Frame {
        self.frame
    }
}

pub struct Drawing {
    pub picture: Picture,
    pub scale: u32,
}

/// Draws one world.
pub struct Studio<'a> {
    pub generator: &'a Arc<Generator>,
    pub colours: Arc<Colours>,
    pub threads: NonZeroUsize,
    /// Called for each chunk of the frame, when it is done.
    pub progress: &'a (dyn Fn() + Sync),
}

impl Studio<'_> {
    pub fn draw(&self, Shot { view, frame, scale }: Shot) -> Drawing {
        let [width, depth] = frame.size();
        let flat_scale = scale.unwrap_or_else(|| fitting_scale(width.max(depth), 1024, 16));
        let (picture, scale) = match view {
            View::Top => (top::draw(self, frame).enlarged(flat_scale), flat_scale),
            View::Iso(dig) => iso::draw(self, frame, scale, dig),
        };
        Drawing { picture, scale }
    }

    /// What is left of each chunk of a frame, in no stated order.
    fn reduce<T: Send + 'static>(
        &self,
        frame: Frame,
        reduce: impl Fn(&Chunk, &Colours) -> T + Send + Sync + 'static,
    ) -> impl Iterator<Item = T> {
        let colours = self.colours.clone();
        let reduced = self.generator.stream(frame.area(), self.threads, move |chunk| reduce(&chunk, &colours));
        reduced.inspect(|_| (self.progress)())
    }
}

/// The scale that brings a length nearest to so many pixels.
fn fitting_scale(length: u32, pixels: u32, most: u32) -> u32 {
    ((pixels + length / 2) / length).clamp(1, most)
}
