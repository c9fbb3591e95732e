//! The cells that a `Gap` pattern lays out. Only their extent, and whether one is an anchor, can be seen in the blocks.

use std::f32::consts::{FRAC_PI_2, PI};

use rustc_hash::FxHashMap;
use worldloom_pack::model::Gap;

use super::Space;
use crate::math::circle::Circle;
use crate::space::block_of;

type Pair = [f64; 2];

pub struct Layout {
    pub space: Space,
    pub has_anchor: bool,
}

impl Layout {
    pub fn new(gap: &Gap, angle: f32) -> Self {
        // Quirk: the angle is turned into degrees, and then used as radians.
        let radians = angle * 180.0;
        let mut is_anchor = FxHashMap::default();
        for ([x, z], anchor) in [radians, PI + radians].into_iter().flat_map(|towards| half(gap, towards)) {
            is_anchor.entry(block_of([x, 0.0, z])).or_insert(anchor);
        }
        let space = Space::merged(is_anchor.keys().map(|&cell| Space::spanning(cell, cell)));
        Self { space, has_anchor: is_anchor.into_values().any(|anchor| anchor) }
    }
}

/// The points from the centre to one anchor, each with whether it belongs to the anchor.
fn half(gap: &Gap, towards: f32) -> Vec<(Pair, bool)> {
    const CENTRE: Pair = [0.5; 2];
    let add = |a: Pair, b: Pair| [a[0] + b[0], a[1] + b[1]];
    let sized = |v: Pair, length: f64| v.map(|part| part * (length / (v[0] * v[0] + v[1] * v[1]).sqrt()));
    let walk = |from: Pair, step: Pair, length: f64| {
        std::iter::successors(Some(from), move |&at| Some(add(at, step))).skip(1).take((length / 0.5) as usize)
    };
    let step = sized(turn([0.0, -1.0], towards), 0.5);
    let (length, width) = ((gap.gap_size / 2.0 - 1.0 - gap.anchor_roughness).max(0.0), gap.anchor_size / 2.0);
    let gaps = walk(CENTRE, step, length).chain([[0.0; 2], add(sized(step, length), CENTRE)]);

    let anchor = sized(step, gap.gap_size / 2.0);
    let (middle, across) = (add(anchor, CENTRE), turn(step, FRAC_PI_2));
    let arm = |way: Pair| walk(middle, way, width).chain([add(middle, sized(way, width))]);
    let anchors = [anchor].into_iter().chain(arm(across)).chain(arm(across.map(|part| -part)));
    gaps.map(|point| (point, false)).chain(anchors.map(|point| (point, true))).collect()
}

/// Turns by the game's table of 4096 sines.
fn turn([x, z]: Pair, radians: f32) -> Pair {
    let [sin, cos] = Circle::Table.sin_cos(radians);
    [x * cos + z * sin, x * -sin + z * cos]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lays_out_the_known_extents() {
        let extent = |angle, gap_size, anchor_size, anchor_roughness| {
            let layout = Layout::new(&Gap { gap_size, anchor_size, anchor_roughness, ..Gap::default() }, angle);
            let Space { lo, hi } = layout.space;
            ([lo[0], hi[0] - 1], [lo[2], hi[2] - 1], layout.has_anchor)
        };
        assert_eq!(extent(0.0, 0.0, 0.0, 0.0), ([0, 0], [0, 0], false));
        assert_eq!(extent(0.5, 0.0, 1.9, 0.0), ([0, 0], [-1, 1], true));
        assert_eq!(extent(0.0, 2.0, 0.0, 0.0), ([-1, 0], [-1, 1], true));
        assert_eq!(extent(90.0, 10.0, 4.0, 0.0), ([-5, 5], [-4, 4], true));
        assert_eq!(extent(1.0, 19.0, 3.0, 1.0), ([-9, 9], [-7, 7], true));
    }
}
