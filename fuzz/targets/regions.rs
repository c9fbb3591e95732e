//! Any bytes as a region file.

#![no_main]

use std::fs;

use worldloom_save::{Reader, WorldFolder};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("chunks")).unwrap();
    fs::write(folder.path().join("chunks/0.0.region.bin"), bytes).unwrap();
    let reader = Reader::new(WorldFolder::new(folder.path()).unwrap()).unwrap();
    reader.survey(|_| true).unwrap().in_rows().for_each(|chunk| _ = reader.chunk(chunk));
});
