//! The candidates that never get as far as a prop, and the reason for each.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Candidate, EntryId, Loss, Refusal, Step, Work};
use crate::assignments::{Assignments, Candidates};
use crate::distribution::{Distribution, Occupied, Request};
use crate::generator::PropJob;
use crate::linker::Source;
use crate::math::Band;
use crate::positions::{Query, Window};
use crate::prop::Prop;
use crate::space::{Point, Rect, WORLD_HEIGHTS, block_of};

/// The columns in which to ask an entry for the candidates of a region.
pub fn window(job: &PropJob, id: EntryId, region: Rect) -> Rect {
    match job.around.world.entry(id).distribution.agrees_across_windows() {
        true => region.grown([1; 2]),
        false => job.stage.window(region).hull(region),
    }
}

/// Those of a region that are not among the `chosen`.
pub fn lost_early(
    job: &PropJob,
    id: EntryId,
    region: Rect,
    chosen: &[(Point, &Prop)],
    with_strays: bool,
) -> Vec<Candidate> {
    let (world, entry) = (job.around.world, job.around.world.entry(id));
    let mut unmatched = FxHashMap::<_, u32>::default();
    chosen.iter().for_each(|(point, _)| *unmatched.entry(point.map(f64::to_bits)).or_default() += 1);
    let mut is_chosen = |point: Point| {
        unmatched.get_mut(&point.map(f64::to_bits)).filter(|count| **count > 0).map(|count| *count -= 1).is_some()
    };

    let mut lost = Vec::new();
    let mut lose = |position, step, node: Option<&Source>, refusal| {
        let loss = Some(Loss { step, node: node.unwrap_or(&entry.source).clone(), refusal });
        lost.push(Candidate { entry: id, position, prop: None, loss, work: Work::default(), missed_in: None });
    };
    for member in members(&entry.distribution) {
        let (mut unassigned, dropped) = (Vec::new(), dropped(job, member, window(job, id, region)));
        for point in positions(job, member, window(job, id, region), region) {
            let [x, y, z] = block_of(point);
            let is_stray = job.around.biomes.at(x, z) != id.biome;
            if (is_stray && !with_strays) || is_chosen(point) {
                continue;
            } else if !world.rules.props_have_boxes && !WORLD_HEIGHTS.contains(&y) {
                lose(point, Step::Height, None, None);
            } else if is_stray {
                lose(point, Step::Biome, None, None);
            } else if dropped.contains(&point.map(f64::to_bits)) {
                lose(point, Step::Assignments, None, Some(Refusal::Occupied));
            } else {
                unassigned.push(point);
            }
        }
        let all =
            Candidates { points: &unassigned, edge: &|it| job.edge_for_assignments(it), fields: job.around.fields };
        let reasons = reasons(member, all);
        for (point, (node, refusal)) in unassigned.into_iter().zip(reasons) {
            lose(point, Step::Assignments, node, refusal);
        }
    }
    lost
}

pub fn members(distribution: &Distribution) -> Vec<&Distribution> {
    match distribution {
        Distribution::Union(parts) => parts.iter().flat_map(members).collect(),
        // An entry has no anchor.
        Distribution::Anchored(_, source) => members(source),
        _ => vec![distribution],
    }
}

/// The positions that an `Assigned` drops for having a prop.
fn dropped(job: &PropJob, distribution: &Distribution, window: Rect) -> FxHashSet<[u64; 3]> {
    let Distribution::Assigned(source, _, Occupied::Drop) = distribution else { return FxHashSet::default() };
    let (query, edge) = (Query::new(Window::over(window), Window::EVERYWHERE), |it| job.edge_for_assignments(it));
    let pairs = source.pairs(Request { query, sift: &|_| (), edge: &edge, fields: job.around.fields });
    pairs.into_iter().filter(|(_, prop)| prop.is_some()).map(|(point, _)| point.map(f64::to_bits)).collect()
}

/// All of a region's, at any height. They are taken out before any is given a prop.
fn positions(job: &PropJob, distribution: &Distribution, window: Rect, region: Rect) -> Vec<Point> {
    let mut wanted = Window::over(region);
    (wanted.min[1], wanted.max[1]) = (f64::NEG_INFINITY, f64::INFINITY);
    let taken = RefCell::new(Vec::new());
    let sift = |points: &mut Vec<Point>| taken.borrow_mut().extend(points.drain(..).filter(|&it| wanted.contains(it)));
    let query = Query::new(Window::over(window), wanted);
    distribution.pairs(Request { query, sift: &sift, edge: &|_| f64::MAX, fields: job.around.fields });
    taken.into_inner()
}

/// The last node that a candidate gets to, and why it gets no further.
type Reason<'w> = (Option<&'w Source>, Option<Refusal>);

/// Why each of some candidates of a distribution has no prop.
pub fn reasons<'w>(member: &'w Distribution, all: Candidates) -> Vec<Reason<'w>> {
    let mut reasons = vec![(None, None); all.points.len()];
    if let Distribution::Assigned(_, assignments, _) = member {
        blame(assignments, (0..reasons.len()).collect(), all, &mut reasons);
        return reasons;
    }
    // Below a graph, each node has assignments of its own.
    for (&point, reason) in all.points.iter().zip(&mut reasons) {
        let near = Window::at(point).grown(1.0);
        let request = Request { query: Query::new(near, near), sift: &|_| (), edge: all.edge, fields: all.fields };
        if let Some((_, Some((assignments, seen)))) = member.last_asked(request).into_iter().find(|it| it.0 == point) {
            blame(assignments, vec![0], Candidates { points: &[seen], ..all }, std::slice::from_mut(reason));
        }
    }
    reasons
}

fn blame<'w>(assignments: &'w Assignments, group: Vec<usize>, all: Candidates, reasons: &mut [Reason<'w>]) {
    let Some(source) = assignments.source().filter(|_| !group.is_empty()) else { return };
    let mut values = assignments.values(&group, all).into_iter();
    group.iter().for_each(|&index| reasons[index] = (Some(source), refusal(assignments, values.next())));
    for (member, group) in assignments.split(group, all) {
        group.iter().for_each(|&index| reasons[index].1 = None);
        blame(member, group, all, reasons);
    }
}

/// What it means if these assignments pass a candidate to none of their members.
fn refusal(assignments: &Assignments, value: Option<f64>) -> Option<Refusal> {
    match (assignments, value) {
        (&Assignments::Weighted { skip_chance, .. }, _) => Some(Refusal::Skipped { chance: skip_chance }),
        (Assignments::ByValue(_, bands, _), Some(value)) => {
            let gap = |band: &&Band| (band.min - value).max(value - band.max);
            let nearest = bands.bands.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
            Some(Refusal::Undelimited { value, nearest: nearest.map(|band| [band.min, band.max]) })
        }
        _ => None,
    }
}
