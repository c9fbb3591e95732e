//! `worldloom render`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use worldloom_studio::render::{Colours, Frame, Shot, Studio, View};

use crate::failure::{Failure, Outcome};
use crate::options::{Place, PlaceOptions, WorldOptions};
use crate::output;
use crate::target::Target;

/// Draw a world as a PNG picture
#[derive(Args)]
pub struct Render {
    /// The picture to write
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
    /// What to show
    #[arg(long, default_value = "top")]
    view: ViewName,
    /// Pixels to a block [default: what fills a screen]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=64))]
    scale: Option<u32>,
    #[command(flatten)]
    world: WorldOptions,
    #[command(flatten)]
    place: PlaceOptions,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum ViewName {
    /// A map with relief, water depth and tint
    Top,
    /// Blocks in three dimensions, from the south-east
    Iso,
}

impl Render {
    pub fn run(self) -> Outcome {
        let (view, radius) = if self.view == ViewName::Top { (View::Top, 512) } else { (View::Iso(None), 192) };
        let frame = match self.place.place(radius)? {
            Place::Area(area) => area.into(),
            Place::Chunks(chunks) => chunks.into_iter().map(Frame::from).reduce(Frame::hull).expect("there is a chunk"),
        };
        let shot = Shot::new(view, frame, self.scale).map_err(|refusal| Failure::Usage(refusal.to_string()))?;
        let target = Target::new(&self.out)?;
        let loaded = self.world.load()?;
        let (colours, bar) = (Arc::new(Colours::new(&loaded.assets)), output::progress(frame.area().count()));
        let studio =
            Studio { generator: loaded.generator(), colours, threads: loaded.threads, progress: &|| bar.inc(1) };
        let mut png = Vec::new();
        studio.draw(shot).picture.write_png(&mut png).map_err(Failure::Output)?;
        target.write(&png)
    }
}
