//! Rows of values, and the vectors that they are cut into.

use std::ops::{Deref, DerefMut, Range};

use fearless_simd::prelude::*;

/// The number of points that a kernel takes at once: the columns of one tile.
pub(crate) const WIDTH: usize = 64;

/// One value for each point, aligned so that no vector straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Row<T>(pub [T; WIDTH]);

impl<T: Copy> Row<T> {
    #[inline(always)]
    pub const fn of(value: T) -> Self {
        Self([value; WIDTH])
    }
}

impl<T: Copy + Default> Default for Row<T> {
    #[inline(always)]
    fn default() -> Self {
        Self::of(T::default())
    }
}

impl<T> Deref for Row<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for Row<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

/// The indices of the vectors of type `V` that make up a row.
#[inline(always)]
pub(crate) fn vectors<S: Simd, V: SimdBase<S>>() -> Range<usize> {
    0..WIDTH / V::LEN
}

#[inline(always)]
pub(crate) fn load<S: Simd, V: SimdBase<S>>(simd: S, row: &[V::Element], index: usize) -> V {
    V::from_slice(simd, &row[index * V::LEN..][..V::LEN])
}

#[inline(always)]
pub(crate) fn store<S: Simd, V: SimdBase<S>>(row: &mut [V::Element], index: usize, vector: V) {
    vector.store_slice(&mut row[index * V::LEN..][..V::LEN]);
}

/// Builds an array like [`std::array::from_fn`], but without a closure, which the compiler might leave out of line,
/// where it would lose its vector instructions.
macro_rules! array {
    (for $index:ident in 0..$len:expr => $element:expr) => {{
        let $index = 0usize;
        let mut array = [$element; $len];
        for $index in 1..$len {
            array[$index] = $element;
        }
        array
    }};
}
pub(crate) use array;
