//! The tiles of the map and of the section: pictures, or numbers for the page to colour.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::header::{CONTENT_TYPE, HeaderName};
use serde::Deserialize;
use worldloom::HEIGHT;
use worldloom_studio::mesh::Mesh;
use worldloom_studio::render::{Axis, Frame, Picture, Window};

use super::{Answer, Refusal, Scene, Viewer};

/// The columns to a side of the page's tiles.
const SIDE: u32 = 64;
/// Some layers look at one more all round.
const WIDEST: u32 = SIDE + 2;

pub type Typed = ([(HeaderName, &'static str); 1], Vec<u8>);

#[derive(Clone, Copy, Deserialize)]
pub struct Tile {
    x: i32,
    z: i32,
    side: u32,
    step: u32,
    /// Makes it a section, under the edge that starts at x and z.
    along: Option<Along>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Along {
    X,
    Z,
}

impl Tile {
    fn window(self) -> Answer<Window> {
        if self.side > WIDEST {
            return Err(Refusal::Invalid(format!("a tile has at most {WIDEST} columns to a side")));
        }
        Window::new([self.x, self.z], self.side, self.step).ok_or_else(Refusal::outside)
    }

    fn axis(self) -> Option<Axis> {
        self.along.map(|along| if matches!(along, Along::X) { Axis::X } else { Axis::Z })
    }
}

pub async fn top(State(viewer): State<Arc<Viewer>>, Path(id): Path<u64>, Query(tile): Query<Tile>) -> Answer<Typed> {
    let window = tile.window()?;
    viewer.on_scene(&viewer.drawing, id, move |scene| png(&scene.atlas.top(window))).await
}

pub async fn section(
    State(viewer): State<Arc<Viewer>>,
    Path(id): Path<u64>,
    Query(tile): Query<Tile>,
) -> Answer<Typed> {
    let (window, along) = (Tile { step: 1, ..tile }.window()?, tile.axis().unwrap_or(Axis::X));
    viewer.on_scene(&viewer.drawing, id, move |scene| png(&scene.atlas.section(window, along))).await
}

pub async fn biomes(
    State(viewer): State<Arc<Viewer>>,
    Path(id): Path<u64>,
    Query(tile): Query<Tile>,
) -> Answer<Vec<u8>> {
    let window = tile.window()?;
    let number = |biome: worldloom_engine::BiomeId| biome.0.into();
    viewer.on_scene(&viewer.drawing, id, move |scene| Ok(floats(scene.atlas.biomes(window), number))).await
}

pub async fn heights(
    State(viewer): State<Arc<Viewer>>,
    Path(id): Path<u64>,
    Query(tile): Query<Tile>,
) -> Answer<Vec<u8>> {
    let window = tile.window()?;
    let number = |height: Option<u16>| height.map_or(f32::NAN, f32::from);
    viewer.on_scene(&viewer.drawing, id, move |scene| Ok(floats(scene.atlas.heights(window), number))).await
}

#[derive(Deserialize)]
pub struct Cut {
    node: Option<String>,
    /// The height at which a map cuts it.
    #[serde(default)]
    y: i32,
}

/// A section has its rows from the top, and one more beyond each end of the world.
pub async fn density(
    State(viewer): State<Arc<Viewer>>,
    Path(id): Path<u64>,
    Query(tile): Query<Tile>,
    Query(cut): Query<Cut>,
) -> Answer<Vec<u8>> {
    let (columns, side) = (tile.window()?.columns(), tile.side as usize);
    let point = |[x, z]: [i32; 2], y: i32| [x, y, z].map(f64::from);
    let points: Vec<_> = match tile.axis() {
        None => columns.into_iter().map(|column| point(column, cut.y)).collect(),
        Some(along) => {
            let edge = columns.iter().step_by(if along == Axis::X { 1 } else { side }).take(side);
            (-1..=HEIGHT as i32).rev().flat_map(|y| edge.clone().map(move |&column| point(column, y))).collect()
        }
    };
    let sample = move |scene: &Scene| {
        Ok(floats(scene.densities.get(scene, cut.node.as_deref())?.at(&points), |value| value as f32))
    };
    viewer.on_scene(&viewer.drawing, id, sample).await
}

/// A piece of the 3D view, and on which of its sides that ends.
#[derive(Deserialize)]
pub struct Piece {
    x: i32,
    z: i32,
    /// The highest y that is shown.
    cut: u16,
    west: bool,
    east: bool,
    north: bool,
    south: bool,
}

pub async fn mesh(State(viewer): State<Arc<Viewer>>, Path(id): Path<u64>, Query(piece): Query<Piece>) -> Answer<Typed> {
    let frame @ Frame { min, max } = Window::new([piece.x, piece.z], SIDE, 1).ok_or_else(Refusal::outside)?.frame();
    let [west, east, north, south] = [piece.west, piece.east, piece.north, piece.south].map(|ends| i32::from(!ends));
    let whole = Frame { min: [min[0] - west, min[1] - north], max: [max[0] + east, max[1] + south] };
    let heights = 0..HEIGHT.min(usize::from(piece.cut) + 1);
    let glb = move |scene: &Scene| {
        let mut mesh = Mesh::new(min);
        mesh.add(&scene.atlas.studio(), frame, whole, &heights).map_err(|error| Refusal::Invalid(error.to_string()))?;
        Ok(([(CONTENT_TYPE, "model/gltf-binary")], mesh.glb()))
    };
    viewer.on_scene(&viewer.drawing, id, glb).await
}

fn png(picture: &Picture) -> Answer<Typed> {
    let mut bytes = Vec::new();
    picture.write_png(&mut bytes).map_err(|_| Refusal::Bug)?;
    Ok(([(CONTENT_TYPE, "image/png")], bytes))
}

/// The bytes of a `Float32Array`.
fn floats<T>(values: Vec<T>, number: impl Fn(T) -> f32) -> Vec<u8> {
    values.into_iter().map(number).flat_map(f32::to_le_bytes).collect()
}
