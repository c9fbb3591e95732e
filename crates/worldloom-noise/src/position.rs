//! A random stream for every position.

use crate::Lcg;

const PRIMES: [u16; 700] = first_primes();

/// How finely a decimal position is told from its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointGrain {
    /// As in `Occurrence` positions. The scaled coordinates saturate at 32 bits.
    Hundredths,
    /// As in `Weighted` assignments. The scaled coordinates saturate at 64 bits.
    TenThousandths,
}

/// The ways in which releases of the game derive a stream from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seeding {
    /// A sum of multiples of primes. Quirk: the stream at the origin is the same for every seed.
    Primes,
    /// A hash that loses the signs of a decimal position, so that the quadrants of the world repeat.
    MirroredHash,
    /// The same hash, with the signs kept.
    Hash,
}

/// Gives each position a stream of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionSeeder(Method);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Method {
    Primes(Primes),
    /// The bits of a decimal coordinate are rotated left by `rotation`.
    Hash {
        seed: u32,
        rotation: u32,
    },
}

impl PositionSeeder {
    /// The seeder of a node's seed.
    pub fn new(seed: i32, seeding: Seeding) -> Self {
        Self(match seeding {
            Seeding::Primes => Method::Primes(Primes::new(seed)),
            Seeding::MirroredHash => Method::Hash { seed: seed as u32, rotation: 0 },
            Seeding::Hash => Method::Hash { seed: seed as u32, rotation: 1 },
        })
    }

    /// The stream at a block.
    #[inline]
    pub fn at_block(&self, block: [i32; 3]) -> Lcg {
        match &self.0 {
            Method::Primes(primes) => primes.at(block.map(i64::from)),
            Method::Hash { seed, .. } => hash(*seed, block.map(i32::cast_unsigned)),
        }
    }

    /// The stream of a column.
    #[inline]
    pub fn at_column(&self, x: i32, z: i32) -> Lcg {
        self.at_block([x, z, 0])
    }

    /// [`Self::at_point`] for the nodes of releases that have no grain.
    #[inline]
    pub fn at_decimal(&self, point: [f64; 3]) -> Lcg {
        self.at_point(point, PointGrain::Hundredths)
    }

    /// The stream at a decimal position. Only [`Seeding::Primes`] has a grain.
    #[inline]
    pub fn at_point(&self, point: [f64; 3], grain: PointGrain) -> Lcg {
        match (&self.0, grain) {
            (Method::Primes(primes), PointGrain::Hundredths) => primes.at(point.map(|it| ((100.0 * it) as i32).into())),
            (Method::Primes(primes), PointGrain::TenThousandths) => primes.at(point.map(|it| (10_000.0 * it) as i64)),
            (Method::Hash { seed, rotation }, _) => {
                hash(*seed, point.map(|it| (it as f32).to_bits().rotate_left(*rotation)))
            }
        }
    }
}

#[inline]
fn hash(seed: u32, [a, b, c]: [u32; 3]) -> Lcg {
    let key = a.wrapping_add(b.wrapping_mul(198_491_317)).wrapping_add(c.wrapping_mul(6_542_989));
    let mut bits = key.wrapping_mul(0x68E3_1DA4).wrapping_add(seed);
    bits = (bits ^ bits >> 8).wrapping_add(0xB529_7A4D);
    bits = (bits ^ bits << 8).wrapping_mul(0x1B56_C4E9);
    Lcg::new((bits ^ bits >> 8).cast_signed().into())
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Primes {
    factors: [i64; 3],
    modulus: Modulus,
}

impl Primes {
    fn new(seed: i32) -> Self {
        let mut lcg = Lcg::new(seed.into());
        // Three of the seven products go unused, but their draws move the stream on.
        let [x, y, z, _, _, _, modulus] = std::array::from_fn(|column| {
            let mut product = 1;
            while product < 10_000_000 {
                product *= i64::from(PRIMES[7 * lcg.next_below(100) as usize + column]);
            }
            product
        });
        Self { factors: [x, y, z], modulus: Modulus::new(modulus as u64) }
    }

    #[inline]
    fn at(&self, position: [i64; 3]) -> Lcg {
        let [x, y, z] = std::array::from_fn(|axis| position[axis].wrapping_mul(self.factors[axis]));
        Lcg::new(self.modulus.remainder(x.wrapping_add(y).wrapping_add(z)))
    }
}

/// A divisor with its reciprocal, for remainders without a division (Barrett reduction).
#[derive(Clone, Debug, PartialEq, Eq)]
struct Modulus {
    divisor: u64,
    reciprocal: u64,
}

impl Modulus {
    fn new(divisor: u64) -> Self {
        Self { divisor, reciprocal: u64::MAX / divisor }
    }

    /// Equals `dividend % divisor`.
    #[inline]
    fn remainder(&self, dividend: i64) -> i64 {
        let magnitude = dividend.unsigned_abs();
        // The reciprocal is short by at most 2^-64 and the magnitude is at most 2^63, so this is short by at most 1.
        let quotient = ((u128::from(magnitude) * u128::from(self.reciprocal)) >> 64) as u64;
        let rest = magnitude - quotient * self.divisor;
        let rest = rest.min(rest.wrapping_sub(self.divisor)) as i64;
        if dividend < 0 { -rest } else { rest }
    }
}

const fn first_primes<const N: usize>() -> [u16; N] {
    let mut primes = [2; N];
    let (mut found, mut candidate) = (1, 3u16);
    while found < N {
        let mut next = 0;
        while primes[next] * primes[next] <= candidate && !candidate.is_multiple_of(primes[next]) {
            next += 1;
        }
        if primes[next] * primes[next] > candidate {
            primes[found] = candidate;
            found += 1;
        }
        candidate += 2;
    }
    primes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_the_games_streams() {
        let seeders = [0, 42, -1950699256].map(|seed| PositionSeeder::new(seed, Seeding::Primes));
        for (block, seeds) in [
            ([0, 0, 0], [0, 0, 0]),
            ([1, 2, 3], [14933195722, 1962980637, 17323461840]),
            ([-100, 64, -250], [-22769509779, -144344796, -23294621995]),
            ([2000000000, 300, 2000000000], [-8027241245, -883487180, -18971350313]),
            ([-123, 6400, 750], [15151853876, -31660318, -6479018228]),
        ] {
            assert_eq!(seeders.each_ref().map(|seeder| seeder.at_block(block)), seeds.map(Lcg::new), "{block:?}");
        }
        let columns = seeders.map(|seeder| seeder.at_column(-100, -250));
        assert_eq!(columns, [-17081431741, -1099544569, -21332970055].map(Lcg::new));
    }

    #[test]
    fn points_are_truncated_to_their_grain() {
        let seeder = PositionSeeder::new(42, Seeding::Primes);
        let point = [-1.23456, 64.0, 3e7];
        assert_eq!(seeder.at_point(point, PointGrain::Hundredths), seeder.at_block([-123, 6400, i32::MAX]));
        assert_eq!(
            seeder.at_point(point, PointGrain::TenThousandths),
            Primes::new(42).at([-12345, 640_000, 300_000_000_000])
        );
    }

    #[test]
    fn only_the_mirrored_hash_loses_signs() {
        for (seeding, is_mirrored) in [(Seeding::MirroredHash, true), (Seeding::Hash, false)] {
            let at = |point| PositionSeeder::new(42, seeding).at_point(point, PointGrain::Hundredths);
            assert_eq!(at([1.5, 0.0, 7.0]) == at([-1.5, 0.0, 7.0]), is_mirrored);
        }
    }

    #[test]
    fn the_remainder_is_exact() {
        let mut lcg = Lcg::new(1);
        for seed in 0..1000 {
            let modulus = Primes::new(seed).modulus;
            let divisor = modulus.divisor as i64;
            let any = i64::from(lcg.next_i32()) << 32 ^ i64::from(lcg.next_i32());
            for start in [0, any, i64::MIN, i64::MAX] {
                let multiple = start - start % divisor;
                for dividend in [start, multiple.saturating_sub(1), multiple, multiple.saturating_add(1)] {
                    assert_eq!(modulus.remainder(dividend), dividend % divisor, "{dividend} % {divisor}");
                }
            }
        }
    }

    #[test]
    fn lists_primes() {
        assert_eq!((&PRIMES[..6], PRIMES[699]), (&[2, 3, 5, 7, 11, 13][..], 5279));
    }
}
