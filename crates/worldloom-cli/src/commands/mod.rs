//! The subcommands.

mod bench;
mod dump;
mod sample;

use clap::Subcommand;

use crate::failure::Outcome;

#[derive(Subcommand)]
pub enum Command {
    Dump(dump::Dump),
    Sample(sample::Sample),
    Bench(bench::Bench),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Dump(command) => command.run(),
            Self::Sample(command) => command.run(),
            Self::Bench(command) => command.run(),
        }
    }
}
