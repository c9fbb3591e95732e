//! The builds that the viewer keeps: for each of the last few choices, the newest good one and the one before it.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use worldloom::{World, internal};
use worldloom_pack::{Assets, Code, Diagnostic, Release};
use worldloom_studio::render::{Atlas, Colours};

use super::densities::Densities;
use crate::failure::{Failure, Outcome};
use crate::options::WorldOptions;

/// With two scenes for each, and the bounded memory of a scene, this bounds the viewer's.
const CHOICES_KEPT: usize = 3;

/// What the user picked in the page. The command line fills the gaps.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Choice {
    pub world: Option<String>,
    pub seed: Option<i64>,
    pub release: Option<Release>,
}

/// One build of one world.
pub struct Scene {
    pub id: u64,
    /// The name that it was chosen by, which may be an instance's.
    pub name: String,
    pub assets: Arc<Assets>,
    pub world: World,
    pub atlas: Atlas,
    pub densities: Densities,
}

/// What has become of one choice.
#[derive(Clone, Default)]
pub struct History {
    choice: Choice,
    /// That of the files that were tried last.
    pub revision: u64,
    /// Every name that could be chosen.
    pub worlds: Vec<String>,
    /// Why that try failed.
    pub errors: Vec<Diagnostic>,
    pub latest: Option<Arc<Scene>>,
    pub before: Option<Arc<Scene>>,
}

pub struct Scenes {
    options: WorldOptions,
    next_id: AtomicU64,
    /// The one that was asked for last comes first.
    histories: Mutex<VecDeque<History>>,
}

impl Scenes {
    pub fn open(options: WorldOptions) -> Outcome<Self> {
        // A tab that outlives a restart must not take a new scene for the one that it has.
        let first_id = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64);
        let scenes = Self { options, next_id: AtomicU64::new(first_id), histories: Mutex::default() };
        let History { errors, .. } = scenes.history(Choice::default(), 0);
        match scenes.options.world.is_some() && errors.iter().any(|error| error.code == Code::UnknownWorld) {
            true => Err(Failure::Findings(errors)),
            false => Ok(scenes),
        }
    }

    pub fn get(&self, id: u64) -> Option<Arc<Scene>> {
        self.histories().iter().flat_map(|it| [&it.latest, &it.before]).flatten().find(|it| it.id == id).cloned()
    }

    /// Builds the choice, unless it has been tried at this revision.
    pub fn history(&self, choice: Choice, revision: u64) -> History {
        let known = self.histories().iter().find(|it| it.choice == choice).cloned();
        let history = match known {
            Some(known) if known.revision == revision => known,
            known => self.advance(History { choice, revision, ..known.unwrap_or_default() }),
        };
        let mut histories = self.histories();
        histories.retain(|other| other.choice != history.choice);
        histories.push_front(history.clone());
        histories.truncate(CHOICES_KEPT);
        history
    }

    fn advance(&self, mut history: History) -> History {
        let built = self.options.packs.read_preferring(history.choice.release).and_then(|assets| {
            let (worlds, instances) = (assets.worlds().map(|world| world.id.clone()), assets.instances());
            let instances = instances.into_iter().filter(|it| assets.world(&it.name).is_none());
            history.worlds =
                worlds.chain(instances.filter(|it| assets.instance_world(it).is_ok()).map(|it| it.name)).collect();
            self.build(assets, &history.choice)
        });
        match built {
            Ok(scene) => History { errors: Vec::new(), before: history.latest.take(), latest: Some(scene), ..history },
            Err(Failure::Findings(errors)) => History { errors, ..history },
            Err(other) => unreachable!("reading packs fails with findings, not with {other:?}"),
        }
    }

    fn build(&self, assets: Arc<Assets>, choice: &Choice) -> Outcome<Arc<Scene>> {
        let WorldOptions { world: given, engine, .. } = &self.options;
        let name = choice.world.clone().or_else(|| given.clone()).or_else(|| one_of_many(&assets));
        let packs = internal::packs(assets);
        let mut chosen = name.as_ref().map_or_else(|| packs.only_world(), |name| packs.world(name))?;
        if let Some(seed) = choice.seed.or(self.options.given_seed()) {
            chosen = chosen.seed(seed);
        }
        let (assets, _) = internal::detected(&chosen);
        let world = chosen.engine(engine.engine()).threads(engine.threads().get()).build()?;
        let atlas = Atlas::new(internal::generator(&world).clone(), Colours::new(&assets), engine.threads());
        let (id, name) =
            (self.next_id.fetch_add(1, Ordering::Relaxed), name.unwrap_or_else(|| world.name().to_owned()));
        Ok(Arc::new(Scene { id, name, assets, world, atlas, densities: Densities::default() }))
    }

    fn histories(&self) -> MutexGuard<'_, VecDeque<History>> {
        self.histories.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Where other commands ask for `--world`, the viewer starts with one, as the page has a list of the others.
fn one_of_many(assets: &Assets) -> Option<String> {
    let is_open =
        assets.choose_world(None).is_err_and(|error| error.code == Code::UnknownWorld && error.origin.is_none());
    let best = assets.worlds().filter(|_| is_open).min_by_key(|it| (usize::MAX - it.file.pack, it.id != "Default"));
    best.map(|world| world.id.clone())
}
