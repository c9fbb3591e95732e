//! The densities that are driven by positions, for a batch: the points are gathered once, not for each position.

use std::array;

use super::Machine;
use super::batch::LANES;
use super::kernels::Lanes;
use crate::density::{NEARBY_OUTPUTS, Nearby, Nearest, Reading};
use crate::math::vector::{Metric, subtract};
use crate::positions::{Anchoring, Grid, Positions, Query};
use crate::space::Point;

type Outputs<'a> = [&'a mut [f64]; NEARBY_OUTPUTS];

/// How the points that a provider gives for one position follow from those for a box around it.
#[derive(Clone, Copy, PartialEq)]
enum Sharing {
    /// They are all of them, as it ignores the window.
    All,
    /// They are those in the position's own window. One that is within this of a face could go either way.
    Inside(f64),
}

impl Sharing {
    /// `level` tells that all positions ask for the same heights.
    fn of(positions: &Positions, level: bool) -> Option<Self> {
        match positions {
            Positions::Grid(Grid::RoundedTriangular) | Positions::Clusters { .. } | Positions::Displaced { .. } => None,
            Positions::Mesh(_) | Positions::Grid(_) | Positions::ListInside(_) => Some(Self::Inside(0.0)),
            Positions::List(_) | Positions::Bound { .. } => Some(Self::All),
            // A density gives no anchor.
            Positions::Anchored(Anchoring::Unmoved, ..) => Some(Self::Inside(0.0)),
            Positions::Anchored(Anchoring::Moved, _, source) => Self::of(source, level),
            Positions::Scaled(scale, source) => match Self::of(source, level)? {
                Self::Inside(_) if scale.iter().any(|&factor| factor < 0.0) => None,
                Self::Inside(doubt) => Some(Self::Inside(doubt * scale.iter().fold(0.0, |most, it| it.max(most)))),
                Self::All => Some(Self::All),
            },
            Positions::Jittered(jitter, _) if !level && jitter.outruns_margin() => None,
            Positions::Jittered(_, source) => match Self::of(source, level)? {
                Self::All => Some(Self::Inside(0.0)),
                inside => Some(inside),
            },
            Positions::Filtered(_, source) | Positions::Offset(_, source) => Self::of(source, level),
            Positions::Raised(_, source) => Self::of(source, level).filter(|&it| level && it != Self::All),
            // A `Cache` can lose the points within a block of a face.
            Positions::Sectioned(_, source) => {
                Self::of(source, true).filter(|&it| it != Self::All).map(|_| Self::Inside(1.0))
            }
            Positions::Union(members) => {
                let mut each = members.iter().map(|member| Self::of(member, level));
                let first = each.next().unwrap_or(Some(Self::All))?;
                each.try_fold(first, |all, member| match (all, member?) {
                    (Self::Inside(a), Self::Inside(b)) => Some(Self::Inside(a.max(b))),
                    (Self::All, Self::All) => Some(all),
                    _ => None,
                })
            }
        }
    }
}

/// Tells which gathered points count for a position.
#[derive(Clone, Copy)]
struct Sieve {
    /// Half the side of a position's window.
    half_side: f64,
    doubt: f64,
    /// 0 where the heights were settled by the gathering, and else 1.
    height_counts: f64,
}

impl Sieve {
    /// Whether a point at this offset is in the window, and whether that is in doubt.
    #[inline(always)]
    fn judge(self, [x, y, z]: Point) -> (bool, bool) {
        let larger = |a: f64, b: f64| if b > a { b } else { a };
        let beyond = larger(larger(x.abs(), z.abs()), y.abs() * self.height_counts) - self.half_side;
        (beyond < 0.0, beyond.abs() <= self.doubt)
    }
}

pub fn fill(machine: Machine, nearby: &Nearby, at: [&[f64]; 3], mut out: Outputs) {
    let len = at[0].len();
    let spread = at.map(|coordinates| Lanes::Each(coordinates).bounds(machine.simd));
    let level = nearby.heights.is_some() || spread[1].constant().is_some();
    let tame = spread.iter().all(|axis| !axis.nan && axis.magnitude() < 1e12);
    let Some(sharing) = Sharing::of(&nearby.positions, level).filter(|_| tame) else {
        return (0..len).for_each(|lane| store(&mut out, lane, nearby.at(position(at, lane), &machine)));
    };

    let (low, high) = (spread.map(|axis| axis.lo), spread.map(|axis| axis.hi));
    let mut query = nearby.query(low, high);
    let work = |query: Query| nearby.positions.most_work(query.window.size(), true);
    if len > LANES || (len > 1 && work(query) > 2.0 * work(nearby.query(low, low)) + 16.0) {
        // The positions lie too far apart for most points to count for most of them.
        let (inputs, outputs) = (at.map(|it| it.split_at(len / 2)), out.each_mut());
        fill(machine, nearby, inputs.map(|halves| halves.0), outputs.map(|it| &mut it[..len / 2]));
        return fill(machine, nearby, inputs.map(|halves| halves.1), out.map(|it| &mut it[len / 2..]));
    }

    // Moving a point by an offset rounds, at the size of the offset at worst.
    let rounding = 1e-5 + 1e-14 * spread.iter().map(|axis| axis.magnitude() + nearby.max_distance).sum::<f64>();
    let sieve = match sharing {
        Sharing::All => Sieve { half_side: f64::INFINITY, doubt: 0.0, height_counts: 0.0 },
        Sharing::Inside(doubt) => {
            Sieve { half_side: nearby.max_distance, doubt: doubt + rounding, height_counts: (!level).into() }
        }
    };
    for axis in (0..3).filter(|&axis| axis != 1 || !level) {
        query.window.min[axis] -= sieve.doubt;
        query.window.max[axis] += sieve.doubt;
    }
    let points = nearby.positions.points(query, &machine);
    let mut doubted = [false; LANES];
    match nearby.reading {
        Reading::Nearest { manhattan, cell } => {
            let search = Search { at, points: &points, sieve, reach: nearby.max_distance, cell };
            machine.simd.run(
                #[inline(always)]
                || match (manhattan, nearby.metric) {
                    (true, metric) => search.run::<true>(metric, &mut out, &mut doubted),
                    // Each with a loop of its own.
                    (false, Metric::FromLeft) => search.run::<false>(Metric::FromLeft, &mut out, &mut doubted),
                    (false, Metric::FromRight) => search.run::<false>(Metric::FromRight, &mut out, &mut doubted),
                },
            );
        }
        Reading::Pinch { .. } | Reading::Twist { .. } => {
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
    for lane in (0..len).filter(|&lane| doubted[lane]) {
        store(&mut out, lane, nearby.at(position(at, lane), &machine));
    }
}

#[inline(always)]
fn position(at: [&[f64]; 3], lane: usize) -> Point {
    [at[0][lane], at[1][lane], at[2][lane]]
}

#[inline(always)]
fn store(out: &mut Outputs, lane: usize, values: [f64; NEARBY_OUTPUTS]) {
    out.iter_mut().zip(values).for_each(|(out, value)| out[lane] = value);
}

struct Search<'a> {
    at: [&'a [f64]; 3],
    points: &'a [Point],
    sieve: Sieve,
    reach: f64,
    cell: bool,
}

impl Search<'_> {
    /// Runs a few positions at a time against all the points, so that the search stays in registers.
    #[inline(always)]
    fn run<const MANHATTAN: bool>(&self, metric: Metric, out: &mut Outputs, doubted: &mut [bool; LANES]) {
        const GROUP: usize = 8;
        let (len, limit) = (self.at[0].len(), self.reach * self.reach);
        for start in (0..len).step_by(GROUP) {
            let [xs, ys, zs]: [[f64; GROUP]; 3] =
                self.at.map(|it| array::from_fn(|lane| it[(start + lane).min(len - 1)]));
            let (mut raws, mut holders) =
                (Nearest::NONE.raw.map(|it| [it; GROUP]), Nearest::NONE.holders.map(|it| [it; GROUP]));
            let mut doubts = [0i64; GROUP];
            for (index, &point) in self.points.iter().enumerate() {
                for lane in 0..GROUP {
                    let offset = subtract(point, [xs[lane], ys[lane], zs[lane]]);
                    let (raw, (inside, doubt)) =
                        (Nearest::raw_distance(MANHATTAN, metric, offset), self.sieve.judge(offset));
                    doubts[lane] |= -i64::from(doubt & (raw <= limit));
                    // A point at the largest distance changes nothing.
                    let raw = if inside & (raw <= limit) { raw } else { f64::MAX };
                    let before =
                        Nearest { raw: [raws[0][lane], raws[1][lane]], holders: [holders[0][lane], holders[1][lane]] };
                    let after = before.offer(raw, index as i64);
                    ([raws[0][lane], raws[1][lane]], [holders[0][lane], holders[1][lane]]) = (after.raw, after.holders);
                }
            }
            for (lane, place) in (start..len).take(GROUP).enumerate() {
                let found =
                    Nearest { raw: [raws[0][lane], raws[1][lane]], holders: [holders[0][lane], holders[1][lane]] };
                let [x, y, z, wall] = if self.cell {
                    found.cell(position(self.at, place), self.points, self.reach, metric)
                } else {
                    [0.0; 4]
                };
                store(out, place, [found.raw[0], found.raw[1], x, y, z, wall]);
                doubted[place] = doubts[lane] != 0;
            }
        }
    }
}
