//! The types and keys by which the files of a world show their release.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::load::Parents;
use crate::shorthand::{Place, Step, walk};
use crate::{AssetFolder, Assets, Document, Json, Origin, Reader, Release, Span, Value};

/// Something that only a release and those after it have.
#[derive(Clone)]
pub struct Sign {
    pub release: Release,
    pub what: String,
    pub origin: Origin,
}

/// How one file is asked for by another.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Name {
    /// By its id, in lower case.
    Asset(AssetFolder, String),
    /// By a family and a name that it exports.
    Export(&'static str, String),
}

#[derive(Default)]
struct Summary {
    signs: Vec<Sign>,
    /// The last release of a type that was removed.
    until: Option<Release>,
    offers: Vec<Name>,
    needs: Vec<Name>,
}

impl Assets {
    /// The sign of the latest release in the files that a world reaches, or that any does. A type that was removed
    /// overrules all later signs.
    pub(super) fn sign(&self, world: Option<&str>) -> Option<Sign> {
        let parents = Parents::new(&self.documents);
        let summaries: Vec<_> = self.documents.iter().map(|document| self.summary(document, &parents)).collect();
        let offers = summaries.iter().flat_map(|summary| summary.offers.iter().map(move |name| (name, summary)));
        let by_name: FxHashMap<_, _> = offers.collect();

        let ids = self.worlds().map(|asset| asset.id.as_str()).filter(|&id| world.is_none_or(|world| world == id));
        let mut open: Vec<_> = ids.map(|id| Name::Asset(AssetFolder::WorldStructures, id.to_lowercase())).collect();
        let (mut seen, mut reached) = (FxHashSet::default(), Vec::new());
        while let Some(name) = open.pop() {
            if let Some(&summary) = by_name.get(&name).filter(|&&summary| seen.insert(std::ptr::from_ref(summary))) {
                open.extend(summary.needs.iter().cloned());
                reached.push(summary);
            }
        }
        let until = reached.iter().filter_map(|summary| summary.until).min().unwrap_or(Release::NEWEST);
        let signs = reached.iter().flat_map(|summary| &summary.signs).filter(|sign| sign.release <= until);
        signs.rev().max_by_key(|sign| sign.release).cloned()
    }

    fn summary(&self, document: &Document, parents: &Parents) -> Summary {
        let mut summary =
            Summary { offers: vec![Name::Asset(document.folder, document.id.to_lowercase())], ..Summary::default() };
        let origin = |span| Origin::new(&document.file, span);
        if let Some(mut prepared) = self.prepare(document, parents, &mut Reader::new(&document.file, self.release)) {
            // How many objects are open, from the outermost skipped one inward.
            let mut skipped = 0;
            walk(document.folder.family(), &mut prepared.json, &mut |step, json| match step {
                Step::Enter(place) => {
                    skipped +=
                        usize::from(skipped > 0 || json.get("Skip").is_some_and(|it| it.value == Value::Bool(true)));
                    summary.enter(place, json, skipped > 0, &origin);
                }
                Step::Leave(_) => skipped = skipped.saturating_sub(1),
                Step::List { .. } => {}
            });
        }
        let folder = || format!("its place in `{}`", document.folder.name());
        summary.note(document.folder.since(), folder, || origin(Span::default()));
        summary
    }
}

impl Summary {
    /// A skipped node must load, so its type counts. Nothing else of it does.
    fn enter(&mut self, Place { family, spec }: Place, json: &Json, is_skipped: bool, origin: &dyn Fn(Span) -> Origin) {
        let text = |key| json.get(key).and_then(Json::as_str).filter(|text| !text.is_empty());
        self.note(spec.releases.first, || format!("the {family} `{}`", spec.name), || origin(json.span));
        self.until = self.until.into_iter().chain([spec.releases.last]).min();
        self.offers.extend(text("ExportAs").or(text("ExportName")).map(|name| Name::Export(family, name.to_owned())));
        if is_skipped {
            return;
        }
        for member in json.members() {
            if let Some(field) = spec.field(&member.key) {
                self.note(field.releases.first, || format!("the key `{}`", field.key), || origin(member.key_span));
            }
        }
        let import = if spec.name == "Imported" { text("Name") } else { text("Import").or(text("ImportName")) };
        self.needs.extend(import.map(|name| Name::Export(family, name.to_owned())));
        let biomes = ["DefaultBiome", "Biome"].into_iter().filter_map(text);
        self.needs.extend(biomes.map(|id| Name::Asset(AssetFolder::Biomes, id.to_lowercase())));
    }

    /// Keeps the first sign of each release.
    fn note(&mut self, release: Release, what: impl FnOnce() -> String, origin: impl FnOnce() -> Origin) {
        if release > Release::OLDEST && self.signs.iter().all(|sign| sign.release != release) {
            self.signs.push(Sign { release, what: what(), origin: origin() });
        }
    }
}
