//! The order of a prefab's columns, which is that of the game's hash table (`prefab-chance`, `prefab-children`).

/// A column's x and z, 16 bits each.
pub fn key(x: i32, z: i32) -> u32 {
    (x as u32) << 16 | z as u32 & 0xFFFF
}

/// Distinct keys, in the order in which the table lists them once they have been inserted in the order given.
pub fn table_order(keys: impl IntoIterator<Item = u32>) -> Vec<u32> {
    let (mut table, mut has_zero) = (Table::new(32), false);
    for (before, key) in keys.into_iter().enumerate() {
        match key {
            0 => has_zero = true,
            _ => table.insert(key),
        }
        if before + 1 > table.slots.len() / 4 * 3 {
            let mut doubled = Table::new(table.slots.len() * 2);
            table.descending().for_each(|key| doubled.insert(key));
            table = doubled;
        }
    }
    has_zero.then_some(0).into_iter().chain(table.descending()).collect()
}

struct Table {
    /// 0 marks a free slot, so the key 0 is kept aside.
    slots: Vec<u32>,
    /// For a full slot, a later one with no free slot before it. Keys that come in a table's own order pile up in
    /// long runs, and stepping through those would take quadratic time.
    skips: Vec<usize>,
}

impl Table {
    fn new(size: usize) -> Self {
        Self { slots: vec![0; size], skips: (1..size).chain([0]).collect() }
    }

    fn insert(&mut self, key: u32) {
        let hash = key.wrapping_mul(0x9E37_79B9);
        let mut slot = (hash ^ hash >> 16) as usize % self.slots.len();
        while self.slots[slot] != 0 {
            let next = self.skips[slot];
            if self.slots[next] != 0 {
                self.skips[slot] = self.skips[next];
            }
            slot = self.skips[slot];
        }
        self.slots[slot] = key;
    }

    fn descending(&self) -> impl Iterator<Item = u32> {
        self.slots.iter().rev().copied().filter(|&key| key != 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(radius: i32) -> impl Iterator<Item = u32> {
        (-radius..=radius).flat_map(move |x| (-radius..=radius).map(move |z| key(x, z)))
    }

    #[test]
    fn a_second_pass_can_change_the_order() {
        let loaded = table_order(square(1));
        assert_eq!(loaded[5..], [key(1, 1), key(-1, 1), key(-1, 0), key(0, -1)]);
        assert_eq!(table_order(loaded)[5..], [key(1, 1), key(-1, 0), key(-1, 1), key(0, -1)]);
    }

    #[test]
    fn the_table_grows() {
        assert_eq!(table_order(square(3))[..5], [key(0, 0), key(1, -1), key(-2, 1), key(3, -2), key(3, 3)]);
    }
}
