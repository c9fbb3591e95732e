//! Numbers that make sense for a field, told by the words in its key, and now and then ones that do not.

use serde_json::Value;

use crate::draw::{Draw, Slot};
use crate::graphs;

/// About where the ground of a drawn world lies.
pub const GROUND: f64 = 24.0;

/// JSON has no infinity, but reads these as one. They are strings until the file is [`written`].
const INFINITIES: [&str; 2] = ["1e999", "-1e999"];

pub fn written(json: &Value) -> String {
    INFINITIES.iter().fold(format!("{json:#}"), |text, number| text.replace(&format!("\"{number}\""), number))
}

pub fn decimal(draw: &mut Draw, slot: Slot) -> Value {
    if draw.chance(draw.wildness) {
        let extremes = [0.0, -0.0, 5e-324, 1e-40, 3e9, -3e9, 1e17, 1e39, -1e39, 1e160, f64::MAX, f64::MIN];
        return if draw.chance(0.2) { draw.pick(&INFINITIES).into() } else { draw.pick(&extremes).into() };
    }
    let (low, high) = range(draw, slot);
    let value = low + draw.rng.f64() * (high - low);
    // Round numbers meet each other and the grid, which is where `<` and `<=` differ.
    let steps = draw.pick(&[1.0, 2.0, 4.0, 1000.0, 1000.0]);
    let rounded = (value * steps).round() / steps;
    (if slot.field.limits.allow(rounded) { rounded } else { value }).into()
}

pub fn integer(draw: &mut Draw, slot: Slot) -> i32 {
    if draw.chance(draw.wildness) {
        return draw.pick(&[i32::MAX, i32::MAX - 7, i32::MIN, i32::MIN + 7, 1 << 30, -1, 0]);
    }
    if slot.key == "Rotation" {
        return draw.pick(&[0, 90, 180, 270]);
    }
    let (low, high) = range(draw, slot);
    draw.rng.i32(low.ceil() as i32..=high as i32)
}

fn range(draw: &mut Draw, Slot { family, ty, key, field }: Slot) -> (f64, f64) {
    let has = |words: &str| words.split(' ').any(|word| key.contains(word));
    let is_about_blocks = ["prop", "pattern", "scanner"].contains(&family);
    let is_vector = key != field.key;
    let (low, high): (f64, f64) = match key {
        _ if has("Octaves Capacity ResultCap") => (1.0, 3.0),
        _ if let Some(range) = graphs::range(family, ty, key, field.key) => range,
        "SkipChance" => (0.0, 0.4),
        "Runtime" => (0.0, 1.0),
        "DensityIndex" => (0.0, 1.0),
        "SectionSize" => (12.0, 40.0),
        "MaxDistance" => (4.0, 16.0),
        "Exponent" if family == "density" => (-1.5, 3.0),
        "In" if draw.chance(0.5) => (-4.0, GROUND),
        "Range" if family == "curve" && draw.chance(0.5) => (1.0, GROUND),
        "Y" if !is_about_blocks => (0.0, 2.0 * GROUND),
        _ if has("Weight Persistence Lacunarity Exponent") => (0.3, 2.5),
        _ if has("Angle Spin") => (-200.0, 200.0),
        _ if has("Scale") && family == "point generator" => (5.0, 14.0),
        _ if has("Scale") && family == "position provider" => (4.0, 12.0),
        _ if has("Scale") && (ty.contains("Noise") || ty.contains("Warp")) => (3.0, 60.0),
        _ if has("Scale") => (0.4, 3.0),
        _ if has("Sample Warp Slide") && !is_vector => (-2.0, 8.0),
        "MinY" | "BottomY" | "MinInclusive" if family != "tint provider" && family != "environment provider" => {
            (-GROUND / 2.0, GROUND)
        }
        "MaxY" | "TopY" | "MaxExclusive" if family != "tint provider" && family != "environment provider" => {
            (GROUND, 2.0 * GROUND)
        }
        "PointsY" => (GROUND - 8.0, GROUND + 8.0),
        "PositionsMaxY" => (GROUND, 2.0 * GROUND),
        "Positions" if field.key == "Y" => (0.0, GROUND + 6.0),
        "Positions" => (-20.0, 20.0),
        "PointA" if family == "position provider" => (-40.0, 0.0),
        "PointB" if family == "position provider" => (0.0, 40.0),
        "BoundingMin" | "PointA" => (-5.0, -1.0),
        "BoundingMax" | "PointB" => (1.0, 5.0),
        "Min" if is_vector => (-1.0, 0.0),
        "Max" if is_vector => (0.0, 1.0),
        _ if has("Radius Gap") => (0.0, 1.5),
        _ if has("Range") && is_about_blocks && draw.chance(0.1) => (0.0, 0.0),
        _ if has("Range") && is_about_blocks => (1.0, 3.0),
        _ if has("Depth Thickness Space Threshold Range") && family != "density" => (-1.0, 5.0),
        "Min" | "From" | "MinInclusive" => (-1.5, 0.25),
        "Max" | "To" | "MaxExclusive" => (-0.25, 1.5),
        "Out" => (-1.0, 1.5),
        _ if is_about_blocks || family == "position provider" => (-3.0, 3.0),
        _ => (-2.0, 2.0),
    };
    let limits = field.limits;
    let low = low.max(limits.min.unwrap_or(low)).max(limits.above.map_or(low, |above| above + 0.25));
    let high = high.min(limits.max.unwrap_or(high));
    (low.min(high), high)
}

/// Puts the two ends of each range among an object's fields in order.
pub fn sort_ends(record: &mut Value) {
    let keys: Vec<_> = record.as_object().unwrap().keys().filter(|key| key.contains("Min")).cloned().collect();
    for (min, max) in keys.iter().map(|min| (min, min.replace("Min", "Max"))) {
        if let (Some(low), Some(high)) = (record[min].as_f64(), record.get(&max).and_then(Value::as_f64))
            && low > high
        {
            let low = record[min].take();
            record[min] = std::mem::replace(&mut record[max], low);
        }
    }
}
