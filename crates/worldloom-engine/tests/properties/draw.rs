//! Random nodes, from the declarations of their types. A type that is added there is drawn without a change here.

use std::collections::HashMap;

use fastrand::Rng;
use serde_json::{Value, json};
use worldloom_pack::Release;
use worldloom_pack::spec::{FamilySpec, FieldSpec, TypeSpec, ValueSpec};

use crate::{graphs, numbers, prefabs};

/// Each node names its family under this key, which the reader passes over.
pub const FAMILY_KEY: &str = "$Comment";

pub const TERRAIN_BLOCKS: [&str; 4] = ["Stone", "Soil", "Sand", "Empty"];
/// No terrain has a block that starts so.
pub const PROP_PREFIX: &str = "Prop_";
pub const PROP_BLOCKS: [&str; 5] = ["Prop_A", "Prop_B", "Prop_C", "Prop_D", "Empty"];

/// For each family, how deep it nests, and the types that give something of their own and so can end it.
const ENDS: [(&str, usize, &str); 20] = [
    ("density", 2, "SimplexNoise2D SimplexNoise3D SimplexNoise3D CellNoise2D CellNoise3D Constant YValue XValue Plane"),
    ("curve", 1, "Manual Manual DistanceExponential DistanceS"),
    ("vector provider", 2, "DensityGradient"),
    ("position provider", 2, "Mesh2D Mesh2D Mesh2D Mesh3D List"),
    ("material provider", 2, "Constant"),
    ("condition", 1, "GreaterThanCondition SmallerThanCondition"),
    ("tint provider", 2, "Constant"),
    ("environment provider", 2, "Constant"),
    ("assignments", 1, "Constant"),
    ("prop distribution", 2, "Assigned Constant"),
    ("prop", 2, "Box Column Prefab Prefab Density Cluster Cuboid Manual"),
    ("scanner", 2, "Origin ColumnLinear ColumnLinear ColumnLinear ColumnRandom"),
    ("pattern", 2, "BlockSet BlockSet BlockType Constant"),
    ("return type", 2, "Distance"),
    ("node action", 2, "ProximityConnector ProximityConnector Jitter2d Jitter3d ContentCopy"),
    ("edge action", 2, "Splitter Delete"),
    ("node selector", 2, "All Random ConnectionCount"),
    ("edge selector", 2, "All Random Length"),
    ("content predicate", 1, "Set"),
    ("content supplier", 1, "Constant"),
];

/// The densities that end a graph with what its caller knows.
const CONTEXT_READERS: [&str; 4] = ["Terrain", "Terrain", "DistanceToBiomeEdge", "CellWallDistance"];

const GENERATOR: &str = "graph generator";

pub struct Draw {
    pub rng: Rng,
    pub release: Release,
    /// How many densities may lie inside each other before one must end the graph.
    pub density_depth: usize,
    /// The chance that a number is an extreme one.
    pub wildness: f64,
    /// The family and type of the nodes that are being drawn, outermost first.
    open: Vec<(&'static str, &'static str)>,
    /// The family and name of the finished nodes that are exported. Only these are imported, so there is no cycle.
    exports: Vec<(&'static str, String)>,
    turns: HashMap<(&'static str, &'static str), u32>,
    /// Whether all nodes are to be ends.
    plain: bool,
}

/// The field that a value is for.
#[derive(Clone, Copy)]
pub struct Slot {
    pub family: &'static str,
    pub ty: &'static str,
    /// For a component of a vector, the key of the whole.
    pub key: &'static str,
    pub field: &'static FieldSpec,
}

impl Draw {
    pub fn new(release: Release, seed: u64) -> Self {
        let (open, exports, turns) = Default::default();
        Self { rng: Rng::with_seed(seed), release, density_depth: 2, wildness: 0.0, open, exports, turns, plain: false }
    }

    pub fn start_file(&mut self) {
        self.exports.clear();
    }

    pub fn chance(&mut self, chance: f64) -> bool {
        self.rng.f64() < chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    pub fn node(&mut self, family: &'static FamilySpec) -> Value {
        let ty = self.choose_type(family);
        self.node_of(family, ty)
    }

    fn node_of(&mut self, family: &'static FamilySpec, ty: &'static TypeSpec) -> Value {
        let takes_inputs = family.inputs
            && !ends_of(family)
                .chain(CONTEXT_READERS)
                .chain(["DistanceToGraphEdge", "Graph"])
                .any(|end| end == ty.name);
        self.open.push((family.name, ty.name));
        let mut node = if family.name == GENERATOR { graphs::generator(self) } else { self.record(ty, "") };
        if takes_inputs {
            let count = if ty.name.contains("Mix") { 3 } else { self.pick(&[1, 2, 2, 2, 3]) };
            node["Inputs"] = (0..count).map(|_| self.node(family)).collect();
        }
        self.open.pop();

        node[FAMILY_KEY] = family.name.into();
        if family.typed {
            node["Type"] = ty.name.into();
        }
        if family.skip && self.chance(0.015) {
            node["Skip"] = true.into();
        }
        if family.export && (ty.name == "Exported" || self.chance(0.15)) {
            let name = format!("Export{}", self.exports.len());
            node[family.export_key] = name.as_str().into();
            self.exports.push((family.name, name));
        }
        node
    }

    fn choose_type(&mut self, family: &'static FamilySpec) -> &'static TypeSpec {
        let mut types: Vec<_> = family.types_in(self.release).collect();
        let has_context = ["material provider", "assignments", "return type"].iter().any(|it| self.depth(it) > 0);
        let reads_context = family.name == "density" && self.chance(if has_context { 0.25 } else { 0.04 });
        let ends = if reads_context { CONTEXT_READERS.to_vec() } else { ends_of(family).collect() };
        let ends = match family.name {
            "density" if self.depth(GENERATOR) > 0 && self.chance(0.3) => vec!["DistanceToGraphEdge"],
            "vector provider" if self.depth(GENERATOR) > 0 => vec!["OpposedToGraphEdges", "Random", "Constant"],
            _ => ends,
        };
        // A graph inside another multiplies the size of a case.
        if self.depth(GENERATOR) > usize::from(self.chance(0.1)) {
            types.retain(|ty| ty.name != "Graph");
        }
        let ends: Vec<_> = ends.iter().filter_map(|&name| types.iter().copied().find(|ty| ty.name == name)).collect();
        let is_root = self.open.is_empty();
        if !ends.is_empty() && (self.must_end(family) || self.chance(if is_root { 0.1 } else { 0.35 })) {
            return self.pick(&ends);
        }
        if !self.exports.iter().any(|export| export.0 == family.name) && self.chance(0.7) {
            types.retain(|ty| ty.name != "Imported");
        }
        self.rng.shuffle(&mut types);
        // The type that has had the fewest turns often gets the next, so that a short run meets them all.
        if self.chance(0.7) {
            types.sort_by_key(|ty| self.turns.get(&(family.name, ty.name)).copied());
        }
        *self.turns.entry((family.name, types[0].name)).or_default() += 1;
        types[0]
    }

    /// Other families start afresh inside a graph.
    fn depth(&self, family: &str) -> usize {
        let own = self.open.iter().rev().take_while(|open| family == GENERATOR || open.0 != GENERATOR);
        own.filter(|open| open.0 == family).count()
    }

    fn must_end(&self, family: &FamilySpec) -> bool {
        let deepest = match family.name {
            // A density that filters the points of another is evaluated very often.
            "density" if self.depth("position provider") > 0 => 1,
            "density" if self.depth(GENERATOR) > 0 => 2,
            "density" => self.density_depth,
            name => ENDS.iter().find(|ends| ends.0 == name).map_or(2, |ends| ends.1),
        };
        self.plain || self.depth(family.name) >= deepest
    }

    fn record(&mut self, spec: &'static TypeSpec, outer_key: &'static str) -> Value {
        let (family, ty) = self.open.last().copied().unwrap_or_default();
        let mut record = json!({});
        for field in spec.fields_in(self.release) {
            let is_component = ["X", "Y", "Z"].contains(&field.key) && spec.field("X").is_some();
            let slot = Slot { family, ty, key: if is_component { outer_key } else { field.key }, field };
            let is_too_deep = self.depth(family) > 5 && matches!(field.value, ValueSpec::Node(_));
            let is_optional = field.key.ends_with("Mask") || field.key == "SolidRotation";
            if !is_too_deep && !self.chance(if is_optional { 0.6 } else { 0.015 }) {
                record[field.key] = self.value(&field.value, slot);
            }
        }
        numbers::sort_ends(&mut record);
        record
    }

    fn value(&mut self, spec: &ValueSpec, slot: Slot) -> Value {
        match *spec {
            ValueSpec::Boolean => self.chance(chance_of_true(slot.key)).into(),
            ValueSpec::Integer => numbers::integer(self, slot).into(),
            ValueSpec::Number | ValueSpec::Float => numbers::decimal(self, slot),
            ValueSpec::Text => self.text(slot).into(),
            ValueSpec::Colour => format!("#{:06x}", self.rng.u32(..1 << 24)).into(),
            ValueSpec::Choice(_) if slot.key == "MoldingDirection" => self.pick(&["NONE", "NONE", "DOWN", "UP"]).into(),
            ValueSpec::Choice(choice) => choice.spellings().nth(self.rng.usize(..choice.names.len())).into(),
            ValueSpec::List(item) => {
                let counts: &[_] = if slot.key.ends_with("Content") { &[1, 1, 1, 2] } else { &[1, 2, 2, 3] };
                let count = if self.chance(0.03) { 0 } else { self.pick(counts) };
                (0..count).map(|_| self.value(item, slot)).collect()
            }
            ValueSpec::Nullable(_) if self.chance(0.05) => Value::Null,
            ValueSpec::Nullable(value) => self.value(value, slot),
            ValueSpec::Record(record) => self.record(record(), slot.key),
            ValueSpec::Node(family) if slot.key == "ColumnProp" && self.chance(0.8) => self.column(family()),
            ValueSpec::Node(family) if slot.key == "Density" && slot.ty == "Density" && self.chance(0.6) => {
                json!({"Type": "Anchor", "Inputs": [self.node(family())]})
            }
            ValueSpec::Node(family) if self.suits_a_node(slot) => graphs::around_the_node(self, family()),
            ValueSpec::Node(family) | ValueSpec::Reference(family) => self.node(family()),
        }
    }

    /// Most entries of a content get a node that is sure to show. A spawner always does, or it would make hundreds.
    fn suits_a_node(&mut self, slot: Slot) -> bool {
        match slot.key {
            "Positions" if slot.ty == "Spawner" => true,
            "Density" | "Positions" | "PropDistribution" => slot.family == "graph content" && self.chance(0.7),
            _ => false,
        }
    }

    /// A prop that a `Cluster` can use.
    fn column(&mut self, props: &'static FamilySpec) -> Value {
        let outer = std::mem::replace(&mut self.plain, true);
        let column = self.node_of(props, &props.types[props.type_index("Column").unwrap()]);
        self.plain = outer;
        column
    }

    fn text(&mut self, slot: Slot) -> String {
        let is_compared = ["pattern", "block mask"].contains(&slot.family) || slot.ty == "PondFiller";
        let choices: &[&str] = match slot.key {
            "Name" if slot.ty == "Imported" => return self.import(slot.family),
            "Import" | "ImportName" if self.chance(0.2) => return self.import(slot.family),
            "Import" | "ImportName" => &[""],
            "Name" | "Connections" if slot.family == "graph pass" => &["A", "B", "C"],
            "ContentLayer" => &["A", "A", "A", "A", "A", "A", "A", "B"],
            "Name" => &["Spots"],
            "Solid" if is_compared => &["Stone", "Stone", "Soil", "Empty", "Empty", "Empty", "Prop_A"],
            "Solid" if self.depth("prop") > 0 => &PROP_BLOCKS,
            "Solid" => &TERRAIN_BLOCKS,
            "Fluid" => &["", "", "", "", "", "", "", "Water"],
            "Path" => &prefabs::PATHS,
            "CaseState" => &["Default", "Other"],
            key if key.contains("BaseHeight") || key == "BedName" => &["Base", "Base", ""],
            _ => &["A", "B", "C"],
        };
        self.pick(choices).to_owned()
    }

    fn import(&mut self, family: &str) -> String {
        let names: Vec<_> = self.exports.iter().filter(|export| export.0 == family).collect();
        self.rng.choice(names).map(|export| export.1.clone()).unwrap_or_default()
    }
}

fn ends_of(family: &FamilySpec) -> impl Iterator<Item = &'static str> {
    ENDS.iter().filter(|ends| ends.0 == family.name).flat_map(|ends| ends.2.split(' '))
}

/// Leans towards whichever lets props land.
fn chance_of_true(key: &str) -> f64 {
    match key {
        "Value" | "Inclusive" | "LoadEntities" => 0.85,
        "RelativeToPosition" => 0.25,
        "LegacyPath" => 0.02,
        _ => 0.5,
    }
}
