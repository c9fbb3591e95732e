//! Which blocks of a tile are solid, where biomes blend and where they do not.

use std::ops::Range;

use smallvec::SmallVec;

use super::batch::LANES;
use super::frame::Frame;
use super::selection::Selection;
use super::sift::{Class, ColumnBounds, Sorting, Subject};
use super::tape::OpId;
use crate::generator::TileBiomes;
use crate::math::Interval;
use crate::space::{TILE_COLUMNS, WORLD_HEIGHTS, bits};
use crate::world::{BiomeId, Share, TileBlend, World, weighted_sum};

/// The largest number that rounds to 0 in 32 bits, and so is not solid.
const ROUNDS_TO_ZERO: f64 = f32::from_bits(1) as f64 / 2.0;

pub fn solid_blocks(frame: &mut Frame, world: &World, biomes: &TileBiomes, blend: &TileBlend) -> Selection {
    let mut solid = Selection::prism(0, WORLD_HEIGHTS);
    for &(biome, columns) in biomes.parts.iter().filter(|part| part.1 & blend.pure != 0) {
        let (root, pure) = (frame.machine.tape.root(world.biome(biome).terrain), columns & blend.pure);
        solid.add(&frame.above(root, Selection::prism(pure, WORLD_HEIGHTS), Class::above(ROUNDS_TO_ZERO)));
    }
    if blend.mixed != 0 {
        let blended = Blended::new(frame, world, blend, blend.mixed);
        solid.add(&frame.sift(blended, &Selection::prism(blend.mixed, WORLD_HEIGHTS), &[Class::above(0.0)])[0]);
    }
    solid
}

/// The terrain's density as the game keeps it: the weighted sum of the biomes', in 32 bits.
pub struct Blended<'a> {
    blend: &'a TileBlend,
    terms: SmallVec<[Term; 3]>,
    /// The columns with three or more terms. Only there does their order matter.
    crowded: u64,
}

struct Term {
    biome: BiomeId,
    root: OpId,
    /// 0 where the biome has no share.
    weights: [f32; TILE_COLUMNS],
}

impl<'a> Blended<'a> {
    pub fn new(frame: &Frame, world: &World, blend: &'a TileBlend, columns: u64) -> Self {
        let (mut terms, mut crowded) = (SmallVec::<[Term; 3]>::new(), 0);
        for column in bits(columns) {
            crowded |= u64::from(blend.shares(column).len() > 2) << column;
            for &Share { biome, weight } in blend.shares(column) {
                let term = terms.iter().position(|term| term.biome == biome).unwrap_or_else(|| {
                    let root = frame.machine.tape.root(world.biome(biome).terrain);
                    terms.push(Term { biome, root, weights: [0.0; TILE_COLUMNS] });
                    terms.len() - 1
                });
                terms[term].weights[column] = weight;
            }
        }
        Self { blend, terms, crowded }
    }

    /// The sum for one column, in the game's order, from a value for each term.
    fn sum(&self, column: usize, value: impl Fn(usize) -> f64) -> f32 {
        let term = |biome| self.terms.iter().position(|term| term.biome == biome);
        weighted_sum(self.blend.shares(column), |biome| term(biome).map_or(f64::NAN, &value))
    }

    /// The sum for every column, where each term has the same value in all.
    fn sums(&self, value: impl Fn(usize) -> f64, columns: u64) -> [f32; TILE_COLUMNS] {
        let mut sums = [0.0; TILE_COLUMNS];
        for (index, term) in self.terms.iter().enumerate() {
            let value = value(index) as f32;
            sums.iter_mut().zip(&term.weights).for_each(|(sum, &weight)| *sum += share(value, weight));
        }
        bits(self.crowded & columns).for_each(|column| sums[column] = self.sum(column, &value));
        sums
    }
}

#[inline(always)]
fn share(value: f32, weight: f32) -> f32 {
    if weight > 0.0 { value * weight } else { 0.0 }
}

impl Subject for Blended<'_> {
    /// Rounding is monotone, so the sums of the terms' bounds are bounds on the sum.
    fn settle(
        &mut self,
        frame: &mut Frame,
        sorting: &mut Sorting,
        blocks: &Selection,
        ys: Range<i32>,
        columns: u64,
    ) -> u64 {
        let bounds: SmallVec<[Interval; 4]> = self.terms.iter().map(|term| frame.bounds(term.root)).collect();
        let (lows, highs) = (self.sums(|term| bounds[term].lo, columns), self.sums(|term| bounds[term].hi, columns));
        // Infinities of opposite signs add up to NaN, which `max` and `min` pass over.
        let bounds = ColumnBounds {
            lows: lows.map(|low| f64::from(low).max(f64::NEG_INFINITY)),
            highs: highs.map(|high| f64::from(high).min(f64::INFINITY)),
            nan: bounds.iter().any(|bounds| bounds.nan || (bounds.magnitude() as f32).is_infinite()),
        };
        sorting.settle_each(frame.machine.simd, &bounds, blocks, ys, columns)
    }

    fn measure(&mut self, frame: &mut Frame, sorting: &mut Sorting) {
        let len = frame.blocks.len;
        let (mut sums, mut weights, mut kept) = ([0.0f32; LANES], [0.0; LANES], Vec::new());
        for term in &self.terms {
            let (values, blocks) = frame.values(term.root);
            blocks.spread_columns(&term.weights, &mut weights[..len]);
            sums.iter_mut()
                .zip(values)
                .zip(&weights)
                .for_each(|((sum, &value), &weight)| *sum += share(value as f32, weight));
            if self.crowded != 0 {
                kept.extend_from_slice(values);
            }
        }
        if self.crowded != 0 {
            let columns = frame.blocks.columns[..len].iter().map(|&column| usize::from(column)).enumerate();
            for (lane, column) in columns.filter(|&(_, column)| self.crowded >> column & 1 == 1) {
                sums[lane] = self.sum(column, |term| kept[term * len + lane]);
            }
        }
        sorting.sort(frame.machine.simd, &sums.map(f64::from)[..len], &frame.blocks);
    }
}
