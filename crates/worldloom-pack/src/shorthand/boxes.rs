//! A `Box` whose `Range` is its size. The game's box has odd sides only, so any other becomes a prefab.

use serde_json::json;

use super::Rewriter;
use crate::model::{BlockVector, Material};
use crate::read::Field;
use crate::{Code, Diagnostic, Json, Origin, seed_of_text};

/// A prefab that is full of one material, stands on its anchor and is centred on it.
#[derive(Clone)]
pub struct BoxPrefab {
    pub size: [i32; 3],
    pub material: Material,
    pub origin: Origin,
}

impl Rewriter<'_> {
    pub(super) fn size_box(&mut self, prop: &mut Json) {
        let size = self.peek::<BlockVector>(prop, "Range").to_array();
        if size.iter().any(|&side| side < 0) || is_converted(prop, size) {
            return;
        }
        self.changed = true;
        if size.contains(&0) {
            if let Some(range) = prop.get("Range") {
                let warning = Diagnostic::warning(Code::Omission, "a side of this `Box` is 0, so it places nothing");
                self.reader.report(range.span, warning.help("in shorthand `Range` is the size: one block is 1, 1, 1"));
            }
            prop.set("Skip", true);
        } else if size.iter().all(|side| side % 2 == 1) && size[0].max(size[2]) > 1 {
            let written = self.take::<BlockVector>(prop, "Range").1;
            let [x, y, z] = size.map(|side| side / 2);
            prop.put("Range", Json::made(json!({ "X": x, "Y": y, "Z": z }), written.span));
            let title = prop.get("$Title").and_then(Json::as_str).map(|title| format!("{title}, "));
            prop.set("$Title", title.unwrap_or_default() + &size_title(size.map(i64::from)));
        } else {
            self.make_prefab(prop, size);
        }
    }

    fn make_prefab(&mut self, prop: &mut Json, size: [i32; 3]) {
        self.take::<BlockVector>(prop, "Range");
        let (material, written) = self.take::<Material>(prop, "Material");
        let prefab = BoxPrefab { size, material, origin: self.reader.origin(prop.span) };
        prop.set("Type", "Prefab");
        prop.put("WeightedPrefabPaths", Json::made(json!([{ "Path": prefab.path() }]), written.span));
        if let Some(pattern) = prop.take("Pattern") {
            prop.put("Directionality", Json::made(json!({ "Type": "Static" }), pattern.span).with("Pattern", pattern));
        }
        self.boxes.push(prefab);
    }

    /// Reads a field and leaves its mistakes for later.
    fn peek<T: Field + Default>(&self, prop: &Json, key: &str) -> T {
        prop.get(key).and_then(|json| T::read(json, &mut self.reader.scratch())).unwrap_or_default()
    }

    /// Removes a field. The reader will not see it, so its mistakes are reported now.
    fn take<T: Field + Default>(&mut self, prop: &mut Json, key: &str) -> (T, Json) {
        let json = prop.take(key).unwrap_or_else(|| Json::made(json!({}), prop.span));
        (T::read(&json, self.reader).unwrap_or_default(), json)
    }
}

fn size_title([x, y, z]: [i64; 3]) -> String {
    format!("{x} x {y} x {z} blocks")
}

/// A converted box has its size in its title, so that its radii are never taken for a size again.
fn is_converted(prop: &Json, radii: [i32; 3]) -> bool {
    let size = size_title(radii.map(|radius| 2 * i64::from(radius) + 1));
    prop.get("$Title").and_then(Json::as_str).is_some_and(|title| title.rsplit(", ").next() == Some(&size))
}

impl BoxPrefab {
    /// Below the prefab root. Equal boxes share a file.
    pub fn path(&self) -> String {
        let Material { solid, fluid, .. } = &self.material;
        let letters = solid.chars().chain(fluid.chars()).filter(|c| c.is_ascii_alphanumeric() || *c == '_');
        let (name, [x, y, z]) = (letters.take(40).collect::<String>(), self.size);
        let hash = seed_of_text(&format!("{solid}/{fluid}/{}", self.rotation()));
        format!("Boxes/{x}x{y}x{z}_{name}_{hash:08x}.prefab.json")
    }

    pub fn blocks(&self) -> u64 {
        self.size.iter().fold(1, |product: u64, &side| product.saturating_mul(side as u64))
    }

    /// The file, with the fluid at this level if there is one.
    pub fn text(&self, level: u8) -> String {
        let Material { solid, fluid, .. } = &self.material;
        let block = match solid.as_str() {
            name if name.is_empty() || name.contains('|') => json!("Empty"),
            // In a prefab, whatever stands before the first `%` is a chance.
            name if name.contains('%') => json!(format!("100%{name}")),
            name => json!(name),
        };
        let blocks = self.cells(&format!(r#""name": {block}, "rotation": {}"#, self.rotation()));
        let fluids = (!fluid.is_empty()).then(|| self.cells(&format!(r#""name": {}, "level": {level}"#, json!(fluid))));
        let header = r#""version": 8, "blockIdVersion": 11, "anchorX": 0, "anchorY": 0, "anchorZ": 0"#;
        format!("{{\n  {header},\n  \"blocks\": [{blocks}],\n  \"fluids\": [{}]\n}}\n", fluids.unwrap_or_default())
    }

    fn cells(&self, content: &str) -> String {
        let [width, height, depth] = self.size;
        let centred = |side: i32| -(side / 2)..side - side / 2;
        let columns = centred(width).flat_map(|x| centred(depth).map(move |z| (x, z)));
        let cell = |x, y, z| format!("\n    {{ \"x\": {x}, \"y\": {y}, \"z\": {z}, {content} }}");
        columns.flat_map(|(x, z)| (0..height).map(move |y| cell(x, y, z))).collect::<Vec<_>>().join(",") + "\n  "
    }

    fn rotation(&self) -> u8 {
        let Material { solid, solid_rotation: turns, solid_bottom_up, .. } = &self.material;
        match turns.yaw as u8 + 4 * turns.pitch as u8 + 16 * turns.roll as u8 {
            _ if solid.is_empty() => 0,
            0 if *solid_bottom_up => 8,
            index => index,
        }
    }
}
