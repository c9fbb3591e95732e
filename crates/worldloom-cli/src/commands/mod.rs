//! The subcommands.

mod bench;
mod bundle;
mod check;
mod completions;
mod convert;
mod diff;
mod dump;
mod explain;
mod export;
mod find;
mod generate;
mod heat_map;
mod list;
mod lsp;
mod new;
mod profile;
mod render;
mod sample;
mod schema;
mod stats;
mod verify;
mod view;

use clap::Subcommand;

use crate::failure::Outcome;

#[derive(Subcommand)]
pub enum Command {
    Render(render::Render),
    Check(check::Check),
    View(view::View),
    List(list::List),
    Explain(explain::Explain),
    Stats(stats::Stats),
    Find(find::Find),
    Diff(diff::Diff),
    Profile(profile::Profile),
    Export(export::Export),
    Convert(convert::Convert),
    Generate(generate::Generate),
    Verify(verify::Verify),
    Dump(dump::Dump),
    Sample(sample::Sample),
    Bench(bench::Bench),
    New(new::New),
    Bundle(bundle::Bundle),
    Schema(schema::Schema),
    Lsp(lsp::Lsp),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::List(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Render(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Stats(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Find(command) => command.run(),
            Self::Diff(command) => command.run(),
            Self::Profile(command) => command.run(),
            Self::View(command) => command.run(),
            Self::Export(command) => command.run(),
            Self::Dump(command) => command.run(),
            Self::Sample(command) => command.run(),
            Self::Bench(command) => command.run(),
            Self::New(command) => command.run(),
            Self::Bundle(command) => command.run(),
            Self::Schema(command) => command.run(),
            Self::Lsp(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
