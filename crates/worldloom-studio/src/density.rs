//! One density node of the packs, chosen by name and ready to be evaluated anywhere.

use std::cmp::Reverse;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use worldloom_engine::{Engine, Point, Question, Sampler, World};
use worldloom_pack::model::{self, BiomeReference, WorldStructure};
use worldloom_pack::{AnyNode, Assets, Code, Diagnostic, Node, Origin, SourceFile, nearest};

use crate::location::Location;

pub struct Density {
    pub node: Location,
    sampler: Sampler,
}

impl Density {
    /// `name` is that of an export, `FILE#POINTER` or `FILE:LINE`. The world gives the seed and the base heights.
    pub fn link(assets: &Assets, world: &World, name: &str, engine: Engine) -> Result<Self, Vec<Diagnostic>> {
        let node = choose(assets, name).map_err(|error| vec![error])?;
        let location = Location::new(node.spec().name, &node.origin);
        // As the world links it, it has the inputs that a `Pipeline` hands it and the seed of the props around it.
        let relinked = worldloom_engine::link(assets, &world.id, world.seed).world;
        if let Some(sampler) = relinked.and_then(|world| Sampler::in_world(world, &node, engine)) {
            return Ok(Self { node: location, sampler });
        }
        let framework = assets.world(&world.id).and_then(|asset| asset.node.as_ref()).map_or(&[][..], |world| {
            let WorldStructure::NoiseRange(structure) = &world.kind;
            &structure.framework
        });
        match Sampler::link(assets, framework, &Question::Density(Some(node)), world.seed, engine) {
            (Some(sampler), _) => Ok(Self { node: location, sampler }),
            (None, findings) => Err(findings.into_iter().filter(Diagnostic::is_fatal).collect()),
        }
    }

    /// It sees only the positions: no anchor and no terrain, and no biome's edge in reach.
    pub fn at(&self, points: &[Point]) -> Vec<f64> {
        self.sampler.numbers(points)
    }
}

fn choose(assets: &Assets, name: &str) -> Result<Node<model::Density>, Diagnostic> {
    if let Some(node) = assets.export(name) {
        return Ok(node);
    }
    let Some(end) = name.to_ascii_lowercase().rfind(".json").map(|start| start + ".json".len()) else {
        let exports = assets.exports::<model::Density>().map(|export| export.name.as_str());
        let error = unknown(format!("no density is exported as `{name}`"));
        let forms = "give an `ExportAs` name, FILE:LINE or FILE#POINTER, such as Hills.json#/Terrain/Density";
        return Err(error.help(nearest(name, exports).map_or(forms.into(), |it| format!("did you mean `{it}`?"))));
    };
    let (file, place) = name.split_at(end);
    let nodes = in_file(assets, file)?;
    let missing = |nearest: String| {
        let what =
            if place.is_empty() { "is not itself a density".into() } else { format!("has no density at `{place}`") };
        unknown(format!("{} {what}", nodes[0].origin.file.shown_path)).help(format!("the nearest is `{nearest}`"))
    };
    let numbers: Option<Result<Vec<usize>, _>> =
        place.strip_prefix(':').map(|it| it.split(':').map(str::parse).collect());
    if let Some(Ok(numbers)) = numbers {
        let gap = |node: &Node<_>| {
            let (line, column) = node.origin.line_and_column();
            (line.abs_diff(numbers[0]), numbers.get(1).map_or(0, |&wanted| column.abs_diff(wanted)))
        };
        let best = nodes.iter().min_by_key(|node| gap(node)).expect("the file has a density");
        let (line, column) = best.origin.line_and_column();
        return (gap(best) == (0, 0)).then(|| (*best).clone()).ok_or_else(|| missing(format!(":{line}:{column}")));
    }
    let pointer = place.trim_start_matches('#').trim_end_matches('/');
    let likeness = |other: &str| other.bytes().zip(pointer.bytes()).take_while(|(a, b)| a == b).count();
    let pointers = nodes.iter().map(|node| (node.origin.pointer(), node));
    let best = pointers.min_by_key(|(other, _)| (Reverse(likeness(other)), other.len()));
    let (own, node) = best.expect("the file has a density");
    (own == pointer).then(|| (*node).clone()).ok_or_else(|| missing(format!("#{own}")))
}

fn unknown(message: String) -> Diagnostic {
    Diagnostic::error(Code::UnknownImport, message)
}

/// The densities of the last pack's file of that name, in the order of its text. There is at least one.
fn in_file<'a>(assets: &'a Assets, name: &str) -> Result<Vec<&'a Node<model::Density>>, Diagnostic> {
    let mut nodes = densities(assets);
    let mut verdicts = FxHashMap::default();
    nodes.retain(|node| {
        let file = &node.origin.file;
        *verdicts.entry(Arc::as_ptr(file)).or_insert_with(|| is_named(file, name))
    });
    let last_pack = nodes.iter().map(|node| node.origin.file.pack).max();
    nodes.retain(|node| Some(node.origin.file.pack) == last_pack);
    nodes.sort_by_key(|node| (&node.origin.file.shown_path, node.origin.span.start));
    let nodes: Vec<_> = nodes.chunk_by(|a, b| a.origin.id() == b.origin.id()).map(as_written).collect();
    match [nodes.first(), nodes.last()].map(|node| node.map(|node| &node.origin.file.shown_path)) {
        [Some(a), Some(b)] if a == b => Ok(nodes),
        [Some(a), Some(b)] => Err(unknown(format!("`{name}` can be {a} or {b}")).help("give more of its path")),
        _ => Err(unknown(format!("the packs have no file `{name}` with a density in it"))),
    }
}

/// Shorthand can make several nodes of one, which come outermost first.
fn as_written<'a>(nodes: &[&'a Node<model::Density>]) -> &'a Node<model::Density> {
    let Origin { file, span, .. } = nodes[0].origin.field("Type");
    let written = file.text.get(span.start as usize..span.end as usize).unwrap_or_default().trim_matches('"');
    nodes.iter().rfind(|node| node.spec().name == written).unwrap_or(&nodes[0])
}

/// By the end of its path, or as the file on the disk.
fn is_named(file: &SourceFile, name: &str) -> bool {
    let real = |path: &str| Path::new(path).canonicalize().ok();
    [&file.path, &file.shown_path].iter().any(|path| Path::new(path).ends_with(name))
        || real(name).is_some_and(|named| real(&file.shown_path) == Some(named))
}

/// Every one that the packs' worlds, biomes, exports and density files hold.
fn densities(assets: &Assets) -> Vec<&Node<model::Density>> {
    let worlds: Vec<_> = assets.worlds().filter_map(|asset| asset.node.as_ref()).collect();
    let references = worlds.iter().flat_map(|world| {
        let WorldStructure::NoiseRange(structure) = &world.kind;
        structure.biomes.iter().map(|range| &range.biome).chain([&structure.default_biome])
    });
    let inline = references.filter_map(|it| if let BiomeReference::Inline(biome) = it { Some(biome) } else { None });
    let biomes = assets.biomes().filter_map(|asset| asset.node.as_ref()).chain(inline);
    let mut open: Vec<&dyn AnyNode> = assets.all_exports().map(|export| export.any_node()).collect();
    open.extend(biomes.map(|biome| biome as &dyn AnyNode).chain(worlds.iter().map(|&world| world as &dyn AnyNode)));
    open.extend(assets.density_files().map(|node| node as &dyn AnyNode));

    let (mut seen, mut all) = (FxHashSet::default(), Vec::new());
    while let Some(node) = open.pop() {
        if seen.insert(node.identity()) {
            all.extend(node.of::<model::Density>());
            node.each_child(&mut |_, child| open.push(child));
        }
    }
    all
}

/// A density's value, short enough to read.
pub fn number(value: f64) -> String {
    match value.abs() {
        f64::MAX => if value > 0.0 { "endless" } else { "-endless" }.into(),
        size if size != 0.0 && size.is_finite() && !(1e-3..1e7).contains(&size) => format!("{value:.2e}"),
        _ => ((value * 1e4).round() / 1e4).to_string(),
    }
}
