//! The findings for the doubts that sampling has left.

use rustc_hash::FxHashSet;
use worldloom_engine::trace::Step;
use worldloom_pack::{Code, Diagnostic, Origin};

use super::doubt::{Aim, Doubt, Goal, HANGING, UNASSIGNED, WITH_CAUSE, WITHOUT_CAUSE};
use super::record::Record;
use crate::check::Subject;
use crate::fate::{self, Kind, Reason};

/// `met` are the goals that any entry has met.
pub fn on(subject: &Subject, record: &Record, met: &FxHashSet<Goal>) -> Vec<Diagnostic> {
    let mut findings = Vec::new();
    for doubt in &record.doubts {
        let is_own_fault = !met.contains(&doubt.goal) && subject.holds(&doubt.node.origin);
        if doubt.goal.0 == Aim::Rest {
            findings.extend((is_own_fault && doubt.chunks() >= HANGING).then(|| hanging(doubt)));
        } else if doubt.chunks() >= WITH_CAUSE && (is_own_fault || !record.has_placed && subject.holds(&record.entry)) {
            findings.extend(lost(record, doubt, is_own_fault).filter(|it| subject.shows(it)));
        }
    }
    findings
}

fn hanging(doubt: &Doubt) -> Diagnostic {
    let candidate = &doubt.samples[0].1;
    let example = candidate.work.prefabs.first().map(|pasted| {
        let [x, y, z] = pasted.anchor;
        format!(", as `{}` does at {x}, {y}, {z}", pasted.path)
    });
    Diagnostic::warning(Code::MidAir, format!("this prefab hangs in mid-air{}", example.unwrap_or_default()))
        .at(doubt.node.origin.clone())
        .effect(format!("none of the {} that were tried touches a block or a fluid", doubt.tries))
        .help("give it a `Floor` pattern and a scanner that reaches the ground, and check the prefab's anchor")
}

/// If it is not the prop's own fault, it is that of the entry, which uses it where it cannot work.
fn lost(record: &Record, doubt: &Doubt, is_own_fault: bool) -> Option<Diagnostic> {
    let reasons =
        doubt.samples.iter().filter_map(|(generator, it)| Some((fate::reason(generator, it)?, *generator, it)));
    // The later kinds say more.
    let (Reason { step, kind, cause, help, node }, generator, candidate) = reasons.max_by_key(|it| it.0.kind)?;
    let waits = matches!(kind, Kind::PatternFails | Kind::RuntimeTooEarly);
    if waits && doubt.sees_own_stage || kind == Kind::PatternFails && record.setting.follows_a_gap {
        return None;
    }
    let loss = candidate.loss.as_ref()?;
    let has_cause = matches!(kind, Kind::RuntimeTooEarly | Kind::ScannerOffersNothing)
        || loss.step == Step::Gate
        || doubt.looks_at_wrong_heights()
        || doubt.goal.0 == Aim::Find && record.setting.starved.contains(&doubt.goal.1);
    if !has_cause && doubt.chunks() < if doubt.goal.0 == Aim::Assign { UNASSIGNED } else { WITHOUT_CAUSE } {
        return None;
    }
    let (code, place, subject) = match (kind, doubt.goal.0) {
        (Kind::RuntimeTooEarly, _) => (Code::RuntimeOrder, record.entry.field("Runtime"), "a prop here".into()),
        (_, Aim::Assign) => (Code::NeverPlaced, record.entry.field("Assignments"), "a prop of this entry".into()),
        _ if !is_own_fault => {
            (Code::NeverPlaced, record.entry.clone(), format!("the `{}` at {node}", doubt.node.type_name))
        }
        _ => {
            (Code::NeverPlaced, field_at(&loss.node.origin, &node.pointer), format!("this `{}`", doubt.node.type_name))
        }
    };
    let (world, [x, _, z]) = (generator.world(), candidate.position.map(f64::floor));
    let effect = format!(
        "all {} candidates that were tried, in {} chunks, are lost at the step `{step}`",
        doubt.tries,
        doubt.chunks()
    );
    let example =
        format!("`worldloom stats` with `--world {} --radius 32 --center={x},{z}` looks into that place", world.id);
    let warning = Diagnostic::warning(code, format!("{subject} is never placed: at x {x}, z {z} {cause}"));
    Some(warning.at(place).effect(effect).help(help.unwrap_or(example)))
}

/// The node, or that field of it which a pointer names.
fn field_at(node: &Origin, pointer: &str) -> Origin {
    let key = pointer.strip_prefix(&node.pointer()).and_then(|rest| rest.strip_prefix('/'));
    key.map_or_else(|| node.clone(), |key| node.field(key))
}
