//! `worldloom list`.

use clap::Args;
use serde_json::{Map, Value, json};
use worldloom_pack::{Assets, Instance, Pack, SourceFile};

use crate::failure::Outcome;
use crate::options::{Format, PackOptions};
use crate::output;

/// Show the worlds, instances, biomes and exports of some packs, and which pack supplies each
#[derive(Args)]
pub struct List {
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    packs: PackOptions,
}

/// The keys of each object are the columns of its section, with the name first.
type Section = (&'static str, Vec<Value>);

impl List {
    pub fn run(self) -> Outcome {
        let assets = self.packs.load()?;
        let sections = sections(&assets);
        match self.format {
            Format::Json => {
                let all: Map<_, _> = sections.into_iter().map(|(title, rows)| (title.into(), rows.into())).collect();
                output::line(format_args!("{:#}", Value::Object(all)))?;
            }
            Format::Text => {
                let tables: Vec<_> = sections.iter().filter(|(_, rows)| !rows.is_empty()).map(table).collect();
                output::text(&tables.join("\n"))?;
            }
        }
        let broken = assets.diagnostics.iter().filter(|finding| finding.is_fatal()).count();
        if broken > 0 {
            output::warning(format_args!(
                "the list may lack something, as there are errors ({broken}); `check` shows them"
            ));
        }
        Ok(())
    }
}

fn sections(assets: &Assets) -> [Section; 5] {
    let top = |pack: &Pack| pack.shown_path(pack.loose_file().unwrap_or_default());
    let packs: Vec<_> = assets.packs().iter().map(top).collect();
    let asset = |name: &str, file: &SourceFile| json!({ "name": name, "pack": packs[file.pack], "file": file.path });
    let instance = |instance: &Instance| {
        let (world, seed) =
            assets.instance_world(instance).map_or((None, None), |choice| (Some(choice.id), choice.seed));
        json!({ "name": instance.name, "world": world, "seed": seed, "pack": packs[instance.pack] })
    };
    let exports = assets.all_exports().map(|export| {
        let file = &export.origin.file;
        json!({ "name": export.name, "family": export.family.name, "pack": packs[file.pack], "file": file.path })
    });
    [
        ("packs", assets.packs().iter().map(|pack| json!({ "name": top(pack), "id": pack.id() })).collect()),
        ("worlds", assets.worlds().map(|world| asset(&world.id, &world.file)).collect()),
        ("instances", assets.instances().iter().map(instance).collect()),
        ("biomes", assets.biomes().map(|biome| asset(&biome.id, &biome.file)).collect()),
        ("exports", exports.collect()),
    ]
}

fn table((title, rows): &Section) -> String {
    let shown = |value: &Value| match value {
        Value::String(text) => text.replace(char::is_control, "\u{fffd}"),
        Value::Null => "-".to_owned(),
        number => number.to_string(),
    };
    // Paths would make the lines too long for a terminal.
    let columns = |row: &Value| {
        row.as_object().into_iter().flatten().filter(|(key, _)| *key != "file").map(|(_, value)| shown(value)).collect()
    };
    let rows: Vec<Vec<String>> = rows.iter().map(columns).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).min(60);
    let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
    rows.iter().fold(format!("{title}:\n"), |text, row| {
        let line: String = row.iter().zip(&widths).map(|(cell, width)| format!("  {cell:width$}")).collect();
        text + line.trim_end() + "\n"
    })
}
