//! What to draw, and how large it may be.

use worldloom_engine::HEIGHT;

use super::{Axis, Dig, Frame, iso};

/// The most pixels on a side of a picture, not counting its legend.
const MOST_PIXELS: u64 = 16_384;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Top,
    Iso(Option<Dig>),
    /// Along an axis, through the column with this x and z.
    Slice(Axis, [i32; 2]),
    Biomes,
    Height,
}

/// It is known to be within the limits.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub(super) view: View,
    pub(super) frame: Frame,
    pub(super) scale: Option<u32>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    #[error("{} × {} blocks are too many for this view, whose limit is an area of {most} × {most}", size[0], size[1])]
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
    pub fn new(view: View, mut frame: Frame, scale: Option<u32>) -> Result<Self, TooLarge> {
        if let View::Slice(along, through) = view {
            let across = 1 - along as usize;
            (frame.min[across], frame.max[across]) = (through[across], through[across]);
        }
        let blocks = frame.size().map(u64::from);
        // These bound the memory.
        let (extent, most) = match view {
            View::Iso(_) => (iso::extent(frame), 4096),
            View::Slice(along, _) => ([blocks[along as usize], HEIGHT as u64], 8192),
            View::Top | View::Biomes | View::Height => (blocks, 8192),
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

    pub fn view(self) -> View {
        self.view
    }

    /// The columns that are drawn.
    pub fn frame(self) -> Frame {
        self.frame
    }
}
