//! The findings of `check`, for people and for programs.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use worldloom_pack::{Assets, Diagnostic, Severity};

/// How many more places are named under a finding that repeats.
const PLACES: usize = 5;

/// Findings that say the same are shown once, and those of a code together. Errors come last, nearest to the prompt.
pub fn text(findings: &[Diagnostic]) -> String {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (index, it) in findings.iter().enumerate() {
        groups.entry((it.severity, it.code, &it.message, &it.effect, &it.help)).or_default().push(index);
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|((severity, code, ..), members)| (*severity, *code, members[0]));
    let mut text = String::new();
    for (_, members) in groups {
        text += &(findings[members[0]].styled() + "\n");
        let places: Vec<_> = members[1..].iter().filter_map(|&index| findings[index].origin.as_ref()).collect();
        for place in places.iter().take(PLACES) {
            text += &format!("  also at {}\n", place.to_string().replace(char::is_control, "\u{fffd}"));
        }
        if places.len() > PLACES {
            text += &format!("  and at {} more, which --format json lists\n", places.len() - PLACES);
        }
        text += "\n";
    }
    text + &summary(findings)
}

fn summary(findings: &[Diagnostic]) -> String {
    let line = |severity: Severity| {
        let mut counts = BTreeMap::<_, usize>::new();
        for finding in findings.iter().filter(|it| it.severity == severity) {
            *counts.entry(finding.code.as_str()).or_default() += 1;
        }
        let total: usize = counts.values().sum();
        let codes: Vec<_> = counts.iter().map(|(code, count)| format!("{count} {code}")).collect();
        let plural = if total == 1 { "" } else { "s" };
        (total > 0).then(|| format!("{total} {}{plural}: {}\n", severity.as_str(), codes.join(", ")))
    };
    let lines: String = [Severity::Note, Severity::Warning, Severity::Error].into_iter().filter_map(line).collect();
    match findings.iter().filter(|it| it.fix.is_some()).count() {
        0 if lines.is_empty() => "no findings\n".into(),
        0 => lines,
        count => format!("{lines}--fix can mend {count}\n"),
    }
}

pub fn json(findings: &[Diagnostic], assets: Option<&Assets>) -> Value {
    let earlier_packs = assets.and_then(|it| it.packs().split_last()).map_or(&[][..], |(_, earlier)| earlier);
    let finding = |it: &Diagnostic| {
        let origin = it.origin.as_ref();
        let (line, column) = origin.map_or((0, 0), |origin| origin.line_and_column());
        let mut object = json!({
            "severity": it.severity.as_str(),
            "code": it.code.as_str(),
            "file": origin.map_or("", |origin| &origin.file.path),
            "pointer": origin.map(|origin| origin.pointer()).unwrap_or_default(),
            "line": line,
            "column": column,
            "message": it.effect.as_ref().map_or(it.message.clone(), |effect| format!("{}; {effect}", it.message)),
            "help": it.help,
        });
        if let Some(pack) = origin.and_then(|origin| earlier_packs.get(origin.file.pack)) {
            object["pack"] = pack.name().into();
        }
        object
    };
    json!({ "findings": Value::from_iter(findings.iter().map(finding)) })
}
