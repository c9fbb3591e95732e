//! Props: what is placed on the finished terrain.
//!
//! A prop reads a [`View`] of its stage's input and writes to a [`Canvas`], in one call. It knows neither tiles nor
//! regions: those are only the bounds of what it is handed.

mod canvas;
mod cluster;
mod link;
mod mask;
mod paste;
mod paste_link;
mod pond;
mod reach;
mod search;
mod shaped;
mod stamp;
mod view;

pub use canvas::Canvas;
use cluster::Cluster;
use mask::Mask;
use paste::Paste;
use pond::Pond;
use reach::Reach;
use search::Search;
use shaped::Shaped;
pub use stamp::Stamps;
pub use view::{Blocks, View};
use worldloom_noise::{PositionSeeder, WeightedList};

use crate::density::Fields;
use crate::linker::Source;
use crate::material::Cell;
use crate::space::{BlockPos, Rect, moved};

#[derive(Debug)]
pub struct Prop {
    kind: Kind,
    pub reach: Reach,
    /// Nothing for "no prop", which is what a skipped or absent one is.
    pub source: Option<Source>,
}

#[derive(Debug)]
enum Kind {
    /// Something at each position that a search finds.
    Located(Box<Search>, Box<Body>),
    Union(Vec<Prop>),
    Queue(Vec<Prop>),
    Weighted(PositionSeeder, WeightedList<Prop>),
    Offset([i32; 3], Box<Prop>),
}

#[derive(Debug)]
enum Body {
    Box { radius: [i32; 3], cell: Cell, mask: Mask },
    Column { blocks: Vec<(i32, Cell)>, mask: Mask },
    Cluster(Cluster),
    Shaped(Shaped),
    Prefab(Paste),
    Pond(Pond),
}

/// What a prop is given besides its position and its canvas.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub view: View<'a>,
    pub fields: &'a dyn Fields,
    /// The distance from the candidate's column to the edge of its biome.
    pub edge: &'a dyn Fn() -> f64,
}

impl Prop {
    pub const NONE: Self = Self { kind: Kind::Queue(Vec::new()), reach: Reach::NONE, source: None };

    /// Looks for places from `at`, and writes to them. Tells whether it found any, even if nothing was written.
    pub(crate) fn generate(&self, at: BlockPos, site: &Site, canvas: &mut Canvas) -> bool {
        match &self.kind {
            Kind::Located(search, body) => {
                let found = search.find(at, &site.view, site.fields);
                let place = |at| body.place(at, search.turns_at(at, &site.view, site.fields), site, canvas);
                found.into_iter().map(place).filter(|&counts| counts).count() > 0
            }
            // Quirk: a union counts as found even if none of its members is, so it ends a `Queue` (`prop-queue`).
            Kind::Union(members) => {
                members.iter().for_each(|member| _ = member.generate(at, site, canvas));
                !members.is_empty()
            }
            Kind::Queue(members) => members.iter().any(|member| member.generate(at, site, canvas)),
            Kind::Weighted(seeder, choices) => choices.pick(&mut seeder.at_block(at)).generate(at, site, canvas),
            Kind::Offset(by, prop) => prop.generate(moved(at, *by), site, canvas),
        }
    }
}

impl Body {
    /// Tells whether the place counts as found, which all do but a pond's that has no hollow.
    fn place(&self, at @ [x, y, z]: BlockPos, turns: u8, site: &Site, canvas: &mut Canvas) -> bool {
        match self {
            // Quirk: a box whose lower half is below the world is left out whole (`prop-box-world-limits`).
            Self::Box { radius, .. } if y.saturating_add(radius[1]) < 0 => {}
            Self::Box { radius, cell, mask } => {
                let top = y.saturating_add(radius[1]).saturating_add(radius[1]).saturating_add(1);
                let columns = Rect::of_column(at).grown([radius[0], radius[2]]).overlap(canvas.space);
                columns.columns().for_each(|column| canvas.fill(column, y..top, *cell, mask));
            }
            Self::Column { blocks, mask } => {
                for &(above, cell) in blocks {
                    let y = y.wrapping_add(above);
                    canvas.fill([x, z], y..y.saturating_add(1), cell.turned(turns), mask);
                }
            }
            Self::Cluster(cluster) => cluster.place(at, site, canvas),
            Self::Shaped(shaped) => shaped.place(at, site.fields, canvas),
            Self::Prefab(paste) => paste.place_if_near(at, turns, site, canvas),
            Self::Pond(pond) => return pond.place(at, site, canvas),
        }
        true
    }
}
