//! The `worldloom` command. Each subcommand is a file in `commands`; what they share is in `options` and `output`.

mod commands;
mod failure;
mod lsp;
mod options;
mod output;
mod report;
mod saved;
mod target;
mod view;

use std::process::ExitCode;

use clap::Parser;

/// Generation makes many short-lived vectors, and frees tiles on other threads than made them.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Generates, draws and checks Hytale World Generation V2 packs, offline. Unofficial.
#[derive(Parser)]
#[command(name = "worldloom", version, max_term_width = 120)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    Cli::parse().command.run().map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
