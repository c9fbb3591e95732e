//! Tells what a loose file holds from its type and fields.

use std::sync::Arc;

use super::{KINDS, LooseKind};
use crate::shorthand::{Rewriter, Step, walk};
use crate::spec::FamilySpec;
use crate::{Assets, Code, Diagnostic, Json, Origin, Reader, SourceFile};

type Candidate = (LooseKind, &'static str, &'static FamilySpec);

impl Assets {
    /// Gives nothing after adding a fatal diagnostic.
    pub(super) fn tell_kind(
        &self,
        file: &Arc<SourceFile>,
        json: &Json,
        found: &mut Vec<Diagnostic>,
    ) -> Option<LooseKind> {
        let origin = Origin::new(file, json.get("Type").unwrap_or(json).span);
        let fits = |family: &FamilySpec| {
            family.typed == json.get("Type").is_some()
                && family
                    .type_of(json)
                    .is_some_and(|spec| family.typed || spec.fields.iter().any(|field| json.get(field.key).is_some()))
        };
        let mut candidates: Vec<Candidate> = KINDS.into_iter().filter(|(_, _, family)| fits(family)).collect();
        if let (Some("Imported"), Some(name)) = (json.type_name(), json.get("Name").and_then(Json::as_str)) {
            candidates.retain(|(_, _, family)| self.exports.get(family.name).is_some_and(|all| all.contains_key(name)));
            if candidates.is_empty() {
                let message = format!("nothing exports `{name}`, so its kind is not known, and it is taken for a prop");
                let help = "name the pack that exports it before this file, or give the kind with `--as`";
                found.push(Diagnostic::note(Code::Preview, message).at(origin).help(help));
                return Some(LooseKind::Prop);
            }
        }
        let scores: Vec<_> = candidates.iter().map(|(_, _, family)| self.known_keys(family, file, json)).collect();
        let best = candidates.iter().zip(&scores).filter(|(_, score)| Some(*score) == scores.iter().max());
        let error = match best.map(|(candidate, _)| *candidate).collect::<Vec<_>>()[..] {
            [(kind, ..)] => return Some(kind),
            [] => unknown_kind(json),
            ref several => Diagnostic::error(Code::UnknownKind, "this file could hold several kinds of node")
                .help(format!("say which with `--as {}`", names(several))),
        };
        found.push(error.at(origin));
        None
    }

    /// How many of a tree's keys mean something if it is of this family.
    fn known_keys(&self, family: &'static FamilySpec, file: &Arc<SourceFile>, json: &Json) -> usize {
        let (mut json, mut count) = (json.clone(), 0);
        Rewriter::new(&mut Reader::new(file, self.release), &|_, _| true).rewrite(family, &mut json);
        walk(family, &mut json, &mut |step, json| {
            if let Step::Enter(place) = step {
                let is_known = |key| place.spec.field(key).is_some() || key == "Inputs" && place.family == "density";
                count += json.members().iter().filter(|member| is_known(&member.key)).count();
            }
        });
        count
    }
}

fn names(candidates: &[Candidate]) -> String {
    candidates.iter().map(|(_, name, _)| *name).collect::<Vec<_>>().join("|")
}

fn unknown_kind(json: &Json) -> Diagnostic {
    let error = |message: String| {
        let help = format!("a loose file is one of these kinds, which `--as` can name: {}", names(&KINDS));
        Diagnostic::error(Code::UnknownKind, message).help(help)
    };
    match json.type_name() {
        Some(name) => {
            let types = KINDS.iter().filter(|(_, _, family)| family.typed).flat_map(|(_, _, family)| family.types);
            error(format!("nothing that can be previewed has the type `{name}`"))
                .did_you_mean(name, types.map(|spec| spec.name))
        }
        None if json.get("anchorX").is_some() => error("this file is a prefab".into())
            .help("to see it, name it in the `WeightedPrefabPaths` of a `Prefab` prop"),
        None => error("this file has no `Type`, and no field of a biome or of an entry of `Props`".into()),
    }
}
