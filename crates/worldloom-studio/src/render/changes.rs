//! A map of what differs between two worlds: the later one in grey, and each changed column in the colour of its mark.

use worldloom_engine::ChunkPos;

use super::frame::Grid;
use super::rgb::Rgb;
use super::sheet::{LETTER, LINE, PAPER, Sheet};
use super::{Picture, Shot, TopMap, TopTile, fitting_scale};
use crate::diff::Mark;

/// They stay apart for readers who cannot tell red from green.
const KEY: [(Mark, u32, &str); 4] = [
    (Mark::Added, 0x0072b2, "more blocks"),
    (Mark::Removed, 0xd55e00, "fewer blocks"),
    (Mark::Replaced, 0xf0c020, "other blocks"),
    (Mark::Other, 0xcc79a7, "other changes"),
];

pub struct ChangeMap {
    shot: Shot,
    top: TopMap,
    marks: Grid<Mark>,
}

impl ChangeMap {
    pub fn new(shot: Shot) -> Self {
        Self { shot, top: TopMap::new(shot.frame), marks: Grid::new(shot.frame) }
    }

    pub fn add(&mut self, chunk: ChunkPos, marks: &[Mark], top: &TopTile) {
        self.marks.paste(chunk, marks);
        self.top.add(top);
    }

    pub fn picture(self) -> Picture {
        let Self { shot, top, marks } = self;
        let ([width, depth], top) = (shot.frame.size(), top.lit());
        let map = Picture::new(width, depth, move |x, z| {
            let [red, green, blue, cover] = top.pixel(x, z);
            let light = ((3 * u16::from(red) + 6 * u16::from(green) + u16::from(blue)) / 10) as u8;
            let grey = if cover == 0 { PAPER } else { Rgb([light; 3]).mix(PAPER, 0.45) };
            let mark = KEY.iter().find(|line| line.0 == marks.nearest(x as i32, z as i32));
            mark.map_or(grey, |line| grey.mix(Rgb::hex(line.1), 0.8)).opaque()
        });
        let mut key = Sheet::new(3 * LINE + 15 * LETTER, 8 * LINE);
        for (top, (_, colour, meaning)) in (LINE..).step_by(3 * LINE as usize / 2).zip(KEY) {
            key.fill([LINE, top], [LINE; 2], Rgb::hex(colour));
            key.write([5 * LINE / 2, top], meaning);
        }
        map.enlarged(shot.scale.unwrap_or_else(|| fitting_scale(width.max(depth), 1024, 16))).left_of(key.into())
    }
}
