//! Light on a field of heights.

use super::frame::Grid;

/// How bright each column's slope is in light from the north-west: 1 on flat ground.
pub fn slope_light(height: impl Fn(i32, i32) -> f32) -> f32 {
    // The wider differences smooth over the steps that blocks make of a gentle slope.
    let rise = |[x, z]: [i32; 2]| {
        let across = |reach: i32| (height(x * reach, z * reach) - height(-x * reach, -z * reach)) / (2 * reach) as f32;
        let step = height(0, 0) - height(-x, -z);
        0.2 * step.clamp(-3.0, 3.0) + 0.3 * across(1) + 0.25 * across(2) + 0.25 * across(4)
    };
    let (east, south) = (rise([1, 0]), rise([0, 1]));
    let facing = (east + south) / (1.0 + east * east + south * south).sqrt();
    1.0 + facing * if facing > 0.0 { 0.24 } else { 0.3 }
}

/// How far a point is hemmed in by higher columns around it, from 0 to 1.
pub fn enclosure(y: f32, height: impl Fn(i32, i32) -> f32) -> f32 {
    const AROUND: [[i32; 2]; 8] = [[1, 0], [-1, 0], [0, 1], [0, -1], [2, 2], [-2, 2], [2, -2], [-2, -2]];
    AROUND.iter().map(|&[x, z]| ((height(x, z) - y) / 3.0).clamp(0.0, 1.0)).sum::<f32>() / AROUND.len() as f32
}

/// For each column, the height below which the sun is hidden. All that lies under a column's top counts as solid.
pub struct Shadows(Grid<f32>);

impl Shadows {
    /// The light moves along x by one block, along z by `drift` (0 to 1), and down by `fall`.
    pub fn cast(mut tops: Grid<f32>, drift: f32, fall: f32) -> Self {
        for [x, z] in tops.columns() {
            let sunward = |z| tops.get(x - 1, z).unwrap_or(0.0);
            let shadow = sunward(z) * (1.0 - drift) + sunward(z - 1) * drift - fall;
            tops.set(x, z, shadow.max(tops.nearest(x, z)));
        }
        Self(tops)
    }

    /// From 0 in the sun to 1 in full shadow.
    pub fn at(&self, x: i32, y: f32, z: i32) -> f32 {
        self.0.get(x, z).map_or(0.0, |shadow| ((shadow - y) / 2.0).clamp(0.0, 1.0))
    }
}
