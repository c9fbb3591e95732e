//! Colours from files, the target, and refusals.

use super::*;

fn flat(block: &str) -> Desk {
    Desk::with_biome(biome(slope(60, 0.0), block))
}

#[test]
fn the_users_colour_comes_before_the_registrys_and_that_before_ours() {
    let desk = flat("Rock_Stone");
    desk.write("game/manifest.json", r#"{ "Group": "Hytale", "Name": "Hytale" }"#);
    desk.write("game/Server/Item/Items/Rock_Stone.json", r##"{ "BlockType": { "ParticleColor": "#1020d0" } }"##);
    desk.write("mine.json", "\u{feff}{\r\n\"*\": \"#0f0\", \"rock_*\": \"#d01010\" }\r\n");
    assert_eq!(desk.draw("pack --chunk=0,0 --scale 1").share(is_blue), 0.0);
    assert_eq!(desk.draw("game pack --chunk=0,0 --scale 1").share(is_blue), 1.0);
    assert_eq!(desk.draw("game pack --chunk=0,0 --scale 1 --colors mine.json").share(is_red), 1.0);
}

#[test]
fn an_unknown_name_keeps_a_colour_of_its_own() {
    let colour = |block| flat(block).draw("pack --chunk=0,0 --scale 1").at(5, 5);
    assert_eq!(colour("Zork"), colour("ZORK"));
    assert_ne!(colour("Zork"), colour("Frob"));
}

#[test]
fn null_hides_a_block_or_a_fluid() {
    let desk = Desk::with_biome(biome(slope(20, 0.0), "Rock_Red"));
    let draw = |colours: &str| {
        desk.write("mine.json", colours);
        desk.draw("pack --chunk=0,0 --scale 1 --colors mine.json")
    };
    assert_eq!(draw("{}").share(is_blue), 1.0);
    assert_eq!(draw(r#"{ "Water*": null }"#).share(is_red), 1.0);
    assert_eq!(draw(r#"{ "*": null }"#).share(|pixel| pixel[3] == 0), 1.0);
}

#[test]
fn a_block_named_none_is_air() {
    assert_eq!(flat("None").draw("pack --chunk=0,0 --scale 1").share(|pixel| pixel[3] == 0), 1.0);
}

#[test]
fn every_bad_colour_is_reported_with_its_line() {
    let desk = flat("Rock_Stone");
    desk.write("mine.json", "{\n\"A\": \"reddish\",\n\"B\": 7\n}");
    let (status, _, err) = desk.run("pack --out out.png --colors mine.json");
    assert!(status == 1 && err.contains("mine.json:2") && err.contains("mine.json:3"), "{err}");
}

#[test]
fn an_unwritable_target_is_reported_before_the_packs_are_read() {
    let desk = Desk::new();
    desk.write("folder.png/file", "");
    for (target, cause) in [("nowhere/out.png", "its folder does not exist"), ("folder.png", "not a file")] {
        let (status, _, err) = desk.run(&format!("no-such-pack --out {target}"));
        assert!(status == 1 && err.contains(cause) && !err.contains("no-such-pack"), "{err}");
    }
}

#[test]
fn a_refusal_says_what_to_do_and_leaves_the_old_picture() {
    let desk = flat("Rock_Stone");
    desk.write("out.png", "old");
    for (arguments, advice) in [
        ("--out out.png --radius 512 --scale 17", "--scale 16 or less"),
        ("--out out.png --radius 2000000000", "in parts"),
        ("--out out.png --along z", "--view slice"),
        ("--out out.jpg", "must end in .png"),
    ] {
        let (status, _, err) = desk.run(&format!("pack {arguments}"));
        assert!(status == 2 && err.contains(advice), "{err}");
    }
    assert_eq!(fs::read(desk.0.path().join("out.png")).unwrap(), b"old");
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 2);
}
