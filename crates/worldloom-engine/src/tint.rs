//! Tint providers, and how the tints of neighbouring biomes are blended.

use std::array;

use worldloom_noise::SeedText;
use worldloom_pack::Child;
use worldloom_pack::model::{Colour, TintProvider};

use crate::chunk::Tint;
use crate::density::{Caller, FieldId, Fields};
use crate::generator::Surroundings;
use crate::grade::Construct;
use crate::linker::Linker;
use crate::math::{Bands, lerp};
use crate::space::{Point, TILE_COLUMNS, TilePos, bits, point_of};
use crate::world::{BiomeId, Share};

#[derive(Debug)]
pub enum Tints {
    Constant(Tint),
    /// The default tint where no range holds the value.
    ByValue(FieldId, Bands<Tints>),
    Mix(FieldId, Box<[Tints; 2]>),
}

impl Tints {
    /// `edge` gives a point's distance to the edge of its biome.
    pub(crate) fn at_points(&self, points: &[Point], edge: &dyn Fn(Point) -> f64, fields: &dyn Fields) -> Vec<Tint> {
        let values = |field| fields.at_points(field, points, &|index| edge(points[index]));
        match self {
            Self::Constant(tint) => vec![*tint; points.len()],
            Self::ByValue(field, bands) => {
                let mut tints = vec![Tint::default(); points.len()];
                for (provider, members) in bands.group(&values(*field)) {
                    let own: Vec<_> = members.iter().map(|&index| points[index]).collect();
                    members
                        .into_iter()
                        .zip(provider.at_points(&own, edge, fields))
                        .for_each(|(index, it)| tints[index] = it);
                }
                tints
            }
            Self::Mix(field, sides) => {
                let [a, b] = sides.each_ref().map(|side| side.at_points(points, edge, fields));
                a.into_iter().zip(b).zip(values(*field)).map(|((a, b), weight)| mixed(a, b, weight)).collect()
            }
        }
    }
}

/// Adopted, as is all rounding of tints.
fn rounded(channel: impl Fn(usize) -> f64) -> Tint {
    Tint::from_rgb(array::from_fn(|index| (channel(index) + 0.5) as u8))
}

fn mixed(a: Tint, b: Tint, weight: f64) -> Tint {
    let weight = if weight.is_nan() { 0.0 } else { weight };
    rounded(|channel| lerp(a.rgb()[channel].into(), b.rgb()[channel].into(), weight))
}

impl Surroundings<'_> {
    pub(crate) fn tints(&self, tile: TilePos) -> [Tint; TILE_COLUMNS] {
        let of_biome = |biome: BiomeId, columns: u64, tints: &mut [Tint; TILE_COLUMNS]| {
            let points: Vec<_> = bits(columns).map(|column| point_of(tile.block(column, 0))).collect();
            let edge = |point| if self.world.rules.tints_blend { self.edge(point) } else { 0.0 };
            let values = self.world.biome(biome).tint.at_points(&points, &edge, self.fields);
            bits(columns).zip(values).for_each(|(column, tint)| tints[column] = tint);
        };
        let mut tints = [Tint::default(); TILE_COLUMNS];
        self.biomes.tile(tile).parts.iter().for_each(|&(biome, columns)| of_biome(biome, columns, &mut tints));
        if !self.world.rules.tints_blend || self.world.biomes.len() == 1 {
            return tints;
        }
        let mut by_biome: Vec<(BiomeId, [Tint; TILE_COLUMNS])> = Vec::new();
        for (column, shares) in (0..TILE_COLUMNS)
            .map(|column| (column, self.blend(tile).shares(column)))
            .filter(|(_, shares)| shares.len() > 1)
        {
            let mut sums = [0.0; 3];
            for &Share { biome, weight } in shares {
                let place = by_biome.iter().position(|known| known.0 == biome).unwrap_or_else(|| {
                    let mut own = [Tint::default(); TILE_COLUMNS];
                    of_biome(biome, u64::MAX, &mut own);
                    by_biome.push((biome, own));
                    by_biome.len() - 1
                });
                let rgb = by_biome[place].1[column].rgb();
                sums = array::from_fn(|channel| sums[channel] + f64::from(rgb[channel]) * f64::from(weight));
            }
            tints[column] = rounded(|channel| sums[channel]);
        }
        tints
    }
}

impl Linker<'_> {
    pub fn tint(&mut self, node: &Child<TintProvider>, seed: SeedText) -> Tints {
        let constant = |Colour(rgb)| Tints::Constant(Tint::from_rgb(rgb));
        if node.is_none() {
            // Quirk: a tint that is left out is red (`tint-constant`).
            return constant(Colour::default());
        }
        let linked = self.build(node.as_ref(), |linker, node| {
            Some(match &node.kind {
                TintProvider::Constant { color } => constant(color.0.unwrap_or(Colour([0xff; 3]))),
                TintProvider::DensityDelimited { density, delimiters } => Tints::ByValue(
                    linker.field(density, seed, Caller::Tint),
                    delimiters.iter().map(|it| (it.range.into(), linker.tint(&it.tint, seed))).collect(),
                ),
                TintProvider::Mix { tint_a, tint_b, density } => {
                    linker.uses(Construct::TintMix);
                    let sides = Box::new([tint_a, tint_b].map(|side| linker.tint(side, seed)));
                    Tints::Mix(linker.field(density, seed, Caller::Tint), sides)
                }
            })
        });
        linked.unwrap_or(Tints::Constant(Tint::default()))
    }
}
