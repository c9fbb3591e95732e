//! Props: what is placed on the finished terrain.
//!
//! A prop reads a [`View`] of its stage's input and writes to a [`Canvas`], in one call. It knows neither tiles nor
//! regions: those are only the bounds of what it is handed.

mod boxes;
mod canvas;
mod cluster;
mod entities;
mod layers;
mod link;
mod link_parts;
mod link_searching;
mod locate;
mod mask;
mod paste;
mod paste_link;
mod pond;
mod reach;
mod search;
mod shaped;
mod solid;
mod stamp;
mod traced;
mod view;
mod yields;

use std::sync::Arc;

use boxes::Boxes;
pub use canvas::Canvas;
use cluster::Cluster;
pub use entities::Entities;
use locate::Locator;
use mask::Mask;
use paste::Paste;
use pond::Pond;
use reach::Reach;
use search::Search;
use shaped::Shaped;
use smallvec::SmallVec;
use solid::Solid;
pub use stamp::Stamps;
pub use view::{Blocks, View};
use worldloom_noise::{PositionSeeder, WeightedList};
pub use yields::Yields;

use crate::density::{FieldId, Fields, Sample};
use crate::extent::Extent;
use crate::graph::GraphNode;
use crate::linker::Source;
use crate::material::Cell;
use crate::math::Bands;
use crate::rotation::Rotation;
use crate::space::{BlockPos, Rect, moved, point_of};

#[derive(Debug)]
pub struct Prop {
    kind: Kind,
    /// What it declares in Update 3.
    pub reach: Reach,
    /// What it declares from Update 4 on.
    pub boxes: Boxes,
    /// Nothing for the empty prop, which is what a skipped or absent one is.
    pub source: Option<Source>,
}

#[derive(Debug)]
enum Kind {
    /// The empty prop. Quirk: from Update 4 on it counts as placed, and so ends a `Queue` (`prop-results`).
    Nothing {
        counts: bool,
    },
    /// Something at each position that a search finds.
    Located(Box<Search>, Box<Body>),
    /// Something right at the position.
    Bare(Box<Body>),
    /// Quirk: in Update 3 a union counts as found even if none of its members is (`prop-queue`).
    Union {
        members: Vec<Prop>,
        always_counts: bool,
    },
    Queue(Vec<Prop>),
    Weighted(PositionSeeder, WeightedList<Prop>),
    Selected(FieldId, Bands<Prop>),
    Offset([i32; 3], Box<Prop>),
    Locator(Box<Locator>),
    Turned(Box<(Rotation, Prop)>),
    RandomlyTurned(PositionSeeder, WeightedList<Rotation>, Box<Prop>),
    Masked(Arc<Mask>, Box<Prop>),
}

#[derive(Debug)]
enum Body {
    /// Quirk: it is left out whole unless its gate, which is too low, meets the space (`prop-box-world-limits`).
    Box {
        radius: [i32; 3],
        cell: Cell,
        gate: Extent,
    },
    Column {
        blocks: Vec<(i32, Cell)>,
        mask: Mask,
    },
    Manual(Vec<([i32; 3], Cell)>),
    Cluster(Cluster),
    Shaped(Shaped),
    Solid(Solid),
    Prefab(Paste),
    Pond(Pond),
}

/// What a prop is given besides its position and its canvas.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub view: View<'a>,
    /// Whether the view shows the canvas as it is being written, in place of its own blocks.
    pub reads_output: bool,
    pub fields: &'a dyn Fields,
    /// The distance from the candidate's column to the edge of its biome.
    pub edge: &'a dyn Fn() -> f64,
}

impl<'a> Site<'a> {
    /// That of a material provider's field.
    fn value(&self, field: FieldId, at: BlockPos, node: &GraphNode) -> f64 {
        self.fields.at_node(field, &Sample { edge: (self.edge)(), ..Sample::at(point_of(at)) }, node)
    }

    #[inline]
    fn view(&self, canvas: &'a Canvas) -> View<'a> {
        if self.reads_output { View { blocks: &canvas.sheet, ..self.view } } else { self.view }
    }
}

impl Prop {
    /// Looks for places from `at`, and writes to them. Tells whether it found any, even if nothing was written.
    #[inline]
    pub(crate) fn generate(&self, at: BlockPos, site: &Site, canvas: &mut Canvas) -> bool {
        if canvas.is_traced() {
            self.generate_traced(at, site, canvas)
        } else {
            self.generate_untraced(at, site, canvas)
        }
    }

    fn generate_untraced(&self, at: BlockPos, site: &Site, canvas: &mut Canvas) -> bool {
        match &self.kind {
            Kind::Nothing { counts } => *counts,
            Kind::Located(search, body) => {
                let view = site.view(canvas);
                let turned = |at| (at, search.turns_at(at, &view, site.fields));
                let found: SmallVec<[_; 4]> = search.find(at, &view, site.fields).into_iter().map(turned).collect();
                found.into_iter().fold(false, |any, (at, turns)| body.place(at, turns, site, canvas) | any)
            }
            Kind::Bare(body) => {
                body.place(at, 0, site, canvas);
                true
            }
            Kind::Union { members, always_counts } => {
                members.iter().fold(false, |any, member| member.generate(at, site, canvas) | always_counts | any)
            }
            Kind::Queue(members) => members.iter().any(|member| member.generate(at, site, canvas)),
            Kind::Weighted(seeder, choices) => choices.pick(&mut seeder.at_block(at)).generate(at, site, canvas),
            Kind::Selected(field, choices) => {
                let value = site.fields.at_points(*field, &[point_of(at)], &|_| (site.edge)())[0];
                choices.choose(value).is_some_and(|prop| prop.generate(at, site, canvas))
            }
            Kind::Offset(by, prop) => prop.generate(moved(at, *by), site, canvas),
            Kind::Locator(locator) => locator.generate(at, site, canvas),
            Kind::Turned(turned) => turned.1.generate_turned(at, &turned.0, site, canvas),
            Kind::RandomlyTurned(seeder, choices, prop) => {
                prop.generate_turned(at, choices.pick(&mut seeder.at_block(at)), site, canvas)
            }
            Kind::Masked(mask, prop) => canvas.masked(mask, |canvas| prop.generate(at, site, canvas)),
        }
    }

    /// With both views rotated about the position.
    fn generate_turned(&self, at: BlockPos, rotation: &Rotation, site: &Site, canvas: &mut Canvas) -> bool {
        if rotation.is_none() {
            return self.generate(at, site, canvas);
        }
        let site = Site { view: site.view.turned(rotation.axes, at), ..*site };
        canvas.turned(rotation, at, |canvas| self.generate(at, &site, canvas))
    }
}

impl Body {
    /// Tells whether the place counts as found, which all do but a pond's that has no hollow.
    fn place(&self, at @ [x, y, z]: BlockPos, turns: u8, site: &Site, canvas: &mut Canvas) -> bool {
        if canvas.is_traced() {
            canvas.note_place(at);
        }
        match self {
            Self::Box { gate, .. } if !gate.moved(at).meets(canvas.space) => {}
            Self::Box { radius, cell, .. } => {
                let top = y.saturating_add(radius[1]).saturating_add(radius[1]).saturating_add(1);
                let columns = Rect::of_column(at).grown([radius[0], radius[2]]).overlap(canvas.space.columns());
                let everything = Mask::default();
                columns.columns().for_each(|column| canvas.fill(column, y..top, *cell, &everything));
            }
            Self::Column { blocks, mask } => {
                for &(above, cell) in blocks {
                    let y = y.wrapping_add(above);
                    canvas.fill([x, z], y..y.saturating_add(1), cell.turned(turns), mask);
                }
            }
            Self::Manual(blocks) => {
                let everything = Mask::default();
                for &(offset, cell) in blocks {
                    let [x, y, z] = moved(at, offset);
                    canvas.fill([x, z], y..y.saturating_add(1), cell, &everything);
                }
            }
            Self::Cluster(cluster) => cluster.place(at, site, canvas),
            Self::Shaped(shaped) => shaped.place(at, site.fields, canvas),
            Self::Solid(solid) => solid.place(at, site, canvas),
            Self::Prefab(paste) => paste.place_if_near(at, turns, site, canvas),
            Self::Pond(pond) => return pond.place(at, site, canvas),
        }
        true
    }
}
