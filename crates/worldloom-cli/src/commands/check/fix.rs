//! `check --fix`: writes the sure repairs into the author's files.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use worldloom_pack::{Assets, Fix, SourceFile};
use worldloom_studio::check::{Options, check};

use crate::failure::{Failure, Outcome};
use crate::output;
use crate::target::Target;

/// One repair can uncover the next: the keys of a node are read only once its `Type` is right.
const ROUNDS: usize = 32;

pub fn mend(load: impl Fn() -> Outcome<Arc<Assets>>, options: &Options) -> Outcome {
    let options = Options { all_packs: false, sample_seed: None, ..options.clone() };
    let mut counts = BTreeMap::<String, usize>::new();
    let outcome = (|| {
        for _ in 0..ROUNDS {
            let mended = mend_once(&*load()?, &options)?;
            if mended.is_empty() {
                break;
            }
            mended.into_iter().for_each(|(path, count)| *counts.entry(path).or_default() += count);
        }
        Ok(())
    })();
    for (path, count) in counts {
        output::note(format_args!("mended {count} in {}", path.escape_debug()));
    }
    outcome
}

/// Gives the files that it wrote, each with the number of its repairs.
fn mend_once(assets: &Assets, options: &Options) -> Outcome<Vec<(String, usize)>> {
    let findings = check(assets, options);
    let mut by_file = BTreeMap::<&str, (&SourceFile, Vec<&Fix>)>::new();
    for finding in &findings {
        if let (Some(origin), Some(fix)) = (&finding.origin, &finding.fix)
            && origin.file.pack + 1 == assets.packs().len()
        {
            by_file.entry(&origin.file.shown_path).or_insert((&origin.file, Vec::new())).1.push(fix);
        }
    }
    // No file is written unless all can be.
    let targets: Vec<_> = by_file.values().map(|(file, _)| target(file)).collect::<Outcome<_>>()?;
    let write = |((file, fixes), target): ((&SourceFile, _), Target)| {
        let (text, count) = apply(&file.text, fixes);
        target.write(text.as_bytes()).map(|()| (file.shown_path.clone(), count))
    };
    by_file.into_values().zip(targets).map(write).collect()
}

fn target(file: &SourceFile) -> Outcome<Target> {
    let refuse = |cause: &str| Failure::Input(format!("cannot mend {}: {cause}", file.shown_path.escape_debug()));
    let bytes =
        fs::read(&file.shown_path).map_err(|_| refuse("--fix needs a folder or a loose file, not an archive"))?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (_, _, true) => Err(refuse("it is not UTF-8, and some letters would be lost; save it as UTF-8")),
        (text, ..) if text != file.text => Err(refuse("it has changed since it was read")),
        _ => Target::new(Path::new(&file.shown_path)),
    }
}

/// The text with those of the fixes that do not overlap an earlier one, and their number.
fn apply(text: &str, mut fixes: Vec<&Fix>) -> (String, usize) {
    fixes.sort_by_key(|fix| fix.span);
    fixes.dedup();
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let (mut mended, mut done, mut count) = (String::new(), 0, 0);
    for Fix { span, text: new } in fixes {
        if let Some(kept) = text.get(done..span.start as usize) {
            mended.extend([kept, &new.replace("\r\n", "\n").replace('\n', line_end)]);
            (done, count) = (span.end as usize, count + 1);
        }
    }
    (mended + &text[done..], count)
}
