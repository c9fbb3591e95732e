//! Vectors, ranges and directions, which many families share.

use worldloom_derive::{Choice, Record};

/// A point or direction.
#[derive(Clone, Copy, Debug, Record)]
pub struct Vector {
    /// Towards the east.
    pub x: f64,
    /// Upward.
    pub y: f64,
    /// Towards the south.
    pub z: f64,
}

impl Vector {
    pub const UP: Self = Self { x: 0.0, y: 1.0, z: 0.0 };
    pub const ONES: Self = Self { x: 1.0, y: 1.0, z: 1.0 };

    pub fn to_array(self) -> [f64; 3] {
        [self.x, self.y, self.z]
    }

    pub(super) fn not_zero(&self) -> Result<(), String> {
        if self.to_array() == [0.0; 3] { Err("must not be zero".into()) } else { Ok(()) }
    }

    pub(super) fn positive(&self) -> Result<(), String> {
        if self.to_array().iter().all(|&part| part > 0.0) {
            Ok(())
        } else {
            Err("needs `X`, `Y` and `Z`, each above 0".into())
        }
    }

    pub(super) fn no_zero_component(&self) -> Result<(), String> {
        if self.to_array().contains(&0.0) { Err("needs `X`, `Y` and `Z`, none of them 0".into()) } else { Ok(()) }
    }
}

/// An offset in whole blocks.
#[derive(Clone, Copy, Debug, Record)]
pub struct BlockVector {
    /// Towards the east.
    pub x: i32,
    /// Upward.
    pub y: i32,
    /// Towards the south.
    pub z: i32,
}

impl BlockVector {
    pub const fn splat(each: i32) -> Self {
        Self { x: each, y: each, z: each }
    }

    pub fn to_array(self) -> [i32; 3] {
        [self.x, self.y, self.z]
    }

    pub fn not_negative(&self) -> Result<(), String> {
        if self.to_array().iter().any(|&part| part < 0) { Err("must not be negative".into()) } else { Ok(()) }
    }
}

/// A box between two opposite corners.
#[derive(Clone, Copy, Debug, Record)]
pub struct Bounds {
    /// One corner.
    pub point_a: Vector,
    /// The opposite corner.
    pub point_b: Vector,
}

/// A box of blocks between two opposite corners, of which the larger is not included.
#[derive(Clone, Copy, Debug, Record)]
pub struct BlockBounds {
    /// One corner.
    pub point_a: BlockVector,
    /// The opposite corner.
    pub point_b: BlockVector,
}

/// A range of whole numbers.
#[derive(Clone, Copy, Debug, Record)]
pub struct BlockRange {
    /// The lowest value inside.
    pub min_inclusive: i32,
    /// The first value beyond.
    pub max_exclusive: i32,
}

/// A range of numbers.
#[derive(Clone, Copy, Debug, Record)]
pub struct Range {
    /// The lowest value inside.
    pub min_inclusive: f64,
    /// The first value beyond.
    pub max_exclusive: f64,
}

/// A range of a field's values.
#[derive(Clone, Copy, Debug, Record)]
pub struct Delimiter {
    /// The lowest value inside.
    pub min: f64,
    /// The first value beyond.
    pub max: f64,
}

/// A compass direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Choice)]
#[node(spelling = Either)]
pub enum Side {
    N,
    S,
    E,
    W,
}

/// A compass direction, up or down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Choice)]
#[node(spelling = Either)]
pub enum Facing {
    #[default]
    N,
    S,
    E,
    W,
    U,
    D,
}
