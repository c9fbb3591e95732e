use super::*;

const CHUNK: &str = "pack --chunk=0,0 --scale 1";

#[test]
fn grass_takes_the_tint_and_stone_does_not() {
    let share_of_red = |block| Desk::with_biome(biome(slope(60, 0.0), block)).draw(CHUNK).share(is_red);
    assert_eq!([share_of_red("Soil_Grass"), share_of_red("Rock_Stone")], [1.0, 0.0]);
}

#[test]
fn slopes_that_face_the_light_are_brighter() {
    let lit = |rise| brightness(Desk::with_biome(biome(slope(100, rise), "Rock_Stone")).draw(CHUNK).at(16, 16));
    let [west, flat, east] = [1.0, 0.0, -1.0].map(lit);
    assert!(west > flat + 15 && flat > east + 15, "{west} {flat} {east}");
}

#[test]
fn water_darkens_with_depth() {
    let map = Desk::with_biome(biome(slope(15, 1.0), "Soil_Sand")).draw(CHUNK);
    let [deep, shallow, land] = [2, 20, 30].map(|x| map.at(x, 16));
    assert!(is_blue(deep) && !is_blue(land));
    assert!(brightness(deep) + 60 < brightness(shallow));
}

#[test]
fn the_void_is_clear() {
    let desk = Desk::with_biome(json!({ "Terrain": { "Type": "DAOTerrain", "Density": slope(-5, 0.0) } }));
    for view in ["top", "iso"] {
        assert_eq!(desk.draw(&format!("{CHUNK} --view {view}")).share(|pixel| pixel[3] == 0), 1.0);
    }
    assert_eq!(desk.draw(&format!("{CHUNK} --view height")).report["heights"], Value::Null);
}

#[test]
fn a_slab_shows_three_sides_and_no_seam() {
    let slab = Desk::with_biome(biome(slope(60, 0.0), "Rock_Stone")).draw("pack --radius 32 --view iso --scale 2");
    let (middle, foot) = (slab.width / 2, slab.height - 14);
    let [top, south, east] =
        [(middle, 60), (middle - 4, foot), (middle + 4, foot)].map(|(x, y)| brightness(slab.at(x, y)));
    assert!(top > south + 30 && south > east + 30, "{top} {south} {east}");
    assert_eq!(slab.at(0, 0)[3], 0);
    assert!((20..slab.width - 20).all(|x| brightness(slab.at(x, 68)).abs_diff(top) < 30));
}

#[test]
fn threads_change_no_pixel() {
    let desk = Desk::with_biome(biome(slope(40, 0.4), "Soil_Grass"));
    for view in ["top", "iso", "slice", "height"] {
        let draw = |threads| desk.draw(&format!("pack --radius 64 --scale 1 --view {view} --threads {threads}")).pixels;
        assert!(draw(1) == draw(3), "{view}");
    }
}

#[test]
fn a_slice_shows_water_rock_cave_and_sky() {
    // Solid below y = 20 and from 61 to 79.
    let over = json!({ "Type": "Inverter", "Inputs": [slope(60, 0.0)] });
    let density =
        json!({ "Type": "Max", "Inputs": [slope(20, 0.0), { "Type": "Min", "Inputs": [over, slope(80, 0.0)] }] });
    let slice = Desk::with_biome(biome(density, "Rock_Red")).draw(&format!("{CHUNK} --view slice"));
    let at = |y: usize| slice.at(slice.width - 5, 80 + 16 - 1 - y);
    assert!([0, 19, 61, 79].map(at).into_iter().all(is_red));
    assert!([20, 39].map(at).into_iter().all(is_blue));
    assert!(brightness(at(50)) < 100 && brightness(at(80)) > 600);
}

#[test]
fn a_slice_goes_through_the_centre() {
    let desk = Desk::with_biome(biome(slope(60, 1.0), "Rock_Stone"));
    let draw = |x| desk.draw(&format!("pack --view slice --along z --center={x},16 --radius 8 --scale 1"));
    let (low, high) = (draw(-3), draw(7));
    assert_eq!([&high.report["min"], &high.report["max"]], [&json!([7, 0]), &json!([7, 31])]);
    assert_eq!(high.height - low.height, 10);
}

#[test]
fn higher_ground_is_lighter() {
    let map = Desk::with_biome(biome(slope(20, 1.0), "Rock_Stone")).draw(&format!("{CHUNK} --view height"));
    assert_eq!(map.report["heights"], json!([19, 50]));
    assert!([2, 12, 22, 30].map(|x| brightness(map.at(x, 16))).is_sorted_by(|low, high| low + 40 < *high));
}

#[test]
fn the_legend_gives_each_biome_its_colour_and_share() {
    let desk = Desk::new();
    for id in ["Ocean_West", "Ocean_East"] {
        desk.asset(&format!("Biomes/{id}"), biome(slope(60, 0.0), "Rock_Stone"));
    }
    let (ranges, map) = (json!([{ "Biome": "Ocean_East", "Min": 7.5, "Max": 1000 }]), json!({ "Type": "XValue" }));
    let world = json!({ "Type": "NoiseRange", "DefaultBiome": "Ocean_West", "Biomes": ranges, "Density": map });
    desk.asset("WorldStructures/World", world);
    let map = desk.draw(&format!("{CHUNK} --view biomes"));
    let [west, east] = [2, 20].map(|x| format!("#{:06x}", u32::from_be_bytes(map.at(x, 16)) >> 8));
    assert_ne!(west, east);
    let lines = [("Ocean_East", east, 0.75), ("Ocean_West", west, 0.25)];
    let lines = lines.map(|(id, color, share)| json!({ "id": id, "color": color, "share": share }));
    assert_eq!(map.report["biomes"], json!(lines));
    assert!((32..map.width).any(|x| map.at(x, 24) == map.at(20, 16)), "the legend has a swatch");
}
