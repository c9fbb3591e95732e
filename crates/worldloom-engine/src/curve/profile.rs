//! The curves that are single steps.

use std::f64::consts::PI;

use worldloom_pack::model::DistanceS;

use crate::math::{Binary, Interval, clamp, pow};

#[derive(Debug)]
pub enum Profile {
    Polyline(Polyline),
    Exponential { exponent: f64, range: f64 },
    S(DistanceS),
    SmoothClamp { low: f64, high: f64, range: f64 },
}

impl Profile {
    pub fn at(&self, x: f64) -> f64 {
        match *self {
            Self::Polyline(ref line) => line.at(x),
            Self::Exponential { .. } if x < 0.0 => 1.0,
            Self::Exponential { range, .. } if x > range => 0.0,
            Self::Exponential { exponent, range } => pow(1.0 - x / range, exponent),
            Self::S(ref curve) => s_curve(curve, x),
            Self::SmoothClamp { low, high, range: 0.0 } => clamp(low, x, high),
            // Quirk: beyond a wall it goes on at half the slope.
            Self::SmoothClamp { low, high, range } => {
                (Binary::SmoothMin(range).run((high, x)) + Binary::SmoothMax(range).run((low, x))) / 2.0
            }
        }
    }

    pub fn bounds(&self, x: Interval) -> Interval {
        let ends = || Interval::between(self.at(x.lo), self.at(x.hi));
        let usual = |range: f64, exponents: f64| range > 0.0 && (range + exponents).is_finite();
        match *self {
            Self::Polyline(ref line) => line.bounds(x),
            _ if x.nan => Interval::ANY,
            Self::Exponential { exponent, range } if usual(range, exponent) => ends(),
            Self::S(s) if usual(s.range, s.exponent_a + s.exponent_b) && x.lo >= s.range => Interval::point(0.0),
            Self::S(s) if usual(s.range, s.exponent_a + s.exponent_b) && x.lo >= 0.0 => {
                Interval::between(0.0, 1.0).widened(0.0)
            }
            Self::SmoothClamp { low, high, range } if (low - high + range + x.magnitude()).is_finite() => {
                ends().widened(low.abs() + high.abs() + range + x.magnitude())
            }
            _ => Interval::ANY,
        }
    }
}

fn s_curve(curve: &DistanceS, x: f64) -> f64 {
    let &DistanceS { exponent_a, exponent_b, range, transition, transition_smooth } = curve;
    let fall = |exponent| if x >= range { 0.0 } else { pow(1.0 - x / range, exponent) };
    let length = transition * range;
    let start = range / 2.0 - length / 2.0;
    let end = start + length;
    if x < start {
        fall(exponent_a)
    } else if x > end {
        fall(exponent_b)
    } else if end - start == 0.0 {
        (fall(exponent_a) + fall(exponent_b)) * 0.5
    } else {
        let along = (x - start) / (end - start);
        let eased = 1.0 - (pxfm::f_cos(along * PI) + 1.0) / 2.0;
        let weight = eased * transition_smooth + along * (1.0 - transition_smooth);
        (1.0 - weight) * fall(exponent_a) + weight * fall(exponent_b)
    }
}

/// Straight lines between points, level beyond the ends.
#[derive(Debug)]
pub struct Polyline {
    /// Input and output, by rising input. Never empty.
    points: Vec<(f64, f64)>,
    /// Whether no step of the arithmetic can overflow.
    tame: bool,
}

impl Polyline {
    pub fn new(mut points: Vec<(f64, f64)>) -> Self {
        if points.is_empty() {
            points.push((0.0, 0.0));
        }
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
        let tame = points.iter().all(|(input, output)| input.abs() < 1e300 && output.abs() < 1e300);
        Self { points, tame }
    }

    pub fn at(&self, x: f64) -> f64 {
        let (first, last) = (self.points[0], self.points[self.points.len() - 1]);
        if x.is_nan() {
            0.0
        } else if x <= first.0 {
            first.1
        } else if x >= last.0 {
            last.1
        } else {
            let next = self.points.partition_point(|point| point.0 <= x);
            on_line(self.points[next - 1], self.points[next], x)
        }
    }

    /// [`Self::at`] for many inputs within some bounds, a line at a time and without branches.
    #[inline(always)]
    pub fn fill(&self, xs: &[f64], bounds: Interval, out: &mut [f64]) {
        const MOST_LINES: usize = 8;
        let lines = self.lines_within(bounds);
        if lines.len() > MOST_LINES {
            return out.iter_mut().zip(xs).for_each(|(out, &x)| *out = self.at(x));
        }
        let (first, last) = (self.points[0], self.points[self.points.len() - 1]);
        for (out, &x) in out.iter_mut().zip(xs) {
            let level = if x <= first.0 { first.1 } else { last.1 };
            *out = if x.is_nan() { 0.0 } else { level };
        }
        for line in lines {
            let (from, to) = (line[0], line[1]);
            for (out, &x) in out.iter_mut().zip(xs) {
                let value = on_line(from, to, x);
                *out = if (x > first.0) & (x >= from.0) & (x < to.0) { value } else { *out };
            }
        }
    }

    fn lines_within(&self, x: Interval) -> std::slice::Windows<'_, (f64, f64)> {
        let start = self.points.partition_point(|point| point.0 <= x.lo).saturating_sub(1);
        let end = self.points.partition_point(|point| point.0 <= x.hi) + 1;
        self.points[start..end.min(self.points.len())].windows(2)
    }

    fn bounds(&self, x: Interval) -> Interval {
        if !self.tame {
            return Interval::ANY;
        }
        let mut bounds = Interval::between(self.at(x.lo), self.at(x.hi));
        // Points at -0 and at 0 make a step, whose upper side is not the value at either end.
        if let Some(line) = self.lines_within(x).next().filter(|line| line[0].0 == x.lo) {
            bounds = bounds.hull(Interval::point(line[0].1));
        }
        for line in self.lines_within(x).filter(|line| line[1].0 <= x.hi) {
            // Rounding can take a line past its own end point.
            bounds = bounds.hull(Interval::between(line[1].1, on_line(line[0], line[1], line[1].0)));
        }
        if x.nan { bounds.hull(Interval::point(0.0)) } else { bounds }
    }
}

#[inline(always)]
fn on_line(from: (f64, f64), to: (f64, f64), x: f64) -> f64 {
    from.1 + (to.1 - from.1) * ((x - from.0) / (to.0 - from.0))
}
