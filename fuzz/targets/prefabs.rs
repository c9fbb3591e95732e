#![no_main]

#[allow(dead_code)]
#[path = "../../crates/worldloom-pack/tests/pack/soundness.rs"]
mod soundness;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| soundness::prefab(bytes));
