//! `worldloom render`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueEnum};
use serde_json::json;
use worldloom_pack::{Assets, LooseKind, SourceFile};
use worldloom_studio::render::{
    self, Axis, Colours, Dig, Drawing, Frame, Land, Legend, ReadChunk, Shot, Studio, TooLarge, View,
};

use super::heat_map::{HeatMap, Job};
use crate::failure::{Failure, Outcome};
use crate::options::{Format, PlaceOptions, WorldOptions};
use crate::output;
use crate::saved::SavedChunks;
use crate::target::Target;

/// Draw a world, a save or a loose file as a PNG picture
///
/// With no place it is a square around the origin; for a save, all of it; for a loose prop, just what it places.
#[derive(Args)]
pub struct Render {
    /// The picture to write
    #[arg(long, value_name = "FILE.png", value_parser = png_file())]
    out: PathBuf,
    /// Draw the chunks that this world folder holds. Packs then give only the colours of blocks
    #[arg(long, value_name = "DIR", conflicts_with_all = ["world", "seed", "seed_text", "node"])]
    save: Option<PathBuf>,
    /// What to show [default: top, or iso for a loose file]
    #[arg(long)]
    view: Option<ViewName>,
    /// The direction of a slice, which goes through the centre [default: x]
    #[arg(long, value_name = "AXIS")]
    along: Option<Along>,
    /// Pixels to a block; in the iso view, to half its width [default: what fills a screen]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=64))]
    scale: Option<u32>,
    /// A JSON object from names of blocks and fluids to colours, such as {"Plant_Leaves_*": "#2e7d32"}
    #[arg(long, value_name = "FILE", alias = "colours")]
    colors: Option<PathBuf>,
    /// How to print what was drawn
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    heat_map: HeatMap,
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
    /// A vertical section, with caves and fluids
    Slice,
    /// A map of the biomes, with a legend
    Biomes,
    /// A map of the ground's height, with a scale
    Height,
}

impl ViewName {
    /// How far it reaches from the centre by default.
    fn radius(self, is_loose: bool) -> u32 {
        match (self, is_loose) {
            (Self::Iso, true) => 64,
            (Self::Iso, false) => 192,
            (_, true) => 128,
            (Self::Slice, false) => 256,
            (_, false) => 512,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Along {
    X,
    Z,
}

impl Render {
    pub fn run(self) -> Outcome {
        if self.along.is_some() && self.view != Some(ViewName::Slice) {
            return Err(Failure::Usage("--along goes with --view slice".into()));
        }
        let target = Target::new(&self.out)?;
        match &self.save {
            None => self.generated(target),
            Some(folder) => self.saved(folder, target),
        }
    }

    fn generated(&self, target: Target) -> Outcome {
        let loaded = self.world.load()?;
        let studio = self.studio(Land::Generated(loaded.generator()), &loaded.assets)?;
        let loose = loaded.assets.preview().filter(|&kind| kind != LooseKind::World);
        let is_object = loose.is_some() && self.heat_map.node.is_none();
        let view = self.view.unwrap_or(if is_object { ViewName::Iso } else { ViewName::Top });
        let (frame, dig) = match loose.and_then(render::company).filter(|_| !self.place.is_given()) {
            Some(company) => close_up(&studio, company),
            None => (self.frame(view, loose.is_some())?, None),
        };
        let shot = self.shot(view, frame, dig)?;
        if let Some(node) = &self.heat_map.node {
            let (engine, format) = (self.world.engine.engine(), self.format);
            return self.heat_map.draw(node, target, Job { loaded: &loaded, engine, shot, out: &self.out, format });
        }
        self.draw(studio, view, shot, shot.frame().area().count(), target)
    }

    fn saved(&self, folder: &Path, target: Target) -> Outcome {
        let view = self.view.unwrap_or(ViewName::Top);
        if view == ViewName::Biomes {
            return Err(Failure::Usage("a save holds no biomes; draw them from its packs, without --save".into()));
        }
        let saved = Arc::new(SavedChunks::open(folder, self.place.given(view.radius(false))?.as_ref())?);
        let frame = match saved.survey.in_rows().map(Frame::from).reduce(Frame::hull) {
            None => return saved.finish(),
            Some(_) if self.place.is_given() => self.frame(view, false)?,
            Some(all) => all,
        };
        let reader = saved.clone();
        let read: Arc<ReadChunk> = Arc::new(move |position| reader.chunk(position));
        let studio = self.studio(Land::Saved(&read), &*self.world.packs.read()?)?;
        self.draw(studio, view, self.shot(view, frame, None)?, saved.survey.count(), target)?;
        saved.finish()
    }

    fn studio<'a>(&self, land: Land<'a>, assets: &Assets) -> Outcome<Studio<'a>> {
        let mut colours = Colours::new(assets);
        if let Some(path) = &self.colors {
            let name = path.display().to_string();
            let bytes = std::fs::read(path).map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))?;
            let file = SourceFile::detached(&name, encoding_rs::UTF_8.decode(&bytes).0);
            colours.choose(&file).map_err(Failure::Findings)?;
        }
        Ok(Studio { land, colours: Arc::new(colours), threads: self.world.engine.threads(), progress: &|| {} })
    }

    fn draw(&self, studio: Studio, view: ViewName, shot: Shot, chunks: u64, target: Target) -> Outcome {
        let bar = output::progress(chunks);
        let drawing = Studio { progress: &|| bar.inc(1), ..studio }.draw(shot);
        drop(bar);
        target.write_picture(&drawing.picture)?;
        self.report(view, shot.frame(), &drawing)
    }

    fn shot(&self, view: ViewName, frame: Frame, dig: Option<Dig>) -> Outcome<Shot> {
        let along = if self.along == Some(Along::Z) { Axis::Z } else { Axis::X };
        let view = match view {
            ViewName::Top => View::Top,
            ViewName::Iso => View::Iso(dig),
            ViewName::Slice => View::Slice(along, self.place.center().unwrap_or(frame.middle())),
            ViewName::Biomes => View::Biomes,
            ViewName::Height => View::Height,
        };
        Shot::new(view, frame, self.scale).map_err(too_large)
    }

    fn frame(&self, view: ViewName, is_loose: bool) -> Outcome<Frame> {
        Ok(self.place.place(view.radius(is_loose))?.frame())
    }

    fn report(&self, view: ViewName, frame: Frame, Drawing { picture, scale, legend }: &Drawing) -> Outcome {
        let (file, (width, height), Frame { min, max }) = (self.out.display(), (picture.width, picture.height), frame);
        if self.format == Format::Text {
            return output::line(format_args!("{file}: {width} × {height} pixels of {frame}"));
        }
        let mut report = json!({
            "file": file.to_string(),
            "view": view.to_possible_value().as_ref().map(|name| name.get_name()),
            "width": width,
            "height": height,
            "scale": scale,
            "min": min,
            "max": max,
        });
        match legend {
            Legend::None => {}
            Legend::Heights(range) => report["heights"] = json!(range.as_ref().map(|it| [it.start(), it.end()])),
            Legend::Biomes(lines) => {
                let lines =
                    lines.iter().map(|it| json!({ "id": it.id, "color": it.colour.to_string(), "share": it.share }));
                report["biomes"] = lines.collect();
            }
        }
        output::line(report)
    }
}

fn close_up(studio: &Studio, company: i32) -> (Frame, Option<Dig>) {
    let Some(found) = studio.close_up(company) else {
        output::warning("the file places no block on flat ground, so the picture shows only that");
        return (Frame { min: [-16; 2], max: [15; 2] }, None);
    };
    if found.dig.is_some() {
        output::note("all that the file places is under the ground, which the iso view leaves out above it");
    }
    (found.frame, found.dig)
}

pub fn too_large(refusal: TooLarge) -> Failure {
    Failure::Usage(match refusal {
        TooLarge::Picture { fitting: Some(scale), .. } => {
            format!("{refusal}; use --scale {scale} or less, or a smaller area")
        }
        _ => format!("{refusal}; draw it in parts, with --area"),
    })
}

/// Insisting on the extension also keeps a slip from overwriting one of the pack's own files.
pub fn png_file() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        let is_png = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
        is_png.then_some(path).ok_or("the picture is a PNG, so its name must end in .png")
    })
}
