//! The viewer's server. Its routes are internal: only the page, whose source is in `web/`, uses them.
//!
//! The page waits for a `state`, which names a scene: one build of one world. All else that it asks is about a scene,
//! so no answer mixes two versions of the files. When the page drops a request, the work that waits for it goes too.

mod catalogue;
mod densities;
mod guard;
mod marks;
mod page;
mod questions;
mod refusal;
mod scenes;
mod state;
mod tiles;
mod watch;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::routing::get;
use axum::{Router, middleware};
use refusal::{Answer, Refusal};
use scenes::{Scene, Scenes};
use tokio::sync::Semaphore;
use watch::Changes;

use crate::failure::Outcome;
use crate::options::WorldOptions;

pub struct Viewer {
    scenes: Scenes,
    changes: Changes,
    /// Each kind of work has its own queue, so that a long search does not hold the map up.
    building: Lane,
    drawing: Lane,
    asking: Lane,
}

/// Lets a few jobs run at a time, in the order of asking.
struct Lane(Arc<Semaphore>);

impl Viewer {
    /// Fails only for what no edit of a file could mend: a path that is no pack, or a name that is no world.
    pub fn open(options: WorldOptions) -> Outcome<Self> {
        options.engine.size_pool();
        let changes = Changes::watch(&options.packs.open()?);
        // A tile keeps a few threads busy.
        let drawing = Lane::new((options.engine.threads().get() / 3).max(2));
        Ok(Self { scenes: Scenes::open(options)?, changes, building: Lane::new(1), drawing, asking: Lane::new(2) })
    }

    pub fn serve(self, listener: TcpListener) -> io::Result<()> {
        let api = Router::new()
            .route("/state", get(state::state))
            .route("/{scene}/top", get(tiles::top))
            .route("/{scene}/section", get(tiles::section))
            .route("/{scene}/biomes", get(tiles::biomes))
            .route("/{scene}/heights", get(tiles::heights))
            .route("/{scene}/density", get(tiles::density))
            .route("/{scene}/mesh", get(tiles::mesh))
            .route("/{scene}/candidates", get(marks::candidates))
            .route("/{scene}/graph", get(marks::graph))
            .route("/{scene}/catalogue", get(catalogue::catalogue))
            .route("/{scene}/explain", get(questions::explain))
            .route("/{scene}/find", get(questions::find))
            .route("/{scene}/stats", get(questions::stats))
            .route("/{scene}/findings", get(questions::findings))
            .with_state(Arc::new(self));
        let routes = page::routes().nest("/api", api).layer(middleware::from_fn(guard::guard));
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await })
    }

    /// Runs a job on a scene, unless newer ones have replaced it by the time that its turn comes.
    async fn on_scene<T: Send + 'static>(
        self: &Arc<Self>,
        lane: &Lane,
        id: u64,
        job: impl FnOnce(&Scene) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let viewer = self.clone();
        lane.run(move || job(&*viewer.scenes.get(id).ok_or(Refusal::Stale)?)).await
    }
}

impl Lane {
    fn new(width: usize) -> Self {
        Self(Arc::new(Semaphore::new(width)))
    }

    async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> Answer<T> + Send + 'static) -> Answer<T> {
        let turn = self.0.clone().acquire_owned().await.map_err(|_| Refusal::Bug)?;
        let done = tokio::task::spawn_blocking(move || (job(), turn).0);
        done.await.map_err(|_| Refusal::Bug)?
    }
}
