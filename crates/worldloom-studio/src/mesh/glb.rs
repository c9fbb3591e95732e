//! A mesh as binary glTF 2.0. It has no normals, for which glTF prescribes flat shading.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::{Mesh, Quad};

// glTF takes these numbers from OpenGL.
const UNSIGNED_SHORT: u32 = 5123;
const UNSIGNED_INT: u32 = 5125;
const FLOAT: u32 = 5126;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;

/// glTF's vertex colours are linear, and ours are sRGB.
static LINEAR: LazyLock<[u16; 256]> = LazyLock::new(|| {
    let linear = |level: f32| if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) };
    std::array::from_fn(|level| (linear(level as f32 / 255.0) * 65535.0).round() as u16)
});

#[derive(Default)]
struct Buffer {
    bytes: Vec<u8>,
    /// How many of them the views cover.
    described: usize,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl Mesh {
    pub fn glb(&self) -> Vec<u8> {
        let (mut buffer, mut materials, mut primitives) = (Buffer::default(), Vec::new(), Vec::new());
        for (quads, name, alpha) in [(&self.opaque, "Blocks", "OPAQUE"), (&self.translucent, "Fluids", "BLEND")] {
            if !quads.is_empty() {
                primitives.push(buffer.primitive(quads, materials.len()));
                materials
                    .push(json!({ "name": name, "alphaMode": alpha, "pbrMetallicRoughness": { "metallicFactor": 0 } }));
            }
        }
        let asset = json!({ "version": "2.0", "generator": "worldloom" });
        // The format allows no empty list.
        if primitives.is_empty() {
            return container(&json!({ "asset": asset, "scene": 0, "scenes": [{}] }), &[]);
        }
        let document = json!({
            "asset": asset,
            "scene": 0,
            "scenes": [{ "nodes": [0] }],
            "nodes": [{ "name": "World", "mesh": 0 }],
            "meshes": [{ "primitives": primitives }],
            "materials": materials,
            "accessors": buffer.accessors,
            "bufferViews": buffer.views,
            "buffers": [{ "byteLength": buffer.bytes.len() }],
        });
        container(&document, &buffer.bytes)
    }
}

impl Buffer {
    fn primitive(&mut self, quads: &[Quad], material: usize) -> Value {
        let (mut min, mut max, count) = ([f32::MAX; 3], [f32::MIN; 3], 4 * quads.len());
        for corner in quads.iter().flat_map(|quad| &quad.corners) {
            for axis in 0..3 {
                (min[axis], max[axis]) = (min[axis].min(corner[axis]), max[axis].max(corner[axis]));
                self.bytes.extend_from_slice(&corner[axis].to_le_bytes());
            }
        }
        let positions = json!({ "type": "VEC3", "componentType": FLOAT, "count": count, "min": min, "max": max });
        let positions = self.close(VERTICES, positions);

        let linear = &*LINEAR;
        for &[red, green, blue, alpha] in quads.iter().flat_map(|quad| &quad.colours) {
            let channels = [
                linear[usize::from(red)],
                linear[usize::from(green)],
                linear[usize::from(blue)],
                u16::from(alpha) * 257,
            ];
            self.bytes.extend_from_slice(channels.map(u16::to_le_bytes).as_flattened());
        }
        let colours = json!({ "type": "VEC4", "componentType": UNSIGNED_SHORT, "normalized": true, "count": count });
        let colours = self.close(VERTICES, colours);

        for first in (0..count as u32).step_by(4) {
            self.bytes
                .extend_from_slice([0, 1, 2, 0, 2, 3].map(|corner| (first + corner).to_le_bytes()).as_flattened());
        }
        let indices =
            self.close(INDICES, json!({ "type": "SCALAR", "componentType": UNSIGNED_INT, "count": 6 * quads.len() }));
        json!({ "attributes": { "POSITION": positions, "COLOR_0": colours }, "indices": indices, "material": material })
    }

    /// Describes the bytes that were added since the last call, and gives the accessor's index.
    fn close(&mut self, target: u32, mut accessor: Value) -> usize {
        let (start, index) = (std::mem::replace(&mut self.described, self.bytes.len()), self.views.len());
        self.views
            .push(json!({ "buffer": 0, "byteOffset": start, "byteLength": self.described - start, "target": target }));
        accessor["bufferView"] = index.into();
        self.accessors.push(accessor);
        index
    }
}

/// The length of `binary` is a multiple of 4.
fn container(document: &Value, binary: &[u8]) -> Vec<u8> {
    let mut text = document.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let chunks = [(b"JSON", &text[..]), (b"BIN\0", binary)].into_iter().filter(|(_, bytes)| !bytes.is_empty());
    let length = 12 + chunks.clone().map(|(_, bytes)| 8 + bytes.len()).sum::<usize>();
    let mut file = Vec::with_capacity(length);
    file.extend([*b"glTF", 2u32.to_le_bytes(), (length as u32).to_le_bytes()].as_flattened());
    for (kind, bytes) in chunks {
        file.extend([(bytes.len() as u32).to_le_bytes(), *kind].as_flattened());
        file.extend_from_slice(bytes);
    }
    file
}
