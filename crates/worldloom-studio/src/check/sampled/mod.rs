//! The lints that need terrain: they try each prop at places far apart, and go on only with those that have not been
//! seen to work. The amount of work is counted and not timed, so a seed always gives the same findings.

mod doubt;
mod record;
mod sites;
mod verdict;

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use worldloom_engine::trace::EntryId;
use worldloom_engine::{BiomeId, Engine, Generator, World};
use worldloom_pack::model::{Biome, PropEntry};
use worldloom_pack::{AnyNode, Code, Diagnostic, Node, Origin};

use super::Subject;
use super::blocks::Makers;
use super::wiring::{Wiring, structure};
use doubt::Goal;
use record::{Record, Setting};
use sites::Site;

/// The sites of each round. What one biome has seen to work, the others need not try in the next.
const ROUNDS: [Range<usize>; 5] = [0..1, 1..4, 4..16, 16..48, 48..4096];

/// The most nodes that the biome map and a biome's ground have between them, if that biome is quick to generate.
const LIGHT: usize = 200;

/// A biome, in all the worlds that have it.
struct Sample<'a> {
    sites: Vec<Site<'a>>,
    /// With their places among the biome's entries.
    records: Vec<(usize, Record<'a>)>,
}

/// `known` are the findings so far: a node that has one is not tried.
pub fn run<'a>(subject: &'a Subject<'a>, worlds: Vec<World>, known: &[Diagnostic]) -> Vec<Diagnostic> {
    let generators: Vec<_> = worlds.into_par_iter().map(|world| Generator::new(world, Engine::Tuned)).collect();
    let mut samples = samples(subject, &generators);
    let explained = Explained::new(subject.assets.diagnostics.iter().chain(known));
    let mut met = FxHashSet::<Goal>::default();
    for round in ROUNDS {
        samples.par_iter_mut().with_max_len(1).for_each(|Sample { sites, records }| {
            for (number, site) in sites.iter().enumerate().take(round.end).skip(round.start) {
                for (index, record) in records.iter_mut() {
                    record.visit(number, site, EntryId { biome: site.biome, index: *index }, &met, &explained);
                }
            }
        });
        met.extend(samples.iter().flat_map(|sample| &sample.records).flat_map(|(_, record)| record.met()));
    }
    let records: Vec<_> = samples.iter().flat_map(|sample| &sample.records).map(|(_, record)| record).collect();
    let mut findings: Vec<_> = records.par_iter().flat_map_iter(|record| verdict::on(subject, record, &met)).collect();
    // A shared prop fails in each entry in other words, and a wrong `Runtime` may be known already.
    let kind = |it: &Diagnostic| (it.code, it.origin.as_ref().map(Origin::id));
    let mut seen: FxHashSet<_> = known.iter().map(kind).collect();
    findings.retain(|it| seen.insert(kind(it)));
    findings
}

fn samples<'a: 'g, 'g>(subject: &'a Subject<'a>, generators: &'g [Generator]) -> Vec<Sample<'g>> {
    let biomes_of = |generator: &'g Generator| {
        let Some(root) = subject.assets.world(&generator.world().id).and_then(|it| it.node.as_ref()) else {
            return Vec::new();
        };
        let wiring = Wiring::of_world(subject.assets, root);
        let in_map = structure(root).density.iter().flat_map(|map| wiring.reach(map)).count();
        let nodes: Vec<&Node<Biome>> = wiring.children(root).into_iter().filter_map(|(_, it)| it.of()).collect();
        let biomes = generator.world().biomes.iter().zip((0..).map(BiomeId)).filter_map(|(biome, id)| {
            let node = nodes.iter().find(|node| node.origin.id() == biome.source.origin.id())?;
            Some((node.identity(), id, records(subject, wiring, node, in_map))).filter(|it| !it.2.is_empty())
        });
        let biomes: Vec<_> = biomes.collect();
        let all = if biomes.is_empty() { Vec::new() } else { sites::of(generator) };
        let own = |id| all.iter().filter(move |site| site.biome == id).copied().collect::<Vec<_>>();
        biomes.into_iter().map(|(identity, id, records)| (identity, own(id), records)).collect()
    };
    let (mut places, mut samples) = (FxHashMap::default(), Vec::<(Vec<_>, _)>::new());
    for (identity, sites, records) in generators.par_iter().flat_map_iter(biomes_of).collect::<Vec<_>>() {
        let place = *places.entry(identity).or_insert_with(|| {
            samples.push((Vec::new(), records));
            samples.len() - 1
        });
        samples[place].0.push(sites);
    }
    samples.into_iter().map(|(sites, records)| Sample { sites: sites::in_turn(sites), records }).collect()
}

/// One for each entry that the subject has a part in. There are none if the packs lack a part of the biome's ground.
fn records<'a, 'g>(
    subject: &Subject<'a>,
    wiring: Wiring<'a>,
    biome: &'a Node<Biome>,
    nodes_in_map: usize,
) -> Vec<(usize, Record<'g>)> {
    let ground = wiring.children(biome).into_iter().filter(|(key, _)| matches!(*key, "Terrain" | "MaterialProvider"));
    let ground: Vec<_> = ground.map(|(_, part)| part).collect();
    if !ground.iter().all(|&part| subject.is_complete(wiring, part)) {
        return Vec::new();
    }
    let mut nodes = ground.iter().flat_map(|&part| wiring.reach(part));
    let is_light = nodes.by_ref().take(LIGHT.saturating_sub(nodes_in_map)).all(|it| it.spec().name != "Graph")
        && nodes.next().is_none();
    let makers = Makers::of(subject, wiring, &[biome]);
    let entries: Vec<&Node<PropEntry>> = biome.kind.props.iter().filter(|entry| !entry.skip).collect();
    let incomplete = entries.iter().filter(|entry| !subject.is_complete(wiring, **entry));
    let first_incomplete = incomplete.map(|entry| entry.kind.runtime).min();
    let has_part = |entry: &'a dyn AnyNode| wiring.reach(entry).any(|node| subject.holds(node.origin()));
    let record = |entry: &'a Node<PropEntry>| {
        let follows_a_gap = first_incomplete.is_some_and(|runtime| runtime < entry.kind.runtime);
        let starved = makers.starved(wiring, entry).map(|prop| prop.origin().id()).collect();
        Record::new(entry.origin.clone(), Setting { is_light, follows_a_gap, starved })
    };
    let wanted = entries.iter().enumerate().filter(|(_, entry)| has_part(**entry));
    wanted.map(|(index, entry)| (index, record(entry))).collect()
}

/// The places of the findings so far that can keep a prop from being placed, by file.
struct Explained<'a>(FxHashMap<usize, Vec<&'a Origin>>);

impl<'a> Explained<'a> {
    const CAUSES: &'static [Code] = &[
        Code::AbsentBlock,
        Code::EmptyRange,
        Code::IdleNode,
        Code::MissingContext,
        Code::NoFloor,
        Code::Omission,
        Code::QueueEndsEarly,
        Code::Quirk,
        Code::RuntimeFailure,
        Code::UnknownFrameworkEntry,
        Code::UnknownImport,
        Code::UnknownName,
        Code::UnknownPrefab,
        Code::UnmetRange,
        Code::WrongUnit,
    ];

    fn new(findings: impl Iterator<Item = &'a Diagnostic>) -> Self {
        let mut places = FxHashMap::<_, Vec<_>>::default();
        for origin in findings.filter(|it| Self::CAUSES.contains(&it.code)).flat_map(|it| &it.origin) {
            places.entry(origin.id().0).or_default().push(origin);
        }
        Self(places)
    }

    fn covers(&self, node: &Origin) -> bool {
        self.0.get(&node.id().0).is_some_and(|places| places.iter().any(|place| node.contains(place)))
    }
}
