//! The part of the world that is drawn, and a value for each of its columns.

use worldloom_engine::{Area, CHUNK_SIZE, ChunkPos};

pub const CHUNK: i32 = CHUNK_SIZE as i32;

/// A rectangle of columns. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The lowest x and z.
    pub min: [i32; 2],
    /// The highest, which are inside.
    pub max: [i32; 2],
}

impl Frame {
    /// In blocks, along x and z.
    pub fn size(self) -> [u32; 2] {
        [0, 1].map(|axis| self.max[axis].abs_diff(self.min[axis]) + 1)
    }

    /// The chunks that hold it.
    pub fn area(self) -> Area {
        let [min, max] = [self.min, self.max].map(|[x, z]| ChunkPos::containing(x, z));
        Area::new(min, max.x.abs_diff(min.x) + 1, max.z.abs_diff(min.z) + 1).expect("a frame lies in the world")
    }

    pub fn hull(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].min(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].max(other.max[axis])),
        }
    }

    /// What it has in common with a frame that it meets.
    pub(crate) fn overlap(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].max(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].min(other.max[axis])),
        }
    }

    /// The x and z of the column in its middle, or of the one after.
    pub fn middle(self) -> [i32; 2] {
        [0, 1].map(|axis| self.min[axis].wrapping_add_unsigned(self.size()[axis] / 2))
    }

    pub(super) fn of_column(column: [i32; 2]) -> Self {
        Self { min: column, max: column }
    }

    pub(crate) fn grown(self, by: i32) -> Self {
        Self { min: self.min.map(|low| low - by), max: self.max.map(|high| high + by) }
    }

    pub(crate) fn contains(self, column: [i32; 2]) -> bool {
        (0..2).all(|axis| (self.min[axis]..=self.max[axis]).contains(&column[axis]))
    }

    /// A column of the world, counted from the frame's corner.
    pub(crate) fn local(self, [x, z]: [i32; 2]) -> [i32; 2] {
        [x - self.min[0], z - self.min[1]]
    }
}

impl std::fmt::Display for Frame {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "x {} to {}, z {} to {}", self.min[0], self.max[0], self.min[1], self.max[1])
    }
}

impl From<Area> for Frame {
    fn from(area: Area) -> Self {
        let (first, counts) = ([area.min().x, area.min().z], [area.width(), area.depth()]);
        let last = |axis: usize| first[axis].wrapping_add_unsigned(counts[axis] - 1);
        Self { min: first.map(|chunk| chunk * CHUNK), max: [0, 1].map(|axis| last(axis) * CHUNK + CHUNK - 1) }
    }
}

impl From<ChunkPos> for Frame {
    fn from(chunk: ChunkPos) -> Self {
        let min = [chunk.x * CHUNK, chunk.z * CHUNK];
        Self { min, max: min.map(|low| low + CHUNK - 1) }
    }
}

/// The x and z within a chunk of each of its columns, z outermost.
pub fn chunk_columns() -> impl Iterator<Item = (usize, usize)> {
    (0..CHUNK_SIZE).flat_map(|z| (0..CHUNK_SIZE).map(move |x| (x, z)))
}

/// A value for each column of a frame. Columns are counted from its corner.
#[derive(Clone)]
pub struct Grid<T> {
    pub frame: Frame,
    width: i32,
    depth: i32,
    values: Vec<T>,
}

impl<T: Copy + Default> Grid<T> {
    pub fn new(frame: Frame) -> Self {
        let [width, depth] = frame.size();
        let values = vec![T::default(); width as usize * depth as usize];
        Self { frame, width: width as i32, depth: depth as i32, values }
    }

    /// Takes the values of a chunk's columns, z outermost, as far as they are in the frame.
    pub fn paste(&mut self, chunk: ChunkPos, values: &[T]) {
        let [left, top] = self.frame.local(Frame::from(chunk).min);
        for ((x, z), &value) in chunk_columns().zip(values) {
            self.set(left + x as i32, top + z as i32, value);
        }
    }

    pub fn set(&mut self, x: i32, z: i32, value: T) {
        if let Some(index) = self.index(x, z) {
            self.values[index] = value;
        }
    }

    pub fn get(&self, x: i32, z: i32) -> Option<T> {
        self.index(x, z).map(|index| self.values[index])
    }

    /// Outside the frame, the value at its edge.
    pub fn nearest(&self, x: i32, z: i32) -> T {
        self.values[(z.clamp(0, self.depth - 1) * self.width + x.clamp(0, self.width - 1)) as usize]
    }

    pub fn values(&self) -> impl Iterator<Item = T> {
        self.values.iter().copied()
    }

    /// Its columns, z outermost.
    pub fn columns(&self) -> impl Iterator<Item = [i32; 2]> + use<T> {
        let width = self.width;
        (0..self.depth).flat_map(move |z| (0..width).map(move |x| [x, z]))
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Grid<U> {
        Grid { frame: self.frame, width: self.width, depth: self.depth, values: self.values().map(change).collect() }
    }

    fn index(&self, x: i32, z: i32) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.depth).contains(&z)).then(|| (z * self.width + x) as usize)
    }
}
