//! Which inputs a density gets: its own, those of a `Pipeline`, or those of the node that it stands for.

use rustc_hash::{FxHashMap, FxHashSet};
use worldloom_noise::SeedText;
use worldloom_pack::model::Density as Kind;
use worldloom_pack::{Child, Family, Node};

use super::{Caller, Density, DensityId, Field, FieldId, Vector};
use crate::limits;
use crate::linker::{Linker, Source};

/// What is linked once and then used from several places.
#[derive(Default)]
pub struct SharedDensities {
    exported: FxHashMap<(usize, SeedText), Option<DensityId>>,
    /// A single instance belongs to its export name, not to a node (`pack-single-instance-name`).
    instances: FxHashMap<String, DensityId>,
    pub(super) vector_instances: FxHashMap<String, Vector>,
    fields: FxHashMap<Field, FieldId>,
}

/// An input by its place. Only a `Pipeline` with neither stages nor inputs leaves a gap.
pub type Input = Option<DensityId>;

/// The inputs that a `Pipeline` hands to a stage in place of its own.
#[derive(Clone, Copy)]
pub struct Handed<'a> {
    pub inputs: &'a [Input],
    to_first_stage: bool,
}

/// How a type takes its `Inputs`.
pub enum Arity {
    /// So many, by place.
    Places(usize),
    /// All that are not skipped.
    List,
}

impl Arity {
    #[rustfmt::skip]
    pub fn of(kind: &Kind) -> Self {
        use Kind::*;
        match kind {
            Sum | Multiplier | Min | Max | Mix | MultiMix { .. } | And | Or | Nor | Xor | Selector => Self::List,
            GreaterThan | GreaterOrEqual | LessThan | LessOrEqual | Equal { .. } | Comparator => Self::Places(2),
            Not | Trig { .. } => Self::Places(1),
            SmoothClamp { .. } | SmoothMin(_) | SmoothMax(_) | VectorWarp { .. } | GradientWarp { .. } => Self::Places(2),
            Abs | Inverter | Sqrt | Pow { .. } | OffsetConstant(_) | AmplitudeConstant(_) | Offset(_) | Amplitude(_)
            | CurveMapper(_) | Normalizer { .. } | Floor { .. } | Ceiling { .. } | Clamp { .. } | SmoothFloor(_)
            | SmoothCeiling(_) | SwitchState { .. } | XOverride(_) | YOverride(_) | ZOverride(_) | Slider { .. }
            | Scale { .. } | Anchor { .. } | Rotator { .. } | FastGradientWarp(_) | Gradient { .. }
            | PositionsPinch(_) | PositionsTwist(_) | YSampled { .. } | Cache { .. } | Cache2D { .. } => Self::Places(1),
            _ => Self::Places(0),
        }
    }
}

impl Linker<'_> {
    /// Links a density for another family.
    pub fn field(&mut self, node: &Child<Kind>, seed: SeedText, caller: Caller) -> FieldId {
        let density = self.density(node, seed);
        self.field_of(density, caller)
    }

    pub fn field_of(&mut self, density: DensityId, caller: Caller) -> FieldId {
        let (field, fields) = (Field { density, caller }, &mut self.densities.fields);
        *self.shared.fields.entry(field).or_insert_with(|| {
            fields.push(field);
            FieldId(fields.len() as u32 - 1)
        })
    }

    pub fn density(&mut self, node: &Child<Kind>, seed: SeedText) -> DensityId {
        let linked = node.as_ref().and_then(|node| self.input(node, seed, None));
        self.or_zero(linked)
    }

    pub fn add(&mut self, node: Density) -> DensityId {
        self.densities.push(node)
    }

    pub(super) fn or_zero(&mut self, input: Input) -> DensityId {
        input.unwrap_or_else(|| self.add(Density::Constant(0.0)))
    }

    pub(super) fn input(&mut self, node: &Node<Kind>, seed: SeedText, handed: Option<Handed>) -> Input {
        let key = (!node.export_as.is_empty() && handed.is_none()).then(|| (node.identity(), seed));
        if let Some(&known) = key.and_then(|key| self.shared.exported.get(&key)) {
            return known;
        }
        self.reach(&node.origin.file);
        // Quirk: `Cache` and `YSampled` ignore their own `Skip`.
        let skipped = node.skip && !matches!(node.kind, Kind::Cache { .. } | Kind::YSampled { .. });
        let entered = if skipped { None } else { self.enter(node, |linker| linker.resolve(node, seed, handed)) };
        let mut linked = entered.unwrap_or_else(|| Some(self.or_zero(None)));
        if let Some(DensityId(index)) = linked {
            self.densities.sources[index as usize].get_or_insert_with(|| Source::of(node));
            if self.densities.steps[index as usize] > limits::DENSITY_STEPS {
                let cause = format!("one value of this density takes more than {} steps", limits::DENSITY_STEPS);
                self.past_limit(&node.origin, cause);
                linked = Some(self.or_zero(None));
            }
        }
        self.shared.exported.extend(key.map(|key| (key, linked)));
        linked
    }

    /// Passes on to the node that this one stands for, or else links it.
    fn resolve(&mut self, node: &Node<Kind>, seed: SeedText, handed: Option<Handed>) -> Input {
        let linked = match &node.kind {
            Kind::Imported(import) => {
                self.import(&import.name, &node.origin, "Name").and_then(|node| self.input(&node, seed, handed))
            }
            Kind::Exported { .. } if self.is_single_instance(&node.export_as) => self.instance(node, seed, handed),
            Kind::Exported { .. } => node.inputs.first().and_then(|input| self.input(input, seed, handed)),
            Kind::Pipeline { pipeline } => return self.pipeline(node, pipeline, seed, handed),
            _ => {
                let own = self.own_inputs(node, seed);
                let inputs = match handed {
                    Some(handed) => self.rewire(node, own, handed),
                    None => Some(own),
                };
                inputs.and_then(|inputs| self.density_kind(node, &inputs, seed, handed))
            }
        };
        Some(self.or_zero(linked))
    }

    fn own_inputs(&mut self, node: &Node<Kind>, seed: SeedText) -> Vec<Input> {
        let arity = match node.kind {
            Kind::SmoothClamp { .. } => Arity::Places(self.rules.smooth_clamp_input + 1),
            ref kind => Arity::of(kind),
        };
        match arity {
            Arity::Places(count) => node.inputs.iter().take(count).map(|input| self.input(input, seed, None)).collect(),
            Arity::List => {
                let kept = node.inputs.iter().filter(|input| !input.skip);
                kept.map(|input| self.input(input, seed, None).or_else(|| Some(self.or_zero(None)))).collect()
            }
        }
    }

    fn pipeline(&mut self, node: &Node<Kind>, stages: &[Node<Kind>], seed: SeedText, outer: Option<Handed>) -> Input {
        if stages.is_empty() {
            return node.inputs.first().and_then(|input| self.input(input, seed, outer));
        }
        let mut inputs: Vec<_> = node.inputs.iter().map(|input| self.input(input, seed, None)).collect();
        for (index, stage) in stages.iter().enumerate() {
            let own = Handed { inputs: &inputs, to_first_stage: index == 0 };
            // A pipeline that is itself a stage stands for its last stage.
            let handed = outer.filter(|_| index + 1 == stages.len()).unwrap_or(own);
            inputs = vec![self.input(stage, seed, Some(handed))];
        }
        inputs[0]
    }

    /// The inputs of a stage; nothing if it is the constant 0. Each type treats what it is handed in its own way.
    fn rewire(&mut self, node: &Node<Kind>, own: Vec<Input>, handed: Handed) -> Option<Vec<Input>> {
        use Kind::*;
        let (name, given) = (node.kind.type_name(), handed.inputs);
        let lacks_input = own.first().copied().flatten().is_none();
        let needed = match (&node.kind, Arity::of(&node.kind)) {
            (XOverride(_) | YOverride(_) | ZOverride(_) | Cache2D { .. }, _) if lacks_input => return None,
            (FastGradientWarp(_), _) if given.len() != 1 => return None,
            (Mix, _) if own.len() != 3 => return None,
            (Multiplier | Min | Max, _) if !handed.to_first_stage => {
                let cause = format!("a `{name}` can only be the first stage of a `Pipeline`");
                return Some(vec![self.fault(node, cause, "nest it in the usual way, with `Inputs`")]);
            }
            (MultiMix { .. }, _) => return Some(own),
            (Mix, _) => 3..=3,
            (_, Arity::List) => 0..=usize::MAX,
            // Adopted: as anywhere else, these are 0 if an input is missing.
            (GreaterThan | GreaterOrEqual | LessThan | LessOrEqual, _) => 0..=usize::MAX,
            (Equal { .. } | Comparator | Not | Trig { .. }, _) => 0..=usize::MAX,
            (SmoothClamp { .. } | SimplexNoise2D { .. } | CellNoise2D { .. }, _) => 1..=usize::MAX,
            (Ellipsoid(_) | Cuboid(_) | Cylinder { .. }, _) => 1..=usize::MAX,
            (_, Arity::Places(count)) => count..=usize::MAX,
        };
        if !needed.contains(&given.len()) {
            return self.misfit_stage(node, *needed.start(), given.len());
        }
        let given: Vec<_> = given.iter().map(|&input| Some(self.or_zero(input))).collect();
        // As a stage, a `SmoothClamp` does read the first input.
        Some(if matches!(node.kind, SmoothClamp { .. }) { vec![given[0]; 2] } else { given })
    }

    pub(super) fn misfit_stage<T>(&mut self, node: &Node<Kind>, needed: usize, given: usize) -> Option<T> {
        let cause = format!("as a stage, `{}` needs {needed} inputs, but gets {given}", node.kind.type_name());
        self.cannot_build(&node.origin, cause, "the first stage gets the pipeline's `Inputs`, and each other gets one")
    }

    pub(super) fn fault(&mut self, node: &Node<Kind>, cause: String, help: &str) -> Input {
        self.fails_in_use(&node.origin, cause, help);
        let fault = self.add(Density::Fault);
        self.densities.sources[fault.0 as usize] = Some(Source::of(node));
        Some(fault)
    }

    fn is_single_instance(&self, name: &str) -> bool {
        let winner = self.assets.export::<Kind>(name);
        winner.is_some_and(|node| matches!(node.kind, Kind::Exported { single_instance: true }))
    }

    /// The first node of its name to be built makes the instance, from its own input and with its own seed.
    fn instance(&mut self, node: &Node<Kind>, seed: SeedText, handed: Option<Handed>) -> Input {
        let input = node.inputs.first()?;
        let instance = match self.shared.instances.get(&node.export_as) {
            Some(&instance) => instance,
            None => {
                let target = self.input(input, seed, None);
                let target = self.or_zero(target);
                let instance = self.add(Density::Shared(target));
                self.shared.instances.insert(node.export_as.clone(), instance);
                instance
            }
        };
        if handed.is_some() {
            let rewired = self.input(input, seed, handed)?;
            if self.leads_to(rewired, instance) {
                let cause = "a `Pipeline` feeds this single instance with itself";
                return self.cannot_build(&node.origin, cause, "remove `SingleInstance`, or use it only once");
            }
            self.densities.nodes[instance.0 as usize] = Density::Shared(rewired);
        }
        Some(instance)
    }

    fn leads_to(&self, from: DensityId, target: DensityId) -> bool {
        let (mut open, mut seen) = (vec![from], FxHashSet::default());
        while let Some(id) = open.pop() {
            if seen.insert(id) {
                open.extend(self.densities.reads(&self.densities[id]));
            }
        }
        seen.contains(&target)
    }
}
