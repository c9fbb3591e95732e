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

/// Gives each position a stream of its own.
///
/// Quirk: the stream at the origin is the same for every seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionSeeder {
    factors: [i64; 3],
    modulus: Modulus,
}

impl PositionSeeder {
    /// The seeder of a node's seed.
    pub fn new(seed: i32) -> Self {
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

    /// The stream at a block.
    #[inline]
    pub fn at_block(&self, block: [i32; 3]) -> Lcg {
        self.at(block.map(i64::from))
    }

    /// The stream of a column.
    #[inline]
    pub fn at_column(&self, x: i32, z: i32) -> Lcg {
        self.at_block([x, z, 0])
    }

    /// The stream at a decimal position.
    #[inline]
    pub fn at_point(&self, point: [f64; 3], grain: PointGrain) -> Lcg {
        match grain {
            PointGrain::Hundredths => self.at_block(point.map(|coordinate| (100.0 * coordinate) as i32)),
            PointGrain::TenThousandths => self.at(point.map(|coordinate| (10_000.0 * coordinate) as i64)),
        }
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
        let seeders = [0, 42, -1950699256].map(PositionSeeder::new);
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
        let seeder = PositionSeeder::new(42);
        let point = [-1.23456, 64.0, 3e7];
        assert_eq!(seeder.at_point(point, PointGrain::Hundredths), seeder.at_block([-123, 6400, i32::MAX]));
        assert_eq!(seeder.at_point(point, PointGrain::TenThousandths), seeder.at([-12345, 640_000, 300_000_000_000]));
    }

    #[test]
    fn the_remainder_is_exact() {
        let mut lcg = Lcg::new(1);
        for seed in 0..1000 {
            let modulus = PositionSeeder::new(seed).modulus;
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
