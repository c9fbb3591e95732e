//! Pictures of a world.
//!
//! Each view reduces a chunk to what it needs on the thread that made the chunk, gathers that for the whole [`Frame`],
//! and gives a [`Picture`], whose pixels are worked out as they are written.

mod atlas;
mod biomes;
mod changes;
pub(crate) mod colours;
pub(crate) mod frame;
mod heat;
pub(crate) mod height;
mod iso;
pub(crate) mod layers;
mod picture;
mod preview;
mod relief;
pub(crate) mod rgb;
mod sheet;
mod shot;
mod slice;
mod top;

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub use atlas::{Atlas, Window};
pub use biomes::BiomeShare;
pub use changes::ChangeMap;
pub use colours::Colours;
pub use frame::Frame;
pub use heat::{HeatMap, ValueRange, draw_density};
pub use iso::Dig;
pub use picture::Picture;
pub use preview::{CloseUp, company};
pub use rgb::{Pixel, Rgb};
pub use shot::{Shot, TooLarge, View};
pub use slice::Axis;
pub use top::{TopMap, TopTile};
use worldloom_engine::{Chunk, ChunkPos, Generator, Stream};

pub struct Drawing {
    pub picture: Picture,
    pub scale: u32,
    pub legend: Legend,
}

/// What is written beside a picture.
pub enum Legend {
    None,
    Biomes(Vec<BiomeShare>),
    /// Nothing if there is no ground.
    Heights(Option<RangeInclusive<u16>>),
}

/// Where chunks come from.
#[derive(Clone, Copy)]
pub enum Land<'a> {
    Generated(&'a Arc<Generator>),
    /// It may lack some chunks, and knows no biomes.
    Saved(&'a Arc<ReadChunk>),
}

pub type ReadChunk = dyn Fn(ChunkPos) -> Option<Chunk> + Send + Sync;

/// Draws one world.
pub struct Studio<'a> {
    pub land: Land<'a>,
    pub colours: Arc<Colours>,
    pub threads: NonZeroUsize,
    /// Called for each chunk, when it is done.
    pub progress: &'a dyn Fn(),
}

impl Studio<'_> {
    /// # Panics
    /// On the biomes of saved land.
    pub fn draw(&self, Shot { view, frame, scale: chosen }: Shot) -> Drawing {
        let [width, depth] = frame.size();
        let scale = chosen.unwrap_or_else(|| fitting_scale(width.max(depth), 1024, 16));
        let (picture, legend) = match view {
            View::Top => (top::draw(self, frame).enlarged(scale), Legend::None),
            View::Slice(along, _) => (slice::draw(self, frame, along, scale), Legend::None),
            View::Biomes => {
                let Land::Generated(generator) = self.land else { panic!("saved land has no biomes") };
                let (picture, shares) = biomes::draw(self, generator, frame, scale);
                (picture, Legend::Biomes(shares))
            }
            View::Height => {
                let (picture, heights) = height::draw(self, frame, scale);
                (picture, Legend::Heights(heights))
            }
            View::Iso(dig) => {
                let (picture, scale) = iso::draw(self, frame, chosen, dig);
                return Drawing { picture, scale, legend: Legend::None };
            }
        };
        Drawing { picture, scale, legend }
    }

    /// What is left of each chunk of a frame, in no stated order.
    pub(crate) fn reduce<T: Send + 'static>(
        &self,
        frame: Frame,
        reduce: impl Fn(&Chunk, &Colours) -> T + Send + Sync + 'static,
    ) -> impl Iterator<Item = T> {
        let colours = self.colours.clone();
        let reduce = move |chunk| Some(reduce(&chunk, &colours));
        let reduced = match self.land {
            Land::Generated(generator) => generator.stream(frame.area(), self.threads, reduce),
            Land::Saved(read) => {
                let read = read.clone();
                Stream::new(frame.area().rows(), self.threads, 16, move |position| reduce(read(position)?))
            }
        };
        reduced.flatten().inspect(|_| (self.progress)())
    }
}

/// The scale that brings a length nearest to so many pixels.
fn fitting_scale(length: u32, pixels: u32, most: u32) -> u32 {
    ((pixels + length / 2) / length).clamp(1, most)
}
