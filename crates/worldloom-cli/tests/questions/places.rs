//! `find`.

use crate::*;

/// The squared distance to the nearest column within 40 blocks that passes a test.
fn nearest([x, z]: [i32; 2], test: impl Fn(i32, i32) -> bool) -> Option<i32> {
    let all = (-40..=40).flat_map(|east| (-40..=40).map(move |south| (east, south)));
    let passing = all.filter(|&(east, south)| test(x + east, z + south));
    passing.map(|(east, south)| east * east + south * south).filter(|&square| square <= 1600).min()
}

#[test]
fn the_seeds_are_those_that_have_the_biome_within_the_radius() {
    let report = json(&[&valley()], "find --biome=dunes --seeds=0..11 --radius=10 --center=-70,33", 0);
    let found = items(&report["places"]).iter().map(|place| {
        let [x, _, z] = position(place);
        ((x + 70).pow(2) + (z - 33).pow(2), place["seed"].as_i64().unwrap())
    });
    let by_seed = (0..12).map(world).filter_map(|world| {
        Some((nearest([-70, 33], |x, z| world.biome_at(x, z).id() == "Dunes").filter(|&it| it <= 100)?, world.seed()))
    });
    let mut expected = Vec::from_iter(by_seed);
    expected.sort_unstable();
    assert!((2..12).contains(&expected.len()));
    assert_eq!(Vec::from_iter(found), expected);
}

#[test]
fn every_prefab_within_the_radius_is_found_once() {
    let (world, report) =
        (world(0), json(&[&valley()], "find --prefab=oak --radius=150 --count=1000 --center=17,-1", 0));
    let distance = |&[x, _, z]: &[i32; 3]| (x - 17).pow(2) + (z + 1).pow(2);
    let mut trunks = Vec::new();
    for chunk in world.chunks(worldloom::Area::around(17, -1, 151).unwrap()) {
        for (x, z) in (0..1024).map(|index| (index % 32, index / 32)) {
            let trunk = chunk.column(x as usize, z as usize).runs().find(|run| run.block.name() == "Wood_Oak_Trunk");
            let corner = chunk.position();
            trunks.extend(trunk.map(|run| [corner.x * 32 + x, run.heights.start as i32, corner.z * 32 + z]));
        }
    }
    trunks.retain(|at| distance(at) <= 150 * 150);
    trunks.sort_by_key(|at| (distance(at), at[0], at[2]));
    assert!(trunks.len() > 300);
    assert_eq!(Vec::from_iter(items(&report["places"]).iter().map(position)), trunks);
}

#[test]
fn a_block_comes_with_its_node_and_keeps_apart() {
    let report = json(&[&valley()], "find --block=Plant_Flower_Common_Blue --count=3 --apart=50", 0);
    let places = Vec::from_iter(items(&report["places"]).iter().map(position));
    assert_eq!(Vec::from_iter(places.iter().map(|&at| block_at(&world(0), at))), ["Plant_Flower_Common_Blue"; 3]);
    assert!(places.windows(2).all(|it| (it[0][0] - it[1][0]).pow(2) + (it[0][2] - it[1][2]).pow(2) >= 2500));
    assert_eq!(report["places"][0]["node"]["pointer"], "/Props/1/Assignments/WeightedAssignments/1/Assignments/Prop");
}

#[test]
fn it_says_where_it_stopped_and_what_cannot_be_there() {
    says(
        &[&mistake("runtime-too-early")],
        "find --block=Deco_Nest --radius=40",
        0,
        &["no block Deco_Nest within 40 blocks"],
    );
    says(&[&valley()], "find --biome=Medow", 1, &["did you mean `Meadow`?"]);
}

#[test]
fn an_id_goes_before_a_name() {
    let pack = edited(MEADOW, |biome| biome["Name"] = "Dunes".into());
    let report = json(&[&valley(), pack.path()], "find --biome=Dunes --center=22,-14", 0);
    assert_eq!(report["places"][0]["name"], "Dunes");
}
