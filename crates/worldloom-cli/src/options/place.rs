//! Where in the world to work.

use std::collections::BTreeSet;

use clap::Args;
use worldloom::{Area, ChunkPos};
use worldloom_studio::render::Frame;

use super::numbers;
use crate::failure::{Failure, Outcome};
use crate::report::count;

const OUTSIDE: &str = "that is empty or outside the world, which ends 2.1 billion blocks from the origin";

#[derive(Args)]
#[command(next_help_heading = "Place")]
pub struct PlaceOptions {
    /// A chunk, by its chunk coordinates. May be repeated
    #[arg(long = "chunk", value_name = "CX,CZ", value_parser = chunk, allow_hyphen_values = true, group = "place")]
    chunks: Vec<ChunkPos>,

    /// W × H chunks, from the lowest corner
    #[arg(long, value_name = "CX,CZ,W,H", value_parser = area, allow_hyphen_values = true, group = "place")]
    area: Option<Area>,

    /// The chunks of the square that reaches this far from the centre
    #[arg(long, value_name = "BLOCKS", group = "place")]
    radius: Option<u32>,

    /// The centre for --radius, in blocks [default: 0,0]
    #[arg(long, value_name = "X,Z", value_parser = numbers::<i32, 2>, allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["chunks", "area"])]
    center: Option<[i32; 2]>,
}

/// The chunks that were asked for.
pub enum Place {
    Area(Area),
    /// In the order given.
    Chunks(Vec<ChunkPos>),
}

impl PlaceOptions {
    pub fn is_given(&self) -> bool {
        !self.chunks.is_empty() || self.area.is_some() || self.radius.is_some() || self.center.is_some()
    }

    pub fn center(&self) -> Option<[i32; 2]> {
        self.center
    }

    /// Nothing with no option.
    pub fn given(&self, default_radius: u32) -> Outcome<Option<Place>> {
        self.is_given().then(|| self.place(default_radius)).transpose()
    }

    /// With no option, it is the square of `default_radius`.
    pub fn place(&self, default_radius: u32) -> Outcome<Place> {
        if !self.chunks.is_empty() {
            return Ok(Place::Chunks(self.chunks.clone()));
        }
        let [x, z] = self.center.unwrap_or_default();
        let area = self.area.or_else(|| Area::around(x, z, self.radius.unwrap_or(default_radius)));
        area.map(Place::Area).ok_or_else(|| Failure::Usage(format!("--radius: {OUTSIDE}")))
    }
}

impl Place {
    /// Each chunk is in just one of them.
    pub fn areas(&self) -> Vec<Area> {
        match self {
            Self::Area(area) => vec![*area],
            Self::Chunks(chunks) => {
                BTreeSet::from_iter(chunks).into_iter().flat_map(|&it| Area::new(it, 1, 1)).collect()
            }
        }
    }

    /// Refuses a question about more chunks, over all its seeds, than a machine makes in hours.
    pub fn bounded(self, seeds: u64) -> Outcome<Self> {
        const MOST: u64 = 1 << 24;
        let (asked, most) = (count(self.count().saturating_mul(seeds)), count(MOST));
        let refusal = || Failure::Usage(format!("that is {asked} chunks, and the limit is {most}; ask about fewer"));
        (self.count().saturating_mul(seeds) <= MOST).then_some(self).ok_or_else(refusal)
    }

    /// The rectangle that holds it.
    pub fn frame(&self) -> Frame {
        self.areas().into_iter().map(Frame::from).reduce(Frame::hull).expect("there is a chunk")
    }

    pub fn count(&self) -> u64 {
        match self {
            Self::Area(area) => area.count(),
            Self::Chunks(chunks) => chunks.len() as u64,
        }
    }
}

/// Lets an x and a z pass if they are in the world.
pub fn column([x, z]: [i32; 2]) -> Result<[i32; 2], String> {
    let outside = "that is outside the world, which ends 2.1 billion blocks from the origin";
    ChunkPos::containing(x, z).is_in_world().then_some([x, z]).ok_or_else(|| outside.into())
}

fn chunk(text: &str) -> Result<ChunkPos, String> {
    let [x, z] = numbers(text)?;
    Some(ChunkPos::new(x, z)).filter(|chunk| chunk.is_in_world()).ok_or_else(|| OUTSIDE.into())
}

fn area(text: &str) -> Result<Area, String> {
    let [x, z, width, depth]: [i32; 4] = numbers(text)?;
    Area::new(ChunkPos::new(x, z), width.max(0).unsigned_abs(), depth.max(0).unsigned_abs())
        .ok_or_else(|| OUTSIDE.into())
}
