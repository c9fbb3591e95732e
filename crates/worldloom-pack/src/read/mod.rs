//! JSON to typed nodes. Reading goes on after a mistake, with the default in its place, so one run finds them all.

mod any;
mod node;
mod object;
mod releases;
mod values;

use std::sync::Arc;

pub use any::{AnyNode, Visit};
pub use node::{Child, Export, Node, NodeData};
pub use object::EDITOR_KEYS;
pub(crate) use values::loose_number;
pub use values::{Given, Nullable};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::spec::{ChoiceSpec, FamilySpec, FieldSpec, TypeSpec, ValueSpec};
use crate::{Code, Diagnostic, Json, Origin, Release, SourceFile, Span, Value, limits};

/// A Rust type that a field can have.
pub trait Field: Sized {
    const VALUE: ValueSpec;

    /// Gives nothing after reporting a mistake.
    fn read(json: &Json, reader: &mut Reader) -> Option<Self>;

    /// The value as JSON, to describe a default.
    fn to_json(&self) -> Option<serde_json::Value> {
        None
    }

    /// Visits the outermost nodes in a value that stands at `_key`.
    fn each_node<'a>(&'a self, _key: &'static str, _visit: &mut Visit<'a, '_>) {}

    /// The number that a field's limits apply to.
    fn number(&self) -> Option<f64> {
        None
    }
}

/// An object without a `Type`. Derived.
pub trait Record: Default {
    const SPEC: &'static TypeSpec;

    /// With every field at its default.
    fn blank(release: Release) -> Self;

    fn read_field(&mut self, spec: &FieldSpec, json: &Json, reader: &mut Reader);
}

/// The node types that can stand in one kind of place. Derived.
pub trait Family: Sized + Send + Sync + 'static {
    const FAMILY: &'static FamilySpec;

    /// A node of that type with every field at its default.
    fn blank(type_index: usize, release: Release) -> Option<Self>;

    fn type_index(&self) -> usize;

    /// The `Name` of an `Imported`.
    fn imported_name(&self) -> Option<&str>;

    /// Visits the nodes in its fields.
    fn each_child<'a>(&'a self, visit: &mut Visit<'a, '_>);

    fn read_field(&mut self, spec: &FieldSpec, json: &Json, reader: &mut Reader);

    fn type_name(&self) -> &'static str {
        Self::FAMILY.types[self.type_index()].name
    }
}

/// Reads the nodes of one file, and collects what it finds on the way.
pub struct Reader {
    pub release: Release,
    pub diagnostics: Vec<Diagnostic>,
    /// In the order of their closing braces.
    pub exports: Vec<Export>,
    /// Those inside inline biomes, which the game reads after all world structures of the pack.
    pub inline_exports: Vec<Export>,
    file: Arc<SourceFile>,
    /// The top object of the asset being read, where `Parent` and `Tags` may stand.
    top: Span,
    label: Option<Arc<str>>,
    /// The `null`s met in the nodes that are still open.
    nulls: Vec<Origin>,
    /// The numbers that the game would refuse, each as it should be written.
    pub(crate) respelled: FxHashMap<Span, String>,
    /// Whether a type or key of a later release was met.
    pub(crate) met_later_part: bool,
    reported: FxHashSet<Code>,
}

impl Reader {
    pub fn new(file: &Arc<SourceFile>, release: Release) -> Self {
        Self {
            release,
            diagnostics: Vec::new(),
            exports: Vec::new(),
            inline_exports: Vec::new(),
            file: file.clone(),
            top: Span::default(),
            label: None,
            nulls: Vec::new(),
            respelled: FxHashMap::default(),
            met_later_part: false,
            reported: FxHashSet::default(),
        }
    }

    /// A reader of the same file, whose findings can be thrown away.
    pub(crate) fn scratch(&self) -> Self {
        Self::new(&self.file, self.release)
    }

    /// Reads the top object of a file, or an inline biome.
    pub fn read_asset<T: Field>(&mut self, json: &Json) -> Option<T> {
        if json.value == Value::Null {
            return self.wrong_kind(json, "an object");
        }
        let outer = std::mem::replace(&mut self.top, json.span);
        let asset = T::read(json, self);
        self.top = outer;
        asset
    }

    pub(crate) fn read_into<T: Field>(
        &mut self,
        field: &mut T,
        spec: &FieldSpec,
        json: &Json,
        check: fn(&T) -> Result<(), String>,
    ) {
        let Some(value) = T::read(json, self) else { return };
        let verdict = match value.number() {
            Some(number) if !spec.limits.allow(number) => Err(format!("must be {}, not {number}", spec.limits)),
            _ => check(&value),
        };
        match verdict {
            Ok(()) => *field = value,
            Err(why) => self.refuse(json.span, Diagnostic::error(Code::InvalidValue, format!("`{}` {why}", spec.key))),
        }
    }

    pub(crate) fn read_choice(&mut self, spec: ChoiceSpec, json: &Json) -> Option<usize> {
        let text = String::read(json, self)?;
        let index = spec.index_of(&text);
        if index.is_none() {
            let choices: Vec<_> = spec.spellings().map(|choice| format!("`{choice}`")).collect();
            let error = Diagnostic::error(Code::InvalidValue, format!("`{text}` is not one of the choices here"));
            self.refuse(json.span, error.help(format!("write one of {}", choices.join(", "))));
        }
        index
    }

    pub(crate) fn origin(&self, span: Span) -> Origin {
        Origin { file: self.file.clone(), span, label: self.label.clone() }
    }

    /// Whether a finding of this kind would be kept.
    fn has_room(&self, code: Code) -> bool {
        self.diagnostics.len() < limits::FINDINGS || !self.reported.contains(&code)
    }

    pub(crate) fn report(&mut self, span: Span, diagnostic: Diagnostic) {
        if self.has_room(diagnostic.code) {
            self.reported.insert(diagnostic.code);
            self.diagnostics.push(diagnostic.at(self.origin(span)));
        }
    }

    pub(crate) fn refuse(&mut self, span: Span, error: Diagnostic) {
        self.report(span, error.effect("the game refuses the file"));
    }

    /// For a value whose meaning is plain, but which the game takes only as `proper`.
    fn respell(&mut self, json: &Json, rule: &str, proper: String) {
        let written = self.file.text.get(json.span.range()).unwrap_or_default();
        let error = Diagnostic::error(Code::LooseJson, format!("the game cannot read `{written}` here: {rule}"));
        self.refuse(json.span, error.help(format!("write `{proper}`")).fix(json.span, &proper));
        self.respelled.insert(json.span, proper);
    }

    pub(crate) fn wrong_kind<T>(&mut self, json: &Json, wanted: &str) -> Option<T> {
        self.refuse(json.span, Diagnostic::error(Code::WrongKind, format!("expected {wanted}, found {}", json.kind())));
        None
    }

    /// For a string, array or object: there the game loads a `null`, and fails only if it builds the node.
    fn null_or_wrong_kind<T>(&mut self, json: &Json, wanted: &str) -> Option<T> {
        if json.value != Value::Null {
            return self.wrong_kind(json, wanted);
        }
        self.nulls.push(self.origin(json.span));
        None
    }
}
