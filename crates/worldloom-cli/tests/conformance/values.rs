//! Value cases: one node, and what it gives at some points.

use libtest_mimic::Failed;
use serde_json::Value;

use crate::case::{Case, items, run};

pub fn check(case: &Case, options: &[&str]) -> Result<(), Failed> {
    let mut question = case.json.clone();
    let expected = question["expected"].take();
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, question.to_string())?;

    let statuses: &[i32] = match &expected {
        refused if refused == "error" => &[1],
        entries if items(entries).iter().any(|entry| entry == "error") => &[0, 1],
        _ => &[0],
    };
    let output = run(case.command("sample").arg(file.path()).arg("--strict").args(options), statuses)?;
    let got: Value = serde_json::from_slice(&output.stdout)?;
    if same(&expected, &got) {
        return Ok(());
    }
    let pairs = items(&expected).iter().zip(items(&got));
    Err(match pairs.enumerate().find(|(_, (expected, got))| !same(expected, got)) {
        Some((index, (expected, got))) => format!("entry {index}: expected {expected}, got {got}").into(),
        None => format!("expected {expected}, got {got}").into(),
    })
}

/// With no tolerance, but -0 equals 0. NaN and the infinities are strings.
fn same(expected: &Value, got: &Value) -> bool {
    match (expected, got) {
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        (Value::Number(a), Value::Number(b)) => a.as_f64() == b.as_f64(),
        (Value::String(a), Value::String(b)) => a == b,
        _ => false,
    }
}
