//! A box of a world, in formats that other programs read. Its lowest corner is the origin of each file, except that a
//! mesh keeps the world's y.

mod prefab;
mod vox;

use std::ops::Range;

use crate::mesh::Mesh;
use crate::render::{Frame, Studio, height};

/// What a height map's value rises by with each block. It leaves room for all 320, and is easy to divide by.
const HEIGHT_UNIT: u16 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Prefab,
    Glb,
    Vox,
    HeightMap,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    #[error("{} × {} blocks are too many for this format, whose limit is {most} on a side", size[0], size[1])]
    Area { size: [u32; 2], most: u32 },
    #[error("the prefab would be larger than {} MiB, which is the most that worldloom reads", .0 >> 20)]
    Prefab(u64),
    #[error(transparent)]
    Mesh(#[from] crate::mesh::TooManyFaces),
    #[error("the model would have more than {0} voxels")]
    Voxels(usize),
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Prefab, Self::Glb, Self::Vox, Self::HeightMap];

    pub fn suffix(self) -> &'static str {
        match self {
            Self::Prefab => ".prefab.json",
            Self::Glb => ".glb",
            Self::Vox => ".vox",
            Self::HeightMap => ".png",
        }
    }

    pub fn admit(self, frame: Frame) -> Result<(), TooLarge> {
        // MagicaVoxel's scene is 2,000 voxels wide.
        let (size, most) = (frame.size(), if self == Self::HeightMap { 8192 } else { 1984 });
        if size[0].max(size[1]) > most { Err(TooLarge::Area { size, most }) } else { Ok(()) }
    }
}

/// The frame is of whole chunks. A height map takes no notice of `heights`.
pub fn export(studio: &Studio, format: Format, frame: Frame, heights: Range<usize>) -> Result<Vec<u8>, TooLarge> {
    format.admit(frame)?;
    match format {
        Format::Prefab => prefab::write(studio, frame, heights),
        Format::Glb => glb(studio, frame, &heights),
        Format::Vox => vox::write(studio, frame, heights),
        Format::HeightMap => Ok(height_map(studio, frame).expect("writing to memory does not fail")),
    }
}

fn glb(studio: &Studio, frame: Frame, heights: &Range<usize>) -> Result<Vec<u8>, TooLarge> {
    let mut mesh = Mesh::new(frame.min);
    for piece in crate::parts::squares(frame.area(), 8) {
        mesh.add(
            &Studio { colours: studio.colours.clone(), progress: &|| {}, ..*studio },
            piece.into(),
            frame,
            heights,
        )?;
        (0..piece.count()).for_each(|_| (studio.progress)());
    }
    Ok(mesh.glb())
}

fn height_map(studio: &Studio, frame: Frame) -> Result<Vec<u8>, png::EncodingError> {
    let level = |ground: Option<u16>| ground.map_or(0, |y| (y + 1) * HEIGHT_UNIT).to_be_bytes();
    let levels: Vec<_> = height::survey(studio, frame).values().flat_map(level).collect();
    let (mut file, [width, depth]) = (Vec::new(), frame.size());
    let mut encoder = png::Encoder::new(&mut file, width, depth);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_depth(png::BitDepth::Sixteen);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&levels)?;
    writer.finish()?;
    Ok(file)
}

fn overlap(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    a.start.max(b.start)..a.end.min(b.end)
}
