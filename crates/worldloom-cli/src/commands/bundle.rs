//! `worldloom bundle`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::Args;
use worldloom_pack::{Assets, Code, Diagnostic, Dialect, LoadOptions};
use worldloom_studio::check::check;

use crate::failure::{Failure, Outcome};
use crate::options::{LintOptions, PackOptions};
use crate::output;

/// Check the last pack and zip it for release
///
/// The archive gives the same blocks as the folder, which one from another zip program may not: the order of its
/// entries decides which prefab stands where. Shorthand is written in the game's form. Equal packs give equal bytes.
#[derive(Args)]
#[command(mut_arg("packs", |packs| packs.required(true).help("The pack, after any that it builds on")))]
pub struct Bundle {
    /// The archive, which must not exist yet
    #[arg(long, value_name = "FILE.zip")]
    out: PathBuf,

    #[command(flatten)]
    lints: LintOptions,

    #[command(flatten)]
    packs: PackOptions,
}

impl Bundle {
    pub fn run(self) -> Outcome {
        if !self.out.extension().is_some_and(|suffix| suffix.eq_ignore_ascii_case("zip")) {
            return Err(Failure::Usage(format!("--out must end in .zip, and `{}` does not", self.out.display())));
        }
        let assets = self.packs.load()?;
        let mut findings = check(&assets, &self.lints.options());
        findings.extend(missing_manifest(&assets));
        findings.extend(undeclared_shorthand(&assets, self.packs.dialect.load_options()));
        // The archive has none of the shorthand that these are about.
        findings.retain(|finding| !matches!(finding.code, Code::Shorthand | Code::ShorthandFile));
        findings.iter().for_each(output::diagnostic);
        if self.lints.deny(&findings) {
            return Err(Failure::Input(format!("`{}` is not written: mend what is shown above", self.out.display())));
        }

        let converted = assets.convert().map_err(Failure::Findings)?;
        let mut left_out = BTreeSet::new();
        converted.pack.write_only(&self.out, |path| {
            let unwanted = unwanted_part(path);
            left_out.extend(unwanted.map(|part| part.escape_debug().to_string()));
            unwanted.is_none()
        })?;
        if !left_out.is_empty() {
            output::note(format_args!("left out {}", Vec::from_iter(left_out).join(", ")));
        }
        for path in &converted.rewritten {
            output::line(format_args!("converted {}", path.escape_debug()))?;
        }
        output::line(format_args!("wrote {}", self.out.display()))
    }
}

/// worldloom reads a pack without a manifest, but a release needs one.
fn missing_manifest(assets: &Assets) -> Option<Diagnostic> {
    let (pack, last) = (assets.packs().last()?, assets.packs().len() - 1);
    let is_here = |found: &Diagnostic| found.origin.as_ref().is_some_and(|origin| origin.file.pack == last);
    let is_broken = assets.diagnostics.iter().any(|found| found.code == Code::Manifest && is_here(found));
    (is_broken || pack.id().is_none()).then(|| {
        let path = pack.shown_path(pack.loose_file().unwrap_or_default());
        let help = match pack.loose_file() {
            Some(_) => "`worldloom convert` makes a pack of a loose file",
            None => r#"the least is {"Group": "Me", "Name": "My_Pack", "Version": "1.0.0"}"#,
        };
        Diagnostic::error(Code::Manifest, format!("`{path}` has no `manifest.json` that the game can read")).help(help)
    })
}

/// A key such as `Frequency` in a file that the game can run has two meanings, and its author may have seen only one.
fn undeclared_shorthand(assets: &Assets, options: LoadOptions) -> Option<Diagnostic> {
    if options.dialect != Dialect::Detect {
        return None;
    }
    let as_shorthand = Assets::load(
        assets.packs().to_vec(),
        &LoadOptions { dialect: Dialect::Shorthand, release: Some(assets.release), ..options },
    );
    let files_with = |assets: &Assets| {
        let spellings = assets.diagnostics.iter().filter(|found| found.code == Code::Shorthand);
        spellings.filter_map(|found| found.origin.clone()).collect::<Vec<_>>()
    };
    let understood: BTreeSet<_> = files_with(assets).iter().map(|origin| origin.file.shown_path.clone()).collect();
    let origin = files_with(&as_shorthand).into_iter().find(|origin| !understood.contains(&origin.file.shown_path))?;
    let error = Diagnostic::error(Code::UnknownField, "this is shorthand, in a file that is read as the game reads it");
    Some(error.at(origin).help("bundle with `--shorthand` to convert it, or with `--strict` to ship it as it is"))
}

/// The file or folder that keeps a path out of a release: what tools leave behind, and earlier bundles.
fn unwanted_part(path: &str) -> Option<&str> {
    let name = path.rsplit('/').next().unwrap_or(path);
    match path.split_once('/') {
        _ if matches!(name, ".DS_Store" | "Thumbs.db" | "desktop.ini") => Some(name),
        Some(("Server" | "Common", rest)) => rest.split('/').find(|step| *step == ".git"),
        Some((top, _)) => Some(top),
        None => (name.starts_with('.') || name.to_lowercase().ends_with(".zip")).then_some(name),
    }
}
