//! Two ways to remember finished work: shared between threads and bounded, or private to one job.

use std::cell::OnceCell;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::space::{ChunkPos, Rect};

/// Something for each of the chunks, or other places, that were used last.
pub struct Recent<T, K = ChunkPos> {
    capacity: usize,
    state: Mutex<State<T, K>>,
}

struct State<T, K> {
    /// Each with the time of its last use.
    entries: FxHashMap<K, (Arc<T>, u64)>,
    clock: u64,
}

impl<T, K: Eq + Hash> Recent<T, K> {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, state: Mutex::new(State { entries: FxHashMap::default(), clock: 0 }) }
    }

    /// `blank` runs under the lock, so it should only make room for the work.
    pub fn get(&self, place: K, blank: impl FnOnce() -> T) -> Arc<T> {
        // Declared before the lock is taken, so that they are freed after it is let go.
        let mut evicted = Vec::new();
        let State { entries, clock } = &mut *self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if entries.len() >= self.capacity {
            let mut times: Vec<_> = entries.values().map(|entry| entry.1).collect();
            let (_, &mut newest_to_go, _) = times.select_nth_unstable(self.capacity / 16);
            evicted.extend(entries.extract_if(|_, entry| entry.1 <= newest_to_go));
        }
        *clock += 1;
        let entry = entries.entry(place).or_insert_with(|| (Arc::new(blank()), 0));
        entry.1 = *clock;
        entry.0.clone()
    }
}

/// Something for each place of a grid, made when it is first read.
pub struct OnDemand<'a, T> {
    grid: Rect,
    slots: Vec<OnceCell<T>>,
    make: Box<dyn Fn(i32, i32) -> T + 'a>,
}

impl<'a, T> OnDemand<'a, T> {
    pub fn new(grid: Rect, make: impl Fn(i32, i32) -> T + 'a) -> Self {
        Self { grid, slots: (0..grid.count()).map(|_| OnceCell::new()).collect(), make: Box::new(make) }
    }

    #[inline]
    pub fn get(&self, x: i32, z: i32) -> &T {
        debug_assert!(self.grid.contains(x, z));
        self.slots[self.grid.index(x, z)].get_or_init(|| (self.make)(x, z))
    }
}
