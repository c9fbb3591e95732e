//! Reads every byte of a chunk's document, a cell at a time, and insists on all that the server relies on.

use std::collections::{BTreeMap, BTreeSet};

use bson::Document;
use worldloom_engine::Contents;

const CELLS: usize = 32 * 1024;

/// The lists of cells run through all ten sections.
#[derive(Default)]
pub struct Plain<'a> {
    pub cells: Vec<Contents<'a>>,
    pub ticking: BTreeSet<usize>,
    pub heights: Vec<u32>,
    pub tints: Vec<u32>,
    pub environments: Vec<&'a str>,
    pub migrations: BTreeSet<u64>,
    /// Which kinds of palette there were, of what.
    pub kinds: BTreeSet<(&'static str, u64)>,
}

pub fn component<'a>(bag: &'a Document, name: &str) -> &'a Document {
    bag.get_document("Components").unwrap().get_document(name).unwrap()
}

impl<'a> Plain<'a> {
    pub fn of(document: &'a Document) -> Self {
        let mut plain = Self { environments: vec![""; 10 * CELLS], ..Self::default() };
        assert!(component(document, "WorldChunk").is_empty());
        for section in component(document, "ChunkColumn").get_array("Sections").unwrap() {
            plain.section(section.as_document().unwrap());
        }
        assert_eq!(plain.cells.len(), 10 * CELLS);

        let mut data = Data::of(document, "BlockChunk", Some(3));
        assert_eq!(data.big(1), 0);
        (plain.heights, plain.tints) = (data.columns(2), data.columns(4));
        data.end();

        let mut data = Data::of(document, "EnvironmentChunk", None);
        let names: BTreeMap<_, _> = (0..data.big(4)).map(|_| (data.big(4), data.name())).collect();
        for column in 0..1024 {
            let tops: Vec<_> = (0..data.big(4)).map(|_| data.big(4) as i32).collect();
            let runs: Vec<_> = (0..=tops.len()).map(|_| names[&data.big(4)]).collect();
            assert!(tops.is_sorted_by(|a, b| a < b));
            for y in 0..320 {
                plain.environments[1024 * y + column] = runs[tops.partition_point(|&top| top < y as i32)];
            }
        }
        data.end();
        plain
    }

    fn section(&mut self, bag: &'a Document) {
        let mut data = Data::of(bag, "Block", Some(6));
        self.migrations.insert(data.big(4));
        let has_ticking = data.0[0] != 0;
        let blocks = self.palette("blocks", &mut data, "Empty", Data::name);
        if has_ticking {
            let (count, words) = (data.big(2), data.big(2));
            let words: Vec<_> = (0..words).map(|_| data.big(8)).collect();
            let set: Vec<_> = (0..64 * words.len()).filter(|bit| words[bit / 64] >> (bit % 64) & 1 == 1).collect();
            assert_eq!(set.len() as u64, count);
            self.ticking.extend(set.into_iter().map(|bit| self.cells.len() + bit));
        }
        let fillers = self.palette("fillers", &mut data, 0, |data| data.big(2) as u16);
        let rotations = self.palette("rotations", &mut data, 0, |data| data.big(1) as u8);
        assert_eq!(data.0, [0; 10], "light is left for the server to compute");

        let mut data = Data::of(bag, "Fluid", None);
        let fluids = self.palette("fluids", &mut data, "Empty", Data::name);
        let levels = data.flagged_halves([0, 4]);
        let support = Data::of(bag, "BlockPhysics", None).flagged_halves([4, 0]);
        self.cells.extend((0..CELLS).map(|cell| Contents {
            block: blocks[cell],
            rotation: rotations[cell],
            filler: fillers[cell],
            support: support[cell],
            state: None,
            fluid: fluids[cell],
            level: levels[cell],
        }));
    }

    fn palette<K: Copy>(
        &mut self,
        of: &'static str,
        data: &mut Data<'a>,
        none: K,
        key: fn(&mut Data<'a>) -> K,
    ) -> Vec<K> {
        let kind = data.big(1);
        self.kinds.insert((of, kind));
        if kind == 0 {
            return vec![none; CELLS];
        }
        let (count, width) = (data.big(2), if kind == 3 { 2 } else { 1 });
        assert_eq!(kind, 1 + u64::from(count > 16) + u64::from(count > 256));
        let mut entries: BTreeMap<_, _> = (0..count).map(|_| (data.big(width), (key(data), data.big(2)))).collect();
        assert!(entries.len() as u64 == count && entries.values().all(|entry| entry.1 > 0));
        let ids: Vec<_> = match kind {
            1 => data.halves([4, 0]).into_iter().map(u64::from).collect(),
            _ => (0..CELLS).map(|_| data.big(width)).collect(),
        };
        ids.iter().for_each(|id| entries.get_mut(id).unwrap().1 -= 1);
        assert!(entries.values().all(|entry| entry.1 == 0), "the counts of uses must be exact");
        ids.iter().map(|id| entries[id].0).collect()
    }
}

struct Data<'a>(&'a [u8]);

impl<'a> Data<'a> {
    fn of(bag: &'a Document, name: &str, version: Option<i32>) -> Self {
        assert_eq!(component(bag, name).get_i32("Version").ok(), version);
        Self(component(bag, name).get_binary_generic("Data").unwrap())
    }

    fn take(&mut self, count: usize) -> &'a [u8] {
        self.0.split_off(..count).unwrap()
    }

    fn big(&mut self, width: usize) -> u64 {
        self.take(width).iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
    }

    fn little(&mut self, width: usize) -> u32 {
        self.take(width).iter().rfold(0, |number, &byte| number << 8 | u32::from(byte))
    }

    fn name(&mut self) -> &'a str {
        let length = self.big(2);
        str::from_utf8(self.take(length as usize)).unwrap()
    }

    fn halves(&mut self, shifts: [u8; 2]) -> Vec<u8> {
        self.take(CELLS / 2).iter().flat_map(|byte| shifts.map(|shift| byte >> shift & 15)).collect()
    }

    fn flagged_halves(mut self, shifts: [u8; 2]) -> Vec<u8> {
        let halves = if self.big(1) == 1 { self.halves(shifts) } else { vec![0; CELLS] };
        self.end();
        halves
    }

    fn columns(&mut self, width: usize) -> Vec<u32> {
        let values: Vec<_> = (0..self.little(2)).map(|_| self.little(width)).collect();
        assert_eq!(self.little(4), 1280);
        let packed = self.take(1280);
        let bit = |bit: usize| usize::from(packed[bit / 8] >> (bit % 8) & 1);
        (0..1024).map(|column| values[(0..10).map(|place| bit(10 * column + place) << place).sum::<usize>()]).collect()
    }

    fn end(self) {
        assert!(self.0.is_empty(), "{} bytes are left over", self.0.len());
    }
}
