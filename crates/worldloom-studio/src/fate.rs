//! Why a candidate was lost, in an author's words.

use serde::Serialize;
use worldloom_engine::Generator;
use worldloom_engine::trace::{Candidate, Content, FailedScan, Loss, Refusal, Step};

use crate::density::number;
use crate::location::Location;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Reason {
    /// See [`step_name`].
    pub step: &'static str,
    /// Two losses of one kind have the same remedy.
    pub kind: Kind,
    pub cause: String,
    pub help: Option<String>,
    /// What to look at first.
    pub node: Location,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// The step says it all.
    Plain,
    PatternFails,
    ScannerOffersNothing,
    ScannerMisses,
    RuntimeTooEarly,
}

pub fn step_name(step: Step) -> &'static str {
    match step {
        Step::Height => "height",
        Step::Biome => "biome",
        Step::Assignments => "assignments",
        Step::Gate => "gate",
        Step::Choice => "choice",
        Step::Scan => "scan",
        Step::Mask => "mask",
        Step::Writing => "writing",
    }
}

/// The names of a block and its fluid as one.
pub fn content_name(block: &str, fluid: Option<&str>) -> String {
    match fluid {
        Some(fluid) if block == "Empty" => fluid.into(),
        Some(fluid) => format!("{block} in {fluid}"),
        None => block.into(),
    }
}

pub(crate) fn name_of(content: &Content) -> String {
    content_name(&content.block, content.fluid.as_deref())
}

/// Nothing if it was placed. A failed scan is tried again, so this is for a few candidates and not for all.
pub fn reason(generator: &Generator, candidate: &Candidate) -> Option<Reason> {
    let loss = candidate.loss.as_ref()?;
    if let Some(scan) = generator.inspect(candidate) {
        return Some(of_scan(generator, candidate, &scan));
    }
    let (cause, node) = (plain_cause(generator, candidate, loss), (&loss.node).into());
    Some(Reason { step: step_name(loss.step), kind: Kind::Plain, cause, help: None, node })
}

fn plain_cause(generator: &Generator, candidate: &Candidate, loss: &Loss) -> String {
    let (world, [x, y, z], name) = (generator.world(), candidate.position, loss.node.type_name);
    match (loss.step, loss.refusal) {
        (Step::Height, _) => format!("its y, {}, is outside the world", number(y)),
        (Step::Biome, _) => {
            format!("its column is in {}", world.biome(world.biome_at(x.floor() as i32, z.floor() as i32)).id)
        }
        (Step::Assignments, Some(Refusal::Undelimited { value, nearest })) => {
            let what = if name == "Sandwich" { "its own y" } else { "the value" };
            let nearest = nearest.iter().map(|ends| format!("; the nearest is {}", ends.map(number).join(" to ")));
            format!("no delimiter of the `{name}` holds {what}, {}{}", number(value), String::from_iter(nearest))
        }
        (Step::Assignments, Some(Refusal::Skipped { chance })) => {
            format!("the `{name}` skips it, by its `SkipChance` of {}", number(chance))
        }
        (Step::Assignments, Some(Refusal::Occupied)) => {
            "it has a prop already, and Update 4 drops it from an `Assigned` without `OverrideAllProps`".into()
        }
        (Step::Assignments, None) => "it is given no prop, or one that is empty or skipped".into(),
        (Step::Gate, _) => format!("the box that the `{name}` declares is empty, or outside the world"),
        (Step::Choice, _) => format!("the `{name}` has no prop to place here"),
        (Step::Scan, _) => format!("the `{name}` finds no position at which its pattern holds"),
        (Step::Mask, _) => format!("a mask refuses every block of the `{name}`"),
        (Step::Writing, _) if name == "PondFiller" => "the `PondFiller` finds no hollow to fill".into(),
        (Step::Writing, _) => format!("the `{name}` finds a place, but has no block to write within the world"),
    }
}

fn of_scan(generator: &Generator, candidate: &Candidate, scan: &FailedScan) -> Reason {
    let (entry, heights) = (generator.world().entry(candidate.entry), scan.offered.heights());
    let looks = || format!("the scanner looks at y {} to {}{}", heights.start, heights.end - 1, contents(scan));
    let scanner = || Location::of_field(&scan.node, "Scanner");
    let (kind, cause, help, node) = match (scan.needs_runtime, scan.holds_at) {
        (Some(needed), _) => (
            Kind::RuntimeTooEarly,
            format!("its pattern holds only once the props of Runtime {needed} are placed"),
            Some(format!(
                "a scan sees only props of a lower `Runtime`: raise this entry's from {} to {}",
                entry.runtime,
                i64::from(needed) + 1
            )),
            Location::of_field(&entry.source, "Runtime"),
        ),
        _ if scan.offered.is_empty() => {
            let help = "its range is empty or outside the world, or it is of a type that this prop cannot use";
            (Kind::ScannerOffersNothing, "the scanner offers no position".into(), Some(help.into()), scanner())
        }
        (_, Some(y)) if !heights.contains(&y) => {
            let (gap, side) =
                if y < heights.start { (heights.start - y, "lower") } else { (y + 1 - heights.end, "higher") };
            let cause = format!("{}; the pattern holds at y {y}, {gap} {side}", looks());
            let help = "check the scanner's `MinY` and `MaxY`, or its `Range`, and which height they count from";
            (Kind::ScannerMisses, cause, Some(help.into()), scanner())
        }
        (_, Some(y)) => {
            let cause = format!("{}, but does not pick y {y}, where the pattern holds", looks());
            (Kind::ScannerMisses, cause, None, scanner())
        }
        (_, None) => {
            let has_own_pattern = !matches!(scan.node.type_name, "Column" | "Prefab");
            let node = Location::of_field(&scan.node, if has_own_pattern { "Pattern" } else { "Directionality" });
            (Kind::PatternFails, format!("{}; the pattern holds nowhere in the column", looks()), None, node)
        }
    };
    Reason { step: step_name(Step::Scan), kind, cause, help, node }
}

/// What the origin's column holds at the heights that were scanned, from the top.
fn contents(scan: &FailedScan) -> String {
    const MOST: usize = 4;
    let heights = scan.offered.heights();
    let seen = scan.column.iter().rev().filter(|(ys, _)| ys.start < heights.end && heights.start < ys.end);
    let mut names: Vec<_> = seen.map(|(_, content)| name_of(content)).collect();
    names.dedup();
    match names.len() {
        0 => String::new(),
        1 => format!(" (all {})", names[0]),
        2..=MOST => format!(" ({})", names.join(" over ")),
        _ => format!(" ({} over more)", names[..MOST].join(" over ")),
    }
}
