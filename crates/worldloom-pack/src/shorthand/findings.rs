//! What a file in shorthand leaves out, so that it makes nothing or something odd.

use super::{Place, Rewriter, is_true};
use crate::{Code, Diagnostic, Json, Span, Value};

const NO_PROP: &str = "it places nothing";
const FLOOR: &str = concat!(
    r#""Pattern": { "Type": "Floor", "Origin": { "Type": "BlockType", "Material": { "Solid": "Empty" } }, "#,
    r#""Floor": { "Type": "Not", "Pattern": { "Type": "BlockType", "Material": { "Solid": "Empty" } } } }"#,
);

/// The fields whose default is of no use, each with what it leads to.
fn required(place: Place) -> &'static [(&'static str, &'static str)] {
    const ZERO: &str = "it is taken as 0";
    match place.name() {
        ("biome", _) => &[("Terrain", "it has no ground"), ("MaterialProvider", "its ground is empty")],
        ("terrain", _) => &[("Density", "there is no ground")],
        ("props entry", _) => &[("Positions", "it has no candidates"), ("Assignments", NO_PROP)],
        ("assignments", "Constant") => &[("Prop", NO_PROP)],
        ("assignments", "FieldFunction") => &[("FieldFunction", ZERO), ("Delimiters", NO_PROP)],
        ("assignments", "Sandwich") => &[("Delimiters", NO_PROP)],
        ("assignments", "Weighted") => &[("WeightedAssignments", NO_PROP)],
        ("", "FieldAssignments") => &[("Min", ZERO), ("Max", ZERO), ("Assignments", NO_PROP)],
        ("", "HeightAssignments") => &[("MinY", ZERO), ("MaxY", ZERO), ("Assignments", NO_PROP)],
        ("", "WeightedAssignments") => &[("Assignments", NO_PROP)],
        ("prop", "Box") => &[("Range", NO_PROP), ("Material", "it is made of air")],
        ("prop", "Cluster") => &[("DistanceCurve", NO_PROP), ("WeightedProps", NO_PROP)],
        ("prop", "Density") => &[("Range", NO_PROP), ("Density", NO_PROP), ("Material", NO_PROP)],
        ("prop", "Prefab") => &[("WeightedPrefabPaths", NO_PROP)],
        ("prop", "Union") => &[("Props", NO_PROP)],
        ("prop", "Weighted") => &[("Entries", NO_PROP)],
        _ => &[],
    }
}

impl Rewriter<'_> {
    pub(super) fn report_omissions(&mut self, place: Place, json: &Json) {
        if is_true(json, "Skip") {
            return;
        }
        let name = if place.family == "props entry" || place.family.is_empty() { "entry" } else { place.spec.name };
        for (key, effect) in required(place) {
            let (span, message) = match json.get(key) {
                None => (json.span, format!("this `{name}` has no `{key}`, so {effect}")),
                Some(list) if list.value == Value::Array(Vec::new()) => {
                    (list.span, format!("the `{key}` of this `{name}` is empty, so {effect}"))
                }
                Some(_) => continue,
            };
            self.reader.report(span, Diagnostic::warning(Code::Omission, message));
        }
        self.report_mid_air(place, json);
    }

    /// Without a pattern, a scanner that comes down a column stops at its very first block.
    fn report_mid_air(&mut self, place: Place, prop: &Json) -> Option<()> {
        let scanner = prop.get("Scanner").filter(|scanner| scanner.type_name() == Some("ColumnLinear"))?;
        let number = |key| scanner.get(key).and_then(Json::as_i64);
        let top = number("MaxY")?.saturating_sub(1);
        let is_upward = scanner.get("TopDownOrder").is_some() && !is_true(scanner, "TopDownOrder");
        if is_upward || top <= number("MinY").unwrap_or(0) || prop.get("Pattern").is_some() {
            return None;
        }
        let (object, addition) = match (place.name(), prop.get("Directionality")) {
            (("prop", "Box" | "Density"), _) => (prop, FLOOR.to_owned()),
            (("prop", "Prefab" | "Column"), None) => {
                (prop, format!(r#""Directionality": {{ "Type": "Static", {FLOOR} }}"#))
            }
            // A pattern that was filled in has the span of its object.
            (("prop", "Prefab" | "Column"), Some(turn)) if turn.get("Pattern")?.span == turn.span => {
                (turn, FLOOR.to_owned())
            }
            _ => return None,
        };
        let is_relative = is_true(scanner, "RelativeToPosition") || scanner.get("BaseHeightName").is_some();
        let start = if is_relative { "the top of its range".to_owned() } else { format!("y = {top}") };
        let message = format!("this prop scans down from {start} with no pattern, so it hangs there in mid-air");
        let after_type = object.get("Type")?.span.end;
        let warning = Diagnostic::warning(Code::NoFloor, message).help("give it a `Floor` pattern");
        self.reader
            .report(scanner.span, warning.fix(Span { start: after_type, end: after_type }, format!(", {addition}")));
        Some(())
    }
}
