//! Trying single candidates, far apart. Only the tiles that one reads are made, so it costs far less than a chunk.

use super::candidates::{members, reasons};
use super::run::candidate;
use super::{Candidate, EntryId, Loss, Recorder, Scan, Step, Work};
use crate::assignments::Candidates;
use crate::chunk::run_at;
use crate::distribution::{Distribution, Request};
use crate::extent::Extent;
use crate::generator::Generator;
use crate::linker::Source;
use crate::material::Cell;
use crate::positions::{Query, Window};
use crate::prop::{Blocks, Canvas, Prop};
use crate::space::{Area, ChunkPos, HEIGHT, Point, Rect, TilePos, WORLD_HEIGHTS, block_of, moved, overlap, point_of};
use crate::world::{BiomeId, World};

/// About how many candidates are looked at in one place.
const OFFERS: usize = 64;

/// How many tiles a trial goes through, from the candidate's own outward.
const TILES: usize = 49;

/// A candidate that lies in its biome, before its prop is tried.
#[derive(Clone, Copy)]
pub struct Offer<'w> {
    pub entry: EntryId,
    pub position: Point,
    member: &'w Distribution,
    prop: Option<&'w Prop>,
}

impl<'w> Offer<'w> {
    /// What the assignments gave it.
    pub fn prop(&self) -> Option<&'w Source> {
        self.prop?.source.as_ref()
    }
}

/// What a candidate does without the other props of its stage. Its [`Work`] covers only the tiles that it took to tell.
pub struct Trial {
    pub candidate: Candidate,
    pub searches: Vec<Search>,
    /// Whether it pasted a prefab, and no block that it wrote touches a block or a fluid that was there.
    pub hangs: bool,
}

/// How a prop that looks for a place fared, at whatever depth it lies.
pub struct Search {
    pub node: Source,
    /// The candidate as lost by this node, for [`Generator::inspect`]. Nothing if it found a place.
    pub failure: Option<Candidate>,
    /// How far above the scanned heights its pattern holds in that column; negative if below, and 0 if among them.
    pub missed_by: Option<i32>,
    /// How many tiles hold the positions that it tried in vain, as a measure of its work.
    pub tiles: usize,
    /// Whether it would see the other props of its stage, as the children of a `Cluster` do.
    pub sees_own_stage: bool,
}

/// The searches of one trial in the making, each with the unit in which it failed.
#[derive(Default)]
pub struct Searches {
    /// How many props have been entered so far.
    pub entered: u64,
    list: Vec<(Search, Option<Rect>)>,
}

impl Searches {
    pub fn enter(&mut self) -> u64 {
        self.entered += 1;
        self.entered
    }

    pub fn add(
        &mut self,
        node: &Source,
        has_found: bool,
        sees_own_stage: bool,
        unit: Rect,
        look: impl FnOnce() -> Option<Scan>,
    ) {
        if let Some((_, failed_in)) = self.list.iter_mut().find(|it| it.0.node.origin.id() == node.origin.id()) {
            *failed_in = failed_in.filter(|_| !has_found);
            return;
        }
        let scan = (!has_found).then(look).flatten().filter(|scan| !scan.offered.is_empty());
        let tiles = scan.as_ref().map_or(1, |scan| scan.offered.columns().in_tiles().count());
        let missed_by = scan.and_then(|Scan { offered, holds_at, .. }| {
            holds_at.map(|y| y.saturating_sub(y.clamp(offered.min[1], offered.max[1] - 1)))
        });
        let search = Search { node: node.clone(), failure: None, missed_by, tiles, sees_own_stage };
        self.list.push((search, (!has_found).then_some(unit)));
    }
}

impl Generator {
    /// The biome of each of some columns, which may lie far apart.
    pub fn biomes_at(&self, columns: &[[i32; 2]]) -> Vec<BiomeId> {
        let points: Vec<_> = columns.iter().map(|&[x, z]| point_of([x, 0, z])).collect();
        let values = self.fields().at_loose_points(self.world().map, &points);
        values.into_iter().map(|value| self.world().biome_for(value)).collect()
    }

    /// Some of an entry's candidates around a chunk, the nearest first. The sparser they are, the farther it looks.
    pub fn offers(&self, entry: EntryId, chunk: ChunkPos) -> Vec<Offer<'_>> {
        let (world, fields) = (self.world(), self.fields());
        let distribution = &world.entry(entry).distribution;
        let holds_enough = |by: &i32| {
            let side = f64::from(32 + 2 * by);
            distribution.most_work([side, HEIGHT as f64, side]) >= (OFFERS / 2) as f64
        };
        let margin = [0, 16, 48, 112, 240].into_iter().find(holds_enough).unwrap_or(496);
        let window = Window::over(chunk.rect().grown([margin; 2]));
        let mut wanted = window;
        if world.rules.props_have_boxes {
            (wanted.min[1], wanted.max[1]) = (f64::NEG_INFINITY, f64::INFINITY);
        }
        let sift = |points: &mut Vec<Point>| {
            points.retain(|&point| wanted.contains(point));
            // An odd step does not keep to one row of a grid.
            let thinned: Vec<_> = points.iter().copied().step_by((points.len() / OFFERS) | 1).collect();
            let columns: Vec<_> = thinned.iter().map(|&point| block_of(point)).map(|[x, _, z]| [x, z]).collect();
            let biomes = thinned.into_iter().zip(self.biomes_at(&columns));
            *points = biomes.filter(|&(_, biome)| biome == entry.biome).map(|(point, _)| point).collect();
        };
        let edge = |point| self.edge_for_assignments(point);
        let request = Request { query: Query::new(window, wanted), sift: &sift, edge: &edge, fields: &*fields };
        let mut offers = Vec::new();
        for member in members(distribution) {
            offers.extend(member.pairs(request).into_iter().map(|(position, prop)| Offer {
                entry,
                position,
                member,
                prop,
            }));
        }
        let [x, z] = chunk.rect().min.map(|start| f64::from(start + 16));
        let distance = |offer: &Offer| (offer.position[0] - x).abs().max((offer.position[2] - z).abs());
        offers.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        offers
    }

    fn edge_for_assignments(&self, point: Point) -> f64 {
        let [x, _, z] = block_of(point);
        if self.world().rules.props_have_boxes { f64::MAX } else { self.edge_distance(x, z) }
    }

    pub fn trial(&self, offer: Offer) -> Trial {
        let Offer { entry, position, .. } = offer;
        let Some(prop) = offer.prop else {
            return Trial { candidate: self.unassigned(offer), searches: Vec::new(), hangs: false };
        };
        let (mut recorder, hangs) = self.try_tiles(offer, prop);
        let candidate = candidate(entry, position, prop, recorder.candidates.first().map(|it| &it.1));
        let search = |(search, missed_in): (Search, Option<Rect>)| {
            let loss = Some(Loss { step: Step::Scan, node: search.node.clone(), refusal: None });
            let prop = prop.source.clone();
            let failure = Candidate { entry, position, prop, loss, work: Work::default(), missed_in };
            Search { failure: missed_in.map(|_| failure), ..search }
        };
        let searches = recorder.searches.take().unwrap_or_default().list.into_iter().map(search).collect();
        Trial { candidate, searches, hangs }
    }

    fn unassigned(&self, Offer { entry, position, member, .. }: Offer) -> Candidate {
        let edge = |point| self.edge_for_assignments(point);
        let (node, refusal) =
            reasons(member, Candidates { points: &[position], edge: &edge, fields: &*self.fields() })[0];
        let node = node.unwrap_or(&self.world().entry(entry).source).clone();
        let loss = Some(Loss { step: Step::Assignments, node, refusal });
        Candidate { entry, position, prop: None, loss, work: Work::default(), missed_in: None }
    }

    /// Generates a prop tile by tile until its fate is known. Also tells whether it hangs.
    fn try_tiles(&self, Offer { entry, position, .. }: Offer, prop: &Prop) -> (Recorder, bool) {
        let (world, [x, _, z]) = (self.world(), block_of(position));
        let stage = world.runtimes().partition_point(|&runtime| runtime < world.entry(entry).runtime);
        let own = TilePos::containing(x, z);
        let mut tiles: Vec<_> = world.write_columns(position, prop).tiles().collect();
        tiles.sort_by_key(|tile| (tile.x - own.x).pow(2) + (tile.z - own.z).pow(2));
        let home = Area::new(own.chunk(), 1, 1).expect("an offer lies in the world");

        let (mut recorder, mut has_blocks) = (Recorder::default(), false);
        recorder.searches = Some(Searches::default());
        for tile in tiles.iter().take(TILES) {
            let touches;
            (recorder, touches) = self.with_stage(stage, stage, tile.rect().grown([8; 2]), home, |job, canvas| {
                let recorder = canvas.recorded(recorder, |canvas| job.generate(position, prop, tile.rect(), canvas));
                let work = recorder.candidates.first().map(|it| &it.1.work).filter(|work| !work.prefabs.is_empty());
                let touches = work.and_then(|work| world.touches(job.input, canvas, tile.rect(), work.bounds));
                (recorder, touches)
            });
            let Some((_, notes)) = recorder.candidates.first() else { continue };
            let is_plainly_placed = notes.left_a_mark() && notes.work.prefabs.is_empty();
            has_blocks |= touches.is_some();
            if touches == Some(true) || is_plainly_placed || notes.work.place.is_none() {
                return (recorder, false);
            }
        }
        (recorder, has_blocks && tiles.len() <= TILES)
    }
}

impl World {
    /// Whether a block that a canvas got within some columns and bounds lies in or next to something of the input.
    /// Nothing if it got none.
    fn touches(&self, input: &dyn Blocks, canvas: &Canvas, columns: Rect, bounds: Extent) -> Option<bool> {
        const AROUND: [[i32; 3]; 7] = [[0, -1, 0], [0, 0, 0], [0, 1, 0], [-1, 0, 0], [1, 0, 0], [0, 0, -1], [0, 0, 1]];
        let is_something = |cell: Cell| self.palette.block(cell).is_some() || self.palette.fluid(cell).is_some();
        let was_something =
            |[x, y, z]: [i32; 3]| !WORLD_HEIGHTS.contains(&y) || is_something(run_at(input.column(x, z), y).1);
        let heights = overlap(bounds.heights(), WORLD_HEIGHTS);
        let blocks =
            columns.overlap(bounds.columns()).columns().flat_map(|[x, z]| heights.clone().map(move |y| [x, y, z]));
        let mut changed =
            blocks.filter(|&[x, y, z]| run_at(canvas.column(x, z), y).1 != run_at(input.column(x, z), y).1).peekable();
        changed.peek()?;
        Some(changed.any(|at| AROUND.iter().any(|&by| was_something(moved(at, by)))))
    }
}
