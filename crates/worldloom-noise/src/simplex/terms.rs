//! The arithmetic of one octave, for eight points at once.

use fearless_simd::prelude::*;
use fearless_simd::{f64x8, mask64x8, u64x8};

use super::corners::{GRADIENT_LENGTH, component, gradient_at};
use super::scalar::Shape;
use crate::lanes::array;

/// Eight points at every level. Where that takes several registers, they hide each other's latency.
pub(super) type Lanes<S, const N: usize> = [f64x8<S>; N];

/// The lattice cell of each point.
pub(super) struct Cell<S: Simd, const N: usize> {
    pub index: Lanes<S, N>,
    unskew: f64x8<S>,
}

impl<S: Simd, const N: usize> Cell<S, N> {
    /// With `overflows`, indices saturate and their sum wraps as an `i32` would. Real packs have such octaves.
    #[inline(always)]
    pub fn around(point: Lanes<S, N>, overflows: bool) -> Self {
        let skew = sum(point) * Shape::<N>::SKEW;
        let mut index = array!(for axis in 0..N => (point[axis] + skew).floor());
        let mut index_sum = sum(index);
        if overflows {
            let (min, max, period) = (f64::from(i32::MIN), f64::from(i32::MAX), (1u64 << 32) as f64);
            index = array!(for axis in 0..N => index[axis].max(min).min(max));
            index_sum = sum(index);
            index_sum -= ((index_sum - min) / period).floor() * period;
        }
        Self { index, unskew: index_sum * Shape::<N>::UNSKEW }
    }

    #[inline(always)]
    pub fn offset_of<const FUSED: bool>(&self, point: Lanes<S, N>) -> Lanes<S, N> {
        array!(for axis in 0..N => match FUSED {
            true => point[axis] - self.index[axis] + self.unskew,
            false => point[axis] - (self.index[axis] - self.unskew),
        })
    }
}

/// For each pair of axes, whether the walk across the cell takes the earlier one first. That picks the simplex.
pub(super) struct Order<S: Simd> {
    xy: mask64x8<S>,
    xz: mask64x8<S>,
    yz: mask64x8<S>,
}

impl<S: Simd> Order<S> {
    /// Compares the earlier axis of `earlier` with the later axis of `later`. For a point, both are its offset.
    #[inline(always)]
    pub fn between<const N: usize>(earlier: Lanes<S, N>, later: Lanes<S, N>) -> Self {
        if N == 2 {
            let xy = earlier[0].simd_gt(later[1]);
            Self { xy, xz: xy, yz: xy }
        } else {
            Self {
                xy: earlier[0].simd_ge(later[1]),
                xz: earlier[0].simd_ge(later[2]),
                yz: earlier[1].simd_ge(later[2]),
            }
        }
    }

    /// Whether two points, given in alternate lanes, have the same order.
    #[inline(always)]
    pub fn is_unanimous(&self) -> bool {
        ((self.xy ^ self.xy.reverse()) | (self.xz ^ self.xz.reverse()) | (self.yz ^ self.yz.reverse())).all_false()
    }
}

/// The octave's value. A zero may have the wrong sign, which is lost when it is added to the sum of octaves.
#[inline(always)]
pub(super) fn noise<S: Simd, const N: usize, const FUSED: bool>(
    within: Lanes<S, N>,
    order: &Order<S>,
    gradients: u64x8<S>,
) -> f64x8<S> {
    let &Order { xy, xz, yz } = order;
    let at = array!(for corner in 0..8 => gradient_at(gradients, corner));
    let mut total = term::<S, N, FUSED>(within, at[0]);
    let last = array!(for axis in 0..N => stepped::<S, FUSED>(within[axis], f64x8::splat(gradients.token(), 1.0), N as f64 * Shape::<N>::UNSKEW));
    if FUSED {
        total += term::<S, N, FUSED>(last, at[(1 << N) - 1]);
    }
    if N == 2 {
        total +=
            term::<S, N, FUSED>(from_corner::<S, N, FUSED>(within, &[xy, !xy], 1.0), xy.select(at[0b01], at[0b10]));
    } else {
        let (x, y, z) = (xy & xz, !xy & yz, !(xz | yz));
        total += term::<S, N, FUSED>(
            from_corner::<S, N, FUSED>(within, &[x, y, z], 1.0),
            x.select(at[0b001], y.select(at[0b010], at[0b100])),
        );
        let (x, y, z) = (xy | xz, !xy | yz, !(xz & yz));
        total += term::<S, N, FUSED>(
            from_corner::<S, N, FUSED>(within, &[x, y, z], 2.0),
            x.select(y.select(at[0b011], at[0b101]), at[0b110]),
        );
    }
    if !FUSED {
        total += term::<S, N, FUSED>(last, at[(1 << N) - 1]);
    }
    total * (Shape::<N>::GAIN / GRADIENT_LENGTH)
}

/// The offset from the corner that lies one step along each of `axes`, of which there are `steps`.
#[inline(always)]
fn from_corner<S: Simd, const N: usize, const FUSED: bool>(
    within: Lanes<S, N>,
    axes: &[mask64x8<S>],
    steps: f64,
) -> Lanes<S, N> {
    array!(for axis in 0..N => {
        let step: f64x8<S> = (axes[axis].to_vector() & 1f64.to_bits() as i64).bitcast();
        stepped::<S, FUSED>(within[axis], step, steps * Shape::<N>::UNSKEW)
    })
}

#[inline(always)]
fn stepped<S: Simd, const FUSED: bool>(within: f64x8<S>, step: f64x8<S>, unskew: f64) -> f64x8<S> {
    if FUSED { within + (unskew - step) } else { within - step + unskew }
}

#[inline(always)]
fn term<S: Simd, const N: usize, const FUSED: bool>(offset: Lanes<S, N>, gradient: u64x8<S>) -> f64x8<S> {
    let mut weight = f64x8::splat(gradient.token(), Shape::<N>::RADIUS_SQUARED);
    for axis in 0..N {
        let backward = offset[N - 1 - axis];
        weight = if FUSED { backward.mul_add_precise(-backward, weight) } else { weight - offset[axis] * offset[axis] };
    }
    let mut slope = component(gradient, 0) * offset[0];
    for (axis, &offset) in offset.iter().enumerate().skip(1) {
        // The product is exact, so it is all one whether the processor fuses this.
        slope = component(gradient, axis).mul_add(offset, slope);
    }
    let weight = weight.max(0.0);
    (weight * weight) * (weight * weight) * slope
}

#[inline(always)]
fn sum<S: Simd, const N: usize>(terms: Lanes<S, N>) -> f64x8<S> {
    if N == 2 { terms[0] + terms[1] } else { terms[0] + terms[1] + terms[2] }
}
