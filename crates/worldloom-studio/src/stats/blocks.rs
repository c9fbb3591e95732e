//! What the chunks hold, by height.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::Serialize;
use worldloom_engine::{CHUNK_SIZE, Chunk, Generator, HEIGHT};

/// The y of each column's highest block before any prop.
#[derive(Clone, Debug, Serialize)]
pub struct Heights {
    pub min: usize,
    pub median: usize,
    pub mean: f64,
    pub max: usize,
    /// The columns of each height from `min` to `max`.
    pub by_height: Vec<u64>,
}

/// The positions below those heights that hold no block.
#[derive(Clone, Debug, Serialize)]
pub struct Caves {
    pub blocks: u64,
    /// Of all positions below them, from 0 to 1.
    pub share: f64,
}

#[derive(Clone, Debug, Serialize)]
pub struct BlockCount {
    pub name: String,
    pub count: u64,
    pub min_y: usize,
    pub max_y: usize,
    /// The count at each height from `min_y` to `max_y`.
    pub by_height: Vec<u64>,
}

/// A count for each height, kept as the change from the height below, so that a run is two steps.
#[derive(Clone)]
struct Profile([i64; HEIGHT + 1]);

impl Default for Profile {
    fn default() -> Self {
        Self([0; HEIGHT + 1])
    }
}

impl Profile {
    fn add(&mut self, heights: &Range<usize>) {
        self.0[heights.start] += 1;
        self.0[heights.end] -= 1;
    }

    fn merge(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own += other);
    }

    /// The lowest height that has any, and the counts from there to the highest.
    fn counts(&self) -> Option<(usize, Vec<u64>)> {
        let used = self.0.iter().position(|&change| change != 0)?..self.0.iter().rposition(|&change| change != 0)?;
        let running = |sum: &mut i64, change| {
            *sum += change;
            Some(*sum as u64)
        };
        Some((used.start, self.0[used].iter().copied().scan(0, running).collect()))
    }
}

#[derive(Default)]
pub struct Terrain {
    surface: Profile,
    underground: u64,
    caves: u64,
    blocks: BTreeMap<String, Profile>,
    fluids: BTreeMap<String, Profile>,
}

impl Terrain {
    pub fn add(&mut self, generator: &Generator, chunk: &Chunk) {
        let [mut blocks, mut fluids] = [(); 2].map(|()| FxHashMap::<&str, Box<Profile>>::default());
        let corner = [chunk.position().x, chunk.position().z].map(|chunk| chunk * CHUNK_SIZE as i32);
        for (x, z) in (0..CHUNK_SIZE).flat_map(|x| (0..CHUNK_SIZE).map(move |z| (x, z))) {
            let surface = generator.surface_height(corner[0] + x as i32, corner[1] + z as i32);
            surface.inspect(|&y| self.surface.add(&(y..y + 1)));
            let ground = surface.unwrap_or(0);
            self.underground += ground as u64;
            for run in chunk.column(x, z).runs() {
                match run.block.is_empty() {
                    true => self.caves += (run.heights.start..run.heights.end.min(ground)).len() as u64,
                    false => blocks.entry(run.block.name()).or_default().add(&run.heights),
                }
                run.fluid.inspect(|fluid| fluids.entry(fluid.name()).or_default().add(&run.heights));
            }
        }
        for (all, own) in [(&mut self.blocks, blocks), (&mut self.fluids, fluids)] {
            own.into_iter().for_each(|(name, profile)| all.entry(name.to_owned()).or_default().merge(&profile));
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.surface.merge(&other.surface);
        self.underground += other.underground;
        self.caves += other.caves;
        for (all, own) in [(&mut self.blocks, other.blocks), (&mut self.fluids, other.fluids)] {
            own.into_iter().for_each(|(name, profile)| all.entry(name).or_default().merge(&profile));
        }
    }

    pub fn heights(&self) -> Option<Heights> {
        let (min, by_height) = self.surface.counts()?;
        let columns: u64 = by_height.iter().sum();
        let sum: u64 = by_height.iter().zip(min as u64..).map(|(count, y)| count * y).sum();
        let mut passed = 0;
        let below_median = by_height.iter().take_while(|&count| {
            passed += count;
            2 * passed < columns
        });
        let (median, max) = (min + below_median.count(), min + by_height.len() - 1);
        Some(Heights { min, median, mean: sum as f64 / columns as f64, max, by_height })
    }

    pub fn caves(&self) -> Caves {
        Caves { blocks: self.caves, share: self.caves as f64 / self.underground.max(1) as f64 }
    }

    pub fn blocks(&self) -> Vec<BlockCount> {
        listed(&self.blocks)
    }

    pub fn fluids(&self) -> Vec<BlockCount> {
        listed(&self.fluids)
    }
}

fn listed(profiles: &BTreeMap<String, Profile>) -> Vec<BlockCount> {
    let count = |(name, profile): (&String, &Profile)| {
        let (min_y, by_height) = profile.counts()?;
        let (count, max_y) = (by_height.iter().sum(), min_y + by_height.len() - 1);
        Some(BlockCount { name: name.clone(), count, min_y, max_y, by_height })
    };
    let mut counts: Vec<_> = profiles.iter().filter_map(count).collect();
    counts.sort_by_key(|block| std::cmp::Reverse(block.count));
    counts
}
