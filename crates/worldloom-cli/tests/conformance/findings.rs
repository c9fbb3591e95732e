//! The cases that run through `worldloom check`.

use libtest_mimic::Failed;
use serde_json::Value;

use crate::case::{Case, items, run, text};

/// A pack that the game accepts, warns of or refuses.
pub fn loading(case: &Case) -> Result<(), Failed> {
    let found = findings(case, &["--strict"])?;
    let [error, warning] = ["error", "warning"].map(|severity| found.iter().any(|it| it["severity"] == severity));
    let verdict = text(&case.json["game"]);
    let agrees = match verdict {
        "accepts" => !error,
        "warns" => !error && warning,
        _ => error,
    };
    if agrees { Ok(()) } else { Err(format!("the game {verdict} this, and the findings are {found:#?}").into()) }
}

/// A pack with one mistake, which must be found and named; or a healthy one, which must give no finding.
pub fn mistake(case: &Case) -> Result<(), Failed> {
    let (found, wanted) = (findings(case, &[])?, &case.json["finding"]);
    let fits = |finding: &Value| {
        let words = format!("{} {}", text(&finding["message"]), text(&finding["help"]));
        let [pointer, outer] = [finding, wanted].map(|it| format!("{}/", text(&it["pointer"])));
        ["severity", "file"].iter().all(|key| finding[key] == wanted[key])
            && pointer.starts_with(&outer)
            && items(&wanted["mentions"]).iter().all(|mention| words.contains(text(mention)))
    };
    let agrees = if wanted.is_null() { found.is_empty() } else { found.iter().any(fits) };
    if agrees { Ok(()) } else { Err(format!("expected {wanted:#}, and the findings are {found:#?}").into()) }
}

fn findings(case: &Case, options: &[&str]) -> Result<Vec<Value>, Failed> {
    let output = run(case.command("check").arg("--format=json").args(options), &[0, 1])?;
    let mut report: Value = serde_json::from_slice(&output.stdout)?;
    let found: Vec<Value> = serde_json::from_value(report["findings"].take())?;
    if output.status.success() && found.iter().any(|finding| finding["severity"] == "error") {
        return Err("it found an error, but ended with status 0".into());
    }
    Ok(found)
}
