//! Files as editors and people really save them.

use worldloom_pack::model::Density;
use worldloom_pack::prefab::PrefabRoot;
use worldloom_pack::{Assets, Pack};
use worldloom_pack::{Json, Node, Reader, Release, model};

use crate::{codes, load, pack};

const CLEAN: &str =
    "{\n\"Type\": \"SimplexNoise2D\",\n\"Octaves\": 2,\n\"Scale\": 40.5,\n\"Seed\": \"é\",\n\"ExportAs\": \"N\"\n}\n";

fn read(bytes: impl Into<Vec<u8>>) -> Assets {
    load([Pack::from_files("pack", [("Server/HytaleGenerator/Density/A.json".to_owned(), bytes.into())])])
}

fn noise(assets: &Assets) -> String {
    format!("{:?}", assets.export::<Density>("N").unwrap().kind)
}

#[test]
fn what_the_game_refuses_reads_as_the_clean_file_and_has_a_fix() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{CLEAN}").encode_utf16().flat_map(bytes).collect();
    let edits = [
        ("{", "\u{feff}{"),
        ("2,", "2, // two\n /* and\n more */"),
        ("\"N\"", "\"N\","),
        (" 2,", " 2.0,"),
        (" 2,", " \"2\","),
        ("40.5", "\"40.5\""),
        (" 2,", "\u{a0}2,"),
    ];
    let edited = edits.map(|(old, new)| CLEAN.replace(old, new).into_bytes());
    for bytes in edited.into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        let assets = read(bytes);
        assert_eq!(noise(&assets), noise(&read(CLEAN)));
        assert!(!codes(&assets).is_empty() && codes(&assets).iter().all(|code| *code == "loose-json"));
        let mut mended = assets.documents()[0].file.text.clone();
        for fix in assets.diagnostics.iter().rev().map(|diagnostic| diagnostic.fix.as_ref().unwrap()) {
            mended.replace_range(fix.span.range(), &fix.text);
        }
        assert_eq!((noise(&read(&*mended)), codes(&read(mended))), (noise(&assets), vec![]));
    }
}

#[test]
fn what_the_game_accepts_has_no_finding() {
    for text in [CLEAN.replace('\n', "\r\n"), CLEAN.replace('\n', "\r"), CLEAN.replace(' ', "\u{2003}")] {
        assert_eq!((noise(&read(&*text)), codes(&read(text))), (noise(&read(CLEAN)), vec![]));
    }
}

#[test]
fn what_has_no_plain_meaning_is_refused() {
    for (old, new) in [(" 2,", " 2.5,"), ("40.5", "\"40,5\""), ("40.5", "\"NaN\"")] {
        assert_eq!(codes(&read(CLEAN.replace(old, new))), ["wrong-kind"]);
    }
}

#[test]
fn keys_and_types_of_other_releases_are_named_as_such() {
    let help = |text| load([pack(&[("Biomes/A.json", text)])]).diagnostics[0].help.clone().unwrap();
    assert!(help(r#"{"Props": [{"PropDistribution": {}}]}"#).contains("Update 4"));
    assert!(help(r#"{"TintProvider": {"Type": "Mix"}}"#).contains("Update 6"));
}

#[test]
fn the_reader_follows_its_release() {
    let findings = |release, prop: &str| {
        let text = format!(r#"{{"Type": "Constant", "Prop": {prop}}}"#);
        let assets = load([pack(&[("Assignments/A.json", &text)])]);
        let file = &assets.documents()[0].file;
        let mut reader = Reader::new(file, release);
        reader.read_asset::<Node<model::Assignments>>(&Json::parse(file, &mut Vec::new()).unwrap());
        reader.diagnostics.into_iter().map(|finding| finding.help.unwrap()).collect::<Vec<_>>()
    };
    let (old_queue, gap) = (r#"{"Type": "Queue", "Queue": []}"#, r#"{"Type": "Box", "Pattern": {"Type": "Gap"}}"#);
    assert!(findings(Release::Update3, old_queue).is_empty() && findings(Release::Update3, gap).is_empty());
    assert!(findings(Release::Update5, old_queue)[0].ends_with("which calls it `Props`"));
    assert!(findings(Release::Update4, gap)[0].starts_with("`Gap` is gone after Update 3"));
}

#[test]
fn a_prefab_may_be_as_loose_as_the_game_allows() {
    let text = "{version: 8, anchorX: 0, anchorY: 0, anchorZ: 0, 'blocks': [{x: 0, y: 0, z: 0, name: 'A'},],}";
    let list = load([pack(&[("/Server/Prefabs/A.json", text)])]).prefabs(PrefabRoot::Current, "");
    assert_eq!(list.prefabs[0].palette[0].name, "A");
}

#[test]
fn a_packs_text_does_not_steer_the_terminal() {
    let assets = load([pack(&[("Biomes/a\u{1b}[2J.json", r#"{"\u001b[2J": 1, "Parent": "\u001b[2J"}"#)])]);
    assert_eq!(assets.diagnostics.len(), 3);
    assert!(!assets.diagnostics.iter().any(|diagnostic| diagnostic.to_string().contains('\u{1b}')));
}
