//! The nearest places that have a biome, a prefab or a block.
//!
//! The search goes outward in rings. It works out the biomes first, and makes chunks only where those allow a find.

mod quarry;

use std::sync::Arc;

pub use quarry::{Kind, Quarry, Unknown};
use rayon::prelude::*;
use serde::Serialize;
use worldloom_engine::trace::TraceOptions;
use worldloom_engine::{Area, BiomeId, CHUNK_SIZE, Chunk, ChunkPos, Generator};

use crate::explain::author;
use crate::location::Location;
use crate::parts::{self, JOB, in_chunk};
use crate::render::Frame;

const CHUNK: i32 = CHUNK_SIZE as i32;
/// How much farther each ring reaches, in blocks. The first job is laid so that it holds all of the first ring.
const RING: u32 = 48;

#[derive(Clone, Copy, Debug)]
pub struct Scope {
    pub center: [i32; 2],
    /// Of a circle, in blocks.
    pub radius: u32,
    /// How many places are wanted.
    pub count: usize,
    /// The least distance between two of them.
    pub apart: u32,
}

impl Scope {
    /// What suits a kind.
    pub fn around(center: [i32; 2], kind: Kind) -> Self {
        let (radius, apart) = match kind {
            Kind::Biome => (2048, 256),
            Kind::Prefab => (1024, 0),
            Kind::Block => (1024, 32),
        };
        Self { center, radius, count: 5, apart }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Place {
    pub x: i32,
    /// Of a biome's ground, a prefab's anchor, or the highest such block of the column.
    pub y: i32,
    pub z: i32,
    /// From the centre, on x and z.
    pub distance: f64,
    pub name: String,
    /// The biome, or the prop or material provider that put it there.
    pub node: Option<Location>,
}

/// Nearest first. It runs on rayon's threads, and tells `progress` how far it has searched; `false` stops it there.
pub fn nearest(
    generator: &Arc<Generator>,
    quarry: &Quarry,
    scope: Scope,
    progress: &dyn Fn(u32) -> bool,
) -> Vec<Place> {
    let search = Search { generator, quarry, scope };
    let (mut found, mut best) = (Vec::new(), Vec::new());
    for reach in (RING..).step_by(RING as usize) {
        found.par_extend(search.ring(reach).into_par_iter().flat_map_iter(|job| search.places(job)));
        found.retain(|place: &Place| place.distance <= f64::from(scope.radius));
        found.sort_by(|a, b| a.distance.total_cmp(&b.distance).then((a.x, a.z, a.y).cmp(&(b.x, b.z, b.y))));

        let searched = reach.saturating_sub(search.slack());
        best = spaced(found.iter().take_while(|place| place.distance < f64::from(searched)), scope);
        if best.len() >= scope.count || searched > scope.radius || !progress(searched) {
            break;
        }
    }
    best.par_iter_mut().for_each(|place| match quarry.kind {
        Kind::Biome => place.y = generator.surface_height(place.x, place.z).unwrap_or(0) as i32,
        Kind::Block => place.node = author(generator, [place.x, place.y, place.z]),
        Kind::Prefab => {}
    });
    best
}

fn spaced<'a>(nearest_first: impl Iterator<Item = &'a Place>, scope: Scope) -> Vec<Place> {
    let mut kept = Vec::<Place>::new();
    for place in nearest_first {
        let is_apart = |other: &Place| distance([place.x, place.z], [other.x, other.z]) >= f64::from(scope.apart);
        if kept.len() < scope.count && kept.iter().all(is_apart) {
            kept.push(place.clone());
        }
    }
    kept
}

fn distance(a: [i32; 2], b: [i32; 2]) -> f64 {
    let [x, z] = [0, 1].map(|axis| f64::from(a[axis].abs_diff(b[axis])));
    (x * x + z * z).sqrt()
}

struct Search<'a> {
    generator: &'a Arc<Generator>,
    quarry: &'a Quarry,
    scope: Scope,
}

impl Search<'_> {
    /// How much nearer than the chunk that yields it a place can be.
    fn slack(&self) -> u32 {
        if self.quarry.kind == Kind::Prefab { self.quarry.margin } else { 0 }
    }

    /// The jobs that are nearer than `reach`, and belong to no earlier ring.
    fn ring(&self, reach: u32) -> Vec<Area> {
        let [x, z] = self.scope.center.map(|along| along - RING as i32);
        let (first, side, most) = (ChunkPos::containing(x, z), JOB as i32, (reach / (JOB * CHUNK as u32) + 1) as i32);
        let corners = (-most..=most).flat_map(|z| (-most..=most).map(move |x| (x, z)));
        let corners = corners.map(|(x, z)| ChunkPos::new(first.x + x * side, first.z + z * side));
        let band = f64::from(reach - RING)..f64::from(reach);
        corners
            .filter(|&it| band.contains(&self.distance_to(it, side)))
            .filter_map(|it| Area::new(it, JOB, JOB))
            .collect()
    }

    /// Of a square of chunks.
    fn distance_to(&self, min: ChunkPos, side: i32) -> f64 {
        let (center, corner) = (self.scope.center, [min.x * CHUNK, min.z * CHUNK]);
        distance(center, [0, 1].map(|axis| center[axis].clamp(corner[axis], corner[axis] + side * CHUNK - 1)))
    }

    fn places(&self, job: Area) -> Vec<Place> {
        let hopeful: Vec<_> = job.rows().filter(|&chunk| self.is_in_reach(chunk) && self.can_have_it(chunk)).collect();
        let Some(area) = hull(&hopeful) else { return Vec::new() };
        match self.quarry.kind {
            Kind::Biome => hopeful.into_iter().filter_map(|chunk| self.biome_in(chunk)).collect(),
            Kind::Prefab => self.prefabs_in(area),
            Kind::Block => parts::chunks(self.generator, area).filter_map(|chunk| self.block_in(&chunk)).collect(),
        }
    }

    fn is_in_reach(&self, chunk: ChunkPos) -> bool {
        self.distance_to(chunk, 1) <= f64::from(self.scope.radius) + f64::from(self.slack())
    }

    fn can_have_it(&self, chunk: ChunkPos) -> bool {
        let has = |chunk, biomes: &[BiomeId]| {
            !biomes.is_empty() && self.generator.biomes(chunk).iter().any(|biome| biomes.contains(biome))
        };
        let around = Area::around(
            chunk.x * CHUNK + CHUNK / 2,
            chunk.z * CHUNK + CHUNK / 2,
            self.quarry.margin + CHUNK as u32 / 2,
        );
        has(chunk, &self.quarry.homes)
            || around.is_none_or(|around| around.rows().any(|other| has(other, &self.quarry.neighbours)))
    }

    fn biome_in(&self, chunk: ChunkPos) -> Option<Place> {
        let columns = columns(chunk).zip(self.generator.biomes(chunk)).filter(|it| self.quarry.homes.contains(&it.1));
        let ([x, z], biome) = self.nearest_of(columns)?;
        let biome = self.generator.world().biome(biome);
        Some(self.place([x, 0, z], &biome.id, Some((&biome.source).into())))
    }

    fn prefabs_in(&self, area: Area) -> Vec<Place> {
        let candidates = parts::traces(self.generator, area, TraceOptions::default()).flat_map(|it| it.candidates);
        let placed = candidates.filter(|candidate| candidate.loss.is_none());
        let meant = placed.flat_map(|it| it.work.prefabs).filter(|pasted| self.quarry.names.contains(&*pasted.path));
        meant.map(|pasted| self.place(pasted.anchor, &pasted.path, Some((&pasted.node).into()))).collect()
    }

    fn block_in(&self, chunk: &Chunk) -> Option<Place> {
        let highest = |[x, z]: [i32; 2]| {
            let mut runs = chunk.column(in_chunk(x), in_chunk(z)).runs().rev();
            runs.find_map(|run| {
                let mut names = [run.block.name()].into_iter().chain(run.fluid.map(|fluid| fluid.name()));
                Some(([x, z], (run.heights.end as i32 - 1, names.find(|&name| self.quarry.names.contains(name))?)))
            })
        };
        let ([x, z], (y, name)) = self.nearest_of(columns(chunk.position()).filter_map(highest))?;
        Some(self.place([x, y, z], name, None))
    }

    fn nearest_of<T>(&self, columns: impl Iterator<Item = ([i32; 2], T)>) -> Option<([i32; 2], T)> {
        columns.min_by(|a, b| distance(self.scope.center, a.0).total_cmp(&distance(self.scope.center, b.0)))
    }

    fn place(&self, [x, y, z]: [i32; 3], name: &str, node: Option<Location>) -> Place {
        Place { x, y, z, distance: distance(self.scope.center, [x, z]), name: name.to_owned(), node }
    }
}

/// Their x and z in the world, z outermost.
fn columns(chunk: ChunkPos) -> impl Iterator<Item = [i32; 2]> {
    (0..CHUNK).flat_map(move |z| (0..CHUNK).map(move |x| [chunk.x * CHUNK + x, chunk.z * CHUNK + z]))
}

fn hull(chunks: &[ChunkPos]) -> Option<Area> {
    chunks.iter().copied().map(Frame::from).reduce(Frame::hull).map(Frame::area)
}
