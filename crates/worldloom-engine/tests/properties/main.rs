//! Holds the tuned evaluator to the reference one, on nodes and worlds that are drawn at random.
//!
//! Runs are seeded. `PROPERTY_SCALE` multiplies the number of cases, and `PROPERTY_SEED` draws other ones.

mod draw;
mod graphs;
mod nodes;
mod numbers;
mod prefabs;
mod worlds;

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use draw::Draw;
use serde_json::Value;
use worldloom_pack::spec::FamilySpec;
use worldloom_pack::{Diagnostic, Release};

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap_or_else(|_| panic!("{name} is not a number")))
}

/// The cases of one property under one release.
struct Run {
    name: String,
    draw: Draw,
    cases: u64,
    done: u64,
    /// The family and name of each type that no case has had yet.
    missing: BTreeSet<(&'static str, &'static str)>,
    failures: Vec<PathBuf>,
}

impl Run {
    /// Every type of these families must get its turn. A release that has none of the first is left out.
    fn in_each_release(name: &str, cases: u64, families: &[&'static FamilySpec]) -> impl Iterator<Item = Self> {
        let seed = setting("PROPERTY_SEED", 0);
        Release::ALL.iter().filter(move |&&release| families[0].types_in(release).next().is_some()).map(
            move |&release| Self {
                name: format!("{name}-release-{}-seed-{seed}", release.number()),
                draw: Draw::new(release, seed * 100 + u64::from(release.number())),
                cases: cases * setting("PROPERTY_SCALE", 1),
                done: 0,
                missing: families.iter().flat_map(|it| it.types_in(release).map(|ty| (it.name, ty.name))).collect(),
                failures: Vec::new(),
            },
        )
    }

    fn wants_more(&self) -> bool {
        self.done < self.cases * if self.missing.is_empty() { 1 } else { 5 }
    }

    /// Runs a comparison. If it panics, the case's files are kept for the command line to read.
    fn compare(&mut self, json: &Value, files: &[(String, Vec<u8>)], comparison: impl FnOnce()) {
        self.note_types(json);
        self.done += 1;
        if catch_unwind(AssertUnwindSafe(comparison)).is_ok() {
            return;
        }
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{}-case-{}", self.name, self.done));
        for (path, contents) in files {
            std::fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
            std::fs::write(folder.join(path), contents).unwrap();
        }
        eprintln!("that case is in {}", folder.display());
        self.failures.push(folder);
    }

    fn note_types(&mut self, json: &Value) {
        if let Some(node) = json[draw::FAMILY_KEY].as_str().zip(json["Type"].as_str()) {
            self.missing.retain(|&missing| missing != node);
        }
        let members = json.as_object().into_iter().flat_map(|object| object.values());
        members.chain(json.as_array().into_iter().flatten()).for_each(|inner| self.note_types(inner));
    }

    fn finish(self) {
        assert!(
            self.failures.is_empty(),
            "{} of {} cases failed: {:#?}",
            self.failures.len(),
            self.done,
            self.failures
        );
        assert!(self.missing.is_empty(), "{} never drew {:?}", self.name, self.missing);
    }
}

/// Takes out of a drawn file whatever `build` refuses, until it builds.
fn mended<T>(json: &mut Value, build: impl Fn(String) -> Result<T, Vec<Diagnostic>>) -> T {
    loop {
        let findings = match build(numbers::written(json)) {
            Ok(built) => return built,
            Err(findings) => findings,
        };
        let error = findings.iter().find(|finding| finding.is_fatal()).expect("a refusal has a cause");
        let pointer = error.origin.as_ref().map(|origin| origin.pointer()).unwrap_or_default();
        let removed = pointer.rsplit_once('/').and_then(|(outer, last)| match json.pointer_mut(outer)? {
            Value::Array(items) => Some(items.remove(last.parse().ok()?)),
            object => object.as_object_mut()?.shift_remove(last),
        });
        assert!(removed.is_some(), "cannot mend {error}");
    }
}
