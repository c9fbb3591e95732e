//! MagicaVoxel's format. Its z is up and its y is north, a model is at most 256 voxels each way, and there are 255 colours.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use dot_vox::{Color, DEFAULT_INDEX_MAP, Dict, DotVoxData, Model, SceneNode, ShapeModel, Size, Voxel};
use rustc_hash::FxHashMap;
use worldloom_engine::Chunk;

use super::{TooLarge, overlap};
use crate::render::colours::Shape;
use crate::render::frame::chunk_columns;
use crate::render::{Colours, Frame, Rgb, Studio};

const MOST_VOXELS: usize = 64_000_000;
const MODEL: u32 = 256;
const COLOURS: usize = 255;

/// Voxels of one colour on top of each other, in the file's axes.
struct Pillar {
    column: [u32; 2],
    heights: Range<usize>,
    colour: Rgb,
}

pub fn write(studio: &Studio, frame: Frame, heights: Range<usize>) -> Result<Vec<u8>, TooLarge> {
    let ([width, depth], height) = (frame.size(), heights.len() as u32);
    let (mut all, mut voxels) = (Vec::new(), 0);
    for pillar in studio.reduce(frame, move |chunk, colours| pillars(chunk, colours, frame, &heights)).flatten() {
        voxels += pillar.heights.len();
        if voxels > MOST_VOXELS {
            return Err(TooLarge::Voxels(MOST_VOXELS));
        }
        all.push(pillar);
    }
    let (palette, indices) = palette(&all);

    // There is always a first model, as a file must have one.
    let mut cubes = BTreeMap::from([([0; 3], Vec::new())]);
    for Pillar { column: [x, y], heights, colour } in all {
        let i = indices[&colour];
        for z in heights.map(|z| z as u32) {
            let cube = cubes.entry([x, y, z].map(|at| at / MODEL * MODEL)).or_default();
            cube.push(Voxel { x: x as u8, y: y as u8, z: z as u8, i });
        }
    }
    let children = (0..cubes.len() as u32).map(|model| 2 + 2 * model).collect();
    let mut scenes = vec![transform(1, [0; 3]), SceneNode::Group { attributes: Dict::default(), children }];
    let mut models = Vec::new();
    for (model_id, (corner, voxels)) in (0..).zip(cubes) {
        let size @ [x, y, z] = [0, 1, 2].map(|axis| MODEL.min([width, depth, height][axis] - corner[axis]));
        // A model is placed by its middle, and the whole stands on the middle of the floor.
        let middle = [0, 1, 2].map(|it| (corner[it] + size[it] / 2) as i32 - [width / 2, depth / 2, 0][it] as i32);
        let shape = vec![ShapeModel { model_id, attributes: Dict::default() }];
        scenes.extend([
            transform(3 + 2 * model_id, middle),
            SceneNode::Shape { attributes: Dict::default(), models: shape },
        ]);
        models.push(Model { size: Size { x, y, z }, voxels });
    }
    let (index_map, mut file) = (DEFAULT_INDEX_MAP.to_vec(), Vec::new());
    let data =
        DotVoxData { version: 150, index_map, models, palette, materials: Vec::new(), scenes, layers: Vec::new() };
    data.write_vox(&mut file).expect("writing to memory does not fail");
    Ok(file)
}

/// Plants and the like, which are much smaller than a block, are left out.
fn pillars(chunk: &Chunk, colours: &Colours, frame: Frame, kept: &Range<usize>) -> Vec<Pillar> {
    let (mut painter, mut pillars) = (colours.painter(), Vec::new());
    let [left, top] = frame.local(Frame::from(chunk.position()).min).map(|offset| offset as u32);
    for (x, z) in chunk_columns() {
        let (own, column) = (chunk.column(x, z), [left + x as u32, frame.size()[1] - 1 - top - z as u32]);
        for run in own.runs() {
            let block = painter.block(run.block, own.tint()).filter(|it| it.shape == Shape::Cube).map(|it| it.top);
            let colour = block.or_else(|| Some(painter.fluid(run.fluid?)?.rgb));
            if let (Some(colour), ys) = (colour, overlap(&run.heights, kept))
                && !ys.is_empty()
            {
                pillars.push(Pillar { column, heights: ys.start - kept.start..ys.end - kept.start, colour });
            }
        }
    }
    pillars
}

/// The commonest colours, and for each colour the nearest of them.
fn palette(pillars: &[Pillar]) -> (Vec<Color>, FxHashMap<Rgb, u8>) {
    let mut counts = FxHashMap::<Rgb, usize>::default();
    pillars.iter().for_each(|pillar| *counts.entry(pillar.colour).or_default() += pillar.heights.len());
    let mut kept: Vec<_> = counts.keys().copied().collect();
    kept.sort_by_key(|colour| (Reverse(counts[colour]), colour.0));
    kept.truncate(COLOURS);
    let nearest = |colour: Rgb| (0..kept.len()).min_by_key(|&index| kept[index].distance(colour)).unwrap_or(0) as u8;
    let indices = counts.keys().map(|&colour| (colour, nearest(colour))).collect();
    kept.resize(COLOURS + 1, Rgb::default());
    (kept.into_iter().map(|Rgb([r, g, b])| Color { r, g, b, a: u8::MAX }).collect(), indices)
}

fn transform(child: u32, [x, y, z]: [i32; 3]) -> SceneNode {
    let frame = dot_vox::Frame::new(Dict::from_iter([("_t".to_owned(), format!("{x} {y} {z}"))]));
    SceneNode::Transform { attributes: Dict::default(), frames: vec![frame], child, layer_id: u32::MAX }
}
