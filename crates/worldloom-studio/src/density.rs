//! One density node of the packs, chosen by name and ready to be evaluated anywhere.

use std::path::Path;

use rustc_hash::FxHashSet;
use worldloom_engine::{Engine, Point, Question, Sampler, World};
use worldloom_pack::model::{self, BiomeReference, WorldStructure};
use worldloom_pack::{AnyNode, Assets, Code, Diagnostic, Node, SourceFile};

use crate::location::Location;

pub struct Density {
    pub node: Location,
    sampler: Sampler,
}

impl Density {
    /// `name` is that of an export, or `FILE#POINTER`. The world gives the seed and the base heights.
    pub fn link(assets: &Assets, world: &World, name: &str, engine: Engine) -> Result<Self, Vec<Diagnostic>> {
        let node = choose(assets, name).map_err(|error| vec![error])?;
        let location = Location::new(node.spec().name, &node.origin);
        // As the world links it, it has the inputs that a `Pipeline` hands it and the seed of the props around it.
        let relinked = worldloom_engine::link(assets, &world.id, world.seed).world;
        if let Some(sampler) = relinked.and_then(|world| Sampler::in_world(world, &node.origin, engine)) {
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
    let unknown = |message: String| Diagnostic::error(Code::UnknownImport, message);
    if let Some(node) = assets.export(name) {
        return Ok(node);
    }
    let (file, pointer) = name.split_once('#').unwrap_or((name, ""));
    if file == name && !name.to_ascii_lowercase().ends_with(".json") {
        let exports = assets.exports::<model::Density>().map(|export| export.name.as_str());
        let error = unknown(format!("no density is exported as `{name}`")).did_you_mean(name, exports);
        return Err(error.help("give an `ExportAs` name, or FILE#POINTER, such as Hills.json#/Terrain/Density"));
    }

    let in_file: Vec<_> = densities(assets).into_iter().filter(|node| is_named(&node.origin.file, file)).collect();
    let Some(first) = in_file.first() else {
        return Err(unknown(format!("the packs have no file `{file}` with a density in it")));
    };
    if let Some(other) = in_file.iter().find(|node| node.origin.file.shown_path != first.origin.file.shown_path) {
        let [a, b] = [first, other].map(|node| &node.origin.file.shown_path);
        return Err(unknown(format!("`{file}` can be {a} or {b}")).help("give more of its path"));
    }
    let (pointers, pointer): (Vec<_>, _) =
        (in_file.iter().map(|node| node.origin.pointer()).collect(), pointer.trim_end_matches('/'));
    let found = pointers.iter().position(|other| other == pointer).map(|index| in_file[index].clone());
    found.ok_or_else(|| {
        let shared = |other: &&String| other.bytes().zip(pointer.bytes()).take_while(|(a, b)| a == b).count();
        let nearest = pointers.iter().min_by_key(|other| (std::cmp::Reverse(shared(other)), other.len()));
        let error = unknown(format!("{} has no density at `#{pointer}`", first.origin.file.shown_path));
        error.help(format!("the nearest is `#{}`", nearest.map_or("", String::as_str)))
    })
}

/// By the end of its path, or as the file on the disk.
fn is_named(file: &SourceFile, name: &str) -> bool {
    let real = |path: &str| Path::new(path).canonicalize().ok();
    [&file.path, &file.shown_path].iter().any(|path| Path::new(path).ends_with(name))
        || real(name).is_some_and(|named| real(&file.shown_path) == Some(named))
}

/// Every one that the packs' worlds, biomes and exports hold.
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
