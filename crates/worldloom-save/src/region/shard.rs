//! Sharing an area among runs that know nothing of each other.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::str::FromStr;

use super::Part;

/// One of several runs. It parses from `I/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl Shard {
    /// Its share, in the order of the regions. Each part, largest first, goes to the shard that has the fewest chunks so
    /// far. So the shares differ by at most a region, and depend on nothing but the area.
    pub fn share(self, mut parts: Vec<Part>) -> Vec<Part> {
        parts.sort_by_key(|part| Reverse(part.count()));
        let mut loads: BinaryHeap<_> = (0..self.count.min(parts.len())).map(|shard| Reverse((0, shard))).collect();
        parts.retain(|part| {
            let Reverse((load, shard)) = &mut *loads.peek_mut().expect("there is a shard if there is a part");
            *load += part.count();
            *shard == self.index
        });
        parts.sort_by_key(|part| part.region);
        parts
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let shard = || {
            let (index, count) = text.split_once('/')?;
            Some(Self { index: index.parse().ok()?, count: count.parse().ok()? })
        };
        shard().filter(|shard| shard.index < shard.count).ok_or("expected I/N, with I from 0 to N - 1")
    }
}

#[cfg(test)]
mod tests {
    use worldloom_engine::{Area, ChunkPos};

    use super::*;

    #[test]
    fn shares_are_disjoint_complete_and_balanced() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..50 {
            let min = ChunkPos::new(rng.i32(-99..99), rng.i32(-99..99));
            let area = Area::new(min, rng.u32(1..200), rng.u32(1..200)).unwrap();
            let (parts, count) = (Part::of_area(area).unwrap(), rng.usize(1..12));
            assert!(Part::in_rows(&parts).eq(area.rows()));

            let shares: Vec<_> = (0..count).map(|index| Shard { index, count }.share(parts.clone())).collect();
            let mut all = shares.concat();
            all.sort_by_key(|part| part.region);
            assert_eq!(all, parts);
            let loads = || shares.iter().map(|share| share.iter().map(Part::count).sum::<u64>());
            assert!(loads().max().unwrap() - loads().min().unwrap() <= parts.iter().map(Part::count).max().unwrap());
        }
    }
}
