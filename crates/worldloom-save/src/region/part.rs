//! Some of the chunks of one region, which is the unit of all work on a save.

use std::collections::BTreeMap;

use worldloom_engine::{Area, ChunkPos};

use super::{RegionPos, SIDE, SLOTS, slot_of};
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub region: RegionPos,
    /// For each z, a bit for each x.
    rows: [u32; SIDE],
}

impl Part {
    pub(crate) fn whole(region: RegionPos) -> Self {
        Self { region, rows: [u32::MAX; SIDE] }
    }

    /// In the order of their regions. Nothing if those are more than the limit.
    pub fn of_area(area: Area) -> Option<Vec<Self>> {
        let (min, size) = ([area.min().x, area.min().z], [area.width(), area.depth()]);
        let [xs, zs] = [0, 1].map(|axis| min[axis] >> 5..=min[axis].wrapping_add_unsigned(size[axis] - 1) >> 5);
        if xs.clone().count() as u64 * zs.clone().count() as u64 > limits::REGIONS {
            return None;
        }
        let regions = zs.flat_map(|z| xs.clone().map(move |x| RegionPos { x, z }));
        Some(regions.map(|region| Self::whole(region).filter(|chunk| area.contains(chunk))).collect())
    }

    /// In the order of their regions.
    pub fn of_chunks(chunks: impl IntoIterator<Item = ChunkPos>) -> Vec<Self> {
        let mut regions = BTreeMap::<_, [u32; SIDE]>::new();
        for chunk in chunks {
            regions.entry(RegionPos::containing(chunk)).or_default()[slot_of(chunk) / SIDE] |= 1 << (chunk.x & 31);
        }
        regions.into_iter().map(|(region, rows)| Self { region, rows }).collect()
    }

    pub fn count(&self) -> u64 {
        self.rows.iter().map(|row| u64::from(row.count_ones())).sum()
    }

    pub(crate) fn has(&self, slot: usize) -> bool {
        self.rows[slot / SIDE] >> (slot % SIDE) & 1 == 1
    }

    pub fn filter(mut self, keep: impl Fn(ChunkPos) -> bool) -> Self {
        for slot in (0..SLOTS).filter(|&slot| !keep(self.region.chunk(slot))) {
            self.rows[slot / SIDE] &= !(1 << (slot % SIDE));
        }
        self
    }

    /// Row by row, which is the order of their slots.
    pub fn chunks(self) -> impl Iterator<Item = ChunkPos> + Send {
        (0..SIDE).flat_map(move |z| self.row(z))
    }

    /// The chunks of parts that are in the order of their regions, in rows that run through all of them.
    pub(crate) fn in_rows(parts: &[Self]) -> impl Iterator<Item = ChunkPos> + Send + use<> {
        let bands: Vec<_> = parts.chunk_by(|a, b| a.region.z == b.region.z).map(Vec::from).collect();
        let rows =
            |band: Vec<Self>| (0..SIDE).flat_map(move |z| band.clone().into_iter().flat_map(move |it| it.row(z)));
        bands.into_iter().flat_map(rows)
    }

    /// The rectangle around its chunks, if they are most of it. A generator that is told so shares more work among them.
    pub fn filled_area(self) -> Option<Area> {
        let (first, last) = (self.chunks().next()?, self.chunks().last()?);
        let (left, right) = (self.chunks().map(|it| it.x).min()?, self.chunks().map(|it| it.x).max()?);
        Area::new(ChunkPos::new(left, first.z), right.abs_diff(left) + 1, last.z.abs_diff(first.z) + 1)
            .filter(|area| area.count() <= 2 * self.count())
    }

    fn row(self, z: usize) -> impl Iterator<Item = ChunkPos> + Send {
        (z * SIDE..(z + 1) * SIDE).filter(move |&slot| self.has(slot)).map(move |slot| self.region.chunk(slot))
    }
}
