//! `worldloom export`: each format is read back and held to the world's blocks.
//!
//! The Khronos validator is an npm package, so it is run from `web/tests`.

use std::collections::BTreeSet;
use std::fs;
use std::io::Cursor;
use std::process::{Command, Output};

use dot_vox::SceneNode;
use serde_json::{Value, json};
use tempfile::TempDir;

/// A working folder.
struct Desk(TempDir);

impl Desk {
    /// With a pack `pack`, whose world has one biome.
    fn with_biome(biome: Value) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        let structure = json!({ "Type": "NoiseRange", "DefaultBiome": "Only" });
        for (path, json) in [("Biomes/Only.json", biome), ("WorldStructures/World.json", structure)] {
            let path = desk.0.path().join("pack/Server/HytaleGenerator").join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, json.to_string()).unwrap();
        }
        fs::create_dir(desk.0.path().join("pack/Server/Prefabs")).unwrap();
        desk
    }

    /// Stone below [`height`].
    fn with_slope() -> Self {
        let times = |factor: f64, axis: &str| json!({ "Type": "Multiplier", "Inputs": [{ "Type": "Constant", "Value": factor }, { "Type": axis }] });
        let level = json!({ "Type": "Constant", "Value": 250 });
        let terms = [level, times(1.0, "XValue"), times(-0.5, "ZValue"), times(-1.0, "YValue")];
        let stone = json!({ "Type": "Constant", "Material": { "Solid": "Rock_Stone" } });
        Self::with_biome(json!({
            "Terrain": { "Type": "DAOTerrain", "Density": { "Type": "Sum", "Inputs": terms } },
            "MaterialProvider": { "Type": "Solidity", "Solid": stone },
        }))
    }

    fn run(&self, arguments: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_worldloom"));
        command.current_dir(&self.0).args(arguments.split(' ')).output().unwrap()
    }

    #[track_caller]
    fn print(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn export(&self, arguments: &str, file: &str) -> Vec<u8> {
        self.print(&format!("export {arguments} --out {file}"));
        fs::read(self.0.path().join(file)).unwrap()
    }
}

/// The first free y of a column of the slope.
fn height(x: i32, z: i32) -> i32 {
    (250.0 + f64::from(x) - f64::from(z) / 2.0).ceil() as i32
}

#[test]
fn a_prefab_reads_back_to_the_same_blocks() {
    let prefab = json!({
        "Type": "Prefab",
        "WeightedPrefabPaths": [{ "Path": "Copy.prefab.json" }],
        "Directionality": { "Type": "Static", "Pattern": { "Type": "Constant", "Value": true } },
        "Scanner": { "Type": "Origin" },
    });
    let desk = Desk::with_biome(json!({
        "Terrain": { "Type": "DAOTerrain", "Density": { "Type": "Constant", "Value": -1 } },
        "Props": [{
            "Positions": { "Type": "List", "Positions": [{ "X": -64, "Y": 0, "Z": -32 }] },
            "Assignments": { "Type": "Constant", "Prop": prefab },
        }],
    }));
    desk.export("--area=-2,-1,2,1", "pack/Server/Prefabs/Copy.prefab.json");

    let blocks_and_fluids = |dump: String| -> Vec<String> {
        let columns = dump.lines().filter(|line| line.contains('|'));
        columns.map(|line| line.split('|').collect::<Vec<_>>()[1..3].join("|")).collect()
    };
    let [demo, copy] =
        ["dump", "dump pack"].map(|dump| blocks_and_fluids(desk.print(&format!("{dump} --area=-2,-1,2,1"))));
    assert_eq!((demo.len(), copy.len()), (2048, 2048));
    for wanted in ["Water", "Wood", ",r"] {
        assert!(demo.iter().any(|column| column.contains(wanted)), "the area has no {wanted}");
    }
    demo.iter().zip(&copy).for_each(|(demo, copy)| assert_eq!(demo, copy));
}

#[test]
fn a_height_map_has_each_column() {
    let file = Desk::with_slope().export("pack --area=-1,0,2,1", "heights.png");
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!((frame.width, frame.height, frame.bit_depth), (64, 32, png::BitDepth::Sixteen));
    let levels = bytes.as_chunks().0.iter().map(|&pair| i32::from(u16::from_be_bytes(pair)));
    assert!(levels.eq((0..32).flat_map(|z| (-32..32).map(move |x| 200 * height(x, z)))));
}

#[test]
fn voxel_models_fit_together() {
    let data = dot_vox::load_bytes(&Desk::with_slope().export("pack --chunk=0,0 --heights=10,319", "a.vox")).unwrap();
    assert_eq!(data.models.len(), 2);
    let mut voxels = BTreeSet::new();
    for node in &data.scenes {
        let SceneNode::Transform { frames, child, .. } = node else { continue };
        let SceneNode::Shape { models, .. } = &data.scenes[*child as usize] else { continue };
        let (middle, model) = (frames[0].position().unwrap(), &data.models[models[0].model_id as usize]);
        let place = |middle: i32, size: u32, own: u8| middle - size as i32 / 2 + i32::from(own);
        voxels.extend(model.voxels.iter().map(|it| {
            [
                place(middle.x, model.size.x, it.x),
                place(middle.y, model.size.y, it.y),
                place(middle.z, model.size.z, it.z),
            ]
        }));
    }
    let column = |x: i32, z: i32| (10..height(x, z)).map(move |y| [x - 16, 15 - z, y - 10]);
    assert!(voxels == (0..32).flat_map(|x| (0..32).flat_map(move |z| column(x, z))).collect());
}

#[test]
fn a_mesh_encloses_the_blocks() {
    let file = Desk::with_slope().export("pack --area=-1,0,2,9 --heights=100,240", "a.glb");
    let length = u32::from_le_bytes(file[12..16].try_into().unwrap()) as usize;
    let document: Value = serde_json::from_slice(&file[20..20 + length]).unwrap();
    let words = |accessor: &Value| {
        let view = &document["bufferViews"][accessor.as_u64().unwrap() as usize];
        let [start, size] = ["byteOffset", "byteLength"].map(|key| view[key].as_u64().unwrap() as usize);
        file[28 + length + start..][..size].as_chunks::<4>().0
    };
    let primitive = &document["meshes"][0]["primitives"][0];
    let corners = words(&primitive["attributes"]["POSITION"]).as_chunks::<3>().0;
    let corner =
        |index: [u8; 4]| corners[u32::from_le_bytes(index) as usize].map(|it| f64::from(f32::from_le_bytes(it)));

    // These add up to the volume only if no face is missing, doubled or turned inward.
    let cone = |triangle: &[[u8; 4]; 3]| {
        let [a, b, c] = triangle.map(corner).map(|corner| corner.map(|at| at + 1.0));
        (0..3).map(|i| a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3])).sum::<f64>()
    };
    let volume = words(&primitive["indices"]).as_chunks().0.iter().map(cone).sum::<f64>() / 6.0;
    let blocks: i32 = (-32..32).flat_map(|x| (0..288).map(move |z| height(x, z).clamp(100, 241) - 100)).sum();
    assert_eq!(volume, f64::from(blocks));
}

#[test]
fn a_wrong_call_writes_nothing() {
    let desk = Desk::with_slope();
    for (arguments, words) in [
        ("--out a.obj", ".prefab.json, .glb, .vox, .png"),
        ("--out a.glb --heights=9,3", "the lower comes first"),
        ("--out a.glb --heights=0,320", "from 0 to 319"),
        ("--out a.png --heights=0,9", "does not go with a height map"),
        ("--out a.vox --radius 5000", "export a smaller area"),
    ] {
        let output = desk.run(&format!("export pack {arguments}"));
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{arguments}");
    }
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 1);
}
