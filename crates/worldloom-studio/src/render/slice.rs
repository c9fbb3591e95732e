//! A vertical section, with axes.

use worldloom_engine::{Column, HEIGHT};

use super::colours::{Paint, Painter, Shape};
use super::frame::{Frame, chunk_columns};
use super::rgb::{Rgb, grain};
use super::sheet::{INK, LETTER, LINE, Sheet, round_step};
use super::{Picture, Studio};

const HORIZON: Rgb = Rgb::hex(0xe6f1f7);
const ZENITH: Rgb = Rgb::hex(0x9cc6ea);
const CAVE: Rgb = Rgb::hex(0x17151c);

/// Blocks of sky that are kept above the highest thing.
const HEADROOM: usize = 16;
const GUTTER: u32 = 4 * LETTER + 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X = 0,
    Z = 1,
}

/// The frame is one block thick across the axis.
pub(super) fn draw(studio: &Studio, frame: Frame, along: Axis, scale: u32) -> Picture {
    let columns = columns(studio, frame, along);
    let height = (columns.iter().map(Vec::len).max().unwrap_or(0) + HEADROOM).min(HEIGHT) as u32;
    with_axes(blocks(columns, height).enlarged(scale), frame, along, scale)
}

/// The [`section`] of each column.
pub(super) fn columns(studio: &Studio, frame: Frame, along: Axis) -> Vec<Vec<Rgb>> {
    let (axis, length) = (along as usize, frame.size()[along as usize]);
    let sections = studio.reduce(frame, move |chunk, colours| {
        let (corner, mut painter) = (Frame::from(chunk.position()).min, colours.painter());
        let cut = |(x, z)| {
            let at = [corner[0] + x as i32, corner[1] + z as i32];
            frame.contains(at).then(|| (frame.local(at)[axis] as usize, section(chunk.column(x, z), at, &mut painter)))
        };
        chunk_columns().filter_map(cut).collect::<Vec<_>>()
    });
    let mut columns = vec![Vec::new(); length as usize];
    sections.flatten().for_each(|(index, section)| columns[index] = section);
    columns
}

pub(super) fn blocks(columns: Vec<Vec<Rgb>>, height: u32) -> Picture {
    Picture::new(columns.len() as u32, height, move |x, row| {
        let y = (height - 1 - row) as usize;
        columns[x as usize].get(y).copied().unwrap_or_else(|| sky(y)).opaque()
    })
}

/// The section's lowest row is y = 0.
pub(super) fn with_axes(section: Picture, frame: Frame, along: Axis, scale: u32) -> Picture {
    Picture::from(heights(section.height / scale, scale)).left_of(section).above(ruler(frame, along, scale).into())
}

fn sky(y: usize) -> Rgb {
    HORIZON.mix(ZENITH, y as f32 / HEIGHT as f32)
}

/// A colour for each y up to the highest block or fluid. Air under ground is a cave.
fn section<'a>(column: Column<'a>, [x, z]: [i32; 2], painter: &mut Painter<'a>) -> Vec<Rgb> {
    let (mut colours, mut is_roofed, mut depth) = (Vec::new(), false, 0.0);
    for run in column.runs().rev() {
        let (paint, liquid) =
            (painter.block(run.block, column.tint()), run.fluid.and_then(|fluid| painter.fluid(fluid)));
        if colours.is_empty() && paint.is_none() && liquid.is_none() {
            continue;
        }
        for y in run.heights.rev() {
            depth = if liquid.is_some() { depth + 1.0 } else { 0.0 };
            let air = if is_roofed { CAVE } else { sky(y) };
            let behind = liquid.map_or(air, |liquid| liquid.colour(depth / 2.0));
            colours.push(paint.map_or(behind, |paint| match paint.shape {
                Shape::Cube => paint.top.times(1.0 + 0.025 * grain([x, y as i32, z])),
                small => behind.mix(paint.top, small.cover()),
            }));
        }
        is_roofed |= paint.is_some_and(Paint::is_ground);
    }
    colours.reverse();
    colours
}

fn heights(height: u32, scale: u32) -> Sheet {
    let mut sheet = Sheet::new(GUTTER, height * scale);
    for y in (0..height).step_by(round_step((3 * LINE).div_ceil(scale)) as usize) {
        let row = (height - y) * scale - 1;
        sheet.fill([GUTTER - 5, row], [5, 1], INK);
        sheet.write([4, row.saturating_sub(if y == 0 { LINE - 1 } else { LINE / 2 })], &format!("{y:4}"));
    }
    sheet
}

fn ruler(frame: Frame, along: Axis, scale: u32) -> Sheet {
    let (axis, width) = (along as usize, GUTTER + frame.size()[along as usize] * scale);
    let mut sheet = Sheet::new(width, 2 * LINE + 16);
    let step = round_step((14 * LETTER).div_ceil(scale)) as i32;
    for at in (frame.min[axis]..=frame.max[axis]).filter(|at| at % step == 0) {
        let (column, label) = (GUTTER + at.abs_diff(frame.min[axis]) * scale, at.to_string());
        let reach = label.len() as u32 * LETTER;
        sheet.fill([column, 0], [1, 5], INK);
        sheet.write([column.saturating_sub(reach / 2).min(width.saturating_sub(reach)), 7], &label);
    }
    let [own, other] = if along == Axis::X { ["x", "z"] } else { ["z", "x"] };
    sheet.write([GUTTER, LINE + 11], &format!("{own}, at {other} = {}", frame.min[1 - axis]));
    sheet
}
