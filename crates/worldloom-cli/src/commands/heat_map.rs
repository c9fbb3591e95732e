//! `worldloom render --node`.

use std::path::Path;

use clap::Args;
use serde_json::json;
use worldloom_engine::Engine;
use worldloom_studio::density::{Density, number};
use worldloom_studio::render::{Frame, Shot, View, draw_density};

use crate::failure::{Failure, Outcome};
use crate::options::{Format, Loaded};
use crate::output;
use crate::report::{self, Page, percent};
use crate::target::Target;

#[derive(Args)]
#[command(next_help_heading = "Heat map")]
pub struct HeatMap {
    /// Draw a density in place of the blocks, from above or as a slice: an ExportAs name, FILE:LINE or FILE#POINTER
    #[arg(long, value_name = "NODE", conflicts_with = "colors")]
    pub node: Option<String>,
    /// The height of its map [default: that of the ground in the middle]
    #[arg(long, requires = "node", allow_negative_numbers = true)]
    y: Option<i32>,
}

/// What `render` has settled.
pub struct Job<'a> {
    pub loaded: &'a Loaded,
    pub engine: Engine,
    pub shot: Shot,
    pub out: &'a Path,
    pub format: Format,
}

impl HeatMap {
    pub fn draw(&self, name: &str, target: Target, Job { loaded, engine, shot, out, format }: Job) -> Outcome {
        let (generator, frame @ Frame { min, max }) = (loaded.generator(), shot.frame());
        let ground = |[x, z]: [i32; 2]| generator.surface_height(x, z).unwrap_or(0) as i32;
        let y = match (shot.view(), self.y) {
            (View::Top, y) => Some(y.unwrap_or_else(|| ground(frame.middle()))),
            (View::Slice(..), None) => None,
            (View::Slice(..), Some(_)) => {
                return Err(Failure::Usage("a slice shows all heights: leave out --y".into()));
            }
            _ => return Err(Failure::Usage("--node goes with --view top or --view slice".into())),
        };
        let density = Density::link(&loaded.assets, generator.world(), name, engine).map_err(Failure::Findings)?;
        let bar = output::progress_in("values", shot.density_samples());
        let (picture, scale, range) = draw_density(&density, shot, y.unwrap_or(0).into(), &|values| bar.inc(values));
        drop(bar);
        target.write_picture(&picture)?;

        let (file, width, height) = (out.display().to_string(), picture.width, picture.height);
        if format == Format::Json {
            let view = if y.is_some() { "top" } else { "slice" };
            return report::json(&json!({
                "file": file, "view": view, "width": width, "height": height, "scale": scale, "min": min, "max": max,
                "y": y, "node": density.node, "range": range,
            }));
        }
        let (mut page, level) = (Page::default(), String::from_iter(y.map(|y| format!(", y {y}"))));
        page.line(format_args!("{file}: {width} × {height} pixels of {frame}{level}"));
        page.line(format_args!("  `{}` at {}", density.node.type_name, density.node));
        let [least, most, mean] = [range.min, range.max, range.mean].map(number);
        page.line(format_args!("  from {least} to {most}, mean {mean}; {} above 0", percent(range.above_zero)));
        if range.not_finite > 0.0 {
            page.line(format_args!("  {} is infinite or not a number", percent(range.not_finite)));
        }
        page.print()
    }
}
