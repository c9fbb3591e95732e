//! `worldloom view`.

use std::net::{Ipv4Addr, TcpListener};

use clap::Args;

use crate::failure::{Failure, Outcome};
use crate::options::WorldOptions;
use crate::output;
use crate::view::Viewer;

/// Tried first, so that a bookmark or an open tab works again after a restart.
const USUAL_PORT: u16 = 6520;

/// Explore a world in the browser, redrawn whenever a file is saved
///
/// It serves this computer only, and needs no network. Ctrl-C stops it.
#[derive(Args)]
pub struct View {
    /// The port to listen on; 0 takes any free one [default: 6520, or any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address, but do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    world: WorldOptions,
}

impl View {
    pub fn run(self) -> Outcome {
        let listener = self.listen()?;
        let viewer = Viewer::open(self.world)?;
        let address = format!("http://{}/", listener.local_addr().map_err(cannot_serve)?);
        output::line(&address)?;
        output::note("the viewer is at that address until Ctrl-C stops it");
        if !self.no_open && open::that_detached(&address).is_err() {
            output::warning("no browser could be started, so open the address yourself");
        }
        viewer.serve(listener).map_err(cannot_serve)
    }

    fn listen(&self) -> Outcome<TcpListener> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        match self.port {
            Some(port) => bind(port).map_err(|error| {
                Failure::Input(format!("cannot listen on port {port}: {error}; --port 0 takes any free one"))
            }),
            None => bind(USUAL_PORT).or_else(|_| bind(0)).map_err(cannot_serve),
        }
    }
}

fn cannot_serve(error: std::io::Error) -> Failure {
    Failure::Input(format!("cannot serve the viewer: {error}"))
}
