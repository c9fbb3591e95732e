//! Finding what a loose file placed on the flat ground of its preview, and framing it.

use std::collections::BTreeMap;
use std::ops::Range;

use worldloom_engine::{Area, Chunk};
use worldloom_pack::LooseKind;

use super::frame::{Frame, chunk_columns};
use super::{Dig, Land, Studio};

const GROUND: &str = "Rock_Stone";

/// How far from the origin to look, in blocks. The second is tried if the first shows nothing whole.
const SEARCHES: [u32; 2] = [64, 256];
/// Columns no further apart than this belong to one thing.
const GAP: i32 = 2;
const BORDER: i32 = 3;

/// The columns that differ from bare ground, with the heights between which they do.
type Changes = BTreeMap<[i32; 2], Range<usize>>;

pub struct CloseUp {
    pub frame: Frame,
    /// Set if all of it is under the ground.
    pub dig: Option<Dig>,
}

/// How far around the thing nearest to the origin others are shown too, for kinds that are placed on flat ground.
pub fn company(kind: LooseKind) -> Option<i32> {
    match kind {
        // Short of the next candidate.
        LooseKind::Prop => Some(6),
        // These choose anew for each candidate, so one would not tell much.
        LooseKind::Assignments | LooseKind::Entry | LooseKind::Directionality => Some(22),
        _ => None,
    }
}

impl Studio<'_> {
    /// Nothing if no block was placed near the origin.
    pub fn close_up(&self, company: i32) -> Option<CloseUp> {
        let Land::Generated(generator) = self.land else { return None };
        let level = generator.surface_height(0, 0)? + 1;
        let mut found = None;
        for radius in SEARCHES {
            let searched = Frame::from(Area::around(0, 0, radius)?);
            let changes: Changes = self.reduce(searched, move |chunk, _| changes(chunk, level)).flatten().collect();
            let Some(&centre) = changes.keys().min_by_key(|[x, z]| x * x + z * z) else { continue };
            let near = Frame::of_column(centre).grown(company);
            let things = things_in(near, changes.clone());
            let is_whole = searched.hull(things.grown(1)) == searched;
            // What has no end, such as a carpet, is shown in part.
            let frame = if is_whole { things.grown(BORDER) } else { Frame::of_column(centre).grown(32) };
            let shown = || changes.iter().filter(|(column, _)| frame.contains(**column)).map(|(_, heights)| heights);
            let is_buried = shown().all(|heights| heights.end < level);
            let from = shown().map(|heights| heights.start).min().filter(|_| is_buried);
            found = Some(CloseUp { frame, dig: from.map(|from| Dig { ground: GROUND, from }) });
            if is_whole {
                break;
            }
        }
        found
    }
}

fn changes(chunk: &Chunk, level: usize) -> Changes {
    let corner = Frame::from(chunk.position()).min;
    let change = |(x, z)| {
        let changed = chunk.column(x, z).runs().map(|run| match (run.block.name(), run.fluid) {
            (GROUND, None) => run.heights.start.max(level)..run.heights.end,
            (_, None) if run.block.is_empty() => run.heights.start..run.heights.end.min(level),
            _ => run.heights,
        });
        let heights = changed.filter(|heights| !heights.is_empty()).reduce(|low, high| low.start..high.end)?;
        Some(([corner[0] + x as i32, corner[1] + z as i32], heights))
    };
    chunk_columns().filter_map(change).collect()
}

/// The bounds of all things that reach into a frame, which has at least one.
fn things_in(near: Frame, mut unseen: Changes) -> Frame {
    let mut open: Vec<_> = unseen.keys().copied().filter(|&column| near.contains(column)).collect();
    let mut bounds = Frame::of_column(open[0]);
    while let Some([x, z]) = open.pop() {
        bounds = bounds.hull(Frame::of_column([x, z]));
        let around = (-GAP..=GAP).flat_map(|east| (-GAP..=GAP).map(move |south| [x + east, z + south]));
        open.extend(around.filter(|column| unseen.remove(column).is_some()));
    }
    bounds
}
