fn main() {
    // The demo pack is embedded by a macro, which cannot tell Cargo about new files.
    println!("cargo::rerun-if-changed=demo");
}
