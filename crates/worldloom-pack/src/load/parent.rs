//! `Parent`. Quirk: it passes on each `Type` and the parts of vectors, and no other field (`pack-parent`).

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{AssetFolder, Document};
use crate::spec::{FamilySpec, TypeSpec, ValueSpec};
use crate::{Code, Diagnostic, Json, Origin, SourceFile, Value, deeper, limits};

/// Finds the assets that others name as their parents.
pub(crate) struct Parents<'a> {
    documents: &'a [Document],
    /// By folder and lower-case id, in the order of reading.
    by_id: FxHashMap<(AssetFolder, String), Vec<&'a Document>>,
}

impl<'a> Parents<'a> {
    pub fn new(documents: &'a [Document]) -> Self {
        let mut by_id: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for document in documents {
            by_id.entry((document.folder, document.id.to_lowercase())).or_default().push(document);
        }
        Self { documents, by_id }
    }

    /// Writes what a file and its inline biomes inherit into its tree.
    pub fn inherit(&self, document: &Document, json: &mut Json, diagnostics: &mut Vec<Diagnostic>) {
        self.inherit_asset(document, json, diagnostics);
        if document.folder != AssetFolder::WorldStructures {
            return;
        }
        let inline = Document { folder: AssetFolder::Biomes, id: String::new(), ..document.clone() };
        if let Some(biome) = json.get_mut("DefaultBiome") {
            self.inherit_asset(&inline, biome, diagnostics);
        }
        let ranges = json.get_mut("Biomes").map(Json::children_mut).unwrap_or_default();
        for biome in ranges.into_iter().filter_map(|range| range.get_mut("Biome")) {
            self.inherit_asset(&inline, biome, diagnostics);
        }
    }

    fn inherit_asset(&self, document: &Document, json: &mut Json, diagnostics: &mut Vec<Diagnostic>) {
        let Some(written) = json.get("Parent").filter(|parent| parent.value != Value::Null) else { return };
        let origin = Origin::new(&document.file, written.span);
        match self.resolved_parent(document, written, &mut vec![document.clone()]) {
            Ok(parent) => {
                let warning = Diagnostic::warning(Code::Parent, "`Parent` inherits no fields").at(origin);
                let warning = warning.effect("the game passes on only each node's `Type`, and the parts of vectors");
                diagnostics.push(warning.help("write the fields out, or share nodes with `ExportAs` and `Imported`"));
                Heir { file: &document.file, diagnostics }.node(document.folder.family(), json, Some(&parent));
            }
            Err(error) => diagnostics.push(error.at(origin).effect("the game refuses the file")),
        }
    }

    /// The tree of a parent, with all that it inherits itself.
    fn resolved_parent(&self, child: &Document, written: &Json, chain: &mut Vec<Document>) -> Result<Json, Diagnostic> {
        let Some(name) = written.as_str() else {
            return Err(Diagnostic::error(Code::WrongKind, format!("expected an id, found {}", written.kind())));
        };
        let parent = self.find(child, name)?;
        let is_cycle = chain.iter().any(|link| Arc::ptr_eq(&link.file, &parent.file));
        chain.push(parent.clone());
        if is_cycle {
            let ids: Vec<_> = chain.iter().map(|link| link.id.as_str()).collect();
            return Err(Diagnostic::error(
                Code::Cycle,
                format!("`Parent` goes round in a circle: {}", ids.join(" → ")),
            ));
        }
        if chain.len() > limits::PARENTS {
            let message = format!("this chain of parents is longer than worldloom's limit of {}", limits::PARENTS);
            return Err(Diagnostic::error(Code::Limit, message));
        }
        let broken =
            || Diagnostic::error(Code::UnknownParent, format!("the parent `{}` is broken", parent.file.shown_path));
        let mut tree = parent.file.tree().ok_or_else(broken)?.clone();
        if let Some(written) = tree.get("Parent").filter(|parent| parent.value != Value::Null) {
            let grandparent = self.resolved_parent(parent, written, chain)?;
            // The parent's own mistakes are reported when it is read.
            let mut heir = Heir { file: &parent.file, diagnostics: &mut Vec::new() };
            heir.node(parent.folder.family(), &mut tree, Some(&grandparent));
        }
        Ok(tree)
    }

    fn find(&self, child: &Document, name: &str) -> Result<&'a Document, Diagnostic> {
        let id = if name == "super" { &child.id } else { name };
        let is_inline = child.id.is_empty();
        let fits = |other: &&Document| {
            other.file.pack < child.file.pack
                || other.file.pack == child.file.pack && name != "super" && (other.id == name || is_inline)
        };
        let namesakes = self.by_id.get(&(child.folder, id.to_lowercase())).into_iter().flatten();
        namesakes.copied().rfind(fits).ok_or_else(|| {
            let (folder, packs) = (child.folder.name(), if name == "super" { "an" } else { "this or an" });
            let known = self.documents.iter().filter(|other| other.folder == child.folder && other.id != id);
            Diagnostic::error(Code::UnknownParent, format!("there is no `{id}` in `{folder}` of {packs} earlier pack"))
                .did_you_mean(id, known.map(|other| other.id.as_str()))
        })
    }
}

/// Walks a child beside its parent. A parent's value of `None` is one that it left at its default.
struct Heir<'a> {
    file: &'a Arc<SourceFile>,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl Heir<'_> {
    fn node(&mut self, family: &FamilySpec, json: &mut Json, parent: Option<&Json>) {
        if !family.typed {
            return self.fields(&family.types[0], json, parent);
        }
        let inherited = parent.map_or_else(|| default_type(family), |parent| parent.type_name());
        let Some(inherited) = inherited else { return };
        if json.get("Type").is_none() {
            json.set("Type", inherited);
        }
        let Some(spec) = family.type_of(json) else { return };
        if spec.name == inherited {
            return self.fields(spec, json, parent);
        }
        let holds_object = |key| json.get(key).is_some_and(Json::is_object);
        if let Some(field) = spec.fields.iter().find(|field| holds_object(field.key)) {
            let message =
                format!("the parent has a `{inherited}` here, so this `{}` cannot have `{}`", spec.name, field.key);
            let error = Diagnostic::error(Code::ParentType, message).at(Origin::new(self.file, json.span));
            self.diagnostics.push(error.effect("the game refuses the file").help("remove `Parent`"));
        }
    }

    fn fields(&mut self, spec: &TypeSpec, json: &mut Json, parent: Option<&Json>) {
        for field in spec.fields {
            let Some(value) = json.get_mut(field.key).filter(|value| value.is_object()) else { continue };
            let inherited = parent.and_then(|parent| parent.get(field.key));
            match field.value {
                ValueSpec::Node(family) => deeper(|| self.node(family(), value, inherited)),
                ValueSpec::Record(record) if record().field("X").is_some() => {
                    inherit_vector(value, inherited, (field.default)().unwrap_or_default());
                }
                ValueSpec::Record(record) => self.fields(record(), value, inherited),
                _ => {}
            }
        }
    }
}

fn inherit_vector(vector: &mut Json, parent: Option<&Json>, default: serde_json::Value) {
    for axis in ["X", "Y", "Z"] {
        let inherited = match parent {
            Some(parent) => parent.get(axis).map(|part| part.value.clone()),
            None => default.get(axis).map(|part| Value::Number(part.to_string())),
        };
        if let (None, Some(part)) = (vector.get(axis), inherited) {
            vector.put(axis, Json::new(part, vector.span));
        }
    }
}

/// The type of the node that the game puts where a key is left out.
fn default_type(family: &FamilySpec) -> Option<&'static str> {
    ["Constant", "DAOTerrain", "List", "Origin", "Static"].into_iter().find(|name| family.type_index(name).is_some())
}
