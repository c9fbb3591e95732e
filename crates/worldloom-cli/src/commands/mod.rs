//! The subcommands.

mod bench;
mod bundle;
mod check;
mod completions;
mod convert;
mod dump;
mod generate;
mod list;
mod lsp;
mod new;
mod render;
mod sample;
mod schema;
mod stats;
mod verify;

use clap::Subcommand;

use crate::failure::Outcome;

#[derive(Subcommand)]
pub enum Command {
    Render(render::Render),
    Check(check::Check),
    List(list::List),
    Stats(stats::Stats),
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
            Self::Stats(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Verify(command) => command.run(),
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
