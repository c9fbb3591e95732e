//! Cuts a batch of any length and content into what a vector kernel wants: full rows of moderate coordinates.

use std::ops::Range;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use crate::lanes::{Row, WIDTH, array, load, store, vectors};

/// Fewer points than this are quicker one at a time than padded to a row.
const FEWEST_POINTS: usize = 4;

/// A function from `IN` coordinates to `OUT` values, in two forms that agree to the bit.
pub(crate) trait Kernel<const IN: usize, const OUT: usize> {
    /// Room for the kernel's own rows, which is cleared only once for a batch.
    type Scratch: Default;

    /// What the coordinates are divided by first.
    fn scale(&self) -> [f64; IN];

    /// Only coordinates of a smaller magnitude come to [`Self::rows`], so it need not mind NaN or overflow.
    fn reach(&self) -> f64;

    fn point(&self, point: [f64; IN]) -> [f64; OUT];

    /// Leaves its results in the first `OUT` rows of `points`.
    ///
    /// It must be `#[inline(always)]`, as must all that it calls, to be compiled for the instructions of `S`.
    fn rows<S: Simd>(&self, simd: S, points: &mut Points<IN>, scratch: &mut Self::Scratch);
}

/// A row of points, divided by the kernel's scale.
pub(crate) struct Points<const N: usize> {
    pub axes: [Row<f64>; N],
    /// The least and the greatest coordinate on each axis.
    pub bounds: [[f64; 2]; N],
}

/// Evaluates `kernel` at every point. Panics unless all slices are equally long.
pub(crate) fn fill<const IN: usize, const OUT: usize>(
    kernel: &impl Kernel<IN, OUT>,
    level: crate::Simd,
    points: [&[f64]; IN],
    mut out: [&mut [f64]; OUT],
) {
    let len = out[0].len();
    assert!(
        points.iter().all(|axis| axis.len() == len) && out.iter().all(|axis| axis.len() == len),
        "the slices of a batch differ in length"
    );
    let in_rows = if len % WIDTH < FEWEST_POINTS { len - len % WIDTH } else { len };
    if in_rows > 0 {
        dispatch!(level.0, simd => fill_rows(simd, kernel, &points, &mut out, in_rows));
    }
    fill_singly(kernel, &points, &mut out, in_rows..len);
}

#[inline(always)]
fn fill_rows<S: Simd, K: Kernel<IN, OUT>, const IN: usize, const OUT: usize>(
    simd: S,
    kernel: &K,
    points: &[&[f64]; IN],
    out: &mut [&mut [f64]; OUT],
    len: usize,
) {
    let mut row = Points { axes: [const { Row::of(0.0) }; IN], bounds: [[0.0; 2]; IN] };
    let mut scratch = K::Scratch::default();
    for start in (0..len).step_by(WIDTH) {
        let lanes = start..len.min(start + WIDTH);
        let mut in_reach = true;
        for (axis, coordinates) in points.iter().enumerate() {
            in_reach &= row.read(simd, axis, &coordinates[lanes.clone()], kernel.scale()[axis], kernel.reach());
        }
        if !in_reach {
            fill_singly(kernel, points, out, lanes);
            continue;
        }
        kernel.rows(simd, &mut row, &mut scratch);
        for (out, values) in out.iter_mut().zip(&row.axes) {
            out[lanes.clone()].copy_from_slice(&values[..lanes.len()]);
        }
    }
}

#[inline(never)]
fn fill_singly<const IN: usize, const OUT: usize>(
    kernel: &impl Kernel<IN, OUT>,
    points: &[&[f64]; IN],
    out: &mut [&mut [f64]; OUT],
    lanes: Range<usize>,
) {
    for lane in lanes {
        let values = kernel.point(array!(for axis in 0..IN => points[axis][lane]));
        for (out, value) in out.iter_mut().zip(values) {
            out[lane] = value;
        }
    }
}

impl<const N: usize> Points<N> {
    /// Takes in one axis, and tells whether all its coordinates are smaller than `reach`.
    #[inline(always)]
    fn read<S: Simd>(&mut self, simd: S, axis: usize, coordinates: &[f64], scale: f64, reach: f64) -> bool {
        let mut padded;
        let coordinates = match coordinates.first_chunk::<WIDTH>() {
            Some(full) => full,
            None => {
                // Repeating a point keeps the bounds tight.
                padded = [coordinates[0]; WIDTH];
                padded[..coordinates.len()].copy_from_slice(coordinates);
                &padded
            }
        };
        let (mut low, mut high) = (S::f64s::splat(simd, f64::MAX), S::f64s::splat(simd, f64::MIN));
        let mut in_reach = S::mask64s::splat(simd, true);
        for index in vectors::<S, S::f64s>() {
            let coordinate: S::f64s = load(simd, coordinates, index);
            in_reach &= coordinate.abs().simd_lt(reach);
            let quotient = coordinate / scale;
            (low, high) = (low.min(quotient), high.max(quotient));
            store(&mut self.axes[axis], index, quotient);
        }
        self.bounds[axis] = [low.reduce_min(), high.reduce_max()];
        in_reach.all_true()
    }
}
