//! A world as a map without end, a small window at a time.

use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock};

use worldloom_engine::{Area, BiomeId, ChunkPos, Generator, HEIGHT, Recent, Surface};

use super::colours::Painter;
use super::frame::{CHUNK, Frame, Grid};
use super::relief::slope_light;
use super::rgb::{CLEAR, Rgb};
use super::{Axis, Colours, Land, Picture, Studio, TopMap, TopTile, biomes, height, slice};

/// How far around a window its light is worked out. A window that starts this far into a chunk, and is a whole number of
/// chunks wide, wastes none of the chunks that it needs.
const LIGHT_MARGIN: i32 = CHUNK / 2;

/// The chunks whose looks are remembered, at about 12 kB each.
const REMEMBERED: usize = 2048;

/// A square of evenly spaced columns. With a step of 1 it is drawn from the finished blocks, and otherwise estimated.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    corner: [i32; 2],
    side: u32,
    step: u32,
}

impl Window {
    /// Nothing if it is empty, or so near to the end of the world that its margins are not in it.
    pub fn new(corner: [i32; 2], side: u32, step: u32) -> Option<Self> {
        let margin = i64::from(step) * i64::from(LIGHT_MARGIN);
        let ends = corner.map(i64::from).map(|low| [low - margin, low + i64::from(side) * i64::from(step) + margin]);
        let is_inside = |&end: &i64| i32::try_from(end).is_ok_and(|end| ChunkPos::containing(end, 0).is_in_world());
        (side > 0 && step > 0 && ends.as_flattened().iter().all(is_inside)).then_some(Self { corner, side, step })
    }

    /// The x and z of each, z outermost.
    pub fn columns(self) -> Vec<[i32; 2]> {
        let along = |axis: usize| (self.corner[axis]..).step_by(self.step as usize).take(self.side as usize);
        along(1).flat_map(|z| along(0).map(move |x| [x, z])).collect()
    }

    pub fn frame(self) -> Frame {
        Frame { min: self.corner, max: self.corner.map(|low| low.wrapping_add_unsigned(self.side * self.step - 1)) }
    }
}

/// What is kept of a chunk.
struct Look {
    top: TopTile,
    ground: Vec<Option<u16>>,
}

/// A column from afar.
#[derive(Clone, Copy)]
struct FarSpot {
    y: u16,
    colour: Rgb,
    /// How much of the ground a fluid hides, from 0 to 1.
    veil: f32,
}

impl FarSpot {
    fn of<'a>(Surface { y, block, tint, fluid }: Surface<'a>, painter: &mut Painter<'a>) -> Option<Self> {
        let ground = painter.block(block?, tint)?.top;
        Some(match fluid.and_then(|(fluid, depth)| Some((painter.fluid(fluid)?, f32::from(depth)))) {
            Some((liquid, depth)) => {
                Self { y, colour: ground.mix(liquid.colour(depth), liquid.veil(depth)), veil: liquid.veil(depth) }
            }
            None => Self { y, colour: ground, veil: 0.0 },
        })
    }
}

pub struct Atlas {
    pub generator: Arc<Generator>,
    pub colours: Arc<Colours>,
    /// By [`BiomeId`].
    pub biome_colours: Vec<Rgb>,
    pub threads: NonZeroUsize,
    looks: Recent<OnceLock<Look>>,
}

impl Atlas {
    pub fn new(generator: Arc<Generator>, colours: Colours, threads: NonZeroUsize) -> Self {
        let biome_colours = biomes::colours_of(&generator.world().biomes);
        Self { generator, colours: Arc::new(colours), biome_colours, threads, looks: Recent::new(REMEMBERED) }
    }

    /// A pixel for each column: its blocks, or from afar its bare ground.
    pub fn top(&self, window: Window) -> Picture {
        if window.step > 1 {
            return self.far_top(window);
        }
        let frame = window.frame().grown(LIGHT_MARGIN);
        let mut map = TopMap::new(frame);
        self.visit(frame.area(), |_, look| map.add(&look.top));
        let (lit, margin) = (map.lit(), LIGHT_MARGIN as u32);
        Picture::new(window.side, window.side, move |x, z| lit.pixel(x + margin, z + margin))
    }

    pub fn biomes(&self, window: Window) -> Vec<BiomeId> {
        self.generator.scattered_biomes(&window.columns())
    }

    /// The y of each column's ground, without plants, trees and fluids.
    pub fn heights(&self, window: Window) -> Vec<Option<u16>> {
        if window.step > 1 {
            return self.generator.estimated_heights(&window.columns(), &self.biomes(window));
        }
        let mut heights = Grid::new(window.frame());
        self.visit(window.frame().area(), |chunk, look| heights.paste(chunk, &look.ground));
        heights.values().collect()
    }

    /// A pixel for each block under one edge of a window, over the whole height of the world.
    pub fn section(&self, window: Window, along: Axis) -> Picture {
        let (mut frame, across) = (window.frame(), 1 - along as usize);
        frame.max[across] = frame.min[across];
        slice::blocks(slice::columns(&self.studio(), frame, along), HEIGHT as u32)
    }

    pub fn studio(&self) -> Studio<'_> {
        Studio {
            land: Land::Generated(&self.generator),
            colours: self.colours.clone(),
            threads: self.threads,
            progress: &|| {},
        }
    }

    fn far_top(&self, Window { corner, side, step }: Window) -> Picture {
        const MARGIN: i32 = 1;
        let wider = Window { corner: corner.map(|low| low - MARGIN * step as i32), side: side + 2, step };
        let (surfaces, mut painter) = (self.generator.estimated_surfaces(&wider.columns()), self.colours.painter());
        let spots: Vec<_> = surfaces.into_iter().map(|it| FarSpot::of(it?, &mut painter)).collect();
        // Slopes flatten as the samples move apart, so they are exaggerated.
        let run = (step as f32).powf(0.75);
        Picture::new(side, side, move |x, z| {
            let spot = |east: i32, south: i32| {
                let near = |own: u32, by: i32| (own as i32 + MARGIN + by.clamp(-MARGIN, MARGIN)) as usize;
                spots[near(z, south) * wider.side as usize + near(x, east)]
            };
            let Some(own) = spot(0, 0) else { return CLEAR };
            let relief = slope_light(|east, south| f32::from(spot(east, south).unwrap_or(own).y) / run);
            own.colour.lit(1.0 + (relief - 1.0) * (1.0 - own.veil)).opaque()
        })
    }

    fn visit(&self, area: Area, mut visitor: impl FnMut(ChunkPos, &Look)) {
        let slots: Vec<_> = area.rows().map(|chunk| (chunk, self.looks.get(chunk, OnceLock::new))).collect();
        let missing: Vec<_> = slots.iter().filter(|(_, slot)| slot.get().is_none()).map(|&(chunk, _)| chunk).collect();
        let (colours, threads) = (self.colours.clone(), NonZeroUsize::new(missing.len().min(self.threads.get())));
        let mut made = self.generator.stream_in_order(
            missing.clone().into_iter(),
            Some(area),
            threads.unwrap_or(NonZeroUsize::MIN),
            move |chunk| Look { top: TopTile::of(&chunk, &colours), ground: height::ground(&chunk, &colours) },
        );
        for (chunk, slot) in slots {
            // Another thread may have filled the slot since, with the same.
            let fresh = missing.contains(&chunk).then(|| made.next()).flatten();
            visitor(chunk, slot.get_or_init(|| fresh.expect("each missing chunk is made, in order")));
        }
    }
}
