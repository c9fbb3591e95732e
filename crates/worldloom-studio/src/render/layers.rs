//! A column as the views in three dimensions see it.

use std::ops::Range;

use worldloom_engine::{Column, HEIGHT};

use super::Dig;
use super::colours::{Liquid, Paint, Painter, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stuff {
    #[default]
    Solid,
    Fluid,
    Glowing,
    Small(Shape),
}

pub struct Layer {
    pub heights: Range<u16>,
    pub paint: Option<Paint>,
    pub liquid: Option<Liquid>,
}

impl Layer {
    pub fn is_solid(&self) -> bool {
        self.paint.is_some_and(|paint| paint.shape == Shape::Cube)
    }

    /// Whether it hides the faces of such stuff that touch it.
    pub fn hides(&self, stuff: Stuff) -> bool {
        match stuff {
            Stuff::Solid => self.is_solid(),
            Stuff::Fluid | Stuff::Glowing => self.is_solid() || self.liquid.is_some(),
            Stuff::Small(_) => false,
        }
    }
}

/// What stands in for a column that is in another chunk, or outside the frame.
pub const OPEN: &[Layer] = &[Layer { heights: 0..HEIGHT as u16, paint: None, liquid: None }];

/// They cover every height, from y = 0 upward.
pub fn layers<'a>(column: Column<'a>, painter: &mut Painter<'a>, dig: Option<Dig>) -> Vec<Layer> {
    let mut layers = Vec::new();
    for run in column.runs() {
        let Range { start, end } = run.heights;
        let kept = dig.filter(|dig| dig.ground == run.block.name()).map_or(end, |dig| dig.from.clamp(start, end));
        let (paint, liquid) =
            (painter.block(run.block, column.tint()), run.fluid.and_then(|fluid| painter.fluid(fluid)));
        let parts = [(start..kept, paint), (kept..end, None)].into_iter().filter(|(heights, _)| !heights.is_empty());
        layers.extend(parts.map(|(it, paint)| Layer { heights: it.start as u16..it.end as u16, paint, liquid }));
    }
    layers
}
