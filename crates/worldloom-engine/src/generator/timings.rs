//! Where the time goes. A stage calls the earlier ones as it needs them, and their time is not counted as its own.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub enum Phase {
    Biomes,
    Terrain,
    Props,
    Finish,
}

const NAMES: [&str; 4] = ["biomes", "terrain", "props", "tint_and_environment"];

thread_local! {
    /// All the time that this thread has booked.
    static BOOKED: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// Nanoseconds, summed over all threads.
#[derive(Default)]
pub struct Timings([AtomicU64; NAMES.len()]);

impl Timings {
    pub fn book<T>(&self, phase: Phase, work: impl FnOnce() -> T) -> T {
        let (start, booked_before) = (Instant::now(), BOOKED.get());
        let result = work();
        let own = start.elapsed().saturating_sub(BOOKED.get() - booked_before);
        BOOKED.set(BOOKED.get() + own);
        self.0[phase as usize].fetch_add(own.as_nanos() as u64, Ordering::Relaxed);
        result
    }

    pub fn by_name(&self) -> Vec<(&'static str, Duration)> {
        NAMES
            .into_iter()
            .zip(&self.0)
            .map(|(name, total)| (name, Duration::from_nanos(total.load(Ordering::Relaxed))))
            .collect()
    }
}
