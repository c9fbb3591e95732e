//! Assignments, and the rules for random choices in every family.

use worldloom_pack::model::{Assignments, MaterialProvider, Positions, Prop};
use worldloom_pack::{AnyNode, Code, Node};

use super::Lints;
use super::needs::NO_PROP;
use super::ranges::{Band, Bands, EVERYWHERE};

/// How a node uses the random numbers of a position.
struct Draws<'a> {
    seed: &'a str,
    /// Whether the one that decides on skipping matters, and the one that picks.
    matter: [bool; 2],
}

impl<'a> Draws<'a> {
    fn of(node: &'a dyn AnyNode) -> Option<Self> {
        let weighted = |seed, skip: f64, choices: usize| Some(Self { seed, matter: [skip > 0.0, choices > 1] });
        if let Some(Assignments::Weighted { seed, skip_chance, weighted_assignments }) = node.of().map(|it| &it.kind) {
            return weighted(seed, *skip_chance, weighted_assignments.len());
        }
        if let Some(MaterialProvider::Weighted { seed, skip_chance, weighted_materials }) = node.of().map(|it| &it.kind)
        {
            return weighted(seed, *skip_chance, weighted_materials.len());
        }
        match node.of().map(|it| &it.kind) {
            Some(Positions::Occurrence { seed, .. }) => weighted(seed, 1.0, 1),
            _ => None,
        }
    }
}

impl<'a> Lints<'a> {
    pub(super) fn assignments(&mut self, node: &'a Node<Assignments>) {
        let choices = match &node.kind {
            Assignments::FieldFunction { delimiters, .. } => delimiters.len(),
            Assignments::Sandwich { delimiters } => delimiters.len(),
            Assignments::Weighted { weighted_assignments, .. } => weighted_assignments.len(),
            _ => 0,
        };
        let has_any = self.wiring.children(node).iter().any(|(_, child)| child.of::<Assignments>().is_some());
        if choices > 0 && !has_any && !self.subject.has_odd_key(&node.origin) {
            let message = format!("no choice of this `{}` has `Assignments`", node.spec().name);
            self.warn(Code::IdleNode, node.origin.clone(), message, NO_PROP, "give each choice what it is to place");
        }
        match &node.kind {
            Assignments::FieldFunction { field_function, delimiters } => {
                let list = Bands::delimiters(node, delimiters.iter().map(|it| Band { min: it.min, max: it.max }));
                self.choice_ranges(&list, NO_PROP);
                self.compare(list, field_function, EVERYWHERE);
            }
            Assignments::Sandwich { .. } => self.choice_ranges(&sandwich(node), NO_PROP),
            Assignments::Weighted { skip_chance, weighted_assignments, .. } => {
                let weights = weighted_assignments.iter().map(|choice| choice.weight);
                self.weighted(node, "WeightedAssignments", weights.collect(), *skip_chance, NO_PROP);
            }
            _ => {}
        }
    }

    /// For a `Weighted` whose choices stand at `key`.
    pub(super) fn weighted(&mut self, node: &'a dyn AnyNode, key: &str, weights: Vec<f64>, skip: f64, effect: &str) {
        if weights.is_empty() {
            self.lacks(node, key, effect);
        } else if weights.len() > 1 && weights.iter().all(|&weight| weight == 0.0) {
            let (message, effect) = ("every `Weight` is 0", "the game always takes the same choice");
            self.warn(Code::IdleNode, node.origin().field(key), message, effect, "give the choices their shares");
        }
        if skip >= 1.0 {
            let message = format!("`SkipChance` goes from 0 to 1, and at {skip} everything is skipped");
            let help = format!("for {skip}% write {}", skip / 100.0);
            self.warn(Code::WrongUnit, node.origin().field("SkipChance"), message, effect, &help);
        }
        self.shared_seed(node);
    }

    /// Looks below a random choice for others that draw the same numbers at the same position.
    pub(super) fn shared_seed(&mut self, node: &'a dyn AnyNode) {
        let Some(outer) = Draws::of(node) else { return };
        let keeps_position = |child: &dyn AnyNode| {
            let is_filter = matches!(child.spec().name, "Occurrence" | "FieldFunction" | "Union" | "Imported");
            match child.family().name {
                "position provider" => is_filter && node.of::<Positions>().is_some(),
                family => family == node.family().name || family == "layer",
            }
        };
        for below in self.wiring.reach_if(node, keeps_position).skip(1) {
            let repeats =
                |inner: Draws| inner.seed == outer.seed && (0..2).any(|it| inner.matter[it] && outer.matter[it]);
            if Draws::of(below).is_some_and(repeats) {
                let message = format!("this has the same `Seed` as the `{}` around it", node.spec().name);
                self.repeated_draw(below, message);
            }
        }
    }

    /// A `Weighted` prop adds its `Seed` to the seeds below it, so only an empty one repeats its draw.
    pub(super) fn shared_prop_seed(&mut self, node: &'a Node<Prop>) {
        let keeps_position = |it: &dyn AnyNode| matches!(it.spec().name, "Union" | "Queue" | "Mask" | "Imported");
        let wrappers = self.wiring.reach_if(node, move |it| it.of::<Prop>().is_some() && keeps_position(it));
        for (_, below) in wrappers.flat_map(|wrapper| self.wiring.children(wrapper)).collect::<Vec<_>>() {
            if let Some(Prop::Weighted { entries, seed }) = below.of().filter(|it| !it.skip).map(|it| &it.kind)
                && entries.len() > 1
                && seed.is_empty()
            {
                self.repeated_draw(below, "this has no `Seed`, and so that of the `Weighted` around it".into());
            }
        }
    }

    fn repeated_draw(&mut self, node: &dyn AnyNode, message: String) {
        let effect = "both draw the same number, so the chances here are not those written";
        self.warn(Code::SharedSeed, node.origin().field("Seed"), message, effect, "give it a `Seed` of its own");
    }
}

/// The ranges of a `Sandwich`; none for any other type.
pub fn sandwich(node: &Node<Assignments>) -> Bands<'_> {
    let delimiters = if let Assignments::Sandwich { delimiters } = &node.kind { &delimiters[..] } else { &[] };
    Bands::delimiters(node, delimiters.iter().map(|it| Band { min: it.min_y, max: it.max_y }))
}
