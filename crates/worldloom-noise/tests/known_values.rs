//! A few of the game's values for each noise, so that this crate is checked even when it is tested alone.

use worldloom_noise::{Cell2, Cell3, CellType, GradientWarp, Octaves, SeedText, Simplex2, Simplex3};

fn seed(world_seed: i32, key: &str) -> i32 {
    SeedText::root(world_seed).child(key).seed()
}

#[test]
fn simplex() {
    let noise = Simplex2::new(seed(42, "B"), 172.82, Octaves { count: 7, lacunarity: 2.28, persistence: 0.37 });
    assert_eq!(noise.at([0.5, 0.5]), 0.4278689207034537);
    assert_eq!(noise.at([-123456.75, 98765.5]), -0.11268131329761814);

    let octaves = Octaves { count: 5, lacunarity: 2.47, persistence: 0.33 };
    let noise = Simplex3::new(seed(-2066261624, "A"), 259.74, 44.11, octaves);
    assert_eq!(noise.at([-143.0, 51.0, 213.0]), 0.11536925690708198);
    assert_eq!(noise.at([-123456.75, 12.25, 98765.5]), 0.25114739195061425);
}

#[test]
fn cell() {
    let noise = Cell2::new(seed(-7, "Caves-2"), [69.65, 61.05], 0.45, 5, CellType::Distance2Sub);
    assert_eq!(noise.at([258.0, -64.0]), -0.8683447241783142);
    assert_eq!(noise.at([-123456.75, 98765.5]), -0.8135290145874023);

    let noise = Cell3::new(seed(-7, "k9"), [58.15, 20.0, 65.0], 0.3, 2, CellType::CellValue);
    assert_eq!(noise.at([-26.0, 180.0, 181.0]), -0.3464553952217102);
    assert_eq!(noise.at([-123456.75, 12.25, 98765.5]), 0.48292359709739685);
}

#[test]
fn cells_at_equal_distances() {
    let noise = Cell2::new(seed(0, "B"), [8.0, 4.0], 0.0, 1, CellType::CellValue);
    assert_eq!(noise.at([-12.0, 2.0]), -0.5447556376457214);

    let noise = Cell3::new(seed(1210817701, "Hills"), [8.0, 2.0, 4.0], 0.0, 1, CellType::CellValue);
    assert_eq!(noise.at([-4.0, -1.0, 2.0]), 0.34117650985717773);
}

#[test]
fn warp() {
    // The cases record this blend of the moved coordinates.
    let blend = |[x, y, z]: [f64; 3]| x + y * 0.37 + z * -0.0113;

    let octaves = Octaves { count: 5, lacunarity: 1.88, persistence: 0.83 };
    let warp = GradientWarp::new(seed(-177215232, "A"), 11.93, octaves, 4.64);
    assert_eq!(blend(warp.at([-196.0, 198.0, -245.0])), -119.81513074860052);

    let warp = GradientWarp::new(seed(0, "Base"), 3.62, Octaves { count: 2, lacunarity: 2.0, persistence: 0.5 }, 6.01);
    assert_eq!(blend(warp.at([-1000046.13, 26.93, 1000026.64])), -1011335.3179815565);
}
