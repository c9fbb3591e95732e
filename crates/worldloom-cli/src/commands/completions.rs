//! `worldloom completions`.

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::failure::Outcome;
use crate::{Cli, output};

/// Print a script that completes worldloom's commands and options in a shell
#[derive(Args)]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Outcome {
        // `generate` panics if it cannot write, as into a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "worldloom", &mut script);
        output::text(&String::from_utf8_lossy(&script))
    }
}
