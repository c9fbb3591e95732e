//! World cases, which hold the dumps of some chunks, and benchmark worlds, which hold the hashes of an area's.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;

use flate2::read::GzDecoder;
use libtest_mimic::Failed;
use sha2::{Digest, Sha256};

use crate::case::{Case, items, run, text};
use crate::dumps;

pub fn chunks(case: &Case, options: &[&str]) -> Result<(), Failed> {
    let (expected, places) = expected(case)?;
    dumps::differences(&expected, &dump(case, &places, options)?).map_or(Ok(()), |report| Err(report.into()))
}

/// The dump of a case's chunks, and the options that ask for them.
pub fn expected(case: &Case) -> Result<(String, Vec<String>), Failed> {
    let (mut expected, mut places) = (String::new(), Vec::new());
    for chunk in items(&case.json["chunks"]) {
        expected += &unzipped(&case.beside(&format!("expected/{}.{}.txt.gz", chunk[0], chunk[1])))?;
        places.push(format!("--chunk={},{}", chunk[0], chunk[1]));
    }
    Ok((expected, places))
}

pub fn unzipped(file: &Path) -> io::Result<String> {
    io::read_to_string(GzDecoder::new(File::open(file)?))
}

pub fn hashes(case: &Case, options: &[&str]) -> Result<(), Failed> {
    let [min, size] = ["min", "size"].map(|key| &case.json["area"][key]);
    let got = dump(case, &[format!("--area={},{},{},{}", min[0], min[1], size[0], size[1])], options)?;
    if sha256(&got) == text(&case.json["sha256"]) {
        return Ok(());
    }
    let expected = fs::read_to_string(case.beside("chunks.sha256"))?;
    let wrong: Vec<_> = (got.split("chunk ").skip(1).zip(expected.lines()))
        .filter(|(chunk, line)| !line.starts_with(&sha256(&format!("chunk {chunk}"))))
        .filter_map(|(chunk, _)| chunk.lines().next())
        .collect();
    Err(format!("the hashes of {} chunks differ: {}", wrong.len(), wrong[..wrong.len().min(8)].join(", ")).into())
}

/// With the case's seed and dialect too.
pub fn command(case: &Case, subcommand: &str) -> Command {
    let dialect = if case.json["dialect"] == "shorthand" { "--shorthand" } else { "--strict" };
    let mut command = case.command(subcommand);
    command.arg(format!("--seed={}", case.json["seed"])).arg(dialect);
    command
}

fn dump(case: &Case, places: &[String], options: &[&str]) -> Result<String, Failed> {
    Ok(String::from_utf8(run(command(case, "dump").args(places).args(options), &[0])?.stdout)?)
}

fn sha256(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}
