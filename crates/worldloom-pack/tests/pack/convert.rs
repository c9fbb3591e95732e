//! Writing a pack in the game's form.

use worldloom_pack::{Dialect, Pack};

use crate::{STONE, codes, load, load_as, pack, text};

const BOXES: &str = r#"{"Type": "Constant", "Prop": {"Type": "Union", "Props": {
    "odd": {"Type": "Box", "Range": {"X": 7, "Y": 3, "Z": 3}, "Material": {"Solid": "A"}},
    "even {": {"Type": "Box", "Range": {"X": 2, "Y": 1, "Z": 2}, "Material": {"Solid": "B"}}}}}"#;

#[test]
fn the_rest_of_the_pack_is_kept_and_a_second_run_changes_nothing() {
    let kept = [
        ("/manifest.json", r#"{"Name":"A"}"#),
        ("/Server/Prefabs/A.json", STONE),
        ("/Server/HytaleGenerator/Density/A.json", "{\t\"Type\":\"Abs\"}\r\n"),
    ];
    let converted = load([pack(&[&kept[..], &[("Assignments/A.json", BOXES)]].concat())]).convert().unwrap();
    assert_eq!(converted.rewritten, ["Server/HytaleGenerator/Assignments/A.json"]);
    assert_eq!(converted.pack.files("").unwrap().len(), 5);
    for (path, content) in kept {
        assert_eq!(text(&converted.pack, &path[1..]), content);
    }
    for dialect in [Dialect::Strict, Dialect::Detect, Dialect::Shorthand] {
        let again = load_as(dialect, [converted.pack.clone()]);
        assert_eq!((codes(&again), again.convert().unwrap().rewritten), (vec![], vec![]));
    }
}

#[test]
fn what_only_worldloom_reads_is_mended() {
    let loose =
        "\u{feff}{\"Type\": \"SimplexNoise2D\", // hills\n \"Octaves\": 2.0, \"Scale\": \"40\", \"Lacunarity\": +.5,}";
    let converted = load([pack(&[("Density/A.json", loose)])]).convert().unwrap().pack;
    let expected =
        "{\n  \"Type\": \"SimplexNoise2D\",\n  \"Octaves\": 2,\n  \"Scale\": 40,\n  \"Lacunarity\": 0.5\n}\n";
    assert_eq!(text(&converted, "Server/HytaleGenerator/Density/A.json"), expected);
}

#[test]
fn a_broken_file_stops_it() {
    let mistakes = load([pack(&[("Density/A.json", r#"{"Type": "Nope"}"#)])]).convert().err().unwrap();
    assert_eq!(mistakes[0].code.as_str(), "unknown-type");
}

#[test]
fn what_a_file_inherits_is_written_out() {
    let parent = r#"{"Type": "SimplexNoise2D", "Amplitude": 2}"#;
    let files = [("Density/A.json", parent), ("Density/B.json", r#"{"Parent": "A", "Scale": 3}"#)];
    let converted = load_as(Dialect::Shorthand, [pack(&files)]).convert().unwrap().pack;
    assert_eq!(
        text(&converted, "Server/HytaleGenerator/Density/B.json"),
        "{ \"Scale\": 3, \"Type\": \"SimplexNoise2D\" }\n"
    );
}

#[test]
fn an_archive_keeps_the_order_of_prefabs_and_a_folder_warns() {
    let scratch = tempfile::tempdir().unwrap();
    let path = |name| scratch.path().join(name);
    crate::write_zip(
        &path("in.zip"),
        ["a", "s/b", "c", "s/a"].map(|name| (format!("Server/Prefabs/{name}.json"), STONE)),
    );
    let source = Pack::open(&path("in.zip")).unwrap();
    assert!(source.write(&path("new/out.zip")).unwrap().is_none());
    assert_eq!(Pack::open(&path("new/out.zip")).unwrap().files("").unwrap(), source.files("").unwrap());
    assert_eq!(source.write(&path("out")).unwrap().unwrap().code.as_str(), "prefab-order");
}

#[test]
fn nothing_is_replaced_or_half_written() {
    let scratch = tempfile::tempdir().unwrap();
    let count = || scratch.path().read_dir().unwrap().count();
    let escaping = pack(&[("/A.json", "{}"), ("/Z/../../B.json", "{}")]);
    assert!(escaping.write(&scratch.path().join("out")).is_err() && count() == 0);
    pack(&[("/A.json", "first"), ("/.git/HEAD", "")]).write(scratch.path()).unwrap();
    assert!(pack(&[("/A.json", "second")]).write(scratch.path()).unwrap_err().message.contains("exists"));
    assert_eq!((count(), &*std::fs::read_to_string(scratch.path().join("A.json")).unwrap()), (1, "first"));
}
