//! How the terrains of neighbouring biomes are blended.

use std::array;
use std::f64::consts::FRAC_PI_4;

use smallvec::SmallVec;

use super::BiomeId;
use crate::space::TILE_COLUMNS;

/// The biomes in reach of a column, each with the square of the distance between the columns' centres.
pub type Distances = SmallVec<[(BiomeId, i32); 4]>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub biome: BiomeId,
    pub weight: f32,
}

/// What each column of a tile takes from the biomes around it.
#[derive(Clone, Debug, PartialEq)]
pub struct TileBlend {
    /// The distance to the nearest other biome; `f64::MAX` if none is in reach.
    pub edges: [f64; TILE_COLUMNS],
    /// The terrains that are summed, in order.
    pub shares: [SmallVec<[Share; 2]>; TILE_COLUMNS],
}

#[derive(Debug)]
pub struct Blending {
    /// How far other biomes are looked for.
    pub search_radius: i32,
    /// For each squared distance at which a biome counts: its area, and the own biome's bonus if it is the nearest.
    areas: Vec<(f32, f64)>,
}

impl Blending {
    pub fn new(transition: i32, edge_distance: i32) -> Self {
        const FARTHEST: i32 = 512;
        let radius = (transition / 2).min(FARTHEST);
        let circle = f64::from(radius) + 0.5;
        let under = |t: f64| if t > 1.0 { FRAC_PI_4 } else { 0.5 * (t * (1.0 - t * t).sqrt() + libm::asin(t)) };
        let area = |from: f64, to: f64| (circle * circle) * (under(to / circle) - under(from / circle));
        // Quirk: a transition of 1 gives no biome any weight, so there is no terrain (`pipeline-transition-one`).
        let distances = (0..).map(distance).take_while(|&distance| distance < f64::from(radius));
        let areas = distances.map(|distance| (area(distance, circle) as f32, area(0.0, 0.5 + distance))).collect();
        Self { search_radius: radius.max(edge_distance.min(FARTHEST)), areas }
    }

    /// The largest squared distance that is in reach.
    pub fn farthest_square(&self) -> i32 {
        (self.search_radius + 1).pow(2)
    }

    /// The lowest tile coordinate that a column sees. Quirk: that hides one column at the limit, on the negative side.
    #[inline]
    pub fn first_tile(&self, coordinate: i32) -> i32 {
        (coordinate - self.search_radius) >> 3
    }

    /// Whether a biome at this squared distance adds to the terrain.
    pub fn counts(&self, square: i32) -> bool {
        (square as usize) < self.areas.len()
    }

    /// From each column's own biome and its distances, in the order in which the game meets the biomes.
    pub fn of_tile(&self, own: &[BiomeId; TILE_COLUMNS], distances: impl Fn(usize) -> Distances) -> TileBlend {
        let mut edges = [f64::MAX; TILE_COLUMNS];
        let shares = array::from_fn(|column| {
            let distances = distances(column);
            let nearest_other = distances.iter().filter(|(biome, _)| *biome != own[column]).map(|it| it.1).min();
            edges[column] = nearest_other.map_or(f64::MAX, distance);
            self.shares(own[column], &distances, nearest_other)
        });
        TileBlend { edges, shares }
    }

    /// For a tile that has no other biome in reach.
    pub fn of_lone_biome(&self, biome: BiomeId) -> TileBlend {
        let shares = self.shares(biome, &Distances::new(), None);
        TileBlend { edges: [f64::MAX; TILE_COLUMNS], shares: array::from_fn(|_| SmallVec::from_slice(&shares)) }
    }

    fn shares(&self, own: BiomeId, distances: &Distances, nearest_other: Option<i32>) -> SmallVec<[Share; 2]> {
        let Some(&(_, bonus)) = nearest_other.and_then(|square| self.areas.get(square as usize)) else {
            return self.counts(0).then_some(Share { biome: own, weight: 1.0 }).into_iter().collect();
        };
        let share = |&(biome, square): &(_, i32)| Some(Share { biome, weight: self.areas.get(square as usize)?.0 });
        let mut shares: SmallVec<[Share; 2]> = distances.iter().filter_map(share).collect();
        let total = shares.iter().fold(0.0, |total, share| total + f64::from(share.weight)) + bonus;
        for Share { biome, weight } in &mut shares {
            let area = if *biome == own { (f64::from(*weight) + bonus) as f32 } else { *weight };
            *weight = area / total as f32;
        }
        shares
    }
}

/// A column's four neighbours are at distance 0, like itself.
fn distance(square: i32) -> f64 {
    (f64::from(square).sqrt() - 1.0).max(0.0)
}

/// The terrain's density from that of each biome, in 32 bits as the game has it. A block is solid if it is positive.
#[inline]
pub fn weighted_sum(shares: &[Share], mut density: impl FnMut(BiomeId) -> f64) -> f32 {
    shares.iter().map(|share| density(share.biome) as f32 * share.weight).reduce(|sum, part| sum + part).unwrap_or(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_the_known_weights() {
        let weights = |transition, squares: &[i32]| {
            let distances: Distances = squares.iter().zip(0..).map(|(&square, id)| (BiomeId(id), square)).collect();
            let blend = Blending::new(transition, 0).of_tile(&[BiomeId(0); 64], |_| distances.clone());
            blend.shares[0].iter().map(|share| share.weight).collect::<Vec<_>>()
        };
        assert_eq!(weights(32, &[0, 1]), [0.50946176, 0.4905382]);
        assert_eq!(weights(2, &[0, 2]), [0.72540504, 0.27459493]);
        assert_eq!(weights(24, &[0, 25, 100]), [0.6529354, 0.27033636, 0.07672817]);
        assert_eq!(weights(32, &[0, 17 * 17]), [1.0]);
        assert_eq!(weights(1, &[0, 1]), [0.0; 0]);
    }
}
