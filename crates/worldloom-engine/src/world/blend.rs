//! How the terrains of neighbouring biomes are blended.

use std::f64::consts::FRAC_PI_4;

use super::BiomeId;
use crate::space::TILE_COLUMNS;

/// The biomes in reach of a column, each with the square of the distance between the columns' centres.
pub type Distances = Vec<(BiomeId, i32)>;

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
    /// The columns that take only their own biome's terrain, and those that take several.
    pub pure: u64,
    pub mixed: u64,
    shares: Vec<Share>,
    /// Where each column's shares start and end.
    spans: [[u32; 2]; TILE_COLUMNS],
}

impl TileBlend {
    fn blank(shares: usize) -> Self {
        let (edges, spans) = ([f64::MAX; TILE_COLUMNS], [[0; 2]; TILE_COLUMNS]);
        Self { edges, pure: 0, mixed: 0, shares: Vec::with_capacity(shares), spans }
    }
    /// The terrains that are summed in a column, in order.
    #[inline]
    pub fn shares(&self, column: usize) -> &[Share] {
        let [start, end] = self.spans[column];
        &self.shares[start as usize..end as usize]
    }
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

    /// From each column's own biome and its distances, which `measure` adds in the order in which the game meets them.
    pub fn of_tile(&self, own: &[BiomeId; TILE_COLUMNS], measure: impl Fn(usize, &mut Distances)) -> TileBlend {
        let (mut blend, mut distances) = (TileBlend::blank(2 * TILE_COLUMNS), Distances::new());
        for (column, &own) in own.iter().enumerate() {
            distances.clear();
            measure(column, &mut distances);
            let nearest_other = distances.iter().filter(|(biome, _)| *biome != own).map(|it| it.1).min();
            let start = blend.shares.len();
            self.add_shares(own, &distances, nearest_other, &mut blend.shares);
            blend.edges[column] = nearest_other.map_or(f64::MAX, distance);
            blend.spans[column] = [start as u32, blend.shares.len() as u32];
            blend.pure |= u64::from(blend.shares.len() == start + 1) << column;
            blend.mixed |= u64::from(blend.shares.len() > start + 1) << column;
        }
        blend
    }

    /// For a tile that has no other biome in reach.
    pub fn of_lone_biome(&self, biome: BiomeId) -> TileBlend {
        let mut blend = TileBlend::blank(1);
        self.add_shares(biome, &[], None, &mut blend.shares);
        blend.spans.fill([0, blend.shares.len() as u32]);
        blend.pure = if blend.shares.is_empty() { 0 } else { u64::MAX };
        blend
    }

    #[inline]
    fn add_shares(&self, own: BiomeId, distances: &[(BiomeId, i32)], nearest_other: Option<i32>, all: &mut Vec<Share>) {
        let Some(&(_, bonus)) = nearest_other.and_then(|square| self.areas.get(square as usize)) else {
            return all.extend(self.counts(0).then_some(Share { biome: own, weight: 1.0 }));
        };
        let (start, mut total) = (all.len(), 0.0);
        for &(biome, square) in distances {
            if let Some(&(weight, _)) = self.areas.get(square as usize) {
                all.push(Share { biome, weight });
                total += f64::from(weight);
            }
        }
        for Share { biome, weight } in &mut all[start..] {
            let area = if *biome == own { (f64::from(*weight) + bonus) as f32 } else { *weight };
            *weight = area / (total + bonus) as f32;
        }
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
            let blend = Blending::new(transition, 0).of_tile(&[BiomeId(0); 64], |_, out| out.extend(&distances));
            blend.shares(0).iter().map(|share| share.weight).collect::<Vec<_>>()
        };
        assert_eq!(weights(32, &[0, 1]), [0.50946176, 0.4905382]);
        assert_eq!(weights(2, &[0, 2]), [0.72540504, 0.27459493]);
        assert_eq!(weights(24, &[0, 25, 100]), [0.6529354, 0.27033636, 0.07672817]);
        assert_eq!(weights(32, &[0, 17 * 17]), [1.0]);
        assert_eq!(weights(1, &[0, 1]), [0.0; 0]);
    }
}
