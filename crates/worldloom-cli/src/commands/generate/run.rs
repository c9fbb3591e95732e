//! Working through the regions of a run, one at a time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use worldloom::Chunk;
use worldloom_save::{Encoder, Error, LockedRegion, Part, WorldFolder};

use super::progress::Progress;
use crate::failure::{Failure, INTERRUPTED_STATUS, Outcome};
use crate::options::Loaded;
use crate::output;
use crate::report::counted;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C lets a run keep the chunks that it has made. Whoever presses it twice does not want to wait.
pub fn stop_on_interrupt() {
    // This fails only if a handler is set already.
    _ = ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED_STATUS.into());
        }
    });
}

fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub struct Run {
    pub loaded: Loaded,
    pub folder: WorldFolder,
    pub encoder: Arc<Encoder>,
    pub overwrite: bool,
}

/// What became of the chunks of a run.
pub struct Tally {
    pub written: u64,
    /// The world had these already.
    pub kept: u64,
    /// These belong in regions that cannot be used.
    pub skipped: u64,
    /// What those that were written take on the disk.
    pub bytes: u64,
}

impl Run {
    pub fn fill(&self, parts: Vec<Part>) -> Outcome<Tally> {
        let wanted: u64 = parts.iter().map(Part::count).sum();
        // Damage is named when its turn comes.
        let to_do = |part: Part| if self.overwrite { part } else { self.folder.lacking(part).unwrap_or(part) };
        let parts: Vec<_> = parts.into_iter().map(to_do).filter(|part| part.count() > 0).collect();
        let (mut progress, mut skipped) = (Progress::new(parts.iter().map(Part::count).sum()), 0);
        for part in parts {
            match self.lock(part, &progress) {
                Ok(Some((region, left))) => {
                    progress.spare(part.count() - left.count());
                    self.write(region, left, &mut progress)?;
                }
                Ok(None) => break,
                Err(error) => {
                    progress.aside(|| output::warning(format_args!("{error}. The region is left as it is")));
                    progress.spare(part.count());
                    skipped += part.count();
                }
            }
        }
        let (written, bytes) = progress.finish();
        if is_interrupted() {
            output::note(format_args!("stopped after {}; the same command resumes", counted(written, "chunk")));
            return Err(Failure::Interrupted);
        }
        Ok(Tally { written, kept: wanted - written - skipped, skipped, bytes })
    }

    /// Waits for the region, and gives what is then left to do in it. Nothing after Ctrl-C.
    fn lock(&self, part: Part, progress: &Progress) -> Result<Option<(LockedRegion, Part)>, Error> {
        for attempt in (0u64..).take_while(|_| !is_interrupted()) {
            if let Some(region) = self.folder.try_lock(part.region)? {
                let left = if self.overwrite { part } else { region.absent(part) };
                region.check_others(left)?;
                return Ok(Some((region, left)));
            }
            if attempt == 0 {
                progress.aside(|| output::note(format_args!("waiting for another run at region {}", part.region)));
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        Ok(None)
    }

    /// After Ctrl-C it keeps the chunks that are done.
    fn write(&self, region: LockedRegion, part: Part, progress: &mut Progress) -> Outcome {
        let (generator, encoder) = (self.loaded.generator(), self.encoder.clone());
        let encode = move |chunk: Chunk| (chunk.position(), encoder.encode(&chunk));
        let chunks = generator.stream_in_order(part.chunks(), part.filled_area(), self.loaded.threads, encode);
        let written = region.write(chunks.take_while(|_| !is_interrupted()), |bytes| progress.add(bytes));
        written.map_err(|error| {
            Failure::Input(format!("{error}. Nothing is lost: put that right, and the same command resumes"))
        })?;
        progress.log(part.region);
        Ok(())
    }
}
