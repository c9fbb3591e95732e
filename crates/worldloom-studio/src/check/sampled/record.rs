//! What has been seen of one `Props` entry, and what is still in doubt.

use rustc_hash::{FxHashMap, FxHashSet};
use worldloom_engine::trace::{Candidate, EntryId, Offer, Refusal, Step, Trial};
use worldloom_engine::{Generator, Source};
use worldloom_pack::Origin;

use super::Explained;
use super::doubt::{self, Aim, Doubt, Goal, NodeId};
use super::sites::Site;

/// How many sites an entry is followed through while one of its props has not come up yet.
const SITES_FOR_RARE_PROPS: usize = 8;
const TRIES_PER_SITE: usize = 8;
/// How many tiles the scans of one node may read. Only a wide scanner gets there.
const TILES: usize = 12_000;

/// What the model says of an entry's surroundings.
pub struct Setting {
    /// Whether its biome is so quick to generate that a large sample takes little time.
    pub is_light: bool,
    /// Whether a prop of an earlier `Runtime` is not in the packs, so that a pattern may be waiting for its blocks.
    pub follows_a_gap: bool,
    /// Its props that need a block which the biome does not make before them.
    pub starved: FxHashSet<NodeId>,
}

pub struct Record<'a> {
    pub entry: Origin,
    pub setting: Setting,
    pub has_placed: bool,
    pub doubts: Vec<Doubt<'a>>,
    met: FxHashSet<Goal>,
    tries: FxHashMap<NodeId, usize>,
}

impl<'a> Record<'a> {
    pub fn new(entry: Origin, setting: Setting) -> Self {
        let (doubts, met, tries) = Default::default();
        Self { entry, setting, has_placed: false, doubts, met, tries }
    }

    pub fn met(&self) -> impl Iterator<Item = Goal> {
        self.met.iter().copied()
    }

    /// `elsewhere` are the goals that any entry has met.
    pub fn visit(
        &mut self,
        number: usize,
        site: &Site<'a>,
        id: EntryId,
        elsewhere: &FxHashSet<Goal>,
        explained: &Explained,
    ) {
        let generator = site.generator;
        let entry = generator.world().entry(id);
        let assign = (Aim::Assign, self.entry.id());
        let is_wanted = if !self.met.contains(&assign) {
            entry.props().next().is_some() && (number < SITES_FOR_RARE_PROPS || !explained.covers(&self.entry))
        } else if number < SITES_FOR_RARE_PROPS {
            entry.props().any(|prop| self.wants(prop, elsewhere))
        } else {
            number < 2 * self.most_chunks() && self.doubts.iter().any(|doubt| self.is_open(doubt, elsewhere))
        };
        if !is_wanted {
            return;
        }
        let offers = generator.offers(id, site.chunk);
        if offers.iter().any(|offer| offer.prop().is_some()) {
            self.meet(assign);
        } else if let Some(&offer) = offers.first().filter(|_| !self.met.contains(&assign)) {
            self.unassigned(generator, offer);
        }
        let mut tries_here = FxHashMap::<_, usize>::default();
        for offer in offers {
            let Some(prop) = offer.prop().filter(|prop| self.wants(prop, elsewhere)) else { continue };
            let count = tries_here.entry(prop.origin.id()).or_default();
            if *count < TRIES_PER_SITE {
                let trial = generator.trial(offer);
                // One wide scan covers as much as many narrow ones.
                *count += trial.searches.iter().map(|search| search.tiles).max().unwrap_or(1);
                *self.tries.entry(prop.origin.id()).or_default() += 1;
                self.note(generator, prop, trial, explained);
            }
        }
    }

    fn wants(&self, prop: &Source, elsewhere: &FxHashSet<Goal>) -> bool {
        // It takes more than one try to meet the members of a prop that chooses.
        let least = if matches!(prop.type_name, "Weighted" | "DensitySelector") { TRIES_PER_SITE } else { 1 };
        let id = prop.origin.id();
        let is_known = self.has_placed && elsewhere.contains(&(Aim::Write, id));
        !is_known && self.tries.get(&id).is_none_or(|&tries| tries < least)
            || self.doubts.iter().any(|doubt| doubt.prop == Some(id) && self.is_open(doubt, elsewhere))
    }

    /// What works elsewhere is at fault only if this entry places nothing at all.
    fn is_open(&self, doubt: &Doubt, elsewhere: &FxHashSet<Goal>) -> bool {
        let most = if doubt.goal.0 == Aim::Rest { doubt::HANGING } else { self.most_chunks() };
        doubt.chunks() < most && doubt.tiles < TILES && !(self.has_placed && elsewhere.contains(&doubt.goal))
    }

    fn most_chunks(&self) -> usize {
        if self.setting.is_light { 768 } else { 96 }
    }

    fn meet(&mut self, goal: Goal) {
        self.met.insert(goal);
        self.doubts.retain(|doubt| doubt.goal != goal);
    }

    fn unassigned(&mut self, generator: &'a Generator, offer: Offer) {
        let candidate = generator.trial(offer).candidate;
        let entry = &generator.world().entry(offer.entry).source;
        // A candidate that is skipped by chance could have had a prop.
        match candidate.loss.as_ref().is_some_and(|loss| matches!(loss.refusal, Some(Refusal::Undelimited { .. }))) {
            true => _ = self.miss(Aim::Assign, entry, generator, candidate),
            false => self.meet((Aim::Assign, self.entry.id())),
        }
    }

    fn note(&mut self, generator: &'a Generator, prop: &Source, trial: Trial, explained: &Explained) {
        let Trial { candidate, searches, hangs } = trial;
        for search in searches {
            let goal = (Aim::Find, search.node.origin.id());
            let Some(failure) = search.failure.filter(|_| !explained.covers(&search.node.origin)) else {
                self.meet(goal);
                continue;
            };
            let Some(doubt) = self.miss(Aim::Find, &search.node, generator, failure) else { continue };
            doubt.sees_own_stage = search.sees_own_stage;
            doubt.tiles += search.tiles;
            search.missed_by.into_iter().for_each(|by| doubt.add_miss(by));
            if doubt.is_near_miss() {
                self.meet(goal);
            }
        }
        let (id, step) = (prop.origin.id(), candidate.loss.as_ref().map(|loss| loss.step));
        self.has_placed |= step.is_none();
        match step {
            Some(Step::Scan) => {}
            Some(_) if !explained.covers(&prop.origin) => _ = self.miss(Aim::Write, prop, generator, candidate),
            None if hangs && !explained.covers(&prop.origin) => {
                self.meet((Aim::Write, id));
                self.miss(Aim::Rest, prop, generator, candidate);
            }
            _ => [Aim::Write, Aim::Rest].into_iter().for_each(|aim| self.meet((aim, id))),
        }
    }

    /// Nothing if the goal has been met before.
    fn miss(
        &mut self,
        aim: Aim,
        node: &Source,
        generator: &'a Generator,
        candidate: Candidate,
    ) -> Option<&mut Doubt<'a>> {
        let goal = (aim, node.origin.id());
        if self.met.contains(&goal) {
            return None;
        }
        let place = self.doubts.iter().position(|doubt| doubt.goal == goal).unwrap_or_else(|| {
            self.doubts.push(Doubt::new(aim, node, &candidate));
            self.doubts.len() - 1
        });
        self.doubts[place].add(generator, candidate);
        Some(&mut self.doubts[place])
    }
}
