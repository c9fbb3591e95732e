//! `worldloom bench`.

use std::hint::black_box;
use std::time::Instant;

use clap::Args;
use indicatif::{HumanBytes, ProgressIterator};
use serde_json::json;
use worldloom_noise::Simd;

use crate::failure::Outcome;
use crate::options::{Format, Place, PlaceOptions, WorldOptions};
use crate::output;

/// Time the generation of an area, once and from cold caches
///
/// With no place it is the 16 × 16 chunks around the origin. The stages' times are summed over all threads.
#[derive(Args)]
pub struct Bench {
    /// How to print the result
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    place: PlaceOptions,
}

impl Bench {
    pub fn run(self) -> Outcome {
        let start = Instant::now();
        let place = self.place.place(256)?;
        let loaded = self.world.load()?;
        let load_seconds = start.elapsed().as_secs_f64();

        let (generator, bar) = (loaded.generator(), output::progress(place.count()));
        let stream = match place {
            Place::Area(area) => generator.stream(area, loaded.threads, black_box),
            Place::Chunks(chunks) => generator.stream_in_order(chunks.into_iter(), None, loaded.threads, black_box),
        };
        let chunks = stream.progress_with(bar).count();
        let seconds = start.elapsed().as_secs_f64() - load_seconds;

        let stages = generator.timings().into_iter().map(|(name, time)| (name, time.as_secs_f64()));
        if self.format == Format::Json {
            let stages: serde_json::Value = stages.collect();
            return output::line(json!({
                "chunks": chunks,
                "load_seconds": load_seconds,
                "seconds": seconds,
                "stages": stages,
                "peak_bytes": peak_bytes(),
            "vectors": Simd::detect().to_string(),
            }));
        }
        let per_chunk = |seconds: f64| format!("{:9.3} ms a chunk", seconds * 1000.0 / chunks as f64);
        let vectors = Simd::detect();
        output::line(format_args!(
            "{chunks} chunks in {seconds:.3} s with {vectors}, after {load_seconds:.3} s of loading"
        ))?;
        for (name, seconds) in stages.chain([("wall time", seconds)]) {
            output::line(format_args!("  {name:22}{}", per_chunk(seconds)))?;
        }
        peak_bytes().map_or(Ok(()), |bytes| {
            output::line(format_args!("  {:22}{:>12}", "peak memory", HumanBytes(bytes).to_string()))
        })
    }
}

/// The most memory that the process has had resident.
#[cfg(unix)]
pub fn peak_bytes() -> Option<u64> {
    use nix::sys::resource::{UsageWho, getrusage};
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    u64::try_from(getrusage(UsageWho::RUSAGE_SELF).ok()?.max_rss()).ok().map(|peak| peak * unit)
}

#[cfg(not(unix))]
pub fn peak_bytes() -> Option<u64> {
    None
}
