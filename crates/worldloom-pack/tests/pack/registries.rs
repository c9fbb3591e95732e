//! Blocks, fluids, environments and migrations, from a small registry of our own.

use worldloom_pack::Pack;
use worldloom_pack::prefab::PrefabRoot;

use crate::{load, pack, prefab};

fn game() -> Pack {
    pack(&[
        ("/manifest.json", r#"{"Group": "Hytale", "Name": "Hytale"}"#),
        ("/Server/Item/Items/Rock/Rock_Grey.json", r##"{"BlockType": {"ParticleColor": "#808080"}}"##),
        ("/Server/Item/Items/Rock_Plain.json", r#"{"Parent": "rock_grey"}"#),
        (
            "/Server/Item/Items/Rock_Red.json",
            r##"{"Parent": "Rock_Plain", "BlockType": {"TextureComputedColor": "#f00"}}"##,
        ),
        ("/Server/Item/Items/Tool_Axe.json", r#"{"Parent": "Tool_Axe"}"#),
        (
            "/Server/Item/Block/Blocks/Door.json",
            r##"{"ParticleColor": "#010203", "State": {"Definitions": {"Open": {}}}}"##,
        ),
        ("/Server/Item/Block/Fluids/Brine.json", "{}"),
        ("/Server/Item/Block/Fluids/Brine_Spring.json", r#"{"MaxFluidLevel": 2}"#),
        ("/Server/Environments/Cold/Env_Moor.json", "{}"),
    ])
}

#[test]
fn blocks_inherit_and_have_states() {
    let assets = load([game()]);
    let blocks = &assets.registries().unwrap().blocks;
    let colour = |name| blocks.get(name).map(|block| block.colour);
    assert_eq!(
        ["Rock_Plain", "ROCK_RED", "Empty", "Tool_Axe"].map(colour),
        [Some(Some([128; 3])), Some(Some([255, 0, 0])), Some(None), None]
    );
    assert_eq!(colour("*Door_State_Definitions_Open"), Some(Some([1, 2, 3])));
    assert_eq!((blocks.spelling("rock_grey"), blocks.nearest("Rock_Gray")), (Some("Rock_Grey"), Some("Rock_Grey")));
    assert_eq!(assets.registries().unwrap().environments.spelling("env_moor"), Some("Env_Moor"));
}

#[test]
fn a_mod_adds_to_the_registries_but_does_not_make_them() {
    let extra = pack(&[("/Server/Item/Block/Fluids/Brine_Spring.json", r#"{"Parent": "super"}"#)]);
    let levels =
        |packs| ["brine_spring", "Tar_Source", "Brine", "Empty"].map(|name| load(Vec::clone(packs)).fluid_level(name));
    let (with_game, alone) = (vec![game(), extra.clone()], vec![extra]);
    assert_eq!((levels(&with_game), levels(&alone)), ([2, 8, 8, 0], [8, 1, 8, 0]));
    assert!(load(alone.clone()).registries().is_none() && load(alone).game_hint().is_some());
}

#[test]
fn a_prefabs_blocks_are_renamed_from_its_version_on() {
    let file = |version| {
        prefab(&format!(r#""blockIdVersion": {version}, "blocks": [{{"x": 0, "y": 0, "z": 0, "name": "50%A"}}]"#))
    };
    let assets = load([pack(&[
        ("/Server/Item/Block/Migrations/8.json", r#"{"DirectMigrations": {"A": "B"}, "NameMigrations": {"A": "X"}}"#),
        ("/Server/Item/Block/Migrations/9.json", r#"{"NameMigrations": {"B": "C"}}"#),
        ("/Server/Item/Block/Migrations/11.json", r#"{"NameMigrations": {"C": "X"}}"#),
        ("/Server/Prefabs/8.json", &file(8)),
        ("/Server/Prefabs/9.json", &file(9)),
    ])]);
    let prefabs = assets.prefabs(PrefabRoot::Current, "").prefabs;
    assert_eq!(prefabs.iter().map(|prefab| &prefab.palette[0].name).collect::<Vec<_>>(), ["C", "A"]);
}
