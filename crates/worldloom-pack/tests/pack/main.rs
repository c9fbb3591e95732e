//! Reads small packs as users write them. One binary, so that it is linked once.

mod convert;
mod fuzz;
mod layouts;
mod limits;
mod loading;
mod loose;
mod prefabs;
mod registries;
mod releases;
mod saved;
mod shorthand;
mod soundness;

use std::io::Write;
use std::path::Path;

use worldloom_pack::{Assets, Dialect, GENERATOR, LoadOptions, Pack};

/// A pack in memory. Paths start at the generator's folder, or at the top of the pack if they begin with `/`.
fn pack(files: &[(&str, &str)]) -> Pack {
    let whole = |path: &str| path.strip_prefix('/').map_or_else(|| format!("{GENERATOR}/{path}"), str::to_owned);
    Pack::from_files("pack", files.iter().map(|(path, text)| (whole(path), text.as_bytes().to_vec())))
}

fn load(packs: impl IntoIterator<Item = Pack>) -> Assets {
    load_as(Dialect::Detect, packs)
}

fn load_as(dialect: Dialect, packs: impl IntoIterator<Item = Pack>) -> Assets {
    Assets::load(packs.into_iter().collect(), &LoadOptions { dialect, ..LoadOptions::default() })
}

fn codes(assets: &Assets) -> Vec<&'static str> {
    assets.diagnostics.iter().map(|diagnostic| diagnostic.code.as_str()).collect()
}

fn text(pack: &Pack, path: &str) -> String {
    String::from_utf8(pack.read(path, u64::MAX).unwrap()).unwrap()
}

fn write_files(folder: &Path, files: &[(&str, &str)]) {
    for (path, text) in files {
        std::fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        std::fs::write(folder.join(path), text).unwrap();
    }
}

/// A name that ends in `/` is a folder's own entry.
fn write_zip<'a>(path: &Path, entries: impl IntoIterator<Item = (impl AsRef<str>, &'a str)>) {
    let mut zip = zip::ZipWriter::new(std::io::BufWriter::new(std::fs::File::create(path).unwrap()));
    for (name, text) in entries {
        let method = if text.len() > 100 { zip::CompressionMethod::Deflated } else { zip::CompressionMethod::Stored };
        zip.start_file(name.as_ref(), zip::write::SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().flush().unwrap();
}

/// A prefab file with its anchor at the origin, and these further members.
fn prefab(members: &str) -> String {
    format!(r#"{{"version": 8, "anchorX": 0, "anchorY": 0, "anchorZ": 0, {members}}}"#)
}

const STONE: &str = r#"{"version": 8, "anchorX": 0, "anchorY": 0, "anchorZ": 0, "blocks": [{"x": 0, "y": 0, "z": 0, "name": "Stone"}]}"#;
const WORLD: &str = r#"{"Type": "NoiseRange", "DefaultBiome": "Meadow"}"#;
