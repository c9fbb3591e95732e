//! `worldloom lsp`.

use clap::Args;

use crate::failure::Outcome;
use crate::lsp;
use crate::options::PackOptions;

/// Run a language server for an editor, on standard input and output
///
/// It finds the pack that an open file belongs to, and reads it on top of the packs that are named here.
#[derive(Args)]
#[command(mut_arg("packs", |packs| packs.help("Packs that the edited ones build on, such as the game's Assets.zip")))]
pub struct Lsp {
    /// Some editors pass this to every server
    #[arg(long, hide = true)]
    stdio: bool,
    #[command(flatten)]
    packs: PackOptions,
}

impl Lsp {
    pub fn run(self) -> Outcome {
        lsp::serve(self.packs.open()?, self.packs.dialect.load_options())
    }
}
