//! World cases by way of a save, and a world that a real server saved.

use std::path::Path;
use std::process::Command;

use libtest_mimic::Failed;
use serde_json::Value;

use crate::case::{Case, run, worldloom};
use crate::worlds;

pub fn round_trip(case: &Case) -> Result<(), Failed> {
    let (folder, (expected, places)) = (tempfile::tempdir()?, worlds::expected(case)?);
    let mut generate = worlds::command(case, "generate");
    run(generate.arg("--approximate").arg("--out").arg(folder.path()).args(&places), &[0])?;
    // A save does not know which prefab an entity came from.
    let plain = |line: &str| {
        if line.starts_with("entity ") { line.rsplit_once(' ').map(|it| it.0.into()) } else { Some(line.into()) }
    };
    compare(&expected, &dump(folder.path(), &places)?, plain)
}

/// `save` has a `world`, and the `expected` dumps of four of its chunks, which leave out states and entities.
pub fn real_chunks(save: &Path) -> Result<(), Failed> {
    let (mut expected, mut places) = (String::new(), Vec::new());
    for [x, z] in [[-33, -7], [-33, -1], [0, 0], [0, 5]] {
        expected += &worlds::unzipped(&save.join(format!("expected/{x}.{z}.txt.gz")))?;
        places.push(format!("--chunk={x},{z}"));
    }
    let got = dump(&save.join("world"), &places)?;
    assert_eq!(got.matches("\nentity ").count(), 6 + 5);
    compare(&expected, &got, |line| (!line.starts_with("entity ")).then(|| line.replace(",state", "")))
}

/// Of its ten chunks, a player has built on two.
pub fn real_verdict(save: &Path, pack: &Path) -> Result<(), Failed> {
    let output = run(on_save("verify", &save.join("world")).arg(pack).arg("--format=json"), &[1])?;
    let report: Value = serde_json::from_slice(&output.stdout)?;
    assert_eq!([&report["chunks"], &report["identical"]], [10, 8]);
    assert_eq!([0, 1].map(|index| report["different"][index]["chunk"].to_string()), ["[0,0]", "[0,5]"]);
    Ok(())
}

fn compare(expected: &str, got: &str, plain: fn(&str) -> Option<String>) -> Result<(), Failed> {
    let [expected, got] = [expected, got].map(|dump| dump.lines().filter_map(plain).collect::<Vec<_>>().join("\n"));
    crate::dumps::differences(&expected, &got).map_or(Ok(()), |report| Err(report.into()))
}

fn dump(world: &Path, places: &[String]) -> Result<String, Failed> {
    Ok(String::from_utf8(run(on_save("dump", world).args(places), &[0])?.stdout)?)
}

fn on_save(subcommand: &str, world: &Path) -> Command {
    let mut command = worldloom();
    command.arg(subcommand).arg("--save").arg(world);
    command
}
