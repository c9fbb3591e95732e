//! A density as a heat map: from above at one height, or as a vertical section.

use rayon::prelude::*;
use serde::Serialize;
use worldloom_engine::{HEIGHT, Point};

use super::rgb::Rgb;
use super::sheet::{INK, LETTER, LINE, Sheet};
use super::{Axis, Picture, Shot, View, fitting_scale, slice};
use crate::density::Density;

/// From 0 to the end of the range, on each side. Above 0 is solid, so it has the colours of earth.
const BELOW: [u32; 4] = [0xf4f1ea, 0x9cc8e0, 0x3c85bd, 0x122f63];
const ABOVE: [u32; 4] = [0xf4f1ea, 0xf0b678, 0xc9582f, 0x5e1220];
const NOT_A_NUMBER: Rgb = Rgb::hex(0xff00ff);

/// Of the values that were drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct ValueRange {
    /// These three leave out NaN and the infinities, and are 0 if nothing else is left.
    pub min: f64,
    pub max: f64,
    pub mean: f64,
    /// The share of the values, from 0 to 1, as in the next.
    pub above_zero: f64,
    pub not_finite: f64,
}

impl ValueRange {
    pub fn of(values: &[f32]) -> Self {
        let finite = || values.iter().filter(|value| value.is_finite()).map(|&value| f64::from(value));
        let (count, share) = (finite().count(), |count: usize| count as f64 / values.len().max(1) as f64);
        Self {
            min: finite().reduce(f64::min).unwrap_or(0.0),
            max: finite().reduce(f64::max).unwrap_or(0.0),
            mean: finite().sum::<f64>() / count.max(1) as f64,
            above_zero: share(values.iter().filter(|&&value| value > 0.0).count()),
            not_finite: share(values.len() - count),
        }
    }

    /// Each side of 0 is stretched over its whole ramp. Values beyond the range get the colour of its end.
    pub fn colour(&self, value: f64) -> Rgb {
        let (ramp, near, far) = match value > 0.0 {
            true => (ABOVE, self.min.max(0.0), self.max.max(0.0)),
            false => (BELOW, self.max.min(0.0), self.min.min(0.0)),
        };
        let share =
            if near == far { f64::from(value != 0.0) / 2.0 } else { ((value - near) / (far - near)).clamp(0.0, 1.0) };
        let place = share as f32 * (ramp.len() - 1) as f32;
        let below = (place as usize).min(ramp.len() - 2);
        if value.is_nan() {
            NOT_A_NUMBER
        } else {
            Rgb::hex(ramp[below]).mix(Rgb::hex(ramp[below + 1]), place - below as f32)
        }
    }
}

/// A density's values for each pixel of a small picture.
pub struct HeatMap {
    width: u32,
    height: u32,
    values: Vec<f32>,
}

impl HeatMap {
    /// `point` gives the position in the world of a pixel, which is counted from the top left corner.
    pub fn sample(density: &Density, [width, height]: [u32; 2], point: impl Fn(u32, u32) -> Point + Sync) -> Self {
        let row = |y| density.at(&(0..width).map(|x| point(x, y)).collect::<Vec<_>>()).into_iter().map(|it| it as f32);
        // The first row sets the evaluator up, which the other threads would only wait for.
        let mut values: Vec<_> = (0..height.min(1)).flat_map(row).collect();
        values.par_extend((1..height).into_par_iter().flat_map_iter(row));
        Self { width, height, values }
    }

    pub fn range(&self) -> ValueRange {
        ValueRange::of(&self.values)
    }

    /// With a line where the values cross 0. Tiles of one map should share a range.
    pub fn picture(self, range: ValueRange, scale: u32) -> Picture {
        let Self { width, height, values } = self;
        Picture::new(width * scale, height * scale, move |x, y| {
            let at =
                |x: u32, y: u32| values[((y / scale).min(height - 1) * width + (x / scale).min(width - 1)) as usize];
            let on_edge = [at(x + 1, y), at(x, y + 1)].into_iter().any(|other| (other > 0.0) != (at(x, y) > 0.0));
            range.colour(at(x, y).into()).mix(INK, if on_edge { 0.7 } else { 0.0 }).opaque()
        })
    }
}

/// A slice shows all heights, and any other view the map at `y`. Gives the scale too.
/// `progress` is told how many more of [`Shot::density_samples`] are done.
pub fn draw_density(
    density: &Density,
    shot: Shot,
    y: f64,
    progress: &(dyn Fn(u64) + Sync),
) -> (Picture, u32, ValueRange) {
    let Shot { view, frame, scale } = shot;
    let (corner, size) = (frame.min.map(f64::from), frame.size());
    let scale = scale.unwrap_or_else(|| fitting_scale(size[0].max(size[1]), 1024, 4));
    let pixels = shot.density_pixels();
    let map = HeatMap::sample(density, pixels, |x, row| {
        if x == 0 {
            progress(pixels[0].into());
        }
        let [mut east, mut south] = corner;
        match view {
            View::Slice(Axis::X, _) => east += f64::from(x),
            View::Slice(Axis::Z, _) => south += f64::from(x),
            _ => return [east + f64::from(x), y, south + f64::from(row)],
        }
        [east, f64::from(pixels[1] - 1 - row), south]
    });
    let range = map.range();
    let picture = match view {
        View::Slice(along, _) => slice::with_axes(map.picture(range, scale), frame, along, scale),
        _ => map.picture(range, scale),
    };
    (picture.left_of(key(range).into()), scale, range)
}

impl Shot {
    pub fn density_samples(self) -> u64 {
        self.density_pixels().map(u64::from).iter().product()
    }

    fn density_pixels(self) -> [u32; 2] {
        match self.view {
            View::Slice(along, _) => [self.frame.size()[along as usize], HEIGHT as u32],
            _ => self.frame.size(),
        }
    }
}

/// The ramp, with its ends and 0 labelled.
fn key(range: ValueRange) -> Sheet {
    const LENGTH: u32 = 240;
    let (top, span) = (3 * LINE, range.max - range.min);
    let mut sheet = Sheet::new(4 * LINE + 10 * LETTER, top + LENGTH + 2 * LINE);
    sheet.write([LINE, LINE], "Density");
    for row in 0..=LENGTH {
        sheet.fill(
            [LINE, top + row],
            [LINE + 4, 1],
            range.colour(range.max - span * f64::from(row) / f64::from(LENGTH)),
        );
    }
    let zero = Some((range.max / span * f64::from(LENGTH)) as u32).filter(|row| (LINE..=LENGTH - LINE).contains(row));
    for (row, value) in [(0, range.max), (LENGTH, range.min)].into_iter().chain(zero.map(|row| (row, 0.0))) {
        sheet.fill([2 * LINE + 4, top + row], [5, 1], INK);
        sheet.write([3 * LINE, top + row - LINE / 2], &crate::density::number(value));
    }
    sheet
}
