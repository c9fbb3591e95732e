//! `worldloom render`, judged by the pixels of small worlds.

mod files;
mod loose;
mod views;

use std::fs;
use std::io::Cursor;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

type Pixel = [u8; 4];

/// A working folder.
struct Desk(TempDir);

struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<Pixel>,
    report: Value,
    warnings: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a pack `pack`, whose world has one biome.
    fn with_biome(biome: Value) -> Self {
        let desk = Self::new();
        desk.asset("Biomes/Only", biome);
        desk.asset("WorldStructures/World", json!({ "Type": "NoiseRange", "DefaultBiome": "Only" }));
        desk
    }

    fn asset(&self, path: &str, json: Value) {
        self.write(&format!("pack/Server/HytaleGenerator/{path}.json"), json.to_string());
    }

    fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// The exit status, standard output and standard error.
    fn run(&self, arguments: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_worldloom"));
        let output = command.current_dir(&self.0).arg("render").args(arguments.split(' ')).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code().unwrap(), out, err)
    }

    fn draw(&self, arguments: &str) -> Picture {
        let (status, out, warnings) = self.run(&format!("{arguments} --out out.png --format json"));
        assert_eq!(status, 0, "{warnings}");
        let file = Cursor::new(fs::read(self.0.path().join("out.png")).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        let (pixels, report) = (bytes.as_chunks().0.to_vec(), serde_json::from_str::<Value>(&out).unwrap());
        assert_eq!([&report["width"], &report["height"]], [frame.width, frame.height]);
        Picture { width: frame.width as usize, height: frame.height as usize, pixels, report, warnings }
    }
}

impl Picture {
    fn at(&self, x: usize, y: usize) -> Pixel {
        self.pixels[y * self.width + x]
    }

    /// The share of all pixels that pass a test.
    fn share(&self, test: fn(Pixel) -> bool) -> f64 {
        self.pixels.iter().filter(|&&pixel| test(pixel)).count() as f64 / self.pixels.len() as f64
    }
}

fn brightness([red, green, blue, _]: Pixel) -> u32 {
    u32::from(red) + u32::from(green) + u32::from(blue)
}

fn is_red([red, green, blue, _]: Pixel) -> bool {
    red / 3 * 2 > green.max(blue)
}

fn is_blue([red, green, blue, _]: Pixel) -> bool {
    blue > green && blue / 3 * 2 > red
}

/// Ground whose first free block is at `height + rise · x`.
fn slope(height: i32, rise: f64) -> Value {
    let constant = |value: f64| json!({ "Type": "Constant", "Value": value });
    json!({ "Type": "Sum", "Inputs": [
        constant(height.into()),
        { "Type": "Multiplier", "Inputs": [constant(rise), { "Type": "XValue" }] },
        { "Type": "Inverter", "Inputs": [{ "Type": "YValue" }] },
    ] })
}

/// Of one block, with a red tint, and with water below y = 40.
fn biome(density: Value, block: &str) -> Value {
    let water = json!({ "Type": "Constant", "Material": { "Fluid": "Water_Source" } });
    json!({
        "Terrain": { "Type": "DAOTerrain", "Density": density },
        "MaterialProvider": {
            "Type": "Solidity",
            "Solid": { "Type": "Constant", "Material": { "Solid": block } },
            "Empty": { "Type": "SimpleHorizontal", "BottomY": 0, "TopY": 40, "Material": water },
        },
        "TintProvider": { "Type": "Constant", "Color": "#e01010" },
    })
}
