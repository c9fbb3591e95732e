//! Status 0 is success, 1 is a fault of the input, and 2 is a wrong call.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::*;

#[test]
fn a_wrong_call_is_2() {
    let pack = pack(&json!({}));
    for (option, word) in [
        ("--frobnicate", "--frobnicate"),
        ("--chunk=1", "2 whole numbers"),
        ("--area=0,0,0,4", "empty"),
        ("--radius=4294967295", "outside the world"),
        ("--threads=0", "--threads"),
        ("--seed=9223372036854775808", "--seed"),
        ("--shorthand", "--strict"),
    ] {
        fails(&dump(&pack, &[option]), 2, &[word]);
    }
    fails(&worldloom(&[]).output().unwrap(), 2, &["Usage"]);
    fails(&worldloom(&["dump", "--release=2"]).output().unwrap(), 2, &["supported"]);
}

#[test]
fn a_fault_of_the_input_is_1() {
    let pack =
        pack(&with_terrain(json!({"Type": "Sum", "Inputs": [{"Type": "Nosie"}, {"Type": "Pow", "Exponent": []}]})));
    fails(&dump(&pack, &[]), 1, &["`Nosie`", "expected a number"]);
    fails(&dump(&pack, &["--world=Tset"]), 1, &["Tset", "Test"]);
    let missing = pack.path().join("missing.zip");
    for command in ["dump", "sample"] {
        fails(&worldloom(&[command]).arg(&missing).output().unwrap(), 1, &["missing.zip"]);
    }
}

#[test]
fn a_closed_pipe_ends_the_work_quietly() {
    let pack = pack(&json!({}));
    let mut command = worldloom(&["dump", "--radius=1000000", "--threads=2", "--release=3"]);
    let mut child = command.arg(pack.path()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(first, "chunk -31250 -31250");
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && said.lines().all(|line| line.starts_with("note: Update 3 is exact")), "{said}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_1() {
    let (pack, full) = (pack(&json!({})), std::fs::File::options().write(true).open("/dev/full").unwrap());
    fails(&worldloom(&["dump"]).arg(pack.path()).stdout(full).output().unwrap(), 1, &["cannot write the output"]);
}
