//! `worldloom export`.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use serde_json::json;
use worldloom::HEIGHT;
use worldloom_studio::export::{self, TooLarge};
use worldloom_studio::render::{Colours, Frame, Land, Studio};

use crate::failure::{Failure, Outcome};
use crate::options::{Format, PlaceOptions, WorldOptions, numbers};
use crate::output;
use crate::target::Target;

/// Write an area as a prefab, a mesh, a voxel model or a height map
///
/// With no place it is the 2 × 2 chunks around the origin.
#[derive(Args)]
pub struct Export {
    /// The file to write. Its ending chooses the format: .prefab.json, .glb, .vox, or .png for 16-bit heights
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(with_format))]
    out: (PathBuf, export::Format),
    /// The lowest and the highest y to keep [default: 0,319]
    #[arg(long, value_name = "LOW,HIGH", value_parser = heights)]
    heights: Option<Range<usize>>,
    /// How to print what was written
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    place: PlaceOptions,
}

impl Export {
    pub fn run(self) -> Outcome {
        let ((path, format), frame) = (self.out, self.place.place(32)?.frame());
        if format == export::Format::HeightMap && self.heights.is_some() {
            return Err(Failure::Usage("--heights does not go with a height map".into()));
        }
        format.admit(frame).map_err(refuse)?;
        let (target, heights) = (Target::new(&path)?, self.heights.unwrap_or(0..HEIGHT));
        let loaded = self.world.load()?;

        let (bar, colours) = (output::progress(frame.area().count()), Arc::new(Colours::new(&loaded.assets)));
        let studio = Studio {
            land: Land::Generated(loaded.generator()),
            colours,
            threads: loaded.threads,
            progress: &|| bar.inc(1),
        };
        let bytes = export::export(&studio, format, frame, heights.clone()).map_err(refuse)?;
        drop(bar);
        target.write(&bytes)?;

        let (file, Frame { min: [west, north], max: [east, south] }) = (path.display().to_string(), frame);
        let (low, high, bytes) = (heights.start, heights.end - 1, bytes.len());
        match self.format {
            Format::Text => {
                output::line(format_args!("{file}: x {west} to {east}, y {low} to {high}, z {north} to {south}"))
            }
            Format::Json => output::line(
                json!({ "file": file, "bytes": bytes, "min": [west, low, north], "max": [east, high, south] }),
            ),
        }
    }
}

fn refuse(refusal: TooLarge) -> Failure {
    let or_heights = if matches!(refusal, TooLarge::Area { .. }) { "" } else { ", or fewer --heights" };
    Failure::Usage(format!("{refusal}; export a smaller area{or_heights}"))
}

fn with_format(path: PathBuf) -> Result<(PathBuf, export::Format), String> {
    let name = path.to_string_lossy().to_ascii_lowercase();
    let format = export::Format::ALL.into_iter().find(|format| name.ends_with(format.suffix()));
    let suffixes = || export::Format::ALL.map(export::Format::suffix).join(", ");
    format.map(|format| (path, format)).ok_or_else(|| format!("the name must end in one of {}", suffixes()))
}

fn heights(text: &str) -> Result<Range<usize>, String> {
    let [low, high] = numbers(text)?;
    let why = || format!("the lower comes first, and both are from 0 to {}", HEIGHT - 1);
    (low <= high && high < HEIGHT).then(|| low..high + 1).ok_or_else(why)
}
