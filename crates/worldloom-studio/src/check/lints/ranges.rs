//! Ranges that hold nothing, that earlier ones hide, or that their field never meets.

use std::ops::RangeInclusive;

use worldloom_engine::{Interval, Probe, Values};
use worldloom_pack::model::{Delimiter, Density, Range};
use worldloom_pack::{AnyNode, Child, Code, Origin};

use super::Lints;

pub const EVERYWHERE: RangeInclusive<f64> = -1e9..=1e9;

/// The values from `min` to just short of `max`.
#[derive(Clone, Copy)]
pub struct Band {
    pub min: f64,
    pub max: f64,
}

impl Band {
    pub fn is_empty(self) -> bool {
        self.min >= self.max
    }

    pub fn meets(self, values: Interval) -> bool {
        self.min <= values.hi && values.lo < self.max
    }

    /// Whether all its values lie in those bands.
    fn is_covered_by(self, others: &[Self]) -> bool {
        let mut from = self.min;
        while let Some(next) = others.iter().find(|other| other.min <= from && from < other.max) {
            from = next.max;
        }
        from >= self.max
    }
}

impl From<&Delimiter> for Band {
    fn from(delimiter: &Delimiter) -> Self {
        Self { min: delimiter.min, max: delimiter.max }
    }
}

impl From<Range> for Band {
    fn from(range: Range) -> Self {
        Self { min: range.min_inclusive, max: range.max_exclusive }
    }
}

/// A list of ranges in a node.
#[derive(Clone)]
pub struct Bands<'a> {
    pub owner: &'a dyn AnyNode,
    pub key: &'static str,
    pub bands: Vec<Band>,
    /// What each stands for, where that has a name.
    pub names: Vec<String>,
}

impl<'a> Bands<'a> {
    pub fn delimiters(owner: &'a dyn AnyNode, bands: impl IntoIterator<Item = Band>) -> Self {
        Self { owner, key: "Delimiters", bands: bands.into_iter().collect(), names: Vec::new() }
    }

    pub fn origin(&self, index: usize) -> Origin {
        self.owner.origin().field(self.key).item(index)
    }

    pub fn describe(&self, index: usize) -> String {
        let whose = self.names.get(index).map_or("the range".into(), |name| format!("the range of `{name}`"));
        format!("{whose}, {} to {},", number(self.bands[index].min), number(self.bands[index].max))
    }
}

/// What to do once the bounds of a density are known.
pub struct Question<'a> {
    density: &'a Child<Density>,
    heights: RangeInclusive<f64>,
    answer: Answer<'a>,
}

type Answer<'a> = Box<dyn FnOnce(&mut Lints<'a>, Values) + 'a>;

impl<'a> Lints<'a> {
    /// `answer` gets the values of the density between these heights, unless it is left out.
    pub(super) fn ask(
        &mut self,
        density: &'a Child<Density>,
        heights: RangeInclusive<f64>,
        answer: impl FnOnce(&mut Self, Values) + 'a,
    ) {
        if density.is_some() {
            self.questions.push(Question { density, heights, answer: Box::new(answer) });
        }
    }

    pub(super) fn answer_questions(&mut self) {
        let questions = std::mem::take(&mut self.questions);
        let densities: Vec<_> = questions.iter().map(|it| (it.density, it.heights.clone())).collect();
        let values = Probe::new(self.wiring.assets, self.wiring.framework).values(&densities);
        for (Question { density, answer, .. }, values) in questions.into_iter().zip(values) {
            let before = self.findings.len();
            answer(self, values);
            let found = self.findings.split_off(before);
            let Some(root) = density.as_ref().filter(|root| !root.skip && !found.is_empty()) else { continue };
            // The values of a density with a hole in it are not those that its author has in mind.
            if self.wiring.reach(root).all(|it| self.subject.is_whole(self.wiring, it) && !reads_its_place(it)) {
                let own_part = self.wiring.reach(root).map(AnyNode::origin).find(|it| self.subject.holds(it));
                self.findings.extend(found.into_iter().map(|it| self.subject.brought_home(it, own_part)));
            }
        }
    }

    /// For ranges of which any will do. `effect` is that of having none.
    pub(super) fn filter_ranges(&mut self, list: &Bands<'a>, effect: &str) {
        if list.bands.is_empty() {
            self.lacks(list.owner, list.key, effect);
        }
        for index in (0..list.bands.len()).filter(|&index| list.bands[index].is_empty()) {
            let (message, help) =
                (format!("{} holds no value", list.describe(index)), "its end must lie above its start");
            self.warn(Code::EmptyRange, list.origin(index), message, "it is never used", help);
        }
    }

    /// For ranges of which the first that fits decides.
    pub(super) fn choice_ranges(&mut self, list: &Bands<'a>, effect: &str) {
        // Past this the search would be slow, and no one writes such a list by hand.
        const MOST: usize = 256;
        self.filter_ranges(list, effect);
        for (index, band) in list.bands.iter().enumerate().take(MOST) {
            if !band.is_empty() && band.is_covered_by(&list.bands[..index]) {
                let message = format!("{} lies wholly within earlier ones", list.describe(index));
                let help = "the first range that fits decides: move this one up, or narrow the others";
                self.warn(Code::UnmetRange, list.origin(index), message, "it is never used", help);
            }
        }
    }

    /// Reports the ranges that lie outside the values of their field.
    pub(super) fn compare(&mut self, list: Bands<'a>, field: &'a Child<Density>, heights: RangeInclusive<f64>) {
        self.ask(field, heights, move |lints, Values { bounds: values, .. }| {
            // A constant that picks one of the ranges is a switch.
            if values.constant().is_some() && list.bands.iter().any(|band| band.meets(values)) {
                return;
            }
            for (index, band) in list.bands.iter().enumerate() {
                if !band.is_empty() && !band.meets(values) {
                    let message = format!("{} is never met: its density {}", list.describe(index), spread(values));
                    let help = "move the range, or put a `Normalizer` on the density";
                    lints.warn(Code::UnmetRange, list.origin(index), message, "it is never used", help);
                }
            }
        });
    }
}

/// Whether it reads something that the bounds do not allow for.
fn reads_its_place(node: &dyn AnyNode) -> bool {
    let is_anchored =
        |kind| matches!(kind, &Density::Axis { is_anchored: true, .. } | &Density::Plane { is_anchored: true, .. });
    node.of().is_some_and(|it| is_anchored(&it.kind))
        || matches!(node.spec().name, "DistanceToGraphEdge" | "OpposedToGraphEdges" | "CellWallDistance" | "Switch")
}

/// "stays within -1 to 1", and so on.
pub fn spread(values: Interval) -> String {
    const HUGE: f64 = 1e8;
    match (number(values.lo), number(values.hi)) {
        (low, high) if low == high => format!("is always {low}"),
        (low, _) if values.hi > HUGE => format!("is never below {low}"),
        (_, high) if values.lo < -HUGE => format!("is never above {high}"),
        (low, high) => format!("stays within {low} to {high}"),
    }
}

/// Without the last digits, which bounds get from rounding.
pub fn number(value: f64) -> String {
    let rounded = (value * 1e3).round() / 1e3 + 0.0;
    if value.abs() < 1e15 { rounded.to_string() } else { format!("{value:e}") }
}
