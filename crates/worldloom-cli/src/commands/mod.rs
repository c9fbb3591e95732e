//! The subcommands.

mod bench;
mod convert;
mod dump;
mod list;
mod render;
mod sample;

use clap::Subcommand;

use crate::failure::Outcome;

#[derive(Subcommand)]
pub enum Command {
    Render(render::Render),
    List(list::List),
    Convert(convert::Convert),
    Dump(dump::Dump),
    Sample(sample::Sample),
    Bench(bench::Bench),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::List(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Render(command) => command.run(),
            Self::Dump(command) => command.run(),
            Self::Sample(command) => command.run(),
            Self::Bench(command) => command.run(),
        }
    }
}
