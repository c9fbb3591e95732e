//! How far a run is: a bar on a terminal, and a line for each region in a log.

use std::time::Duration;

use indicatif::{HumanBytes, HumanCount, HumanDuration, ProgressBar, ProgressStyle};
use worldloom_save::RegionPos;

use crate::output;

pub struct Progress {
    bar: ProgressBar,
    bytes: u64,
}

impl Progress {
    pub fn new(chunks: u64) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {msg}").expect("the template is valid");
        Self { bar: output::progress(chunks).with_style(style), bytes: 0 }
    }

    /// One more chunk, of this size on the disk.
    pub fn add(&mut self, bytes: u64) {
        self.bytes += bytes;
        self.bar.inc(1);
        if !self.bar.is_hidden() {
            self.bar.set_message(self.state());
        }
    }

    /// So many chunks need not be written after all.
    pub fn spare(&self, chunks: u64) {
        self.bar.dec_length(chunks);
    }

    pub fn log(&self, done: RegionPos) {
        if self.bar.is_hidden() && self.bytes > 0 {
            output::note(format_args!("region {done}: {}", self.state()));
        }
    }

    /// Prints something without tearing the bar.
    pub fn aside(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }

    /// The chunks and bytes that were written.
    pub fn finish(self) -> (u64, u64) {
        (self.bar.position(), self.bytes)
    }

    fn state(&self) -> String {
        let (done, all) = (self.bar.position(), self.bar.length().unwrap_or_default());
        let rate = done as f64 / self.bar.elapsed().as_secs_f64();
        let left = Duration::try_from_secs_f64((all - done) as f64 / rate).unwrap_or_default();
        let (left, size) = (HumanDuration(left), HumanBytes(self.bytes / done * all));
        format!("{}/{} chunks, {rate:.0} a second, {left} left, about {size} in all", HumanCount(done), HumanCount(all))
    }
}
