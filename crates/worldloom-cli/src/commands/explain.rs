//! `worldloom explain`.

use clap::Args;
use serde::Serialize;
use worldloom::HEIGHT;
use worldloom_studio::density::number;
use worldloom_studio::explain::{self, Explanation, Material, NearbyEntry, Nearness, NodeValue, Tried};
use worldloom_studio::fate::content_name;

use crate::failure::{Failure, Outcome};
use crate::options::{Format, WorldOptions, column, numbers};
use crate::report::{self, Page, count, counted, percent, position};

/// How many lines the nodes of one density get, without `--all`.
const TREE_LINES: usize = 14;

/// Say why a block is what it is: its biome, density and material, and the props that wrote it or failed nearby
#[derive(Args)]
pub struct Explain {
    /// The block. X,Z alone is the highest block of that column
    #[arg(long, value_name = "X,Y,Z", value_parser = spot, allow_hyphen_values = true)]
    at: Spot,
    /// How far from its column a prop's candidate counts as near
    #[arg(long, value_name = "BLOCKS", default_value_t = Nearness::default().blocks)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=128))]
    near: u32,
    /// List every density node and every near candidate, and not just the main ones
    #[arg(long)]
    all: bool,
    /// How to print the result
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    world: WorldOptions,
}

#[derive(Clone, Copy)]
struct Spot {
    column: [i32; 2],
    y: Option<i32>,
}

fn spot(text: &str) -> Result<Spot, String> {
    match numbers::<i32, 3>(text) {
        Ok([_, y, _]) if !(0..HEIGHT as i32).contains(&y) => Err(format!("y must be from 0 to {}", HEIGHT - 1)),
        Ok([x, y, z]) => Ok(Spot { column: column([x, z])?, y: Some(y) }),
        Err(error) => Ok(Spot { column: column(numbers(text).map_err(|_| error)?)?, y: None }),
    }
}

#[derive(Serialize)]
struct Report<'a> {
    world: &'a str,
    seed: i64,
    #[serde(flatten)]
    explanation: Explanation,
}

impl Explain {
    pub fn run(self) -> Outcome {
        let loaded = self.world.load()?;
        let (generator, [x, z]) = (loaded.generator(), self.at.column);
        let y = self.at.y.unwrap_or_else(|| explain::highest(generator, x, z));
        let each = if self.all { usize::MAX } else { Nearness::default().each };
        let explanation = explain::at(generator, [x, y, z], Nearness { blocks: self.near, each })
            .ok_or_else(|| Failure::Usage("--at is outside the world".into()))?;
        let report = Report { world: loaded.world.name(), seed: loaded.world.seed(), explanation };
        if self.format == Format::Json { report::json(&report) } else { self.page(&report).print() }
    }

    fn page(&self, Report { world, seed, explanation: it }: &Report) -> Page {
        let mut page = Page::default();
        let content = content_name(&it.block, it.fluid.as_deref());
        page.line(format_args!("{content} at {} of {world}, seed {seed}", position(it.at)));
        it.author.iter().for_each(|node| page.line(format_args!("  from the `{}` at {node}", node.type_name)));
        page.line(format_args!("  environment {}, tint {}", it.environment, it.tint));

        let edge = it.biome.edge_distance.iter().map(|blocks| format!(", {blocks:.1} blocks from its edge"));
        page.heading(format_args!("Biome {}{}", it.biome.id, String::from_iter(edge)));
        let map = String::from_iter(it.biome.map_nodes.first().map(|root| format!(" at {}", root.node.brief())));
        page.line(format_args!("  by the value {} of the biome map{map}", number(it.biome.map_value)));
        if self.all {
            self.nodes(&mut page, &it.biome.map_nodes, TREE_LINES);
        }

        let state = if it.terrain.is_solid { "solid" } else { "not solid" };
        let ground = it.terrain.ground.map_or("the column has no ground".into(), |y| format!("the ground is at y {y}"));
        page.heading(format_args!("Density {}, so {state}; {ground}", number(it.terrain.density)));
        for part in &it.terrain.blend {
            if it.terrain.blend.len() > 1 {
                page.line(format_args!("  {} from {}:", percent(part.weight.into()), part.biome));
            }
            self.nodes(&mut page, &part.nodes, TREE_LINES / it.terrain.blend.len());
        }
        material(&mut page, &it.material);

        page.heading(if it.writes.is_empty() { "No prop writes this block" } else { "Props that write this block" });
        for write in &it.writes {
            let (what, masked) = (write.prefab.as_deref().unwrap_or(write.prop.type_name), write.is_masked);
            let (from, masked) = (point(write.candidate), if masked { ", refused by a mask" } else { "" });
            page.line(format_args!("  {}{masked}: {what}, from {from} in Runtime {}", write.content, write.runtime));
            page.line(format_args!("    --> {}", write.prop));
        }
        let near = counted(self.near.into(), "block");
        page.heading(format_args!(
            "{} within {near}",
            if it.entries.is_empty() { "No candidates" } else { "Candidates" }
        ));
        it.entries.iter().for_each(|entry| self.entry(&mut page, entry));
        page
    }

    /// As many levels as fit in so many lines.
    fn nodes(&self, page: &mut Page, nodes: &[NodeValue], lines: usize) {
        let above = |depth| nodes.iter().filter(move |node| self.all || node.depth <= depth);
        let depth = (1..lines).take_while(|&depth| above(depth).count() <= lines).last().unwrap_or(0);
        let row = |it: &NodeValue| {
            let moved = it.read_at.map(|at| format!("read at {}", at.map(number).join(",")));
            let notes = Vec::from_iter(moved.into_iter().chain(it.is_repeat.then(|| "inputs as above".into())));
            [number(it.value), "  ".repeat(it.depth) + it.node.type_name, it.node.brief(), notes.join(", ")]
        };
        page.table("><<<", above(depth).map(row));
        page.left_out(nodes.len() - above(depth).count());
    }

    fn entry(&self, page: &mut Page, it: &NearbyEntry) {
        let (biome, entry, runtime) = (&it.biome, it.entry.entry_name(), it.runtime);
        let (line, placed) = (
            it.entry.file_and_line(),
            format!("{} of {} placed", count(it.placed as u64), count(it.candidates as u64)),
        );
        page.line(format_args!("  {biome} {entry} at {line}, Runtime {runtime}: {placed}"));
        for tried in it.nearest.iter().take(if self.all { usize::MAX } else { 1 }) {
            self.tried(page, tried);
        }
        // The nearest may be lost by chance, while those that get further show what is wrong.
        it.furthest.iter().filter(|_| !self.all).for_each(|tried| self.tried(page, tried));
    }

    fn tried(&self, page: &mut Page, it: &Tried) {
        let at = point(it.position);
        let Some(reason) = &it.lost else {
            let what = it.prefabs.first().map(String::as_str).or(it.prop.as_ref().map(|prop| prop.type_name));
            let place = String::from_iter(it.place.map(|place| format!(" at {}", position(place))));
            return page.line(format_args!("    {at} placed {}{place}", what.unwrap_or_default()));
        };
        page.reason(4, format_args!("{at} lost at {}", reason.step), reason);
    }
}

fn material(page: &mut Page, it: &Material) {
    let (content, space) = (content_name(&it.block, it.fluid.as_deref()), |space: Option<i32>| match space {
        Some(blocks) => blocks.to_string(),
        None => "endless".into(),
    });
    page.heading(format_args!("Material {content}"));
    page.line(format_args!(
        "  depth into floor {}, into ceiling {}; space above floor {}, below ceiling {}",
        it.depth_into_floor,
        it.depth_into_ceiling,
        space(it.space_above_floor),
        space(it.space_below_ceiling)
    ));
    let rows = it.providers.iter().map(|it| {
        let (result, value) = (it.result.as_deref().unwrap_or("no result"), it.value.map(number));
        let value = String::from_iter(value.map(|value| format!(", by the value {value}")));
        ["  ".repeat(it.depth) + it.node.type_name, it.node.brief(), format!("{result}{value}")]
    });
    page.table("<<<", rows);
}

/// The block that holds a candidate.
fn point(point: [f64; 3]) -> String {
    position(point.map(|along| along.floor() as i32))
}
