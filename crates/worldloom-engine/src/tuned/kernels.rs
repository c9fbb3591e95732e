//! The loops of the simple operations. They are plain Rust, compiled once for each vector level.

use worldloom_noise::Simd;

use super::reduce;
use crate::curve::Profile;
use crate::math::{Binary, BinaryLoop, Interval, Unary, UnaryLoop, lerp};

#[derive(Clone, Copy)]
pub enum Lanes<'a> {
    Uniform(f64),
    Each(&'a [f64]),
}

impl Lanes<'_> {
    #[inline]
    pub fn all(self, test: impl Fn(f64) -> bool) -> bool {
        match self {
            Self::Uniform(value) => test(value),
            Self::Each(values) => values.chunks(16).all(|group| group.iter().fold(true, |all, &it| all & test(it))),
        }
    }

    pub fn bounds(self, simd: Simd) -> Interval {
        match self {
            Self::Uniform(value) => Interval::point(value),
            Self::Each(values) => reduce::bounds(simd, values),
        }
    }
}

pub struct Map<'a> {
    pub xs: &'a [f64],
    pub out: &'a mut [f64],
}

impl Map<'_> {
    pub fn run(self, simd: Simd, op: &Unary) {
        if let Unary::Profile(profile) = op
            && let Profile::Polyline(line) = &**profile
        {
            let bounds = reduce::bounds(simd, self.xs);
            return simd.run(
                #[inline(always)]
                || line.fill(self.xs, bounds, self.out),
            );
        }
        simd.run(
            #[inline(always)]
            || op.run(self),
        );
    }
}

impl UnaryLoop for Map<'_> {
    type Output = ();

    #[inline(always)]
    fn map(self, function: impl Fn(f64) -> f64) {
        for (out, &x) in self.out.iter_mut().zip(self.xs) {
            *out = function(x);
        }
    }
}

pub struct Zip<'a> {
    pub a: Lanes<'a>,
    pub b: Lanes<'a>,
    pub out: &'a mut [f64],
}

impl Zip<'_> {
    pub fn run(self, simd: Simd, op: Binary) {
        simd.run(
            #[inline(always)]
            || op.run(self),
        );
    }
}

impl BinaryLoop for Zip<'_> {
    type Output = ();

    #[inline(always)]
    fn zip(self, function: impl Fn(f64, f64) -> f64) {
        let out = self.out;
        match (self.a, self.b) {
            (Lanes::Uniform(a), Lanes::Uniform(b)) => out.fill(function(a, b)),
            (Lanes::Uniform(a), Lanes::Each(xs)) => Map { xs, out }.map(|b| function(a, b)),
            (Lanes::Each(xs), Lanes::Uniform(b)) => Map { xs, out }.map(|a| function(a, b)),
            (Lanes::Each(a), Lanes::Each(b)) => {
                for ((out, &a), &b) in out.iter_mut().zip(a).zip(b) {
                    *out = function(a, b);
                }
            }
        }
    }
}

pub fn mix(simd: Simd, [weights, a, b]: [&[f64]; 3], out: &mut [f64]) {
    simd.run(
        #[inline(always)]
        || {
            for (((out, &weight), &a), &b) in out.iter_mut().zip(weights).zip(a).zip(b) {
                *out = lerp(a, b, weight);
            }
        },
    );
}
