//! Linking nodes apart from any world, to learn what is wrong with them and which values they can take.

use std::ops::RangeInclusive;

use worldloom_noise::SeedText;
use worldloom_pack::{AnyNode, Assets, Child, Diagnostic, Node, model};

use crate::density::{Arity, Caller};
use crate::linker::Linker;
use crate::math::Interval;
use crate::tuned::lower;

/// How many of its `Inputs` a density takes, by their places; nothing if it takes all that are not skipped.
pub fn inputs_taken(kind: &model::Density) -> Option<usize> {
    match (kind, Arity::of(kind)) {
        (model::Density::Exported { .. }, _) => Some(1),
        (model::Density::Pipeline { .. }, _) | (_, Arity::List) => None,
        (_, Arity::Places(count)) => Some(count),
    }
}

/// What is known of a density without a seed.
#[derive(Clone, Copy, Debug)]
pub struct Values {
    pub bounds: Interval,
    pub may_vary_with_height: bool,
}

pub struct Probe<'a>(Linker<'a>);

impl<'a> Probe<'a> {
    pub fn new(assets: &'a Assets, framework: &'a [Node<model::Framework>]) -> Self {
        Self(Linker::new(assets, framework))
    }

    /// What a world would find that used this node.
    pub fn findings(self, node: &dyn AnyNode) -> Vec<Diagnostic> {
        let (mut linker, seed) = (self.0, SeedText::root(0));
        if let Some(biome) = node.of::<model::Biome>() {
            linker.enter(biome, |linker| linker.biome(String::new(), biome, seed));
        }
        // All but one of these get nothing to link.
        linker.density(&node.of().cloned(), seed);
        linker.curve(&node.of().cloned());
        linker.vector(&node.of().cloned(), seed);
        linker.positions(&node.of().cloned(), seed);
        linker.provider(&node.of().cloned(), seed);
        linker.pattern(&node.of().cloned(), seed);
        linker.scanner(&node.of().cloned(), seed);
        linker.assignments(&node.of().cloned(), seed);
        linker.prop(node.of(), seed);
        linker.distribution(node.of(), seed);
        linker.take_findings().1
    }

    /// The values of each density between some heights. They hold for every seed, terrain and distance to the
    /// biome's edge, but it is given no anchor, no state and no node of a graph.
    pub fn values(self, densities: &[(&Child<model::Density>, RangeInclusive<f64>)]) -> Vec<Values> {
        let (mut linker, seed) = (self.0, SeedText::root(0));
        let fields: Vec<_> = densities.iter().map(|(node, _)| linker.field(node, seed, Caller::Material)).collect();
        if linker.take_findings().1.iter().any(Diagnostic::is_fatal) {
            return vec![Values { bounds: Interval::ANY, may_vary_with_height: true }; densities.len()];
        }
        let tape = lower(&linker.densities);
        let mut known: Vec<(&RangeInclusive<f64>, Vec<Interval>)> = Vec::new();
        let values = fields.into_iter().zip(densities).map(|(field, (_, heights))| {
            let index = known.iter().position(|(other, _)| *other == heights).unwrap_or_else(|| {
                known.push((heights, tape.bounds_between(Interval::between(*heights.start(), *heights.end()))));
                known.len() - 1
            });
            let root = tape.root(field);
            Values { bounds: known[index].1[root.index()], may_vary_with_height: tape[root].varies.height }
        });
        values.collect()
    }
}
