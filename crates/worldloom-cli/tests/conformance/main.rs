//! Runs the conformance cases through the command line, a trial for each case and evaluator.
//!
//! `docs/testing.md` describes the cases, and the outside corpus that `WORLDLOOM_CORPUS` names.

mod case;
mod dumps;
mod findings;
mod questions;
mod saves;
mod values;
mod worlds;

use std::path::Path;
use std::process::ExitCode;

use case::{Case, Kind};
use libtest_mimic::{Arguments, Failed, Trial};
use worldloom::Release;
use worldloom_noise::Simd;

/// The ways to run a case that must all give its answer.
const EVALUATORS: [(&str, &[&str]); 2] = [("tuned", &["--threads=3"]), ("reference", &["--engine=reference"])];

fn main() -> ExitCode {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut trials = own_trials(&repository.join("tests/conformance"));
    if let Some(corpus) = std::env::var_os("WORLDLOOM_CORPUS").filter(|path| !path.is_empty()) {
        trials.extend(corpus_trials(&repository.join(corpus)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn own_trials(root: &Path) -> Vec<Trial> {
    let cases = Case::all_under(root, "");
    for folder in ["values/", "worlds/", "shorthand/", "loading/", "mistakes/", "later/values/", "later/worlds/"] {
        require(&cases, root, folder);
    }
    let mut trials = vec![Trial::test("vector-levels", levels_can_be_chosen)];
    for case in cases {
        if let (Kind::World, asked) = (case.kind, case.clone()) {
            trials.push(Trial::test(format!("{}::questions", case.name), move || questions::check(&asked)));
            trials.push(saved(&case));
        }
        match case.kind {
            Kind::Value | Kind::World | Kind::Benchmark => {
                trials.extend(EVALUATORS.map(|way| evaluated(&case, way)));
                let at = |level: Simd| evaluated(&case.at(level), (&level.to_string(), &["--threads=1"]));
                trials.extend(Simd::available().into_iter().rev().skip(1).map(at));
            }
            Kind::Loading => trials.push(Trial::test(case.name.clone(), move || findings::loading(&case))),
            Kind::Mistake => trials.push(Trial::test(case.name.clone(), move || findings::mistake(&case))),
        }
    }
    trials
}

/// The cases that the repository may not hold. The reference evaluator would take too long on them.
fn corpus_trials(root: &Path) -> Vec<Trial> {
    const REQUIRED: [&str; 3] = ["conformance/worlds/vanilla-", "conformance/worlds/community-", "bench/"];
    const LATER: [&str; 2] = ["conformance/later/values/noise/", "conformance/later/worlds/community-"];

    let cases = ["conformance", "bench"].map(|folder| Case::all_under(root, folder)).concat();
    REQUIRED.iter().for_each(|start| require(&cases, root, start));
    let wanted = cases.iter().filter(|case| REQUIRED.iter().chain(&LATER).any(|start| case.name.starts_with(start)));
    let trial = |case: &Case| {
        evaluated(case, EVALUATORS[0])
            .with_kind("corpus")
            .with_ignored_flag(Release::from_number(case.release()).is_none())
    };
    // Only the community's prefabs have real block states and entities.
    let community = cases.iter().filter(|case| case.name.starts_with("conformance/worlds/community-"));
    let saved = community.map(saved).chain(real_save_trials(root)).map(|trial| trial.with_kind("corpus"));
    wanted.map(trial).chain(saved).collect()
}

fn saved(case: &Case) -> Trial {
    let case = case.clone();
    Trial::test(format!("{}::saved", case.name), move || saves::round_trip(&case))
}

fn real_save_trials(root: &Path) -> [Trial; 2] {
    let [save, again, pack] = ["into-the-heart", "into-the-heart", "vanilla"].map(|name| root.join("packs").join(name));
    [
        Trial::test("packs/into-the-heart::dump", move || saves::real_chunks(&save)),
        Trial::test("packs/into-the-heart::verify", move || saves::real_verdict(&again, &pack)),
    ]
}

/// Or else the trials of the lower levels would all run the best.
fn levels_can_be_chosen() -> Result<(), Failed> {
    for level in Simd::available().iter().map(Simd::to_string) {
        let mut bench = case::worldloom();
        bench.args(["bench", "--chunk=0,0", "--format=json"]).env("WORLDLOOM_VECTORS", &level);
        let report: serde_json::Value = serde_json::from_slice(&case::run(&mut bench, &[0])?.stdout)?;
        assert_eq!(report["vectors"], level);
    }
    Ok(())
}

fn require(cases: &[Case], root: &Path, start: &str) {
    let found = cases.iter().any(|case| case.name.starts_with(start));
    assert!(found, "there is no case at {}*", root.join(start).display());
}

fn evaluated(case: &Case, (evaluator, options): (&str, &'static [&str])) -> Trial {
    let check: fn(&Case, &[&str]) -> Result<(), Failed> = match case.kind {
        Kind::Value => values::check,
        Kind::Benchmark => worlds::hashes,
        _ => worlds::chunks,
    };
    let case = case.clone();
    Trial::test(format!("{}::{evaluator}", case.name), move || check(&case, options))
}
