//! Evaluating one node on its own, outside any world.

use std::sync::OnceLock;

use worldloom_noise::{SeedText, Simd};
use worldloom_pack::{Assets, Child, Diagnostic, Node, model};

use crate::density::{Caller, Densities, Density, Field, FieldId, Fields, PointEvaluator, Sample};
use crate::graph::NO_NODE;
use crate::linker::{Linker, Source};
use crate::positions::{Positions, Query, Window};
use crate::tuned::{Machine, Tape, lower};
use crate::{Engine, Point, World, limits};

/// A node to evaluate.
pub enum Question {
    Density(Child<model::Density>),
    /// Its input is a point's x.
    Curve(Child<model::Curve>),
    Vector(Child<model::VectorProvider>),
    Positions(Child<model::Positions>),
}

pub struct Sampler {
    densities: Densities,
    /// One for each number of a value.
    fields: Vec<FieldId>,
    positions: Positions,
    engine: Engine,
    tape: OnceLock<Tape>,
}

impl Sampler {
    /// Links the node with the root seed. Gives nothing if there is an error among the findings.
    pub fn link(
        assets: &Assets,
        framework: &[Node<model::Framework>],
        question: &Question,
        seed: i32,
        engine: Engine,
    ) -> (Option<Self>, Vec<Diagnostic>) {
        let (mut linker, seed, mut positions) = (Linker::new(assets, framework), SeedText::root(seed), Positions::NONE);
        linker.graphs.root_seed = seed;
        let fields = match question {
            Question::Density(node) => vec![linker.field(node, seed, Caller::Plain)],
            Question::Curve(node) => {
                let curve = Density::Curve(linker.curve(node), linker.add(Density::Coordinate(0)));
                let curve = linker.add(curve);
                vec![linker.field_of(curve, Caller::Plain)]
            }
            Question::Vector(node) => linker.vector_fields(node, seed).into(),
            Question::Positions(node) => {
                positions = linker.positions(node, seed);
                Vec::new()
            }
        };
        linker.try_graphs();
        let (mut findings, linked) = linker.take_findings();
        findings.extend(linked);
        let sampler = Self { densities: linker.densities, fields, positions, engine, tape: OnceLock::new() };
        (Some(sampler).filter(|_| !findings.iter().any(Diagnostic::is_fatal)), findings)
    }

    /// A density as a world has linked it, with the seed and the inputs that it gets there. Nothing if it has not.
    pub fn in_world(world: World, node: &Node<model::Density>, engine: Engine) -> Option<Self> {
        let is_it = |it: &Source| it.origin.id() == node.origin.id() && it.type_name == Source::of(node).type_name;
        let mut densities = world.densities;
        let density = densities.ids().find(|&id| densities.source(id).is_some_and(is_it))?;
        let fields = vec![FieldId(densities.fields.len() as u32)];
        densities.fields.push(Field { density, caller: Caller::Plain });
        Some(Self { densities, fields, positions: Positions::NONE, engine, tape: OnceLock::new() })
    }

    /// The first number at each point, which is all that a density has.
    pub fn numbers(&self, points: &[Point]) -> Vec<f64> {
        self.fields.first().map_or(Vec::new(), |&field| self.with_fields(|with| with.at_loose_points(field, points)))
    }

    /// The numbers at each point; nothing where the game would fail.
    pub fn values(&self, points: &[Point]) -> Vec<Option<Vec<f64>>> {
        let by_field: Vec<_> =
            self.with_fields(|with| self.fields.iter().map(|&it| with.at_loose_points(it, points)).collect());
        let fails = |point| {
            let evaluator = PointEvaluator::new(&self.densities);
            self.fields.iter().for_each(|&field| _ = evaluator.value(field, &Sample::at(point)));
            evaluator.fault().is_some()
        };
        let works = |point| !(self.densities.has_fault() && fails(point));
        let numbers = |index: usize| by_field.iter().map(|values: &Vec<f64>| values[index]).collect();
        points.iter().enumerate().map(|(index, &point)| works(point).then(|| numbers(index))).collect()
    }

    /// The points of a position provider for a window; nothing if they are past the limit.
    pub fn positions(&self, min: Point, max: Point) -> Option<Vec<Point>> {
        let query = Query::new(Window { min, max }, Window::EVERYWHERE);
        let within_limit = self.positions.most_work(query.window.size(), false) <= limits::CANDIDATES_PER_CHUNK;
        within_limit.then(|| self.with_fields(|fields| self.positions.points(query, fields)))
    }

    fn with_fields<T>(&self, job: impl FnOnce(&dyn Fields) -> T) -> T {
        match self.engine {
            Engine::Tuned => job(&Machine {
                node: &NO_NODE,
                tape: self.tape.get_or_init(|| lower(&self.densities)),
                densities: &self.densities,
                simd: Simd::detect(),
            }),
            Engine::Reference => job(&PointEvaluator::new(&self.densities)),
        }
    }
}
