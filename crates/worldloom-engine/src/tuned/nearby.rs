//! The densities that are driven by positions, for a batch or a box.

use super::Machine;
use super::batch::LANES;
use super::gather::{Gathered, Refusal, gather};
use super::reduce;
use crate::density::{NEARBY_OUTPUTS, Nearby, Nearest, Reading};
use crate::math::Interval;
use crate::math::vector::{Metric, subtract};
use crate::space::Point;

type Outputs<'a> = [&'a mut [f64]; NEARBY_OUTPUTS];

pub fn fill(machine: Machine, nearby: &Nearby, at: [&[f64]; 3], mut out: Outputs) {
    let (len, spread) = (at[0].len(), at.map(|coordinates| reduce::bounds(machine.simd, coordinates)));
    let mut doubted = [false; LANES];
    match (if len > LANES { Err(Refusal::TooWide) } else { gather(machine, nearby, spread) }, &nearby.reading) {
        (Err(Refusal::TooWide), _) if len > 1 => {
            let (inputs, outputs) = (at.map(|it| it.split_at(len / 2)), out.each_mut());
            fill(machine, nearby, inputs.map(|halves| halves.0), outputs.map(|it| &mut it[..len / 2]));
            return fill(machine, nearby, inputs.map(|halves| halves.1), out.map(|it| &mut it[len / 2..]));
        }
        (Err(_), _) => doubted.fill(true),
        (Ok(gathered), &Reading::Nearest { manhattan, second, cell, mended }) => {
            let walls = cell && machine.tape.reads_walls;
            let mut search = Search { nearby, gathered, manhattan, mended, is_sure: false };
            search.narrow(spread, if walls { None } else { Some(second) });
            machine.simd.run(
                #[inline(always)]
                || search.run(at, cell, walls, &mut out, &mut doubted),
            );
        }
        (Ok(Gathered { points, sieve }), Reading::Pinch { .. } | Reading::Twist { .. }) => {
            let mut own = Vec::new();
            for (lane, doubted) in doubted[..len].iter_mut().enumerate() {
                let p = position(at, lane);
                own.clear();
                for &point in &points {
                    let (inside, doubt) = sieve.judge(subtract(point, p));
                    own.extend(inside.then_some(point));
                    *doubted |= doubt;
                }
                store(&mut out, lane, nearby.read(p, &own));
            }
        }
    }
    if doubted[..len].iter().fold(false, |any, doubted| any | doubted) {
        for lane in (0..len).filter(|&lane| doubted[lane]) {
            store(&mut out, lane, nearby.at(position(at, lane), &machine));
        }
    }
}

/// On all outputs but the last.
pub type NearestBounds = [Interval; NEARBY_OUTPUTS - 1];

/// Bounds throughout a box, from the points that are really there.
pub fn bounds(machine: Machine, nearby: &Nearby, spread: [Interval; 3]) -> Option<NearestBounds> {
    let Reading::Nearest { manhattan, second, mended, .. } = nearby.reading else { return None };
    let mut search =
        Search { nearby, gathered: gather(machine, nearby, spread).ok()?, manhattan, mended, is_sure: false };
    let [first, second] = search.narrow(spread, Some(second))?;
    // Where no point is in reach, its place is given as 0.
    let places = search.gathered.points.iter().copied().chain((first.hi == f64::MAX).then_some([0.0; 3]));
    let along = |axis: usize| places.clone().map(|point| Interval::point(point[axis])).reduce(Interval::hull);
    Some([first, second, along(0)?, along(1)?, along(2)?])
}

#[inline(always)]
fn position(at: [&[f64]; 3], lane: usize) -> Point {
    [at[0][lane], at[1][lane], at[2][lane]]
}

#[inline(always)]
fn store(out: &mut Outputs, lane: usize, values: [f64; NEARBY_OUTPUTS]) {
    out.iter_mut().zip(values).for_each(|(out, value)| out[lane] = value);
}

/// The search for the nearest points, from all the positions in a box.
struct Search<'a> {
    nearby: &'a Nearby,
    gathered: Gathered,
    manhattan: bool,
    mended: bool,
    /// Whether every point counts for every position.
    is_sure: bool,
}

impl Search<'_> {
    /// Drops the points that are nowhere the nearest, nor the `second` nearest if that is asked for. If neither is given,
    /// all that are in reach matter. Returns bounds on those two raw distances, unless a point is not finite.
    fn narrow(&mut self, spread: [Interval; 3], second: Option<bool>) -> Option<[Interval; 2]> {
        let (Gathered { points, sieve }, Nearby { metric, max_distance, .. }) = (&mut self.gathered, self.nearby);
        let limit = max_distance * max_distance;
        if !(limit < f64::MAX && points.as_flattened().iter().all(|part| part.is_finite())) {
            return None;
        }
        // Rounding is monotone, so these are the least and the greatest raw distance. One that may not count is endless.
        let distances = |point: &Point| {
            let sides = [0, 1, 2].map(|axis| (point[axis] - spread[axis].hi, point[axis] - spread[axis].lo));
            let sides = sides.map(|(lo, hi)| Interval { lo, hi, nan: false }.abs());
            let [near, far] = [sides.map(|side| side.lo), sides.map(|side| side.hi)];
            let (least, most) =
                [near, far].map(|it| Nearest::raw_distance(self.manhattan, self.mended, *metric, it)).into();
            (least, if most <= limit && sieve.judge(far) == (true, false) { most } else { f64::MAX })
        };
        let (mut lows, mut highs) = (Nearest::NONE, Nearest::NONE);
        for (least, most) in points.iter().map(distances).filter(|&(least, _)| least <= limit) {
            (lows, highs) = (lows.offer(least, 0, false), highs.offer(most, 0, false));
        }
        let farthest = second.map_or(limit, |second| highs.raw[usize::from(second)].min(limit));
        let mut is_sure = true;
        points.retain(|point| {
            let (least, most) = distances(point);
            is_sure &= least > farthest || most < f64::MAX;
            least <= farthest
        });
        self.is_sure = is_sure;
        Some([0, 1].map(|rank| Interval::between(lows.raw[rank], highs.raw[rank])))
    }

    #[inline(always)]
    fn run(&self, at: [&[f64]; 3], cell: bool, walls: bool, out: &mut Outputs, doubted: &mut [bool; LANES]) {
        let (Nearby { metric, max_distance, .. }, points) = (self.nearby, &self.gathered.points);
        let [firsts, seconds, xs, ys, zs, to_walls] = out;
        let mut holders = Nearest::NONE.holders.map(|none| [none; LANES]);
        let mut lanes = SearchLanes { at, raws: [firsts, seconds], holders: &mut holders, doubted };
        lanes.raws.iter_mut().for_each(|raws| raws.fill(f64::MAX));
        // Each with a loop of its own.
        match (self.manhattan, metric, self.is_sure) {
            (true, _, _) if self.mended => self.offer_all::<true, true, false>(*metric, &mut lanes),
            // Mending changes nothing else that is read.
            (false, _, _) if self.mended && walls => self.offer_all::<false, true, false>(*metric, &mut lanes),
            (true, _, true) => self.offer_all::<true, false, true>(*metric, &mut lanes),
            (true, _, false) => self.offer_all::<true, false, false>(*metric, &mut lanes),
            (_, Metric::FromLeft, true) => self.offer_all::<false, false, true>(Metric::FromLeft, &mut lanes),
            (_, Metric::FromLeft, false) => self.offer_all::<false, false, false>(Metric::FromLeft, &mut lanes),
            (_, Metric::FromRight, true) => self.offer_all::<false, false, true>(Metric::FromRight, &mut lanes),
            (_, Metric::FromRight, false) => self.offer_all::<false, false, false>(Metric::FromRight, &mut lanes),
        }
        for lane in 0..if cell { at[0].len() } else { 0 } {
            let found = Nearest { holders: [holders[0][lane], holders[1][lane]], ..Nearest::NONE };
            [xs[lane], ys[lane], zs[lane]] = points.get(found.holders[0] as usize).copied().unwrap_or_default();
            if walls {
                to_walls[lane] = found.cell(position(at, lane), points, *max_distance, *metric)[3];
            }
        }
    }

    #[inline(always)]
    fn offer_all<const MANHATTAN: bool, const MENDED: bool, const SURE: bool>(
        &self,
        metric: Metric,
        lanes: &mut SearchLanes,
    ) {
        let SearchLanes { at, raws: [firsts, seconds], holders: [nearest, previous], doubted } = lanes;
        let (len, limit) = (at[0].len().min(LANES), self.nearby.max_distance * self.nearby.max_distance);
        let (at, firsts, seconds) =
            ([&at[0][..len], &at[1][..len], &at[2][..len]], &mut firsts[..len], &mut seconds[..len]);
        let sieve = self.gathered.sieve;
        for (&point, index) in self.gathered.points.iter().zip(0..) {
            for lane in 0..len {
                let offset = subtract(point, position(at, lane));
                let mut raw = Nearest::raw_distance(MANHATTAN, MENDED, metric, offset);
                if !SURE {
                    let (inside, doubt) = sieve.judge(offset);
                    doubted[lane] |= doubt & (raw <= limit);
                    // A point at the largest distance changes nothing.
                    raw = if inside & (raw <= limit) { raw } else { f64::MAX };
                }
                let before = Nearest { raw: [firsts[lane], seconds[lane]], holders: [nearest[lane], previous[lane]] };
                Nearest { raw: [firsts[lane], seconds[lane]], holders: [nearest[lane], previous[lane]] } =
                    before.offer(raw, index, MENDED);
            }
        }
    }
}

/// A [`Nearest`] for each position.
struct SearchLanes<'a> {
    at: [&'a [f64]; 3],
    raws: [&'a mut [f64]; 2],
    holders: &'a mut [[i64; LANES]; 2],
    doubted: &'a mut [bool; LANES],
}
