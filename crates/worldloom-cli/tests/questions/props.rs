//! Why a prop is there or not.

use serde_json::json;

use crate::*;

const BOTH: [&str; 2] = ["stats --radius=32", "explain --at=12,-4"];

#[test]
fn a_scanner_that_misses_the_ground_is_shown() {
    for call in BOTH {
        let phrases = ["the scanner looks at y 118 to 147 (all Empty)", "lower", "Meadow_Trees.json:16:16"];
        says(&[&mistake("scanner-misses-ground")], call, 0, &phrases);
    }
}

#[test]
fn a_runtime_that_is_too_early_is_shown() {
    for call in BOTH {
        says(&[&mistake("runtime-too-early")], call, 0, &["raise this entry's from 0 to 1", "Meadow.json:124:18"]);
    }
}

#[test]
fn the_funnel_ends_in_the_blocks_that_are_generated() {
    let (world, stats) = (world(0), json(&[&valley()], "stats --area=-1,-1,2,2", 0));
    let held = |start: &str| {
        let chunks = Vec::from_iter(world.chunks(worldloom::Area::around(0, 0, 32).unwrap()));
        let columns = chunks.iter().flat_map(|chunk| (0..1024).map(|index| chunk.column(index % 32, index / 32)));
        columns.filter(|column| column.runs().any(|run| run.block.name().starts_with(start))).count()
    };
    let (trees, flowers) = (&stats["entries"][0], &stats["entries"][1]);
    assert!(held("Wood_Oak_Trunk") > 10);
    assert_eq!([&trees["placed"], &stats["prefabs"][0]["count"]], [held("Wood_Oak_Trunk"); 2]);
    assert_eq!(flowers["placed"], held("Plant_Flower"));

    let meadow = world.biome("Meadow").unwrap();
    for (entry, field) in items(&stats["entries"]).iter().zip(meadow.prop_fields()) {
        let all = field.positions([-32, 0, -32], [32, 320, 32]);
        let is_home = |at: &&[f64; 3]| world.biome_at(at[0].floor() as i32, at[2].floor() as i32).id() == "Meadow";
        assert_eq!([&entry["candidates"], &entry["in_biome"]], [all.len(), all.iter().filter(is_home).count()]);
    }
}

#[test]
fn no_answer_depends_on_the_evaluator_or_the_threads() {
    for call in ["stats --chunk=0,-1 --chunk=1,0", "explain --at=11,67,-2 --all"] {
        let [a, b] = ["--engine=reference --threads=1", "--threads=3"]
            .map(|way| json(&[&valley()], &format!("{call} {way}"), 0));
        assert_eq!(a, b);
    }
}

#[test]
fn seeds_add_up() {
    let placed =
        |seeds| json(&[&valley()], &format!("stats --radius=32 {seeds}"), 0)["entries"][1]["placed"].as_u64().unwrap();
    assert_eq!(placed("--seeds=-1..0"), placed("--seed=-1") + placed("--seed=0"));
}

#[test]
fn a_block_points_at_its_prop() {
    let it = json(&[&valley()], "explain --at=11,-2", 0);
    assert_eq!(it["block"], "Plant_Leaves_Oak");
    assert_eq!(block_at(&world(0), position(&it["at"])), "Plant_Leaves_Oak");
    assert_eq!([&it["material"]["block"], &it["writes"][0]["prefab"]], ["Empty", "Trees/Oak/Oak_1.prefab.json"]);
    assert_eq!(
        [&it["author"]["file"], &it["author"]["pointer"]],
        [&format!("Server/HytaleGenerator/{TREES}"), "/Prop"]
    );
    assert_eq!(it["terrain"]["density"], world(0).density_at(position(&it["at"])));
}

#[test]
fn a_near_candidate_counts_its_blocks_in_other_chunks() {
    let pack = edited(MEADOW, |biome| {
        let (gold, always) = (json!({"Solid": "Gold"}), json!({"Type": "Constant", "Value": true}));
        let prop = json!({"Type": "Box", "Range": {"X": 40, "Y": 0, "Z": 1}, "Material": gold, "Pattern": always});
        let positions = json!({"Type": "List", "Positions": [{"X": 22, "Y": 200, "Z": -14}]});
        biome["Props"] = json!([{"Positions": positions, "Assignments": {"Type": "Constant", "Prop": prop}}]);
    });
    let it = json(&[&valley(), pack.path()], "explain --at=22,-14 --near=1", 0);
    assert_eq!(it["entries"][0]["nearest"][0]["blocks_written"], 81 * 3);
}

#[test]
fn assignments_say_why_they_give_no_prop() {
    let pack = edited(MEADOW, |biome| {
        let trees = biome["Props"][0]["Assignments"].take();
        biome["Props"][0]["Assignments"] = json!({
            "Type": "FieldFunction",
            "FieldFunction": {"Type": "Constant", "Value": 0.25},
            "Delimiters": [{"Min": 2, "Max": 3, "Assignments": trees}, {"Min": 0.5, "Max": 1, "Assignments": trees}],
        });
    });
    let phrases = ["holds the value, 0.25; the nearest is 0.5 to 1", "by its `SkipChance` of 0.3"];
    says(&[&valley(), pack.path()], "stats --radius=32 --all", 0, &phrases);
}

#[test]
fn the_funnel_follows_distributions_and_locators() {
    let pack = edited(MEADOW, |biome| {
        let gold = json!({"Type": "Manual", "Blocks": [{"Material": {"Solid": "Gold"}}]});
        let floor =
            biome["Props"][1].pointer("/Assignments/WeightedAssignments/0/Assignments/Prop/Directionality/Pattern");
        let member = |lowest: i32| {
            let range = json!({"MinInclusive": lowest, "MaxExclusive": lowest + 40});
            let scanner = json!({"Type": "Linear", "Axis": "Y", "Range": range});
            let prop = json!({"Type": "Locator", "Pattern": floor, "Scanner": scanner, "Prop": gold});
            json!({"Type": "Constant", "Positions": biome["Props"][0]["Positions"], "Prop": prop})
        };
        biome["Props"] =
            json!([{"PropDistribution": {"Type": "Union", "PropDistributions": [member(50), member(150)]}}]);
    });
    let stats = json(&[&valley(), pack.path()], "stats --radius=32 --release=5", 0);
    let (entry, gold) = (&stats["entries"][0], items(&stats["blocks"]).iter().find(|it| it["name"] == "Gold").unwrap());
    let lost = items(&entry["losses"]).last().unwrap();
    assert_eq!([&entry["placed"], &lost["count"]], [&gold["count"]; 2]);
    assert_eq!(lost["kind"], "scanner-misses");
    assert_eq!(lost["node"]["pointer"], "/Props/0/PropDistribution/PropDistributions/1/Prop/Scanner");
}

#[test]
fn the_funnel_follows_graphs() {
    let pack = edited(MEADOW, |biome| {
        let gold = json!({"Type": "Manual", "Blocks": [{"Position": {"Y": 90}, "Material": {"Solid": "Gold"}}]});
        let at_node = json!({"Type": "Anchor", "Positions": {"Type": "List", "Positions": [{"X": 0, "Y": 0, "Z": 0}]}});
        let always = json!([{"Weight": 1, "Assignments": {"Type": "Constant", "Prop": gold}}]);
        let half = json!({
            "Type": "Assigned",
            "PropDistribution": {"Type": "Positions", "Positions": at_node},
            "Assignments": {"Type": "Weighted", "SkipChance": 0.5, "WeightedAssignments": always},
        });
        let layers =
            json!({"PropDistributionContent": [{"ContentLayer": "Lamps", "Range": 1, "PropDistribution": half}]});
        let grid = json!({"Type": "Scaler", "Scale": {"X": 8, "Y": 8, "Z": 8}, "Positions": {"Type": "SquareGrid2d"}});
        let passes = json!([
            {"Type": "Positions", "Positions": grid},
            {"Type": "NodeAction", "NodeAction": {"Type": "Content", "Content": {"Type": "Constant", "Content": layers}}},
        ]);
        let graph = json!({"Type": "Graph", "ContentLayer": "Lamps", "GraphGenerator": {"Passes": passes}});
        biome["Props"] = json!([{"PropDistribution": graph}]);
    });
    let packs = [&valley(), pack.path()];
    let stats = json(&packs, "stats --radius=32 --release=6", 0);
    let (entry, gold) = (&stats["entries"][0], items(&stats["blocks"]).iter().find(|it| it["name"] == "Gold").unwrap());
    assert_eq!([&entry["candidates"], &entry["placed"]], [&json!(64), &gold["count"]]);
    let lost = &items(&entry["losses"]).last().unwrap()["node"];
    assert!(lost["pointer"].as_str().unwrap().ends_with("/PropDistributionContent/0/PropDistribution/Assignments"));

    let place = &json(&packs, "find --block=Gold --release=6", 0)["places"][0];
    assert_eq!([&place["y"], &place["node"]["type"]], [&json!(90), &json!("Manual")]);
    let (answer, _) = ask(&packs, "explain --at=0,0 --release=6");
    assert!(answer.error.contains("approximate"), "{}", answer.error);
}
