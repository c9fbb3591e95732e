//! The height of the ground, without plants, trees and fluids.

use std::ops::RangeInclusive;

use worldloom_engine::Chunk;

use super::colours::Colours;
use super::frame::{Frame, Grid, chunk_columns};
use super::relief::slope_light;
use super::rgb::{CLEAR, Rgb};
use super::sheet::{INK, LETTER, LINE, Sheet, round_step};
use super::{Picture, Studio};

/// From the lowest to the highest, each lighter than the last.
const RAMP: [u32; 7] = [0x1f2f5c, 0x235f80, 0x2f8a80, 0x66ab6c, 0xbcc472, 0xecd9a0, 0xfffaf0];

/// Gives the lowest and the highest y too, if there is any ground.
pub(super) fn draw(studio: &Studio, frame: Frame, scale: u32) -> (Picture, Option<RangeInclusive<u16>>) {
    let heights = survey(studio, frame);
    let known = || heights.values().flatten();
    let range = known().min().zip(known().max());
    let ([width, depth], (low, high)) = (frame.size(), range.unwrap_or_default());
    let step = round_step(u32::from(high - low).div_ceil(12)) as u16;

    let map = Picture::new(width * scale, depth * scale, move |x, y| {
        let column = |x: u32, y: u32| heights.nearest((x / scale) as i32, (y / scale) as i32);
        let Some(own) = column(x, y) else { return CLEAR };
        let near = |east, south| heights.nearest((x / scale) as i32 + east, (y / scale) as i32 + south).unwrap_or(own);
        let on_contour = [column(x + 1, y), column(x, y + 1)].into_iter().flatten().any(|it| it / step != own / step);
        let light = 0.5 + 0.5 * slope_light(|east, south| near(east, south).into());
        colour(own.into(), low, high).times(if on_contour { 0.86 * light } else { light }).opaque()
    });
    (map.left_of(key(low, high, step).into()), range.map(|(low, high)| low..=high))
}

pub(crate) fn survey(studio: &Studio, frame: Frame) -> Grid<Option<u16>> {
    let mut heights = Grid::new(frame);
    for (chunk, ground) in studio.reduce(frame, |chunk, colours| (chunk.position(), ground(chunk, colours))) {
        heights.paste(chunk, &ground);
    }
    heights
}

pub(super) fn ground(chunk: &Chunk, colours: &Colours) -> Vec<Option<u16>> {
    let mut painter = colours.painter();
    let highest = |(x, z)| {
        let column = chunk.column(x, z);
        let run =
            column.runs().rfind(|run| painter.block(run.block, column.tint()).is_some_and(|it| it.is_ground()))?;
        Some(run.heights.end as u16 - 1)
    };
    chunk_columns().map(highest).collect()
}

fn colour(height: f32, low: u16, high: u16) -> Rgb {
    let share = if low == high { 0.5 } else { (height - f32::from(low)) / f32::from(high - low) };
    let place = share * (RAMP.len() - 1) as f32;
    let below = (place as usize).min(RAMP.len() - 2);
    Rgb::hex(RAMP[below]).mix(Rgb::hex(RAMP[below + 1]), place - below as f32)
}

/// The ramp, with both ends and each contour line labelled.
fn key(low: u16, high: u16, step: u16) -> Sheet {
    const LENGTH: u32 = 360;
    let (top, span) = (3 * LINE, f32::from(high - low));
    let mut sheet = Sheet::new(4 * LINE + 4 * LETTER, top + LENGTH + 2 * LINE);
    sheet.write([LINE, LINE], "Height");
    for row in 0..=LENGTH {
        let height = f32::from(high) - span * row as f32 / LENGTH as f32;
        sheet.fill([LINE, top + row], [LINE + 4, 1], colour(height, low, high));
    }
    let row_of = |height: u16| (f32::from(high - height) / span.max(1.0) * LENGTH as f32) as u32;
    let contours = (low..high).filter(|&it| it % step == 0 && (LINE..=LENGTH - LINE).contains(&row_of(it)));
    for height in contours.chain([low, high]) {
        sheet.fill([2 * LINE + 4, top + row_of(height)], [5, 1], INK);
        sheet.write([3 * LINE, top + row_of(height) - LINE / 2], &height.to_string());
    }
    sheet
}
