//! The map of biomes, which needs no chunk.

use rayon::prelude::*;
use worldloom_engine::{Biome, BiomeId, Generator};

use super::colours::{fallback, words};
use super::frame::{Frame, Grid};
use super::rgb::Rgb;
use super::sheet::{LETTER, LINE, Sheet};
use super::{Picture, Studio};

/// Colours that are easy to tell apart.
const PALETTE: [u32; 24] = [
    0x8fc15a, 0x2f7d46, 0x2b5f9e, 0x5fb4e0, 0xecd98f, 0xe0a458, 0x8d8a94, 0xeef3f7, 0x5d7a52, 0xb8483a, 0x2d6a66,
    0x9a6fbd, 0xc9d96a, 0x58a878, 0x3f86c6, 0xa5d8d8, 0xc07a48, 0x7a5a44, 0xe08fae, 0x4a4660, 0xc4bba8, 0xf2c53d,
    0x1d3d6e, 0xb9a6e0,
];

/// The colour that a word in a biome's id suggests.
const HINTS: &[(&str, u32)] = &[
    ("shore shores beach coast", 0xecd98f),
    ("ocean oceans sea", 0x2b5f9e),
    ("river rivers lake lakes oasis", 0x5fb4e0),
    ("snow glacier tundra ice peaks", 0xeef3f7),
    ("mountain mountains highlands gorges rocky", 0x8d8a94),
    ("swamp marsh fen", 0x5d7a52),
    ("volcanic volcano lava", 0xb8483a),
    ("desert dunes mesa badlands canyon", 0xe0a458),
    ("taiga boreal", 0x2d6a66),
    ("forest woods woodland jungle oak", 0x2f7d46),
    ("plains meadow meadows grassland", 0x8fc15a),
];

/// A line of the legend.
#[derive(Clone, Debug, PartialEq)]
pub struct BiomeShare {
    pub id: String,
    pub colour: Rgb,
    /// Of the frame's columns, from 0 to 1.
    pub share: f64,
}

/// The legend has the biomes that occur, the largest first.
pub(super) fn draw(studio: &Studio, generator: &Generator, frame: Frame, scale: u32) -> (Picture, Vec<BiomeShare>) {
    let chunks: Vec<_> = frame.area().rows().collect();
    let mut map = Grid::<BiomeId>::new(frame);
    for batch in chunks.chunks(256) {
        let found: Vec<_> = batch.par_iter().map(|&chunk| generator.biomes(chunk)).collect();
        for (&chunk, biomes) in batch.iter().zip(found) {
            map.paste(chunk, &biomes);
            (studio.progress)();
        }
    }
    let (biomes, [width, depth]) = (&generator.world().biomes, frame.size());
    let (colours, mut counts) = (colours_of(biomes), vec![0u32; biomes.len()]);
    map.values().for_each(|biome| counts[usize::from(biome.0)] += 1);
    let line = |((biome, &colour), count): ((&Biome, _), u32)| {
        (count > 0).then(|| BiomeShare {
            id: biome.id.clone(),
            colour,
            share: f64::from(count) / f64::from(width * depth),
        })
    };
    let mut legend: Vec<_> = biomes.iter().zip(&colours).zip(counts).filter_map(line).collect();
    legend.sort_by(|a, b| b.share.total_cmp(&a.share));

    let picture = Picture::new(width * scale, depth * scale, move |x, y| {
        let at = |x: u32, y: u32| map.nearest((x / scale) as i32, (y / scale) as i32);
        let on_border = at(x, y) != at(x + 1, y) || at(x, y) != at(x, y + 1);
        colours[usize::from(at(x, y).0)].times(if on_border { 0.75 } else { 1.0 }).opaque()
    });
    (picture.left_of(sheet(&legend).into()), legend)
}

/// A colour of its own for each biome of the world, so that it has the same one in every area.
pub(super) fn colours_of(biomes: &[Biome]) -> Vec<Rgb> {
    let hints: Vec<_> = biomes.iter().map(|biome| words(&biome.id).find(HINTS)).collect();
    let mut colours: Vec<_> = biomes.iter().map(|biome| fallback(&biome.id)).collect();
    let mut free = PALETTE.map(Rgb::hex).to_vec();
    // Those whose hint is still free go first, so that no second choice takes another's first.
    let mut order: Vec<_> = (0..biomes.len()).collect();
    order.sort_by_key(|&index| (hints[index].is_none(), hints[..index].contains(&hints[index])));
    for index in order {
        let nearest = (0..free.len()).min_by_key(|&it| hints[index].map(|hint| free[it].distance(hint)));
        if let Some(nearest) = nearest {
            colours[index] = free.remove(nearest);
        }
    }
    colours
}

fn sheet(legend: &[BiomeShare]) -> Sheet {
    const PITCH: u32 = LINE + 8;
    let longest = legend.iter().map(|line| line.id.chars().count()).max().unwrap_or(0).min(60);
    let mut sheet =
        Sheet::new(2 * LINE + PITCH + (longest as u32 + 8) * LETTER, 2 * LINE + legend.len() as u32 * PITCH);
    for (top, line) in (LINE..).step_by(PITCH as usize).zip(legend) {
        sheet.fill([LINE - 1, top - 1], [LINE + 2; 2], line.colour.times(0.75));
        sheet.fill([LINE, top], [LINE; 2], line.colour);
        sheet.write([LINE + PITCH, top], &format!("{:longest$.longest$} {:6.1}%", line.id, 100.0 * line.share));
    }
    sheet
}
