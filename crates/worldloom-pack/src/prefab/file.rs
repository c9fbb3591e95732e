//! Reads one prefab file, and says why if it is left out.

use std::sync::Arc;

use super::build::{build, child_path};
use super::format::File;
use super::rules::PrefabRules;
use super::{Prefab, PrefabList};
use crate::json::standardise_prefab;
use crate::registry::Migrations;
use crate::{Code, Diagnostic, Fix, Origin, Pack, SourceFile, Span, limits};

/// A prefab file of a pack.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Located {
    pub pack: usize,
    pub path: String,
    /// Its path below the prefab root.
    pub name: Arc<str>,
    pub size: u64,
}

impl Located {
    /// A list of at most one prefab.
    pub fn load(&self, pack: &Pack, migrations: &Migrations, rules: &PrefabRules) -> PrefabList {
        let mut list = PrefabList::default();
        let bytes = match pack.read(&self.path, limits::PREFAB_BYTES) {
            Ok(bytes) => bytes,
            Err(error) => {
                list.diagnostics.push(Diagnostic::unreadable(&pack.shown_path(&self.path), &error));
                return list;
            }
        };
        let (text, encoding, _) = encoding_rs::UTF_8.decode(&bytes);
        let at = |offset: usize| {
            let file = SourceFile::new(self.pack, self.path.clone(), pack.shown_path(&self.path), text.to_string());
            let start = text.floor_char_boundary(offset);
            Origin::new(&file, Span::from(start..start))
        };
        let has_mark = encoding_rs::Encoding::for_bom(&bytes).is_some();
        let parsed = match has_mark {
            true => Err((0, format!("it is {} with a byte-order mark, and must be UTF-8 without", encoding.name()))),
            false => self.parse(&text, migrations, rules).or_else(|mistake| {
                // The game also takes trailing commas, single quotes and bare keys here. They are rare, so they can be slow.
                let standard = (self.size <= limits::ASSET_BYTES).then(|| standardise_prefab(&text)).flatten();
                standard.and_then(|text| self.parse(&text, migrations, rules).ok()).ok_or(mistake)
            }),
        };
        match parsed {
            Ok((prefab, ignores_entities)) => {
                let mut warn = |message: String, effect: &str, help: String| {
                    list.diagnostics
                        .push(Diagnostic::warning(Code::InvalidPrefab, message).at(at(0)).effect(effect).help(help));
                };
                let mut states = prefab.palette.iter().filter_map(|block| block.state.as_deref());
                let old = PrefabRules::OLD_MARKER;
                if rules.marker != old && states.any(|state| child_path(state, 8, old).is_some()) {
                    let message = format!("in this release the `{old}` of `{}` marks nothing", self.name);
                    warn(message, "the game places no child prefab", format!("rename it to `{}`", rules.marker));
                }
                let binary = self
                    .path
                    .strip_suffix("prefab.json")
                    .filter(|_| rules.prefers_binary)
                    .map(|stem| format!("{stem}lpf"));
                if binary.is_some_and(|binary| pack.files(&binary).is_ok_and(|files| !files.is_empty())) {
                    let message = format!("an `.lpf` file lies beside `{}`", self.name);
                    warn(
                        message,
                        "the game reads that instead, and worldloom the JSON",
                        "remove it, unless both hold the same".into(),
                    );
                }
                list.prefabs.push(Arc::new(prefab));
                list.diagnostics.extend(ignores_entities.then(|| {
                    let message = format!("the entities of `{}` are left out, as its `version` is 1", self.name);
                    Diagnostic::warning(Code::InvalidPrefab, message).at(at(0)).help("save it again in the game")
                }));
            }
            Err((offset, why)) => {
                let message = format!("the prefab `{}` does not load: {why}", self.name);
                let warning = Diagnostic::warning(Code::InvalidPrefab, message).at(at(offset));
                let fix = has_mark.then(|| Fix { span: Span::default(), text: String::new() });
                list.diagnostics.push(Diagnostic { fix, ..warning.effect("the game leaves this file out") });
            }
        }
        list
    }

    /// The prefab and whether it has entities that cannot be read; or the offset of a mistake, and what it is.
    fn parse(
        &self,
        text: &str,
        migrations: &Migrations,
        rules: &PrefabRules,
    ) -> Result<(Prefab, bool), (usize, String)> {
        let file: File = serde_json::from_str(text).map_err(|error| mistake(text, &error))?;
        let mut prefab = build(self.name.clone(), &file, rules).map_err(|why| (0, why))?;
        for block in &mut prefab.palette {
            block.name = migrations.current_name(&block.name, file.block_id_version).to_owned();
        }
        Ok((prefab, file.version == 1 && !file.entities.is_empty()))
    }
}

/// The offset of a parser's error, and its cause in an author's words.
fn mistake(text: &str, error: &serde_json::Error) -> (usize, String) {
    let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let offset = line_start + error.column().saturating_sub(1);
    if matches!(text.get(offset..offset + 2), Some("//" | "/*")) {
        return (offset, "it has a comment, which a prefab may not".into());
    }
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    (offset, cause.replace("expected i32", "expected a whole number of 32 bits, with no point and no quotes"))
}
