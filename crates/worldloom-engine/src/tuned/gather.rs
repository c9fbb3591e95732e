//! The points of a provider for all the positions in a box, asked for once.

use super::Machine;
use crate::density::Nearby;
use crate::math::Interval;
use crate::positions::{Anchoring, Grid, Positions, Query};
use crate::space::Point;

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
            Positions::Graph(layer) => layer.entries.iter().try_fold(Self::Inside(0.0), |all, entry| {
                match (all, Self::of(entry, level).filter(|_| entry.agrees_around_nodes())?) {
                    (Self::Inside(a), Self::Inside(b)) => Some(Self::Inside(a.max(b))),
                    _ => Some(all),
                }
            }),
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
pub struct Sieve {
    /// Half the side of a position's window.
    half_side: f64,
    doubt: f64,
    /// 0 where the heights were settled by the gathering, and else 1.
    height_counts: f64,
}

impl Sieve {
    /// Whether a point at this offset is in the window, and whether that is in doubt.
    #[inline(always)]
    pub fn judge(self, [x, y, z]: Point) -> (bool, bool) {
        let larger = |a: f64, b: f64| if b > a { b } else { a };
        let beyond = larger(larger(x.abs(), z.abs()), y.abs() * self.height_counts) - self.half_side;
        (beyond < 0.0, beyond.abs() <= self.doubt)
    }
}

pub struct Gathered {
    /// In the provider's order.
    pub points: Vec<Point>,
    pub sieve: Sieve,
}

pub enum Refusal {
    /// Each position has to ask for its own points.
    Unshared,
    /// The positions lie too far apart for most points to count for most of them.
    TooWide,
}

pub fn gather(machine: Machine, nearby: &Nearby, spread: [Interval; 3]) -> Result<Gathered, Refusal> {
    let level = nearby.heights.is_some() || spread[1].constant().is_some();
    let tame = spread.iter().all(|axis| !axis.nan && axis.magnitude() < 1e12);
    let sharing = Sharing::of(&nearby.positions, level).filter(|_| tame).ok_or(Refusal::Unshared)?;

    let (low, high) = (spread.map(|axis| axis.lo), spread.map(|axis| axis.hi));
    let mut query = nearby.query(low, high);
    let work = |query: Query| nearby.positions.most_work(query.window.size(), true);
    if work(query) > 2.0 * work(nearby.query(low, low)) + 16.0 {
        return Err(Refusal::TooWide);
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
    Ok(Gathered { points: nearby.positions.points(query, &machine), sieve })
}
